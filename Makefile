PYTHON ?= python3
CORES ?= all
# More options for Snakemake, such as: make run ARGS="--configfile my.yaml"
ARGS ?=

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint envs/requirements.txt
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test lint test-slow test-cluster benchmark

run: .venv/has-wordaxis
	$(BIN)/snakemake --cores $(CORES) $(ARGS)

test: lint
	$(BIN)/pytest

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/mypy

test-slow: .venv/has-dev .venv/has-slow
	$(BIN)/pytest -m slow

test-cluster: .venv/has-dev
	$(BIN)/pytest -m cluster

benchmark: .venv/has-dev
	$(BIN)/python benchmarks/permutation_test.py
	$(BIN)/python benchmarks/vector_files.py
	$(BIN)/python benchmarks/weat.py
	$(BIN)/python benchmarks/study.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Use Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/has-wordaxis: pyproject.toml envs/requirements.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/has-%: .venv/has-wordaxis
	$(INSTALL) --editable '.[$*]'
	@touch $@
