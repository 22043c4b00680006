"""A terminal tells no key's place, so the commonest layout that is not Latin is listed here."""

_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def by_place(text: str) -> str:
    """What the same keys type on a US keyboard."""
    return text.translate(_RUSSIAN)
