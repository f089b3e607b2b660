"""Sentences by rule: what they need, how else they may be said, and what went wrong in one.

`grammar_of(course)` is the way in. Nothing is analysed until it is asked for, since most commands
load a course and never look at a sentence.
"""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from curriculum.course import AboutMe, Course, Item, Lesson, Sentence, StoryQuestion
from curriculum.grammar.accepted import accepted_forms, written_forms
from curriculum.grammar.attempts import Attempts
from curriculum.grammar.diagnosis import Diagnosis, diagnose, distance, faults_in
from curriculum.grammar.dictionary import Dictionary, Reading
from curriculum.grammar.needs import Needs, Tagger
from curriculum.grammar.parts import build_up
from curriculum.grammar.replies import JudgedReply, answers_story, judge_reply
from curriculum.grammar.slips import slips
from curriculum.grammar.tables import tables_for
from curriculum.grammar.tokens import Tokeniser, Tokens, words_of
from curriculum.language import MAX_TEXT_CHARS, language

__all__ = ["Diagnosis", "Grammar", "JudgedReply", "LikelyFault", "Needs", "Reading", "grammar_of"]

_SENTENCES_IN_PLAY = 256  # in all the calls of a worker
_COURSES_IN_PLAY = 8
_LIKELY_FAULTS = 12


class LikelyFault(NamedTuple):
    text: str
    diagnosis: Diagnosis


