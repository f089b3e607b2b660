"""How well four scorers find planted faults, on clean, rate-warped and noisy speech."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.line import babble, by_telephone, noisy, warped
from benchmarks.pronunciation.scripts import Script, Site
from media.audio import Samples, silence
from media.pronunciation.alignment import Segment, align
from media.pronunciation.evidence import Measurements, examine
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import BLANK, Network
from media.pronunciation.phones import Saying

CONDITIONS = ("clean", "warped", "noisy")
FULL = "aligned, normalised"
TARGET = 0.9
_RATES = (0.65, 1.4)  # from one to the other within each reading
_SNR_DB = 15
_SHUFFLES = 200

Scores = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Findings:
    """Every scorer's score of every site, in one condition. A higher score is better said."""

    faults: NDArray[np.str_]
    planted: NDArray[np.bool_]
    scores: dict[str, Scores]

    def auroc(self, scorer: str, faults: Sequence[str]) -> float:
        """Over all the sites of these faults together, so one threshold must suit them all."""
        chosen = np.isin(self.faults, faults)
        return auroc(self.scores[scorer][chosen], self.planted[chosen])

    def controls(self, faults: Sequence[str]) -> dict[str, float]:
        chance, chosen = np.random.default_rng(0), np.isin(self.faults, faults)
        scores, planted = self.scores[FULL][chosen], self.planted[chosen]
        draws = [
            (auroc(chance.random(len(scores)), planted), auroc(scores, chance.permutation(planted)))
            for _ in range(_SHUFFLES)
        ]
        return dict(zip(("random", "scrambled labels"), np.mean(draws, axis=0), strict=True))


def auroc(scores: Scores, faulty: NDArray[np.bool_]) -> float:
    """The chance that a faulty sound scores below a right one."""
    return float((np.sign(scores[~faulty][:, None] - scores[faulty]).mean() + 1) / 2)


def measure(
    bench: Bench, networks: Sequence[Network], scripts: Sequence[Script]
) -> dict[str, Findings]:
    """The findings in each of `CONDITIONS`."""
    chance = np.random.default_rng(0)
    readings = [bench.studio.say(script.voice, script.ipa) for script in scripts]
    noise = babble(readings, chance)
    clean = [np.concatenate([silence(200), each, silence(200)]) for each in readings]
    versions = {
        "clean": clean,
        "warped": [warped(each, *chance.permutation(_RATES)) for each in clean],
        "noisy": [noisy(each, noise, _SNR_DB, chance) for each in clean],
    }
    sites = [site for script in scripts for site in script.sites]
    findings = {}
    for condition, recordings in versions.items():
        scores: dict[str, list[float]] = {}
        for script, recording in zip(scripts, recordings, strict=True):
            frames, words = bench.frames(by_telephone(recording)), words_of(script.text, "es")
            for name, segmenter in ("fixed", _evenly), ("aligned", align):
                evidence = examine(networks, frames, words, segmenter)
                assert evidence, f"{script.voice} was not heard saying {script.text}"
                raw, normalised = zip(*(_at(evidence, site) for site in script.sites), strict=True)
                scores.setdefault(f"{name}, raw", []).extend(raw)
                scores.setdefault(f"{name}, normalised", []).extend(normalised)
        findings[condition] = Findings(
            np.array([site.fault for site in sites]),
            np.array([site.planted for site in sites]),
            {scorer: np.array(each) for scorer, each in scores.items()},
        )
    return findings


def _evenly(scores: Samples, phones: Saying) -> list[Segment]:
    """Equal shares of the time from the first phone that is heard to the last."""
    heard = np.flatnonzero(scores.argmax(axis=1) != BLANK)
    return [Segment(n, n + 1) for n in np.linspace(heard[0], heard[-1], len(phones)).astype(int)]


def _at(evidence: Measurements, site: Site) -> tuple[float, float]:
    judged = evidence.judged[site.word]
    if site.fault == "stress":
        assert judged.stress
        return judged.stress.raw, judged.stress.margin
    sound = judged.sounds[site.place]
    assert sound.fault_margin is not None
    return sound.raw, sound.fault_margin
