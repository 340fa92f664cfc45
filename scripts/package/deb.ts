import {
  chmodSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Installer } from 'electron-installer-debian';
import { ROOT } from '../project';
import { ICON_SIZES, ICON_SOURCE, iconFile } from './icons';
import { desktopEntry } from './languages';

/** What Electron needs, and GTK does not bring along. */
const DEPENDS = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1',
  // Loaded at run time. Under Wayland only a notification shows an invitation.
  'libnotify4',
];
/** Also loaded at run time. Without them sound goes through ALSA, and drawing is done in software. */
const RECOMMENDS = ['libpulse0', 'libegl1', 'libgl1'];

/**
 * Makes the .deb from electron-builder's unpacked app. This needs only dpkg-deb, so the package
 * that the tests install is made the same way as a release. Its chrome-sandbox is set-uid, which
 * lets the sandbox start where user namespaces are barred.
 */
export async function buildDeb(unpacked: string, dest: string, electron: string): Promise<void> {
  const src = mkdtempSync(join(tmpdir(), 'spot-deb-'));
  try {
    cpSync(unpacked, src, { recursive: true });
    rmSync(join(src, 'AppRun'));
    cpSync(join(ROOT, 'LICENSE'), join(src, 'LICENSE'));
    writeFileSync(join(src, 'version'), electron);
    openToEveryone(src);
    const installer = new Installer({
      logger: () => undefined,
      rename: (folder: string) => join(folder, '<%= name %>_<%= version %>_<%= arch %>.deb'),
      src,
      dest,
      arch: process.arch === 'x64' ? 'amd64' : process.arch,
      section: 'games',
      // A little larger than xz, and made in seconds where xz takes minutes.
      compression: 'zstd',
      productDescription:
        'Two switches, eight LEDs and best-of matches. Two computers find each other by themselves; nothing goes to the internet.',
      desktopTemplate: join(ROOT, 'build', 'spot-rps.desktop'),
      translatedKeys: desktopEntry(),
      icon: Object.fromEntries([
        ['scalable', ICON_SOURCE],
        // The hicolor theme ends at 512.
        ...ICON_SIZES.filter((size) => size <= 512).map((n) => [`${n}x${n}`, iconFile(n)]),
      ]),
    });
    await installer.generateDefaults();
    // Its own list can only be added to, and can pull in much of KDE for a trash can.
    Object.assign(installer.generateOptions(), {
      depends: DEPENDS,
      recommends: RECOMMENDS,
      suggests: [],
    });
    await installer.createStagingDir();
    await installer.createContents();
    await installer.createPackage();
    await installer.movePackage();
  } finally {
    rmSync(src, { recursive: true });
  }
}

/** Root will own these files, so a private folder or a strict umask would lock players out. */
function openToEveryone(folder: string): void {
  for (const name of ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
    const path = join(folder, name);
    chmodSync(path, statSync(path).mode & 0o100 ? 0o755 : 0o644);
  }
}
