"""Lights Out: a press switches a lamp and its neighbours. Usage: lights_out.py [SIDE]"""

import sys

import puzzlesolve

side = int(sys.argv[1]) if len(sys.argv) > 1 else 4
lamps = [(row, col) for row in range(side) for col in range(side)]
# Each lamp has a hidden twin in the opposite state, and a press swaps the two. Rules that only swap
# let the solver tell at once whether a start can be solved.
twin = {lamp: ("twin", *lamp) for lamp in lamps}
game = puzzlesolve.Rules({place: ["off", "on"] for place in [*lamps, *twin.values()]}, "Lights Out")
for row, col in lamps:
    near = [(r, c) for r, c in lamps if abs(r - row) + abs(c - col) <= 1]
    game.permutation((row, col), *([lamp, twin[lamp]] for lamp in near))
game.picture([lamps[row * side :][:side] for row in range(side)], {"on": "●", "off": "○"})


def lit(on: list[tuple[int, int]]) -> dict[object, str]:
    shown: dict[object, str] = {lamp: "on" if lamp in on else "off" for lamp in lamps}
    return shown | {twin[lamp]: "off" if lamp in on else "on" for lamp in lamps}


game.goal(lit([]))
print(game.solve(lit(lamps)).text())
print("With one corner lit:", game.solve(lit([(0, 0)])).status)
