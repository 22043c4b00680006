"""Text that came from outside: file names, and the names of players."""


def plain(text: str) -> str:
    """One line that cannot steer a terminal or upset a font."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)
