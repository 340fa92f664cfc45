import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { CHANNELS } from '../../shared/channels';
import type { HistoryNews } from '../../shared/history';
import type { History } from '../storage/history';
import type { CommandQueue } from './command-queue';
import type { HistoryExport } from './export-history';
import type { Languages } from './languages';
import { GamesMessage, IntentMessage, NameMessage, NoMessage, PageMessage } from './messages';
import { isTrusted, PAGE_URL } from './security';
import type { Shell } from './shell';

type Shape<T> = v.GenericSchema<unknown, T>;

/** The main process's end of `window.spot`. Each message is checked for its sender and shape. */
export function serveWindow(
  window: BrowserWindow,
  shell: Shell,
  history: History,
  historyExport: HistoryExport,
  commands: CommandQueue,
  languages: Languages,
): void {
  function check<T>(event: IpcMainEvent | IpcMainInvokeEvent, shape: Shape<T>, data: unknown): T {
    if (event.sender !== window.webContents || !isTrusted(event.senderFrame)) {
      throw new Error('The sender is not the faceplate.');
    }
    return v.parse(shape, data);
  }

  function listen<T>(channel: string, shape: Shape<T>, act: (message: T) => void): void {
    ipcMain.on(channel, (event, data: unknown) => {
      let message: T;
      try {
        message = check(event, shape, data);
      } catch (error) {
        return console.warn(`Dropped a message on ${channel}: ${(error as Error).message}`);
      }
      act(message);
    });
  }

  function answer<T>(channel: string, shape: Shape<T>, reply: (message: T) => unknown): void {
    ipcMain.handle(channel, (event, data: unknown) => reply(check(event, shape, data)));
  }

  const { webContents } = window;
  webContents.on('render-process-gone', () => commands.disconnect());
  webContents.on('destroyed', () => commands.disconnect());
  webContents.on('did-start-navigation', ({ isSameDocument, url }) => {
    if (!isSameDocument && url === PAGE_URL) commands.disconnect();
  });
  const tellLanguage = (): void => webContents.send(CHANNELS.language, languages.news);
  languages.on('change', tellLanguage);
  listen(CHANNELS.watch, NoMessage, () => {
    tellLanguage();
    shell.show();
    commands.connect((command) => webContents.send(CHANNELS.command, command));
  });
  listen(CHANNELS.intent, IntentMessage, (intent) => shell.dispatch(intent));
  answer(CHANNELS.radioLog, NoMessage, () => shell.radioLog());
  answer(CHANNELS.historyOverview, NoMessage, () => history.overview());
  answer(CHANNELS.historyRecords, NoMessage, () => history.records());
  answer(CHANNELS.historyMatches, PageMessage, (page) => history.matches(page));
  answer(CHANNELS.historyGames, GamesMessage, ({ matchId, page }) => history.games(matchId, page));
  answer(CHANNELS.exportHistory, NoMessage, () => historyExport.run());
  listen(CHANNELS.cancelExport, NoMessage, () => void historyExport.cancel());
  listen(CHANNELS.historyClosed, NoMessage, () => historyExport.reportByNotice());
  answer(CHANNELS.clearHistory, NoMessage, () => shell.clear());
  listen(CHANNELS.keepName, NameMessage, (typed) => shell.keepName(typed));

  function tell(news: HistoryNews): void {
    if (window.isDestroyed() || webContents.isCrashed()) return;
    webContents.send(CHANNELS.historyNews, news);
  }
  history.onProgress = tell;
  history.onChange = () => tell('changed');
}
