"""What people say, and what it means. The day is Wednesday 10 March 2027. No reading is better than a wrong one."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.core.schema import Slot
from turnstate.core.values import Context, readings

TODAY = date(2027, 3, 10)


def read(kind: str, text: str, locale: str = "en-US", utterance: str = "", prefer: str = "future") -> str:
    slot = Slot.model_validate({"name": "it", "type": kind, "prefer": prefer})
    return " ".join(map(str, readings(slot, text, Context(TODAY, locale, utterance))))


def table(rows: dict[str, str]) -> list[tuple[str, str]]:
    """Each row is a meaning, and the ways to say it between bars."""
    return [(text, meaning) for meaning, texts in rows.items() for text in texts.split("|")]


NUMBERS = {
    "0": "0|zero|none|no one|no kids|nil|nought",
    "1": "one|just one|just me|a|an hour|a single|only myself|once|1st|the first|a pound",
    "2": "two|Two.|a couple|a couple of|a pair of|both|both of us|the two of us|twice|2x|x2|2 people|２|#2|2.0|second",
    "3": "three nights|3rd|party of 3|3 adults|a trio|thrice",
    "4": "4|four|FOUR!|4 of us|a family of four|about 4|4ish|four-ish|04|4+|no. 4|a 4-star|no more than four"
    "|4 out of 5",
    "6": "half a dozen|half dozen|six",
    "12": "a dozen|one dozen|twelve|dozen",
    "21": "twenty-one|twenty one|twenty-first",
    "24": "two dozen|2 dozen|a couple dozen",
    "45": "£45|$45|45€|45 quid|forty-five pounds|USD 45|45.00|£45.00|£ 45|45%|45kg|forty five bucks|fourty five|Rs.45",
    "100": "a hundred|one hundred|hundred",
    "105": "a hundred and five|one hundred five|one oh five",
    "200": "a couple hundred|a couple of hundred|2 hundred|two hundred",
    "250": "two hundred and fifty|two fifty",
    "1200": "1,200|1 200|1200|twelve hundred|1.2k|one thousand two hundred|$1,200.00",
    "1985": "1985|nineteen eighty-five",
    "2024": "twenty twenty-four|two thousand and twenty four",
    "2500": "2.5k|two and a half thousand|two and a half grand|2.5 thousand",
    "5000": "5k|5K|five grand|5 thousand",
    "120000": "1,20,000|120k|a hundred and twenty thousand",
    "200000": "2 hundred thousand|two hundred thousand",
    "500000": "half a million",
    "1500000": "1.5 million|one and a half million|£1.5m|$1.5M|one point five million|1,500,000",
    "4821": "four eight two one",
    "-5": "-5|minus five|−5|negative 5|-$5|five below zero",
    "0.25": "a quarter|1/4|¼",
    "0.5": "half|0.5|.5|a half|1/2|½|half a kilo|point five|50p|50 cents|fifty pence",
    "0.75": "three quarters|3/4",
    "1.5": "1.5|one and a half|an hour and a half|1½|1 1/2|one point five|1,5|1.5m",
    "2.5": "two and a half|two hours and a half|2 and a half hours|2.50",
    "3.14": "three point one four",
    "6.4": "£6.40|six pounds forty|6 dollars and 40 cents|six pounds 40p",
    "6.05": "six dollars and five cents",
    "0.00012345678901234567": "0.00012345678901234567",
    "3 4": "3 or 4|three or four|3-4|three to four|between 3 and 4",
    "2000 3000": "2-3k|two or three thousand",
    "": "a few|lots|several|many|a lot|abc|2 adults and 3 children|1.2.3|7:30|no idea|no thanks|not sure|a while"
    "|1e5|1/0"
    "|a few hundred|hundreds|3/4/2027|no preference|a moment",
}


@pytest.mark.parametrize(("text", "meaning"), table(NUMBERS))
def test_numbers(text: str, meaning: str) -> None:
    assert read("number", text) == meaning


@pytest.mark.parametrize(("text", "meaning"), table({"2": "2.0|two", "": "2.5|half|two and a half|2.5 or 3"}))
def test_an_integer_is_never_rounded(text: str, meaning: str) -> None:
    assert read("integer", text) == meaning


@pytest.mark.parametrize(
    ("locale", "text", "meaning"),
    [
        ("en-DE", "1.200", "1200"),
        ("en-DE", "1,200", "1.2"),
        ("de-DE", "1.200,50 €", "1200.5"),
        ("en-GB", "1.200", "1.2"),
    ],
)
def test_the_locale_decides_the_decimal_mark(locale: str, text: str, meaning: str) -> None:
    assert read("number", text, locale) == meaning


DATES = {
    "2027-03-08": "the day before yesterday|two days ago|last Monday|Monday this week",
    "2027-03-09": "yesterday|last night|yesterday evening",
    "2027-03-10": "today|tonight|this evening|this morning|right now|later today|this Wednesday|March 10|the 10th"
    "|today's",
    "2027-03-11": "tomorrow|Tomorrow!|tmrw|tommorow|tomorrow morning|tomorrow night|tomorrow at 7pm|Thursday|thurs"
    "|in a day"
    "|tomorrow at noon|early tomorrow|tomorrow, Thursday|tomorrow the 11th|7pm tomorrow|tomorow|first thing tomorrow",
    "2027-03-12": "Friday|fri|Fri.|on Friday|this Friday|next Friday|this coming Friday|Friday night|day after tomorrow"
    "|the day after tomorrow|in two days|in a couple of days|2 days from now|Friday the 12th|Friday 12 March"
    "|the twelfth"
    "|Friday, March 12th, 2027|Friday at 7|two days from today|in 2 days' time|Firday|late Friday afternoon|Friday's",
    "2027-03-13": "Saturday|sat|Saterday",
    "2027-03-13 2027-03-14": "this weekend|the weekend|at the weekend|Saturday or Sunday|13 or 14 March",
    "2027-03-17": "Wednesday|next Wednesday|in a week|a week today|a week from today|Wednesday next week|weds|wensday"
    "|this time next week",
    "2027-03-18": "a week tomorrow|tomorrow week",
    "2027-03-19": "Friday next week|next week Friday|a week on Friday|Friday week|the Friday after next"
    "|Friday of next week",
    "2027-03-21": "the twenty-first|21st|21|March twenty first|the 21st of March|21 Mar|3/21|21/3|21st of this month"
    "|2027-03-21|2027/03/21|21.03.2027|3/21/27|21-Mar-2027|2027-03-21T10:00:00Z|Mar. 21|21 march twenty twenty-seven",
    "2027-03-24": "in a fortnight|in two weeks|in 2 wks|Wednesday in two weeks",
    "2027-03-26": "the last Friday of March|last Friday of the month",
    "2027-03-28": "Easter Sunday|Easter",
    "2027-03-31": "the end of the month|end of March|the last day of March|the 31st",
    "2027-04-01": "the 1st|the first of next month|April 1|1st April|the first of April",
    "2027-04-05": "the first Monday in April|first Monday of next month|4/5|the 5th",
    "2027-04-10": "in a month",
    "2027-05-02": "May 2|the second of May|May the second|2 may",
    "2027-09-03": "Sept 3|3rd of sept|Setember 3",
    "2027-12-25": "Christmas|Christmas Day|xmas|25 Dec|25th December this year",
    "2027-12-31": "New Year's Eve|new years eve|New Year’s Eve",
    "2028-01-02": "2 January|Jan 2nd|January 2 next year",
    "2028-02-29": "29 February|Feb 29th",
    "2028-02-03": "Febuary 3",
    "2028-03-09": "March 9",
    "1985-06-04": "4 June 1985|June 4, 1985|6/4/1985|the fourth of June nineteen eighty-five|4 June '85",
    "": "soon|next week|March|March 2027|30 February|13/13/2027|three days|sometime|7pm|2027|the 32nd|never|0"
    "|not Friday|31 April 2027|last|this|in 99999 years|14 to 16 October|sunny|money",
}


@pytest.mark.parametrize(("text", "meaning"), table(DATES))
def test_dates(text: str, meaning: str) -> None:
    assert read("date", text) == meaning


PAST_DATES = {
    "2027-03-05": "Friday|last Friday|the 5th|March 5|this past Friday|Friday last week",
    "2027-03-10": "today|March 10|earlier today",
    "2027-03-03": "Wednesday|a week ago|a week ago today",
    "2027-02-21": "the 21st|21st of last month|21 Feb",
    "2027-03-06 2027-03-07": "the weekend|last weekend|over the weekend",
    "2026-12-25": "Christmas|25 December|last Christmas",
    "2024-02-29": "29 February",
    "1955-06-04": "6/4/55|4 June 1955",
    "2027-03-11": "tomorrow",
}


@pytest.mark.parametrize(("text", "meaning"), table(PAST_DATES))
def test_dates_that_prefer_the_past(text: str, meaning: str) -> None:
    assert read("date", text, prefer="past") == meaning


@pytest.mark.parametrize(
    ("locale", "text", "meaning"),
    [
        ("en-GB", "4/5", "2027-05-04"),
        ("en-GB", "04/05/2027", "2027-05-04"),
        ("en-GB", "2027-04-05", "2027-04-05"),
        ("en-GB", "April 5", "2027-04-05"),
        ("en-GB", "3/21", "2027-03-21"),
        ("en_AU", "4-5-27", "2027-05-04"),
        ("en-BR", "4/5", "2027-05-04"),
        ("de-DE", "4.5.", "2027-05-04"),
        ("en", "4/5", "2027-04-05"),
    ],
)
def test_the_locale_decides_day_and_month_order(locale: str, text: str, meaning: str) -> None:
    assert read("date", text, locale) == meaning


TIMES = {
    "00:00": "midnight|12am|12 midnight|00:00|24:00|12 at night",
    "00:30": "12:30am|half past midnight|0:30",
    "02:00": "2am|two in the morning|2 at night",
    "06:05 18:05": "six oh five|five past six|6:05|5 minutes past 6",
    "06:30 18:30": "half past six|half six|six thirty|six-thirty|6.30|6:30|630|6 30",
    "06:45 18:45": "quarter to seven|a quarter to 7|six forty-five|quarter of seven|quarter til 7",
    "06:35 18:35": "twenty-five to seven|six thirty five",
    "07:00": "7am|7 AM|7 a.m.|seven in the morning|07:00|0700|7:00am|7 o'clock in the morning|oh seven hundred|7a",
    "07:00 19:00": "7|at 7|seven|7 o'clock|seven o’clock|7ish|around 7|7:00|7 sharp|seven-ish|7 oclock",
    "09:20 21:20": "twenty past nine|nine twenty|twenty after nine|nine-twenty",
    "10:10 22:10": "ten ten|ten past ten",
    "11:45": "quarter to noon|quarter to twelve in the morning",
    "12:00": "noon|midday|12 noon|12pm|twelve noon|mid-day",
    "12:45 00:45": "quarter to one",
    "18:00": "eighteen hundred|1800 hours|18h|18:00|18.00|18|6 this evening",
    "19:00": "7pm|7 PM|7 p.m.|7p|seven pm|7 in the evening|7 tonight|tonight at 7|evening 7|19:00:00|7pm EST|7:00 P.M."
    "|7pm on the 12th|seven p m",
    "19:30": "7:30pm|7.30pm|730pm|19h30|half past seven in the evening|1930|nineteen thirty|seven thirty pm",
    "23:45": "quarter to midnight|11:45 at night",
    "19:00 20:00": "7 or 8pm|7pm or 8pm",
    "": "evening|soon|25:00|7:75|2 to 4|lunchtime|in 2 hours|in 20 minutes|for 3 hours|tomorrow|4 people|March 3"
    "|the 3rd"
    "|15am|-",
}


@pytest.mark.parametrize(("text", "meaning"), table(TIMES))
def test_times(text: str, meaning: str) -> None:
    assert read("time", text) == meaning


@pytest.mark.parametrize(
    ("kind", "text", "utterance", "meaning"),
    [
        ("time", "7", "at 7 in the evening", "19:00"),
        ("time", "7", "7 tomorrow morning", "07:00"),
        ("time", "7", "tomorrow evening at 7", "19:00"),
        ("time", "7", "tonight at 7", "19:00"),
        ("time", "7", "Good evening, at 7 please", "07:00 19:00"),
        ("time", "7", "at 7 for one night", "07:00 19:00"),
        ("time", "7", "from 7 to 9pm", "19:00"),
        ("time", "11", "from 11 to 2pm", "11:00"),
        ("date", "14", "14 to 16 October", "2027-10-14"),
        ("date", "the 30th", "from the 30th to the 2nd of July", "2027-06-30"),
        ("date", "16", "October 14-16", "2027-10-16"),
        ("date", "the 16th", "from October 14th to the 16th", "2027-10-16"),
    ],
)
def test_the_words_beside_a_value_complete_it(kind: str, text: str, utterance: str, meaning: str) -> None:
    assert read(kind, text, utterance=utterance) == meaning


EMAILS = {
    "ana@example.com": "ana@example.com|ana@EXAMPLE.com.|<ana@example.com>|ana at example dot com|ana @ example.com"
    "|mailto:ana@example.com|ana at example.com|ana@example dot com|it's ana@example.com|(ana@example.com)"
    "|ana [at] example [dot] com",
    "Ana.Lee+shop@mail.example": "Ana.Lee+shop@mail.example|Ana dot Lee plus shop at mail dot example",
    "søren@example.dk": "søren@example.dk",
    "o'neil@example.ie": "o'neil@example.ie",
    "": "Morgan Lee at|ana@|ana@example|@example.com|ana@@example.com|ana|a@example.com or b@example.com"
    "|Morgan Lee at example dot com",
}


@pytest.mark.parametrize(("text", "meaning"), table(EMAILS))
def test_emails(text: str, meaning: str) -> None:
    assert read("email", text) == meaning


PHONES = {
    "+12025550143": "202-555-0143|(202) 555-0143|202.555.0143|+1 202 555 0143|1-202-555-0143|my number is 2025550143."
    "|two oh two five five five oh one four three|two zero two, triple five, zero one four three|202 555 0143 ext. 12"
    "|202–555–0143|tel:+12025550143",
    "+442079460958": "+44 20 7946 0958|+44 (0)20 7946 0958|plus four four 20 7946 0958|011 44 20 7946 0958",
    "07700900123": "07700 900123|oh double seven double oh nine double oh one two three",
    "": "12345|call me|+1 202|ana1234567@example.com|2027-03-10|1234567890123456789",
}


@pytest.mark.parametrize(("text", "meaning"), table(PHONES))
def test_phones(text: str, meaning: str) -> None:
    assert read("phone", text) == meaning


def test_a_national_number_takes_the_locales_country() -> None:
    assert read("phone", "020 7946 0958", "en-GB") == "+442079460958"


@pytest.mark.parametrize(("text", "meaning"), table({"True": "yes|Yes.|TRUE", "False": "no|false", "": "maybe|2"}))
def test_booleans(text: str, meaning: str) -> None:
    assert read("boolean", text) == meaning


WORDS = sorted({word for rows in (NUMBERS, DATES, TIMES, PHONES) for text, _ in table(rows) for word in text.split()})
PIECES = st.sampled_from([*WORDS, *"-/.,:+@()²٣İ\0\n", "9" * 30, "0" * 9, "1e999", "nan", "inf", "9999", "0001"])
TEXTS = st.text() | st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(PIECES, max_size=7))


@settings(max_examples=500, deadline=None, derandomize=True, database=None)
@given(TEXTS, TEXTS, st.sampled_from(["en-US", "de-DE", "en"]), st.dates(date(1900, 1, 1), date(2999, 12, 31)))
def test_no_text_makes_a_reader_raise(text: str, rest: str, locale: str, today: date) -> None:
    context = Context(today, locale, f"{rest} {text} {rest}")
    kinds = {"integer": int, "number": int | float, "date": str, "time": str, "email": str, "phone": str}
    for kind, python_type in kinds.items():
        slot = Slot.model_validate({"name": "it", "type": kind, "prefer": "past" if today.day % 2 else "future"})
        assert all(isinstance(value, python_type) for value in readings(slot, text, context))


@settings(deadline=None, derandomize=True, database=None)
@given(st.integers(-(10**15), 10**15), st.dates(date(1900, 1, 1)), st.times(), st.sampled_from(["en-US", "de-DE"]))
def test_a_value_reads_back_as_itself(number: int, day: date, time: object, locale: str) -> None:
    assert read("integer", str(number), locale) == str(number)
    assert read("date", str(day), locale) == str(day)
    assert read("time", str(time)[:5], locale).split()[0] == str(time)[:5]


@pytest.mark.parametrize("text", ["2 mare", "mart 9"])
def test_a_word_that_only_begins_like_a_month_is_no_date(text: str) -> None:
    assert readings(Slot(name="day", type="date"), text, Context()) == []
