"""Renders speech in the background, between calls."""

import logging
import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from media.speech.cache import SpeechCache
from media.speech.process import VoiceProcess
from media.speech.span import SpeechSpan
from media.speech.voices import LocalVoice, SpeechError

RENDERING_THREADS = min(os.cpu_count() or 1, 8)
_DEADLINE_S = 900  # at the lowest priority, a busy machine may leave it very little time
_LINGER_S = 3.0  # loading the model again costs more than most sentences
_FAILURES_BEFORE_A_COOL_DOWN = 5
_COOL_DOWN_S = 600
_log = logging.getLogger(__name__)


class Backlog:
    """A queue of spans. Its thread hands each to a child process, and caches the result."""

    def __init__(self, voices: Mapping[str, LocalVoice], cache: SpeechCache) -> None:
        self._voices = voices
        self._cache = cache
        self._process = VoiceProcess(
            threads=RENDERING_THREADS, models_kept=2, deadline_s=_DEADLINE_S, in_background=True
        )
        self._waiting: deque[Iterator[SpeechSpan]] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._holds = 0
        self._interrupted = False  # since the current span was taken
        self._thread = threading.Thread(target=self._run, name="speech-backlog", daemon=True)
        self._thread.start()

    def add(self, spans: Iterable[SpeechSpan], *, first: bool = False) -> None:
        """Queue spans, which are read only as their turn comes. With `first`, that is next."""
        with self._changed:
            (self._waiting.appendleft if first else self._waiting.append)(iter(spans))
            self._changed.notify()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Pause rendering. The span being rendered is dropped, and rendered again afterwards."""
        with self._changed:
            self._holds += 1
            self._interrupted = True
        self._process.interrupt()
        try:
            yield
        finally:
            with self._changed:
                self._holds -= 1
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._process.close()
        self._thread.join()

    def _run(self) -> None:
        failures = 0
        while span := self._next():
            voice = self._voices[span.language]
            if self._cache.is_stored(voice, span):
                continue
            try:
                self._cache.put(voice, span, self._process.render(voice, span))
                failures = 0
            except SpeechError as error:
                if self._interrupted:
                    self.add([span], first=True)
                elif not self._closed:
                    failures += 1
                    _log.warning("could not render ahead: %s", error)
            if failures == _FAILURES_BEFORE_A_COOL_DOWN:
                failures = 0
                self._cool_down()
        self._process.close()

    def _cool_down(self) -> None:
        _log.error("rendering ahead pauses for %d s; calls render what is not cached", _COOL_DOWN_S)
        self._process.unload()
        with self._changed:
            self._changed.wait_for(lambda: self._closed, _COOL_DOWN_S)

    def _next(self) -> SpeechSpan | None:
        """Wait for a span; None once closed."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._has_work(), _LINGER_S)
                if self._closed:
                    return None
                spans = self._waiting.popleft() if self._has_work() else None
                self._interrupted = False
            if spans is None:
                self._process.unload()
            elif span := next(spans, None):  # outside the lock, which a new call must not wait for
                self.add(spans, first=True)
                return span

    def _has_work(self) -> bool:
        return bool(self._waiting) and not self._holds
