"""`digame chat`: talk to the tutor by typing."""

from contextlib import closing
from typing import Annotated

import typer

from app.core.errors import UserError
from app.core.settings import load_settings


def chat(
    number: Annotated[
        str | None,
        typer.Option(
            "--from", help="Be the learner at this phone number, or `anonymous` for a guest."
        ),
    ] = None,
    course: Annotated[
        str | None, typer.Option(help="For a new learner. Default: as for any caller.")
    ] = None,
    why: Annotated[bool, typer.Option(help="Show why the tutor makes each move.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only a JSON line for each of the tutor's turns.")
    ] = False,
) -> None:
    """The same tutor, typed. A line is a turn; a lone digit, * or # is a key; empty is silence."""
    from app.core.phone_numbers import e164
    from app.services import Services
    from app.session.chat import run_chat
    from app.telephony.twilio.api import open_twilio

    settings = load_settings()
    address = "chat:local" if number is None else e164(number)
    if address is None and number != "anonymous":
        raise UserError("--from needs a whole number such as +12025550123, or `anonymous`")
    settings = settings.model_copy(update={"course": course or settings.course})
    services = Services(settings, open_carrier=open_twilio)
    services.sentence_model.load_when_needed()
    with closing(services.database):
        run_chat(services, address, course, show_why=why, as_json=as_json)
