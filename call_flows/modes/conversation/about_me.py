"""A question about the learner's own life. Any fitting reply is taken, and reacted to."""

from dataclasses import replace

from call_flows.contract.events import Spoke
from call_flows.contract.progress import LanguageMix
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Interpretation, Turn
from call_flows.modes.conversation.likely import likely_replies
from call_flows.modes.conversation.open_question import OpenQuestion, lessons_met
from call_flows.teaching import goals, recap, remembering, slips, talked, telling
from call_flows.understanding import reading
from curriculum import facts
from curriculum.course import AboutMe, Sentence
from curriculum.facts import Fact, Subject
from curriculum.grammar import JudgedReply, grammar_of
from curriculum.verdict import Verdict

_GREETING_FACT = "mood"  # of the questions that ask how the learner is
_DAYS_BETWEEN_MENTIONS = 4  # of one subject that the learner has told of
_DAYS_BETWEEN_REMINDERS = 21  # of why they are learning
_ECHOED = {"thing", "place", "number"}  # the kinds of reply that are said back


class AboutLearner(OpenQuestion):
    about: AboutMe
    likely_replies: tuple[str, ...]
    helps: int = 0
    was_corrected: bool = False

    def question(self) -> Sentence:
        return self.about.ask

    def examples(self, turn: Turn) -> tuple[str, ...]:
        """Those in known words, and the fullest first."""
        texts = [reply.text for reply in self.about.replies]
        known = [text for text in texts if turn.knows(text)] or texts
        return tuple(sorted(known, key=lambda text: -len(text.split())))

    def likely(self, turn: Turn) -> tuple[str, ...]:
        return self.likely_replies

    def fits(self, turn: Turn, text: str) -> bool:
        reply = grammar_of(turn.course).judge_reply(text, self.about)
        # Any unknown word could be a name, but "skip" is not one.
        is_bare_guess = reply.is_guess and reading.words_in(turn, text) == reading.words_in(
            turn, reply.value
        )
        asked = reading.command_in(turn, Spoke(text)) if is_bare_guess else None
        return reply.fits and (asked is None or asked.doubtful)

    def interpret(self, turn: Turn, spoke: Spoke) -> Interpretation:
        heard = super().interpret(turn, spoke)
        return telling.instead_of(turn, spoke, heard) if heard.request else heard

    def respond(self, turn: Turn, spoke: Spoke, heard: Interpretation) -> None:
        """Keep what the reply tells, unless it follows a suggested one and so may be made up."""
        told = [] if self.helps > 1 else telling.statements(turn, spoke)
        if heard.verdict is Verdict.RIGHT and self.helps <= 1:
            told = told or telling.statements(turn, replace(spoke, text=self._whole(turn, spoke)))
        elif told and told[0].subject not in facts.subjects_asked(self.about.ask.text, turn.course):
            telling.acknowledge(turn, told)
            return
        remembering.keep(turn, told)
        goals.choose_by(turn, told)
        super().respond(turn, spoke, heard)

    def _whole(self, turn: Turn, spoke: Spoke) -> str:
        """A short reply, or a yes, as the sentence that it stands for."""
        reply = grammar_of(turn.course).judge_reply(spoke.text, self.about)
        if reply.is_negative:
            return ""
        words = "" if "yes-no" in self.about.expects else spoke.text
        if "name" in self.about.expects:
            words = reply.value
        return facts.as_whole_reply(self.about.ask.text, words, turn.course.language)

    def take(self, turn: Turn, text: str) -> None:
        reply = grammar_of(turn.course).judge_reply(text, self.about)
        turn.verdict = Verdict.NEAR if reply.fault else Verdict.RIGHT
        if reply.fault and not self.was_corrected:
            slips.note_in(turn, text)
            turn.remark("almost")
            turn.say_prose(reply.fault.cause(turn.course.wording))
            turn.update(replace(self, was_corrected=True))
            turn.log("prompt (repair)", "the reply fits, but has a fault to mend")
            return
        if not (reply.fault or self.helps > 1):
            recap.credit_words(turn, text, prompts=self.about.ask.text)
        self._react(turn, reply)
        turn.close()
        turn.log("react", "the reply fits the question")

    def refuse(self, turn: Turn, text: str) -> None:
        turn.verdict = Verdict.UNHEARD
        turn.remark("not_understood")
        turn.log("hint", "the reply does not fit the question, so it earns nothing")
        self.help(turn)

    def help(self, turn: Turn) -> None:
        if self.helps > 1:
            turn.remark("reply_left")
            self.move_on(turn)
            return
        if self.helps:
            turn.say("suggest", text=self.examples(turn)[0])
        else:
            self.explain(turn)
        turn.update(replace(self, helps=self.helps + 1))

    def move_on(self, turn: Turn) -> None:
        turn.close()

    def _react(self, turn: Turn, reply: JudgedReply) -> None:
        about = self.about
        is_news = reply.item_id and not (reply.is_guess or reply.is_negative)
        if is_news and not _ECHOED.isdisjoint(about.expects):
            turn.remark("scene_line", text=reply.value[:1].upper() + reply.value[1:])
        written = about.reactions_to_no if reply.is_negative else about.reactions
        if known := [each.text for each in written if turn.knows(each.text)]:
            turn.remark("scene_line", text=turn.random().choice(known))
        else:
            turn.remark("reply_no_taken" if reply.is_negative else "reply_taken")


