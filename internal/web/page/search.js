// Keeps the result in step with the puzzle.

import { call, Job } from "./api.js";
import { byId } from "./dom.js";
import { toRequest } from "./puzzle.js";
import { announce, on, state } from "./state.js";

/** @import {Result} from "./types.js" */

const job = new Job((message) => {
  showError(message);
  if (state.solvedText !== state.puzzle.text) showResult(undefined);
  announce("phase", { phase: "failed" });
});

/** The last request, so that a change that leaves it the same costs no search. */
let asked = "";

/** @param {string} message */
export function showError(message) {
  byId("error").textContent = message;
}

/** @param {Result | undefined} result */
function showResult(result) {
  announce("result", { result, solvedText: state.puzzle.text, compared: undefined });
}

export function search() {
  const request = toRequest(state.puzzle);
  asked = JSON.stringify(request);
  showError("");
  if (!request.ciphertext.trim()) {
    job.stop();
    showResult(undefined);
    announce("phase", { phase: "done" });
    return;
  }
  announce("phase", { phase: "searching", progress: 0 });
  job.start(async (signal) => {
    /** @type {Result} */
    const result = await call("solve/stream", request, signal, ({ progress, waiting, best }) => {
      if (best) showResult(best);
      announce("phase", { phase: waiting ? "waiting" : "searching", progress });
    });
    showResult(result);
    announce("phase", { phase: result.interrupted ? "stopped" : "done" });
  });
}

export function stop() {
  job.stop();
  if (state.solvedText !== state.puzzle.text) showResult(undefined);
  announce("phase", { phase: "stopped" });
}

on(["puzzle"], () => {
  if (JSON.stringify(toRequest(state.puzzle)) !== asked) search();
});
