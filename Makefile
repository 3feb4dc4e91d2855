BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test lint setup

run: $(READY)
	@$(BIN)/cacochymes

test: $(READY)
	@sh scripts/install-redis.sh
	$(BIN)/pytest -n 2 --dist worksteal

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(READY)

# With no input, so that lines piped to `make run` all reach the game.
$(READY): pyproject.toml constraints.txt
	@sh scripts/install-python.sh </dev/null
	@touch $@
