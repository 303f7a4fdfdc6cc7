import { parseGrid } from '@arrow-exodus/codec';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { createBoard } from '../src';
import { Board } from '../src/react';

const level = parseGrid('>.^');

test('a server renders the component as an empty box, with no warning', () => {
  const warn = vi.spyOn(console, 'error');
  const html = renderToString(createElement(Board, { level, className: 'box', onTap() {} }));
  expect(html).toBe('<div class="box"></div>');
  expect(warn).not.toHaveBeenCalled();
});

test('a server can import the element', async () => {
  await expect(import('../src/element')).resolves.toBeDefined();
});

test('a selector that found nothing is named as the cause', () => {
  expect(() => createBoard(null, { level })).toThrow('element: expected an element, found null');
});
