"""Runs speech synthesis in a child process, whose program is `worker.py`.

Loading a model holds the GIL for about a second, eSpeak is C code that reads teachers' text, and
only a process can be killed at a deadline, run at the lowest priority, and give its memory back.

`multiprocessing` and the pools built on it do not fit. Forking is unsafe once gRPC has started.
Spawning imports the server's main module again, leaves a resource tracker running, and cannot give
one child its own environment. A pool's workers also outlive a server that is killed.
"""

import contextlib
import logging
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

from media.speech.span import SpeechSpan
from media.speech.voices import LocalVoice, SpeechError

_log = logging.getLogger(__name__)

_GONE = (OSError, EOFError, pickle.UnpicklingError)
_PACKAGES = Path(__file__).parents[2]
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",  # NumPy needs no pool of its own
    # Has glibc hand freed tensors back to the system, in huge pages so that it costs little.
    "GLIBC_TUNABLES": "glibc.malloc.mmap_threshold=131072:glibc.malloc.hugetlb=1",
}


class VoiceProcess:
    """Renders one span at a time. It starts when first needed, and again after it has ended."""

    def __init__(
        self, *, threads: int, models_kept: int, deadline_s: float, in_background: bool = False
    ) -> None:
        self._arguments = [str(threads), str(models_kept), str(int(in_background))]
        self._deadline_s = deadline_s
        self._in_background = in_background
        self._turn = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._was_interrupted = False

    def render(self, voice: LocalVoice, span: SpeechSpan) -> bytes:
        """Render the span as mu-law, or raise SpeechError."""
        if not self._turn.acquire(timeout=self._deadline_s):
            raise SpeechError(f"the voice {voice.name} is too busy")
        try:
            reply = self._ask_until_answered(voice, span)
        except _GONE as error:
            self._end_child()
            raise SpeechError(f"the voice {voice.name} stopped, or took too long") from error
        finally:
            self._turn.release()
        if not isinstance(reply, bytes) or not reply:
            raise SpeechError(f"the voice {voice.name} failed: {reply}")
        return reply

    def unload(self) -> None:
        """End the child once it is idle, to free the models' memory until the next render."""
        with self._turn:
            self._end_child()

    def interrupt(self) -> None:
        """Kill the child at once. A render in progress fails."""
        self._was_interrupted = True
        if child := self._child:
            child.kill()

    def close(self) -> None:
        """End it now and for good, even in the middle of a render."""
        self._closed = True
        self.interrupt()
        self.unload()

    def _ask_until_answered(self, voice: LocalVoice, span: SpeechSpan) -> object:
        """Send a request. If the child has crashed, start another and try once more."""
        if self._was_interrupted:
            self._end_child()
            self._was_interrupted = False
        try:
            return self._ask(voice, span)
        except _GONE:
            if self._was_interrupted or self._closed:
                raise
        _log.warning("the voices' process died, and is started again")
        self._end_child()
        return self._ask(voice, span)

    def _ask(self, voice: LocalVoice, span: SpeechSpan) -> object:
        if self._child is None and not self._closed:
            self._child = self._start_child()
        child = self._child
        if child is None or self._closed:
            raise EOFError
        assert child.stdin and child.stdout
        deadline = threading.Timer(self._deadline_s, self.interrupt)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump((voice, span), child.stdin)
            child.stdin.flush()
            return pickle.load(child.stdout)
        finally:
            deadline.cancel()

    def _start_child(self) -> subprocess.Popen[bytes]:
        flags = 0
        if sys.platform == "win32" and self._in_background:
            flags = subprocess.IDLE_PRIORITY_CLASS
        search_path = filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")])
        return subprocess.Popen(
            # -P: a folder named `media` where the server was started is not our package.
            [sys.executable, "-P", "-m", "media.speech.worker", *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(search_path)},
            creationflags=flags,
        )

    def _end_child(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            with contextlib.suppress(OSError), child:  # closes the pipes and reaps it
                pass
