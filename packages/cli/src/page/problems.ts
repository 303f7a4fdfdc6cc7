import { basename } from 'node:path';
import { describePlace } from '../input/input';
import { meanOf } from '../pack/figures';
import type { Remark } from '../pack/read-pack';
import {
  cautionsOf,
  type Entry,
  type Findings,
  FLAWS,
  type Flaw,
  isLimitUndecided,
} from '../report/findings';
import { tallyOf } from '../report/summary';
import { RAISE_BUDGET } from '../text/verdict';
import { counted, describeSize, figure } from '../text/wording';
import type { DesignerLinks } from './designer-links';
import { deadStart, losingLine, warned } from './evidence';
import type { Gallery } from './gallery';
import { type Html, html } from './html';
import { folded, linkTo } from './terms';

interface Topic {
  readonly about: (flawed: readonly Entry[]) => string;
  /** How many cards to show before the fold. */
  readonly first: number;
  readonly evidence: (entry: Entry, gallery: Gallery, place: number) => Html;
}

/** A pack's warnings are mostly of one kind, and a few pictures show it. */
const WARNINGS_DRAWN = 24;

const TOPICS: Record<Flaw, Topic> = {
  unsolvable: {
    about: () =>
      'It is proved that no order of taps clears these boards. If your game can clear one, its rules differ from those in the file.',
    first: 4,
    evidence: deadStart,
  },
  overLimit: {
    about: () => 'It is proved that even the shortest win takes more moves than the level allows.',
    first: 4,
    evidence: ({ moveLimit, figures }) =>
      html`<p>The limit is ${moveLimit}, and the fewest moves that win are ${meanOf(figures.minMoves)}.</p>`,
  },
  losable: {
    about: () =>
      'Each can be won, but one legal tap can make a win impossible, and the player may not find out until much later. If the trap is not meant, change the level or tell players when they are stuck. The quickest to lose come first. On a large board, the later pictures are close-ups. Tap any to enlarge it.',
    first: 3,
    evidence: (entry, gallery) =>
      entry.trap?.losable ? losingLine(entry, entry.trap, gallery) : html``,
  },
  undecided: {
    about: () =>
      `The search ran out of budget, which says nothing for or against these levels: ${RAISE_BUDGET}.`,
    first: 8,
    evidence: (entry) => html`<p>${describeUndecided(entry)}</p>`,
  },
  duplicate: {
    about: () =>
      'The same board as an earlier level, perhaps turned, flipped or with its arrows in another order.',
    first: 4,
    evidence: (entry, gallery) =>
      html`<div class="pair">${[entry, entry.original ?? entry].map(
        (each) => html`<figure>${gallery.picture(each.level, each.label)}
        <figcaption>${each === entry ? 'This level' : html`is the same as ${linkTo(each)}`}</figcaption></figure>`,
      )}</div>`,
  },
  warning: {
    about: aboutWarnings,
    first: 4,
    evidence: (entry, gallery, place) => {
      const words = cautionsOf(entry)
        .map((text) => `${text[0].toUpperCase()}${text.slice(1)}.`)
        .join(' ');
      return place < WARNINGS_DRAWN ? warned(entry, words, gallery) : html`<p>${words}</p>`;
    },
  },
};

function describeUndecided(entry: Entry): string {
  if (!entry.solution.solvable) return 'Whether it can be won is not known.';
  const open = [
    isLimitUndecided(entry) && `it can be won within its limit of ${entry.moveLimit} moves`,
    entry.trap?.verdict === 'out-of-budget' && 'it can be lost',
  ];
  return `It can be won. Whether ${open.filter(Boolean).join(', and whether ')} is not known.`;
}

function aboutWarnings(flawed: readonly Entry[]): string {
  const { length } = flawed.filter(
    ({ warnings, namesake }) =>
      !namesake && warnings.every(({ code }) => code === 'crosses-own-tail'),
  );
  const general = 'These are legal, but may not be what was meant.';
  if (length === 0) return general;
  const which = length === flawed.length ? 'all' : figure(length);
  return `${general} In ${which} of them it is only that an arrow flies through its own tail: if your game allows that, there is nothing to fix.`;
}

/** With one file, its folder would only crowd every card. */
function whereIs({ place }: Entry, { files }: Findings): string {
  return describePlace(files.size > 1 ? place : { ...place, file: basename(place.file) });
}

const tapsToLose = ({ trap }: Entry) => (trap?.losable ? trap.moves.length : 0);

/** What is wrong with a pack, the gravest first. */
export function problemsOf(findings: Findings, gallery: Gallery, designer: DesignerLinks): Html {
  const { entries, unread } = findings;
  const sections = tallyOf(findings).flatMap(({ flaw, count, words }) => {
    if (count === 0) return [];
    const { about, first, evidence } = TOPICS[flaw];
    const flawed = entries.filter(FLAWS[flaw].test);
    const inTurn =
      flaw === 'losable' ? flawed.toSorted((a, b) => tapsToLose(a) - tapsToLose(b)) : flawed;
    const cards = inTurn.map(
      (entry, place) => html`<article id="${flaw}-${entry.number}">
        <h4>${linkTo(entry)} <small>${describeSize(entry.level)} · <bdi>${whereIs(entry, findings)}</bdi> · ${designer(entry)}</small></h4>
        ${evidence(entry, gallery, place)}</article>`,
    );
    const links = flawed.map((entry) => html`<li>${linkTo(entry, flaw)}</li>`);
    const index = html`<details><summary>List all ${figure(count)}</summary><ul class="chips">${links}</ul></details>`;
    return html`<section id="${flaw}"><h3>${figure(count)} ${words}</h3><p>${about(flawed)}</p>
      ${count > first + 1 && index}
      ${folded(cards, (some) => html`<div class="cards ${flaw}">${some}</div>`, first)}</section>`;
  });
  const all = [
    ...remarks(
      'unread',
      `${counted(unread.length, 'input')} could not be read`,
      'No figure on this page counts what was not read.',
      unread,
    ),
    ...sections,
  ];
  const well = html`<p>Nothing. It is proved that every level can be won and none can be lost. No board is repeated, and there are no warnings.</p>`;
  return html`<section><h2>What is wrong</h2>${all.length > 0 ? all : well}</section>`;
}

function remarks(id: string, heading: string, about: string, list: readonly Remark[]): Html[] {
  if (list.length === 0) return [];
  const items = list.flatMap(({ where, messages }) =>
    messages.map((message) => html`<li><code>${where}:</code> ${message}</li>`),
  );
  return [
    html`<section id="${id}"><h3>${heading}</h3><p>${about}</p>${folded(items, (some) => html`<ul>${some}</ul>`)}</section>`,
  ];
}
