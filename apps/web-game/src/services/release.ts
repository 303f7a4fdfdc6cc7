import { hasUnstoredChanges } from './storage/safe-storage';
import { createStore } from './storage/store';

/** Present once a newer release has been fetched: switches to it. */
export const takeUpdate = createStore<(() => void) | undefined>(undefined);

/** Another tab has switched to a newer release, and this release's files are gone. */
let isReplaced = false;

/** Call it when a part of the game fails to load. A replaced release cannot load it again. */
export function reloadIfReplaced(): void {
  if (isReplaced && !hasUnstoredChanges()) location.reload();
}

/**
 * Installs the game for offline play. A new release waits to be asked for, since taking over would
 * cost a running game the parts that it has not loaded yet.
 */
export async function followReleases(): Promise<void> {
  const { serviceWorker } = navigator;
  let isInstalled = serviceWorker.controller !== null;
  let isAskedFor = false;

  serviceWorker.addEventListener('controllerchange', () => {
    isReplaced = isInstalled;
    isInstalled = true;
    if (isAskedFor) location.reload();
    else if (isReplaced) takeUpdate.update(() => () => location.reload());
  });
  addEventListener('vite:preloadError', reloadIfReplaced);

  const registration = await serviceWorker.register('./sw.js');

  function offerWaiting(): void {
    if (!registration.waiting || !serviceWorker.controller) return;
    takeUpdate.update(() => () => {
      isAskedFor = true;
      registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    });
  }

  const watchInstalling = () =>
    registration.installing?.addEventListener('statechange', offerWaiting);
  offerWaiting();
  watchInstalling();
  registration.addEventListener('updatefound', watchInstalling);
  // An installed app may go for weeks without a page load, which is when browsers look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
