"""The playground in real Chromium, against the real server with a scripted engine."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import pytest
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from tests.support.servers import SCRIPTED, running
from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.files import read_dialogues

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")

PATIENCE = 120_000  # milliseconds
MARKUP = '<img src="x" onerror="document.title=name"><b>bold</b>'
KEY = "user-key"
REGISTERED: dict[str, Any] = {
    "name": "travel desk",
    "description": 'a: #b, "c"\nd\u2028é',
    "services": [
        {"name": "hotel", "slots": [{"name": "area", "choices": ["null", "a, b"], "synonyms": {"a, b": ["[x]"]}}]},
        {"name": "taxi", "slots": [{"name": "at", "type": "time", "min": "06:00", "required": True}]},
    ],
}


@pytest.fixture(scope="module")
def url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    with running(SCRIPTED, tmp_path_factory.mktemp("server")) as server:
        httpx.put(f"{server.url}/v1/schemas/travel desk", json=REGISTERED, timeout=60).raise_for_status()
        yield server.url


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


@contextmanager
def opened(browser: Browser, url: str) -> Iterator[Page]:
    """Fails on a script error, a breach of the content policy, or a request to another origin."""
    faults: list[str] = []
    requests: list[str] = []
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(locale="en-GB", timezone_id="Europe/London", permissions=permissions) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
        context.on("request", lambda request: requests.append(request.url))
        page.goto(url)
        settle(page)
        yield page
    assert [fault for fault in faults if not fault.startswith("Failed to load resource")] == []
    assert [request for request in requests if not request.removeprefix("blob:").startswith(f"{url}/")] == []
    assert [request for request in requests if "/v1/sessions" in request] == []


@pytest.fixture
def page(browser: Browser, url: str) -> Iterator[Page]:
    with opened(browser, url) as page:
        yield page


def settle(page: Page) -> None:
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def say(page: Page, user: str, system: str = "") -> None:
    page.fill("#system", system)
    page.fill("#user", user)
    page.keyboard.press("Enter")
    settle(page)


def correct(page: Page, slot: str, value: str) -> None:
    press(page, f"Edit {slot}")
    page.fill("#fix-value", value)
    press(page, "Save")


def row(page: Page, slot: str) -> Locator:
    return page.locator(f'#state li[data-slot="{slot}"]')


def download(page: Page) -> Dialogue:
    with page.expect_download() as started:
        press(page, "Download labels")
    (dialogue,) = read_dialogues(started.value.path())
    return dialogue


def test_a_dialogue_shows_state_changes_confidence_rejected_and_missing(page: Page) -> None:
    expect(page.locator("#missing")).to_have_text("Missing: room, players, day, time, name")
    say(page, "room=vault~0.87; players=fifty; time=3pm; email=?", "Hello")
    expect(row(page, "room")).to_contain_text("Bank Heist87%")
    expect(row(page, "time")).to_contain_text("15:00 “3pm”")
    expect(page.locator(".chip.change")).to_have_text(["room = Bank Heist", "time = 15:00", "email = no preference"])
    expect(page.locator(".chip.rejected")).to_have_text("players: “fifty” rejected, above the maximum, 8")
    expect(page.locator("#missing")).to_have_text("Missing: players, day, name")
    say(page, "time=")
    expect(page.locator("#state .changed .slot")).to_have_text(["time"])
    press(page, "Undo")
    expect(row(page, "time")).to_contain_text("15:00")
    press(page, "Start over")
    expect(page.locator(".said")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".said")).to_have_count(2)


def test_a_correction_fixes_the_label_of_the_turn_before_it(page: Page) -> None:
    correct(page, "name", "Ada")
    say(page, "players=three; room=ghost")
    correct(page, "players", "40")
    expect(page.locator("#fix-problem")).to_contain_text("above the maximum, 8")
    page.fill("#fix-value", "four")
    press(page, "Save")
    expect(row(page, "players")).to_contain_text("4 “four”set by you")
    say(page, "time=3pm", "When?")
    for slot, button in (("room", "Clear"), ("email", "No preference"), ("time", "Clear")):
        press(page, f"Edit {slot}")
        press(page, button)
    press(page, "Undo")
    dialogue = download(page)
    assert [turn.state for turn in dialogue.turns] == [
        {"name": ["Ada"], "players": ["four"], "room": ["Haunted Manor"]},
        {"name": ["Ada"], "players": ["four"], "time": ["3pm"], "email": ["dontcare"]},
    ]
    assert [(turn.system, turn.set) for turn in dialogue.turns] == [("", {"name": "Ada"}), ("When?", {})]
    assert all(turn.now for turn in dialogue.turns)
    assert dialogue.schema_ is not None
    assert (dialogue.schema_.name, dialogue.timezone, dialogue.locale) == ("escape_room", "Europe/London", "en-GB")


def test_schema_errors_show_on_their_line_and_a_fix_replays_the_dialogue(page: Page) -> None:
    say(page, "constructor=two; __proto__=x")
    correct(page, "name", "Ada")
    page.fill("#schema", "name: mine\nslots:\n  - name: constructor\n    tpye: integer\n")
    expect(page.locator("#schema-note")).to_contain_text("did you mean 'type'?")
    expect(page.locator("#lines .wrong")).to_have_text(["tpye: integer"])
    page.fill("#schema", "name: mine\nslots: [{name: constructor, type: integer}, {name: __proto__}, {name: valueOf}]")
    expect(page.locator("#state .value")).to_have_text(["2 “two”", "x", "empty"])
    expect(page.locator("#lines .wrong")).to_have_count(0)
    correct(page, "__proto__", "y")
    assert download(page).turns[0].state == {"constructor": ["two"], "__proto__": ["y"]}


def test_a_registered_schema_loads_unchanged(page: Page) -> None:
    page.select_option("#registered", "travel desk")
    settle(page)
    with page.expect_request("**/v1/track") as sent:
        say(page, "taxi.at=7")
    assert json.loads(sent.value.post_data or "")["model"] == "scripted"
    expect(row(page, "taxi.at")).to_contain_text("07:00 or 19:00")
    schema = download(page).schema_
    assert schema is not None
    assert schema.digest == Schema.model_validate(REGISTERED).digest


def test_markup_stays_text(page: Page) -> None:
    page.fill("#schema", f"name: x\nslots: [{{name: a, description: '{MARKUP}'}}, {{name: b, type: integer}}]")
    expect(page.locator("#schema-note")).to_have_text("Valid, with 2 slots.")
    say(page, f"a={MARKUP}; b={MARKUP}", MARKUP)
    correct(page, "a", f"{MARKUP}!")
    page.fill("#schema", f"name: x\n'{MARKUP}': 1")
    for selector in (".said.system", ".said.user", ".change", ".rejected", ".corrected", "#fix-label", "#schema-note"):
        expect(page.locator(selector)).to_contain_text(MARKUP)
    expect(row(page, "a")).to_contain_text(f"{MARKUP}!")
    expect(page.locator("main img, main b, dialog img, dialog b")).to_have_count(0)


def test_a_failed_turn_keeps_what_was_typed(page: Page) -> None:
    say(page, "x" * 2001)
    expect(page.locator("#problem")).to_contain_text("the limit is 2000")
    page.route("**/v1/track", lambda route: route.abort(), times=1)
    say(page, "players=4")
    expect(page.locator("#problem")).to_contain_text("did not answer")
    press(page, "Send")
    expect(page.locator("#problem")).to_be_hidden()
    expect(page.locator(".said")).to_have_text(["players=4"])


def test_keyboard_alone_on_a_narrow_screen(page: Page) -> None:
    page.set_viewport_size({"width": 320, "height": 640})
    expect(page.locator("#user")).to_be_focused()
    page.keyboard.insert_text("name=" + "W" * 200)
    page.keyboard.press("Enter")
    settle(page)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.keyboard.insert_text("Space Station")
    page.keyboard.press("Enter")
    expect(row(page, "room")).to_contain_text("Space Station")
    expect(page.get_by_role("button", name="Edit room")).to_be_focused()
    assert page.evaluate("[...document.querySelectorAll('html, section')].every(e => e.scrollWidth <= e.clientWidth)")


@pytest.mark.skipif(shutil.which("curl") is None, reason="needs curl on PATH")
def test_a_key_is_asked_for_and_the_copied_call_runs_in_a_shell(browser: Browser, tmp_path: Path) -> None:
    name = 'O\'Neil "$HOME" `echo x` \\n ! é'
    with running(SCRIPTED, tmp_path, api_keys=KEY) as server, opened(browser, server.url) as page:
        page.get_by_label("API key").fill("wrong")
        press(page, "Use key")
        expect(page.locator("#key-note")).to_contain_text("refused")
        page.get_by_label("API key").fill(KEY)
        press(page, "Use key")
        expect(page.locator("#key-form")).to_be_hidden()
        say(page, f"name={name}")
        press(page, "Copy as curl")
        command = page.evaluate("navigator.clipboard.readText()")
        assert KEY not in command
        env = {"PATH": os.environ["PATH"], "TURNSTATE_KEY": KEY}
        reply = subprocess.run(["sh", "-c", command], env=env, check=True, capture_output=True).stdout
    assert json.loads(reply)["turns"][0]["state"]["name"]["value"] == name
