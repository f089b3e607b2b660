"""A turn of the tutor's, and the stack of modes that decide what happens in it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

from call_flows.contract.effects import Effect
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.phrasing import Phrases
from call_flows.contract.progress import Step
from call_flows.contract.replies import Awaiting, Failure, KeyLabels
from call_flows.contract.value import Value
from call_flows.core.commands import Request
from call_flows.core.draft import ReplyDraft
from curriculum.course import Branch, Course
from curriculum.grading import Grade
from curriculum.verdict import Verdict

_M = TypeVar("_M", bound="Mode")


class Layer(IntEnum):
    """Where a mode lies on the stack. The one on top has the learner's attention."""

    MAIN = auto()  # always exactly one, and saved: the lesson, a quiz, a role-play
    OVERLAY = auto()  # leaves the main mode as it was, and is not saved: free talk, a PIN
    MENU = auto()


class Interpretation(Value):
    """What the learner's words amount to: a request, a verdict or, with neither, nothing."""

    gist: Gist
    request: Request | None = None
    doubtful: bool = False  # the request is to be confirmed
    paraphrase: str = ""  # to confirm it with, if its command has no question for that
    otherwise: Request | None = None  # what the words were, if the learner does not confirm it
    is_choice: bool = False  # the request answers the open menu
    verdict: Verdict | None = None
    grade: Grade | None = None
    branch: Branch | None = None


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Mode:
    """Something that the tutor is doing. Each subclass is a frozen dataclass: see `turn.update`.

    Only `ask` and `awaiting` have to be written. `dispatch.py` says when each method is called.
    """

    layer: ClassVar[Layer] = Layer.OVERLAY
    is_gate: ClassVar[bool] = False  # it must be passed before the learner is greeted
    is_question: ClassVar[bool] = False  # about the account, so "stop calling" drops it
    silence_line: ClassVar[str] = "take_your_time"
    # The rest are for a main mode.
    name: ClassVar[str] = ""  # under which it is saved
    teaches: ClassVar[bool] = False  # a missed item is taught again, and comes back
    reviews: ClassVar[bool] = False  # it asks for what is due
    one_try: ClassVar[bool] = False  # a miss is not talked over
    counts: bool = True  # answers change the cards
    step: Step | None = None
    shaky: tuple[str, ...] = ()
    items: tuple[str, ...] = ()  # that it means to ask

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @property
    def kind(self) -> object:
        """Opening a mode closes any other of the same kind."""
        return Layer.MAIN if self.layer is Layer.MAIN else type(self)

    def having(self, **values: object) -> Self:
        """A copy with those of the values that this mode has a field for."""
        return type(self)(**{name: values.get(name, old) for name, old in vars(self).items()})

    def advance(self, turn: "Turn") -> None:
        """Choose what to ask next, which may open another mode."""

    def ask(self, turn: "Turn") -> None:
        """End the reply with the question. Not called once `turn.posed` is set."""
        raise NotImplementedError

    def awaiting(self, turn: "Turn") -> Awaiting:
        """What to listen for."""
        raise NotImplementedError

    def key_labels(self, turn: "Turn") -> KeyLabels:
        """The keys that the question names, which a screen shows as buttons."""
        return ()

    def interpret(self, turn: "Turn", spoke: Spoke) -> Interpretation | None:
        """What the words amount to, or None if they can only be a command. Changes nothing."""
        return None

    def gist(self, turn: "Turn", spoke: Spoke) -> Gist | None:
        """The gist of words that `react` would take, or None for that of `interpret`."""
        return None

    def rewording(self, turn: "Turn", spoke: Spoke) -> str | None:
        """The transcript, if it reads as a right answer that the recogniser has yet to confirm."""
        return None

    def react(self, turn: "Turn", event: Spoke | Pressed | Silent) -> bool:
        """Take the event before anything else does. False leaves it to the usual handling."""
        return False

    def respond(self, turn: "Turn", spoke: Spoke, heard: Interpretation) -> None:
        """Reply to words that are no command."""
        turn.not_understood(heard.gist)
        turn.log("ask again", "nothing was understood")

    def obey(self, turn: "Turn", request: Request) -> None:
        """Carry out a command whose meaning depends on the mode, such as "skip" or "hint"."""
        if request.command in ("no", "skip", "leave"):
            turn.close()
            turn.remark("okay")
            turn.log("go back", "the learner asked")

    def intercept(self, turn: "Turn", request: Request) -> bool:
        """Take any command in place of its usual action, even from under another mode."""
        return False

    def focus(self, turn: "Turn") -> str:
        """The taught words that the question is about: the "it" of "spell it"."""
        return turn.state.last_taught_words

    def go_back(self, turn: "Turn") -> bool:
        """Go back one question. With False, "go back" leaves the mode instead."""
        return False

    def say_what_is_left(self, turn: "Turn") -> bool:
        """Say how much of this mode is left. False leaves that to the mode under it."""
        return False

    def prompt(self, turn: "Turn") -> None:
        """Help a learner who has been silent twice."""
        turn.perform(Request("hint"))

    def note_heard(self, turn: "Turn") -> None:
        """The last reply was played to its end."""

    def cut_off(self, turn: "Turn", heard: Phrases) -> None:
        """Of the last reply, only these phrases were played."""

    def fitted(self, course: Course, same_day: bool) -> Self | None:
        """This saved mode, mended for a course that may have been edited. None drops it."""
        return self

    def resume(self, turn: "Turn") -> None:
        """Pick the main mode up again at the start of a call."""

    def sign_off(self, turn: "Turn") -> None:
        """Say anything that the main mode has held back, since the call is ending."""

    def is_answer(self, turn: "Turn", spoke: Spoke) -> bool:
        """Whether the words answer the main mode's question, from under a menu."""
        return False

    def disputed(self, turn: "Turn", item_id: str) -> None:
        """The learner says that an earlier answer for this item was right."""

    def describe(self, turn: "Turn") -> str:
        """What the learner is doing, for a teacher."""
        return f"a {self.name}"


