import { formatPlayLog, playLog } from '../../services/progress/play-log';
import { changeSettings, useSettings } from '../../services/settings/settings';
import { useStore } from '../../services/storage/store';
import { today } from '../../services/today';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { downloadFile } from '../../ui/hand-over';
import { toast } from '../../ui/toast';
import { useSettingsText } from './text';

/** The log of solving times that a maker can ask their testers for. */
export function PlayLog() {
  const t = useSettingsText();
  const { plays } = useStore(playLog);

  function clear(): void {
    playLog.update(() => ({ plays: [] }));
    const run = () => playLog.update((now) => ({ plays: [...plays, ...now.plays] }));
    toast(t.logCleared, { label: t.undo, run });
  }

  return (
    <section className="card stack">
      <Choice
        label={t.playLog}
        options={t.switches}
        value={useSettings().playLog}
        onChange={(value) => changeSettings({ playLog: value })}
      />
      <p className="soft">{t.playLogAbout}</p>
      {plays.length > 0 && (
        <div className="row row-filled">
          <Button
            icon="download"
            onClick={() => downloadFile(`arrow-exodus-plays-${today()}.json`, formatPlayLog())}
          >
            {t.exportLog(plays.length)}
          </Button>
          <Button icon="trash" onClick={clear}>
            {t.clearLog}
          </Button>
        </div>
      )}
    </section>
  );
}
