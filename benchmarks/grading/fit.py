"""Fits the recogniser's phone network and its checks, and writes them into `media/hearing`."""

import json
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from benchmarks.grading.clips import Clip, Studio
from benchmarks.grading.drawn import Script
from benchmarks.grading.phones import Lesson, PhoneNetwork
from benchmarks.grading.trials import Trial, grouped
from media.audio import Samples
from media.hearing import phones
from media.hearing.blend import Blend
from media.hearing.decision import (
    SENTENCE,
    WITHOUT_PHONES,
    WORD,
    Checks,
    Weights,
    both,
    checks_for,
)
from media.hearing.decoding import Decoding, Hypothesis
from media.hearing.evidence import Contenders, Evidence, Features
from media.hearing.local import LocalRecogniser
from media.hearing.phonemes import phonemes

_FIRST_FIT, _SECOND_FIT = (8, 3e-3), (5, 2e-3)  # the network's epochs and learning rate

# The features that each check may use.
_SPEECH = {"speech": "voice no_speech best_score best_language best_drawn_out"}
_OF_A_WORD = {
    "whole": "phone_cut hurried",
    "slip": "slip_margin phone_slip joint_slip",
    "meaning": "meaning_margin meaning_lead phone_meaning",
}
# The phones alone are a poor guide to quick speech, so a sentence's slips go by the joint margin.
_OF_A_SENTENCE = {"whole": "phone_cut", "slip": "slip_margin joint_slip"}
_CHECKS = {
    WORD: {
        "speech": "voice no_speech",
        "sound": "score score_per_letter prior drawn_out length phone_fit phone_total "
        "accent_support",
        "rival": "margin close_margin rival_prior rival_wordiness rival_distance best_score "
        "joint_margin phone_rival phone_fit accent_support length",
        **_OF_A_WORD,
    },
    SENTENCE: {
        "sound": "score_per_letter phone_fit margin drawn_out",
        **_OF_A_SENTENCE,
    },
    WITHOUT_PHONES: {
        "speech": "voice no_speech score",
        "sound": "score score_per_letter prior likeness rough_likeness hurried drawn_out length "
        "margin",
        "rival": "margin close_margin rival_prior rival_likeness best_score",
        "slip": "slip_margin",
        "language": "language_lead foreign_margin foreign_odds translation_odds",
        "meaning": "meaning_margin meaning_lead",
    },
}
# Before any search.
_FAST_PATH_CHECKS = {
    WORD: {"sound": "score drawn_out length phone_fit phone_total least_margin", **_OF_A_WORD},
    SENTENCE: {"sound": "score_per_letter drawn_out phone_fit least_margin", **_OF_A_SENTENCE},
    WITHOUT_PHONES: {
        "speech": "voice no_speech",
        "sound": "score score_per_letter hurried drawn_out length least_margin",
        "slip": "slip_margin",
        "language": "language_lead",
        "meaning": "meaning_margin meaning_lead",
    },
}
# Every other feature may only count in favour, so that no quirk of the data turns one round.
_SIGNS = {
    **dict.fromkeys(["no_speech", "prior", "hurried", "drawn_out", "best_drawn_out"], -1),
    "rival_wordiness": -1,
    **dict.fromkeys(["bias", "length", "best_score"], 0),
    **dict.fromkeys(["rival_prior", "rival_likeness", "rival_distance"], 0),
}
_RIDGES = {WORD: 3.0, SENTENCE: 2.0, WITHOUT_PHONES: 1.0}
# What a wrong verdict costs, by the kind of trial. Passing noise is worst of all.
_COSTS = {"noise": 3, "other": 2, "english": 2, "spanish": 2, "cut": 2, "same": 1.5}


@dataclass(frozen=True, slots=True)
class Example:
    trial: Trial
    fast_path: Evidence | None
    quick: Evidence
    careful: Evidence


def refit(
    recogniser: LocalRecogniser,
    studio: Studio,
    scripts: Sequence[Script],
    trials: Sequence[Trial],
    pool: Executor,
    folder: Path = phones.NETWORK.parent,
) -> None:
    """Write phones.onnx and weights.json into `folder`.

    The checks are fitted on evidence from a network that has not heard the held-back scripts, so
    that they trust it no more than it deserves. The network then learns from those as well.
    """

    def lesson(script: Script) -> Lesson | None:
        if not (voiced := recogniser.find_voice(studio.play(script.clip))):
            return None
        heard, layers = recogniser.quick.encode(voiced.samples)
        rows = phones.frames(layers | heard, voiced.samples).astype(np.float16)
        return Lesson(rows, phonemes(script.text, script.language))

    lessons = {s: each for s, each in zip(scripts, pool.map(lesson, scripts), strict=True) if each}
    first = [each for script, each in lessons.items() if not script.held_back]
    network = PhoneNetwork(first)
    network.fit(first, *_FIRST_FIT)
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch) / phones.NETWORK.name).write_bytes(network.as_onnx())
        stranger = recogniser.with_phones(phones.PhoneModel(path))
    clips: Mapping[Clip, list[Trial]] = grouped(trials, lambda trial: trial.clip)
    found = pool.map(lambda clip: _examples(stranger, studio.play(clip), clips[clip]), clips)
    weights = fit_checks([each for some in found for each in some])
    network.fit(list(lessons.values()), *_SECOND_FIT)
    (folder / "weights.json").write_text(json.dumps(asdict(weights), indent=2) + "\n", "utf-8")
    (folder / phones.NETWORK.name).write_bytes(network.as_onnx())