class Grammar:
    """The grammar of one course."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.dictionary = Dictionary(course)
        self.tokeniser = Tokeniser(self.dictionary)
        self.tagger = Tagger(course, self.tokeniser)
        self._forms = lru_cache(_SENTENCES_IN_PLAY)(self._make_forms)
        self._attempts = Attempts(self.tokeniser, language(course.learner_language))
        self.diagnose = lru_cache(_SENTENCES_IN_PLAY)(self._diagnose)
        self.faulty_wordings = lru_cache(_SENTENCES_IN_PLAY)(self._faulty_wordings)
        self._lesson_needs: dict[str, tuple[Needs, ...]] = {}

    def analyse(self, word: str) -> list[Reading]:
        """Each word and cell that a form can be. Attached pronouns are set aside."""
        words = words_of(self.tokeniser.read(word.lower(), heard=True))
        return list(words[0].readings) if words else []

    def needs(self, sentence: Sentence | str, taught: Container[str] | None = None) -> Needs:
        """The items and patterns that a sentence needs, drawing on the lessons `taught` first."""
        if isinstance(sentence, str):
            return self.tagger.needs(self.tokeniser.read(sentence), taught)
        needs = self.needs(sentence.text, taught)
        named = (each for each in sentence.patterns if each in self.tagger.lesson_of_pattern)
        return Needs(needs.items, tuple(dict.fromkeys((*named, *needs.patterns))), needs.untaught)

    def sentences(self, lesson: Lesson) -> list[tuple[Sentence, Needs]]:
        """A lesson's sentences, each with what it needs. They are tagged once, on first use."""
        if lesson.id not in self._lesson_needs:
            taught = self.taught_by(lesson)
            self._lesson_needs[lesson.id] = tuple(self.needs(s, taught) for s in lesson.sentences)
        return list(zip(lesson.sentences, self._lesson_needs[lesson.id], strict=True))

    def taught_by(self, lesson: Lesson) -> set[str]:
        """The lessons that every learner has had by the end of this one, whatever their track."""
        taught = {each.id for each in self.course.syllabus}
        for track in (None, *self.course.tracks):
            ids = [each.id for each in self.course.order(track)]
            if lesson.id in ids:
                taught &= {*ids[: ids.index(lesson.id) + 1]}
        return taught

    def accepted(self, sentence: Sentence, limit: int | None = None) -> list[str]:
        """The right wordings, in lower case and with the plainest first."""
        forms = islice(self._forms_of(sentence).values(), limit)
        return written_forms(forms, self.tokeniser)[:limit]

    def item_wordings(self, item: Item, limit: int) -> list[str]:
        """The plainest right wordings of a phrase, such as "cómo te llamas tú"."""
        forms = islice(self._forms((item.text,), item.meaning, True).values(), limit)
        return written_forms(forms, self.tokeniser)[:limit]

    def is_beginning(self, text: str, sentence: Sentence) -> bool:
        """Whether the last attempt in the text could still go on to be a right wording."""
        sounds = [*map(self.tokeniser.sound, self._attempts.readings(self._heard(text)))]
        forms = self._forms_of(sentence)
        return any(form.startswith(sound) for sound in sounds if sound for form in forms)

    def answer_for(self, said: str, answers: Sequence[str], meanings: Sequence[str]) -> str | None:
        """The one of an item's answers that the words are a right wording of."""
        sound = self.tokeniser.sound(self._heard(said))
        meaning = next(iter(meanings), "")
        return next((a for a in answers if sound in self._forms((a,), meaning, True)), None)

    def _diagnose(self, attempt: str, sentence: Sentence) -> Diagnosis:
        """Right, or the one fault to tell the learner of."""
        forms = self._forms_of(sentence)
        readings = list(self._attempts.readings(self._heard(attempt)))
        for tokens in readings:
            if form := forms.get(self.tokeniser.sound(tokens)):
                return Diagnosis(nearest=self.tokeniser.write(form))
        written = words_of(next(iter(forms.values())))
        meant = min(readings, key=lambda tokens: distance(words_of(tokens), written))
        return diagnose(meant, list(forms.values()), self.tagger)

    def faults_in(self, text: str) -> list[Diagnosis]:
        """The faults of a free sentence: those that are wrong whatever was meant."""
        return list(faults_in(self._heard(text), self.tagger))

    def likely_faults(self, sentence: Sentence, limit: int = _LIKELY_FAULTS) -> list[LikelyFault]:
        """The likeliest wrong wordings, none of which sounds like a right one."""
        texts = self.faulty_wordings(sentence, limit)
        right = list(self._forms_of(sentence).values())
        return [
            LikelyFault(each, diagnose(self._heard(each), right, self.tagger)) for each in texts
        ]

    def _faulty_wordings(self, sentence: Sentence, limit: int = _LIKELY_FAULTS) -> tuple[str, ...]:
        """The texts of the likely faults, which are quicker to make than their diagnoses."""
        forms = self._forms_of(sentence)
        found: dict[str, str] = {}
        for tokens in slips(next(iter(forms.values())), sentence.meaning, self.tokeniser):
            if len(found) == limit:
                break
            text = self.tokeniser.write(tokens)
            heard = self._heard(text)
            is_stammer = any(one == other for one, other in pairwise(heard))
            if (sound := self.tokeniser.sound(heard)) not in forms and not is_stammer:
                found.setdefault(sound, text)
        return tuple(found.values())

    def build_up(self, sentence: Sentence) -> list[str]:
        """Ever longer endings of a long sentence, and last the whole of it."""
        return build_up(sentence.text, self.tagger)

    def judge_reply(self, text: str, question: AboutMe) -> JudgedReply:
        """Whether a free reply fits the question, what it told us, and its fault if it has one."""
        own = tables_for(self.course.learner_language)
        return judge_reply(self._without_fillers(self._heard(text)), question, self.tagger, own)

    def answers_story(self, text: str, question: StoryQuestion) -> bool:
        return answers_story(self._heard(text), question, self.tagger)

    def _heard(self, text: str) -> Tokens:
        return self.tokeniser.read(text[:MAX_TEXT_CHARS], heard=True)

    def _without_fillers(self, tokens: Tokens) -> Tokens:
        return tuple(token for token in tokens if "FILLER" not in token.tags)

    def _forms_of(self, sentence: Sentence) -> dict[str, Tokens]:
        return self._forms((sentence.text, *sentence.variants), sentence.meaning, False)

    def _make_forms(self, texts: tuple[str, ...], meaning: str, is_item: bool) -> dict[str, Tokens]:
        """The right wordings by their sound."""
        tables = self.dictionary.tables
        rules = (*tables.accepted, *(tables.accepted_for_items if is_item else ()))
        forms: dict[str, Tokens] = {}
        for tokens in accepted_forms(texts, meaning, self.tagger, rules):
            forms.setdefault(self.tokeniser.sound(tokens), tokens)
        return forms


_grammars: dict[int, Grammar] = {}


def grammar_of(course: Course) -> Grammar:
    """The course's grammar. Copies of a course that add teachers' lists share it."""
    key = id(course.original)  # kept alive by the cached grammar
    if key not in _grammars:
        if len(_grammars) == _COURSES_IN_PLAY:
            _grammars.pop(next(iter(_grammars)), None)
        _grammars[key] = Grammar(course.original)
    return _grammars[key]
