import { type Cell, type DialLevel, HEX_STEPS, hexCenter, type Piece } from '@arrow-exodus/core';

const COLUMNS = 8;
/** The side of one level's square, in cells. */
const TILE = 12.5;
const PIXELS_PER_CELL = 20;
const COLOUR_OF_NEEDLE = ['#e4572e', '#e8a317', '#4c9f50', '#17a2b8', '#4263c7', '#a355b9'];

const point = (cell: Cell) => hexCenter(cell).map((value) => Number(value.toFixed(2)));

function drawFloor(radius: number): string {
  const corners = HEX_STEPS.map(([q, r]) => point([q * (radius + 0.65), r * (radius + 0.65)]));
  return `<polygon points="${corners.join(' ')}" fill="#efe9dc"/>`;
}

function drawPiece({ cells, dir }: Piece): string {
  const [x, y] = point(cells[cells.length >> 1]);
  const path = [cells[0], ...cells].map(point).join(' ');
  return `<polyline points="${path}" stroke="${COLOUR_OF_NEEDLE[dir]}" stroke-width="0.62"/>
<path d="M.26 0L-.16 -.17V.17Z" fill="#fff" transform="translate(${x} ${y}) rotate(${dir * 60})"/>`;
}

/** Every level on one SVG page, to check by eye that they look designed and differ. */
export function dialContactSheet(levels: readonly { level: DialLevel; caption: string }[]): string {
  const tiles = levels.map(({ level, caption }, i) => {
    const [x, y] = [i % COLUMNS, Math.floor(i / COLUMNS)].map((place) => (place + 0.5) * TILE);
    const board = [drawFloor(level.radius), ...level.pieces.map(drawPiece)].join('');
    return `<g transform="translate(${x} ${y})">${board}<text y="5.8" fill="#333">${caption}</text></g>`;
  });
  const [width, height] = [COLUMNS * TILE, Math.ceil(levels.length / COLUMNS) * TILE];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"
 width="${width * PIXELS_PER_CELL}" fill="none" stroke-linecap="round" stroke-linejoin="round"
 font-family="sans-serif" font-size="0.7" text-anchor="middle">
<title>The dial campaign</title>
<rect width="100%" height="100%" fill="#faf8f3"/>
${tiles.join('\n')}
</svg>\n`;
}
