import type { State } from '@arrow-exodus/core';
import { lockLeft } from '../geometry/fittings';
import type { Frame } from '../geometry/frame';
import type { Sprite } from '../geometry/sprites';
import { drawBadges } from './badges';
import {
  type Child,
  type Drawing,
  disc,
  el,
  filled,
  outline,
  pair,
  pathOf,
  placed,
  rounded,
  stroked,
} from './drawing';
import { THIN_LINE, thinHead, tileHead } from './heads';
import type { Pen } from './pen';
import { mix, shadeOf } from './theme';
import { drawTile } from './tiles';

/** With a shaft: on six headings, a bare dart's three corners would each look like its point. */
const NEEDLE = 'M-.035.23V-.01h-.11L0-.25l.145.24h-.11v.24z';
const SHARD_DEGREES = [10, 55, 95, 140, 185, 230, 275, 320];

/** The width of a body, edge and all. */
export function bodyWidth({ level, isThin }: Pen): number {
  if (level.rules === 'dial') return isThin ? 0.22 : 0.62;
  return isThin ? THIN_LINE : 0.5;
}

function drawBody(pen: Pen, { body }: Sprite, colour: string): Child {
  if (body.length === 0) return undefined;
  const [d, width] = [pathOf(body), bodyWidth(pen)];
  return pen.isThin
    ? stroked(d, colour, width)
    : [stroked(d, shadeOf(colour), width), stroked(d, colour, width - 0.075)];
}

/**
 * An arrow or piece. Only one that is `standing` wears its padlock. `turn` is how far the dial beneath it
 * is turned: its needle turns back by as much, and so holds still on the screen.
 */
export function drawSprite(
  pen: Pen,
  sprite: Sprite,
  turn: number,
  standing?: { state?: State },
): Child {
  const { level, ink, isThin } = pen;
  const { piece, head, degrees, scale } = sprite;
  const colour = pen.colourOf(piece);
  if (level.rules === 'dial') {
    const needle = { class: 'needle', transform: `rotate(${degrees})`, ...outline(ink.text, 0.03) };
    const face = disc(0.35, ink.floor, outline(colour, isThin ? 0.06 : 0.08));
    return [
      drawBody(pen, sprite, colour),
      placed(head, face, el('g', { turn: -turn }, filled(NEEDLE, ink.text, needle))),
    ];
  }
  const arrow = level.arrows[piece];
  const lock = standing ? lockLeft(arrow, standing.state) : 0;
  const face = lock > 0 ? mix(colour, 78, ink.floor) : colour;
  const badges = drawBadges(pen, arrow, piece, lock);
  const top = [
    isThin ? thinHead(ink, sprite, face) : tileHead(ink, sprite, colour, face),
    badges.length > 0 && placed(head, badges),
  ];
  const shrunk = `rotate(${rounded(120 * (1 - scale))}) scale(${rounded(scale)})`;
  const about = () => `translate(${pair(head)}) ${shrunk} translate(${pair([-head[0], -head[1]])})`;
  return [
    drawBody(pen, sprite, isThin ? face : colour),
    scale < 1 ? el('g', { transform: about(), opacity: scale }, top) : top,
  ];
}

/** One instant of a tap. */
export function drawFrame(pen: Pen, { sprites, tiles }: Frame, turn: number): Drawing[] {
  const breaking = tiles.map(({ cell, sign, broken }) =>
    placed(cell, broken > 0 ? drawShards(pen, broken) : drawTile(pen.ink, sign, true)),
  );
  const flying = sprites.map((sprite) =>
    el(
      'g',
      { class: 'flying', opacity: sprite.opacity },
      stroked(pathOf(sprite.trail), pen.colourOf(sprite.piece), bodyWidth(pen) * 0.55, {
        opacity: 0.25,
      }),
      drawSprite(pen, sprite, turn),
    ),
  );
  return [...breaking, ...flying];
}

function drawShards({ ink }: Pen, time: number): Child {
  const way = 1 - (1 - time) ** 3;
  return SHARD_DEGREES.map((degrees, i) => {
    const flung = `translate(${pair([0, -way * (i % 2 ? 0.7 : 1.1)])})`;
    const transform = `rotate(${degrees}) ${flung} rotate(${rounded(70 * way)}) scale(${rounded(1 - way / 2)})`;
    return filled('M0-.05l.13-.3-.28-.08z', ink.wall, {
      transform,
      opacity: Math.min(1, 2.5 * (1 - time)),
    });
  });
}
