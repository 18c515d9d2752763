import { showArchive } from 'archive.js';
import { byId, pageData } from 'dom.js';
import { showGallery } from 'gallery.js';
import { showHistory } from 'history.js';

const report = /** @type {RunReport} */ (pageData());
const { history, batches, rooms, made, kept, scoring } = report;
const isRun = history.length > 0;

const thinned = history.length < batches ? `, of which ${history.length} are shown` : '';
const whence = isRun
  ? `Rooms made: ${made}. Batches: ${batches}${thinned}. Kept: ${kept}.`
  : `Rooms played: ${made}.`;
const cut =
  rooms.length < (isRun ? kept : made)
    ? ` The ${isRun ? 'best' : 'first'} ${rooms.length} are shown.`
    : '';
byId('summary').textContent = `${whence}${cut} Personas: ${scoring.personas.join(', ')}.`;

if (isRun) showHistory(report);
for (const part of document.querySelectorAll('.of-run')) part.toggleAttribute('hidden', !isRun);
// The gallery marks its cell on the map, so the map comes first.
showArchive(report.archive, (cell) => chooseCell(cell));
const chooseCell = showGallery(report);
