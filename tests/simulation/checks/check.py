"""What a check can watch."""


class Check:
    def __init__(self, world):
        self.world, self.service = world, world.service

    @property
    def records(self):
        return self.world.watcher.records

    def fail(self, why):
        self.world.watcher.fail(why)

    def asked(self, interaction):
        pass

    def drawn(self, message, files, cause, *, is_new):
        pass

    def removed(self, message):
        """By someone other than the bot."""

    def refused(self, route, refusal):
        pass

    def after_step(self):
        pass

    def at_rest(self):
        """Nothing has been on its way for a moment."""
