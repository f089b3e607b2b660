// Requests to the service.

import { _ } from "./messages.js";

const DEADLINE_MS = 10_000;

export const UNREACHABLE = _("The tutor cannot be reached. Check your connection, or try again later.");

// A problem whose message is written for the caller.
export class Trouble extends Error {}

export async function request(method, path) {
  let response, text;
  try {
    response = await fetch(path, { method, signal: AbortSignal.timeout(DEADLINE_MS) });
    text = await response.text();
  } catch {
    throw new Trouble(UNREACHABLE);
  }
  if (response.status === 401) location.assign("/phone/sign-in");
  const body = response.headers.get("content-type")?.includes("json") && text && JSON.parse(text);
  if (response.ok) return body;
  const detail = typeof body?.detail === "string" && body.detail;
  throw new Trouble(detail ? _(detail) : _("The service answered with error {status}. Try again.", response));
}
