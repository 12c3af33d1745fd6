"""The inputs of the Pascal programs in kit/, each a list of lines."""

from random import Random
from typing import Callable, Iterable


def line(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def table(rng: Random) -> list[str]:
    return ["6000", *(line(rng.randint(1, most) for most in (20, 20, 2000, 1000)) for _ in range(6000))]


def shortest_path(rng: Random) -> list[str]:
    arrows = (line(rng.randint(1, most) for most in (200_000, 200_000, 10**6)) for _ in range(10**6))
    return ["200000 1000000", *arrows]


def segment_tree(rng: Random) -> list[str]:
    def query() -> str:
        return line([rng.randint(1, 2), *sorted(rng.choices(range(1, 100_001), k=2)), rng.randint(1, 10**6)])

    return ["100000 300000", *(query() for _ in range(300_000))]


def words(rng: Random) -> list[str]:
    return [line("".join(rng.choices("abcde", k=rng.randint(3, 12))) for _ in range(10)) for _ in range(30_000)]


def reals(rng: Random, size: int, columns: int) -> list[str]:
    return [str(size), *(line(f"{rng.uniform(-1000, 1000):.3f}" for _ in range(columns)) for _ in range(size))]


def marking(rng: Random) -> list[str]:
    starts = [rng.randint(1, 190_000) for _ in range(60_000)]
    return ["200000 60000", *(line([start, start + rng.randint(0, 9000)]) for start in starts)]


def grid_search(rng: Random) -> list[str]:
    # The first row is open, so that the search cannot be shut in at its start.
    return ["2000", "." * 2000, *("".join(rng.choices("...#", k=2000)) for _ in range(1999))]


KIT: dict[str, Callable[[Random], list[str]]] = {
    "table": table,
    "shortest_path": shortest_path,
    "segment_tree": segment_tree,
    "balanced_tree": lambda rng: ["300000", *(str(rng.randrange(10**9)) for _ in range(300_000))],
    "big_numbers": lambda _: ["7000"],
    "strings": words,
    "geometry": lambda rng: reals(rng, 5000, 2),
    "backtracking": lambda _: ["13"],
    "marking": marking,
    "floyd": lambda rng: ["600", *(line(rng.choices(range(1, 10**6), k=600)) for _ in range(600))],
    "sieve": lambda _: ["30000000"],
    "grid_search": grid_search,
    "extended": lambda rng: reals(rng, 300, 301),
}
APART = "extended"  # The processor computes it for Pascal, and safe Rust cannot ask it to.
