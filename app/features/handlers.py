"""Who runs each kind of effect."""

from app.features import identity, pronunciation, voiceprints
from app.features.coach import desk as coach
from app.features.effects import Runner
from app.features.llm import runners as model
from call_flows.contract.effects import Effect

RUNNERS: dict[type[Effect], Runner] = {
    **coach.RUNNERS,
    **identity.RUNNERS,
    **model.RUNNERS,
    **pronunciation.RUNNERS,
    **voiceprints.RUNNERS,
}
