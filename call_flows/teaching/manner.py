"""What learners can change in the tutor's manner: its patience, its praise and its language.

Each lasts from call to call, until the learner asks for the opposite.
"""

from dataclasses import replace
from typing import Any

from call_flows.contract.progress import LanguageMix
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Layer, Turn
from call_flows.understanding import menus, reading
from call_flows.understanding.menu_mode import Menu, Option
from curriculum.instructions import taught_forms, words_to_know
from curriculum.language import language, plain

_MORE_TIME_MS, _MOST_EXTRA_MS = 6000, 12_000
_GLOSSED = ("ask", "say_it", "try_again")  # the instructions that a learner cannot do without
_TAUGHT, _OWN = "taught", "own"


def _change(turn: Turn, **habits: Any) -> None:
    turn.state.progress.habits = replace(turn.state.progress.habits, **habits)


def _set_time(turn: Turn, request: Request) -> None:
    extra_ms = turn.state.progress.habits.extra_think_ms
    turn.log("set thinking time", "the learner asked")
    if request.subject == "off":
        _change(turn, extra_think_ms=0)
        turn.remark("time_usual")
    elif extra_ms >= _MOST_EXTRA_MS:
        turn.remark("time_most")
    else:
        _change(turn, extra_think_ms=extra_ms + _MORE_TIME_MS)
        turn.remark("time_more")


def _set_praise(turn: Turn, request: Request) -> None:
    _change(turn, wants_praise=request.subject == "off")
    turn.remark("praise_on" if request.subject == "off" else "praise_off")
    turn.log("set praise", "the learner asked")


def _set_language(turn: Turn, request: Request) -> None:
    """Go one step towards the language that is wanted, and ask if it is not clear which is."""
    if not (wanted := request.subject or _wanted_language(turn, request.said)):
        _ask_which(turn)
        return
    turn.log("set the language of instructions", "the learner asked")
    mixes = list(LanguageMix)
    to = mixes.index(turn.state.progress.habits.language_mix) + (1 if wanted == _TAUGHT else -1)
    has_forms = any(taught_forms(turn.course, key) for key in _GLOSSED)
    if not (has_forms and 0 <= to < len(mixes)):
        turn.remark(f"mix_most_{wanted}", course=turn.course.title)
        return
    turn.remark(f"mix_{mixes[to]}", course=turn.course.title)
    if mixes[to] is LanguageMix.TAUGHT:
        _gloss_instructions(turn)
    _change(turn, language_mix=mixes[to])


def _gloss_instructions(turn: Turn) -> None:
    for key in _GLOSSED:
        for form in taught_forms(turn.course, key)[:1]:
            if not turn.knows(words := words_to_know(form)):
                meaning = turn.line(f"gloss_{key}")[0].text
                turn.remark("means", text=words.strip("¿¡?!:. "), meaning=meaning)


def _wanted_language(turn: Turn, said: str) -> str:
    """Which language the words ask for more of, if they name one.

    A sentence model cannot tell "less English" from "more English", so the words are read here.
    """
    tongue = language(turn.course.learner_language)
    names = dict.fromkeys(map(plain, (turn.course.title, *turn.course.topics)), _TAUGHT)
    names |= dict.fromkeys(map(plain, menus.words(turn, "own_language")), _OWN)
    tokens = tongue.read(said)
    words = [plain(token.text) for token in tokens]
    if not (named := [at for at, word in enumerate(words) if word in names]):
        return ""
    start = max((at + 1 for at in range(named[0]) if tokens[at].gap), default=0)
    ends = (at + 1 for at in range(named[0], len(words)) if tokens[at].gap)
    end = named[0] if len(named) > 1 else next(ends, len(words))
    clause = f" {' '.join(words[start:end])} "
    cues = (" ".join(reading.words_in(turn, each)) for each in menus.words(turn, "less"))
    wants_less = any(f" {cue} " in clause for cue in cues)
    return _TAUGHT if (names[words[named[0]]] == _TAUGHT) != wants_less else _OWN


def _ask_which(turn: Turn) -> None:
    turn.close_above(Layer.OVERLAY)
    options = (
        Option("1", (turn.course.title,), Request("language_mix", _TAUGHT)),
        Option("2", menus.words(turn, "own_language"), Request("language_mix", _OWN)),
    )
    question = turn.line("mix_which", course=turn.course.title)
    menus.push(turn, Menu("mix_which", question, options, is_guess=True))


def _confirm(turn: Turn, request: Request) -> None:
    """Ask about the very change that would be made."""
    if request.command == "language_mix":
        if not (wanted := _wanted_language(turn, request.said)):
            _ask_which(turn)
            return
        request = replace(request, subject=wanted)
    menus.confirm(turn, f"confirm_{request.command}_{request.subject or 'on'}", request)
    turn.log("confirm", f"it may have been a request for: {request.command}")


COMMANDS = (
    Command("more_time", _set_time, CALLER, rank=385, confirm=_confirm),
    Command("less_praise", _set_praise, CALLER, rank=387, confirm=_confirm),
    Command("language_mix", _set_language, CALLER, rank=305, confirm=_confirm),
)
