import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { storageTrouble } from '../src/services/storage/safe-storage';
import { createStored } from '../src/services/storage/stored';

const KEY = 'arrow-exodus:test';
const schema = v.object({ items: v.array(v.string()) });
const openTab = () => createStored({ key: 'test', version: 1, schema, empty: { items: [] } });
const add = (tab, item) => tab.update(({ items }) => ({ items: [...items, item] }));

let texts = new Map();
let isFull = false;

beforeEach(() => {
  texts = new Map();
  isFull = false;
  vi.stubGlobal('localStorage', {
    getItem: (key) => texts.get(key) ?? null,
    setItem(key, text) {
      if (isFull) throw new DOMException('full', 'QuotaExceededError');
      texts.set(key, text);
    },
  });
});

test('a tab that missed the other’s change still builds on it', () => {
  const [one, two] = [openTab(), openTab()];
  add(one, 'a');
  add(two, 'b');
  add(one, 'c');
  expect(openTab().get().items).toEqual(['a', 'b', 'c']);
});

test('full storage warns, carries on in memory, and saves it all once there is room', () => {
  const tab = openTab();
  add(tab, 'a');
  isFull = true;
  add(tab, 'b');
  expect(storageTrouble.get()).toBe('full');
  isFull = false;
  add(tab, 'c');
  expect(openTab().get().items).toEqual(['a', 'b', 'c']);
});

test('unreadable text is kept aside once, however often it is met', () => {
  texts.set(KEY, 'oops');
  openTab();
  add(openTab(), 'a');
  expect([...texts.values()]).toEqual(['{"version":1,"items":["a"]}', 'oops']);
});

test('unreadable text that cannot be kept aside is never overwritten', () => {
  texts.set(KEY, '{"version":2}');
  isFull = true;
  const tab = openTab();
  isFull = false;
  add(tab, 'a');
  expect(tab.get().items).toEqual(['a']);
  expect(texts.get(KEY)).toBe('{"version":2}');
});

test('a write says whether it was stored, and a commit that was not changes nothing', () => {
  const tab = openTab();
  expect(add(tab, 'a')).toBe(true);
  isFull = true;
  expect(tab.commit(() => ({ items: [] }))).toBe(false);
  expect(tab.get().items).toEqual(['a']);
  expect(add(tab, 'b')).toBe(false);
  isFull = false;
  expect(tab.commit(({ items }) => ({ items: items.slice(1) }))).toBe(true);
  expect(openTab().get().items).toEqual(['b']);
});
