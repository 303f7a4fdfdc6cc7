import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button';
import { useUiText } from './text';

interface DialogProps {
  title: string;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. `data-autofocus` marks where focus starts. */
export function Dialog({ title, onClose, className = '', children }: DialogProps) {
  const t = useUiText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before removal is what hands focus back to the opener.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input inside the dialog fires `cancel` too.
        if (event.target === ref.current) onClose();
      }}
      closedby="any"
    >
      <div className="dialog-body">
        <div className="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <Button variant="quiet" icon="close" label={t.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
