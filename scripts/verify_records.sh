#!/usr/bin/env bash
# verify_records.sh BOARDS [PUBLISHED_CSV]: replays every answer in data/records, and prints the scores.
# BOARDS is the folder of standard.01.in to standard.20.in; docs/records.md says where to get them.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
samegame=${SAMEGAME:-$root/target/release/samegame}
records=$root/data/records

"$samegame" check "$1" --rules standard --out-dir "$records/standard" ${2:+--best "$2"}
"$samegame" check "$1" --rules contest --out-dir "$records/contest"
"$samegame" check "$root/data/contest" --rules contest --out-dir "$records/contest"
