import { Button } from '../ui/Button';
import type { ComingMove } from './explain/explanation';
import { useExplainText } from './explain/text';
import type { Walk } from './use-walk';
import './steps.css';

const GLYPHS = { up: '↑', right: '→', down: '↓', left: '←' };

/** One button leads in, on and out again, so that it keeps the focus all the way. */
export function StepButtons({ walk: { step, steps, goTo } }: { walk: Walk }) {
  const t = useExplainText();
  const isLast = step === steps;
  const onward = {
    icon: isLast ? 'check' : 'forward',
    label: isLast ? t.stepsDone : t.nextStep,
  } as const;
  return (
    <div className="step-buttons">
      {step > 0 && <Button icon="back" label={t.lastStep} onClick={() => goTo(step - 1)} />}
      <Button {...(step > 0 && onward)} onClick={() => goTo(isLast ? 0 : step + 1)}>
        {step === 0 && t.why}
      </Button>
    </div>
  );
}

/** The moves left to make, with the way that the step's spinner faces on each. */
export function MoveStrip({ moves }: { moves: readonly ComingMove[] }) {
  const t = useExplainText();
  return (
    <ol className="move-strip" aria-label={t.comingMoves}>
      {moves.map(({ move, is, facing }) => (
        <li key={move} data-is={is}>
          <b>{move}</b>
          <span aria-hidden>{facing && GLYPHS[facing]}</span>
          <span className="visually-hidden">{t.moveIs[is]}</span>
        </li>
      ))}
    </ol>
  );
}
