"""Opening menus, lists and yes-or-no questions. Each leaves the mode under it as it was."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from call_flows.contract.phone import Purpose
from call_flows.contract.phrasing import Phrases
from call_flows.core.agenda import Agenda
from call_flows.core.commands import Request
from call_flows.core.turn import Interpretation, Layer, Turn
from call_flows.understanding.menu_mode import Dictation, Menu, Option

YES_KEY, NO_KEY, _MORE_KEY = "5", "4", "8"
_MENU = "menu"  # the name of every list, so that one takes the place of another
_PAGE = 4
_MAX_DEPTH = 3
_COUNTS_AS_OFFER_TO_STOP_AFTER = timedelta(minutes=2, seconds=30)

Entry = tuple[tuple[str, ...], Request]  # its names, the spoken one first, and what it asks for
Choice = tuple[str, str, Request]  # its key, the name of its words, and what it asks for


def push(turn: Turn, menu: Menu) -> None:
    turn.open(menu)
    if sum(mode.layer is Layer.MENU for mode in turn.modes) > _MAX_DEPTH:
        turn.state.modes = (*turn.modes[: -_MAX_DEPTH - 1], *turn.modes[-_MAX_DEPTH:])


def yes_or_no(turn: Turn, key: str, yes: Request, no: Request | None = None, **slots: str) -> None:
    no = no or Request("resume")
    options = (option(turn, YES_KEY, "yes", yes), option(turn, NO_KEY, "no", no))
    question, keys_help = turn.line(key, **slots), turn.line("yes_no_keys")
    push(turn, Menu(key, question, options, yes, no, keys_help))


def confirm(
    turn: Turn, key: str, request: Request, otherwise: Request | None = None, **slots: str
) -> None:
    """Ask whether the learner wants this, and drop the question if it goes unanswered."""
    yes_or_no(turn, key, request, otherwise, **slots)
    push(turn, replace(turn.get(Menu), is_guess=True))


def confirm_or_perform(turn: Turn, heard: Interpretation) -> None:
    """Ask before acting on a doubtful request, unless acting on it costs nothing."""
    assert heard.request
    request, how = heard.request, turn.registry.commands[heard.request.command].confirm
    if not (heard.doubtful and (how or heard.paraphrase)):
        turn.perform(request)
    elif callable(how):
        how(turn, request)
    else:
        slots = {} if how else {"meaning": heard.paraphrase}
        confirm(turn, how or "confirm_paraphrase", request, heard.otherwise, **slots)
        turn.log("confirm", f"it may have been a request for: {request.command}")


def offer_lesson(turn: Turn) -> None:
    """Offer to go on with the lesson, or else the menu, after something has ended."""
    turn.back_to_lesson()
    if (agenda := turn.memo(Agenda)).has_handed_over:
        turn.keep(replace(agenda, has_handed_over=False))
        return  # the tutor began it unasked, so it goes on unasked
    if turn.now - turn.state.began >= _COUNTS_AS_OFFER_TO_STOP_AFTER:
        turn.keep(replace(agenda, has_offered_to_stop=True))
    # Someone whom we rang for a review has done what they agreed to.
    no = "goodbye" if turn.context.phone.purpose is Purpose.REVIEW else "menu"
    yes_or_no(turn, "offer_lesson", Request("lesson"), Request(no), title=turn.lesson.title)


def offer_to_stop(turn: Turn, why: str) -> None:
    turn.keep(replace(turn.memo(Agenda), has_offered_to_stop=True))
    yes_or_no(turn, "offer_to_go_on", Request("resume"), Request("goodbye"))
    turn.log("offer to stop", why)


def lessons(turn: Turn, command: str) -> list[Entry]:
    return [((each.title, *each.topics), Request(command, each.id)) for each in turn.course.lessons]


def also_by_name(turn: Turn, entries: Sequence[Entry]) -> None:
    """Let the open menu take these too, though it neither names them nor has keys for them."""
    menu = turn.get(Menu)
    unlisted = (Option("", names, request) for names, request in entries)
    push(turn, replace(menu, options=(*menu.options, *unlisted)))


def fixed(turn: Turn, key: str, *choices: Choice, extra: Choice | None = None) -> None:
    """A menu whose one line names its keys. An `extra` is named before its closing question."""
    *named, question = turn.line(key)
    options = [option(turn, *choice) for choice in choices]
    if extra:
        options.append(option(turn, *extra))
        named += _naming(turn, options[-1])
    push(turn, Menu(_MENU, (*named, question), tuple(options)))


def available(turn: Turn, *choices: Choice | None) -> None:
    """A menu of what can be done on this call. Each choice keeps its key whatever is left out."""
    options = tuple(option(turn, *choice) for choice in choices if choice)
    named = (phrase for each in options for phrase in _naming(turn, each))
    push(turn, Menu(_MENU, (*named, *turn.line("which_one")), options))


def if_offered(turn: Turn, key: str, command: str) -> Choice | None:
    is_offered = command in turn.context.offers and turn.registry.commands[command].suits(
        turn.course
    )
    return (key, command, Request(command)) if is_offered else None


def _naming(turn: Turn, named: Option) -> Phrases:
    return turn.line("option", key=named.key, text=named.words[0])


def listing(
    turn: Turn, entries: Sequence[Entry], command: str | None = None, page: int = 0
) -> None:
    """Open a list, a page at a time. `command` lists the next page."""
    size = _PAGE if command else 8
    if page * size >= len(entries):
        page = 0
    shown = range(page * size, min((page + 1) * size, len(entries)))
    options = [
        Option(str(index - shown.start + 1) if index in shown else "", names, request)
        for index, (names, request) in enumerate(entries)
    ]
    question = [phrase for index in shown for phrase in _naming(turn, options[index])]
    if command and len(entries) > size:
        options.append(option(turn, _MORE_KEY, "more", Request(command, str(page + 1))))
        question += turn.line("option_more")
    push(turn, Menu(_MENU, (*question, *turn.line("which_one")), tuple(options)))


def dictation(turn: Turn, key: str, command: str) -> None:
    push(turn, Dictation(key, turn.line(key), yes=Request(command)))


def option(turn: Turn, key: str, name: str, request: Request) -> Option:
    return Option(key, words(turn, name), request)


def words(turn: Turn, name: str) -> tuple[str, ...]:
    return turn.course.wording.words[name]


def list_lessons(turn: Turn, request: Request) -> None:
    """A page of the lessons, to be taught for "lessons" and otherwise to be quizzed on."""
    entries = lessons(turn, "lesson" if request.command == "lessons" else "quiz")
    listing(turn, entries, request.command, int(request.subject or 0))
