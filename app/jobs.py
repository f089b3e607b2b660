"""What the service does by the clock.

Every worker runs every job, as soon as it is ready and then at each interval, until it drains.
So a job claims its work in the database before it does anything that must happen once.
"""

from app.callbacks.recaps import send_recaps
from app.callbacks.sweep import SWEEP_EVERY_S, sweep
from app.material.upkeep import UPKEEP_EVERY_S, keep_up
from app.operations.expiry import EXPIRE_EVERY_S, expire
from app.operations.report import REPORT_EVERY_S, publish_engines
from app.scheduler import Job

JOBS = [
    Job(sweep, SWEEP_EVERY_S),
    Job(send_recaps, 10),
    Job(publish_engines, REPORT_EVERY_S),
    Job(expire, EXPIRE_EVERY_S),
    Job(keep_up, UPKEEP_EVERY_S),
]
