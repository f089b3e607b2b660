"""Faults in a scene's cues, which would leave replies unfollowed without any sign of why."""

from collections.abc import Iterator

from curriculum.course import KEPT, KIND, Course, Scene
from curriculum.following.cues import grammar_kinds
from curriculum.following.tables import reply_tables


def check_scenes(course: Course) -> Iterator[str]:
    shared = {*reply_tables(course.language).kinds, *grammar_kinds(course.language)}
    for scene in course.scenes:
        for kind in sorted(_kinds_used(scene) - shared - {*scene.kinds}):
            yield f"unknown kind: {kind} (scene {scene.id}); add it to the scene's `kinds`"
        kept = {name for beat in scene.beats for name in beat.keeps}
        for beat in scene.beats:
            for name in sorted({*KEPT.findall(" ".join(beat.recall))} - kept):
                yield f"never kept: {{{name}}} (scene {scene.id}, beat {beat.id}); see `keeps`"


def _kinds_used(scene: Scene) -> set[str]:
    cues = [*scene.kinds.values(), *(cue for aside in scene.asides for cue in aside.cues)]
    for beat in scene.beats:
        cues += beat.keeps.values()
        cues += (cue for each in beat.branches for cue in each.cues)
        cues += (cue for each in beat.asides for cue in each.cues)
    return {*KIND.findall(" ".join(cues))}
