import { useStore } from '../../../services/storage/store';
import { RANGES } from '../draft/requested-options';
import { requested, setRequested } from '../storage/requested-options';

interface OptionSliderProps {
  option: keyof typeof RANGES;
  label: string;
  step?: number;
  /** The value in words. */
  write?(value: number): string;
}

export function OptionSlider({ option, label, step, write = String }: OptionSliderProps) {
  const value = useStore(requested)[option];
  const [least, most] = RANGES[option];
  return (
    <label className="option-slider">
      <span>{label}</span>
      <b aria-hidden="true">{write(value)}</b>
      <input
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-valuetext={write(value)}
        onChange={({ target }) => setRequested({ [option]: target.valueAsNumber })}
      />
    </label>
  );
}
