import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, tool } from './project';

const FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts'];
// A hash of the sources last built. Any other build, such as `npm run dev`, deletes it with out/main.
const STAMP = join(ROOT, 'out', 'main', '.sources');

export function buildIfStale(): void {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) build();
}

export function build(): void {
  const sources = fingerprint();
  const steps = [
    [...tool('electron-vite'), 'build'],
    [...tool('vite'), 'build', '--config', 'scripts/launcher.vite.config.ts'],
    [...tool('vite'), 'build', '--config', 'scripts/bot.vite.config.ts'],
  ];
  for (const step of steps) {
    // Standard output belongs to the app: `npm start -- --version` prints nothing else there.
    if (run([...step, '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] }) !== 0) {
      throw new Error('The build failed.');
    }
  }
  writeFileSync(STAMP, sources);
}

function fingerprint(): string {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' }).map(
    (name) => join('src', name),
  );
  const hash = createHash('sha256');
  for (const path of [...FILES, ...sources].sort()) {
    const file = join(ROOT, path);
    if (path.endsWith('.test.ts') || !statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`${path}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}
