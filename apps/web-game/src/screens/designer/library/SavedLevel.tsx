import { useRef, useState } from 'react';
import { useBest } from '../../../services/progress/bests';
import { Button } from '../../../ui/Button';
import { isComposing } from '../../../ui/key-name';
import { Stars } from '../../../ui/Stars';
import { type Draft, LONGEST_NAME } from '../draft/draft';
import { takeUp } from '../parts/dialogs';
import { desk } from '../storage/desk';
import { library } from '../storage/library';
import { Summary } from './Summary';
import { confirmStored } from './save-draft';
import { useLibraryText } from './text';

function rename(level: Draft, name: string): void {
  if (name === level.name || !confirmStored(library.rename(level.id, name))) return;
  desk.relabel(level, { id: level.id, name });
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
  const { name, sketch } = level;
  const best = useBest(sketch);
  const [isRenaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);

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
            rename(level, target.value.trim() || name);
            setRenaming(false);
          }}
          onKeyDown={(event) => {
            if (isComposing(event.nativeEvent) || !['Enter', 'Escape'].includes(event.key)) return;
            // Escape would close the whole dialog.
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.value = name;
            renameButton.current?.focus();
          }}
        />
      ) : (
        <button
          type="button"
          className="level-summary saved-open"
          title={t.open(name)}
          onClick={() => takeUp(level)}
        >
          <Summary draft={level} note={isInHand ? t.inHand : undefined}>
            {best && (
              <small className="saved-best soft">
                {t.best} <Stars count={best.stars} />{' '}
                {sketch.rules === 'dial' && t.turns(best.turns ?? 0)}
              </small>
            )}
          </Summary>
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
          confirmStored(
            library.duplicate(
              level,
              library.unusedName((number) => t.copyName(name, number)),
            ),
          )
        }
      />
      <Button variant="quiet" icon="trash" label={t.remove(name)} onClick={onRemove} />
    </li>
  );
}
