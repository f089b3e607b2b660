"""Help with a word or sentence that has just come up: its letters, its parts, and an example.

The open question stays open. If the help gives its answer away, the answer earns nothing.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from call_flows.contract import phrasing
from call_flows.contract.phrasing import Phrases
from call_flows.contract.value import Value
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import hints, questions, sentences
from call_flows.understanding import menus
from curriculum import retrieval
from curriculum.course import Example, Item, Sentence
from curriculum.grammar import grammar_of
from curriculum.language import language, plain
from curriculum.lexicon import language_identifier
from curriculum.sentence_book import sentence_book
from curriculum.spelling import letter_name, syllables

_MOST_WORDS_SPELT = 3
_MOST_WORDS_IN_SYLLABLES = 2
_MOST_EXAMPLES_WEIGHED = 40
_PUNCTUATION = '¿¡?!.,;:…"«»()'
_CLAUSE_END = re.compile(r"(?<=[,.?!]) ")
_SIGNS = {"'": "apostrophe", "’": "apostrophe", "-": "hyphen", " ": "space"}
_MARKS = {
    "\N{COMBINING ACUTE ACCENT}": "acute",
    "\N{COMBINING TILDE}": "tilde",
    "\N{COMBINING DIAERESIS}": "diaeresis",
}


class _Examples(Value):
    given: tuple[str, ...] = ()  # in this call


def _spell(turn: Turn, request: Request) -> None:
    if not (text := _subject(turn, request)):
        return
    is_long = len(text.split()) > _MOST_WORDS_SPELT or text in turn.course.sentences
    words = _words(_key_word(turn, text) if is_long else text)
    has_article = len(words) > 1 and language(turn.course.language).articles_like(words[0])
    _give(turn, _spelling(turn, " ".join(words[1:] if has_article else words)), text)
    if is_long:
        turn.tip("spell_another")
    turn.log("spell", "the learner asked")


def _spelling(turn: Turn, words: str) -> Phrases:
    """The letters by their names in the learner's language, if that has names for them."""
    letters = [each for each in words if each.isalnum() or each in _SIGNS]
    if all("LATIN" in unicodedata.name(each, "") for each in letters if each.isalpha()):
        return turn.line("spelt", text=words, letters=", ".join(_name(turn, c) for c in letters))
    return turn.line("spelt_taught", text=words, letters=", ".join(filter(str.isalnum, letters)))


def _name(turn: Turn, letter: str) -> str:
    if letter in _SIGNS:
        return turn.line(f"letter_{_SIGNS[letter]}")[0].text
    written = unicodedata.normalize("NFD", letter.upper())
    if written.isalnum():
        return letter_name(written, turn.course.learner_language)
    return turn.line(f"letter_{_MARKS.get(written[1], 'marked')}", letter=written[0])[0].text


def _say_in_parts(turn: Turn, request: Request) -> None:
    if not (text := _subject(turn, request)):
        return
    step = turn.step if turn.mode is turn.main else None
    is_asked = step is not None and text == turn.asked(step).text
    if step and is_asked and turn.main.teaches and hints.in_parts(turn, step):
        return
    turn.log("say it in parts", "the learner asked")
    if len(parts := _parts(turn, text)) < 2:
        said = phrasing.slowed(turn.line("parts_none", text=text), turn.course.language)
    else:
        pieces = (phrase for part in parts for phrase in turn.line("scene_line", text=part))
        whole = turn.line("parts_whole", text=text)
        said = (*turn.line("parts_start"), *phrasing.slowed(tuple(pieces)), *whole)
    # It ends on the very words that the learner is to repeat or reply to.
    turn.posed = step.is_repetition and is_asked if step else _is_the_question(turn, text)
    _give(turn, said, text)


def _is_the_question(turn: Turn, text: str) -> bool:
    last = turn.state.repeatable[-1:]
    return bool(last) and last[0].text == text


def _parts(turn: Turn, text: str) -> list[str]:
    """The syllables of a word or two, the words of a short sentence, or a long one's phrases."""
    words = _words(text)
    if len(words) <= _MOST_WORDS_IN_SYLLABLES:
        return [each for word in words for each in syllables(word, turn.course.language)]
    phrases = [each for clause in _CLAUSE_END.split(text) for each in _phrases(turn, clause)]
    return phrases if len(phrases) > 1 else words


def _phrases(turn: Turn, text: str) -> list[str]:
    endings = grammar_of(turn.course).build_up(Sentence.model_construct(text=text, meaning=""))
    cuts = [len(text) - len(each) for each in (*reversed(endings), "")]
    return [text[start:end].strip(_PUNCTUATION + " ") for start, end in pairwise(cuts)]


