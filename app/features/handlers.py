"""The table that gives each kind of effect its handler."""

from app.features import identity, pronunciation
from app.features.coach.session import CoachSession
from app.features.effects import Handler
from app.features.llm import handlers as llm
from app.features.voiceprints import Voiceprints
from call_flows.contract.effects import Effect


def all_handlers(coach: CoachSession, voiceprints: Voiceprints) -> dict[type[Effect], Handler]:
    """The handlers for one call. The coach and the voiceprints keep state between effects."""
    stateless = identity.HANDLERS | llm.HANDLERS | pronunciation.HANDLERS
    return stateless | coach.handlers() | voiceprints.handlers()
