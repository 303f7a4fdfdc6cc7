// What a page with no framework does with the package. Tests reach it through these globals.
import { encode, parseGrid } from '@arrow-exodus/codec';
import { Game } from '@arrow-exodus/core';
import { effect, ref } from '@vue/reactivity';
import { createBoard } from '../../src';
import '../../src/element';

/** A game on a board in a new box. `log` holds what the board has reported. */
function mount(grid, options, style = 'height:100vh') {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = style;
  const game = new Game(parseGrid(grid), { lives: Number.POSITIVE_INFINITY });
  const log = [];
  const play = (move) => {
    log.push(move);
    board.animate(game.tap(move));
  };
  const onCell = ({ phase, cell }) => log.push(`${phase} ${cell}`);
  const board = createBoard(box, {
    level: game.level,
    onTap: play,
    onTurn: play,
    onCell,
    ...options,
  });
  Object.assign(window, { game, board, log });
  return { box, game, board, log };
}

Object.assign(window, {
  Game,
  createBoard,
  effect,
  ref,
  mount,
  parseGrid,
  codeOf: (grid) => encode(parseGrid(grid)),
});
