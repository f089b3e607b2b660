"""Decides whether each sound that learners find hard was clearly right, faulty, or neither."""

from collections.abc import Iterator
from dataclasses import dataclass

from media.pronunciation.evidence import Measurements
from media.pronunciation.scale import share

# Native speakers of some dialects say these the English way, so they are never held against anyone.
ERASED = ("v", "final_d")
_CLEAR_NATS, _FAULTY_NATS = 1.0, -4.0
_UNLIKE_NATS = -2.0  # below this, what was said is neither the sound nor its known fault
_MOST_SURPLUS = 2.5  # more extra phones than this mean an "uh" or a false start


@dataclass(frozen=True, slots=True)
class SoundCheck:
    fault: str
    word: str
    place: int  # of the word in the text
    score: int
    clear: bool
    faulty: bool


def checks(evidence: Measurements) -> list[SoundCheck]:
    if evidence.surplus > _MOST_SURPLUS:
        return []
    return [
        SoundCheck(
            fault,
            evidence.words[place].text,
            place,
            round(100 * float(share(margin))),
            clear=margin > _CLEAR_NATS and is_like,
            faulty=margin < _FAULTY_NATS,
        )
        for fault, place, margin, is_like in margins(evidence)
    ]


def margins(evidence: Measurements) -> Iterator[tuple[str, int, float, bool]]:
    """Yield each fault, its word's index, the margin over it, and whether the sound fits."""
    for place, (word, judged) in enumerate(zip(evidence.words, evidence.judged, strict=True)):
        for sound, goodness in zip(word.sounds, judged.sounds, strict=True):
            if goodness.fault_margin is not None and sound.fault not in ERASED:
                yield sound.fault, place, goodness.fault_margin, goodness.margin > _UNLIKE_NATS
    # Inside a phrase, many words rightly lose their stress.
    if stress := evidence.judged[-1].stress:
        yield "stress", len(evidence.words) - 1, stress.margin, True
