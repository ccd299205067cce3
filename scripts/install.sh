# Functions that find each tool, or else install it. Source this from the project's root.
# Everything but the browsers goes into one cache folder, which is safe to delete.

cache=${ANTECEDENT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/antecedent}
PATH=$cache/tools/bin:$PATH:$cache/node/bin:$cache/trunk/bin:$cache/binaryen/bin:$cache/xz/bin:$cache/python/bin

has() { command -v "$1" >/dev/null; }
say() { echo "antecedent: $*" >&2; }
fail() { say "$*" && exit 1; }

# within SECONDS COMMAND... macOS has no timeout command.
within() { perl -e 'alarm shift; exec @ARGV or exit 127' "$@"; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$cache/$1 client
  shift
  for client in micromamba mamba conda; do
    has $client || continue
    say "installing $* from conda-forge into $folder"
    $client create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 && return
    rm -rf "$folder"
  done
  return 1
}

from_apt() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  say "installing $* with apt-get"
  "${as_root[@]}" apt-get -qq update && "${as_root[@]}" apt-get -qq install --no-install-recommends "$@" >/dev/null
}

from_brew() {
  has brew || return 1
  say "installing $* with Homebrew"
  brew install --quiet "$@" >&2
}

# from_crates CRATE VERSION [OPTION...] An unoptimised tool builds in a third of the time, and is quick enough.
from_crates() {
  say "building $1 $2 into $cache/tools"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --force --root "$cache/tools" "$1" --version "${@:2}"
}

need_rust() { has cargo || fail "Rust is missing: install it from https://rustup.rs"; }

has_wasm_target() { [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; }

need_wasm_target() {
  need_rust
  has_wasm_target && return
  if [[ ! -x $cache/wasm/bin/cargo ]]; then
    # rustup can wait for minutes on a network that it cannot reach.
    say "adding the wasm32 target with rustup"
    within 90 rustup target add wasm32-unknown-unknown && has_wasm_target && return
    from_conda wasm rust=1.96 rust-std-wasm32-unknown-unknown=1.96 trunk=0.21 binaryen ||
      fail "the wasm32 target is missing: run 'rustup target add wasm32-unknown-unknown', or install micromamba"
  fi
  PATH=$cache/tools/bin:$cache/wasm/bin:$PATH
}

need_trunk() { has trunk || from_conda trunk trunk=0.21 || from_brew trunk || from_crates trunk 0.21.14; }

need_wasm_opt() {
  has wasm-opt || from_conda binaryen binaryen || from_brew binaryen ||
    npm install --global --prefix "$cache/binaryen" binaryen@123 ||
    fail "wasm-opt is missing: install binaryen"
}

# The tool must be the very version of the crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] ||
    from_crates wasm-bindgen-cli "$version" --no-default-features --bin wasm-bindgen
}

need_xz() { has xz || from_conda xz xz || from_brew xz || from_apt xz-utils || fail "install xz"; }

need_node() {
  has npm || from_conda node nodejs=22 || from_brew node || from_apt nodejs npm || fail "install Node.js 20 or later"
}

need_node_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_browsers() {
  local missing=()
  [[ -n ${CHROMIUM-} ]] || has chromium || has chromium-browser || has google-chrome || missing+=(chromium)
  [[ -n ${FIREFOX-} ]] || has firefox-esr || has firefox || missing+=(firefox-esr)
  [[ ${#missing[@]} == 0 ]] || from_apt "${missing[@]}" fonts-liberation ||
    fail "install Chromium and Firefox, or give their paths in CHROMIUM and FIREFOX"
}

# The tests compile what is exported as LaTeX.
need_latex() {
  kpsewhich gb4e.sty forest.sty environ.sty >/dev/null 2>&1 || from_apt texlive-latex-extra texlive-humanities texlive-pictures ||
    fail "install TeX Live, with gb4e and forest"
}

# from_pypi FOLDER PACKAGE... puts a virtual environment with these packages first on PATH.
from_pypi() {
  local folder=$cache/$1
  shift
  if [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]]; then
    say "installing $* from PyPI into $folder"
    python3 -m venv "$folder" && "$folder/bin/pip" install --quiet "$@" || fail "install Python 3.11 or later, with venv"
    echo "$*" >"$folder/installed"
  fi
  PATH=$folder/bin:$PATH
}

need_python_tools() { from_pypi python ruff==0.17.8 mypy==2.5.0 maturin==1.16.0; }

need_python_test_packages() { from_pypi python-tests pandas spacy; }
