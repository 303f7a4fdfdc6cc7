const MILLISECONDS_BETWEEN_REPORTS = 100;

/** For a worker: jobs report every few milliseconds, far more often than a screen needs. */
export function throttled<T>(report: (value: T) => void): (value: T) => void {
  let last = 0;
  return (value) => {
    if (Date.now() - last < MILLISECONDS_BETWEEN_REPORTS) return;
    last = Date.now();
    report(value);
  };
}
