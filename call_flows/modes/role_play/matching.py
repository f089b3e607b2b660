"""Finding the branch of a scene that a learner's reply stands for. Changes nothing."""

from call_flows.contract.events import Gist, Spoke
from call_flows.core.turn import Interpretation, Turn
from call_flows.teaching.brief import has_model
from call_flows.understanding.answers import SLIPS
from call_flows.understanding.reading import command_in
from curriculum import grading
from curriculum.course import Beat, Branch, Scene, Sentence
from curriculum.following import Followed, follow
from curriculum.grading import Completeness, Grade, grade
from curriculum.grammar import grammar_of
from curriculum.language import language
from curriculum.lexicon import is_finished
from curriculum.retrieval import entry_sounding_like
from curriculum.verdict import Verdict

_ALWAYS_FOR_THE_TUTOR = (
    "stop_calls", "limit_calls", "pause_calls", "forget_voice", "repeat", "slower", "meaning",
    "translation", "word_form", "suggest", "role_play", "quiz", "frustrated",
)  # fmt: skip
_LONGEST_REQUEST = 6  # words
_EVERYDAY_WORDS = ("goodbye", "wait", "hint", "dont_know", "question", "more")


def replies(beat: Beat) -> tuple[str, ...]:
    return tuple(text for branch in beat.branches for text in branch.wordings)


def grades(turn: Turn, beat: Beat, said: str) -> list[tuple[Branch, Grade]]:
    """The reply against each branch, best fit first. A "please" more or less is no fault."""
    codes = turn.course.language, turn.course.learner_language
    tongue = language(turn.course.language)
    bare = f" {' '.join(tongue.words(said))} "
    for courtesy in (each for each in tongue.courtesies if each not in tongue.negations):
        bare = bare.replace(f" {' '.join(tongue.words(courtesy))} ", " ")
    graded: list[tuple[Branch, Grade]] = []
    for text in (said, bare) if tongue.words(bare) != tongue.words(said) else (said,):
        tries = [(branch, grade(text, branch.wordings, *codes)) for branch in beat.branches]
        # "No, gracias" also reads as a corrected "gracias": the fullest fit is what was meant.
        graded += sorted(tries, key=lambda each: -len(each[1].answer or ""))
    return graded


def further_on(turn: Turn, scene: Scene, beat: Beat, said: str) -> Branch | None:
    """The branch with which talk that had left the script comes back to it."""
    followed = follow(turn.course, scene, beat, said)
    is_plain = followed and not followed.strays and len(said.split()) > 1
    branch = followed.branch if followed else None
    return branch if is_plain or branch not in beat.branches else None


def followed_reply(turn: Turn, scene: Scene, beat: Beat, spoke: Spoke) -> Followed | None:
    """What an unlisted reply means, unless a model would answer it better."""
    if spoke.language == turn.course.learner_language:
        return None
    followed = follow(turn.course, scene, beat, spoke.text)
    # "¿El café es de Colombia?" orders no coffee, and a model can answer it.
    is_unforeseen = followed and followed.strays and "?" in spoke.text and not followed.aside
    is_own_branch = followed and followed.branch in beat.branches
    return None if is_unforeseen and is_own_branch and has_model(turn) else followed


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
    followed = followed_reply(turn, scene, beat, spoke)
    command = command_in(turn, spoke)
    if command and command.request and not _is_part_of_scene(command, followed, spoke.text):
        asked = command.request.command
        parting = asked == "goodbye" and entry_sounding_like(spoke.text, codes[0], turn.course)
        return Interpretation(Gist.COMMAND, command.request, doubtful=True) if parting else command
    is_whole = is_finished(spoke.text, turn.course)
    slips = [branch for branch, grade in graded if grade.fault in SLIPS]
    if followed:
        # Only a slip that can be named is corrected: an unlisted wording may be perfectly good.
        slip = next((b for b in slips if followed.branch and b.to == followed.branch.to), None)
        if slip and _is_another_right_form(turn, spoke.text, slip):
            slip = None
        verdict = Verdict.NEAR if slip and spoke.verdict is not Verdict.UNHEARD else None
        gist = Gist.MISTAKE if is_whole else Gist.UNFINISHED
        return Interpretation(gist, verdict=verdict, branch=slip or followed.branch)
    progress = grading.completeness(spoke.text, replies(beat), *codes)
    if progress is Completeness.EMPTY:
        return Interpretation(Gist.NOISE)
    if progress in (Completeness.FILLER, Completeness.BACKCHANNEL):
        return Interpretation(Gist.BACKCHANNEL)
    is_complete = progress is Completeness.COMPLETE
    if slips and not in_own_language:
        verdict = Verdict.NEAR if spoke.verdict is not Verdict.UNHEARD else None
        gist = Gist.MISTAKE if is_complete else Gist.UNFINISHED
        return Interpretation(gist, verdict=verdict, branch=slips[0])
    improvises = is_complete and is_whole and has_model(turn)
    near = [branch for branch, grade in graded if grade.verdict is Verdict.NEAR]
    if near and spoke.verdict is Verdict.NEAR and not in_own_language and not improvises:
        # It sounded nearly like a listed reply, and the transcript may be what is at fault.
        return Interpretation(Gist.MISTAKE if is_complete else Gist.UNFINISHED, branch=near[0])
    return Interpretation(Gist.COMMAND if improvises else Gist.UNFINISHED)


def _is_part_of_scene(command: Interpretation, followed: Followed | None, said: str) -> bool:
    """Whether words that could be a request to the tutor were said to the character."""
    asked = command.request.command if command.request else ""
    if command.doubtful or asked in ("yes", "no"):
        return True
    if not followed or asked in _ALWAYS_FOR_THE_TUTOR:
        return False
    is_chat = asked in _EVERYDAY_WORDS or len(said.split()) > _LONGEST_REQUEST
    return not followed.strays or (is_chat and followed.branch is not None)


def _is_another_right_form(turn: Turn, said: str, branch: Branch) -> bool:
    """Whether a near miss is sound as it stands: "roja" may suit as well as the listed "rojo"."""
    grammar = grammar_of(turn.course)
    fault = grammar.diagnose(said, _sentence(branch)).fault
    return fault in (None, "gender", "person", "tense", "order") and not grammar.faults_in(said)


def _sentence(branch: Branch) -> Sentence:
    return Sentence(text=branch.text, meaning=branch.meaning, variants=branch.variants)


def fault_in(turn: Turn, said: str, branch: Branch | None) -> str:
    """The cause of a reply's fault, as prose. `branch` is the wording that it nearly was."""
    grammar = grammar_of(turn.course)
    faults = grammar.faults_in(said)
    if branch and not faults:
        faults = [grammar.diagnose(said, _sentence(branch))]
    return next((each.cause(turn.course.wording) for each in faults if each.is_near), "")
