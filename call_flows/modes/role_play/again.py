"""Playing the latest scene again, or the present one from its start."""

from call_flows.core.commands import Request, starter
from call_flows.core.turn import Turn
from call_flows.modes.role_play import mode
from call_flows.teaching import talked


def _play_again(turn: Turn, _: Request) -> None:
    scenes = turn.course.scenes_by_id
    if topic := turn.memo(mode.Improvised).topic:
        turn.delegate(Request("improvise", words=topic))
    elif scene_id := talked.latest(turn, scenes):
        turn.update(mode.RolePlay(scene_id, scenes[scene_id].beats[0].id))
        talked.note(turn, scene_id)
        turn.remark("scene_again")
        turn.say_prose(scenes[scene_id].goal)
    else:
        turn.remark("scene_again_none")
        mode.offer_scenes(turn)


COMMANDS = (starter("scene_again", _play_again, rank=95, confirm="confirm_scene_again"),)
