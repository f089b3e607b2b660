"""`digame serve --workers`, as processes with real signals."""

import os
import signal
import subprocess
import time

import httpx
import psutil

from harness.process import DIGAME, Served


def eventually(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_workers_are_replaced_drain_on_sigterm_and_stop_at_a_second(tmp_path, cache_folder):
    served = Served(tmp_path, cache_folder, "--workers", "2", DIGAME_LOCAL_LISTENER="off")
    try:
        assert served.log.count("one-time link") == 1
        killed, survivor = served.workers()
        os.kill(killed, signal.SIGKILL)
        eventually(lambda: f"Replacing worker {killed}" in served.log)

        dial = [DIGAME, "dial", "--url", served.url, *["silence"] * 5]
        with subprocess.Popen(dial, env=served.env, cwd=tmp_path, stdout=subprocess.PIPE) as call:
            eventually(lambda: " began" in served.log)
            served.process.terminate()
            eventually(lambda: "Taking no more calls" in served.log)
            # An idle worker may go while it answers, so wait until only the busy one is left.
            eventually(lambda: len(_workers_of(served)) == 1)
            health = httpx.get(f"{served.url}/health", trust_env=False)
            assert (health.status_code, health.json()["calls"]) == (503, 1)

            served.process.terminate()
            assert served.process.wait(60) == 0
            call.kill()
        assert not psutil.pid_exists(survivor)
        assert "Traceback" not in served.log, served.log
    finally:
        served.stop()


def _workers_of(served):
    children = psutil.Process(served.process.pid).children()
    return [child for child in children if _is_worker(child)]


def _is_worker(process):
    try:
        return "--multiprocessing-fork" in process.cmdline()
    except psutil.NoSuchProcess:
        return False
