#!/usr/bin/env bash
# Installs an unoptimised wheel outside the checkout, and tests it there against the command.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT

python/build.sh --profile dev --compression-method stored --out "$place"
python -m pip install --quiet --no-index --target "$place/site" "$place"/*.whl
cd "$place"
ANTECEDENT=${ANTECEDENT:-$root/target/debug/antecedent} PYTHONPATH=$place/site python -B "$root/python/tests/test_package.py"
