from datetime import timedelta

import pytest

from benchmarks.teaching.__main__ import simulate
from benchmarks.teaching.drill import Drill
from benchmarks.teaching.learner import Memory
from benchmarks.teaching.observer import Observer
from benchmarks.teaching.school import School
from call_flows.contract.progress import Step
from call_flows.teaching import drives
from call_flows.tutor import script
from curriculum import rules


class Recorder(Observer):
    def __init__(self, course):
        super().__init__(course)
        self.spans = []

    def saw(self, event, reply):
        super().saw(event, reply)
        self.spans += [span for phrase in reply.phrases for span in phrase.spans]


def observe(courses, seed, days):
    observer = Recorder(courses["es"])
    return simulate(School(courses, seed=seed), seed, days, observer), observer


@pytest.mark.parametrize("seed", range(3))
def test_no_teaching_rule_is_broken_and_words_are_kept(courses, seed):
    outcome, observer = observe(courses, seed, days=20)
    assert observer.turns > 400
    assert not observer.broken
    assert outcome.words_recalled > outcome.words_met / 2 > 10


@pytest.mark.parametrize(
    ("dropped", "caught"),
    [
        (rules.never_mass, "asked again with nothing between"),
        (rules.self_repair_first, "a miss was left without its answer"),
    ],
)
def test_the_observer_catches_a_tutor_without_a_rule(word_courses, monkeypatch, dropped, caught):
    monkeypatch.setattr(rules, "_RULES", [rule for rule in rules._RULES if rule is not dropped])
    assert observe(word_courses, 0, days=15)[1].broken[caught]


def test_the_observer_catches_asking_what_was_not_taught(courses, monkeypatch):
    def ask_at_once(turn):
        return 2, [rules.Move(rules.Act.ASK, "seis", "progress", "")]

    monkeypatch.setattr(drives, "_progress", ask_at_once)
    caught = "asked before it was taught and heard"
    assert not observe(courses, 0, days=1)[1].broken[caught]
    monkeypatch.setattr(rules, "_RULES", rules._RULES[2:])
    assert observe(courses, 0, days=1)[1].broken[caught]


def test_the_observer_catches_credit_for_a_hinted_answer(courses, monkeypatch):
    monkeypatch.setattr(Step, "is_helped", property(lambda step: False))
    assert observe(courses, 0, days=20)[1].broken["credit for a repetition or a helped answer"]


def test_the_simulated_learner_forgets_by_the_calendar(courses):
    memory, now = Memory(0), School(courses).now
    memory.meet("seis", now)
    chances = [memory.chance("seis", now + timedelta(days=days)) for days in (0.001, 1, 30)]
    assert chances[0] > 2 * chances[1] > 4 * chances[2]


def test_the_drill_gets_about_the_same_minutes(courses):
    tutor, drill = (simulate(school, 0, days=20) for school in (School(courses), Drill(courses)))
    assert drill.minutes == pytest.approx(tutor.minutes, rel=0.2)


def test_nearly_all_that_is_said_is_in_the_script(courses):
    scripted = {span for phrase in script(courses["es"]) for span in phrase.spans}
    said = observe(courses, 1, days=20)[1].spans
    assert sum(span in scripted for span in said) / len(said) > 0.99
