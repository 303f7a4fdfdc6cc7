interface TickProps {
  /** A name, then perhaps what it means. */
  words: readonly string[];
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ words: [name, meaning], checked, onChange }: TickProps) {
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        {name} {meaning && <small className="soft">{meaning}</small>}
      </span>
    </label>
  );
}
