// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type KeyInput } from 'puppeteer-core';
import which from 'which';

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const PATIENCE = 30_000;

/** Tries again until `attempt` stops throwing. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export async function firefox(): Promise<Driver> {
  const executablePath = which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: PATIENCE });
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 750 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key as KeyInput),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS: Record<string, string> = {
  Tab: '\ue004',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const words = ['-a', '-s', '-screen 0 1280x900x24', which.sync('WebKitWebDriver')];
  // In a group of its own, so that the display ends with it.
  const server = spawn(which.sync('xvfb-run'), [...words, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  process.once('exit', () => process.kill(-server.pid!));
  server.unref();

  async function send(path: string, body?: object, method = 'POST') {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await eventually(() => send('', { capabilities: {} }));
  const command = (name: string, body: object) => send(`/${sessionId}/${name}`, body);
  return {
    goto: (url) => command('url', { url }),
    evaluate: (expression) =>
      command('execute/sync', { script: `return (${expression})`, args: [] }),
    press(key) {
      const value = WEBDRIVER_KEYS[key] ?? key;
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async click(selector) {
      const element = await command('element', { using: 'css selector', value: selector });
      return command(`element/${Object.values(element)[0]}/click`, {});
    },
    close: () => send(`/${sessionId}`, undefined, 'DELETE'),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
