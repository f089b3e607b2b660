"""Scenes, played as a companion would: no verdicts along the way, and corrections at the end."""

from dataclasses import replace
from functools import partial

from call_flows import dialogs
from call_flows.contract.effects import Suggest
from call_flows.contract.keys import SUGGESTION_KEYS
from call_flows.contract.model import HistoryLine, Suggestion
from call_flows.contract.phrasing import with_meaning
from call_flows.state import Action, Request, RolePlay
from call_flows.talk import recap
from call_flows.talk.brief import brief_for, has_model
from call_flows.turn import Turn
from curriculum.course import Beat, Branch, Scene
from curriculum.forms import accepted_sounds
from curriculum.grading import Grade, grade
from curriculum.language import Language, language
from curriculum.lexicon import is_finished
from curriculum.retrieval import items_in
from curriculum.verdict import Verdict

_PICK_LINES = ("suggest_pick_one", "suggest_pick_two", "suggest_pick_three")


def _suggested_more(play: RolePlay, turn: Turn, result: tuple[Suggestion, ...] | None) -> None:
    if not turn.effect_said:
        _suggest_from_the_start(turn, play)


def offer_scenes(turn: Turn, page: int = 0) -> None:
    if not turn.course.scenes:
        turn.say("no_scenes")
        return
    if len(turn.course.scenes) == 1:
        turn.state.dialogs = ()
        start(turn, turn.course.scenes[0])
        return
    entries = [
        ((scene.title, *scene.topics), Request(Action.ROLE_PLAY, scene.id))
        for scene in turn.course.scenes
    ]
    dialogs.listing(turn, entries, Action.SCENES, page)


def start(turn: Turn, scene: Scene) -> None:
    turn.state.activity = RolePlay(scene.id, scene.beats[0].id)
    turn.say_prose(scene.setting)
    turn.say_prose(scene.goal)
    turn.tip("tip_suggest")
    turn.log("role-play", f"the learner chose “{scene.title}”")


def beat_of(turn: Turn, play: RolePlay) -> Beat:
    return next(beat for beat in _scene(turn, play).beats if beat.id == play.beat_id)


def part(turn: Turn, play: RolePlay) -> str:
    """The scene, as a model that is to play it is told."""
    scene = _scene(turn, play)
    return f"a role-play. You have said: {scene.setting} The learner's goal: {scene.goal}"


def replies(turn: Turn, play: RolePlay) -> tuple[str, ...]:
    branches = beat_of(turn, play).branches
    return tuple(text for branch in branches for text in (branch.text, *branch.variants))


def pose(turn: Turn, play: RolePlay) -> None:
    turn.say("scene_line", text=beat_of(turn, play).text)


def grades(turn: Turn, play: RolePlay, said: str) -> list[tuple[Branch, Grade]]:
    """The reply against each branch, best fit first. A "please" more or less is no fault."""
    codes = turn.course.language, turn.course.learner_language
    tongue = language(turn.course.language)
    bare = f" {' '.join(tongue.words(said))} "
    for courtesy in (each for each in tongue.courtesies if each not in tongue.negations):
        bare = bare.replace(f" {' '.join(tongue.words(courtesy))} ", " ")
    graded: list[tuple[Branch, Grade]] = []
    for text in (said, bare) if tongue.words(bare) != tongue.words(said) else (said,):
        tries = [
            (branch, grade(text, (branch.text, *branch.variants), *codes))
            for branch in beat_of(turn, play).branches
        ]
        # "No, gracias" also reads as a corrected "gracias": the fullest fit is what was meant.
        graded += sorted(tries, key=lambda each: -len(each[1].answer or ""))
    return graded


def further_on(turn: Turn, play: RolePlay, said: str) -> Branch | None:
    """The nearest later branch that is just these words: the bill may be asked for early."""
    code = turn.course.language
    if not _telling_words(language(code), said):
        return None  # a bare yes or thanks would fit almost anywhere
    sound = language(code).sound(said)
    ahead = [play.beat_id]
    for beat_id in ahead:
        for branch in beat_of(turn, replace(play, beat_id=beat_id)).branches:
            if any(
                sound in accepted_sounds(text, code) for text in (branch.text, *branch.variants)
            ):
                return branch
            if branch.to not in ahead:
                ahead.append(branch.to)
    return None


def match(turn: Turn, play: RolePlay, said: str) -> Branch | None:
    """The one branch that shares the most telling words with a reply that fits none exactly."""
    tongue = language(turn.course.language)
    negations = set(tongue.negations)
    words = set(tongue.words(said))

    def shared(branch: Branch) -> int:
        theirs = set(tongue.words(branch.text))
        if bool(words & negations) != bool(theirs & negations):
            return 0
        telling = _telling_words(tongue, branch.text)
        return len({*map(tongue.stem, words)} & {*map(tongue.stem, telling)})

    best, *others = sorted(beat_of(turn, play).branches, key=shared, reverse=True)
    clear = shared(best) > max(map(shared, others), default=0)
    if clear and has_model(turn):
        # "¿El café es de Colombia?" orders no coffee, and a model can answer it.
        wordings = " ".join((best.text, *best.variants))
        theirs = {*map(tongue.stem, tongue.words(wordings))}
        surplus = {*map(tongue.stem, _telling_words(tongue, said))} - theirs
        clear = len(surplus) < (1 if "?" in said else 2)
    return best if clear else None


