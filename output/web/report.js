import { showArchive } from 'archive.js';
import { byId, pageData } from 'dom.js';
import { showGallery } from 'gallery.js';
import { showHistory } from 'history.js';
import { markKind, showKinds } from 'kinds.js';
import { showPlot } from 'plot.js';

const data = /** @type {RunReport | {kinds: RunReport[]}} */ (pageData());
const hasKinds = 'kinds' in data;
const kinds = hasKinds ? data.kinds : [data];

/** @param {(kind: RunReport) => number} of */
const total = (of) => kinds.reduce((sum, kind) => sum + of(kind), 0);
const [made, kept] = [total((kind) => kind.made), total((kind) => kind.kept)];
const shown = total((kind) => kind.rooms.length);
const batches = Math.max(...kinds.map((kind) => kind.batches));
const batchesShown = Math.max(...kinds.map((kind) => kind.history.length));
const isRun = batches > 0;

const thinned = batchesShown < batches ? `, of which ${batchesShown} are shown` : '';
const whence = isRun
  ? `Rooms made: ${made}. Batches: ${batches}${thinned}. Kept: ${kept}.`
  : `Rooms played: ${made}.`;
const cut =
  shown < (isRun ? kept : made) ? ` The ${isRun ? 'best' : 'first'} ${shown} are shown.` : '';
byId('summary').textContent = `${whence}${cut} Personas: ${kinds[0].scoring.personas.join(', ')}.`;

/**
 * Each kind has its own history and archive, so they are shown only while one kind is chosen.
 * @param {RunReport | null} kind
 */
function showDetails(kind) {
  const hasHistory = kind !== null && kind.history.length > 0;
  for (const part of document.querySelectorAll('.of-run'))
    part.toggleAttribute('hidden', !hasHistory);
  if (hasHistory) showHistory(kind);
  showArchive(kind?.archive ?? { axes: [], cells: {} }, (cell) => gallery.chooseCell(cell));
  showPlot(kind ? [kind] : kinds);
  markKind(kind);
}

for (const part of document.querySelectorAll('.of-kinds'))
  part.toggleAttribute('hidden', !hasKinds);
if (hasKinds) showKinds(kinds, isRun, (kind) => gallery.chooseKind(kind));
const gallery = showGallery(kinds, showDetails);
