import { settings } from '../services/settings/settings';
import { useUiText } from './text';
import { toast } from './toast';

/** Copies and says so. Where the clipboard is refused, shows the text to copy by hand. */
export async function copyText(text: string): Promise<void> {
  const t = useUiText[settings.get().language];
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copied);
  } catch {
    prompt(t.copyByHand, text);
  }
}

export function downloadFile(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
