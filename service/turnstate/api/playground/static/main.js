// The page's state and events. Every change replays the whole dialogue through /v1/track, which stores nothing.

import { call, curl, hasKey, Problem, useKey } from "./api.js";
import { DONTCARE, labelled, request, slotsOf } from "./dialogue.js";
import { drawLines, report, toYaml } from "./editor.js";
import { $, drawDialogue, drawState, focusSlot, say } from "./view.js";

let schema = null; // the last valid one
let checkedText = null; // the editor's text when the service last judged it
let steps = [];
let earlier = []; // lists of steps, for undo
let tracked = null; // {settings, results} for `steps`; null if they could not be tracked

// Actions run one at a time, so that a slow reply never overwrites a later one.
let queue = Promise.resolve(), waiting = 0;

function act(action, place = "problem") {
  waiting += 1;
  $("main").setAttribute("aria-busy", "true");
  queue = queue
    .then(action)
    .catch((error) => fail(error, place))
    .finally(() => $("main").setAttribute("aria-busy", String(--waiting > 0)));
  return queue;
}

function fail(error, place) {
  if (error.status !== 401) {
    say(place, error.message);
    if (!(error instanceof Problem)) reportError(error);
    return;
  }
  $("fix").close();
  $("key-form").hidden = false;
  $("key-note").textContent = hasKey() ? "The service refused that key." : "This service needs a key. It stays in this tab.";
  $("key").select();
  $("key").focus();
}

async function track(next) {
  const model = $("model").value || undefined;
  const settings = { schema, model, timezone: $("timezone").value.trim(), locale: $("locale").value.trim() };
  const reply = await call("v1/track", JSON.stringify(request(next, settings)));
  say("problem", "");
  return { settings, results: reply.turns };
}

function draw() {
  drawDialogue(steps, schema, tracked?.results);
  drawState(schema, tracked?.results.at(-1), openCorrection);
  $("undo").disabled = !earlier.length;
  $("restart").disabled = !steps.length;
  $("download").disabled = $("curl").disabled = !tracked || !steps.some((step) => "user" in step);
}

/** A step that the service refuses changes nothing. */
async function add(step) {
  await checkSchema();
  if (!schema) throw new Problem(0, "Fix the schema first.");
  tracked = await track([...steps, step]);
  earlier.push(steps);
  steps = [...steps, step];
  draw();
}

async function replay() {
  if (!schema) return;
  tracked = null;
  try {
    tracked = await track(steps);
  } finally {
    draw();
  }
}

/** Whether the editor holds a new, valid schema. */
async function checkSchema() {
  const text = $("schema").value, before = JSON.stringify(schema);
  if (text === checkedText) return false;
  try {
    schema = await call("v1/validate", text, "application/yaml");
    const count = slotsOf(schema).size;
    report(`Valid, with ${count} slot${count === 1 ? "" : "s"}.`, false);
  } catch (error) {
    if (![413, 422].includes(error.status)) throw error;
    report(error.message + (schema ? " (The last valid schema is still in use.)" : ""), true);
  }
  checkedText = text;
  if (JSON.stringify(schema) === before) return false;
  tracked = null;
  draw();
  return true;
}

async function applySchema() {
  if ((await checkSchema()) || !tracked) await replay();
}

async function connect() {
  const [{ models }, { schemas }] = await Promise.all([call("v1/models"), call("v1/schemas")]);
  const chosen = $("model").value;
  $("model").replaceChildren(...models.map(({ name }) => new Option(name, name, false, name === chosen)));
  $("registered").replaceChildren(
    new Option("Load registered…", ""),
    ...schemas.map(({ name, version }) => new Option(`${name} (v${version})`, name)),
  );
  $("registered").hidden = !schemas.length;
  if (!$("key-form").hidden) $("user").focus();
  $("key-form").hidden = true;
  await applySchema();
}

let correcting = null;

