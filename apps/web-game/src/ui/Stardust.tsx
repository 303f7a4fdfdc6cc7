import { Icon } from './Icon';
import { useUiText } from './text';

export function Stardust({ amount, label }: { amount: number; label?: string }) {
  const t = useUiText();
  return (
    <span className="chip chip-gold stardust" title={t.stardust}>
      {label} <Icon name="dust" filled />
      {amount}
      <span className="visually-hidden"> {t.stardust}</span>
    </span>
  );
}
