"""The cloud engines that the settings turn on. An SDK is imported only if its engine is."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from app.cloud.health import Health
from app.cloud.usage import Usage
from app.settings import Settings

if TYPE_CHECKING:
    from app.cloud.assemblyai import Session
    from app.cloud.google import Google
    from app.cloud.whisper import Whisper

ASSEMBLYAI, WHISPER, GOOGLE = "assemblyai", "groq-whisper", "google"  # their names in `Health`


class Vendors:
    """Blocks while it imports, so make it before any call."""

    def __init__(self, settings: Settings, health: Health) -> None:
        self.health = health
        self.assemblyai: Callable[[Usage, frozenset[str]], Session] | None = None
        self.whisper: Whisper | None = None
        self.google: Google | None = None
        if settings.assemblyai_api_key and settings.transcriber == "assemblyai":
            from app.cloud import assemblyai

            self.assemblyai = partial(assemblyai.Session, settings)
            health.watch(ASSEMBLYAI)
        if settings.groq_api_key and settings.transcriber != "local":
            from app.cloud import whisper

            self.whisper = whisper.Whisper(settings)
            health.watch(WHISPER)
        if settings.google_credentials or settings.google_tts_address:
            from app.cloud import google

            self.google = google.Google(settings)
            health.watch(GOOGLE)

    @property
    def transcribes(self) -> bool:
        return bool(self.assemblyai or self.whisper)

    async def aclose(self) -> None:
        for engine in (self.whisper, self.google):
            if engine:
                await engine.aclose()
