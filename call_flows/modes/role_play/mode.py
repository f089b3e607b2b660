"""Scenes, played as a companion would: no verdicts along the way, and corrections at the end."""

from dataclasses import replace
from functools import partial
from typing import Self

from call_flows.contract.effects import Suggest
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.keys import SUGGESTION_KEYS
from call_flows.contract.model import HistoryLine, Suggestion
from call_flows.contract.phrasing import with_meaning
from call_flows.contract.replies import Awaiting, AwaitingKind, KeyLabels
from call_flows.contract.value import Value
from call_flows.core import adapting
from call_flows.core.commands import CALLER, Command, Request, starter
from call_flows.core.turn import Interpretation, Layer, Mode, Turn
from call_flows.modes.role_play import matching
from call_flows.teaching import overview, questions, recap, talked
from call_flows.teaching.brief import brief_for, has_model
from call_flows.understanding import listening, menus
from call_flows.understanding.answers import as_rewording
from curriculum.course import Beat, Branch, Course, Scene
from curriculum.following import follower
from curriculum.following.tables import reply_tables
from curriculum.language import language
from curriculum.retrieval import items_in
from curriculum.verdict import Verdict

_SCENE_EXTRA_MS = 3000  # making up a reply takes longer than recalling a word
_BEATS_KEPT = 10
_PICK_LINES = ("suggest_pick_one", "suggest_pick_two", "suggest_pick_three")


class Improvised(Value):
    topic: str = ""  # of the call's latest scene, if that had no script


