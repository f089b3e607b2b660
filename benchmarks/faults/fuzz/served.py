"""Damaged streams, webhooks and uploads for a real `digame serve`."""

import asyncio
import base64
import json
import re
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any
from urllib.parse import parse_qsl, urlencode
from xml.etree import ElementTree

import httpx
import psutil
from starlette.datastructures import FormData
from twilio.request_validator import RequestValidator
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from app.core.end_reasons import EndReason
from app.storage.tables import CallRow
from benchmarks.faults.fuzz import cases, files, mutation
from benchmarks.faults.fuzz.cases import Outcome
from benchmarks.faults.server import eventually
from benchmarks.faults.stage import NUMBER, TWILIO_TOKEN, Stage, staged
from benchmarks.faults.trial import Trial
from harness.ports import dead_port

_ORIGIN = "https://tutor.example"  # only ever signed, and never connected to
_NORMAL_CLOSE = 1000
_CLEAR_CLOSES = (_NORMAL_CLOSE, 1007, 1008, 1009)  # not UTF-8, against our rules, too big
_FORM = {"From": NUMBER, "To": "+12025550100", "Direction": "inbound", "CallStatus": "ringing"}
_WEBHOOKS: dict[str, dict[str, str]] = {
    "voice": {},
    "voice/0a1b2c": {"Direction": "outbound-api"},
    "after-stream": {"CallStatus": "in-progress"},
    "call-back": {"Digits": "1"},
    "teacher/CA1": {},
    "teacher/CA1/accept": {"Digits": "1"},
    "after-teacher": {"DialCallStatus": "no-answer"},
    "fallback": {"ErrorCode": "11200"},
    "status": {"CallStatus": "no-answer"},
    "status/0a1b2c": {"CallStatus": "completed", "SequenceNumber": "3"},
    "machine/0a1b2c": {"AnsweredBy": "machine_start"},
    "sms": {"Body": "CALL me", "OptOutType": ""},
}
_TEXTS = ("STOP", "start", "ayuda", "Llámame", "I will be late on Tuesday")
_CONTENT_TYPES = (
    *["application/x-www-form-urlencoded"] * 16,
    "application/x-www-form-urlencoded; charset=utf-16",
    "multipart/form-data",
    "multipart/form-data; boundary=a",
    "application/json",
)


async def fuzz(trial: Trial, sizes: dict[str, int]) -> dict[str, list[Outcome]]:
    with dead_port() as port:  # so that a call which a text asks for goes nowhere
        account = {
            "DIGAME_PUBLIC_URL": _ORIGIN,
            "DIGAME_TWILIO_API_URL": f"http://127.0.0.1:{port}",
            "TWILIO_ACCOUNT_SID": "AC" + "0" * 32,
            "TWILIO_PHONE_NUMBER": _FORM["To"],
            "DIGAME_MINUTES_PER_DAY": "1440",
        }
        async with (
            staged(trial, None, fetches_models=False, converted_models=None, **account) as stage,
            _client(stage) as http,
        ):
            visitor = _Visitor(stage, http)
            await visitor.sign_in()
            cases.cap_memory(stage.server.process)
            return {
                target: [await visitor.case(trial.seed, target, number) for number in range(size)]
                for target, size in sizes.items()
            }


def _client(stage: Stage) -> httpx.AsyncClient:
    # A connection is not kept, since the server closes one whose body it has refused.
    fresh = httpx.Limits(max_keepalive_connections=0)
    return httpx.AsyncClient(
        base_url=stage.server.url, timeout=cases.PATIENCE_S, limits=fresh, trust_env=False
    )


