"""What a learner wants the language for, which brings the lessons of a track forward."""

from collections.abc import Container, Sequence
from dataclasses import replace

from call_flows.contract.events import Gist, Spoke
from call_flows.contract.replies import Awaiting, AwaitingKind
from call_flows.core import adapting
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Interpretation, Mode, Turn
from call_flows.teaching import remembering
from call_flows.understanding import listening, reading
from curriculum import facts
from curriculum.course import Track
from curriculum.facts import Statement, Subject
from curriculum.topics import find_topic

_OPEN_TO_A_GOAL = ("goal", "lesson", "role_play", "teacher", "yes", "no", "dont_know", "question")


class GoalQuestion(Mode):
    """Asks once. An answer that names no track is as good as any other."""

    def ask(self, turn: Turn) -> None:
        turn.say("ask_goal", course=turn.course.title)
        turn.say("goal_choices", goals=", ".join(track.title for track in turn.course.tracks))

    def awaiting(self, turn: Turn) -> Awaiting:
        own, taught = turn.course.codes
        titles = tuple(track.title for track in turn.course.tracks)
        phrases = listening.likely_phrases(turn.course, titles, own)
        think_ms = adapting.think_ms(turn.state)
        return Awaiting(AwaitingKind.CHOICE, own, taught, titles, (), phrases, think_ms)

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        heard = reading.command_or_nothing(turn, spoke)
        if heard.gist in (Gist.NOISE, Gist.BACKCHANNEL):
            return heard
        words = reading.words_in(turn, spoke.text)
        named = find_topic(words, turn.course.tracks, turn.course.codes)
        request = heard.request
        if request and not (named and request.command in _OPEN_TO_A_GOAL) and not heard.doubtful:
            return heard
        track_id = named[0].id if named else "none"
        return Interpretation(Gist.COMMAND, Request("goal", track_id, said=spoke.text))

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        super().respond(turn, spoke, heard)
        if turn.state.failures > 1:
            turn.close()

    def obey(self, turn: Turn, request: Request) -> None:
        if request.command not in ("hint", "suggest", "more"):
            turn.delegate(Request("goal", "none"))


def track_of(turn: Turn) -> Track | None:
    wanted = dict(turn.state.progress.habits.goals).get(turn.course.id)
    return next((track for track in turn.course.tracks if track.id == wanted), None)


def is_unasked(turn: Turn) -> bool:
    return bool(turn.course.tracks) and turn.course.id not in dict(turn.state.progress.habits.goals)


def note(turn: Turn, track_id: str) -> None:
    habits = turn.state.progress.habits
    goals = dict(habits.goals) | {turn.course.id: track_id}
    turn.state.progress.habits = replace(habits, goals=tuple(goals.items()))


def choose_by(
    turn: Turn, told: Sequence[Statement], subjects: Container[Subject] = (Subject.GOAL,)
) -> Track | None:
    """Take the track that statements on these subjects name, if they name one."""
    words = reading.words_in(turn, " ".join(s.words for s in told if s.subject in subjects))
    if named := find_topic(words, turn.course.tracks, turn.course.codes):
        note(turn, named[0].id)
        turn.log("set goal", f"the lessons on {named[0].title} are brought forward")
    return named[0] if named else None


def _reasons_in(turn: Turn, said: str) -> list[Statement]:
    """What an answer to "what do you want it for?" tells, even one as short as "for my job"."""
    own = turn.course.learner_language
    whole = f"{facts.fact_rules(own).goal_reply} {said[:1].lower()}{said[1:]}"
    return facts.statements_in(said, turn.course) or facts.statements_in(whole, turn.course)


def _set(turn: Turn, request: Request) -> None:
    """Take the track that is the subject, or ask for one."""
    if not request.subject and turn.course.tracks:
        if is_unasked(turn):
            note(turn, "")
        turn.open(GoalQuestion())
        turn.log("ask for a goal", "it decides which lessons come early")
        return
    if turn.find(GoalQuestion):
        turn.close()
    note(turn, request.subject)
    remembering.keep(turn, _reasons_in(turn, request.said))
    if track := track_of(turn):
        turn.remark("goal_taken", title=track.title)
        turn.log("set goal", f"the lessons on {track.title} are brought forward")
    else:
        turn.remark("goal_none")
        turn.log("set goal", "the learner named no track")


COMMANDS = (Command("goal", _set, CALLER, rank=415, argument="track"),)
