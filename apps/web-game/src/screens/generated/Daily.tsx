import { decode } from '@arrow-exodus/codec';
import { useState } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import { dailyRecipe, today } from '../../services/levels/recipes';
import { navigate } from '../../services/navigation';
import type { PlayResult } from '../../services/progress/attempt';
import { STARDUST_PER_STAR, withStars } from '../../services/progress/economy';
import { changeSave, save } from '../../services/progress/save';
import { Making } from './Making';
import { useGeneratedText } from './text';
import { useLevelQueue } from './use-level-queue';

export default function Daily(props: { date?: string }) {
  const t = useGeneratedText();
  // Midnight must not swap the board under a player.
  const [date] = useState(props.date ?? today);
  const address = `/daily/${date}`;
  const queue = useLevelQueue(address, 1, () => dailyRecipe(date));
  const [code] = queue.codes;
  if (!code) return <Making title={t.daily} subtitle={t.date(date)} back="#/" queue={queue} />;

  function record({ stars, cheated }: PlayResult) {
    if (cheated) return {};
    const gained = Math.max(0, stars - (save.get().dailyStars[date] ?? 0));
    changeSave(({ dailyStars }) => ({ dailyStars: withStars(dailyStars, date, stars) }));
    return { stardust: gained * STARDUST_PER_STAR, message: t.tomorrow };
  }

  return (
    <TrackedPlay
      key={code}
      level={decode(code)}
      code={code}
      address={address}
      title={t.daily}
      subtitle={t.date(date)}
      inEconomy
      survey={{}}
      onExit={() => navigate('#/')}
      onWin={record}
    />
  );
}
