import { Game, parseLevel } from '@arrow-exodus/core';
import { hint } from '@arrow-exodus/solver';
import { CELL, draw } from './draw';

const level = parseLevel({
  terrain: ['#####', '#...#', '#.%..', '#.#.#', '###.#'],
  arrows: [
    { at: [2, 1], dir: 'down' },
    { at: [1, 2], dir: 'right' },
    { at: [3, 1], dir: 'down' },
    { at: [3, 2], dir: 'right' },
  ],
});
const game = new Game(level, { lives: Infinity });
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('[role=status]') as HTMLElement;

function show(
  text = 'Tap an arrow to send it off. Clear them all.',
  marked: readonly number[] = [],
) {
  status.textContent = game.status === 'won' ? 'Cleared!' : text;
  draw(canvas, game.state, marked);
}

function showHint() {
  const advice = hint(level, game.moves, 3);
  if (advice.kind === 'safe') show('This one is safe.', [advice.move]);
  if (advice.kind === 'lost') {
    show(`Move ${advice.index + 1} lost. ${advice.reason?.sentence ?? ''}`, advice.reason?.arrows);
  }
}

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const cellSize = (CELL * canvas.clientWidth) / canvas.width;
  const [x, y] = [offsetX, offsetY].map((offset) => Math.floor(offset / cellSize));
  const arrow = game.state.arrows.findIndex((pose) => pose?.at[0] === x && pose.at[1] === y);
  if (arrow < 0) return;
  const blocker = game.tap(arrow)?.flights[0]?.blocker;
  if (blocker) show('Blocked.', blocker.kind === 'arrow' ? [blocker.arrow] : []);
  else if (game.status === 'stuck') showHint();
  else show();
});
document.querySelector('#hint')?.addEventListener('click', showHint);
document.querySelector('#undo')?.addEventListener('click', () => game.undo() && show());
show();