class _Visitor:
    def __init__(self, stage: Stage, http: httpx.AsyncClient) -> None:
        self._stage, self._server, self._http = stage, stage.server, http
        self._csrf = ""

    async def sign_in(self) -> None:
        await eventually(lambda: self._server.logged("/admin/setup/"))
        path = re.findall(r"/admin/setup/\S+", self._server.log)[0]
        account = {"username": "head", "password": "a long enough password"}
        await self._read_csrf(path)
        self._keep_cookie(await self._http.post(path, data=account | {"csrf": self._csrf}))
        await self._read_csrf("/admin/words")

    async def case(self, seed: int, target: str, number: int) -> Outcome:
        send = {"streams": self._stream, "webhooks": self._webhook, "uploads": self._upload}[target]
        process, seen = self._server.process, len(self._server.lines)
        try:
            cases.cap_cpu(process)
            began_s = cases.cpu_s(process)
            async with asyncio.timeout(cases.PATIENCE_S):
                outcome = await send(cases.chance_for(seed, target, number), f"CA{target}{number}")
                await self._http.get("/health")  # by its answer, any traceback has been written
            cpu_s = cases.cpu_s(process) - began_s
        except (OSError, httpx.TransportError, psutil.Error) as error:
            raise RuntimeError(f"case {number} of the {target} hung or ended the server") from error
        logged = cases.traceback_in("".join(self._server.lines[seen:]))
        return replace(outcome, fault=logged or outcome.fault, cpu_s=cpu_s).reported(target, number)

    async def _stream(self, chance: Random, sid: str) -> Outcome:
        caller = {"CallSid": sid, "From": f"+1202555{chance.randint(100, 199):04}"}
        twiml = await self._post("voice", urlencode(_FORM | caller).encode())
        token = re.findall(r'name="token" value="([^"]+)"', twiml.text)[0]
        signature = _signed(f"wss{_ORIGIN.removeprefix('https')}/twilio/media", [])
        url = f"ws{self._server.url.removeprefix('http')}/twilio/media"
        async with connect(url, additional_headers=signature, proxy=None, max_queue=None) as socket:
            with suppress(ConnectionClosed):
                for frame in _damaged_stream(sid, token, chance):
                    await socket.send(frame, text=chance.random() > 0.003)
                await socket.send('{"event": "stop"}')
            await socket.wait_closed()
        # A connection that is closed with frames unread is reset, which may swallow the code.
        code = socket.close_code if socket.protocol.close_rcvd else None
        [call] = await self._stage.rows(CallRow, sid=sid)
        if code not in (None, *_CLEAR_CLOSES) or call.end_reason == EndReason.OUR_ERROR:
            return Outcome(False, f"closed with the code {code}, as {call.end_reason!r}")
        return Outcome(call.end_reason == EndReason.HUNG_UP)

    async def _webhook(self, chance: Random, sid: str) -> Outcome:
        path = chance.choice([*_WEBHOOKS, "voice", "sms", "sms", "sms"])
        call = chance.choice((sid, f"CAstreams{chance.randrange(20)}"))
        form = _FORM | {"CallSid": call, "MessageSid": sid} | _WEBHOOKS[path]
        if path == "sms" and chance.random() < 0.7:
            form["Body"] = chance.choice(_TEXTS)
        if chance.random() < 0.3:
            body = mutation.of_bytes(urlencode(form).encode(), chance)
        else:
            name = chance.choice([*form, *_WEBHOOKS[path], "From"])
            body = urlencode(form | {name: mutation.of_text(form[name], chance)}).encode()
        response = await self._post(path, body, chance.choice(_CONTENT_TYPES))
        if response.status_code == httpx.codes.OK:
            try:
                ElementTree.fromstring(response.content)
            except ElementTree.ParseError:
                return Outcome(False, f"TwiML that is not XML, from {path}")
        return _outcome_of(response)

    async def _upload(self, chance: Random, name: str) -> Outcome:
        kind, rows = chance.choice((("words", files.WORDS), ("roster", files.PUPILS)))
        fields = {"csrf": self._csrf, "name": name, "class_id": "1", "country": "US"}
        content = files.table(rows, chance, workbook_share=0.02)
        response = await self._http.post(
            f"/admin/{kind}/previews", data=fields, files={"file": ("list", content)}
        )
        if response.is_redirect:
            preview = response.headers["location"]
            if (response := await self._http.get(preview)).is_success:
                approval = {"csrf": self._csrf, "skip_problems": "true"}
                response = await self._http.post(preview, data=approval, follow_redirects=True)
        return _outcome_of(response)

    async def _post(
        self, path: str, body: bytes, content_type: str = _CONTENT_TYPES[0]
    ) -> httpx.Response:
        fields = parse_qsl(body.decode("latin-1"), keep_blank_values=True)
        headers = _signed(f"{_ORIGIN}/twilio/{path}", fields) | {"Content-Type": content_type}
        return await self._http.post(f"/twilio/{path}", content=body, headers=headers)

    async def _read_csrf(self, path: str) -> None:
        self._keep_cookie(page := await self._http.get(path))
        self._csrf = re.findall(r'name="csrf" value="(\w+)"', page.text)[0]

    def _keep_cookie(self, response: httpx.Response) -> None:
        """Even one that is marked for HTTPS alone."""
        if cookie := response.headers.get("set-cookie"):
            self._http.headers["Cookie"] = cookie.partition(";")[0]


def _signed(url: str, fields: list[tuple[str, Any]]) -> dict[str, str]:
    signature = RequestValidator(TWILIO_TOKEN).compute_signature(url, FormData(fields))
    return {"X-Twilio-Signature": signature}


def _outcome_of(response: httpx.Response) -> Outcome:
    if response.is_success or (response.is_client_error and response.text):
        return Outcome(response.is_success)
    return Outcome(False, f"HTTP {response.status_code} from {response.url.path}")


def _damaged_stream(sid: str, token: str, chance: Random) -> list[bytes]:
    def message(event: str, **body: object) -> dict[str, Any]:
        return {"event": event, "sequenceNumber": "1", "streamSid": "MZ1", event: body}

    def media(chunk: int) -> dict[str, Any]:
        payload = base64.b64encode(chance.randbytes(160)).decode()
        return message("media", track="inbound", chunk=str(chunk), timestamp="20", payload=payload)

    form = {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}
    start = message(
        "start", streamSid="MZ1", callSid=sid, mediaFormat=form, customParameters={"token": token}
    )
    key, mark = message("dtmf", digit=chance.choice("12*#")), message("mark", name="1")
    messages = [{"event": "connected"}, start, media(1), media(2), mark, key, media(3)]
    frames = [json.dumps(each).encode() for each in messages]
    at = chance.choice([*range(len(frames)), 1, 1])
    match chance.choice(("tree", "tree", "tree", "bytes", "order")):
        case "tree":
            frames[at] = json.dumps(mutation.of_tree(messages[at], chance)).encode()
        case "bytes":
            frames[at] = mutation.of_bytes(frames[at], chance)
        case _:
            frames[at:at] = [chance.choice(frames)] * chance.choice((1, 1, 2, 60))
    return frames