class RolePlay(Mode):
    layer = Layer.MAIN
    name = "role-play"
    scene_id: str
    beat_id: str
    pages_suggested: int = 0  # at this beat
    repeated: bool = False  # this beat's line, at the learner's request
    correction: tuple[str, str] | None = None  # of the latest slip: the wording and its meaning
    cause: str = ""  # of that slip, or of a fault in a reply of the learner's own wording
    faulty_reply: str = ""  # that reply
    kept: tuple[tuple[str, str], ...] = ()  # what the learner has ordered or said, by name
    goal_reached: bool = False
    took_part: bool = False  # the learner gave or chose a reply, and did not skip them all
    earlier: tuple[str, ...] = ()  # the beats that have been answered, the latest last

    def ask(self, turn: Turn) -> None:
        turn.say("scene_line", text=beat_of(turn, self).text)

    def awaiting(self, turn: Turn) -> Awaiting:
        course, beat = turn.course, beat_of(turn, self)
        taught, own = course.language, course.learner_language
        forms = listening.forms_of(matching.replies(beat), taught)
        meanings = tuple(branch.meaning for branch in beat.branches)
        unlisted = follower(course, scene_of(turn, self)).short_replies(beat.id)
        others = [*listening.beginnings(forms, taught), *((each, taught) for each in unlisted)]
        phrases = listening.likely_phrases(course, forms, taught, others)
        think_ms = adapting.think_ms(turn.state) + _SCENE_EXTRA_MS
        replies = (*forms, *unlisted)
        return Awaiting(
            AwaitingKind.OPEN, taught, own, forms, meanings, phrases, think_ms, replies=replies
        )

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        return matching.read_reply(turn, scene_of(turn, self), beat_of(turn, self), spoke)

    def rewording(self, turn: Turn, spoke: Spoke) -> str | None:
        beat = beat_of(turn, self)
        if any(g.verdict is Verdict.RIGHT for _, g in matching.grades(turn, beat, spoke.text)):
            return as_rewording(spoke, matching.replies(beat), turn.course.language)
        return None

    def is_answer(self, turn: Turn, spoke: Spoke) -> bool:
        return self.interpret(turn, spoke).branch is not None

    def key_labels(self, turn: Turn) -> KeyLabels:
        offered = suggestions(turn, self) if self.pages_suggested else ()
        return tuple(zip(SUGGESTION_KEYS, (branch.text for branch in offered), strict=False))

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if not isinstance(event, Pressed):
            return False
        branch = dict(zip(SUGGESTION_KEYS, suggestions(turn, self), strict=False)).get(event.key)
        if branch:
            _say_for_learner(turn, replace(self, took_part=True), branch)
        return branch is not None

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        followed = None
        if heard.verdict is not Verdict.RIGHT:
            followed = matching.followed_reply(
                turn, scene_of(turn, self), beat_of(turn, self), spoke
            )
        if followed and followed.aside:
            turn.remark("scene_line", text=followed.aside.text)
        if heard.branch:
            play = _noting_fault(turn, self, spoke, heard)
            is_sound = heard.verdict is Verdict.RIGHT or (followed and play is self)
            if is_sound and spoke.verdict is not Verdict.UNHEARD and not self.pages_suggested:
                recap.credit_words(turn, spoke.text, prompts=beat_of(turn, self).text)
            reply(turn, play, heard.branch, heard.verdict, spoke.text)
        elif followed:
            turn.log("role-play", "a question on the side, which the character answers")
            _ask_again(turn, self)
        elif has_model(turn) and any(map(str.isalpha, spoke.text)):
            turn.delegate(Request("leave_script", words=spoke.text.strip()))
        else:
            not_followed(turn, self)

    def obey(self, turn: Turn, request: Request) -> None:
        match request.command:
            case "leave":
                turn.remark("okay")
                finish(turn, self, early=True)
                turn.log("leave role-play", "the learner asked")
            case "skip" | "yes":
                _say_for_learner(turn, self, suggestions(turn, self)[0])
            case "frustrated":
                adapting.ease_off(turn)
                suggest(turn, replace(self, pages_suggested=0))
            case _:
                if request.by_key and not self.pages_suggested:
                    explain(turn, self)  # keys have no way to ask what the line means
                suggest(turn, self)

    def intercept(self, turn: Turn, request: Request) -> bool:
        """Give the line's meaning when it is asked for, or when repeating it would not help."""
        if request.command == "repeat":
            is_bare = len(turn.state.repeatable) == 1
            is_lost = self.repeated if is_bare else questions.did_not_follow(turn, request)
            if turn.mode is not self or not is_lost:
                turn.update(replace(self, repeated=True))
                return False
            turn.log("repeat", "the learner asked")
        elif request.command == "meaning" and not request.words:
            beat = beat_of(turn, self)
            lines = (beat.text, beat.again or beat.question)
            if not turn.state.last_taught_words.startswith(lines):
                return False
            turn.log("answer", "the learner asked what the line means")
        else:
            return False
        explain(turn, self)
        return True

    def go_back(self, turn: Turn) -> bool:
        if self.earlier:
            *earlier, beat_id = self.earlier
            turn.update(replace(self, beat_id=beat_id, earlier=tuple(earlier), pages_suggested=0))
            turn.remark("scene_back")
            turn.log("go back", "the learner asked")
        return bool(self.earlier)

    def say_what_is_left(self, turn: Turn) -> bool:
        overview.say_count(turn, "left_scene", _fewest_replies_left(turn, self))
        return True

    def fitted(self, course: Course, same_day: bool) -> Self | None:
        beats = scene.beats if (scene := course.scenes_by_id.get(self.scene_id)) else ()
        if not any(beat.id == self.beat_id and beat.branches for beat in beats):
            return None
        # The learner's own words may hold their name, which the next caller must not hear.
        cause = self.cause if self.correction else ""
        return replace(self, kept=(), faulty_reply="", cause=cause, earlier=())

    def resume(self, turn: Turn) -> None:
        turn.say_prose(scene_of(turn, self).goal)

    def sign_off(self, turn: Turn) -> None:
        if self.correction:
            turn.add(with_meaning(turn.course, "scene_correction", *self.correction))
        elif self.cause:
            turn.say("scene_polish", text=self.faulty_reply)
        if self.cause:
            turn.say_prose(self.cause)

    def describe(self, turn: Turn) -> str:
        return f"a role-play, “{scene_of(turn, self).title}”"


def _suggested_more(play: RolePlay, turn: Turn, result: tuple[Suggestion, ...] | None) -> None:
    if not turn.effect_said:
        _suggest_from_the_start(turn, play)


def offer_scenes(turn: Turn, request: Request | None = None) -> None:
    if not turn.course.scenes:
        turn.say("no_scenes")
        return
    if len(turn.course.scenes) == 1:
        turn.close_above(Layer.OVERLAY)
        start(turn, turn.course.scenes[0])
        return
    entries = [
        ((scene.title, *scene.topics), Request("role_play", scene.id))
        for scene in turn.course.scenes
    ]
    menus.listing(turn, entries, "scenes", int(request.subject or 0) if request else 0)


