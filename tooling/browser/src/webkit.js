import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const STARTING_MILLISECONDS = 60_000;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so its driver runs on a virtual screen. */
async function startDriver() {
  const port = await freePort();
  const command = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', ...command], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    // A group of its own, so that the screen, the driver and the browser end together.
    detached: true,
  });

  async function send(path, body, method = 'POST') {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }

  const deadline = Date.now() + STARTING_MILLISECONDS;
  const isReady = () => send('/status', undefined, 'GET').catch(() => false);
  while (Date.now() < deadline && !(await isReady())) await sleep(100);
  return { send, stop: () => process.kill(-driver.pid) };
}

/** WebKitGTK, the engine of Safari, through WebDriver. */
export async function openWebKit() {
  const { send, stop } = await startDriver();
  const { sessionId } = await send('/session', { capabilities: {} }).catch((error) => {
    stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const act = (type, actions) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
