import type { Level } from '@arrow-exodus/core';
import { LinkButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Stardust } from '../ui/Stardust';
import { ladderOf } from './ask-solver';
import { usePlayText } from './text';
import { type Hints, type Purse, RUNGS } from './use-hints';

interface HintDialogProps {
  level: Level;
  hints: Hints;
  purse: Purse | undefined;
  onClose(): void;
}

export function HintDialog({ level, hints, purse, onClose }: HintDialogProps) {
  const t = usePlayText();
  return (
    <Dialog title={t.hint} onClose={onClose}>
      {RUNGS.map((rung) => {
        const [question, answer] = t.rungs[ladderOf(level)][rung - 1];
        const price = hints.priceOf(rung);
        return (
          <button
            key={rung}
            type="button"
            className="button rung"
            data-autofocus
            disabled={!hints.canAfford(rung)}
            onClick={() => {
              onClose();
              void hints.ask(rung);
            }}
          >
            <span>
              <strong>{question}</strong> <small className="soft">{answer}</small>
            </span>
            <span className="rung-price">
              {price > 0 ? <Stardust amount={price} /> : <span className="chip">{t.free}</span>}
              {hints.mayBeLost && price > hints.priceOf(1) && (
                <small className="soft">{t.priceIfLost(hints.priceOf(1))}</small>
              )}
            </span>
          </button>
        );
      })}
      {hints.isKnownLost && <small className="soft">{t.knownLost}</small>}
      {hints.mayBeLost && <small className="soft">{t.ifLost}</small>}
      <p className="hint-footer soft">
        <Icon name="info" />
        <span>{t.hintsCostStars}</span>
        {purse?.balance !== undefined && <Stardust amount={purse.balance} label={t.youHave} />}
      </p>
      {!RUNGS.every(hints.canAfford) && (
        <>
          <p>{t.purseShort}</p>
          <LinkButton icon="endless" href="#/endless" onClick={onClose}>
            {t.toEndless}
          </LinkButton>
        </>
      )}
    </Dialog>
  );
}
