"""The quick run, `pytest --quick`: no test marked `system`, and each sweep in a short form."""

from collections import defaultdict
from random import Random

is_on = False  # conftest.py sets it before any test is imported


def extent(whole, short):
    """For a sweep inside one test. `pytest.mark.sweep` shortens one over a test's parameters."""
    return short if is_on else whole


def chosen(items):
    """Of a test marked `sweep(n)` these are n cases, the same in every run."""
    cases_of, kept = defaultdict(list), set()
    for item in items:
        if not item.get_closest_marker("system"):
            cases_of[item.path, item.originalname].append(item)
    for (_, name), cases in cases_of.items():
        sweep = cases[0].get_closest_marker("sweep")
        kept.update(Random(name).sample(cases, min(*sweep.args, len(cases))) if sweep else cases)
    return kept
