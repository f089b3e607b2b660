"""Telling a sentence from a heap of words, and a reply from a remark on something else."""

from collections import Counter
from collections.abc import Container, Iterable

from curriculum.following.words import ReplyWord, Words

_DETERMINERS = frozenset({"ARTICLE", "POSSESSIVE"})
_SPEAKERS = frozenset({"1S", "1P", "i", "we", "me", "us", "nos"})
_FREE = frozenset({"TIME", "DAY", "FREQUENCY", "MANNER", "ADVERB", "NAME", "NUMBER"})
_NEVER_DETERMINED = frozenset({"ARTICLE", "SUBJECT", "POSSESSIVE", "PREP"})
_VERY_UNLIKE, _UNLIKE, _ALIKE = -0.6, -0.05, 0.6  # see `WordOrder.likeness`
_SHORTEST_HEAP = 4  # words
_WORDS_PER_FLAW = 7
_MOST_STRAYS = 2  # in a reply with no verb


def makes_sense(
    words: Words, on_topic: Container[int], likeness: float | None, *, nouns_join: bool
) -> bool:
    """Whether the words hang together. `on_topic` has the places of those that the scene knows.

    People add clauses about themselves, so strange words are allowed where a sentence holds them.
    Their `likeness` to the course's sentences settles the clear cases, and rules settle the rest.
    """
    telling = [n for n, word in enumerate(words) if not word.is_small]
    strays = [n for n in telling if n not in on_topic and not words[n].tags & _FREE]
    named = [words[n].text for n in telling if "NUMBER" not in words[n].tags]
    if len(named) > 2 * len({*named}):
        return False  # one word, over and over
    lengths = Counter(word.clause for word in words)
    lone_strays = sum(lengths[words[n].clause] == 1 for n in strays)
    if lone_strays > 1 or (lone_strays and len(lengths) == len(words) >= _SHORTEST_HEAP):
        return False  # a list of words between commas
    if likeness is not None and strays and len(words) >= _SHORTEST_HEAP:
        if likeness < (_UNLIKE if len(strays) > 1 else _VERY_UNLIKE):
            return False
        if likeness > _ALIKE and all(words[n].is_known for n in strays):
            return True
    has_frame = any(map(_is_finite, words)) and any(word.is_small for word in words)
    bound = [n for n in telling if len(words[n].text) > 1]  # not letters that spell a name
    bound = [n for n in bound if not (has_frame and words[n].tags & _FREE)]
    flaws = sum(_is_loose(words, n, on_topic, nouns_join) for n in bound)
    flaws += sum(map(_clash, words, words[1:]))
    if has_frame:
        return flaws <= 1 + len(words) // _WORDS_PER_FLAW
    is_mostly_stray = len(strays) > max(_MOST_STRAYS, len(telling) - len(strays))
    return flaws <= (0 if strays else 1) and not is_mostly_stray


def without_other_subjects(words: Words, on_topic: Container[int], copulas: Iterable[str]) -> Words:
    """Without the clauses about something else: "el gato bebe café" orders nothing."""
    other = set()
    for at, word in enumerate(words):
        before = [each for each in words[:at] if each.clause == word.clause]
        after = [each for each in words[at + 1 :] if each.clause == word.clause]
        is_subject = len(before) == 1 and bool(before[0].tags & _DETERMINERS) and not word.is_small
        is_stray = at not in on_topic and not word.tags & {*_FREE, "PERSON"}
        has_verb = any(_is_finite(each) or not each.is_known for each in after[:2])
        is_personal = any(each.tags & _SPEAKERS for each in after)
        if is_subject and after and "POSSESSIVE" in before[0].tags:
            is_personal |= not after[0].forms.isdisjoint(copulas)  # "my kitchen is on fire"
        if is_subject and is_stray and has_verb and len(after) > 1 and not is_personal:
            other.add(word.clause)
    return tuple(word for word in words if word.clause not in other)


def _is_finite(word: ReplyWord) -> bool:
    return bool(word.tags & {"FINITE", "AUX", "LIGHT_VERB"})


def _is_loose(words: Words, at: int, on_topic: Container[int], nouns_join: bool) -> bool:
    """Whether nothing before a word gives it a place in a sentence."""
    word = words[at]
    if not at or words[at - 1].clause != word.clause:
        after = words[at + 1] if at + 1 < len(words) else None
        is_alone = after is None or after.clause != word.clause
        if at in on_topic or word.tags & _FREE:
            return False
        return is_alone if "NOUN" in word.tags else is_alone and not word.is_known
    before = words[at - 1]
    if before.is_small or (at in on_topic and at - 1 in on_topic):
        return False
    is_led = at > 1 and words[at - 2].is_small and words[at - 2].clause == word.clause
    if is_led and (word.tags & _FREE or before.tags & _FREE):
        return False
    if "VERB" in before.tags:
        return not (is_led or (_is_finite(before) and not nouns_join and "NOUN" not in before.tags))
    if is_led and (_is_finite(word) or not word.is_known or not before.is_known):
        return False
    if "NUMBER" in before.tags or (
        word.tags & _FREE and (at - 1 in on_topic or before.tags & _FREE)
    ):
        return False
    first, second = (before, word) if nouns_join else (word, before)
    is_described = "ADJ" in first.tags and "NOUN" in second.tags
    return not (is_led and (is_described or nouns_join or "ADJ" in before.tags))


def _clash(first: ReplyWord, second: ReplyWord) -> int:
    """How unlikely two small words are in a row: "the of" is in no sentence, "for in" in few."""
    if first.clause != second.clause or first.text == second.text:
        return 0
    if first.tags & _DETERMINERS and "CLITIC" not in first.tags and second.tags & _NEVER_DETERMINED:
        return 1 if "PREP" in second.tags else 2  # there is "el de las diez"
    if "ARTICLE" in first.tags and "ARTICLE" in second.tags and "CLITIC" not in second.tags:
        return 1
    return int("PREP" in first.tags and "PREP" in second.tags)
