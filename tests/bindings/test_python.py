"""The installed Python package, beside the command on PATH."""

import heapq
import json
import multiprocessing
import os
import pathlib
import pickle
import random
import signal
import subprocess
import sys
import threading
import unittest

import numpy
import puzzlesolve

HARD = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"


def command(*words):
    return subprocess.run(["puzzlesolve", *words], capture_output=True, text=True).stdout


def misplaced(rows):
    return sum(tile not in (0, cell + 1) for cell, tile in enumerate(sum(rows, ())))


class Package(unittest.TestCase):
    def test_agrees_with_the_command(self):
        boards = puzzlesolve.generate((4, 3), count=6, seed=5)
        self.assertEqual(boards, command("generate", "4x3", "--count=6", "--seed=5").splitlines())
        [jam] = puzzlesolve.generate(puzzle="rushhour", distance=9, seed=1)
        cases = [
            (puzzlesolve.solve(board, algo="astar"), ["lloyd", "--board", board, "--algo=astar"])
            for board in boards
        ] + [
            (
                puzzlesolve.water([2, 2, None], [4, 7, 9], cost="volume"),
                "water 2,2,_ 4 7 9 --cost=volume".split(),
            ),
            (puzzlesolve.clock(12, 10, 8, [3, -3, 4]), "vclock 12 10 8 3 -3 4".split()),
            (
                puzzlesolve.blocks([list("AB."), list("CC.")], "???/?CC", metric="step"),
                "blocks --board AB./CC. --goal ???/?CC --metric step".split(),
            ),
            (puzzlesolve.rushhour(jam), ["rushhour", "--board", jam]),
        ]
        for result, words in cases:
            record = json.loads(command(*words, "--format=json"))
            self.assertEqual(list(record), list(puzzlesolve.Result.__annotations__)[: len(record)])
            for field in record.keys() - {"seconds", "setup_seconds"}:
                self.assertEqual(getattr(result, field), record[field], field)

    def test_takes_every_form_of_board(self):
        rows = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]
        array = numpy.array(rows)
        for board in (
            rows,
            array,
            array.ravel(),
            list(array),
            array.astype(float),
            "123406758",
            [[1, 2, 3], [4, None, 6], [7, 5, 8]],
        ):
            self.assertEqual(puzzlesolve.solve(board).moves, ["D", "R"])
        self.assertEqual(
            puzzlesolve.solve(rows, goal=[["?"] * 3, ["?"] * 3, [0, "?", "?"]]).length, 2
        )
        self.assertEqual(puzzlesolve.solve(rows, shorten=list("UDDR"), node_limit=1).length, 2)
        self.assertEqual(len(puzzlesolve.solutions("8 6 7/2 5 4/3 0 1")), 40)

    def test_labels_and_keys_are_never_taken_for_tiles(self):
        class Frame:
            """As in pandas, iterating gives the column labels."""

            columns = (1, 2, 3, 0)

            def __len__(self):
                return 2

            def __iter__(self):
                return iter(self.columns)

            def to_numpy(self):
                return numpy.array([[1, 2, 0, 3], [5, 6, 7, 4]])

        self.assertEqual(puzzlesolve.solve(Frame()).moves, ["R", "D"])
        for board in ({1: 0, 2: 3, 3: 2, 0: 1}, {0, 1, 2, 3}, [{1: 0, 2: 3}, {3: 2, 0: 1}]):
            with self.assertRaisesRegex(ValueError, "give a list"):
                puzzlesolve.solve(board)

    def test_a_list_has_the_answer_of_its_text(self):
        def text(rows):
            return "/".join(" ".join(map(str, row)) for row in rows)

        generator = random.Random(7)
        for _ in range(300):
            tiles = generator.choice([[0, 1, 2, 3, 4, 5], [0, 0, 1, 2, 3, 4], [0, 1, 1, 2, 2, 3]])
            start, goal = generator.sample(tiles, 6), generator.sample(tiles, 6)
            goal = ["?" if generator.random() < 0.3 else tile for tile in goal]
            start, goal = [start[:3], start[3:]], [goal[:3], goal[3:]]
            as_text = puzzlesolve.solve(text(start), goal=text(goal))
            for board in (start, numpy.array(start)):
                as_list = puzzlesolve.solve(board, goal=goal)
                self.assertEqual((as_list.goal, as_list.moves), (as_text.goal, as_text.moves))
        with self.assertRaisesRegex(ValueError, "one length"):
            puzzlesolve.solve([[1, 2], [0]])

    def test_bad_input_has_the_message(self):
        with self.assertRaisesRegex(ValueError, "tile 4 is repeated"):
            puzzlesolve.solve([[1, 2, 3], [4, 4, 6], [7, 8, 0]])
        with self.assertRaisesRegex(ValueError, "did you mean 'algo'"):
            puzzlesolve.solve("1203", alg="bfs")

    def test_own_heuristic(self):
        board = "4 1 3/7 2 6/0 5 8"
        own = puzzlesolve.solve(board, heuristic=misplaced)
        self.assertEqual(
            own.generated, puzzlesolve.solve(board, algo="astar", heuristic="hamming").generated
        )
        self.assertFalse(own.optimal)
        self.assertTrue(
            puzzlesolve.solve(board, algo="idastar", heuristic=misplaced, admissible=True).optimal
        )
        self.assertEqual(
            puzzlesolve.water(4, [3, 5], heuristic=lambda jugs: 4 not in jugs).length, 6
        )
        with self.assertRaises(ZeroDivisionError):
            puzzlesolve.solve(board, algo="idastar", heuristic=lambda rows: 1 / rows[0][0])
        self.assertIsNone(puzzlesolve.check_heuristic(misplaced, "3x2"))
        self.assertEqual(
            puzzlesolve.check_heuristic(lambda rows: 2 * misplaced(rows)).kind, "not admissible"
        )

    def test_another_thread_runs_and_can_interrupt(self):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt):
            puzzlesolve.solve(HARD, algo="ids")
        self.assertEqual(puzzlesolve.solve("1203").length, 1)

    def test_every_signal_handler_runs_during_a_search(self):
        heard = []

        def handle(number, _):
            heard.append(number)
            if number == signal.SIGTERM:
                raise TimeoutError
            os.kill(os.getpid(), signal.SIGTERM)

        for number in (signal.SIGALRM, signal.SIGTERM):
            self.addCleanup(signal.signal, number, signal.signal(number, handle))
        for options in ({"algo": "ids"}, {"algo": "idastar"}):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            with self.assertRaises(TimeoutError):
                puzzlesolve.solve(HARD, **options)
        self.assertEqual(heard, [signal.SIGALRM, signal.SIGTERM] * 2)

    def test_a_daemon_thread_lets_the_interpreter_exit(self):
        for call in (f"solve({HARD!r}, algo='ids')", "solve('867254301', algo='bfs')"):
            program = (
                "import threading, time\nfrom puzzlesolve import solve\n"
                f"def search():\n    while True: {call}\n"
                "for _ in range(4): threading.Thread(target=search, daemon=True).start()\n"
                "time.sleep(0.1)"
            )
            for _ in range(5):
                done = subprocess.run([sys.executable, "-c", program], capture_output=True)
                self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_notebook_gets_a_player_in_which_labels_stay_text(self):
        page = puzzlesolve.solve([[".", "<b>"]], goal=[["<b>", "."]])._repr_html_()
        self.assertIn("startPlayer", page)
        self.assertEqual(page.count("<"), 2)


