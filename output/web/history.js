// How a run went: its engagement, its tables and its rules, batch by batch.
import { brief, byId, html, svg, table } from 'dom.js';

/**
 * A series is null for a batch that had no rooms of its kind.
 * @type {{name: string, color: string, of: (batch: Batch) => number | null}[]}
 */
const series = [
  { name: 'kept rooms', color: 'var(--gold)', of: (batch) => batch.kept_engagement },
  { name: 'best tenth', color: 'var(--green)', of: (batch) => batch.engagement.p90 },
  { name: 'median', color: 'var(--blue)', of: (batch) => batch.engagement.p50 },
  {
    name: 'median of the fresh rooms',
    color: 'var(--pink)',
    of: (batch) => (batch.mutants < batch.rooms ? batch.fresh_engagement.p50 : null),
  },
];

const mostStretchesListed = 12;

/**
 * @param {number[]} values
 * @param {number} from The position of the smallest value.
 * @param {number} to
 */
function scaleOf(values, from, to) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  /** @param {number} value */
  const place = (value) =>
    from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5);
  return { least, most, place };
}

/** @param {Batch[]} history */
function engagementChart(history) {
  const gap = '|';
  const x = scaleOf([0, history[history.length - 1].batch], 48, 508);
  const y = scaleOf(
    history.flatMap((batch) => [
      batch.engagement.p25,
      ...series.flatMap(({ of }) => of(batch) ?? []),
    ]),
    270,
    12,
  );
  /**
   * Each point is listed twice, so that a line with only one point is still visible.
   * @param {(batch: Batch) => number | null} of
   */
  const points = (of) =>
    history.map((batch) => {
      const value = of(batch);
      return value === null ? gap : `${x.place(batch.batch)},${y.place(value)} `.repeat(2);
    });

  const chart = svg('svg', {
    viewBox: '0 0 520 310',
    role: 'img',
    'aria-label': 'Engagement by batch',
  });
  const ticks = [0, 0.25, 0.5, 0.75, 1];
  for (const share of ticks) {
    const value = y.least + share * (y.most - y.least);
    chart.append(
      svg('line', { x1: 48, x2: 508, y1: y.place(value), y2: y.place(value) }),
      svg('text', { x: 42, y: y.place(value) + 4, 'text-anchor': 'end' }, brief(value)),
    );
  }
  for (const batch of new Set(ticks.map((share) => Math.round(share * x.most)))) {
    const anchor = batch === x.most ? 'end' : 'middle';
    chart.append(
      svg('text', { x: x.place(batch), y: 289, 'text-anchor': anchor }, String(batch + 1)),
    );
  }
  const band = [
    ...points((batch) => batch.engagement.p75),
    ...points((batch) => batch.engagement.p25).reverse(),
  ];
  chart.append(
    svg('text', { x: 278, y: 306, 'text-anchor': 'middle' }, 'batch'),
    svg('polygon', { points: band.join('') }),
    ...series.flatMap(({ name, color, of }) =>
      points(of)
        .join('')
        .split(gap)
        .filter(Boolean)
        .map((stretch) =>
          svg('polyline', { points: stretch, 'data-series': name, style: `color: ${color}` }),
        ),
    ),
  );
  return chart;
}

/** @param {number[]} weights One table entry's weight in each batch, and at the end. */
function weightCells(weights) {
  const x = scaleOf([0, weights.length - 1], 2, 68);
  const y = scaleOf([0, ...weights], 18, 2);
  const [first, last] = [weights[0], weights[weights.length - 1]];
  const trend = last > 1.15 * first ? 'up' : first > 1.15 * last ? 'down' : '';
  const points = weights.map((weight, i) => `${x.place(i)},${y.place(weight)}`).join(' ');
  return [
    svg(
      'svg',
      { width: 70, height: 20, class: trend, 'aria-hidden': 'true' },
      svg('polyline', { points }),
    ),
    html('span', { class: trend }, `${brief(first)} → ${brief(last)}`),
  ];
}

/**
 * Gives "1-3, 7".
 * @param {Stretch[]} stretches
 */
function inWords(stretches) {
  if (stretches.length === 0) return 'never';
  const listed = stretches
    .slice(0, mostStretchesListed)
    .map(([first, last]) => (first === last ? `${first + 1}` : `${first + 1}-${last + 1}`))
    .join(', ');
  const rest = stretches.slice(mostStretchesListed);
  if (rest.length === 0) return listed;
  const more = rest.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return `${listed}, and ${more} more up to ${rest[rest.length - 1][1] + 1}`;
}

/** @param {RunReport} report */
function rulesTable({ rules, hasFeedback }) {
  if (!hasFeedback) return html('p', { class: 'note' }, 'Feedback was off, so no rule ran.');
  if (rules.length === 0) return html('p', { class: 'note' }, 'The config has no feedback.rules.');
  return table(
    ['Sets', 'When', 'To', 'Fired after batches', 'Cut off by a limit'],
    rules.map(({ when, set, to, fired, cutOff }) => [
      set,
      when,
      to,
      inWords(fired),
      inWords(cutOff),
    ]),
  );
}

/** @param {RunReport} report */
export function showHistory(report) {
  const { history, tables } = report;
  const legend = series.map(({ name, color }) =>
    html('span', { style: `color: ${color}` }, `━ ${name}`),
  );
  byId('chart').replaceChildren(
    html('p', { class: 'legend' }, ...legend, html('span', {}, 'shaded: the middle half')),
    engagementChart(history),
  );
  byId('batch-table').replaceChildren(
    table(
      ['batch', ...series.map(({ name }) => name)],
      history.map((batch) => [
        String(batch.batch + 1),
        ...series.map(({ of }) => of(batch)).map((value) => (value === null ? '-' : brief(value))),
      ]),
    ),
  );
  byId('islands-note').hidden = report.islands < 2;
  byId('weights').replaceChildren();
  for (const [name, learned] of Object.entries(tables)) {
    const rows = Object.entries(learned).map(([entry, last]) => [
      entry,
      ...weightCells([...history.map((batch) => batch.tables[name][entry]), last]),
    ]);
    byId('weights').append(html('div', {}, html('h3', {}, name), table([], rows)));
  }
  byId('rules').replaceChildren(rulesTable(report));
}
