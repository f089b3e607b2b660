"""A learner who says something of themselves in the middle of a lesson. It is never graded."""

from call_flows.contract.events import Gist, Spoke
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Interpretation, Turn
from call_flows.teaching import goals, remembering
from curriculum import facts
from curriculum.facts import Statement, Subject
from curriculum.language import language
from curriculum.lexicon import is_finished, language_identifier
from curriculum.verdict import Verdict


def at_a_step(turn: Turn, spoke: Spoke, heard: Interpretation) -> Interpretation:
    """The words as a statement about the learner, unless they may be a try at the question."""
    if turn.mode is not turn.main or not turn.step or heard.verdict is Verdict.RIGHT:
        return heard
    told = instead_of(turn, spoke, heard)
    return heard if told is heard or _may_be_a_try(turn, spoke) else told


def instead_of(turn: Turn, spoke: Spoke, heard: Interpretation) -> Interpretation:
    """The words as a statement about the learner, if they are that more than a request."""
    if not (told := statements(turn, spoke)):
        return heard
    asked = heard.request.command if heard.request else None
    if asked in ("stop_calls", "limit_calls") or (asked == "learner" and _has_others(turn)):
        return heard
    if asked not in (None, "goal") and not facts.is_all_statements(spoke.text, turn.course):
        return heard
    if _names_another(turn, told):
        return Interpretation(Gist.COMMAND, Request("learner", words=told[0].words))
    gist = Gist.COMMAND if is_finished(spoke.text, turn.course) else Gist.UNFINISHED
    return Interpretation(gist, Request("tell", said=spoke.text.strip()))


def statements(turn: Turn, spoke: Spoke) -> list[Statement]:
    """What the words say of the learner. Nothing, if they may be somebody else's in the room."""
    is_another = spoke.faint or (spoke.voice and spoke.voice.is_learner is False)
    return [] if is_another else facts.statements_in(spoke.text, turn.course)


def acknowledge(turn: Turn, told: list[Statement]) -> None:
    """Keep what was told, choose a track by it, and say so."""
    is_kept = remembering.keep(turn, told)
    if name := next((each.fact for each in told if each.subject is Subject.NAME), None):
        turn.remark("nice_to_meet", name=name.words)
    else:
        turn.remark("will_remember" if is_kept else "good_to_know")
    # A job says less of what someone wants than a goal that they have stated.
    before = goals.track_of(turn) if turn.state.phone.verified else None
    remembered = remembering.profile(turn).facts
    has_goal = before and any(fact.subject is Subject.GOAL for fact in remembered)
    subjects = (Subject.GOAL,) if has_goal else (Subject.GOAL, Subject.JOB, Subject.WORKPLACE)
    if (track := goals.choose_by(turn, told, subjects)) and track != before:
        turn.remark("goal_taken", title=track.title)
    if is_kept:
        turn.tip("tip_remembered")
    turn.log("listen", "the learner told something of themselves, which is never graded")


def _has_others(turn: Turn) -> bool:
    return bool(turn.learner.housemates or turn.learner.name or remembering.name_of(turn))


def _names_another(turn: Turn, told: list[Statement]) -> bool:
    """Whether the caller has given the name of another learner on this phone."""
    firsts = {name.split()[0].casefold() for _, name in turn.learner.housemates if name}
    return told[0].subject is Subject.NAME and told[0].words.casefold() in firsts


def _may_be_a_try(turn: Turn, spoke: Spoke) -> bool:
    """Whether the words could answer the open step wrongly, or give its cue back."""
    assert turn.step
    course, asked = turn.course, turn.asked(turn.step)
    tongue = language(course.learner_language)
    wanted = {*map(tongue.stem, tongue.words(f"{asked.text} {asked.meaning}"))}
    said = [*map(tongue.stem, tongue.words(spoke.text))]
    if 2 * sum(stem in wanted for stem in said) >= len(said):
        return True
    told = statements(turn, spoke)
    if all(each.subject in (Subject.NAME, Subject.GOAL) for each in told):
        return any(each.words in asked.text for each in told)  # the name in "My name is Ana"
    code = course.learner_language if turn.step.answered_in_own_language else course.language
    runs = language_identifier(course).runs(spoke.text, code)
    return (
        " " in asked.text
        and runs[0][1] == code
        and (bool(turn.step.sentence) or bool(wanted.intersection(said)))
    )


def _tell(turn: Turn, request: Request) -> None:
    acknowledge(turn, facts.statements_in(request.said, turn.course))


COMMANDS = (Command("tell", _tell, CALLER),)
