import { useStore } from '../../../services/storage/store';
import { RANGES } from '../draft/wishes';
import { wishes, wishFor } from '../storage/wishes';

interface WishSliderProps {
  wish: keyof typeof RANGES;
  label: string;
  step?: number;
  /** The value in words. */
  write?(value: number): string;
}

export function WishSlider({ wish, label, step, write = String }: WishSliderProps) {
  const value = useStore(wishes)[wish];
  const [least, most] = RANGES[wish];
  return (
    <label className="wish-slider">
      <span>{label}</span>
      <b aria-hidden="true">{write(value)}</b>
      <input
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-valuetext={write(value)}
        onChange={({ target }) => wishFor({ [wish]: target.valueAsNumber })}
      />
    </label>
  );
}
