"""Who runs each kind of errand."""

from app import identity, voices
from app.coach import desk as coach
from app.errands import Runner
from app.model import runners as model
from app.pronunciation import runners as pronunciation
from call_flows.errand import Errand

RUNNERS: dict[type[Errand], Runner] = {
    **coach.RUNNERS,
    **identity.RUNNERS,
    **model.RUNNERS,
    **pronunciation.RUNNERS,
    **voices.RUNNERS,
}
