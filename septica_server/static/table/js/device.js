// What this device is called in its player's list.

/** The first that fits counts: most browsers also claim to be others. @type {[RegExp, string][][]} */
const SIGNS = [
  [
    [/Edg/, "Edge"],
    [/OPR/, "Opera"],
    [/SamsungBrowser/, "Samsung Internet"],
    [/Firefox|FxiOS/, "Firefox"],
    [/Chrome|CriOS/, "Chrome"],
    [/Safari/, "Safari"],
  ],
  [
    [/Android/, "Android"],
    [/iPhone/, "iPhone"],
    [/iPad/, "iPad"],
    [/Windows/, "Windows"],
    [/Macintosh/, "Mac"],
    [/CrOS/, "ChromeOS"],
    [/Linux/, "Linux"],
  ],
];

export const deviceName = () =>
  SIGNS.flatMap((signs) => signs.find(([sign]) => sign.test(navigator.userAgent))?.[1] ?? []).join(", ") ||
  "Browser";
