#!/usr/bin/env bash
# Prints the version of the release. It fails if the Python package has another.
set -euo pipefail
cd "$(dirname "$0")/../.."
version_in() { cargo pkgid --manifest-path "$1" | sed 's/.*[#@]//'; }
crate=$(version_in Cargo.toml)
wheel=$(version_in python/Cargo.toml)
if [ "$crate" != "$wheel" ]; then
  echo "error: Cargo.toml has version $crate, and python/Cargo.toml has $wheel" >&2
  exit 1
fi
echo "$crate"
