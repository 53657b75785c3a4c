PYTHON ?= python3
CORES ?= all
# More options for Snakemake, such as: make run ARGS="--configfile my.yaml"
ARGS ?=
BENCHMARKS ?= permutation_test library vector_files commands scaling study

BIN := .venv/bin
# torch is large, so the slow tests have an environment of their own.
SLOW_BIN := .venv-slow/bin
INSTALL := -m pip install --quiet --constraint envs/requirements.txt --editable
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
export PATH := $(CURDIR)/$(BIN):$(PATH):/usr/sbin

# $(call debian,PROGRAMS,PACKAGES) installs the packages unless all of the programs are there.
debian = @for program in $(1); do command -v $$program > /dev/null || missing=1; done; \
	[ -z "$$missing" ] || { set -x; $(SUDO) apt-get update -qq && \
	$(SUDO) apt-get install -y -qq --no-install-recommends $(2); }

.PHONY: run unlock test lint test-slow test-cluster benchmark

run: .venv/has-wordaxis
	$(BIN)/snakemake --cores $(CORES) $(ARGS)

unlock: .venv/has-wordaxis
	$(BIN)/snakemake --unlock $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses 2

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint
	$(BIN)/mypy

test-slow: .venv-slow/has-slow
	$(call debian,chromium,chromium)
	$(call debian,pdflatex pdftotext,texlive-latex-recommended texlive-fonts-recommended lmodern poppler-utils)
	PATH="$(CURDIR)/$(SLOW_BIN):$$PATH" $(SLOW_BIN)/pytest --numprocesses 2 -m slow

test-cluster: .venv/has-dev
	@$(BIN)/python tests/slurm_cluster.py
	$(call debian,slurmctld slurmd sbatch munged,slurmctld slurmd slurm-client munge)
	$(BIN)/pytest -m cluster

benchmark: .venv/has-dev
	set -e; for name in $(BENCHMARKS); do $(BIN)/python benchmarks/$$name.py; done

$(BIN)/python $(SLOW_BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Use Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv $(@:/bin/python=)

.venv/has-wordaxis: pyproject.toml envs/requirements.txt | $(BIN)/python
	$(BIN)/python $(INSTALL) .
	@touch $@

.venv/has-dev: .venv/has-wordaxis
	$(BIN)/python $(INSTALL) '.[dev]'
	@touch $@

.venv-slow/has-slow: pyproject.toml envs/requirements.txt | $(SLOW_BIN)/python
	$(SLOW_BIN)/python $(INSTALL) '.[dev,encoders,slow]'
	@touch $@
