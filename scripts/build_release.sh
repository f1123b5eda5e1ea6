#!/usr/bin/env bash
# build_release.sh DIR: writes the downloads and their checksums to DIR. It needs Rust by rustup, and publishes nothing.
# x86-64 Debian or Ubuntu builds for Linux, Windows, Python and the web. macOS builds its own programs.
set -euo pipefail
if (($# != 1)) || [[ $1 == -* ]]; then
  echo "usage: scripts/build_release.sh DIR" >&2
  exit 2
fi
mkdir -p "$1"
destination=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
# A flag such as target-cpu=native would make a download that crashes on other processors.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_DIR
release=samegame-$(scripts/release/version.sh)
tools=$PWD/target/release-tools
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
downloads=$work/downloads
mkdir "$downloads"

install_linux_tools() {
  scripts/install_packages.sh gcc-mingw-w64-x86-64 zip
  command -v npm >/dev/null || scripts/install_packages.sh npm
  python3 -c "import ensurepip" 2>/dev/null || scripts/install_packages.sh python3-venv
  python3 -m venv "$tools"
  PATH=$tools/bin:$PATH
  pip install --quiet --disable-pip-version-check --requirement scripts/release/requirements.txt
}

# build_programs CARGO_COMMAND TARGET...
build_programs() {
  local command=$1
  shift
  rustup target add "$@"
  CARGO_PROFILE_RELEASE_STRIP=symbols cargo "$command" --locked --release "${@/#/--target=}"
}

# gather_shared_files SAMEGAME: what every archive holds, with the help of a program that runs on this machine.
gather_shared_files() {
  local shared=$work/shared program
  mkdir -p "$shared/completions" "$shared/data"
  cp -R LICENSE README.md CHANGELOG.md docs "$shared"
  cp -R data/contest data/jawbreaker.txt "$shared/data"
  "$1" man --out-dir "$shared/man"
  for program in samegame jawbreaker; do
    "$1" completions bash --program $program >"$shared/completions/$program.bash"
    "$1" completions fish --program $program >"$shared/completions/$program.fish"
    "$1" completions powershell --program $program >"$shared/completions/$program.ps1"
    "$1" completions zsh --program $program >"$shared/completions/_$program"
  done
}

# pack TARGET [NOTICE...]: each notice is the licence file of a C library that is linked in.
pack() {
  local target=$1 name=$release-$1
  cp -R "$work/shared" "$work/$name"
  python3 scripts/release/licences.py Cargo.toml "$@" >"$work/$name/LICENSE-DEPENDENCIES.txt"
  if [[ $target == *windows* ]]; then
    cp "target/$target/release/"{samegame,jawbreaker}.exe "$work/$name"
    (cd "$work" && zip -qr "$downloads/$name.zip" "$name")
  else
    cp "target/$target/release/"{samegame,jawbreaker} "$work/$name"
    tar --numeric-owner -czf "$downloads/$name.tar.gz" -C "$work" "$name"
  fi
}

# Zig links against an old glibc, so that the wheel installs on systems that are older than this one.
build_wheel() {
  python3 scripts/release/licences.py python/Cargo.toml x86_64-unknown-linux-gnu >python/LICENSE-DEPENDENCIES.txt
  maturin build --locked --release --strip --zig --compatibility manylinux2014 \
    --manifest-path python/Cargo.toml --out "$downloads"
  rm python/LICENSE-DEPENDENCIES.txt
}

build_page() {
  scripts/build_web.sh "$downloads/samegame.html"
  python3 scripts/release/licences.py web/Cargo.toml wasm32-unknown-unknown >"$downloads/samegame.html.licences.txt"
}

case $(uname -sm) in
"Linux x86_64")
  checksums=SHA256SUMS
  install_linux_tools
  build_programs zigbuild {x86_64,aarch64}-unknown-linux-musl
  build_programs build x86_64-pc-windows-gnu
  gather_shared_files target/x86_64-unknown-linux-musl/release/samegame
  zig=$(python3 -c "import ziglang; print(ziglang.__path__[0])")
  for processor in x86_64 aarch64; do
    pack $processor-unknown-linux-musl "$zig/lib/libc/musl/COPYRIGHT" "$zig/LICENSE"
  done
  pack x86_64-pc-windows-gnu /usr/share/doc/mingw-w64-common/copyright
  build_wheel
  build_page
  ;;
Darwin*)
  checksums=SHA256SUMS-macos
  build_programs build {x86_64,aarch64}-apple-darwin
  gather_shared_files "target/$(rustc --print host-tuple)/release/samegame"
  pack x86_64-apple-darwin
  pack aarch64-apple-darwin
  ;;
*)
  echo "error: the downloads are built on x86-64 Linux or on macOS" >&2
  exit 1
  ;;
esac

cd "$downloads"
shasum --algorithm 256 -- * | tee "$work/$checksums"
mv -- * "$work/$checksums" "$destination"
