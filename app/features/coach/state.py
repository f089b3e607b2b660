"""The state of a coached conversation: what has been said, and the cards on show."""

from typing import Literal

from pydantic import BaseModel
from rapidfuzz import fuzz

from app.core.messages import Gettext
from curriculum.language import language

CARDS = 3
_MOST_LINES = 1000
_ALIKE = 80  # of 100
_FEWEST_OPENING_WORDS = 2


class ReplyCard(BaseModel):
    text: str
    meaning: str
    sounds: str = ""  # how to say it


class Said(BaseModel):
    by_learner: bool
    text: str
    card: ReplyCard | None = None  # that the learner read out, and that this line finished


class CoachState(BaseModel):
    language: str
    scene: str = ""
    scene_id: str = ""
    lines: list[Said] = []
    cards: list[ReplyCard] = []
    state: Literal["ready", "making", "failed"] = "ready"
    given: list[str] = []  # earlier cards for the same line, which are not offered again
    mine_next: bool = False  # the learner has said, by a key, that the next line is theirs
    missed: bool = False  # the latest speech could not be made out

    def add(self, text: str, is_learner: bool | None, *, is_padding: bool = False) -> Said:
        """Add a line. Its speaker is told by a key, else by voiceprint, else by matching a card."""
        card, is_under_way = self._reading_of(text, 1 if is_padding else _FEWEST_OPENING_WORDS)
        if self.mine_next:
            is_learner = True
        elif is_learner is None:
            is_learner = card is not None or is_under_way
        said = Said(by_learner=is_learner, text=text, card=card if is_learner else None)
        self.lines, self.mine_next = [*self.lines, said][-_MOST_LINES:], False
        self.missed = False
        return said

    def is_a_turn(self, padding: str) -> bool:
        """Whether a word such as "sí" or "ajá" is a turn here, and not only a sign of listening.

        It is if the learner reads it from a card or has claimed it, or if it answers their reply.
        """
        has_replied = bool(self.lines and self.lines[-1].card)
        return self.mine_next or has_replied or any(self._reading_of(padding, fewest_words=1))

    def summary(self, _: Gettext) -> str:
        speakers = {True: _("You"), False: _("Other person")}
        talk = [f"{speakers[said.by_learner]}: {said.text}" for said in self.lines]
        used = {said.card.text: said.card for said in self.lines if said.card}
        phrases = [f"{card.text} = {card.meaning} ({card.sounds})" for card in used.values()]
        mine = sum(said.by_learner for said in self.lines)
        parts = [
            [
                _("Live coach: {scene}").format(scene=self.scene or _("a conversation")),
                _("Turns: {mine} yours, {theirs} the other person’s").format(
                    mine=mine, theirs=len(self.lines) - mine
                ),
            ],
            talk,
            phrases and [_("Replies that you used:"), *phrases],
        ]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def _reading_of(self, text: str, fewest_words: int) -> tuple[ReplyCard | None, bool]:
        """The card that these words finish, and whether they are part of the way through one."""
        so_far = [text]
        for said in reversed(self.lines):
            if said.card:
                return None, False  # the learner has replied, so this is the other's answer
            if not said.by_learner:
                break
            so_far.insert(0, said.text)
        tongue, whole = language(self.language), " ".join(so_far)
        heard = tongue.sound(whole)
        sounds = [(card, tongue.sound(card.text)) for card in self.cards]
        likeness = [fuzz.ratio(heard, sound) for _, sound in sounds]
        if likeness and max(likeness) >= _ALIKE:
            return self.cards[likeness.index(max(likeness))], False
        is_opening = any(sound.startswith(heard) for _, sound in sounds)
        return None, is_opening and len(tongue.words(whole)) >= fewest_words
