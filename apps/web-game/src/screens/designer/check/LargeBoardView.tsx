import type { Estimates, Interval } from '@arrow-exodus/solver';
import { useBoardText } from '../../../board/text';
import { reasonText } from '../../../play/explain/reason-text';
import { useLanguage } from '../../../services/settings/language';
import { Button } from '../../../ui/Button';
import type { Show } from '../parts/exhibit';
import { count, finePercent, tenths } from '../parts/figures';
import { Section } from '../parts/Section';
import type { FlightReport } from '../worker/verify';
import { useFlightText } from './flight-text';
import { type Reading, Readings } from './Readings';

/** What can be proved, and what can be estimated, where positions are too many to count. */
export function LargeBoardView({ report, show }: { report: FlightReport; show: Show }) {
  const t = useFlightText();
  const { trap, estimate } = report;
  return (
    <>
      <Losing report={report} show={show} />
      {estimate?.solvable ? (
        <Section title={t.estimates} note={t.estimatesNote(count(estimate.games))}>
          <Estimated estimates={estimate} isHarmless={trap?.losable === false} />
        </Section>
      ) : (
        <Section title={t.estimates} note={t.estimatesOverBudget} />
      )}
    </>
  );
}

function Losing({ report: { sketch, trap }, show }: { report: FlightReport; show: Show }) {
  const t = useFlightText();
  const language = useLanguage();
  const { place } = useBoardText();
  if (trap?.losable === undefined) return <Section title={t.losing} note={t.losingOverBudget} />;
  if (!trap.losable) return <Section title={t.unlosable} note={t.unlosableNote} />;
  const { moves, reason } = trap;
  return (
    <Section title={t.losable}>
      <p>{t.losesOn(moves.length, place(sketch.arrows[moves[moves.length - 1]].at))}</p>
      <p>{reason ? reasonText(reason, language, sketch) : t.lossUnexplained}</p>
      <Button icon="eye" onClick={() => show({ kind: 'loss', moves, reason })}>
        {t.watchLoss}
      </Button>
    </Section>
  );
}

function Estimated({ estimates, isHarmless }: { estimates: Estimates; isHarmless: boolean }) {
  const t = useFlightText();
  const about = ({ mean, low, high }: Interval, write: (value: number) => string) => (
    <>
      ≈ {write(mean)} <small className="soft">{t.interval(write(low), write(high))}</small>
    </>
  );
  const dangers = (['freshShare', 'tightShare', 'safety', 'randomWin'] as const).map(
    (measure): Reading => [t[measure], about(estimates[measure], finePercent)],
  );
  return (
    <Readings
      rows={[
        [t.searchEffort, about(estimates.searchEffort, tenths)],
        [t.width, about(estimates.width, tenths)],
        ...(isHarmless ? [] : dangers),
      ]}
    />
  );
}
