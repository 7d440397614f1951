"""Read the question-answering corpora: SQuAD and MRQA (spans), RACE and DREAM (multiple choice)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from turnstate_training.corpora.files import (
    Record,
    Records,
    expecting,
    find_files,
    read_json,
    read_json_lines,
    split_of,
    stem_of,
)


def read_squad(path: Path) -> Records:
    """The questions of SQuAD 1.1 or 2.0 files."""
    for file in find_files(path, "*.json", "*.json.gz"):
        stem = "train" if file == path else stem_of(file)
        with expecting("a SQuAD file", file):
            for article in read_json(file)["data"]:
                for paragraph in article["paragraphs"]:
                    for question in _squad_questions(paragraph):
                        yield stem, question


def _squad_questions(paragraph: Record) -> Iterator[Record]:
    context = paragraph["context"]
    for raw in paragraph["qas"]:
        if raw.get("is_impossible") or not raw["answers"]:
            yield _record(raw["id"], context, raw["question"], None)
            continue
        answer, start = raw["answers"][0]["text"], raw["answers"][0]["answer_start"]
        if start < 0 or not context.startswith(answer, start):
            start = context.find(answer) if answer in context else None
        yield _record(raw["id"], context, raw["question"], answer, start)


def read_mrqa(path: Path) -> Records:
    """The questions of MRQA 2019 files, each with its first detected span as the answer."""
    for file in find_files(path, "*.jsonl", "*.jsonl.gz"):
        stem = "train" if file == path else "-".join((*file.relative_to(path).parent.parts, stem_of(file)))
        with expecting("an MRQA file", file):
            for passage in read_json_lines(file):
                if "header" in passage:
                    continue
                context = passage["context"]
                for raw in passage["qas"]:
                    start, last = raw["detected_answers"][0]["char_spans"][0]
                    yield stem, _record(raw["qid"], context, raw["question"], context[start : last + 1], start)


def read_race(path: Path) -> Records:
    """The questions of RACE, whose passages are JSON documents in .txt files."""
    for file in find_files(path, "*.txt"):
        split = "train" if file == path else split_of(file, path)
        with expecting("a RACE passage", file):
            raw = read_json(file)
            questions = zip(raw["questions"], raw["options"], raw["answers"], strict=True)
            for number, (question, choices, letter) in enumerate(questions):
                answer = dict(zip("ABCD", choices, strict=False))[letter]
                name = f"{raw['id'].removesuffix('.txt')}-{number}"
                yield split, _record(name, raw["article"], question, answer, choices=choices)


def read_dream(path: Path) -> Records:
    """The questions of DREAM, with a dialogue's lines as the context."""
    for file in find_files(path, "train.json", "dev.json", "test.json"):
        split = "train" if file == path else split_of(file, path)
        with expecting("a DREAM file", file):
            for lines, questions, name in read_json(file):
                context = "\n".join(lines)
                for number, raw in enumerate(questions):
                    question, answer, choices = raw["question"], raw["answer"], raw["choice"]
                    if answer not in choices:
                        raise ValueError(f"in {name}, the answer {answer!r} is not one of the choices")
                    yield split, _record(f"{name}-{number}", context, question, answer, choices=choices)


def _record(
    name: str, context: str, question: str, answer: str | None, start: int | None = None, choices: Sequence[str] = ()
) -> Record:
    return {
        "id": name,
        "context": context,
        "question": question.strip(),
        "answer": answer,
        "answer_start": start,
        "choices": list(choices),
    }
