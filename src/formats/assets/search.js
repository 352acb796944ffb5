// Steps through a search, with the controls of search.html.
/* exported startSearch */
'use strict';

/** @param {SearchNode} node */
const keyOf = (node) => node.state.join();

/** The lists after these expansions. Each state is shown once, with its best way.
 * @param {string} algorithm @param {Expansion[]} expansions */
function listsAfter(algorithm, expansions) {
  /** @type {Map<string, SearchNode>} */
  const open = new Map();
  /** @type {Map<string, SearchNode>} */
  const closed = new Map();
  const ranks = !['bfs', 'bibfs', 'dfs', 'beam'].includes(algorithm);
  for (const node of expansions) {
    open.delete(keyOf(node));
    closed.set(keyOf(node), node);
    for (const child of algorithm === 'dfs' ? [...node.children].reverse() : node.children) {
      const key = keyOf(child);
      const known = open.get(key) ?? closed.get(key);
      if (known && !(ranks && child.f < known.f)) continue;
      open.delete(key);
      open.set(key, child);
    }
  }
  const waiting = [...open.values()];
  if (['dfs', 'astar', 'greedy', 'bae'].includes(algorithm)) waiting.reverse();
  if (ranks) waiting.sort((one, other) => one.f - other.f || one.h - other.h);
  return { 'Open, the next first': waiting, 'Closed, the latest first': [...closed.values()].reverse() };
}

/** Iterative deepening keeps no lists but its path. @param {Expansion[]} expansions */
function pathAfter(expansions) {
  /** @type {SearchNode[]} */
  const path = [];
  for (const node of expansions) {
    while (path.length > 0 && path[path.length - 1].g >= node.g) path.pop();
    path.push(node);
  }
  return { 'Path from the start': path };
}

/** @param {PageData} data */
function startSearch(data) {
  const mostShown = 48;
  /** @param {string} title @param {SearchNode[]} nodes */
  function showList(title, nodes, bound = Infinity) {
    const list = make(byId('lists'), 'div', 'list');
    make(list, 'h3', '', title);
    for (const node of nodes.slice(0, mostShown)) {
      const card = make(list, 'div', node.f > bound ? 'node cut' : 'node');
      const picture = make(card, 'div', 'cells');
      picture.style.gridTemplateColumns = `repeat(${data.labels.length > 0 ? data.sizes[0] : node.state.length}, minmax(.8em, auto))`;
      for (const value of node.state)
        make(picture, 'span', '', data.labels.length > 0 ? data.labels[value] : String(value));
      make(card, 'small', '', `${node.move ? `${node.move}: ` : ''}g ${node.g}, h ${node.h}, f ${node.f}`);
    }
    if (nodes.length > mostShown) make(list, 'small', '', `and ${nodes.length - mostShown} more`);
  }

  const slider = byId('expansion');
  function show() {
    const done = data.search.slice(0, Number(slider.value));
    const node = done[done.length - 1];
    const deepens = node.bound !== undefined;
    byId('search-status').textContent =
      `Expansion ${done.length} of ${data.search.length}${deepens ? ` · bound ${node.bound}` : ''}`;
    byId('lists').replaceChildren();
    showList('Taken', [node]);
    showList(deepens ? 'Its children; dashed ones lie beyond the bound' : 'Its children', node.children, node.bound);
    const lists = deepens ? pathAfter(done) : listsAfter(data.algorithm, done);
    for (const [title, nodes] of Object.entries(lists)) showList(`${title} (${nodes.length})`, nodes);
  }
  slider.max = String(data.search.length);
  if (data.search.length < data.expanded) {
    const count = (/** @type {number} */ number) => number.toLocaleString('en');
    byId('search-extent').textContent =
      `This page holds ${count(data.search.length)} of the search's ${count(data.expanded)} expansions.`;
  }
  slider.addEventListener('input', show);
  for (const [id, change] of Object.entries({ earlier: -1, later: 1 })) {
    byId(id).addEventListener('click', () => {
      slider.stepUp(change);
      show();
    });
  }
  show();
}
