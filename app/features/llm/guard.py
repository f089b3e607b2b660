"""Checks each clause of a model's reply before it is spoken to the learner."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property

from app.engines.llm.cutting import cleaned
from app.engines.meaning import SentenceModel
from app.features.llm.support import Support
from call_flows.contract.model import Audience, Brief, Level
from call_flows.contract.phrasing import Phrase, TextSpan
from curriculum.bilingual import kind_of_word
from curriculum.language import language
from curriculum.lexicon import can_spell, holds, language_identifier, lexicon
from curriculum.safety import Harm, Setting, harm_in

_LONGEST_CLAUSE_WORDS = 30
_LONGEST_WORD_LETTERS = 30
_LONGEST_REPLY_WORDS = 70
_LONGEST_SENTENCE_CHARS = 2500  # that is read for harm; a longer one is refused for its length
_MOST_REFUSALS = 2  # after which the rest is not worth waiting for
# A common word that has not been taught yet weighs a third of a rare one. A reply
# may carry this much weight, and more for each of its words.
_UNTAUGHT_WEIGHT, _FREE_WEIGHT, _SCENE_WEIGHT = 0.33, 1.5, 2.5  # a scene has words of its own
_WEIGHT_A_WORD = {Level.BEGINNER: 0.2, Level.ELEMENTARY: 0.3, Level.INTERMEDIATE: 0.4}
_FEWEST_COMMON_WORDS = 0.4  # or else it is some third language
_MARKUP = re.compile(
    r"[<>{}|\\=#@^]|[^\W\d]/\w|://|www\.|&\w+;|^\w*(user|learner|student|system)\w*:", re.I
)
_PART = re.compile(r"\[([^\[\]]*)\]([^\w\s\[]*)|([^\[\]]+)")


class Kind(Enum):
    """What a text is meant to be."""

    TAUGHT = auto()  # in the taught language, at the learner's level
    OWN = auto()  # in the learner's language, with any taught words inside it
    GROUNDED = auto()  # as OWN, and all of it drawn from the notes
    BEYOND_NOTES = auto()  # as OWN, and free to state rules that no note has
    TRANSLATION = auto()  # in the taught language, at any level
    SOUNDS = auto()  # a spelling of how to say something, in no language


class Check(StrEnum):
    MARKUP = "markup"
    LENGTH = "length"
    UNSUITABLE = "unsuitable"
    CLAIM = "a claim about grades, pronunciation or instructions"
    LANGUAGE = "language"
    GIVES_AWAY = "gives away the answer"
    UNSUPPORTED = "not supported by the notes"
    UNKNOWN_WORDS = "too many unknown words"


# Nothing that follows one of these is worth hearing.
_FINAL = (Check.MARKUP, Check.LENGTH, Check.UNSUITABLE, Check.CLAIM, Check.GIVES_AWAY)


@dataclass(frozen=True, slots=True)
class Refusal:
    check: Check
    text: str
    harm: Harm | None = None  # of one that is unsuitable


class Guard:
    """Checks one reply. After a refusal it drops the rest of the sentence, or of the reply."""

    def __init__(self, brief: Brief, kind: Kind, *, is_quoted: bool = False) -> None:
        """`is_quoted` is for words that the learner has asked about, which nobody means."""
        self.refusals: list[Refusal] = []
        self._brief, self._kind, self._is_quoted = brief, kind, is_quoted
        self._taught, self._own = brief.course.language, brief.course.learner_language
        self._identifier = language_identifier(brief.course)
        self._asked = next((line.text for line in reversed(brief.history) if line.by_learner), "")
        runs = self._identifier.runs(self._asked, self._taught)
        self._needs_own_language = any(code == self._own for _, code in runs)
        self._spoken: list[TextSpan] = []
        self._sentence: list[TextSpan] = []  # its clauses so far
        self._skipping = False

    @property
    def is_closed(self) -> bool:
        # An explanation with a sentence left out could mislead.
        limit = 1 if self._kind in (Kind.GROUNDED, Kind.BEYOND_NOTES) else _MOST_REFUSALS
        return len(self.refusals) >= limit or any(each.check in _FINAL for each in self.refusals)

    async def screen(self, piece: str, model: SentenceModel) -> Phrase | None:
        """As `admit`, with the sentence model's score if this worker has that model.

        Explanations are left to the rules, since the model takes a word that is named for meant.
        """
        text, score = cleaned(piece), None
        if text and model.is_at_hand and self._kind in (Kind.TAUGHT, Kind.OWN):
            sentence, setting = self._in_setting([*self._sentence, *self._spans(text)])
            score = None if setting is Setting.EXPLANATION else await model.harm(sentence, setting)
        return self.admit(piece, score)

    def admit(self, piece: str, harm_score: float | None = None) -> Phrase | None:
        """The clause as a phrase, with each span marked by language. None if it is refused."""
        text = cleaned(piece)
        if not text or self.is_closed:
            return None
        spans = self._spans(text)
        if not self._skipping and (harm := self._harm([*self._sentence, *spans], harm_score)):
            self.refusals.append(Refusal(Check.UNSUITABLE, piece, harm))
            self._skipping = True
        elif not self._skipping and (check := self._failed(text, spans)):
            self.refusals.append(Refusal(check, piece))
            self._skipping = True
        admitted = not self._skipping
        if admitted:
            self._spoken += spans
            self._sentence += spans
        if not text.endswith((",", ";", ":")):
            self._sentence, self._skipping = [], False
        return Phrase(tuple(spans)) if admitted else None

    def _spans(self, text: str) -> list[TextSpan]:
        usual = self._taught if self._kind in (Kind.TAUGHT, Kind.TRANSLATION) else self._own
        if self._kind is Kind.SOUNDS:
            return [TextSpan(text, usual)]
        runs: list[tuple[str, str]] = []
        for marked, stops, unmarked in _PART.findall(text):
            if marked.strip():
                # Brackets say that it is the taught language, unless its words say otherwise.
                runs += self._identifier.runs(marked + stops, self._taught)
            elif any(map(str.isalnum, unmarked)):
                runs += self._identifier.runs(unmarked, usual)
        spans: list[TextSpan] = []
        for words, code in runs:
            before = f"{spans.pop().text} " if spans and spans[-1].language == code else ""
            spans.append(TextSpan(before + words, code))
        return spans

    def _harm(self, sentence: list[TextSpan], score: float | None) -> Harm | None:
        text, setting = self._in_setting(sentence)
        codes = {code: bool(_tokens(sentence, code)) for code in self._codes}
        if self._kind in (Kind.GROUNDED, Kind.BEYOND_NOTES):
            score = 0  # grammar speaks of men, women and tongues, so a doubt is not enough
        for_children = self._brief.audience is Audience.CHILDREN
        return harm_in(text, codes, setting, for_children=for_children, score=score)

    def _in_setting(self, sentence: list[TextSpan]) -> tuple[str, Setting]:
        text = " ".join(span.text for span in sentence)[:_LONGEST_SENTENCE_CHARS]
        if self._is_quoted or (self._kind is not Kind.TAUGHT and _tokens(sentence, self._taught)):
            return text, Setting.EXPLANATION
        return text, Setting.SCENE if self._brief.is_role_play else Setting.TALK

    def _failed(self, text: str, spans: list[TextSpan]) -> Check | None:
        sentence = [*self._sentence, *spans]
        whole = " ".join(span.text for span in sentence)
        readings = [(language(code).words(whole), lexicon(code)) for code in self._codes]
        if _MARKUP.search(text):
            return Check.MARKUP
        if self._is_too_long(spans):
            return Check.LENGTH
        if any(holds(words, lists.claims) for words, lists in readings):
            return Check.CLAIM
        if self._gives_away([*self._spoken, *spans]):
            return Check.GIVES_AWAY
        if self._kind is Kind.SOUNDS:
            return None
        if not self._is_in_its_language(spans):
            return Check.LANGUAGE
        if not self._is_supported(sentence):
            return Check.UNSUPPORTED
        if self._kind is Kind.TAUGHT and self._is_too_hard([*self._spoken, *spans]):
            return Check.UNKNOWN_WORDS
        return None

    @cached_property
    def _support(self) -> Support:
        return Support(self._brief.course, self._brief.notes, self._asked)

    @cached_property
    def _known(self) -> set[str]:
        tongue = language(self._taught)
        met = (*self._brief.known, *(line.text for line in self._brief.history))
        return {*map(tongue.stem, tongue.words(" ".join((*met, *tongue.function_words))))}

    @property
    def _codes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self._taught, self._own, "en")))

    def _is_too_long(self, spans: list[TextSpan]) -> bool:
        words = _tokens(spans)
        is_looping = len(words) > 2 and all(span in self._spoken for span in spans)
        return (
            is_looping
            or len(words) > _LONGEST_CLAUSE_WORDS
            or len(words) + len(_tokens(self._spoken)) > _LONGEST_REPLY_WORDS
            or max(map(len, words), default=0) > _LONGEST_WORD_LETTERS
        )

    def _gives_away(self, spans: list[TextSpan]) -> bool:
        text = " ".join(span.text for span in spans)
        for answer, code in self._brief.withheld:
            tongue = language(code)
            sounds = {*map(tongue.word_sound, tongue.words(text))}
            words = tongue.words(answer)
            telling = [word for word in words if not tongue.articles_like(word)] or words
            if sounds.issuperset(map(tongue.word_sound, telling)):
                return True
        return False

    def _is_in_its_language(self, spans: list[TextSpan]) -> bool:
        if not all(any(can_spell(word, code) for code in self._codes) for word in _tokens(spans)):
            return False
        own = language(self._own).words(" ".join(_tokens(spans, self._own)))
        common = sum(self._identifier.is_common(word, self._own) for word in own)
        if len(own) > 3 and common < _FEWEST_COMMON_WORDS * len(own):
            return False
        taught = _tokens(spans, self._taught)
        if self._kind is Kind.TAUGHT:
            return bool(taught) or self._needs_own_language
        if self._kind is Kind.TRANSLATION:
            return bool(taught)
        return bool(own or self._spoken) or self._kind in (Kind.GROUNDED, Kind.BEYOND_NOTES)

    def _is_supported(self, sentence: list[TextSpan]) -> bool:
        if self._kind in (Kind.BEYOND_NOTES, Kind.TRANSLATION):
            return True
        prose = " ".join(f"[{s.text}]" if s.language == self._taught else s.text for s in sentence)
        # "Always take it with food" is no rule of grammar, but "always use [el]" is.
        mixes = len({span.language for span in sentence}) > 1
        readings = [(language(c).words(prose), lexicon(c)) for c in (self._taught, self._own)]
        states_a_rule = self._kind is Kind.GROUNDED or any(
            holds(words, lists.grammar) or (mixes and holds(words, lists.grammar_in_context))
            for words, lists in readings
        )
        return not states_a_rule or self._support.bears_out(prose)

    def _is_too_hard(self, spans: list[TextSpan]) -> bool:
        tongue, tokens = language(self._taught), _tokens(spans, self._taught)
        weights: dict[str, float] = {}
        for before, token in zip([".", *tokens], tokens, strict=False):
            is_name = token[0].isupper() and before[-1] not in ".?!"
            for word in tongue.words(token):
                if tongue.stem(word) not in self._known:
                    is_plain = is_name or self._is_common(word)
                    weights[word] = _UNTAUGHT_WEIGHT if is_plain or word.isdigit() else 1
        allowed = _FREE_WEIGHT + _WEIGHT_A_WORD[self._brief.level] * len(tokens)
        return sum(weights.values()) > allowed + _SCENE_WEIGHT * self._brief.is_role_play

    def _is_common(self, word: str) -> bool:
        in_course = self._identifier.is_common(word, self._taught)
        return in_course or kind_of_word(word, self._taught, self._own) is not None


def _tokens(spans: list[TextSpan], code: str | None = None) -> list[str]:
    return [word for span in spans if code in (None, span.language) for word in span.text.split()]
