'use client';

import type { Tap } from '@arrow-exodus/core';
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

/** The options of `createBoard`, and a few more. */
export interface BoardProps extends BoardOptions {
  /** The latest tap from core. Each new one is acted out. Its state is the default `state`. */
  readonly tap?: Tap;
  readonly className?: string;
  readonly style?: CSSProperties;
}

// React 18 warns of a layout effect on the server.
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** A board as a component. Its `ref` is the board's handle. On the server it is an empty `div`. */
export const Board = forwardRef<BoardHandle, BoardProps>(function Board(
  { tap, className, style, ...props },
  ref,
) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef<{ board: BoardHandle; options: BoardOptions; tap?: Tap }>(undefined);
  const options = { ...props, state: props.state ?? tap?.state };

  useBeforePaint(() => {
    const last = shown.current;
    const board = last?.board ?? createBoard(element.current as HTMLElement, options);
    shown.current = { board, options, tap };
    if (!last) return;
    if (tap && tap !== last.tap && options.level === last.options.level) board.animate(tap);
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
