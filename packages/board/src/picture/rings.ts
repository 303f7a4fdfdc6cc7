import type { Point } from '../geometry/plane';
import { type Drawing, disc, el, numeral, outline, pair, placed, square, stroked } from './drawing';
import type { RingMark, Tone } from './mark';
import type { Pen } from './pen';

const SIGNS: Record<Tone, string> = {
  danger: 'M-.07-.07l.14.14m0-.14l-.14.14',
  warning: 'M0-.1v.1m0 .1v0',
  safe: 'M-.09 0l.06.07.12-.14',
  focus: 'M0 0v0',
};

/** Where the tags of one cell go, so that a letter never hides a cross. */
const TAG_PLACES: readonly Point[] = [
  [-0.36, -0.36],
  [0.06, -0.5],
  [-0.5, 0.08],
  [0.5, 0.08],
];

/** Rings with their tags. Those that share a cell nest, the first one outermost. */
export function drawRings(
  { ink, level }: Pen,
  rings: readonly (readonly [RingMark, Point])[],
  turn: number,
): Drawing[] {
  const byCell = new Map<string, RingMark[]>();
  for (const [mark, at] of rings) {
    const here = byCell.get(pair(at)) ?? [];
    const isRepeat = here.some(({ tone, label }) => tone === mark.tone && label === mark.label);
    if (!isRepeat) byCell.set(pair(at), [...here, mark]);
  }
  return [...byCell].flatMap(([place, marks]) => {
    const tones = [...new Set(marks.map(({ tone }) => tone))];
    const tagged = marks.filter(({ label }) => label !== '');
    const loops = tones.map((tone, depth) => {
      const side = 1 + 0.14 * (tones.length - 1 - depth);
      const corner = side * (level.rules === 'dial' ? 0.5 : 0.28);
      return square(side, corner, { class: 'lands', ...outline(ink[tone], 0.07) });
    });
    return marks.map((mark, index) => {
      const { tone, label } = mark;
      const tag =
        label !== '' &&
        placed(
          TAG_PLACES[tagged.indexOf(mark) % TAG_PLACES.length],
          disc(0.23, ink[tone], outline(ink.floor, 0.04)),
          label ? numeral(label, ink.onTone, 0.33) : stroked(SIGNS[tone], ink.onTone, 0.06),
        );
      const attributes = {
        key: `${place} ${index}`,
        class: `mark tone-${tone}`,
        transform: `translate(${place})`,
      };
      // The first draws every ring, so that none lies over a tag.
      return el(
        'g',
        attributes,
        el('g', { turn: -turn }, index === 0 && loops, tag && el('g', { class: 'tag' }, tag)),
      );
    });
  });
}
