"""Asking who is calling, on a phone that several learners share."""

from dataclasses import replace
from functools import partial

from call_flows.account import learners, pin
from call_flows.account.asking import Question, listening
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.replies import Awaiting
from call_flows.core import closing
from call_flows.core.turn import Then, Turn
from curriculum import times

_THINK_MS = 8000
_KEYS = "12345678"
_LEAST_LIKENESS = 75  # of 100: a recogniser may write "Ana" as "Anna"


class WhoIsCalling(Question):
    """Asks which learner is calling. Only a verified caller is read the names."""

    is_gate = True
    then: Then

    def ask(self, turn: Turn) -> None:
        if not turn.state.phone.verified:
            turn.say("who_is_calling_unnamed", count=len(turn.learner.household))
            return
        turn.say("who_is_calling")
        for key, (learner_id, _) in zip(_KEYS, turn.learner.household, strict=False):
            turn.say("option", key=key, text=learners.spoken_name(turn, learner_id))

    def awaiting(self, turn: Turn) -> Awaiting:
        names = (name.split()[0] for _, name in turn.learner.household if name)
        # Secret, since the words could otherwise end up in the wrong learner's transcript.
        return replace(listening(turn, _THINK_MS, tuple(dict.fromkeys(names))), secret=True)

    def meaning(self, turn: Turn, text: str) -> Then | None:
        named = learners.learner_named(turn, text, _LEAST_LIKENESS)
        learner_id = named or _numbered(turn, times.digits_in(text, turn.course.codes))
        return partial(self._chosen, learner_id) if learner_id else None

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if isinstance(event, Pressed) and (learner_id := _numbered(turn, event.key)):
            self._chosen(learner_id, turn)
            return True
        return isinstance(event, Spoke) and self.hear(turn, event)

    def give_up(self, turn: Turn) -> None:
        turn.remark("who_is_calling_unknown")
        closing.hang_up(turn, "the caller did not say which learner they are", "bye")

    def _chosen(self, learner_id: int, turn: Turn) -> None:
        if learner_id != turn.learner.id:
            learners.hand_over(turn, learner_id)
            return
        turn.close()
        pin.ask_if_set(turn, self.then)


def _numbered(turn: Turn, key: str) -> int | None:
    ids = (learner_id for learner_id, _ in turn.learner.household)
    return dict(zip(_KEYS, ids, strict=False)).get(key)
