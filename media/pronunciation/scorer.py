"""Scores a recording of a known text, using the Whisper that the recogniser has loaded."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from media.audio import SAMPLES_PER_MS, Samples
from media.hearing.local import LocalRecogniser
from media.hearing.voiced import VoicedAudio
from media.pronunciation import scale
from media.pronunciation.checks import SoundCheck, checks
from media.pronunciation.evidence import Measurements, accent_of, examine
from media.pronunciation.known_faults import with_faults
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import FRAME_MS, frames_of, shipped_networks
from media.pronunciation.spelling import doubts
from media.vad import STEP_MS

_REACH_FRAMES = 4  # of a sound, from the frames in which it is heard, into a pause
_ACCENT_POINTS = 25  # at most, since the fit knows only one kind of accent
_LIKELY_SAID = 0.5  # under this chance that the text was spoken at all, its scores fall towards 0
_FAULT_COST = 0.25  # of a word's score, since one known fault matters more than a blurred sound


@dataclass(frozen=True, slots=True)
class SoundScore:
    sound: str  # in IPA; empty for a silent letter
    word: int  # an index into the words
    start_ms: int
    end_ms: int
    score: int


@dataclass(frozen=True, slots=True)
class WordScore:
    word: str
    start_ms: int
    end_ms: int
    score: int
    faults: tuple[str, ...]  # that are sure enough for a tip


@dataclass(frozen=True, slots=True)
class Assessment:
    """Scores run from 0 to 100. With no speech that could be the text, there are no words."""

    score: int = 0
    words: tuple[WordScore, ...] = ()
    sounds: tuple[SoundScore, ...] = ()


class Scorer:
    """Takes 8 kHz audio. Blocks; safe to call from several threads."""

    def __init__(self, recogniser: LocalRecogniser) -> None:
        self._recogniser = recogniser

    def check(self, samples: Samples, text: str, language: str) -> list[SoundCheck]:
        """Check only the hard sounds. That is all that a call needs, and it is quicker."""
        if not (voiced := self._recogniser.find_voice(samples)):
            return []
        frames = frames_of(self._recogniser.careful.lower_layers(voiced.samples))
        words = with_faults(words_of(text, language), language)
        evidence = examine(shipped_networks(), frames, words, hard_only=True)
        return checks(evidence) if evidence else []

    def assess(self, samples: Samples, text: str, language: str) -> Assessment:
        """Score the whole text, each word and each sound."""
        if not (voiced := self._recogniser.find_voice(samples)):
            return Assessment()
        heard, layers = self._recogniser.careful.encode(voiced.samples)
        if not (
            evidence := examine(shipped_networks(), frames_of(layers), words_of(text, language))
        ):
            return Assessment()
        found = checks(evidence)
        if language == "es":
            whole, each_word = spanish_scores(evidence)
        else:
            spelt = [word.text for word in evidence.words]
            doubted = doubts(self._recogniser.careful, heard, spelt, language)
            accents = (accent_of(layers, network) for network in shipped_networks())
            accent = np.mean([*accents], axis=0) if language == "en" else None
            whole, each_word = scores(evidence, doubted, accent, scale.shipped_scale())
        sounds = _sound_scores(evidence, voiced, len(samples) // SAMPLES_PER_MS)
        words = []
        for place, (word, score) in enumerate(zip(evidence.words, each_word, strict=True)):
            own = [sound for sound in sounds if sound.word == place]
            faults = dict.fromkeys(c.fault for c in found if c.place == place and c.faulty)
            words.append(
                WordScore(word.text, own[0].start_ms, own[-1].end_ms, round(score), tuple(faults))
            )
        return Assessment(round(whole), tuple(words), tuple(sounds))


def scores(
    evidence: Measurements, doubted: Samples, accent: Samples | None, weights: scale.Scale
) -> tuple[float, list[float]]:
    """The scores of the whole text and of each word, out of 100, on the experts' scale."""
    features = scale.sentence_features(evidence, doubted)
    said = min(float(scale.logistic(features @ weights.said)) / _LIKELY_SAID, 1)
    whole = float(100 * scale.logistic(features @ weights.sentence))
    words = 100 * scale.logistic(scale.word_features(evidence, doubted) @ weights.word)
    if accent is not None:
        points = float(scale.english_features(evidence, doubted, accent) @ weights.english)
        whole += min(max(points, -_ACCENT_POINTS), _ACCENT_POINTS)
    return said * min(max(whole, 0), 100), (said * words).tolist()


def spanish_scores(evidence: Measurements) -> tuple[float, list[float]]:
    """As `scores`, from the sounds alone, since Whisper doubts a rare word however it is said."""
    words = [100 * scale.share([s.margin for s in each.sounds]).mean() for each in evidence.judged]
    for check in checks(evidence):
        words[check.place] *= 1 - _FAULT_COST * max(1 - check.score / 50, 0)
    lengths = [len(each.sounds) for each in evidence.judged]
    return float(np.average(words, weights=lengths)), list(map(float, words))


def _sound_scores(evidence: Measurements, voiced: VoicedAudio, length_ms: int) -> list[SoundScore]:
    times = iter(_times_ms(evidence, voiced, length_ms))
    upcoming = next(times)
    found = []
    for place, (word, judged) in enumerate(zip(evidence.words, evidence.judged, strict=True)):
        for sound, goodness in zip(word.sounds, judged.sounds, strict=True):
            start, end = upcoming if sound.phone else (upcoming[0], upcoming[0])
            if sound.phone:
                upcoming = next(times, (end, end))
            score = round(100 * float(scale.share(goodness.margin)))
            found.append(SoundScore(sound.phone, place, start, end, score))
    return found


def _times_ms(
    evidence: Measurements, voiced: VoicedAudio, length_ms: int
) -> Sequence[tuple[int, int]]:
    """Where each sound lies in the recording, whose long pauses the recogniser had cut out."""
    frames = np.array(evidence.segments)
    middles = (frames[:-1, 1] + frames[1:, 0]) / 2
    starts = np.maximum(frames[:, 0] - _REACH_FRAMES, [0, *middles])
    ends = np.minimum(frames[:, 1] + _REACH_FRAMES, [*middles, np.inf])
    kept_ms = np.arange(len(voiced.starts_ms) + 1) * STEP_MS
    real_ms = [*voiced.starts_ms, voiced.starts_ms[-1] + STEP_MS]
    times = np.interp(np.column_stack([starts, ends]) * FRAME_MS, kept_ms, real_ms)
    return [(int(start), int(end)) for start, end in times.clip(0, length_ms)]
