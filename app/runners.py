"""Who runs each kind of effect."""

from app import identity, voices
from app.coach import desk as coach
from app.errands import Runner
from app.model import runners as model
from app.pronunciation import runners as pronunciation
from call_flows.contract.effects import Effect

RUNNERS: dict[type[Effect], Runner] = {
    **coach.RUNNERS,
    **identity.RUNNERS,
    **model.RUNNERS,
    **pronunciation.RUNNERS,
    **voices.RUNNERS,
}
