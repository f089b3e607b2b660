from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from curriculum import times

BOTH = ("en", "es")
FRIDAY = date(2027, 3, 5)
TIMES = {
    "18:00": "6 pm|6PM|6 p.m.|six in the evening|18:00|1800|18|eighteen hundred|Oh, six PM please"
    "|I am free at six in the evening|once a day at 6pm|six o'clock tonight|five, no, six pm"
    "|a las seis de la tarde|las 18 horas|dieciocho|seis en punto de la tarde|6:00 p. m."
    "|Call me every evening at six|Good morning! Six p.m.|una llamada diaria a las 6 de la tarde",
    "06:00 18:00": "six|6|at six o'clock|a las seis|Make it 6.|around six, I think|600|6:00",
    "06:30 18:30": "six thirty|6:30|6.30|630|half past six|half six|seis y media|6 y media"
    "|las seis y treinta|seis treinta",
    "06:45 18:45": "quarter to seven|a quarter till 7|six forty-five|siete menos cuarto"
    "|un cuarto para las siete|seis cuarenta y cinco|seis y cuarenta y cinco",
    "06:05 18:05": "six oh five|five past six|6:05|five minutes after six|seis y cinco|seis con 5",
    "18:25": "six twenty-five pm|twenty five past six in the evening|dieciocho veinticinco",
    "08:00": "8 am|8 a.m.|eight in the morning|0800|08:00|ocho de la mañana|8 A.M"
    "|Friday at 8 am|pasado mañana a las 8 de la mañana|a las 08.00 horas"
    "|mañana a las ocho de la mañana|tomorrow morning at eight",
    "08:00 20:00": "eight|mañana a las ocho|más tarde, a las ocho",
    "12:00": "noon|midday|12 pm|twelve noon|al mediodía|las doce del mediodía|doce del día",
    "11:45": "quarter to noon",
    "00:00": "midnight|12 am|twelve at night|medianoche|doce de la noche",
    "13:00": "one in the afternoon|a la una de la tarde|una de la tarde|13",
    "01:30 13:30": "la una y media|una y media",
    "00:45 12:45": "quarter to one|la una menos cuarto",
    "11:00 23:00": "a las once|eleven",
    "21:00": "nine at night|nueve de la noche|las veintiuna horas",
    "": "|whenever|in the morning|once a day|25|2460|6 75|six or seven|six to seven|12345|13 am"
    "|in two hours|en veinte minutos|six am in the evening|seis o siete",
}


@pytest.mark.parametrize("codes", [BOTH, BOTH[::-1]])
@pytest.mark.parametrize("meant", TIMES)
def test_a_time_is_read_however_it_is_put(meant, codes):
    for text in TIMES[meant].split("|"):
        assert " ".join(f"{at:%H:%M}" for at in times.times_of_day(text, codes)) == meant, text


@pytest.mark.parametrize(
    ("minutes", "texts"),
    [
        (60, "in an hour|one hour|1 hr|en una hora|dentro de una hora"),
        (30, "in half an hour|a half hour|30 mins|en media hora"),
        (90, "an hour and a half|1 hour and 30 minutes|en hora y media|una hora y media"),
        (90, "in 1.5 hours|1,5 horas|one point five hours|1½ hours|1 1/2 hrs|1h30|hour and a half"),
        (90, "one and a half hours|an hour thirty|uno coma cinco horas|1.50 hours"),
        (30, "0.5 hours|in .5 hours|1/2 hour"),
        (75, "an hour and a quarter|1.25 hours|una hora y cuarto"),
        (150, "two and a half hours|dos horas y media|2.5 hours|two hours and a half"),
        (120, "a couple of hours|un par de horas|one hour, no, two hours"),
        (15, "a quarter of an hour|un cuarto de hora"),
        (45, "forty-five minutes|cuarenta y cinco minutos|tres cuartos de hora"),
        (0, "right now|now|ahora mismo"),
        (None, "later|at six|ten minutes past six|a las 18 horas|más tarde|not now"),
    ],
)
def test_a_length_of_time_is_read_however_it_is_put(minutes, texts):
    meant = None if minutes is None else timedelta(minutes=minutes)
    for text in texts.split("|"):
        assert times.length_of_time(text, BOTH) == meant, text


@pytest.mark.parametrize(
    ("days", "texts"),
    [
        (1, "today|until tomorrow|for a day|for two hours|hoy|hasta mañana"),
        (2, "tomorrow|mañana|for a couple of days"),
        (3, "until Monday|this week|until next week|hasta el lunes|esta semana|unos días"),
        (2, "until the day after tomorrow|hasta pasado mañana|for a day and a half|día y medio"),
        (3, "the day after tomorrow|pasado mañana"),
        (8, "until a week from tomorrow"),
        (10, "until the week after next|until a week from Monday"),
        (11, "for a week and a half|1.5 weeks|semana y media"),
        (7, "for a week|until Friday|por una semana"),
        (14, "for two weeks|for a fortnight|dos semanas"),
        (30, "for a month|un mes"),
        (None, "for a while|pause my calls|por un tiempo"),
    ],
)
def test_a_pause_ends_on_the_day_meant(days, texts):
    for text in texts.split("|"):
        assert times.end_of_pause(text, BOTH, FRIDAY) == (days and FRIDAY + timedelta(days)), text


@pytest.mark.parametrize("text", ["1204", "1 2 0 4", "one two oh four", "doce, cero, cuatro"])
def test_digits_are_read_singly_or_in_pairs(text):
    assert times.digits_in(text, BOTH) == "1204"


@pytest.mark.parametrize("code", [*BOTH, "ru"])
@given(at=st.builds(time, st.integers(0, 23), st.integers(0, 59)))
def test_every_time_is_read_back_from_the_tutors_words_and_from_its_keys(code, at):
    assert at in times.times_of_day(f"{at:%H%M}", [code])
    read = times.times_of_day(times.spoken(at, code), [code])
    assert at in read if code == "ru" else read == (at,)


WORDS = "six 6 30 00 99 to past half y media menos la una pm am noche oh no ٣ hours : , veinti"


@given(text=st.text(max_size=40) | st.lists(st.sampled_from(WORDS.split())).map(" ".join))
def test_any_text_gives_at_most_one_time_and_its_twin(text):
    found = times.times_of_day(text, BOTH)
    assert len({(at.hour % 12, at.minute) for at in found}) <= 1
    end = times.end_of_pause(text, BOTH, FRIDAY)
    assert end is None or end > FRIDAY
