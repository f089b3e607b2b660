import os
import shutil

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from app.call.worker import Worker
from media.audio import resample, silence

# Lets a test hear the page's loudspeaker, and see whether it still holds the microphone.
TAP = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    window.loudspeaker = connect.call(this, new AnalyserNode(this.context));
    loudspeaker.smoothingTimeConstant = 0;
  }
  if (this.mediaStream) window.microphone = this.mediaStream.getTracks()[0];
  return connect.call(this, target);
};
window.pitch = () => {
  if (!window.loudspeaker) return 0;
  const db = new Float32Array(loudspeaker.frequencyBinCount);
  loudspeaker.getFloatFrequencyData(db);
  const peak = Math.max(...db);
  return peak < -50 ? 0 : db.indexOf(peak) * loudspeaker.context.sampleRate / loudspeaker.fftSize;
};
"""
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def chromium():
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail("install Chromium to test the browser phone")
    pytest.skip("Chromium is not on PATH")


@pytest.fixture(scope="module")
def playwright(chromium):
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def open_phone(chromium, playwright, served, tmp_path):
    """Opens /phone with 8 kHz samples, played in a loop, as its microphone."""
    browsers, faults = [], []

    def open_phone(microphone=None, *, allowed=True, **context):
        wav = tmp_path / "microphone.wav"
        sound = silence(1000) if microphone is None else microphone
        soundfile.write(wav, np.clip(resample(sound, 8000, 48000), -1, 1), 48000, "PCM_16")
        flags = [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-audio-capture={wav}",
            "--use-fake-ui-for-media-stream" + ("" if allowed else "=deny"),
        ]
        browsers.append(playwright.chromium.launch(executable_path=chromium, args=QUIET + flags))
        page = browsers[-1].new_page(**context)
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.add_init_script(TAP)
        page.goto(f"{served.url}/phone")
        return page

    yield open_phone
    for browser in browsers:
        browser.close()
    assert not faults


@pytest.fixture
def site(office, monkeypatch):
    """An `office` that lets calls be placed, for tests that then type them."""

    async def free_capacity(_):
        return 1

    monkeypatch.setattr(Worker, "free_capacity", free_capacity)
    return office