function openCorrection(id, slot, entry) {
  correcting = id;
  $("fix-title").textContent = `Correct ${id}`;
  $("fix-label").textContent = slot.description || "Value";
  const options = slot.type === "boolean" ? ["yes", "no"] : (entry?.candidates ?? slot.choices ?? slot.values ?? []);
  $("fix-options").replaceChildren(...options.slice(0, 200).map((option) => new Option(option)));
  // A list of suggestions shows only those that match what is typed, so it starts empty.
  $("fix-value").value = options.length ? "" : (entry?.text ?? "");
  $("fix-value").placeholder = options.slice(0, 4).join(", ");
  say("fix-problem", "");
  $("fix").showModal();
  $("fix-value").select();
}

function correct(value) {
  const slot = correcting;
  act(async () => {
    if (!$("fix").open) return; // a second press, queued behind the first
    await add({ slot, value });
    $("fix").close();
    focusSlot(slot);
  }, "fix-problem");
}

function on(id, event, handler) {
  $(id).addEventListener(event, (happened) => {
    if (event === "submit") happened.preventDefault();
    handler();
  });
}

on("say", "submit", () => {
  const turn = { system: $("system").value.trim(), user: $("user").value.trim(), now: new Date().toISOString() };
  if (!turn.user || $("user").readOnly) return;
  $("system").readOnly = $("user").readOnly = true;
  act(async () => {
    try {
      await add(turn);
      $("say").reset();
      $("user").focus();
    } finally {
      $("system").readOnly = $("user").readOnly = false;
    }
  });
});

$("system").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && !$("user").value) {
    event.preventDefault();
    $("user").focus();
  }
});

let typing;
on("schema", "input", () => {
  checkedText = null;
  $("registered").value = "";
  drawLines();
  clearTimeout(typing);
  typing = setTimeout(() => act(applySchema), 500);
});

on("registered", "change", () => {
  const name = $("registered").value;
  if (!name) return;
  act(async () => {
    const { version, ...stored } = await call(`v1/schemas/${encodeURIComponent(name)}`);
    $("schema").value = toYaml(stored);
    drawLines();
    await applySchema();
  });
});

for (const id of ["model", "timezone", "locale"]) on(id, "change", () => act(replay));

on("undo", "click", () => act(() => {
  steps = earlier.pop() ?? steps;
  if (!earlier.length) $("user").focus(); // the button is about to be disabled
  return replay();
}));

on("restart", "click", () => act(() => {
  if (steps.length) earlier.push(steps);
  steps = [];
  $("user").focus();
  return replay();
}));

on("fix-form", "submit", () => correct($("fix-value").value.trim()));
on("fix-dontcare", "click", () => correct(DONTCARE));
on("fix-clear", "click", () => correct(null));
on("fix-cancel", "click", () => $("fix").close());

on("key-form", "submit", () => {
  useKey($("key").value);
  act(connect);
});

on("download", "click", () => act(() => {
  if ($("download").disabled) return;
  const dialogue = labelled(steps, tracked.settings, tracked.results);
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(dialogue)}\n`], { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: `${dialogue.id}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}));

on("curl", "click", () => act(async () => {
  if ($("curl").disabled) return;
  $("command").value = curl("v1/track", request(steps, tracked.settings));
  $("call").showModal();
  $("command").select();
  try {
    await navigator.clipboard.writeText($("command").value);
    $("copied").textContent = "Copied.";
  } catch {
    $("copied").textContent = "The browser did not allow copying here; copy the selected text.";
  }
}));

const browser = Intl.DateTimeFormat().resolvedOptions();
$("timezone").value = browser.timeZone && browser.timeZone !== "Etc/Unknown" ? browser.timeZone : "UTC";
$("locale").value = new Intl.Locale(browser.locale).baseName;

act(async () => {
  const example = await (await fetch("playground/escape_room.yaml")).text();
  $("schema").value ||= example;
  drawLines();
  await connect();
});
