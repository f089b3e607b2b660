"""Parses times of day and durations from speech or keys, and words them for the tutor to say.

A language file's `clock.signs` turn its words into figures and these signs, which have one grammar:

    AM  PM  NIGHT              15 PAST 6    15 TO 6    6 AND 15    6 MINUS 15
    MINUTES  HOURS  DAYS  WEEKS  MONTHS     1 POINT 5 HOURS       2 WEEKS FROM TOMORROW
    NOW  TODAY  TOMORROW  OVERMORROW (the day after)    UNTIL     DAY0 (Monday) to DAY6
"""

import math
import re
from collections.abc import Sequence
from datetime import date, time, timedelta

from curriculum.language import MAX_TEXT_CHARS, language, plain

_DAY_MINUTES = 24 * 60
_TENS = range(20, 100, 10)
_UNITS = {
    "MINUTES": timedelta(minutes=1),
    "HOURS": timedelta(hours=1),
    "DAYS": timedelta(days=1),
    "WEEKS": timedelta(weeks=1),
    "MONTHS": timedelta(days=30),
}
_LENGTH = re.compile(rf"\b(\d{{1,3}}(?:\.\d{{1,2}})?) ({'|'.join(_UNITS)})\b")
_DECIMAL = re.compile(rf"(?:(\d+) )?POINT (\d)(?: ?(\d))? (?={'|'.join(_UNITS)})")
_FRACTIONS = {"½": ".5", "1/2": ".5", "¼": ".25", "1/4": ".25", "¾": ".75", "3/4": ".75"}
_DAYS_AHEAD = {"OVERMORROW": 2, "TOMORROW": 1, "TODAY": 0}
_CLOCK_FACES = [
    (re.compile(pattern), direction)
    for pattern, direction in (
        (r"(?P<hour>\d\d?)(?: (?P<minute>[0-5]\d))?", 1),
        (r"(?P<hour>\d\d?)(?P<minute>[0-5]\d)", 1),
        (r"(?P<hour>\d\d?) (?:0|AND) (?P<minute>[0-5]?\d)", 1),
        (r"(?P<minute>[0-5]?\d) PAST (?P<hour>\d\d?)", 1),
        # Not any number of minutes: "six to seven" is a span of hours.
        (r"(?P<minute>5|10|15|20|25) TO (?P<hour>\d\d?)", -1),
        (r"(?P<hour>\d\d?) MINUS (?P<minute>[0-2]?\d)", -1),
    )
]
_FIGURES = re.compile(r"\b\d+(?: (?:\d+|PAST|TO|AND|MINUS))*")


def times_of_day(text: str, codes: Sequence[str]) -> tuple[time, ...]:
    """Parse the one time that a text names. Without AM or PM, both readings are returned."""
    signs = _signs(text, codes)
    figures = _FIGURES.findall(signs)
    parts = set(signs.split()) & {"AM", "PM", "NIGHT"}
    if len(figures) != 1 or _LENGTH.search(signs) or ("AM" in parts and len(parts) > 1):
        return ()
    for face, direction in _CLOCK_FACES:
        if found := face.fullmatch(figures[0]):
            minute = direction * int(found["minute"] or 0)
            clock = (hour * 60 + minute for hour in _hours(found["hour"], parts))
            return tuple(sorted(time(*divmod(each % _DAY_MINUTES, 60)) for each in clock))
    return ()


def length_of_time(text: str, codes: Sequence[str]) -> timedelta | None:
    """Parse a duration, as in "in an hour and ten minutes". "Right now" is a duration of zero."""
    signs = _signs(text, codes)
    joiners = "".join(f"|{re.escape(word)} " for c in codes for word in language(c).clock.joiners)
    bare_minutes = rf"(?<=HOURS) (?:AND {joiners})?([0-5]?\d)$"  # "an hour twenty"
    if lengths := _LENGTH.findall(re.sub(bare_minutes, r" \1 MINUTES", signs)):
        return sum((float(count) * _UNITS[unit] for count, unit in lengths), timedelta())
    return timedelta() if "NOW" in signs and not re.search(r"\d|MORROW", signs) else None