def _give_example(turn: Turn, request: Request) -> None:
    if not (text := _subject(turn, request)):
        return
    turn.log("give an example", "the learner asked")
    item, given = _item_for(turn, text), turn.memo(_Examples).given
    stale = {text, turn.step and turn.step.sentence, *given}
    fresh = (each for each in (_examples(turn, item) if item else ()) if each.text not in stale)
    if item and (example := next(fresh, None)):
        turn.keep(_Examples((*given, example.text)))
        lines = phrasing.with_meaning(turn.course, "example", example.text, example.meaning)
        _give(turn, lines, text)
    else:
        turn.remark("example_none")


def _examples(turn: Turn, item: Item) -> Iterator[Example | Sentence]:
    """Sentences with the item: its own example, and then those with the fewest unknown words."""
    if item.example:
        yield item.example
    book, known = sentence_book(turn.course), sentences.known(turn)
    met = turn.memo(sentences.SentencesSoFar).met
    chapters = (book.chapter(lesson) for lesson, _ in book.lessons)
    entries = (each for chapter in chapters for each in chapter.by_card.get(item.id, ()))
    weighed = islice(chain(book.of_added_words([item.id]), entries), _MOST_EXAMPLES_WEIGHED)
    for entry in sorted(weighed, key=lambda each: (each.key in met, len(each.needs - known))):
        yield entry.sentence


def _item_for(turn: Turn, text: str) -> Item | None:
    """The item that the text is, or else the one in it that is being practised or is longest."""
    if exact := next((item for item in turn.course.items.values() if item.text == text), None):
        return exact
    items = retrieval.items_in(text, turn.course)
    if len(_words(text)) <= _MOST_WORDS_SPELT:  # an example of its article would be no use
        items = tuple(item for item in items if _key_word(turn, text).lower() in item.text.lower())
    asked = turn.step and turn.step.item_id
    return max(items, key=lambda item: (item.id == asked, len(item.text)), default=None)


def _key_word(turn: Turn, text: str) -> str:
    """The word of a sentence that is being practised, or else its longest."""
    practised = _words(turn.item(turn.step.item_id).text) if turn.step else []
    return max(_words(text), key=lambda word: (practised == [word.lower()], len(word)))


def _subject(turn: Turn, request: Request) -> str:
    """The taught words that a request is about. If there are none, the learner is told so."""
    if named := _named(turn, request):
        if text := _taught_words(turn, named):
            return text
        turn.delegate(Request("translation", words=named, said=request.said))
        if turn.effect or not turn.that:
            return ""
        ending = turn.line("back_to_it")  # which would come too soon
        turn.phrases = [phrase for phrase in turn.phrases if phrase not in ending]
        return turn.that
    text = turn.state.last_taught_words if turn.state.was_aside else turn.mode.focus(turn)
    if not _words(text):
        turn.remark("which_word")
        turn.log("answer", "it is not clear which word is meant")
        return ""
    return text


def _named(turn: Turn, request: Request) -> str:
    """The words that the learner named, unless they only point: "that one", "the word"."""
    own = language(turn.course.learner_language)
    words = request.words
    if not words:
        said, identify = own.words(request.said), language_identifier(turn.course).language_of
        taught = [word for word in said if identify(word) == turn.course.language and word[2:]]
        words = " ".join(taught) if 2 * len(taught) < len(said) else ""
    pointing = {*map(plain, menus.words(turn, "pointing"))}
    kept = own.words(words)
    while kept and plain(kept[0]) in pointing:
        kept = kept[1:]
    while kept and plain(kept[-1]) in pointing:
        kept = kept[:-1]
    return " ".join(kept)


def _taught_words(turn: Turn, named: str) -> str:
    """How the taught language writes what was named, if it was just said or is in the course."""
    course, sound = turn.course, language(turn.course.language).sound
    for word in _words(turn.mode.focus(turn)):
        if sound(word) == sound(named):
            return word
    found = (retrieval.entry_sounding_like(named, code, course) for code in course.codes[::-1])
    return next((entry.text for entry in found if entry), "")


def _words(text: str) -> list[str]:
    return [word for each in text.split() if (word := each.strip(_PUNCTUATION))]


def _give(turn: Turn, said: Phrases, about: str) -> None:
    """Say the help, and keep what it was about for the next request."""
    turn.add(said)
    if about != turn.mode.focus(turn):
        turn.that = about
    questions.notice_give_away(turn, said)


COMMANDS = (
    Command("spell", _spell, CALLER, rank=5, argument="words", confirm="confirm_spell"),
    Command("in_parts", _say_in_parts, CALLER, rank=395),
    Command("example", _give_example, CALLER, rank=6, argument="words"),
)
