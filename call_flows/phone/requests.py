"""Doing what the learner asks about calls, texts, their PIN and signing in, and their menus."""

from call_flows import dialogs
from call_flows.phone import (
    announcements,
    daily,
    gate,
    later,
    pin,
    sign_in,
    stopping,
    teacher,
    texts,
    zones,
)
from call_flows.phone.asking import Confirmation
from call_flows.state import Action, Request
from call_flows.turn import Turn

CONFIRMATIONS = {
    Action.CALL_LATER: "confirm_call_later",
    Action.DAILY_CALL: "confirm_daily_call",
    Action.PAUSE_CALLS: "confirm_pause",
    Action.RESUME_CALLS: "confirm_resume",
    Action.WEEKENDS: "confirm_weekends",
}
_ON, _OFF, _NEW = "on", "off", "new"
_ONLY_IF_OFFERED = {Action.COACH, Action.VOICEPRINT, Action.FORGET_VOICE, Action.SIGN_IN_CODE}
_CHANGES_TO_THE_CALL = {Action.WEEKENDS, Action.PAUSE_CALLS, Action.RESUME_CALLS}
_RINGING = {Action.CALLS, Action.DAILY_CALL, Action.CALL_LATER, *_CHANGES_TO_THE_CALL}
_NOT_FOR_GUESTS = {
    *(Action.PHONE, Action.PIN, Action.TEXTS, Action.TIME_ZONE, Action.SIGN_IN_CODE),
    Action.LIMIT_CALLS,
    *_RINGING,
}


def refuses(turn: Turn, request: Request) -> bool:
    """Whether this call cannot do what was asked, in which case the caller is told so."""
    if gate.refuses(turn, request):
        turn.log("ask again", "nothing else can be done until the caller is known")
        return True
    if refusal := _refusal(turn, request.action):
        turn.remark(refusal)
        turn.log("decline", f"this call cannot offer: {request.action}")
        return True
    return False


def perform(turn: Turn, request: Request) -> bool:
    """False if the request is of another kind."""
    match request.action:
        case Action.NOTES if turn.context.notes:
            announcements.read_notes(turn)
        case Action.NOTES:
            turn.remark("note_none")
        case Action.SPEAKING:
            dialogs.speaking(turn)
        case Action.PHONE:
            _phone_menu(turn)
        case Action.TEACHER:
            teacher.ask_for(turn)
        case Action.SIGN_IN_CODE:
            sign_in.give(turn, request.subject)
        case Action.TEXTS:
            texts.choose(turn, request.subject != _OFF)
        case Action.TIME_ZONE:
            zones.change(turn)
        case Action.PIN:
            _about_the_pin(turn, request.subject)
        case _:
            return _about_calls(turn, request)
    return True


def _refusal(turn: Turn, action: Action) -> str | None:
    phone = turn.state.phone
    if action in _NOT_FOR_GUESTS and turn.is_guest:
        return "not_for_guests"
    if action in _ONLY_IF_OFFERED and action not in turn.context.offers:
        return "not_on_this_call"
    if action in _RINGING and not phone.can_ring:
        return "cannot_ring"
    return "calls_none" if action in _CHANGES_TO_THE_CALL and not phone.daily_call else None


def _about_calls(turn: Turn, request: Request) -> bool:
    match request.action:
        case Action.STOP_CALLS:
            stopping.stop(turn)
        case Action.LIMIT_CALLS:
            daily.limit(turn)
        case Action.CALLS:
            daily.describe(turn)
            _calls_menu(turn)
        case Action.DAILY_CALL:
            daily.set_up(turn, request.said)
        case Action.CALL_LATER:
            later.ask_for(turn, request.said)
        case Action.WEEKENDS:
            daily.choose_weekends(turn, request.subject == _ON)
        case Action.PAUSE_CALLS:
            daily.pause(turn, request.said)
        case Action.RESUME_CALLS:
            daily.resume(turn)
        case _:
            return False
    return True


def _about_the_pin(turn: Turn, what: str) -> None:
    has_pin = turn.state.phone.has_pin
    if what == _OFF and has_pin:
        turn.begin(Confirmation(line="pin_remove", then=pin.remove))
    elif what == _OFF:
        turn.remark("pin_none")
    elif has_pin and what != _NEW:
        dialogs.available(
            turn,
            ("1", "pin_change", Request(Action.PIN, _NEW)),
            ("2", "pin_remove", Request(Action.PIN, _OFF)),
        )
    else:
        turn.begin(pin.ChoosePin())


def _phone_menu(turn: Turn) -> None:
    phone = turn.state.phone
    texting = ("texts_off", _OFF) if phone.texts else ("texts_on", _ON)
    dialogs.available(
        turn,
        ("1", "daily_call", Request(Action.CALLS)) if phone.can_ring else None,
        ("2", "call_later", Request(Action.CALL_LATER))
        if phone.can_ring and phone.can_call_later
        else None,
        ("3", texting[0], Request(Action.TEXTS, texting[1])) if phone.can_text else None,
        ("4", "pin", Request(Action.PIN)),
        dialogs.if_offered(turn, "6", Action.SIGN_IN_CODE),
        dialogs.if_offered(turn, "7", Action.VOICEPRINT),
        dialogs.if_offered(turn, "8", Action.FORGET_VOICE),
    )


def _calls_menu(turn: Turn) -> None:
    plan = turn.state.phone.daily_call
    if plan is None:
        turn.begin(daily.Offer())
        return
    dialogs.available(
        turn,
        ("1", "call_time", Request(Action.DAILY_CALL)),
        ("2", "weekends_off", Request(Action.WEEKENDS, _OFF))
        if plan.weekends
        else ("2", "weekends_on", Request(Action.WEEKENDS, _ON)),
        ("3", "resume_calls", Request(Action.RESUME_CALLS))
        if plan.paused or turn.state.phone.is_held
        else ("3", "pause_calls", Request(Action.PAUSE_CALLS)),
        ("4", "time_zone", Request(Action.TIME_ZONE)),
        ("5", "carry_on", Request(Action.RESUME)),
        ("6", "stop_calls", Request(Action.STOP_CALLS)),
    )
