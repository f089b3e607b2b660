"""How quick and how patient the tutor is, with recorded people and real recognition.

    python -m benchmarks.turn_taking RECORDINGS [--peer URL]

A gap runs from the last frame of an answer that is within 30 dB of its peak to the first audible
frame of the reply, at the caller's end of a loopback socket. The tutor has no fillers or chimes.
`--peer` plays the same answers to another server that speaks Twilio's protocol.
"""

import asyncio
import random
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
import yaml
from rich.console import Console
from rich.table import Table

from app.dialler.handset import FRAME_S, Handset
from benchmarks.recordings import FRAME, Recording, recordings_in
from benchmarks.serving import Serving, serving
from curriculum.language import plain
from curriculum.library import BUNDLED
from media.audio import Samples, level_db

HESITATION_S = 1.8
_NO_REPLY_S = 7
_SHARE_WRONG = 0.5  # of recalls
_BARGE_IN_AFTER_S = 1.5
_MOST_GAP_RATIO, _MOST_CUT_INS, _MOST_MIB = 0.5, 0.1, 1500 * 10**6 / 2**20


@dataclass
class Results:
    right_s: list[float] = field(default_factory=list)
    wrong_s: list[float] = field(default_factory=list)
    barge_in_s: list[float] = field(default_factory=list)
    peer_s: list[float] = field(default_factory=list)
    cut_in: list[bool] = field(default_factory=list)
    passed: int = 0
    answers: list[Samples] = field(default_factory=list)


def dial(url: str, number: str, service: Serving) -> Handset:
    hiss = np.random.default_rng(0)
    return Handset(
        url, number, service.settings, lambda _: hiss.normal(0, 5e-4, FRAME).astype(np.float32)
    )


