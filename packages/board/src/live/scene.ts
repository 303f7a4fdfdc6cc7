import type { Arrow, LevelJson, Pose, State } from '@arrow-exodus/core';
import { centerOf, widthOf } from '../geometry/cells';
import { lockLeft } from '../geometry/fittings';
import type { Frame } from '../geometry/frame';
import { beatsOf, piecesOf, spriteOf, standingOf } from '../geometry/sprites';
import { type Child, type Drawing, el, square } from '../picture/drawing';
import { drawFittings } from '../picture/fittings';
import { drawFloor, drawTerrain } from '../picture/ground';
import { drawMarks, drawOutlined } from '../picture/marks';
import { type Pen, penFor, recoloured } from '../picture/pen';
import { drawFrame, drawSprite } from '../picture/pieces';
import { themeOf, withVariables } from '../picture/theme';
import { describeCells, describePiece } from '../words/describe';
import { type Words, wordsOf } from '../words/words';
import type { CheckedOptions } from './options';

/** What a live board adds to its options. */
export interface Moment {
  /** The dial's angle, which always changes the short way round. */
  readonly turn: number;
  readonly selected: number | undefined;
  /** The piece that Tab lands on, if it is still there. */
  readonly tabStop: number | undefined;
  /** Hidden while their pictures are in the air. They can still be tapped. */
  readonly away: ReadonlySet<number>;
}

/** Past this, a table is no way to read a board, and would slow every move. */
const MOST_TABLE_CELLS = 400;
/** A browser paints a whole `svg` again when anything in it changes, so each has only so many pieces. */
const BATCH = 64;

/** Draws a live board, and draws again only the parts whose causes have changed. */
export class Scene {
  pen!: Pen;
  words!: Words;
  #options!: CheckedOptions;
  #turn = 0;
  #marks: [under: Drawing, over: Drawing] = [el('g', {}), el('g', {})];
  readonly #kept = new Map<string | number, { causes: readonly unknown[]; value: unknown }>();

  /** Layers: the ground, and then the pieces that stand on it, a batch to each. */
  standing(options: CheckedOptions, moment: Moment): Drawing[] {
    const { level, state, look, shaped, mode, colorOf } = options;
    const theme = themeOf(options.theme);
    const words = wordsOf(options.words);
    const base = this.#keep('pen', [level, look, ...Object.values(theme)], () =>
      penFor(level, withVariables(theme), look),
    );
    const pen = recoloured(base, colorOf);
    this.pen = pen;
    this.words = this.#keep('words', Object.values(words), () => words);
    this.#options = options;
    this.#turn = moment.turn;