class Turn(ReplyDraft):
    """One reply in the making. Every mode and command is given it."""

    @property
    def modes(self) -> tuple[Mode, ...]:
        return self.state.modes

    @property
    def mode(self) -> Mode:
        """The mode on top."""
        return self.modes[-1]

    @property
    def main(self) -> Mode:
        return self.modes[0]

    @property
    def in_lesson(self) -> bool:
        return self.main.name == "lesson"

    def find(self, kind: type[_M]) -> _M | None:
        """The open mode of this class as it now stands, if there is one."""
        return next((mode for mode in reversed(self.modes) if isinstance(mode, kind)), None)

    def get(self, kind: type[_M]) -> _M:
        found = self.find(kind)
        assert found, f"no {kind.__name__} is open"
        return found

    def open(self, mode: Mode) -> None:
        """Put a mode on top, closing those of higher layers and any other of its kind."""
        kept = (each for each in self.modes if each.layer <= mode.layer and each.kind != mode.kind)
        self.state.modes, self.state.failures = (*kept, mode), 0

    def update(self, mode: Mode) -> None:
        """Put a mode in place of the top one of its layer."""
        self.drop(mode.layer)
        self.state.modes = tuple(sorted((*self.modes, mode), key=lambda each: each.layer))

    def drop(self, layer: Layer) -> None:
        """Take the top mode of a layer off the stack."""
        if places := [at for at, mode in enumerate(self.modes) if mode.layer is layer]:
            self.state.modes = self.modes[: places[-1]] + self.modes[places[-1] + 1 :]

    def close(self) -> None:
        """End the top overlay."""
        self.drop(Layer.OVERLAY)
        self.state.failures = 0

    def close_above(self, layer: Layer) -> None:
        self.state.modes = tuple(mode for mode in self.modes if mode.layer <= layer)

    def pose(self) -> None:
        """End the reply with the question of whichever mode is on top once each has advanced."""
        advanced = None
        while not (self.posed or self.effect) and type(self.mode) is not advanced:
            advanced = type(self.mode)
            self.mode.advance(self)
        if not (self.posed or self.effect):
            self.mode.ask(self)

    def back_to_lesson(self) -> None:
        self.update(self.registry.modes["lesson"]())

    @property
    def step(self) -> Step | None:
        """The main mode's open question. The lesson's is kept in the learner's place."""
        return (self.place if self.in_lesson else self.main).step

    @step.setter
    def step(self, step: Step | None) -> None:
        self._set("step", step)

    @property
    def shaky(self) -> tuple[str, ...]:
        """The items that are still to be recalled, longest waiting first."""
        return (self.place if self.in_lesson else self.main).shaky

    @shaky.setter
    def shaky(self, item_ids: tuple[str, ...]) -> None:
        self._set("shaky", item_ids)

    def _set(self, name: str, value: Any) -> None:
        if self.in_lesson:
            self.place = replace(self.place, **{name: value})
        else:
            self.update(self.main.having(**{name: value}))

    def perform(self, request: Request) -> None:
        """Do what the learner asks, if this caller may ask it."""
        self.state.failures = 0
        if not self.registry.permits(self, request):
            return
        if self.registry.commands[request.command].starts_mode:
            self.close_above(Layer.MAIN)
            self.state.easy_win_owed = False  # what was asked for comes first
            self.log(f"start {request.command}".replace("_", " "), "the learner asked")
        if not any(mode.intercept(self, request) for mode in reversed(self.modes)):
            self.delegate(request)

    def delegate(self, request: Request) -> None:
        """Run a command's action alone. It is how a mode reaches one that it may not import."""
        (self.registry.commands[request.command].run or self.mode.obey)(self, request)

    def run(self, effect: Effect, then: Callable[["Turn", Any], None]) -> None:
        """End the reply for now with an effect. `then` is always called once, with its result.

        The result is None if the handler failed, ran late or was cut off. `effect_said` is what
        the handler spoke. With `was_cut_off`, nothing that is said now will be heard.
        """
        self.effect, self.state.after_effect = effect, then

    def not_understood(self, gist: Gist) -> None:
        self.state.failures += 1
        self.failure = Failure.HEARING if gist is Gist.NOISE else Failure.INTENT
        self.remark("unheard" if gist is Gist.NOISE else "not_understood")


Then = Callable[[Turn], None]  # what to do once a question has been settled
