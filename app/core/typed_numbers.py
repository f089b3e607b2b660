"""Reading a phone number that someone has typed, in a form or a roster."""

import re

import phonenumbers

from app.core.phone_numbers import e164

_LONGEST_CHARS = 50
_EXTENSION = re.compile(r"\d\s*(x|ext\.?)\s*\d", re.IGNORECASE)
# The library would dial letters as the keys that they are on.
_LETTERS_AFTER_A_DIGIT = re.compile(r"\d.*[^\W\d_]")


def read_number(typed: str, country: str | None) -> str:
    """The number in E.164. Raises ValueError with words that can follow the number in a sentence.

    It is in `country` unless it begins with +, 00 or that country's prefix for calls abroad.
    Nothing else makes it foreign, since one digit too many can spell a stranger's number overseas.
    """
    if _EXTENSION.search(typed):
        raise ValueError("has an extension, which the tutor cannot dial")
    text = re.sub(r"^\W*00", "+", typed)
    if "+" not in text and country is None and re.search(r"\d", text):
        raise ValueError("has no country code; add it, as in +1 202 555 0123")
    if number := _parsed(text, country):
        return number
    abroad = "" if "+" in text else ". If it is abroad, begin with + and its country code"
    raise ValueError(f"is not one whole phone number; correct it{abroad}")


def _parsed(text: str, country: str | None) -> str | None:
    if len(text) > _LONGEST_CHARS or _LETTERS_AFTER_A_DIGIT.search(text):
        return None
    try:
        number = phonenumbers.parse(text, country)
    except phonenumbers.NumberParseException:
        return None
    if number.extension:
        return None
    return e164(phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164))
