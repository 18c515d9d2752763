import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import roomsmith

GAME = roomsmith.Game()
SMALL_RUN = {"keep": 5, "batches": 2, "batch_size": 60}
JUDGED = {"engagement": {"only": True, "terms": {"judge.coins": {"weight": 1, "curve": [[0, 0], [9, 1]]}}}}


def command(*words, cwd=None):
    binary = Path(sys.executable).with_name("roomsmith")
    return subprocess.run([binary, *map(str, words)], check=True, capture_output=True, cwd=cwd).stdout


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


def coins_in(room):
    return (room.tiles == GAME.tiles["coin"].id).sum()


def test_it_makes_and_scores_the_same_rooms_as_the_command(tmp_path):
    rooms = GAME.generate(6, seed=7)
    assert [room.json for room in rooms] == lines_of(command("generate", "--count=6", "--seed=7", "--out=-"))
    assert GAME.generate(2, seed=7, first=4) == rooms[4:]
    GAME.export(rooms, tmp_path / "salles d'été", "json")
    scored = lines_of(command("playtest", tmp_path / "salles d'été", "--json"))
    by_id = {line["id"]: line["measures"] for line in scored}
    assert [score.measures for score in GAME.playtest(rooms)] == [by_id[room.id] for room in rooms]
    assert all(GAME.check(rooms))


def test_a_run_keeps_what_the_command_keeps_and_reports_its_progress(tmp_path):
    seen = []
    kept = GAME.run(**SMALL_RUN, seed=3, progress=lambda *step: seen.append(step))
    command("run", "--keep=5", "--batches=2", "--batch-size=60", "--seed=3", "--out", tmp_path / "out")
    stored = GAME.read(tmp_path / "out/rooms")
    assert len(kept) == 5
    assert {room.id: room.score for room in kept} == {room.id: room.score for room in stored}
    assert seen == [(1, 2), (2, 2)]


def test_a_room_is_an_array_that_can_be_edited_and_checked():
    room = GAME.room("##D##\n#...#\n#.c.#\n#...#\n##D##")
    tiles = np.array(room)
    assert tiles.shape == room.shape == (5, 5)
    assert room[2, 2] == GAME.tiles["coin"].id
    assert GAME.room(tiles) == GAME.room(room.rows) == GAME.room(room.json) == room
    assert GAME.check(room, solve=True).solutions == ["sss", "nnn"]
    tiles[2] = GAME.tiles["wall"].id
    proof = GAME.check(GAME.room(tiles))
    assert not proof and proof.verdict == "faulty" and proof.faults[0].message


def test_an_edited_room_keeps_its_kind_and_its_own_tiles():
    game = roomsmith.Game("roguelite")
    room = game.generate(kind="shop")[0]
    tiles = np.array(room)
    assert game.playtest(room.edited(tiles)) == game.playtest(room)
    tiles[1, 1] = game.tiles["spikes"].id
    assert room.edited(tiles).kind == "shop" and (room.edited(tiles).tiles == tiles).all()


def test_a_game_does_not_follow_later_changes_to_its_file(tmp_path):
    (tmp_path / "game.json").write_text('{"room": {"width": 11}}')
    game = roomsmith.Game(tmp_path / "game.json")
    (tmp_path / "game.json").unlink()
    assert game.run(**SMALL_RUN)[0].shape == (9, 11)


def test_rooms_show_as_pictures_and_their_names_stay_text():
    game = roomsmith.Game({"kinds": {"<b>": {"weight": 1, "config": {}}}})
    rooms = game.generate(3)
    assert rooms[0]._repr_png_().startswith(b"\x89PNG")
    page = rooms[:2]._repr_html_()
    assert page.count("<img") == 2 and "&lt;b&gt;" in page and "<b>" not in page


def test_variations_change_only_their_region():
    parent = GAME.generate()[0]
    rooms = GAME.vary(parent, 4, region=(8, 1, 8, 7), far=True)
    assert len(set(rooms) - {parent}) == 4
    assert all((room[:, :8] == parent[:, :8]).all() for room in rooms)


def test_a_dungeon_is_the_commands(tmp_path):
    dungeon = GAME.dungeon(rooms=6, seed=2)
    command("dungeon", "--rooms=6", "--seed=2", "--out", tmp_path / "out")
    assert dungeon.json == json.loads((tmp_path / "out/dungeon.json").read_text())
    assert [place.room.json for place in dungeon.places] == [one["room"] for one in dungeon.json["rooms"]]
    assert [link.lock for link in dungeon.links] == [one["lock"] for one in dungeon.json["links"]]


