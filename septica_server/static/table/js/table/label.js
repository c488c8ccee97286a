// What a match's organiser has written about it.

import { h } from "../ui/dom.js";

/** Nothing for a match without a label. @param {Match} match */
export const labelLine = ({ label }) => label !== null && h("p.match-label", {}, h("bdi", {}, label));

/** What the organiser wrote on ending the match, if anything. @param {Match} match */
export const endNote = ({ end_note }) =>
  end_note !== null && h("blockquote.end-note", {}, h("bdi", {}, end_note));
