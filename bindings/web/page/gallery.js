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

function drawGallery() {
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
      about: 'Hanoi, pancakes, a cube, or a puzzle that you write.',
      link: { kind: 'rules' },
      scene: sceneOfRows('values', 'ACB/BAC', ''),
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
