import { language, t } from "../../text/language.js";
import { drawing, h } from "../../ui/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 100, 5];

/** The days of the first, the middle and the last match, which lie under their points. @param {string[]} times */
function dates(times) {
  const isThisYear = new Date(times[0]).getFullYear() === new Date().getFullYear();
  const year = isThisYear ? undefined : "numeric";
  const marked = times.length > 4 ? [0, times.length >> 1, times.length - 1] : [0, times.length - 1];
  const day = (/** @type {string} */ at) =>
    new Date(at).toLocaleDateString(language, { day: "numeric", month: "short", year });
  return h(
    "div.dates",
    {},
    ...marked.map((index) => h("time", { datetime: times[index] }, day(times[index]))),
  );
}

/** A rating, match by match, from where it stood before the first. @param {Schemas["RatedResult"][]} results Oldest first. */
export function ratingGraph(results) {
  const [first] = results;
  const ratings = [first.rating - first.change, ...results.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * index) / (ratings.length - 1),
    HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * (high === low ? 0.5 : (rating - low) / (high - low)),
  ]);
  const [x, y] = points[points.length - 1];
  const label = t.graph(ratings[0], ratings[ratings.length - 1], ratings.length - 1);
  return h(
    "div.graph",
    { role: "img", "aria-label": label },
    h("div.scale", {}, h("span", {}, String(high)), h("span", {}, String(low))),
    drawing(
      `0 0 ${WIDTH} ${HEIGHT}`,
      `<polyline points="${points.join(" ")}"/><circle cx="${x}" cy="${y}" r="3.5"/>`,
    ),
    dates([first.at, ...results.map(({ at }) => at)]),
  );
}
