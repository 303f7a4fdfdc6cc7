import { LevelPicture } from '../../play/LevelPicture';
import { CAMPAIGNS } from '../../services/levels/by-rules';
import { levelOf } from '../../services/levels/campaigns';
import { DIFFICULTIES, ENDLESS_PRESETS } from '../../services/levels/recipes';
import { stardustOf } from '../../services/progress/economy';
import { useSave } from '../../services/progress/save';
import { Screen } from '../../ui/Screen';
import { Stardust } from '../../ui/Stardust';
import { useCampaignText } from '../campaign/text';
import { useGeneratedText } from './text';
import './generated.css';

export default function EndlessMenu() {
  const t = useGeneratedText();
  const campaign = useCampaignText();
  const save = useSave();
  return (
    <Screen
      className="endless"
      title={t.endless}
      subtitle={t.endlessMotto}
      actions={<Stardust amount={stardustOf(save)} />}
    >
      <div className="column">
        {(['flight', 'dial'] as const).map((rules) => (
          <section key={rules} className="stack">
            <h2>{campaign.names[rules]}</h2>
            <div className="difficulties">
              {DIFFICULTIES.map((difficulty) => {
                const { chapter, grade } = ENDLESS_PRESETS[rules][difficulty];
                const sample = CAMPAIGNS[rules][chapter - 1]?.levels.at(-1);
                return (
                  <a key={difficulty} className="tile" href={`#/endless/${rules}/${difficulty}`}>
                    <span className="tile-picture">
                      {sample && <LevelPicture level={levelOf(sample)} />}
                    </span>
                    <strong>{t.difficulties[difficulty]}</strong>
                    <small className="soft">{grade ? t.likeMasters : t.like(chapter)}</small>
                  </a>
                );
              })}
            </div>
          </section>
        ))}
      </div>
    </Screen>
  );
}
