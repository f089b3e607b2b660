"""Answering what a word means and how to say one: from the course, the dictionary or a model."""

from functools import partial

from call_flows.contract import phrasing
from call_flows.contract.effects import Translate
from call_flows.contract.model import Audience, Suggestion
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import asked_words, questions
from call_flows.teaching.brief import brief_for, has_model
from curriculum import retrieval
from curriculum.amending import KEPT
from curriculum.bilingual import Found, Headword, dictionary
from curriculum.bilingual.inflecting import as_taught, form_names, recite, tenses_named
from curriculum.course import Course
from curriculum.facts import is_sensitive
from curriculum.forms import accepted_words
from curriculum.language import language
from curriculum.own_words import own_items
from curriculum.safety import is_unfit_to_keep
from curriculum.vocabulary import VocabularyEntry

_MOST_READINGS = 2  # of a word such as "work", which is a noun and a verb
_LONGEST_KEPT_WORDS = 10


def answer(turn: Turn, request: Request) -> None:
    if not request.words:
        _answer_about_that(turn, request)
        return
    entry, found = _in_course(turn, request), _in_dictionary(turn, request)
    if entry and _is_exactly(entry, request.words, turn.course):
        _say_entry(turn, request, entry, keep=True)
    elif _teacher_has_answered(turn.course, request):
        questions.answer_as_written(turn, request)
    elif found and not (entry and found[0].is_guess):
        _say_found(turn, found)
    elif entry and not (has_model(turn) and _is_only_near(turn.course, request.words)):
        _say_entry(turn, request, entry)
    elif has_model(turn) and not retrieval.find_note(request.said, turn.course):
        turn.run(Translate(brief_for(turn), request.words), partial(_translated, request))
        turn.log("translate", "the words are in neither the course nor the dictionary")
    else:
        questions.answer(turn, request)


def _answer_about_that(turn: Turn, request: Request) -> None:
    that = turn.state.last_taught_words
    about = Request("meaning", words=that)
    entry, found = _in_course(turn, about), _in_dictionary(turn, about)
    if sentence := turn.course.sentences.get(that):
        _say_entry(turn, request, VocabularyEntry(sentence.text, sentence.meaning))
    elif entry and (not found or _is_exactly(entry, that, turn.course)):
        _say_entry(turn, request, entry)
    elif found:
        _say_found(turn, found)
    else:
        turn.say("which_word")
        turn.log("answer", "it is not clear which word is meant")


def _in_course(turn: Turn, request: Request) -> VocabularyEntry | None:
    """The words, a phrase that holds them, or something that sounds like them."""
    for item in own_items(turn.course):
        entry = VocabularyEntry(item.text, item.meaning, item.id)
        if item.kind == "word" and _is_exactly(entry, request.words, turn.course):
            return entry
    look_up = retrieval.meaning_of if request.command == "meaning" else retrieval.translation_of
    return look_up(request.words, turn.course)


def _is_exactly(entry: VocabularyEntry, words: str, course: Course) -> bool:
    """Whether the words are the entry's own. "Afternoon" is only accepted for "tarde", "late"."""
    return any(
        language(code).words(words) in accepted_words(text, code)
        for code, text in zip(course.codes, (entry.meaning, entry.text), strict=True)
    )


def _teacher_has_answered(course: Course, request: Request) -> bool:
    """Whether a kept answer is about these very words. It goes before the dictionary's."""
    note = retrieval.find_note(request.said, course)
    if note is None or not note.id.startswith(KEPT):
        return False
    words_of = language(course.learner_language).plain_words
    return any({*words_of(request.words)} <= {*words_of(each)} for each in note.questions)


def _is_only_near(course: Course, words: str) -> bool:
    """Whether they are a phrase that the course lacks, though it has one that is like it."""
    entries = (retrieval.entry_sounding_like(words, code, course) for code in course.codes)
    return len(words.split()) > 1 and not any(entries)


def _in_dictionary(turn: Turn, request: Request) -> list[Found]:
    """What the words can be, but for any sense that is not for this learner's class."""
    codes, is_child = turn.course.codes, turn.context.audience is Audience.CHILDREN

    def is_fit(headword: Headword) -> bool:
        words = ", ".join((headword.text, *headword.translations))
        return not (is_child and is_unfit_to_keep(words, codes))

    return [each for each in _either_way(turn.course, request) if is_fit(each.headword)]


def _either_way(course: Course, request: Request) -> list[Found]:
    """The words in the language that the question implies, or else in the other."""
    codes = course.codes[::-1] if request.command == "meaning" else course.codes
    implied = dictionary(*codes).look_up(request.words)
    if implied and not implied[0].is_guess:
        return implied
    other = dictionary(*codes[::-1]).look_up(request.words)
    return other if other and not (implied and other[0].is_guess) else implied


def _say_entry(turn: Turn, request: Request, entry: VocabularyEntry, *, keep: bool = False) -> None:
    turn.log("answer", f"“{entry.text}” is in the course")
    _give(turn, _pair(turn, request, entry))
    if keep and entry.item_id:
        asked_words.adopt_item(turn, turn.item(entry.item_id))
    turn.remark("back_to_it")


