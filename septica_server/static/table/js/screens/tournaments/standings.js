// The list of entries, the standings and the podium.

import { isEmbedded } from "../../embedding.js";
import { t } from "../../text/language.js";
import { guarded } from "../../ui/controls.js";
import { h, spoken } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { entrySheet } from "./entry.js";
import { entryFaces, entryTag, membersBehind } from "./names.js";

/** @import { Lists } from "./reading.js" */

const MOST_ON_A_STEP = 4;

/** @param {number} count */
const signed = (count) => (count > 0 ? `+${count}` : String(count).replace("-", "−"));

/** @param {Entry} entry @param {Tournament} tournament */
function caption(entry, { team_size }) {
  const level = entry.members.every(({ bot }) => bot) && t.levels[entry.members[0].bot?.level ?? ""];
  const lacksPartner = entry.members.length < team_size && t.tournament.lacksPartner;
  return [membersBehind(entry), level, lacksPartner, entry.withdrawn && t.tournament.withdrawn]
    .filter(Boolean)
    .join(" · ");
}

/** An entry's name, which opens its members and its results. @param {Entry} entry @param {Lists} lists */
function entryButton(entry, { tournament, namesakes }) {
  const about = caption(entry, tournament);
  const words = h("span.words", {}, entryTag(entry, namesakes), about && h("span.muted", {}, about));
  const content = [entryFaces(entry), words];
  if (isEmbedded) return h("span.entry", {}, ...content);
  const onclick = guarded(() => entrySheet(entry, tournament));
  return h("button.entry", { "data-key": entry.id, "aria-haspopup": "dialog", onclick }, ...content);
}

/** @param {Entry} entry @param {Lists} lists */
const marks = (entry, { tournament }) => ({
  "aria-current": entry.id === tournament.you?.entry?.id && "true",
  "data-withdrawn": entry.withdrawn,
});

/** @param {Lists} lists */
export function entryList(lists) {
  const rows = lists.entries.rows.map((entry, index) =>
    h("li", marks(entry, lists), h("span.step", {}, String(index + 1)), entryButton(entry, lists)),
  );
  return rows.length ? h("ol.entries", {}, ...rows) : h("p.muted.nobody", {}, t.tournament.noEntries);
}

/** @param {string} format @returns {[string[], (row: Standing) => string][]} */
function columns(format) {
  const { points, buchholz, games } = t.tournament.columns;
  /** @type {ReturnType<typeof columns>} */
  const all = [
    [points, (row) => String(row.points)],
    [buchholz, (row) => String(row.buchholz)],
    [games, (row) => signed(row.game_difference)],
  ];
  return all.filter(([heading]) => heading !== buchholz || format === "swiss");
}

/** @param {Lists} lists */
export function standingsTable(lists) {
  const { tournament, standings, standing } = lists;
  const shown = columns(tournament.format);
  const ownIsBelow = standing && !standings.rows.includes(standing);
  const headings = shown.map(([[short, long]]) =>
    h("th", { scope: "col", title: long }, h("span", { "aria-hidden": "true" }, short), spoken(long)),
  );
  const rows = [...standings.rows, ...(ownIsBelow ? [standing] : [])].map((row) =>
    h(
      "tr",
      marks(row.entry, lists),
      h(
        "td",
        {},
        h("span.step", { "data-medal": tournament.status === "finished" && row.rank }, `${row.rank}`),
      ),
      h("th", { scope: "row" }, entryButton(row.entry, lists)),
      ...shown.map(([, value]) => h("td", {}, value(row))),
    ),
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, spoken(t.tournament.place)),
    h("th", { scope: "col" }, tournament.team_size === 2 ? t.tournament.pair : t.player),
    ...headings,
  );
  return [
    h("table.ranking", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
    h("p.muted.legend", {}, shown.map(([[short, long]]) => `${short}: ${long}`).join(" · ")),
  ];
}

/** Entries that share a rank share its step, and a rank that nobody has gets none. @param {Lists} lists */
export function podium({ standings: { rows }, namesakes }) {
  const steps = [1, 2, 3].flatMap((rank) => {
    const level = rows.filter((row) => row.rank === rank);
    const unnamed = level.length - MOST_ON_A_STEP;
    const names = level
      .slice(0, MOST_ON_A_STEP)
      .map(({ entry }) => h("span.placed", {}, entryFaces(entry), entryTag(entry, namesakes)));
    const step = h(
      "li",
      { "data-medal": rank },
      h("b.block", {}, spoken(`${t.tournament.place} `), String(rank)),
      ...names,
      unnamed > 0 && h("span.muted", {}, t.tournament.andMore(unnamed)),
      rank === 1 && icon("cup"),
    );
    return level.length ? [step] : [];
  });
  return [
    h("ol", { "aria-label": t.tournament.podium }, ...steps),
    rows[0]?.rank !== 1 && h("p.centred", {}, t.tournament.noChampion),
  ];
}
