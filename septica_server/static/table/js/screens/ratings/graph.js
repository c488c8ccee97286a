import { t } from "../../text/language.js";
import { drawing, h } from "../../ui/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 100, 5];

/** A rating, match by match. @param {number[]} ratings Oldest first. */
export function ratingGraph(ratings) {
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
  );
}
