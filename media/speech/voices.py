"""Chooses the local voice for each language, from the model files that can be fetched."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from media.languages import table
from media.models import ModelStore, ModelUnavailableError

_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_PIPER = "rhasspy/piper-voices"
# Only Piper is quick enough to say a new sentence while a caller waits. Kokoro sounds better.
QUICKEST_FIRST, BEST_FIRST, ONLY_QUICK = ("piper", "kokoro"), ("kokoro", "piper"), ("piper",)
_TABLE = tomllib.loads(resources.files(__package__).joinpath("stand_in.toml").read_text("utf-8"))
STAND_IN: str = _TABLE["voice"]
_NEAREST_ENGLISH: dict[str, str] = _TABLE["nearest_english"]
_FOREIGN = re.compile("|".join(map(re.escape, sorted(_NEAREST_ENGLISH, key=len, reverse=True))))


class SpeechError(RuntimeError):
    """Text could not be turned into sound."""


@dataclass(frozen=True, slots=True)
class VoiceName:
    """What tells one voice's speech from another's in the cache, be it local or in the cloud."""

    name: str
    dialect: str  # in which it reads text; for a local voice, eSpeak NG's name for that


@dataclass(frozen=True, slots=True)
class LocalVoice(VoiceName):
    """A Kokoro or Piper voice, and its files on this machine."""

    model: Path
    config: Path
    style: Path | None = None  # Kokoro's voices share one model and differ in this file

    @property
    def has_its_files(self) -> bool:
        return all(file.is_file() for file in (self.model, self.config, self.style) if file)

    @property
    def is_borrowed(self) -> bool:
        """Whether it is an English Piper voice reading another language."""
        return self.name.startswith("en_") and not self.dialect.startswith("en")

    def sayable(self, phonemes: str) -> str:
        """The phonemes, with any that this voice cannot say changed for the nearest that it can."""
        if not self.is_borrowed:
            return phonemes
        return _FOREIGN.sub(lambda sound: _NEAREST_ENGLISH[sound[0]], phonemes)


@dataclass(frozen=True, slots=True)
class Cast:
    """The voice of each language, and a notice for each voice that is missing."""

    voices: dict[str, LocalVoice]
    missing: list[str]


def dialect_of(language: str) -> str:
    """eSpeak NG's name for the dialect in which we read a language."""
    dialect: str = table(language, "voices").get("espeak", language)
    return dialect


def possible_voices(language: str, google_voice: str) -> list[VoiceName]:
    """Every voice that may have been given text in this language, whichever files were at hand."""
    listed = table(language, "voices")
    local = (listed.get("kokoro"), listed.get("piper"), STAND_IN)
    voices = [VoiceName(name, dialect_of(language)) for name in local if name]
    if locale := listed.get("google"):
        voices.append(VoiceName(f"{locale}-{google_voice}", locale))
    return voices


def find_voice(
    models: ModelStore, name: str, language: str, *, optional: bool = False
) -> LocalVoice:
    """A voice by name, Kokoro's (`ef_dora`) or Piper's (`en_US-john-medium`), reading `language`.

    Downloads it if need be, or raises ModelUnavailableError.
    """
    dialect = dialect_of(language)
    # Small files come first, so that no model is downloaded that could not be used.
    if name.count("-") != 2:
        style = models.fetch(_KOKORO, f"voices/{name}.bin", optional=optional)
        config = models.fetch(_KOKORO, "tokenizer.json")
        return LocalVoice(name, dialect, models.fetch(_KOKORO, "onnx/model.onnx"), config, style)
    stem = "/".join([name.partition("_")[0], *name.split("-"), name])
    config = models.fetch(_PIPER, f"{stem}.onnx.json", optional=optional)
    return LocalVoice(name, dialect, models.fetch(_PIPER, f"{stem}.onnx"), config)


def cast_voices(
    models: ModelStore, languages: Iterable[str], kinds: Sequence[str] = QUICKEST_FIRST
) -> Cast:
    """Give each language the first of its `kinds` of voice that can be had, or else the stand-in.

    No other voice is fetched. Raises ModelUnavailableError if a language has none.
    """
    cast = Cast({}, [])
    for language in dict.fromkeys(languages):
        listed = table(language, "voices")
        if not listed:
            cast.missing.append(
                f"No voice is listed for the language {language!r}, so {STAND_IN} reads it with "
                f"a heavy English accent; add one to curriculum/languages/{language}/voices.yaml"
            )
        failures: dict[str, ModelUnavailableError] = {}
        for name in filter(None, (*map(listed.get, kinds), STAND_IN)):
            try:
                voice = find_voice(models, name, language, optional=name != STAND_IN)
                break
            except ModelUnavailableError as error:
                failures[name] = error
        else:
            raise failures[STAND_IN]
        cast.voices[language] = voice
        if failures:
            name, cause = next(iter(failures.items()))
            cast.missing.append(
                f"The voice {name} is missing, so {voice.name} reads {language!r} text"
                f"{_drawback(voice)}: {cause}"
            )
    return cast


def _drawback(voice: LocalVoice) -> str:
    if voice.is_borrowed:
        return " with a heavy English accent"
    return ", which makes callers wait for new sentences" if voice.style else ""
