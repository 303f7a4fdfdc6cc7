import { dialCampaign, flightCampaign } from '@arrow-exodus/levels';
import { pictureCampaign } from '@arrow-exodus/levels/pictures';
import { describe, expect, test } from 'vitest';
import { cli } from './cli';

describe('campaign', () => {
  test.each([
    ['flight', flightCampaign],
    ['dial', dialCampaign],
  ])('prints the %s levels in order, in a form that reads back', async (rules, campaign) => {
    const { out, json } = await cli(`campaign --rules ${rules} --json`);
    expect(json()).toEqual(campaign());
    expect(json()[0]).toMatchObject({ chapter: 1, tutorial: true });
    expect((await cli('decode --json', out)).out).toBe(out);
  });

  test.each([['pictures', pictureCampaign]])(
    'prints and lists the set %s',
    async (set, campaign) => {
      expect((await cli(`campaign --set ${set} --json`)).json()).toEqual(campaign());
      expect((await cli(`campaign --set ${set} --chapter 4`)).out.match(/AEX1:/g)).toHaveLength(12);
    },
  );

  test('lists one chapter with its codes', async () => {
    const { out } = await cli('campaign --chapter 2');
    expect(out).toMatch(/^Chapter 2: /);
    expect(out.match(/AEX1:/g)).toHaveLength(12);
    expect((await cli('campaign --chapter 11')).code).toBe(2);
  });
});
