"""Asking who is calling, on a phone that several learners share."""

from dataclasses import dataclass
from functools import partial

from rapidfuzz import fuzz

from call_flows import bookends, own_record
from call_flows.exchange import Awaiting, Pressed, Silent, Spoke
from call_flows.phone import pin
from call_flows.phone.asking import Question, Then, listening
from call_flows.phone.gate import Gate
from call_flows.turn import Turn
from curriculum import times
from curriculum.language import MAX_TEXT_CHARS, language

_THINK_MS = 8000
_KEYS = "12345678"
_LEAST_LIKENESS = 75  # of 100: a recogniser may write "Ana" as "Anna"


@dataclass(frozen=True, kw_only=True)
class WhoIsCalling(Question, Gate):
    """Names are read out only to a verified caller. Any other says their name, or keys a number."""

    then: Then

    def ask(self, turn: Turn) -> None:
        if not turn.state.phone.verified:
            turn.say("who_is_calling_unnamed", count=len(turn.learner.household))
            return
        turn.say("who_is_calling")
        for key, (learner_id, _) in zip(_KEYS, turn.learner.household, strict=False):
            turn.say("option", key=key, text=own_record.spoken_name(turn, learner_id))

    def awaiting(self, turn: Turn) -> Awaiting:
        names = (name.split()[0] for _, name in turn.learner.household if name)
        return listening(turn, _THINK_MS, tuple(dict.fromkeys(names)))

    def meaning(self, turn: Turn, text: str) -> Then | None:
        learner_id = _named(turn, text) or _numbered(turn, times.digits_in(text, turn.course.codes))
        return partial(self._chosen, learner_id) if learner_id else None

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if isinstance(event, Pressed) and (learner_id := _numbered(turn, event.key)):
            self._chosen(learner_id, turn)
            return True
        return isinstance(event, Spoke) and self.hear(turn, event)

    def give_up(self, turn: Turn) -> None:
        turn.remark("who_is_calling_unknown")
        bookends.hang_up(turn, "the caller did not say which learner they are", "bye")

    def _chosen(self, learner_id: int, turn: Turn) -> None:
        if learner_id != turn.learner.id:
            own_record.hand_over(turn, learner_id)
            return
        turn.end_interlude()
        pin.ask_if_set(turn, self.then)


def _numbered(turn: Turn, key: str) -> int | None:
    ids = (learner_id for learner_id, _ in turn.learner.household)
    return dict(zip(_KEYS, ids, strict=False)).get(key)


def _named(turn: Turn, text: str) -> int | None:
    """The one learner whose name has most of its words in the text."""
    words_of = language(turn.course.learner_language).plain_words
    said = words_of(text[:MAX_TEXT_CHARS])

    def likeness(word: str) -> float:
        return max(
            (fuzz.ratio(word, each, score_cutoff=_LEAST_LIKENESS) for each in said), default=0
        )

    scores = {id_: sum(map(likeness, words_of(name or ""))) for id_, name in turn.learner.household}
    best = [id_ for id_, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None
