// What a match's organiser has called it.

import { h } from "../ui/dom.js";

/** Nothing for a match without a label. @param {Match} match */
export const labelLine = ({ label }) => label !== null && h("p.match-label", {}, h("bdi", {}, label));
