"""Judging a free reply to a question about the learner, or about a story."""

from collections.abc import Iterator
from dataclasses import dataclass

from curriculum.course import AboutMe, ReplyKind, StoryQuestion
from curriculum.grammar.diagnosis import Diagnosis, faults_in
from curriculum.grammar.needs import Tagger
from curriculum.grammar.tables import Tables
from curriculum.grammar.tokens import TaggedToken, Tokens, words_of
from curriculum.language import plain

_TAGS: dict[ReplyKind, frozenset[str]] = {
    "number": frozenset({"NUMBER"}),
    "name": frozenset({"NAME"}),
    "place": frozenset({"NAME", "PLACE"}),
    "time": frozenset({"TIME", "DAY", "NUMBER", "FREQUENCY"}),
    "person": frozenset({"NAME", "PERSON"}),
    "thing": frozenset({"NOUN"}),
    "activity": frozenset({"VERB"}),
    "quality": frozenset({"ADJ", "STATE", "MANNER"}),
}
_SMALL = frozenset({"DET", "ARTICLE", "PREP", "CLITIC", "SUBJECT", "EDGE", "DEGREE", "ATTACHED"})
_LONGEST_NEW_VALUE = 3  # words


@dataclass(frozen=True, slots=True)
class JudgedReply:
    fits: bool
    value: str = ""  # what it told us: the words that answer, or "yes" or "no"
    item_id: str | None = None  # the course's item for those words
    is_negative: bool = False  # a no, or an answer in the negative
    is_guess: bool = False  # the value is a word that the course does not know
    fault: Diagnosis | None = None


def judge_reply(tokens: Tokens, question: AboutMe, tagger: Tagger, own: Tables) -> JudgedReply:
    """Whether a reply answers the question. `own` is the grammar of the learner's language."""
    words = words_of(tokens)
    read = tagger.tokeniser.read
    asked = words_of(read(question.ask.text))
    if not words or tagger.tokeniser.sound(words) == tagger.tokeniser.sound(asked):
        return JudgedReply(fits=False)
    fault = next(faults_in(tokens, tagger), None)
    is_negative = any("NEGATION" in token.tags for token in words)
    examples = [words_of(read(reply.text)) for reply in question.replies]
    # "I don't know" is no answer, unless the question was "Do you know?"
    is_unsure = any("UNSURE" in token.tags for token in words) and is_negative
    if is_unsure and not _is_asked_about(words, asked, question):
        return JudgedReply(fits=False)
    for value, item_id in _values(tokens, asked, question, tagger):
        return JudgedReply(True, value, item_id, is_negative, fault=fault)
    echoes = _lemmas(asked, "VERB") & _lemmas(words, "VERB")
    says_yes = any("YES" in token.tags for token in words)
    if "yes-no" in question.expects and (says_yes or echoes or "NEGATION" in words[0].tags):
        is_no = is_negative and "YES" not in words[0].tags
        return JudgedReply(True, "no" if is_no else "yes", None, is_no, fault=fault)
    if any(tagger.tokeniser.sound(words) == tagger.tokeniser.sound(each) for each in examples):
        return JudgedReply(True, tagger.tokeniser.write(tokens), None, is_negative)
    if is_negative and (echoes or any("NOTHING" in token.tags for token in words)):
        return JudgedReply(True, "no", None, True, fault=fault)
    if value := _new_value(words, examples, question, own):
        return JudgedReply(True, value, None, is_negative, is_guess=True, fault=fault)
    return JudgedReply(fits=False, fault=fault)


