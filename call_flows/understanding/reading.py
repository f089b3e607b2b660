"""Reading words as a command, a filler or a noise. Changes nothing."""

from call_flows.contract.events import Gist, Spoke
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Turn
from call_flows.understanding import mishearing
from call_flows.understanding.intents import Intent, understand
from curriculum import grading
from curriculum.grading import Completeness
from curriculum.language import language, plain

SHORT_WORDS = 3


def command_or_nothing(turn: Turn, spoke: Spoke) -> Interpretation:
    """Read the words as a command, a filler or a noise, and never as an answer."""
    if not words_in(turn, spoke.text):
        return Interpretation(Gist.NOISE)
    if is_padding(turn, spoke.text):
        return Interpretation(Gist.BACKCHANNEL)
    return command_in(turn, spoke) or Interpretation(Gist.UNFINISHED)


def is_padding(turn: Turn, text: str) -> bool:
    progress = grading.completeness(text, (), turn.course.language, turn.course.learner_language)
    return progress in (Completeness.FILLER, Completeness.BACKCHANNEL)


def command_in(turn: Turn, spoke: Spoke) -> Interpretation | None:
    intent = understand(turn.registry, spoke.text, turn.course, list(turn.courses.values()))
    if spoke.verdict is not None and not spoke.listed:
        intent = mishearing.repaired(turn, spoke.text, intent)
    if intent is None:
        return None
    asked = turn.registry.by_intent[intent.key].name
    if asked == "wait":
        return Interpretation(Gist.WAIT, Request(asked))
    by_key = intent.key == "quiz_by_keys"
    said = intent.words if intent.key == "question" else spoke.text.strip()
    request = Request(asked, intent.target or "", intent.words, by_key, said)
    # Recognisers make up a lone "bye" out of noise, and hanging up cannot be taken back.
    unconfirmed = spoke.verdict is not None and not spoke.listed and len(spoke.text.split()) == 1
    doubtful = not intent.confident or (asked == "goodbye" and unconfirmed)
    gist = Gist.UNFINISHED if _trails_off(turn, intent, spoke.text) else Gist.COMMAND
    return Interpretation(gist, request, doubtful)


def _trails_off(turn: Turn, intent: Intent, text: str) -> bool:
    """Whether the request is cut short, as "quiz me on" and "why is it the" are."""
    own = language(turn.course.learner_language)
    words = own.words(text)
    open_ended = bool(intent.words) or intent.key in ("quiz", "lesson", "role_play")
    return open_ended and words[-1] in own.cannot_end and not text.rstrip().endswith("?")


def words_in(turn: Turn, text: str) -> tuple[str, ...]:
    return tuple(map(plain, language(turn.course.learner_language).words(text)))
