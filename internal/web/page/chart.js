// A line chart in SVG, which takes its colours from the style sheet.

import { fill } from "./dom.js";

/**
 * @typedef {{ticks: number[], label: (value: number) => string, scale?: (value: number) => number}} Axis
 * @typedef {{className: string, points: number[][]}} Line its points are x and y, and perhaps a low and a high
 */

const margin = { left: 54, right: 22, top: 10, bottom: 24 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * A few round numbers that span a range.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
export function roundTicks(low, high, most) {
  const rough = Math.max((high - low) / most, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, i) => (first + i) * step);
}

/**
 * Maps an axis's first and last ticks to two places on the screen.
 * @param {Axis} axis
 * @param {number} from
 * @param {number} to
 * @returns {(value: number) => number}
 */
function projection({ ticks, scale = (value) => value }, from, to) {
  const [low, high] = [scale(ticks[0]), scale(ticks[ticks.length - 1])];
  return (value) => from + ((to - from) * (scale(value) - low)) / (high - low);
}

/**
 * @param {HTMLElement} frame gives the size
 * @param {string} description
 * @param {Axis} across
 * @param {Axis} up
 * @param {Line[]} lines
 */
export function drawChart(frame, description, across, up, lines) {
  const height = 200;
  const width = Math.max(frame.clientWidth, 240);
  const x = projection(across, margin.left, width - margin.right);
  const y = projection(up, height - margin.bottom, margin.top);
  /** @param {Line} line */
  const path = ({ points }) =>
    points.map(([at, value], i) => `${i ? "L" : "M"}${x(at)},${y(value)}h0`).join("") +
    points.map(([at, , low, high]) => (low === undefined ? "" : `M${x(at)},${y(low)}V${y(high)}`)).join("");
  const picture = fill(shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description }), [
    ...up.ticks.flatMap((tick) => [
      shape("path", { class: "rule", d: `M${margin.left},${y(tick)}H${width - margin.right}` }),
      shape("text", { x: margin.left - 8, y: y(tick) + 4, "text-anchor": "end" }, up.label(tick)),
    ]),
    ...across.ticks.map((at) => shape("text", { x: x(at), y: height - 4, "text-anchor": "middle" }, across.label(at))),
    ...lines.map((line) => shape("path", { class: `line ${line.className}`, d: path(line) })),
  ]);
  fill(frame, [picture]);
}
