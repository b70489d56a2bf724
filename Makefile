# `make run` and `make test` each do all their own set-up. Pass flags with ARGS="--language zh".
VENV := .venv
COCKPIT := $(VENV)/bin/cockpit

TESTS := not long
# The tests start hundreds of processes, each of which would otherwise compile everything anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-long lint bench proto

run: $(VENV)/.run
	@$(COCKPIT) models fetch --missing
	@exec $(COCKPIT) run --sim $(ARGS)

test: $(VENV)/.test
	@$(COCKPIT) models fetch --missing
	OPENBLAS_NUM_THREADS=1 $(VENV)/bin/pytest --numprocesses 3 --dist worksteal -m "$(TESTS)" $(ARGS)

test-long: TESTS := long
test-long: test

lint: $(VENV)/.test
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

bench: $(VENV)/.test
	@$(COCKPIT) models fetch --missing
	$(VENV)/bin/python -m benchmarks $(ARGS)

# After editing a .proto.
proto: $(VENV)/.test
	PATH="$(CURDIR)/$(VENV)/bin:$$PATH" python -m grpc_tools.protoc -I. --python_out=. --grpc_python_out=. \
		--mypy_out=. --mypy_grpc_out=. $$(git ls-files -co --exclude-standard 'cockpit/*.proto')

$(VENV)/.run $(VENV)/.test: pyproject.toml deploy/setup.sh
	@bash deploy/setup.sh $(subst .,,$(@F))
	@touch $@
