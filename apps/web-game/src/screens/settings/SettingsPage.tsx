import { LookChoice } from '../../play/LookChoice';
import { goBack } from '../../services/navigation';
import { keepUnlimitedLives } from '../../services/progress/games';
import { changeSettings, useSettings } from '../../services/settings/settings';
import { Choice } from '../../ui/Choice';
import { Screen } from '../../ui/Screen';
import { PlayLog } from './PlayLog';
import { SaveTransfer } from './SaveTransfer';
import { useSettingsText } from './text';

/** Each language is named in itself, for someone who cannot read the present one. */
const LANGUAGES = { en: 'English', zh: '简体中文' };

export default function SettingsPage() {
  const t = useSettingsText();
  const now = useSettings();
  return (
    <Screen title={t.title} back={goBack}>
      <div className="column">
        <div className="card stack">
          <Choice
            label={t.language}
            options={LANGUAGES}
            value={now.language}
            onChange={(language) => changeSettings({ language })}
          />
          <Choice
            label={t.theme}
            options={t.themes}
            value={now.theme}
            onChange={(theme) => changeSettings({ theme })}
          />
          <LookChoice />
          <Choice
            label={t.motion}
            options={t.motions}
            value={now.motion}
            onChange={(motion) => changeSettings({ motion })}
          />
          <Choice
            label={t.sound}
            options={t.switches}
            value={now.sound}
            onChange={(sound) => changeSettings({ sound })}
          />
          <Choice
            label={t.lives}
            options={t.livesOptions}
            value={now.lives}
            onChange={(lives) => {
              if (lives === 'three') keepUnlimitedLives();
              changeSettings({ lives });
            }}
          />
          <p className="soft">{t.livesAbout}</p>
        </div>
        <SaveTransfer />
        <PlayLog />
      </div>
    </Screen>
  );
}
