PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PYTEST_ON_ALL_CORES = $(BIN)/python -m pytest --numprocesses auto --dist worksteal

.PHONY: play test test-all test-system test-packaging test-wine test-windows lint build dist bench pictures translations

play: $(VENV)/.play
	$(BIN)/python -m sweeper

test: $(VENV)/.dev
	$(PYTEST_ON_ALL_CORES) --quick

test-all: $(VENV)/.dev
	$(PYTEST_ON_ALL_CORES)

test-system: $(VENV)/.dev
	$(PYTEST_ON_ALL_CORES) -m 'system and not packaging and not wine'

test-packaging: $(VENV)/.dev
	$(BIN)/python -m pytest -m packaging

test-wine: $(VENV)/.dev
	$(BIN)/python -m pytest -m wine

test-windows: $(VENV)/.dev
	$(BIN)/python -m scripts.wine -m pytest --timeout 900
	$(BIN)/python -m pytest -m wine

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

build: $(VENV)/.dev
	$(BIN)/python -m PyInstaller --noconfirm --log-level WARN packaging/sweeper.spec

dist: $(VENV)/.dev
	$(BIN)/python -m scripts.dist

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks

pictures: $(VENV)/.dev
	$(BIN)/python -m scripts.pictures

translations: $(VENV)/.dev
	$(BIN)/python -m scripts.translations

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
