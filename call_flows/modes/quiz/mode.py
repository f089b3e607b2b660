"""The quiz: five questions in an examiner's manner, then a score and what to work on."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from call_flows.contract.progress import Step, Task
from call_flows.core.commands import Request, starter
from call_flows.core.draft import StepResult
from call_flows.core.turn import Turn
from call_flows.teaching import choices, drill, drives, overview
from call_flows.teaching.lessons import leave_if_finished
from call_flows.teaching.steps import StepMode
from call_flows.understanding import menus
from call_flows.understanding.menu_mode import Menu
from curriculum import rules
from curriculum.course import Item, Lesson
from curriculum.rules import Act, Move

QUESTIONS = 5
_FEWEST_QUESTIONS = 3
_TASKS = (Task.RECALL, Task.TRANSLATE, Task.RESPOND, Task.LISTEN, Task.RECALL)


class Quiz(StepMode):
    name = "quiz"
    step: Step | None = None
    items: tuple[str, ...] = ()
    asked: int = 0
    right: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    counts: bool = True
    by_keys: bool = False

    def next_step(self, turn: Turn) -> None:
        quiz = self
        if turn.ended:
            item_id, outcome = turn.ended
            if outcome is StepResult.RIGHT:
                quiz = replace(quiz, right=(*quiz.right, item_id))
            elif outcome is StepResult.MISSED:
                quiz = replace(quiz, missed=(*quiz.missed, item_id))
        if quiz.asked >= len(quiz.items):
            _finish(turn, quiz)
            return
        turn.update(replace(quiz, asked=quiz.asked + 1))
        if quiz.asked + 1 == len(quiz.items):
            turn.remark("quiz_last")
        else:
            turn.remark("quiz_number", number=quiz.asked + 1)
        step = _question(turn, turn.item(quiz.items[quiz.asked]), _TASKS[quiz.asked % len(_TASKS)])
        drill.ask(turn, step, as_choice=quiz.by_keys or step.task is Task.LISTEN)
        why = f"question {quiz.asked + 1} of {len(quiz.items)}"
        turn.log(
            f"quiz: {step.task}", why if quiz.counts else f"{why}; practice, so nothing counts"
        )

    def say_what_is_left(self, turn: Turn) -> bool:
        overview.say_count(turn, "left_questions", len(self.items) - self.asked)
        return True

    def disputed(self, turn: Turn, item_id: str) -> None:
        if item_id in self.missed:
            missed = tuple(each for each in self.missed if each != item_id)
            turn.update(replace(self, right=(*self.right, item_id), missed=missed))


def _on_topic(turn: Turn, request: Request) -> None:
    """Start a quiz on the lesson that is named, or else on a mix."""
    if lesson := turn.course.lesson(request.subject):
        items = _askable(turn, _shuffled(turn, [item.id for item in lesson.items]))
        _start(turn, items, lesson, request.by_key)
        return
    if request.names_unknown_topic:
        turn.remark("quiz_no_topic")
    _mixed(turn, (), request.by_key)


def _on_weak_words(turn: Turn, request: Request) -> None:
    weak = [card.item_id for card in turn.deck.weakest(2 * QUESTIONS)]
    if not weak and any(turn.deck):
        turn.remark("quiz_no_weak")
    _mixed(turn, weak, request.by_key)


def _on_recent_words(turn: Turn, request: Request) -> None:
    """Start a quiz on the words of the last day before today on which the learner called."""
    earlier = [card for card in turn.deck if card.last_review and card.last_review < turn.today]
    latest = max((card.last_review for card in earlier if card.last_review), default=None)
    recent = [card.item_id for card in earlier if card.last_review == latest]
    if not recent and any(turn.deck):
        turn.remark("quiz_no_recent")
    _mixed(turn, _some(turn, recent), request.by_key)


def _mixed(turn: Turn, first: Iterable[str], by_keys: bool) -> None:
    met = _some(turn, [card.item_id for card in turn.deck])
    _start(turn, _askable(turn, dict.fromkeys([*first, *met])), turn.lesson, by_keys)


def _for_practice(turn: Turn, request: Request) -> None:
    """Start a quiz on a topic that has not been taught, so nothing is recorded."""
    lesson = turn.course.lesson(request.subject) or turn.lesson
    items = _askable(turn, _shuffled(turn, [item.id for item in lesson.items]), untaught=True)
    if not items:
        turn.remark("quiz_enough")
        menus.offer_lesson(turn)
        return
    _open(turn, Quiz(items=items, counts=False, by_keys=request.by_key))
    turn.remark("quiz_practice")


def _start(turn: Turn, items: tuple[str, ...], lesson: Lesson, by_keys: bool) -> None:
    if len(items) >= min(_FEWEST_QUESTIONS, len(lesson.items)):
        _open(turn, Quiz(items=items, by_keys=by_keys))
        return
    turn.say("quiz_untaught", title=lesson.title)
    teach = Request("lesson", lesson.id)
    practice = Request("practice_quiz", lesson.id, by_key=by_keys)
    options = (
        menus.option(turn, "1", "lesson", teach),
        menus.option(turn, "2", "practice_quiz", practice),
    )
    question = (*turn.line("quiz_offer_keys"), *turn.line("which_one"))
    menus.push(turn, Menu("quiz_offer", question, options, yes=teach))
    turn.log("offer the lesson", "taught_before_asked: too few of the topic's items can be asked")


def _open(turn: Turn, quiz: Quiz) -> None:
    turn.update(quiz)
    drill.forget_steps(turn)
    turn.remark("quiz_start")
    if len(quiz.items) > 1:
        turn.remark("quiz_length", count=len(quiz.items))


def _some(turn: Turn, item_ids: list[str]) -> list[str]:
    """A random sample that is plenty to choose from, so that thousands are not shuffled."""
    return turn.random().sample(item_ids, min(len(item_ids), 20 * QUESTIONS))


def _shuffled(turn: Turn, item_ids: list[str]) -> list[str]:
    turn.random().shuffle(item_ids)
    return item_ids


def _askable(turn: Turn, item_ids: Iterable[str], *, untaught: bool = False) -> tuple[str, ...]:
    def allowed(item_id: str) -> bool:
        item = turn.item(item_id)
        if item.text.casefold() == item.meaning.casefold():
            return False  # the question would be its own answer
        situation = replace(drives.situation_of(turn, item_id), just_visited=False)
        if untaught:
            situation = replace(situation, taught=True, chance_of_recall=None)
        return rules.veto(Move(Act.ASK, item_id, "quiz", ""), situation) is None

    # The item that has just come up goes last, so that something comes between.
    last = turn.state.last_visited
    chosen = sorted(islice(filter(allowed, item_ids), QUESTIONS), key=lambda item: item == last)
    return () if chosen == [last] else tuple(chosen)


def _question(turn: Turn, item: Item, task: Task) -> Step:
    if task is Task.RESPOND and not item.cue:
        task = Task.RECALL
    if task is Task.LISTEN and not (item.example and choices.options(turn, Step(item.id, task))):
        task = Task.TRANSLATE
    return Step(item.id, task)


def _finish(turn: Turn, quiz: Quiz) -> None:
    # A question that was skipped or never heard is left out of the score.
    answered = len(quiz.right) + len(quiz.missed)
    if answered:
        turn.say("quiz_score", right=len(quiz.right), count=answered)
    else:
        turn.say("quiz_over")
    weak = [turn.item(item_id).text for item_id in quiz.missed]
    if len(weak) > 1:
        turn.say("quiz_work_on_two", first=weak[0], last=weak[1])
    elif weak:
        turn.say("quiz_work_on", first=weak[0])
    elif answered == len(quiz.items):
        turn.say("quiz_perfect")
    turn.log("score", f"{len(quiz.right)} of {answered} at the first try")
    turn.state.results = ()  # knowing old words says little about how new ones will go
    leave_if_finished(turn)
    menus.offer_lesson(turn)


MODES = (Quiz,)
COMMANDS = (
    starter(
        "quiz",
        _on_topic,
        rank={"quiz_by_keys": 300, "quiz": 320},
        confirm="confirm_quiz",
        argument="lesson",
    ),
    starter("weak_quiz", _on_weak_words, rank={"quiz_weak": 280}, confirm="confirm_quiz"),
    starter("recent_quiz", _on_recent_words, rank={"quiz_yesterday": 290}, confirm="confirm_quiz"),
    starter("practice_quiz", _for_practice),
)
