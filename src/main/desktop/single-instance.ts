import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';

// The arguments travel as one ASCII string. Electron 41 garbles some other data, such as an array
// of nine, and the second copy then kills the first (electron/electron#52020).
const pack = (args: string[]): string => encodeURIComponent(JSON.stringify(args));
const Handover = v.object({
  args: v.pipe(v.string(), v.transform(decodeURIComponent), v.parseJson(), v.array(v.string())),
});

/** False when another copy has this profile. That copy is then handed the arguments. */
export function claimProfile(profile: string, args: string[]): boolean {
  // Chromium reads only `--user-data-dir=DIR`, and the lock lies in that folder.
  app.setPath('userData', profile);
  // The lock also fails on a read-only or full disk, where play must go on.
  return app.requestSingleInstanceLock({ args: pack(args) }) || !isHeld(profile);
}

/** Looks at Chromium's lock: a file that dies with its process, or a link to `HOST-PID`. */
function isHeld(profile: string): boolean {
  if (process.platform === 'win32') return existsSync(join(profile, 'lockfile'));
  try {
    const pid = Number(readlinkSync(join(profile, 'SingletonLock')).split('-').at(-1));
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The event's own `argv` is reordered, which parts flags from their values. */
export function onSecondStart(listener: (args: string[], folder: string) => void): void {
  app.on('second-instance', (_event, _argv, folder, data) => {
    const handover = v.safeParse(Handover, data);
    listener(handover.success ? handover.output.args : [], folder);
  });
}
