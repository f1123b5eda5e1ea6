#!/usr/bin/env bash
# Builds the wheel, installs it in a new environment outside the checkout, and tests and lints the Python code.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PYTHONDONTWRITEBYTECODE=1

cargo fmt --check --manifest-path "$repository/python/Cargo.toml"
cargo clippy --locked --manifest-path "$repository/python/Cargo.toml" -- -D warnings

cd "$scratch"
python3 -m venv environment
. environment/bin/activate
pip wheel --quiet --no-deps --wheel-dir wheels "$repository/python"
pip install --quiet wheels/samegame-*-abi3-*.whl gymnasium pytest ruff mypy
pytest --quiet -p no:cacheprovider "$repository/python/tests"

typed=("$repository"/python/{samegame,examples} "$repository"/scripts/{check_forecast,check_pictures,check_users,check_wine,literature,play_real_game,release/licences,thirty_nights,tuner_claims,tuner_recovery}.py)
settings=$repository/python/pyproject.toml
ruff check --no-cache --config "$settings" "${typed[@]}" "$repository/python/tests"
ruff format --no-cache --check --config "$settings" "${typed[@]}" "$repository/python/tests"
mypy --config-file "$settings" "${typed[@]}"
python -m mypy.stubtest samegame
