"""What the learner's words amount to, given what the tutor is waiting for. Changes nothing.

An expected answer is looked for first, then a command or question, and only then a mistake.
For speech the recogniser's verdict rules: a transcript alone never makes a pass.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from call_flows import mishearing, role_play
from call_flows.contract.events import Gist, Spoke
from call_flows.contract.progress import Step
from call_flows.intents import Intent, Want, understand
from call_flows.state import Action, Dialog, Option, Quiz, Request, RolePlay
from call_flows.turn import Turn
from curriculum import grading
from curriculum.course import Branch, Item
from curriculum.grading import Completeness, Fault, Grade
from curriculum.language import language, plain
from curriculum.retrieval import entry_sounding_like
from curriculum.verdict import Verdict

_ACTIONS = {
    Want.STOP_CALLING: Action.STOP_CALLS,
    Want.BACK: Action.LEAVE,
    Want.QUIZ_WEAK: Action.WEAK_QUIZ,
    Want.QUIZ_YESTERDAY: Action.RECENT_QUIZ,
    Want.QUIZ_BY_KEYS: Action.QUIZ,
    Want.TOO_HARD: Action.FRUSTRATED,
    Want.WHAT_CAN_I_SAY: Action.SUGGEST,
    Want.I_WAS_RIGHT: Action.DISPUTE,
    Want.SWITCH_COURSE: Action.COURSE,
    Want.SWITCH_LEARNER: Action.LEARNER,
    Want.MEANING_OF: Action.MEANING,
    Want.MEANING_OF_THAT: Action.MEANING,
    Want.HOW_TO_SAY: Action.TRANSLATION,
}  # any other want has an action of its own name
# Obeying one of these costs nothing even if it was meant as an answer.
_HARMLESS = {Action.REPEAT, Action.SLOWER, Action.HINT, Action.DONT_KNOW, Action.WAIT}
_ENDS_DICTATION = {Action.NO, Action.LEAVE, Action.SKIP, Action.GOODBYE, Action.REPEAT}
_SLIPS = (Fault.GENDER, Fault.ENDING, Fault.WORD_ORDER, Fault.SOUND)
_SHORT_WORDS = 3
_SHORT_WORD_LETTERS = 5
_LONGEST_CHOICE_WORDS = 8


@dataclass(frozen=True, slots=True)
class Reading:
    """At most one of `request` and `verdict` is set; with neither, the words meant nothing."""

    gist: Gist
    request: Request | None = None
    doubtful: bool = False  # the request is to be confirmed
    from_dialog: bool = False  # the request answers the open dialog
    verdict: Verdict | None = None
    grade: Grade | None = None
    branch: Branch | None = None


def read(turn: Turn, spoke: Spoke) -> Reading:
    if dialog := turn.dialog:
        return _dictated(turn, dialog, spoke) if dialog.dictation else _chosen(turn, dialog, spoke)
    if turn.interlude:
        return command_or_nothing(turn, spoke)
    if isinstance(play := turn.state.activity, RolePlay):
        return _in_scene(turn, play, spoke)
    if (step := turn.step) is None:
        return _command(turn, spoke) or Reading(Gist.BACKCHANNEL)
    return _picked(turn, step, spoke) if step.options else _attempt(turn, step, spoke)


def command_or_nothing(turn: Turn, spoke: Spoke) -> Reading:
    """The words, when they are no answer to anything."""
    if not _words(turn, spoke.text):
        return Reading(Gist.NOISE)
    if _is_padding(turn, spoke.text):
        return Reading(Gist.BACKCHANNEL)
    return _command(turn, spoke) or Reading(Gist.UNFINISHED)


def rewording(turn: Turn, spoke: Spoke) -> str | None:
    if spoke.verdict in (None, Verdict.RIGHT) or turn.dialog or turn.interlude:
        return None
    if isinstance(play := turn.state.activity, RolePlay):
        answers, code = role_play.replies(turn, play), turn.course.language
        grades = [grade for _, grade in role_play.grades(turn, play, spoke.text)]
    elif step := turn.step:
        answers, (code, other_code) = answers_of(turn, step), languages_of(turn, step)
        grades = [grading.grade(spoke.text, answers, code, other_code)]
    else:
        return None
    if not any(grade.verdict is Verdict.RIGHT for grade in grades):
        return None
    # The accepted forms have been listened for already, and get no second chance.
    forms = [form for answer in answers for form in grading.answer_forms(answer, code)]
    sound = language(code).sound
    return None if sound(spoke.text) in map(sound, forms) else spoke.text.strip()


def languages_of(turn: Turn, step: Step) -> tuple[str, str]:
    """That of the answer, and the other."""
    taught, own = turn.course.language, turn.course.learner_language
    return (own, taught) if step.answered_in_own_language else (taught, own)


def answers_of(turn: Turn, step: Step) -> tuple[str, ...]:
    """With a choice, those of every option, the right one's first."""
    items = map(turn.item, dict.fromkeys((step.item_id, *step.options)))
    return tuple(answer for item in items for answer in _sides(item, step)[0])