def day_named(text: str, codes: Sequence[str], today: date) -> date | None:
    """Parse "today", "tomorrow", the day after, or a weekday, which means the next such day."""
    signs = _signs(text, codes)
    if weekday := re.search(r"DAY(\d)", signs):
        return today + timedelta((int(weekday[1]) - today.weekday() - 1) % 7 + 1)
    return next((today + timedelta(n) for sign, n in _DAYS_AHEAD.items() if sign in signs), None)


def end_of_pause(text: str, codes: Sequence[str], today: date) -> date | None:
    """Find the day that calls resume: after "for a week" or "tomorrow", or on "until Monday"."""
    day, signs = day_named(text, codes, today), _signs(text, codes)
    if length := length_of_time(text, codes):
        start = day if day and "FROM" in signs else today
        return start + timedelta(math.ceil(length / _UNITS["DAYS"]))
    is_left_out = "UNTIL" not in signs and any(sign in signs for sign in _DAYS_AHEAD)
    return day and max(day + timedelta(is_left_out), today + timedelta(1))


def digits_in(text: str, codes: Sequence[str]) -> str:
    """Collect the digits of a text such as "one two, three four" or "twelve thirty-four"."""
    return "".join(filter(str.isdecimal, _with_figures(text, codes)))


def spoken(at: time, code: str) -> str:
    clock = language(code).clock
    part = max((start for start in clock.day_parts if start <= at.hour), default=None)
    hour = at.hour if part is None else at.hour % 12 or 12
    text = (clock.with_minutes if at.minute else clock.whole_hour).format(
        hour=hour, minute=at.minute
    )
    if part is not None:
        text += f" {clock.day_parts[part]}"
    for pattern, replacement in clock.mends:
        text = re.sub(pattern, replacement, text)
    return text


def _hours(figures: str, parts: set[str]) -> tuple[int, ...]:
    hour = int(figures)
    if hour > 23:
        return ()
    if hour == 0 or hour > 12:
        return () if "AM" in parts and hour else (hour,)
    if "AM" in parts or ("NIGHT" in parts and hour % 12 < 5):
        return (hour % 12,)
    if parts:
        return (hour % 12 + 12,)
    return (hour,) if figures.startswith("0") else (hour % 12, hour % 12 + 12)


def _signs(text: str, codes: Sequence[str]) -> str:
    """Rewrite a text as signs, in both languages at once, or "6 y media" would be English "6"."""
    signs = " ".join(_with_figures(text, codes))
    corrections = (each for code in codes for each in language(code).corrections)
    markers = "|".join(re.escape(plain(each)) for each in corrections)
    corrected = re.split(rf"\b(?:{markers})\b", signs)[-1] if markers else signs
    if re.search(r"\d", corrected):
        signs = corrected.strip()  # "six, no, seven"
    for code in sorted(codes):
        for pattern, replacement in language(code).clock.signs:
            signs = " ".join(re.sub(pattern, replacement, signs).split())
    signs = _DECIMAL.sub(lambda found: f"{found[1] or 0}.{found[2]}{found[3] or ''} ", signs)
    return signs.replace("POINT ", "")  # any other is that of a time of day: "6.30"


def _with_figures(text: str, codes: Sequence[str]) -> list[str]:
    """Plain words, with numbers below a hundred in figures."""
    numbers: dict[str, int] = {}
    for lang in map(language, codes):
        numbers |= {plain(word): value for value, word in lang.numbers.items() if value < 100}
    tens = "|".join(re.escape(word) for word, value in numbers.items() if value in _TENS)
    units = "|".join(re.escape(word) for word, value in numbers.items() if 0 < value < 10)
    line = plain(text[:MAX_TEXT_CHARS])
    for fraction, decimal in _FRACTIONS.items():
        line = re.sub(rf"(?:(?<=\d) )?{fraction}", decimal, line)
    line = re.sub(r"(?:(?<=\d)[.,]|(?<!\S)\.)(?=\d)", " POINT ", line)
    line = " ".join(re.findall(r"[0-9]+|[^\W\d_]+", line))
    for code in codes:
        for pattern, replacement in language(code).clock.spellings:
            line = re.sub(pattern, replacement, line)
    if tens and units:
        line = re.sub(
            rf"\b({tens}) (?:\w )?({units})\b",  # a letter may join them: "treinta y cinco"
            lambda found: str(numbers[found[1]] + numbers[found[2]]),
            line,
        )
    return [str(numbers.get(word, word)) for word in line.split()]
