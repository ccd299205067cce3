#!/usr/bin/env bash
# run.sh [FILE] measures the built site, package and command beside onnxruntime. See docs/speed.md.
set -euo pipefail
bench=$(dirname "$0")
source "$bench/../scripts/install.sh"

# onnxruntime-node's install script only adds GPU libraries.
[[ $bench/node_modules/.package-lock.json -nt $bench/package-lock.json ]] ||
  npm ci --prefix "$bench" --ignore-scripts --no-audit --no-fund >&2

export PEERS=$cache/peers
if [[ ! -e $PEERS/large/model_quantized.onnx ]]; then
  say "exporting the large model's peer into $PEERS"
  mkdir -p "$PEERS/large"
  python3 -m venv "$cache/onnx"
  "$cache/onnx/bin/pip" install --quiet onnx onnxruntime >&2
  "$cache/onnx/bin/python" "$bench/export_peer.py" "$PEERS/large/model_quantized.onnx" >&2
fi
exec node "$bench/main.js" "$@"
