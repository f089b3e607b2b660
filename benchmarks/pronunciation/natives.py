"""Tips on recorded speakers of Spanish: those that are undeserved, and those that are due."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.common.recordings import Recording
from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.people import fold_of
from media.audio import read_audio
from media.pronunciation.checks import SoundCheck, checks
from media.pronunciation.evidence import examine
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import Network
from media.pronunciation.scorer import spanish_scores

MOST_TIPPED = 0.05

# Had the text been spelt so, what the speaker said would have been that fault.
_RESPELLINGS = {
    "trill": ("(?<=[aeiouáéíóú])r(?=[aeiouáéíóú])", "rr"),
    "tap": ("rr", "r"),
    "ñ": ("(?<=[aeiouáéíóú])n(?=[aeouáéóú])", "ñ"),
    "ll": ("(?<=[aeiouáéíóú])l(?=[aeouáéóú])", "ll"),
    "h": ("j(?=[aeoáéó])", "h"),
    "soft_c": ("qu", "c"),
    "qu": ("cu(?=[eiéí])", "qu"),
    "stress": ("^([a-zñ]{3,}[^aeiou])a$", r"\1á"),
}


@dataclass(frozen=True, slots=True)
class Tried:
    recording: Recording
    checks: list[SoundCheck]
    score: float
    respelt: dict[str, bool]  # for each fault that a respelling makes, whether it drew its tip

    @property
    def is_tipped(self) -> bool:
        return any(check.faulty for check in self.checks)


def tried(
    recordings: Sequence[Recording], bench: Bench, networks: Sequence[Network]
) -> Iterator[Tried]:
    """Each by the one network that never heard the speaker."""
    for recording in recordings:
        stranger = [networks[fold_of(recording.speaker)]]
        frames, text = bench.frames(read_audio(recording.path)), recording.text.lower()
        texts = {fault: re.sub(*edit, text, count=1) for fault, edit in _RESPELLINGS.items()}
        found = {
            each: checks(evidence)
            if (evidence := examine(stranger, frames, words_of(each, "es")))
            else []
            for each in {text, *texts.values()}
        }
        respelt = {
            fault: any(check.faulty and check.fault == fault for check in found[each])
            for fault, each in texts.items()
            if each != text
        }
        own = examine(stranger, frames, words_of(text, "es"))
        yield Tried(recording, found[text], spanish_scores(own)[0] if own else 0, respelt)
