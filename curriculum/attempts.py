"""Splits what a learner said into attempts at an answer, without fillers and other padding."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache

from curriculum.forms import accepted_sounds, accepted_words
from curriculum.language import Gap, language, plain

_LONGEST_PADDING_WORDS = 6
_DRAWN_OUT = re.compile(r"(.)\1+")
_TAG_QUESTION = re.compile(r"[,.] ?¿?(\w+)\?\W*$")


class Role(Enum):
    ANSWER = auto()
    FILLER = auto()
    BACKCHANNEL = auto()
    CARRIER = auto()
    ASIDE = auto()  # "please", or the question said over: padding only beside an attempt
    CORRECTION = auto()
    NEGATION = auto()
    OTHER = auto()


_SAYS_NOTHING = (Role.FILLER, Role.BACKCHANNEL, Role.CARRIER, Role.ASIDE)
_SAYS_SOMETHING = (Role.ANSWER, Role.OTHER)


@dataclass(frozen=True, slots=True)
class Chunk:
    role: Role
    words: tuple[str, ...]
    gap: Gap  # after it


@dataclass(slots=True)
class AnswerAttempt:
    chunks: list[Chunk] = field(default_factory=list)
    corrects: bool = False  # it follows "no" or "I mean", not a mere hesitation

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for chunk in self.chunks for word in chunk.words)


@dataclass(frozen=True, slots=True)
class _Padding:
    roles: dict[tuple[str, ...], Role]
    drawn_out_fillers: frozenset[str]  # "ummm" is "um"
    negations: frozenset[tuple[str, ...]]


@cache
def _padding(code: str, other_code: str) -> _Padding:
    lang, other = language(code), language(other_code)
    roles: dict[tuple[str, ...], Role] = {}
    for each in (other, lang):
        for role, phrases in (
            (Role.NEGATION, each.negations),
            (Role.ASIDE, each.asides),
            (Role.CARRIER, each.carriers),
            (Role.BACKCHANNEL, each.backchannels),
            (Role.FILLER, each.fillers),
            (Role.CORRECTION, each.corrections),
        ):
            roles.update(dict.fromkeys(map(each.plain_words, phrases), role))
    fillers = (words[0] for words, role in roles.items() if role is Role.FILLER and len(words) == 1)
    return _Padding(
        roles,
        frozenset(_DRAWN_OUT.sub(r"\1", filler) for filler in fillers),
        frozenset(each.plain_words(no) for each in (lang, other) for no in each.negations),
    )


class Speech:
    """A transcript, split into chunks that each have a role, and into attempts at `answers`.

    The last attempt is empty if none was made, or if the learner took theirs back.
    """

    def __init__(
        self,
        text: str,
        answers: Sequence[str],
        code: str,
        other_code: str,
        meanings: Sequence[str] = (),
    ) -> None:
        self._lang = lang = language(code)
        self._padding = _padding(code, other_code)
        self.sounds = {sound for answer in answers for sound in accepted_sounds(answer, code)}
        self._answer_words = {plain(word) for each in answers for word in lang.words(each)}
        self._echoes = {
            tuple(map(plain, form))
            for each in meanings
            for form in accepted_words(each, other_code)
        }
        # The "no" of "siete, ¿no?" takes nothing back.
        tag = _TAG_QUESTION.search(text)
        if tag and (plain(tag[1]),) in self._padding.negations:
            text = text[: tag.start()]
        self._words = max(lang.read(text), language(other_code).read(text), key=len)
        self._spelt = tuple(plain(word.text) for word in self._words)
        self.chunks = self._chunks()
        self.attempts = self._attempts()

    def is_all(self, *roles: Role) -> bool:
        return all(chunk.role in roles for chunk in self.chunks)

    def _chunks(self) -> list[Chunk]:
        words = self._words
        heard = [self._lang.word_sound(word.text) for word in words]
        pads = [self._padding_at(start) for start in range(len(words))]
        chunks: list[Chunk] = []
        start = 0
        while start < len(words):
            role, length = pads[start]
            taken = list(range(start, start + length))
            answer = self._answer_at(start, heard, pads)
            if answer and answer[-1] >= taken[-1]:
                role, taken = Role.ANSWER, answer
            chunks.append(Chunk(role, tuple(words[at].text for at in taken), words[taken[-1]].gap))
            start = taken[-1] + 1
        if any(chunk.role in _SAYS_SOMETHING for chunk in chunks):
            return chunks
        return [replace(c, role=Role.OTHER) if c.role is Role.ASIDE else c for c in chunks]

    def _padding_at(self, start: int) -> tuple[Role, int]:
        ahead = self._words[start : start + _LONGEST_PADDING_WORDS]
        spelt = self._spelt[start : start + _LONGEST_PADDING_WORDS]
        # The Portuguese "um" is an article before a word, and an English filler before a pause.
        is_article = self._lang.articles_like(ahead[0].text) and ahead[1:] and not ahead[0].gap
        for length in range(len(ahead), 1 if is_article else 0, -1):
            phrase = spelt[:length]
            role = Role.ASIDE if phrase in self._echoes else self._padding.roles.get(phrase)
            if role is None:
                continue
            # "No es siete" denies what "no, es siete" affirms.
            unbroken = role is Role.ASIDE or not any(word.gap for word in ahead[: length - 1])
            of_answer = role in _SAYS_NOTHING and self._answer_words.issuperset(phrase)
            if unbroken and not of_answer:
                return role, length
        short = _DRAWN_OUT.sub(r"\1", spelt[0])
        drawn_out = short != spelt[0] and short in self._padding.drawn_out_fillers
        return Role.FILLER if drawn_out else Role.OTHER, 1

    def _answer_at(
        self, start: int, heard: Sequence[str], pads: Sequence[tuple[Role, int]]
    ) -> list[int]:
        """Find the longest answer that starts here, skipping fillers and stammers."""
        found: list[int] = []
        taken: list[int] = []
        so_far, at = "", start
        while at < len(heard):
            role, length = pads[at]
            if heard[at] and any(sound.startswith(so_far + heard[at]) for sound in self.sounds):
                so_far += heard[at]
                taken.append(at)
                found = taken.copy() if so_far in self.sounds else found
                at += 1
            elif taken and heard[at] == heard[taken[-1]]:
                at += 1
            elif taken and (role is Role.FILLER or (role is Role.CARRIER and length > 1)):
                at += length
            else:
                break
        return found

    def _attempts(self) -> list[AnswerAttempt]:
        attempts = [AnswerAttempt()]
        broke_off = False
        for at, chunk in enumerate(self.chunks):
            current, role = attempts[-1], chunk.role
            if role is Role.CORRECTION and self._negates(at, current):
                role = Role.NEGATION
            elif role in (Role.CARRIER, Role.BACKCHANNEL) and self._is_inside(at):
                role = Role.OTHER
            if role is Role.CORRECTION:
                if current.chunks:
                    attempts.append(AnswerAttempt())
                attempts[-1].corrects = len(attempts) > 1
            elif role in _SAYS_NOTHING:
                broke_off |= role is not Role.ASIDE
            else:
                if current.chunks and self._starts_afresh(chunk, current.chunks[-1], broke_off):
                    attempts.append(AnswerAttempt())
                attempts[-1].chunks.append(replace(chunk, role=role))
                broke_off = chunk.gap is Gap.HESITATION
        return attempts

    def _starts_afresh(self, chunk: Chunk, last: Chunk, broke_off: bool) -> bool:
        """Whether a chunk starts a new attempt: so in "el, la cuenta", but not "el... cuenta"."""
        is_article = self._lang.articles_like
        if is_article(last.words[-1]) and is_article(chunk.words[0]):
            return broke_off or bool(last.gap)
        hangs = last.words[-1] in self._lang.cannot_end or last.role is Role.NEGATION
        return broke_off and not hangs

    def _negates(self, at: int, current: AnswerAttempt) -> bool:
        """Whether this "no" negates ("yo no tengo") rather than corrects ("seis no siete")."""
        chunk, after = self.chunks[at], self.chunks[at + 1 : at + 2]
        if tuple(map(plain, chunk.words)) not in self._padding.negations or chunk.gap:
            return False
        if not after or after[0].role is Role.CORRECTION:
            return False
        if at and (before := self.chunks[at - 1]).role is Role.CORRECTION:
            return before.words != chunk.words or bool(before.gap)  # "no no siete" corrects
        if not current.chunks:
            return after[0].role is not Role.FILLER
        return all(word in self._lang.pronouns for word in current.words)

    def _is_inside(self, at: int) -> bool:
        """Whether a word that may be padding is part of a sentence: "mi casa es grande"."""
        if not 0 < at < len(self.chunks) - 1:
            return False
        before, chunk, after = self.chunks[at - 1 : at + 2]
        joined = not (before.gap or chunk.gap)
        return joined and before.role is Role.OTHER and after.role in _SAYS_SOMETHING
