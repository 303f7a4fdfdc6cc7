/** How a journey spends its time: speeding up, easing at both ends, or going and coming back. */
export type Pace = 'launch' | 'glide' | 'rebound';

const launch = (time: number) => 0.45 * time + 0.55 * time * time;
const glide = (time: number) => time * time * (3 - 2 * time);

function rebound(time: number): number {
  if (time < 0.4) return launch(time / 0.4);
  return time < 0.52 ? 1 : glide((1 - time) / 0.48);
}

/** From a share of the time to a share of the way. */
export const PACES: Record<Pace, (time: number) => number> = { launch, glide, rebound };

/** The inverse of `launch`. */
export const launchTimeAt = (way: number) => (Math.sqrt(0.45 ** 2 + 2.2 * way) - 0.45) / 1.1;
