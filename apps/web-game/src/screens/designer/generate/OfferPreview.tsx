import type { Mark } from '@arrow-exodus/board';
import { Board } from '../../../board/Board';
import { Button } from '../../../ui/Button';
import { useDesignerText } from '../parts/text';
import type { Offer } from '../worker/jobs/outcome';
import { applyOffer, Gains } from './Offers';
import { useGenerateText } from './text';

/** The board as an offer would leave it, with the changed cells ringed. */
export function OfferPreview({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const t = useDesignerText();
  const words = useGenerateText();
  const marks = offer.edits.flatMap(({ cells }) =>
    cells.map((cell): Mark => ({ tone: 'focus', cell, label: '' })),
  );
  return (
    <>
      <div className="designer-stage">
        <Board
          mode="edit"
          level={offer.level}
          label={t.exhibits.offer}
          marks={marks}
          onCell={({ phase }) => phase === 'up' && onClose()}
        />
      </div>
      <div className="designer-bar is-exhibit">
        <Button variant="quiet" icon="close" label={t.backToDrawing} onClick={onClose} />
        <div className="bar-text">
          <strong>{t.exhibits.offer}</strong> <Gains gain={offer.gain} />
        </div>
        <Button variant="primary" onClick={() => applyOffer(offer, words)}>
          {words.apply}
        </Button>
      </div>
    </>
  );
}
