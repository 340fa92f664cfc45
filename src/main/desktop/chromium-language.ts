import { app } from 'electron';

/** For Chromium's own words, such as the keys' names in the menu. Call it before the app is ready. */
export function setChromiumLanguage(tag: string): void {
  // Chromium reads a typed flag only with an equals sign, so that one is passed on too.
  app.commandLine.appendSwitch('lang', tag);
  const { LANGUAGE } = process.env;
  if (process.platform !== 'linux' || !LANGUAGE) return;
  // There the variable would win over the switch. A second SPOT must inherit the system's own.
  process.env.LANGUAGE = `${tag}:${LANGUAGE}`;
  app.once('ready', () => (process.env.LANGUAGE = LANGUAGE));
}
