import { t } from "../text/language.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";

/**
 * Rows, and a button for as long as there are more.
 * @template T
 * @param {Page<T>} first
 * @param {(query: string) => Promise<Page<T>>} load
 * @param {(item: T) => HTMLElement} row
 * @param {Child[]} whenEmpty
 */
export function pagedList(first, load, row, whenEmpty) {
  const rows = h("ul.rows");
  const foot = h("div.stack");
  const element = h("div.stack", {}, rows, foot);
  let paged = false;

  /** @param {Page<T>} found */
  function add({ results, next }) {
    rows.append(...results.map((item) => row(item)));
    const more = async () => {
      paged = true;
      add(await load(new URL(next ?? "", location.href).search));
    };
    const empty = h("div.panel.stack.empty", {}, ...whenEmpty);
    fill(foot, next && button(t.more, more), !rows.children.length && empty);
  }

  /** @param {() => Promise<Page<T>>} loadFirst */
  async function restart(loadFirst) {
    const found = await loadFirst();
    paged = false;
    fill(rows);
    add(found);
  }

  /** Starts again, unless that would lose the reader's place. @param {() => Promise<Page<T>>} loadFirst */
  async function reload(loadFirst) {
    if (!paged && !document.hidden && !element.contains(document.activeElement)) await restart(loadFirst);
  }

  add(first);
  return { element, restart, reload };
}
