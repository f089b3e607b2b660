"""How quick and how patient the tutor is, with recorded people and real recognition.

    python -m benchmarks.turn_taking RECORDINGS [--default URL] [--instant URL] [--tuned URL]

A gap runs from the last frame of an answer that is within 30 dB of its peak to the first audible
frame of the reply, at the caller's end of a loopback socket. A filler is no reply. Each URL is a
peer that speaks Twilio's protocol, and is played the same clips. It exits non-zero on a miss.
"""

import asyncio
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.common.recorded_course import COURSE_ID, render_lessons, write_course
from benchmarks.common.serving import Serving, serving
from benchmarks.turn_taking import calls, report
from benchmarks.turn_taking.calls import Stutters, Timings
from benchmarks.turn_taking.clips import Draw, draw

_MOST_MIB = 1430  # 1.5 GB


async def _call_ours(
    service: Serving, clips: Draw, noisy_minutes: float
) -> tuple[Timings, dict[str, Stutters]]:
    ours = Timings()
    await calls.time_replies(service, clips, ours)
    stutters, _ = await asyncio.gather(
        calls.count_stutters(service, clips, noisy_minutes),
        calls.time_hesitations(service, clips, ours),
    )
    return ours, stutters


async def _call_peers(urls: dict[str, str], service: Serving, clips: Draw) -> dict[str, Timings]:
    """Each is played the clips of the targets that it sets."""
    answers_alone = replace(clips, commands=[], phrases=[])
    jobs = (
        calls.time_peer(url, service, clips if name == report.TUNED else answers_alone)
        for name, url in urls.items()
    )
    return dict(zip(urls, await asyncio.gather(*jobs), strict=True))


def main(
    recordings: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    default: Annotated[str | None, typer.Option(help="The peer as it comes.")] = None,
    instant: Annotated[str | None, typer.Option(help="The peer with instant providers.")] = None,
    tuned: Annotated[str | None, typer.Option(help="The peer tuned for speed.")] = None,
    plot: Annotated[Path | None, typer.Option(dir_okay=False, help="An image to write.")] = None,
    answers: Annotated[int, typer.Option(min=3, max=120)] = 60,
    commands: Annotated[int, typer.Option(min=1, help="And as many wrong answers.")] = 15,
    hesitations: Annotated[int, typer.Option(min=1)] = 20,
    noisy_minutes: Annotated[float, typer.Option(min=0.1, help="Of echo, and of a café.")] = 2,
    sentences: Annotated[bool, typer.Option(help="Answer in 3 to 8 words, not in one.")] = False,
    seed: int = 1,
) -> None:
    if plot and not plot.parent.is_dir():
        raise SystemExit(f"there is no folder {plot.parent} for the plot")
    began = time.monotonic()
    clips = draw(recordings, seed, answers, commands, hesitations, sentences=sentences)
    with tempfile.TemporaryDirectory() as courses:
        write_course(calls.lessons_of(clips), Path(courses))
        render_lessons(Path(courses))
        with serving(
            DIGAME_COURSES=courses, DIGAME_COURSE=COURSE_ID, DIGAME_RENDER_AHEAD="off"
        ) as service:
            ours, stutters = asyncio.run(_call_ours(service, clips, noisy_minutes))
    urls = {report.DEFAULT: default, report.INSTANT: instant, report.TUNED: tuned}
    peers = asyncio.run(_call_peers({n: url for n, url in urls.items() if url}, service, clips))

    servers = {report.OURS: ours} | peers
    memory = report.Target("Most memory resident, MiB", "", service.peak_mib, _MOST_MIB)
    rows = [*report.targets(servers, stutters), memory]
    report.print_tables(servers, rows)
    print(f"Ready after {service.ready_after_s:.0f} s; {time.monotonic() - began:.0f} s in all.")
    if plot:
        report.plot(servers, rows, plot)
    if missed := dict.fromkeys(row.measure for row in rows if row.is_missed):
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    typer.run(main)
