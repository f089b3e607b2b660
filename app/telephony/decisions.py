"""What routing can ask a carrier to do with a call. A decision is a list of steps, in order."""

from dataclasses import dataclass
from typing import Literal

from curriculum.course import Course

ACCEPT_KEY = "1"
KEY_WAIT_S = 6
TEACHER_RINGS_S = 20


@dataclass(frozen=True, slots=True)
class SayNotice:
    """Say one of the notices of `app.outreach.notices`."""

    language: str
    key: str


@dataclass(frozen=True, slots=True)
class SayCourseLine:
    """Say a line from the wording of each course."""

    courses: list[Course]
    key: Literal["trouble", "busy"]


@dataclass(frozen=True, slots=True)
class OfferCallBack:
    """Offer a call back. A key goes to `Router.take_choice`; without one, take the next step."""

    language: str


@dataclass(frozen=True, slots=True)
class Connect:
    """Connect the audio to a worker with this single-use token. Then ask `Router.after_stream`."""

    token: str


@dataclass(frozen=True, slots=True)
class DialTeacher:
    """Ring a teacher. Ask `Router.screen_teacher` on an answer, and `after_teacher` at the end."""

    phone: str


@dataclass(frozen=True, slots=True)
class TellTeacher:
    """Say this in English. With `wants_key`, say it twice, and a key goes to `brief_teacher`."""

    text: str
    wants_key: bool = False


class Reject:
    """Give the busy signal without answering, so that the call is not billed."""


class HangUp:
    """End the call."""


Step = (
    SayNotice
    | SayCourseLine
    | OfferCallBack
    | Connect
    | DialTeacher
    | TellTeacher
    | Reject
    | HangUp
)
Decision = list[Step]
