// Draws where a lab run stands.

import { drawChart, roundTicks } from "./chart.js";
import { byId, fill, make, marked, meter } from "./dom.js";
import { tile } from "./tile.js";
import { number, percent } from "./words.js";

/** @import {Frame, Step, Truth} from "./types.js" */

/**
 * @typedef {object} Run
 * @property {Frame} frame
 * @property {Truth} [truth]
 * @property {number[][]} trace iterations with their scores
 * @property {Step[]} steps the latest first
 * @property {number} iterations
 */

/** @param {Run} run */
function drawText({ frame, truth }) {
  let at = 0;
  const text = truth ? marked(frame.text, "right", (letter) => letter === truth.plaintext[at++]) : [frame.text];
  fill(byId("lab-text"), text).classList.toggle("judged", Boolean(truth));
}

/** @param {Run} run */
function drawFigures({ frame, truth, iterations }) {
  const figures = [
    ["Step", number(frame.iteration), `of ${number(iterations)}`],
    ["Score", number(frame.score), truth && `true ${number(truth.score)}`],
    ["Swaps kept", percent(frame.acceptance_rate)],
    ...(frame.letters_right === undefined ? [] : [["Letters right", percent(frame.letters_right)]]),
  ];
  fill(
    byId("figures"),
    figures.map(([name, value, note]) =>
      make("div", "", make("dt", "", name), make("dd", "", make("b", "", value), " ", note)),
    ),
  );
}

/** @param {Frame} frame */
function drawKey({ key, step }) {
  const tiles = [...key].map((symbol, i) => {
    const letter = "abcdefghijklmnopqrstuvwxyz_"[i];
    return tile(symbol.toUpperCase(), letter, step?.accepted && step.swap.includes(letter) ? "lit" : "");
  });
  fill(byId("lab-key"), tiles);
}

/** @param {Run} run */
function drawTrace({ trace, truth, iterations }) {
  const goal = truth ? [0, iterations].map((at) => [at, truth.score]) : [];
  const scores = [...trace, ...goal].map(([, score]) => score);
  const across = { ticks: roundTicks(0, iterations, 5), label: number };
  const up = { ticks: roundTicks(Math.min(...scores), Math.max(...scores), 4), label: number };
  drawChart(byId("trace"), "Score by step. A dashed line marks the true key's.", across, up, [
    { className: "goal", points: goal },
    { className: "series-0", points: trace },
  ]);
}

/** @param {number} ratio */
function ratioText(ratio) {
  if (ratio === 0 || ratio > 1e300) return ratio ? "huge" : "0";
  return ratio >= 0.001 && ratio < 1000 ? ratio.toPrecision(3) : ratio.toExponential(0);
}

/** @param {Step} step */
function proposalRow({ iteration, swap, score, proposed, ratio, u, accepted }) {
  const gain = `${proposed < score ? "−" : "+"}${Math.abs(proposed - score).toFixed(1)}`;
  const cells = [number(iteration), [...swap].join(" ↔ "), gain, ratioText(ratio), u.toFixed(3)];
  const outcome = make("td", accepted ? "good" : "muted", accepted ? "Kept" : "Refused");
  return make("tr", "", ...cells.map((text) => make("td", "", text)), outcome);
}

/** @param {Frame} frame */
function drawVisited({ visited = [] }) {
  const rows = visited.map(({ plaintext, key, share }) =>
    make("li", "", make("span", "", percent(share), meter(share)), make("code", "", plaintext), make("small", "", key)),
  );
  fill(byId("visited"), rows);
}

/** @param {Run} run */
export function drawRun(run) {
  drawTrace(run); // first, as it measures the page
  drawText(run);
  drawFigures(run);
  drawKey(run.frame);
  drawVisited(run.frame);
  fill(byId("proposals"), run.steps.map(proposalRow));
}
