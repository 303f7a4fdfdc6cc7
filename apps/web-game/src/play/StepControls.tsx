import { Button } from '../ui/Button';
import type { ComingMoves } from './explain/explanation';
import { useExplainText } from './explain/text';
import type { Walk } from './use-walk';
import './steps.css';

const GLYPHS = { up: '↑', right: '→', down: '↓', left: '←' };

/**
 * One button leads in, on and out again, so that it keeps the focus all the way. The parts of a step
 * lead up to it, so both ends of them come back to that step.
 */
export function StepButtons({ walk: { step, steps, part, parts, goTo } }: { walk: Walk }) {
  const t = useExplainText();
  const isLast = step === steps && part === 0;
  const onward = {
    icon: isLast ? 'check' : 'forward',
    label: isLast ? t.stepsDone : t.nextStep,
  } as const;
  const goBack = () => (part > 0 ? goTo(step, part - 1) : goTo(step - 1));
  const goOn = () =>
    part > 0 ? goTo(step, (part + 1) % (parts + 1)) : goTo(isLast ? 0 : step + 1);
  return (
    <div className="step-buttons">
      {step > 0 && <Button icon="back" label={t.lastStep} onClick={goBack} />}
      <Button {...(step > 0 && onward)} onClick={goOn}>
        {step === 0 && t.why}
      </Button>
    </div>
  );
}

/** Opens a step into the smaller steps that lead up to it, and closes it again. */
export function PartsButton({ walk: { step, part, goTo } }: { walk: Walk }) {
  const t = useExplainText();
  const isOpen = part > 0;
  return (
    <button
      type="button"
      className="parts-button"
      aria-expanded={isOpen}
      onClick={() => goTo(step, isOpen ? 0 : 1)}
    >
      {isOpen ? t.closeParts : t.openParts}
    </button>
  );
}

/** The moves left to make, with the way that the step's spinner faces on each. */
export function MoveStrip({ moves, caption }: ComingMoves) {
  const t = useExplainText();
  return (
    <figure className="coming-moves">
      <figcaption>{caption}</figcaption>
      <ol className="move-strip" aria-label={t.comingMoves}>
        {moves.map(({ move, is, facing }) => (
          <li key={move} data-is={is}>
            <b>{move}</b>
            <span aria-hidden>{facing && GLYPHS[facing]}</span>
            <span className="visually-hidden">{t.moveIs[is]}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
