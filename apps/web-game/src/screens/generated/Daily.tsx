import { decode } from '@arrow-exodus/codec';
import { type ReactNode, useState } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import { usePlayText } from '../../play/text';
import { dailyRecipe } from '../../services/levels/recipes';
import { navigate } from '../../services/navigation';
import type { PlayResult } from '../../services/progress/attempt';
import { STARDUST_PER_STAR, withStars } from '../../services/progress/economy';
import { changeSave, save, useSave } from '../../services/progress/save';
import { today, useToday } from '../../services/today';
import { Button, LinkButton } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { Stars } from '../../ui/Stars';
import { useUiText } from '../../ui/text';
import { Making } from './Making';
import { useGeneratedText } from './text';
import { useLevelQueue } from './use-level-queue';

const addressOf = (date: string) => `/daily/${date}`;

export default function Daily(props: { date?: string }) {
  const t = useGeneratedText();
  const play = usePlayText();
  const ui = useUiText();
  const now = useToday();
  const { dailyStars, games } = useSave();
  // Midnight must not swap the board under a player.
  const [date] = useState(props.date ?? now);
  const [isPlaying, setPlaying] = useState(
    !dailyStars[date] || games.some(({ address }) => address === addressOf(date)),
  );

  if (date > now) {
    return (
      <DailyCard date={date}>
        <h2>{t.notOut}</h2>
        <LinkButton variant="primary" href="#/daily">
          {t.todays}
        </LinkButton>
      </DailyCard>
    );
  }
  if (isPlaying) return <DailyPlay date={date} />;
  return (
    <DailyCard date={date}>
      <Stars count={dailyStars[date]} />
      <h2>{t.solved}</h2>
      {date === now && <p className="soft">{t.tomorrow}</p>}
      <LinkButton variant="primary" href="#/">
        {ui.home}
      </LinkButton>
      <Button icon="restart" onClick={() => setPlaying(true)}>
        {play.playAgain}
      </Button>
      <PastLink />
    </DailyCard>
  );
}

function PastLink({ variant }: { variant?: 'primary' }) {
  return (
    <LinkButton variant={variant} icon="sun" href="#/dailies">
      {useGeneratedText().pastDailies}
    </LinkButton>
  );
}

function DailyCard({ date, children }: { date: string; children: ReactNode }) {
  const t = useGeneratedText();
  return (
    <Screen className="centred daily" title={t.daily} subtitle={t.date(date)}>
      <div className="card stack">{children}</div>
    </Screen>
  );
}

function DailyPlay({ date }: { date: string }) {
  const t = useGeneratedText();
  const best = useSave().dailyStars[date];
  const address = addressOf(date);
  const queue = useLevelQueue(address, 1, () => dailyRecipe(date));
  const [code] = queue.codes;
  const isPast = date < today();
  if (!code) return <Making title={t.daily} subtitle={t.date(date)} back="#/" queue={queue} />;

  function record({ stars, cheated }: PlayResult) {
    if (cheated) return {};
    const gained = Math.max(0, stars - (save.get().dailyStars[date] ?? 0));
    changeSave(({ dailyStars }) => ({ dailyStars: withStars(dailyStars, date, stars) }));
    const message = date === today() ? t.tomorrow : undefined;
    return { stardust: gained * STARDUST_PER_STAR, message };
  }

  return (
    <TrackedPlay
      key={code}
      level={decode(code)}
      code={code}
      address={address}
      title={t.daily}
      subtitle={
        <span className="best">
          {t.date(date)} {best && <Stars count={best} />}
        </span>
      }
      inEconomy
      solvability={{}}
      onExit={() => navigate(isPast ? '#/dailies' : '#/')}
      menuActions={<PastLink />}
      winActions={isPast ? <PastLink variant="primary" /> : undefined}
      onWin={record}
    />
  );
}
