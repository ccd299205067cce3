#!/usr/bin/env bash
# build.sh DIR adds readers/ to the site in DIR, and names it in its index.html. It needs what ../api/build.sh needs.
set -euo pipefail

out=$(cd "${1:?usage: build.sh DIR}" && pwd)
cd "$(dirname "$0")/../.."
target=${CARGO_TARGET_DIR:-target}
kept=$target/readers
profile=page output=page
[[ -z ${PREVIEW-} ]] || profile=dev output=debug

cargo build --profile $profile --package antecedent-readers-web --target wasm32-unknown-unknown
wasm=$target/wasm32-unknown-unknown/$output/antecedent_readers_web.wasm
if ! cmp -s "$wasm" "$kept/source.wasm"; then
  wasm-bindgen --target web --no-typescript --remove-name-section --out-dir "$kept" --out-name module "$wasm"
  cp "$wasm" "$kept/source.wasm"
fi

# The folder's name follows its content, so that a page never meets the readers of another deployment.
rm -rf "$out/readers"
mkdir -p "$out/readers/new"
cp "$kept/module_bg.wasm" "$out/readers/new/readers.wasm"
node_modules/.bin/esbuild www/readers/js/worker.js --bundle --format=iife --minify --log-level=warning \
  --alias:readers-module="$(cd "$kept" && pwd)/module.js" --define:import.meta.url=undefined \
  --outfile="$out/readers/new/worker.js"
folder=readers/$(cat "$out"/readers/new/* | cksum | awk '{ printf "%08x", $1 }')
mv "$out/readers/new" "$out/$folder"
sed -E "s|<meta name=\"readers\"[^>]*>|<meta name=\"readers\" content=\"$folder/\">|" "$out/index.html" >"$out/index.new"
mv "$out/index.new" "$out/index.html"
