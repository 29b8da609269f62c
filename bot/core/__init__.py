"""The database, transactions, timers, the outbox and workers. It knows no match and no Discord."""
