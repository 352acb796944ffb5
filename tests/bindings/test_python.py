"""The installed Python package, beside the command on PATH."""

import json
import os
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


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    unittest.main()
