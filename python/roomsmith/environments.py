"""Both games as Gymnasium environments, with the observations and rewards of our own agents."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import POINTER, byref
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._library import CView, Handle, call, handle_array, library, whole
from .errors import InputError
from .game import Config, Game
from .room import Room

Observations = NDArray[np.float32]
Info = dict[str, Any]

_PLAYING, _FINISHED, _DIED, _TIMED_OUT = range(4)
_LARGEST_INPUT = 16.0
_USUAL_ROOMS = 256
_METADATA: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 15}


class View(NamedTuple):
    """One moment of an episode."""

    tiles: NDArray[np.int32]  # ids by row and column, with the enemies where they are now
    player: tuple[int, int]  # x and y
    picture: NDArray[np.uint8]


def _game_of(preset: str, game: Game | Config | None) -> Game:
    if not isinstance(game, Game):
        return Game(preset) if game is None else Game(preset, game)
    if preset == "platformer" and not game.policy_shape.observation.startswith(preset):
        raise InputError(f"{game} is no platformer; use roomsmith/TopDown-v0")
    return game


class _Episodes:
    """The library's environment, with the arrays that it writes into."""

    def __init__(
        self, game: Game, rooms: int | Iterable[Room], persona: str | None, lanes: int,
        render_mode: str | None,
    ) -> None:
        self.game = game
        self.personas = self.game.personas
        for name, value, choices in (
            ("persona", persona, self.personas),
            ("render_mode", render_mode, _METADATA["render_modes"]),
        ):
            if value is not None and value not in choices:
                raise InputError(f"`{name}` is {value!r}; give one of {', '.join(choices)}")
        self.persona = None if persona is None else self.personas.index(persona)
        self.rooms = list(rooms) if isinstance(rooms, Iterable) else self.game.generate(rooms)
        self.handle = Handle(
            "environment", library.roomsmith_environment_new, self.game._handle,
            *handle_array(self.game._handles(self.rooms)), whole(lanes, "num_envs"),
        )
        self.shape = self.game.policy_shape
        self.lanes = lanes
        self.render_mode = render_mode
        self.rewards = np.zeros(lanes, np.float32)
        self.outcomes = np.zeros(lanes, np.intc)
        self._results = (self.rewards.ctypes.data, self.outcomes.ctypes.data)

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        choices = self.shape.choices
        return (
            Box(-_LARGEST_INPUT, _LARGEST_INPUT, (self.shape.inputs,), np.float32),
            Discrete(choices[0]) if len(choices) == 1 else MultiDiscrete(list(choices)),
        )

    def reset(self, lane: int, random: np.random.Generator, room: int | None = None) -> Info:
        seed = int(random.bit_generator.random_raw())
        rest, drawn_room = divmod(seed, len(self.rooms))
        room = drawn_room if room is None else whole(room, "room")
        persona = rest % len(self.personas) if self.persona is None else self.persona
        call(library.roomsmith_reset, self.handle, lane, room, persona, seed)
        return {"room": room, "persona": self.personas[persona]}

    def step(self, actions: ArrayLike) -> None:
        given = self.shape.actions(actions, self.lanes)
        call(library.roomsmith_step, self.handle, given.ctypes.data, *self._results)

    def observe(self) -> Observations:
        observations = np.empty((self.lanes, self.shape.inputs), np.float32)
        call(library.roomsmith_observe, self.handle, observations.ctypes.data)
        return observations

    def view(self, lane: int) -> View:
        pointer = POINTER(CView)()
        call(library.roomsmith_environment_view, self.handle, whole(lane, "lane"), byref(pointer))
        now = pointer.contents
        return View(
            np.ctypeslib.as_array(now.tile_ids, (now.height, now.width)).copy(),
            (now.player_x, now.player_y),
            np.ctypeslib.as_array(now.picture, (now.picture_height, now.picture_width, 3)).copy(),
        )

    def render(self, lane: int) -> Any:
        if self.render_mode is None:
            return None
        view = self.view(lane)
        if self.render_mode == "rgb_array":
            return view.picture
        glyphs = {tile.id: tile.glyph for tile in self.game.tiles.values()}
        return "\n".join(
            "".join("@" if (x, y) == view.player else glyphs.get(i, "?") for x, i in enumerate(row))
            for y, row in enumerate(view.tiles)
        )


class RoomEnv(gymnasium.Env[Observations, Any], EzPickle):
    """Each episode is one visit to one of the rooms, as one of the game's personas.

    `rooms` is a list, or how many to generate. `reset(options={"room": INDEX})` picks a room.
    """

    metadata = dict(_METADATA)

    def __init__(
        self, game: Game | Config | None = None, rooms: int | Iterable[Room] = _USUAL_ROOMS,
        persona: str | None = None, render_mode: str | None = None, preset: str = "default",
    ) -> None:
        self._episodes = _Episodes(_game_of(preset, game), rooms, persona, 1, render_mode)
        EzPickle.__init__(self, self._episodes.game, self._episodes.rooms, persona, render_mode)
        self.game, self.rooms = self._episodes.game, self._episodes.rooms
        self.observation_space, self.action_space = self._episodes.spaces()
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        super().reset(seed=seed)
        info = self._episodes.reset(0, self.np_random, (options or {}).get("room"))
        return self._episodes.observe()[0], info

    def step(self, action: ArrayLike) -> tuple[Observations, float, bool, bool, Info]:
        episodes = self._episodes
        episodes.step(action)
        outcome = int(episodes.outcomes[0])
        info = {} if outcome == _PLAYING else {"is_success": outcome == _FINISHED}
        ends = outcome in (_FINISHED, _DIED), outcome == _TIMED_OUT
        return episodes.observe()[0], float(episodes.rewards[0]), *ends, info

    def view(self) -> View:
        return self._episodes.view(0)

    def render(self) -> Any:
        return self._episodes.render(0)


class RoomVectorEnv(VectorEnv[Observations, Any, NDArray[Any]], EzPickle):
    """Many of RoomEnv in one call. After an episode ends, its next step starts a new one."""

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 64, game: Game | Config | None = None,
        rooms: int | Iterable[Room] = _USUAL_ROOMS, persona: str | None = None,
        render_mode: str | None = None, preset: str = "default",
    ) -> None:
        self._episodes = _Episodes(_game_of(preset, game), rooms, persona, num_envs, render_mode)
        self.game, self.rooms = self._episodes.game, self._episodes.rooms
        EzPickle.__init__(self, num_envs, self.game, self.rooms, persona, render_mode)
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = self._episodes.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        super().reset(seed=seed)
        options = options or {}
        for lane in np.flatnonzero(options.get("reset_mask", [True] * self.num_envs)).tolist():
            self._episodes.reset(lane, self.np_random, options.get("room"))
            self._episodes.outcomes[lane] = _PLAYING
        return self._episodes.observe(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        episodes = self._episodes
        outcomes = episodes.outcomes
        over = outcomes.nonzero()[0].tolist()
        episodes.step(actions)
        for lane in over:
            episodes.reset(lane, self.np_random)
            outcomes[lane] = _PLAYING
        finished = outcomes == _FINISHED
        info = {"is_success": finished, "_is_success": outcomes != _PLAYING}
        ends = finished | (outcomes == _DIED), outcomes == _TIMED_OUT
        return episodes.observe(), episodes.rewards.copy(), *ends, info

    def view(self, lane: int) -> View:
        return self._episodes.view(lane)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self._episodes.render(lane) for lane in range(self.num_envs))
