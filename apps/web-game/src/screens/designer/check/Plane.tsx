import { flightChapters } from '@arrow-exodus/levels';
import { percent, tenths } from '../parts/figures';
import { useFlightText } from './flight-text';

interface Place {
  readonly width: number;
  readonly safety: number;
}

const PLOT = { left: 44, right: 306, top: 14, bottom: 260 };

const CHAPTERS = flightChapters().map(({ number, levels }) => {
  const played = levels.filter(({ tutorial }) => !tutorial);
  const mean = (key: keyof Place) =>
    played.reduce((sum, level) => sum + level[key], 0) / played.length;
  return { number, levels: played, width: mean('width'), safety: mean('safety') };
});
const LEVELS = CHAPTERS.flatMap(({ levels }) => levels);

const ticks = (from: number, to: number, step: number) =>
  Array.from({ length: Math.floor((to - from) / step + 1e-9) + 1 }, (_, i) => from + i * step);

/** A level's place by mean width and safety, among the campaign's. */
export function Plane({ width, safety }: Place) {
  const t = useFlightText();
  const places = [...LEVELS, { width, safety }];
  const widest = Math.ceil(Math.max(...places.map((place) => place.width)));
  const leastSafe = Math.floor(Math.min(...places.map((place) => place.safety)) * 5) / 5;
  const x = (value: number) => PLOT.left + ((value - 1) / (widest - 1)) * (PLOT.right - PLOT.left);
  const y = (value: number) =>
    PLOT.top + ((1 - value) / (1 - leastSafe)) * (PLOT.bottom - PLOT.top);
  const at = (place: Place) => `translate(${x(place.width)} ${y(place.safety)})`;

  return (
    <figure className="plane">
      <svg
        viewBox="0 0 320 296"
        role="img"
        aria-label={t.planeLabel(tenths(width), percent(safety))}
      >
        {ticks(1, widest, Math.ceil(widest / 8)).map((value) => (
          <g key={value} transform={`translate(${x(value)} ${PLOT.bottom})`}>
            <path className="plane-rule" d={`M0 0V${PLOT.top - PLOT.bottom}`} />
            <text y={16}>{value}</text>
          </g>
        ))}
        {ticks(leastSafe, 1, 0.2).map((value) => (
          <g key={value} transform={`translate(${PLOT.left} ${y(value)})`}>
            <path className="plane-rule" d={`M0 0H${PLOT.right - PLOT.left}`} />
            <text x={-18} y={4}>
              {percent(value)}
            </text>
          </g>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={292}>
          {t.planeAxes[0]}
        </text>
        <text transform={`translate(9 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`}>
          {t.planeAxes[1]}
        </text>
        {LEVELS.map((level) => (
          <circle key={level.id} className="plane-level" r={2} transform={at(level)} />
        ))}
        {CHAPTERS.map((chapter) => (
          <g key={chapter.number} className="plane-chapter" transform={at(chapter)}>
            <circle r={6.5} />
            <text y={3.2}>{chapter.number}</text>
          </g>
        ))}
        <path
          className="plane-here"
          d="M0-12L3.5-3.5 12 0 3.5 3.5 0 12-3.5 3.5-12 0-3.5-3.5z"
          transform={at({ width, safety })}
        />
      </svg>
      <figcaption className="soft">
        <span>
          <b className="plane-key-here" aria-hidden="true">
            ✦
          </b>{' '}
          {t.planeKey[0]}
        </span>
        <span>
          <b aria-hidden="true">•</b> {t.planeKey[1]}
        </span>
        <span>
          <b aria-hidden="true">①</b> {t.planeKey[2]}
        </span>
      </figcaption>
    </figure>
  );
}
