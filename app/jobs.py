"""What the service does by the clock.

Every worker runs every job, as soon as it is ready and then at each interval, until it drains.
So a job claims its work in the database before it does anything that must happen once.
"""

from app.scheduler import Job

JOBS: list[Job] = []
