from datetime import timedelta

from app.outreach import consent
from app.outreach.recaps import send_recaps


async def test_each_learner_who_asked_gets_a_recap_of_their_own_words(either_office):
    world, words = either_office, []
    for name, lesson in (("Ana", "numbers"), ("Ben", "family")):
        learner_id = await world.enrol(name=name, lesson=lesson)
        await world.run(lambda s, who=learner_id: setattr(consent.plan_of(s, who), "texts", True))
    async with world.ring_in() as call:
        for opening in ("Ben", "this is Ana"):
            await call.do(opening)
            words.append(call.awaiting.answers[0])
            await call.do(words[-1])
    world.epoch += timedelta(seconds=15)
    for _ in range(2):
        await send_recaps(world.services)
    told = sorted([word for word in words if word in body] for _, body in world.texts)
    assert told == sorted([word] for word in words)
