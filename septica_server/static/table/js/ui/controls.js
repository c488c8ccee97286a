import { Problem } from "../api/http.js";
import { isEmbedded } from "../embedding.js";
import { origin } from "../navigation.js";
import { t } from "../text/language.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { markOverflow } from "./scrolling.js";

/** @import { Icon } from "./icons.js" */

const TOAST_MS = 5000;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  // An open dialog covers the page and silences it, so the toast moves into it.
  const dialog = document.querySelector("dialog[open]");
  dialog?.append(element);
  dialog?.addEventListener("close", () => document.body.append(element), { capture: true });
  fill(element, h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), TOAST_MS);
}

/** Shows a refusal; anything else is a bug and goes on up. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Problem)) throw error;
  toast(error.message);
}

/** A handler that runs once at a time, however often it is tapped. @param {(event: Event) => unknown} action */
export function guarded(action) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    const target = /** @type {HTMLElement} */ (event.currentTarget);
    busy = true;
    target.classList.add("busy");
    try {
      await action(event);
    } catch (error) {
      report(error);
    } finally {
      busy = false;
      target.classList.remove("busy");
    }
  };
}

/** @param {string} label @param {() => unknown} action @param {"plain" | "primary" | "danger"} look */
export const button = (label, action, look = "plain") =>
  h(`button.button.${look}`, { type: "button", onclick: guarded(action) }, label);

/** @param {string} label @param {string} href @param {"plain" | "primary"} look */
export const link = (label, href, look = "plain") => h(`a.button.${look}`, { href }, label);

/** @param {Icon} name @param {string} label @param {() => unknown} action */
export const iconButton = (name, label, action) =>
  h(
    "button.round",
    { type: "button", "aria-label": label, title: label, onclick: guarded(action) },
    icon(name),
  );

/** @param {string} href */
export const backLink = (href = "#/") =>
  h("a.round", { href, "aria-label": t.back, title: t.back }, icon("back"));

/** @param {string} title @param {Child[]} content */
export const page = (title, ...content) =>
  h("div.page", {}, h("header.page-head", {}, !isEmbedded && backLink(), h("h1", {}, title)), ...content);

/** A page that is reached from many screens, and goes back to whichever it was.
 * @param {string} title @param {Child[]} content */
export function sidePage(title, ...content) {
  const back = backLink(origin());
  if (origin())
    back.addEventListener("click", (event) => {
      event.preventDefault();
      history.back();
    });
  return h("div.page", {}, h("header.page-head", {}, back, h("h1", {}, title)), ...content);
}

/** A modal panel, which is removed when it closes. @param {string} title @param {Child[]} content */
export function sheet(title, ...content) {
  closeSheets();
  const head = h("header", {}, h("h2", {}, title), iconButton("close", t.close, closeSheets));
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog.sheet", { "aria-label": title }, h("div.stack", {}, head, ...content))
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(markOverflow(dialog));
  dialog.showModal();
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} title @param {string} consequence @param {() => unknown} action
 * @param {"primary" | "danger"} look */
export function confirmFirst(title, consequence, action, look = "danger") {
  sheet(title, h("p", {}, consequence), button(title, action, look), button(t.cancel, closeSheets));
}
