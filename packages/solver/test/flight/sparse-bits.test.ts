import { expect, it } from 'vitest';
import { SparseBits } from '../../src/flight/decide/sparse';

const bits = new SparseBits(100_000);
function keyOf(members, tag = 0) {
  bits.clear();
  for (const bit of members) bits.add(bit >> 5, 1 << bit);
  return bits.key(tag);
}

it('a key tells sets and tags apart, but not orders', () => {
  const sets = [[], [0], [16], [31], [32], [0, 32], [31, 1_500_000], [1_500_000], [2 ** 21]];
  const keys = sets.flatMap((set) => [keyOf(set), keyOf(set, 1)]);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keyOf([900, 3, 40, 3])).toBe(keyOf([3, 40, 900]));
});

it("a room's key is as short on a large board as on a small one", () => {
  expect(keyOf([1_500_000, 1_500_001])).toHaveLength(keyOf([0, 1]).length);
});
