#!/usr/bin/env bash
# with_wine.sh COMMAND...: runs a command for which `wine` starts our Windows programs, in a prefix of its own.
set -euo pipefail
scripts=$(cd "$(dirname "$0")/.." && pwd)
"$scripts/install_packages.sh" wine wine64 gcc-mingw-w64-x86-64

WINEPREFIX=$(mktemp -d)
# Without the overrides, a new prefix offers to download Mono and Gecko, and adds to the user's menus.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# Wine reads the names of files in the locale's encoding.
export LC_ALL=C.UTF-8
# The programs are to ask Windows for the time zone.
unset TZ
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
# The server and its services stay up, or each program would start them again and hand them its pipes.
wineserver --persistent
wineboot --init >/dev/null 2>&1
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$scripts/wine/process_prng.c"
"$@"
