// The first view: a link and a picture for each puzzle.
/* exported drawGallery */
'use strict';

/** A picture needs no solver, so the gallery shows at once.
 * @param {string} kind of view @param {string} board a character for each cell, where = or # is a wall @param {string} goal @returns {Scene} */
function sceneOfRows(kind, board, goal) {
  const cellsOf = (/** @type {string} */ rows) => [...rows.replaceAll('/', '')];
  const labels = [
    '.',
    ...new Set(cellsOf(board).filter((label) => !'.=#'.includes(label))),
    kind === 'grid' ? '=' : '#',
  ];
  const [values, wanted] = [board, goal].map((rows) => cellsOf(rows).map((label) => labels.indexOf(label)));
  return { kind, values, goal: wanted, sizes: [board.split('/')[0].length], labels, wall: labels.length - 1 };
}

/** @param {string} board a character for each cell, where a space is a gap @param {Record<string, Look>} looks @returns {Scene} */
function sceneOfLooks(board, looks) {
  const rows = board.split('/').map((row) => [...row].map((mark) => looks[mark] ?? { mark: '' }));
  const picture = { names: [], looks: [], rows, items: [], piles: [], tapers: false };
  return { kind: 'values', values: [], sizes: [], goal: [], labels: [], wall: 0, picture };
}

function drawGallery() {
  const colours = { W: '#ffffff', R: '#d32f2f', G: '#2e9e4f', Y: '#ffd500', O: '#ff8a1f', B: '#1f5fd0', o: '#37474f' };
  const stickers = Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, { mark: '', colour }]));
  const discs = [0, 1, 2, 3].map((position) => ({ position, mark: '' }));
  const pegs = [...'ABC'].map((mark) => ({ mark }));
  const towers = { names: [], looks: pegs, rows: [], items: discs, piles: [0, 1, 2], tapers: true };
  const plain = { sizes: [], goal: [], labels: [], wall: 0 };
  /** @type {{ title?: string, about: string, link: Fields, scene: Scene }[]} */
  const exhibits = [
    {
      about: 'Put the tiles in order, on a board of any size.',
      link: { kind: 'lloyd' },
      scene: sceneOfRows('grid', '813/4.2/765', '123/456/78.'),
    },
    {
      title: 'Walls',
      about: 'Draw cells that never move, and slide round them.',
      link: { kind: 'lloyd', board: '= 1 2 3\n4 7 = 6\n8 0 5 9' },
      scene: sceneOfRows('grid', '=123/47=6/8.59', '=123/45=6/789.'),
    },
    {
      title: 'Wrapping',
      about: 'Slide a tile off one edge, and on again at the other.',
      link: { kind: 'lloyd', board: '2 1 3\n4 5 6\n7 8 0', wrap: 'on' },
      scene: sceneOfRows('grid', '213/456/78.', '123/456/78.'),
    },
    {
      about: 'Bring the large block down to the exit.',
      link: { kind: 'blocks' },
      scene: sceneOfRows('blocks', 'AXXB/AXXB/CDDE/CFGE/H..I', '..../..../..../.XX./.XX.'),
    },
    {
      about: 'Clear the way for the red car.',
      link: { kind: 'rushhour' },
      scene: sceneOfRows(
        'blocks',
        'BB.CDD/EFFC.G/E.HAAG/E.HIIJ/KLL..J/KMM.NN',
        '....../....../....AA/....../....../......',
      ),
    },
    {
      title: 'Cube',
      about: 'Scramble a 3x3x3, and watch it solved.',
      link: { kind: 'rules', sample: '3x3x3 cube' },
      scene: sceneOfLooks('RWG/BGY/OGW', stickers),
    },
    {
      title: 'Tower of Hanoi',
      about: 'Carry the discs over, never a larger onto a smaller.',
      link: { kind: 'rules', sample: 'Tower of Hanoi' },
      scene: { ...plain, kind: 'values', values: [0, 0, 0, 2], picture: towers },
    },
    {
      title: 'Lights Out',
      about: 'Each press switches a lamp and its neighbours.',
      link: { kind: 'rules', sample: 'Lights Out' },
      scene: sceneOfLooks('Yoo/oYo/ooo', stickers),
    },
    {
      about: 'Pancakes, river crossings, or a puzzle that you write.',
      link: { kind: 'rules' },
      scene: sceneOfLooks('AB/BA', { A: { mark: 'A', colour: '#b8dcf0' }, B: { mark: 'B', colour: '#f0b8cd' } }),
    },
    {
      about: 'Measure an amount by filling and pouring.',
      link: { kind: 'water' },
      scene: { ...plain, kind: 'jugs', values: [3, 2], sizes: [3, 5] },
    },
    {
      about: 'Reach an hour by the given steps.',
      link: { kind: 'vclock' },
      scene: { ...plain, kind: 'dial', values: [10], sizes: [12], goal: [8] },
    },
  ];
  for (const { title, about, link, scene } of exhibits) {
    const card = make(byId('gallery'), 'a', 'card');
    card.setAttribute('href', `#${new URLSearchParams(link)}`);
    const picture = make(card, 'div', 'picture');
    picture.ariaHidden = 'true';
    viewOf(picture, scene).show([]);
    make(card, 'h2', '', title ?? kinds[link.kind].title);
    make(card, 'span', 'hint', about);
  }
}
