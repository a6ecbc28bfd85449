from timerdie.errors import TimerdieError


class SaveError(TimerdieError):
    """The saves can't be read or written."""


class Damaged(SaveError):
    """A save is not whole, or is no save at all."""


class TooNew(SaveError):
    """A later release wrote this save."""


class InUse(SaveError):
    """Another process holds the data folder."""


class Empty(TimerdieError):
    """A backup has nothing to restore."""


class NoSuchTable(TimerdieError):
    """No saved table has that id or name."""
