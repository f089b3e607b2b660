"""Finding the branch of a scene that a learner's reply stands for. Changes nothing."""

from call_flows.contract.events import Gist, Spoke
from call_flows.core.turn import Interpretation, Turn
from call_flows.teaching.brief import has_model
from call_flows.understanding.answers import SLIPS
from call_flows.understanding.reading import command_in
from curriculum import grading
from curriculum.course import Beat, Branch, Scene
from curriculum.forms import accepted_sounds
from curriculum.grading import Completeness, Grade, grade
from curriculum.language import Language, language
from curriculum.lexicon import is_finished
from curriculum.retrieval import entry_sounding_like
from curriculum.verdict import Verdict


def replies(beat: Beat) -> tuple[str, ...]:
    return tuple(text for branch in beat.branches for text in (branch.text, *branch.variants))


def grades(turn: Turn, beat: Beat, said: str) -> list[tuple[Branch, Grade]]:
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
            for branch in beat.branches
        ]
        # "No, gracias" also reads as a corrected "gracias": the fullest fit is what was meant.
        graded += sorted(tries, key=lambda each: -len(each[1].answer or ""))
    return graded


def further_on(turn: Turn, scene: Scene, beat: Beat, said: str) -> Branch | None:
    """The nearest later branch that is just these words: the bill may be asked for early."""
    code = turn.course.language
    if not _telling_words(language(code), said):
        return None  # a bare yes or thanks would fit almost anywhere
    sound = language(code).sound(said)
    ahead = [beat.id]
    for beat_id in ahead:
        for branch in next(each for each in scene.beats if each.id == beat_id).branches:
            if any(
                sound in accepted_sounds(text, code) for text in (branch.text, *branch.variants)
            ):
                return branch
            if branch.to not in ahead:
                ahead.append(branch.to)
    return None


def match(turn: Turn, beat: Beat, said: str) -> Branch | None:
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

    best, *others = sorted(beat.branches, key=shared, reverse=True)
    clear = shared(best) > max(map(shared, others), default=0)
    if clear and has_model(turn):
        # "¿El café es de Colombia?" orders no coffee, and a model can answer it.
        wordings = " ".join((best.text, *best.variants))
        theirs = {*map(tongue.stem, tongue.words(wordings))}
        surplus = {*map(tongue.stem, _telling_words(tongue, said))} - theirs
        clear = len(surplus) < (1 if "?" in said else 2)
    return best if clear else None


def can_improvise_on(turn: Turn, said: str) -> bool:
    """Whether a reply that fits no branch is a whole sentence, which a model can answer."""
    return has_model(turn) and is_finished(said, turn.course)


def _telling_words(tongue: Language, text: str) -> set[str]:
    idle = {*tongue.function_words, *tongue.fillers, *" ".join(tongue.courtesies).split()}
    return {word for word in {*tongue.words(text)} - idle if not tongue.articles_like(word)}


def read_reply(turn: Turn, scene: Scene, beat: Beat, spoke: Spoke) -> Interpretation:
    codes = turn.course.language, turn.course.learner_language
    graded = grades(turn, beat, spoke.text)
    fits = [(branch, grade) for branch, grade in graded if grade.verdict is Verdict.RIGHT]
    if fits and spoke.verdict in (None, Verdict.RIGHT):
        return Interpretation(
            Gist.EXPECTED, verdict=Verdict.RIGHT, grade=fits[0][1], branch=fits[0][0]
        )
    in_own_language = spoke.language == turn.course.learner_language
    if fits and not in_own_language:
        return Interpretation(Gist.MISTAKE, branch=fits[0][0])
    command = command_in(turn, spoke)
    asked = command and command.request and command.request.command
    if command and not command.doubtful and asked not in ("yes", "no"):
        parting = asked == "goodbye" and entry_sounding_like(spoke.text, codes[0], turn.course)
        return Interpretation(Gist.COMMAND, command.request, doubtful=True) if parting else command
    if not in_own_language and (ahead := further_on(turn, scene, beat, spoke.text)):
        return Interpretation(Gist.MISTAKE, branch=ahead)
    progress = grading.completeness(spoke.text, replies(beat), *codes)
    if progress is Completeness.EMPTY:
        return Interpretation(Gist.NOISE)
    if progress in (Completeness.FILLER, Completeness.BACKCHANNEL):
        return Interpretation(Gist.BACKCHANNEL)
    near = [branch for branch, grade in graded if grade.verdict is Verdict.NEAR]
    slips = [branch for branch, grade in graded if grade.fault in SLIPS]
    improvises = progress is Completeness.COMPLETE and can_improvise_on(turn, spoke.text)
    branch = match(turn, beat, spoke.text) or next(iter(slips if improvises else near), None)
    if branch is None or in_own_language:
        return Interpretation(Gist.COMMAND if improvises else Gist.UNFINISHED)
    # Only a slip that can be named is corrected: an unlisted wording may be perfectly good.
    verdict = Verdict.NEAR if branch in slips and spoke.verdict is not Verdict.UNHEARD else None
    gist = Gist.MISTAKE if progress is Completeness.COMPLETE else Gist.UNFINISHED
    return Interpretation(gist, verdict=verdict, branch=branch)