def _sides(item: Item, step: Step) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if step.answered_in_own_language:
        return item.meanings, item.answers
    return item.answers, item.meanings


def _grade(turn: Turn, step: Step, item: Item, text: str) -> Grade:
    answers, meanings = _sides(item, step)
    code, other_code = languages_of(turn, step)
    return grading.grade(text, answers, code, other_code, meanings=meanings, course=turn.course)


def _attempt(turn: Turn, step: Step, spoke: Spoke) -> Reading:
    if spoke.verdict is Verdict.RIGHT:
        return Reading(Gist.EXPECTED, verdict=Verdict.RIGHT)
    grade = _grade(turn, step, turn.item(step.item_id), spoke.text)
    if grade.verdict is Verdict.RIGHT and spoke.verdict is None:
        return Reading(Gist.EXPECTED, verdict=Verdict.RIGHT)
    if grade.verdict is Verdict.RIGHT:
        bare = _words(turn, spoke.text) == _words(turn, grade.attempt)
        gist = _by_its_sound(spoke, Gist.MISTAKE) if bare else Gist.UNFINISHED
        return Reading(gist, verdict=Verdict.UNHEARD)
    answers = answers_of(turn, step)
    # A doubtful "espejo" that comes back as "espero" is no request to wait.
    if not spoke.whole and (command := _command_at_step(turn, step, spoke, grade)):
        # "Más" asks for more, but may be half of "más tarde".
        return replace(command, gist=Gist.UNFINISHED) if _begins(turn, spoke, answers) else command
    progress = grading.completeness(spoke.text, answers, *languages_of(turn, step))
    if progress is Completeness.EMPTY:
        return Reading(Gist.NOISE, verdict=Verdict.UNHEARD)
    if progress in (Completeness.FILLER, Completeness.BACKCHANNEL):
        return Reading(Gist.BACKCHANNEL)
    surplus = len(spoke.text.split()) - max(len(answer.split()) for answer in answers)
    verdict = _verdict(spoke, grade)
    if surplus > _SHORT_WORDS and grade.fault is None:
        verdict = Verdict.UNHEARD  # talk, perhaps to someone else, and not a try at the answer
    if _is_a_scrap(spoke, grade):
        verdict = Verdict.UNHEARD
    unclear = verdict is Verdict.UNHEARD or (surplus > 0 and not (spoke.listed and grade.other))
    unclear = unclear or _may_be_misheard(turn, step, spoke, grade)
    gist = Gist.UNFINISHED
    if progress is Completeness.COMPLETE:
        gist = _by_its_sound(spoke, Gist.UNFINISHED if unclear else Gist.MISTAKE)
    return Reading(gist, verdict=verdict, grade=grade)


def _by_its_sound(spoke: Spoke, by_its_words: Gist) -> Gist:
    """Recognisers garble a whole answer and complete half of one, so the sound knows better."""
    if spoke.whole is False:
        return Gist.UNFINISHED
    return Gist.DOUBTFUL if spoke.whole and spoke.question_heard else by_its_words


def _begins(turn: Turn, spoke: Spoke, answers: Sequence[str]) -> bool:
    said = _words(turn, spoke.text)
    return any(_words(turn, answer)[:-1][: len(said)] == said for answer in answers)


