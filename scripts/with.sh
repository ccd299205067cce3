#!/usr/bin/env bash
# with.sh TOOLS COMMAND... runs a command with a set of tools on PATH, and installs those that are missing.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

case $1 in
  wasm)
    need_node_packages
    need_xz
    need_wasm_target
    need_trunk
    need_wasm_opt
    need_wasm_bindgen
    # This compiler may differ from the native one, and the two would undo each other's work.
    export CARGO_TARGET_DIR=$PWD/target/wasm
    ;;
  node) need_node_packages ;;
  latex) need_latex ;;
  browsers)
    need_node_packages
    need_browsers
    ;;
  python) need_python_tools ;;
  python-tests)
    need_python_tools
    need_python_test_packages
    ;;
  *) fail "no set of tools is called $1" ;;
esac
exec "${@:2}"
