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
        include:
          - system: ubuntu-22.04
            container: debian:12 # whose packages .ci/packages names
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Install git, so that the checkout is a repository
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes git
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the programs that the tests drive
        if: runner.os == 'Linux'
        run: xargs apt-get install --yes --no-install-recommends < .ci/packages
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
