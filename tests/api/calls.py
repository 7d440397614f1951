"""A schema, and short ways to call the API with it."""

from dataclasses import dataclass
from typing import Any

from fastapi.testclient import TestClient

PIZZERIA: dict[str, Any] = {
    "name": "pizzeria",
    "slots": [
        {"name": "size", "choices": ["small", "large"], "synonyms": {"large": ["big"]}, "required": True},
        {"name": "count", "description": "number of pizzas", "type": "integer", "min": 1, "max": 20},
        {"name": "day", "type": "date"},
        {"name": "time", "type": "time"},
        {"name": "pizza", "values": ["Margherita"], "strict": True},
        {"name": "tip", "type": "number"},
        {"name": "dip", "type": "boolean"},
        {"name": "note"},
    ],
}


def ok(response: Any, status: int = 200) -> Any:
    assert response.status_code == status, response.text
    return response.json()


def refusal(response: Any) -> tuple[int, str]:
    """The status and the code of a well-formed problem."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


def values(reply: dict[str, Any]) -> dict[str, Any]:
    """Each slot's value, or else its candidates, or else its status."""
    return {
        k: v["value"] if v["status"] == "filled" else v.get("candidates", v["status"])
        for k, v in reply["state"].items()
    }


@dataclass(frozen=True)
class Talk:
    client: TestClient
    url: str = "/v1/sessions/s"

    def post(self, user: str, headers: dict[str, str] | None = None, **fields: Any) -> Any:
        return self.client.post(f"{self.url}/turns", json={"user": user, **fields}, headers=headers)

    def say(self, user: str, headers: dict[str, str] | None = None, **fields: Any) -> Any:
        return ok(self.post(user, headers, **fields))

    def patch(self, writes: dict[str, Any], headers: dict[str, str] | None = None) -> Any:
        return self.client.patch(f"{self.url}/state", json=writes, headers=headers)

    def undo(self, headers: dict[str, str] | None = None) -> Any:
        return self.client.post(f"{self.url}/undo", headers=headers)

    def get(self) -> Any:
        return ok(self.client.get(self.url))

    def turns(self) -> Any:
        return ok(self.client.get(f"{self.url}/turns"))["turns"]


def opened(client: TestClient, schema: dict[str, Any] = PIZZERIA, name: str = "s", **options: Any) -> Talk:
    assert (registered := client.put(f"/v1/schemas/{schema['name']}", json=schema)).is_success, registered.text
    ok(client.put(f"/v1/sessions/{name}", json={"schema": schema["name"], **options}), 201)
    return Talk(client, f"/v1/sessions/{name}")
