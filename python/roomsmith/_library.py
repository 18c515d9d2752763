"""The C library, as roomsmith.h declares it. ctypes releases Python's lock during each call."""

import sys
import weakref
from collections.abc import Callable, Iterable
from ctypes import (
    CDLL, CFUNCTYPE, POINTER, Array, Structure, byref, c_char_p, c_double, c_float, c_int, c_int64,
    c_size_t, c_ubyte, c_uint64, c_void_p, string_at,
)
from operator import index
from pathlib import Path
from typing import Any

from .errors import InputError, MachineError, NoRoomError, RoomsmithError

_FILES = {"win32": "roomsmith.dll", "darwin": "libroomsmith.dylib"}
library = CDLL(str(Path(__file__).with_name(_FILES.get(sys.platform, "libroomsmith.so"))))


class CTile(Structure):
    _fields_ = [("name", c_char_p), ("glyph", c_char_p), ("role", c_char_p),
                ("properties", c_char_p), ("id", c_int)]


class CKind(Structure):
    _fields_ = [("name", c_char_p), ("about", c_char_p), ("weight", c_double)]


class CFault(Structure):
    _fields_ = [("code", c_char_p), ("message", c_char_p), ("x", c_int), ("y", c_int),
                ("inputs", c_char_p)]


class CPlace(Structure):
    _fields_ = [("room", c_void_p), ("kind", c_char_p), ("x", c_int), ("y", c_int),
                ("depth", c_int)]


class CLink(Structure):
    _fields_ = [("from_place", c_size_t), ("to_place", c_size_t), ("side", c_char_p),
                ("lock", c_char_p)]


class CPolicyShape(Structure):
    _fields_ = [("observation", c_char_p), ("inputs", c_int), ("heads", c_int),
                ("choices", POINTER(c_int))]


class CView(Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("tile_ids", POINTER(c_int)),
                ("player_x", c_int), ("player_y", c_int), ("picture_width", c_int),
                ("picture_height", c_int), ("picture", POINTER(c_ubyte))]


CJudge = CFUNCTYPE(c_void_p, c_void_p, c_char_p)
CPolicy = CFUNCTYPE(c_int, c_void_p, POINTER(c_float), c_size_t, POINTER(c_int))
CNoteListener = CFUNCTYPE(None, c_void_p, c_char_p)
CProgressListener = CFUNCTYPE(None, c_void_p, c_int64, c_int64)

_POINTER = c_void_p
_LIST = (_POINTER, c_size_t)  # an array and its length, or a handle and an index
_MADE = (_POINTER, _POINTER)  # where the result and the error go

# Each function's result, and then its arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "error_message": (c_char_p, _POINTER),
    "game_load_packed": (c_int, _POINTER, *_LIST, *_LIST, *_LIST, *_MADE),
    "game_share": (c_int, _POINTER, *_LIST, *_MADE),
    "game_seed": (c_uint64, _POINTER),
    "game_policy_shape": (POINTER(CPolicyShape), _POINTER),
    "game_set_threads": (None, _POINTER, c_int),
    "game_set_judge": (None, _POINTER, CJudge, _POINTER),
    "game_set_policy": (None, _POINTER, CPolicy, _POINTER),
    "game_set_listeners": (None, _POINTER, CNoteListener, CProgressListener, _POINTER),
    "game_cancel": (None, _POINTER),
    "room_parse": (c_int, _POINTER, c_char_p, *_MADE),
    "room_json": (c_char_p, _POINTER),
    "room_png": (_POINTER, _POINTER, _POINTER),
    "rooms_count": (c_size_t, _POINTER),
    "rooms_at": (_POINTER, *_LIST),
    "generate_many": (c_int, _POINTER, c_char_p, c_uint64, c_uint64, c_size_t, *_MADE),
    "playtest_many": (c_int, _POINTER, *_LIST, c_uint64, *_MADE),
    "vary": (c_int, _POINTER, _POINTER, _POINTER, c_int, c_uint64, c_int, *_MADE),
    "run": (c_int, _POINTER, *_LIST, *_LIST, c_uint64, *_MADE),
    "read": (c_int, _POINTER, c_char_p, *_MADE),
    "export": (c_int, _POINTER, *_LIST, *_LIST, c_char_p, c_int, _POINTER),
    "check": (c_int, _POINTER, _POINTER, *_MADE),
    "solve": (c_int, _POINTER, _POINTER, *_MADE),
    "proof_verdict": (c_int, _POINTER),
    "make_dungeon": (c_int, _POINTER, *_LIST, c_uint64, *_MADE),
    "dungeon_json": (c_char_p, _POINTER),
    "dungeon_png": (_POINTER, _POINTER, _POINTER),
    "environment_new": (c_int, _POINTER, *_LIST, c_size_t, *_MADE),
    "reset": (c_int, _POINTER, c_size_t, c_size_t, c_size_t, c_uint64, _POINTER),
    "step": (c_int, _POINTER, _POINTER, _POINTER, _POINTER, _POINTER),
    "observe": (c_int, _POINTER, _POINTER, _POINTER),
    "environment_view": (c_int, *_LIST, *_MADE),
}
for _name, _element in {
    "game_kind": POINTER(CKind), "game_tile": POINTER(CTile), "game_persona": c_char_p,
    "game_warning": c_char_p, "proof_fault": POINTER(CFault), "proof_solution": c_char_p,
    "dungeon_place": POINTER(CPlace), "dungeon_link": POINTER(CLink),
}.items():
    _SIGNATURES |= {_name: (_element, *_LIST), f"{_name}_count": (c_size_t, _POINTER)}
