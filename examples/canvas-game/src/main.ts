import { frameAt, type Motion, motionOf, pieceAt } from '@arrow-exodus/board/motion';
import { parseGrid } from '@arrow-exodus/codec';
import { type FlightLevel, Game } from '@arrow-exodus/core';
import { hint } from '@arrow-exodus/solver';
import { draw } from './draw';

// Each letter is a cell of a tail, and names the way to its head.
const level = parseGrid(`
  rd...dl
  urrv.du
  .....v.
  r>.%rr>
  ul.#u..
  .ul.ull`) as FlightLevel;
const game = new Game(level, { lives: Infinity });
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('[role=status]') as HTMLElement;

let playing: { arrow: number; motion: Motion; start: number }[] = [];
let marked: readonly number[] = [];
let request = 0;

function paint() {
  const now = performance.now();
  playing = playing.filter(({ motion, start }) => now - start < motion.milliseconds);
  const frames = playing.map(({ motion, start }) => frameAt(motion, now - start));
  draw(canvas, level, game.state, frames, marked);
  cancelAnimationFrame(request);
  if (playing.length > 0) request = requestAnimationFrame(paint);
}

function show(text = 'Tap an arrow to send it off. Clear them all.', arrows: typeof marked = []) {
  status.textContent = game.status === 'won' ? 'Cleared!' : text;
  marked = arrows;
  paint();
}

function showHint() {
  const advice = hint(level, { moves: game.moves, rung: 3 });
  if (advice.kind === 'safe') show('This one is safe.', [advice.move]);
  if (advice.kind === 'lost') {
    show(`Move ${advice.index + 1} lost. ${advice.reason?.sentence ?? ''}`, advice.reason?.arrows);
  }
}

function play(arrow: number) {
  const tap = game.tap(arrow);
  if (!tap) return;
  const others = playing.filter((each) => each.arrow !== arrow);
  playing = [...others, { arrow, motion: motionOf(level, tap), start: performance.now() }];
  const blocker = tap.flights[0]?.blocker;
  if (blocker) show('Blocked.', blocker.kind === 'arrow' ? [blocker.arrow] : []);
  else if (game.status === 'stuck') showHint();
  else show();
}

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const cell = canvas.clientWidth / level.terrain[0].length;
  const arrow = pieceAt(level, [offsetX / cell - 0.5, offsetY / cell - 0.5], game.state);
  if (arrow !== undefined) play(arrow);
});
document.querySelector('#hint')?.addEventListener('click', showHint);
document.querySelector('#undo')?.addEventListener('click', () => {
  playing = [];
  if (game.undo()) show();
});
show();
