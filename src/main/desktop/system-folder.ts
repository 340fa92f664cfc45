import { app } from 'electron';

/** Null when the system has lost that folder, as Windows does when OneDrive's is gone. */
export function systemFolder(name: 'documents' | 'userData'): string | null {
  try {
    return app.getPath(name);
  } catch {
    return null;
  }
}
