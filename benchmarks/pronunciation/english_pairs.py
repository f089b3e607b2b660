"""How pronunciation practice judges synthetic voices that say both words of each English pair.

python -m benchmarks.pronunciation.english_pairs [VOICE ...]
"""

import sys
from collections import Counter

import numpy as np

from app.core.settings import load_settings
from benchmarks.pronunciation.line import by_telephone
from call_flows.contract.changes import Checked
from call_flows.modes.sounds.pairs import Pair, if_agreed, pairs_for
from media.audio import silence
from media.hearing.local import LocalRecogniser
from media.hearing.recogniser import Expectation, Match
from media.pronunciation.scorer import Scorer
from media.speech.synthesis import synthesise

_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")


def main() -> None:
    settings = load_settings()
    recogniser = LocalRecogniser(settings.model_store, settings.cache)
    scorer = Scorer(recogniser)

    def judge(said: str, pair: Pair, sound: str, voice: str) -> str:
        speech = synthesise(settings.model_store, said, "en", voice)
        line = by_telephone(np.concatenate([silence(300), speech, silence(300)]))
        expected = Expectation("en", "es", (pair.word, pair.foil), repeating=True)
        if (heard := recogniser.listen(line, expected)).match not in (Match.RIGHT, Match.NEAR):
            return "unsure"
        checks = [each for each in scorer.check(line, pair.word, "en") if each.fault == sound]
        if not (worst := min(checks, key=lambda check: check.score, default=None)):
            return "unsure"
        checked = Checked(sound, pair.word, worst.score, worst.clear, worst.faulty)
        agreed = if_agreed(checked, pair, heard.text)
        return "unsure" if agreed is None else "praised" if agreed.clear else "corrected"

    all_words, all_foils = Counter[str](), Counter[str]()
    for sound, pairs in pairs_for("en", "es").items():
        tries = [(pair, voice) for voice in sys.argv[1:] or _VOICES for pair in pairs]
        words = Counter(judge(pair.word, pair, sound, voice) for pair, voice in tries)
        foils = Counter(judge(pair.foil, pair, sound, voice) for pair, voice in tries)
        all_words, all_foils = all_words + words, all_foils + foils
        print(f"{sound:10} the word: {dict(words)}; the other word: {dict(foils)}")
    print(f"{'all':10} the word: {dict(all_words)}; the other word: {dict(all_foils)}")


if __name__ == "__main__":
    main()
