import type { Gate } from '@arrow-exodus/core';
import { type Child, disc, el, filled, numeral, outline, placed, square, stroked } from './drawing';
import type { Pen } from './pen';
import { mix } from './theme';

/** Keys match their gates by these as well as by colour. Later ones are numbered. */
const SIGNS = [
  'M0 .12L-.11 0A.065.065 0 010-.07.065.065 0 01.11 0z',
  'M0-.14L.11 0 0 .14-.11 0z',
  'M0-.13L.12.09h-.24z',
  'M0-.14l.04.09.1.01-.08.07.03.1L0 .08l-.09.05.03-.1-.08-.07.1-.01z',
  'M-.09-.09h.18v.18h-.18z',
  'M-.035-.12h.07v.085H.12v.07H.035V.12h-.07V.035H-.12v-.07h.085z',
];
const KEY_HUES = ['rose', 'blue', 'green', 'amber', 'violet', 'teal'] as const;

const BARS = 'M-.22-.4v.8M0-.4v.8M.22-.4v.8';
const SLATS = 'M-.4-.14h.8m0 .18h-.8m0 .18h.8';
const CORNERS = 'M-.41-.25v-.16h.16m.5 0h.16v.16m0 .5v.16h-.16m-.5 0h-.16v-.16';

/** What a key and its gates have in common. */
function sealOf({ ink, keySlots }: Pen, label: string) {
  const slot = keySlots.get(label) ?? 0;
  const colour = ink[KEY_HUES[slot % KEY_HUES.length]];
  const sign = SIGNS[slot] ? filled(SIGNS[slot], ink.floor) : numeral(slot + 1, ink.floor);
  return { colour, seal: [disc(0.2, colour, outline(ink.floor, 0.04)), sign] };
}

/** The key that an arrow carries, in its lower right corner or its lower left. */
export function drawKey(pen: Pen, label: string, side: 1 | -1): Child {
  const { colour, seal } = sealOf(pen, label);
  const shaft = `M0 .07h${-0.42 * side}v.1m${0.12 * side} 0v-.1`;
  return placed(
    [0.3 * side, 0.3],
    // The shaft would hide a thin arrow's point.
    !pen.isThin && [stroked(shaft, pen.ink.floor, 0.14), stroked(shaft, colour, 0.07)],
    seal,
  );
}

/** A gate has upright bars, and a shutter has slats under a roll. Open, each is only its frame. */
export function drawGate(pen: Pen, { at, key, shuts }: Gate, isClosed: boolean): Child {
  const { colour, seal } = sealOf(pen, key);
  return placed(
    at,
    el(
      'g',
      { class: 'gate', 'data-closed': isClosed, opacity: isClosed ? 1 : 0 },
      square(0.82, 0.08, { fill: mix(colour, 25, pen.ink.floor), ...outline(colour, 0.07) }),
      stroked(shuts ? SLATS : BARS, colour, 0.07),
    ),
    stroked(CORNERS, colour, 0.07),
    shuts && stroked('M-.36-.36h.72', colour, 0.17),
    el('g', { class: 'seal', opacity: isClosed ? 1 : 0.55 }, seal),
  );
}
