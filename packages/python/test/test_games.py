"""The part that needs only numpy."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from unittest import mock

import numpy as np
from numpy.testing import assert_array_equal

from tileturn import Games, TileturnError, command

RIGHT = 3
# Won in one move; lost in one; won in three.
PRISONS = [["PE", ""], ["P  E", "0 2 1"], ["P  E", ""]]


def level_set(test, levels=PRISONS):
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    path = Path(folder.name, "a set.jsonl")
    path.write_text("\n".join(json.dumps({"game": "prison", "files": each}) for each in levels))
    return path


def run_in_manual(test, heading):
    """Runs the Python under a heading of the manual, beside small sets. Gives their folder."""
    manual = (Path(__file__).parents[3] / "docs/training.md").read_text(encoding="utf-8")
    program = re.search(f"## {heading}\n.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    folder = level_set(test).parent
    words = [*command(), *"generate prison --count 9 --jsonl --quick --seed a".split()]
    levels = subprocess.run(words, capture_output=True, check=True).stdout
    for name in ("train.jsonl", "test.jsonl"):
        (folder / name).write_bytes(levels)
    subprocess.run([sys.executable, "-c", program], cwd=folder, check=True)
    return folder


class Playing(unittest.TestCase):
    def test_a_step_tells_how_each_game_went(self):
        options = {"count": 3, "view": 3, "max_turns": 1, "rewards": {"win": np.float32(5)}}
        with Games("prison", levels=level_set(self), **options) as games:
            self.assertEqual((games.level_count, games.moves[RIGHT]), (3, "R"))
            start = games.reset(levels=np.arange(3))
            assert_array_equal(start.levels, [0, 1, 2])
            assert_array_equal(start.observations[:, 1], [[4, 2, 3], [4, 2, 24], [4, 2, 0]])
            self.assertEqual(games.render(), ["PE", "P GE", "P  E"])
            turn = games.step([RIGHT] * 3)
        assert_array_equal(turn.rewards, [5, -1, 0])
        assert_array_equal(turn.terminated, [True, True, False])
        assert_array_equal(turn.truncated, [False, False, True])
        assert_array_equal(turn.won, [True, False, False])
        assert_array_equal(turn.final_observations[:, 1], [[0, 2, 4], [0, 26, 29], [0, 2, 0]])
        assert_array_equal(turn.observations, start.observations[turn.levels])

    def test_the_oracle_wins_each_campaign_in_the_moves_it_promised(self):
        for game in ("mario", "prison"):
            with self.subTest(game), Games(game, count=30, view=1) as games:
                games.reset(levels=range(30))
                promised = games.oracle().moves_to_win
                taken = np.zeros(30, int)
                for move in range(1, promised.max() + 1):
                    turn = games.step(games.oracle().best_actions.argmax(axis=1))
                    taken[turn.won & (taken == 0)] = move
                assert_array_equal(taken, promised)

    def test_the_scored_run_of_the_manual_is_at_par(self):
        folder = run_in_manual(self, "Score a run")
        words = [*command(), "mark", "test.jsonl", "answers.jsonl", "--json"]
        [sheet] = json.loads(subprocess.check_output(words, cwd=folder))
        self.assertEqual([each["moves"] - each["par"] for each in sheet["levels"]], [0] * 9)
        self.assertEqual({each["result"] for each in sheet["levels"]}, {"won"})

    def test_a_seed_repeats_and_nothing_is_overwritten(self):
        actions = np.random.default_rng(1).integers(4, size=(20, 2000))
        with Games("prison", count=2000, view=7) as games:
            def play(seed):
                yield games.reset(seed).observations
                yield from (games.step(each).observations for each in actions)

            kept = list(play(2**70))
            assert_array_equal(kept, [each.copy() for each in play(2**70)])
            self.assertFalse(np.array_equal(kept, list(play(2**70 + 1))))

    def test_bad_calls_are_refused_and_change_nothing(self):
        with Games("prison", levels=level_set(self), count=2) as games:
            games.reset(levels=[2, 2])
            for actions in ([3], [3, 4], [3, 259], [3, -253], [3, 0.5], [[3, 3]], "RR", None):
                with self.subTest(actions), self.assertRaises(ValueError):
                    games.step(actions)
            with self.assertRaisesRegex(ValueError, "from 0 to 2"):
                games.reset(levels=[0, 3])
            with self.assertRaises(TypeError):
                games.reset({"seed": 1})
            self.assertEqual(games.render(), ["P  E", "P  E"])

    def test_bad_options_name_their_cause(self):
        with self.assertRaisesRegex(ValueError, "view must be odd"):
            Games("mario", view=4)
        with self.assertRaisesRegex(ValueError, "missing.jsonl"):
            Games("mario", levels="missing.jsonl")
        with self.assertRaisesRegex(ValueError, r"levels\[1\].*no exit"):
            Games("prison", levels=level_set(self, [["PE", ""], ["P", ""]]))


class Processes(unittest.TestCase):
    def test_a_missing_command_is_named(self):
        with mock.patch.dict(os.environ, TILETURN_COMMAND="no-such-command"):
            with self.assertRaisesRegex(TileturnError, "'no-such-command' was not found"):
                Games("mario")

    def test_another_program_is_not_mistaken_for_it(self):
        with mock.patch.dict(os.environ, TILETURN_COMMAND=f'"{sys.executable}" --version'):
            with self.assertRaisesRegex(TileturnError, "is not `tileturn env`"):
                Games("mario")

    def test_closing_ends_the_command(self):
        games = Games("mario")
        games.close()
        games.close()
        self.assertEqual(games._connection.process.returncode, 0)
        with self.assertRaisesRegex(TileturnError, "closed"):
            games.step([0])

    @unittest.skipIf(os.name == "nt", "needs signals")
    def test_python_is_told_when_the_command_has_died(self):
        # A small request waits in Python's buffer, and a large one does not.
        for count in (1, 20_000):
            with self.subTest(count), Games("mario", count=count, view=1) as games:
                games._connection.process.kill()
                games._connection.process.wait()
                for _ in range(2):
                    with self.assertRaisesRegex(TileturnError, "killed by signal 9"):
                        games.step([0] * count)

    @unittest.skipIf(os.name == "nt", "needs signals")
    def test_python_is_told_when_the_command_dies_in_a_call(self):
        with Games("mario") as games:
            games._connection.process.send_signal(signal.SIGSTOP)
            threading.Timer(0.1, games._connection.process.kill).start()
            with self.assertRaisesRegex(TileturnError, "killed by signal 9"):
                games.step([0])

    def test_the_command_ends_when_python_does(self):
        def stderr_after(ending):
            program = f"import os, tileturn; games = tileturn.Games('mario'); {ending}"
            # This waits for the command too, which shares the pipe.
            return subprocess.run([sys.executable, "-c", program], capture_output=True).stderr

        self.assertEqual(stderr_after("pass"), b"")
        self.assertIn(b"has gone without closing it", stderr_after("os._exit(1)"))

    def test_an_old_gymnasium_costs_only_its_environments(self):
        program = (
            "import gymnasium, tileturn; tileturn.Games('mario').close(); "
            "gymnasium.registry['Tileturn/Mario-v0']()"
        )
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "gymnasium.py").write_text(
                "__version__ = '0.26.3'\n"
                "registry = {}\n"
                "def register(id, entry_point): registry[id] = entry_point\n"
            )
            done = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True)
        self.assertIn(b"needs Gymnasium 1.1 or later, not 0.26.3", done.stderr)
