"""Counts who said what, from the JSON lines alone. It shares no code with the tutor's grammar."""

import re
from collections import Counter
from itertools import takewhile

from benchmarks.speaking.calls import Exchange

_SHORTEST_SENTENCE = 3  # words


class Tally:
    """Give it every call in order, since what is new and what is known depend on earlier ones."""

    def __init__(self, taught_language: str) -> None:
        self._taught = taught_language
        self._tutor_said = ""  # in the taught language, with a bar between turns
        self._learner_said: set[str] = set()
        self._known: set[str] = set()  # the forms that the learner has said rightly

    def count(self, call: list[Exchange]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for exchange in call:
            self._count_tutor(exchange, counts)
            if exchange.said is not None:
                self._count_learner(exchange, _words(exchange.said), counts)
        return counts

    def _count_tutor(self, exchange: Exchange, counts: Counter[str]) -> None:
        spans, awaiting = exchange.tutor["spans"], exchange.tutor["awaiting"]
        taught = [w for s in spans if s["language"] == self._taught for w in _words(s["text"])]
        is_teaching = awaiting and awaiting["kind"] == "repeat"
        being_taught = _words(awaiting["answers"][0]) if is_teaching else []
        counts["tutor words"] += len(_words(exchange.tutor["text"]))
        counts["taught words"] += len(taught)
        counts["said before"] += sum(word in self._known for word in taught)
        counts["known"] += sum(word in self._known or word in being_taught for word in taught)
        self._tutor_said += f" {' '.join(taught)} |"

    def _count_learner(self, exchange: Exchange, words: list[str], counts: Counter[str]) -> None:
        awaiting, text = exchange.tutor["awaiting"], f" {' '.join(words)} "
        counts["turns"] += 1
        if awaiting["language"] != self._taught or exchange.verdict != "right":
            return
        self._known.update(words)
        if len(words) >= _SHORTEST_SENTENCE and text not in self._tutor_said:
            counts["own sentences"] += 1
            counts["first time"] += text not in self._learner_said
            self._learner_said.add(text)
        spans = reversed(exchange.tutor["spans"])
        ending = takewhile(lambda span: span["language"] == self._taught, spans)
        counts["answers"] += awaiting["kind"] == "open" and any("?" in s["text"] for s in ending)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.lower())
