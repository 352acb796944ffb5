// What the solver puts into a page.

/** A move's name, and then the index and the new value of each change. */
type Step = [string, ...number[]];

interface Scene {
  /** The name of its view. */
  kind: string;
  values: number[];
  sizes: number[];
  goal: number[];
  /** Only a grid has any. */
  labels: string[];
  /** On a grid: the value that never moves, or 0. */
  wall: number;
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

interface PageData extends Scene {
  estimates: number[];
  /** After each step, if moves have costs. */
  costs: number[];
  steps: Step[];
  algorithm: string;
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
