#!/usr/bin/env bash
# check_release.sh DIR: unpacks each download that build_release.sh wrote on Linux, outside the checkout, and uses it.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
downloads=$(cd "$1" && pwd)
"$scripts/install_packages.sh" file qemu-user unzip
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(cd "$downloads" && shasum --check --strict SHA256SUMS)
cd "$work"

# solve_contest SAMEGAME...: the main job, in an unpacked archive.
solve_contest() {
  for file in LICENSE man/samegame-solve.1 man/jawbreaker.1 completions/{samegame.bash,_jawbreaker}; do test -s "$file"; done
  grep -q '^rayon ' LICENSE-DEPENDENCIES.txt
  "$@" solve data/contest --playouts 2000 --seed 1 --threads 2 --out-dir out --quiet | grep total
}

for processor in x86_64 aarch64; do
  tar -xf "$downloads"/samegame-*-$processor-unknown-linux-musl.tar.gz
  for program in samegame jawbreaker; do
    file samegame-*-$processor-unknown-linux-musl/$program | grep -Eq 'static(ally|-pie) linked.*, stripped'
  done
done
unzip -q "$downloads"/samegame-*-x86_64-pc-windows-gnu.zip
(cd samegame-*-x86_64-unknown-linux-musl && solve_contest ./samegame)
(cd samegame-*-aarch64-unknown-linux-musl && solve_contest qemu-aarch64 ./samegame)
(cd samegame-*-windows-gnu && solve_contest "$scripts/wine/with_wine.sh" wine samegame.exe)

cd samegame-*-x86_64-unknown-linux-musl
./samegame check data/contest --out-dir out | grep total
./jawbreaker data/jawbreaker.txt --delay 0 | grep 'Tiles left'
# One seed and count give the same answers on every system.
for answer in ../samegame-*/out/*.out; do cmp "$answer" "out/${answer##*/}"; done

python3 -m venv environment
environment/bin/pip install --quiet --disable-pip-version-check "$downloads"/samegame-*-abi3-manylinux*.whl
environment/bin/python -c '
import pathlib, samegame
board = samegame.Board(pathlib.Path("data/contest/igra.01.in").read_text())
pathlib.Path("python.out").write_text(str(samegame.solve(board, playouts=2000)))'
./samegame check data/contest/igra.01.in python.out

cd "$scripts/../web"
SAMEGAME=$OLDPWD/samegame SAMEGAME_PAGE=$downloads/samegame.html node --test tests/solving.test.js
