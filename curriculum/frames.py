"""Puts words that were added to a course, as from a teacher's list, into sentences.

A frame is a sentence with a slot, from the taught language's `frames.yaml`. Sentences are made
when they are asked for, since a list may have thousands of words.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from pydantic import Field

from curriculum.course import Item, Kind, Sentence
from curriculum.datafile import Data
from curriculum.language import Regex
from curriculum.language_files import file_reader

SLOT = "{}"

_AFTER_THE_FIRST_SENSE = re.compile(r"\s*[,;(].*")


class Sample(NamedTuple):
    """A frame with a word of the course in its slot, which shows what else the frame needs."""

    sentence: str
    word: str


class Slot(Data):
    """The words that fit some frames, and how they change there. See docs/grammar.md."""

    kind: Kind
    fits: Regex  # `text = meaning`
    unless: tuple[Regex, ...] = ()
    text: tuple[tuple[Regex, str], ...] = ()
    meaning: tuple[tuple[Regex, str], ...] = ()
    sample: str
    frames: tuple[Sentence, ...]

    def filling(self, text: str, meaning: str) -> tuple[str, str] | None:
        """The word and its meaning as they stand in the frames. None if it does not fit."""
        meaning = _AFTER_THE_FIRST_SENSE.sub("", meaning)
        if text[:1].isupper():  # as some lists write every word
            text, meaning = (each[:1].lower() + each[1:] for each in (text, meaning))
        line = f"{text} = {meaning}"
        if not re.fullmatch(self.fits, line) or any(re.search(each, line) for each in self.unless):
            return None
        return _replaced(text, self.text), _replaced(meaning, self.meaning)


class _FramesFile(Data):
    slots: dict[str, tuple[Slot, ...]] = Field(default_factory=dict)  # by the learner's language


_frames_file = file_reader("frames", _FramesFile)


class FramedSentences(Mapping[str, Sentence]):
    """The sentences of some added words, by their text."""

    def __init__(
        self,
        items: Iterable[Item],
        code: str,
        learner_code: str,
        accepted: Mapping[str, tuple[str, ...]],
        earlier: "FramedSentences | None" = None,
    ) -> None:
        """`accepted` has teachers' wordings by a sentence's text. These add to `earlier` ones."""
        self._own = {item.id: item for item in items if item.kind}
        self._earlier = earlier
        self.items_by_id: dict[str, Item] = (
            earlier.items_by_id if earlier is not None else {}
        ) | self._own
        self._slots = _frames_file(code).slots.get(learner_code, ())
        self._accepted = accepted

    def carrying(self, item: Item) -> Iterator[tuple[Sentence, Sample]]:
        """An item's sentences, each with its frame's sample."""
        for slot in self._slots:
            if slot.kind == item.kind and (filling := slot.filling(item.text, item.meaning)):
                others = (slot.filling(variant, item.meaning) for variant in item.variants)
                words = [each[0] for each in (filling, *others) if each]
                for frame in slot.frames:
                    sample = Sample(frame.text.replace(SLOT, slot.sample), slot.sample)
                    yield self._filled(frame, words, filling[1]), sample

    def find(self, text: str) -> tuple[Item, Sentence, Sample] | None:
        """The item that a text carries, the sentence, and its frame's sample."""
        for number, slot in enumerate(self._slots):
            for before, _, after in (frame.text.partition(SLOT) for frame in slot.frames):
                if not (text.startswith(before) and text.endswith(after)):
                    continue
                word = text.removeprefix(before).removesuffix(after)
                if item := self._by_filling.get((number, word)):
                    return item, *next(each for each in self.carrying(item) if each[0].text == text)
        return None if self._earlier is None else self._earlier.find(text)

    def __getitem__(self, text: str) -> Sentence:
        if found := self.find(text):
            return found[1]
        raise KeyError(text)

    def __iter__(self) -> Iterator[str]:
        items = self.items_by_id.values()
        return iter({each.text: None for item in items for each, _ in self.carrying(item)})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @cached_property
    def _by_filling(self) -> dict[tuple[int, str], Item]:
        return {
            (number, filling[0]): item
            for item in self._own.values()
            for number, slot in enumerate(self._slots)
            if slot.kind == item.kind and (filling := slot.filling(item.text, item.meaning))
        }

    def _filled(self, frame: Sentence, words: list[str], meaning: str) -> Sentence:
        wordings = (frame.text, *frame.variants)
        text, *variants = (each.replace(SLOT, word) for word in words for each in wordings)
        return Sentence.model_construct(
            text=text,
            meaning=frame.meaning.replace(SLOT, meaning),
            variants=(*variants, *self._accepted.get(text, ())),
        )


def _replaced(text: str, rules: Iterable[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
