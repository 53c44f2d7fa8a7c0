// Calls to the HTTP API. A refusal is thrown as a `Refusal`, whose message is for a person.

import { save } from "./files.js";

export class Refusal extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/** The token in this page's link. Browsers never send the fragment. */
export const linkToken = () => location.hash.slice(1);

/**
 * The reply as it comes, for a caller that wants more than JSON.
 * @param {string} method
 * @param {string} path
 * @param {string} token
 * @param {unknown} [body]
 * @param {AbortSignal} [signal]
 */
export async function send(method, path, token, body, signal) {
  /** @type {Record<string, string>} */
  const headers = { Authorization: `Bearer ${token}` };
  if (body !== undefined) headers["Content-Type"] = "application/json";
  /** @type {Response} */
  let reply;
  try {
    reply = await fetch(path, { method, headers, signal, body: JSON.stringify(body) });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new Refusal("offline", "Fracas cannot be reached. Check the network and try again.");
  }
  if (reply.ok) return reply;
  const refusal = await reply.json().catch(() => ({}));
  throw new Refusal(refusal.error ?? "fault", refusal.detail ?? `Refused (${reply.status}).`);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {string} token
 * @param {unknown} [body]
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, token, body, { signal } = {}) {
  const reply = await send(method, path, token, body, signal);
  return reply.status === 204 ? null : reply.json();
}

/**
 * Save what a path returns, under the name that the server gives it.
 * @param {string} path @param {string} token @param {string} name
 */
export async function download(path, token, name) {
  const reply = await send("GET", path, token);
  const given = /filename="([^"]+)"/.exec(reply.headers.get("Content-Disposition") ?? "");
  save(await reply.blob(), given?.[1] ?? name);
}
