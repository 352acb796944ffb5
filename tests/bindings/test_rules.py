"""The builder of rules, its examples, and heuristics of one's own on every puzzle."""

import collections
import itertools
import pathlib
import pickle
import random
import subprocess
import sys
import tempfile
import unittest

import puzzlesolve
from puzzlesolve import Rules, ValueAt

ROOT = pathlib.Path(__file__).parents[2]
SAMPLES = ROOT / "puzzles/rules/samples"
ODD_NAMES = ["a", "A", "-", "=>", "", "x1", "GOAL", "#", ("b", 1), "é ü", None, 7, "7", '"', "*a"]


def output_of(example, *arguments):
    command = [sys.executable, ROOT / "examples" / example, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def holds(test, state):
    def accepts(entry, value):
        if isinstance(entry, ValueAt):
            return value == state[entry.position]
        return value in entry if isinstance(entry, set) else value == entry

    return all(accepts(entry, state[position]) for position, entry in test.items())


def after(change, state):
    def new(entry, old):
        if isinstance(entry, ValueAt):
            return state[entry.position]
        return entry(old) if callable(entry) else entry

    return state | {position: new(entry, state[position]) for position, entry in change.items()}


def fewest_moves(start, rules, goal):
    waiting, seen = collections.deque([(start, 0)]), [start]
    while waiting:
        state, depth = waiting.popleft()
        if holds(goal, state):
            return depth
        for test, change in rules.values():
            if holds(test, state) and (child := after(change, state)) not in seen:
                seen.append(child)
                waiting.append((child, depth + 1))
    return None


def random_puzzle(rng):
    values = rng.sample(ODD_NAMES, 3)
    # Two domains have the same values in other orders, and a third has one more.
    domains = [values, values[::-1], [*values, "more"]]
    positions = {name: rng.choice(domains) for name in rng.sample(ODD_NAMES, 4)}
    narrow = [name for name in positions if len(positions[name]) == 3]

    def test():
        kinds = [rng.choice(values), set(rng.sample(values, 2)), ValueAt(rng.choice([*positions]))]
        return {name: rng.choice(kinds) for name in rng.sample([*positions], rng.randrange(3))}

    def change():
        kinds = [rng.choice(values), lambda old: values[0] if old == values[1] else values[1]]
        kinds += [ValueAt(name) for name in narrow]
        return {name: rng.choice(kinds) for name in rng.sample([*positions], rng.randrange(1, 3))}

    rules = {label: (test(), change()) for label in rng.sample(ODD_NAMES, 5)}
    goal = {name: rng.choice(values) for name in rng.sample([*positions], 3)}
    return positions, rules, goal


class Builder(unittest.TestCase):
    def test_random_rules_agree_with_a_search_in_python(self):
        rng, solved = random.Random(1), 0
        for _ in range(300):
            positions, rules, goal = random_puzzle(rng)
            game = Rules(positions)
            for label, (test, change) in rules.items():
                game.rule(label, test, change)
            game.goal(goal)
            start = {name: rng.choice(values) for name, values in positions.items()}
            result = game.solve(start, optimal=True)
            self.assertEqual(result.length, fewest_moves(start, rules, goal), game.psvn(start))
            if result.status != "solved":
                continue
            solved += 1
            self.assertEqual(result.states[0], start)
            steps = zip(result.moves, itertools.pairwise(result.states), strict=True)
            for label, (state, child) in steps:
                self.assertTrue(holds(rules[label][0], state))
                self.assertEqual(after(rules[label][1], state), child)
        self.assertGreater(solved, 30)

    def test_a_mistake_names_its_rule(self):
        game = Rules({"lamp": ["off", "on"], "dial": range(3)})
        for test, change in (
            ({"lamb": "on"}, {"dial": 1}),
            ({"lamp": {"on", "dim"}}, {"dial": 1}),
            ({}, {"dial": lambda old: old + 1}),
            ({}, {"dial": ValueAt("lamp")}),
            ({}, {}),
        ):
            with self.assertRaisesRegex(ValueError, "the rule 'turn'"):
                game.rule("turn", test, change)
        with self.assertRaisesRegex(ValueError, "a rule for each case"):
            game.rule("turn", {"dial": lambda value: value != ValueAt("lamp")}, {"dial": 1})
        with self.assertRaisesRegex(ValueError, "no goal"):
            game.solve({"lamp": "on", "dial": 0})

    def test_a_saved_file_is_the_same_puzzle(self):
        game = Rules({place: "abc" for place in range(3)}, title="Three letters")
        game.permutation("turn", [0, 1, 2], cost=2)
        game.permutation("swap", [0, 1], test={2: {"a", "c"}})
        game.goal(dict(enumerate("abc")))
        game.picture([["<", 0, 1, 2, ">"]], {"a": ("A!", "#ff0000")})
        start = dict(enumerate("cba"))
        result = game.solve(start)
        self.assertEqual((result.moves, result.cost), (["swap", "turn"], 3))
        self.assertIn("<  c  b A! >", result.text())
        self.assertEqual(pickle.loads(pickle.dumps(result)).states, result.states)
        self.assertEqual(game.verify(start, result.moves)["status"], "solved")
        self.assertEqual(game.solve(scramble=["turn"]).states[0], dict(enumerate("cab")))
        self.assertEqual(game.explore()["states"], 6)
        with tempfile.TemporaryDirectory() as folder:
            game.save(f"{folder}/game.psvn")
            self.assertEqual(puzzlesolve.rules(f"{folder}/game.psvn", "c b a").cost, 3)

    def test_examples(self):
        self.assertRegex(output_of("peg_solitaire.py"), r"^solved in 31 jumps.*\nunsolvable")
        self.assertRegex(
            output_of("lights_out.py"), r"Solved in 4 moves \(optimal\).\s+.*unsolvable"
        )
        self.assertRegex(output_of("lights_out.py", "3"), r"Solved in 5 moves.*\s+.*lit: solved")
        self.assertRegex(output_of("ball_sort.py"), r"\(optimal\).\s+.*unsolvable")
        self.assertRegex(output_of("top_spin.py"), r"\(optimal\).\s+.*unsolvable")
        self.assertRegex(output_of("sokoban.py"), r"^[lurdLURD]+\n.*unsolvable")
        with tempfile.NamedTemporaryFile("w") as level:
            level.write("; a title\n######\n#@ $.#\n######\n")
            level.flush()
            self.assertEqual(output_of("sokoban.py", level.name), "rR\n")


def gaps(stack):
    return sum(abs(upper - lower) > 1 for upper, lower in itertools.pairwise([*stack, 9]))


class OwnHeuristics(unittest.TestCase):
    def first_state(self, solve, *subject):
        seen = []
        solve(*subject, heuristic=lambda state: seen.append(state) or 0)
        return seen[0]

    def test_states_come_in_the_users_terms(self):
        rows = self.first_state(puzzlesolve.rushhour, "..B./XXB./#.../....")
        self.assertEqual(["".join(row) for row in rows], ["..B.", "XXB.", "#...", "...."])
        self.assertEqual(self.first_state(puzzlesolve.solve, "A B/. C"), (("A", "B"), (".", "C")))
        state = self.first_state(puzzlesolve.rules, SAMPLES / "missionaries.psvn", "3 3 WEST")
        self.assertEqual((state, state["boat"]), ((3, 3, "west"), "west"))

    def test_check_on_every_puzzle(self):
        check = puzzlesolve.check_heuristic
        self.assertIsNone(check(lambda state: 0, "rushhour", "..B./XXB./..../...."))
        flaw = check(lambda rows: 2 * (rows[1][3] != "X"), "rushhour", "..B./XXB./..../....")
        self.assertEqual((flaw.kind, flaw.distance), ("not admissible", 1))
        self.assertEqual(check(lambda jugs: 3 * (4 not in jugs), "water", 4, 3, 5).distance, 1)
        self.assertIsNone(check(gaps, "rules", SAMPLES / "pancakes.psvn"))
        flaw = check(lambda stack: 2 * gaps(stack), "rules", SAMPLES / "pancakes.psvn")
        self.assertEqual((gaps(flaw.board), flaw.distance), (1, 1))

    def test_many_starts_and_comparisons(self):
        path, starts = SAMPLES / "pancakes.psvn", ["3 1 7 4 8 5 2 6", [2, 1, 3, 4, 5, 6, 7, 8], "1"]
        results = puzzlesolve.solve_many(starts, path, heuristic=gaps, admissible=True)
        self.assertEqual([(r.length, r.optimal) for r in results[:2]], [(8, True), (1, True)])
        self.assertEqual(results[2].status, "error")
        rows = puzzlesolve.compare(
            path, boards=starts[:2], algo="astar", h=["pdb", gaps], tier=["tiny", "small"]
        )
        options = ["--tier tiny", "--tier small", "gaps"]
        self.assertEqual([row["heuristic_options"] for row in rows], 2 * options)
        self.assertEqual([row["optimal"] for row in rows[:3]], [True, True, False])
        self.assertEqual([row["h_start"] for row in rows[1:3]], [8, 8])


if __name__ == "__main__":
    unittest.main()
