import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, NEWS_CHANNEL, type Bridge } from '../shared/bridge';
import { REGION_SWITCH } from '../shared/region';

const regionSwitch = process.argv.find((arg) => arg.startsWith(REGION_SWITCH)) ?? '';
const [numbers, dates] = regionSwitch.slice(REGION_SWITCH.length).split(',');

const bridge: Bridge = {
  region: { numbers: numbers || undefined, dates: dates || undefined },
  call: (name, ...[argument]) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  send: (intent) => void bridge.call('send', intent),
  on(name, listener) {
    // A listener never gets Electron's event, which would hand the page all of `ipcRenderer`.
    const hear = (_event: unknown, heard: string, news: Parameters<typeof listener>[0]): void =>
      heard === name ? listener(news) : undefined;
    ipcRenderer.on(NEWS_CHANNEL, hear);
    return () => void ipcRenderer.off(NEWS_CHANNEL, hear);
  },
};

contextBridge.exposeInMainWorld('spot', bridge);