def grid_world(seed):
    chance = random.Random(seed)
    costs = {(x, y): chance.randint(0, 4) for x in range(6) for y in range(6)}

    def successors(cell):
        for move, (dx, dy) in zip("RLDU", [(1, 0), (-1, 0), (0, 1), (0, -1)], strict=True):
            if (to := (cell[0] + dx, cell[1] + dy)) in costs:
                yield move, to, costs[to]

    return successors


def dijkstra(start, successors, goal):
    queue, done = [(0, start)], set()
    while queue[0][1] != goal:
        cost, state = heapq.heappop(queue)
        if state not in done:
            done.add(state)
            for _, to, step in successors(state):
                heapq.heappush(queue, (cost + step, to))
    return queue[0][0]


class Counting:
    initial = 1

    def actions(self, state):
        return [step for step in (1, state) if state + step <= 40]

    def result(self, state, action):
        return state + action

    def goal_test(self, state):
        return state == 37

    def h(self, node):
        return int(node.state != 37)


class OwnSpaces(unittest.TestCase):
    def test_costs_agree_with_dijkstra(self):
        for seed in range(20):
            successors = grid_world(seed)
            for algo in ("auto", "ucs", "astar"):
                found = puzzlesolve.search((0, 0), successors, (5, 5), algo=algo)
                self.assertEqual(found.cost, dijkstra((0, 0), successors, (5, 5)))
                self.assertEqual((found.states[-1], found.optimal), ((5, 5), True))

    def test_a_cost_that_the_search_has_not_met_yet(self):
        moves = {
            "start": [("a", "near"), ("b", "far")],
            "near": [("c", "goal")],
            "far": [("d", "goal", 0)],
            "goal": [],
        }
        for algo in ("auto", "bfs", "ids", "ucs", "beam", "astar", "idastar"):
            found = puzzlesolve.search("start", moves.get, "goal", algo=algo)
            self.assertTrue(found.cost == 1 or not found.optimal, algo)

    def test_the_textbooks_class(self):
        # 37 is 100101 in binary: five doublings, and two more ones.
        for algo in ("bfs", "ids", "astar", "idastar"):
            self.assertEqual(puzzlesolve.search(Counting(), algo=algo).length, 7)
        rows = puzzlesolve.compare(Counting(), algo=["bfs", "ucs"])
        self.assertEqual([row["length"] for row in rows], [7, 7])
        self.assertIsNone(puzzlesolve.check_heuristic(lambda state: 0, Counting()))
        self.assertEqual(puzzlesolve.check_heuristic(lambda state: 9, Counting()).board, 37)

    def test_exceptions_and_limits(self):
        def broken(state):
            raise KeyError(state)

        with self.assertRaises(KeyError):
            puzzlesolve.search(0, broken, 1)
        for slip in ((0, 1, broken), ((0,), broken, [0])):
            self.assertRaises(TypeError, puzzlesolve.search, *slip)
        endless = puzzlesolve.search(0, lambda n: [("+", n + 1)], -1, node_limit=100)
        self.assertEqual(endless.status, "limit")
        self.assertEqual(puzzlesolve.search(0, lambda n: [], 1).status, "unsolvable")

    def test_rules(self):
        samples = pathlib.Path(__file__).parents[2] / "puzzles/rules/samples"
        for start in ("A A A A A", list("AAAAA")):
            self.assertEqual(puzzlesolve.rules(samples / "hanoi.psvn", start).length, 31)


