"""Free conversation, and role-play that has left its script. Nothing in it is graded."""

from collections.abc import Sequence
from dataclasses import replace

from call_flows.contract import phrasing, tools
from call_flows.contract.effects import Converse, Interpret, Suggest
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.keys import SUGGESTION_KEYS
from call_flows.contract.model import Brief, HistoryLine, ModelResult, Suggestion
from call_flows.contract.phrasing import Phrase, Phrases
from call_flows.contract.replies import Awaiting, AwaitingKind, Failure, KeyLabels
from call_flows.core import adapting
from call_flows.core.commands import Command, Request, starter
from call_flows.core.turn import Interpretation, Layer, Mode, Turn
from call_flows.modes.role_play import mode as role_play
from call_flows.modes.role_play.matching import further_on
from call_flows.modes.role_play.mode import RolePlay
from call_flows.teaching import goals, lessons, questions, recap, remembering, telling
from call_flows.teaching.brief import brief_for, has_model, personal_brief
from call_flows.understanding import guessing, menus, reading
from curriculum.course import Course
from curriculum.grading import Completeness, completeness
from curriculum.language import language
from curriculum.lexicon import is_finished, language_identifier, lexicon
from curriculum.topics import Named, find_topic

_HISTORY_LINES = 12
_FAILURES_TO_GIVE_UP = 3  # replies in a row of which nothing could be said
_LONGEST_SCENE_TURNS = 8
_EXTRA_THINK_MS = 4000  # making up a sentence takes longer than recalling a word
_BRIEF_WORDS = 4
_KEYS = {"3": "suggest", "4": "skip", "5": "skip"}
_STUCK = ("hint", "suggest", "more")
# "Sí", "no sé" and "me llamo Ana" are things that one says in a conversation.
_ONLY_TALK = ("yes", "no", "learner", "goal", "set_level", "talk")
_TALK_IF_TAUGHT = ("dont_know", "frustrated", "too_easy", "progress")


