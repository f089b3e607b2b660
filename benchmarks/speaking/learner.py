"""A willing beginner, who sees only what `digame chat --json` prints and makes some mistakes."""

import random
from typing import Any

_MISTAKES = {"repeat": 0.03, "recall": 0.15, "open": 0.08}  # the share of turns, by what is awaited
_DONT_KNOW = {"en": "I don't know", "es": "no sé"}


class Beginner:
    def __init__(self, own_language: str, seed: int) -> None:
        self._own_language = own_language
        self._random = random.Random(seed)
        self._said: list[str] = []

    def reply(self, turn: dict[str, Any]) -> str:
        if turn["move"] == "offer speaking check":
            return "no"  # she is shown every answer, so a check would place her past the course
        kind, answers = turn["awaiting"]["kind"], turn["awaiting"]["answers"]
        if not answers:
            return ""
        answer: str = self._random.choice(answers) if kind == "open" else answers[0]
        if self._random.random() < _MISTAKES.get(kind, 0):
            return self._mistake(answer)
        if kind == "repeat":
            self._said.append(answer)
        return answer

    def _mistake(self, answer: str) -> str:
        """A word left out, two words swapped, another recent word, or no idea."""
        words = answer.split()
        mistakes = [_DONT_KNOW[self._own_language]]
        if others := [each for each in self._said[-8:] if each != answer]:
            mistakes.append(self._random.choice(others))
        if len(words) > 2:
            at = self._random.randrange(len(words) - 1)
            mistakes.append(" ".join([*words[:at], *words[at + 1 :]]))
            mistakes.append(" ".join([*words[:at], words[at + 1], words[at], *words[at + 2 :]]))
        return self._random.choice(mistakes)
