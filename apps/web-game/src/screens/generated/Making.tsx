import { Button, LinkButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { ProgressBar } from '../../ui/ProgressBar';
import { Screen } from '../../ui/Screen';
import { useUiText } from '../../ui/text';
import { useGeneratedText } from './text';
import type { LevelQueue } from './use-level-queue';
import './generated.css';

interface MakingProps {
  title: string;
  subtitle: string;
  back: string;
  queue: LevelQueue;
}

/** The wait for a generated level. Leaving it stops the worker. */
export function Making({ title, subtitle, back, queue }: MakingProps) {
  const t = useGeneratedText();
  const ui = useUiText();
  return (
    <Screen className="centred" title={title} subtitle={subtitle} back={back}>
      <div className="card stack">
        <span className="emblem" data-busy={!queue.failure}>
          <Icon name="dart" filled />
        </span>
        <h2 aria-live="polite">{queue.failure ? t.failures[queue.failure] : t.making}</h2>
        {queue.failure ? (
          <Button variant="primary" onClick={queue.retry}>
            {t.retry}
          </Button>
        ) : (
          <>
            <ProgressBar label={t.making} value={Math.max(0.03, queue.progress)} />
            <p className="soft">{t.proved}</p>
          </>
        )}
        <LinkButton href={back}>{ui.cancel}</LinkButton>
      </div>
    </Screen>
  );
}
