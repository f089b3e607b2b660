"""Twilio's webhooks and its socket."""

import logging
import re
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response, WebSocket
from starlette.datastructures import FormData
from twilio.twiml.voice_response import Connect, VoiceResponse

from app.numbers import e164
from app.storage import calls
from app.storage.tables import Channel
from app.web import access
from app.web.wiring import TheService
from call_flows.script import notice

log = logging.getLogger(__name__)
router = APIRouter(prefix="/twilio", include_in_schema=False)

_FINAL_STATUSES = {"completed", "busy", "failed", "no-answer", "canceled"}


async def _signed_form(request: Request, service: TheService) -> FormData:
    form = await request.form(max_files=0, max_fields=200)
    if not access.is_twilio(request, service.settings, form):
        raise HTTPException(403, "only Twilio may call this; the service's log says why it refused")
    if not re.fullmatch(r"\w{1,64}", str(form.get("CallSid", "")), re.ASCII):
        raise HTTPException(400, "CallSid is missing or malformed")
    return form


SignedForm = Annotated[FormData, Depends(_signed_form)]


@router.post("/voice")
async def voice(request: Request, form: SignedForm, service: TheService) -> Response:
    twiml, sid = VoiceResponse(), str(form["CallSid"])
    outbound = str(form.get("Direction", "")).startswith("outbound")
    number = e164(str(form.get("To" if outbound else "From", "")))
    if not service.can_take_a_call:
        log.warning("turned call %s away: still starting, or at DIGAME_MAX_CALLS", sid)
        course = service.school.default_course
        twiml.say(notice(course, "busy").text, language=course.learner_language)
    elif token := await service.expect_call(sid, Channel.PHONE, number):
        origin = access.public_origin(request, service.settings) or ""
        connect = Connect()
        # The URL cannot carry a query, and its signature is the same for every call.
        connect.stream(url=access.stream_url(origin, "/twilio/media")).parameter("token", token)
        twiml.append(connect)
    else:
        log.warning("refused a second webhook for call %s, which has begun", sid)
    twiml.hangup()
    return Response(str(twiml), media_type="text/xml")


@router.post("/status", status_code=204)
async def status(form: SignedForm, service: TheService) -> None:
    if form.get("CallStatus") in _FINAL_STATUSES:
        school = service.school
        await school.database.run(calls.end_if_never_connected, str(form["CallSid"]), school.now())


@router.websocket("/media")
async def media(websocket: WebSocket, service: TheService) -> None:
    if access.is_twilio(websocket, service.settings):
        await service.take_call(websocket, Channel.PHONE)
    else:
        await websocket.close()
