import { useEffect, useRef } from 'react';
import { createStore, useStore } from '../services/storage/store';
import { Button } from './Button';

interface Toast {
  readonly message: string;
  readonly action?: { readonly label: string; run(): void };
}

const SHORT_MILLISECONDS = 3500;
const WITH_ACTION_MILLISECONDS = 10_000;

const current = createStore<Toast | undefined>(undefined);
const dismiss = () => current.update(() => undefined);

/** Shows a passing message. An open dialog makes its action inert, so close the dialog first. */
export function toast(message: string, action?: Toast['action']): void {
  current.update(() => ({ message, action }));
}

export function Toasts() {
  const shown = useStore(current);
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!shown) return undefined;
    // The top layer is the only place above an open dialog.
    ref.current?.hidePopover?.();
    ref.current?.showPopover?.();
    const timer = setTimeout(dismiss, shown.action ? WITH_ACTION_MILLISECONDS : SHORT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);

  function act(): void {
    dismiss();
    shown?.action?.run();
  }

  return (
    <div role="status">
      {shown && (
        <div ref={ref} className="toast" popover="manual">
          <span>{shown.message}</span>
          {shown.action && <Button onClick={act}>{shown.action.label}</Button>}
        </div>
      )}
    </div>
  );
}
