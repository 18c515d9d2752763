// One room in the gallery.
import { brief, html } from 'dom.js';
import { shownMeasure, valueOf } from 'filters.js';
import { folder } from 'folder.js';
import { button } from 'notices.js';
import { list, listChanged, toggleMark } from 'room_list.js';
import { addressOf } from 'server.js';
import { addressOfRoom } from 'views.js';

/**
 * A run names its rooms by their ids, of which the first few letters are enough to tell them apart.
 * @param {string} file
 */
export function shortName(file) {
  return file.replace(/^.*\//, '').replace(/^([0-9a-f]{6})[0-9a-f]{10}\.json$/, '$1');
}

let lastSelected = '';

/**
 * @param {string} file
 * @param {boolean} isRange Whether all the rooms since the last one that was clicked go with it.
 */
export function toggleSelected(file, isRange = false) {
  const isSelected = !list.selected.has(file);
  const ends = [file, isRange && list.shown.includes(lastSelected) ? lastSelected : file];
  const [first, last] = ends.map((end) => list.shown.indexOf(end)).sort((a, b) => a - b);
  for (const other of list.shown.slice(first, last + 1))
    list.selected[isSelected ? 'add' : 'delete'](other);
  lastSelected = file;
  listChanged.send();
}

export class Card {
  /** @param {string} file */
  constructor(file) {
    const name = shortName(file);
    this.picture = html('img', { alt: '', loading: 'lazy' });
    this.problem = html('span', { class: 'problem' });
    this.link = html('a', { href: addressOfRoom(file), title: file }, this.picture, this.problem);
    this.box = html('input', { type: 'checkbox', 'aria-label': `Select ${name}` });
    this.box.onclick = (event) => toggleSelected(file, event.shiftKey);
    this.name = html('span', { class: 'name' });
    this.figure = html('strong');
    this.like = button('♥', () => toggleMark([file], 'liked'), {
      class: 'like',
      title: 'Like (L)',
      'aria-label': `Like ${name}`,
    });
    this.reject = button('✕', () => toggleMark([file], 'rejected'), {
      class: 'reject',
      title: 'Reject (X)',
      'aria-label': `Reject ${name}`,
    });
    this.badges = html('div', { class: 'badges' });
    const row = html('div', {}, this.box, this.name, this.figure, this.like, this.reject);
    this.element = html('li', { 'data-file': file }, this.link, this.badges, row);
  }

  /** @param {ListedRoom} room */
  update(room) {
    const { file, id, kind, mark } = room;
    const source = addressOf('/picture', { file, version: `${id} ${folder.state?.config}` });
    if (id && this.picture.getAttribute('src') !== source) this.picture.src = source;
    this.picture.hidden = !id;
    this.problem.textContent = id ? '' : room.error;
    const value = valueOf(room, shownMeasure());
    const isScore = shownMeasure() === 'engagement';
    this.figure.textContent = value === null ? '' : isScore ? value.toFixed(2) : brief(value);
    this.figure.className = room.awaitsPlaytest ? 'note' : '';
    this.figure.title = room.awaitsPlaytest
      ? 'As its file has it. It is yet to be played here.'
      : '';
    this.name.replaceChildren(kind && `${kind} `, html('small', {}, shortName(file)));
    this.link.setAttribute('aria-label', `Open ${kind} ${shortName(file)}`);
    this.box.checked = list.selected.has(file);
    this.like.setAttribute('aria-pressed', String(mark === 'liked'));
    this.reject.setAttribute('aria-pressed', String(mark === 'rejected'));
    this.like.disabled = this.reject.disabled = !id;
    const isFaulty = room.isFaulty || (id !== '' && room.error !== '');
    this.badges.replaceChildren(
      ...(isFaulty ? [html('span', { class: 'faulty' }, 'faulty')] : []),
      ...room.tags.map((tag) => html('span', {}, tag)),
    );
    this.element.className = `${mark}${this.box.checked ? ' selected' : ''}`;
  }
}
