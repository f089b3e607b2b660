"""Reading by their meaning the words that are no answer and no set phrase. Changes nothing.

The sentence model's guesses come with the event. What it is unsure of is read by its form, so that
a question is never dropped and a remark is never graded.
"""

from dataclasses import replace
from functools import cache

from call_flows.contract.events import Gist, Spoke
from call_flows.core.commands import Access, Command, Request
from call_flows.core.turn import Interpretation, Layer, Turn
from call_flows.understanding import reading
from call_flows.understanding.intents import Intent, guessed
from curriculum.language import language, plain
from curriculum.lexicon import holds, is_finished
from curriculum.retrieval import find_note
from curriculum.verdict import Verdict

# Scores of a guess: acted on, confirmed first, and enough for a remark that changes nothing.
SURE, LIKELY, PLAUSIBLE = 0.5, 0.27, 0.15
_SURE_NOTE = 0.46
_REFUTED = 0.08  # a phrase that scores less was only a part of some other remark
# A recogniser writes a badly said word as one or two short ones of the learner's language.
_FEWEST_SPOKEN_WORDS = 3
_WORDS_AROUND_A_TRY = 2
# Missing one of these is worse than a needless "do you want...?".
_NEVER_OVERRULED = ("stop_calls", "limit_calls", "pause_calls", "weekends", "yes", "no")
_COSTS_A_TURN = ("skip", "dont_know", "goodbye", "leave")


def is_open(turn: Turn, spoke: Spoke, heard: Interpretation) -> bool:
    """Whether words that a mode has read like this could still be read by their meaning."""
    is_settled = spoke.listed or spoke.whole or heard.is_choice or heard.branch
    is_answer = heard.gist is Gist.EXPECTED or heard.verdict is Verdict.RIGHT
    is_wordless = heard.gist in (Gist.NOISE, Gist.BACKCHANNEL)
    if is_settled or is_answer or is_wordless or turn.state.is_gated:
        return False
    if heard.request is None:
        return not _is_a_try(turn, spoke, heard)
    is_brief = len(spoke.text.split()) <= reading.SHORT_WORDS
    is_plain = is_brief and not heard.doubtful and heard.request.command != "question"
    if is_plain or heard.request.command in _NEVER_OVERRULED:
        return False
    return reading.is_own_language(turn, spoke.text)


def reconsidered(turn: Turn, spoke: Spoke, heard: Interpretation) -> Interpretation:
    """The reading of the mode on top, unless the words are better taken as said to the tutor."""
    if not is_open(turn, spoke, heard):
        return heard
    guesses = _guesses(turn, spoke)
    if heard.request:
        heard = _overruled(turn, spoke, heard, guesses) or heard
    else:
        heard = _by_meaning(turn, spoke, guesses) or _by_form(turn, spoke, guesses) or heard
    return _with_note(turn, spoke, heard)


def _guesses(turn: Turn, spoke: Spoke) -> list[tuple[str, float]]:
    """The likely intents, best first. An example needs no model."""
    code = turn.course.learner_language
    if name := _examples(code).get(language(code).plain_words(spoke.text)):
        return [(name, 1.0)]
    found = spoke.guesses.intents if spoke.guesses else ()
    return [each for each in found if each[0].partition(" ")[0] in turn.registry.by_intent]


@cache
def _examples(code: str) -> dict[tuple[str, ...], str]:
    lang = language(code)
    pairs = ((name, text) for name, ways in lang.intents.items() for text in ways.examples)
    return {lang.plain_words(text): name for name, text in pairs}


def _command(turn: Turn, name: str) -> Command:
    return turn.registry.by_intent[name.partition(" ")[0]]


def _score(turn: Turn, guesses: list[tuple[str, float]], command: str) -> float:
    """The score of a command, whichever of its intents is meant."""
    return sum(max(score, 0) for name, score in guesses if _command(turn, name).name == command)


def _overruled(
    turn: Turn, spoke: Spoke, heard: Interpretation, guesses: list[tuple[str, float]]
) -> Interpretation | None:
    """The guess, if a phrase was found in words that as a whole mean something else."""
    request = heard.request
    assert request
    if not guesses:
        return None
    name, score = guesses[0]
    if _command(turn, name).name == request.command:
        return _by_meaning(turn, spoke, guesses) if heard.doubtful and not request.words else None
    if request.command == "question" or heard.doubtful or request.names_unknown_topic:
        return _by_meaning(turn, spoke, guesses) if score >= SURE else None
    if score >= SURE and not request.words and _score(turn, guesses, request.command) < _REFUTED:
        return _by_meaning(turn, spoke, guesses)
    return None


