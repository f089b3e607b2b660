"""Naming the one fault of an attempt at a sentence, and what is to blame for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import Levenshtein

from curriculum.grammar.matching import Match, find, occurs
from curriculum.grammar.needs import Tagger
from curriculum.grammar.tokens import ATTACHED, TaggedToken, Tokens, words_of
from curriculum.language import plain
from curriculum.wording import Wording

_PERSONS = frozenset({"1S", "2S", "3S", "1P", "3P"})
_FEATURES = {"person": _PERSONS, "gender": frozenset("MF"), "number": frozenset({"SG", "PL"})}
_VERB_FEATURES = {"person": _PERSONS}
# The fault of leaving out a word with one of these tags, and the construction to blame.
_MISSING = {
    "NEGATION": ("missing_no", "negation"),
    "DO": ("missing_do", "do-question"),
    "SUBJECT": ("missing_subject", ""),
    "ARTICLE": ("missing_article", "article"),
}


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """What is wrong with an attempt. With no `fault`, it is right."""

    fault: str | None = None  # the wording has the line `cause_<fault>`
    said: str = ""  # the learner's word that is at fault, if there is one
    wanted: str = ""  # the word that belongs there, if that is known
    item_id: str | None = None  # at most one of these two is charged with the fault
    pattern_id: str | None = None
    nearest: str = ""  # the right wording that is nearest to the attempt
    is_near: bool = True  # false when the attempt is another sentence altogether

    @property
    def is_right(self) -> bool:
        return self.fault is None

    def cause(self, wording: Wording) -> str:
        """One short line of prose in the learner's language."""
        if self.fault is None:
            return ""
        line = wording.lines[f"cause_{self.fault}"][0]
        return line.replace("{said}", self.said).replace("{wanted}", self.wanted)


def diagnose(attempt: Tokens, forms: Sequence[Tokens], tagger: Tagger) -> Diagnosis:
    """The fault that keeps an attempt from being the nearest of the right `forms`."""
    said = words_of(attempt)
    form = min(forms, key=lambda each: distance(said, words_of(each)))
    wanted = words_of(form)
    nearest = tagger.tokeniser.write(form)
    found = next(faults_in(attempt, tagger, unless_in=form), None)
    lemmas = {lemma for token in said for lemma in token.lemmas}
    shared = sum(not lemmas.isdisjoint(token.lemmas) for token in wanted)
    if not said or (2 * shared < max(len(wanted), len(said) - 1) and not (found and shared)):
        return Diagnosis("different", nearest=nearest, is_near=False)
    return replace(found or _difference(said, form, tagger), nearest=nearest)


def faults_in(tokens: Tokens, tagger: Tagger, unless_in: Tokens = ()) -> Iterator[Diagnosis]:
    """The faults that a sentence has whatever it was meant to say.

    What also stands in the right sentence `unless_in` is no fault, whatever the rules say.
    """
    tables = tagger.tokeniser.tables
    for rule in tables.errors:
        match = next(_faulty_runs(rule.match, tokens, tagger), None)
        if match and not occurs(rule.match, unless_in):
            token = tokens[match[rule.at - 1]]
            pattern = tagger.unlocked_by.get(rule.charge)
            item = None if pattern else _item_of(token)
            yield Diagnosis(rule.fault, _spoken(token), "", item, pattern)
    right = " ".join(token.text for token in unless_in)
    for run in tables.agreement:
        for match in _faulty_runs(run, tokens, tagger):
            words = tokens[match[0] : match[-1]]
            if " ".join(token.text for token in words) not in right:
                yield from _disagreement(words[0], words[-1], tagger)


def _faulty_runs(run: str, tokens: Tokens, tagger: Tagger) -> Iterator[Match]:
    """Where the run occurs, but for places where an exception shows its last word to be right."""
    for match in find(run, tokens):
        last = max(n for n in range(match[0], match[-1]) if "EDGE" not in tokens[n].tags)
        exceptions = tagger.tokeniser.tables.exceptions_to_faults
        found = (each for exception in exceptions for each in find(exception, tokens))
        if not any(each[0] <= last < each[-1] for each in found):
            yield match


def _disagreement(first: TaggedToken, last: TaggedToken, tagger: Tagger) -> Iterator[Diagnosis]:
    is_verb = "SUBJECT" in first.tags and "ADJ" not in last.tags
    for fault, values in (_VERB_FEATURES if is_verb else _FEATURES).items():
        one, other = first.tags & values, last.tags & values
        if not one or not other or one & other:
            continue
        if fault == "gender" and "DET" in first.tags:
            gender = "feminine" if "F" in other else "masculine"
            yield Diagnosis(f"{gender}_noun", first.text, last.text, _item_of(last))
        else:
            wrong = first if "DET" in first.tags else last
            name = {"gender": "agreement", "number": "plural"}.get(fault)
            name = name or f"present.{min(one).lower()}"
            yield Diagnosis(fault, wrong.text, pattern_id=tagger.unlocked_by.get(name))


def distance(said: list[TaggedToken], wanted: list[TaggedToken]) -> tuple[int, int]:
    """Words that differ, with a wrong form of the right word counted as half."""
    spelt = [[plain(token.text) for token in each] for each in (said, wanted)]
    lemmas = [[min(token.lemmas) for token in each] for each in (said, wanted)]
    one, other = map(Counter, spelt)
    unshared = (one - other).total() + (other - one).total()
    return Levenshtein.distance(*spelt) + Levenshtein.distance(*lemmas) + unshared, unshared


