#!/usr/bin/env bash
# Builds the workers' wasm module, and lays out all that runs it.
#
#   build.sh DIR             adds engine/ and model/ to the site in DIR, and names them in its index.html
#   build.sh --package DIR   writes the files of the npm package to DIR
#
# It needs cargo with the wasm32 target, wasm-bindgen, wasm-opt and node on PATH, and the project's npm packages.
set -euo pipefail

mode=site
[[ ${1-} != --package ]] || { mode=package && shift; }
mkdir -p "${1:?usage: build.sh [--package] DIR}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
js=www/api/js
built=target/engine
# `make preview` trades the speed of the page for that of the build.
profile=release output=release
[[ -z ${PREVIEW-} ]] || profile=dev output=debug

# compile NAME FEATURES. Without LTO the two modules share one build of the core, and wasm-opt does the rest.
compile() {
  local wasm=$built/wasm32-unknown-unknown/$output/antecedent_api.wasm kept=$built/$1
  RUSTFLAGS=-Ctarget-feature=+simd128 CARGO_PROFILE_RELEASE_LTO=false cargo build --profile $profile \
    --package antecedent-api --features "$2" --target wasm32-unknown-unknown --target-dir $built
  cmp -s $wasm "$kept/source.wasm" && return
  wasm-bindgen --target web --no-typescript --out-dir "$kept" --out-name module $wasm
  [[ -n ${PREVIEW-} ]] || wasm-opt -O1 "$kept/module_bg.wasm" -o "$kept/module_bg.wasm"
  cp $wasm "$kept/source.wasm"
}

bundle() { node_modules/.bin/esbuild --bundle --target=es2023 --log-level=warning "$@"; }

size() { wc -c <"$1" | tr -d ' '; }
digest() { cat "$@" | cksum | awk '{ printf "%08x", $1 }'; }

# lay_out DIR SMALL_URL LARGE_ASSET writes the modules, and prints assets.js. Its addresses have
# the form that bundlers look for.
lay_out() {
  cp $built/plain/module_bg.wasm "$1/plain.wasm"
  cp $built/relaxed/module_bg.wasm "$1/relaxed.wasm"
  # One script serves both modules, which differ in their kernels alone.
  cmp $built/plain/module.js $built/relaxed/module.js >&2
  echo "export const assets = {"
  # As a string, the script is safe from servers and bundlers that rewrite JavaScript files.
  bundle $js/worker.js --format=iife --minify --alias:wasm-module=./$built/plain/module.js --define:import.meta.url=undefined |
    node -p '`  script: ${JSON.stringify(fs.readFileSync(0, "utf8"))},`'
  for file in plain.wasm relaxed.wasm; do
    echo "  ${file%.*}: { url: new URL(\"./$file\", import.meta.url), size: $(size "$1/$file") },"
  done
  echo "  small: { url: new URL(\"$2\", import.meta.url), size: $(size model/small.safetensors) },"
  echo "  large: $3,"
  echo "};"
}

compile plain ""
compile relaxed relaxed-simd

if [[ $mode == package ]]; then
  bundle $js/{browser,node}.js --format=esm --external:./assets.js '--external:node:*' --outdir="$out"
  cp $js/{index,report}.d.ts "$out"
  cp model/small.safetensors "$out/antecedent.safetensors"
  # This address is no literal, or a bundler would miss the file wherever the second package is not installed.
  large='{ url: new URL(["..", "antecedent-large", "large.safetensors"].join("/"), import.meta.url),
    advice: "the large model needs the package antecedent-large" }'
  lay_out "$out" ./antecedent.safetensors "$large" >"$out/assets.js"
  exit
fi

# Names follow contents, so that a page never meets the workers or the model of another deployment.
rm -rf "$out/engine" "$out/model"
mkdir -p "$out/engine/new" "$out/model"
# publish NAME copies a model into the site, and prints its address from the engine's folder.
publish() {
  local path
  path=model/$1-$(digest "model/$1.safetensors").safetensors
  cp "model/$1.safetensors" "$out/$path"
  echo "../../$path"
}
small=$(publish small)
large="{ url: new URL(\"$(publish large)\", import.meta.url), size: $(size model/large.safetensors), keep: true }"
# A single module costs one round trip, and can be imported again after a failure.
{
  lay_out "$out/engine/new" "$small" "$large"
  echo "export { Engine } from './$js/engine.js'; export { host } from './$js/browser-host.js';"
} | bundle --format=esm --minify >"$out/engine/new/engine.js"
folder=engine/$(digest "$out"/engine/new/*)
mv "$out/engine/new" "$out/$folder"
sed -E "s|<meta name=\"?engine\"?[^>]*>|<meta name=\"engine\" content=\"$folder/\">|" "$out/index.html" >"$out/index.new"
mv "$out/index.new" "$out/index.html"
grep -q "$folder" "$out/index.html" || { echo 'index.html lacks <meta name="engine">' >&2 && exit 1; }
