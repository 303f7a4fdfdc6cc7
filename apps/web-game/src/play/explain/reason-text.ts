import type { RingMark } from '@arrow-exodus/board';
import type { FlightLevelJson } from '@arrow-exodus/core';
import type { Reason } from '@arrow-exodus/solver';
import type { Language } from '../../services/settings/language';
import { chineseReason } from './reason-chinese';
import { englishReason } from './reason-english';

const LETTERS = 'ABCDEFGHIJKL';

/** What a sentence is built from, already in its language. */
export interface Words {
  /** "A, B (twins) and C". */
  names(arrows: readonly number[]): string;
  /** Whether the culprit is a twin pair, which `names` has already called one. */
  readonly startsWithPair: boolean;
  all(items: readonly (string | number)[]): string;
  either(moves: readonly number[]): string;
}

const LANGUAGES = {
  en: {
    locale: 'en-GB',
    say: englishReason,
    many: 'the marked arrows',
    pair: ' (twins)',
    searched: 'Every order of moves leaves an arrow behind.',
  },
  zh: {
    locale: 'zh-Hans',
    say: chineseReason,
    many: '标出的箭头',
    pair: '（双子）',
    searched: '无论按什么顺序，都会有箭头留在棋盘上。',
  },
};

type Board = Pick<FlightLevelJson, 'arrows'>;

/**
 * Who gets each letter. A twin pair takes one move and one wall, so it shares a letter, except
 * where the reason is about one twin's own route.
 */
function moversOf({ kind, arrows }: Reason, level: Board): number[][] {
  const movers = new Map<string | number, number[]>();
  for (const arrow of arrows) {
    const twin = kind === 'stranded' ? undefined : level.arrows[arrow].twin;
    if (twin === undefined) movers.set(arrow, [arrow]);
    else
      movers.set(
        twin,
        level.arrows.flatMap((other, index) => (other.twin === twin ? index : [])),
      );
  }
  return [...movers.values()];
}

/** A reason's arrows are lettered in its own order, on the board and in the sentence alike. */
export function reasonMarks(reason: Reason, level: Board): RingMark[] {
  const stones = reason.kind === 'stranded' && reason.cause === 'stone' ? reason.stones : [];
  return [
    ...moversOf(reason, level).flatMap((mover, i) =>
      mover.map((piece): RingMark => ({ tone: 'warning', piece, label: LETTERS[i] })),
    ),
    ...[...reason.walls, ...stones].map((cell): RingMark => ({ tone: 'warning', cell })),
  ];
}

/** Why a position is lost, in one sentence that goes with `reasonMarks`. */
export function reasonText(reason: Reason | undefined, language: Language, level: Board): string {
  const { locale, say, many, pair, searched } = LANGUAGES[language];
  if (!reason) return searched;
  const movers = moversOf(reason, level);
  const join = (items: readonly (string | number)[], type: Intl.ListFormatType) =>
    new Intl.ListFormat(locale, { type }).format(items.map(String)).replace(/[和或]/, ' $& ');
  const sentence = say(reason, {
    names(arrows) {
      const named = [...movers.entries()].filter(([, mover]) =>
        mover.some((arrow) => arrows.includes(arrow)),
      );
      if (named.some(([i]) => !LETTERS[i])) return many;
      return join(
        named.map(([i, mover]) => LETTERS[i] + (mover.length > 1 ? pair : '')),
        'conjunction',
      );
    },
    startsWithPair: movers[0]?.length > 1,
    all: (items) => join(items, 'conjunction'),
    either: (moves) => join(moves, 'disjunction'),
  });
  if (!sentence) return reason.sentence;
  return (sentence[0].toUpperCase() + sentence.slice(1)).replaceAll('） ', '）');
}
