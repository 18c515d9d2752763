import { byId, control, pageData } from 'dom.js';

const { line, pairs, rooms } = /** @type {Questions} */ (pageData());
const storageKey = `roomsmith answers ${pairs.flat().join(' ')}`;

/** @type {string[]} */
let picks = [];

/** @param {() => void} use A browser may forbid its storage. */
function withStorage(use) {
  try {
    use();
  } catch {
    byId('kept').textContent =
      'This browser keeps nothing for the page: save the answers before you close it.';
  }
}

function show() {
  const pair = pairs[picks.length];
  byId('pair').hidden = control('neither').disabled = !pair;
  control('undo').disabled = picks.length === 0;
  byId('progress').textContent = pair
    ? `Pair ${picks.length + 1} of ${pairs.length}`
    : `All ${pairs.length} are answered. Save the answers.`;
  pair?.forEach((id, side) => {
    const picture = /** @type {HTMLImageElement} */ (
      byId(side === 0 ? 'left-picture' : 'right-picture')
    );
    picture.src = rooms[id].picture;
    picture.alt = rooms[id].rows.join('\n');
  });
  const lines = picks.map(
    (chose, i) => `${JSON.stringify({ ...line, left: pairs[i][0], right: pairs[i][1], chose })}\n`,
  );
  byId('save').setAttribute('href', `data:application/jsonl,${encodeURIComponent(lines.join(''))}`);
}

/** @param {string} action The id of its button. */
function act(action) {
  if (action === 'undo') picks.pop();
  else if (picks.length < pairs.length) picks.push(action);
  withStorage(() => localStorage.setItem(storageKey, JSON.stringify(picks)));
  show();
}

/** @type {Record<string, string>} */
const keys = {
  1: 'left',
  ArrowLeft: 'left',
  2: 'right',
  ArrowRight: 'right',
  ArrowDown: 'neither',
  Backspace: 'undo',
};
for (const action of new Set(Object.values(keys))) byId(action).onclick = () => act(action);
document.onkeydown = (event) => {
  if (!(event.key in keys) || event.repeat || event.altKey || event.ctrlKey || event.metaKey)
    return;
  event.preventDefault();
  act(keys[event.key]);
};

withStorage(() => {
  picks = JSON.parse(localStorage.getItem(storageKey) ?? '[]');
});
show();
