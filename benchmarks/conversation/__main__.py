"""How quick and how patient free conversation is, with recorded people and stand-in vendors.

    python -m benchmarks.conversation RECORDINGS [--peer URL]

The stand-ins give a transcript 150 ms after the sound ends, the whole reply 250 ms after the
request, and first audio 300 ms after the text. A gap is measured as in `benchmarks.turn_taking`.
`--peer` plays the same sentences to another server that speaks Twilio's protocol.
"""

import asyncio
import random
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks.common.caller import Caller
from benchmarks.common.recordings import Recording, recordings_in
from benchmarks.common.serving import Serving, serving
from benchmarks.common.stand_ins import StandIns, stand_ins
from benchmarks.turn_taking.clips import broken_off
from media.audio import RATE, Samples, read_audio

_NUMBER = "+12025550101"
_OPENER = Path("harness/clips/en-lets-just-chat.wav")
_REPLIES = ("¿Y tú?", "¿Por qué?", "¿Qué tal?", "¿Y ahora?", "¿Dónde?")
_SHORTEST_WORDS = 5
_MOST_CUT_INS = 0.2


@dataclass
class Results:
    gaps_s: list[float] = field(default_factory=list)
    sentences: list[Samples] = field(default_factory=list)  # that got those gaps
    peer_s: list[float] = field(default_factory=list)
    cut_in: list[bool] = field(default_factory=list)


class _Talker:
    def __init__(self, call: Caller, vendors: StandIns) -> None:
        self._call, self._vendors = call, vendors
        self._replies = cycle(_REPLIES)

    async def say(self, text: str, speech: Samples) -> float | None:
        """The gap, or None if the reply was not the model's: the words were a command."""
        reply = next(self._replies)
        self._vendors.expect(f"{text}.", len(speech) / RATE, reply)
        gap = await self._call.gap_s(speech)
        await self._call.tutor_finishes()
        return gap if (await self._call.record())["turns"][-1]["text"].startswith(reply) else None

    async def is_cut_into(self, sentence: Recording) -> bool:
        """The first part is transcribed as its share of the words, with a full stop after it."""
        first, rest = broken_off(sentence.speech())
        words, share = sentence.text.split(), len(first) / (len(first) + len(rest))
        count = min(
            range(1, len(words)),
            key=lambda n: abs(len(" ".join(words[:n])) / len(sentence.text) - share),
        )
        self._vendors.expect(" ".join(words[:count]) + ".", len(first) / RATE, next(self._replies))
        cut_in = await self._call.is_cut_into(first)
        await self.say(" ".join(words[count:]), rest)
        return cut_in


async def _talk(
    service: Serving, vendors: StandIns, whole: list[Recording], broken: list[Recording]
) -> Results:
    results = Results()
    service.enrol(_NUMBER, "numbers")
    async with Caller(service.url, _NUMBER, service) as call:
        await call.tutor_begins()
        await call.press("1")  # the short way past the greeting
        await call.tutor_finishes()
        talker = _Talker(call, vendors)
        await talker.say("Let's just chat", read_audio(_OPENER))
        for sentence in whole:
            if gap := await talker.say(sentence.text, sentence.speech()):
                results.gaps_s.append(gap)
                results.sentences.append(sentence.speech())
        for sentence in broken:
            results.cut_in.append(await talker.is_cut_into(sentence))
        if (await call.record())["awaiting"]["kind"] != "open" or not results.gaps_s:
            raise SystemExit("the call did not stay in conversation")
    return results


async def _call_peer(url: str, service: Serving, to: Results) -> None:
    async with Caller(url, _NUMBER, service) as call:
        for speech in to.sentences:
            await call.tutor_finishes()
            to.peer_s.append(await call.gap_s(speech))


def main(
    recordings: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    peer: str | None = None,
    sentences: Annotated[int, typer.Option(min=1)] = 12,
    hesitations: Annotated[int, typer.Option(min=1)] = 10,
    local_listener: bool = False,
) -> None:
    long_ones = [
        clip
        for clip in recordings_in(recordings)
        if clip.language == "es" and clip.kind == "phrase"
        if len(clip.text.split()) >= _SHORTEST_WORDS
    ]
    random.Random(1).shuffle(long_ones)
    with (
        stand_ins() as vendors,
        serving(
            DIGAME_COURSE="es",
            DIGAME_LOCAL_LISTENER=str(local_listener),
            **vendors.variables,
        ) as service,
    ):
        idle_mib = service.process.memory_info().rss / 2**20
        results = asyncio.run(
            _talk(service, vendors, long_ones[:sentences], long_ones[-hesitations:])
        )
    if peer:
        asyncio.run(_call_peer(peer, service, results))

    for name, seconds in {"Gap": results.gaps_s, "The peer's gap": results.peer_s}.items():
        if seconds:
            p50, p95 = 1000 * np.percentile(seconds, [50, 95])
            print(f"{name}: n {len(seconds)}, p50 {p50:.0f} ms, p95 {p95:.0f} ms")
    print(f"Cut into {sum(results.cut_in)} of {len(results.cut_in)} hesitations of 1.8 s")
    print(f"Ready after {service.ready_after_s:.0f} s, with {idle_mib:.0f} MiB resident")
    if np.mean(results.cut_in) > _MOST_CUT_INS:
        raise SystemExit("Missed: cut-ins")
    if results.peer_s and np.median(results.gaps_s) > np.median(results.peer_s):
        raise SystemExit("Missed: gap")


if __name__ == "__main__":
    typer.run(main)
