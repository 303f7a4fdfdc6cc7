import type { FlightLevelJson } from '@arrow-exodus/core';
import type { FlightBot, Losable, Measurement } from '@arrow-exodus/solver';
import { useBoardText } from '../../../board/text';
import { reasonText } from '../../../play/explain/reason-text';
import { useLanguage } from '../../../services/settings/language';
import { Button } from '../../../ui/Button';
import { StepChart } from '../../../ui/StepChart';
import type { Show } from '../parts/exhibit';
import { count, finePercent, tenths } from '../parts/figures';
import { placeOf } from '../parts/places';
import { Section } from '../parts/Section';
import type { FlightReport } from '../worker/verify';
import { Decoys } from './Decoys';
import { useFlightText } from './flight-text';
import { IDLE_LABEL, TRAP_LABEL } from './marks';
import { Plane } from './Plane';
import { Estimate, type Reading, Readings } from './Readings';
import { Reasoning } from './Reasoning';
import { type Remark, Remarks } from './Remarks';

interface Props {
  sketch: FlightLevelJson;
  measures: Measurement;
  show: Show;
}

/** How each measure is written. The first four say nothing of a board that cannot be lost. */
const DANGERS = {
  freshShare: finePercent,
  tightShare: finePercent,
  safety: finePercent,
  randomWin: finePercent,
};
const OTHERS = {
  searchEffort: tenths,
  width: tenths,
  waves: count,
  freeAtStart: count,
  solutions: count,
};

type Shown = keyof typeof DANGERS | keyof typeof OTHERS;

/** The measures of a flight level that can be won, with those that suit its kind first. */
export function FlightMeasuresView({ report, show }: { report: FlightReport; show: Show }) {
  const t = useFlightText();
  const { sketch, analysis: measures, trap } = report;
  if (!measures.solvable) return null;
  const { losable } = measures;
  const decoys = <Decoys report={report} show={show} />;
  return (
    <>
      {losable === undefined && <Section title={t.losing} note={t.losingOverBudget} />}
      {trap && <LosingLine sketch={sketch} trap={trap} show={show} />}
      {!losable && decoys}
      <Figures measures={measures} />
      {losable && decoys}
      <LooseEnds sketch={sketch} measures={measures} show={show} />
      {losable && <Charts measures={measures} />}
    </>
  );
}

/** Each measure is shown once: exactly if it was counted, and else among the estimates. */
function Figures({ measures }: Pick<Props, 'measures'>) {
  const t = useFlightText();
  const { losable, estimate } = measures;
  const exact: Reading[] = [];
  const estimated: Reading[] = [];
  for (const [key, write] of Object.entries({ ...(losable !== false && DANGERS), ...OTHERS })) {
    const name = key as Shown;
    const value = measures[name];
    const interval = estimate && name in estimate && Reflect.get(estimate, name);
    if (value !== undefined) exact.push([name, write(value)]);
    else if (interval)
      estimated.push([name, <Estimate key="" interval={interval} write={write} />]);
  }
  return (
    <>
      {exact.length > 0 && (
        <Section title={t.measures}>
          <Readings rows={exact} />
        </Section>
      )}
      {!estimate && <Section title={t.estimates} note={t.estimatesOverBudget} />}
      {estimate && estimated.length > 0 && (
        <Section title={t.estimates} note={t.estimatesNote(count(estimate.games))}>
          <Readings rows={estimated} />
        </Section>
      )}
    </>
  );
}

function LosingLine({ sketch, trap, show }: Omit<Props, 'measures'> & { trap: Losable }) {
  const t = useFlightText();
  const language = useLanguage();
  const { moves, reason } = trap;
  return (
    <Section title={t.losable}>
      <p>{t.losesOn(moves.length, placeOf(sketch.arrows[moves[moves.length - 1]].at))}</p>
      <p>{reason ? reasonText(reason, language, sketch) : t.lossUnexplained}</p>
      <Button icon="eye" onClick={() => show({ kind: 'loss', moves, reason })}>
        {t.watchLoss}
      </Button>
    </Section>
  );
}

function Charts({ measures }: Pick<Props, 'measures'>) {
  const t = useFlightText();
  const { width, safety, profile, bots } = measures;
  if (width === undefined || safety === undefined || !bots) return null;
  const outcome = (wins: boolean) => (
    <span className={`outcome ${wins ? 'tone-warning' : 'tone-safe'}`}>
      {wins ? t.wins : t.loses}
    </span>
  );
  const names = Object.keys(t.bot) as FlightBot[];
  return (
    <>
      <Reasoning {...measures} />
      <Section title={t.steps} note={profile ? undefined : t.stepsOverBudget}>
        {profile && <StepChart steps={profile} label={t.steps} />}
      </Section>
      <Section title={t.plane}>
        <Plane width={width} safety={safety} />
      </Section>
      <Section title={t.bots} note={t.botsNote}>
        <Readings rows={names.map((bot) => [t.bot[bot], outcome(bots[bot])])} />
      </Section>
    </>
  );
}

function LooseEnds({ sketch, measures: { idleParts, traps }, show }: Props) {
  const t = useFlightText();
  const { comma } = useBoardText();
  const idle = (idleParts ?? []).map(
    ({ kind, cells }): Remark => ({
      tone: 'focus',
      pin: IDLE_LABEL,
      text: t.idle(t.parts[kind]),
      detail: cells.map(placeOf).join(comma),
      show: () => show({ kind: 'cells', cells }),
    }),
  );
  const unexplained = (traps?.unexplained ?? []).map(
    (moves): Remark => ({
      tone: 'warning',
      pin: TRAP_LABEL,
      text: t.trap(moves.length),
      detail: placeOf(sketch.arrows[moves[moves.length - 1]].at),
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
