// Shortest solutions to sliding tiles, Klotski and other puzzles. A call runs on the calling thread,
// so a page makes it in a worker. Bad input rejects with the command's message.

/** Text in any form that the command reads, rows of tiles, or a flat list. 0 is the blank. */
export type Board = string | ArrayLike<number | string | null> | ArrayLike<ArrayLike<number | string | null>>;

/** The command's options, such as `{ algo: 'astar', within: '50ms', optimal: true, timeLimit: 2 }`. */
export type Options = Record<string, Board | number | boolean | undefined>;

/** The command's record, and its notes. */
export interface Result {
  id: string;
  status: 'solved' | 'unsolvable' | 'limit';
  reason: string | null;
  length: number | null;
  moves: string[] | null;
  optimal: boolean;
  lower_bound: number | null;
  algorithm: string;
  heuristic: string | null;
  expanded: number;
  generated: number;
  seconds: number;
  setup_seconds: number;
  peak_bytes: number;
  start: string;
  goal: string;
  cost: number | null;
  max_frontier: number | null;
  max_depth: number | null;
  /** Of rigid blocks alone. */
  metric?: 'step' | 'slide' | 'move';
  /** The rules that `start` and `goal` do not show, if there are any. */
  variant?: string;
  notes: string[];
}

export function solve(board: Board, options?: Options): Promise<Result>;
/** All shortest solutions, or `options.solutions` of them. If a limit cuts the list, the last says so. */
export function solutions(board: Board, options?: Options): Promise<Result[]>;
/** Rigid pieces, as in Klotski: a character is a piece, . is empty and # a wall. The goal is `options.goal`. */
export function blocks(board: Board, options?: Options): Promise<Result>;
/** Cars that go along their length, until the red one, X or else A, is at the right edge. */
export function rushhour(board: Board, options?: Options): Promise<Result>;
/** Any puzzle, from the text of a rule file and the values of its start. */
export function rules(text: string, start: string | (string | number)[], options?: Options): Promise<Result>;
/** The goal is an amount, or one for each jug, where null is any. */
export function water(goal: number | (number | null)[], capacities: number[], options?: Options): Promise<Result>;
export function clock(hours: number, start: number, goal: number, steps?: number[], options?: Options): Promise<Result>;
/** Boards such as '3 5 4/1 7 0/2 8 6', for a size such as '3x3'. */
export function generate(size: string, options?: Options): Promise<string[]>;

/** How far a long call is. */
export interface Progress {
  activity: string;
  nodes: number;
  /** No solution costs less than this. */
  bound?: number;
  /** The part of this bound or activity that is done, from 0 to 1. */
  share?: number;
}

/** A command line as data. */
export interface Call {
  /** 'moves' is for rules alone: each rule that applies to the start, as JSON with its name, its cost and the scene's values after it. */
  action: 'solve' | 'solutions' | 'compare' | 'verify' | 'generate' | 'moves';
  puzzle: 'lloyd' | 'blocks' | 'rushhour' | 'rules' | 'water' | 'clock' | 'vclock';
  operands?: (string | number)[];
  options?: Options;
  /** Values of --format, such as 'html', or 'notes' for those as JSON. */
  formats?: string[];
  /** It is called about ten times a second, in the middle of the call. */
  onProgress?: (progress: Progress) => void;
  /** This is for the solver's own page, and may change with any release. */
  state?: number[];
}

/** The text of each result in each format. */
export function run(call: Call): Promise<string[]>;

/** Gives puzzlesolve.wasm, by its URL or as bytes, where it does not lie beside this module. */
export function load(wasm: string | { href: string } | ArrayBuffer | Uint8Array): Promise<void>;