def broken_off(speech: Samples) -> tuple[Samples, Samples]:
    """In two parts, at the quietest moment of its middle fifth."""
    frames = speech.reshape(-1, FRAME)
    middle = range(len(frames) * 2 // 5, len(frames) * 3 // 5)
    cut = min(middle, key=lambda index: level_db(frames[index]))
    return frames[:cut].ravel(), frames[cut:].ravel()


async def gap_s(call: Handset, speech: Samples) -> float:
    stopped = await call.say(speech)
    began = await call.tutor_begins(_NO_REPLY_S)
    await call.tutor_finishes()
    return began - stopped if began else _NO_REPLY_S


async def _take_numbers(service: Serving, clips: list[Recording], count: int, to: Results) -> None:
    """Every right answer counts, whether or not the tutor took it for one."""
    chance = random.Random(1)
    service.enrol("+12025550101", "numbers")
    async with dial(service.url, "+12025550101", service) as call:
        await call.tutor_finishes()
        taught: list[Recording] = []
        while len(to.right_s) < count and (awaiting := (await call.record())["awaiting"]):
            if awaiting["kind"] not in ("repeat", "recall"):
                await call.press("5")
                await call.tutor_finishes()
                continue
            clip = chance.choice(
                [c for c in clips if plain(c.text) == plain(awaiting["answers"][0])]
            )
            others = [other for other in taught if plain(other.text) != plain(clip.text)]
            if awaiting["kind"] == "recall" and others and chance.random() < _SHARE_WRONG:
                to.wrong_s.append(await gap_s(call, chance.choice(others).speech()))
                continue
            taught.append(clip)
            to.answers.append(clip.speech())
            to.right_s.append(await gap_s(call, clip.speech()))
            to.passed += (await call.record())["turns"][-2]["verdict"] == "right"


async def _hesitate(service: Serving, phrases: list[Recording], to: Results) -> None:
    """Each phrase is asked for, and broken off."""
    for n, phrase in enumerate(phrases):
        number = f"+120255501{n + 10}"
        service.enrol(number, f"recorded-{n}")
        async with dial(service.url, number, service) as call:
            await call.tutor_finishes()
            first, rest = broken_off(phrase.speech())
            await call.say(first)
            to.cut_in.append(await call.tutor_begins(HESITATION_S) is not None)
            await call.say(rest)
            await call.tutor_begins()
            to.barge_in_s.append(await _barge_in_s(call, phrase.speech()))


async def _barge_in_s(call: Handset, speech: Samples) -> float:
    """From our first sound until the tutor's audio is cleared, while it is in mid-word."""
    await asyncio.sleep(_BARGE_IN_AFTER_S)
    await call.until(lambda: call.now() - call.tutor_sounded_at[-1] < FRAME_S, _NO_REPLY_S)
    began = call.now()
    await call.say(speech)
    return next((at for at in call.cleared_at if at > began), call.now()) - began


async def _call_peer(url: str, service: Serving, to: Results) -> None:
    async with dial(url, "+12025550101", service) as call:
        await call.tutor_finishes()
        for speech in to.answers:
            to.peer_s.append(await gap_s(call, speech))


def _spanish_with(phrases: list[Recording], folder: Path) -> None:
    """Write the Spanish course with one more lesson for each phrase."""
    shutil.copytree(BUNDLED / "es", folder, dirs_exist_ok=True)
    course = yaml.load((folder / "course.yaml").read_bytes(), yaml.BaseLoader)
    for n, phrase in enumerate(phrases):
        name = f"recorded-{n}"
        item = {"id": name, "text": phrase.text, "meaning": "a recorded message"}
        lesson = {"id": name, "title": "a message", "aim": "Say a message.", "items": [item]}
        (folder / "lessons" / f"{name}.yaml").write_text(yaml.safe_dump(lesson))
        course["lessons"].append(name)
    (folder / "course.yaml").write_text(yaml.safe_dump(course))


def _report(results: Results, service: Serving) -> list[str]:
    """Print the figures, and return the targets that they miss."""
    table = Table("Measure", "n", "p50 ms", "p95 ms")
    for name, seconds in {
        f"Gap after a right answer ({results.passed} passed)": results.right_s,
        "Gap after a wrong answer": results.wrong_s,
        "Barge-in to silence": results.barge_in_s,
        "The peer's gap": results.peer_s,
    }.items():
        if seconds:
            p50, p95 = 1000 * np.percentile(seconds, [50, 95])
            table.add_row(name, str(len(seconds)), f"{p50:.0f}", f"{p95:.0f}")
    Console().print(table)
    print(f"Cut into {sum(results.cut_in)} of {len(results.cut_in)} hesitations of 1.8 s")
    print(f"Ready after {service.ready_after_s:.0f} s; at most {service.peak_mib:.0f} MiB resident")
    missed = {"cut-ins": np.mean(results.cut_in) > _MOST_CUT_INS}
    missed["memory"] = np.bool(service.peak_mib > _MOST_MIB)
    if results.peer_s:
        ratio = np.median(results.right_s) / np.median(results.peer_s)
        print(f"The gap's p50 is {ratio:.2f} of the peer's")
        missed["gap"] = ratio > _MOST_GAP_RATIO
    return [name for name, is_missed in missed.items() if is_missed]


def main(
    recordings: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    peer: str | None = None,
    answers: int = 30,
    hesitations: Annotated[int, typer.Option(min=1, max=80)] = 10,
) -> None:
    spanish = [clip for clip in recordings_in(recordings) if clip.language == "es"]
    long_ones = [clip for clip in spanish if 3 <= len(clip.text.split()) <= 8]
    phrases = random.Random(1).sample(long_ones, hesitations)
    results = Results()
    with tempfile.TemporaryDirectory() as courses:
        _spanish_with(phrases, Path(courses))
        with serving(DIGAME_COURSES=courses, DIGAME_COURSE="es") as service:
            asyncio.run(_take_numbers(service, spanish, answers, results))
            asyncio.run(_hesitate(service, phrases, results))
    if peer:
        asyncio.run(_call_peer(peer, service, results))
    if missed := _report(results, service):
        raise SystemExit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    typer.run(main)
