import { Icon } from './Icon';
import { useUiText } from './text';

export function Stars({ count, label }: { count: number; label?: string }) {
  const t = useUiText();
  return (
    <span className="stars" role="img" aria-label={label ?? t.stars(count)} title={label}>
      {[1, 2, 3].map((star) => (
        <span key={star} data-earned={star <= count}>
          <Icon name="star" filled={star <= count} />
        </span>
      ))}
    </span>
  );
}
