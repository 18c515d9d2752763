"""The exceptions. Each message says where the error is and how to fix it."""


class RoomsmithError(Exception):
    """Any error of roomsmith's."""


class InputError(RoomsmithError, ValueError):
    """A config, a room or an argument is wrong."""


class NoRoomError(RoomsmithError):
    """Every attempt at a room was rejected, so the config is likely too strict."""


class MachineError(RoomsmithError, OSError):
    """The machine failed, as when the disk is full."""
