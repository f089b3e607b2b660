"""What the tutor remembers of a learner as a person. It is saved with their progress."""

from datetime import date

from call_flows.contract.value import Value
from curriculum.facts import Fact


class Opener(Value):
    """The first question of the next conversation, which a model wrote at the end of the last."""

    course_id: str
    text: str
    day: date


class Profile(Value):
    """Only a verified call hears any of it, and nothing of a guest's is ever in it."""

    facts: tuple[Fact, ...] = ()  # the latest last
    # (course, card) of what went wrong in free speech, until a review has asked for it.
    to_practise: tuple[tuple[str, str], ...] = ()
    opener: Opener | None = None
