import type { Arrow } from '@arrow-exodus/core';
import { type Child, disc, el, numeral, outline, placed, stroked } from './drawing';
import { drawKey } from './gates';
import type { Pen } from './pen';

const LINK =
  'M-.04-.055a.055.055 0 100 .11.055.055 0 100-.11zm.08 0a.055.055 0 100 .11.055.055 0 100-.11z';
const PADLOCK = { brass: '#ffcb5c', ink: '#1b1740' };

/** What an arrow wears in the corners of its head, round the origin. Marks get the upper left. */
export function drawBadges(pen: Pen, arrow: Arrow, piece: number, lockLeft: number): Child[] {
  const { ink } = pen;
  const badge = (x: number, face: Child) =>
    placed([x, 0.3], disc(0.19, ink.floor, outline(pen.colourOf(piece), 0.04)), face);
  const badges: Child[] = [];
  if (arrow.steps) badges.push(badge(0.3, numeral(arrow.steps, ink.text)));
  if (arrow.twin !== undefined) {
    const sign = pen.twins.get(piece)?.sign;
    badges.push(
      badge(
        -0.3,
        sign ? placed([0, -0.03], numeral(sign, ink.text)) : stroked(LINK, ink.text, 0.03),
      ),
    );
  }
  // A stepper is never a twin, so one lower corner is always free.
  if (arrow.key) badges.push(drawKey(pen, arrow.key, arrow.steps ? -1 : 1));
  if (lockLeft > 0) {
    const box = { x: -0.19, y: -0.15, width: 0.38, height: 0.32, rx: 0.07 };
    badges.push(
      placed(
        [0.31, -0.28],
        stroked('M-.1-.14v-.04a.1.1 0 01.2 0v.04', ink.gold, 0.06),
        el('rect', { ...box, fill: PADLOCK.brass, ...outline(PADLOCK.ink, 0.025) }),
        numeral(lockLeft, PADLOCK.ink),
      ),
    );
  }
  return badges;
}