def _difference(said: list[TaggedToken], form: Tokens, tagger: Tagger) -> Diagnosis:
    wanted = words_of(form)
    ours, theirs = ([plain(_spoken(token)) for token in each] for each in (said, wanted))
    if sorted(ours) == sorted(theirs):
        return _misplaced(ours, theirs, wanted, tagger)
    items = {
        start + n: source.item or next(iter(source.patterns), None)
        for start, source in tagger.sources(form)
        for n in range(source.length)
    }
    found = []
    for edit in Levenshtein.editops(ours, theirs):
        if edit.tag == "delete":
            token = said[edit.src_pos]
            fault = "extra_no" if "NEGATION" in token.tags else "extra_word"
            found.append(Diagnosis(fault, _spoken(token)))
            continue
        right = wanted[edit.dest_pos]
        if edit.tag == "insert":
            each = _missing(right, tagger)
        else:
            each = _replaced(said[edit.src_pos], right, tagger)
        if not each.pattern_id and (source := items[edit.dest_pos]):
            is_item = source in tagger.lesson_of_item
            each = replace(each, item_id=source) if is_item else replace(each, pattern_id=source)
        found.append(each)
    # A fault of grammar explains more than a word that is merely missing or extra.
    vague = ("missing_word", "wrong_word", "extra_word")
    return min(found, key=lambda each: vague.index(each.fault) if each.fault in vague else -1)


def _misplaced(
    ours: list[str], theirs: list[str], wanted: list[TaggedToken], tagger: Tagger
) -> Diagnosis:
    moved = [token for token, a, b in zip(wanted, ours, theirs, strict=True) if a != b]
    for tag, fault, name in (
        ("NEGATION", "misplaced_no", "negation"),
        ("CLITIC", "pronoun_order", "object-pronoun"),
        ("ADJ", "adjective_order", "noun-adjective"),
    ):
        for token in moved:
            word = plain(_spoken(token))
            rest = [[each for each in words if each != word] for words in (ours, theirs)]
            is_beside_noun = tag != "ADJ" or any("NOUN" in each.tags for each in moved)
            is_of_kind = tag in token.tags and "DET" not in token.tags
            if is_of_kind and is_beside_noun and rest[0] == rest[1]:
                return Diagnosis(fault, token.text, token.text, None, tagger.unlocked_by.get(name))
    return Diagnosis("order", wanted=_spoken(moved[0]) if moved else "")


def _missing(right: TaggedToken, tagger: Tagger) -> Diagnosis:
    for tag, (fault, name) in _MISSING.items():
        if tag in right.tags:
            return Diagnosis(fault, "", _spoken(right), None, tagger.unlocked_by.get(name))
    return Diagnosis("missing_word", "", _spoken(right))


def _replaced(token: TaggedToken, right: TaggedToken, tagger: Tagger) -> Diagnosis:
    found = Diagnosis("wrong_word", _spoken(token), _spoken(right))
    pairs = [
        (ours, theirs)
        for ours in token.readings
        for theirs in right.readings
        if ours.lexeme.lemma == theirs.lexeme.lemma and ours.lexeme.kind == theirs.lexeme.kind
    ]
    if pairs:
        ours, theirs = min(pairs, key=lambda pair: len(pair[0].tags ^ pair[1].tags))
        fault = _form_fault(ours.tags, theirs.tags)
        return replace(found, fault=fault, pattern_id=tagger.pattern_for(theirs))
    for fault, (word, *rivals) in tagger.tokeniser.tables.confusions.items():
        if word in {right.text, *right.lemmas} and {token.text, *token.lemmas} & {*rivals}:
            pattern = tagger.unlocked_by.get(fault.replace("_", "-"))
            return replace(found, fault=fault, pattern_id=pattern)
    if "ARTICLE" in token.tags & right.tags:
        return replace(found, fault="article")
    for reading in right.readings:
        if (
            reading.needs
            and not token.readings
            and _looks_regular(token.text, reading.lexeme.lemma)
        ):
            return replace(found, fault="irregular", pattern_id=tagger.pattern_for(reading))
    return found


def _looks_regular(word: str, lemma: str) -> bool:
    """Whether a word that does not exist was made from this lemma: "goed", "dormo"."""
    return word.startswith(lemma[: max(2, len(lemma) - 2)])


def _form_fault(ours: frozenset[str], theirs: frozenset[str]) -> str:
    differing = ours ^ theirs
    if "VERB" not in theirs:
        return next((name for name, tags in _FEATURES.items() if differing & tags), "form")
    if "INFINITIVE" in theirs and "FINITE" not in theirs:
        return "infinitive"
    if "INFINITIVE" in theirs and "3S" in ours:
        return "person"
    if "INFINITIVE" in ours and "FINITE" not in ours and "FINITE" in theirs:
        return "conjugate"
    if differing <= _PERSONS | {"SG", "PL"} or ("INFINITIVE" in ours and "3S" in theirs):
        return "person"
    return "tense" if "FINITE" in ours & theirs else "form"


def _item_of(token: TaggedToken) -> str | None:
    return next((each.lexeme.item_id for each in token.readings if each.lexeme.item_id), None)


def _spoken(token: TaggedToken) -> str:
    return token.written or token.text.lstrip(ATTACHED)
