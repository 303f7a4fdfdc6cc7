import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { dialChapters, flightChapters } from '../src/index';
import { masterChapters } from '../src/masters';
import { pictureChapters } from '../src/pictures';

// Players' records are keyed by these ids and codes. If this fails, put the boards back.
it.each([
  [
    'flight',
    flightChapters,
    120,
    '709841f3d0d807b1d9285134ccdc3a9284eee98fb9ec1dc3efab7238d0a75230',
  ],
  ['dial', dialChapters, 48, '207fac2279249cec9be182c75caedc85ac4ec10991dd8c20c304acf00fe2182d'],
  [
    'Masters',
    masterChapters,
    48,
    'dc54cd8ac9f8ccdeee98b876f499120430d956159d3d953b589e5cc9f14f30fb',
  ],
  [
    'picture',
    pictureChapters,
    48,
    '6ec2d9051f15d801c9582928eedef3d2418f5548a708d601a3a73597fb3bf934',
  ],
])('the %s campaign is as it was released', (_, chapters, count, digest) => {
  const rows = chapters().flatMap(({ levels }) => levels.map(({ id, code }) => `${id} ${code}`));
  expect(rows).toHaveLength(count);
  expect(createHash('sha256').update(rows.join('\n')).digest('hex')).toBe(digest);
});
