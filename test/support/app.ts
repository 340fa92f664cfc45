// Starts one real app. Tests get it through e2e/fixture.ts; other callers first need
// `prepareMachine()` and `ensureDisplay()`.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT } from './project';
import { findElectron } from '../../src/launcher/find-electron';
import { isRoot, sandboxFlags } from '../../src/launcher/sandbox';
import { attachByPipe } from './debugging-pipe';
import type { Namespace } from './network/namespace';

export interface AppOptions {
  profile: string;
  flags?: string[];
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** A network namespace to run in. Outside one, `--interface lo` is always added. */
  namespace?: Namespace;
  /** The built app that Electron runs. The default is this checkout. */
  appFolder?: string;
  /** What to run in place of Electron on the checkout, such as an installed app. */
  command?: string[];
  /** Attach with no port and no Node inspector, as `namespace` and `command` always do. */
  pipe?: boolean;
}

export interface Spot {
  page: Page;
  process: ChildProcess;
  profile: string;
  /** The main process. It throws for an app that is attached by pipe. */
  readonly app: ElectronApplication;
  /** What it has printed so far. */
  output(): string;
  /** Settles with the exit code, or null after a signal. */
  exited: Promise<number | null>;
  /** Ends it as a player would, and waits. */
  quit(): Promise<void>;
  /** Ends it with no warning, and waits. */
  kill(): Promise<void>;
}

/** The whole command line, for a test that watches an app which opens no window. */
export function commandLine(options: AppOptions): string[] {
  const { profile, flags = [], namespace, command, appFolder = ROOT } = options;
  const line = [
    ...(command ?? [findElectron().executable, appFolder, ...sandboxFlags]),
    // Xvfb has no GPU, and looking for one slows every start.
    ...(process.platform === 'linux' ? ['--disable-gpu'] : []),
    // Loopback needs no permission from macOS or a firewall, and holds nobody else's SPOT.
    ...(namespace ? [] : ['--interface', 'lo']),
    `--user-data-dir=${profile}`,
    ...flags,
  ];
  return namespace?.enter(line) ?? line;
}

export async function startApp(options: AppOptions): Promise<Spot> {
  const [file = '', ...args] = commandLine(options);
  const env = { ...process.env, ...options.env } as Record<string, string>;
  delete env.ELECTRON_RUN_AS_NODE;
  const { cwd, profile } = options;

  const byPipe = options.pipe || options.namespace || options.command;
  const app = byPipe
    ? null
    : await _electron.launch({
        executablePath: file,
        args,
        cwd,
        env,
        chromiumSandbox: !isRoot,
        // Playwright would force the light theme, and hide what the app itself asks for.
        colorScheme: null,
      });
  const child =
    app?.process() ??
    spawn(file, [...args, '--remote-debugging-pipe'], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
    });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const exited = new Promise<number | null>((done) => {
    child.once('exit', done).once('error', (error) => {
      output += error.message;
      done(null);
    });
  });
  const running = (): boolean => child.exitCode === null && child.signalCode === null;

  async function kill(): Promise<void> {
    // On Windows, Playwright starts the app through a shell.
    if (process.platform !== 'win32') child.kill('SIGKILL');
    else if (running()) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    await exited;
    // An app behind a launcher outlives it, but quits when its pipe closes.
    if (!app) child.stdio[3]?.destroy();
  }

  let page: Page;
  try {
    const context = app?.context() ?? (await attachByPipe(child));
    page = context.pages()[0] ?? (await context.waitForEvent('page', { timeout: 60_000 }));
    await page.waitForURL((url) => url.href !== 'about:blank');
  } catch (cause) {
    await kill();
    throw new Error(`The app opened no window. It printed:\n${output.slice(0, 4000)}`, { cause });
  }

  async function quit(): Promise<void> {
    if (!running()) return;
    if (app) await app.close();
    else {
      const session = await page.context().browser()?.newBrowserCDPSession();
      // The app may be gone before it answers.
      session?.send('Browser.close').catch(() => undefined);
    }
    await exited;
  }

  return {
    page,
    process: child,
    profile,
    get app(): ElectronApplication {
      if (!app) throw new Error('An app that is attached by pipe has no ElectronApplication.');
      return app;
    },
    output: () => output,
    exited,
    quit,
    kill,
  };
}
