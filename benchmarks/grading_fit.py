"""Fitting the recogniser's weights, on all speakers and with each fold of speakers left out."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.grading_trials import Trial
from media.audio import Samples
from media.hearing.decision import Checks, Weights, both
from media.hearing.evidence import Features
from media.hearing.local import LocalListener
from media.hearing.reading import Phrase

FOLDS = 10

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
# Every other feature may only count in favour, so that no quirk of the data turns one round.
_SIGNS = {
    **dict.fromkeys(["no_speech", "prior", "hurried", "drawn_out", "best_drawn_out"], -1),
    **dict.fromkeys(["bias", "length", "rival_prior", "rival_likeness", "best_score"], 0),
}
_RIDGE = 1.0


@dataclass(frozen=True, slots=True)
class Example:
    trial: Trial
    quick: Features
    careful: Features | None


def fold_of(trial: Trial) -> int:
    return zlib.crc32(trial.clip.speaker.encode()) % FOLDS


def examples(listener: LocalListener, samples: Samples, trials: Sequence[Trial]) -> list[Example]:
    """The evidence for each trial of one clip."""
    if not (voiced := listener.find_voice(samples)):
        return []
    found, witnesses = [], {}
    for trial in trials:
        expectation = trial.expectation()
        languages = (expectation.language, expectation.other_language)
        answers = [Phrase(trial.expected, trial.language)]
        meanings = [Phrase(text, languages[1]) for text in expectation.meanings]
        evidence: list[Features] = []
        for careful in False, True:
            if (languages, careful) not in witnesses:
                witnesses[languages, careful] = listener.witness(voiced, languages, careful=careful)
            evidence.append(witnesses[languages, careful].weigh(answers, meanings).features)
            if _is_plain(evidence[0]):
                break
        found.append(Example(trial, evidence[0], evidence[1] if evidence[1:] else None))
    return found


def _is_plain(quick: Features) -> bool:
    """Whether no fit would ask the careful model, so that its time can be saved."""
    return quick["margin"] <= -7.5 or (
        quick["margin"] >= 4 and quick["score"] > -1.5 and quick["language_lead"] > -1
    )


def fit(data: Sequence[Example]) -> Weights:
    clips = {each.trial.clip: each for each in data}.values()
    doubts = [(each.trial, both(each.quick, each.careful or each.quick)) for each in data]
    return Weights(
        speech=_fit(_SPEECH, [(e.trial, e.quick) for e in clips], lambda kind: kind != "noise"),
        quick=_fit(_CHECKS, [(e.trial, e.quick) for e in data], lambda kind: kind == "same"),
        careful=_fit(_CHECKS, doubts, lambda kind: kind == "same"),
    )


def _cost(trial: Trial) -> float:
    """Few trials list a meaning, though every call does, and passing noise is worst of all."""
    if trial.kind == "noise":
        return 3
    if trial.meaning:
        return 5 if trial.kind == "same" else 2
    return 2 if trial.kind == "other" else 1


def _fit(
    checks: dict[str, str], data: Sequence[tuple[Trial, Features]], passes: Callable[[str], bool]
) -> Checks:
    """A product of logistic models, by Fisher scoring with a ridge on standardised features."""
    columns = [(check, name) for check in checks for name in ("bias", *checks[check].split())]
    member = np.array([[check == each for each in checks] for check, _ in columns], float)
    bias = np.array([name == "bias" for _, name in columns])
    raw = np.array([[1 if n == "bias" else row[n] for _, n in columns] for _, row in data], float)
    mean = np.where(bias, 0, raw.mean(axis=0))
    spread = np.where(bias, 1, raw.std(axis=0) + 1e-9)
    x = (raw - mean) / spread
    y = np.array([passes(trial.kind) for trial, _ in data], float)
    cost = np.array([_cost(trial) for trial, _ in data])
    ridge = np.diag(np.where(bias, 0.01, _RIDGE))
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
