// Follows the folder, which other tabs and programs may change at any time.
import { counted } from 'dom.js';
import { showBanner, showNotice } from 'notices.js';
import { ask, coalesced, messageOf } from 'server.js';
import { Signal } from 'signal.js';

const millisecondsBetweenPolls = 1000;
const millisecondsDuringRun = 400;

/** @type {Signal<FolderState>} */
export const polled = new Signal();
/** @type {Signal<Game>} */
export const gameLoaded = new Signal();

export const folder = {
  /** @type {FolderState | null} */
  state: null,
  /** @type {Game | null} */
  game: null,
  /** The file that the editor has open. */
  openFile: '',
};

/**
 * Makes a request that changes the folder, and then takes the change in.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} request
 */
export async function change(name, request) {
  try {
    return await ask(name, request);
  } finally {
    await poll();
  }
}

/** @param {FolderState} state */
function showProblems({ configProblem, marksProblem, lostLikes }) {
  showBanner(
    'config',
    configProblem &&
      `The config cannot be loaded, so the last good one is in use. Mend the file, and the studio takes it up at once. ${configProblem}`,
    { 'Reset the controls': () => change('reset', {}) },
  );
  showBanner('marks', marksProblem && `Likes or tags cannot be read or saved. ${marksProblem}`);
  showBanner(
    'lost',
    lostLikes ? `The folder no longer has ${counted(lostLikes, 'room')} that you liked.` : '',
    {
      'Bring back': () => change('lost', { restores: true }),
      Forget: () => change('lost', { restores: false }),
    },
  );
}

/** @param {Game} game */
function takeGame(game) {
  if (game.isOverlayPassedOver && !folder.game)
    showNotice(
      'overlay',
      "This folder's studio.json is for another config, so its controls are not in use. If you change a control, it is replaced, and the old one is kept in .roomsmith-kept.",
    );
  gameLoaded.send((folder.game = game));
}

export const poll = coalesced(async () => {
  try {
    const state = await ask('state', { open: folder.openFile });
    const game = state.config === folder.state?.config ? null : await ask('game', {});
    folder.state = state;
    showBanner('server', '');
    showProblems(state);
    if (game) takeGame(game);
    polled.send(state);
  } catch (error) {
    showBanner('server', messageOf(error));
  }
});

export async function followFolder() {
  if (!document.hidden || !folder.state) await poll();
  const { state } = folder;
  const usual = state?.run.isRunning ? millisecondsDuringRun : millisecondsBetweenPolls;
  setTimeout(followFolder, state?.unread ? 50 : usual);
}
