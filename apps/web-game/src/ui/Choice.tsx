import { useId } from 'react';

interface ChoiceProps<T extends string> {
  label: string;
  /** None, while a question has no answer. */
  value: T | undefined;
  /** Each value's name, in the order shown. */
  options: Readonly<Record<T, string>>;
  onChange(value: T): void;
}

/** A row of radio buttons drawn as one switch. */
export function Choice<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div className="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className="choice-options">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </div>
  );
}
