import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import roomsmith

NAMES = ["roomsmith/TopDown-v0", "roomsmith/Platformer-v0"]
CORRIDOR = "#####\n#####\n#@c.D\n#####\n#####"
EAST, WAIT = 1, 4


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_finds_nothing_wrong(name):
    check_env(gymnasium.make(name, rooms=8, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize("preset", ["default", "platformer", "mechanics", "shooter"])
def test_a_seed_gives_the_same_episodes_within_the_space(preset):
    def play():
        environments = gymnasium.make_vec(NAMES[0], 8, game=preset, rooms=6)
        environments.action_space.seed(1)
        seen, ends = [environments.reset(seed=1)[0]], 0
        for _ in range(1500):
            observations, _, terminated, truncated, _ = environments.step(environments.action_space.sample())
            assert observations in environments.observation_space
            seen.append(observations)
            ends += (terminated | truncated).sum()
        assert ends > 0
        return np.array(seen)

    assert (play() == play()).all()


def test_an_episode_follows_the_games_rules():
    game = roomsmith.Game()
    environment = gymnasium.make(
        NAMES[0], game=game, rooms=[game.room(CORRIDOR)], persona="collector", render_mode="ansi"
    )
    environment.reset(seed=0)
    assert environment.step(EAST)[1] > 0.5
    assert environment.render().splitlines()[2] == "#.@.D"
    assert environment.step(EAST)[1] < 0.5
    assert environment.step(EAST)[2:] == (True, False, {"is_success": True})


def test_each_lane_ends_and_starts_again_by_itself():
    game = roomsmith.Game()
    environments = gymnasium.make_vec(NAMES[0], 2, game=game, rooms=[game.room(CORRIDOR)], persona="collector")
    first, _ = environments.reset(seed=0)
    steps = [environments.step([EAST, WAIT]) for _ in range(200)]
    assert [step[2][0] for step in steps[:8]] == [False, False, True, False] * 2
    assert (steps[3][0][0] == first[0]).all() and steps[3][1][0] == 0
    assert any(step[3][1] for step in steps) and not any(step[2][1] for step in steps)


def test_a_playtest_shows_a_policy_what_the_environment_shows_it():
    game = roomsmith.Game(settings={"playtest.persona": "collector", "playtest.episodes": 1})
    room = game.room(CORRIDOR)
    environment = gymnasium.make(NAMES[0], game=game, rooms=[room])
    expected = [environment.reset()[0], environment.step(EAST)[0], environment.step(EAST)[0]]
    seen = []
    game.playtest(room, policy=lambda rows: seen.append(rows[0]) or [EAST] * len(rows))
    assert np.array_equal(seen[:3], expected)


def test_a_config_adds_to_the_environments_own_game_and_a_copy_plays_alike():
    environment = gymnasium.make(NAMES[1], game={"seed": 3}, rooms=np.int64(2))
    assert environment.action_space == gymnasium.spaces.MultiDiscrete([3, 2])
    assert (copy.deepcopy(environment).reset(seed=1)[0] == environment.reset(seed=1)[0]).all()
    with pytest.raises(roomsmith.InputError, match="mechanics that this game lacks"):
        gymnasium.make(NAMES[0], rooms=roomsmith.Game("mechanics").generate(4))


def test_bad_arguments_name_the_choices():
    with pytest.raises(roomsmith.InputError, match="give one of .*collector"):
        gymnasium.make(NAMES[0], persona="nobody")
    environment = gymnasium.make(NAMES[1], rooms=1).unwrapped
    with pytest.raises(roomsmith.InputError, match="reset it first"):
        environment.step([0, 0])
    environment.reset()
    with pytest.raises(roomsmith.InputError, match="no action 2 in part 1; give 0 to 1"):
        environment.step([0, 2])
