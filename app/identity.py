"""The errands by which a learner shows who they are: the PIN, a challenge, a sign-in code."""

from app.callbacks import asking, challenges, pins
from app.callbacks.texts import send_text
from app.errands import Context, Runner
from app.storage import sign_in_codes
from call_flows.errand import Errand
from call_flows.phone.pin import CheckPin, PinResult
from call_flows.phone.sign_in import IssueCode, NoCode
from call_flows.phone.verification import CheckCode, RingBack, TextCode


async def _check_pin(errand: CheckPin, context: Context) -> PinResult:
    school, call_id = context.conversation.school, context.conversation.call_id
    return await school.database.run(pins.check_pin, call_id, errand.digits, school.now())


async def _text_code(errand: TextCode, context: Context) -> bool:
    conversation, school = context.conversation, context.conversation.school
    assert conversation.learner_id
    code = await school.database.run(
        challenges.new_code, conversation.call_id, school.settings, school.now()
    )
    return bool(code) and await send_text(school, conversation.learner_id, f"{errand.text} {code}")


async def _check_code(errand: CheckCode, context: Context) -> bool:
    school, call_id = context.conversation.school, context.conversation.call_id
    return await school.database.run(challenges.check_code, call_id, errand.digits, school.now())


async def _ring_back(errand: RingBack, context: Context) -> bool:
    school, call_id = context.conversation.school, context.conversation.call_id
    return await school.database.run(
        asking.ring_back_to_verify, call_id, errand.offers_daily_call, school.settings, school.now()
    )


async def _issue_code(errand: IssueCode, context: Context) -> str | NoCode:
    school, learner_id = context.conversation.school, context.conversation.learner_id
    assert learner_id
    code = await school.database.run(sign_in_codes.issue, learner_id, school.now())
    if code is None:
        return NoCode.TOO_MANY
    text = f"{errand.text} {code}\n{school.settings.public_url}/phone"
    if errand.text and await send_text(school, learner_id, text):
        return NoCode.TEXTED
    return code


RUNNERS: dict[type[Errand], Runner] = {
    CheckPin: _check_pin,
    TextCode: _text_code,
    CheckCode: _check_code,
    RingBack: _ring_back,
    IssueCode: _issue_code,
}
