import { generate } from '@arrow-exodus/generator';
import { inventDial } from './dial';
import { type OnProgress, type Order, type Outcome, refusalFor } from './outcome';
import { outcomeOf, targetOf } from './target';

/** In candidate levels. Some requests can hardly be met, and a person is waiting. */
const BUDGET = 100_000;

/** A new level, under the draft's rules and variants. */
export async function invent(order: Order, onProgress: OnProgress): Promise<Outcome> {
  const { sketch } = order.draft;
  if (sketch.rules === 'dial') return inventDial(order, onProgress);
  const target = targetOf(order.requested);
  const { chapter, gates } = target;
  const options = { chapter, gates, variant: sketch.variant, seed: order.seed, budget: BUDGET };
  try {
    return outcomeOf(await generate({ ...options, onProgress }), target, 'no-level');
  } catch (error) {
    return refusalFor(error, { mechanics: 'clash' });
  }
}
