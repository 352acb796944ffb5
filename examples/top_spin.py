"""Top Spin: numbers stand on a ring, and a move reverses any four that are neighbours."""

import puzzlesolve


def top_spin(size: int) -> puzzlesolve.Rules:
    game = puzzlesolve.Rules({place: range(1, size + 1) for place in range(size)}, "Top Spin")
    for first in range(size):
        a, b, c, d = ((first + step) % size for step in range(4))
        game.permutation(f"spin{first + 1}", (a, d), (b, c))
    game.goal({place: place + 1 for place in range(size)})
    game.picture([range(size)])
    return game


game = top_spin(12)
(start,) = game.generate(seed=1)
print(game.solve(start).text())

# Every move swaps two pairs, so no number of moves can swap a single pair.
swapped = dict(enumerate([2, 1, *range(3, 13)]))
result = game.solve(swapped)
print(f"With 1 and 2 swapped: {result.status}, since {result.reason}")
