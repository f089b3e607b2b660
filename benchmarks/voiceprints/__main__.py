"""How well a voiceprint tells people apart at 8 kHz, by how much of their speech it is given.

python -m benchmarks.voiceprints RECORDINGS
"""

import argparse
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from app.features.voiceprints import ENROLMENT_S, SHORTEST_S, SURELY_OTHER, SURELY_SAME
from benchmarks.common.recordings import Recording, recordings_in
from media.audio import RATE, Samples, read_audio
from media.voiceprint import SpeakerEncoder, seconds_of, speech_in

_LENGTHS_S = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
_TRIALS = 4  # of a speaker, at each length
_MOST_CLIPS = 60
_WORST_RATE = 0.10


def equal_error_rate(own: Samples, others: Samples) -> float:
    rates = ((float(np.mean(own < at)), float(np.mean(others >= at))) for at in np.sort(own))
    return sum(min(rates, key=lambda pair: abs(pair[0] - pair[1]))) / 2


def _split(clips: list[Recording]) -> tuple[Samples, Samples] | None:
    """Speech to enrol from and, from other clips, speech to try."""
    speech = [speech_in(read_audio(clip.path)) for clip in clips[:_MOST_CLIPS]]
    enough = int(np.searchsorted(np.cumsum([*map(seconds_of, speech)]), ENROLMENT_S)) + 1
    if sum(map(seconds_of, speech[enough:])) < max(_LENGTHS_S):
        return None
    return np.concatenate(speech[:enough]), np.concatenate(speech[enough:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    clips: dict[str, list[Recording]] = defaultdict(list)
    for clip in recordings_in(parser.parse_args().recordings):
        if clip.kind != "noise":
            clips[clip.speaker].append(clip)
    speech = {who: parts for who in clips if (parts := _split(clips[who]))}
    encoder = SpeakerEncoder()
    prints = {who: encoder.embed(passage) for who, (passage, _) in speech.items()}
    # People from another collection would be told apart by their microphone and language too.
    source = {who: clips[who][0].path.parent for who in speech}
    print(f"{len(prints)} speakers\n")
    print("| Speech | Own trials | Others' | Equal error rate | Own refused | Others refused | Others taken for them |")  # fmt: skip  # noqa: E501
    print("|---" * 7 + "|")
    failed = False
    for length_s in _LENGTHS_S:
        size, owns, others = int(length_s * RATE), [], []
        for who, (_, rest) in speech.items():
            for start in range(0, len(rest) - size + 1, size)[:_TRIALS]:
                heard = encoder.embed(rest[start : start + size])
                owns.append(prints[who] @ heard)
                rivals = (each for each in prints if each != who and source[each] == source[who])
                others += [prints[rival] @ heard for rival in rivals]
        own, other = np.array(owns), np.array(others)
        rate = equal_error_rate(own, other)
        failed |= length_s >= SHORTEST_S and rate >= _WORST_RATE
        shares = (own < SURELY_OTHER, other < SURELY_OTHER, other >= SURELY_SAME)
        cells = " | ".join(f"{share.mean():.1%}" for share in shares)
        print(f"| {length_s} s | {len(own)} | {len(other)} | {rate:.1%} | {cells} |", flush=True)
    if failed:
        sys.exit(f"voices are acted on at a length whose rate is {_WORST_RATE:.0%} or more")


if __name__ == "__main__":
    main()
