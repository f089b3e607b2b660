"""Cutting what a learner said into attempts at an answer, without the padding around them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache

from curriculum.language import Gap, Word, language, plain

_LONGEST_PADDING_WORDS = 6
_DRAWN_OUT = re.compile(r"(.)\1+")


class Role(Enum):
    ANSWER = auto()
    FILLER = auto()
    BACKCHANNEL = auto()
    CARRIER = auto()
    CORRECTION = auto()
    NEGATION = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Chunk:
    role: Role
    words: tuple[str, ...]
    gap: Gap  # after it


@dataclass(slots=True)
class Attempt:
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
    cannot_end: frozenset[str]


@cache
def _padding(code: str, other_code: str) -> _Padding:
    tongue, other = language(code), language(other_code)

    def key(phrase: str) -> tuple[str, ...]:
        return tuple(map(plain, tongue.words(phrase)))

    roles: dict[tuple[str, ...], Role] = {}
    for each in (other, tongue):
        for role, phrases in (
            (Role.NEGATION, each.negations),
            (Role.CARRIER, each.carriers),
            (Role.BACKCHANNEL, each.backchannels),
            (Role.FILLER, each.fillers),
            (Role.CORRECTION, each.corrections),
        ):
            roles.update(dict.fromkeys(map(key, phrases), role))
    for group in tongue.articles:
        for article in group.words:
            roles.pop(key(article), None)
    fillers = (words[0] for words, role in roles.items() if role is Role.FILLER and len(words) == 1)
    return _Padding(
        roles,
        frozenset(_DRAWN_OUT.sub(r"\1", filler) for filler in fillers),
        frozenset(map(key, tongue.negations + other.negations)),
        frozenset(tongue.cannot_end),
    )


def chunks_of(text: str, sounds: Collection[str], code: str, other_code: str) -> list[Chunk]:
    """Give each stretch of the text its role. `sounds` are the keys of the right answers."""
    tongue, padding = language(code), _padding(code, other_code)
    words = tongue.read(text)
    heard = [tongue.word_sound(word.text) for word in words]
    spelt = [plain(word.text) for word in words]
    pads = [_padding_at(start, words, spelt, padding) for start in range(len(words))]
    chunks: list[Chunk] = []
    start = 0
    while start < len(words):
        role, length = pads[start]
        taken = list(range(start, start + length))
        answer = _answer_at(start, heard, pads, sounds)
        if answer and (answer[-1] >= taken[-1]):
            role, taken = Role.ANSWER, answer
        chunks.append(Chunk(role, tuple(words[at].text for at in taken), words[taken[-1]].gap))
        start = taken[-1] + 1
    return chunks


def _padding_at(
    start: int, words: Sequence[Word], spelt: Sequence[str], padding: _Padding
) -> tuple[Role, int]:
    for length in range(min(_LONGEST_PADDING_WORDS, len(words) - start), 0, -1):
        role = padding.roles.get(tuple(spelt[start : start + length]))
        # "No es siete" denies what "no, es siete" affirms.
        if role and not any(word.gap for word in words[start : start + length - 1]):
            return role, length
    short = _DRAWN_OUT.sub(r"\1", spelt[start])
    drawn_out = short != spelt[start] and short in padding.drawn_out_fillers
    return Role.FILLER if drawn_out else Role.OTHER, 1


def _answer_at(
    start: int, heard: Sequence[str], pads: Sequence[tuple[Role, int]], sounds: Collection[str]
) -> list[int]:
    """The places of the words of the longest answer from here, past fillers and stammers."""
    found: list[int] = []
    taken: list[int] = []
    so_far = ""
    for at in range(start, len(heard)):
        if heard[at] and any(sound.startswith(so_far + heard[at]) for sound in sounds):
            so_far += heard[at]
            taken.append(at)
            if so_far in sounds:
                found = taken.copy()
        elif not taken or (pads[at][0] is not Role.FILLER and heard[at] != heard[taken[-1]]):
            break
    return found


def attempts_in(chunks: Sequence[Chunk], code: str, other_code: str) -> list[Attempt]:
    """The attempts in order. The last is empty if the learner took theirs back."""
    tongue, padding = language(code), _padding(code, other_code)
    attempts = [Attempt()]
    hesitated = False
    for at, chunk in enumerate(chunks):
        current = attempts[-1]
        role = chunk.role
        if role is Role.CORRECTION and _negates(chunks, at, current, code, padding):
            role = Role.NEGATION
        if role in (Role.CARRIER, Role.BACKCHANNEL) and _is_inside(chunks, at, current):
            role = Role.OTHER
        if role is Role.CORRECTION:
            if current.chunks:
                attempts.append(Attempt())
            attempts[-1].corrects = len(attempts) > 1
        elif role in (Role.FILLER, Role.BACKCHANNEL, Role.CARRIER):
            hesitated = True
        else:
            if hesitated and current.chunks:
                last = current.chunks[-1]
                # "El... cuenta" is one attempt, and "el... la cuenta" is two.
                hangs = last.words[-1] in padding.cannot_end or last.role is Role.NEGATION
                if not hangs or tongue.articles_like(chunk.words[0]):
                    attempts.append(Attempt())
            attempts[-1].chunks.append(Chunk(role, chunk.words, chunk.gap))
            hesitated = chunk.gap is Gap.HESITATION
    return attempts


def _negates(
    chunks: Sequence[Chunk], at: int, current: Attempt, code: str, padding: _Padding
) -> bool:
    """Whether this "no" is that of "yo no tengo" rather than that of "seis no siete"."""
    chunk = chunks[at]
    if tuple(map(plain, chunk.words)) not in padding.negations or chunk.gap:
        return False
    if at + 1 == len(chunks) or chunks[at + 1].role not in (Role.ANSWER, Role.OTHER):
        return False
    if at and chunks[at - 1].role is Role.CORRECTION:
        return chunks[at - 1].words != chunk.words or bool(chunks[at - 1].gap)
    return all(word in language(code).pronouns for word in current.words)


def _is_inside(chunks: Sequence[Chunk], at: int, current: Attempt) -> bool:
    """Whether a word that may be padding is part of a sentence here: "mi casa es grande"."""
    return (
        bool(current.chunks)
        and not chunks[at - 1].gap
        and not chunks[at].gap
        and at + 1 < len(chunks)
        and chunks[at - 1].role is Role.OTHER
        and chunks[at + 1].role in (Role.ANSWER, Role.OTHER)
    )
