import { useSyncExternalStore } from 'react';

/** Polled, since a timer set for midnight would be late after the device has slept. */
const POLL_MILLISECONDS = 1000;

/** The player's own date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}

export const useToday = () => useSyncExternalStore(subscribe, today);
