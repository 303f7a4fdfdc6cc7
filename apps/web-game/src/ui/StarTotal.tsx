import { Icon } from './Icon';
import { useUiText } from './text';

export function StarTotal({ count, of }: { count: number; of?: number }) {
  const t = useUiText();
  return (
    <span className="chip chip-gold" role="img" aria-label={t.starTotal(count, of)}>
      <Icon name="star" filled />
      {of === undefined ? count : `${count} / ${of}`}
    </span>
  );
}
