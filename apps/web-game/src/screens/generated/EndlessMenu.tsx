import { decode } from '@arrow-exodus/codec';
import { LevelPicture } from '../../play/LevelPicture';
import { CAMPAIGNS } from '../../services/levels/by-rules';
import { levelOf } from '../../services/levels/campaigns';
import {
  DENSE_PRESETS,
  DIFFICULTIES,
  type Difficulty,
  ENDLESS_KINDS,
  ENDLESS_PRESETS,
  type EndlessKind,
} from '../../services/levels/recipes';
import { stardustOf } from '../../services/progress/economy';
import { useSave } from '../../services/progress/save';
import { Screen } from '../../ui/Screen';
import { Stardust } from '../../ui/Stardust';
import { useCampaignText } from '../campaign/text';
import DENSE_SAMPLES from './dense-samples.json';
import { useGeneratedText } from './text';
import './generated.css';

export default function EndlessMenu() {
  const t = useGeneratedText();
  const campaign = useCampaignText();
  const save = useSave();

  /** A level of the kind that a tile leads to, and a few words on it. */
  function describe(kind: EndlessKind, difficulty: Difficulty) {
    if (kind === 'dense') {
      const { width, height } = DENSE_PRESETS[difficulty];
      return { sample: decode(DENSE_SAMPLES[difficulty]), words: t.size(width, height) };
    }
    const { chapter, grade } = ENDLESS_PRESETS[kind][difficulty];
    const entry = CAMPAIGNS[kind][chapter - 1]?.levels.at(-1);
    return { sample: entry && levelOf(entry), words: grade ? t.likeMasters : t.like(chapter) };
  }

  return (
    <Screen
      className="endless"
      title={t.endless}
      subtitle={t.endlessMotto}
      actions={<Stardust amount={stardustOf(save)} />}
    >
      <div className="column">
        {ENDLESS_KINDS.map((kind) => (
          <section key={kind} className="stack">
            <div>
              <h2>{campaign.names[kind]}</h2>
              <p className="soft">{t.about[kind]}</p>
            </div>
            <div className="difficulties">
              {DIFFICULTIES.map((difficulty) => {
                const { sample, words } = describe(kind, difficulty);
                return (
                  <a key={difficulty} className="tile" href={`#/endless/${kind}/${difficulty}`}>
                    <span className="tile-picture">
                      {sample && <LevelPicture level={sample} />}
                    </span>
                    <strong>{t.difficulties[difficulty]}</strong>
                    <small className="soft">{words}</small>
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
