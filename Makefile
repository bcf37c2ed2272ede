PYTHON ?= python3
VENV ?= .venv
PEER ?= .venv-bench
BIN = $(VENV)/bin
# The folder of public data sets that the benchmarks read; docs/figures.md says what it holds.
DATA ?= ../shared/data

.PHONY: demo test lint bench accuracy

demo: $(VENV)/installed
	$(BIN)/entails judge --input examples/pairs.csv --pretty

test: $(VENV)/installed
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/installed $(PEER)/installed
	$(BIN)/python benchmarks/speed.py $(DATA) --peer $(PEER)/bin/python
	$(BIN)/python benchmarks/scaling.py $(DATA)
	$(BIN)/python benchmarks/service.py $(DATA)

accuracy: $(VENV)/installed
	$(BIN)/python benchmarks/accuracy.py $(DATA)/pairs/test
	$(BIN)/python benchmarks/documents.py $(DATA)/documents/test
	$(BIN)/python benchmarks/search.py $(DATA)/applications

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

# The peer needs torch, which stays out of the main environment.
$(PEER)/installed: pyproject.toml
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/pip install --quiet --editable ".[bench]"
	touch $@
