"""The browser phone in Chromium: with the real tutor, then with a scripted one."""

import base64
import json
import re
import time

import numpy as np
import pytest
from playwright.sync_api import expect

from harness.learner_voice import clip
from harness.process import API_TOKEN
from media.audio import RATE, from_mulaw, silence, to_mulaw

TICKET = {"callSid": "CA" + "1" * 32, "path": "/phone/media", "parameters": {"token": "t"}}


def tone(hertz, seconds):
    return (0.2 * np.sin(2 * np.pi * hertz * np.arange(seconds * RATE) / RATE)).astype(np.float32)


def saying(text):
    return np.concatenate([silence(5000), clip(text, "en"), silence(3000)])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def turns(page, speaker):
    return page.locator(f'.turn[data-speaker="{speaker}"] .words')


def until(page, condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        page.wait_for_timeout(30)
    return result


def test_a_caller_hears_the_tutor_is_understood_presses_keys_and_hangs_up(open_phone, served):
    page = open_phone(saying("say that again"))

    button(page, "Call").click()

    until(page, lambda: page.evaluate("pitch()"))
    expect(page.locator("#headline")).to_have_text("The tutor is speaking")
    expect(turns(page, "learner").filter(has_text="again").first).to_be_visible()
    expect(turns(page, "tutor").first).not_to_be_empty()

    button(page, "Mute").click()
    button(page, "2 Slower").click()
    expect(turns(page, "learner").filter(has_text="2")).to_have_count(1)
    page.keyboard.press("*")
    expect(turns(page, "learner").filter(has_text="*")).to_have_count(1)

    button(page, "Hang up").click()
    expect(page.get_by_role("status")).to_have_text("Call ended")
    until(page, lambda: page.evaluate("microphone.readyState") == "ended")
    until(page, lambda: page.request.get(f"{served.url}/health").json()["calls"] == 0)


def test_the_tutor_hangs_up_when_asked_and_a_browser_is_one_learner_until_it_starts_anew(
    open_phone,
):
    page = open_phone(saying("goodbye"))

    def call():
        with page.expect_response("**/phone/calls") as placed:
            button(page, "Call").click()
        record = f"{page.url}/calls/{placed.value.json()['callSid']}"
        return until(page, lambda: page.request.get(record).json().get("learner_id"))

    first = call()
    expect(page.get_by_role("status")).to_have_text("Call ended")
    expect(page.locator("#notice")).to_be_empty()
    assert call() == first
    button(page, "Hang up").click()

    button(page, "Start as a new learner").click()
    button(page, "Start anew").click()
    expect(page.get_by_role("status")).to_contain_text("from the beginning")
    assert call() != first


class ScriptedTutor:
    """Takes the service's place once the page has loaded."""

    def __init__(self, page, call="Call"):
        self.received, self.turns, self.choices, self.is_stalled = [], [], [], False
        page.route("**/phone/calls", lambda route: route.fulfill(json=TICKET))
        page.route("**/phone/calls/*", self._poll)
        page.route_web_socket("**/phone/media", self._answer)
        page.reload()
        button(page, call).click()
        until(page, lambda: self.of("start"))

    def _poll(self, route):
        record = {"status": "in-progress", "awaiting": None}
        route.fulfill(json=record | {"turns": self.turns, "choices": self.choices})

    def _answer(self, socket):
        self.socket = socket
        socket.on_message(self._receive)

    def _receive(self, text):
        self.received.append(message := json.loads(text))
        if message["event"] == "ping" and not self.is_stalled:
            self.send("pong")

    def of(self, event):
        return [message[event] for message in self.received if message["event"] == event]

    def send(self, event, **body):
        self.socket.send(json.dumps({"event": event, event: body}))

    def play(self, samples, mark):
        self.send("media", payload=base64.b64encode(to_mulaw(samples)).decode())
        self.send("mark", name=mark)


def test_the_page_sends_what_twilio_would(open_phone):
    page = open_phone(np.concatenate([tone(700, 0.5), silence(100)]))
    tutor = ScriptedTutor(page)
    until(page, lambda: len(tutor.of("media")) > 100)
    expect(page.locator("#headline")).to_have_text("You are speaking")
    page.keyboard.press("#")
    page.keyboard.press("x")
    button(page, "Hang up").click()
    until(page, lambda: tutor.of("stop"))

    connected, *rest = tutor.received
    [start], frames = tutor.of("start"), tutor.of("media")
    assert connected == {"event": "connected", "protocol": "Call", "version": "1.0.0"}
    assert (rest[0]["event"], rest[-1]["event"]) == ("start", "stop")
    assert [m["sequenceNumber"] for m in rest] == [str(n + 1) for n in range(len(rest))]
    assert re.fullmatch("MZ[0-9a-f]{32}", start["streamSid"])
    assert {m["streamSid"] for m in rest} == {start["streamSid"]}
    assert (start["callSid"], start["customParameters"]) == (TICKET["callSid"], {"token": "t"})
    assert start["mediaFormat"] == {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}
    assert tutor.of("dtmf") == [{"track": "inbound_track", "digit": "#"}]
    assert [(f["chunk"], f["timestamp"]) for f in frames[:2]] == [("1", "0"), ("2", "20")]
    payloads = [base64.b64decode(frame["payload"]) for frame in frames]
    assert {len(payload) for payload in payloads} == {160}
    heard = from_mulaw(b"".join(payloads))
    assert np.abs(np.fft.rfft(heard)).argmax() * RATE / len(heard) == pytest.approx(700, abs=10)


def test_marks_return_once_played_and_clear_silences_and_returns_the_rest(open_phone):
    page = open_phone()
    tutor = ScriptedTutor(page)

    tutor.play(tone(440, 1), "short")
    sent_at = len(tutor.of("media"))
    tutor.play(tone(1000, 120), "long")
    tutor.play(tone(2000, 1), "unplayed")
    until(page, lambda: abs(page.evaluate("pitch()") - 1000) < 30)
    until(page, lambda: tutor.of("mark"))

    assert tutor.of("mark") == [{"name": "short"}]
    events = [message["event"] for message in tutor.received]
    assert events[: events.index("mark")].count("media") >= sent_at + 40  # the line's own clock

    tutor.send("clear")
    until(page, lambda: len(tutor.of("mark")) == 3)
    assert [mark["name"] for mark in tutor.of("mark")] == ["short", "long", "unplayed"]
    until(page, lambda: page.evaluate("pitch()") == 0)

    tutor.play(tone(600, 120), "next")
    until(page, lambda: abs(page.evaluate("pitch()") - 600) < 30)
    tutor.socket.close(code=1011)
    expect(page.get_by_role("alert")).to_contain_text("line dropped")
    until(page, lambda: page.evaluate("microphone.readyState") == "ended")


def test_the_transcript_follows_amendments_keeps_text_as_text_and_fits_a_phone(open_phone):
    page = open_phone(viewport={"width": 320, "height": 640})
    tutor = ScriptedTutor(page)
    markup = "<img src=x><b>seis</b>" + "s" * 200

    tutor.turns = [
        {"speaker": "tutor", "text": "How do you say", "interrupted": True},
        {"speaker": "learner", "text": markup, "verdict": "wrong"},
        {"speaker": "tutor", "text": "Not that."},
    ]
    expect(page.locator(".words")).to_have_text(["How do you say", markup, "Not that."])
    expect(page.locator(".remark")).to_have_text(["Interrupted", "Not quite", ""])
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate("scroller.scrollWidth - scroller.clientWidth") == 0

    tutor.turns = [tutor.turns[0], {"speaker": "learner", "text": "siete", "verdict": "right"}]
    expect(page.locator(".words")).to_have_text(["How do you say", "siete"])
    expect(page.locator(".remark").last).to_contain_text("Right")

    tutor.turns = [
        {"speaker": "tutor", "text": f"This is turn {n} of a long call"} for n in range(30)
    ]
    page.set_viewport_size({"width": 900, "height": 700})
    expect(page.get_by_text("turn 29")).to_be_in_viewport()
    page.set_viewport_size({"width": 320, "height": 640})
    expect(page.get_by_text("turn 29")).to_be_in_viewport()


def test_on_the_smallest_screen_taps_count_once_and_a_stall_is_explained(open_phone):
    page = open_phone(viewport={"width": 320, "height": 568}, locale="es-MX")
    page.clock.install()
    tutor = ScriptedTutor(page, "Llamar")
    tutor.turns = [{"speaker": "tutor", "text": "¿Qué prefieres?"}]
    tutor.choices = [[str(key), f"opción <b>{key}"] for key in range(1, 9)]
    expect(button(page, "opción <b>8")).to_be_in_viewport(ratio=1)
    expect(button(page, "Colgar")).to_be_in_viewport(ratio=1)
    expect(button(page, "2 opción <b>2")).to_be_visible()
    button(page, "opción <b>3").dblclick()
    tutor.choices = []
    expect(button(page, "# Ya terminé")).to_be_in_viewport(ratio=1)
    assert [key["digit"] for key in tutor.of("dtmf")] == ["3"]

    button(page, "Colgar").dblclick()
    expect(button(page, "Llamar")).to_be_enabled()
    expect(turns(page, "tutor")).to_have_count(1)
    assert len(tutor.of("start")) == 1

    tutor.is_stalled = True
    button(page, "Llamar").click()
    until(page, lambda: len(tutor.of("start")) == 2)
    page.clock.fast_forward(6000)
    expect(page.get_by_role("status")).to_contain_text("se trabó")
    tutor.is_stalled = False
    expect(page.get_by_role("status")).to_have_text("En llamada")
    tutor.is_stalled = True
    page.clock.fast_forward(31_000)
    expect(page.locator("#notice")).to_contain_text("se trabó y la llamada terminó")

    page.evaluate("() => { Worklet.prototype.addModule = () => Promise.reject(new Error()); }")
    button(page, "Llamar").click()
    expect(page.locator("#notice")).to_contain_text("No hay conexión")


def test_the_codec_is_g711_and_resampling_keeps_the_band_and_nothing_above_it(open_phone):
    script = """async () => {
      const { Resampler, fromMulaw, toMulaw } = await import("/phone/static/sound.js");
      const decoded = Array.from({ length: 256 }, (_, byte) => fromMulaw(byte));
      const through = (from, to, hertz) => {
        const out = [];
        const resampler = new Resampler(from, to, (sample) => out.push(sample));
        for (let n = 0; n < from; n++) resampler.push(Math.sin(2 * Math.PI * hertz * n / from));
        return [out.length, Math.max(...out.slice(to / 2).map(Math.abs))];
      };
      return [decoded, [...decoded, 9, -9].map(toMulaw),
        through(44100, 8000, 3010), through(48000, 8000, 5010), through(8000, 44100, 3010)];
    }"""
    decoded, encoded, down, alias, up = open_phone().evaluate(script)

    assert decoded == from_mulaw(bytes(range(256))).tolist()
    assert from_mulaw(bytes(encoded)).tolist() == [*decoded, max(decoded), min(decoded)]
    assert down == pytest.approx([8000, 1], rel=0.01)
    assert up == pytest.approx([44100, 1], rel=0.01)
    assert alias[1] < 0.002


def test_a_refused_microphone_is_explained_and_places_no_call(open_phone):
    page, requested = open_phone(allowed=False), []
    page.on("request", lambda request: requested.append(request.method))
    button(page, "Call").click()
    expect(page.get_by_role("alert")).to_contain_text("microphone is blocked")
    expect(button(page, "Call")).to_be_enabled()
    assert "POST" not in requested


def test_a_service_that_cannot_take_the_call_says_why(open_phone):
    page = open_phone()
    for answer, message in [
        (lambda route: route.fulfill(status=503, json={"detail": "Still starting."}), "starting"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), "error 502"),
        (lambda route: route.abort(), "cannot be reached"),
    ]:
        page.route("**/phone/calls", answer)
        button(page, "Call").click()
        expect(page.get_by_role("alert")).to_contain_text(message)
        until(page, lambda: page.evaluate("microphone.readyState") == "ended")


