"""Reading words as an attempt at a sentence. Changes nothing.

As for a word, the recogniser's verdict rules: a transcript alone never makes a pass.
"""

from dataclasses import replace

from call_flows.contract.events import Gist, Spoke
from call_flows.contract.progress import Step
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Turn
from call_flows.understanding import answers
from call_flows.understanding.reading import SHORT_WORDS, command_in, is_padding, words_in
from curriculum.course import Sentence
from curriculum.grading import Fault, Grade
from curriculum.grammar import Diagnosis, grammar_of
from curriculum.language import language
from curriculum.retrieval import items_in
from curriculum.verdict import Verdict

_MOST_LISTENED_FOR = 16  # wordings; a transcript with any other is confirmed by `rewording`
_RIGHT = Interpretation(Gist.EXPECTED, verdict=Verdict.RIGHT)


def wordings(turn: Turn, step: Step) -> tuple[str, ...]:
    """The plainest right wordings, the written one first. With a choice, every option."""
    sentence, sound = turn.sentence(step), language(turn.course.language).sound
    others = step.options or grammar_of(turn.course).accepted(sentence, _MOST_LISTENED_FOR)
    return (sentence.text, *(each for each in others if sound(each) != sound(sentence.text)))


def is_right(turn: Turn, step: Step, text: str) -> bool:
    return grammar_of(turn.course).diagnose(text, turn.sentence(step)).is_right


def rewording(turn: Turn, step: Step, spoke: Spoke) -> str | None:
    """The transcript, if it is a right wording that has not been listened for."""
    sound = language(turn.course.language).sound
    is_new = sound(spoke.text) not in map(sound, wordings(turn, step))
    return spoke.text.strip() if is_new and is_right(turn, step, spoke.text) else None


def read(turn: Turn, step: Step, spoke: Spoke) -> Interpretation:
    if spoke.verdict is Verdict.RIGHT and not step.options:
        return _RIGHT
    if not words_in(turn, spoke.text):
        return Interpretation(Gist.NOISE, verdict=Verdict.UNHEARD)
    sentence = turn.sentence(step)
    grade = _grade(turn, sentence, spoke.text)
    if grade.verdict is Verdict.RIGHT:
        if spoke.verdict in (None, Verdict.RIGHT):
            return _RIGHT
        return Interpretation(answers.by_its_sound(spoke, Gist.MISTAKE), verdict=Verdict.UNHEARD)
    if spoke.verdict is Verdict.RIGHT:  # another of the options
        return Interpretation(Gist.MISTAKE, verdict=Verdict.WRONG, grade=grade)
    is_begun = grammar_of(turn.course).is_beginning(spoke.text, sentence)
    if not spoke.whole and (command := _command(turn, sentence, spoke, grade)):
        return replace(command, gist=Gist.UNFINISHED) if is_begun else command
    if is_padding(turn, spoke.text) and not is_begun:
        return Interpretation(Gist.BACKCHANNEL)
    verdict = _verdict(turn, spoke, grade, sentence)
    is_unclear = is_begun or verdict is not Verdict.NEAR or _trails_off(turn, spoke.text)
    gist = Gist.UNFINISHED if is_unclear else Gist.MISTAKE
    # Most of a sentence can sound like all of it, so its words decide whether to wait.
    gist = gist if is_begun or verdict is Verdict.NEAR else answers.by_its_sound(spoke, gist)
    return Interpretation(gist, verdict=verdict, grade=grade)


def _grade(turn: Turn, sentence: Sentence, text: str) -> Grade:
    diagnosis = grammar_of(turn.course).diagnose(text, sentence)
    if diagnosis.is_right:
        return Grade(Verdict.RIGHT)
    said = words_in(turn, text)
    if said == words_in(turn, sentence.meaning):
        return Grade(Verdict.WRONG, Fault.OTHER_LANGUAGE, attempt=" ".join(said))
    is_short = len(said) < len(words_in(turn, diagnosis.nearest)) - 1
    if is_short and len(said) > 1 and grammar_of(turn.course).is_beginning(text, sentence):
        diagnosis = Diagnosis("unfinished")  # which is the fault of no one word
    if diagnosis.is_near:
        return Grade(Verdict.NEAR, Fault.WORDING, attempt=" ".join(said), diagnosis=diagnosis)
    return Grade(Verdict.WRONG, attempt=" ".join(said))


def _verdict(turn: Turn, spoke: Spoke, grade: Grade, sentence: Sentence) -> Verdict:
    surplus = len(spoke.text.split()) - len(sentence.text.split())
    is_talk = surplus > SHORT_WORDS and grade.fault is None  # perhaps to someone else
    is_scrap = spoke.verdict is not None and len(spoke.text.split()) == 1 and grade.fault is None
    # A recogniser may mishear an ending, but it does not shuffle the right words.
    said, nearest = words_in(turn, spoke.text), grade.diagnosis.nearest if grade.diagnosis else ""
    is_shuffled = sorted(said) == sorted(words_in(turn, nearest))
    is_doubted = spoke.verdict is Verdict.UNHEARD and not is_shuffled
    return Verdict.UNHEARD if is_talk or is_scrap or is_doubted else grade.verdict


def _command(turn: Turn, sentence: Sentence, spoke: Spoke, grade: Grade) -> Interpretation | None:
    """A command, unless the words are more likely a try, as "adiós, quiero trabajar" may be."""
    command = command_in(turn, spoke)
    if command is None or command.request is None or grade.fault is Fault.OTHER_LANGUAGE:
        return None
    asked, is_near = command.request.command, grade.verdict is Verdict.NEAR
    said, cue = (" ".join(words_in(turn, each)) for each in (spoke.text, sentence.meaning))
    if asked in ("translation", "question") and cue in said:
        return replace(command, request=Request("hint"), doubtful=False)  # the question given back
    if asked in ("meaning", "translation") or (asked in answers.HARMLESS and not command.doubtful):
        return command
    is_short = len(spoke.text.split()) == 1
    if is_near and not is_short:
        return None
    if command.doubtful and not is_short and _is_in_taught_words(turn, spoke.text):
        return None
    if asked == "no":
        return Interpretation(Gist.UNFINISHED) if is_short else None
    if asked == "yes" and answers.merely_agrees(turn, spoke.text):
        return Interpretation(Gist.BACKCHANNEL)
    # "Adiós" may be the start of a try, and hanging up cannot be taken back.
    is_known = any(turn.deck.get(item.id) for item in items_in(spoke.text, turn.course))
    return replace(command, doubtful=True) if is_short and is_known else command


def _is_in_taught_words(turn: Turn, text: str) -> bool:
    return all(map(grammar_of(turn.course).analyse, words_in(turn, text)))


def _trails_off(turn: Turn, text: str) -> bool:
    tongue = language(turn.course.language)
    ends = (*tongue.cannot_end, *tongue.fillers, *tongue.corrections)
    return text.rstrip().endswith(("...", "…", "-")) or tongue.words(text)[-1] in ends
