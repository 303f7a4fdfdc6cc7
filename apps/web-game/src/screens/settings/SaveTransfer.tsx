import { type ChangeEvent, useRef, useState } from 'react';
import { earnedStarsOf } from '../../services/progress/economy';
import { save } from '../../services/progress/save';
import { isPersistent } from '../../services/storage/persistence';
import { textsKeptAside } from '../../services/storage/safe-storage';
import { useStore } from '../../services/storage/store';
import { today } from '../../services/today';
import { Button } from '../../ui/Button';
import { downloadFile } from '../../ui/hand-over';
import { library } from '../designer/storage/library';
import { type ImportOutcome, importProgress } from './import-progress';
import { formatProgressFile } from './progress-file';
import { useSettingsText } from './text';

function exportFile(): void {
  const text = formatProgressFile({ ...save.get(), myLevels: library.get().levels });
  downloadFile(`arrow-exodus-${today()}.json`, text);
}

/** Export, import, and the saves that were kept aside. */
export function SaveTransfer() {
  const t = useSettingsText();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const isSafe = useStore(isPersistent);
  const aside = textsKeptAside();

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    setOutcome(await importProgress(file));
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  return (
    <section className="card stack">
      <h2>{t.progress}</h2>
      <p className="soft">{t.privacy}</p>
      <p>{isSafe ? t.persistent : t.atRisk}</p>
      <div className="row row-filled">
        <Button icon="download" onClick={exportFile}>
          {t.export}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t.import}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={importFile}
        />
      </div>
      {outcome && (
        <p role="alert" className={outcome === 'whole' ? 'tone-safe' : 'tone-danger'}>
          {outcome !== 'whole' && t.faults[outcome]}{' '}
          {(outcome === 'whole' || outcome === 'partial') &&
            t.imported(earnedStarsOf(save.get()), library.get().levels.length)}
        </p>
      )}
      {aside.length > 0 && <p>{t.keptAside}</p>}
      {aside.map(({ name, text }) => (
        <Button key={name} icon="download" onClick={() => downloadFile(`${name}.json`, text)}>
          {`${name}.json`}
        </Button>
      ))}
    </section>
  );
}
