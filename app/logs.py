"""Log lines go to standard error, with phone numbers masked."""

import logging

from app.numbers import mask_numbers


class MaskingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return mask_numbers(super().format(record))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(MaskingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("app", "media"):
        logging.getLogger(package).setLevel(logging.INFO)