class Talk(Mode):
    scene: str = ""  # as the model is told it
    is_role_play: bool = False
    on_script: bool = False  # the scene's script lies beneath, to be rejoined
    history: tuple[HistoryLine, ...] = ()
    last: Phrases = ()  # the tutor's latest line
    last_turn: int = -1  # in which it was said
    suggested: tuple[Suggestion, ...] = ()
    turns: int = 0  # of the learner's
    failures: int = 0

    def ask(self, turn: Turn) -> None:
        if self.last:
            turn.add(_closing_sentence(self.last))
            _note_line(turn, self.last, again=True)
        else:
            _ask_scripted(turn)

    def awaiting(self, turn: Turn) -> Awaiting:
        course, think_ms = turn.course, adapting.think_ms(turn.state) + _EXTRA_THINK_MS
        return Awaiting(
            AwaitingKind.OPEN, course.language, course.learner_language, think_ms=think_ms
        )

    def gist(self, turn: Turn, spoke: Spoke) -> Gist | None:
        heard = _read(turn, spoke)
        if heard and heard.gist is not Gist.UNFINISHED:
            return heard.gist
        # A few words may be a whole reply or the start of one, and only their sound can tell.
        is_brief = 1 < len(spoke.text.split()) <= _BRIEF_WORDS and "?" not in spoke.text
        goes_on = (is_brief and spoke.stops_short) or not is_finished(spoke.text, turn.course)
        return Gist.UNFINISHED if goes_on else Gist.COMMAND

    def key_labels(self, turn: Turn) -> KeyLabels:
        texts = (reply.text for reply in self.suggested[-3:])
        return tuple(zip(SUGGESTION_KEYS, texts, strict=False))

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        match event:
            case Silent() if turn.state.silences == 1:
                turn.state.silences += 1
                return self._obey(turn, Request("suggest"))
            case Pressed(key=key) if key in _KEYS:
                return self._obey(turn, Request(_KEYS[key]))
            case Pressed(key=key):
                keys = dict(zip(SUGGESTION_KEYS, self.suggested[-3:], strict=False))
                if key in keys:
                    turn.remark("scene_you_say", text=keys[key].text)
                    self.reply_to(turn, keys[key].text)
                return key in keys
            case Spoke():
                if heard := _read(turn, event):
                    return heard.request is not None and self._obey(turn, heard.request)
                self._learn_from(turn, event)
                self.hear(turn, event.text.strip())
                return True
        return False

    def cut_off(self, turn: Turn, heard: Phrases) -> None:
        if self.last_turn == turn.state.turns:
            played = {phrase.text for phrase in heard}
            text = _text(tuple(phrase for phrase in self.last if phrase.text in played))
            lines = (HistoryLine(False, text),) if text else ()
            turn.update(replace(self, history=(*_before_tutor(self.history), *lines)))

    def say_what_is_left(self, turn: Turn) -> bool:
        turn.remark("left_open")  # and not what is left of the lesson beneath
        return True

    def hear(self, turn: Turn, said: str) -> None:
        prompts = (*turn.state.repeatable, *self.last)
        texts = (*(each.text for each in prompts), *(each.text for each in self.suggested))
        recap.take_in(turn, said, prompts="\n".join(texts))
        play = turn.find(RolePlay) if self.on_script else None
        where = play and (role_play.scene_of(turn, play), role_play.beat_of(turn, play))
        if play and where and (branch := further_on(turn, *where, said)):
            turn.close()
            role_play.reply(turn, play, branch, None, said)
        else:
            self.reply_to(turn, said)

    def reply_to(self, turn: Turn, said: str) -> None:
        history = (*self.history, HistoryLine(True, said))[-_HISTORY_LINES:]
        turn.update(replace(self, history=history, last=(), suggested=(), turns=self.turns + 1))
        _converse(turn)

    def brief(self, turn: Turn) -> Brief:
        return (brief_for if self.is_role_play else personal_brief)(turn, self.history, self.scene)

    def _learn_from(self, turn: Turn, spoke: Spoke) -> None:
        """Keep what the learner tells, unless they are playing a part or repeating a suggestion."""
        sound = language(turn.course.language).sound
        if not (self.is_role_play or sound(spoke.text) in (sound(s.text) for s in self.suggested)):
            remembering.keep(turn, told := telling.statements(turn, spoke))
            goals.choose_by(turn, told)

    def _obey(self, turn: Turn, request: Request) -> bool:
        brief = self.brief(turn)
        if request.command in (*_STUCK, "dont_know", "frustrated"):
            turn.run(Suggest(brief, tuple(each.text for each in self.suggested)), _suggested)
            turn.log("suggest replies", "the learner was stuck; they are no unprompted use")
        elif request.command == "skip":
            turn.remark("okay")
            _ask_scripted(turn)
        elif request.command == "leave":
            turn.remark("okay")
            turn.log("leave the conversation", "the learner asked")
            _end(turn)
        elif self.last and _asks_about_the_line(turn, request):
            turn.run(Interpret(brief, _text(self.last)), _interpreted)
            turn.log("interpret", "the learner did not understand the line")
        else:
            return False
        return True


def _conversed(turn: Turn, result: ModelResult | None) -> None:
    said = turn.effect_said
    _note_line(turn, said)
    questions.notice_give_away(turn, said)
    talk = turn.get(Talk)
    turn.posed = bool(said) or turn.was_cut_off
    if turn.was_cut_off or (result and result.tool and _use_tool(turn, result)):
        return
    turn.update(talk := replace(talk, failures=0 if said else talk.failures + 1))
    if not said and (result is None or talk.on_script or talk.failures >= _FAILURES_TO_GIVE_UP):
        _fall_back(turn)
    elif talk.is_role_play and talk.turns >= _LONGEST_SCENE_TURNS:
        turn.remark("talk_scene_over")
        _end(turn)
    elif not said or not (talk.is_role_play or _is_complete(said, result)):
        turn.log("ask from the script", "the model's reply could not all be used")
        _ask_scripted(turn, after=said)


def _suggested(turn: Turn, result: tuple[Suggestion, ...] | None) -> None:
    questions.notice_give_away(turn, turn.effect_said)
    if result:
        turn.update(replace(turn.get(Talk), suggested=result))
        role_play.offer_keys(turn, len(result))
    elif not turn.effect_said:
        turn.remark("talk_no_suggestions")


def _interpreted(turn: Turn, result: ModelResult | None) -> None:
    questions.notice_give_away(turn, turn.effect_said)
    if not turn.effect_said:
        turn.remark("once_more")


