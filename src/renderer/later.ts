/** The parts of the window that the first screen does not need. They are one file in the build. */
export { default as Dialogs } from './Dialogs.svelte';
export { default as Corner } from './network/Corner.svelte';
export { default as Lobby } from './network/Lobby.svelte';
export { default as RadioLog } from './network/RadioLog.svelte';