def reply(turn: Turn, play: RolePlay, branch: Branch, verdict: Verdict | None, said: str) -> None:
    """A verdict of None means that the reply was understood but earns nothing."""
    _follow(turn, replace(play, took_part=True), branch, verdict, said)


def _follow(
    turn: Turn, play: RolePlay, branch: Branch, verdict: Verdict | None = None, said: str = ""
) -> None:
    turn.verdict = verdict
    turn.state.failures = 0
    if verdict is Verdict.RIGHT and not play.pages_suggested:
        recap.credit_words(turn, said, prompts=beat_of(turn, play).text)
    correction = (branch.text, branch.meaning) if verdict is Verdict.NEAR else play.correction
    play = replace(
        play, beat_id=branch.to, pages_suggested=0, repeated=False, correction=correction
    )
    beat = beat_of(turn, play)
    turn.state.activity = play = replace(play, goal_reached=play.goal_reached or beat.reaches_goal)
    held = "; the correction waits until the end" if verdict is Verdict.NEAR else ""
    turn.log("role-play", f"taken as “{branch.text}”{held}")
    if not beat.branches:
        pose(turn, play)
        finish(turn, play)


def can_improvise_on(turn: Turn, said: str) -> bool:
    """Whether a reply that fits no branch is a whole sentence, which a model can answer."""
    return has_model(turn) and is_finished(said, turn.course)


def not_followed(turn: Turn, play: RolePlay) -> None:
    turn.state.failures += 1
    turn.remark("scene_lost")
    turn.log("role-play", "the reply fits no branch; nothing is graded")
    if turn.state.failures >= 2:
        suggest(turn, replace(play, pages_suggested=0))
    else:
        explain(turn, play)


def explain(turn: Turn, play: RolePlay) -> None:
    turn.say("scene_said", meaning=beat_of(turn, play).meaning)


def suggest(turn: Turn, play: RolePlay) -> None:
    """Three replies, each with its meaning; asked again, the next three, and then fresh ones."""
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
    turn.state.activity = play = _next_page(play)
    shown = suggestions(turn, play)
    for index, branch in enumerate(shown):
        key = "suggest_next" if index else "suggest"
        turn.add(with_meaning(turn.course, key, branch.text, branch.meaning))
    offer_keys(turn, len(shown))
    turn.log("suggest replies", "the learner was stuck; a suggested reply is not an unprompted use")


def suggestions(turn: Turn, play: RolePlay) -> list[Branch]:
    """The page last given. Replies with the fewest unknown words come first."""
    tongue, deck = language(turn.course.language), turn.deck

    def unknown_words(branch: Branch) -> int:
        known = [item.text for item in items_in(branch.text, turn.course) if deck.get(item.id)]
        return len({*tongue.words(branch.text)} - {*tongue.words(" ".join(known))})

    branches = sorted(beat_of(turn, play).branches, key=unknown_words)
    size = len(SUGGESTION_KEYS)
    return branches[(max(play.pages_suggested, 1) - 1) * size :][:size]


def choose(turn: Turn, play: RolePlay, key: str) -> bool:
    """Take a suggestion by its key. False if the key stands for none."""
    branch = dict(zip(SUGGESTION_KEYS, suggestions(turn, play), strict=False)).get(key)
    if branch:
        _say_for_learner(turn, replace(play, took_part=True), branch)
    return branch is not None


def skip(turn: Turn, play: RolePlay) -> None:
    _say_for_learner(turn, play, suggestions(turn, play)[0])


def _say_for_learner(turn: Turn, play: RolePlay, branch: Branch) -> None:
    turn.remark("scene_you_say", text=branch.text)
    turn.remark("scene_i_say")
    _follow(turn, play, branch)


def finish(turn: Turn, play: RolePlay, *, early: bool = False) -> None:
    if not early:
        at_the_goal = "scene_won" if play.took_part else "talk_scene_over"
        turn.remark(at_the_goal if play.goal_reached else "scene_ended")
    correct(turn, play)
    turn.state.activity = None
    recap.before(turn, dialogs.offer_lesson)


def correct(turn: Turn, play: RolePlay) -> None:
    if play.correction:
        turn.add(with_meaning(turn.course, "scene_correction", *play.correction))


def _scene(turn: Turn, play: RolePlay) -> Scene:
    return turn.course.scenes_by_id[play.scene_id]


def _telling_words(tongue: Language, text: str) -> set[str]:
    idle = {*tongue.function_words, *tongue.fillers, *" ".join(tongue.courtesies).split()}
    return {word for word in {*tongue.words(text)} - idle if not tongue.articles_like(word)}


def _next_page(play: RolePlay) -> RolePlay:
    return replace(play, pages_suggested=play.pages_suggested + 1)
