import { createStore } from './store';

/** Whether the browser has promised never to clear this site by itself. Undefined until it says. */
export const isPersistent = createStore<boolean | undefined>(undefined);

const note = (answer: boolean) => isPersistent.update(() => answer);

/** Plain HTTP has no `navigator.storage`, and so no promise. */
function ask(question: 'persist' | 'persisted'): void {
  const answer = globalThis.navigator?.storage?.[question]?.() ?? Promise.resolve(false);
  answer.then(note, () => note(false));
}

let hasAsked = false;

/** Call it once there is something to lose: Firefox puts the question to the player. */
export function askToPersist(): void {
  if (hasAsked || isPersistent.get()) return;
  hasAsked = true;
  ask('persist');
}

ask('persisted');
