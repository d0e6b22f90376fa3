// The strip under the grid, which tells of one symbol and offers its likely letters.

import { hasTable } from "./cells.js";
import { button, byId, fill, make } from "./dom.js";
import { on, setLetter, state, typedLetters } from "./state.js";
import { count, percent, visible } from "./words.js";

/** @import {CipherSymbol, Result} from "./types.js" */

/** @param {Result} result */
function invitation(result) {
  if (state.puzzle.byHand) {
    return hasTable(result)
      ? "Choose a symbol and type your guess."
      : "In this cipher a symbol has no one letter, so it cannot be guessed here.";
  }
  return hasTable(result)
    ? "Point at a symbol for its other letters. Type over it to pin one."
    : "In this cipher a symbol has no one letter. To steer it, add a word as a clue.";
}

/** @param {CipherSymbol} symbol */
function choices({ name, letters }) {
  const mostChoices = 5;
  /** @param {string} letter */
  const choose = (letter) => () => {
    setLetter(name, letter);
    byId("cursor").focus(); // this button is about to be replaced
  };
  const own = typedLetters().get(name);
  if (own) return [button("chip", choose(""), state.puzzle.byHand ? "Erase " : "Unpin ", make("b", "", own))];
  if (state.puzzle.byHand) return [];
  return letters
    .slice(0, mostChoices)
    .map(({ letter, probability }) =>
      button("chip", choose(letter), make("b", "", visible(letter)), ` ${percent(probability)}`),
    );
}

function inspect() {
  const { result } = state;
  if (!result) return;
  const symbol = result.symbols?.find(({ name }) => name === (state.pointed || state.selected));
  if (!symbol) {
    fill(byId("inspector"), [make("span", "muted", invitation(result))]);
    return;
  }
  fill(byId("inspector"), [
    make("code", "", visible(symbol.name)),
    make("span", "muted", count(symbol.count, "time")),
    ...(hasTable(result) ? choices(symbol) : []),
  ]);
}

on(["pointer", "result", "puzzle"], inspect);
