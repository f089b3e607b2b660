"""Listening: a short story or dialogue in known words, and then questions about it."""

from dataclasses import replace

from call_flows.contract import phrasing
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.modes.conversation.open_question import OpenQuestion, lessons_met
from call_flows.teaching import overview, talked
from curriculum.course import Sentence, Story
from curriculum.grammar import grammar_of
from curriculum.verdict import Verdict

_DAYS_BETWEEN_TELLINGS = 6  # unless the learner asks for a story


class StoryQuestions(OpenQuestion):
    story: Story
    at: int = 0  # among its questions
    helps: int = 0

    def question(self) -> Sentence:
        return self.story.questions[self.at].ask

    def examples(self, turn: Turn) -> tuple[str, ...]:
        return self.story.questions[self.at].answers

    def fits(self, turn: Turn, text: str) -> bool:
        return grammar_of(turn.course).answers_story(text, self.story.questions[self.at])

    def take(self, turn: Turn, text: str) -> None:
        turn.verdict = Verdict.RIGHT
        turn.praise("praise")
        turn.log("story", "the answer is right; nothing is rated")
        self._next(turn)

    def refuse(self, turn: Turn, text: str) -> None:
        turn.verdict = Verdict.WRONG
        turn.remark("not_quite")
        turn.log("story", "that is not the answer; nothing is rated")
        self.help(turn)

    def help(self, turn: Turn) -> None:
        if self.helps:
            self.move_on(turn)
            return
        turn.remark("story_again")
        _tell(turn, self.story, slowly=True)
        turn.update(replace(self, helps=1))

    def explain(self, turn: Turn) -> None:
        """The question's meaning and, if the story has just been told, the story's before it."""
        if len(turn.state.repeatable) > len(self.story.lines):
            for line in self.story.lines:
                turn.remark("scene_line", text=line.text)
                turn.phrases += phrasing.prose(turn.course, line.meaning)
        super().explain(turn)

    def move_on(self, turn: Turn) -> None:
        turn.remark("story_answer", text=self.examples(turn)[0])
        self._next(turn)

    def go_back(self, turn: Turn) -> bool:
        turn.remark("story_again")
        _tell(turn, self.story)
        return True

    def say_what_is_left(self, turn: Turn) -> bool:
        overview.say_count(turn, "left_questions", len(self.story.questions) - self.at - 1)
        return True

    def _next(self, turn: Turn) -> None:
        turn.close()
        if self.at + 1 < len(self.story.questions):
            turn.open(StoryQuestions(self.story, self.at + 1))


def _tell(turn: Turn, story: Story, *, slowly: bool = False) -> None:
    speaker = None
    for line in story.lines:
        if line.speaker not in (None, speaker):
            turn.say("story_speaker", speaker=line.speaker)
        speaker, said = line.speaker, turn.line("scene_line", text=line.text)
        turn.add(phrasing.slowed(said) if slowly else said)


def _is_known(turn: Turn, story: Story) -> bool:
    texts = (*story.lines, *(question.ask for question in story.questions))
    return all(turn.knows(each.text) for each in texts)


def _start(turn: Turn, request: Request) -> None:
    """Tell the known story that was told longest ago, and of new ones the most advanced."""
    least_days = 0 if request.said else _DAYS_BETWEEN_TELLINGS
    stories = [lesson.story for lesson in reversed(lessons_met(turn)) if lesson.story]
    days = {story.title: talked.days_ago(turn, story.title) for story in stories}
    stories.sort(key=lambda story: -days[story.title])
    rested = (story for story in stories if days[story.title] >= least_days)
    if (story := next((each for each in rested if _is_known(turn, each)), None)) is None:
        if request.said:
            turn.remark("no_stories")
        return
    talked.note(turn, story.title)
    turn.remark("story_start", title=story.title)
    _tell(turn, story)
    turn.open(StoryQuestions(story))
    turn.log("tell a story", "all its words are known")


COMMANDS = (Command("story", _start, CALLER, rank=226),)
