"""The corpus readers, on tiny made-up files in each native format."""

from __future__ import annotations

import gzip
import json
import zipfile
from pathlib import Path
from typing import Any

import pytest

from turnstate.errors import InputError
from turnstate_training.corpora import FORMATS, convert, read_written
from turnstate_training.corpora.multiwoz_labels import normalise
from turnstate_training.corpora.spans import find_count

Record = dict[str, Any]


def write(path: Path, document: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(document if isinstance(document, str) else json.dumps(document), encoding="utf-8")
    return path


def read(path: Path) -> list[Record]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def converted(name: str, path: Path, out: Path, file: str = "train.jsonl") -> list[Record]:
    counts = convert(name, path, out)
    records = read(out / file)
    assert counts[file] == len(records)
    return records


@pytest.fixture
def source(tmp_path: Path) -> Path:
    return tmp_path / "source"


@pytest.fixture
def out(tmp_path: Path) -> Path:
    return tmp_path / "out"


def sgd_service(name: str, prefix: str = "") -> Record:
    values = {"sail_date": [], "seats": ["1", "2"], "cabin": ["True", "False"], "deck": ["Top", "Low"], "fare": []}
    return {
        "service_name": name,
        "description": f"{prefix}boats",
        "slots": [
            {"name": prefix + slot, "description": slot, "is_categorical": bool(known), "possible_values": known}
            for slot, known in values.items()
        ],
        "intents": [{"required_slots": ["sail_date", "seats"], "optional_slots": {"cabin": "False", "deck": "Low"}}],
    }


def sgd_user(text: str, service: str, **values: list[str]) -> Record:
    return {"speaker": "USER", "utterance": text, "frames": [{"service": service, "state": {"slot_values": values}}]}


@pytest.fixture
def sgd(source: Path) -> Path:
    days = ["March 2nd", "tomorrow"]
    turns = [
        sgd_user("Two seats for Tomorrow, in a cabin", "Boats_1", seats=["2"], sail_date=days, cabin=["True"]),
        {"speaker": "SYSTEM", "utterance": "So March 2nd?", "frames": []},
        sgd_user("Yes, any deck", "Boats_1", seats=["2"], sail_date=days, cabin=["True"], deck=["dontcare"]),
        {"speaker": "SYSTEM", "utterance": "Done.", "frames": []},
        sgd_user("Now the other boat, up top", "Boats_2", deck=["Top"]),
    ]
    write(source / "train/schema.json", [sgd_service("Boats_1")])
    write(source / "train/dialogues_001.json", [{"dialogue_id": "a", "services": ["Boats_1"], "turns": turns[:2]}] * 20)
    write(source / "sgd_x/data/v1/train/schema.json", [sgd_service("Boats_11", "x_")])
    write(source / "dev/schema.json", [sgd_service("Boats_1"), sgd_service("Boats_2")])
    write(source / "dev/dialogues_001.json", [{"dialogue_id": "b", "services": ["Boats_1", "Boats_2"], "turns": turns}])
    return source


def test_sgd_types_the_slots_that_an_intent_takes(sgd: Path, out: Path) -> None:
    (dialogue,) = converted("sgd", sgd, out, "dev.jsonl")
    slots = {slot["name"]: slot.get("type") or slot["choices"] for slot in dialogue["schema"]["services"][0]["slots"]}
    assert slots == {"sail_date": "date", "seats": "integer", "cabin": "boolean", "deck": ["Top", "Low"]}
    assert dialogue["seen_services"] == ["Boats_1"]


def test_sgd_follows_one_spelling_and_accumulates_services(sgd: Path, out: Path) -> None:
    first, second, third = converted("sgd", sgd, out, "dev.jsonl")[0]["turns"]
    assert first["state"] == {
        "Boats_1.seats": ["Two", "2"],
        "Boats_1.sail_date": ["Tomorrow"],
        "Boats_1.cabin": ["yes"],
    }
    assert second["system"] == "So March 2nd?"
    assert second["state"]["Boats_1.sail_date"] == ["Tomorrow", "March 2nd"]
    assert second["state"]["Boats_1.deck"] == ["dontcare"]
    assert third["state"] == {**second["state"], "Boats_2.deck": ["Top"]}
    assert third["services"] == ["Boats_2"]


def test_sgd_x_rewords_training_schemas_and_labels_alike(sgd: Path, out: Path) -> None:
    dialogues = converted("sgd", sgd, out)
    assert {dialogue["schema"]["services"][0]["description"] for dialogue in dialogues} == {"boats", "x_boats"}
    for dialogue in dialogues:
        ids = {f"Boats_1.{slot['name']}" for slot in dialogue["schema"]["services"][0]["slots"]}
        assert set(dialogue["turns"][0]["state"]) <= ids
    assert converted("sgd", sgd, out) == dialogues


@pytest.mark.parametrize(
    ("digits", "line", "span"),
    [("2", "at 2:30 for two", "two"), ("1", "that one, 1 seat", "1"), ("2", "2 pm, $2, 12 or 2.5", None)],
)
def test_a_count_is_not_taken_from_a_time_a_price_or_a_pronoun(digits: str, line: str, span: str | None) -> None:
    assert find_count(digits, [line]) == span


def woz_dialogue(domain: str = "hotel") -> Record:
    hotel = {"semi": {"type": "Guesthouse", "area": "not mentioned"}, "book": {"booked": [], "stay": "two"}}
    metadata = {"hotel": hotel, "taxi": {"semi": {"leaveAt": "9:15"}}}
    log = [{"text": "A guesthouse,\ntwo nights", "metadata": {}}, {"text": "Sure.", "metadata": metadata}]
    return {"goal": {"taxi": {}, domain: {"info": {}}}, "log": log * 2}


@pytest.mark.parametrize("zipped", [False, True])
def test_multiwoz_splits_by_its_lists(source: Path, out: Path, zipped: bool) -> None:
    data = {"A.json": woz_dialogue(), "B.json": woz_dialogue("taxi"), "C": woz_dialogue(), "D": woz_dialogue("police")}
    write(source / "valListFile.txt", "B.json\n")
    if zipped:
        with zipfile.ZipFile(source / "data.json.zip", "w") as archive:
            archive.writestr("woz/data.json", json.dumps(data))
            archive.writestr("woz/ontology.json", "{}")
            archive.writestr("woz/testListFile.json", "C.json\n")
    else:
        write(source / "data.json", data)
        write(source / "testListFile", "C.json\n")
    state = {"hotel.book_stay": "2", "hotel.type": "guest house"}
    turns = [{"system": system, "user": "A guesthouse, two nights", "state": state} for system in ("", "Sure.")]
    assert converted("multiwoz", source, out) == [{"id": "A", "domains": ["hotel"], "turns": turns}]
    assert [dialogue["id"] for dialogue in read(out / "test.jsonl")] == ["C"]
    ontology = json.loads((out / "ontology.json").read_text("utf-8"))
    assert (len(ontology), ontology["taxi.leaveat"]) == (30, ["09:15"])
    assert (out / "schema.yaml").is_file()


def test_multiwoz22_keeps_every_spelling(source: Path, out: Path) -> None:
    values = {"restaurant-booktime": ["7pm", "19:00"], "restaurant-name": ["The Oak", "oak"]}
    turn = {
        "speaker": "USER",
        "utterance": "Hi",
        "frames": [{"service": "restaurant", "state": {"slot_values": values}}],
    }
    write(source / "dev/dialogues_001.json", [{"dialogue_id": "A.json", "services": ["restaurant"], "turns": [turn]}])
    (dialogue,) = converted("multiwoz22", source, out, "dev.jsonl")
    assert dialogue["turns"][0]["state"] == {"restaurant.book_time": "19:00", "restaurant.name": ["the oak", "oak"]}


@pytest.mark.parametrize(
    ("slot", "label", "expected"),
    [
        ("hotel.area", "dontcare", "dontcare"),
        ("hotel.stars", "do n't care", "dontcare"),
        ("hotel.area", "town center", "centre"),
        ("hotel.area", "cheap", None),
        ("hotel.parking", "free", "yes"),
        ("hotel.name", "Rosa's B&B", "rosas bed and breakfast"),
        ("hotel.pricerange", "cheap>moderate", "cheap|moderate"),
        ("train.leaveat", "929", "09:29"),
        ("train.leaveat", "12:30 am", "00:30"),
        ("train.arriveby", "24:15", "00:15"),
        ("train.arriveby", "morning", "morning"),
    ],
)
def test_multiwoz_labels(slot: str, label: str, expected: str | None) -> None:
    assert normalise(slot, label) == expected


def test_restaurants8k_asks_for_the_requested_slots(source: Path, out: Path) -> None:
    example = {
        "userInput": {"text": "4 people at 7pm."},
        "context": {"requestedSlots": ["time", "people", "time"]},
        "labels": [
            {"slot": "people", "valueSpan": {"endIndex": 8}},
            {"slot": "time", "valueSpan": {"startIndex": 12, "endIndex": 16}},
        ],
    }
    write(source / "train_0.json", [example, {"userInput": {"text": "hello"}}])
    asked, unasked = (dialogue["turns"][0] for dialogue in converted("restaurants8k", source, out))
    assert asked["state"] == {"people": ["4", "4 people"], "time": ["7pm"]}
    assert asked["system"].count("?") == 2
    assert unasked == {"system": "", "user": "hello", "state": {}}


def test_nlupp(source: Path, out: Path) -> None:
    write(source / "hotels/fold0.json", [{"text": "two rooms", "slots": {"rooms": {"text": "two", "value": 2}}}])
    assert converted("nlupp", source, out)[0]["turns"][0]["state"] == {"rooms": ["two", "2"]}


def test_snips_reads_the_file_that_is_not_utf8(source: Path, out: Path) -> None:
    pieces = [{"text": "play # "}, {"text": "Blue Moth ", "entity": "artist"}]
    file = write(source / "PlayMusic/train_PlayMusic_full.json", {"PlayMusic": [{"data": pieces}]})
    file.write_bytes(file.read_bytes().replace(b"#", b"\xff"))
    (turn,) = converted("snips", source, out)[0]["turns"]
    assert (turn["user"], turn["state"]) == ("play \ufffd Blue Moth", {"artist": ["Blue Moth"]})


def squad_document() -> Record:
    questions = [
        {"id": "a", "question": "Who?", "answers": [{"text": "Ada", "answer_start": 4}]},
        {"id": "b", "question": "Why?", "answers": [], "is_impossible": True},
        {"id": "c", "question": "What?", "answers": [{"text": "sang", "answer_start": 0}]},
    ]
    return {"data": [{"paragraphs": [{"context": "Old Ada sang.", "qas": questions}]}]}


def test_squad_names_its_output_and_reads_a_byte_order_mark(source: Path, out: Path) -> None:
    file = write(source / "dev-v2.0.json", "\ufeff" + json.dumps(squad_document()))
    records = converted("squad", file, out)
    assert [(record["answer"], record["answer_start"]) for record in records] == [("Ada", 4), (None, None), ("sang", 8)]
    assert convert("squad", source, out) == {"dev-v2.0.jsonl": 3}


MRQA = """{"header": {}}
{"context": "Old Ada", "qas": [{"qid": "a", "question": "Who?", "detected_answers": [{"char_spans": [[4, 6]]}]}]}
"""


def test_mrqa_spans_include_their_end(source: Path, out: Path) -> None:
    source.mkdir()
    (source / "News.jsonl.gz").write_bytes(gzip.compress(MRQA.encode()))
    assert converted("mrqa", source, out, "News.jsonl") == [
        {"id": "a", "context": "Old Ada", "question": "Who?", "answer": "Ada", "answer_start": 4, "choices": []}
    ]


def test_multiple_choice_answers_are_the_choices_text(source: Path, out: Path) -> None:
    race = {"id": "high1.txt", "article": "Hi", "questions": ["Who?"], "options": [["Al", "Bo"]], "answers": ["B"]}
    write(source / "race/dev/high/1.txt", race)
    write(
        source / "dream/test.json", [[["M: Hi"], [{"question": "Who?", "choice": ["Al", "Bo"], "answer": "Bo"}], "1"]]
    )
    for name, file in (("race", "dev.jsonl"), ("dream", "test.jsonl")):
        (record,) = converted(name, source / name, out, file)
        assert (record["choices"], record["answer"], record["answer_start"]) == (["Al", "Bo"], "Bo", None)


WRITTEN = """
- name: kites
  slots: [{name: count, description: how many, type: integer}, {name: tail, description: a tail, type: boolean}]
  dialogues:
    - - ["", "two, no tail", {count: [two, 2], tail: no}]
      - ["Fine.", "thanks", {}, chat]
      - ["More?", "drop the number", {count: CLEAR}]
"""


def test_written_changes_accumulate(source: Path) -> None:
    (dialogue,) = read_written(write(source / "kites.yaml", WRITTEN))
    whole = {"count": ["two", "2"], "tail": ["no"]}
    assert [turn["state"] for turn in dialogue["turns"]] == [whole, whole, {"tail": ["no"]}]
    assert [turn.get("kind") for turn in dialogue["turns"]] == [None, "chat", None]
    assert set(dialogue["schema"]) == {"name", "slots"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count: CLEAR", "size: big", "kites, dialogue 1, turn 3.*no slot 'size'"),
        ("tail: no", "tail: maybe", "turn 1.*one of yes, no"),
        ('"thanks", ', "", "turn 2.*expected"),
    ],
)
def test_a_wrong_written_turn_is_located(source: Path, old: str, new: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        list(read_written(write(source / "kites.yaml", WRITTEN.replace(old, new))))


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("content", [b"", b"[]", b"[1]", b'{"a": 1}', b"{", b"\xff\xfe"])
def test_a_wrong_file_is_an_input_error_that_names_it(name: str, content: bytes, source: Path, out: Path) -> None:
    file = write(source / "hotels" / "wrong.json", "")
    file.write_bytes(content)
    with pytest.raises(InputError, match=r"wrong\.json"):
        convert(name, file, out)


def test_missing_input(source: Path, out: Path) -> None:
    with pytest.raises(InputError, match="unknown format 'atis'"):
        convert("atis", source, out)
    with pytest.raises(InputError, match="sgd needs a path"):
        convert("sgd", None, out)
    with pytest.raises(InputError, match="source: no such file"):
        convert("sgd", source, out)
    source.mkdir()
    with pytest.raises(InputError, match=r"holds no fold\*\.json"):
        convert("nlupp", source, out)


def test_a_failure_leaves_earlier_output_alone(source: Path, out: Path) -> None:
    write(source / "a.json", squad_document())
    write(source / "b.json", "{")
    earlier = write(out / "a.jsonl", "earlier")
    with pytest.raises(InputError, match=r"b\.json: not valid JSON"):
        convert("squad", source, out)
    assert list(out.iterdir()) == [earlier]
    assert earlier.read_text() == "earlier"


def test_the_input_is_never_overwritten(source: Path) -> None:
    file = write(source / "train.jsonl", MRQA)
    with pytest.raises(InputError, match="would overwrite the input"):
        convert("mrqa", file, source)
    assert file.read_text() == MRQA


def test_an_output_that_is_no_folder(source: Path, out: Path) -> None:
    with pytest.raises(InputError, match="out: cannot be written"):
        convert("squad", write(source / "a.json", squad_document()), write(out, ""))
