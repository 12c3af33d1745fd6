"""Builds programs as a judge does, and times whole processes in the current folder."""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RUST = [os.environ.get("RUSTC", "rustc"), *os.environ.get("RUSTFLAGS", "-O").split()]
QUIET = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]


def progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"{text:70}", end="\r", file=sys.stderr, flush=True)


def show(row: str) -> None:
    progress("")
    print(row, flush=True)


def build(source: Path, program: Path) -> Path:
    commands = {
        ".rs": [*RUST, "--edition", "2021", "-o", program],
        ".cpp": ["g++", "-O2", "-fno-exceptions", "-Wl,--as-needed", "-o", program],
        ".pas": ["fpc", "-O2", "-l-", "-v0e", f"-o{program}"],
    }
    if not program.exists():
        progress(f"building {source.name}")
        subprocess.run([*commands[source.suffix], source], check=True)
    return program


def build_translator() -> Path:
    progress("building pas2rs")
    own = {name: value for name, value in os.environ.items() if name not in ("RUSTC", "RUSTFLAGS")}
    subprocess.run(["cargo", "build", "--quiet", "--release", "--bin", "pas2rs"], cwd=ROOT, env=own, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/pas2rs"


def run_ms(program: Path) -> float:
    Path("output.txt").unlink(missing_ok=True)
    started = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(program, [program], {}, file_actions=QUIET), 0)
    if status:
        sys.exit(f"{program.name} failed on its workload")
    return (time.perf_counter() - started) * 1000


def answer(program: Path) -> bytes:
    run_ms(program)
    return Path("output.txt").read_bytes()


def medians(programs: list[Path], runs: int) -> list[float]:
    """Runs the programs in turn, in a fresh order each time, so that noise hits them alike."""
    times: dict[Path, list[float]] = {program: [] for program in programs}
    for _ in range(runs):
        for program in random.sample(programs, len(programs)):
            times[program].append(run_ms(program))
    return [statistics.median(times[program]) for program in programs]


def peak_mb(program: Path, built: Path) -> float:
    meter = build(HERE / "peak.cpp", built / "peak")
    return int(subprocess.run([meter, program], check=True, capture_output=True).stdout) / 1024
