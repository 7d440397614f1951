"""The measures, on examples small enough to work out by hand."""

from __future__ import annotations

from typing import Any

import pytest

from tests.support.scripted import ScriptedEngine
from turnstate import Tracker
from turnstate.core.dialogue import Dialogue
from turnstate.scoring.judge import Judged, judge
from turnstate.scoring.metrics import calibration_error, summarise
from turnstate.scoring.report import html_report, mistakes

SCHEMA = {
    "name": "trip",
    "services": [
        {"name": "inn", "slots": [{"name": "name"}, {"name": "area", "choices": ["north", "south"]}]},
        {"name": "cab", "slots": [{"name": "to"}, {"name": "at", "type": "time"}]},
    ],
}


def judged(*dialogues: list[tuple[Any, ...]], schema: dict[str, Any] = SCHEMA, **extra: Any) -> list[Judged]:
    """A turn is what the scripted model does, the gold state, and any other fields."""
    turns = [
        [{"user": user, "state": state, **dict(*more)} for user, state, *more in dialogue] for dialogue in dialogues
    ]
    return judge(
        Tracker([ScriptedEngine()]), [Dialogue.model_validate({"schema": schema, "turns": t, **extra}) for t in turns]
    )


def test_a_worked_example() -> None:
    turns = [
        ("hello", {}, {"kind": "chat"}),
        ("inn.area=north", {"inn.area": "north", "inn.name": "Larch"}, {"kind": "multi"}),  # one missed
        ("cab.to=Ely", {"inn.area": "north", "inn.name": "Larch", "cab.to": "Ely"}, {"kind": "multi"}),  # still missed
        ("inn.area=south; cab.at=noon", {"inn.area": "north", "cab.to": "Ely"}),  # one wrong, one spurious
    ]
    scores = summarise(judged(turns))
    assert (scores["jga"], scores["changes_right"], scores["turns"]) == (25, 50, 4)
    assert scores["slot_accuracy"] == pytest.approx(100 * (1 + 3 / 4 + 3 / 4 + 2 / 4) / 4)
    assert scores["f1"] == pytest.approx(100 * (1 + 2 / 3 + 4 / 5 + 2 / 5) / 4, abs=0.01)
    assert scores["errors"] == {"missed": 2, "spurious": 1, "wrong_value": 1}
    assert scores["slots"]["inn.name"] == {"accuracy": 50, "labelled": 2, "missed": 2, "spurious": 0, "wrong_value": 0}
    assert scores["kinds"] == {"chat": {"turns": 1, "changes_right": 100}, "multi": {"turns": 2, "changes_right": 50}}
    assert {name: each["jga"] for name, each in scores["domains"].items()} == {"cab": 75, "inn": 25}
    assert scores["mean_domain_jga"] == 50
    assert (scores["predicting_nothing"]["jga"], scores["predicting_nothing"]["mean_domain_jga"]) == (25, 37.5)
    assert [(turn["turn"], turn["new"]) for turn in mistakes(judged(turns))] == [(2, True), (3, False), (4, True)]


def test_a_domain_counts_only_the_dialogues_that_concern_it() -> None:
    dialogues = [("cab.to=Ely", {"inn.name": "Larch"})], [("cab.to=Ely", {"cab.to": "Ely"})]
    assert summarise(judged(*dialogues))["domains"]["cab"]["jga"] == 100
    assert summarise(judged(*dialogues, domains=["cab"]))["domains"]["cab"]["jga"] == 50


@pytest.mark.parametrize(
    ("kind", "said", "label", "right"),
    [
        ("text", "King's  Lynn", "kings lynn", True),
        ("text", "Ely", ["Leeds", "ely"], True),
        ("text", "Ely", "dontcare", False),
        ("text", "?", "dontcare", True),
        ("text", "?", "Ely", False),
        ("integer", "two", 2, True),
        ("integer", "2", "a couple", True),
        ("boolean", "yes", True, True),
        ("boolean", "no", "yes", False),
        ("time", "7", "07:00", True),
        ("time", "7", "19:00", False),
        ("time", "19:00", "7 pm", True),
        ("date", "tomorrow", "11 March", True),
    ],
)
def test_when_a_slot_is_right(kind: str, said: str, label: Any, right: bool) -> None:
    (turn,) = judged([(f"a={said}", {"a": label})], schema={"name": "x", "slots": [{"name": "a", "type": kind}]})
    assert (not turn.wrong) == right


def test_sgd_multiplies_fuzzy_scores_within_a_frame() -> None:
    inn = {"inn.name": "Larch Inn", "inn.area": "north"}
    turns = [
        ("inn.name=Inn Larch; inn.area=north", inn, {"services": ["inn"]}),  # word order is free: 1
        ("inn.area=south", inn, {"services": ["inn"]}),  # a wrong category: 0
        ("cab.to=abcd", {**inn, "cab.to": "abcx"}, {"services": ["cab"]}),  # three letters of four: 0.75
    ]
    assert summarise(judged(turns, seen_services=["inn"]))["sgd_jga"] == {"all": 58.33, "seen": 50, "unseen": 75}


def test_calibration_error_weighs_each_bin_by_its_size() -> None:
    assert calibration_error([(0.9, True)] * 3 + [(0.2, False)]) == pytest.approx(100 * (3 * 0.1 + 0.2) / 4)


def test_the_report_shows_markup_as_text() -> None:
    turns = judged([("<script>alert(1)</script>", {"cab.to": "<b>Ely"})])
    page = html_report("<i>model", summarise(turns), turns)
    assert "&lt;script&gt;alert(1)" in page
    assert not any(tag in page for tag in ("<script", "<b>", "<i>"))
