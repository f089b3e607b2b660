"""Fitting the recogniser's weights, on all speakers and with each left out in turn."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.grading.clips import Clip, Studio
from benchmarks.grading.phones import Lesson, PhoneFitter
from benchmarks.grading.trials import Trial, grouped
from media.audio import Samples
from media.hearing import decision, phones
from media.hearing.decision import ANY_LANGUAGE, Checks, Weights, both
from media.hearing.decoding import Hypothesis
from media.hearing.evidence import Evidence, Features
from media.hearing.local import LocalRecogniser
from media.hearing.sounds import sound

# Speakers of no Spanish have a few clips each, and are left out a share at a time.
_SHARES = 4

# The features that each check may use.
_SPEECH = {"speech": "voice no_speech best_score best_language best_drawn_out"}
_CHECKS = {
    "speech": "voice no_speech score",
    "sound": "score score_per_letter prior likeness rough_likeness hurried drawn_out length margin",
    "rival": "margin close_margin rival_prior rival_likeness best_score",
    "slip": "slip_margin",
    "language": "language_lead foreign_margin foreign_odds translation_odds",
    "meaning": "meaning_margin meaning_lead",
}
_SPANISH_CHECKS = {
    "speech": "voice no_speech",
    "sound": "score prior drawn_out length margin phone_fit phone_fit_per_frame phone_worst",
    "whole": "phone_cut phone_last hurried",
    "rival": f"{_CHECKS['rival']} rival_wordiness joint_margin phone_rival both_against same_rival",
    "slip": "slip_margin phone_slip joint_slip",
    "language": "language_lead foreign_margin translation_odds phone_fit",
    "meaning": "meaning_margin meaning_lead phone_fit",
}
# Before any search. Spanish has no check of speech here, as its sounds refuse every noise.
_FAST_PATH_CHECKS = {
    "speech": "voice no_speech",
    "sound": "score score_per_letter hurried drawn_out length least_margin",
    "slip": "slip_margin",
    "language": "language_lead",
    "meaning": _CHECKS["meaning"],
}
_SPANISH_FAST_PATH_CHECKS = {
    "sound": "score drawn_out length phone_fit phone_fit_per_frame phone_worst least_margin",
    **{check: _SPANISH_CHECKS[check] for check in ("whole", "slip", "meaning")},
}
# Every other feature may only count in favour, so that no quirk of the data turns one round.
_SIGNS = {
    **dict.fromkeys(["no_speech", "prior", "hurried", "drawn_out", "best_drawn_out"], -1),
    **dict.fromkeys(["rival_wordiness", "both_against", "same_rival"], -1),
    **dict.fromkeys(["bias", "length", "rival_prior", "rival_likeness", "best_score"], 0),
}
_RIDGE, _SPANISH_RIDGE = 1.0, 3.0


@dataclass(frozen=True, slots=True)
class _Example:
    trial: Trial
    fast_path: Evidence | None
    quick: Evidence
    careful: Evidence


def fit_phones(
    recogniser: LocalRecogniser, studio: Studio, texts: Mapping[Clip, str], pool: Executor
) -> dict[str | None, Samples]:
    """The model of sounds without each of its speakers, and under None with them all."""

    def lesson(clip: Clip) -> Lesson | None:
        if not (voiced := recogniser.find_voice(studio.play(clip))):
            return None
        rows = phones.frames(recogniser.quick.encode(voiced.samples)[1], voiced.samples)
        return Lesson(clip.speaker, sound(texts[clip], phones.LANGUAGE), rows.astype(np.float16))

    fitter = PhoneFitter([each for each in pool.map(lesson, texts) if each])
    return {each: fitter.fit(without=each) for each in [None, *{clip.speaker for clip in texts}]}


def fit_checks(
    recogniser: LocalRecogniser,
    studio: Studio,
    trials: Sequence[Trial],
    sounds: Mapping[str | None, Samples],
    pool: Executor,
) -> tuple[Weights, Callable[[str], Weights]]:
    """The weights for all speakers, and a function that gives those fitted without one.

    Each clip's evidence comes from a model of sounds that never heard its speaker.
    """

    def share(speaker: str) -> str | int:
        return speaker if speaker in sounds else zlib.crc32(speaker.encode()) % _SHARES

    def evidence(clip: Clip) -> list[_Example]:
        unfitted = Weights({}, {}, {}, {}, sounds.get(clip.speaker, sounds[None]))
        return _examples(recogniser.with_weights(unfitted), studio.play(clip), clips[clip])

    clips = grouped(trials, lambda trial: trial.clip)
    data = [each for found in pool.map(evidence, clips) for each in found]
    whole = _fit_all(data, sounds[None])
    fits = {
        left_out: _fit_all(
            [e for e in data if share(e.trial.clip.speaker) != left_out], whole.phones
        )
        for left_out in {*filter(None, sounds), *range(_SHARES)}
    }
    return whole, lambda who: replace(fits[share(who)], phones=sounds.get(who, whole.phones))


def ship(weights: Weights) -> None:
    folder = Path(decision.__file__).parent
    checks = {name: each for name, each in asdict(weights).items() if name != "phones"}
    (folder / "weights.json").write_text(json.dumps(checks, indent=2) + "\n", "utf-8")
    np.save(folder / "phones.npy", weights.phones.astype(np.float16))


def _examples(
    recogniser: LocalRecogniser, samples: Samples, trials: Iterable[Trial]
) -> list[_Example]:
    """The evidence for each trial of one clip."""
    if not (voiced := recogniser.find_voice(samples)):
        return []
    found = []
    for language, some in grouped(trials, lambda trial: trial.language).items():
        languages = (language, some[0].expectation().other_language)
        first, second = recogniser.analyse(voiced, languages), None
        for trial in some:
            answers = [Hypothesis(trial.expected, language)]
            meanings = [Hypothesis(text, languages[1]) for text in trial.expectation().meanings]
            fast_path = first.fast_path(answers, meanings, vetoes=False)
            quick = careful = first.weigh(answers, meanings)
            if not _is_plain(quick.features):
                second = second or recogniser.analyse_carefully(voiced, languages, first)
                careful = second.weigh(answers, meanings)
            found.append(_Example(trial, fast_path, quick, careful))
    return found


def _is_plain(quick: Features) -> bool:
    """Whether the careful model is unlikely to be asked, so that its time can be saved."""
    if "phone_fit" in quick:
        against = min(quick["joint_slip"], quick["meaning_margin"], quick["phone_cut"] / 3)
        if quick["phone_fit"] < -7 or against < -4:
            return True
        if quick["phone_fit"] > -2 and min(quick["joint_margin"], against) > 1:
            return True
    return quick["margin"] <= -7.5 or (
        quick["margin"] >= 4 and quick["score"] > -1.5 and quick["language_lead"] > -1
    )


def _fit_all(data: Sequence[_Example], sounds: Samples) -> Weights:
    people = [each for each in data if not each.trial.clip.read_as]
    spanish = [each for each in data if each.trial.language == phones.LANGUAGE]

    def by_language(
        features: Callable[[_Example], Features | None],
        checks: dict[str, str] = _CHECKS,
        spanish_checks: dict[str, str] = _SPANISH_CHECKS,
    ) -> dict[str, Checks]:
        def fit(checks: dict[str, str], some: Sequence[_Example], ridge: float) -> Checks:
            rows = [(each.trial, row) for each in some if (row := features(each))]
            return _fit(checks, rows, lambda kind: kind == "same", ridge)

        return {
            ANY_LANGUAGE: fit(checks, people, _RIDGE),
            phones.LANGUAGE: fit(spanish_checks, spanish, _SPANISH_RIDGE),
        }

    clips = {each.trial.clip: (each.trial, each.quick.features) for each in people}
    return Weights(
        speech=_fit(_SPEECH, list(clips.values()), lambda kind: kind != "noise", _RIDGE),
        fast_path=by_language(_fast_path, _FAST_PATH_CHECKS, _SPANISH_FAST_PATH_CHECKS),
        quick=by_language(lambda each: each.quick.features),
        careful=by_language(_doubt),
        phones=sounds,
    )


def _fast_path(example: _Example) -> Features | None:
    return example.fast_path.features if example.fast_path else None


def _doubt(example: _Example) -> Features:
    unasked = {"same_rival": 0.0} if example.careful is example.quick else {}
    return both(example.quick, example.careful) | unasked


def _cost(trial: Trial) -> float:
    """Few trials list a meaning, though every call does, and passing noise is worst of all."""
    if trial.kind == "noise":
        return 3
    if trial.clip.read_as:
        return 1
    if trial.meaning:
        return 5 if trial.kind == "same" else 2
    return 2 if trial.kind == "other" else 1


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
    cost = np.array([_cost(trial) for trial, _ in data])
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
