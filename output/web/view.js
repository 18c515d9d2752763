// Keeps the gallery's controls and chosen cell in the history, so that Back, Forward and a reload
// return to the same view. report.html switches off the browser's own form restoring, which would
// change the fields at an unpredictable time and fire no event.

/** @typedef {{fields: Record<string, string | boolean>, cell: number | null}} View */

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
    ...form.querySelectorAll('input, select'),
  ]);
}

/**
 * A select is saved as its option's text, which keeps its meaning in a regenerated report.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
function settingOf(field) {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0].text;
  return field.type === 'checkbox' ? field.checked : field.value;
}

/**
 * @param {HTMLFormElement} form
 * @param {number | null} cell
 */
export function rememberView(form, cell) {
  const fields = Object.fromEntries(fieldsOf(form).map((field) => [field.id, settingOf(field)]));
  history.replaceState({ fields, cell }, '');
}

/**
 * Restores the fields from the history.
 * @param {HTMLFormElement} form
 * @returns {number | null} The cell that was chosen.
 */
export function recallView(form) {
  const view = /** @type {View | null} */ (history.state);
  if (!view) return null;
  for (const field of fieldsOf(form)) {
    const setting = view.fields[field.id];
    if (field instanceof HTMLSelectElement) {
      field.selectedIndex = Math.max(
        0,
        [...field.options].findIndex(({ text }) => text === setting),
      );
    } else if (typeof setting === 'boolean') {
      field.checked = setting;
    } else {
      field.value = setting;
    }
  }
  return view.cell;
}
