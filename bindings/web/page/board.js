// Draws a game, and turns the mouse, touch and keys into its moves.
/* exported Board */
'use strict';

class Board {
  static #mostButtons = 200;
  #stage = byId('stage');
  /** @type {Game | null} */
  #game = null;
  /** @type {View | undefined} */
  #view;
  /** Where the pointer would be, in cells, if the chosen piece had kept up with it.
   * @type {{ x: number, y: number, hasMoved: boolean } | null} */
  #grip = null;
  #play;
  #press;

  /** @param {(move: Move) => void} play @param {(name: string) => void} press for a move's button */
  constructor(play, press) {
    this.#play = play;
    this.#press = press;
    this.#stage.addEventListener('pointerdown', (event) => this.#grab(event));
    this.#stage.addEventListener('pointermove', (event) => this.#drag(event));
    this.#stage.addEventListener('pointerup', (event) => this.#release(event));
    this.#stage.addEventListener('pointercancel', () => (this.#grip = null));
    // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    this.#stage.addEventListener('touchmove', (event) => this.#grip && event.preventDefault(), { passive: false });
    document.addEventListener('keydown', (event) => this.#useKey(event));
  }

  /** @param {Game} game */
  open(game) {
    this.clear();
    this.#game = game;
    this.#view = viewOf(this.#stage, game.scene);
    this.#view.show([]);
    this.#stage.classList.toggle('sliding', Boolean(game.kind.help));

    const words = game.kind.goalInWords?.(game);
    make(byId('goal'), 'span', '', words ? `Goal: ${words}` : 'Goal');
    const kind = game.scene.picture ? game.scene.kind : 'grid';
    if (!words) viewOf(make(byId('goal'), 'div', 'picture'), { ...game.scene, kind, values: game.scene.goal }).show([]);
    this.refresh();
  }

  /** The picture stays, so that the page does not jump while one types. */
  freeze() {
    this.#game = this.#grip = null;
    this.#stage.classList.add('frozen');
  }

  clear() {
    this.#game = this.#grip = null;
    this.#stage.classList.remove('frozen');
    for (const id of ['stage', 'goal', 'moves']) byId(id).replaceChildren();
  }

  /** @param {Move} move which has been played @param {number} way 1, or -1 if it took a move back */
  showMove({ name, changes }, way) {
    const changed = changes.map(([index]) => index);
    this.#view?.change(changed, name, way);
    this.#view?.show(changed);
    this.#markPieces();
  }

  /** After a change of the legal moves, or of the hint. */
  refresh() {
    const game = this.#game;
    if (!game) return;
    if (game.kind.help) return this.#markPieces();
    const buttons = byId('moves');
    const focused = buttons.contains(document.activeElement) ? document.activeElement?.textContent : undefined;
    const old = new Map([...buttons.querySelectorAll('button')].map((button) => [button.textContent, button]));
    // A button that stays is not made anew, or a click that has begun on it would be lost.
    const legal = game.moves.map(({ name }) => name);
    const wanted = (game.kind.buttons?.(game.scene) ?? legal)
      .filter((name, index) => index < Board.#mostButtons || name === game.hinted?.name)
      .map((name) => {
        const button = old.get(name) ?? make(buttons, 'button', '', name);
        button.onclick = () => this.#press(name);
        button.classList.toggle('hinted', name === game.hinted?.name);
        button.ariaDisabled = String(!legal.includes(name));
        old.delete(name);
        return button;
      });
    for (const button of old.values()) button.remove();
    wanted.forEach(
      (button, index) => buttons.children[index] !== button && buttons.insertBefore(button, buttons.children[index]),
    );
    if (focused) (wanted.find((button) => button.textContent === focused) ?? wanted[0])?.focus();
  }

  #markPieces() {
    const game = this.#game;
    if (!game) return;
    for (const [mark, cell] of Object.entries({
      hinted: game.hinted?.slide?.from,
      chosen: Board.#needsChoice(game) ? game.chosen : undefined,
    })) {
      this.#stage.querySelector(`.${mark}`)?.classList.remove(mark);
      if (cell !== undefined)
        (this.#view?.at?.(cell) ?? this.#stage.querySelectorAll('.piece')[game.scene.values[cell] - 1])?.classList.add(
          mark,
        );
    }
  }

  /** In cells from the top left corner. A view gives a cell 100 units. @param {PointerEvent} event */
  #placeOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#stage.querySelector('svg')?.getScreenCTM()?.inverse(),
    );
    return { x: x / 100, y: y / 100 };
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const game = this.#game;
    if (!game?.kind.help || event.button !== 0 || !event.isPrimary) return;
    const { x, y } = this.#placeOf(event);
    const [width] = game.scene.sizes;
    if (x < 0 || x >= width) return;
    const cell = Math.floor(y) * width + Math.floor(x);
    if (game.scene.values[cell] === 0) {
      const covering = game.movesOf(game.chosen).find(({ changes }) => changes.some(([index]) => index === cell));
      if (covering) this.#play(covering);
    } else if (game.pieceOn(cell) !== undefined) {
      game.chosen = game.pieceOn(cell);
      this.#grip = { x, y, hasMoved: false };
      this.#stage.setPointerCapture(event.pointerId);
      this.#stage.focus({ preventScroll: true });
      this.#markPieces();
    }
  }

  /** The piece goes to the place nearest to the pointer. @param {PointerEvent} event */
  #drag(event) {
    const game = this.#game;
    const grip = this.#grip;
    if (!game || !grip || !event.isPrimary) return;
    const pointer = this.#placeOf(event);
    const gapAfter = ({ x = 0, y = 0 }) => Math.hypot(pointer.x - grip.x - x, pointer.y - grip.y - y);
    for (;;) {
      const [nearest] = game
        .movesOf(game.chosen)
        .sort((first, second) => gapAfter(first.slide ?? {}) - gapAfter(second.slide ?? {}));
      // The margin keeps a trembling finger from moving a piece to and fro.
      if (!nearest?.slide || gapAfter(nearest.slide) > gapAfter({}) - 0.1) return;
      Object.assign(grip, { x: grip.x + nearest.slide.x, y: grip.y + nearest.slide.y, hasMoved: true });
      this.#play(nearest);
      game.chosen = nearest.slide.to;
    }
  }

  /** A tap plays the piece's hinted move, or its only one. @param {PointerEvent} event */
  #release(event) {
    if (!event.isPrimary) return;
    this.#drag(event);
    const game = this.#game;
    const grip = this.#grip;
    this.#grip = null;
    if (game?.scene.kind === 'grid' && grip?.hasMoved) game.chosen = undefined;
    if (!game || !grip || grip.hasMoved) return;
    const { x, y } = this.#placeOf(event);
    if (Math.hypot(x - grip.x, y - grip.y) > 0.5) return;
    const moves = game.movesOf(game.chosen);
    const move = moves.length === 1 ? moves[0] : moves.find((each) => each === game.hinted);
    if (move) this.#play(move);
  }

  /** @param {KeyboardEvent} event */
  #useKey(event) {
    const game = this.#game;
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
    if (!game?.kind.help || this.#stage.hidden || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    const { top, bottom } = this.#stage.getBoundingClientRect();
    if ((bottom < 0 || top > innerHeight) && !byId('result').hidden) return byId('result').focus();
    const way = directionOfKey(event.key);
    // Space presses a button or follows a link that has the focus.
    if (event.key === ' ' && event.target !== this.#stage && event.target !== document.body) return;
    const piece = way ? undefined : Board.#pieceForKey(game, event.key);
    if (!way && piece === undefined) return;
    event.preventDefault();
    if (way) return this.#slide(game, way);
    game.chosen = piece;
    this.#stage.focus({ preventScroll: true });
    this.#markPieces();
    say(`${Board.#nameOfChosen(game)} is chosen.`);
  }

  /** If a piece is marked as chosen, no other moves. @param {Game} game @param {(typeof directions)[number]} way */
  #slide(game, { x, y, word }) {
    const hasChosen = Board.#needsChoice(game) && game.chosen !== undefined;
    const steps = (hasChosen ? game.movesOf(game.chosen) : game.moves).filter(
      ({ slide }) => slide?.x === x && slide.y === y,
    );
    if (steps.length === 1) this.#play(steps[0]);
    else if (steps.length > 1) say(`Several could go ${word}. Tap one, or choose it with Space.`);
    else if (hasChosen) say(`${Board.#nameOfChosen(game)} cannot go ${word}.`);
  }

  /** With one blank, each arrow has one meaning. @param {Game} game */
  static #needsChoice({ scene: { kind, values } }) {
    return kind === 'blocks' || values.indexOf(0) !== values.lastIndexOf(0);
  }

  /** @param {Game} game */
  static #nameOfChosen({ scene: { labels, values }, chosen = 0 }) {
    return labels[values[chosen]];
  }

  /** Space takes the pieces that can move in turn, and a letter names one. @param {Game} game @param {string} key */
  static #pieceForKey(game, key) {
    if (key === ' ') {
      const movable = game.moves.flatMap(({ slide }) => slide?.from ?? []).sort((first, second) => first - second);
      return movable.find((piece) => piece > (game.chosen ?? -1)) ?? movable.at(0);
    }
    const { labels, values } = game.scene;
    if (!Board.#needsChoice(game)) return undefined;
    return game.pieceOn(values.indexOf(labels.indexOf(labels.includes(key) ? key : key.toUpperCase())));
  }
}
