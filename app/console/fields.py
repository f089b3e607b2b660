"""What teachers type, checked the same way in forms and in the API."""

import re
from datetime import date
from typing import Annotated, TypeVar

import phonenumbers
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from app.console.scope import MAX_ID
from app.errors import UserError
from app.numbers import e164
from app.settings import Settings

_Value = TypeVar("_Value")
_LONGEST_NAME_CHARS = 100


def _name(text: str) -> str:
    if len(text) > _LONGEST_NAME_CHARS or re.search(r"[\x00-\x1f]", text.strip()):
        raise ValueError(f"give one line of at most {_LONGEST_NAME_CHARS} characters")
    if not text.strip():
        raise ValueError("fill it in")
    return " ".join(text.split())


def _blank_as_none(value: object) -> object:
    return None if isinstance(value, str) and not value.strip() else value


Name = Annotated[str, AfterValidator(_name)]
RowId = Annotated[int, Field(ge=0, le=MAX_ID)]
ClockTime = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 1, 1))]
PageNumber = Annotated[int, Field(ge=1, le=100_000)]
OrBlank = Annotated[_Value | None, BeforeValidator(_blank_as_none)]


class Fields(BaseModel):
    """A form or a query. Its CSRF token is not among the fields."""

    model_config = ConfigDict(extra="ignore")


def typed_phone(text: str, settings: Settings) -> str:
    """In E.164. A number with no country code is taken to be in the service's own country."""
    if (number := e164(text)) is None and (own := e164(settings.twilio_phone_number or "")):
        region = phonenumbers.region_code_for_number(phonenumbers.parse(own))
        found = phonenumbers.PhoneNumberMatcher(text, region)
        numbers = [match.number for match in found]
        if len(numbers) == 1:
            number = phonenumbers.format_number(numbers[0], phonenumbers.PhoneNumberFormat.E164)
    if number is None:
        raise UserError("give the whole number with its country code, such as +1 202 555 0123")
    return number
