"""Trains a policy with stable-baselines3, and has it playtest rooms: train_policy.py [SECONDS]"""

import sys
import time

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import roomsmith


def main(seconds: str = "300") -> None:
    torch.set_num_threads(1)
    deadline = time.monotonic() + float(seconds)
    environments = make_vec_env("roomsmith/TopDown-v0", n_envs=32, seed=0)
    model = PPO("MlpPolicy", environments, n_steps=128, batch_size=512, n_epochs=4, seed=0)
    model.learn(10**9, callback=lambda *_: time.monotonic() < deadline)
    print(f"Trained for {model.num_timesteps} steps")

    game = roomsmith.Game()
    rooms = game.generate(200, seed=1)  # the environments have the rooms of seed 0
    players = {
        "random": roomsmith.Game(settings={"playtest.agent": "random"}).playtest(rooms),
        "this policy": game.playtest(rooms, policy=lambda seen: model.predict(seen)[0]),
        "the built-in agent": game.playtest(rooms),
    }
    for name, scores in players.items():
        completion = np.mean([score.measures["completion"] for score in scores])
        engagement = np.mean([score.engagement for score in scores])
        print(f"{name}: finishes {completion:.1%} of episodes, engagement {engagement:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
