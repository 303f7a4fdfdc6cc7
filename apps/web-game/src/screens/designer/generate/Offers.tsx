import { useBoardText } from '../../../board/text';
import { Button } from '../../../ui/Button';
import { toast } from '../../../ui/toast';
import { type Sketch, sketchOf } from '../draft/draft';
import type { Exhibit, Show } from '../parts/exhibit';
import { signed } from '../parts/figures';
import { describeAt, placeOf } from '../parts/places';
import { desk } from '../storage/desk';
import type { GainName, Offer } from '../worker/jobs/outcome';
import { useEndingText } from './ending-text';
import { useGenerateText } from './text';

export function applyOffer({ level }: Offer, t: typeof useGenerateText.en): void {
  desk.edit((draft) => ({ ...draft, sketch: sketchOf(level) }));
  toast(t.applied);
}

const COUNTED: readonly string[] = ['grade', 'minTurns', 'botTurns'] satisfies GainName[];

export function Gains({ gain }: Pick<Offer, 'gain'>) {
  const t = useGenerateText();
  const shown = (measure: string, value: number) =>
    COUNTED.includes(measure) ? signed(value) : `${signed(Math.round(value * 100))}%`;
  return (
    <span className="gains">
      {Object.entries(gain).map(([measure, value]) => (
        <span key={measure}>
          {t.gains[measure as GainName]} <b>{shown(measure, value)}</b>{' '}
        </span>
      ))}
    </span>
  );
}

interface OffersProps {
  sketch: Sketch;
  offers: readonly Offer[];
  exhibit: Exhibit | undefined;
  show: Show;
  onApplied(): void;
}

/** The alternatives that "make this harder" found, each to preview on the board or to apply. */
export function Offers({ sketch, offers, exhibit, show, onApplied }: OffersProps) {
  const t = useGenerateText();
  const title = useEndingText().offers;
  const boardText = useBoardText();
  const describe = ({ level, edits }: Offer) =>
    edits.map(({ kind, cells }) => {
      const what = describeAt(
        kind === 'remove' ? sketch : level,
        cells[cells.length - 1],
        boardText,
      );
      return t.edit(t.edits[kind], what) + (kind === 'move' ? t.from(placeOf(cells[0])) : '');
    });

  function apply(offer: Offer): void {
    applyOffer(offer, t);
    onApplied();
  }

  return (
    <ul className="offers" aria-label={title}>
      {offers.map((offer) => {
        const lines = describe(offer);
        const isShown = exhibit?.kind === 'offer' && exhibit.offer === offer;
        return (
          <li key={lines.join()} data-shown={isShown}>
            <div>
              <Gains gain={offer.gain} />
              {lines.map((line) => (
                <p key={line} className="soft">
                  {line}
                </p>
              ))}
            </div>
            <Button
              icon="eye"
              label={t.preview}
              aria-pressed={isShown}
              onClick={() => show(isShown ? undefined : { kind: 'offer', offer })}
            />
            <Button onClick={() => apply(offer)}>{t.apply}</Button>
          </li>
        );
      })}
    </ul>
  );
}
