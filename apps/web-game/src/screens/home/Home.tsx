import { useEffect } from 'react';
import { SET_SIZES, SETS } from '../../services/levels/sets';
import { stardustOf, totalOf } from '../../services/progress/economy';
import { useSave } from '../../services/progress/save';
import { useLanguage } from '../../services/settings/language';
import { changeSettings } from '../../services/settings/settings';
import { useToday } from '../../services/today';
import { Button, LinkButton } from '../../ui/Button';
import { Icon, type IconName } from '../../ui/Icon';
import { Stardust } from '../../ui/Stardust';
import { Stars } from '../../ui/Stars';
import { StarTotal } from '../../ui/StarTotal';
import { useUiText } from '../../ui/text';
import { useCampaignText } from '../campaign/text';
import { ContinueCard } from './ContinueCard';
import { Flock } from './Flock';
import { useHomeText } from './text';
import './home.css';

const SET_ICONS = {
  flight: 'dart',
  pictures: 'picture',
  masters: 'crown',
  dial: 'hexagon',
} as const;

export function Home() {
  const t = useHomeText();
  const { gameName } = useUiText();
  const campaign = useCampaignText();
  const save = useSave();
  const otherLanguage = useLanguage() === 'en' ? 'zh' : 'en';
  const dailyStars = save.dailyStars[useToday()];
  useEffect(() => {
    document.title = gameName;
  }, [gameName]);

  return (
    <main className="home">
      <div className="home-corners">
        <Stardust amount={stardustOf(save)} />
        <Button
          variant="quiet"
          lang={otherLanguage}
          onClick={() => changeSettings({ language: otherLanguage })}
        >
          {t.otherLanguage}
        </Button>
      </div>
      <div className="home-title">
        <Flock />
        <h1>{gameName}</h1>
        <p className="soft">{t.motto}</p>
      </div>
      <ContinueCard save={save} />
      <div className="home-modes">
        {SETS.map((set) => (
          <Mode key={set} id={set} icon={SET_ICONS[set]} name={campaign.names[set]}>
            <StarTotal count={totalOf(save.stars[set])} of={SET_SIZES[set] * 3} />
          </Mode>
        ))}
        <Mode id="daily" icon="sun" name={t.daily}>
          {dailyStars ? <Stars count={dailyStars} /> : t.dailyWaiting}
        </Mode>
        <Mode id="endless" icon="endless" name={t.endless}>
          {t.endlessShort}
        </Mode>
      </div>
      <nav className="home-links" aria-label={t.more}>
        <LinkButton variant="quiet" icon="sun" href="#/dailies">
          {t.pastDailies}
        </LinkButton>
        <LinkButton variant="quiet" icon="book" href="#/rules">
          {t.rules}
        </LinkButton>
        <LinkButton variant="quiet" icon="pencil" href="#/designer">
          {t.designer}
        </LinkButton>
        <LinkButton variant="quiet" icon="settings" href="#/settings">
          {t.settings}
        </LinkButton>
      </nav>
    </main>
  );
}

interface ModeProps {
  id: string;
  icon: IconName;
  name: string;
  children: React.ReactNode;
}

function Mode({ id, icon, name, children }: ModeProps) {
  return (
    <a className={`tile mode mode-${id}`} href={`#/${id}`}>
      <span className="mode-token">
        <Icon name={icon} filled={icon === 'dart'} />
      </span>
      <strong>{name}</strong>
      <small className="soft">{children}</small>
    </a>
  );
}
