"""Makes, proves and playtests rooms for tile games. Start with `Game`."""

from importlib.util import find_spec

from ._library import library
from .errors import InputError, MachineError, NoRoomError, RoomsmithError
from .game import Game, Judge, Policy, PolicyShape
from .results import Dungeon, Fault, Link, Place, Proof, Score
from .room import Room, Rooms, Tile

__version__: str = library.roomsmith_version().decode()
__all__ = [
    "Dungeon", "Fault", "Game", "InputError", "Judge", "Link", "MachineError", "NoRoomError",
    "Place", "Policy", "PolicyShape", "Proof", "Room", "Rooms", "RoomsmithError", "Score", "Tile",
]

if find_spec("gymnasium") is not None:
    from gymnasium import register

    for _name, _preset in {"TopDown": "default", "Platformer": "platformer"}.items():
        register(
            f"roomsmith/{_name}-v0",
            entry_point="roomsmith.environments:RoomEnv",
            vector_entry_point="roomsmith.environments:RoomVectorEnv",
            kwargs={"preset": _preset},
        )
