import { type Frame, type Sprite, spritesOf } from '@arrow-exodus/board/motion';
import type { FlightLevel, FlightState } from '@arrow-exodus/core';

type Pen = CanvasRenderingContext2D;

const CELL = 160;
const TILE_COLOURS: Record<string, string> = { '.': '#f4efe4', '#': '#474b59', '%': '#d29a62' };
const ARROWHEAD = new Path2D('M0 0V-.3M-.2-.1L0-.3.2-.1');

/** A position, with the frames of the taps that are still being acted out over it. */
export function draw(
  canvas: HTMLCanvasElement,
  level: FlightLevel,
  state: FlightState,
  frames: readonly Frame[],
  marked: readonly number[],
) {
  canvas.width = state.terrain[0].length * CELL;
  canvas.height = state.terrain.length * CELL;
  const pen = canvas.getContext('2d') as Pen;
  // The board's unit is the cell, and a cell's centre is at its own [x, y].
  pen.setTransform(CELL, 0, 0, CELL, CELL / 2, CELL / 2);
  for (const [y, row] of state.terrain.entries()) {
    for (const [x, sign] of [...row].entries()) drawTile(pen, sign, x, y, 0.96);
  }
  for (const { sign, cell, broken } of frames.flatMap(({ tiles }) => tiles))
    drawTile(pen, sign, ...cell, 0.96 * (1 - broken));

  const flying = frames.flatMap(({ sprites }) => sprites);
  const standing = spritesOf(level, state).filter(
    ({ piece }) => !flying.some((sprite) => sprite.piece === piece),
  );
  for (const sprite of [...standing, ...flying])
    drawArrow(pen, sprite, marked.includes(sprite.piece) ? '#c62d42' : '#1d4fa3');
}

function drawTile(pen: Pen, sign: string, x: number, y: number, side: number) {
  pen.fillStyle = TILE_COLOURS[sign];
  pen.fillRect(x - side / 2, y - side / 2, side, side);
}

function drawArrow(pen: Pen, { body, head, degrees, opacity, scale }: Sprite, colour: string) {
  pen.save();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.13, lineCap: 'round', lineJoin: 'round' });
  pen.globalAlpha = opacity;
  for (const line of body) pen.stroke(new Path2D(`M${line.join('L')}`));
  pen.translate(...head);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(scale, scale);
  pen.stroke(ARROWHEAD);
  pen.restore();
}
