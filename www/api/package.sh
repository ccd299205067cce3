#!/usr/bin/env bash
# Builds the npm package, as target/npm/antecedent-VERSION.tgz.
set -euo pipefail
cd "$(dirname "$0")/../.."

files=target/npm/package
rm -rf target/npm
www/api/build.sh --package $files
cp www/api/package.json LICENSE NOTICES.txt $files
cp docs/javascript.md $files/README.md
cp model/README.md $files/MODEL.md
cd $files
echo "target/npm/$(npm pack --silent --pack-destination ..)"
