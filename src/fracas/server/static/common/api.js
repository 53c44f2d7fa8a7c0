// Calls to the HTTP API. Each has a time limit. A failure is thrown as a `Refusal`, whose message is
// for a person.

import { save } from "./files.js";

/** @typedef {{signal?: AbortSignal, seconds?: number}} Limits */

const USUAL_SECONDS = 15;

export class Refusal extends Error {
  /** @param {string} code @param {string} detail @param {Record<string, any>} [body] all that the server said */
  constructor(code, detail, body = {}) {
    super(detail);
    this.code = code;
    this.body = body;
  }

  /** Whether the server was never heard from, so that what was asked may or may not have been done. */
  get unanswered() {
    return this.code === "offline" || this.code === "timeout";
  }
}

/** The token in this page's link. Browsers never send the fragment. */
export const linkToken = () => location.hash.slice(1);

/**
 * @template T
 * @param {(reply: Response) => T | Promise<T>} read what must also be done within the limit
 * @param {[method: string, path: string, token: string, body?: unknown, limits?: Limits]} request
 * @returns {Promise<T>}
 */
async function exchange(read, ...request) {
  const [method, path, token, body, { signal, seconds = USUAL_SECONDS } = {}] = request;
  /** @type {Record<string, string>} */
  const headers = { Authorization: `Bearer ${token}` };
  if (body !== undefined) headers["Content-Type"] = "application/json";
  const line = new AbortController();
  const hangUp = () => line.abort();
  if (signal?.aborted) hangUp();
  signal?.addEventListener("abort", hangUp);
  const timer = setTimeout(hangUp, seconds * 1000);
  try {
    const reply = await fetch(path, {
      method,
      headers,
      signal: line.signal,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    if (reply.ok) return await read(reply);
    const said = await reply.json().catch(() => ({}));
    throw new Refusal(said.error ?? "fault", said.detail ?? `Refused (${reply.status}).`, said);
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
    throw line.signal.aborted
      ? new Refusal("timeout", "Fracas did not answer in time. Check the network and try again.")
      : new Refusal("offline", "Fracas cannot be reached. Check the network and try again.");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The reply as soon as it begins, for a caller that reads a stream and so must time the rest itself.
 * @param {string} method @param {string} path @param {string} token @param {unknown} [body]
 * @param {AbortSignal} [signal] @param {number} [seconds]
 */
export const send = (method, path, token, body, signal, seconds) =>
  exchange((reply) => reply, method, path, token, body, { signal, seconds });

/**
 * @param {string} method @param {string} path @param {string} token @param {unknown} [body]
 * @param {Limits} [limits] @returns {Promise<any>}
 */
export const call = (method, path, token, body, limits) =>
  exchange((reply) => (reply.status === 204 ? null : reply.json()), method, path, token, body, limits);

/** A file, with the name that the server gives it. @param {string} path @param {string} token */
export function fetchBlob(path, token) {
  /** @param {Response} reply */
  const read = async (reply) => ({
    blob: await reply.blob(),
    name: /filename="([^"]+)"/.exec(reply.headers.get("Content-Disposition") ?? "")?.[1],
  });
  return exchange(read, "GET", path, token, undefined, { seconds: 4 * USUAL_SECONDS });
}

/** @param {string} path @param {string} token @param {string} name unless the server gives one */
export async function download(path, token, name) {
  const file = await fetchBlob(path, token);
  save(file.blob, file.name ?? name);
}

/** Open a page for printing in a tab of its own, or save it. @param {string} path @param {string} token */
export async function openPages(path, token) {
  // A tab may only be opened in the same instant as the tap.
  const tab = window.open();
  try {
    const { blob, name = "fracas.html" } = await fetchBlob(path, token);
    if (tab) tab.location.href = URL.createObjectURL(blob);
    else save(blob, name);
  } catch (error) {
    tab?.close();
    throw error;
  }
}
