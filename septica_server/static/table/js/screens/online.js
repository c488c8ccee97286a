import * as api from "../api/calls.js";
import { unlessProblem } from "../api/http.js";
import { t } from "../text/language.js";
import { every } from "../time.js";
import { h, write } from "../ui/dom.js";

/** A line that says how many other people are online, and keeps up with it.
 * @param {number} everyMs @param {AbortSignal} signal */
export function onlineLine(everyMs, signal) {
  const element = h("p.muted.centred.online");
  /** @param {Schemas["Online"]} online */
  const show = ({ people }) => write(element, people ? t.othersOnline(people) : t.nobodyOnline);
  const look = () => document.hidden || api.online().then(show, unlessProblem);
  every(everyMs, look, signal);
  look();
  return element;
}
