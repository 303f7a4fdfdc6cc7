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
  const isPressOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before removal is what hands focus back to the opener.
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, through `onCancel`
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input inside the dialog fires `cancel` too.
        if (event.target === ref.current) onClose();
      }}
      // WebKit has no `closedby`. The body fills the dialog, so only the backdrop is the target.
      onPointerDown={(event) => {
        isPressOutside.current = event.target === ref.current;
      }}
      onClick={(event) => {
        if (isPressOutside.current && event.target === ref.current) onClose();
      }}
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
