"""Times this project against its rivals. docs/performance.md explains the figures.

  solutions   the seven against the C++ baselines, on the 14 workloads (the default)
  shapes      the same, on inputs of other shapes
  kit         ports that pas2rs writes against Free Pascal; needs fpc
  harness     ./run_tests.sh against online-judge-tools; needs oj

`bench.sh ports FOLDER` holds the ports of your own Pascal to Free Pascal, and has its own --help.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Optional

from kit import APART, KIT
from shapes import SHAPES
from timing import HERE, ROOT, answer, build, build_translator, medians, peak_mb, progress, show
from workloads import WORKLOADS, Maker

GOAL = 2.0
MEAN_GOAL = 1.5
LEAST_FOR_A_PORT = 0.9
MOST_COUNTED = 4.0  # So that one row cannot carry the mean.
FLOOR_SHARE = 0.20
START_UP_MB = 2.0
RUNS = {"contest": 600, "large": 7}


def speed(size: str, pair: list[Path], floors: list[Path]) -> tuple[str, Optional[float]]:
    """The row's figures and its speed-up, which is None at the floor."""
    if size == "large":
        ours, theirs = medians(pair, RUNS[size])
        return f"{ours:9.1f} {theirs:9.1f} {theirs / ours:7.2f}x", theirs / ours
    # Starting the process dominates, so compare what each side adds to an empty program.
    ours, theirs, our_floor, their_floor = medians(pair + floors, RUNS[size])
    our_work, their_work = ours - our_floor, theirs - their_floor
    speed_up = None if our_work <= FLOOR_SHARE * our_floor else max(their_work / our_work, 0.01)
    ratio = "at floor" if speed_up is None else f"{speed_up:7.2f}x"
    return f"{ours:9.3f} {theirs:9.3f} {ratio}  work {our_work:.3f} against {their_work:.3f}", speed_up


def solutions(rows: list[tuple[str, str, str, Maker]], seed: int, built: Path) -> list[bool]:
    """No row may be behind. The full set of workloads must reach the mean as well."""
    floors = [build(HERE / f"baselines/empty.{kind}", built / f"empty-{kind}") for kind in ("rs", "cpp")]
    show(f"{'':37}{'ours MB':>8} {'C++ MB':>7} {'ours ms':>9} {'C++ ms':>9} speed-up")
    results, counted = [], []
    for number, (problem, name, size, make) in enumerate(rows, 1):
        pair = [
            build(ROOT / f"src/bin/{problem}.rs", built / problem),
            build(HERE / f"baselines/{problem}.cpp", built / f"{problem}-cpp"),
        ]
        progress(f"{number} of {len(rows)}: {problem}, {name}")
        Path("input.txt").write_bytes(make(random.Random(seed)).encode())
        if answer(pair[0]) != answer(pair[1]):
            sys.exit(f"{problem}, {name}: the outputs differ")
        ours, theirs = (peak_mb(program, built) for program in pair)
        figures, speed_up = speed(size, pair, floors)
        counted += [] if speed_up is None else [min(speed_up, MOST_COUNTED)]
        results.append((speed_up is None or speed_up >= 1) and ours <= theirs + START_UP_MB)
        show(f"{problem:16}{name:21}{ours:8.1f} {theirs:7.1f} {figures}{'' if results[-1] else '  SHORT'}")
    if rows == WORKLOADS:
        mean = statistics.geometric_mean(counted)
        results.append(mean >= MEAN_GOAL)
        show(f"mean {mean:.2f}x{'' if results[-1] else '  SHORT'}")
    return results


def kit(seed: int, only: Optional[str], built: Path) -> list[bool]:
    """No port may be slow or large, and together they must reach the mean."""
    translator = build_translator()
    show(f"{'':16}{'port MB':>8} {'fpc MB':>7} {'port ms':>9} {'fpc ms':>9} speed-up")
    results, counted = [], []
    for name in [only] if only else KIT:
        source, port = HERE / f"kit/{name}.pas", built / f"{name}.rs"
        port.write_bytes(subprocess.run([translator, source], check=True, stdout=subprocess.PIPE).stdout)
        pair = [build(port, built / name), build(source, built / f"{name}-fpc")]
        Path("input.txt").write_text("\n".join(KIT[name](random.Random(seed))) + "\n")
        if answer(pair[0]) != answer(pair[1]):
            sys.exit(f"{name}: the outputs differ")
        ours, theirs = (peak_mb(program, built) for program in pair)
        figures, speed_up = speed("large", pair, [])
        counted += [] if name == APART else [speed_up]
        results.append((name == APART or speed_up >= LEAST_FOR_A_PORT) and ours <= 1.1 * theirs + START_UP_MB)
        show(f"{name:16}{ours:8.1f} {theirs:7.1f} {figures}{'' if results[-1] else '  SHORT'}")
    if not only:
        mean = statistics.geometric_mean(counted)
        results.append(mean >= GOAL)
        show(f"mean without {APART} {mean:.2f}x{'' if results[-1] else '  SHORT'}")
    return results


def harness() -> list[bool]:
    """300 cases for which `cat` is the right program."""
    for case in range(300):
        for ending in ("in", "out"):
            Path(f"{case}.{ending}").write_text(f"{case}\n")
    cat = shutil.which("cat")
    commands = [
        [ROOT / "run_tests.sh", "-j", "2", "--time-limit", "2", "--stdio", "--with", cat, "--cases", "."],
        ["oj", "test", "-j", "2", "--tle", "2", "-c", cat, "-d", "."],
    ]
    times: list[list[float]] = [[], []]
    for run in range(RUNS["large"]):
        progress(f"run {run + 1} of {RUNS['large']}")
        for command, taken in zip(commands, times):
            started = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            taken.append((time.perf_counter() - started) * 1000)
    ours, theirs = map(statistics.median, times)
    show(f"./run_tests.sh {ours:.0f} ms, oj test {theirs:.0f} ms: {theirs / ours:.2f}x")
    return [theirs / ours >= GOAL]


def main() -> None:
    needs = {"solutions": ["rustc", "g++"], "shapes": ["rustc", "g++"], "kit": ["cargo", "fpc", "g++"], "harness": ["oj"]}
    parser = argparse.ArgumentParser("bench.sh", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite", nargs="?", choices=needs, default="solutions")
    parser.add_argument("--only", metavar="PROBLEM", help="one problem's rows")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    problems = sorted(KIT if options.suite == "kit" else {row[0] for row in WORKLOADS})
    if options.only not in (None, *problems):
        parser.error(f"--only takes one of {', '.join(problems)}")
    if missing := [tool for tool in needs[options.suite] if not shutil.which(tool)]:
        parser.error(f"this needs {' and '.join(missing)} on the PATH")
    # Files in memory keep the disk out of the figures.
    memory = "/dev/shm" if os.path.isdir("/dev/shm") else None
    with tempfile.TemporaryDirectory() as built, tempfile.TemporaryDirectory(dir=memory) as scratch:
        os.chdir(scratch)
        if options.suite == "kit":
            results = kit(options.seed, options.only, Path(built))
        elif options.suite == "harness":
            results = harness()
        else:
            rows = SHAPES if options.suite == "shapes" else WORKLOADS
            rows = [row for row in rows if options.only in (None, row[0])]
            results = solutions(rows, options.seed, Path(built))
    show(f"{sum(results)} of {len(results)} reach the goal")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
