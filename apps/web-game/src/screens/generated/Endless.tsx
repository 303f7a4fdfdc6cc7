import { decode } from '@arrow-exodus/codec';
import { useState } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import type { Rules } from '../../services/levels/campaigns';
import { type Difficulty, endlessRecipe } from '../../services/levels/recipes';
import { navigate } from '../../services/navigation';
import type { PlayResult } from '../../services/progress/attempt';
import { STARDUST_PER_STAR } from '../../services/progress/economy';
import { changeSave } from '../../services/progress/save';
import { Button } from '../../ui/Button';
import { useCampaignText } from '../campaign/text';
import { Making } from './Making';
import { useGeneratedText } from './text';
import { useLevelQueue } from './use-level-queue';

/** The level in play, and the one after it. */
const QUEUE_LENGTH = 2;

export default function Endless({ rules, difficulty }: { rules: Rules; difficulty: Difficulty }) {
  const t = useGeneratedText();
  const campaign = useCampaignText();
  const address = `/endless/${rules}/${difficulty}`;
  const queue = useLevelQueue(address, QUEUE_LENGTH, () => endlessRecipe(rules, difficulty));
  // A won level leaves the queue at once, but stays on the screen until the player moves on.
  const [code, setCode] = useState<string>();
  if (!code && queue.codes[0]) setCode(queue.codes[0]);
  const subtitle = `${campaign.names[rules]} · ${t.difficulties[difficulty]}`;
  if (!code) return <Making title={t.endless} subtitle={subtitle} back="#/endless" queue={queue} />;

  const record = ({ stars, cheated }: PlayResult) => {
    const isFirstClear = queue.codes.includes(code);
    queue.drop(code);
    if (cheated || !isFirstClear) return {};
    changeSave(({ endlessStars }) => ({ endlessStars: endlessStars + stars }));
    return { stardust: stars * STARDUST_PER_STAR };
  };

  const moveOn = () => {
    queue.drop(code);
    setCode(undefined);
  };

  return (
    <TrackedPlay
      key={code}
      level={decode(code)}
      code={code}
      address={address}
      title={t.endless}
      subtitle={subtitle}
      inEconomy
      survey={rules === 'flight' ? {} : undefined}
      onExit={() => navigate('#/endless')}
      onWin={record}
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
