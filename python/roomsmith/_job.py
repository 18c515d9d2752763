"""Runs a long call on another thread, so that Ctrl-C can stop it."""

import logging
from collections.abc import Callable
from ctypes import addressof, create_string_buffer
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._library import (
    CJudge, CNoteListener, CPolicy, CProgressListener, Handle, encoded, library, text,
    text_array,
)

Result = TypeVar("Result")
logger = logging.getLogger("roomsmith")

# In seconds. On Windows, Ctrl-C does not interrupt a wait.
_SHORT_WAIT = 0.05
# One search for a proof cannot be cancelled, and is left to end by itself after this long.
_LONGEST_WAIT_TO_STOP = 1.0


class Job:
    """One call of the library. The user's functions run on the thread that made the call."""

    def __init__(self, game: Handle, settings: list[str], threads: int) -> None:
        self.game = Handle("game", library.roomsmith_game_share, game, *text_array(settings))
        self.is_stopped = False
        self.progress: Callable[[int, int], object] | None = None
        self.note_level = logging.INFO
        self._requests: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._answer = create_string_buffer(0)
        # ctypes frees a callback that nothing refers to.
        self._callbacks: list[Any] = [CNoteListener(self._note), CProgressListener(self._report)]
        library.roomsmith_game_set_listeners(self.game, *self._callbacks, None)
        library.roomsmith_game_set_threads(self.game, threads)

    def _note(self, _: object, note: bytes) -> None:
        level = logging.WARNING if note.startswith(b"warning") else self.note_level
        self._requests.put(lambda: logger.log(level, text(note)))

    def _report(self, _: object, done: int, total: int) -> None:
        if progress := self.progress:
            self._ask(lambda: progress(done, total))

    def use_judge(self, judge: Callable[[str], str]) -> None:
        def answer_about(room: bytes) -> None:
            self._answer = create_string_buffer(encoded(judge(text(room))))

        def callback(_: object, room: bytes) -> int | None:
            return addressof(self._answer) if self._ask(lambda: answer_about(room)) else None

        self._callbacks.append(CJudge(callback))
        library.roomsmith_game_set_judge(self.game, self._callbacks[-1], None)

    def use_policy(
        self, policy: Callable[[NDArray[np.float32]], NDArray[np.intc]], inputs: int
    ) -> None:
        def callback(_: object, observations: Any, count: int, actions: Any) -> int:
            seen = np.ctypeslib.as_array(observations, (count, inputs)).copy()
            chosen: list[NDArray[np.intc]] = []
            if not self._ask(lambda: chosen.append(policy(seen))):
                return 1
            np.ctypeslib.as_array(actions, chosen[0].shape)[:] = chosen[0]
            return 0

        self._callbacks.append(CPolicy(callback))
        library.roomsmith_game_set_policy(self.game, self._callbacks[-1], None)

    def _ask(self, work: Callable[[], object]) -> bool:
        """Has the calling thread do the work. Returns False if the job stops first."""
        done = Event()

        def request() -> None:
            work()
            done.set()

        self._requests.put(request)
        while not done.wait(_SHORT_WAIT):
            if self.is_stopped:
                return False
        return True

    def run(self, work: Callable[[], Result]) -> Result:
        results: list[Result] = []
        errors: list[BaseException] = []

        def work_and_tell() -> None:
            try:
                results.append(work())
            except BaseException as error:
                errors.append(error)
            self._requests.put(None)

        worker = Thread(target=work_and_tell, name="roomsmith")
        try:
            worker.start()
            self._serve_requests()
        except BaseException:
            self.is_stopped = True
            library.roomsmith_game_cancel(self.game)
            if worker.is_alive():
                worker.join(_LONGEST_WAIT_TO_STOP)
            raise
        if errors:
            raise errors.pop().with_traceback(None)
        return results[0]

    def _serve_requests(self) -> None:
        while True:
            try:
                request = self._requests.get(timeout=_SHORT_WAIT)
            except Empty:
                continue
            if request is None:
                return
            request()
