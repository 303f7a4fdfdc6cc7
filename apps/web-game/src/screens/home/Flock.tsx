import { DART } from '@arrow-exodus/board/motion';

/** `[x, y, size, degrees, colour]` of each dart, from the last of the flock to its leader. */
const DARTS = [
  [36, 84, 24, 78, 'var(--hue-2)'],
  [92, 74, 32, 76, 'var(--piece-stepper)'],
  [150, 60, 40, 72, 'var(--hue-0)'],
  [210, 42, 52, 68, 'var(--piece-spinner)'],
  [276, 18, 68, 64, 'var(--gold)'],
] as const;

/** The game's mark: five darts leaving along one rising line. */
export function Flock() {
  return (
    <svg className="flock" viewBox="0 -6 310 100" aria-hidden="true">
      <path className="flock-trail" d="M0 88Q150 72 276 18" />
      {DARTS.map(([x, y, size, degrees, colour], index) => (
        <g
          key={x}
          className="flock-dart"
          style={{ color: colour, animationDelay: `${(DARTS.length - index) * 70}ms` }}
        >
          <polygon
            points={DART.join(' ')}
            transform={`translate(${x} ${y}) rotate(${degrees}) scale(${size})`}
          />
        </g>
      ))}
    </svg>
  );
}