def _start(turn: Turn, request: Request) -> None:
    topic = request.words
    if not has_model(turn):
        turn.remark("talk_unavailable")
        _scripted_instead(turn, topic)
        return
    turn.back_to_lesson()
    turn.open(Talk(scene=f"a conversation about: {topic}" if topic else ""))
    turn.remark("talk_start", course=turn.course.title)
    turn.tip("talk_tip")
    if not topic and (opener := recap.opener_for(turn)):
        _open_with(turn, opener)
    else:
        _converse(turn)


def _open_with(turn: Turn, opener: str) -> None:
    progress = turn.state.progress
    progress.profile = replace(progress.profile, opener=None)
    turn.add(question := phrasing.personal(turn.line("scene_line", text=opener)))
    _note_line(turn, question)
    questions.notice_give_away(turn, question)
    turn.posed = True
    turn.log("converse", "the first question was prepared at the end of the last conversation")


def _improvise(turn: Turn, request: Request) -> None:
    """Start a role-play that the course has no script for."""
    turn.back_to_lesson()
    turn.open(Talk(scene=f"a role-play about: {request.words}", is_role_play=True))
    turn.remark("talk_scene_start")
    turn.tip("talk_tip")
    _converse(turn)


def _leave_script(turn: Turn, request: Request) -> None:
    """The reply fits no branch of the scene, so a model takes the part."""
    play = turn.get(RolePlay)
    history = (HistoryLine(False, role_play.beat_of(turn, play).text),)
    failures = turn.state.failures
    turn.open(talk := Talk(role_play.part(turn, play), True, on_script=True, history=history))
    turn.state.failures = failures
    talk.hear(turn, request.words)


def _read(turn: Turn, spoke: Spoke) -> Interpretation | None:
    """The words as a command, a filler or a noise. None if they are part of the conversation."""
    course = turn.course
    heard = guessing.reconsidered(turn, spoke, reading.command_or_nothing(turn, spoke))
    if heard.gist is Gist.BACKCHANNEL and spoke.question_heard:
        kind = completeness(spoke.text, (), course.language, course.learner_language)
        return None if kind is Completeness.BACKCHANNEL else heard  # "claro" answers a question
    if heard.request is None:
        return None if heard.gist is Gist.UNFINISHED else heard
    command = heard.request.command
    runs = language_identifier(course).runs(spoke.text, course.language)
    if command in _ONLY_TALK or turn.registry.commands[command].is_remark:
        return None
    if all(code == course.language for _, code in runs):
        unanswerable = command == "question" and not questions.can_answer(turn, heard.request)
        doubtful = heard.doubtful and command not in ("stop_calls", "goodbye")
        in_character = command in ("goodbye", "who_are_you") and turn.get(Talk).is_role_play
        if doubtful or unanswerable or in_character or command in _TALK_IF_TAUGHT:
            return None
    return heard


def _asks_about_the_line(turn: Turn, request: Request) -> bool:
    if request.command == "meaning":
        return not request.words
    return questions.did_not_follow(turn, request)


def _converse(turn: Turn) -> None:
    talk = turn.get(Talk)
    turn.run(Converse(talk.brief(turn)), _conversed)
    turn.log("improvise" if talk.is_role_play else "converse", "free speech is never graded")


def _use_tool(turn: Turn, outcome: ModelResult) -> bool:
    """Do what the model asked for. False if that is refused."""
    assert outcome.tool
    talk, course = turn.get(Talk), turn.course
    # Until the learner has spoken there is nothing that the model could be acting on.
    match tools.validated(outcome.tool) if talk.turns else None:
        case tools.StartQuiz(topic=topic) if not topic:
            _close(turn)
            turn.delegate(Request("quiz"))
        case tools.StartQuiz(topic=str(topic)) if found := _named(topic, course.lessons, course):
            _close(turn)
            turn.delegate(Request("quiz", found))
        case tools.ChangeMode(mode="lesson"):
            _close(turn)
            lessons.start(turn, turn.lesson)
        case tools.ChangeMode(mode="review"):
            _close(turn)
            turn.delegate(Request("review"))
        case tools.ChangeMode(mode="role_play") if course.scenes and not talk.is_role_play:
            _close(turn)
            role_play.offer_scenes(turn)
        case tools.CallTeacher():
            turn.posed = False
            menus.confirm(turn, "confirm_teacher", Request("teacher"))
        case tools.EndScene() if talk.is_role_play and talk.turns > 1:
            # The model ends a scene once its goal is reached, which counts off the script too.
            turn.remark("scene_won" if talk.on_script else "talk_scene_over")
            _end(turn)
        case _:
            turn.failure = Failure.TOOL
            turn.log("refuse a tool", "the model asked for something that cannot be done here")
            return False
    turn.log(outcome.tool.name.replace("_", " "), "the model asked, and the code allowed it")
    return True


