"""How a call ends."""

from call_flows.contract import phrasing
from call_flows.core.turn import Layer, Turn
from curriculum.course import Course


def close(turn: Turn, why: str) -> None:
    """Recap the call briefly, and hang up."""
    turn.main.sign_off(turn)
    deck = turn.deck
    met = [
        item_id
        for item_id, work in turn.worked_on().items()
        if work.visits and deck.get(item_id) and item_id in turn.course.items
    ]
    texts = [turn.item(item_id).text for item_id in met[-3:]]
    if len(texts) == 3:
        turn.say("recap_many", first=texts[0], second=texts[1], last=texts[2])
    elif len(texts) == 2:
        turn.say("recap_two", first=texts[0], last=texts[1])
    elif texts:
        turn.say("recap_one", first=texts[0])
    missed = [item_id for item_id in met if turn.work(item_id).missed]
    if missed and not turn.is_guest:
        turn.say("recap_weak", text=turn.item(missed[-1]).text)
    hang_up(turn, why)


def our_number(course: Course, e164: str) -> phrasing.Phrases:
    """Our number, read digit by digit in the usual groups."""
    digits = e164.lstrip("+")
    groups = (digits[:-10], digits[-10:-7], digits[-7:-4], digits[-4:])
    spelt = ", ".join(" ".join(group) for group in groups if group)
    return phrasing.line(course, "our_number", digits=spelt)


def hang_up(turn: Turn, why: str, farewell: str = "goodbye") -> None:
    phone = turn.context.phone
    if phone.purpose and phone.our_number and not turn.state.signed_off:
        turn.add(our_number(turn.course, phone.our_number))
    turn.say(farewell)
    turn.log("goodbye", why)
    turn.close_above(Layer.OVERLAY)
    turn.state.signed_off = turn.hangs_up = turn.posed = True
