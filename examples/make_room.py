"""Makes and scores one room through ctypes: make_room.py [SEED [INDEX [CONFIG...]]]"""

import json
import sys
from ctypes import CDLL, byref, c_char_p, c_double, c_size_t, c_uint64, c_void_p

library = CDLL("libroomsmith.so.1")
library.roomsmith_error_message.restype = c_char_p
library.roomsmith_room_json.restype = c_char_p
library.roomsmith_score_engagement.restype = c_double


def new_handle(function: str, *arguments: object) -> c_void_p:
    handle, error = c_void_p(), c_void_p()
    if library[function](*arguments, byref(handle), byref(error)) != 0:
        message = library.roomsmith_error_message(error).decode()
        library.roomsmith_error_free(error)
        sys.exit(message)
    return handle


def main(seed: str = "0", index: str = "0", *configs: str) -> None:
    names = (c_char_p * len(configs))(*(name.encode() for name in configs))
    game = new_handle("roomsmith_game_load", names, c_size_t(len(configs)), None, c_size_t(0))
    room = new_handle("roomsmith_generate", game, c_uint64(int(seed)), c_uint64(int(index)))
    score = new_handle("roomsmith_playtest", game, room, c_uint64(int(seed)))

    described = json.loads(library.roomsmith_room_json(room))
    print(*described["rows"], sep="\n")
    print(f"{described['id']}: engagement {library.roomsmith_score_engagement(score):.3f}")

    library.roomsmith_score_free(score)
    library.roomsmith_room_free(room)
    library.roomsmith_game_free(game)


if __name__ == "__main__":
    main(*sys.argv[1:])
