import { decode } from '@arrow-exodus/codec';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import { type Difficulty, type EndlessKind, endlessRecipe } from '../../services/levels/recipes';
import { navigate } from '../../services/navigation';
import type { PlayResult } from '../../services/progress/attempt';
import { STARDUST_PER_STAR, withStars } from '../../services/progress/economy';
import { fingerprint } from '../../services/progress/fingerprint';
import { slotOf } from '../../services/progress/games';
import { changeSave, save } from '../../services/progress/save';
import { Button } from '../../ui/Button';
import { useCampaignText } from '../campaign/text';
import { Making } from './Making';
import { useGeneratedText } from './text';
import { useLevelQueue } from './use-level-queue';

/** The level in play, and the one after it. */
const QUEUE_LENGTH = 2;

export default function Endless({
  kind,
  difficulty,
}: {
  kind: EndlessKind;
  difficulty: Difficulty;
}) {
  const t = useGeneratedText();
  const campaign = useCampaignText();
  const address = `/endless/${kind}/${difficulty}`;
  const queue = useLevelQueue(address, QUEUE_LENGTH, () => endlessRecipe(kind, difficulty));
  // A won level leaves the queue at once, but stays on the screen until the player moves on.
  // One that another tab has won or skipped gives way to that tab's next.
  const [won, setWon] = useState<string>();
  const code = won ?? queue.codes[0];
  // Only once `won` holds the level on the screen may the queue let go of it.
  const drop = useEffectEvent(queue.drop);
  useEffect(() => {
    if (won) drop(won);
  }, [won]);
  const level = useMemo(() => code && decode(code), [code]);
  const subtitle = `${campaign.names[kind]} · ${t.difficulties[difficulty]}`;
  if (!level)
    return <Making title={t.endless} subtitle={subtitle} back="#/endless" queue={queue} />;

  const record = ({ stars, cheated }: PlayResult) => {
    setWon(code);
    if (cheated) return {};
    const key = fingerprint(code);
    const gained = Math.max(0, stars - (save.get().endlessStars[key] ?? 0));
    changeSave(({ endlessStars }) => ({ endlessStars: withStars(endlessStars, key, stars) }));
    return { stardust: gained * STARDUST_PER_STAR };
  };

  const moveOn = () => {
    queue.drop(code);
    slotOf(address, code).write(undefined);
    setWon(undefined);
  };

  return (
    <TrackedPlay
      key={code}
      level={level}
      code={code}
      address={address}
      title={t.endless}
      subtitle={subtitle}
      inEconomy
      solvability={kind === 'dial' ? undefined : {}}
      picture={kind === 'dense' ? subtitle : undefined}
      onExit={() => navigate('#/endless')}
      onWin={record}
      onReplay={() => {
        queue.putFirst(code);
        setWon(undefined);
      }}
      winActions={
        <Button variant="primary" icon="play" onClick={moveOn}>
          {campaign.next}
        </Button>
      }
      menuActions={
        <Button icon="forward" onClick={moveOn}>
          {t.skip}
        </Button>
      }
    />
  );
}
