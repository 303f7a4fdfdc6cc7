import { type ChangeEvent, useRef, useState } from 'react';
import { today } from '../generated/recipes';
import { totalOf } from '../progress/economy';
import { mergeSaves } from '../progress/merge';
import { save } from '../progress/save';
import { LARGEST_SAVE_BYTES, readSaveFile } from '../progress/save-file';
import { SAVE_FORMAT } from '../progress/save-format';
import { formatDocument } from '../storage/document';
import { textsKeptAside } from '../storage/safe-storage';
import { Button } from '../ui/Button';
import { downloadFile } from '../ui/hand-over';
import { useSettingsText } from './text';

/** Export, import, and the saves that were kept aside. */
export function SaveTransfer() {
  const t = useSettingsText();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'imported' | 'corrupt' | 'newer'>();
  const aside = textsKeptAside();

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    const reading = readSaveFile(
      new Uint8Array(await file.slice(0, LARGEST_SAVE_BYTES).arrayBuffer()),
    );
    if (reading.ok) save.update((ours) => mergeSaves(ours, reading.value));
    setOutcome(reading.ok ? 'imported' : reading.cause);
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  const { stars } = save.get();
  return (
    <section className="card stack">
      <h2>{t.progress}</h2>
      <p className="soft">{t.privacy}</p>
      <div className="row">
        <Button
          icon="download"
          onClick={() =>
            downloadFile(`arrow-exodus-${today()}.json`, formatDocument(save.get(), SAVE_FORMAT))
          }
        >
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
        <p role="alert" className={outcome === 'imported' ? 'tone-safe' : 'tone-danger'}>
          {outcome === 'imported'
            ? t.imported(totalOf(stars.flight) + totalOf(stars.dial))
            : t.refused[outcome]}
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
