#!/usr/bin/env bash
# build.sh [OPTION...] builds the wheel, and hands its options to maturin.
set -euo pipefail
cd "$(dirname "$0")/.."

# maturin packs only what is inside this folder.
trap 'rm -f python/README.md python/antecedent/{NOTICES.txt,MODEL.md}' EXIT
cp docs/python.md python/README.md
cp NOTICES.txt python/antecedent/
cp model/README.md python/antecedent/MODEL.md
maturin build --locked --manifest-path python/Cargo.toml "$@"
