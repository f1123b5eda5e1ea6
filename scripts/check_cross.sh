#!/usr/bin/env bash
# Tests the kernels and the pinned games on ARM under qemu, and type-checks the programs for macOS and Windows.
# Emulation shows that the results are the same. It says nothing of speed.
set -euo pipefail
cd "$(dirname "$0")/.."
arm=aarch64-unknown-linux-gnu
others=(aarch64-apple-darwin x86_64-pc-windows-msvc)
rustup target add "$arm" "${others[@]}"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"

cargo test --locked --target "$arm" --lib --test same_games -- game:: pinned all_kernels

for target in "${others[@]}"; do
  cargo check --locked --target "$target"
done
