import { encode } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import { lazy, useMemo } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import { tryDecode } from '../../services/levels/try-decode';
import { navigate } from '../../services/navigation';
import { recordBest, useBest } from '../../services/progress/bests';
import { Stars } from '../../ui/Stars';
import { useSharedText } from './text';

const BadLink = lazy(() => import('./BadLink'));

/** Whatever a link holds that is not a page: a level, or the reason why it is not one. */
export function SharedLevel({ text }: { text: string }) {
  const { level, error } = useMemo(() => tryDecode(text), [text]);
  return level ? <Playing level={level} /> : <BadLink error={error} />;
}

function Playing({ level }: { level: Level }) {
  const t = useSharedText();
  const code = useMemo(() => encode(level), [level]);
  const best = useBest(level);
  const name = level.name?.trim();
  const subtitle = best ? (
    <span className="best">
      {t.best} <Stars count={best.stars} />
    </span>
  ) : (
    name && t.shared
  );
  return (
    <TrackedPlay
      level={level}
      code={code}
      address={code}
      title={name || t.shared}
      subtitle={subtitle}
      inEconomy={false}
      onExit={() => navigate('#/')}
      onWin={(result) => recordBest(level, result)}
    />
  );
}
