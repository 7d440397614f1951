// The dialogue as a list of steps, each a turn {system, user, now} or a correction {slot, value}. No DOM here.
// Slots are kept in Maps, since a slot may be called "constructor".

export const DONTCARE = { status: "dontcare" };

export function slotsOf(schema) {
  if (schema.slots) return new Map(schema.slots.map((slot) => [slot.name, slot]));
  return new Map(schema.services.flatMap(({ name, slots }) => slots.map((slot) => [`${name}.${slot.name}`, slot])));
}

/** fixes[i] holds the corrections made after i turns. Those of slots that the schema has lost lie dormant. */
export function arrange(steps, schema) {
  const slots = slotsOf(schema), turns = [], fixes = [new Map()];
  for (const step of steps) {
    if ("user" in step) {
      turns.push(step);
      fixes.push(new Map());
    } else if (slots.has(step.slot)) {
      fixes.at(-1).set(step.slot, step.value);
    }
  }
  return { turns, fixes };
}

const withSet = (turn, fixes) => (fixes.size ? { ...turn, set: Object.fromEntries(fixes) } : turn);

/** The body for /v1/track. A last, silent turn runs no model and gives the state after the latest corrections. */
export function request(steps, { schema, model, timezone, locale }) {
  const { turns, fixes } = arrange(steps, schema);
  const sent = turns.map((turn, index) => withSet(turn, fixes[index]));
  if (fixes.at(-1).size || !turns.length) sent.push(withSet({ user: "", now: turns.at(-1)?.now }, fixes.at(-1)));
  return { schema, model, timezone, locale, turns: sent };
}

/** One line of a dialogue file. A correction changes the label of the turn before it, and is not replayed. */
export function labelled(steps, { schema, timezone, locale }, results) {
  const { turns, fixes } = arrange(steps, schema);
  const withLabels = turns.map((turn, index) => {
    const state = new Map(Object.entries(results[index].state).map(([id, entry]) => [id, entry.text ?? "dontcare"]));
    for (const [id, value] of fixes[index + 1]) {
      if (value === null) state.delete(id);
      else state.set(id, value === DONTCARE ? "dontcare" : value);
    }
    // What was set before anyone spoke is the application's own knowledge, so it stays a write.
    return { ...(index ? turn : withSet(turn, fixes[0])), state: Object.fromEntries(state) };
  });
  return { id: `playground-${turns[0].now.replace(/\D/g, "")}`, schema, timezone, locale, turns: withLabels };
}
