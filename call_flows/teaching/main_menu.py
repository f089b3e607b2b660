"""The main menu, and the menus that it leads to."""

from call_flows.core.commands import Access, Command, Request
from call_flows.core.turn import Turn
from call_flows.understanding import menus
from call_flows.understanding.menus import Choice


def _menu(turn: Turn, _: Request) -> None:
    menus.fixed(
        turn,
        "menu",
        ("1", "lesson", Request("lesson")),
        ("2", "review", Request("review")),
        ("3", "quiz", Request("quizzes")),
        ("4", "role_play", Request("scenes")),
        ("5", "carry_on", Request("resume")),
        ("6", "more", Request("settings")),
        ("7", "finish", Request("goodbye")),
        extra=("8", "speaking", Request("speaking")) if any(_ways_to_speak(turn)) else None,
    )


def _speaking(turn: Turn, _: Request) -> None:
    menus.available(turn, *_ways_to_speak(turn))


def _ways_to_speak(turn: Turn) -> list[Choice | None]:
    ways = ("talk", "sounds", "coach")
    return [menus.if_offered(turn, str(key), way) for key, way in enumerate(ways, start=1)]


def _quizzes(turn: Turn, _: Request) -> None:
    menus.fixed(
        turn,
        "quiz_menu",
        ("1", "mix", Request("quiz")),
        ("2", "weak_words", Request("weak_quiz")),
        ("3", "recent_words", Request("recent_quiz")),
        ("4", "topic", Request("quiz_topics")),
    )
    menus.also_by_name(turn, menus.lessons(turn, "quiz"))


def _settings(turn: Turn, _: Request) -> None:
    menus.fixed(
        turn,
        "settings",
        ("1", "progress", Request("progress")),
        ("2", "choose_lesson", Request("lessons")),
        ("3", "level_test", Request("placement")),
        ("4", "pace", Request("pace")),
        ("6", "language", Request("course")),
        ("7", "learner", Request("learner")),
        ("8", "start_over", Request("start_over")),
        extra=None if turn.is_guest else ("5", "phone", Request("phone")),
    )


COMMANDS = (
    Command("menu", _menu, Access.CALLER, rank=470, key="*", confirm="confirm_menu"),
    Command("settings", _settings, Access.CALLER),
    Command("speaking", _speaking, Access.CALLER),
    Command("quizzes", _quizzes, Access.CALLER),
    Command("lessons", menus.list_lessons, Access.CALLER, rank=270),
    Command("quiz_topics", menus.list_lessons, Access.CALLER),
    Command("offer_lesson", lambda turn, _: menus.offer_lesson(turn)),
)
