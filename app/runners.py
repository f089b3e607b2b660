"""Who runs each kind of errand."""

from app import identity, voices
from app.coach import desk as coach
from app.errands import Runner
from app.model import runners as model
from app.pronunciation import runners as pronunciation
from call_flows.errand import Errand

RUNNERS: dict[type[Errand], Runner] = {}
RUNNERS |= pronunciation.RUNNERS
RUNNERS |= model.RUNNERS
RUNNERS |= coach.RUNNERS
RUNNERS |= identity.RUNNERS
RUNNERS |= voices.RUNNERS