def _is_a_try(turn: Turn, spoke: Spoke, heard: Interpretation) -> bool:
    """Whether the words may be meant as an answer, however poor."""
    grade, count = heard.grade, len(spoke.text.split())
    if grade and (grade.fault or grade.other or grade.verdict is Verdict.NEAR):
        is_most_of_it = count <= len(grade.attempt.split()) + _WORDS_AROUND_A_TRY
        if is_most_of_it or not reading.is_own_language(turn, spoke.text):
            return True
    return not reading.is_own_language(turn, (grade and grade.attempt) or spoke.text)


def _by_meaning(
    turn: Turn, spoke: Spoke, guesses: list[tuple[str, float]]
) -> Interpretation | None:
    if not guesses:
        return None
    name = guesses[0][0]
    command = _command(turn, name)
    score, converses = _score(turn, guesses, command.name), reading.is_conversation(turn)
    if command.is_remark and (converses or spoke.noisy or _is_choosing(turn)):
        return None
    is_grave = command.destructive or command.access is Access.VERIFIED
    is_cheap = command.confirm or not (is_grave or command.starts_mode)
    needs_more = converses or spoke.noisy or _may_be_an_answer(turn, spoke) or not is_cheap
    least = SURE if needs_more else PLAUSIBLE if command.is_remark else LIKELY
    if _is_a_question(turn, spoke.text) and command.name != "question":
        least = max(least, LIKELY, min(SURE, 2 * _score(turn, guesses, "question")))
    if score < least:
        return None
    is_sure = score >= SURE and not is_grave and command.name not in _COSTS_A_TURN
    is_sure = is_sure or command.name == "question" or guesses[0][1] == 1
    courses = list(turn.courses.values())
    intent = guessed(turn.registry, name, spoke.text, turn.course, courses, confident=is_sure)
    return _as_read(turn, spoke, intent)


def _by_form(turn: Turn, spoke: Spoke, guesses: list[tuple[str, float]]) -> Interpretation | None:
    """Read talk as a question or, failing that, as something that is only not understood."""
    if spoke.noisy or reading.is_conversation(turn) or _may_be_an_answer(turn, spoke):
        return None
    if _is_a_question(turn, spoke.text):
        return _as_read(turn, spoke, Intent("question", words=spoke.text.strip()))
    if _is_choosing(turn):
        return None
    is_request = holds(_opening(turn, spoke.text), _own_patterns(turn, "request_openers"))
    request = Request("unclear", "request" if is_request else "", said=spoke.text.strip())
    return Interpretation(Gist.UNFINISHED, request)


def _is_choosing(turn: Turn) -> bool:
    """Whether a menu or the like is open. It counts what it cannot read, and so lets them out."""
    return turn.mode.layer is Layer.MENU or turn.mode.is_question


def _may_be_an_answer(turn: Turn, spoke: Spoke) -> bool:
    """Whether words in the learner's language are few enough to be a try all the same."""
    count, awaited = len(spoke.text.split()), turn.mode.awaiting(turn)
    if turn.mode is turn.main and awaited.language == turn.course.learner_language:
        longest = max((len(answer.split()) for answer in awaited.answers), default=0)
        return count <= longest + _WORDS_AROUND_A_TRY
    return count < (2 if spoke.verdict is None else _FEWEST_SPOKEN_WORDS)


def _is_a_question(turn: Turn, text: str) -> bool:
    """Whether it asks for knowledge, and not for something to be done."""
    words = _opening(turn, text)
    if holds(words, _own_patterns(turn, "question_openers")):
        return True
    return "?" in text and not holds(words, _own_patterns(turn, "request_openers"))


def _own_patterns(turn: Turn, field: str) -> str:
    return "\n".join(getattr(language(turn.course.learner_language), field))


def _opening(turn: Turn, text: str) -> list[str]:
    """The plain words, with a "^" where each clause begins."""
    words = ["^"]
    for word in language(turn.course.learner_language).read(text):
        words += (plain(word.text), "^") if word.gap else (plain(word.text),)
    return words


def _as_read(turn: Turn, spoke: Spoke, intent: Intent) -> Interpretation:
    heard = reading.as_request(turn, spoke, intent)
    if heard.gist is Gist.COMMAND and not is_finished(spoke.text, turn.course):
        return replace(heard, gist=Gist.UNFINISHED)
    return heard


def _with_note(turn: Turn, spoke: Spoke, heard: Interpretation) -> Interpretation:
    """Name, as a question's subject, a note that only its words or only its meaning point to."""
    scores = dict(spoke.guesses.notes) if spoke.guesses else {}
    if not (scores and (request := heard.request) and request.command == "question"):
        return heard
    by_words, by_meaning = find_note(request.said, turn.course), next(iter(scores))
    if by_words and scores.get(by_words.id, 0) >= _REFUTED:
        return heard
    perhaps = by_meaning if scores[by_meaning] >= _SURE_NOTE else by_words and by_words.id
    return replace(heard, request=replace(request, subject=perhaps or ""))
