import type { Tone } from '@arrow-exodus/board';
import { useCheckText } from './text';

/** A line about one place on the board, with the same pin as its mark there. */
export interface Remark {
  readonly tone: Tone;
  readonly pin: string;
  readonly text: string;
  /** The place in words. */
  readonly detail: string;
  show(): void;
}

const MOST_LISTED = 200;

export function Remarks({ remarks }: { remarks: readonly Remark[] }) {
  const t = useCheckText();
  return (
    <ul className="remarks">
      {remarks.slice(0, MOST_LISTED).map(({ tone, pin, text, detail, show }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two remarks can read alike
        <li key={index}>
          <button type="button" onClick={show}>
            <span className={`remark-pin tone-${tone}`} aria-hidden="true">
              <b>{pin}</b>
            </span>
            <span>
              {text} <small className="soft">{detail}</small>
            </span>
          </button>
        </li>
      ))}
      {remarks.length > MOST_LISTED && (
        <li className="soft">{t.more(remarks.length - MOST_LISTED)}</li>
      )}
    </ul>
  );
}
