// Keys follow the stepper's links. The page works without this.

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  for (const link of document.querySelectorAll(".stepper a")) {
    if (link.getAttribute("aria-keyshortcuts") === event.key) {
      event.preventDefault();
      link.click();
    }
  }
});

// Not scrollIntoView, which would move the page too.
const current = document.querySelector(".log [aria-current]");
const list = current?.closest("ol");
if (list) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
