"""Measures the steps a second of the Gymnasium environments, with random actions on one thread."""

import time
from typing import Any

import gymnasium

import roomsmith  # noqa: F401 (it registers the environments)

SECONDS = 3


def steps_a_second(environments: gymnasium.vector.VectorEnv[Any, Any, Any]) -> float:
    environments.action_space.seed(0)
    actions = [environments.action_space.sample() for _ in range(499)]
    environments.reset(seed=0)
    start, calls = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS:
        environments.step(actions[calls % len(actions)])
        calls += 1
    return calls * environments.num_envs / (time.perf_counter() - start)


def main() -> None:
    for name in ("roomsmith/TopDown-v0", "roomsmith/Platformer-v0"):
        for count in (16, 64, 256):
            ours = steps_a_second(gymnasium.make_vec(name, count, rooms=256))
            line = f"{name} x {count}: {ours:,.0f} steps a second"
            if count == 16:
                looped = steps_a_second(gymnasium.make_vec(name, count, "sync", rooms=256))
                line += f", {ours / looped:.1f} times Gymnasium's loop over single environments"
            print(line)


if __name__ == "__main__":
    main()
