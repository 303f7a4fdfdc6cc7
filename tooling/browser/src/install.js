import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export function run(command) {
  console.log(`Getting a browser: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

/** Does nothing unless this is root on Debian, as in CI. */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const install = `apt-get install -y -qq --no-install-recommends ${packages}`;
  // The package lists are often fresh, from getting another browser a moment ago.
  if (run(install)) return;
  run('apt-get update -qq');
  run(install);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
