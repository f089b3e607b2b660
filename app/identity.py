"""The errands by which a learner shows who they are: the PIN, a challenge, a sign-in code."""

from app.callbacks import asking, challenges, pins
from app.callbacks.texts import send_text
from app.errands import Context, Runner
from app.storage import sign_in_codes
from call_flows.contract.effects import (
    CheckCode,
    CheckPin,
    Effect,
    IssueCode,
    NoCode,
    PinResult,
    RingBack,
    TextCode,
)


async def _check_pin(effect: CheckPin, context: Context) -> PinResult:
    school, call_id = context.conversation.school, context.conversation.call_id
    return await school.database.run(pins.check_pin, call_id, effect.digits, school.now())


async def _text_code(effect: TextCode, context: Context) -> bool:
    conversation, school = context.conversation, context.conversation.school
    assert conversation.learner_id
    code = await school.database.run(
        challenges.new_code, conversation.call_id, school.settings, school.now()
    )
    return bool(code) and await send_text(school, conversation.learner_id, f"{effect.text} {code}")


async def _check_code(effect: CheckCode, context: Context) -> bool:
    school, call_id = context.conversation.school, context.conversation.call_id
    return await school.database.run(challenges.check_code, call_id, effect.digits, school.now())


async def _ring_back(effect: RingBack, context: Context) -> bool:
    school, call_id = context.conversation.school, context.conversation.call_id
    return await school.database.run(
        asking.ring_back_to_verify, call_id, effect.offers_daily_call, school.settings, school.now()
    )


async def _issue_code(effect: IssueCode, context: Context) -> str | NoCode:
    school, learner_id = context.conversation.school, context.conversation.learner_id
    assert learner_id
    code = await school.database.run(sign_in_codes.issue, learner_id, school.now())
    if code is None:
        return NoCode.TOO_MANY
    text = f"{effect.text} {code}\n{school.settings.public_url}/phone"
    if effect.text and await send_text(school, learner_id, text):
        return NoCode.TEXTED
    return code


RUNNERS: dict[type[Effect], Runner] = {
    CheckPin: _check_pin,
    TextCode: _text_code,
    CheckCode: _check_code,
    RingBack: _ring_back,
    IssueCode: _issue_code,
}