def test_a_function_judges_on_the_calling_thread():
    threads = set()

    def judge(room):
        threads.add(threading.current_thread())
        return {"coins": coins_in(room), "reject": "bare" if coins_in(room) < 2 else ""}

    kept = roomsmith.Game(JUDGED).run(**SMALL_RUN, judge=judge)
    assert len(kept) == 5
    assert all(room.score.measures["judge.coins"] == coins_in(room) >= 2 for room in kept)
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("judge, error, message", [
    (lambda room: 1 / 0, ZeroDivisionError, "division"),
    (lambda room: 0.5, TypeError, "return a dict"),
    (lambda room: {"coins": float("nan")}, roomsmith.InputError, "finite"),
    (lambda room: {"fun": 1}, roomsmith.InputError, 'no number "coins"'),
    (lambda room: {"reject": "dull"}, roomsmith.NoRoomError, "dull"),
    (None, roomsmith.InputError, "comes from a judge"),
])
def test_a_judge_that_fails_stops_the_run(judge, error, message):
    with pytest.raises(error, match=message):
        roomsmith.Game(JUDGED).run(**SMALL_RUN, judge=judge)


def test_a_policy_is_the_playtester():
    room = GAME.room("#####\n#####\n#@..D\n#####\n#####")
    east, wait = 1, 4
    for action, completion in ((east, 1), (wait, 0)):
        score = GAME.playtest(room, policy=lambda seen: np.full(len(seen), action))
        assert score.measures["completion"] == completion
    with pytest.raises(roomsmith.InputError, match="no action 5; give 0 to 4"):
        GAME.playtest(room, policy=lambda seen: np.full(len(seen), 5))
    with pytest.raises(roomsmith.InputError, match="give whole numbers of shape"):
        GAME.playtest(room, policy=lambda seen: seen)


def test_ctrl_c_stops_a_long_run_and_other_threads_go_on_meanwhile():
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    started = threading.Event()

    def interrupt():
        started.wait()
        os.kill(os.getpid(), signal.SIGINT)

    before = set(threading.enumerate())
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        GAME.run(batches=500, batch_size=200, progress=lambda *_: started.set())
    for thread in set(threading.enumerate()) - before:
        if not thread.daemon:
            thread.join()
    assert len(GAME.generate(2)) == 2


@pytest.mark.parametrize("attempt, message", [
    (lambda: roomsmith.Game({"room": {"widht": 9}}), 'config 1: room.widht.*"width"'),
    (lambda: roomsmith.Game("nowhere.json"), "no such file or preset"),
    (lambda: GAME.room("#####\n#.?.#\n#...#\n#...#\n#####"), "unknown glyph"),
    (lambda: GAME.room(np.full((5, 5), 999)), "row 0, column 0: no tile has the id 999"),
    (lambda: GAME.generate(seed=-1), "`seed` is -1"),
    (lambda: GAME.generate(kind="shop"), "has no kinds"),
    (lambda: GAME.playtest(roomsmith.Game("platformer").generate()), "platformer"),
])
def test_bad_input_raises_our_message(attempt, message):
    with pytest.raises(roomsmith.InputError, match=message):
        attempt()


def test_games_and_rooms_can_go_to_other_processes():
    files = {"game/base.json": '{"room": {"width": 11}}'}
    game = roomsmith.Game({"extends": "game/base.json"}, settings={"room.height": 7}, files=files)
    copy, room = pickle.loads(pickle.dumps((game, game.generate()[0])))
    assert room.shape == (7, 11) and copy.generate()[0] == room and room.png()


def test_the_package_has_its_types_and_notices():
    folder = Path(roomsmith.__file__).parent
    assert (folder / "py.typed").exists() and "oneTBB" in (folder / "NOTICES.txt").read_text()
    assert command("--version").decode().split() == ["roomsmith", roomsmith.__version__]


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs/programming/python.md").read_text()
    blocks = [block.split("```")[0] for block in page.split("```python\n")[1:]]
    names = {}
    for block in blocks:
        if "stable_baselines3" not in block:
            exec(block, names)
    assert names["kept"] and list(tmp_path.glob("scenes/*.tscn"))
