import { followActivity, onActivityProblem } from "./api/activity.js";
import { Problem } from "./api/http.js";
import { loadCardNames } from "./cards/names.js";
import { noteOrigin, refresh } from "./navigation.js";
import { followNotifications, openNotifiedMatches } from "./notifications.js";
import { showBanner } from "./screens/banner.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import { lessonScreen } from "./screens/lesson.js";
import { linkScreen } from "./screens/link.js";
import { historyScreen, lobbyScreen } from "./screens/lists.js";
import { matchScreen } from "./screens/match/match.js";
import { devicesScreen } from "./screens/player/devices.js";
import { signInScreen } from "./screens/player/sign-in.js";
import { signedOutScreen } from "./screens/player/sign-out.js";
import { ladderScreen } from "./screens/ratings/ladder.js";
import { playerScreen } from "./screens/ratings/player.js";
import { reviewScreen } from "./screens/review/review.js";
import { rulesScreen } from "./screens/rules.js";
import { blockedScreen, opponentsScreen } from "./screens/safety/lists.js";
import { computerScreen } from "./screens/setup/computer.js";
import { friendsScreen } from "./screens/setup/friends.js";
import { tournamentsScreen } from "./screens/tournaments/finding.js";
import { entryScreen } from "./screens/tournaments/invitation.js";
import { televisionScreen, tournamentScreen } from "./screens/tournaments/live.js";
import { newTournamentScreen } from "./screens/tournaments/making.js";
import { tutorialScreen } from "./screens/tutorial.js";
import { followOtherTabs, restoreToken, wasSignedOut } from "./session.js";
import { language, loadWords, t } from "./text/language.js";
import { every } from "./time.js";
import { watchLink } from "./ui/connection.js";
import { closeSheets, link, page } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { keepCountdownsRunning } from "./ui/time-left.js";
import { nameScreen } from "./ui/title.js";

const RETRY_MS = 4000;

/** @type {[RegExp, ScreenMaker][]} */
const ROUTES = [
  [/^computer$/, computerScreen],
  [/^friends(?:\/([\w-]+))?$/, friendsScreen],
  [/^lobby$/, lobbyScreen],
  [/^matches$/, historyScreen],
  [/^opponents$/, opponentsScreen],
  [/^blocked$/, blockedScreen],
  [/^devices(?:\/(recovery))?$/, devicesScreen],
  [/^sign-in(?:\/(.+))?$/, signInScreen],
  [/^link\/((?:(?:match|tournament|join|enter)\/[\w-]+\/)?[^/]+)$/, linkScreen],
  [/^ladder$/, ladderScreen],
  [/^player\/([\w-]+)$/, playerScreen],
  [/^tournaments$/, tournamentsScreen],
  [/^new-tournament$/, newTournamentScreen],
  [/^tournament\/([\w-]+)$/, tournamentScreen],
  [/^tournament\/([\w-]+)\/tv$/, televisionScreen],
  [/^enter\/(.+)$/, entryScreen],
  [/^rules$/, rulesScreen],
  [/^tutorial$/, tutorialScreen],
  [/^tutorial\/(\d+)$/, lessonScreen],
  [/^join\/(.+)$/, joinScreen],
  [/^match\/([\w-]+)$/, matchScreen],
  [/^review\/([\w-]+(?:\/\d+){0,2})$/, reviewScreen],
];

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
let visit = new AbortController();

/** @param {AbortSignal} signal */
async function build(signal) {
  const path = location.hash.replace(/^#\/?|\/$/g, "");
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  const signsIn = route?.[1] === signInScreen || route?.[1] === linkScreen;
  if (wasSignedOut() && !signsIn) return signedOutScreen();
  try {
    await loadCardNames();
    if (signal.aborted) return null;
    return await (route?.[1] ?? homeScreen)(route?.[0].exec(path)?.[1] ?? "", signal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // A banned player is themselves again as soon as the ban is lifted.
    const willPass = error.passing || error.banned;
    if (willPass) every(RETRY_MS, refresh, signal);
    const advice = error.passing ? h("p.muted", {}, t.retrying) : link(t.home, "#/", "primary");
    return page(t.cannotOpen, h("div.panel.stack", {}, h("p", {}, error.message), advice));
  }
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeSheets();
  main.inert = true;
  await Promise.all([loadWords(), restoreToken()]);
  if (signal.aborted) return;
  document.documentElement.lang = language;
  const screen = await build(signal);
  if (signal.aborted || !screen) return;
  main.inert = false;
  fill(main, screen);
  showBanner(screen, signal);
  scrollTo(0, 0);
  // A screen reader learns of the new screen by landing on its heading.
  const heading = screen.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  nameScreen(heading?.textContent ?? "");
}

addEventListener("hashchange", noteOrigin);
addEventListener("hashchange", show);
followOtherTabs();
openNotifiedMatches();
keepCountdownsRunning();
// These need the words and the token, which the first screen loads.
show().then(() => {
  const onLink = watchLink();
  onActivityProblem((problem) => onLink(!problem?.away));
  followNotifications();
  followActivity();
});
