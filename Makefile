# Each target installs the tools that it needs: see scripts/install.sh.
with := scripts/with.sh
PORT ?= 8080
# The Python files that are checked as the package is, from its folder.
SCRIPTS := --config pyproject.toml . ../scripts ../bench/files.py

.NOTPARALLEL:
.PHONY: serve dist preview cli npm npm-large wheel notices bench test lint test-rust test-python test-browser format

serve:
	$(with) wasm trunk serve --port $(PORT)

dist:
	$(with) wasm trunk build

# The same site without optimisation, which builds in a fraction of the time.
preview:
	PREVIEW=1 $(with) wasm trunk build --release=false

cli:
	cargo build --release --package antecedent-cli

npm:
	$(with) wasm www/api/package.sh

npm-large:
	$(with) node www/api/package-large.sh

wheel:
	$(with) python python/build.sh --release --out target/wheels

notices:
	python3 scripts/notices.py

bench: dist cli npm wheel
	$(with) browsers bench/run.sh $(TEXT)
	$(with) python python bench/files.py

test: lint test-rust test-python test-browser

lint:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$(with) node npm run --silent lint
	$(with) python sh -c 'cd training && ruff check && ruff format --check && mypy .'
	$(with) python sh -c 'cd python && ruff check $(SCRIPTS) && ruff format --check $(SCRIPTS) && mypy $(SCRIPTS)'
	python3 scripts/notices.py --check

test-rust:
	cargo test --locked --workspace

test-python:
	cargo test --locked --workspace --no-run
	$(with) python-tests python/test.sh

# The browser tests compare with the command, which the build for the Rust tests includes.
test-browser: dist npm npm-large
	cargo test --locked --workspace --no-run
	$(with) latex $(with) browsers node --test --test-concurrency=1 --test-reporter=spec tests/browser/*.test.js

format:
	cargo fmt --all
	$(with) node npm run --silent format
	$(with) python ruff format training
	$(with) python sh -c 'cd python && ruff format $(SCRIPTS)'
