"""What a model may ask for. Each request is checked here, and none of them writes to the record."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from call_flows.contract.model import ToolCall

_Words = Annotated[str, Field(max_length=80)]


class Tool(BaseModel):
    """Its docstring and fields are what the model is shown."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class LookUpWord(Tool):
    """Find a word of either language in the course, with its meaning."""

    word: _Words


class StartQuiz(Tool):
    """Only if the learner asks for a quiz. Leave the topic empty for a mix."""

    topic: _Words | None = None


class ChangeMode(Tool):
    """Only if the learner asks to do something else."""

    mode: Literal["lesson", "review", "role_play"]


class CallTeacher(Tool):
    """If the learner wants a person, or seems upset or unsafe."""


class EndScene(Tool):
    """Once the learner has reached the goal of the role-play."""


TOOLS: dict[str, type[Tool]] = {
    "look_up_word": LookUpWord,
    "start_quiz": StartQuiz,
    "change_mode": ChangeMode,
    "call_teacher": CallTeacher,
    "end_scene": EndScene,
}


def validated(call: ToolCall) -> Tool | None:
    """None if there is no such tool, or it takes no such arguments."""
    try:
        return TOOLS[call.name].model_validate_json(call.arguments or "{}")
    except (KeyError, ValidationError):
        return None
