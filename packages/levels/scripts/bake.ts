import { bakeDial } from './dial/bake';
import { bakeFlight } from './flight/bake';

const BAKES = new Map([
  ['flight', bakeFlight],
  ['dial', bakeDial],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !BAKES.has(name))) {
  console.error('Usage: bake [flight] [dial]');
  process.exit(2);
}
for (const [name, bake] of BAKES) {
  if (asked.length === 0 || asked.includes(name)) await bake();
}
