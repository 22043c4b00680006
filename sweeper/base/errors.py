"""Errors that are shown to the player as a message, without a traceback."""


class SweeperError(Exception):
    """An error for the player. Its message is one line that names the cause."""


class UsageError(SweeperError):
    """The program was called wrongly."""


class FileError(SweeperError):
    """A file that the player named cannot be used."""

    def __init__(self, path: object, reason: str | None) -> None:
        super().__init__(f"{path}: {reason}")
        self.path, self.reason = path, reason

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error be pickled, so that it can come back from another process."""
        return type(self), (self.path, self.reason)
