"""The modes that ask the learner to choose, or to dictate. `menus.py` builds them."""

from collections.abc import Sequence
from dataclasses import replace

from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.phrasing import Phrases
from call_flows.contract.replies import Awaiting, AwaitingKind, KeyLabels
from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Layer, Mode, Turn
from call_flows.understanding import guessing, listening
from call_flows.understanding.reading import (
    SHORT_WORDS,
    command_in,
    command_or_nothing,
    is_padding,
    words_in,
)
from curriculum.language import language

_ENDS_DICTATION = {"no", "leave", "skip", "goodbye", "repeat"}
_ABOUT_THE_QUESTION = {
    *("yes", "no", "skip", "leave", "repeat", "slower", "wait"),
    *("hint", "suggest", "more", "dont_know", "unclear"),
}
_LONGEST_CHOICE_WORDS = 8
_CHOICE_MS = 8000


class Option(Value):
    key: str
    words: tuple[str, ...]
    request: Request


class Menu(Mode):
    """A question whose answers stand for commands."""

    layer = Layer.MENU
    silence_line = "still_there"
    title: str
    question: Phrases
    options: tuple[Option, ...] = ()
    yes: Request | None = None
    no: Request | None = None
    keys_help: Phrases = ()  # said once speech has failed twice
    is_guess: bool = False  # confirms a doubtful request, so it is dropped if it goes unanswered

    @property
    def kind(self) -> object:
        return self.title

    def ask(self, turn: Turn) -> None:
        turn.add(self.question)

    def awaiting(self, turn: Turn) -> Awaiting:
        taught, own = turn.course.language, turn.course.learner_language
        choices = tuple(w for option in self.options if option.key for w in option.words[:4])
        phrases = listening.likely_phrases(turn.course, choices, own)
        return Awaiting(AwaitingKind.CHOICE, own, taught, choices, (), phrases, _think_ms(turn))

    def key_labels(self, turn: Turn) -> KeyLabels:
        labels = tuple((option.key, option.words[0]) for option in self.options if option.key)
        return labels if self.no else tuple(sorted(labels))

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        said = words_in(turn, spoke.text)
        if not said:
            return Interpretation(Gist.NOISE)
        padding = is_padding(turn, spoke.text)
        if padding and not spoke.question_heard:
            return Interpretation(Gist.BACKCHANNEL)
        option = next((each for each in self.options if said in self._names(turn, each)), None)
        command = None if option else command_in(turn, spoke)
        asked = command and command.request and command.request.command
        yes_or_no = {"yes": self.yes, "no": self.no}.get(asked) if asked else None
        if yes_or_no and command and not command.doubtful:
            return Interpretation(Gist.EXPECTED, yes_or_no, is_choice=True)
        if option is None and self.is_guess and turn.main.is_answer(turn, spoke):
            return Interpretation(Gist.EXPECTED, self.no, is_choice=True)
        if option is None and self.no is None and (command is None or command.doubtful):
            option = _named_within(turn, self.options, said)
        if option:
            return Interpretation(Gist.EXPECTED, option.request, is_choice=True)
        if padding:
            return Interpretation(Gist.BACKCHANNEL)
        if command and command.request and self.yes and asked == self.yes.command:
            # "Goodbye" to "Do you want to end the call?" needs no more confirming.
            return Interpretation(Gist.EXPECTED, command.request, is_choice=True)
        return command or Interpretation(Gist.UNFINISHED)

    def _names(self, turn: Turn, option: Option) -> list[tuple[str, ...]]:
        """The ways to name an option: its words, its key and, in a list, the key as a word."""
        names = [*option.words, option.key]
        if option.key and self.no is None:
            for code in (turn.course.learner_language, turn.course.language):
                names.append(language(code).numbers.get(int(option.key), ""))
        return [words_in(turn, name) for name in names if name]

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if self.is_guess and isinstance(event, Spoke):
            self._give_way(turn, event)
        key = event.key if isinstance(event, Pressed) else ""
        request = next((each.request for each in self.options if key and each.key == key), None)
        if request:
            turn.drop(Layer.MENU)
            # A practice quiz is by keys only if the quiz that it stands in for was.
            by_key = request.by_key or request.command != "practice_quiz"
            turn.perform(replace(request, by_key=by_key))
        return request is not None

    def _give_way(self, turn: Turn, spoke: Spoke) -> None:
        """Drop a guess if the learner passes over it, and asks for something else."""
        if self.interpret(turn, spoke).is_choice:
            return
        modes = turn.modes
        turn.drop(Layer.MENU)
        request = guessing.reconsidered(turn, spoke, command_or_nothing(turn, spoke)).request
        if request is None or request.command in _ABOUT_THE_QUESTION:
            turn.state.modes = modes

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        turn.not_understood(heard.gist)
        if turn.state.failures < 2:
            turn.log("ask again", "no choice was understood")
        elif not self.options or self.is_guess or turn.state.failures > 2:
            turn.drop(Layer.MENU)
            turn.state.failures = 0
            turn.remark("back_to_it")
            turn.log("carry on", "no choice was understood, and nobody is kept in a menu")
        else:
            turn.remark("use_keys")
            turn.phrases += self.keys_help
            turn.log("offer keys", "two choices in a row were not understood")

    def obey(self, turn: Turn, request: Request) -> None:
        more = [each for each in self.options if each.words == turn.course.wording.words["more"]]
        if request.command == "more" and more:
            turn.perform(more[0].request)
        elif request.command == "yes" and self.yes:
            turn.drop(Layer.MENU)
            turn.perform(replace(self.yes, by_key=request.by_key))
        elif request.command in ("yes", "no", "skip", "leave"):
            turn.drop(Layer.MENU)
            turn.perform(self.no or Request("resume"))
        else:
            turn.phrases += self.keys_help or turn.line("no_problem")
            turn.log("offer keys", "the learner is unsure what to choose")

    def prompt(self, turn: Turn) -> None:
        turn.phrases += self.keys_help or turn.line("still_there")
        turn.log("offer keys", "a second silence")


