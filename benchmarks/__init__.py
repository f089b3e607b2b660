"""Measurements of the product. Each module runs with `python -m benchmarks.<name>`."""

import app  # noqa: F401 (it tells `media` where the languages' tables are)