    const isOn = (piece: number) => standingOf(level, state, piece);
    const { selected = -1, tabStop = -1 } = moment;
    const stop = isOn(tabStop) ? tabStop : piecesOf(level).findIndex((_, piece) => isOn(piece));
    const chosen = [selected, pen.twins.get(selected)?.partner ?? -1];
    const pieces = piecesOf(level).map(
      (_, piece) =>
        Boolean(isOn(piece)) &&
        this.#piece(base, piece, piece === stop, chosen.includes(piece), moment.away.has(piece)),
    );
    this.#marks = this.#drawMarks(chosen.filter((piece) => !moment.away.has(piece)));
    const ground = this.#turning(
      this.#keep('floor', [base, shaped, mode], () => drawFloor(pen, shaped, mode === 'edit')),
      this.#keep('terrain', [base, state && 'terrain' in state && state.terrain], () =>
        drawTerrain(pen, state),
      ),
      this.#keep('fittings', [base, state], () => drawFittings(pen, state)),
    );
    const batches = Array.from({ length: Math.ceil(pieces.length / BATCH) }, (_, i) => {
      const batch = pieces.slice(i * BATCH, (i + 1) * BATCH);
      return this.#keep(`batch ${i}`, [base, ...batch], () => this.#turning(batch));
    });
    return [ground, ...batches];
  }

  /** What changes often, for a layer of its own: marks, and the arrows in the air. */
  overlay(frames: readonly Frame[]): Drawing {
    const [under, over] = this.#marks;
    return this.#turning(
      under,
      el(
        'g',
        {},
        frames.map((frame) => drawFrame(this.pen, frame, this.#turn)),
      ),
      over,
    );
  }

  /** The board as a table that only screen readers see, to trace routes with their table keys. */
  table(): Drawing[] {
    const { level, state, mode } = this.#options;
    if (mode === 'edit' || level.rules === 'dial') return [];
    return this.#keep('table', [level, state, this.words], () => {
      if (widthOf(level) * level.terrain.length > MOST_TABLE_CELLS) return [];
      const rows = describeCells(this.words, level, state).map((row) =>
        el(
          'tr',
          {},
          row.map((name) => el('td', {}, name)),
        ),
      );
      return [el('table', { 'aria-label': this.words.terrain }, el('tbody', {}, rows))];
    });
  }

  #turning(...layers: Child[]): Drawing {
    const turn = this.#options.level.rules === 'dial' ? this.#turn : undefined;
    return el('g', { class: 'turning', turn }, layers);
  }

  #drawMarks(selected: readonly number[]): [Drawing, Drawing] {
    const { level, state, marks = [], cursor } = this.#options;
    const { pen } = this;
    const outlines = selected.map((piece) => {
      const sprite = spriteOf(level, state, piece);
      const colour = () => (level.rules === 'dial' ? pen.ink.text : pen.colourOf(piece));
      return (
        sprite &&
        el('g', { key: `${piece}` }, drawOutlined(pen, sprite, state, colour(), this.#turn))
      );
    });
    const [under, over] = drawMarks(pen, state, marks, this.#turn);
    const corner = level.rules === 'dial' ? 0.5 : 0.12;
    return [
      el('g', { class: 'marks' }, el('g', {}, outlines), under),
      el(
        'g',
        { class: 'marks' },
        over,
        cursor && square(1, corner, { class: 'cursor' }, centerOf(level, cursor)),
      ),
    ];
  }

  #piece(base: Pen, piece: number, isStop: boolean, isSelected: boolean, isAway: boolean) {
    const { level, state, mode } = this.#options;
    const { pen, words } = this;
    const twin = pen.twins.get(piece)?.partner;
    const looks = [base, pen.colourOf(piece), this.#turn, ...shownOf(level, state, piece, twin)];
    return this.#keep(piece, [...looks, words, mode, isStop, isSelected, isAway], () => {
      const sprite = spriteOf(level, state, piece);
      if (!sprite) return undefined;
      const attributes = {
        key: `${piece}`,
        'data-piece': piece,
        'data-selected': isSelected,
        opacity: isAway ? 0 : undefined,
      };
      const button = {
        key: 'button',
        role: 'button',
        tabindex: isStop ? 0 : -1,
        'aria-label': describePiece(words, level, state, piece, twin),
      };
      const isRound = sprite.kind === 'dial' || sprite.kind === 'spinner';
      return el(
        'g',
        attributes,
        drawSprite(pen, sprite, this.#turn, { state }),
        mode !== 'edit' && square(1, isRound ? 0.5 : 0.2, button, sprite.head),
      );
    });
  }

  #keep<T>(name: string | number, causes: readonly unknown[], make: () => T): T {
    const kept = this.#kept.get(name);
    if (kept?.causes.every((cause, i) => cause === causes[i])) return kept.value as T;
    const value = make();
    this.#kept.set(name, { causes, value });
    return value;
  }
}

/** What of a state shows in one piece's picture or in its name. */
function shownOf(level: LevelJson, state: State | undefined, piece: number, twin = -1): unknown[] {
  if (level.rules === 'dial') return [];
  const arrow: Arrow = level.arrows[piece];
  const { at, dir } = standingOf(level, state, piece) as Pose;
  return [
    at[0],
    at[1],
    dir,
    beatsOf(arrow, state),
    lockLeft(arrow, state),
    Boolean(standingOf(level, state, twin)),
  ];
}
