import { DIRECTIONS, type FlightState } from '@arrow-exodus/core';

export const CELL = 160;

const COLOURS: Record<string, string> = { '.': '#f4efe4', '#': '#474b59', '%': '#d29a62' };

/** A state holds all there is to draw: the terrain as it is now, and where each arrow points. */
export function draw(canvas: HTMLCanvasElement, state: FlightState, marked: readonly number[]) {
  canvas.width = state.terrain[0].length * CELL;
  canvas.height = state.terrain.length * CELL;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(CELL, CELL);
  for (const [y, row] of state.terrain.entries()) {
    for (const [x, sign] of [...row].entries()) {
      pen.fillStyle = COLOURS[sign];
      pen.fillRect(x + 0.02, y + 0.02, 0.96, 0.96);
    }
  }
  pen.lineWidth = 0.1;
  pen.lineCap = 'round';
  for (const [index, pose] of state.arrows.entries()) {
    if (!pose) continue;
    pen.save();
    pen.translate(pose.at[0] + 0.5, pose.at[1] + 0.5);
    pen.rotate((DIRECTIONS.indexOf(pose.dir) * Math.PI) / 2);
    pen.strokeStyle = marked.includes(index) ? '#c62d42' : '#1d4fa3';
    pen.stroke(new Path2D('M0 .3V-.3M-.22 -.08L0 -.3L.22 -.08'));
    pen.restore();
  }
}
