"""Who runs each kind of errand."""

from app.errands import Runner
from call_flows.errand import Errand

RUNNERS: dict[type[Errand], Runner] = {}
