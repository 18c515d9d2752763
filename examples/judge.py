#!/usr/bin/env python3
"""A judge for a game that roomsmith cannot play: a firefly crosses the room in the dark.

It flies over pits, and its light lasts twelve steps from each coin. Try it with

    roomsmith run --config examples/judge.json --judge "python3 examples/judge.py" --out firefly
"""
import json
import sys
from collections import deque

Cell = tuple[int, int]
LIGHT = 12
MOVES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


def shortest_flight(rows: list[str], start: Cell, goal: Cell) -> str | None:
    """Returns the moves of the shortest flight on which the light never goes out."""
    queue = deque([(start, LIGHT, "")])
    best_light = {start: LIGHT}
    while queue:
        (x, y), light, moves = queue.popleft()
        if (x, y) == goal:
            return moves
        for letter, (east, south) in MOVES.items():
            to = (x + east, y + south)
            inside = 0 <= to[1] < len(rows) and 0 <= to[0] < len(rows[0])
            if light == 0 or not inside or rows[to[1]][to[0]] in "#rL":
                continue
            left = LIGHT if rows[to[1]][to[0]] == "c" else light - 1
            if left > best_light.get(to, -1):
                best_light[to] = left
                queue.append((to, left, moves + letter))
    return None


def main() -> None:
    for line in sys.stdin:
        room = json.loads(line)
        doors = sorted((door["x"], door["y"]) for door in room["doors"])
        moves = shortest_flight(room["rows"], doors[0], doors[-1]) if len(doors) > 1 else None
        answer: dict[str, object] = {"reject": "the light goes out"}
        if moves is not None:
            turns = sum(a != b for a, b in zip(moves, moves[1:]))
            answer = {"flight": len(moves), "turns": turns, "signature": moves}
        # roomsmith waits for each answer, so it must not stay in a buffer.
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
