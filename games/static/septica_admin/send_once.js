// A double click must not send a confirmation twice. The browser would show only the second answer, and
// the first may hold a key that is never shown again.

const PAUSE_MS = 3000;
let sentAt = -PAUSE_MS;

addEventListener("submit", (event) => {
  if (!event.target.matches(".question, #app_form")) return;
  if (event.timeStamp - sentAt < PAUSE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
