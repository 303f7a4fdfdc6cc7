import type { Reason } from '@arrow-exodus/solver';
import type { Mark } from '../board/board-props';
import type { Language } from '../i18n/text';
import { chineseReason } from './reason-chinese';
import { englishReason } from './reason-english';

const LETTERS = 'ABCDEFGHIJKL';

/** What a sentence is built from, already in its language. */
export interface Words {
  /** "A, B and C". */
  names(arrows: readonly number[]): string;
  all(items: readonly (string | number)[]): string;
  either(moves: readonly number[]): string;
}

const LANGUAGES = {
  en: {
    locale: 'en-GB',
    say: englishReason,
    many: 'the marked arrows',
    searched: 'From there, every order of moves leaves an arrow behind.',
  },
  zh: {
    locale: 'zh-Hans',
    say: chineseReason,
    many: '标出的箭头',
    searched: '此后无论按什么顺序，都会有箭头留在棋盘上。',
  },
};

/** A reason's arrows are lettered in its own order, on the board and in the sentence alike. */
export function reasonMarks(reason: Reason): Mark[] {
  const { arrows, walls } = reason;
  const stones = reason.kind === 'stranded' && reason.cause === 'stone' ? reason.stones : [];
  return [
    ...arrows.map((piece, i): Mark => ({ tone: 'warning', piece, label: LETTERS[i] })),
    ...[...walls, ...stones].map((cell): Mark => ({ tone: 'warning', cell })),
  ];
}

/** Why a position is lost, in one sentence that goes with `reasonMarks`. */
export function reasonText(reason: Reason | undefined, language: Language): string {
  const { locale, say, many, searched } = LANGUAGES[language];
  if (!reason) return searched;
  const join = (items: readonly (string | number)[], type: Intl.ListFormatType) =>
    new Intl.ListFormat(locale, { type }).format(items.map(String)).replace(/[和或]/, ' $& ');
  const sentence = say(reason, {
    names(arrows) {
      const letters = arrows.flatMap((arrow) => LETTERS[reason.arrows.indexOf(arrow)] ?? []);
      return letters.length === arrows.length ? join(letters.sort(), 'conjunction') : many;
    },
    all: (items) => join(items, 'conjunction'),
    either: (moves) => join(moves, 'disjunction'),
  });
  return sentence ? sentence[0].toUpperCase() + sentence.slice(1) : reason.sentence;
}
