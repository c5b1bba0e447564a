"""commands.py SCRATCH NAME=PATH...: times each footfall command, as a whole process, on each study.

The first study must be the samples. The others must have builds A and B. Prints a Markdown table of the median
seconds and the peak megabytes. `import` reads the tables that `export` makes of the study.
"""
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

COMMANDS = (
    "info",
    "heatmap {level} {builds} -o OUT.png",
    "heatmap {level} {builds} --layer death -o OUT.png",
    "heatmap {level} {builds} --layer risk -o OUT.png",
    "heatmap {level} {builds} --layer p95:speed -o OUT.png",
    "heatmap {level} {builds} -o OUT.svg",
    "heatmap {level} {builds} -o OUT.pdf",
    "compare {sides} --layer death -o OUT.png",
    "findings",
    "report -o OUT.pdf",
    "report -o OUT.html",
    "merge -o OUT.db",
    "export -o OUT",
    "import -o OUT.db",
)
ON_SAMPLES = {"level": "--where level=foundry", "builds": "", "sides": "--a build=v1 --b build=v2"}
ON_WALKS = {"level": "", "builds": "--where build=A --where build=B", "sides": "--a build=A --b build=B"}
# A slow command is run fewer times.
BUDGET_S = 25


def run_once(words: list[str], folder: Path) -> tuple[float, float]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    start = time.perf_counter()
    process = subprocess.Popen(words, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(words)} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def measure(command: str, study: Path, folder: Path) -> str:
    name, *options = command.split()
    if name == "import":
        tables = folder.with_name("tables")
        run_once(["footfall", "export", str(study), "-o", "OUT"], tables)
        os.sync()
        study = tables / "OUT"
    else:
        # The first reading of a study that has left the system's cache would time the disk.
        run_once(["footfall", "info", str(study)], folder)
    runs: list[tuple[float, float]] = []
    while len(runs) < 5 and sum(seconds for seconds, _ in runs) < BUDGET_S:
        runs.append(run_once(["footfall", name, str(study), *options], folder))
    return f"{statistics.median(seconds for seconds, _ in runs):.2f} s, {max(size for _, size in runs):.0f} MB"


def main() -> None:
    folder = Path(sys.argv[1]) / "out"
    studies = {name: Path(path).resolve() for name, path in (word.split("=", 1) for word in sys.argv[2:])}
    print("| Command |", " | ".join(studies), "|")
    print("|---" * (len(studies) + 1) + "|")
    for command in COMMANDS:
        cells = [measure(command.format(**(ON_WALKS if index else ON_SAMPLES)), study, folder)
                 for index, study in enumerate(studies.values())]
        label = " ".join(command.format(level="", builds="", sides="").split())
        print(f"| `{label}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
