import type { Host } from './host';
import type { Program } from './program';
import type { Site } from './site';
import type { WebDriverApi } from './webdriver-program';

const PROGRAM = new URL('./webdriver-program.ts', import.meta.url);
/** The browser's processes all end with the program, as the first of a new set of processes. */
const OWN_PROCESSES = ['unshare', '--pid', '--fork', '--kill-child', '--mount-proc'];

/** WebKitGTK, which has Safari's engine, on the current display. It ends with the site. */
export class WebKit {
  private constructor(
    private readonly driver: Program<WebDriverApi>,
    private readonly session: string,
  ) {}

  static async start(site: Site, host: Host, home: string): Promise<WebKit> {
    const driver = await site.start<WebDriverApi>(host, PROGRAM, OWN_PROCESSES);
    await driver.call('start', {
      HOME: home,
      DISPLAY: process.env.DISPLAY,
      XAUTHORITY: process.env.XAUTHORITY,
      // Its sandbox does not start as root, and Xvfb has no GPU.
      WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    });
    const session = await driver.call('request', 'POST', '/session', { capabilities: {} });
    return new WebKit(driver, (session as { sessionId: string }).sessionId);
  }

  async goto(url: string): Promise<void> {
    await this.command('url', { url });
  }

  async evaluate<T>(run: () => T): Promise<T> {
    return (await this.command('execute/sync', { script: `return (${run})()`, args: [] })) as T;
  }

  async click(selector: string): Promise<void> {
    await this.command(`element/${await this.find(selector)}/click`, {});
  }

  async fill(selector: string, text: string): Promise<void> {
    await this.command(`element/${await this.find(selector)}/value`, { text });
  }

  private async find(selector: string): Promise<string> {
    const found = await this.command('element', { using: 'css selector', value: selector });
    return Object.values(found as object).join();
  }

  private command(path: string, body: object): Promise<unknown> {
    return this.driver.call('request', 'POST', `/session/${this.session}/${path}`, body);
  }
}
