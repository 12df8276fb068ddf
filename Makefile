# Each target sets up what it needs in .venv. ARGS passes options on: make lab ARGS=--port=8899
PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab serve app test lint notebooks screenshots bench site

lab: .venv/has-lab
	$(BIN)/brook lab $(ARGS)

serve: .venv/has-serve
	$(BIN)/brook serve $(ARGS)

app: .venv/has-apps
	$(BIN)/brook app $(ARGS)

test: .venv/has-test
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadscope -m "not install and not slow" $(ARGS)

lint: .venv/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

notebooks: .venv/has-test
	$(BIN)/python -m tools.notebooks
	$(BIN)/python -m tools.overview
	$(BIN)/python -m tools.lessons

screenshots: .venv/has-test
	$(BIN)/python -m tools.screenshots

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

site: .venv/has-site
	$(BIN)/python -m tools.site $(ARGS)

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Brook needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --disable-pip-version-check --editable '.[$*]'
	@touch $@
