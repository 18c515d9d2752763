"""Rooms, as arrays of tile ids that show as pictures in a notebook."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._library import Handle, encoded, library
from .results import Score

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True)
class Tile:
    name: str
    glyph: str
    role: str
    id: int
    properties: dict[str, Any]


class Room:
    """A room that never changes. To edit one, change a copy of `tiles` and call `edited`."""

    def __init__(self, game: Game, json_text: str) -> None:
        self._game = game
        self._json_text = json_text

    @cached_property
    def json(self) -> dict[str, Any]:
        """The whole JSON room, with its doors, entities and origin."""
        return dict(json.loads(self._json_text))

    @cached_property
    def tiles(self) -> NDArray[np.int32]:
        """The id of each tile, by row and column. It is read-only."""
        ids = {glyph: tile["id"] for glyph, tile in self.json["legend"].items()}
        tiles = np.array([[ids[glyph] for glyph in row] for row in self.rows], dtype=np.int32)
        tiles.flags.writeable = False
        return tiles

    @property
    def id(self) -> str:
        return str(self.json["id"])

    @property
    def kind(self) -> str | None:
        return self.json.get("kind")

    @property
    def rows(self) -> list[str]:
        return list(self.json["rows"])

    @property
    def shape(self) -> tuple[int, int]:
        """The height and the width."""
        return self.json["height"], self.json["width"]

    @property
    def score(self) -> Score | None:
        """The stored playtest, which the rooms of a run have."""
        return Score.from_json(self.json["playtest"]) if "playtest" in self.json else None

    def edited(self, drawing: str | Iterable[str] | ArrayLike) -> Room:
        """Makes a room of the same kind and rules, from an array of tile ids or rows of glyphs."""
        return self._game.room(drawing, like=self)

    def png(self) -> bytes:
        return self._handle().png(library.roomsmith_room_png)

    def _handle(self, game: Game | None = None) -> Handle:
        reader = (game or self._game)._handle
        return Handle("room", library.roomsmith_room_parse, reader, encoded(self._json_text))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.tiles, dtype) if copy else np.asarray(self.tiles, dtype)

    def __getitem__(self, place: Any) -> Any:
        return self.tiles[place]

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, Room) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.id)

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"<Room {self.id}, {self.shape[1]}x{self.shape[0]}>"

    def _repr_png_(self) -> bytes:
        return self.png()

    def _repr_html_(self) -> str:
        score = self.score
        words = [self.id, self.kind or "", f"engagement {score.engagement:.2f}" if score else ""]
        return (
            '<figure style="display:inline-block;margin:4px">'
            f'<img src="data:image/png;base64,{b64encode(self.png()).decode()}" alt="A room"'
            f' width="{self.shape[1] * 16}" style="image-rendering:pixelated">'
            f"<figcaption>{escape(', '.join(filter(None, words)))}</figcaption></figure>"
        )


class Rooms(list[Room]):
    """A list that shows as a sheet of pictures in a notebook."""

    @overload
    def __getitem__(self, place: SupportsIndex) -> Room: ...

    @overload
    def __getitem__(self, place: slice) -> Rooms: ...

    def __getitem__(self, place: SupportsIndex | slice) -> Room | Rooms:
        if isinstance(place, slice):
            return Rooms(super().__getitem__(place))
        return super().__getitem__(place)

    def _repr_html_(self) -> str:
        most_shown = 60
        more = f"<p>and {len(self) - most_shown} more</p>" if len(self) > most_shown else ""
        return f"<div>{''.join(room._repr_html_() for room in self[:most_shown])}{more}</div>"
