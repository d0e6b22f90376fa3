// A ciphertext with a blank under each symbol, and a table for working out the key.

import { byId, fill, make } from "./dom.js";
import { tile } from "./tile.js";

/** @import {Made} from "./types.js" */

/**
 * The ciphertext as words of symbols, in the forms that docs/keys.md gives.
 * @param {string} ciphertext
 * @param {boolean} tokens
 */
function wordsOf(ciphertext, tokens) {
  const characters = new Intl.Segmenter();
  const words = tokens
    ? ciphertext.split(/ \/ |\n/).map((word) => word.match(/[\p{L}\p{N}]+|\S/gu) ?? [])
    : ciphertext.split(/\s+/).map((word) => Array.from(characters.segment(word), ({ segment }) => segment));
  return words.filter((word) => word.length > 0);
}

/** @param {Made} made */
export function drawWorksheet({ ciphertext, key, kind }) {
  const longest = 20_000;
  if (ciphertext.length > longest) throw new Error("that is too long for a worksheet; kindi encrypt takes any length");
  const options = key.split(":");
  const onAscii = ["rot47", "ascii-shift", "keyboard"].includes(kind);
  const hasTable = ["simple", "homophonic", "caesar", "rot13", "atbash", "affine"].includes(kind);
  const keepsCase = onAscii || options.includes("case");
  const words = wordsOf(keepsCase ? ciphertext : ciphertext.toUpperCase(), options.includes("tokens"));
  /** @param {string} symbol */
  const isEnciphered = (symbol) => onAscii || (options.includes("tokens") ? /^\P{P}/u : /^[^\p{P}\p{N}]/u).test(symbol);
  /** @param {string} symbol */
  const blank = (symbol) => (isEnciphered(symbol) ? tile(symbol, "") : tile(symbol, symbol, "literal"));
  const rows = words.map((word) => make("span", "word", ...word.map(blank)));
  fill(byId("sheet-grid"), rows);
  fill(byId("sheet-tally"), hasTable ? [...new Set(words.flat())].filter(isEnciphered).sort().map(blank) : []);
}
