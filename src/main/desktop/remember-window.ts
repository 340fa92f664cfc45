import type { BrowserWindow } from 'electron';
import type { JsonFile } from '../storage/json-file';
import type { WindowPlace } from '../storage/window-place';
import { withoutDrift, type Rectangle } from './placement';

/** Saves the window's place, state and zoom when it closes. `asked` is where it was opened. */
export function rememberWindow(
  window: BrowserWindow,
  file: JsonFile<WindowPlace>,
  asked: Rectangle,
): void {
  const opened = window.getNormalBounds();
  // A minimised or full-screen window no longer knows what it will come back as.
  let bounds = opened;
  let maximized = file.kept.maximized ?? false;
  function note(): void {
    if (window.isMinimized() || window.isFullScreen()) return;
    bounds = window.getNormalBounds();
    maximized = window.isMaximized();
  }
  window.on('move', note).on('resize', note).on('maximize', note).on('unmaximize', note);

  function save(): void {
    note();
    file.save({
      ...withoutDrift(bounds, asked, opened),
      maximized,
      fullScreen: window.isFullScreen(),
      zoom: Number(window.webContents.getZoomFactor().toFixed(2)),
    });
  }
  // Windows logs off without closing windows.
  window.on('close', save).on('session-end', save);
}
