import { parseLevel } from '@arrow-exodus/core';
import { useState } from 'react';
import { PlayView } from '../../play/PlayView';
import { recordBest } from '../../services/progress/bests';
import { Button } from '../../ui/Button';
import { type Draft, levelOf } from './draft/draft';
import { useDesignerText } from './parts/text';

/** Plays a valid draft as it was on entry. A win earns nothing but a best result. */
export function TestPlay({ draft, onExit }: { draft: Draft; onExit(): void }) {
  const t = useDesignerText();
  const [level] = useState(() => parseLevel(levelOf(draft)));
  return (
    <PlayView
      level={level}
      title={level.name ?? t.untitled(draft)}
      subtitle={t.playing}
      onExit={onExit}
      onWin={(result) => recordBest(level, result)}
      winActions={
        <Button variant="primary" icon="pencil" onClick={onExit}>
          {t.backToDraft}
        </Button>
      }
    />
  );
}
