// The workbench. Its parts listen to the state, and this puts them together.

import "./alternatives.js";
import "./answer.js";
import "./clues.js";
import "./frequencies.js";
import "./hand.js";
import "./inspector.js";
import { startGrid } from "./cursor.js";
import { byId } from "./dom.js";
import { startSettings } from "./settings.js";
import { startSource } from "./source.js";
import { announce, on, redo, state, steps, undo } from "./state.js";

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const editsText = event.target instanceof Element && event.target.matches("textarea, #clue, #settings input");
  if (editsText || byId("solve").hidden || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

function showFrame() {
  const empty = state.puzzle.text.trim() === "";
  byId("welcome").hidden = !empty;
  byId("bench").hidden = empty;
  byId("clear").hidden = empty;
  // Unlike disabled, this leaves the keyboard's focus where it is.
  byId("undo").ariaDisabled = String(steps.past.length === 0);
  byId("redo").ariaDisabled = String(steps.future.length === 0);
}

/** @param {import("./types.js").Catalog} catalog */
export function startSolve(catalog) {
  on(["puzzle"], showFrame);
  startSource(catalog);
  startSettings(catalog);
  startGrid();
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  addEventListener("keydown", undoByKey);
  announce("puzzle", {});
}
