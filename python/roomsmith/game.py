"""A loaded config, and all that can be done with it."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_int
from dataclasses import dataclass
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._job import Job, logger
from ._library import Handle, call, encoded, handle_array, library, text, text_array, whole
from .errors import InputError
from .results import Dungeon, Fault, Link, Place, Proof, Score, Verdict
from .room import Room, Rooms, Tile

Config = str | os.PathLike[str] | Mapping[str, Any]
Judge = Callable[[Room], Mapping[str, Any]]
Policy = Callable[[NDArray[np.float32]], ArrayLike]
Progress = Callable[[int, int], object]

_VERDICTS: tuple[Verdict, ...] = ("proved", "faulty", "unproved")


def _to_json(value: object, allow_nan: bool = True) -> str:
    def plain(other: Any) -> object:
        if isinstance(other, os.PathLike):
            return os.fspath(other)
        if hasattr(other, "tolist"):
            return other.tolist()
        return dict(other) if isinstance(other, Mapping) else json.JSONEncoder().default(other)

    return json.dumps(value, default=plain, allow_nan=allow_nan)


def _as_settings(values: Mapping[str, Any]) -> list[str]:
    return [f"{key}={_to_json(value)}" for key, value in values.items()]


@dataclass(frozen=True)
class PolicyShape:
    """What a policy sees and chooses in one game."""

    observation: str  # names the layout, and changes whenever an input's meaning does
    inputs: int
    choices: tuple[int, ...]  # for each part of an action

    def actions(self, given: ArrayLike, count: int) -> NDArray[np.intc]:
        """Returns `count` actions as the library takes them."""
        actions = np.asarray(given)
        if actions.size != count * len(self.choices) or actions.dtype.kind not in "iu":
            shape = (count, len(self.choices)) if len(self.choices) > 1 else (count,)
            raise InputError(
                f"the actions are {actions.dtype} of shape {actions.shape};"
                f" give whole numbers of shape {shape}"
            )
        narrowed = np.ascontiguousarray(actions, np.intc)
        if narrowed.itemsize < actions.itemsize and (narrowed != actions).any():
            raise InputError(f"there is no action {np.abs(actions).max()}")
        return narrowed.reshape(count, -1)


class Game:
    """A config that has been loaded. Any number of threads may share it.

    Each of `configs` is a preset, a file or a dict, and a later one overrides an earlier one.
    `settings` has dotted keys, as `--set` does. `files` has texts by name, for configs to use in
    place of files on disk. `threads` is 0 for one on each core.
    """

    def __init__(
        self,
        *configs: Config,
        settings: Mapping[str, Any] | None = None,
        files: Mapping[str, str] | None = None,
        threads: int = 0,
    ) -> None:
        self._threads = whole(threads, "threads", bits=10)
        self._settings = dict(settings or {})
        self._files = dict(files or {})
        self._configs: list[str] = []
        for config in configs:
            if isinstance(config, Mapping):
                self._configs.append(f"config {len(self._configs) + 1}")
                self._files[self._configs[-1]] = _to_json(config)
            else:
                # A copy in another process may start in another folder.
                is_file = os.path.isfile(config) and os.fspath(config) not in self._files
                self._configs.append(os.path.abspath(config) if is_file else os.fspath(config))
        self._handle = self._load()
        for warning in self._handle.elements("game_warning"):
            logger.warning("warning: %s", text(warning))

    def _load(self) -> Handle:
        return Handle(
            "game", library.roomsmith_game_load_packed,
            text_array(self._files)[0], *text_array(self._files.values()),
            *text_array(self._configs), *text_array(_as_settings(self._settings)),
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_handle"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._handle = self._load()

    def __repr__(self) -> str:
        return f"<Game {', '.join(self._configs) or 'default'}>"

    @property
    def tiles(self) -> dict[str, Tile]:
        found = (one.contents for one in self._handle.elements("game_tile"))
        return {
            text(tile.name): Tile(
                text(tile.name), text(tile.glyph), text(tile.role), tile.id,
                json.loads(tile.properties),
            )
            for tile in found
        }

    @property
    def kinds(self) -> dict[str, str]:
        """What each kind of room is about, by its name."""
        found = (one.contents for one in self._handle.elements("game_kind"))
        return {text(kind.name): text(kind.about) for kind in found}

    @property
    def personas(self) -> list[str]:
        return [text(name) for name in self._handle.elements("game_persona")]

    @property
    def policy_shape(self) -> PolicyShape:
        shape = library.roomsmith_game_policy_shape(self._handle).contents
        choices = tuple(shape.choices[:shape.heads])
        return PolicyShape(text(shape.observation), shape.inputs, choices)

    def room(
        self, drawing: str | Iterable[str] | ArrayLike | Mapping[str, Any], like: Room | None = None
    ) -> Room:
        """Makes a room from rows of glyphs, from an array of tile ids, or from a JSON room.

        With `like`, it keeps that room's kind, tags, rules and tiles.
        """
        if isinstance(drawing, Iterator):
            drawing = list(drawing)
        if not isinstance(drawing, (str, Mapping)):
            drawing = "\n".join(self._rows_of(np.asarray(drawing), like))
        if isinstance(drawing, str) and like is not None:
            drawing = {**like.json, "rows": drawing.splitlines(), "origin": {}}
            drawing.pop("playtest", None)
        written = drawing if isinstance(drawing, str) else _to_json(drawing)
        room = Handle("room", library.roomsmith_room_parse, self._handle, encoded(written))
        return Room(self, text(library.roomsmith_room_json(room)))

    def _rows_of(self, cells: NDArray[Any], like: Room | None) -> list[str]:
        if cells.dtype.kind == "U" and cells.ndim in (1, 2):
            return ["".join(row) for row in cells]
        if cells.ndim != 2:
            raise InputError(f"the room has the shape {cells.shape}; give rows and columns")
        glyphs = {tile.id: tile.glyph for tile in self.tiles.values()}
        if like is not None:
            glyphs |= {tile["id"]: glyph for glyph, tile in like.json["legend"].items()}
        for (y, x), tile_id in np.ndenumerate(cells):
            if tile_id not in glyphs:
                raise InputError(f"row {y}, column {x}: no tile has the id {tile_id}; see `tiles`")
        return ["".join(glyphs[tile_id] for tile_id in row) for row in cells]

    def read(self, path: str | os.PathLike[str]) -> Rooms:
        """Reads a file or a folder, in any format that the commands take."""
        job = self._job()
        job.note_level = logging.WARNING  # these notes say what was guessed or left out
        return self._rooms(job, library.roomsmith_read, encoded(os.fspath(path)))

    def generate(
        self, count: int = 1, *, seed: int | None = None, kind: str | None = None, first: int = 0
    ) -> Rooms:
        """Makes proved rooms, the same as `roomsmith generate` does from the index `first` on."""
        return self._rooms(
            self._job(), library.roomsmith_generate_many, encoded(kind or ""), self._seed(seed),
            whole(first, "first"), whole(count, "count"),
        )

    @overload
    def check(self, rooms: Room, *, solve: bool = False) -> Proof: ...

    @overload
    def check(self, rooms: Sequence[Room], *, solve: bool = False) -> list[Proof]: ...

    def check(self, rooms: Room | Sequence[Room], *, solve: bool = False) -> Proof | list[Proof]:
        """Proves a room, or each of a list. With `solve`, it finds solutions too."""
        job = self._job()
        given = self._handles(rooms)

        def prove_all() -> list[Proof]:
            with ThreadPoolExecutor(self._threads or os.cpu_count()) as pool:
                found = pool.map(lambda one: job.is_stopped or self._proof(one, solve), given)
                return [proof for proof in found if isinstance(proof, Proof)]

        proofs = job.run(prove_all)
        return proofs[0] if isinstance(rooms, Room) else proofs

    def _proof(self, room: Handle, solve: bool) -> Proof:
        prove = library.roomsmith_solve if solve else library.roomsmith_check
        proof = Handle("proof", prove, self._handle, room)
        faults = [
            Fault(text(one.code), text(one.message), one.x, one.y, text(one.inputs) or None)
            for one in (pointer.contents for pointer in proof.elements("proof_fault"))
        ]
        return Proof(
            _VERDICTS[library.roomsmith_proof_verdict(proof)],
            faults,
            [None if way is None else text(way) for way in proof.elements("proof_solution")],
        )

    @overload
    def playtest(
        self, rooms: Room, *, seed: int | None = None, judge: Judge | None = None,
        policy: Policy | None = None,
    ) -> Score: ...

    @overload
    def playtest(
        self, rooms: Sequence[Room], *, seed: int | None = None, judge: Judge | None = None,
        policy: Policy | None = None,
    ) -> list[Score]: ...

    def playtest(
        self, rooms: Room | Sequence[Room], *, seed: int | None = None, judge: Judge | None = None,
        policy: Policy | None = None,
    ) -> Score | list[Score]:
        """Scores a room, or each of a list. `policy` plays in place of the config's agent."""
        played = self._rooms(
            self._job(judge=judge, policy=policy), library.roomsmith_playtest_many,
            *handle_array(self._handles(rooms)), self._seed(seed),
        )
        scores = [Score.from_json(room.json["playtest"]) for room in played]
        return scores[0] if isinstance(rooms, Room) else scores

    def vary(
        self, room: Room, count: int = 8, *, region: tuple[int, int, int, int] | None = None,
        far: bool = False, seed: int | None = None,
    ) -> Rooms:
        """Makes proved variations. With a `region` of x, y, width and height, only that changes."""
        if region is not None and len(region) != 4:
            raise InputError(f"`region` is {region}; give its x, y, width and height")
        box = None if region is None else (c_int * 4)(*(whole(n, "region", 31) for n in region))
        return self._rooms(
            self._job(), library.roomsmith_vary, self._handles([room])[0], box, bool(far),
            self._seed(seed), whole(count, "count", bits=31),
        )

    def run(
        self, *, keep: int | None = None, batches: int | None = None,
        batch_size: int | None = None, kind: str | None = None, seed: int | None = None,
        include: Iterable[Room] = (), reject: Iterable[Room] = (), judge: Judge | None = None,
        policy: Policy | None = None, progress: Progress | None = None,
    ) -> Rooms:
        """Makes batches of rooms, learns from their scores, and returns the rooms that it keeps.

        `progress` is called after each batch, with the number done and the total.
        """
        settings = {
            "run.keep": keep, "run.batches": batches, "run.batch_size": batch_size, "kind": kind,
        }
        job = self._job(settings, judge, policy)
        job.progress = progress
        return self._rooms(
            job, library.roomsmith_run, *handle_array(self._handles(include)),
            *handle_array(self._handles(reject)), self._seed(seed),
        )

    def dungeon(
        self, pool: Iterable[Room] = (), *, rooms: int | None = None, seed: int | None = None
    ) -> Dungeon:
        """Lays out a proved dungeon. Without a pool, it makes the rooms to order."""
        job = self._job({"dungeon.rooms": rooms})
        arguments = (job.game, *handle_array(self._handles(pool)), self._seed(seed))
        made = job.run(lambda: Handle("dungeon", library.roomsmith_make_dungeon, *arguments))
        places = (one.contents for one in made.elements("dungeon_place"))
        links = (one.contents for one in made.elements("dungeon_link"))
        return Dungeon(
            [Place(self._room_at(p.room), text(p.kind), p.x, p.y, p.depth) for p in places],
            [Link(d.from_place, d.to_place, text(d.side), text(d.lock) or None) for d in links],
            json.loads(library.roomsmith_dungeon_json(made)),
            made.png(library.roomsmith_dungeon_png),
        )

    def export(
        self, rooms: Room | Iterable[Room], folder: str | os.PathLike[str], *formats: str,
        force: bool = False,
    ) -> None:
        """Writes rooms as `roomsmith export` does, in formats such as "json", "tmx" and "tscn"."""
        job = self._job()
        arguments = (*handle_array(self._handles(rooms)), *text_array(formats))
        place = encoded(os.fspath(folder))
        job.run(lambda: call(library.roomsmith_export, job.game, *arguments, place, bool(force)))

    def _job(
        self, settings: Mapping[str, Any] | None = None, judge: Judge | None = None,
        policy: Policy | None = None,
    ) -> Job:
        given = {key: value for key, value in (settings or {}).items() if value is not None}
        job = Job(self._handle, _as_settings(given), self._threads)
        if judge is not None:
            job.use_judge(lambda room: _answer_as_json(judge(Room(self, room))))
        if policy is not None:
            shape = self.policy_shape
            job.use_policy(lambda seen: shape.actions(policy(seen), len(seen)), shape.inputs)
        return job

    def _seed(self, seed: int | None) -> int:
        return whole(library.roomsmith_game_seed(self._handle) if seed is None else seed, "seed")

    def _handles(self, rooms: Room | Iterable[Room]) -> list[Handle]:
        given = list(rooms) if isinstance(rooms, Iterable) else [rooms]
        for room in given:
            if not isinstance(room, Room):
                raise TypeError(f"{room!r:.40} is no Room; `Game.room` makes one from a drawing")
        return [room._handle(self) for room in given]

    def _room_at(self, address: int) -> Room:
        return Room(self, text(library.roomsmith_room_json(address)))

    def _rooms(self, job: Job, make: Callable[..., int], *arguments: object) -> Rooms:
        made = job.run(lambda: Handle("rooms", make, job.game, *arguments))
        places = range(library.roomsmith_rooms_count(made))
        return Rooms(self._room_at(library.roomsmith_rooms_at(made, place)) for place in places)


def _answer_as_json(answer: object) -> str:
    if not isinstance(answer, Mapping):
        raise TypeError(f"the judge returned {answer!r}; return a dict, such as {{'fun': 0.7}}")
    try:
        return _to_json(answer, allow_nan=False)
    except ValueError:
        raise InputError(f"the judge returned {answer!r}; give only finite numbers") from None
