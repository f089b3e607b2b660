"""The main menu, and the menus that it leads to."""

from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.understanding import menus
from call_flows.understanding.menus import Choice

# Each is its key, the name of its words in the wording, and its command if that differs.
_MAIN = "1 lesson, 2 review, 3 quiz quizzes, 4 role_play scenes, 5 carry_on resume, 6 more settings"
_QUIZZES = "1 mix quiz, 2 weak_words weak_quiz, 3 recent_words recent_quiz, 4 topic quiz_topics"
_SETTINGS = """1 progress, 2 choose_lesson lessons, 3 level_test placement, 4 pace,
    6 language course, 7 learner, 8 start_over"""


def _choices(listed: str) -> list[Choice]:
    return [(each[0], each[1], Request(each[-1])) for each in map(str.split, listed.split(","))]


def _menu(turn: Turn, _: Request) -> None:
    speaking = _choices("8 speaking")[0] if any(_ways_to_speak(turn)) else None
    menus.fixed(turn, "menu", *_choices(f"{_MAIN}, 7 finish goodbye"), extra=speaking)


def _quizzes(turn: Turn, _: Request) -> None:
    menus.fixed(turn, "quiz_menu", *_choices(_QUIZZES))
    menus.also_by_name(turn, menus.lessons(turn, "quiz"))


def _settings(turn: Turn, _: Request) -> None:
    phone = None if turn.is_guest else _choices("5 phone")[0]
    menus.fixed(turn, "settings", *_choices(_SETTINGS), extra=phone)


def _speaking(turn: Turn, _: Request) -> None:
    menus.available(turn, *_ways_to_speak(turn))


def _ways_to_speak(turn: Turn) -> list[Choice | None]:
    ways = ("talk", "sounds", "coach")
    return [menus.if_offered(turn, str(key), way) for key, way in enumerate(ways, start=1)]


COMMANDS = (
    Command("menu", _menu, CALLER, rank=470, key="*", confirm="confirm_menu"),
    Command("settings", _settings, CALLER),
    Command("speaking", _speaking, CALLER),
    Command("quizzes", _quizzes, CALLER),
    Command("lessons", menus.list_lessons, CALLER, rank=270),
    Command("quiz_topics", menus.list_lessons, CALLER),
    Command("offer_lesson", lambda turn, _: menus.offer_lesson(turn)),
)
