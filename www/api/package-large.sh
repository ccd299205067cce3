#!/usr/bin/env bash
# Builds the npm package that holds only the large model, as target/npm-large/antecedent-large-VERSION.tgz.
set -euo pipefail
cd "$(dirname "$0")/../.."

files=target/npm-large/package
rm -rf target/npm-large
mkdir -p $files
cp model/large.safetensors model/README.md model/NOTICE $files
node -p 'JSON.stringify({
  name: "antecedent-large",
  version: require("./www/api/package.json").version,
  description: "The large model for the package antecedent",
  license: "SEE LICENSE IN README.md",
}, null, 2)' >$files/package.json
cd $files
echo "target/npm-large/$(npm pack --silent --pack-destination ..)"
