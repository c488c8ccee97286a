// The parts of the API's shapes that this client reads. openapi.yaml is the full reference.

type Language = "en" | "ro";
type Named = { id: string; name: Record<Language, string>; description: Record<Language, string> };
type Bots = { levels: Named[]; styles: Named[] };
type Player = { id: string; name: string | null };
type Me = Player & { stats: { matches: number; wins: number } };
type Bot = { level: string; style: string };
type Seat = { seat: number; side: number; player: Player | null; bot: Bot | null };
type Trick = { opener: number; cards: string[]; holder: number; points: number };
type Draw = { seat: number; count: number; cards: string[] | null };
type EndedTrick = Trick & { draws: Draw[] };
type Result = { game: number; points: number[]; winner: number | null; all_points: boolean };
type Page<T> = { results: T[]; next: string | null };

interface Game {
  number: number;
  removed: string[];
  cutting_ranks: string[];
  stock: number;
  hand_sizes: number[];
  points: number[];
  trick: Trick;
  tricks: Trick[];
}

interface Match {
  id: string;
  code: string | null;
  status: "waiting" | "playing" | "finished" | "abandoned";
  seq: number;
  created_at: string;
  players: number;
  target: number;
  turn_seconds: number | null;
  seats: Seat[];
  wins: number[];
  winner: number | null;
  results: Result[];
  game: Game | null;
  turn: { number: number; seat: number; deciding: boolean; deadline: string | null } | null;
  paused: boolean;
  starts_at: string | null;
  rematch_id: string | null;
  you: { seat: number; hand: string[]; legal_moves: string[] } | null;
}

type Dealt = Match & { game: Game };

interface GameStarted {
  type: "game_started";
  game: number;
  opener: number;
  removed: string[];
  hand: string[] | null;
}

interface MoveMade {
  type: "move_made";
  turn: number;
  seat: number;
  move: string;
  by: "player" | "bot" | "timeout";
  holder: number;
  trick: EndedTrick | null;
}

type MatchEvent = { seq: number } & (
  | GameStarted
  | MoveMade
  | ({ type: "game_ended" } & Result)
  | { type: "control_changed"; seat: number; bot: Bot | null }
  | { type: "reaction"; seat: number; reaction: string }
  | { type: "seat_taken" | "seat_left" | "match_ended" | "rematch_offered" }
);

type Update = { events: MatchEvent[]; match: Match; more?: boolean };
type Hint = { turn: number; moves: { move: string; win_chance: number; reason: string }[] };

interface Decision {
  seq: number;
  move: string;
  win_chance: number;
  best_move: string;
  best_win_chance: number;
  agrees: boolean;
  reason: string;
}

interface Lesson extends Update {
  title: string;
  text: string;
  feedback: string | null;
  done: boolean;
  moves: string[];
}

// The client's own.

type Child = Node | string | false | null | undefined;
type Marks = Record<string, { label: string; best: boolean }>;
/** Builds a screen. `signal` aborts when the person goes elsewhere. */
type ScreenMaker = (argument: string, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>;
