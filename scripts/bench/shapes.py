"""Inputs of other shapes than the workloads', to catch a solution that is quick only on those."""

import random
from functools import partial

from workloads import Maker, course, network, passwords


def with_crlf(make: Maker, rng: random.Random) -> str:
    return make(rng).replace("\n", "\r\n")


def large_weights(rng: random.Random) -> str:
    """Two layers, with numbers of nine or ten digits."""
    width = 100_000
    neurons = [f"{rng.randrange(10**6)} 0"] * width + [f"0 {rng.randrange(10**9)}" for _ in range(width)]
    edges = [
        f"{rng.randint(1, width)} {width + 1 + i // 20} {rng.randrange(-(2**31), 2**31)}" for i in range(20 * width)
    ]
    return "\n".join([f"{2 * width} {len(edges)}", *neurons, *edges, ""])


def layers_without_growth(layers: int, width: int, fan: int, shuffled: bool, rng: random.Random) -> str:
    """`network`, with weights of -1 and 0 so that deep states stay within 64 bits."""
    lines = network(layers, width, fan, shuffled, rng).splitlines()
    first_edge = 1 + layers * width
    edges = [f"{line.rsplit(' ', 1)[0]} {rng.randint(-1, 0)}" for line in lines[first_edge:]]
    return "\n".join([*lines[:first_edge], *edges, ""])


def race(lists: list[list[int]], rng: random.Random) -> str:
    """A course with its points relabelled, and its arrows in any order."""
    finish = len(lists)
    label = [0, *rng.sample(range(1, finish), finish - 1), finish]
    rows = [""] * finish
    for point, ends in enumerate(lists):
        rows[label[point]] = " ".join([*(str(label[end]) for end in rng.sample(ends, len(ends))), "-2"])
    return "\n".join([*rows, "-1", ""])


def comb(rng: random.Random) -> str:
    """A chain with a dead end at every point."""
    return race([[] if point % 2 else [point + 1, point + 2] for point in range(10**6)], rng)


def random_graph(rng: random.Random) -> str:
    return race([[point + 1, rng.randrange(10**6), rng.randrange(10**6)] for point in range(10**6)], rng)


def splitting_chain(rng: random.Random) -> str:
    """Diamonds in a row."""
    ahead = ([1, 2], [2], [1])
    return race([[point + step for step in ahead[point % 3]] for point in range(999_999)], rng)


def puzzle(source: str, _: random.Random) -> str:
    return " ".join(source + "123456780") + "\n"


SHAPES: list[tuple[str, str, str, Maker]] = [
    ("8no_bfs", "unsolvable", "contest", partial(puzzle, "213456780")),
    ("8no_bfs", "20 moves", "contest", partial(puzzle, "724506831")),
    ("8no_dfs", "unsolvable", "contest", partial(puzzle, "213456780")),
    ("8no_dfs", "20 moves", "contest", partial(puzzle, "724506831")),
    ("ex3_cups", "NoWay, odd bottle", "large", lambda _: "1999999 1000000 999999\n"),
    ("ex3_cups", "NoWay, small cups", "large", lambda _: "2000000 499999 499997\n"),
    ("ex143_checkers", "NoWay, 21 cells", "large", lambda _: f"0{'-' * 10}{'+' * 10}\n{'+' * 11}{'-' * 9}0\n"),
    ("neural_network", "1M neurons, CRLF", "large", partial(with_crlf, partial(network, 10, 100_000, 3, False))),
    ("neural_network", "deep, in order", "large", partial(layers_without_growth, 250_000, 4, 2, False)),
    ("neural_network", "deep, shuffled", "large", partial(layers_without_growth, 250_000, 4, 2, True)),
    ("neural_network", "dense, shuffled", "large", partial(network, 4, 1000, 1000, True)),
    ("neural_network", "32-bit weights", "large", large_weights),
    ("clever_typist", "300 pairs", "contest", partial(passwords, 300)),
    ("street_race", "1M points, CRLF", "large", partial(with_crlf, partial(course, 999_999, 4, False))),
    ("street_race", "comb", "large", comb),
    ("street_race", "random graph", "large", random_graph),
    ("street_race", "splitting chain", "large", splitting_chain),
]
