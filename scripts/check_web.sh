#!/usr/bin/env bash
# Builds the solver's page, and tests it and the report in headless browsers. $SAMEGAME is the program that judges them.
set -euo pipefail
cd "$(dirname "$0")/../web"
export SAMEGAME_PAGE=$PWD/target/samegame.html

../scripts/build_web.sh "$SAMEGAME_PAGE"
node build/report.js --check
cargo fmt --check --package samegame-web --package bindgen
cargo clippy --locked --target-dir target --workspace -- -D warnings
npx tsc
npx eslint .
node --test --test-concurrency=2 --test-reporter=spec tests/*.test.js
