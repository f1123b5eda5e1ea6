#!/usr/bin/env python3
"""Prints the licences of everything that a build links in: its crates, Rust's standard library and any C libraries."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.rs$)", re.IGNORECASE)


class Notice(NamedTuple):
    subject: str
    text: str


def output_of(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8")


def crate_notices(manifest: str, target: str) -> Iterator[Notice]:
    common = ["--locked", "--manifest-path", manifest]
    # `cargo metadata` alone would add the crates of features that are off.
    tree = output_of("cargo", "tree", *common, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(output_of("cargo", "metadata", *common, "--filter-platform", target, "--format-version=1"))
    for crate in metadata["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        subject = f"{crate['name']} {crate['version']} ({crate['license']})"
        folder = Path(crate["manifest_path"]).parent
        files = sorted(file for file in folder.rglob("*") if file.is_file() and LICENCE_FILE.match(file.name))
        yield from (Notice(subject, file.read_text(encoding="utf-8")) for file in files)
        if not files:
            yield Notice(subject, standard_text(crate["license"], ", ".join(crate["authors"]) or crate["name"]))


def standard_text(licences: str, authors: str) -> str:
    """For a crate that names its licence and ships no text, from the copies that come with Rust."""
    folder = Path(output_of("rustc", "--print", "sysroot").strip()) / "share/doc/rust/licenses"
    for name in re.split(" OR |/", licences):
        if (file := folder / f"{name}.txt").exists():
            return f"By {authors}.\n\n{file.read_text(encoding='utf-8')}"
    sys.exit(f"error: there is no text for the licence {licences}, of {authors}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", help="the Cargo.toml of what is built")
    parser.add_argument("target", help="such as x86_64-pc-windows-gnu")
    parser.add_argument("others", nargs="*", type=Path, help="the licence files of further libraries")
    args = parser.parse_args()
    notices = [
        *crate_notices(args.manifest, args.target),
        Notice("The Rust standard library (MIT OR Apache-2.0)", standard_text("MIT", "The Rust Project Developers")),
        *(Notice(file.resolve().parent.name, file.read_text(encoding="utf-8")) for file in args.others),
    ]
    subjects_by_text: dict[str, list[str]] = defaultdict(list)
    for subject, text in notices:
        subjects_by_text[text.strip()].append(subject)
    for text, subjects in subjects_by_text.items():
        print("=" * 80, *dict.fromkeys(subjects), "=" * 80, "", text, "", sep="\n")


if __name__ == "__main__":
    main()
