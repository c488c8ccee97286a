// One entry: its members, its results, and the organiser's way to remove it.

import { removeEntry, rowsOf } from "../../api/tournaments.js";
import { playerLink } from "../../navigation.js";
import { playerWithFace } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isOver, roundName } from "./facts.js";
import { entryName } from "./names.js";
import { pairingState, tableLink } from "./pairings.js";

/** @param {Entry["members"][number]} member */
function memberRow({ player, bot }) {
  const content = player
    ? h("a.row", { href: playerLink(player) }, h("span.words", {}, playerWithFace(player)), icon("next"))
    : h("p.row", {}, h("span.words", {}, bot?.name), h("span.muted", {}, t.levels[bot?.level ?? ""]));
  return h("li", {}, content);
}

/** @param {Pairing} pairing @param {Entry} entry @param {Tournament} tournament */
function resultRow(pairing, entry, tournament) {
  const side = pairing.entries.findIndex(({ id }) => id === entry.id);
  const opponent = pairing.entries[1 - side];
  const result = pairing.winner === entry.id ? "won" : "lost";
  const score = pairing.wins.some(Boolean) && `${pairing.wins[side]} – ${pairing.wins[1 - side]}`;
  const details = [roundName(tournament, pairing.round), score, opponent && pairingState(pairing)];
  const words = h(
    "span.words",
    {},
    h("bdi", {}, opponent ? entryName(opponent) : pairingState(pairing)),
    h("span.muted", {}, details.filter(Boolean).join(" · ")),
  );
  const badge =
    opponent && pairing.decided_by && h("span.standing", { "data-standing": result }, t.standings[result]);
  return h("li", {}, tableLink(pairing, "row", words, badge));
}

/** @param {Entry} entry @param {Tournament} tournament */
function removeButton(entry, tournament) {
  const { id, you, round } = tournament;
  // The organiser withdraws instead, because whoever is removed can never enter again.
  if (!you?.organiser || you.entry?.id === entry.id || entry.withdrawn || isOver(tournament)) return null;
  const title = t.remove(entryName(entry));
  const consequence = round ? t.tournament.removeAfterStart : t.tournament.removeBeforeStart;
  const remove = () => removeEntry(id, entry.id).then(closeSheets);
  return button(title, () => confirmFirst(title, consequence, remove), "danger");
}

/** @param {Entry} entry @param {Tournament} tournament */
export async function entrySheet(entry, tournament) {
  const { rows } = await rowsOf(tournament.id, "pairings", { entry: entry.id });
  sheet(
    entryName(entry),
    h("ul.rows", {}, ...entry.members.map(memberRow)),
    rows.length > 0 && h("h3", {}, t.tournament.results),
    h("ol.rows.results", {}, ...rows.map((pairing) => resultRow(pairing, entry, tournament))),
    removeButton(entry, tournament),
  );
}
