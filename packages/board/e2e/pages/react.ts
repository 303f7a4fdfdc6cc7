// A page that a server rendered, brought to life under StrictMode.
import { parseGrid } from '@arrow-exodus/codec';
import { initialState, tap } from '@arrow-exodus/core';
import { createElement, StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import '../../src/element';
import { Board } from '../../src/react';

/** The level is made anew at every render, as one that is written in place is. */
function WithBoard({ grid = '>.>.', mountKey, ...props }) {
  const level = parseGrid(grid);
  const [last, setLast] = useState();
  return createElement(Board, {
    key: mountKey,
    level,
    tap: last,
    onTap: (piece) => setLast(tap(level, last?.state ?? initialState(level), piece)),
    ref: (board) => void Object.assign(window, { board }),
    ...props,
  });
}

function WithElement({ grid }) {
  const [taps, setTaps] = useState(0);
  const ontap = () => setTaps(taps + 1);
  return createElement('arrow-exodus-board', { level: parseGrid(grid), title: `${taps}`, ontap });
}

const app = ({ asElement, ...props }) =>
  createElement(StrictMode, null, createElement(asElement ? WithElement : WithBoard, props));
const root = hydrateRoot(document.querySelector('main'), app({ words: 'zh' }));

Object.assign(window, { root, render: (props) => root.render(app(props)) });
