import { dialCampaign, flightCampaign } from '../src/index';
import { pictureCampaign } from '../src/pictures';
import { bakeMasters } from './masters/bake';
import { writeSheet } from './sheet';
import { drawStyles } from './styles';

/** The campaigns and the pictures are released, and so are data to keep: a bake only draws them. */
function drawReleased(): void {
  writeSheet('flight-campaign', flightCampaign(), { title: 'The flight campaign', columns: 12 });
  writeSheet('dial-campaign', dialCampaign(), { title: 'The dial campaign' });
  writeSheet('pictures', pictureCampaign(), { title: 'The pictures', look: 'lines' });
}

const BAKES = new Map<string, () => void | Promise<void>>([
  ['sheets', drawReleased],
  ['masters', bakeMasters],
  ['styles', drawStyles],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !BAKES.has(name))) {
  console.error(`Usage: bake [${[...BAKES.keys()].join('] [')}]`);
  console.error('The campaigns and the pictures are released, and cannot be baked again.');
  process.exit(2);
}
for (const [name, bake] of BAKES) {
  if (asked.length === 0 || asked.includes(name)) await bake();
}
