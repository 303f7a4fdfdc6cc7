import type { FlightLevelJson } from '@arrow-exodus/core';
import type { FlightBot, FlightMeasures } from '@arrow-exodus/solver';
import { useBoardText } from '../../../board/text';
import { StepChart } from '../../../ui/StepChart';
import type { Show } from '../parts/exhibit';
import { count, percent, tenths } from '../parts/figures';
import { Section } from '../parts/Section';
import { useFlightText } from './flight-text';
import { IDLE_LABEL, TRAP_LABEL } from './marks';
import { Plane } from './Plane';
import { Readings } from './Readings';
import { type Remark, Remarks } from './Remarks';

interface Props {
  sketch: FlightLevelJson;
  measures: FlightMeasures;
  show: Show;
}

export function FlightMeasuresView({ sketch, measures, show }: Props) {
  const t = useFlightText();
  const { width, safety, solutions, profile } = measures;
  const bots = Object.keys(t.bot) as FlightBot[];
  const outcome = (wins: boolean) => (
    <span className={`outcome ${wins ? 'tone-warning' : 'tone-safe'}`}>
      {wins ? t.wins : t.loses}
    </span>
  );
  return (
    <>
      <Section title={t.measures}>
        <Readings
          rows={[
            [t.freshShare, percent(measures.freshShare)],
            [t.tightShare, percent(measures.tightShare)],
            [t.safety, percent(safety)],
            [t.width, width === undefined ? t.overBudget : tenths(width)],
            [t.solutions, solutions === undefined ? t.overBudget : count(solutions)],
          ]}
        />
      </Section>
      <LooseEnds sketch={sketch} measures={measures} show={show} />
      <Section title={t.steps} note={profile ? undefined : t.stepsOverBudget}>
        {profile && <StepChart steps={profile} label={t.steps} />}
      </Section>
      {width !== undefined && (
        <Section title={t.plane}>
          <Plane width={width} safety={safety} />
        </Section>
      )}
      <Section title={t.bots} note={t.botsNote}>
        <Readings rows={bots.map((bot) => [t.bot[bot], outcome(measures.bots[bot])])} />
      </Section>
    </>
  );
}

function LooseEnds({ sketch, measures: { idleParts, traps }, show }: Props) {
  const t = useFlightText();
  const { place, comma } = useBoardText();
  const idle = (idleParts ?? []).map(
    ({ kind, cells }): Remark => ({
      tone: 'focus',
      pin: IDLE_LABEL,
      text: t.idle(t.parts[kind]),
      detail: cells.map(place).join(comma),
      show: () => show({ kind: 'cells', cells }),
    }),
  );
  const unexplained = (traps?.unexplained ?? []).map(
    (moves): Remark => ({
      tone: 'warning',
      pin: TRAP_LABEL,
      text: t.trap(moves.length),
      detail: place(sketch.arrows[moves[moves.length - 1]].at),
      show: () => show({ kind: 'trap', moves }),
    }),
  );
  const remarks = [...unexplained, ...idle];
  const tidy = remarks.length === 0 ? t.tidy : undefined;
  return (
    <Section title={t.loose} note={idleParts ? tidy : t.idleOverBudget}>
      {remarks.length > 0 && <Remarks remarks={remarks} />}
    </Section>
  );
}
