import { make } from "./dom.js";
import { visible } from "./words.js";

/**
 * A symbol with a letter under it: the unit of the workbench, the worksheet and the lab's key.
 * @param {string} above
 * @param {string} below
 * @param {string} [className]
 */
export function tile(above, below, className = "") {
  return make("span", `tile ${className}`.trim(), make("span", "above", visible(above)), make("span", "below", below));
}
