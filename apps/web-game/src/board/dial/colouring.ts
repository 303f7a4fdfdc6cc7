import { HEX_STEPS, type Piece } from '@arrow-exodus/core';
import { HUES } from '../shapes';

/** A hue for each piece that, where it can be helped, none of the pieces touching it has. */
export function colourPieces(pieces: readonly Piece[]): number[] {
  const hueAt = new Map<string, number>();
  return pieces.map(({ cells }, index) => {
    const around = cells.flatMap(([q, r]) =>
      HEX_STEPS.map(([dq, dr]) => hueAt.get(`${q + dq},${r + dr}`)),
    );
    const choices = Array.from({ length: HUES }, (_, offset) => (index + offset) % HUES);
    const hue = choices.find((choice) => !around.includes(choice)) ?? choices[0];
    for (const cell of cells) hueAt.set(`${cell}`, hue);
    return hue;
  });
}
