// Why a room scored as it did.
import { brief, html, table } from 'dom.js';

/**
 * A name, with what it means below it.
 * @param {string} name
 * @param {string} explanation
 */
function explained(name, explanation) {
  return html('span', { class: 'explained' }, name, html('small', {}, explanation));
}

/** @param {number} cost */
function costFigure(cost) {
  if (cost === 0) return html('span', { class: 'up' }, '0');
  return html('span', { class: 'down' }, Math.abs(cost) < 0.0005 ? '<0.001' : cost.toFixed(3));
}

/**
 * The terms of the score, starting with the one that cost the room most.
 * @param {Score} room
 * @param {Scoring} scoring
 */
export function breakdown(room, { terms, formula, formulaWords, variables, bestScore }) {
  if (formula) {
    const used = variables.flatMap((name, i) =>
      formulaWords.includes(name) ? [[name, brief(room.values[i])]] : [],
    );
    return [html('p', {}, `By the formula ${formula}`), table(['Measure', 'Value'], used)];
  }
  const rows = terms
    .map((term, i) => ({ ...term, cost: room.costs[i], response: room.responses[i] }))
    .filter(({ gate, cost }) => !gate || cost !== 0)
    .sort((a, b) => b.cost - a.cost)
    .map(({ name, variable, gate, best, reason, cost, response }) => {
      const measure = name === variables[variable] ? '' : ` (${variables[variable]})`;
      const factor = gate ? `, a gate: ×${response.toFixed(3)}` : '';
      return [
        explained(name + measure + factor, reason),
        costFigure(cost),
        brief(room.values[variable]),
        best,
      ];
    });
  const note =
    `With every term at its best, a room scores ${brief(bestScore ?? 0)}. ` +
    'The costs show where this room lost the rest, and the largest comes first.';
  return [html('p', { class: 'note' }, note), table(['Term', 'Cost', 'Value', 'Best'], rows)];
}

/**
 * @param {Score} room
 * @param {Scoring} scoring
 */
export function measuresTable(room, { variables, meanings, customMeanings, personas }) {
  const rows = meanings.map((meaning, i) => [
    explained(variables[i], meaning),
    brief(room.values[i]),
    ...personas.map((persona) => {
      const own = variables.indexOf(`${persona}.${variables[i]}`);
      return own < 0 ? '' : brief(room.values[own]);
    }),
  ]);
  const custom = customMeanings.map((meaning, i) => {
    const variable = variables.length - customMeanings.length + i;
    return [
      explained(variables[variable], meaning),
      brief(room.values[variable]),
      ...personas.map(() => ''),
    ];
  });
  return table(['Measure', 'All', ...personas], [...custom, ...rows]);
}
