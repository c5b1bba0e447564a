"""Runs clang-format and clang-tidy over the source and the tests. It needs a finished build.

A file that passed clang-tidy isn't checked again until it, a header that it includes, its flags, the checks or
clang-tidy itself change.
"""
import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
# Only Clang builds the fuzzers. Where both build a file, the later one counts.
BUILDS = (BUILD / "asan", BUILD)
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "footfall" / "clang-tidy"
FOLDERS = ("schema", "recorder", "game", "analyzer", "tests")
# Clang doesn't know this flag of GCC's.
GCC_ONLY = " -fno-gnu-unique"


def output_of(*command: str) -> str:
    return subprocess.run(command,  check=True, capture_output=True, text=True).stdout


def files_named(*patterns: str) -> list[Path]:
    return sorted(path for folder in FOLDERS for pattern in patterns for path in (ROOT / folder).rglob(pattern))


@functools.cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """Ninja lists each object's inputs: its source file and every header that it read."""
    locate = functools.cache(lambda name: (build / name.strip()).resolve())
    listing = output_of("ninja", "-C", str(build), "-t", "deps")
    blocks = [[locate(line) for line in block.splitlines()[1:]] for block in listing.split("\n\n")]
    return {path: inputs for inputs in blocks for path in inputs if path.suffix in (".cpp", ".c")}


def tidy(source: Path, fingerprint: str) -> bool:
    if (PASSED / fingerprint).exists():
        return True
    # Compiler warnings are the build's job. Clang would report some inside GCC's standard library.
    command = ["clang-tidy-19", "--quiet", "--extra-arg=-Wno-error", "-p", str(BUILD / "lint"), str(source)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        (PASSED / fingerprint).touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    formatted = subprocess.run(["clang-format-19", "--dry-run", "--Werror", *files_named("*.cpp", "*.hpp", "*.c", "*.h")])

    entries = {}
    inputs = {}
    for build in BUILDS:
        database = json.loads((build / "compile_commands.json").read_text().replace(GCC_ONLY, ""))
        entries |= {Path(entry["file"]).resolve(): entry for entry in database}
        inputs |= inputs_by_source(build)
    (BUILD / "lint").mkdir(exist_ok=True)
    (BUILD / "lint" / "compile_commands.json").write_text(json.dumps(list(entries.values())))
    PASSED.mkdir(parents=True, exist_ok=True)
    version = output_of("clang-tidy-19", "--version")
    settings = [ROOT / ".clang-tidy", *files_named(".clang-tidy")]

    def fingerprint(source: Path) -> str:
        flags = (version + entries[source]["command"]).replace(str(ROOT), "").encode()
        return hashlib.sha256(flags + b"".join(map(digest, settings + inputs[source]))).hexdigest()

    sources = files_named("*.cpp", "*.c")
    if unbuilt := [str(source) for source in sources if source not in inputs]:
        sys.exit(f"No target builds {', '.join(unbuilt)}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(tidy, sources, map(fingerprint, sources)))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) and formatted.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
