import { duration } from "./duration.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  // Everywhere
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  home: "Home",
  save: "Save",
  more: "Show more",
  and: " & ",
  unreachable: "The server cannot be reached.",
  retrying: "Trying again…",
  reconnecting: "Connection lost. Reconnecting…",
  cannotOpen: "That did not work",
  /** @param {string} words */
  quoted: (words) => `“${words}”`,
  /** @param {number} share */
  percent: (share) => `${Math.round(share * 100)}%`,
  duration,

  // The start
  tagline: "Romania's card game. Free, with no account.",
  quickMatch: "Quick match",
  running: "Back to your table",
  tiles: {
    computer: ["Play the computer", "Three levels, five styles"],
    friends: ["Play with friends", "Invite them with a link"],
    lobby: ["Public tables", "Join or watch"],
    matches: ["Your matches", "Running and past"],
    tutorial: ["Learn to play", "Twelve short steps"],
    rules: ["Rules", "All on one page"],
  },
  guest: "Guest",
  profile: "Your profile",
  yourName: "Your name",
  noAccount: "You need no account: this browser remembers you.",
  /** @param {number} matches @param {number} wins */
  stats: (matches, wins) => `Matches played: ${matches}. Won: ${wins}.`,
  deleteGuest: "Delete my profile",
  deleteExplained:
    "You leave your running matches, and your name is removed from all of them. This cannot be undone.",
  pace: "Pace of play",
  paces: { calm: "Calm", fast: "Brisk" },

  // Setting up
  players: "Players",
  /** @type {Record<string, string>} */
  tableSizes: {
    2: "One against one.",
    3: "Everyone plays alone, and 8s cut too.",
    4: "Two pairs; partners sit opposite.",
    5: "Everyone plays alone, and 8s cut too.",
    6: "Three pairs, and 8s cut too.",
  },
  length: "Match length",
  /** @type {Record<string, string>} */
  targets: { 2: "Best of 3", 3: "Best of 5", 10: "First to 10" },
  level: "Level",
  /** @type {Record<string, string>} */
  levels: { beginner: "beginner", medium: "medium", expert: "expert" },
  style: "Style",
  play: "Play",
  turnTime: "Time for a move",
  noClock: "No clock",
  /** @param {string} time */
  perMove: (time) => `${time} a move`,
  visibility: "Who can join",
  visibilities: { private: "Invited only", public: "Anyone" },
  openTable: "Open a table",
  haveCode: "Have a code?",
  enter: "Join",

  // Before the deal
  invitation: "You are invited",
  chooseSeat: "Choose your seat.",
  sitDown: "Sit down",
  sitHere: "Sit here",
  seats: "Seats",
  /** @param {number} number */
  seatNumber: (number) => `seat ${number}`,
  freeSeat: "Free",
  waitingRoom: "The table is set",
  /** @param {number} count */
  waitingFor: (count) => `Waiting for ${counted(count, "more player")}…`,
  /** @param {string} time */
  computersIn: (time) => `The computer steps in after ${time}.`,
  invitationLink: "Invitation link",
  copy: "Copy",
  copied: "Link copied.",
  copyByHand: "The link is selected: copy it.",
  share: "Send the link",
  orCode: "Or give them the code",
  startNow: "Start with computers",
  leaveTable: "Leave the table",
  neverStarted: "This table closed before the cards were dealt.",

  // Lists
  yourTable: "Your table",
  /** @param {number} taken @param {number} all */
  seatsTaken: (taken, all) => `${taken}/${all} seats`,
  standings: {
    join: "Join",
    watch: "Watch",
    waiting: "Waiting",
    playing: "In play",
    yourTurn: "Your turn",
    won: "Won",
    lost: "Lost",
    abandoned: "Abandoned",
  },
  emptyLobby: "No public table is open right now.",
  noMatches: "You have not played a match yet.",

  // Cards
  /** @type {Record<string, string>} */
  ranks: { J: "jack", Q: "queen", K: "king", A: "ace" },
  /** @type {Record<string, string>} */
  suits: { H: "hearts", D: "diamonds", C: "clubs", S: "spades" },
  /** @param {string} rank @param {string} suit */
  card: (rank, suit) => `${rank} of ${suit}`,
  /** @param {number} count */
  cards: (count) => counted(count, "card"),
  /** @param {number} count */
  points: (count) => counted(count, "point"),

  // The table
  table: "Card table",
  menu: "Menu",
  score: "Score",
  gamesWon: "Games won",
  /** @param {number} number */
  gameNumber: (number) => `Game ${number}`,
  you: "You",
  us: "Us",
  partner: "partner",
  /** @param {string} name */
  alongside: (name) => `with ${name}`,
  computer: "computer",
  away: "away",
  deletedPlayer: "Former player",
  watching: "Watching",
  yourCards: "Your cards",
  stock: "Stock",
  lead: "Lead",
  cuts: "Cuts",
  removed: "Out",
  lastTrick: "Last trick",
  keys: "Keys: 1 to 4 play a card, and G says gata. The arrows and Enter work too.",
  yourLead: "Your turn to lead.",
  yourTurn: "Your turn.",
  yourDecision: "Continue, or say gata?",
  onlyGata: "You cannot continue.",
  /** @param {string[]} ranks */
  continueWith: (ranks) => `You can continue only with ${ranks.join(" or ")}. Otherwise, say gata.`,
  /** @param {string} name */
  thinking: (name) => `${name} to play…`,
  /** @param {string} name */
  deciding: (name) => `${name} is deciding…`,
  paused: "Paused until someone comes back.",
  cut: "Cut!",
  timeUp: "Time is up.",
  /** @param {string} cards */
  youDraw: (cards) => `You draw: ${cards}.`,
  opens: { you: "You open.", other: (/** @type {string} */ name) => `${name} opens.` },
  plays: { you: "You play the", other: (/** @type {string} */ name) => `${name} plays the` },
  saysGata: { you: "You say gata.", other: (/** @type {string} */ name) => `${name} says gata.` },
  holds: { you: "You hold the trick.", other: (/** @type {string} */ name) => `${name} holds the trick.` },
  takes: { you: "You take the trick", other: (/** @type {string} */ name) => `${name} takes the trick` },
  replaced: {
    you: "The computer is playing for you.",
    other: (/** @type {string} */ name) => `The computer now plays for ${name}.`,
  },
  returned: { you: "You are back at the table.", other: (/** @type {string} */ name) => `${name} is back.` },
  takeSeatBack: "Take my seat back",
  leaveMatch: "Leave the match",
  leaveExplained: "The computer takes your seat. If no person is left at the table, the match is abandoned.",
  react: "Say something",
  /** @type {Record<string, string>} */
  reactions: {
    hello: "Hello!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    thanks: "Thanks!",
    wow: "Wow!",
    oops: "Oops!",
    good_game: "Good game!",
  },
  hint: "Hint",
  expertThinking: "The expert is thinking…",
  /** @param {string} move @param {string} chance */
  advice: (move, chance) => `Best: ${move} (${chance} to win the game).`,

  // Results
  winsGame: {
    you: "You win the game!",
    other: (/** @type {string} */ name) => `${name} wins the game.`,
    us: "Your side wins the game!",
    others: (/** @type {string} */ name) => `${name} win the game.`,
  },
  winsMatch: {
    you: "You win the match!",
    other: (/** @type {string} */ name) => `${name} wins the match.`,
    us: "Your side wins the match!",
    others: (/** @type {string} */ name) => `${name} win the match.`,
  },
  voidGame: "A tie.",
  voidExplained: "The game is void, and another is dealt.",
  abandoned: "Match abandoned",
  pointsByGame: "Points in each game",
  rematch: "Rematch",
  acceptRematch: "Join the rematch",
  watchRematch: "Watch the rematch",
  rematchOffered: "A rematch is on!",
  download: "Download the record",

  // The review
  review: "Review",
  game: "Game",
  move: "Move",
  previousMove: "Previous move",
  nextMove: "Next move",
  nextDifference: "Next difference",
  nothingToReview: "No game of this match has been finished.",
  stepThrough: "Step through the game with the arrows.",
  /** @param {number} agreed @param {number} all */
  agreement: (agreed, all) =>
    `The expert agrees with ${agreed} of your ${counted(all, "decision")}, judging by what you could see.`,
  /** @param {string} chance */
  agrees: (chance) => `The expert agrees (${chance} to win).`,
  /** @param {string} move @param {string} best @param {string} own */
  disagrees: (move, best, own) => `The expert's choice: ${move} (${best} to win, against your ${own}).`,

  // The tutorial
  tutorialIntro: "Each step is a short deal that you really play. Mistakes cost nothing.",
  begin: "Begin",
  carryOn: "Carry on",
  done: "(done)",
  nextStep: "Next step",
  playForReal: "Play a match",
};