def _is_a_scrap(spoke: Spoke, grade: Grade) -> bool:
    """An "uh" comes back as "I" or "a", and is no attempt to be marked wrong."""
    unconfirmed = spoke.verdict is not None and not spoke.listed
    return unconfirmed and len(spoke.text) <= 2 and grade.fault is not Fault.OTHER_LANGUAGE


def _may_be_misheard(turn: Turn, step: Step, spoke: Spoke, grade: Grade) -> bool:
    """Half an answer often comes back as some other word, or a short one of the other language."""
    if spoke.verdict is None or (spoke.listed and grade.other):
        return False
    if grade.fault is Fault.OTHER_LANGUAGE:
        return False
    code, other_code = languages_of(turn, step)
    tongue = language(code)
    first, *rest = tongue.words(answers_of(turn, step)[0])
    too_short = len(tongue.words(spoke.text)) < len(rest) + (not tongue.articles_like(first))
    if too_short or spoke.listed:
        return too_short
    # Several words that are no phrase of the course may be the start of anything.
    rambling = len(spoke.text.split()) > 1 and not grade.other and grade.fault not in _SLIPS
    return rambling or (spoke.language == other_code and len(spoke.text) <= _SHORT_WORD_LETTERS)


def _verdict(spoke: Spoke, grade: Grade) -> Verdict:
    """On an attempt that is not right."""
    if spoke.verdict is None or grade.fault is Fault.SEVERAL:
        return grade.verdict
    if spoke.verdict is Verdict.UNHEARD and spoke.listed and grade.other:
        return grade.verdict
    return spoke.verdict


def _picked(turn: Turn, step: Step, spoke: Spoke) -> Reading:
    grades = {item: _grade(turn, step, turn.item(item), spoke.text) for item in step.options}
    picks = [item for item, grade in grades.items() if grade.verdict is Verdict.RIGHT]
    if picks and spoke.verdict not in (None, Verdict.RIGHT):
        return Reading(Gist.MISTAKE, verdict=Verdict.UNHEARD)
    if step.item_id in picks:
        return Reading(Gist.EXPECTED, verdict=Verdict.RIGHT)
    if picks:
        return Reading(Gist.MISTAKE, verdict=Verdict.WRONG)
    if spoke.verdict is Verdict.RIGHT:
        return Reading(Gist.UNFINISHED, verdict=Verdict.UNHEARD)  # one of them, but which?
    return _attempt(turn, step, spoke)


def _command_at_step(turn: Turn, step: Step, spoke: Spoke, grade: Grade) -> Reading | None:
    """A command, unless it is more likely a wrong answer that happens to sound like one."""
    command = _command(turn, spoke)
    if command is None or command.request is None:
        return None
    action = command.request.action
    if command.doubtful and (grade.other or grade.verdict is Verdict.NEAR):
        return None
    if action in _HARMLESS:
        return command
    if action is Action.QUESTION and grade.other:
        return None  # "es dos" is an answer, though a note mentions both words
    if grade.fault is Fault.OTHER_LANGUAGE and not step.misses:
        return None
    other = grade.other and grade.other.item_id
    if other and other in _items_in_play(turn, step):
        if turn.deck.get(other) and not step.is_repetition and not step.misses:
            return None
        if action not in (Action.YES, Action.NO):
            return Reading(Gist.COMMAND, command.request, doubtful=True)
    if action is Action.NO:
        return Reading(Gist.UNFINISHED)
    if action is Action.YES and (other or _merely_agrees(turn, spoke.text)):
        return Reading(Gist.BACKCHANNEL)
    return command


def _items_in_play(turn: Turn, step: Step) -> set[str]:
    activity = turn.state.activity
    met = {item for course, item in turn.state.work if course == turn.course.id}
    quizzed = activity.items if isinstance(activity, Quiz) else ()
    lessons = [{item.id for item in lesson.items} for lesson in turn.course.lessons]
    return {*met, *quizzed, *next(ids for ids in lessons if step.item_id in ids)}


def _merely_agrees(turn: Turn, text: str) -> bool:
    """As "okay" does, where "go on" asks for something."""
    agreeing = turn.course.wording.words["yes"]
    return _is_padding(turn, text) or _words(turn, text) in [_words(turn, w) for w in agreeing]


