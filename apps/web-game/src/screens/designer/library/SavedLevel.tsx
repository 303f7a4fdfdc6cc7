import { useRef, useState } from 'react';
import { Thumbnail } from '../../../board/Thumbnail';
import { useBest } from '../../../services/progress/bests';
import { Button } from '../../../ui/Button';
import { Stars } from '../../../ui/Stars';
import { type Draft, LONGEST_NAME } from '../draft/draft';
import { takeUp } from '../parts/dialogs';
import { desk } from '../storage/desk';
import { library } from '../storage/library';
import { useLibraryText } from './text';

function rename(id: string, name: string): void {
  library.rename(id, name);
  desk.edit((draft) => (draft.id === id ? { ...draft, name } : draft));
}

function selectText(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

/** One row of My Levels. */
export function SavedLevel({
  level,
  isInHand,
  onRemove,
}: {
  level: Draft;
  isInHand: boolean;
  onRemove(): void;
}) {
  const t = useLibraryText();
  const { id, name, sketch } = level;
  const best = useBest(sketch);
  const [isRenaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const size =
    sketch.rules === 'dial'
      ? t.dial(sketch.pieces.length)
      : t.flight(sketch.terrain[0].length, sketch.terrain.length, sketch.arrows.length);

  return (
    <li className="saved-level">
      {isRenaming ? (
        <input
          className="field"
          aria-label={t.newName}
          defaultValue={name}
          maxLength={LONGEST_NAME}
          ref={selectText}
          onBlur={({ target }) => {
            rename(id, target.value.trim() || name);
            setRenaming(false);
          }}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
            // Escape would close the whole dialog.
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.value = name;
            renameButton.current?.focus();
          }}
        />
      ) : (
        <button
          type="button"
          className="saved-open"
          title={t.open(name)}
          onClick={() => takeUp(level)}
        >
          <Thumbnail level={sketch} />
          <span>
            <b>{name}</b>
            <small className="soft">{isInHand ? `${size} · ${t.inHand}` : size}</small>
            {best && (
              <small className="saved-best soft">
                {t.best} <Stars count={best.stars} />{' '}
                {sketch.rules === 'dial' && t.turns(best.turns ?? 0)}
              </small>
            )}
          </span>
        </button>
      )}
      <Button
        ref={renameButton}
        variant="quiet"
        icon="pencil"
        label={t.rename(name)}
        onClick={() => setRenaming(true)}
      />
      <Button
        variant="quiet"
        icon="copy"
        label={t.duplicate(name)}
        onClick={() =>
          library.duplicate(
            level,
            library.unusedName((number) => t.copyName(name, number)),
          )
        }
      />
      <Button variant="quiet" icon="trash" label={t.remove(name)} onClick={onRemove} />
    </li>
  );
}
