// What a match's organiser has written about it, and the tournament that it belongs to.

import { t } from "../text/language.js";
import { h } from "../ui/dom.js";

/** @param {Match} match */
export const labelOf = ({ label, tournament }) =>
  tournament ? `${t.tournament.round(tournament.round)} · ${tournament.name}` : label;

/** Nothing for a match without a label. @param {Match} match */
export function labelLine(match) {
  const label = labelOf(match);
  return label !== null && h("p.match-label", {}, h("bdi", {}, label));
}

/** What the organiser wrote on ending the match, if anything. @param {Match} match */
export const endNote = ({ end_note }) =>
  end_note !== null && h("blockquote.end-note", {}, h("bdi", {}, end_note));
