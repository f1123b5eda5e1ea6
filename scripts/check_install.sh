#!/usr/bin/env bash
# check_install.sh HOME [FLAG...]: installs the packaged crate in HOME, and runs both programs outside the checkout.
# The package holds fewer files than a clone, so whatever it builds, a path or a git URL does too.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
home=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$root/target
kernel=portable
if grep -qw asimd /proc/cpuinfo; then kernel=neon; fi
if grep -qw sse4_2 /proc/cpuinfo; then kernel=sse; fi
if grep -qw avx2 /proc/cpuinfo && grep -qw bmi2 /proc/cpuinfo; then kernel=avx2; fi
if grep -qw avx512_vbmi2 /proc/cpuinfo; then kernel=avx512; fi

cd "$root"
rm -f target/package/samegame-*.crate
cargo package --quiet --locked --no-verify --allow-dirty
tar -xf target/package/samegame-*.crate -C "$work"
# Cargo judges freshness by file times, and a package's files all carry one old date.
find "$work"/samegame-* -type f -exec touch {} +
cargo install --quiet --locked --force --root "$home" --path "$work"/samegame-* "$@"

PATH=$(cd "$home/bin" && pwd):$PATH
cd "$work"
samegame --version | grep "$kernel kernel"
samegame generate --count 2 --out-dir boards
samegame solve boards --time 100ms --quiet >/dev/null
samegame check boards | grep total
samegame convert boards/igra.01.in --to codingame --output digits.txt
jawbreaker digits.txt --delay 0 | grep 'Tiles left'
