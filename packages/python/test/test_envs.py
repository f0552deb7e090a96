"""The Gymnasium classes, against Gymnasium's own checker and its own vector environment."""

import unittest

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from numpy.testing import assert_array_equal, assert_equal

from test_games import RIGHT, level_set, run_in_manual

PRISON = "Tileturn/Prison-v0"


class Single(unittest.TestCase):
    def test_check_env(self):
        for name, options in [(PRISON, {"view": 7}), ("Tileturn/Mario-v0", {})]:
            with self.subTest(name), gymnasium.make(name, **options) as env:
                check_env(env.unwrapped)

    def test_a_game_to_its_end(self):
        with gymnasium.make(PRISON, levels=level_set(self), render_mode="ansi") as env:
            self.assertEqual(env.reset(options={"level": 0})[1], {"level": 0, "won": False})
            assert_equal(env.unwrapped.oracle(), (1, [False, False, False, True]))
            assert_equal(env.step(RIGHT), ([[0, 2, 4, 4]], 1, True, False, {"level": 0, "won": 1}))
            self.assertEqual(env.render(), " P")
            with self.assertRaises(gymnasium.error.ResetNeeded):
                env.step(RIGHT)
            with self.assertRaisesRegex(ValueError, "Unknown option 'levels'"):
                env.reset(options={"levels": [0]})


class Vector(unittest.TestCase):
    def test_it_gives_what_sync_vector_env_does(self):
        for mode in (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP):
            options = {"levels": level_set(self), "max_episode_steps": 4, "render_mode": "ansi"}
            ours = gymnasium.make_vec(PRISON, 3, autoreset_mode=mode, **options)
            theirs = gymnasium.make_vec(PRISON, 3, "sync", {"autoreset_mode": mode}, **options)
            self.addCleanup(ours.close)
            self.addCleanup(theirs.close)
            self.assertEqual(ours.metadata, theirs.metadata)
            self.assertEqual(ours.observation_space, theirs.observation_space)
            self.assertEqual(ours.action_space, theirs.action_space)
            ours.action_space.seed(1)
            endings = set()
            for seed in (5, None):
                assert_equal(ours.reset(seed=seed), theirs.reset(seed=seed))
                for _ in range(100):
                    actions = ours.action_space.sample()
                    got, expected = ours.step(actions), theirs.step(actions)
                    for info in (got[4], expected[4]):
                        info["final_obs"] = list(info.get("final_obs", []))
                    assert_equal(got, expected)
                    self.assertEqual(ours.render(), theirs.render())
                    endings.update(zip(got[2], got[3]))
            self.assertEqual(len(endings), 4)

    def test_the_program_in_the_manual_runs(self):
        run_in_manual(self, "Train")

    def test_levels_are_random_without_a_seed_and_can_be_chosen(self):
        first, second = (gymnasium.make_vec(PRISON, 30, view=3) for _ in range(2))
        self.addCleanup(first.close)
        self.addCleanup(second.close)
        self.assertFalse(np.array_equal(first.reset()[1]["level"], second.reset()[1]["level"]))
        assert_array_equal(first.reset(options={"levels": range(30)})[1]["level"], range(30))
        self.assertTrue((first.oracle().moves_to_win > 0).all())