def start(turn: Turn, scene: Scene) -> None:
    turn.update(RolePlay(scene.id, scene.beats[0].id))
    talked.note(turn, scene.id)
    turn.keep(Improvised())
    turn.say_prose(scene.setting)
    turn.say_prose(scene.goal)
    turn.tip("tip_suggest")
    turn.log("role-play", f"the learner chose “{scene.title}”")


def beat_of(turn: Turn, play: RolePlay) -> Beat:
    return scene_of(turn, play).beats_by_id[play.beat_id]


def part(turn: Turn, play: RolePlay) -> str:
    """The scene, as a model that is to play it is told."""
    scene = scene_of(turn, play)
    return f"a role-play. You have said: {scene.setting} The learner's goal: {scene.goal}"


def reply(turn: Turn, play: RolePlay, branch: Branch, verdict: Verdict | None, said: str) -> None:
    """Follow the learner's reply. With no verdict, it was understood but is not graded."""
    _follow(turn, replace(play, took_part=True), branch, verdict, said)


def _noting_fault(turn: Turn, play: RolePlay, spoke: Spoke, heard: Interpretation) -> RolePlay:
    """Hold the latest fault for the end. Words that were not heard clearly are never blamed."""
    if heard.verdict is Verdict.RIGHT or spoke.verdict is Verdict.UNHEARD:
        return play
    near = heard.branch if heard.verdict is Verdict.NEAR else None
    cause = matching.fault_in(turn, spoke.text, near)
    if not near and not cause:
        return play
    correction = (near.text, near.meaning) if near else None
    return replace(play, cause=cause, correction=correction, faulty_reply=spoke.text.strip(" ."))


def _follow(
    turn: Turn, play: RolePlay, branch: Branch, verdict: Verdict | None = None, said: str = ""
) -> None:
    turn.verdict = verdict
    turn.state.failures = 0
    answered = beat_of(turn, play)
    filled_in = follower(turn.course, scene_of(turn, play)).kept(answered, said or branch.text)
    # A thing that is asked for again loses its earlier value, which may have been turned down.
    kept = {name: value for name, value in play.kept if name not in answered.keeps} | filled_in
    play = replace(
        play, beat_id=branch.to, pages_suggested=0, repeated=False, kept=tuple(kept.items())
    )
    play = replace(play, earlier=(*play.earlier, answered.id)[-_BEATS_KEPT:])
    beat = beat_of(turn, play)
    if recalled := beat.recalling(kept):
        turn.remark("scene_line", text=recalled)
    turn.update(play := replace(play, goal_reached=play.goal_reached or beat.reaches_goal))
    held = "; the correction waits until the end" if verdict is Verdict.NEAR else ""
    turn.log("role-play", f"taken as “{branch.text}”{held}")
    if not beat.branches:
        play.ask(turn)
        finish(turn, play)


def not_followed(turn: Turn, play: RolePlay) -> None:
    """Ask again in character. Then give the line's meaning, and replies to choose from."""
    turn.state.failures += 1
    turn.log("role-play", "the reply fits no branch; nothing is graded")
    if turn.state.failures == 1:
        if pardons := reply_tables(turn.course.language).pardon:
            turn.remark("scene_line", text=pardons[turn.state.turns % len(pardons)])
        _ask_again(turn, play)
        return
    turn.remark("scene_lost")
    if turn.state.failures == 2:
        explain(turn, play)
    suggest(turn, replace(play, pages_suggested=0))


def _ask_again(turn: Turn, play: RolePlay) -> None:
    beat = beat_of(turn, play)
    turn.say("scene_line", text=beat.again or beat.question)
    turn.posed = True


def explain(turn: Turn, play: RolePlay) -> None:
    turn.say("scene_said", meaning=beat_of(turn, play).meaning)


