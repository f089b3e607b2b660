import random

from media.gate import Gate

SILENT_TUTOR_DB = -100


def test_someone_who_talks_on_without_a_break_never_becomes_the_room():
    gate, chance = Gate(), random.Random(1)
    sounds = [gate.sound(chance.uniform(-26, -18), 0.99, SILENT_TUTOR_DB) for _ in range(400)]
    assert all(sound.clear for sound in sounds)


def test_steady_chatter_does():
    gate, chance = Gate(), random.Random(1)
    sounds = [
        gate.sound(chance.uniform(-34, -28), chance.random(), SILENT_TUTOR_DB) for _ in range(400)
    ]
    assert not any(sound.clear for sound in sounds[10:])
    assert gate.sound(-15, 0.99, SILENT_TUTOR_DB).clear
