"""Answering how a verb is conjugated, and what a noun's plural or gender is."""

import re
from collections.abc import Iterator
from itertools import chain

from call_flows.contract import phrasing
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import questions
from curriculum.bilingual import dictionary, kind_of_word
from curriculum.bilingual.inflecting import (
    as_taught,
    form_names,
    forms_of,
    gender_of,
    recite,
    tenses_named,
)
from curriculum.course import Course, Kind
from curriculum.language import language


def _answer(turn: Turn, request: Request) -> None:
    """Give the forms. A question that names no word, as one on regular verbs, needs a note."""
    if said := _forms(turn, request):
        turn.add(said)
        questions.notice_give_away(turn, said)
        turn.log("answer", "the forms come from the dictionary and the grammar tables")
        turn.remark("back_to_it")
    else:
        questions.answer(turn, request)


def _forms(turn: Turn, request: Request) -> phrasing.Phrases:
    course, code = turn.course, turn.course.language
    words = _words_asked_about(turn, request)
    if request.subject == "gender":
        # Of the words for "nurse", each gender is given once.
        nouns = {gender_of(each, code): each for each in [*_taught(course, words, "noun")][::-1]}
        lines = [turn.line(f"is_{key}", text=nouns[key]) for key in reversed(nouns) if key]
    elif request.subject == "plural":
        noun = next(_taught(course, words, "noun"), None)
        lines = _plural(turn, noun) if noun else []
    else:
        # "Can" has no forms of its own, but its translation has.
        verbs = chain(_taught(course, words, "verb"), _verbs_among_translations(course, words))
        verb = next(verbs, None)
        lines = _conjugation(turn, verb, request.said.replace(words, "")) if verb else []
    return tuple(phrase for line in lines for phrase in line)


def _plural(turn: Turn, noun: str) -> list[phrasing.Phrases]:
    forms = forms_of(noun, "noun", turn.course.language)
    if "pl" in forms:
        return [turn.line("plural_is", word=forms["sg"].text, text=forms["pl"].text)]
    return [turn.line("no_plural", text=noun)] if forms else []


def _conjugation(turn: Turn, verb: str, question: str) -> list[phrasing.Phrases]:
    course, code = turn.course, turn.course.language
    asked = [each for each in tenses_named(question, course.codes) if recite(verb, each, code)]
    names, word = form_names(course.learner_language).names, as_taught(verb, code)
    lines = [
        turn.line("forms_in", form=names[tense][0], text=", ".join(forms))
        for tense in asked[:1] or form_names(code).recited
        if (forms := recite(verb, tense, code))
    ]
    turn.that = word
    return [turn.line("scene_line", text=word[:1].upper() + word[1:]), *lines] if lines else []


def _words_asked_about(turn: Turn, request: Request) -> str:
    """The word in "the verb tener in the past", or the last one said if the question has "it"."""
    text = " ".join(language(turn.course.learner_language).words(request.words))
    for code in turn.course.codes:
        text = re.sub(form_names(code).around_a_word, "", text).strip()
    return text or turn.state.last_taught_words


def _taught(course: Course, words: str, kind: Kind) -> Iterator[str]:
    """The taught language's words of this kind that these are, or else that they translate to."""
    own, taught = course.codes
    for source, target in ((taught, own), (own, taught)):
        found = dictionary(source, target).look_up(words)
        headwords = [e.headword for e in found if e.headword.kind == kind and not e.is_guess]
        if headwords:
            yield from (e.text if source == taught else e.translations[0] for e in headwords)
            return


def _verbs_among_translations(course: Course, words: str) -> Iterator[str]:
    own, taught = course.codes
    for found in dictionary(own, taught).look_up(words):
        text = found.headword.translations[0]
        if not found.is_guess and kind_of_word(text, taught, own) == "verb":
            yield text


def _confirm(turn: Turn, request: Request) -> None:
    if _forms(turn, request):
        turn.perform(request)
    else:
        questions.confirm(turn, request)


COMMANDS = (Command("word_form", _answer, CALLER, rank=15, confirm=_confirm, argument="words"),)
