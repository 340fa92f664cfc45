// `npm run package [-- TARGET…]`: the installers for this system, into dist/.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import { buildIfStale } from '../build-app';
import { runScript } from '../../src/launcher/run-script';
import { ROOT, succeeds } from '../project';
import { findElectron } from '../../src/launcher/find-electron';
import { officialVersion } from '../../src/launcher/official-download';
import { builderConfig } from './config';
import { buildDeb } from './deb';
import { fetchFailure } from './skip';

// With hard links, which it uses on CI, electron-builder cannot put our AppRun over its own.
process.env.USE_HARD_LINKS = 'false';
// A workflow passes a missing secret as an empty variable, which would be taken for a path.
for (const [name, value] of Object.entries(process.env)) {
  if (value === '' && /^(WIN_)?CSC_|^APPLE_|^AZURE_/.test(name)) delete process.env[name];
}
const { build } = await import('electron-builder');

const DIST = join(ROOT, 'dist');
const UNPACKED = join(
  DIST,
  process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
);

/** Each gives the reason why it was skipped, or null. */
type Targets = Record<string, () => Promise<string | null>>;

async function byBuilder(config: Configuration, prepackaged?: string): Promise<string | null> {
  try {
    await build({ projectDir: ROOT, config, prepackaged, publish: 'never' });
    return null;
  } catch (error) {
    const reason = fetchFailure(error);
    if (reason === null) throw error;
    return `its tools could not be fetched (${reason})`;
  }
}

function linuxTargets(): Targets {
  let unpacked: Promise<string> | undefined;
  async function unpack(): Promise<string> {
    const { dist, version } = findElectron();
    if (version !== officialVersion()) {
      console.warn(
        `These installers hold Electron ${version}: test with them, do not release them.`,
      );
    }
    const config = { ...builderConfig(process.env), electronDist: dist, electronVersion: version };
    await build({ projectDir: ROOT, config, linux: ['dir'], publish: 'never' });
    // Electron's demo app comes along with electronDist.
    rmSync(join(UNPACKED, 'resources', 'default_app.asar'), { force: true });
    return version;
  }
  return {
    async deb() {
      if (!succeeds(['dpkg-deb', '--version'])) return 'dpkg-deb is not installed';
      await buildDeb(UNPACKED, DIST, await (unpacked ??= unpack()));
      return null;
    },
    async AppImage() {
      const electronVersion = await (unpacked ??= unpack());
      return byBuilder({ ...builderConfig(process.env), electronVersion }, UNPACKED);
    },
  };
}

function targetsHere(): Targets {
  if (process.platform === 'linux') return linuxTargets();
  const name = process.platform === 'darwin' ? 'dmg' : 'exe';
  return { [name]: () => byBuilder(builderConfig(process.env)) };
}

await runScript(async () => {
  const targets = targetsHere();
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(targets, name));
  if (unknown !== undefined) {
    console.error(
      `"${unknown}" is no target here. Choose from: ${Object.keys(targets).join(', ')}.`,
    );
    return 2;
  }

  buildIfStale();
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  const report: string[] = [];
  let skipped = 0;
  for (const [name, make] of Object.entries(targets)) {
    if (named.length > 0 && !named.includes(name)) continue;
    const reason = await make();
    if (reason !== null) skipped++;
    const file = readdirSync(DIST).find((entry) => entry.endsWith(`.${name}`));
    if (reason === null && !file) throw new Error(`No .${name} file was made.`);
    report.push(reason === null ? `Built dist/${file}` : `Skipped ${name}: ${reason}.`);
  }
  console.log(`\n${report.join('\n')}`);
  // A target that was asked for by name must not go missing from a release unnoticed.
  return skipped === report.length || (skipped > 0 && named.length > 0) ? 1 : 0;
});
