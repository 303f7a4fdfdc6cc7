import { type Arrow, HEX_STEPS, type LevelJson, type Piece } from '@arrow-exodus/core';
import { kindOf, piecesOf } from '../geometry/sprites';
import { HUES, mix, type Theme } from './theme';

/** Long arrows keep to the cool hues, which no special kind uses. */
const LONG_HUES = 3;

/** A level may come from anyone, and a paint such as `url(…)` would fetch something. */
const COLOUR = /^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|oklch)\([\w\s.,%/]+\))$/i;

/** How far apart in brightness, of 255, a colour and the floor must be for a thin line to show. */
const LEAST_CONTRAST = 38;

/** NaN unless there is a `#rrggbb` in it, as there is in a variable's fallback. */
function brightnessOf(colour: string): number {
  const rgb = Number(`0x${/#(\w{6})/.exec(colour)?.[1]}`);
  return (rgb / 0x10000) * 0.3 + ((rgb >> 8) & 255) * 0.59 + (rgb & 255) * 0.11;
}

/** A picture's white parts must still show on a white floor, and its black ones on a black floor. */
function ownColour({ meta }: Arrow | Piece, { floor, text }: Theme): string | undefined {
  const color = (meta as { color?: unknown } | null | undefined)?.color;
  if (typeof color !== 'string' || !COLOUR.test(color)) return undefined;
  const isFaint = Math.abs(brightnessOf(color) - brightnessOf(floor)) < LEAST_CONTRAST;
  return isFaint ? mix(color, 55, text) : color;
}

function colourOfKind(arrow: Arrow, index: number, isThin: boolean): keyof Theme {
  const kind = kindOf(arrow);
  if (arrow.twin !== undefined && kind !== 'spinner') return 'twin';
  if (kind === 'long' && !isThin) return HUES[index % LONG_HUES];
  return kind === 'long' || kind === 'plain' ? 'arrow' : kind;
}

/** A hue for each piece that, where it can be helped, none of the pieces touching it has. */
function huesApart(pieces: readonly Piece[]): (keyof Theme)[] {
  const hueAt = new Map<string, keyof Theme>();
  return pieces.map(({ cells }, index) => {
    const around = cells.flatMap(([q, r]) =>
      HEX_STEPS.map(([dq, dr]) => hueAt.get(`${q + dq},${r + dr}`)),
    );
    const choices = HUES.map((_, offset) => HUES[(index + offset) % HUES.length]);
    const hue = choices.find((choice) => !around.includes(choice)) ?? choices[0];
    for (const cell of cells) hueAt.set(`${cell}`, hue);
    return hue;
  });
}

/** By index, each piece's colour: its `meta.color`, or else one from the theme. */
export function coloursOf(level: LevelJson, theme: Theme, isThin: boolean): string[] {
  const names =
    level.rules === 'dial'
      ? huesApart(level.pieces)
      : level.arrows.map((arrow, index) => colourOfKind(arrow, index, isThin));
  return piecesOf(level).map((piece, index) => ownColour(piece, theme) ?? theme[names[index]]);
}
