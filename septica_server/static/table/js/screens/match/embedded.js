// A match on another site's page: the table as any spectator sees it, with nothing to press.

import * as api from "../../api/calls.js";
import { follow } from "../../api/follow.js";
import { refresh } from "../../navigation.js";
import { createDirector } from "../../table/director.js";
import { tally } from "../../table/ending.js";
import { endNote, labelLine } from "../../table/label.js";
import { whyItEnded } from "../../table/narration.js";
import { seatingPlan } from "../../table/plan.js";
import { createTable } from "../../table/table.js";
import { t } from "../../text/language.js";
import { watchLink } from "../../ui/connection.js";
import { page } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { scrolling } from "../../ui/scrolling.js";
import { standingsArrow, standingsLink } from "../tournaments/at-table.js";
import { headline } from "./result.js";

/** @param {Match} match */
const result = (match) => [
  h("h2", {}, headline(match)),
  match.results.length > 0 && tally(match, match.wins),
  h("p.why", {}, whyItEnded(match)),
  endNote(match),
];

/** @param {Match} match */
const beforeTheDeal = (match) =>
  page(
    t.table,
    labelLine(match),
    match.status === "waiting"
      ? h("div.stack", {}, seatingPlan(match, {}), h("p.centred", {}, t.notStartedYet))
      : h("div.panel.stack", {}, ...result(match)),
    standingsLink(match, "plain"),
  );

/** @param {Dealt} match @param {AbortSignal} signal */
function watchedTable(match, signal) {
  const table = createTable({ title: t.table, corner: standingsArrow(match) ?? h("span") }, signal);

  /** @param {Dealt} settled */
  function onSettled(settled) {
    if (settled.status !== "playing")
      fill(table.overlay, h("div.plaque.ending.result", {}, scrolling(t.result, ...result(settled))));
  }

  return { element: table.element, push: createDirector(table, match, onSettled, signal).push };
}

/** @type {ScreenMaker} */
export async function embeddedMatchScreen(id, signal) {
  const first = await api.match(id);
  const view = h("div");
  /** @type {ReturnType<typeof watchedTable> | null} */
  let table = null;

  /** @param {Update} update */
  function onUpdate(update) {
    const { match } = update;
    if (match.game === null) return void fill(view, beforeTheDeal(match));
    if (!table) {
      table = watchedTable({ ...match, game: match.game }, signal);
      fill(view, table.element);
    }
    table.push(update);
  }

  follow(first, { onUpdate, onLink: watchLink(signal), onGone: refresh }, signal);
  onUpdate({ events: [], match: first });
  return view;
}
