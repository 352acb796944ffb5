"""Times the installed Python package beside the command on PATH, and beside plain Python."""

import heapq
import subprocess
import time
from collections.abc import Callable, Iterator

import numpy
import puzzlesolve

Tiles = tuple[int, ...]
START: Tiles = (8, 6, 7, 2, 5, 4, 3, 0, 1)
GOAL: Tiles = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def successors(tiles: Tiles) -> Iterator[tuple[int, Tiles]]:
    blank = tiles.index(0)
    for cell in (blank - 3, blank - 1, blank + 1, blank + 3):
        if 0 <= cell < 9 and (cell // 3 == blank // 3 or cell % 3 == blank % 3):
            moved = list(tiles)
            moved[blank], moved[cell] = tiles[cell], 0
            yield cell, tuple(moved)


def misplaced(tiles: Tiles) -> int:
    return sum(tile not in (0, home) for tile, home in zip(tiles, GOAL, strict=True))


def plain_astar() -> None:
    queue = [(misplaced(START), 0, START)]
    best = {START: (0, START)}
    while queue[0][2] != GOAL:
        _, cost, tiles = heapq.heappop(queue)
        if cost > best[tiles][0]:
            continue
        for _, moved in successors(tiles):
            if moved not in best or cost + 1 < best[moved][0]:
                best[moved] = (cost + 1, tiles)
                heapq.heappush(queue, (cost + 1 + misplaced(moved), cost + 1, moved))


def report(what: str, work: Callable[[], object]) -> None:
    times = []
    for _ in range(3):
        begun = time.perf_counter()
        work()
        times.append(time.perf_counter() - begun)
    print(f"| {what} | {sorted(times)[1]:.3g} |")


def main() -> None:
    lines = "\n".join(puzzlesolve.generate("3x3", count=100_000, seed=3))
    boards = numpy.array(lines.replace("/", " ").split(), dtype=int).reshape(-1, 3, 3)
    command = ["puzzlesolve", "lloyd", "--batch", "--format", "moves"]
    print("| Work | Seconds |\n|---|---:|")
    report("The command", lambda: subprocess.check_output(command, input=lines, text=True))
    report("`solve_many`", lambda: puzzlesolve.solve_many(boards))
    report("`distances`", lambda: puzzlesolve.distances("3x3"))
    report("A* with `heapq`", plain_astar)
    report("`search`", lambda: puzzlesolve.search(START, successors, GOAL, misplaced, algo="astar"))


main()
