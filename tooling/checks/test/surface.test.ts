import { describe, expect, it } from 'vitest';
import { declarationsOf, ENTRIES, exportsOf } from './declarations';

describe.each(ENTRIES)('the exports of $name', (entry) => {
  // Each is supported for good, so a change here should be meant.
  it('are declared as recorded', async () => {
    const record = `surface/${entry.name.replace('/', '-')}.snap`;
    await expect(declarationsOf(entry)).toMatchFileSnapshot(record);
  });

  it('all have TSDoc', () => {
    const bare = exportsOf(entry).filter(({ hasDoc }) => !hasDoc);
    expect(bare.map(({ name }) => name)).toEqual([]);
  });
});
