'use client';

import type { Level, State, Tap } from '@arrow-exodus/core';
import { checkState } from '@arrow-exodus/core/internal';
import {
  type CSSProperties,
  createElement,
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { createBoard } from './live/board';
import type { BoardHandle, BoardOptions } from './live/options';
import type { LevelInput } from './picture/check';

/** The options of `createBoard`, and a few more. */
export interface BoardProps extends BoardOptions {
  /** The latest tap from core. Each new one is acted out. Until the level changes, its state is the default `state`. */
  readonly tap?: Tap;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** What the last render put on the board. */
interface Shown {
  readonly board: BoardHandle;
  readonly options: BoardOptions;
  /** The `level` prop, and the same as JSON. */
  readonly given: LevelInput;
  readonly levelText: string;
  readonly tap: Tap | undefined;
  /** False for a tap that is left over from an earlier level. */
  readonly isTapOfLevel: boolean;
}

function isStateOf(level: LevelInput, state: State): boolean {
  try {
    checkState(level as Level, state);
    return true;
  } catch {
    return false;
  }
}

// React 18 warns of a layout effect on the server.
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** A board as a component. Its `ref` is the board's handle. On the server it is an empty `div`. */
export const Board = forwardRef<BoardHandle, BoardProps>(function Board(
  { tap, className, style, ...props },
  ref,
) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef<Shown>(undefined);

  useBeforePaint(() => {
    const last = shown.current;
    // A level that is written in place is a new object at every render, and still the same level.
    const levelText =
      last && props.level === last.given ? last.levelText : JSON.stringify(props.level);
    const isSameLevel = last !== undefined && levelText === last.levelText;
    const level = isSameLevel ? last.options.level : props.level;
    const isNewTap = tap !== last?.tap;
    const isTapOfLevel =
      !!tap && (isNewTap ? isStateOf(level, tap.state) : isSameLevel && last.isTapOfLevel);
    const options = {
      ...props,
      level,
      state: props.state ?? (isTapOfLevel ? tap.state : undefined),
    };
    const board = last?.board ?? createBoard(element.current as HTMLElement, options);
    shown.current = { board, options, given: props.level, levelText, tap, isTapOfLevel };
    if (!last) return;
    if (isNewTap && isTapOfLevel && isSameLevel) board.animate(tap);
    // A prop that is no longer given goes back to its default.
    const cleared = Object.fromEntries(Object.keys(last.options).map((name) => [name, undefined]));
    board.update({ ...cleared, ...options });
  });
  useBeforePaint(
    () => () => {
      shown.current?.board.destroy();
      shown.current = undefined;
    },
    [],
  );
  useImperativeHandle(ref, () => shown.current?.board as BoardHandle, []);

  return createElement('div', { ref: element, className, style });
});