for _name in ("error", "game", "room", "rooms", "proof", "dungeon", "environment"):
    _SIGNATURES[f"{_name}_free"] = (None, _POINTER)
for _name, (_result, *_arguments) in _SIGNATURES.items():
    _function = getattr(library, f"roomsmith_{_name}")
    _function.restype, _function.argtypes = _result, _arguments

_ERRORS = {1: NoRoomError, 2: InputError, 3: MachineError}


def text(data: bytes | None) -> str:
    return (data or b"").decode(errors="replace")


def encoded(words: str) -> bytes:
    if not isinstance(words, str):
        raise TypeError(f"{words!r:.40} is no text; give a str")
    if "\0" in words:
        raise InputError(f"{words[:40]!r} holds a zero byte; give plain text")
    return words.encode(errors="surrogateescape")


def whole(number: int, name: str, bits: int = 64) -> int:
    """Refuses what ctypes would wrap around in silence."""
    if not 0 <= index(number) < 2**bits:
        raise InputError(f"`{name}` is {number}; give a whole number from 0 to {2**bits - 1}")
    return index(number)


def call(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function whose last argument is an error, and raises that error."""
    error = c_void_p()
    status = function(*arguments, byref(error))
    if status != 0:
        message = text(library.roomsmith_error_message(error))
        library.roomsmith_error_free(error)
        raise _ERRORS.get(status, RoomsmithError)(message)


class Handle:
    """Owns what a function of the library makes, and can be passed to the library."""

    def __init__(self, kind: str, make: Callable[..., int], *arguments: object) -> None:
        self._as_parameter_ = c_void_p()
        call(make, *arguments, byref(self._as_parameter_))
        free = getattr(library, f"roomsmith_{kind}_free")
        # Another thread may still be using it while Python exits.
        setattr(weakref.finalize(self, free, self._as_parameter_), "atexit", False)

    def elements(self, name: str) -> list[Any]:
        """Returns a list that the library gives by a count and an index."""
        element = getattr(library, f"roomsmith_{name}")
        count = getattr(library, f"roomsmith_{name}_count")(self)
        return [element(self, place) for place in range(count)]

    def png(self, function: Callable[..., int]) -> bytes:
        size = c_size_t()
        return string_at(function(self, byref(size)), size.value)


def text_array(texts: Iterable[str]) -> tuple[Array[c_char_p], int]:
    items = [encoded(one) for one in texts]
    return (c_char_p * len(items))(*items), len(items)


def handle_array(handles: list[Handle]) -> tuple[Array[c_void_p], int]:
    array = (c_void_p * len(handles))(*(one._as_parameter_ for one in handles))
    setattr(array, "handles", handles)  # keeps them alive
    return array, len(handles)
