// The gallery. It makes cards only as far as it has been scrolled.
import { Card } from 'card.js';
import { byId, control, counted } from 'dom.js';
import { filesToShow, neededMeasures, offerKindsAndTags, offerMeasures } from 'filters.js';
import { folder, gameLoaded, polled } from 'folder.js';
import { attempt, ignore } from 'notices.js';
import { filesMarked, list, listChanged, loadList, measureRooms } from 'room_list.js';
import { recallView, rememberView } from 'view.js';
import { currentView, viewShown } from 'views.js';

const cardsAtOnce = 48;
const form = /** @type {HTMLFormElement} */ (byId('filters'));

/** @type {Map<string, Card>} */
let cards = new Map();
let cardsWanted = cardsAtOnce;
/** @type {Set<string>} The files that there were when the order was last worked out. */
let orderedFiles = new Set();
// Once the designer has touched the gallery, no card moves until a filter changes or rooms arrive.
let isHeldStill = false;
let hasRecalled = false;

function showCounts() {
  const unread = folder.state?.unread ?? 0;
  const parts = [
    `${list.shown.length} of ${counted(list.rooms.size, 'room')}`,
    `${filesMarked('liked').length} liked`,
    unread > 0 && `reading ${counted(unread, 'more file')}`,
    list.unmeasured > 0 && `playtesting ${list.unmeasured}`,
    list.isFull && 'the studio lists no more, so open a subfolder to see the rest',
  ];
  byId('counts').textContent = parts.filter(Boolean).join(' · ');
  const isEmpty = list.isLoaded && list.rooms.size === 0 && unread === 0;
  byId('empty').hidden = !isEmpty;
  byId('browser').hidden = isEmpty || !list.isLoaded;
  byId('none-shown').hidden = list.shown.length > 0;
}

function showCards() {
  const before = cards;
  cards = new Map();
  for (const file of list.shown.slice(0, cardsWanted)) {
    const room = list.rooms.get(file);
    if (!room) continue;
    const card = before.get(file) ?? new Card(file);
    card.update(room);
    cards.set(file, card);
  }
  const gallery = byId('cards');
  for (const [file, card] of before) if (!cards.has(file)) card.element.remove();
  // A card that is in its place is left there, so that it keeps the focus.
  [...cards.values()].forEach(({ element }, i) => {
    if (gallery.children[i] !== element) gallery.insertBefore(element, gallery.children[i] ?? null);
  });
}

function refresh() {
  if (!list.isLoaded) return;
  offerKindsAndTags();
  if (!hasRecalled) {
    hasRecalled = true;
    recallView(form);
    return applyFilters();
  }
  const hasNewRooms = [...list.rooms.keys()].some((file) => !orderedFiles.has(file));
  list.shown =
    isHeldStill && !hasNewRooms ? list.shown.filter((file) => list.rooms.has(file)) : filesToShow();
  orderedFiles = new Set(list.rooms.keys());
  showCounts();
  if (currentView() !== 'browse') return;
  showCards();
  measureRooms(() => currentView() === 'browse' && !document.hidden).catch(ignore);
}

function applyFilters() {
  [isHeldStill, cardsWanted] = [false, cardsAtOnce];
  rememberView(form, null);
  list.wantedMeasures = neededMeasures();
  if (String(list.wantedMeasures) !== String(list.measures)) attempt(loadList);
  refresh();
}

/** @param {string} text What the rooms' files have in their names. */
export function browseOnly(text) {
  form.reset();
  control('search').value = text;
  location.hash = '#browse';
  applyFilters();
}

export function setUpBrowsing() {
  gameLoaded.listen(offerMeasures);
  listChanged.listen(refresh);
  polled.listen(showCounts);
  viewShown.listen((view) => {
    if (view === 'room') isHeldStill = list.isLoaded;
    if (hasRecalled) rememberView(form, null);
    refresh();
  });
  form.oninput = applyFilters;
  form.onsubmit = (event) => event.preventDefault();
  // The fields are cleared only after this event.
  form.onreset = () => setTimeout(applyFilters);
  for (const event of ['pointerdown', 'keydown', 'wheel'])
    byId('cards').addEventListener(event, () => (isHeldStill = true), { passive: true });
  const watcher = new IntersectionObserver(
    ([end]) => {
      if (!end.isIntersecting || cardsWanted >= list.shown.length) return;
      cardsWanted += cardsAtOnce;
      showCards();
      // On a large screen, the end may still be in sight.
      watcher.disconnect();
      watcher.observe(end.target);
    },
    { root: byId('browse-view'), rootMargin: '400px' },
  );
  watcher.observe(byId('cards-end'));
}
