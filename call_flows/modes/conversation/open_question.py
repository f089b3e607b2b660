"""The base of the modes that put a question in the taught language, and take a free reply."""

from dataclasses import replace

from call_flows.contract.events import Gist, Spoke
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Mode, Turn
from call_flows.teaching import going_back, questions
from call_flows.understanding import listening, reading
from curriculum.course import Lesson, Sentence
from curriculum.lexicon import is_finished, language_identifier
from curriculum.verdict import Verdict

_EXTRA_MS = 3000  # making up a reply takes longer than recalling a word
# These are obeyed even if they could pass for a reply, as "no entiendo" could for a no.
_OUTRANK_A_REPLY = {
    *("repeat", "slower", "wait", "dont_know", "suggest", "meaning", "translation", "word_form"),
    *("stop_calls", "driving"),
}


class OpenQuestion(Mode):
    """A subclass has a field `helps`, which counts how often the learner has been helped."""

    def question(self) -> Sentence:
        raise NotImplementedError

    def examples(self, turn: Turn) -> tuple[str, ...]:
        """Good replies, the best first."""
        raise NotImplementedError

    def likely(self, turn: Turn) -> tuple[str, ...]:
        """What else the learner may well say."""
        return ()

    def fits(self, turn: Turn, text: str) -> bool:
        raise NotImplementedError

    def take(self, turn: Turn, text: str) -> None:
        """React to a reply that fits."""
        raise NotImplementedError

    def refuse(self, turn: Turn, text: str) -> None:
        """React to words in the taught language that do not fit."""
        raise NotImplementedError

    def help(self, turn: Turn) -> None:
        """Help a little more each time, and in the end move on."""
        raise NotImplementedError

    def move_on(self, turn: Turn) -> None:
        """Leave the question unanswered."""
        raise NotImplementedError

    def explain(self, turn: Turn) -> None:
        turn.say("scene_said", meaning=self.question().meaning)

    def ask(self, turn: Turn) -> None:
        turn.say("scene_line", text=self.question().text)

    def awaiting(self, turn: Turn) -> Awaiting:
        (own, taught), examples = turn.course.codes, self.examples(turn)
        others = [(text, taught) for text in self.likely(turn)]
        phrases = listening.likely_phrases(turn.course, examples, taught, others)
        think_ms = adapting.think_ms(turn.state) + _EXTRA_MS
        replies = (*examples, *self.likely(turn))
        return Awaiting(
            AwaitingKind.OPEN, taught, own, examples, (), phrases, think_ms, replies=replies
        )

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        gist = Gist.COMMAND if is_finished(spoke.text, turn.course) else Gist.UNFINISHED
        said = reading.words_in(turn, spoke.text)
        if said in (reading.words_in(turn, each) for each in self.examples(turn)):
            return Interpretation(Gist.COMMAND, verdict=Verdict.RIGHT)  # they may yet add to it
        heard = reading.command_or_nothing(turn, spoke)
        if not said or _is_in_own_language(turn, spoke.text) or not self.fits(turn, spoke.text):
            return heard
        if heard.request and not heard.doubtful:
            if heard.request.command in _OUTRANK_A_REPLY:
                return heard
            if heard.request.command == "goodbye":
                return replace(heard, doubtful=True)
        return Interpretation(gist, verdict=Verdict.RIGHT)

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        if heard.verdict is Verdict.RIGHT:
            turn.state.has_spoken = True
            self.take(turn, spoke.text)
        elif heard.gist is Gist.NOISE:
            turn.verdict = Verdict.UNHEARD
            super().respond(turn, spoke, heard)
            if turn.state.failures > 1:
                self.move_on(turn)
        elif _is_in_own_language(turn, spoke.text):
            self._ask_for_taught_language(turn)
        else:
            self.refuse(turn, spoke.text)

    def obey(self, turn: Turn, request: Request) -> None:
        if request.command == "leave":
            super().obey(turn, request)
        elif request.command in ("skip", "frustrated") or (
            request.command == "yes" and request.by_key
        ):
            turn.remark("okay")
            turn.log("skip", "the learner asked to")
            self.move_on(turn)
        elif request.command in ("yes", "no") and _is_in_own_language(turn, request.said):
            self._ask_for_taught_language(turn)
        else:
            turn.log("hint", "the learner was stuck")
            self.help(turn)

    def intercept(self, turn: Turn, request: Request) -> bool:
        """Give the meaning when it is asked for, or when the same words would be no help."""
        asks_meaning = request.command == "meaning" and not request.words
        if turn.mode is not self or not (asks_meaning or questions.did_not_follow(turn, request)):
            return False
        turn.log("answer", "the learner asked what it means")
        self.explain(turn)
        return True

    def go_back(self, turn: Turn) -> bool:
        return going_back.start(turn)

    def _ask_for_taught_language(self, turn: Turn) -> None:
        turn.remark("fault_own_language", course=turn.course.title)
        turn.log("hint", "the reply was in the learner's own language")
        self.help(turn)


def lessons_met(turn: Turn) -> list[Lesson]:
    """The lessons whose first word the learner has had. No others are worth a closer look."""
    deck, placed = turn.deck, {*turn.placed_past()}
    firsts = ((lesson, lesson.items[0].id) for lesson in turn.course.syllabus)
    return [lesson for lesson, item_id in firsts if item_id in placed or deck.get(item_id)]


def _is_in_own_language(turn: Turn, text: str) -> bool:
    own, taught = turn.course.codes
    codes = [*map(language_identifier(turn.course).language_of, reading.words_in(turn, text))]
    return codes.count(own) > codes.count(taught) and 2 * codes.count(own) >= len(codes)
