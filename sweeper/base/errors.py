"""Failures that are the player's to read, not a programmer's."""


class SweeperError(Exception):
    """Its message is one line that names the cause."""


class UsageError(SweeperError):
    """The program was called wrongly."""