def _pair(turn: Turn, request: Request, entry: VocabularyEntry) -> phrasing.Phrases:
    if entry.item_id is None and entry.text.endswith((".", "?", "!")):
        return phrasing.with_meaning(turn.course, "scene_line", entry.text, entry.meaning)
    key = "means" if request.command == "meaning" else "teach"
    return turn.line(key, text=entry.text, meaning=entry.meaning)


def _give(turn: Turn, said: phrasing.Phrases) -> None:
    turn.add(said)
    turn.that = phrasing.last_taught_words(turn.course, said)
    questions.notice_give_away(turn, said)


def _say_found(turn: Turn, found: list[Found]) -> None:
    first, *others = found[:_MOST_READINGS]
    said = _reading(turn, first, with_synonym=not others)
    for other in others:
        said += _reading(turn, other, with_synonym=False)
    turn.log("answer", f"“{first.headword.text}” is in the dictionary")
    _give(turn, said)
    texts, meanings = _sides(turn.course, first.headword)
    turn.that = texts[0]
    if not first.is_guess:
        asked_words.adopt(turn, first.headword.kind, texts, meanings)
    turn.remark("back_to_it")


def _reading(turn: Turn, found: Found, *, with_synonym: bool) -> phrasing.Phrases:
    course, headword = turn.course, found.headword
    synonyms = headword.translations[1:2] if with_synonym else ()
    if headword.code != course.language:
        lines = [turn.line("teach", meaning=headword.text, text=headword.translations[0])]
        if forms := _same_tense(found, course):
            lines.append(turn.line("forms_in", form=_tense_name(found.cell, course), text=forms))
        else:
            lines += (turn.line("or_word", text=each) for each in synonyms)
    else:
        lines = [turn.line("means", text=headword.text, meaning=headword.translations[0])]
        lines += (turn.line("or_meaning", meaning=each) for each in synonyms)
        if name := _name_of(found.cell, course):
            lines.insert(0, turn.line("form_of", text=found.form, word=headword.text, form=name))
    return tuple(phrase for line in lines for phrase in line)


def _same_tense(found: Found, course: Course) -> str:
    """The translation in the tense that was asked about: "went" is the past of "ir"."""
    if found.headword.kind != "verb":
        return ""
    tenses = tenses_named(_tense_name(found.cell, course), course.codes)
    forms = (recite(found.headword.translations[0], tense, course.language) for tense in tenses)
    return ", ".join(next(filter(None, forms), ()))


def _tense_name(cell: str, course: Course) -> str:
    names = form_names(course.learner_language).names
    return next(iter(names.get(cell) or names.get(cell.partition(".")[0], ())), "")


def _name_of(cell: str, course: Course) -> str:
    """What the learner calls a form: "the past, for we"."""
    name = _tense_name(cell, course)
    person = form_names(course.learner_language).persons.get(cell.partition(".")[2])
    if name and person:
        return course.wording.lines["form_for"][0].format(form=name, person=person)
    return name


def _sides(course: Course, headword: Headword) -> tuple[list[str], list[str]]:
    """The right answers and the meanings of an item for this word, the ones to teach first."""
    own, taught = course.codes
    if headword.code == own:
        texts, meanings = list(headword.translations), [headword.text]
    else:
        meanings = list(headword.translations)
        # Asked for by its meaning, another word with that meaning is a right answer too.
        alike = (each.headword for each in dictionary(own, taught).look_up(meanings[0]))
        same = (each for each in alike if (each.text, each.kind) == (meanings[0], headword.kind))
        texts = [headword.text, *next((each.translations for each in same), ())]
    return [as_taught(text, taught) for text in texts], meanings


def _translated(request: Request, turn: Turn, result: Suggestion | None) -> None:
    if turn.was_cut_off:
        return
    if result is None:
        if entry := _in_course(turn, request):
            _say_entry(turn, request, entry)
        else:
            questions.answer_as_written(turn, request)
        return
    said = phrasing.personal(_pair(turn, request, VocabularyEntry(result.text, result.meaning)))
    _give(turn, said)
    questions.copy_to_teacher(turn, request, said)
    # A kept phrase is said again to whoever rings from this phone.
    is_private = is_sensitive(f"{result.text}, {result.meaning}", turn.course)
    if len(result.text.split()) <= _LONGEST_KEPT_WORDS and not is_private:
        asked_words.adopt(turn, "word", [result.text], [result.meaning])
    turn.remark("back_to_it")


def _confirm(turn: Turn, request: Request) -> None:
    """Answer a doubtful question if it has an answer, and otherwise ask if it was one."""
    if not request.words or _in_course(turn, request) or _in_dictionary(turn, request):
        turn.perform(request)
    else:
        questions.confirm(turn, request)


_asking = partial(Command, run=answer, access=CALLER, confirm=_confirm)
COMMANDS = (
    _asking("meaning", rank={"meaning_of_that": 10, "meaning_of": 30}),
    _asking("translation", rank={"how_to_say": 20}),
)