def _is_padding(turn: Turn, text: str) -> bool:
    progress = grading.completeness(text, (), turn.course.language, turn.course.learner_language)
    return progress in (Completeness.FILLER, Completeness.BACKCHANNEL)


def _command(turn: Turn, spoke: Spoke) -> Reading | None:
    intent = understand(spoke.text, turn.course, list(turn.courses.values()))
    if spoke.verdict is not None and not spoke.listed:
        intent = mishearing.repaired(turn, spoke.text, intent)
    if intent is None:
        return None
    action = _ACTIONS.get(intent.want) or Action(intent.want.value)
    if action is Action.WAIT:
        return Reading(Gist.WAIT, Request(action))
    by_key = intent.want is Want.QUIZ_BY_KEYS
    said = intent.words if intent.want is Want.QUESTION else spoke.text.strip()
    request = Request(action, intent.target or "", intent.words, by_key, said)
    # Recognisers make up a lone "bye" out of noise, and hanging up cannot be taken back.
    unconfirmed = spoke.verdict is not None and not spoke.listed and len(spoke.text.split()) == 1
    doubtful = not intent.confident or (action is Action.GOODBYE and unconfirmed)
    gist = Gist.UNFINISHED if _trails_off(turn, intent, spoke.text) else Gist.COMMAND
    return Reading(gist, request, doubtful)


def _trails_off(turn: Turn, intent: Intent, text: str) -> bool:
    """ "Quiz me on" and "why is it the" are going to go on."""
    own = language(turn.course.learner_language)
    words = own.words(text)
    open_ended = bool(intent.words) or intent.want in (Want.QUIZ, Want.LESSON, Want.ROLE_PLAY)
    return open_ended and words[-1] in own.cannot_end and not text.rstrip().endswith("?")


def _chosen(turn: Turn, dialog: Dialog, spoke: Spoke) -> Reading:
    said = _words(turn, spoke.text)
    if not said:
        return Reading(Gist.NOISE)
    padding = _is_padding(turn, spoke.text)
    if padding and not spoke.question_heard:
        return Reading(Gist.BACKCHANNEL)
    option = next((each for each in dialog.options if said in _names(turn, dialog, each)), None)
    command = None if option else _command(turn, spoke)
    action = command and command.request and command.request.action
    yes_or_no = {Action.YES: dialog.yes, Action.NO: dialog.no}.get(action) if action else None
    if yes_or_no and command and not command.doubtful:
        return Reading(Gist.EXPECTED, yes_or_no, from_dialog=True)
    if option is None and dialog.is_guess and _carries_on(turn, spoke):
        return Reading(Gist.EXPECTED, dialog.no, from_dialog=True)
    if option is None and dialog.no is None and (command is None or command.doubtful):
        option = _named_within(turn, dialog.options, said)
    if option:
        return Reading(Gist.EXPECTED, option.request, from_dialog=True)
    if padding:
        return Reading(Gist.BACKCHANNEL)
    if command and command.request and dialog.yes and action is dialog.yes.action:
        # "Goodbye" to "Do you want to end the call?" needs no more confirming.
        return Reading(Gist.EXPECTED, command.request, from_dialog=True)
    return command or Reading(Gist.UNFINISHED)


def _carries_on(turn: Turn, spoke: Spoke) -> bool:
    """Whether the words answer the step that lies under the dialog."""
    if isinstance(play := turn.state.activity, RolePlay):
        return _in_scene(turn, play, spoke).branch is not None
    step = turn.step
    return bool(
        step and _grade(turn, step, turn.item(step.item_id), spoke.text).verdict is Verdict.RIGHT
    )


def _names(turn: Turn, dialog: Dialog, option: Option) -> list[tuple[str, ...]]:
    """Its words and its key. In a menu, but not for a yes or no, the key may be spoken."""
    names = [*option.words, option.key]
    if option.key and dialog.no is None:
        for code in (turn.course.learner_language, turn.course.language):
            names.append(language(code).numbers.get(int(option.key), ""))
    return [_words(turn, name) for name in names if name]


