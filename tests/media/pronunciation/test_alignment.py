"""Spelling, alignment and goodness, on made-up frames."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from call_flows.modes.sounds.pairs import pairs_for
from curriculum.wording import load_wording
from media.pronunciation.alignment import align, likelihoods
from media.pronunciation.checks import checks
from media.pronunciation.evidence import examine
from media.pronunciation.known_faults import with_faults
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import BLANK, COLUMNS, Heard
from media.pronunciation.phones import PHONES


class Hears:
    """A network that is sure of these phones, and of stress where one is marked."""

    def __init__(self, said, frames_each=3):
        phones = said.split()
        self.frames = np.full((len(phones) * frames_each, 1 + len(PHONES)), -12, np.float32)
        self.frames[:, BLANK] = 0
        for row, phone in zip(self.frames[1::frames_each], phones, strict=True):
            row[[BLANK, COLUMNS[phone.strip("ˈ")]]] = -12, 0
        self.stress = np.repeat([5 if "ˈ" in phone else -5 for phone in phones], frames_each)

    def hear(self, frames):
        return Heard(frames, self.stress)


def faults(text, said, **pace):
    network = Hears(said, **pace)
    evidence = examine([network], network.frames, words_of(text, "es"))
    return [check.fault for check in checks(evidence) if check.faulty]


@pytest.mark.parametrize("frames_each", [2, 9])
@pytest.mark.parametrize(
    ("text", "right", "wrong", "fault"),
    [
        ("perro", "p ˈe r o", "p ˈe ɾ o", "trill"),
        ("pero", "p ˈe ɾ o", "p ˈe ɹ o", "tap"),
        ("año", "ˈa ɲ o", "ˈa n o", "ñ"),
        ("llave", "j ˈa b e", "l ˈa b e", "ll"),
        ("¡Hola!", "ˈo l a", "h ˈo l a", "h"),
        ("la gente", "l a h ˈe n t e", "l a dʒ ˈe n t e", "j"),
        ("cena", "s ˈe n a", "k ˈe n a", "soft_c"),
        ("aquí", "a k ˈi", "a k w ˈi", "qu"),
        ("guiso", "ɡ ˈi s o", "ɡ w ˈi s o", "gue"),
        ("agüita", "a ɡ w ˈi t a", "a ɡ ˈi t a", "güe"),
        ("gato", "ɡ ˈa t o", "ɡ ˈa t oʊ", "glide"),
        ("PAPEL", "p a p ˈe l", "p ˈa p e l", "stress"),
    ],
)
def test_each_fault_is_named_at_any_pace_and_has_a_tip(text, right, wrong, fault, frames_each):
    assert faults(text, right, frames_each=frames_each) == []
    assert faults(text, wrong, frames_each=frames_each) == [fault]
    assert f"sound_{fault}" in load_wording("en").lines


@pytest.mark.parametrize(
    ("text", "sayings"),
    [
        ("cinco", ["s ˈi ŋ k o", "θ ˈi n k o"]),
        ("calle", ["k ˈa j e", "k ˈa l j e", "k ˈa dʒ e", "k ˈa ʃ e"]),
        ("usted", ["u s t ˈe ð", "u h t ˈe", "u s t ˈe d"]),
        ("vaca", ["b ˈa k a", "v ˈa k a"]),
        ("mar", ["m ˈa ɾ", "m ˈa r"]),
        ("México", ["m ˈe h i k o"]),
    ],
)
def test_every_dialect_is_right(text, sayings):
    assert [faults(text, said) for said in sayings] == [[]] * len(sayings)


def test_a_false_start_draws_no_tip():
    assert faults("hola", "ə h ə m ˈo l a") == []


@pytest.mark.parametrize(("taught", "own"), [("es", "en"), ("en", "es")])
def test_every_pair_differs_in_a_sound_that_is_checked(taught, own):
    assert pairs_for(taught, own)
    for sound, pairs in pairs_for(taught, own).items():
        assert f"sound_{sound}" in load_wording(own).lines
        for pair in pairs:
            said = [
                " ".join("ˈ" * s.stressed + s.phone for s in word.sounds if s.phone)
                for word in words_of(f"{pair.word} {pair.foil}", taught)
            ]
            words = with_faults(words_of(pair.word, taught), taught)
            for saying, is_clear in zip(said, (True, False), strict=True):
                network = Hears(saying)
                found = checks(examine([network], network.frames, words))
                assert all(c.clear for c in found if c.fault == sound) == is_clear, pair


@pytest.mark.parametrize("saying", [(), ("a",), ("a", "a"), ("a", "e", "a")])
def test_a_likelihood_is_the_sum_over_every_path(saying):
    scores = np.log(np.random.default_rng(0).dirichlet(np.ones(3), 5))
    total = sum(
        np.exp(scores[range(5), path].sum())
        for path in itertools.product(range(3), repeat=5)
        if tuple(PHONES[c - 1] for c, _ in itertools.groupby(path) if c != BLANK) == saying
    )
    assert np.exp(likelihoods(scores, [saying, ("e",) * 4])[0]) == pytest.approx(total)


@settings(max_examples=40)
@given(st.text("aeiouáéüyhclrgqxñ' ,1я", max_size=12), st.integers(0, 20))
def test_any_text_is_aligned_in_order_or_not_at_all(text, length):
    network = Hears("a " * 7)
    network.stress, frames = network.stress[:length], network.frames[:length]
    if evidence := examine([network], frames, words_of(text, "es")):
        edges = [edge for segment in evidence.segments for edge in segment]
        assert edges == sorted(edges) and edges[-1] <= length
        assert all(0 <= check.score <= 100 for check in checks(evidence))


def test_a_text_with_more_sounds_than_frames_is_not_aligned():
    assert align(Hears("a", 2).frames, ("a", "a")) is None
