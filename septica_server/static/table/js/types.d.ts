// The API's shapes under short names. `make spec` writes api/schema.d.ts from openapi.yaml.

type Schemas = import("./api/schema.js").components["schemas"];

type Activity = Schemas["Activity"];
type Bots = Schemas["BotCatalog"];
type Card = Schemas["Card"];
type Decision = Schemas["Decision"];
type Device = Schemas["OwnDevice"];
type Draw = Schemas["Draw"];
type EndedTrick = Schemas["EndedTrick"];
type Entry = Schemas["Entry"];
type Game = Schemas["Game"];
type GameStarted = Schemas["GameStartedEvent"];
type Hint = Schemas["Hint"];
type Match = Schemas["Match"];
type Me = Schemas["Profile"];
type Move = Schemas["Move"];
type MoveMade = Schemas["MoveMadeEvent"];
type Pairing = Schemas["Pairing"];
type Player = Schemas["Player"];
type Place = Schemas["Place"];
type PublicProfile = Schemas["PublicProfile"];
type Result = Schemas["GameResult"];
type RuleBook = Schemas["RuleCatalog"];
type Seat = Schemas["Seat"];
type Standing = Schemas["Standing"];
type Tournament = Schemas["Tournament"];
type Trick = Schemas["Trick"];

type MatchEvent = Schemas["Event"];
type Update = Pick<Schemas["Update"], "events" | "match"> & { more?: boolean };
type Lesson = Schemas["TutorialProgress"];
type Page<T> = { results: T[]; next: string | null };

// The client's own.

/** The code of one of the server's catalogues, or "en". */
type Language = string;
type Named = Omit<Schemas["BotLevel"], "id"> & { id: string };
/** The start of a list, and whether it goes on. */
type Rows<T> = { rows: T[]; more: boolean };
type Dealt = Match & { game: Game };
type Child = Node | string | false | null | undefined;
type Marks = Record<string, { label: string; best: boolean }>;
/** Builds a screen. `signal` aborts when the person goes elsewhere. */
type ScreenMaker = (argument: string, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>;
