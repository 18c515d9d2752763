// The table of a run's kinds.
import { brief, byId, html, table } from 'dom.js';

/** @type {Map<RunReport, HTMLButtonElement>} */
const buttons = new Map();

/**
 * @param {RunReport[]} kinds
 * @param {boolean} isRun
 * @param {(kind: RunReport) => void} choose
 */
export function showKinds(kinds, isRun, choose) {
  const rows = kinds.map((kind) => {
    const button = html('button', { type: 'button', 'aria-pressed': 'false' }, nameOf(kind));
    button.onclick = () => choose(kind);
    buttons.set(kind, button);
    const scores = kind.rooms.map((room) => room.engagement);
    const range =
      scores.length > 0 ? `${brief(Math.min(...scores))} to ${brief(Math.max(...scores))}` : '-';
    const kept = isRun ? [`${kind.kept} of ${kind.quota}`] : [];
    return [button, kind.about, ...kept, String(kind.made), range];
  });
  const counts = isRun ? ['Kept', 'Made'] : ['Played'];
  byId('kind-table').append(table(['Kind', 'What the player does', ...counts, 'Engagement'], rows));
}

/** @param {RunReport} kind */
export function nameOf(kind) {
  return kind.name || 'no kind';
}

/** @param {RunReport | null} chosen */
export function markKind(chosen) {
  for (const [kind, button] of buttons)
    button.setAttribute('aria-pressed', String(kind === chosen));
}