def _examples(
    recogniser: LocalRecogniser, samples: Samples, trials: Iterable[Trial]
) -> list[Example]:
    """The evidence for each trial of one clip."""
    if not (voiced := recogniser.find_voice(samples)):
        return []
    found = []
    for language, some in grouped(trials, lambda trial: trial.language).items():
        other = some[0].expectation().other_language
        first, blend = recogniser.analyse(voiced, (language, other)), None
        assert isinstance(first.decoding, Decoding)
        for trial in some:
            meanings = [Hypothesis(text, other) for text in trial.expectation().meanings]
            contenders = Contenders([Hypothesis(trial.expected, language)], meanings)
            fast_path = first.fast_path(contenders, vetoes=False)
            quick = careful = first.weigh(contenders)
            if not _is_plain(quick.features):
                blend = blend or Blend(first.decoding, recogniser.decode_carefully(voiced))
                careful = first.with_decoding(blend).weigh(contenders)
            found.append(Example(trial, fast_path, quick, careful))
    return found


def _is_plain(quick: Features) -> bool:
    """Whether the careful model is unlikely to be asked, so that its time can be saved."""
    if (quick["joint_margin"] < -6 and quick["margin"] < -3) or quick["phone_cut"] < -6:
        return True
    margins = quick["joint_margin"], quick["meaning_margin"], 2 * quick["margin"]
    return quick["phone_fit"] > -1 and min(margins) > 2


def fit_checks(data: Sequence[Example]) -> Weights:
    """Fit every set of checks. Those for other languages are fitted on Spanish and English too."""
    people = [each for each in data if not each.trial.clip.read_as]
    by_set = grouped(data, lambda each: checks_for(each.quick)) | {WITHOUT_PHONES: people}

    def fit(
        features: Callable[[Example], Features | None], sets: dict[str, dict[str, str]] = _CHECKS
    ) -> dict[str, Checks]:
        return {
            name: _fit(
                checks,
                [(each.trial, row) for each in by_set[name] if (row := features(each))],
                lambda kind: kind == "same",
                _RIDGES[name],
            )
            for name, checks in sets.items()
        }

    clips = {each.trial.clip: (each.trial, each.quick.features) for each in people}
    return Weights(
        speech=_fit(_SPEECH, list(clips.values()), lambda kind: kind != "noise", 1),
        fast_path=fit(lambda e: e.fast_path.features if e.fast_path else None, _FAST_PATH_CHECKS),
        quick=fit(lambda each: each.quick.features),
        careful=fit(lambda each: both(each.quick, each.careful)),
    )


def _fit(
    checks: dict[str, str],
    data: Sequence[tuple[Trial, Features]],
    passes: Callable[[str], bool],
    penalty: float,
) -> Checks:
    """A product of logistic models, by Fisher scoring with a ridge on standardised features."""
    known = {"bias", *data[0][1]}
    columns = [(c, n) for c in checks for n in ("bias", *checks[c].split()) if n in known]
    member = np.array([[check == each for each in checks] for check, _ in columns], float)
    bias = np.array([name == "bias" for _, name in columns])
    raw = np.array([[1 if n == "bias" else row[n] for _, n in columns] for _, row in data], float)
    mean = np.where(bias, 0, raw.mean(axis=0))
    spread = np.where(bias, 1, raw.std(axis=0) + 1e-9)
    x = (raw - mean) / spread
    y = np.array([passes(trial.kind) for trial, _ in data], float)
    cost = np.array([_COSTS.get(trial.kind, 1) for trial, _ in data])
    ridge = np.diag(np.where(bias, 0.01, penalty))
    sign = np.array([_SIGNS.get(name, 1) for _, name in columns])
    weights = 2.0 * bias + 0.2 * sign
    for _ in range(60):
        each = (1 + np.tanh((x * weights) @ member / 2)) / 2
        p = np.minimum(each.prod(axis=1), 1 - 1e-6)
        slope = x * ((1 - each) @ member.T)  # of log p
        information = (slope.T * cost * p / (1 - p)) @ slope + ridge
        gradient = slope.T @ (cost * (y - p) / (1 - p)) - ridge @ weights
        free = (weights != 0) | (gradient * sign >= 0)
        step = np.linalg.solve(information[np.ix_(free, free)], gradient[free])
        weights[free] += np.clip(step, -1, 1) / 3
        weights[weights * sign < 0] = 0
    weights /= spread
    weights[bias] -= (weights * mean) @ member
    fitted: Checks = {check: {} for check in checks}
    for (check, name), weight in zip(columns, weights, strict=True):
        fitted[check][name] = round(float(weight), 4)
    return fitted
