"""Random sequences of requests, checked against a simple model of the session rules."""

from dataclasses import dataclass, field
from typing import Any

from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from tests.api.calls import ok, opened, refusal, values
from tests.support.servers import in_process

HISTORY = 3
SCHEMA = {"name": "pair", "slots": [{"name": name, "type": "integer", "max": 3, "required": True} for name in "ab"]}
TOO_LARGE = 4
Changes = dict[str, int | str | None]
CHANGES = st.dictionaries(st.sampled_from("ab"), st.sampled_from([1, 2, 3, TOO_LARGE, "dontcare", None]))
NOTHING = st.just({})
REQUESTS = st.one_of(
    st.tuples(st.just("turn"), NOTHING, CHANGES),
    st.tuples(st.just("turn"), CHANGES, CHANGES),
    st.tuples(st.just("patch"), CHANGES, NOTHING),
    st.tuples(st.just("undo"), NOTHING, NOTHING),
)
Request = tuple[str, Changes, Changes]  # the kind, what the application writes, what the user says


@dataclass
class Model:
    state: Changes = field(default_factory=dict)
    said: tuple[str, ...] = ()
    revision: int = 0
    undos: list[tuple[Changes, tuple[str, ...]]] = field(default_factory=list)
    replies: dict[str, tuple[Request, Any]] = field(default_factory=dict)

    def apply(self, kind: str, written: Changes, heard: Changes) -> None:
        self.revision += 1
        if kind == "undo":
            self.state, self.said = self.undos.pop()
            return
        self.undos = [*self.undos, (self.state, self.said)][-20:]
        merged = self.state | written | {slot: value for slot, value in heard.items() if value != TOO_LARGE}
        self.state = {slot: value for slot, value in merged.items() if value is not None}
        self.said += (utterance(heard),) if kind == "turn" else ()


def utterance(heard: Changes) -> str:
    return "; ".join(f"{slot}={'?' if value == 'dontcare' else value or ''}" for slot, value in sorted(heard.items()))


class Rules(RuleBasedStateMachine):
    def __init__(self, client: TestClient) -> None:
        super().__init__()
        self.client, self.tags = client, ['"none"']
        self.recreate()

    @precondition(lambda self: self.model.revision > 8)
    @rule()
    def recreate(self) -> None:
        self.client.delete("/v1/sessions/s")
        self.talk, self.model = opened(self.client, SCHEMA), Model()
        self.tags.append(self.talk.get()["etag"])

    @precondition(lambda self: self.model.replies)
    @rule(data=st.data())
    def retry(self, data: st.DataObject) -> None:
        key = data.draw(st.sampled_from(sorted(self.model.replies)))
        self.write(self.model.replies[key][0], key, "stale")

    @rule(request=REQUESTS)
    def plain_write(self, request: Request) -> None:
        self.write(request, None, None)

    @rule(request=REQUESTS, key=st.none() | st.sampled_from("uvwxyz"), tag=st.sampled_from([None, "fresh", "stale"]))
    def write(self, request: Request, key: str | None, tag: str | None) -> None:
        kind, written, heard = request
        model, before = self.model, self.model.state
        headers = {"Idempotency-Key": key} if key else {}
        headers |= {"If-Match": self.tags[-1 if tag == "fresh" else -2]} if tag else {}
        writes = {slot: {"status": value} if value == "dontcare" else value for slot, value in written.items()}
        if kind == "turn":
            response = self.talk.post(utterance(heard), headers, set=writes)
        else:
            response = self.talk.patch(writes, headers) if kind == "patch" else self.talk.undo(headers)

        if key in model.replies and model.replies[key][0] == request:
            assert ok(response) == model.replies[key][1]
        elif key in model.replies:
            assert refusal(response) == (422, "idempotency_key_reused")
        elif tag == "stale":
            assert refusal(response) == (412, "stale_etag")
        elif TOO_LARGE in written.values():
            assert refusal(response) == (422, "out_of_range")
        elif kind == "undo" and not model.undos:
            assert refusal(response) == (409, "nothing_to_undo")
        else:
            reply = ok(response)
            model.apply(*request)
            assert values(reply) == model.state
            assert [c["slot"] for c in reply["changes"]] == [s for s in "ab" if before.get(s) != model.state.get(s)]
            assert {r["slot"] for r in reply["rejected"]} == {s for s, value in heard.items() if value == TOO_LARGE}
            assert reply["etag"] not in self.tags
            self.tags.append(reply["etag"])
            model.replies |= {key: (request, reply)} if key else {}

    @invariant()
    def agrees(self) -> None:
        session, model = self.talk.get(), self.model
        assert (values(session), session["revision"], session["turn"]) == (model.state, model.revision, len(model.said))
        assert (session["missing"], session["etag"]) == ([s for s in "ab" if s not in model.state], self.tags[-1])
        assert tuple(turn["user"] for turn in self.talk.turns()) == model.said[-HISTORY:]


def test_sessions_follow_the_model() -> None:
    bounds = settings(
        max_examples=12,
        stateful_step_count=40,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with in_process(history_turns=HISTORY) as client:
        run_state_machine_as_test(lambda: Rules(client), settings=bounds)
