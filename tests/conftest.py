import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.process import Served

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def cache_folder(pytestconfig):
    """A DIGAME_CACHE that lasts between runs, since rendering and converting are slow."""
    return pytestconfig.cache.mkdir("digame")


@pytest.fixture(scope="session")
def recordings():
    """The folder of recorded human speech, which is not part of the project."""
    if not (folder := os.environ.get("DIGAME_SPEECH")):
        pytest.skip("set DIGAME_SPEECH to a folder of recordings")
    return Path(folder)


@pytest.fixture(scope="module")
def served(tmp_path_factory, cache_folder):
    served = Served(tmp_path_factory.mktemp("home"), cache_folder)
    yield served
    served.stop()
