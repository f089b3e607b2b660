"""The local voices as a fallback for cloud TTS: fetched in the background, loaded on demand."""

import logging
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from media.models import ModelStore
from media.speech.span import Sentence
from media.speech.speaker import Speaker

_RETRY_AFTER_S = 300
_LINGER_S = 60  # loading a voice takes seconds, which the next caller would have to wait
_log = logging.getLogger(__name__)


class StandbySpeaker:
    """A `Speaker` that does not delay start-up, and unloads its models soon after a call."""

    def __init__(
        self,
        models: ModelStore,
        cache: Path,
        languages: Sequence[str],
        *,
        later: Sequence[str] = (),
    ) -> None:
        self._later = later
        self._speaker: Future[Speaker] = Future()
        self._calls = 0
        self._unloading: threading.Timer | None = None
        self._closed = threading.Event()
        # Fetch now, since a download in the middle of a call would come too late.
        threading.Thread(target=self._fetch, args=(models, cache, languages), daemon=True).start()

    def has_yet_to_fetch(self, sentence: Sentence) -> bool:
        return self._ready is not None and self._ready.has_yet_to_fetch(sentence)

    def fetch_voices(self, sentence: Sentence) -> None:
        self._speaker.result().fetch_voices(sentence)

    def cached(self, sentence: Sentence) -> bytes | None:
        return self._ready.cached(sentence) if self._ready else None

    def say(self, sentence: Sentence) -> bytes:
        return self._speaker.result().say(sentence)

    def improvise(self, sentence: Sentence) -> bytes:
        return self._speaker.result().improvise(sentence)

    @contextmanager
    def in_call(self) -> Iterator[None]:
        self._calls += 1
        self._stay_loaded()
        try:
            yield
        finally:
            self._calls -= 1
            if not self._calls and self._ready:
                self._unloading = threading.Timer(_LINGER_S, self._ready.unload)
                self._unloading.daemon = True
                self._unloading.start()

    def close(self) -> None:
        self._closed.set()
        self._stay_loaded()
        self._speaker.add_done_callback(lambda _: self._ready.close() if self._ready else None)

    @property
    def _ready(self) -> Speaker | None:
        fetched = self._speaker.done() and not self._speaker.exception()
        return self._speaker.result() if fetched else None

    def _stay_loaded(self) -> None:
        if self._unloading:
            self._unloading.cancel()

    def _fetch(self, models: ModelStore, cache: Path, languages: Sequence[str]) -> None:
        while True:
            try:
                speaker = Speaker(models, cache, languages, later=self._later, sparing=True)
                break
            except Exception as error:
                _log.warning("there is no local voice to fall back on: %s", error)
                self._speaker.set_exception(error)
            if self._closed.wait(_RETRY_AFTER_S):
                return
            self._speaker = Future()
        for missing in speaker.missing:
            _log.info("%s", missing)
        self._speaker.set_result(speaker)
