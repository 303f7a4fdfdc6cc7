import type { SavedAttempt } from './attempt';
import { changeSave, save } from './save';

const MOST_GAMES_IN_HAND = 30;

export function gameInHand(address: string, code: string): SavedAttempt | undefined {
  return save.get().games.find((game) => game.address === address && game.code === code);
}

/** Keeps a game for later, or with no `attempt` forgets it. */
export function keepGame(address: string, code: string, attempt: SavedAttempt | undefined): void {
  changeSave(({ games }) => {
    const others = games.filter((game) => game.address !== address);
    if (!attempt) return { games: others };
    const kept = [{ address, code, ...attempt }, ...others].slice(0, MOST_GAMES_IN_HAND);
    return { games: kept, lastLevel: address };
  });
}
