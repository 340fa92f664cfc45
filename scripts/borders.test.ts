import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, it } from 'vitest';
import { ROOT } from './project';

// The files named here do not exist, so they have no types. No border needs any.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function crossesBorder(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted-'));
}

describe("ESLint's borders", () => {
  it.each([
    ['setTimeout(() => {}, 1)', 'src/main/game/x.ts', 'src/main/runtime.ts'],
    ['Date.now()', 'src/main/spot/x.ts', 'src/main/storage/x.ts'],
    ['new Date()', 'src/main/radio/x.ts', 'src/renderer/x.ts'],
    ['Math.random()', 'src/main/computer/x.ts', 'src/main/computer/x.test.ts'],
    ["import { randomBytes } from 'node:crypto'", 'src/main/radio/x.ts', 'src/main/runtime.ts'],
    [
      "import { generateKeyPairSync } from 'node:crypto'",
      'src/main/radio/x.ts',
      'src/main/storage/x.ts',
    ],
    ["import 'node:fs'", 'src/main/cli.ts', 'src/main/storage/x.ts'],
    ["import { createSocket } from 'node:dgram'", 'src/main/runtime.ts', 'src/main/sockets/x.ts'],
    ["import { hostname } from 'node:os'", 'src/main/desktop/x.ts', 'src/main/sockets/x.ts'],
    ["import 'electron'", 'src/main/storage/x.ts', 'src/main/desktop/x.ts'],
    ["import 'electron'", 'src/renderer/x.ts', 'src/preload/x.ts'],
    ["import { createHash } from 'node:crypto'", 'src/shared/x.ts', 'src/main/radio/x.ts'],
    ["import '../main/game/leds'", 'src/renderer/x.ts', 'src/bot/x.ts'],
    ["import '../game/leds'", 'src/main/radio/x.ts', 'src/main/spot/x.ts'],
    ['Date.now()', 'src/main/spot/pairing/x.ts', 'src/launcher/x.ts'],
    ["import '../../storage/history'", 'src/main/spot/play/x.ts', 'src/main/desktop/menu/x.ts'],
    ["import '../../../runtime'", 'src/main/spot/a/b/x.ts', 'src/main/desktop/a/b/x.ts'],
    ["import '../../spot/spot'", 'src/main/radio/a/x.ts', 'src/main/desktop/a/x.ts'],
    ["import '../../main/game/leds'", 'src/shared/a/x.ts', 'src/bot/a/x.ts'],
    ["import '../locales/en'", 'src/shared/x.ts', 'src/renderer/x.ts'],
    ["import '../main/game/leds'", 'src/locales/x.ts', 'src/bot/x.ts'],
    ["import 'node:fs'", 'src/locales/x.ts', 'src/launcher/x.ts'],
    ["import '../main/cli'", 'src/launcher/x.ts', 'src/bot/x.ts'],
    ["import '../../scripts/project'", 'src/launcher/x.ts', 'test/support/project.ts'],
    ["import '../../../test/sim/world'", 'src/main/spot/x.ts', 'src/main/spot/x.test.ts'],
    ["'session' in state", 'src/main/spot/x.ts', 'test/sim/x.ts'],
    ["'session' in state", 'src/renderer/x.ts', 'src/renderer/x.test.ts'],
    ["{'session' in state}", 'src/renderer/X.svelte', 'e2e/X.svelte'],
    ["import '../test/support/app'", 'scripts/x.ts', 'e2e/x.ts'],
    ["import '../../e2e/fixture'", 'scripts/package/x.ts', 'e2e/install/x.ts'],
    ["import '../../e2e/fixture'", 'bench/app/x.ts', 'e2e/install/x.ts'],
    ["import '../../scripts/project'", 'e2e/install/x.spec.ts', 'test/tools/x.ts'],
    ["import '../../test/lab/kit/lab'", 'bench/radio/x.ts', 'test/lab/x.test.ts'],
    [
      "import { startRuntime } from '../../src/main/runtime'",
      'test/lab/x.test.ts',
      'test/support/headless-spot.ts',
    ],
  ])('bar %s from %s, but not from %s', async (code, barred, allowed) => {
    expect(await crossesBorder(barred, code)).toBe(true);
    expect(await crossesBorder(allowed, code)).toBe(false);
  });
});

it.each([
  ['<p>Your move</p>', true],
  ['{#if won}Won{/if}', true],
  ['<button title="Close"></button>', true],
  ["<p>{won ? 'You won' : ''}</p>", true],
  ['<p class="soft note">SW1 {say(\'close\')}</p>', false],
])('words in the component %s fail the lint: %s', async (code, fails) => {
  expect(await crossesBorder('src/renderer/X.svelte', code)).toBe(fails);
});