def _fall_back(turn: Turn) -> None:
    talk, play = turn.get(Talk), turn.find(RolePlay)
    turn.log("go by the script", "no model gave a reply that could be used")
    turn.drop(Layer.OVERLAY)
    if talk.on_script and play:
        role_play.not_followed(turn, play)
    else:
        turn.remark("talk_unavailable")
        _scripted_instead(turn, talk.scene.partition(":")[2])


def _scripted_instead(turn: Turn, topic: str) -> None:
    """Start the scene that is nearest to the topic, or else offer the lesson."""
    course = turn.course
    wanted = _named(topic, course.scenes, course) or "meeting"
    scenes = sorted(course.scenes, key=lambda scene: scene.id != wanted)
    if scenes:
        turn.remark("talk_scene_instead")
        role_play.start(turn, scenes[0])
    else:
        menus.offer_lesson(turn)


def _named(topic: str, options: Sequence[Named], course: Course) -> str:
    """The id of the lesson or scene that the topic names, or nothing."""
    found = find_topic(language(course.learner_language).plain_words(topic), options, course.codes)
    return found[0].id if found else ""


def _ask_scripted(turn: Turn, after: Phrases = ()) -> None:
    talk = turn.get(Talk)
    if scripted := lexicon(turn.course.language).questions:
        asked = " ".join(line.text for line in talk.history)
        text = min(scripted, key=asked.rfind)
        question = turn.line("scene_line", text=text)
    else:
        question = turn.line("talk_anything", course=turn.course.title)
    turn.add(question)
    _note_line(turn, after + question, again=bool(after))
    turn.posed = True


def _note_line(turn: Turn, phrases: Phrases, *, again: bool = False) -> None:
    """Put a line of the tutor's in the history; `again` in place of the last one."""
    if phrases:
        talk = turn.get(Talk)
        history = _before_tutor(talk.history) if again else talk.history
        history += (HistoryLine(False, _text(phrases)),)
        turn.update(replace(talk, history=history, last=phrases, last_turn=turn.state.turns))


def _end(turn: Turn) -> None:
    talk, play = turn.get(Talk), turn.find(RolePlay)
    _close(turn)
    if talk.on_script and play:
        role_play.finish(turn, play, early=True)
    else:
        recap.before(turn, menus.offer_lesson)


def _close(turn: Turn) -> None:
    turn.close()
    turn.posed = False


def _is_complete(said: Phrases, outcome: ModelResult | None) -> bool:
    """Whether the learner has been left something to reply to."""
    return bool(outcome and outcome.whole) or said[-1].text.endswith("?")


def _closing_sentence(line: Phrases) -> Phrases:
    """What is said again after an aside: the question that ends a line, without its lead-up."""
    asked = [at for at, phrase in enumerate(line) if phrase.text.endswith("?")]
    start = asked[-1] if asked else len(line) - 1
    while start and not line[start - 1].text.endswith((".", "!", "?")):
        start -= 1  # a model's line comes in clauses
    return line[start:] if len(_text(line[start:]).split()) > 2 else line  # "¿Y tú?" needs it


def _before_tutor(history: tuple[HistoryLine, ...]) -> tuple[HistoryLine, ...]:
    return history[:-1] if history and not history[-1].by_learner else history


def _text(phrases: tuple[Phrase, ...]) -> str:
    return " ".join(phrase.text for phrase in phrases)


COMMANDS = (
    starter("talk", _start, rank=260, confirm="talk_confirm", argument="words"),
    starter("improvise", _improvise),
    Command("leave_script", _leave_script),
)
