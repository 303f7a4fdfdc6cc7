import { dialCampaign, flightCampaign } from '../src/index';
import { bakeMasters } from './masters/bake';
import { bakePictures } from './pictures/bake';
import { writeSheet } from './sheet';
import { drawStyles } from './styles';

/** The released campaigns are data to keep: a bake only draws them. */
function drawReleased(): void {
  writeSheet('flight-campaign', flightCampaign(), { title: 'The flight campaign', columns: 12 });
  writeSheet('dial-campaign', dialCampaign(), { title: 'The dial campaign' });
}

const BAKES = new Map<string, () => void | Promise<void>>([
  ['sheets', drawReleased],
  ['masters', bakeMasters],
  ['pictures', bakePictures],
  ['styles', drawStyles],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !BAKES.has(name))) {
  console.error(`Usage: bake [${[...BAKES.keys()].join('] [')}]`);
  console.error('The flight and dial campaigns are released, and cannot be baked again.');
  process.exit(2);
}
for (const [name, bake] of BAKES) {
  if (asked.length === 0 || asked.includes(name)) await bake();
}
