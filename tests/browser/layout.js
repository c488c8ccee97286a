// Runs in the page, and finds text that is cut or covered, and controls that are too small for a finger.

const SMALLEST_CONTROL = 44;
// A player's name may end in an ellipsis, as long as this many pixels of it are left.
const SHORTEST_NAME = 24;
const CONTROLS = "a[href], button, input, select, summary, textarea";

const isOnlySpoken = (element) => getComputedStyle(element).clipPath === "inset(50%)";
const isShown = (element) =>
  element.checkVisibility() && !element.closest(".spoken, option, svg") && !isOnlySpoken(element);
const describe = (element) => `${element.localName}.${element.className} “${element.textContent.slice(0, 30)}”`;
const scrolls = (style) => ["auto", "scroll"].includes(style.overflowY);

function* ancestors(element) {
  for (let box = element; box && box !== document.body; box = box.parentElement) yield box;
}

function* textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (data.trim() && isShown(parentElement)) yield walker.currentNode;
  }
}

/** Returns the part of a line that can be seen, and whether a box has cut it. Scrolling does not cut. */
function visiblePart(line, element) {
  const part = { left: line.left, right: line.right, middle: (line.top + line.bottom) / 2, height: line.height };
  let [isCut, isHidden, canScroll] = [false, false, false];
  for (const box of ancestors(element)) {
    const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()];
    if (["inline", "contents"].includes(style.display)) continue;
    const clips = style.overflowX !== "visible";
    if (!clips && !box.matches("button:not(.seat), a.button, .tile, .score, label")) continue;
    const isOutside = part.middle < edge.top || part.middle > edge.bottom;
    const sticksOut = part.left < edge.left - 1 || part.right > edge.right + 1;
    canScroll ||= scrolls(style);
    const isShortened = box.matches(".name:not(.caption), button .caption, .match-label") && clips && edge.width >= SHORTEST_NAME;
    if (!isHidden && !isShortened && (sticksOut || (isOutside && !canScroll))) isCut = true;
    if (!clips) continue;
    isHidden ||= isOutside;
    part.left = Math.max(part.left, edge.left);
    part.right = Math.min(part.right, edge.right);
  }
  return { ...part, isCut, isHidden: isHidden || part.right - part.left < 1 };
}

/** Returns what is painted over a point of an element's text. A form's floating button may be. */
function coverOf(element, x, y) {
  for (const above of document.elementsFromPoint(x, y)) {
    if (above.contains(element) || element.contains(above)) return null;
    const style = getComputedStyle(above);
    if ([...ancestors(above)].some((box) => getComputedStyle(box).position === "sticky")) return null;
    const isPainted = above.matches("img") || style.backgroundColor !== "rgba(0, 0, 0, 0)";
    if (isPainted && style.opacity !== "0") return above;
  }
  return null;
}

function* textFaults(root) {
  const lines = [];
  for (const node of textNodes(root)) {
    const [element, words, range] = [node.parentElement, node.data.trim().slice(0, 40), document.createRange()];
    const floats = [...ancestors(element)].some((box) => getComputedStyle(box).position === "sticky");
    range.selectNodeContents(node);
    for (const rectangle of range.getClientRects()) {
      const line = visiblePart(rectangle, element);
      if (line.isCut) yield `cut: ${words}`;
      if (line.isHidden || floats) continue;
      if (line.left < -1 || line.right > innerWidth + 1) yield `off the screen: ${words}`;
      for (const x of [line.left + 2, (line.left + line.right) / 2, line.right - 2]) {
        const cover = coverOf(element, x, line.middle);
        if (cover) yield `covered: ${words} by ${describe(cover)}`;
      }
      for (const other of lines) {
        const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
        if (other.node !== node && across > 1 && Math.abs(line.middle - other.middle) < line.height / 2)
          yield `overlapping: ${words} / ${other.words}`;
      }
      lines.push({ ...line, node, words });
    }
  }
}

function* smallControls(root) {
  for (const control of root.querySelectorAll(CONTROLS)) {
    // A tap on a field's label goes to the field.
    const { offsetWidth, offsetHeight } = control.closest("label") ?? control;
    if (isShown(control) && Math.min(offsetWidth, offsetHeight) < SMALLEST_CONTROL)
      yield `${offsetWidth}×${offsetHeight} px: ${describe(control)}`;
  }
}

function layoutFaults() {
  const dialog = document.querySelector("dialog[open]");
  const [root, scroller] = [dialog ?? document.body, dialog ?? document.documentElement];
  const faults = new Set(smallControls(root));
  // Only what is in view, and takes the pointer, can be found at a point. Toasts and speech bubbles are meant to
  // lie over the page for a moment.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important } #toast, .bubble { display: none }");
  document.adoptedStyleSheets = [solid];
  const scrolledTo = scroller.scrollTop;
  for (let top = 0; top < scroller.scrollHeight; top += scroller.clientHeight) {
    scroller.scrollTop = top;
    for (const fault of textFaults(root)) faults.add(fault);
  }
  scroller.scrollTop = scrolledTo;
  document.adoptedStyleSheets = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (document.querySelector(".table") && document.documentElement.scrollHeight > innerHeight)
    faults.add("the table is higher than the screen");
  return [...faults];
}
