"""A learner's sounds, as their page in the console shows them."""

from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby
from statistics import fmean

from sqlmodel import Session

from app.learning import sound_scores
from app.web.console.charts import Chart
from app.web.console.formatting import short_day

_NAMES = {
    "tap": "Tapped r",
    "trill": "Rolled r",
    "ñ": "ñ",
    "ll": "ll",
    "h": "Silent h",
    "j": "j and soft g",
    "soft_c": "Soft c",
    "qu": "qu",
    "gue": "gue and gui",
    "güe": "güe and güi",
    "glide": "Final e and o",
    "stress": "Word stress",
    "short_i": "Short i (ship)",
    "b_v": "v against b",
    "th": "th",
    "sh": "sh against ch",
    "y_j": "y against j",
    "s_cluster": "Initial s (state)",
    "ed": "-ed endings",
    "final": "Final consonants",
    "soft_h": "English h",
    "z": "z against s",
}
_DAYS_CHARTED, _SOUNDS_CHARTED = 7, 2


@dataclass(frozen=True, slots=True)
class Panel:
    rows: list[tuple[str, sound_scores.SoundRecord]]  # with the sound's name; the weak ones first
    charts: list[Chart]  # of the weakest


def panel_of(session: Session, learner_id: int, zone: tzinfo | None) -> Panel:
    rows = [(_NAMES[each.sound], each) for each in sound_scores.records(session, learner_id)]
    weakest = [(name, record) for name, record in rows if record.is_weak][:_SOUNDS_CHARTED]
    return Panel(rows, [_chart(name, record, zone) for name, record in weakest])


def _chart(name: str, record: sound_scores.SoundRecord, zone: tzinfo | None) -> Chart:
    days = groupby(record.tries, lambda each: each.at.astimezone(zone).date())
    points = [(short_day(day), fmean(each.score for each in tries)) for day, tries in days]
    return Chart(name, "The mean score on each day it was tried.", points[-_DAYS_CHARTED:], top=100)
