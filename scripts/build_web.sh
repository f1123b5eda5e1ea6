#!/usr/bin/env bash
# build_web.sh FILE: writes the solver as one HTML page. Needs Rust by rustup, and Node 20.19 or later with npm.
set -euo pipefail
if (($# != 1)) || [[ $1 == -* ]]; then
  echo "usage: scripts/build_web.sh FILE" >&2
  exit 2
fi
page=$1
[[ $page == /* ]] || page=$PWD/$page
cd "$(dirname "$0")/../web"
# These would replace the flags in .cargo/config.toml, which choose the vector kernel.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS

rustup target add wasm32-unknown-unknown
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --ignore-scripts
cargo build --locked --target-dir target --release --target wasm32-unknown-unknown
cargo run --locked --target-dir target --package bindgen -- target/wasm32-unknown-unknown/release/engine.wasm target/bound
node build/page.js "$page"
