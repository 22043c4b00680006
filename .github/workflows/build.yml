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
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    # Debian 12, whose packages .ci/packages names. The runner's own Pythons need a newer C library.
    container: ${{ matrix.system == 'ubuntu-latest' && format('python:{0}-bookworm', matrix.python) || '' }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: ${{ matrix.python }}
      - name: Install the programs that the tests drive
        if: runner.os == 'Linux'
        run: |
          apt-get update
          xargs apt-get install --yes --no-install-recommends < .ci/packages
          git config --global --add safe.directory '*' # the checkout is not root's
      - run: python -m pip install --editable ".[dev]"
      - name: Lint
        if: runner.os == 'Linux'
        run: |
          ruff check .
          ruff format --check .
          mypy
      - run: python -m pytest --numprocesses auto --dist worksteal --timeout 900
      - name: Play each way of installing it
        if: runner.os == 'Linux'
        run: python -m pytest -m packaging
      - run: python -m scripts.dist --this-system-only
      - uses: actions/upload-artifact@v6
        if: matrix.python == '3.14'
        with:
          name: sweeper-${{ runner.os }}
          path: dist/
