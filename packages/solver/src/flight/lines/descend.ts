import type { Meter } from '../../meter';
import type { Work } from '../../work';
import type { Bank } from './bank';
import { Foresight } from './foresight';
import type { Table } from './table';

/** Persistent sets are grown from this many taps, and the smallest is kept. */
const SEEDS = 6;

/** `unknown`: it ran out of positions first. */
export type Outcome = 'found' | 'none' | 'unknown';

/** What a search is for. */
export interface Quest {
  /** A win, or a position from which there can be none. */
  readonly wants: 'win' | 'loss';
  /** The taps to try, best first, once the harmless ones have been made. */
  taps(): number[];
  /** Whether a position with these taps has no move, in truth. */
  isStuck(taps: readonly number[]): boolean;
  /** The taps from which a persistent set may be grown. None if their order matters to a beat. */
  seedsAmong(taps: readonly number[]): readonly number[];
  readonly bank?: Bank;
}

interface Frame {
  readonly length: number;
  readonly mark: number;
  readonly taps: number[];
}

/**
 * Searches one room of a table depth first, with no recursion, and leaves the table at what it
 * found. It gives up after `most` positions.
 */
export function* descend(
  table: Table,
  room: readonly number[],
  quest: Quest,
  meter: Meter,
  most = Infinity,
): Work<Outcome> {
  const { bank, wants } = quest;
  const foresight = Foresight.of(table);
  const elsewhere = table.tokensLeft - room.length;
  const seen = new Set<string>();
  const frames: Frame[] = [];
  const isBanking = () => bank !== undefined && table.spinnersLeft > 0;

  function tapsToTry(): number[] | 'found' {
    const taps = quest.taps();
    if (table.tokensLeft === elsewhere) return wants === 'win' ? 'found' : [];
    const tokens = table.tokensFrom(room);
    if (quest.isStuck(taps) || foresight.isHopeless(tokens)) return wants === 'loss' ? 'found' : [];
    // What is in the bank is no part of a position.
    if (!isBanking()) {
      const key = foresight.relevant.key(table.spinnersLeft > 0 ? table.line.length & 3 : 0);
      if (seen.has(key)) return [];
      seen.add(key);
    }
    let fewest = taps;
    for (const seed of quest.seedsAmong(taps).slice(0, SEEDS)) {
      fewest = foresight.persistentSet(tokens, seed, fewest.length) ?? fewest;
    }
    return taps.filter((tap) => fewest.includes(tap));
  }

  for (let visited = 0; ; visited++) {
    if (visited >= most || !meter.visit()) return 'unknown';
    const taps = tapsToTry();
    if (taps === 'found') return taps;
    frames.push({ length: table.line.length, mark: bank?.mark ?? 0, taps: taps.reverse() });
    if (meter.isDueToPause(10 + 4 * foresight.work)) yield meter.progress;
    foresight.work = 0;
    for (;;) {
      const frame = frames.at(-1);
      if (!frame) return 'none';
      const tap = frame.taps.pop();
      if (tap === undefined) {
        frames.pop();
        continue;
      }
      table.undoTo(frame.length);
      bank?.undoTo(frame.mark);
      if (isBanking() && !bank?.pay(tap)) continue;
      table.play(tap);
      break;
    }
  }
}
