import { Numeral } from '../Marks';
import { hueOf } from '../shapes';

/** Keys match their gates by these as well as by colour. Later ones are numbered. */
const SIGNS = [
  'M0 .12L-.11 0A.065.065 0 010-.07.065.065 0 01.11 0z',
  'M0-.14L.11 0 0 .14-.11 0z',
  'M0-.13L.12.09h-.24z',
  'M0-.14l.04.09.1.01-.08.07.03.1L0 .08l-.09.05.03-.1-.08-.07.1-.01z',
  'M-.09-.09h.18v.18h-.18z',
  'M-.035-.12h.07v.085H.12v.07H.035V.12h-.07V.035H-.12v-.07h.085z',
];
const HUES = [3, 0, 5, 4, 2, 1];

const colourOf = (slot: number) => ({ color: hueOf(HUES[slot % HUES.length]) });

function Seal({ slot }: { slot: number }) {
  return (
    <g className="seal">
      <circle r={0.2} />
      {SIGNS[slot] ? <path d={SIGNS[slot]} /> : <Numeral text={slot + 1} />}
    </g>
  );
}

/** The key that an arrow carries, in a lower corner. */
export function Key({ slot, side }: { slot: number; side: 1 | -1 }) {
  const shaft = `M0 .07h${-0.42 * side}v.1m${0.12 * side} 0v-.1`;
  return (
    <g style={colourOf(slot)} transform={`translate(${0.3 * side} .3)`}>
      <path className="key key-edge" d={shaft} />
      <path className="key" d={shaft} />
      <Seal slot={slot} />
    </g>
  );
}

/** A gate has upright bars, and a shutter has slats. Open, each is only its frame. */
export function Gate({ slot, shuts, closed }: { slot: number; shuts?: boolean; closed: boolean }) {
  return (
    <g className="gate" data-closed={closed} style={colourOf(slot)}>
      <g className="gate-leaf">
        <rect x={-0.41} y={-0.41} width={0.82} height={0.82} rx={0.08} />
        <path d={shuts ? 'M-.4-.14h.8m0 .18h-.8m0 .18h.8' : 'M-.22-.4v.8M0-.4v.8M.22-.4v.8'} />
      </g>
      <path
        className="gate-frame"
        d="M-.41-.25v-.16h.16m.5 0h.16v.16m0 .5v.16h-.16m-.5 0h-.16v-.16"
      />
      {shuts && <path className="gate-roll" d="M-.36-.36h.72" />}
      <g className="gate-seal">
        <Seal slot={slot} />
      </g>
    </g>
  );
}
