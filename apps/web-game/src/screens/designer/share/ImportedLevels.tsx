import { useState } from 'react';
import { Thumbnail } from '../../../board/Thumbnail';
import { Button } from '../../../ui/Button';
import type { ImportedLevel } from '../worker/read-import';
import { Gallery } from './Gallery';
import { useImportText } from './import-text';

const PAGE_SIZE = 24;

/** The level with that number or id comes first, and then those whose name or id has the words. */
function matching(levels: readonly ImportedLevel[], typed: string): readonly ImportedLevel[] {
  const words = typed.normalize('NFKC').trim().replace(/^#/, '').toLowerCase();
  if (words === '') return levels;
  const exact = levels.filter(
    ({ index, level }) => Number(words) === index + 1 || level.id === words,
  );
  const partial = levels.filter(({ level: { name, id } }) =>
    [name, id].some((text) => text?.toLowerCase().includes(words)),
  );
  return [...new Set([...exact, ...partial])];
}

/** On a phone the questions fill the dialog, and would hide the next step. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface ImportedLevelsProps {
  levels: readonly ImportedLevel[];
  onChoose(level: ImportedLevel): void;
}

/** A file's levels, a page at a time, with a search once there is more than one page. */
export function ImportedLevels({ levels, onChoose }: ImportedLevelsProps) {
  const t = useImportText();
  const [{ typed, start }, setView] = useState({ typed: '', start: 0 });
  const found = matching(levels, typed);
  const page = found.slice(start, start + PAGE_SIZE);
  const turn = (by: number) => found[start + by] && setView({ typed, start: start + by });

  function captionOf(place: number): string {
    const { index, level } = page[place];
    const label = level.name || level.id;
    return label === undefined ? t.numbered(index + 1) : `#${index + 1} · ${label}`;
  }

  if (levels.length === 1) {
    const [{ level }] = levels;
    return (
      <div className="only-level" ref={bringIntoView}>
        <Thumbnail level={level} />
        <Button variant="primary" onClick={() => onChoose(levels[0])}>
          {t.openOnly(level.name, level.id)}
        </Button>
      </div>
    );
  }

  return (
    <>
      {levels.length > PAGE_SIZE && (
        <div className="gallery-pager">
          <input
            className="field"
            type="search"
            aria-label={t.find}
            placeholder={t.find}
            value={typed}
            onChange={({ target }) => setView({ typed: target.value, start: 0 })}
          />
          <Button
            icon="back"
            label={t.earlier}
            aria-disabled={start === 0}
            onClick={() => turn(-PAGE_SIZE)}
          />
          <span role="status">{t.range(start + 1, start + page.length, found.length)}</span>
          <Button
            icon="forward"
            label={t.later}
            aria-disabled={!found[start + PAGE_SIZE]}
            onClick={() => turn(PAGE_SIZE)}
          />
        </div>
      )}
      <Gallery
        levels={page.map(({ level }) => level)}
        captionOf={captionOf}
        onChoose={(place) => onChoose(page[place])}
      />
    </>
  );
}
