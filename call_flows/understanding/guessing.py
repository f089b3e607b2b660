"""Reading by their meaning the words that are no answer and no set phrase. Changes nothing.

The sentence model's guesses come with the event. What it is unsure of is read by its form, so that
a question is never dropped and a remark is never graded.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from call_flows.contract.events import Gist, Spoke
from call_flows.core.commands import Access, Command, Request
from call_flows.core.turn import Interpretation, Layer, Turn
from call_flows.understanding import reading
from call_flows.understanding.intents import guessed
from curriculum.course import Course, Note
from curriculum.language import language, plain
from curriculum.lexicon import holds, is_finished
from curriculum.retrieval import find_note
from curriculum.verdict import Verdict

# Scores of a guess. The more that a wrong one would cost, the more is needed.
_SURE, _PROBABLE, _LIKELY, _PLAUSIBLE = 0.45, 0.3, 0.2, 0.12
# Leads over the next guess, by which a sure one, and any other, needs no confirming.
_CLEAR_LEAD, _SURE_LEAD = 0.1, 0.2
_SURE_NOTE = 0.36
_UNSURE_NOTE = 0.15  # a note that shares its words, and scores less, may be about something else
# A recogniser writes a badly said word as one or two short ones of the learner's language.
_FEWEST_SPOKEN_WORDS = 3
_WORDS_AROUND_A_TRY = 2
_NEVER_OVERRULED = ("stop_calls", "limit_calls", "pause_calls", "weekends", "yes", "no")
# Asking about one of these would take longer than doing it.
_NEVER_CONFIRMED = ("repeat", "slower", "wait", "question", "cannot", "who_are_you")
_GIVES_UP_THE_STEP = ("skip", "dont_know", "frustrated")  # which no remark may be taken for


def is_open(turn: Turn, spoke: Spoke, heard: Interpretation) -> bool:
    """Whether words that a mode has read like this could still be read by their meaning."""
    is_settled = spoke.listed or spoke.whole or heard.is_choice or heard.branch
    is_answer = heard.gist is Gist.EXPECTED or heard.verdict is Verdict.RIGHT
    is_wordless = heard.gist in (Gist.NOISE, Gist.BACKCHANNEL)
    if is_settled or is_answer or is_wordless or turn.state.is_gated:
        return False
    if _only_leads_in(turn, spoke):
        return not _is_a_try(turn, spoke, heard)
    if heard.request is None:
        # A phrase that the mode has passed over was taken for an answer.
        phrase = reading.command_in(turn, spoke)
        return (phrase is None or phrase.doubtful) and not _is_a_try(turn, spoke, heard)
    is_brief = len(spoke.text.split()) <= reading.SHORT_WORDS
    is_plain = is_brief and not heard.doubtful and heard.request.command != "question"
    if is_plain or heard.request.command in _NEVER_OVERRULED:
        return False
    return reading.is_own_language(turn, spoke.text)


def reconsidered(turn: Turn, spoke: Spoke, heard: Interpretation) -> Interpretation:
    """The reading of the mode on top, unless the words are better taken as said to the tutor."""
    if not is_open(turn, spoke, heard):
        return heard
    guessing = _Guessing(turn, spoke)
    if heard.request and not _only_leads_in(turn, spoke):
        heard = guessing.instead_of(heard.request, heard.doubtful) or heard
    else:
        heard = guessing.by_meaning() or guessing.by_form() or heard
    if heard.request and heard.request.command == "question":
        return replace(heard, request=replace(heard.request, subject=guessing.unsure_note()))
    return heard


def as_named(turn: Turn, spoke: Spoke, name: str, *, is_sure: bool = False) -> Interpretation:
    """Read the words as the intent that a model has named for them."""
    command = turn.registry.by_intent[name.partition(" ")[0]]
    is_sure = is_sure or command.is_remark or command.name in _NEVER_CONFIRMED
    courses = list(turn.courses.values())
    intent = guessed(turn.registry, name, spoke.text, turn.course, courses, is_sure)
    heard = reading.as_request(turn, spoke, intent)
    if heard.gist is Gist.COMMAND and not is_finished(spoke.text, turn.course):
        heard = replace(heard, gist=Gist.UNFINISHED)
    ways = language(turn.course.learner_language).intents.get(name)
    example = next(iter((*ways.say, *ways.examples)), "") if ways else ""
    return replace(heard, paraphrase=example.strip("¿?"))


def note_for(request: Request, course: Course) -> Note | None:
    """The note for a question. One that its subject names may not be the answer."""
    if request.command == "question" and request.subject:
        return next((note for note in course.notes if note.id == request.subject), None)
    return find_note(request.said, course)


def _only_leads_in(turn: Turn, spoke: Spoke) -> bool:
    """Whether a yes or a no comes before the point, as in "okay, that was a long one"."""
    *before, point = re.split("[,.!]", spoke.text.strip(",.! "))
    phrase = reading.command_in(turn, spoke) if before and len(point.split()) > 1 else None
    if not (phrase and phrase.request and phrase.request.command in ("yes", "no")):
        return False
    return not reading.is_padding(turn, point) and reading.command_in(turn, Spoke(point)) is None


def _is_a_try(turn: Turn, spoke: Spoke, heard: Interpretation) -> bool:
    """Whether the words are plainly meant as an answer, however poor."""
    grade, count = heard.grade, len(spoke.text.split())
    if grade and (grade.fault or grade.other or grade.verdict is Verdict.NEAR):
        is_most_of_it = count <= len(grade.attempt.split()) + _WORDS_AROUND_A_TRY
        return is_most_of_it or not reading.is_own_language(turn, spoke.text)
    lead = reading.own_language_lead(turn, spoke.text)
    return lead < 0 or (lead == 0 and (count == 1 or reading.is_conversation(turn)))


class _Guessing:
    """Weighs the guesses for an utterance against what a wrong one would cost."""

    def __init__(self, turn: Turn, spoke: Spoke) -> None:
        self._turn, self._spoke = turn, spoke
        self._own = language(code := turn.course.learner_language)
        self._notes = dict(spoke.guesses.notes) if spoke.guesses else {}
        guesses = spoke.guesses.intents if spoke.guesses else ()
        example = _examples(code).get(self._own.plain_words(spoke.text))  # which needs no model
        self._is_example = (example or "").partition(" ")[0] in turn.registry.by_intent
        self._guesses = ((example, 1.0),) if example and self._is_example else guesses
        self._converses = reading.is_conversation(turn)
        # A menu counts what it cannot read, and so lets the learner out.
        self._is_choosing = turn.mode.layer is Layer.MENU or turn.mode.is_question

    def instead_of(self, request: Request, is_doubtful: bool) -> Interpretation | None:
        """The guess, if a phrase was found in words that as a whole mean something else."""
        if not self._guesses:
            return None
        found, best = self._turn.registry.commands[request.command], self._command(self._best())
        if found.rank is None:
            return None  # a mode has read it, by more than a phrase
        if best is found:
            return self.by_meaning() if is_doubtful and not request.words else None
        if found.name == "question":
            note = find_note(request.said, self._turn.course)
            return self.by_meaning(_SURE + self._notes.get(note.id, 0) / 2 if note else _LIKELY)
        if request.words and found.argument in (None, "words"):
            return None  # "how do you say goodbye?" is all about its last word
        lead = self._score(best.name) - self._score(found.name)
        is_weak = is_doubtful or request.names_unknown_topic
        if (is_weak or lead >= _PROBABLE) and (
            guess := self.by_meaning(_PROBABLE if is_weak else _SURE)
        ):
            return guess
        if found.starts_mode and self._is_a_question() and self._score("question") >= _PROBABLE:
            return self.by_form()
        if found.confirm and (found.name in _GIVES_UP_THE_STEP or lead > _CLEAR_LEAD / 2):
            return Interpretation(Gist.COMMAND, request, doubtful=True)
        return None

    def by_meaning(self, least: float = 0) -> Interpretation | None:
        if not self._guesses:
            return None
        turn, name = self._turn, self._best()
        command = self._command(name)
        if command.is_remark and (self._converses or self._spoke.noisy or self._is_choosing):
            return None
        if (score := self._score(command.name)) < max(least, self._least_for(command)):
            return None
        rivals = {self._command(each).name for each, _ in self._guesses} - {command.name}
        lead = score - max(map(self._score, rivals), default=0)
        is_costly = _is_grave(command) or command.name in _GIVES_UP_THE_STEP
        is_sure = lead >= (_CLEAR_LEAD if score >= _SURE else _SURE_LEAD) and not is_costly
        heard = as_named(turn, self._spoke, name, is_sure=is_sure or self._is_example)
        if heard.doubtful and self._is_a_question():
            return replace(heard, otherwise=Request("question", said=self._spoke.text.strip()))
        return heard

    def by_form(self) -> Interpretation | None:
        """Read talk as a question or, failing that, as something that is only not understood."""
        may_be_a_try = self._is_short_enough_for_a_try() or not self._is_own_language()
        if self._spoke.noisy or self._converses or may_be_a_try:
            return None
        text = self._spoke.text.strip()
        if self._is_a_question():
            return as_named(self._turn, self._spoke, "question")
        if self._is_choosing or not self._spoke.question_heard:
            return None
        kind = "request" if self._opens_with(self._own.request_openers) else ""
        return Interpretation(Gist.UNFINISHED, Request("unclear", kind, said=text))

    def unsure_note(self) -> str:
        """The id of a note that only the question's words, or only its meaning, point to."""
        by_words = find_note(self._spoke.text.strip(), self._turn.course)
        if not self._notes or (by_words and self._notes.get(by_words.id, 0) >= _UNSURE_NOTE):
            return ""
        by_meaning, score = next(iter(self._notes.items()))
        least = _SURE_NOTE + _UNSURE_NOTE if by_words else _SURE_NOTE
        if score >= least and self._score("question") >= _PLAUSIBLE:
            return by_meaning
        return by_words.id if by_words else ""

    def _best(self) -> str:
        """The likeliest intent. Kinds of remark count together, since any of them will do."""
        remarks = [each for each in self._guesses if self._command(each[0]).is_remark]
        together = sum(max(score, 0) for _, score in remarks[:2])
        first = self._guesses[0][0]
        lead = together - self._score(self._command(first).name)
        return remarks[0][0] if lead > _CLEAR_LEAD else first

    def _command(self, intent: str) -> Command:
        return self._turn.registry.by_intent[intent.partition(" ")[0]]

    def _score(self, command: str) -> float:
        """The score of a command, whichever of its intents is meant."""
        named = (score for name, score in self._guesses if self._command(name).name == command)
        return sum(max(score, 0) for score in named)

    def _least_for(self, command: Command) -> float:
        if self._converses or self._spoke.noisy or self._is_short_enough_for_a_try():
            return _SURE
        if not self._is_own_language() or command.name == "who_are_you":
            return _PROBABLE
        if self._is_a_question() and command.name != "question":
            # A question must not be lost to a reply that the learner cannot turn down.
            is_final = command.is_remark or command.name in _NEVER_CONFIRMED
            least = _SURE if command.name == "remark" else _LIKELY
            return max(least, self._score("question") + _CLEAR_LEAD * is_final)
        is_request = self._opens_with(self._own.request_openers)
        is_cheap = command.is_remark or (is_request and command.name not in _NEVER_CONFIRMED)
        return _PLAUSIBLE if is_cheap else _LIKELY

    def _is_short_enough_for_a_try(self) -> bool:
        turn, spoke = self._turn, self._spoke
        count, awaited = len(spoke.text.split()), turn.mode.awaiting(turn)
        if turn.mode is turn.main and awaited.language == turn.course.learner_language:
            longest = max((len(answer.split()) for answer in awaited.answers), default=0)
            return count <= longest + _WORDS_AROUND_A_TRY
        return count < (2 if spoke.verdict is None else _FEWEST_SPOKEN_WORDS)

    def _is_own_language(self) -> bool:
        """Whether it surely is, which "I think it's blorp" is not."""
        carriers = self._own.words(" ".join(self._own.carriers))
        rest = (word for word in self._own.words(self._spoke.text) if word not in carriers)
        return reading.is_own_language(self._turn, " ".join(rest))

    def _is_a_question(self) -> bool:
        """Whether it asks for knowledge, and not for something to be done."""
        is_asked = "?" in self._spoke.text and not self._opens_with(self._own.request_openers)
        return is_asked or self._opens_with(self._own.question_openers)

    def _opens_with(self, patterns: Sequence[str]) -> bool:
        words = ["^"]  # where each clause begins
        for word in self._own.read(self._spoke.text):
            words += (plain(word.text), "^") if word.gap else (plain(word.text),)
        return holds(words, "\n".join(patterns))


def _is_grave(command: Command) -> bool:
    return command.destructive or command.access is Access.VERIFIED


@cache
def _examples(code: str) -> dict[tuple[str, ...], str]:
    lang = language(code)
    pairs = ((name, text) for name, ways in lang.intents.items() for text in ways.examples)
    return {lang.plain_words(text): name for name, text in pairs}
