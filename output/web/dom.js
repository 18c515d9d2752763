// Strings only ever become text nodes or attribute values, so a user's names stay text.

/** @typedef {Node | string} Content */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {Content[]} children
 * @returns {T}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Content[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {Content[]} children
 */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id The id of an input, a select or a button. */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @returns {unknown} */
export function pageData() {
  return JSON.parse(byId('data').textContent ?? '');
}

/**
 * @param {string[]} headings
 * @param {Content[][]} rows The first cell of each row is its heading.
 */
export function table(headings, rows) {
  const head = html('tr', {}, ...headings.map((heading) => html('th', { scope: 'col' }, heading)));
  const body = rows.map(([first, ...rest]) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, first),
      ...rest.map((cell) => html('td', {}, cell)),
    ),
  );
  return html(
    'table',
    {},
    html('thead', {}, ...(headings.length > 0 ? [head] : [])),
    html('tbody', {}, ...body),
  );
}

/** @param {number} number */
export function brief(number) {
  return String(Math.abs(number) >= 1000 ? Math.round(number) : Number(number.toPrecision(3)));
}

/**
 * Gives "1 room" or "2 rooms".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
