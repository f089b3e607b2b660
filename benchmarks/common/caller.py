"""A handset with a stopwatch, for any server that speaks Twilio's protocol."""

import asyncio
from typing import Any

from app.telephony.simulator.handset import FRAME_S, Handset, Room
from benchmarks.common.rooms import hiss
from benchmarks.common.serving import Serving
from media.audio import RATE, Samples

HESITATION_S = 1.8
NO_REPLY_S = 7  # what a reply that never comes counts as
_EARLIEST_FILLER_S = 2
_ONE_BURST_S = 0.05
_BARGE_IN_AFTER_S = 0.5


class Caller(Handset):
    def __init__(self, url: str, number: str, service: Serving, room: Room | None = None) -> None:
        super().__init__(url, number, service.settings, room or hiss())
        self._audio_came_at = self._burst_plays_at = 0.0
        self._phrases_play_at: list[float] = []

    @property
    def is_spoken_to(self) -> bool:
        return bool(self._to_play)

    async def gap_s(self, speech: Samples) -> float:
        """Speak, and time the reply. Returns as it begins."""
        stopped = await self.say(speech)
        began = await self.tutor_begins(NO_REPLY_S)
        if began and began - stopped > _EARLIEST_FILLER_S and self._phrases_play_at:
            began = await self._phrase_begins(stopped)
        return min(began - stopped, NO_REPLY_S) if began else NO_REPLY_S

    async def is_cut_into(self, unfinished: Samples) -> bool:
        """Speak, and then hesitate."""
        stopped = await self.say(unfinished)
        cut_in = await self.tutor_begins(HESITATION_S) is not None
        await asyncio.sleep(stopped + HESITATION_S - self.now())
        return cut_in

    async def barge_in_s(self, speech: Samples) -> float:
        """From our first sound until the reply in hand is cleared, while it is in mid-word."""
        await asyncio.sleep(_BARGE_IN_AFTER_S)
        await self.until(lambda: self.now() - self.tutor_sounded_at[-1] < FRAME_S / 2, NO_REPLY_S)
        began = self.now()
        await self.say(speech)
        return next((at for at in self.cleared_at if at > began), self.now()) - began

    async def _phrase_begins(self, since: float) -> float | None:
        """A phrase of a reply comes with a mark behind it, and a filler does not."""

        def first_sound() -> float | None:
            due = next((at for at in self._phrases_play_at if at > since), None)
            return due and next((at for at in self.tutor_sounded_at if at >= due), None)

        await self.until(lambda: first_sound() is not None, since + NO_REPLY_S - self.now())
        return first_sound()

    def _obey(self, message: dict[str, Any]) -> None:
        if message["event"] == "media":
            if self.now() - self._audio_came_at > _ONE_BURST_S:
                self._burst_plays_at = self.now() + len(self._to_play) / RATE
            self._audio_came_at = self.now()
        elif message["event"] == "mark":
            self._phrases_play_at.append(self._burst_plays_at)
        super()._obey(message)
