import { type Draft, isSame, type Label } from './draft';

/** A draft, with what undo and redo lead to. The nearest of each list is its last. */
export interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** Names the latest edit, if more of it may follow: the typing of a name, say. */
  readonly gesture?: unknown;
}

const MOST_STEPS = 1000;

/** An edit that changes nothing is no step, and edits of one `gesture` are a single step. */
export function edited(history: History, next: Draft, gesture?: unknown): History {
  const { past, draft } = history;
  if (isSame(next, draft)) return history;
  const continues = gesture !== undefined && gesture === history.gesture;
  return {
    past: continues ? past : [...past, draft].slice(-MOST_STEPS),
    // What is known about a board is kept by its identity.
    draft: isSame(next.sketch, draft.sketch) ? { ...next, sketch: draft.sketch } : next,
    future: [],
    gesture,
  };
}

export function undone(history: History): History {
  const { past, draft, future } = history;
  const previous = past.at(-1);
  return previous
    ? { past: past.slice(0, -1), draft: previous, future: [...future, draft] }
    : history;
}

export function redone(history: History): History {
  const { past, draft, future } = history;
  const next = future.at(-1);
  return next ? { past: [...past, draft], draft: next, future: future.slice(0, -1) } : history;
}

/**
 * Files the draft under another id or name in every step. My Levels has no undo, so a step for this
 * would take back only the draft's half of it.
 */
export function relabelled(history: History, from: Label, to: Label): History {
  const relabel = (step: Draft): Draft =>
    step.id === from.id
      ? { ...step, id: to.id, name: step.name === from.name ? to.name : step.name }
      : step;
  const { past, draft, future } = history;
  return { past: past.map(relabel), draft: relabel(draft), future: future.map(relabel) };
}
