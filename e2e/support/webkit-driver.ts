import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from '../../test/server';

type Point = [x: number, y: number];

/** The little that one flow needs to be played in any browser. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  run(expression: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  /** With no distance it is a click. */
  drag(from: Point, by: Point): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Safari's engine, as WebKitGTK, over WebDriver on a virtual display. */
export async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  // Its own process group, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid!);

  async function call(path: string, body?: object) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('status')).toPass({ timeout: 60_000 });
    const { sessionId } = await call('session', { capabilities: {} });
    const send = (path: string, body: object) => call(`session/${sessionId}/${path}`, body);
    const act = (type: string, actions: object[]) => send('actions', { actions: [{ type, id: type, actions }] });
    return {
      visit: (url) => send('url', { url }),
      run: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
      press: (value) =>
        act('key', [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      drag: ([x, y], [dx, dy]) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          ...[0.5, 1].map((share) => ({ type: 'pointerMove', x: x + dx * share, y: y + dy * share })),
          { type: 'pointerUp', button: 0 },
        ]),
      close: async () => stop(),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
