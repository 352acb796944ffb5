"""Shortest solutions to sliding tiles, Klotski and other puzzles, and to any that you can state.

Keyword arguments are the command's options, with underscores for dashes: algo="astar",
within="50ms", optimal=True. Bad input raises ValueError with the command's message.
"""

import atexit

from . import _core
from ._queries import Board
from ._results import Flaw, Result
from ._rules import Rules, ValueAt
from ._solver import Solver
from ._solver import shared as _shared
from ._spaces import Problem
from ._states import Rows, Values

__all__ = [
    "Board",
    "Flaw",
    "Problem",
    "Result",
    "Rows",
    "Rules",
    "Solver",
    "ValueAt",
    "Values",
    "blocks",
    "check_heuristic",
    "clock",
    "compare",
    "distances",
    "explore",
    "generate",
    "rules",
    "rushhour",
    "search",
    "solutions",
    "solve",
    "solve_many",
    "verify",
    "water",
]

atexit.register(_core.end_other_threads_calls)
blocks = _shared.blocks
check_heuristic = _shared.check_heuristic
clock = _shared.clock
compare = _shared.compare
distances = _shared.distances
explore = _shared.explore
generate = _shared.generate
rules = _shared.rules
rushhour = _shared.rushhour
search = _shared.search
solutions = _shared.solutions
solve = _shared.solve
solve_many = _shared.solve_many
verify = _shared.verify
water = _shared.water
