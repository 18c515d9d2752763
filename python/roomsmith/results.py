"""What checks, playtests and dungeons give."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from .room import Room

Verdict = Literal["proved", "faulty", "unproved"]


@dataclass(frozen=True)
class Fault:
    code: str
    message: str
    x: int
    y: int
    inputs: str | None  # the way into a soft-lock or a trap, in the letters of a recording


@dataclass(frozen=True)
class Proof:
    """It is true only if the room is proved."""

    verdict: Verdict
    faults: list[Fault]
    solutions: list[str | None]  # one for each start, if they were asked for

    def __bool__(self) -> bool:
        return self.verdict == "proved"


@dataclass(frozen=True)
class Score:
    engagement: float
    measures: dict[str, float] = field(repr=False)
    personas: dict[str, dict[str, float]] = field(repr=False)  # each one's own measures
    rejected: str | None  # the judge's reason

    @staticmethod
    def from_json(playtest: dict[str, Any]) -> Score:
        return Score(
            playtest.get("engagement", 0.0),
            playtest.get("measures", {}),
            playtest.get("personas", {}),
            playtest.get("rejected"),
        )


@dataclass(frozen=True)
class Place:
    room: Room
    kind: str  # its part in the dungeon, such as "start" or "boss"
    x: int  # of its top left corner, in tiles
    y: int
    depth: int  # the number of doors between it and the start


@dataclass(frozen=True)
class Link:
    from_place: int  # these two are indexes into `places`
    to_place: int
    side: str  # the side of `from_place` that has the door
    lock: str | None


@dataclass(frozen=True, repr=False)
class Dungeon:
    places: list[Place]  # the start comes first
    links: list[Link]
    json: dict[str, Any]  # as in dungeon.json
    png: bytes

    def __repr__(self) -> str:
        return f"<Dungeon of {len(self.places)} rooms>"

    def _repr_png_(self) -> bytes:
        return self.png
