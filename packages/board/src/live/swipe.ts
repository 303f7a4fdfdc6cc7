import type { Drag } from './tap-gesture';

const FLICK_MILLISECONDS = 500;

/**
 * The turn that a drag means, on a board that reaches `reach` from its centre. Sliding off a piece
 * cancels a tap and must cost nothing, so from there only a long, quick flick counts.
 */
export function turnOfSwipe(
  { from, to, milliseconds, beganOnPiece }: Drag,
  reach: number,
): 'left' | 'right' | undefined {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.hypot(dx, dy);
  if (length < reach * (beganOnPiece ? 0.7 : 0.22)) return undefined;
  if (beganOnPiece && milliseconds > FLICK_MILLISECONDS) return undefined;
  // The board follows the finger like a wheel. Through the hub, right is right and left is left.
  const leverage = (from[0] * dy - from[1] * dx) / length;
  if (Math.abs(leverage) > reach * 0.3) return leverage > 0 ? 'right' : 'left';
  if (Math.abs(dx) < Math.abs(dy)) return undefined;
  return dx > 0 ? 'right' : 'left';
}
