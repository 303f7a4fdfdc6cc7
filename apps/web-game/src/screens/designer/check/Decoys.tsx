import { useStore } from '../../../services/storage/store';
import type { Show } from '../parts/exhibit';
import { tenths } from '../parts/figures';
import { placeOf } from '../parts/places';
import { Section } from '../parts/Section';
import { Tick } from '../parts/Tick';
import type { FlightReport } from '../worker/verify';
import { useFlightText } from './flight-text';
import { showsDecoys } from './marks';
import { Estimate, Readings } from './Readings';
import { type Remark, Remarks } from './Remarks';

/** How often players will tap a blocked arrow, and where. */
export function Decoys({ report, show }: { report: FlightReport; show: Show }) {
  const t = useFlightText();
  const isMarked = useStore(showsDecoys);
  const { analysis, decoys } = report;
  if (!analysis.solvable || !analysis.estimate) return null;
  const remarks = decoys.map(
    (decoy, rank): Remark => ({
      tone: 'warning',
      pin: `${rank + 1}`,
      text: t.decoy(placeOf(decoy.flight.from.at), decoy.gap),
      detail: t.decoyFrom(decoy.moves.length),
      show: () => show({ kind: 'decoy', moves: decoy.moves, decoy }),
    }),
  );
  return (
    <Section title={analysis.losable ? t.slips : t.difficulty}>
      <Readings
        rows={[['decoys', <Estimate key="" interval={analysis.estimate.decoys} write={tenths} />]]}
      />
      {decoys.length > 0 && (
        <Tick
          words={t.markDecoys}
          checked={isMarked}
          onChange={(isOn) => showsDecoys.update(() => isOn)}
        />
      )}
      {isMarked && <Remarks remarks={remarks} />}
    </Section>
  );
}
