// The dialog for one room: its replays, and why it scored as it did.
import { byId, counted, html } from 'dom.js';
import { Painter } from 'painter.js';
import { runReplays } from 'replays.js';
import { breakdown, measuresTable } from 'score.js';

/** @param {Room} room */
function describeEpisodes({ episodes, replays }) {
  if (episodes === 0) return '';
  const each = episodes / replays.length;
  return (
    `The measures and the heat map are of ${counted(episodes, 'episode')}. ` +
    `The replay is ${each === 1 ? "this persona's one" : `the first of this persona's ${each}`}, ` +
    'and green dots mark its way. The heat map goes from blue to red, where most turns were spent. ' +
    'Players fail where they die, get hurt, get stuck or find that they took a wrong turn.'
  );
}

/**
 * @param {Room} room
 * @param {Scoring} scoring
 */
export async function openRoom(room, scoring) {
  const painter = await Painter.of(/** @type {HTMLCanvasElement} */ (byId('stage')), room);
  const error = room.error === null ? '' : ` ± ${room.error.toFixed(3)}`;
  byId('detail-title').textContent = [room.label, room.id, room.generator]
    .filter(Boolean)
    .join(' · ');
  byId('file').hidden = !room.link;
  byId('file').setAttribute('href', room.link);
  byId('episodes').textContent = describeEpisodes(room);
  byId('score').textContent = `Engagement ${room.engagement.toFixed(3)}${error}`;
  byId('breakdown').replaceChildren(...breakdown(room, scoring));
  byId('measures').replaceChildren(measuresTable(room, scoring));
  byId('persona').replaceChildren(
    ...scoring.personas.map((name, value) => html('option', { value }, name)),
  );
  byId('detail').onclose = runReplays(room, painter);
  /** @type {HTMLDialogElement} */ (byId('detail')).showModal();
  // The autofocus attribute would log a message when the address links to a section.
  byId('play').focus();
  byId('detail').scrollTop = 0;
}