def answers_story(tokens: Tokens, question: StoryQuestion, tagger: Tagger) -> bool:
    """Whether the reply holds the words of an answer that the question does not give away."""
    read = tagger.tokeniser.read
    said, asked = words_of(tokens), words_of(read(question.ask.text))
    heard = {plain(lemma) for token in said for lemma in (token.text, *token.lemmas)}
    given = {lemma for token in asked for lemma in token.lemmas}
    is_negative = any("NEGATION" in token.tags for token in said)
    for answer in question.answers:
        words = [token for token in words_of(read(answer)) if not token.tags & _SMALL]
        if is_negative != any("NEGATION" in token.tags for token in words):
            continue
        telling = [token for token in words if given.isdisjoint(token.lemmas)] or words
        if telling and all(heard & {*map(plain, token.lemmas)} for token in telling):
            return True
    return False


def _is_asked_about(words: list[TaggedToken], asked: list[TaggedToken], question: AboutMe) -> bool:
    """Whether a yes-or-no question asks about the very knowing that the reply denies."""
    denied = _lemmas([token for token in words if "UNSURE" in token.tags], "VERB")
    return "yes-no" in question.expects and bool(denied & _lemmas(asked, "VERB"))


def _lemmas(words: list[TaggedToken], tag: str) -> set[str]:
    return {each.lexeme.lemma for token in words for each in token.readings if tag in each.tags}


def _values(
    tokens: Tokens, asked: list[TaggedToken], question: AboutMe, tagger: Tagger
) -> Iterator[tuple[str, str | None]]:
    """The runs of known words that are of a kind that the question expects, with their items."""
    words = words_of(tokens)
    wanted = frozenset().union(*(_TAGS.get(kind, ()) for kind in question.expects))
    found = []
    for start, source in tagger.sources(tokens):
        run = words[start : start + source.length]
        items = [source.item] if source.item else []
        items += [each.lexeme.item_id for each in run[0].readings if each.lexeme.item_id]
        is_among = any({item, tagger.lesson_of_item[item]} & {*question.among} for item in items)
        telling = [token for token in run if _is_value(token, wanted)]
        is_open = bool(telling) and (not question.among or not items)
        if (is_among and (telling or len(run) > 1 or items[0] in question.among)) or is_open:
            value = telling if len(telling) == 1 and "NOUN" not in wanted else run
            if "NUMBER" in run[0].tags:
                value = _whole_number(words[start:])
            # A word of the question counts only if no other does: "¿Té o café?" "Café."
            is_echo = all(any(token.lemmas & each.lemmas for each in asked) for token in value)
            text = " ".join(token.written or token.text for token in value)
            if not is_echo or any("CHOICE" in token.tags for token in asked):
                found.append(((not telling, is_echo), text, next(iter(items), None)))
    return ((text, item) for _, text, item in sorted(found, key=lambda each: each[0]))


def _is_value(token: TaggedToken, wanted: frozenset[str]) -> bool:
    if token.tags & {"LIGHT_VERB", "AUX"} or (token.tags & _SMALL and "NUMBER" not in token.tags):
        return False
    return bool(token.tags & wanted)


def _whole_number(words: list[TaggedToken]) -> list[TaggedToken]:
    end = 1
    for n, token in enumerate(words[1:], 2):
        if "NUMBER" in token.tags:
            end = n
        elif "EDGE" not in token.tags:
            break
    return words[:end]


def _new_value(
    words: list[TaggedToken], examples: list[list[TaggedToken]], question: AboutMe, own: Tables
) -> str:
    """Unknown words after a beginning that an example has too: "soy" and then "plomero"."""
    if {*question.expects} <= {"yes-no", "number", "time"}:
        return ""
    new = [token for token in words if not token.readings and token.tags <= {token.text, "NAME"}]
    if not 0 < len(new) <= _LONGEST_NEW_VALUE:
        return ""
    if any(token.text in own.word_tags or token.text in own.verbs for token in new):
        return ""  # the learner's own language
    before = _lemmas(words[: words.index(new[0])], "VERB")
    is_framed = any(before & _lemmas(example, "VERB") for example in examples)
    is_bare_name = "name" in question.expects and len(new) == len(words)
    return " ".join(t.written or t.text for t in new) if is_framed or is_bare_name else ""
