# Tests the game and builds its download on each system. This workflow has not been run yet.
name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the programs that the tests drive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs sudo apt-get install --yes --no-install-recommends < .ci/packages
      - run: python -m pip install --editable ".[dev]"
      - name: Lint
        if: runner.os == 'Linux'
        run: |
          ruff check .
          ruff format --check .
          mypy
      - run: python -m pytest
      - name: Play each way of installing it
        if: runner.os == 'Linux'
        run: python -m pytest -m packaging
      - run: python -m scripts.dist --this-system-only
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.14'
        with:
          name: sweeper-${{ runner.os }}
          path: dist/
