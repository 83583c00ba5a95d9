import createClient from "openapi-fetch";
import { ApiError } from "./problem";
import type { paths } from "./schema.gen";

/** Every call throws an ApiError unless it succeeds. */
export const api = createClient<paths>({ fetch: send });

/** Options for a call whose query has a list. */
export const commaSeparated = { querySerializer: { array: { style: "form", explode: false } } } as const;

/** Resolves to the body of a call's answer. */
export async function bodyOf<Body>(call: Promise<{ data?: Body }>): Promise<Body> {
  return (await call).data as Body;
}

/** Keys of POSTs that got no answer. Sending the same request again reuses its key, so it cannot happen twice. */
const unansweredKeys = new Map<string, string>();

async function send(request: Request): Promise<Response> {
  const takesKey = request.method === "POST" && request.url.includes("/api/v1/w/");
  const identity = takesKey ? `${request.url} ${await request.clone().text()}` : "";
  const key = unansweredKeys.get(identity) ?? randomKey();
  if (takesKey) request.headers.set("Idempotency-Key", key);

  const response = await fetch(request).catch(() => {
    if (takesKey) unansweredKeys.set(identity, key);
    throw new ApiError(0, { detail: "Deskmate cannot be reached. Check your connection and try again." });
  });
  unansweredKeys.delete(identity);

  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

// crypto.randomUUID is missing on plain-HTTP hosts.
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
