"""A simulated learner who types, forgets words, mixes them up, and sometimes asks a question."""

import random
from dataclasses import dataclass, field
from datetime import date

from call_flows.contract.events import Event, Pressed, Spoke
from call_flows.contract.replies import Awaiting, AwaitingKind, Reply
from curriculum.verdict import Verdict

_YES, _NO = "5", "4"
_QUESTIONS = (
    "why is it la and not el?",
    "how do you say skateboard?",
    "how do you say sleepover?",
    "what does sobremesa mean?",
)
_MESSAGES = (
    "I will miss class on Thursday, could you send me the new words",
    "The numbers go too fast for me, can we go over them in class",
)


@dataclass(frozen=True, slots=True)
class Persona:
    name: str
    calls_a_week: float
    memory_days: float  # after which a word that was met once is recalled half the time
    weeks_until_gone: float = 99


PERSONAS = (
    Persona("steady", 3.5, 6),
    Persona("struggling", 4, 0.7),
    Persona("keen", 5, 12),
    Persona("drifting", 3, 4, weeks_until_gone=2),
    Persona("busy", 1.5, 5),
)


@dataclass(slots=True)
class DemoLearner:
    phone: str
    persona: Persona
    chance: random.Random
    _met: dict[str, tuple[date, int]] = field(default_factory=dict)  # when last, and on what days
    _to_say: list[Event] = field(default_factory=list)

    def calls_on(self, day_of_term: int) -> bool:
        is_gone = day_of_term >= 7 * self.persona.weeks_until_gone
        return not is_gone and self.chance.random() < self.persona.calls_a_week / 7

    def answer(self, reply: Reply, today: date) -> Event:
        awaiting, luck = reply.awaiting, self.chance.random()
        assert awaiting
        if self._to_say:
            return self._to_say.pop()
        if reply.verdict is Verdict.WRONG and luck < 0.02:
            return Spoke("I was right")
        if awaiting.kind is AwaitingKind.OPEN and awaiting.answers:
            return Spoke(self.chance.choice(awaiting.answers[:3]))
        if awaiting.kind in (AwaitingKind.CHOICE, AwaitingKind.OPEN):
            return Pressed(_YES if luck < 0.9 else _NO)
        if luck > 0.996:
            return Spoke(self.chance.choice(_QUESTIONS))
        if luck > 0.994:
            self._to_say.append(Spoke(self.chance.choice(_MESSAGES)))
            return Pressed("0")
        if awaiting.rivals and awaiting.kind is AwaitingKind.RECALL:
            return Spoke(self._sentence(awaiting))
        return Spoke(self._word(awaiting, today))

    def _sentence(self, awaiting: Awaiting) -> str:
        """The sentence, or one of its likely faults. A poor memory makes more of them."""
        slips = self.chance.random() < 0.6 / (1 + self.persona.memory_days)
        return self.chance.choice(awaiting.rivals[:4]) if slips else awaiting.answers[0]

    def _word(self, awaiting: Awaiting, today: date) -> str:
        word = awaiting.answers[0]
        last, days_met = self._met.get(word, (today, 1))
        self._met[word] = today, days_met + (last != today)
        half_life_days = self.persona.memory_days * 1.6 ** (days_met - 1)
        recall = 0.97 * 0.5 ** ((today - last).days / half_life_days)
        if awaiting.kind is AwaitingKind.REPEAT or self.chance.random() < recall:
            return word
        # Words that were learnt together are the ones that get mixed up.
        words = list(self._met)
        at = words.index(word)
        neighbours = words[max(0, at - 1) : at] + words[at + 1 : at + 2]
        return self.chance.choice([*neighbours, "I don't know"])
