"""Log lines go to standard error, with phone numbers masked."""

import logging

from app.core.phone_numbers import mask_numbers


class MaskingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "app.turns":  # a line of JSON, which holds no number and no speech
            return record.getMessage()
        return mask_numbers(super().format(record))


def _without_a_peers_traceback(record: logging.LogRecord) -> bool:
    """Log a client's invalid UTF-8 frame as a warning, where Uvicorn would log a traceback."""
    if str(record.msg).startswith("Invalid UTF-8"):
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(MaskingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    # It warns of each run that it skips, which is normal while a sweep has a queue to dial.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    logging.getLogger("uvicorn.error").addFilter(_without_a_peers_traceback)
    for package in ("app", "media"):
        logging.getLogger(package).setLevel(logging.INFO)