def _named_within(turn: Turn, options: Sequence[Option], said: tuple[str, ...]) -> Option | None:
    if len(said) > _LONGEST_CHOICE_WORDS:
        return None
    text = f" {' '.join(said)} "
    named = [
        option
        for option in options
        if any(f" {' '.join(_words(turn, name))} " in text for name in option.words)
    ]
    return named[0] if len(named) == 1 else None


def _dictated(turn: Turn, dialog: Dialog, spoke: Spoke) -> Reading:
    assert dialog.dictation
    said = _words(turn, spoke.text)
    if not said:
        return Reading(Gist.NOISE)
    if _is_padding(turn, spoke.text):
        return Reading(Gist.BACKCHANNEL)
    command = _command(turn, spoke)
    request = command and command.request
    if command and request and request.action is Action.STOP_CALLS and not command.doubtful:
        return command
    if command and request and len(said) <= _SHORT_WORDS:
        if request.action in (Action.WAIT, Action.STOP_CALLS):
            return command
        if request.action in _ENDS_DICTATION:
            return Reading(Gist.UNFINISHED, request, command.doubtful)
    words = spoke.text.strip()
    if dialog.dictation is Action.MESSAGE:
        return Reading(Gist.UNFINISHED, Request(Action.MESSAGE, words=words), from_dialog=True)
    if request and request.action is Action.LEARNER and request.words:
        words = request.words
    elif len(said) > 2:
        words = words.split()[-1]  # "my name is Ana"
    return Reading(Gist.COMMAND, Request(dialog.dictation, words=words), from_dialog=True)


def _in_scene(turn: Turn, play: RolePlay, spoke: Spoke) -> Reading:
    codes = turn.course.language, turn.course.learner_language
    graded = role_play.grades(turn, play, spoke.text)
    fits = [(branch, grade) for branch, grade in graded if grade.verdict is Verdict.RIGHT]
    if fits and spoke.verdict in (None, Verdict.RIGHT):
        return Reading(Gist.EXPECTED, verdict=Verdict.RIGHT, grade=fits[0][1], branch=fits[0][0])
    in_own_language = spoke.language == turn.course.learner_language
    if fits and not in_own_language:
        return Reading(Gist.MISTAKE, branch=fits[0][0])
    command = _command(turn, spoke)
    action = command and command.request and command.request.action
    if command and not command.doubtful and action not in (Action.YES, Action.NO):
        parting = action is Action.GOODBYE and _is_taught_phrase(turn, spoke.text)
        return Reading(Gist.COMMAND, command.request, doubtful=True) if parting else command
    if not in_own_language and (ahead := role_play.further_on(turn, play, spoke.text)):
        return Reading(Gist.MISTAKE, branch=ahead)
    progress = grading.completeness(spoke.text, role_play.replies(turn, play), *codes)
    if progress is Completeness.EMPTY:
        return Reading(Gist.NOISE)
    if progress in (Completeness.FILLER, Completeness.BACKCHANNEL):
        return Reading(Gist.BACKCHANNEL)
    near = [branch for branch, grade in graded if grade.verdict is Verdict.NEAR]
    slips = [branch for branch, grade in graded if grade.fault in _SLIPS]
    improvises = progress is Completeness.COMPLETE and role_play.can_improvise_on(turn, spoke.text)
    branch = role_play.match(turn, play, spoke.text) or next(
        iter(slips if improvises else near), None
    )
    if branch is None or in_own_language:
        return Reading(Gist.COMMAND if improvises else Gist.UNFINISHED)
    # Only a slip that can be named is corrected: an unlisted wording may be perfectly good.
    verdict = Verdict.NEAR if branch in slips and spoke.verdict is not Verdict.UNHEARD else None
    gist = Gist.MISTAKE if progress is Completeness.COMPLETE else Gist.UNFINISHED
    return Reading(gist, verdict=verdict, branch=branch)


def _is_taught_phrase(turn: Turn, text: str) -> bool:
    return entry_sounding_like(text, turn.course.language, turn.course) is not None


def _words(turn: Turn, text: str) -> tuple[str, ...]:
    return tuple(map(plain, language(turn.course.learner_language).words(text)))
