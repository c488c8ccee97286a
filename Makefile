PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
# The tests start hundreds of processes, and each would otherwise compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-postgresql test-browser test-faults test-clients test-fuzz test-install lint check-browser chaos bench spec messages lock

run: .venv/run.stamp | $(BIN)/septica
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: .venv/dev.stamp
	$(BIN)/python -m pytest -n 2 --dist loadfile

test-postgresql: .venv/dev.stamp
	$(BIN)/python -m pytest -n 2 --postgresql

test-browser: .venv/dev.stamp
	$(BIN)/python -m pytest -n 2 --dist loadfile tests/browser

# The longest tests are in tests/faults. They go first, so that neither worker is left alone at the end.
test-faults: .venv/dev.stamp
	$(BIN)/python -m pytest -n 2 --dist loadfile --no-loadscope-reorder tests/faults tests/deployment

chaos: .venv/dev.stamp
	@$(BIN)/python -m tests.faults.chaos $(ARGS)

# .ci/run installs Go, Dart and .NET there. Your own serve as well.
COMPILERS := $(CURDIR)/.compilers
test-clients: .venv/dev.stamp
	PATH="$(COMPILERS)/bin:$(COMPILERS)/lib/dotnet:$$PATH" $(BIN)/python -m pytest -n 2 --dist loadfile tests/clients

test-fuzz: .venv/dev.stamp
	$(BIN)/python -m pytest -n 2 tests/fuzz

test-install: .venv/dev.stamp
	$(BIN)/python -m pytest tests/install

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	@$(BIN)/python -m tests.benchmarks $(ARGS)

# Needs Node.js, for the browser's types. Their generator has the TypeScript that it needs in a folder of its own.
GENERATOR := tests/clients/typescript/node_modules/.bin/openapi-typescript
TYPES := $(GENERATOR) openapi.yaml --output septica_server/static/table/js/api/schema.d.ts
spec: .venv/run.stamp | $(GENERATOR)
	$(BIN)/python manage.py spectacular --validate --fail-on-warn --file openapi.yaml
	$(TYPES)

check-browser: | $(GENERATOR)
	$(TYPES) --check
	npm run check

$(GENERATOR):
	npm ci --prefix tests/clients/typescript --no-audit --no-fund

# Brings games/locale/*.po up to date with the code. `make messages NEW=pl` also starts a catalogue for Polish.
messages: .venv/dev.stamp
	@$(BIN)/python -m tests.translations.catalogues $(NEW)

# Needs uv. Run it after changing a version in pyproject.toml.
LOCK := uv pip compile -q --universal --python-version 3.11 --no-annotate --no-header pyproject.toml
lock:
	$(LOCK) -o requirements/run.txt
	$(LOCK) --extra dev -c requirements/run.txt -o requirements/dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv

# The command that installing the package would give.
$(BIN)/septica: | $(BIN)/python
	@printf '#!/bin/sh\nbin=$$(dirname "$$0")\nexec "$$bin/python" "$$bin/../../manage.py" "$$@"\n' >$@
	@chmod +x $@

.venv/%.stamp: requirements/%.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@
