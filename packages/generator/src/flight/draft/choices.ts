import { NONE } from './draft';
import { Rehearsal } from './rehearsal';
import type { Plan } from './schedule';

/** What a player sees along a plan's line. */
export interface Choices {
  /** By move, the number of legal moves. */
  readonly widths: readonly number[];
  /** By arrow, the first move on which it is legal. */
  readonly firstLegal: readonly number[];
  /** The arrows whose lock ever holds back a move that would be legal without it. */
  readonly lockedBack: readonly number[];
  /** The arrows that ever have a legal move that leaves them on the board. */
  readonly resting: readonly number[];
  /** The gates that are ever the first thing in some arrow's way. */
  readonly barring: readonly number[];
}

export function choicesAlong(plan: Plan): Choices {
  const { arrows, order, firedOn, locks } = plan;
  const rehearsal = new Rehearsal(plan);
  const firstLegal = firedOn.slice();
  const widths: number[] = [];
  const lockedBack: number[] = [];
  const resting: number[] = [];
  const barring: number[] = [];

  function endingOn(move: number, arrow: number) {
    const ending = rehearsal.ending(arrow, arrows[arrow].spin ? move - firedOn[arrow] : 0);
    if (rehearsal.gateMet !== NONE) barring.push(rehearsal.gateMet);
    return ending;
  }

  for (let move = 0; move < order.length; move++) {
    let width = 0;
    for (let arrow = 0; arrow < arrows.length; arrow++) {
      const { twin } = arrows[arrow];
      if (twin > arrow || rehearsal.isGone(arrow)) continue;
      const ending = endingOn(move, arrow);
      if (ending === 'blocked' || (twin !== NONE && endingOn(move, twin) === 'blocked')) continue;
      const keeper = twin !== NONE && locks[twin] > locks[arrow] ? twin : arrow;
      if (locks[keeper] > rehearsal.cleared) {
        lockedBack.push(keeper);
        continue;
      }
      width++;
      if (ending === 'rested') resting.push(arrow);
      if (move < firstLegal[arrow]) firstLegal[arrow] = move;
      if (twin !== NONE) firstLegal[twin] = firstLegal[arrow];
    }
    widths.push(width);
    rehearsal.fire(order[move]);
  }
  return { widths, firstLegal, lockedBack, resting, barring };
}
