#!/usr/bin/env bash
# Builds the library for a browser, and plays the pinned games with the vector kernel and a 32-bit usize, in Node.
set -euo pipefail
cd "$(dirname "$0")/.."
rustup target add wasm32-unknown-unknown wasm32-wasip1
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
export CARGO_TARGET_WASM32_WASIP1_RUSTFLAGS="-C target-feature=+simd128"

cargo build --locked --no-default-features --target wasm32-unknown-unknown --config profile.dev.opt-level=0

run_under_wasi='
const [program, ...flags] = process.argv.slice(1);
const wasi = new (require("node:wasi").WASI)({ version: "preview1", args: [program, ...flags], returnOnExit: true });
const compiled = new WebAssembly.Module(require("node:fs").readFileSync(program));
process.exitCode = wasi.start(new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: wasi.wasiImport }));
'
cargo test --locked --no-default-features --target wasm32-wasip1 --test same_games \
  --config "target.wasm32-wasip1.runner = ['node', '--no-warnings', '--eval', '''$run_under_wasi''', '--']"
