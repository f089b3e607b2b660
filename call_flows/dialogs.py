"""Menus, lists and yes-or-no questions. Each lies over the step and leaves it as it was."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from call_flows.contract.phone import Purpose
from call_flows.contract.phrasing import Phrases
from call_flows.sounds import pairs
from call_flows.state import Action, Dialog, Option, Request
from call_flows.turn import Turn

YES_KEY, NO_KEY, _MORE_KEY = "5", "4", "8"
REVIEW_OFFER = "offer_review"
_MENU = "menu"  # the name of every list, so that one takes the place of another
_PAGE = 4
_MAX_DEPTH = 3
_COUNTS_AS_OFFER_TO_STOP_AFTER = timedelta(minutes=2, seconds=30)

Entry = tuple[tuple[str, ...], Request]  # its names, the spoken one first, and what it asks for
Choice = tuple[str, str, Request]  # its key, the name of its words, and what it asks for


def push(turn: Turn, dialog: Dialog) -> None:
    others = tuple(other for other in turn.state.dialogs if other.name != dialog.name)
    turn.state.dialogs = (*others, dialog)[-_MAX_DEPTH:]
    turn.state.failures = 0


def close(turn: Turn) -> None:
    turn.state.dialogs = turn.state.dialogs[:-1]


def yes_or_no(turn: Turn, key: str, yes: Request, no: Request | None = None, **slots: str) -> None:
    no = no or Request(Action.RESUME)
    options = (option(turn, YES_KEY, "yes", yes), option(turn, NO_KEY, "no", no))
    question, keys_help = turn.line(key, **slots), turn.line("yes_no_keys")
    push(turn, Dialog(key, question, options, yes, no, keys_help))


def confirm(turn: Turn, key: str, request: Request) -> None:
    yes_or_no(turn, key, request)
    push(turn, replace(turn.state.dialogs[-1], is_guess=True))


def offer_lesson(turn: Turn) -> None:
    """After something has ended: go on with the lesson, or else hear the menu."""
    turn.state.activity = None
    if turn.now - turn.state.stretch_began >= _COUNTS_AS_OFFER_TO_STOP_AFTER:
        turn.state.stretch_began = turn.now
    # Someone whom we rang for a review has done what they agreed to.
    no = Action.GOODBYE if turn.context.phone.purpose is Purpose.REVIEW else Action.MENU
    yes_or_no(turn, "offer_lesson", Request(Action.LESSON), Request(no), title=turn.lesson.title)


def offer_to_stop(turn: Turn, why: str) -> None:
    turn.state.stretch_began = turn.now
    yes_or_no(turn, "offer_to_go_on", Request(Action.RESUME), Request(Action.GOODBYE))
    turn.log("offer to stop", why)


def menu(turn: Turn) -> None:
    fixed(
        turn,
        "menu",
        ("1", "lesson", Request(Action.LESSON)),
        ("2", "review", Request(Action.REVIEW)),
        ("3", "quiz", Request(Action.QUIZZES)),
        ("4", "role_play", Request(Action.SCENES)),
        ("5", "carry_on", Request(Action.RESUME)),
        ("6", "more", Request(Action.SETTINGS)),
        ("7", "finish", Request(Action.GOODBYE)),
        extra=("8", "speaking", Request(Action.SPEAKING)) if any(_speaking(turn)) else None,
    )


def speaking(turn: Turn) -> None:
    available(turn, *_speaking(turn))


def _speaking(turn: Turn) -> list[Choice | None]:
    ways = (Action.TALK, Action.SOUNDS, Action.COACH)
    return [
        if_offered(turn, str(key), action)
        for key, action in enumerate(ways, start=1)
        if action is not Action.SOUNDS or pairs.suits(turn.course)
    ]


def quizzes(turn: Turn) -> None:
    fixed(
        turn,
        "quiz_menu",
        ("1", "mix", Request(Action.QUIZ)),
        ("2", "weak_words", Request(Action.WEAK_QUIZ)),
        ("3", "recent_words", Request(Action.RECENT_QUIZ)),
        ("4", "topic", Request(Action.QUIZ_TOPICS)),
    )
    also_by_name(turn, lessons(turn, Action.QUIZ))


def lessons(turn: Turn, action: Action) -> list[Entry]:
    return [((each.title, *each.topics), Request(action, each.id)) for each in turn.course.lessons]


def also_by_name(turn: Turn, entries: Sequence[Entry]) -> None:
    """Let the open dialog take these too, though it neither names them nor has keys for them."""
    dialog = turn.state.dialogs[-1]
    unlisted = (Option("", names, request) for names, request in entries)
    push(turn, replace(dialog, options=(*dialog.options, *unlisted)))


def settings(turn: Turn) -> None:
    fixed(
        turn,
        "settings",
        ("1", "progress", Request(Action.PROGRESS)),
        ("2", "choose_lesson", Request(Action.LESSONS)),
        ("3", "level_test", Request(Action.PLACEMENT)),
        ("4", "pace", Request(Action.PACE)),
        ("6", "language", Request(Action.COURSE)),
        ("7", "learner", Request(Action.LEARNER)),
        ("8", "start_over", Request(Action.START_OVER)),
        extra=None if turn.is_guest else ("5", "phone", Request(Action.PHONE)),
    )


def fixed(turn: Turn, key: str, *choices: Choice, extra: Choice | None = None) -> None:
    """A menu whose one line names its keys. An `extra` is named before its closing question."""
    *named, question = turn.line(key)
    options = [option(turn, *choice) for choice in choices]
    if extra:
        options.append(option(turn, *extra))
        named += _naming(turn, options[-1])
    push(turn, Dialog(_MENU, (*named, question), tuple(options)))


def available(turn: Turn, *choices: Choice | None) -> None:
    """A menu of what can be done on this call. Each choice keeps its key whatever is left out."""
    options = tuple(option(turn, *choice) for choice in choices if choice)
    named = (phrase for each in options for phrase in _naming(turn, each))
    push(turn, Dialog(_MENU, (*named, *turn.line("which_one")), options))


def if_offered(turn: Turn, key: str, action: Action) -> Choice | None:
    return (key, action.value, Request(action)) if action in turn.context.offers else None


def _naming(turn: Turn, named: Option) -> Phrases:
    return turn.line("option", key=named.key, text=named.words[0])


def listing(
    turn: Turn, entries: Sequence[Entry], action: Action | None = None, page: int = 0
) -> None:
    """A few entries at a time. `action` lists the next page; any entry can be named aloud."""
    size = _PAGE if action else 8
    if page * size >= len(entries):
        page = 0
    shown = range(page * size, min((page + 1) * size, len(entries)))
    options = [
        Option(str(index - shown.start + 1) if index in shown else "", names, request)
        for index, (names, request) in enumerate(entries)
    ]
    question = [phrase for index in shown for phrase in _naming(turn, options[index])]
    if action and len(entries) > size:
        options.append(option(turn, _MORE_KEY, "more", Request(action, str(page + 1))))
        question += turn.line("option_more")
    push(turn, Dialog(_MENU, (*question, *turn.line("which_one")), tuple(options)))


def dictation(turn: Turn, key: str, action: Action) -> None:
    push(turn, Dialog(key, turn.line(key), dictation=action))


def option(turn: Turn, key: str, name: str, request: Request) -> Option:
    return Option(key, words(turn, name), request)


def words(turn: Turn, name: str) -> tuple[str, ...]:
    return turn.course.wording.words[name]