def _askable(turn: Turn) -> list[AboutMe]:
    """The known questions on nothing that was said today, the longest rested first."""
    known = [
        about
        for lesson in lessons_met(turn)
        for about in lesson.about_me
        if not talked.in_this_call(turn, about.fact)
        and turn.knows(about.ask.text)
        and any(turn.knows(reply.text) for reply in about.replies)
    ]
    turn.random().shuffle(known)
    return sorted(known, key=lambda about: -talked.days_ago(turn, about.ask.text))


def _choose(turn: Turn, *, greets: bool) -> tuple[AboutMe | None, Fact | None]:
    """A question whose answer is not yet known, and any remembered fact that leads up to it."""
    course, known, remembered = turn.course, _askable(turn), remembering.profile(turn).facts
    moods = [about for about in known if about.fact == _GREETING_FACT]
    if greets and moods and talked.days_ago(turn, _GREETING_FACT) > 1:
        return moods[0], None

    def is_open(about: AboutMe) -> bool:
        return not (remembered and facts.is_answered(about.ask.text, remembered, course))

    for fact in remembering.to_mention(turn, rested_days=_DAYS_BETWEEN_MENTIONS):
        for about in known:
            is_rested = talked.days_ago(turn, about.ask.text) > 0
            if is_rested and facts.follows_from(about.ask.text, fact, course) and is_open(about):
                return about, fact
    return next(filter(is_open, known), None), None


def _recall_goal(turn: Turn) -> None:
    for fact in remembering.to_mention(turn, rested_days=_DAYS_BETWEEN_REMINDERS):
        if fact.subject is Subject.GOAL:
            remembering.mention(turn, fact)
            turn.remark("toward_goal")


def _needs_meaning(turn: Turn, about: AboutMe) -> bool:
    """Whether to say its meaning first. The first lesson has too few words for a whole question."""
    is_wished = turn.state.progress.habits.language_mix is LanguageMix.OWN
    return is_wished or about in turn.course.lessons[0].about_me


def _start(turn: Turn, request: Request) -> None:
    """Ask a question, if there is one. The plan's subject "greeting" asks how the learner is."""
    if greets := request.subject == "greeting":
        _recall_goal(turn)
    about, fact = _choose(turn, greets=greets)
    if about is None:
        if request.said:
            turn.remark("no_questions")
        return
    if not turn.state.progress.habits.talked:
        turn.remark("about_you")
        turn.remark("answer_freely", course=turn.course.title)
    elif request.subject == "change":
        turn.remark("about_you")
    if fact:
        remembering.mention(turn, fact)
    if _needs_meaning(turn, about):
        turn.remark("meaning_first", meaning=about.ask.meaning)
    talked.note(turn, about.fact)
    talked.note(turn, about.ask.text)
    turn.open(AboutLearner(about, likely_replies(turn, about)))
    turn.log("ask about the learner", "all its words are known, and it has waited longest")


COMMANDS = (Command("about_me", _start, CALLER, rank=225),)
