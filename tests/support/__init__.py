"""Helpers for the tests, which `scripts/` and `benchmarks/` use too."""
