import type { SavedAttempt } from './attempt';
import { changeSave, save } from './save';
import type { GameInHand } from './save-format';

/** Where the game on one level is kept. Every tab that has the level open shares it. */
export interface GameSlot {
  read(): SavedAttempt | undefined;
  /** With no `attempt`, forgets the game. */
  write(attempt: SavedAttempt | undefined): void;
  subscribe(listener: () => void): () => void;
}

export const gameKey = ({ address, code }: GameInHand) => `${address} ${code}`;

/** For when unlimited lives are turned off: no game in hand may end because of that. */
export function keepUnlimitedLives(): void {
  changeSave(({ games }) => ({ games: games.map((game) => ({ ...game, unlimitedLives: true })) }));
}

export function slotOf(address: string, code: string): GameSlot {
  const isThisGame = (game: GameInHand) => game.address === address && game.code === code;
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
        return { games: [{ address, code, ...attempt }, ...others], lastLevel: address };
      });
    },
  };
}
