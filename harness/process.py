"""`digame` as its users run it: a process of its own."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil

DIGAME = str(Path(sys.executable).with_stem("digame"))
API_TOKEN = "a-token-for-the-tests"


def environment(home, cache, **settings):
    """The machine's environment, without any settings of the developer's but their models."""
    theirs = ("DIGAME_", "TWILIO_", "DATABASE_URL", "ASSEMBLYAI_", "GROQ_", "GOOGLE_APPLICATION_")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(theirs) or k == "DIGAME_MODELS"}
    ours = {"DIGAME_HOME": str(home), "DIGAME_CACHE": str(cache), "DIGAME_SENTENCE_MODEL": "off"}
    return kept | ours | settings


class Served:
    """A running `digame serve`, ready for a call."""

    def __init__(self, home, cache, *options, **settings):
        self.home = home
        settings = {"DIGAME_API_TOKEN": API_TOKEN, "DIGAME_RENDER_AHEAD": "off"} | settings
        self.env = environment(home, cache, **settings)
        self.log = ""
        self.url = None
        self.process = subprocess.Popen(
            [DIGAME, "serve", "--port", "0", *options],
            env=self.env,
            cwd=home,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        ready = threading.Event()
        self._reader = threading.Thread(target=self._read_log, args=[ready], daemon=True)
        self._reader.start()
        if not ready.wait(900) or not self.url:
            self.stop()
            raise AssertionError(f"the service did not start:\n{self.log}")

    def _read_log(self, ready):
        with self.process.stderr as lines:
            for line in lines:
                self.log += line
                if address := re.search(r"(http://\S+)/phone", line):
                    self.url = address[1]
                    ready.set()
        ready.set()

    def workers(self):
        """The ids of the processes that --workers has started, in the order they were ready."""
        return [int(pid) for pid in re.findall(r"Worker (\d+) is ready", self.log)]

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children() if self.workers() else []:
                child.kill()
        self.process.kill()
        self.process.wait()
