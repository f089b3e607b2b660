import asyncio

import pytest

from app import services as school_module
from app.core.settings import Settings
from app.engines.registry import CloudEngines
from app.engines.shared import Engines
from app.services import courses_of
from harness.calls import World
from harness.vendors import StandIns
from media.speech.standby import StandbySpeaker


class CloudWorld(World):
    """The real service and the real SDKs, with a stand-in for each vendor."""

    def __init__(self, home, speaker, request):
        super().__init__(home, None)
        self.cache = home / "cache"
        self.stand_ins = StandIns()
        self.assemblyai, self.whisper = self.stand_ins.assemblyai, self.stand_ins.whisper
        self.google, self.model = self.stand_ins.google, self.stand_ins.model
        self._speaker, self._request = speaker, request

    async def use(self, *vendors, listener=False, **settings):
        """Start with those vendors turned on."""
        await self.start(**self._given(vendors) | settings)
        self.worker.engines = await asyncio.to_thread(
            Engines,
            self._request.getfixturevalue("listener") if listener else None,
            self._speaker,
            [self.services.default_course],
            CloudEngines(self.settings, self.services.health),
        )

    async def stop(self):
        await super().stop()
        if self.worker and self.worker.engines:
            await self.worker.engines.cloud.aclose()

    def settings_for(self, **settings):
        return Settings(_env_file=None, **self._given(()) | settings)

    def _given(self, vendors):
        variables = self.stand_ins.variables(*vendors).items()
        given = {k.removeprefix("DIGAME_").lower() if "DIGAME" in k else k: v for k, v in variables}
        return given | {"cache": self.cache}

    def health(self, name):
        return next(each for each in self.services.health.snapshot() if each.name == name)


@pytest.fixture(scope="session")
def spanish(model_settings):
    return {"es": courses_of(model_settings)["es"]}


@pytest.fixture(scope="session")
def local_voices(model_settings):
    speaker = StandbySpeaker(model_settings.model_store, model_settings.cache, ["en", "es"])
    with speaker.in_call():  # so that its models are loaded once
        yield speaker
    speaker.close()


@pytest.fixture
def cloud(runner, tmp_path, local_voices, spanish, request, caplog, monkeypatch):
    caplog.set_level("DEBUG", "app")
    # Indexing the courses afresh would take longer than all the rest of a test.
    monkeypatch.setattr(school_module, "load_courses", lambda _: spanish)
    world = CloudWorld(tmp_path, local_voices, request)
    world.google.character_s = 0.001  # a curt tutor makes a short test
    runner.run(world.stand_ins.start())
    yield world
    runner.run(world.stop())
    runner.run(world.stand_ins.stop())
