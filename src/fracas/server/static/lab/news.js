// Following a long job. Aborting the call, or leaving the page, stops the job on the server.

import { Refusal, send } from "../common/api.js";
import { host } from "../home/host.js";

/**
 * Post `body`, and give `hear` each line of the reply as it comes.
 * @param {string} path @param {unknown} body @param {AbortSignal} signal @param {(news: any) => void} hear
 */
export async function follow(path, body, signal, hear) {
  /** @param {string} text */
  const take = (text) => {
    const news = JSON.parse(text);
    if (news.error) throw new Refusal(news.error, news.detail);
    signal.throwIfAborted();
    hear(news);
  };
  // A browser may keep a page that was left, and its calls, in case Back is pressed.
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener("abort", hangUp);
  addEventListener("pagehide", hangUp, { signal: line.signal });
  try {
    const reply = await send("POST", path, host.key, body, line.signal);
    const reader = /** @type {ReadableStream} */ (reply.body)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let rest = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      lines.forEach(take);
    }
    if (rest) take(rest);
    signal.throwIfAborted();
  } catch (error) {
    if (signal.aborted || error instanceof Refusal) throw error;
    throw new Refusal("offline", "The line to Fracas was lost. Check that it is running, and try again.");
  } finally {
    hangUp();
  }
}
