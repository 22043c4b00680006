"""Maps Russian letters to US keys, because a terminal does not report a key's place."""

_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def by_place(text: str) -> str:
    """What the same keys type on a US keyboard."""
    return text.translate(_RUSSIAN)
