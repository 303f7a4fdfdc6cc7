import { useEffect } from 'react';
import { openDialog } from '../parts/dialogs';
import { isTyping } from '../parts/use-hotkeys';

function onPaste(event: ClipboardEvent): void {
  const input = event.clipboardData?.files[0] ?? event.clipboardData?.getData('text');
  if (input && !isTyping(event)) openDialog({ kind: 'import', input });
}

function onDragOver(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  const input = event.dataTransfer?.files[0];
  if (!input) return;
  event.preventDefault();
  openDialog({ kind: 'import', input });
}

/** Imports whatever is pasted or dropped on the page. */
export function useImportGestures(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('paste', onPaste, { signal });
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('drop', onDrop, { signal });
    return () => listening.abort();
  }, []);
}
