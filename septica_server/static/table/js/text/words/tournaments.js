// Tournaments. Their words are kept under one name, since many have another sense at the table.

import { _, ngettext, pgettext } from "../gettext.js";

const finding = () => ({
  tile: [_("Tournaments"), _("For friends, clubs and bots")],
  title: _("Tournament"),
  yours: _("Your tournaments"),
  public: _("Public tournaments"),
  nonePublic: _("No such tournament is public right now."),
  show: _("Show"),
  listed: {
    open: pgettext("tournaments", "Open"),
    playing: pgettext("tournaments", "Running"),
    finished: pgettext("tournaments", "Finished"),
  },
  /** @param {number} count */
  playerCount: (count) => ngettext("{count} player", "{count} players", count),
  /** @param {number} count */
  pairCount: (count) => ngettext("{count} pair", "{count} pairs", count),
});

const making = () => ({
  make: _("New tournament"),
  create: _("Make the tournament"),
  name: _("Name of the tournament"),
  /** @param {string} date */
  usualName: (date) => _("Tournament, {date}", { date }),
  iPlayToo: _("I play too"),
  format: _("Format"),
  /** @type {Record<string, string[]>} */
  formats: {
    swiss: [_("Swiss"), _("Everyone plays every round, against someone with a similar score.")],
    round_robin: [_("Round robin"), _("Everyone meets everyone once. For up to 24 players or pairs.")],
    knockout: [_("Knock-out"), _("Whoever loses a match is out.")],
  },
  /** By the number of people at a table. @type {Record<number, string>} */
  sizes: { 2: _("Singles"), 4: _("Pairs") },
  rounds: _("Rounds"),
  startTime: pgettext("of a tournament", "Start"),
  atSetTime: _("At a set time"),
  dateAndTime: _("Date and time"),
  moreSettings: _("Clocks, breaks and bots"),
  checkIn: _("Time to come to the table"),
  checkInExplained: _("Whoever has not come by then loses the round."),
  roundTime: _("Time for a round"),
  roundTimeExplained: _("After that, the computer finishes the round's matches."),
  noLimit: _("No limit"),
  breakTime: _("Break between rounds"),
  untilISay: _("Until I say so"),
  entrants: _("Open to"),
  peopleAndBots: _("People and bots"),
});

const entering = () => ({
  enter: _("Enter the tournament"),
  playToo: _("Play in it too"),
  onlyWatch: _("Only watch"),
  pairName: _("Name of your pair (optional)"),
  partnerFollows: _(
    "Next you get a link for your partner. If your partner has entered already, open their link instead.",
  ),
  invitedAsPartner: _("You are invited to play as someone's partner."),
  joinPair: _("Join the pair"),
  isOver: _("The tournament is over."),
  entriesClosed: _("The tournament has started, and nobody else can enter."),
  onlyBots: _("Only bots can enter this tournament."),
  noLongerIn: _("You are no longer in this tournament."),
  withdraw: _("Withdraw"),
  withdrawBeforeStart: _("You leave the list. You can enter again until the tournament starts."),
  withdrawFromSwiss: _(
    "You are not paired again, and neither is a partner of yours. Your points stay, and you can come back.",
  ),
  withdrawForGood: _(
    "Your remaining matches count as losses, for a partner of yours too. You cannot come back.",
  ),
  comeBack: _("Come back"),
});

const sharing = () => ({
  invitePlayers: _("Invite players"),
  invitePartner: _("Invite your partner"),
  partnerLink: _("Link for your partner"),
  partnerLinkExplained: _("Whoever enters with this link plays with you, so give it to one person only."),
  qrCode: _("The link as a QR code"),
  scanToEnter: _("Scan to enter"),
  showToOthers: _("Show it on a screen"),
  televisionHere: _("Use this screen as a television"),
  televisionLink: _("Link for a television"),
  watchLink: _("Link for spectators or a website"),
  watchLinksExplained: _(
    "Both links need no profile and show nobody's cards. A television also shows the code for entering.",
  ),
  ticketExplained: _("They work for 30 days."),
});

