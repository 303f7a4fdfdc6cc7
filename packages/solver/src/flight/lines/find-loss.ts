import type { Meter } from '../../meter';
import type { Work } from '../../work';
import { CLEARS, isTile, SPENDS } from '../ways/model';
import { effectOfTap } from '../ways/position';
import { Bank } from './bank';
import { descend, type Quest } from './descend';
import { dive, type Finding, lineOf } from './find-win';
import { inEachRoom } from './rooms';
import { type Table, tokenIn } from './table';

/** Among spinners a loss is seldom far, so a short search for one comes before a proof of none. */
const FIRST_TRY = 200;
/** A bank spares the orders of plain moves, but forgets positions, which matters more below this. */
const TOKENS_TO_BANK = 20;

/**
 * Looks for a line to a position that cannot be won, and leaves the table as it was. Play always
 * ends, so there is one just when some line ends stuck, and a search need only keep every end.
 */
export function* findLoss(table: Table, meter: Meter): Work<Finding> {
  const start = table.line.length;
  if (table.spinnersLeft === 0) table.legalTaps((tap) => isSure(table, tap));
  const tokens = table.tokens();
  const hasLocks = table.hasLocks(tokens);
  let finding: Finding = 'none';
  for (const room of inEachRoom(table, meter, tokens)) {
    finding = yield* loseRoom(table, room, meter);
    if (finding !== 'none') break;
    if (!hasLocks || table.tokensLeft === room.length) continue;
    // As the room cannot be lost, any line clears it.
    const line = yield* dive(table, room.length, meter);
    if (Array.isArray(line)) for (const token of line) table.tryToPlay(token);
    else {
      finding = 'unknown';
      break;
    }
  }
  const opening = lineOf(table, start);
  table.undoTo(start);
  return Array.isArray(finding) ? opening.concat(finding) : finding;
}

function* loseRoom(table: Table, room: readonly number[], meter: Meter): Work<Finding> {
  const start = table.line.length;
  function* search(quest: Quest, most?: number): Work<Finding> {
    const outcome = yield* descend(table, room, quest, meter, most);
    const finding = outcome === 'found' ? lineOf(table, start, quest.bank) : outcome;
    table.undoTo(start);
    return finding;
  }
  if (table.spinnersLeft === 0) return yield* search(realQuest(table, false));
  const banks = room.length > TOKENS_TO_BANK && Bank.suits(table);
  const first = yield* search(realQuest(table, banks), FIRST_TRY + room.length);
  if (first !== 'unknown') return first;
  const beatless = yield* search(beatlessQuest(table));
  return Array.isArray(beatless) ? yield* search(realQuest(table, banks)) : beatless;
}

function realQuest(table: Table, banks: boolean): Quest {
  const bank = banks ? new Bank(table, 0) : undefined;
  const isHarmless = (tap: number) =>
    table.spinnersLeft === 0 ? isSure(table, tap) : Boolean(bank?.take(tap));
  return {
    wants: 'loss',
    bank,
    taps: () =>
      worstFirst(table, table.legalTaps(isHarmless)).filter((tap) => bank || table.isOnBeat(tap)),
    isStuck: (taps) => !taps.some((tap) => table.isOnBeat(tap)),
    seedsAmong: (taps) => (table.spinnersLeft > 0 ? [] : taps),
  };
}

/**
 * Lets a spinner leave on any beat, so that the order of other moves is nothing to it. That reaches
 * every position that real play does, and some more: if none of them is stuck, no real one is.
 */
function beatlessQuest(table: Table): Quest {
  const { model, words, isSteady } = table;
  const beats = [0, 1, 2, 3];
  const isFreeSpinner = (tap: number) =>
    isSteady && beats.every((beat) => effectOfTap(model, tokenIn(tap), beat, words, 0) === CLEARS);
  const isHarmless = (tap: number) =>
    table.isSpinner(tap) ? isFreeSpinner(tap) : isSure(table, tap);
  const hasMoveOn = (beat: number, taps: readonly number[]) =>
    taps.some((tap) => !table.isSpinner(tap) || (tap & 3) === beat);
  return {
    wants: 'loss',
    taps: () =>
      worstFirst(table, table.legalTaps(isHarmless)).filter((tap) => table.isSet(tokenIn(tap))),
    // Without rovers, the tokens that are gone tell the beat.
    isStuck: (taps) =>
      !(model.hasRovers ? beats : [table.line.length & 3]).every((beat) => hasMoveOn(beat, taps)),
    seedsAmong: (taps) => taps.filter((tap) => !table.isSpinner(tap)),
  };
}

/** Whether a plain tap stays so whatever else moves, and so is made in every game that ends. */
function isSure(table: Table, tap: number): boolean {
  const { model } = table;
  let isSure = table.isPlain(tap);
  if (!isSure || table.isSteady) return isSure;
  const canCome = (bit: number): boolean =>
    bit < 0 ? model.groups[~bit].some(canCome) : model.tokens[bit].roves;
  const mayBeCut = model.hasRovers && !model.tokens[tokenIn(tap)].isInFile;
  table.forEachLeg(tap, ({ clear, fork }) => {
    if ((fork && !isTile(model, fork.bit)) || (mayBeCut && clear.some(canCome))) isSure = false;
  });
  return isSure;
}

/** Spending tiles and keeping spinners waiting is the quickest way to lose. */
function worstFirst(table: Table, taps: number[]): number[] {
  const rankOf = (tap: number) =>
    table.effects[tap] === SPENDS ? 0 : table.isSpinner(tap) ? 2 : 1;
  return taps.sort((a, b) => rankOf(a) - rankOf(b) || a - b);
}
