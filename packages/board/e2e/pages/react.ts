// A page that a server rendered, brought to life under StrictMode.
import { parseGrid } from '@arrow-exodus/codec';
import { initialState, tap } from '@arrow-exodus/core';
import { createElement, StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Board } from '../../src/react';

const level = parseGrid('>.>.');

function App(props) {
  const [last, setLast] = useState();
  return createElement(Board, {
    level,
    tap: last,
    onTap: (piece) => setLast(tap(level, last?.state ?? initialState(level), piece)),
    ref: (board) => void Object.assign(window, { board }),
    ...props,
  });
}

const app = (props) => createElement(StrictMode, null, createElement(App, props));
const root = hydrateRoot(document.querySelector('main'), app({ words: 'zh' }));

Object.assign(window, { root, render: (props) => root.render(app(props)) });
