import type { SavedAttempt } from './attempt';
import { changeSave, save } from './save';

const MOST_GAMES_IN_HAND = 30;

/** Where the game on one level is kept. Every tab that has the level open shares it. */
export interface GameSlot {
  read(): SavedAttempt | undefined;
  /** With no `attempt`, forgets the game. */
  write(attempt: SavedAttempt | undefined): void;
  subscribe(listener: () => void): () => void;
}

export function slotOf(address: string, code: string): GameSlot {
  const isThisGame = (game: { address: string; code: string }) =>
    game.address === address && game.code === code;
  return {
    subscribe: save.subscribe,
    read() {
      save.catchUp();
      return save.get().games.find(isThisGame);
    },
    write(attempt) {
      changeSave(({ games }) => {
        const others = games.filter((game) => !isThisGame(game));
        if (!attempt) return { games: others };
        const kept = [{ address, code, ...attempt }, ...others].slice(0, MOST_GAMES_IN_HAND);
        return { games: kept, lastLevel: address };
      });
    },
  };
}