const following = () => ({
  about: _("About the tournament"),
  organiser: _("Organiser"),
  download: _("Download the standings"),
  /** @type {Record<string, string>} */
  statuses: {
    open: _("Open for entries"),
    playing: pgettext("a tournament", "Starting"),
    finished: pgettext("a tournament", "Finished"),
    cancelled: pgettext("a tournament", "Cancelled"),
  },
  /** @param {number} round */
  round: (round) => _("Round {round}", { round }),
  /** @param {number} round @param {number} rounds */
  roundOf: (round, rounds) => _("Round {round} of {rounds}", { round, rounds }),
  lastRounds: [_("Final"), _("Semi-finals"), _("Quarter-finals")],
  itStarts: _("Until the start:"),
  nextRoundStarts: _("Until the next round:"),
  roundEnds: _("Until the round ends:"),
  tablesPlay: _("The round ends with its last match."),
  youStart: _("Start it when everyone is here."),
  youStartRound: _("Start the next round when everyone is ready."),
  organiserStarts: _("The organiser will start it."),
  organiserStartsRound: _("The organiser will start the next round."),
  entered: _("Who has entered"),
  noEntries: _("Nobody has entered yet."),
  lacksPartner: _("waiting for a partner"),
  withdrawn: _("withdrawn"),
  standings: _("Standings"),
  place: _("Place"),
  pair: _("Pair"),
  columns: {
    points: [pgettext("short for points", "Pts"), pgettext("a column of the standings", "points")],
    buchholz: [pgettext("short for Buchholz", "Bh"), _("the opponents' points (Buchholz)")],
    games: ["±", _("games won less games lost")],
  },
  bracket: _("Bracket"),
  tables: _("Tables"),
  shownRound: _("Round"),
  /** @param {number} number */
  table: (number) => _("Table {number}", { number }),
  results: _("Results"),
  checkingIn: _("Waiting for the players"),
  bye: _("Bye"),
  sitsOut: _("Sits this round out"),
  /** @type {Record<string, string>} */
  decisions: { play: _("Played"), forfeit: _("By forfeit"), organiser: _("Ruled by the organiser") },
  bothLose: _("both lose"),
  podium: _("Podium"),
  /** @param {number} count */
  andMore: (count) => ngettext("and {count} more", "and {count} more", count),
  noChampion: _("Nobody won the final, so there is no champion."),
});

const playing = () => ({
  youAreIn: _("You are in"),
  youWillBeTold: _("You are told when your round is ready, wherever you are in the app."),
  youLackPartner: _("You have no partner yet."),
  yourBye: _("You have a bye this round, which counts as a win."),
  youSitOut: _("You sit this round out."),
  youWithdrew: _("You are no longer paired: you withdrew, were removed, or missed two rounds in a row."),
  youAreOut: _("You are out. You can still watch every table."),
  youWon: _("Congratulations!"),
  /** @param {number} round */
  roundReady: (round) => _("Round {round} is ready", { round }),
  matchIsOn: _("Your match is on"),
  /** @param {number} table @param {string} name */
  against: (table, name) => _("Table {table}, against {name}.", { table, name }),
  goToTable: _("Go to your table"),
  toStandings: _("Back to the standings"),
});

const organising = () => ({
  youOrganise: _("You are the organiser"),
  addComputers: _("Add computers"),
  addComputer: _("Add a computer"),
  addComputerPair: _("Add a pair of computers"),
  /** @param {string} name */
  added: (name) => _("Added: {name}.", { name }),
  needsTwo: _("It can start once two have entered."),
  start: _("Start the tournament"),
  /** @param {number} round */
  startRound: (round) => _("Start round {round}", { round }),
  /** @param {string} entries */
  enteredSoFar: (entries) => _("Entered so far: {entries}.", { entries }),
  lateEntries: _("Others can still enter until half the rounds are paired."),
  noLateEntries: _("Nobody can enter after the start."),
  computerPartner: _("Whoever lacks a partner at the start plays with a computer."),
  removeBeforeStart: _("They leave the list, and cannot enter again."),
  removeAfterStart: _("Their results stay, but they play no further round and cannot come back."),
  /** @param {number} table */
  ruleOn: (table) => _("Rule on table {table}", { table }),
  rulingExplained: _("A ruling ends the match if it is still on. Everyone sees it, with your reason."),
  ownRuling: _("You play at this table, so you can only give it to your opponent."),
  winner: _("Winner"),
  nobodyWins: _("Nobody: both lose"),
  reason: pgettext("for a ruling", "Reason"),
  saveRuling: _("Save the ruling"),
  cancel: _("Cancel the tournament"),
  cancelExplained: _("It ends for everyone, with its running matches. The results so far stay."),
});

export const words = () => ({
  tournament: {
    ...finding(),
    ...making(),
    ...entering(),
    ...sharing(),
    ...following(),
    ...playing(),
    ...organising(),
  },
});
