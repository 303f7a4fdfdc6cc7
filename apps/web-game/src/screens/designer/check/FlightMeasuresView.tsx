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
import { type Reading, Readings } from './Readings';
import { Reasoning } from './Reasoning';
import { type Remark, Remarks } from './Remarks';

interface Props {
  sketch: FlightLevelJson;
  measures: FlightMeasures;
  show: Show;
}

const WRITERS = {
  freshShare: percent,
  tightShare: percent,
  safety: percent,
  width: tenths,
  searchEffort: tenths,
  waves: count,
  freeAtStart: count,
  solutions: count,
};

type Measure = keyof typeof WRITERS;

export function FlightMeasuresView({ sketch, measures, show }: Props) {
  const t = useFlightText();
  const { width, safety, profile } = measures;
  const bots = Object.keys(t.bot) as FlightBot[];
  const outcome = (wins: boolean) => (
    <span className={`outcome ${wins ? 'tone-warning' : 'tone-safe'}`}>
      {wins ? t.wins : t.loses}
    </span>
  );
  const rows = Object.entries(WRITERS).flatMap(([name, write]): Reading[] => {
    const value = measures[name as Measure];
    return value === undefined ? [] : [[t[name as Measure], write(value)]];
  });
  const figures = (
    <>
      <Section title={t.measures}>
        <Readings rows={rows} />
      </Section>
      <LooseEnds sketch={sketch} measures={measures} show={show} />
    </>
  );
  // Only a board that cannot be lost is measured without W, and its charts and bots would say nothing.
  if (width === undefined) return figures;
  return (
    <>
      {figures}
      {safety < 1 && <Reasoning {...measures} />}
      <Section title={t.steps} note={profile ? undefined : t.stepsOverBudget}>
        {profile && <StepChart steps={profile} label={t.steps} />}
      </Section>
      <Section title={t.plane}>
        <Plane width={width} safety={safety} />
      </Section>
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
