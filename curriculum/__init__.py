"""What is taught, as text: courses, languages, the grading of answers and spaced repetition."""

from pathlib import Path

LANGUAGE_FOLDERS = Path(__file__).parent / "languages"  # one for each; see docs/languages.md
