"""Sokoban: push each box onto a target. Usage: sokoban.py [LEVEL_FILE]

In a level, # is a wall, @ the player, $ a box and . a target; + and * are the player and a box on a
target. The answer is in LURD, where a capital letter is a push.
"""

import pathlib
import sys

import puzzlesolve


def solve(level: str) -> str:
    lines = [line for line in level.splitlines() if line.lstrip(" -_").startswith("#")]
    marks = {(row, col): mark for row, line in enumerate(lines) for col, mark in enumerate(line)}
    floor = [cell for cell, mark in marks.items() if mark != "#"]
    game = puzzlesolve.Rules({cell: ["free", "box", "player"] for cell in floor}, title="Sokoban")
    for row, col in floor:
        for way, down, right in ("l", 0, -1), ("u", -1, 0), ("r", 0, 1), ("d", 1, 0):
            a, b, c = ((row + step * down, col + step * right) for step in range(3))
            if b in floor:
                game.rule(way, {a: "player", b: "free"}, {a: "free", b: "player"})
            if b in floor and c in floor:
                pushed = {a: "free", b: "player", c: "box"}
                game.rule(way.upper(), {a: "player", b: "box", c: "free"}, pushed)
    game.goal({cell: "box" for cell in floor if marks[cell] in ".*+"})
    kinds = {"@": "player", "+": "player", "$": "box", "*": "box"}
    result = game.solve({cell: kinds.get(marks[cell], "free") for cell in floor})
    return result.status if result.moves is None else "".join(result.moves)


if len(sys.argv) > 1:
    print(solve(pathlib.Path(sys.argv[1]).read_text()))
else:
    print(solve("#######\n#@    #\n# $$  #\n#  # .#\n#    .#\n#######"))
    print("With a box in a corner:", solve("#####\n#$ @#\n#  .#\n#####"))