def test_a_call_that_loses_the_last_free_line_is_told_that_the_lines_are_busy(open_phone):
    page = open_phone()
    ScriptedTutor(page).socket.close(code=1013)
    expect(page.get_by_role("alert")).to_contain_text("lines busy")
    expect(button(page, "Call")).to_be_enabled()


def test_a_visitor_from_elsewhere_signs_in_first(open_phone):
    page = open_phone(extra_http_headers={"X-Forwarded-For": "203.0.113.7"})
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Token").fill("a guess")
    button(page, "Use the token").click()
    expect(page.get_by_role("alert")).to_contain_text("not the token")
    page.get_by_label("Token").fill(API_TOKEN)
    button(page, "Use the token").click()
    expect(button(page, "Call")).to_be_visible()


def test_the_coach_shows_cards_survives_a_reload_and_ends_in_a_summary_to_copy(open_phone):
    speech = np.concatenate([silence(4000), clip("buenos días"), silence(4000)])
    page = open_phone(speech, permissions=["clipboard-read", "clipboard-write"])
    cards = page.locator('.card[data-state="ready"] .sounds')

    button(page, "Live coach").click()
    button(page, "Mute").click()
    expect(turns(page, "tutor").first).to_be_visible()
    page.keyboard.press("3")
    expect(page.locator(".reminder")).to_be_visible()
    expect(button(page, "7 Finish")).to_be_visible()
    button(page, "Mute").click()
    expect(cards).to_have_count(3)

    button(page, "Mute").click()
    with page.expect_response("**/phone/calls?coach=true"):
        page.reload()
    assert page.evaluate("microphone.enabled") is False
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#lines")).to_contain_text("Other person")
    expect(page.locator("#tutor-said")).to_contain_text("listening again")
    button(page, "Hang up").click()

    expect(page.locator("body")).to_have_attribute("data-coach", "finished")
    button(page, "Copy summary").click()
    assert "Live coach: the café" in page.evaluate("navigator.clipboard.readText()")
    button(page, "Call").click()
    expect(page.get_by_role("log")).to_be_visible()
    button(page, "Hang up").click()
    button(page, "Show the coach’s summary").click()
    expect(page.locator("#summary")).to_be_visible()
    page.locator("#past-calls button", has_text="Live coach").click()
    expect(page.get_by_role("dialog")).to_contain_text("Live coach: the café")
