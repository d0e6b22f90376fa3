// Calls to the server. Each fails with an Error whose message is fit to show.

import { capitalized } from "./words.js";

/** @import {Update} from "./types.js" */

/** The most bytes that the server takes, once its catalog has said. */
export const limits = { body: Infinity };

/**
 * @param {string} path
 * @param {object} [body] a file goes as it is, and anything else as JSON
 * @param {AbortSignal} [signal]
 * @param {(update: Update) => void} [onUpdate] hears the lines of a stream before its answer
 * @returns {Promise<any>}
 */
export async function call(path, body, signal, onUpdate) {
  // One byte too many earns the server's refusal, which a browser may miss if it is still sending.
  const sent = body && (body instanceof Blob ? body : JSON.stringify(body)).slice(0, limits.body + 1);
  const response = await fetch(`api/${path}`, { method: body ? "POST" : "GET", body: sent, signal }).catch(lost);
  for await (const line of lines(response)) {
    signal?.throwIfAborted();
    const value = JSON.parse(line);
    if (value.error) throw new Error(value.error);
    if (!("progress" in value)) return value;
    onUpdate?.(value);
  }
  return lost();
}

/** @returns {never} */
function lost() {
  throw new Error("the server does not answer; check that kindi serve is still running");
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value, done } = await reader.read().catch(lost);
    if (done) return;
    const whole = (rest + value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}

/** @param {unknown} error */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  return `${capitalized(message)}.`;
}

/** A Job runs one task at a time: a new one cancels the last, and its request with it. */
export class Job {
  #current = new AbortController();

  /** @param {(message: string) => void} onError */
  constructor(onError) {
    this.onError = onError;
  }

  stop() {
    this.#current.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async start(task) {
    this.stop();
    this.#current = new AbortController();
    const { signal } = this.#current;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) this.onError(explain(error));
    }
  }
}
