"""Ball sort: a top ball goes into an empty tube or onto its own colour, until no tube is mixed."""

from itertools import permutations, product

import puzzlesolve
from puzzlesolve import ValueAt


def solve(*level: str, height: int = 4) -> puzzlesolve.Result:
    """Each tube is a word, from the bottom up, with a letter for each ball."""
    tubes, colours = range(len(level)), sorted(set("".join(level)))
    places = list(product(tubes, range(height)))
    game = puzzlesolve.Rules({place: [".", *colours] for place in places}, title="Ball sort")
    for (source, to), high, low, ball in product(
        permutations(tubes, 2), range(height), range(height), colours
    ):
        test = {(source, high): ball, (to, low): "."}
        test |= {(source, high + 1): "."} if high + 1 < height else {}
        test |= {(to, low - 1): ball} if low > 0 else {}
        game.rule(f"{source + 1}>{to + 1}", test, {(source, high): ".", (to, low): ball})
    game.goal({(tube, high): ValueAt((tube, 0)) for tube, high in places})
    game.picture([[(tube, high) for tube in tubes] for high in reversed(range(height))], {".": "."})
    return game.solve({(tube, high): level[tube].ljust(height, ".")[high] for tube, high in places})


print(solve("RGBR", "GBRG", "BRGB", "", "").text())
print("Without a spare tube:", solve("RGBR", "GBRG", "BRGB").status)
