// Runs in the browser: a game on a board that fills the window, and a clock on its frames.
import { createBoard, type Look } from '@arrow-exodus/board';
import { type FlightLevelJson, Game, parseLevel } from '@arrow-exodus/core';

let game: Game;
let frames: number[] = [];

function tick(time: number): void {
  frames.push(time);
  requestAnimationFrame(tick);
}

const boardPage = {
  open(json: FlightLevelJson, look: Look): void {
    const level = parseLevel(json);
    game = new Game(level, { lives: Number.POSITIVE_INFINITY });
    document.body.style.cssText = 'margin:0;height:100vh';
    const board = createBoard(document.body, {
      level,
      look,
      onTap(piece) {
        board.animate(game.tap(piece));
      },
    });
    requestAnimationFrame(tick);
  },
  /** The times of the frames since the last call. */
  takeFrames(): number[] {
    const taken = frames;
    frames = [];
    return taken;
  },
  taps: () => game.moves.length + game.mistakes,
};

export type BoardPage = typeof boardPage;

Object.assign(globalThis, { boardPage });
