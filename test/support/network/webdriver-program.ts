// Runs WebKit's driver, and passes requests on to it: its port is not reachable from other namespaces.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from './serve';

const PORT = 4444;
const START_TRIES = 600;

async function request(method: string, path: string, body?: object): Promise<unknown> {
  const url = `http://127.0.0.1:${PORT}${path}`;
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: unknown };
  if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
  return value;
}

async function start(env: Record<string, string | undefined>): Promise<void> {
  spawn('WebKitWebDriver', [`--port=${PORT}`], {
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });
  for (let tries = 0; tries < START_TRIES; tries++) {
    if (await request('GET', '/status').catch(() => null)) return;
    await sleep(100);
  }
  throw new Error('WebKitWebDriver did not start.');
}

const api = { start, request };
export type WebDriverApi = typeof api;
serve(api);
