"""The program of a voice's process: requests in on standard input, mu-law out on standard output.

Both ends are ours, so the messages are pickles.
"""

import contextlib
import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any


def _main(threads: int, models_kept: int, in_background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # so that no library prints into a reply
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_read_until_orphaned, args=(requests,), daemon=True).start()
    if in_background:
        _give_way()

    from media.audio import to_mulaw
    from media.speech.synthesis import Synthesiser

    synthesiser = Synthesiser(threads, models_kept)
    while True:
        voice, span = requests.get()
        reply: bytes | str
        try:
            reply = to_mulaw(synthesiser.render(voice, span))
        except Exception as error:  # ONNX Runtime's errors have no narrower base
            reply = " ".join(str(error).split())
        with contextlib.suppress(OSError):  # the server has gone, and the reader is ending us
            pickle.dump(reply, replies)
            replies.flush()


def _read_until_orphaned(requests: queue.SimpleQueue[Any]) -> None:
    """Queue requests, and exit when the pipe closes, as it does even if the server is killed."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _give_way() -> None:
    """Drop to the lowest priority. On Windows the parent sets that."""
    with contextlib.suppress(OSError):  # some sandboxes refuse
        if sys.platform != "win32":
            os.nice(19)
        if sys.platform == "linux":
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


if __name__ == "__main__":
    _main(int(sys.argv[1]), int(sys.argv[2]), bool(int(sys.argv[3])))
