#!/usr/bin/env bash
# Builds for Windows, and runs the command-line tests under Wine, and then those that need a process outside it.
set -euo pipefail
cd "$(dirname "$0")/.."
target=x86_64-pc-windows-gnu
[ "${1-}" = --under-wine ] || exec scripts/wine/with_wine.sh scripts/check_windows.sh --under-wine
rustup target add $target

CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --locked --target $target --test cli

export SAMEGAME=$WINEPREFIX/samegame
printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$PWD/target/$target/debug/samegame.exe" >"$SAMEGAME"
chmod +x "$SAMEGAME"
scripts/check_wine.py