class DataWork(unittest.TestCase):
    def test_solve_many_agrees_with_distances(self):
        boards, distances = puzzlesolve.distances("3x3")
        self.assertEqual((boards.shape, distances.max()), ((181440, 3, 3), 31))
        results = puzzlesolve.solve_many(boards[::97])
        self.assertEqual([result.length for result in results], distances[::97].tolist())
        counts = puzzlesolve.explore("3x3")["counts"]
        self.assertEqual(counts, numpy.bincount(distances).tolist())

    def test_a_bad_board_stops_no_other(self):
        results = puzzlesolve.solve_many(["1 2/0 3", [[1, 2], [3]], "1 2 3", [[2, 1], [3, 0]]])
        statuses = [result.status for result in results]
        self.assertEqual(statuses, ["solved", "error", "error", "unsolvable"])

    def test_results_pickle(self):
        result = puzzlesolve.solve("4 1 3/7 2 6/0 5 8")
        copy = pickle.loads(pickle.dumps(result))
        self.assertEqual((dict(copy), copy.text("moves")), (dict(result), "UURDDR"))

    def test_a_pool_of_processes_maps_solve(self):
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            for solve in (puzzlesolve.solve, puzzlesolve.Solver(threads=1).solve):
                self.assertEqual([one.length for one in pool.map(solve, ["1203", "1230"])], [1, 0])

    def test_verify(self):
        verdict = puzzlesolve.verify([[1, 2, 3], [4, 5, 6], [0, 7, 8]], list("RUDR"), review=True)
        self.assertEqual(verdict["remaining"], [2, 1, 2, 1, 0])
        self.assertTrue(puzzlesolve.verify("water", 2, 3, 5, ["fill 2", "pour 2 1"])["solves"])


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    unittest.main()
