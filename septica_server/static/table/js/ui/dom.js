/**
 * An element, from `"tag.class.class"`. Strings become text nodes, so nothing a person typed is ever markup.
 * @param {string} selector
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/** @param {HTMLElement} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** Leaves the same words alone, so that a screen reader does not say them twice.
 * @param {HTMLElement} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Text for screen readers only. @param {string} text */
export const spoken = (text) => h("span.spoken", {}, text);

/** @type {Map<string, Element>} */
const drawings = new Map();

/** One of the client's own drawings. @param {string} viewBox @param {string} markup */
export function drawing(viewBox, markup) {
  const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" aria-hidden="true">${markup}</svg>`;
  const parsed =
    drawings.get(source) ?? new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  drawings.set(source, parsed);
  return document.importNode(parsed, true);
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
