import { encode, formatGrid } from '@arrow-exodus/codec';
import { useMemo } from 'react';
import { Thumbnail } from '../../../board/Thumbnail';
import { linkTo } from '../../../services/navigation';
import { Button } from '../../../ui/Button';
import { copyText, downloadFile } from '../../../ui/hand-over';
import { toast } from '../../../ui/toast';
import type { Check } from '../check/use-check';
import { type Draft, levelOf } from '../draft/draft';
import { withLevel } from '../draft/png-level';
import { openDialog } from '../parts/dialogs';
import { Section } from '../parts/Section';
import { useDesignerText } from '../parts/text';
import { fileNameOf, formatJson } from './level-file';
import { pictureOf } from './picture';
import { useSaveBackText } from './save-back-text';
import { useShareText } from './text';
import './share.css';

export function SharePanel({ draft, check: { isValid, status } }: { draft: Draft; check: Check }) {
  const t = useShareText();
  const saveBack = useSaveBackText();
  const designer = useDesignerText();
  const level = useMemo(() => levelOf(draft), [draft]);
  const code = useMemo(() => (isValid ? encode(level) : ''), [level, isValid]);
  const download = (extension: string, content: Blob | string) =>
    downloadFile(fileNameOf(draft.name, extension), content);

  async function downloadPicture(): Promise<void> {
    try {
      const picture = await pictureOf(draft.sketch);
      download('png', new Blob([withLevel(new Uint8Array(await picture.arrayBuffer()), level)]));
    } catch {
      toast(t.noPicture);
    }
  }

  return (
    <>
      {draft.origin && (
        <Section title={saveBack.section} note={saveBack.note}>
          <p className="import-fault">
            <b>{saveBack.origin(draft.origin)}</b>
          </p>
          {status === 'unsolvable' && <p className="tone-warning">{saveBack.unsolvable}</p>}
          <Button icon="save" disabled={!isValid} onClick={() => openDialog({ kind: 'save-back' })}>
            {saveBack.title}
          </Button>
        </Section>
      )}
      <Section title={t.send}>
        <div className="share-card">
          <Thumbnail level={draft.sketch} />
          <div className="stack">
            <Button
              variant="primary"
              icon="link"
              disabled={!isValid}
              onClick={() => copyText(linkTo(code))}
            >
              {t.copyLink}
            </Button>
            <Button icon="copy" disabled={!isValid} onClick={() => copyText(code)}>
              {t.copyCode}
            </Button>
          </div>
        </div>
        {isValid && (
          <input
            className="field"
            readOnly
            value={code}
            aria-label={t.code}
            onFocus={(event) => event.target.select()}
          />
        )}
        {status === 'unsolvable' && <p className="tone-warning">{t.unsolvable}</p>}
        <p className="soft">{isValid ? t.sendNote : t.invalid}</p>
      </Section>
      <Section title={t.export} note={t.pngNote}>
        <div className="button-row">
          <Button icon="download" onClick={() => download('json', formatJson(level))}>
            {t.json}
          </Button>
          <Button
            icon="download"
            disabled={!isValid}
            onClick={() => download('txt', `${formatGrid(level)}\n`)}
          >
            {t.grid}
          </Button>
          <Button icon="download" onClick={downloadPicture}>
            {t.png}
          </Button>
        </div>
      </Section>
      <Section title={t.bringIn} note={t.bringInNote}>
        <div className="button-row">
          <Button icon="upload" onClick={() => openDialog({ kind: 'import' })}>
            {designer.import}
          </Button>
          <Button icon="star" onClick={() => openDialog({ kind: 'campaign' })}>
            {designer.campaign}
          </Button>
        </div>
      </Section>
    </>
  );
}
