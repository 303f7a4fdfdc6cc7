import { dialCampaign, flightCampaign } from '@arrow-exodus/levels';
import { masterCampaign } from '@arrow-exodus/levels/masters';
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

  test.each([
    ['masters', masterCampaign],
    ['pictures', pictureCampaign],
  ])('prints and lists the set %s', async (set, campaign) => {
    expect((await cli(`campaign --set ${set} --json`)).json()).toEqual(campaign());
    const listed = (await cli(`campaign --set ${set} --chapter 4`)).out.match(/\b[MP]\d-\d+/g);
    const fourth = campaign().filter(({ chapter }) => chapter === 4);
    expect(listed).toEqual(fourth.map(({ name }) => name));
  });

  test('lists one chapter with its codes', async () => {
    const { out } = await cli('campaign --chapter 2');
    expect(out).toMatch(/^Chapter 2: /);
    expect(out.match(/AEX1:/g)).toHaveLength(12);
    expect((await cli('campaign --chapter 11')).code).toBe(2);
  });
});
