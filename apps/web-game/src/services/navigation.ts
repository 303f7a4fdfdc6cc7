import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The address after `#`, as it was typed. */
export function useHash(): string {
  return useSyncExternalStore(subscribe, () => location.hash.slice(1));
}

/** Goes to a `#…` address. With `replace`, the back button skips the page that is left. */
export function navigate(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** The full link that opens a share code in this copy of the game. */
export function linkTo(code: string): string {
  return `${location.origin}${location.pathname}#${code}`;
}

let hasNavigated = false;
globalThis.addEventListener?.('hashchange', () => {
  hasNavigated = true;
});

/** Back to the game's previous page, or home for someone who arrived by a link. */
export function goBack(): void {
  if (hasNavigated) history.back();
  else navigate('#/');
}

export const isInDesigner = () => location.hash.startsWith('#/designer');
