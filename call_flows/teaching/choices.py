"""Multiple choice: an item among two others, for a hint or for a quiz by keys."""

import re
from itertools import islice

from call_flows.contract.progress import Step, Task
from call_flows.contract.replies import KeyLabels
from call_flows.core.turn import Turn
from call_flows.teaching import sentences
from curriculum.course import Item, Sentence
from curriculum.grammar import grammar_of
from curriculum.language import plain
from curriculum.sentence_book import sentence_book

_CHOICES = 3
_NEIGHBOURS = 12  # items on either side in the course, from which the other choices are drawn


def options(turn: Turn, step: Step) -> tuple[str, ...]:
    """The item among others of its lesson, taught ones first. Empty if there are none."""
    if step.sentence:
        return _sentence_options(turn, turn.course.sentences[step.sentence])
    item, deck, shuffle = turn.item(step.item_id), turn.deck, turn.random().shuffle
    order = list(turn.course.items)
    index = order.index(item.id)
    others = order[max(0, index - _NEIGHBOURS) : index] + order[index + 1 :][:_NEIGHBOURS]
    shuffle(others)
    lesson = next(each for each in turn.course.lessons if any(i is item for i in each.items))
    alike = {each.id for each in lesson.items}
    others.sort(key=lambda item_id: (item_id not in alike, deck.get(item_id) is None))
    chosen = [item]
    for other in map(turn.item, others):
        if len(chosen) == _CHOICES:
            break
        also_heard = step.task is Task.LISTEN and _in_example(other, item)
        if not also_heard and not any(_confusable(other, each) for each in chosen):
            chosen.append(other)
    shuffle(chosen)
    return tuple(each.id for each in chosen) if len(chosen) > 1 else ()


def labels(turn: Turn, step: Step) -> KeyLabels:
    found = (turn.course.sentences[o] if step.sentence else turn.item(o) for o in step.options)
    texts = (each.meaning if step.answered_in_own_language else each.text for each in found)
    return tuple((str(key), text) for key, text in enumerate(texts, start=1))


def say_options(turn: Turn, step: Step) -> None:
    for key, text in labels(turn, step):
        turn.say("option" if step.answered_in_own_language else "option_taught", key=key, text=text)
    turn.say("which_heard" if step.task is Task.LISTEN else "which")


def _sentence_options(turn: Turn, sentence: Sentence) -> tuple[str, ...]:
    """The sentence among the known ones that are most like it, but mean something else."""
    grammar, needs = grammar_of(turn.course), sentence_book(turn.course).entry(sentence.text).needs
    entries = sorted(sentences.available(turn), key=lambda entry: len(entry.needs ^ needs))
    others = (entry.sentence.text for entry in entries)
    wrong = (text for text in others if not grammar.diagnose(text, sentence).is_right)
    chosen = [sentence.text, *islice(wrong, _CHOICES - 1)]
    turn.random().shuffle(chosen)
    return tuple(chosen) if len(chosen) > 1 else ()


def _confusable(one: Item, other: Item) -> bool:
    """Whether one could be a right answer for the other."""
    sides = [{*map(plain, (*item.answers, *item.meanings))} for item in (one, other)]
    return bool(sides[0] & sides[1])


def _in_example(other: Item, item: Item) -> bool:
    if item.example is None:
        return False
    heard = set(re.findall(r"\w+", plain(f"{item.example.text} {item.example.meaning}")))
    sides = (*other.answers, *other.meanings)
    return any(re.findall(r"\w+", plain(side))[-1] in heard for side in sides)
