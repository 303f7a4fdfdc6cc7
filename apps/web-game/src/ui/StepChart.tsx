import { useUiText } from './text';
import './step-chart.css';

/** The solver's `ProfileStep` fits as it is. A step is drawn as tight when `tight` is ½ or more. */
interface ChartStep {
  readonly width: number;
  readonly safe: number;
  readonly tight: number;
}

const MOST_NUMBERED_STEPS = 24;

const short = (value: number) => String(Math.round(value * 10) / 10);

/** A bar for each step: the safe moves solid, the fatal ones hatched on top. */
export function StepChart({ steps, label }: { steps: readonly ChartStep[]; label: string }) {
  const t = useUiText().chart;
  const tallest = steps.reduce((most, step) => Math.max(most, step.width), 1);
  const share = (moves: number) => ({ height: `${(moves / tallest) * 100}%` });
  const isDense = steps.length > MOST_NUMBERED_STEPS;
  return (
    <figure className="step-chart" aria-label={label}>
      <ol data-dense={isDense}>
        {steps.map(({ width, safe, tight }, index) => {
          const summary = t.step(index + 1, short(safe), short(width), tight >= 0.5);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a step is its place in the game
            <li key={index} title={summary} data-tight={tight >= 0.5}>
              <span className="visually-hidden">{summary}</span>
              <span className="step-bar">
                {tight >= 0.5 && <i className="step-tight" />}
                {width > safe && <i className="step-fatal" style={share(width - safe)} />}
                <i className="step-safe" style={share(safe)} />
              </span>
              {!isDense && <span aria-hidden="true">{index + 1}</span>}
            </li>
          );
        })}
      </ol>
      <figcaption>
        <span>
          <i className="step-safe" /> {t.safe}
        </span>
        <span>
          <i className="step-fatal" /> {t.fatal}
        </span>
        <span>
          <i className="step-tight" /> {t.tight}
        </span>
      </figcaption>
    </figure>
  );
}