class Dictation(Menu):
    """Takes any words down, as the argument of its `yes`. "#" gives that with no words."""

    def awaiting(self, turn: Turn) -> Awaiting:
        taught, own = turn.course.language, turn.course.learner_language
        return Awaiting(AwaitingKind.OPEN, own, taught, think_ms=_think_ms(turn))

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        assert self.yes
        said = words_in(turn, spoke.text)
        if not said:
            return Interpretation(Gist.NOISE)
        if is_padding(turn, spoke.text):
            return Interpretation(Gist.BACKCHANNEL)
        command = command_in(turn, spoke)
        request = command and command.request
        if command and request and request.command == "stop_calls" and not command.doubtful:
            return command
        if command and request and len(said) <= SHORT_WORDS:
            if request.command in ("wait", "stop_calls"):
                return command
            if request.command in _ENDS_DICTATION:
                return Interpretation(Gist.UNFINISHED, request, command.doubtful)
        words = spoke.text.strip()
        if self.yes.command == "message":
            return Interpretation(Gist.UNFINISHED, Request("message", words=words), is_choice=True)
        if request and request.command == "learner" and request.words:
            words = request.words
        elif len(said) > 2:
            words = words.split()[-1]  # "my name is Ana"
        return Interpretation(Gist.COMMAND, Request(self.yes.command, words=words), is_choice=True)

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if is_done := isinstance(event, Pressed) and event.key == "#":
            turn.perform(Request("yes"))
        return is_done

    def prompt(self, turn: Turn) -> None:
        turn.drop(Layer.MENU)
        turn.remark("okay")


def _think_ms(turn: Turn) -> int:
    """How long to wait for a choice. Extra time that was asked for counts towards it."""
    return max(adapting.think_ms(turn.state), _CHOICE_MS - turn.extra_think_ms)


def _named_within(turn: Turn, options: Sequence[Option], said: tuple[str, ...]) -> Option | None:
    if len(said) > _LONGEST_CHOICE_WORDS:
        return None
    text = f" {' '.join(said)} "
    named = [
        option
        for option in options
        if any(f" {' '.join(words_in(turn, name))} " in text for name in option.words)
    ]
    return named[0] if len(named) == 1 else None
