// Sliders for the weights of one table.
import { brief, html } from 'dom.js';

const sliderSteps = 100;

/**
 * The slider is finer near 0, where most weights lie.
 * @param {string} name
 * @param {string} label What a screen reader says.
 * @param {number} weight
 * @param {number} most
 * @param {(weight: number) => unknown} set
 */
function weightRow(name, label, weight, most, set) {
  const slider = html('input', { type: 'range', max: sliderSteps, 'aria-label': label });
  const field = html('input', { type: 'number', min: 0, step: 'any', 'aria-label': label });
  slider.valueAsNumber = sliderSteps * Math.sqrt(weight / most);
  field.value = brief(weight);
  slider.oninput = () => {
    field.value = String(Number((most * (slider.valueAsNumber / sliderSteps) ** 2).toPrecision(2)));
  };
  field.oninput = () => {
    slider.valueAsNumber = sliderSteps * Math.sqrt(Math.max(0, field.valueAsNumber || 0) / most);
  };
  slider.onchange = field.onchange = () => set(field.valueAsNumber || 0);
  return html('div', { class: 'weight' }, html('span', { title: name }, name), slider, field);
}

/**
 * @param {string} table
 * @param {Record<string, number>} weights
 * @param {(name: string, weight: number) => unknown} set
 */
export function weightRows(table, weights, set) {
  const most = 2 * Math.max(1, ...Object.values(weights));
  return Object.entries(weights).map(([name, weight]) =>
    weightRow(name, `${table} ${name}`, weight, most, (value) => set(name, value)),
  );
}
