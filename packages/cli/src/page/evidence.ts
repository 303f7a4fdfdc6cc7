import type { Bounds, Mark } from '@arrow-exodus/board/svg';
import { type FlightLevel, initialState, routeOf, stateAfter, tap } from '@arrow-exodus/core';
import type { Losable, Reason } from '@arrow-exodus/solver';
import type { Entry } from '../report/findings';
import { describeReason, NO_SHORT_REASON } from '../text/verdict';
import type { Gallery } from './gallery';
import { type Html, html } from './html';
import { type Frame, framesOf } from './reason-frames';
import { closeUp, framing, spotlight } from './spotlight';

/** How to lose a level, in pictures that its maker can follow in their own game. */
export function losingLine(entry: Entry, { moves, reason }: Losable, gallery: Gallery): Html {
  const level = entry.level as FlightLevel;
  const [safe, last] = [moves.slice(0, -1), moves[moves.length - 1]];
  const before = stateAfter(level, safe);
  const { flights, state: after } = tap(level, before, last);
  const { cause, outcome, steps } = framesOf(level, after, reason);
  const fatal: Mark = { piece: last, tone: 'danger', label: `${moves.length}` };
  const opening: Frame = {
    state: initialState(level),
    marks: [...safe.map((piece, i): Mark => ({ piece, tone: 'focus', label: `${i + 1}` })), fatal],
    caption: describeOpening(safe.length),
  };
  const blunder: Frame = {
    state: before,
    marks: [
      ...flights.map((flight): Mark => ({ kind: 'route', tone: 'danger', flight })),
      ...flights.map(({ arrow }): Mark => ({ kind: 'outline', tone: 'danger', piece: arrow })),
      ...(cause?.marks ?? []).filter((mark) => !('piece' in mark && mark.piece === last)),
      fatal,
    ],
    caption:
      `Tap ${moves.length}, the arrow at (${before.arrows[last]?.at}), loses the game. ${cause?.caption ?? ''}`.trim(),
  };
  const view = closeUp(level, [blunder, outcome]);
  return html`<div class="frames">
    ${(safe.length > 0 || view) && draw(entry, opening, gallery)}
    ${[blunder, outcome].map((frame) => draw(entry, frame, gallery, view))}</div>
    ${drawSteps(entry, steps, gallery)}
    <details class="aside"><summary>${moves.length > 1 ? `The ${moves.length} taps as a list` : 'The tap as a number'}</summary>
    A tap is an arrow's place in the file, from 0: <code>${moves.join(', ')}</code></details>`;
}

function describeOpening(safeMoves: number): string {
  if (safeMoves === 0) return 'The start. The very first tap can lose.';
  const taps =
    safeMoves === 1 ? 'tap the blue arrow' : `tap the ${safeMoves} blue arrows in their order`;
  return `From the start, ${taps}. The level can still be won.`;
}

/** Why a level cannot be won. */
export function deadStart(entry: Entry, gallery: Gallery): Html {
  const { level, label, solution } = entry;
  const reason = 'reason' in solution ? solution.reason : undefined;
  if (level.rules === 'flight') {
    const { outcome, steps } = framesOf(level, initialState(level), reason as Reason | undefined);
    return html`${draw(entry, outcome, gallery, closeUp(level, [outcome]))}${drawSteps(entry, steps, gallery)}`;
  }
  const pieces = reason?.kind === 'interlock' ? reason.pieces : [];
  const marks = pieces.map((piece): Mark => ({ piece, tone: 'warning', label: `${piece}` }));
  return html`<figure>${gallery.picture(level, label, { marks })}
    <figcaption>${reason ? describeReason(reason) : NO_SHORT_REASON}</figcaption></figure>`;
}

/** Where a level's warnings point. */
export function warned(entry: Entry, caption: string, gallery: Gallery): Html {
  const { level, warnings } = entry;
  if (level.rules === 'dial' || warnings.length === 0) return html`<p>${caption}</p>`;
  const heads = new Set(warnings.flatMap(({ cells }) => cells.map(String)));
  const pieces = level.arrows.flatMap(({ at }, piece) => (heads.has(`${at}`) ? [piece] : []));
  const marks = pieces.flatMap((piece): Mark[] => [
    { piece, tone: 'warning' },
    { kind: 'route', tone: 'warning', flight: routeOf(level, piece) },
  ]);
  const frame = { state: initialState(level), marks, caption };
  // The warnings are in the file's terms already.
  return draw({ ...entry, inFileTerms: String }, frame, gallery, closeUp(level, [frame]));
}

/** A frame as a picture, over its caption in the terms of the level's file. */
export function draw(entry: Entry, frame: Frame, gallery: Gallery, view?: Bounds): Html {
  const { level, label, inFileTerms } = entry;
  const [caption, legend] = [frame.caption, frame.legend ?? ''].map(inFileTerms);
  const options = {
    ...spotlight(level as FlightLevel, frame),
    ...framing(level as FlightLevel, frame, view),
  };
  return html`<figure>${gallery.picture(level, `${label}: ${caption}`, options)}
    <figcaption>${caption} <small>${legend}</small></figcaption></figure>`;
}

function drawSteps(entry: Entry, steps: readonly Frame[], gallery: Gallery): Html | false {
  const view = closeUp(entry.level as FlightLevel, steps);
  return (
    steps.length > 1 &&
    html`<details><summary>Why, step by step</summary>
      <p class="aside">Arrows that play no part are left out.</p>
      <div class="frames">${steps.map((step) => draw(entry, step, gallery, view))}</div></details>`
  );
}
