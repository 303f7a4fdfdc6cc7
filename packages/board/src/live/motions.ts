import type { LevelJson, Pose, State, Tap } from '@arrow-exodus/core';
import { type Frame, frameAt } from '../geometry/frame';
import { type Motion, planMotion } from '../geometry/motion';
import { standingOf } from '../geometry/sprites';

interface Playing {
  readonly motion: Motion;
  readonly pieces: readonly number[];
  /** The state after its tap. */
  readonly state: State;
  readonly start: number;
  done(): void;
}

/**
 * The taps still being acted out. They are only pictures: the position has moved on already, so a
 * tap during one lands on the true board.
 */
export class Motions {
  #playing: Playing[] = [];
  #request = 0;
  readonly #onFrame: (hasLanded: boolean) => void;

  /** `hasLanded`: one has ended with its piece still on the board, to be drawn standing again. */
  constructor(onFrame: (hasLanded: boolean) => void) {
    this.#onFrame = onFrame;
  }

  /** The pieces that are in the air. */
  get away(): Set<number> {
    return new Set(this.#playing.flatMap(({ pieces }) => pieces));
  }

  get frames(): Frame[] {
    return this.#playing.map(({ motion, start }) => frameAt(motion, performance.now() - start));
  }

  /** A piece's new motion ends its old one. */
  play(level: LevelJson, tap: Tap): Promise<void> {
    const motion = planMotion(level, tap, 0);
    const pieces = motion.journeys.map(({ sprite }) => sprite.piece);
    if (pieces.length === 0) return Promise.resolve();
    this.#end((other) => other.pieces.some((piece) => pieces.includes(piece)));
    this.#request ||= requestAnimationFrame(this.#tick);
    return new Promise((done) =>
      this.#playing.push({ motion, pieces, state: tap.state, start: performance.now(), done }),
    );
  }

  /** Ends those that a state contradicts, as after an undo. */
  keepTo(level: LevelJson, state: State | undefined): void {
    const placeIn = (some: State | undefined, piece: number) => {
      const standing = standingOf(level, some, piece);
      return `${(standing as Pose | null)?.at ?? standing}`;
    };
    this.#end((each) =>
      each.pieces.some((piece) => placeIn(state, piece) !== placeIn(each.state, piece)),
    );
  }

  stop(): void {
    this.#end(() => true);
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #end(isOver: (playing: Playing) => boolean): Playing[] {
    const ended = this.#playing.filter(isOver);
    this.#playing = this.#playing.filter((each) => !ended.includes(each));
    for (const { done } of ended) done();
    return ended;
  }

  readonly #tick = (): void => {
    const ended = this.#end(
      ({ motion, start }) => performance.now() - start >= motion.milliseconds,
    );
    this.#request = this.#playing.length > 0 ? requestAnimationFrame(this.#tick) : 0;
    this.#onFrame(
      ended.some(({ motion }) =>
        motion.journeys.some(({ end }) => end === 'blocked' || end === 'rested'),
      ),
    );
  };
}
