// The baseline's page, served from a scheme of its own as that of Spot RPS is.
import { readFileSync } from 'node:fs';
import { app, BrowserWindow, protocol, session } from 'electron';

protocol.registerSchemesAsPrivileged([{ scheme: 'spot', privileges: { standard: true } }]);

app.whenReady().then(() => {
  session.defaultSession.setSpellCheckerLanguages([]);
  const page = readFileSync(new URL('../empty/index.html', import.meta.url));
  protocol.handle('spot', () => new Response(page, { headers: { 'Content-Type': 'text/html' } }));
  new BrowserWindow({ width: 1100, height: 740 }).loadURL('spot://app/');
});
