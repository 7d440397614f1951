// Calls to the service. URLs are relative, so the page also works under a proxy's prefix.

export class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

let key = ""; // in memory only

export const hasKey = () => key !== "";

export function useKey(text) {
  key = text.trim();
}

export async function call(path, body, type = "application/json") {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const options = body === undefined ? { headers } : { method: "POST", body, headers: { ...headers, "Content-Type": type } };
  let response;
  try {
    response = await fetch(path, options);
  } catch {
    throw new Problem(0, "The service did not answer. Check that it is running, and try again.");
  }
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new Problem(response.status, reply?.detail ?? `The service answered ${response.status}.`);
}

const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** The key is named by its variable, so that a pasted command gives nothing away. */
export function curl(path, body) {
  return [
    `curl --globoff ${shellQuoted(new URL(path, document.baseURI).href)}`,
    ...(key ? ['-H "Authorization: Bearer $TURNSTATE_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    `--data-raw ${shellQuoted(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}
