"""Places simulated learners with the speaking check, and prints how far off it is.

python -m benchmarks.speaking_check [--seed N]
"""

from collections.abc import Callable
from functools import partial
from statistics import mean, median

import typer

from benchmarks.speaking_check.learners import Speaker, take_check
from curriculum.library import load_courses

_KINDS: dict[str, Callable[[int], Speaker]] = {
    "solid": Speaker,
    "rusty": partial(Speaker, recall=0.88, picked_up=0.1),
    "solid, a fifth unheard": partial(Speaker, unheard=0.2),
}
_LEVELS_APART, _NEAR = 3, 5


def main(seed: int = 0) -> None:
    courses = load_courses()
    for course in (courses["es"], courses["en"]):
        levels = range(0, len(course.syllabus) + 1, _LEVELS_APART)
        for name, kind in _KINDS.items():
            taken = [take_check(courses, course, kind(n), 1000 * seed + n) for n in levels]
            errors = [
                each.result.lessons_known - level
                for level, each in zip(levels, taken, strict=True)
                if each.result
            ]
            print(
                f"{course.id}, {name}: {len(errors)} of {len(taken)} placed, "
                f"median error {median(map(abs, errors)):g} lessons, mean {mean(errors):+.1f}; "
                f"{sum(abs(each) <= _NEAR for each in errors)} within {_NEAR}, "
                f"{sum(each > _NEAR for each in errors)} further on, "
                f"worst {max(errors, key=abs):+}; "
                f"median {median(each.minutes for each in taken):.1f} min, "
                f"a beginner {taken[0].minutes:.1f} min"
            )


if __name__ == "__main__":
    typer.run(main)