def suggest(turn: Turn, play: RolePlay) -> None:
    """Suggest three replies with their meanings, then the next three, then a model's."""
    if not play.pages_suggested or suggestions(turn, _next_page(play)):
        _suggest_next_page(turn, play)
    elif has_model(turn):
        line = HistoryLine(False, beat_of(turn, play).text)
        given = tuple(branch.text for branch in beat_of(turn, play).branches)
        turn.run(
            Suggest(brief_for(turn, (line,), part(turn, play)), given),
            partial(_suggested_more, play),
        )
        turn.log("suggest replies", "the script has no more, so a model writes some")
    else:
        _suggest_from_the_start(turn, play)


def offer_keys(turn: Turn, suggested: int) -> None:
    turn.say(_PICK_LINES[suggested - 1])
    turn.posed = True


def _suggest_from_the_start(turn: Turn, play: RolePlay) -> None:
    turn.remark("suggest_no_more")
    _suggest_next_page(turn, replace(play, pages_suggested=0))


def _suggest_next_page(turn: Turn, play: RolePlay) -> None:
    turn.update(play := _next_page(play))
    shown = suggestions(turn, play)
    for index, branch in enumerate(shown):
        key = "suggest_next" if index else "suggest"
        turn.add(with_meaning(turn.course, key, branch.text, branch.meaning))
    offer_keys(turn, len(shown))
    turn.log("suggest replies", "the learner was stuck; a suggested reply is not an unprompted use")


def suggestions(turn: Turn, play: RolePlay) -> list[Branch]:
    """The page of replies last suggested. Those with the fewest unknown words come first."""
    tongue, deck = language(turn.course.language), turn.deck

    def unknown_words(branch: Branch) -> int:
        known = [item.text for item in items_in(branch.text, turn.course) if deck.get(item.id)]
        return len({*tongue.words(branch.text)} - {*tongue.words(" ".join(known))})

    branches = sorted(beat_of(turn, play).branches, key=unknown_words)
    size = len(SUGGESTION_KEYS)
    return branches[(max(play.pages_suggested, 1) - 1) * size :][:size]


def _say_for_learner(turn: Turn, play: RolePlay, branch: Branch) -> None:
    turn.remark("scene_you_say", text=branch.text)
    turn.remark("scene_i_say")
    _follow(turn, play, branch)


def finish(turn: Turn, play: RolePlay, *, early: bool = False) -> None:
    if not early:
        at_the_goal = "scene_won" if play.took_part else "talk_scene_over"
        turn.remark(at_the_goal if play.goal_reached else "scene_ended")
    play.sign_off(turn)
    turn.back_to_lesson()
    recap.before(turn, menus.offer_lesson)


def scene_of(turn: Turn, play: RolePlay) -> Scene:
    return turn.course.scenes_by_id[play.scene_id]


def _fewest_replies_left(turn: Turn, play: RolePlay) -> int:
    """To an ending that reaches the goal, unless that has been reached or cannot be."""
    beats, fewest = scene_of(turn, play).beats_by_id, 0
    reached = {(play.beat_id, play.goal_reached)}
    for replies in range(1, len(beats) + 1):
        branches = ((each, won) for at, won in reached for each in beats[at].branches)
        reached = {(each.to, won or beats[each.to].reaches_goal) for each, won in branches}
        endings = [won for at, won in reached if not beats[at].branches]
        if any(endings):
            return replies
        fewest = fewest or replies * bool(endings)
    return fewest or 1


def _next_page(play: RolePlay) -> RolePlay:
    return replace(play, pages_suggested=play.pages_suggested + 1)


def _asked_for(turn: Turn, request: Request) -> None:
    """Start the scene that is named. With a model, "a conversation" means free talk."""
    names_talk = any(name in request.said.casefold() for name in menus.words(turn, "talk"))
    if has_model(turn) and names_talk and not request.subject:
        turn.delegate(replace(request, command="talk"))
    elif has_model(turn) and request.names_unknown_topic:
        turn.keep(Improvised(request.words))
        turn.delegate(replace(request, command="improvise"))
    elif scene := turn.course.scenes_by_id.get(request.subject):
        start(turn, scene)
    else:
        if request.names_unknown_topic and turn.course.scenes:
            turn.remark("no_such_scene")
        offer_scenes(turn)


MODES = (RolePlay,)
COMMANDS = (
    starter("role_play", _asked_for, rank=330, confirm="confirm_role_play", argument="scene"),
    Command("scenes", offer_scenes, CALLER),
)
