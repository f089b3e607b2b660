"""The errands by which a learner shows who they are: the PIN, and a sign-in code."""

from app.callbacks.pins import pin_matches
from app.callbacks.texts import send_text
from app.errands import Context, Runner
from app.storage import sign_in_codes
from call_flows.errand import Errand
from call_flows.phone.pin import CheckPin
from call_flows.phone.sign_in import IssueCode, NoCode


async def _check_pin(errand: CheckPin, context: Context) -> bool:
    school, learner_id = context.conversation.school, context.conversation.learner_id
    assert learner_id
    return await school.database.run(pin_matches, learner_id, errand.digits, school.now())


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


RUNNERS: dict[type[Errand], Runner] = {CheckPin: _check_pin, IssueCode: _issue_code}
