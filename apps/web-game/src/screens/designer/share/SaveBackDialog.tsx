import { useEffect, useMemo, useRef, useState } from 'react';
import { Thumbnail } from '../../../board/Thumbnail';
import { useTask } from '../../../services/workers/use-task';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { downloadFile } from '../../../ui/hand-over';
import { type Draft, levelOf } from '../draft/draft';
import type { Origin } from '../draft/origin';
import { closeDialog } from '../parts/dialogs';
import { lanes } from '../worker/lanes';
import type { FieldChoices, WrittenBack } from '../worker/write-back';
import { useImportText } from './import-text';
import { useSaveBackText } from './save-back-text';

type Action = keyof typeof useSaveBackText.en.actions;

interface Decision {
  readonly action?: Action;
  /** The text for the action `typed`. */
  readonly typed?: string;
}

/** A number, `true` or a list is written as such, and anything else as text. */
function typedValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function choicesOf(decisions: Readonly<Record<string, Decision>>): FieldChoices {
  const choices = {
    keep: [] as string[],
    drop: [] as string[],
    set: {} as Record<string, unknown>,
  };
  for (const [field, { action, typed }] of Object.entries(decisions)) {
    if (action === 'keep' || action === 'drop') choices[action].push(field);
    else if (action && action !== 'typed') choices.set[field] = `{${action}}`;
    else if (action && typed) choices.set[field] = typedValue(typed);
  }
  return choices;
}

/**
 * Puts the draft back into the file that it came from. The maker chooses that file anew, as a copy
 * from the time of the import would undo whatever has been saved into it since.
 */
export function SaveBackDialog({ draft, origin }: { draft: Draft; origin: Origin }) {
  const t = useSaveBackText();
  const { reading, failed, chooseFile } = useImportText();
  const { run, busy } = useTask(lanes.read);
  const fileInput = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [fields, setFields] = useState<readonly string[]>([]);
  const [decisions, setDecisions] = useState<Record<string, Decision>>({});
  const [written, setWritten] = useState<WrittenBack | 'failed'>();
  const level = useMemo(() => levelOf(draft), [draft]);
  const {
    old,
    text,
    fault,
    lost = [],
    openFields = [],
  } = typeof written === 'object' ? written : {};

  useEffect(() => {
    async function write(chosen: File): Promise<void> {
      const choices = choicesOf(decisions);
      const result = await run(async (api) =>
        api.writeBack(new Uint8Array(await chosen.arrayBuffer()), origin, level, choices),
      );
      if (!result) return;
      setWritten(result);
      setFields((known) => [...new Set([...known, ...(result.openFields ?? [])])]);
    }
    if (file) write(file).catch(() => setWritten('failed'));
  }, [file, origin, level, decisions, run]);

  function download(): void {
    if (file && text) downloadFile(file.name, text);
    closeDialog();
  }

  return (
    <Dialog title={t.title} className="designer-dialog" onClose={closeDialog}>
      <p>{t.intro(origin.file)}</p>
      <Button icon="folder" data-autofocus onClick={() => fileInput.current?.click()}>
        {file?.name ?? chooseFile}
      </Button>
      <input
        ref={fileInput}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) setFile(target.files[0]);
          target.value = '';
        }}
      />
      {old && (
        <div className="before-after">
          <figure>
            <Thumbnail level={old.level} />
            <figcaption>{t.before}</figcaption>
          </figure>
          <figure>
            <Thumbnail level={level} />
            <figcaption>{t.after}</figcaption>
          </figure>
        </div>
      )}
      {old?.hasChanged && <p className="tone-warning">{t.hasChanged}</p>}
      {fields.length > 0 && <p>{t.fields}</p>}
      {fields.map((field) => (
        <FieldDecision
          key={field}
          field={field}
          decision={decisions[field] ?? {}}
          isOpen={!busy && openFields.includes(field)}
          onChange={(decision) => setDecisions({ ...decisions, [field]: decision })}
        />
      ))}
      <div role="status">
        {busy && !written && <p className="soft">{reading}</p>}
        {written === 'failed' && <p className="tone-danger">{failed}</p>}
        {fault && (
          <p className="tone-danger">
            {lost[0] ? t.cannotHold(lost.map((each) => t.lost[each])) : t.faults[fault]}
          </p>
        )}
      </div>
      <Button variant="primary" icon="download" disabled={busy || !text} onClick={download}>
        {t.download}
      </Button>
    </Dialog>
  );
}

interface FieldDecisionProps {
  field: string;
  decision: Decision;
  /** Whether the field still has no value. */
  isOpen: boolean;
  onChange(decision: Decision): void;
}

function FieldDecision({ field, decision, isOpen, onChange }: FieldDecisionProps) {
  const t = useSaveBackText();
  const { action = '', typed = '' } = decision;
  return (
    <div className="field-decision">
      <code>{field}</code>
      <select
        className="field"
        aria-label={field}
        value={action}
        onChange={({ target }) => onChange({ typed, action: target.value as Action })}
      >
        <option value="" disabled>
          {t.choose}
        </option>
        {Object.entries(t.actions).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      {action === 'typed' && (
        <input
          className="field"
          aria-label={t.newValue(field)}
          value={typed}
          onChange={({ target }) => onChange({ action, typed: target.value })}
        />
      )}
      {action === 'keep' && isOpen && <p className="tone-warning">{t.nothingToKeep}</p>}
    </div>
  );
}
