import { loadSet, SETS } from '../../services/levels/sets';
import { tryDecode } from '../../services/levels/try-decode';
import { Attempt } from '../../services/progress/attempt';
import { gameKey } from '../../services/progress/games';
import { save } from '../../services/progress/save';
import type { GameInHand } from '../../services/progress/save-format';
import { solver } from '../../services/workers/solver';
import { library } from '../designer/storage/library';
import { mergeSaves } from './merge-saves';
import { LARGEST_FILE_BYTES, readProgressFile } from './progress-file';

export type ImportOutcome = 'whole' | 'partial' | 'corrupt' | 'newer' | 'not-kept';

/** Undefined also when the solver cannot tell. The dial has no dead ends. */
async function findLosingMove(game: GameInHand): Promise<number | undefined> {
  const { level } = tryDecode(game.code);
  if (level?.rules !== 'flight') return undefined;
  const moves = new Attempt(level, 3, game).game.moves as number[];
  const hint = await solver.run((api) => api.flightHint(level, moves, 1)).catch(() => undefined);
  return hint?.kind === 'lost' ? hint.index : undefined;
}

const lineOf = ({ code, moves }: GameInHand) => `${code} ${moves}`;

/** By line, for the games on which the two saves differ. */
async function findLosingMoves(ours: readonly GameInHand[], theirs: readonly GameInHand[]) {
  const own = new Map(ours.map((game) => [gameKey(game), game]));
  const rivals = theirs.flatMap((game) => {
    const rival = own.get(gameKey(game));
    return rival && lineOf(rival) !== lineOf(game) ? [rival, game] : [];
  });
  const answers = await Promise.all(rivals.map(findLosingMove));
  return new Map(rivals.map((game, index) => [lineOf(game), answers[index]]));
}

/** Merges an exported file, or a save that was kept aside, into this browser's progress. */
export async function importProgress(file: Blob): Promise<ImportOutcome> {
  const bytes = await file.slice(0, LARGEST_FILE_BYTES).arrayBuffer();
  const reading = readProgressFile(new Uint8Array(bytes));
  if (!reading.ok) return reading.cause;
  const theirs = reading.value;
  // A set that does not load only means that its overtaken games are kept.
  const campaigns = await Promise.all(SETS.map((set) => loadSet(set).catch(() => [])));
  const losingMoves = await findLosingMoves(save.get().games, theirs.games);
  const losingMoveOf = (game: GameInHand) => losingMoves.get(lineOf(game));
  const kept = [
    save.update((ours) => mergeSaves(ours, theirs, { campaigns, losingMoveOf })),
    library.merge(theirs.myLevels),
  ];
  if (kept.includes(false)) return 'not-kept';
  return reading.isDamaged ? 'partial' : 'whole';
}
