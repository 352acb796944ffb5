from collections.abc import Callable

class Grid:
    width: int
    tiles: list[int]
    def __init__(self, width: int, labels: list[str], /) -> None: ...

class Query:
    board: Grid | None
    goal: Grid | None
    def __init__(
        self, puzzle: str, operands: list[str], options: list[tuple[str, str]], /
    ) -> None: ...
    def use(self, function: Callable[[int, list[int]], float], admissible: bool, /) -> None: ...

class Answer:
    notes: list[str]
    def text(self, format: str, /) -> str: ...

class Flaw:
    board: Grid
    estimate: float
    distance: int
    neighbour: Grid | None
    neighbour_estimate: float

class Solver:
    def __init__(self, threads: int, memory: int, cache: str | None, /) -> None: ...
    def solve(self, query: Query, on_main_thread: bool, /) -> Answer: ...
    def solve_each(self, query: Query, on_main_thread: bool, /) -> list[Answer]: ...
    def generate(self, query: Query, on_main_thread: bool, /) -> list[str]: ...
    def check_heuristic(self, query: Query, on_main_thread: bool, /) -> Flaw | None: ...

def end_other_threads_calls() -> None: ...
