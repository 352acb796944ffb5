"""English peg solitaire: jump pegs over each other, until one is left in the centre."""

import puzzlesolve

cells = [(row, col) for row in range(7) for col in range(7) if 2 <= row <= 4 or 2 <= col <= 4]
game = puzzlesolve.Rules({cell: ["hole", "peg"] for cell in cells}, title="Peg solitaire")
for row, col in cells:
    for way, down, right in ("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1):
        a, b, c = ((row + step * down, col + step * right) for step in range(3))
        if c in cells:
            label = f"{'abcdefg'[col]}{row + 1}-{way}"
            game.rule(label, {a: "peg", b: "peg", c: "hole"}, {a: "hole", b: "hole", c: "peg"})
game.goal({cell: "peg" if cell == (3, 3) else "hole" for cell in cells})
rows = [[(row, col) if (row, col) in cells else None for col in range(7)] for row in range(7)]
game.picture(rows, {"peg": "o", "hole": "."})

full = {cell: "hole" if cell == (3, 3) else "peg" for cell in cells}
result = game.solve(full, within="3s")
print(result.status, "in", result.length, "jumps:", *result.moves or [])

# These three pegs can never end as one in the centre.
few = {cell: "peg" if cell in [(3, 0), (3, 1), (0, 3)] else "hole" for cell in cells}
print(game.solve(few).status)
