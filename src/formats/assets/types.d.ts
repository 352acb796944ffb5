// What the solver puts into a page.

/** A move's name, and then the index and the new value of each change. */
type Step = [string, ...number[]];

interface Look {
  mark: string;
  colour?: string;
}

/** How a rule file's state is drawn. src/model/picture.hpp explains each field. */
interface Picture {
  names: string[];
  looks: Look[];
  /** A cell without a position has a fixed look. */
  rows: (Look & { position?: number })[][];
  items: (Look & { position: number })[];
  piles: number[];
  tapers: boolean;
}

interface Scene {
  /** The name of its view. */
  kind: string;
  values: number[];
  sizes: number[];
  goal: number[];
  /** None where the values are numbers. */
  labels: string[];
  /** On a grid: the value that never moves, or 0. */
  wall: number;
  picture?: Picture;
  /** On the solver's page: whether a tile may leave by one edge and come back by the other. */
  wraps?: boolean;
}

interface SearchNode {
  state: number[];
  g: number;
  h: number;
  f: number;
  move?: string;
}

interface Expansion extends SearchNode {
  children: SearchNode[];
  bound?: number;
}

/** The bounds go by state, and the rest by move. A dead end has no lower bound. */
interface Review {
  moves: string[];
  played_in_words: string[];
  best_in_words: string[];
  lost: (number | null)[];
  better: (string | null)[];
  lower_bounds: (number | null)[];
  upper_bounds: (number | null)[];
}

interface PageData extends Scene {
  review: Review;
  estimates: number[];
  /** After each step, if moves have costs. */
  costs: number[];
  steps: Step[];
  algorithm: string;
  /** By the whole search, of which `search` may be only a part. */
  expanded: number;
  search: Expansion[];
}

interface View {
  /** The tile on a cell of a grid. */
  at?(cell: number): Element | null;
  /** After a step is played (1) or undone (-1). */
  change(indexes: number[], name: string, way: number): void;
  /** Once for each redraw, with what the last step changed. */
  show(changed: number[]): void;
}
