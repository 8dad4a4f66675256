PYTHON ?= python3
VENV ?= .venv
TORCH ?= 2.13.0
BIN := $(VENV)/bin
LANGUAGES ?= $(notdir $(patsubst %/,%,$(dir $(wildcard lexicons/*/recipe.yaml))))

.PHONY: demo test test-offline test-engine test-plugins test-install lint docs models benchmark

demo: $(VENV)/.installed
	$(BIN)/parakh rank examples/source.en examples/*.hi

test: lint test-offline test-install

# In two halves, which `make --jobs 2` runs at once.
test-offline: test-engine test-plugins

test-engine: $(VENV)/.installed-dev
	$(BIN)/pytest --ignore tests/plugins --ignore tests/lexicons --ignore tests/stored

test-plugins: $(VENV)/.installed-dev
	$(BIN)/pytest tests/plugins tests/lexicons tests/stored

# Installs the wheel with each extra, alone, in a clean environment, and runs that extra's main job.
test-install: $(VENV)/.installed-dev
	$(BIN)/pytest -m online tests/test_packaging.py

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Regenerates the command line and Python API reference, and builds the manual in site/.
docs: $(VENV)/.installed-dev
	$(BIN)/python -m tools.reference
	$(BIN)/mkdocs build

# Rebuilds the shipped models from their recipes: make models DATA=FOLDER
models: $(VENV)/.installed-dev
	for code in $(LANGUAGES); do $(BIN)/parakh lang build $$code --data $(DATA) --lang-dir lexicons || exit; done
	$(BIN)/python -m tools.stem_tables
	$(BIN)/parakh train recipes/default.yaml --data $(DATA)
	$(BIN)/parakh train recipes/entailment.yaml --data $(DATA)
	$(BIN)/parakh train recipes/accurate.yaml --data $(DATA)

# Times parakh and its peers, and rewrites docs/methods/speed.md: make benchmark DATA=FOLDER [SECTIONS="start-up formats"]
benchmark: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks $(SECTIONS) --data $(DATA)
	$(BIN)/python -m benchmarks.page

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet torch==$(TORCH) --editable '.[dev,neural,parquet,cluster,benchmark]'
	touch $@ $(VENV)/.installed
