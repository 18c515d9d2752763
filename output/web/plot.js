// Plots any two measures against each other, for the rooms that were tried and those that were kept.
import { openRoom } from 'detail.js';
import { brief, byId, control, counted, html, svg } from 'dom.js';
import { nameOf } from 'kinds.js';

const [width, height] = [760, 420];
const frame = { left: 64, right: width - 14, top: 12, bottom: height - 48 };

/**
 * @param {RunReport} kind
 * @param {string} name
 * @returns {number[]}
 */
function triedValues({ tried }, name) {
  const column = tried.columns[name];
  if (!column) return [];
  const { least, most, levels } = column;
  if (!levels) return Array(tried.rooms).fill(least);
  return [...atob(levels)].map((level) => least + ((most - least) * level.charCodeAt(0)) / 255);
}

/**
 * @param {RunReport} kind
 * @param {string} name
 */
function keptValues({ rooms, scoring }, name) {
  const variable = scoring.variables.indexOf(name);
  if (name === 'engagement') return rooms.map((room) => room.engagement);
  return variable < 0 ? [] : rooms.map((room) => room.values[variable]);
}

/**
 * @param {number[]} values
 * @param {number} from The position of the axis's low end.
 * @param {number} to
 */
function axisOf(values, from, to) {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const span = most - least || Math.abs(most) || 1;
  const power = 10 ** Math.floor(Math.log10(span / 6));
  const step = power * ([1, 2, 5].find((factor) => span / (power * factor) <= 8) ?? 10);
  const [low, high] = [least - span / 40, least + span + span / 40];
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1;
  return {
    ticks: Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(12))),
    /** @param {number} value */
    place: (value) => from + ((to - from) * (value - low)) / (high - low),
  };
}

/**
 * @param {ReturnType<typeof axisOf>[]} axes
 * @param {string[]} names
 */
function grid([x, y], [across, upward]) {
  const { left, right, top, bottom } = frame;
  const middle = { 'text-anchor': 'middle' };
  return [
    ...x.ticks.flatMap((tick) => [
      svg('line', { x1: x.place(tick), x2: x.place(tick), y1: top, y2: bottom }),
      svg('text', { x: x.place(tick), y: bottom + 18, ...middle }, String(tick)),
    ]),
    ...y.ticks.flatMap((tick) => [
      svg('line', { x1: left, x2: right, y1: y.place(tick), y2: y.place(tick) }),
      svg('text', { x: left - 6, y: y.place(tick) + 4, 'text-anchor': 'end' }, String(tick)),
    ]),
    svg('text', { x: (left + right) / 2, y: height - 8, ...middle }, across),
    svg(
      'text',
      { transform: `translate(14 ${(top + bottom) / 2}) rotate(-90)`, ...middle },
      upward,
    ),
  ];
}

/**
 * Thousands of dots are too many for elements of their own, so they are drawn on a canvas.
 * @param {number[][]} points
 */
function cloudOf(points) {
  const sharpness = 2;
  const canvas = html('canvas', { width: sharpness * width, height: sharpness * height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.scale(sharpness, sharpness);
  context.fillStyle = getComputedStyle(document.body).getPropertyValue('--blue');
  context.globalAlpha = points.length > 2000 ? 0.25 : 0.5;
  for (const [x, y] of points) context.fillRect(x - 1.5, y - 1.5, 3, 3);
  return canvas;
}

/** @param {RunReport[]} kinds */
function draw(kinds) {
  const names = ['across', 'upward'].map((id) => control(id).value);
  const having = kinds.filter((kind) => names.every((name) => keptValues(kind, name).length > 0));
  const withTried = kinds.filter((kind) => names.every((name) => name in kind.tried.columns));
  const tried = names.map((name) => withTried.flatMap((kind) => triedValues(kind, name)));
  const kept = names.map((name) => having.flatMap((kind) => keptValues(kind, name)));
  const x = axisOf([...tried[0], ...kept[0]], frame.left, frame.right);
  const y = axisOf([...tried[1], ...kept[1]], frame.bottom, frame.top);
  const dots = having
    .flatMap((kind) => kind.rooms.map((room) => ({ kind, room })))
    .map(({ kind, room }, i) => {
      const values = names.map((name, axis) => `${name} ${brief(kept[axis][i])}`).join(', ');
      const title = `${room.label || room.id}${kind.name && ` (${nameOf(kind)})`}: ${values}`;
      const place = { cx: x.place(kept[0][i]), cy: y.place(kept[1][i]), r: 4 };
      const dot = svg('circle', place);
      // The title comes late, so that a search of the page finds each room only in the gallery.
      dot.onpointerenter = () => dot.replaceChildren(svg('title', {}, title));
      dot.onclick = () => openRoom(room, kind.scoring);
      return dot;
    });
  const box = { viewBox: `0 0 ${width} ${height}` };
  byId('plot').replaceChildren(
    svg('svg', { ...box, 'aria-hidden': 'true' }, ...grid([x, y], names)),
    cloudOf(tried[0].map((value, i) => [x.place(value), y.place(tried[1][i])])),
    svg('svg', { ...box, role: 'img', 'aria-label': `${names[1]} against ${names[0]}` }, ...dots),
  );
  byId('plot-note').textContent = describe(withTried, tried[0].length, dots.length);
}

/**
 * @param {RunReport[]} kinds Those whose tried rooms are plotted.
 * @param {number} tried
 * @param {number} kept
 */
function describe(kinds, tried, kept) {
  const gold = `Gold: ${counted(kept, 'room')} of this page. Choose one to open it.`;
  if (tried === 0) return gold;
  const made = kinds.reduce((sum, kind) => sum + kind.made, 0);
  const blue = tried < made ? `${tried} of the ${counted(made, 'room')}` : `all ${made}`;
  const apart = kinds.some((kind) => kind.hasRejected) ? ' and the judge did not reject' : '';
  return `${gold} Blue: ${blue} that the run tried${apart}, as they were first measured.`;
}

/** @param {RunReport[]} kinds */
export function showPlot(kinds) {
  const names = new Set(['engagement', ...kinds.flatMap((kind) => kind.scoring.variables)]);
  const varies = (/** @type {string} */ name) =>
    new Set(kinds.flatMap((kind) => keptValues(kind, name))).size > 1;
  const telling = ['difficulty', ...kinds[0].archive.axes.map(({ name }) => name)].find(varies);
  for (const [id, first] of [
    ['across', telling ?? 'openness'],
    ['upward', 'engagement'],
  ]) {
    const chosen = names.has(control(id).value) ? control(id).value : first;
    byId(id).replaceChildren(...[...names].map((name) => html('option', {}, name)));
    control(id).value = chosen;
    control(id).onchange = () => draw(kinds);
  }
  draw(kinds);
}
