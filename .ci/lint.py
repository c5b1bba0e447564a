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
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "footfall" / "clang-tidy"
FOLDERS = ("schema", "recorder", "game", "analyzer", "tests")
# Clang doesn't know this flag of GCC's.
GCC_ONLY = " -fno-gnu-unique"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=BUILD, check=True, capture_output=True, text=True).stdout


def files_named(*patterns: str) -> list[Path]:
    return sorted(path for folder in FOLDERS for pattern in patterns for path in (ROOT / folder).rglob(pattern))


@functools.cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def inputs_by_source() -> dict[Path, list[Path]]:
    """Ninja lists each object's inputs, with its source file first."""
    locate = functools.cache(lambda name: (BUILD / name.strip()).resolve())
    blocks = [[locate(line) for line in block.splitlines()[1:]] for block in output_of("ninja", "-t", "deps").split("\n\n")]
    return {inputs[0]: inputs for inputs in blocks if inputs}


def tidy(source: Path, fingerprint: str) -> bool:
    if (PASSED / fingerprint).exists():
        return True
    result = subprocess.run(["clang-tidy-19", "--quiet", "-p", BUILD / "lint", source], capture_output=True, text=True)
    if result.returncode == 0:
        (PASSED / fingerprint).touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    formatted = subprocess.run(["clang-format-19", "--dry-run", "--Werror", *files_named("*.cpp", "*.hpp", "*.c", "*.h")])

    database = (BUILD / "compile_commands.json").read_text().replace(GCC_ONLY, "")
    (BUILD / "lint").mkdir(exist_ok=True)
    (BUILD / "lint" / "compile_commands.json").write_text(database)
    PASSED.mkdir(parents=True, exist_ok=True)
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in json.loads(database)}
    inputs = inputs_by_source()
    version = output_of("clang-tidy-19", "--version")
    settings = [ROOT / ".clang-tidy", *files_named(".clang-tidy")]

    def fingerprint(source: Path) -> str:
        flags = (version + commands[source]).replace(str(ROOT), "").encode()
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
