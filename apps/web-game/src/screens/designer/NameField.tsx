import { useRef } from 'react';
import { isComposing } from '../../ui/key-name';
import { type Draft, LONGEST_NAME } from './draft/draft';
import { useDesignerText } from './parts/text';
import { DRAFT_FIELD } from './parts/use-hotkeys';
import { desk } from './storage/desk';

/** The draft's name. All that is typed in one visit to the field is one step to undo. */
export function NameField({ draft }: { draft: Draft }) {
  const t = useDesignerText();
  const visit = useRef({});
  return (
    <input
      className="designer-name"
      {...DRAFT_FIELD}
      aria-label={t.name}
      placeholder={t.untitled(draft)}
      maxLength={LONGEST_NAME}
      autoComplete="off"
      enterKeyHint="done"
      value={draft.name}
      onFocus={() => {
        visit.current = {};
      }}
      onChange={({ target }) => desk.edit((now) => ({ ...now, name: target.value }), visit.current)}
      onKeyDown={(event) =>
        event.key === 'Enter' && !isComposing(event.nativeEvent) && event.currentTarget.blur()
      }
    />
  );
}
