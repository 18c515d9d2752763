// Draws the archive as a grid, with the first axis across and the second upward. A third axis gets
// one grid for each of its bins.
import { brief, byId, counted, html } from 'dom.js';

/** @param {Axis} axis Its first and last bins are open-ended. */
function binNames({ least, most, bins }) {
  const edges = Array.from({ length: bins + 1 }, (_, i) =>
    brief(least + ((most - least) * i) / bins),
  );
  return edges.slice(1).map((upper, bin) => {
    if (bins === 1) return 'any';
    if (bin === 0) return `< ${upper}`;
    return bin === bins - 1 ? `≥ ${edges[bin]}` : `${edges[bin]} to ${upper}`;
  });
}

/**
 * @param {Archive} archive
 * @param {(cell: number) => void} choose
 */
export function showArchive({ axes, cells }, choose) {
  for (const id of ['archive', 'archive-link']) byId(id).hidden = axes.length < 2;
  byId('map').replaceChildren();
  if (axes.length < 2) return;
  const [across, upward, layers = ['']] = axes.map(binNames);
  byId('unshown-note').hidden = Object.values(cells).every(({ unshown }) => unshown === 0);
  const scores = Object.values(cells).flatMap(({ best }) => best ?? []);
  const [worst, finest] = [Math.min(...scores), Math.max(...scores)];

  /** @param {number} cell */
  const button = (cell) => {
    if (!(cell in cells)) return '·';
    const { best, kept, unshown, existing } = cells[cell];
    const glow = best === null ? 0 : 12 + (48 * (best - worst)) / (finest - worst || 1);
    const counts = [
      counted(kept, 'room'),
      ...(unshown > 0 ? [`+${unshown} not shown`] : []),
      ...(existing > 0 ? [`${existing} yours`] : []),
    ];
    const made = html(
      'button',
      {
        'data-cell': cell,
        'aria-pressed': 'false',
        style: `background: color-mix(in srgb, #2f9fe0 ${glow}%, var(--panel))`,
      },
      html('span', {}, best === null ? '-' : brief(best)),
      html('small', {}, counts.join('\n')),
    );
    made.disabled = kept === 0;
    made.onclick = () => choose(cell);
    return made;
  };

  layers.forEach((layer, z) => {
    const rows = upward.map((name, y) => {
      const first = (z * upward.length + y) * across.length;
      return html(
        'tr',
        {},
        html('th', { scope: 'row' }, name),
        ...across.map((_, x) => html('td', {}, button(first + x))),
      );
    });
    const foot = html(
      'tr',
      {},
      html('td'),
      ...across.map((name) => html('th', { scope: 'col' }, name)),
    );
    const caption = `${axes[0].name} across, ${axes[1].name} upward${layer && `, at ${axes[2].name} ${layer}`}`;
    byId('map').append(
      html('table', {}, html('caption', {}, caption), html('tbody', {}, ...rows.reverse(), foot)),
    );
  });
}

/** @param {number | null} chosen */
export function markCell(chosen) {
  for (const button of byId('map').querySelectorAll('button')) {
    button.setAttribute('aria-pressed', String(button.dataset.cell === String(chosen)));
  }
}
