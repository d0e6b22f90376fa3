// A puzzle is all that the user has said. Its one stored form is the query of
// its link, which lies in the fragment, so no server or log ever sees it.

/**
 * @typedef {object} Puzzle
 * @property {string} text
 * @property {string[]} clues cribs, and hints such as X=e
 * @property {Map<string, string>} pins letters that the solver must keep, by symbol
 * @property {Map<string, string>} guesses letters tried by hand, by symbol
 * @property {Record<string, string>} settings
 * @property {boolean} byHand
 */

const readingNames = ["symbols", "spacing", "space", "case", "accents", "direction", "clear"];
const settingNames = ["language", "kind", "effort", "no_self", ...readingNames];

/** @param {Map<string, string>} letters */
const written = (letters) => [...letters].map(([symbol, letter]) => `${symbol}=${letter}`);

/** @param {string[]} pairs */
function read(pairs) {
  const matches = pairs.map((pair) => /^(.+)=(.)$/su.exec(pair));
  return new Map(matches.flatMap((match) => (match ? [[match[1], match[2]]] : [])));
}

/**
 * @param {string} query
 * @returns {Puzzle}
 */
export function fromQuery(query) {
  const fields = new URLSearchParams(query);
  return {
    text: fields.get("text") ?? "",
    clues: fields.getAll("clue"),
    pins: read(fields.getAll("pin")),
    guesses: read(fields.getAll("guess")),
    settings: Object.fromEntries([...fields].filter(([name]) => settingNames.includes(name))),
    byHand: fields.has("hand"),
  };
}

/** @param {Puzzle} puzzle */
export function toQuery(puzzle) {
  const fields = [
    ["hand", puzzle.byHand ? "1" : ""],
    ...Object.entries(puzzle.settings),
    ...puzzle.clues.map((clue) => ["clue", clue]),
    ...written(puzzle.pins).map((pin) => ["pin", pin]),
    ...written(puzzle.guesses).map((guess) => ["guess", guess]),
    ["text", puzzle.text],
  ];
  return new URLSearchParams(fields.filter(([, value]) => value)).toString();
}

/**
 * @param {string} text
 * @param {boolean} byHand
 */
export const fresh = (text, byHand) => ({ ...fromQuery(""), text, byHand });

/** @param {Puzzle} puzzle */
export const linkTo = (puzzle) => new URL(`#solve?${toQuery(puzzle)}`, location.href).href;

/** @param {string} clue */
export const isHint = (clue) => clue.includes("=");

/**
 * The body for /api/solve.
 * @param {Puzzle} puzzle
 */
export function toRequest({ text, clues, pins, settings }) {
  return {
    ciphertext: text,
    language: settings.language || undefined,
    kind: settings.kind || undefined,
    effort: Number(settings.effort) || undefined,
    no_self: Boolean(settings.no_self),
    reading: Object.fromEntries(readingNames.map((name) => [name, settings[name] || undefined])),
    hints: [...written(pins), ...clues.filter(isHint).flatMap((hints) => hints.split(/,?\s+(?=\S+=)/))],
    cribs: clues.filter((clue) => !isHint(clue)),
    top: text.length <= 100 ? 8 : undefined, // a short text has many readings worth a look
    detail: true,
  };
}
