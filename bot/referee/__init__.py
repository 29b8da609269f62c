"""The use cases. Each is a plain function that loads, checks, applies, and says what happened.

`Referee.do` runs one inside a transaction, so a `Refusal` or a crash changes nothing.
"""
