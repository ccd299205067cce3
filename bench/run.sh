#!/usr/bin/env bash
# run.sh [FILE] measures the built site, package and command beside onnxruntime. See docs/speed.md.
set -euo pipefail
bench=$(dirname "$0")

# onnxruntime-node's install script only adds GPU libraries.
[[ $bench/node_modules/.package-lock.json -nt $bench/package-lock.json ]] ||
  npm ci --prefix "$bench" --ignore-scripts --no-audit --no-fund >&2
exec node "$bench/main.js" "$@"
