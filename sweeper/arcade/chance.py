"""Chance that a seed fixes for ever. Python promises that only of `random()`, not of `sample`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
SEEDS = 2**32


def chance_for(seed: int, *purpose: object) -> Random:
    """Each purpose has a sequence of its own, so that no choice changes what the others offer."""
    return Random(" ".join(map(str, ("sweeper arcade", seed, *purpose))))


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def one_of(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]
