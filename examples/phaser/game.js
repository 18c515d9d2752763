// A small game that plays a roomsmith dungeon. To try it, run these in this folder:
//
//     roomsmith dungeon --rooms 12 --format tmj --out dungeon
//     npm install
//     python3 -m http.server    # then open the address that it prints
//
// Each room is a Tiled map. dungeon.json says where the rooms lie, and what each tile does.
/* global Phaser */

const walkingSpeed = 80; // in pixels a second
const enemySpeed = 24;
const secondsSafeAfterAHit = 1;
const blockingRoles = ['solid', 'pit', 'breakable', 'lock'];
const steps = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const nameOf = (place) => `Room_${place.x}_${place.y}`;
const propertiesOf = (object) =>
  Object.fromEntries((object.properties ?? []).map(({ name, value }) => [name, value]));

/** What lasts from one room to the next. */
class Adventure {
  constructor(dungeon) {
    this.dungeon = dungeon;
    this.resources = dungeon.rooms[0].room.resources;
    this.amounts = {};
    for (const [name, { start }] of Object.entries(this.resources)) this.amounts[name] = start ?? 0;
    this.done = new Set(); // the items taken, the enemies beaten, and the locks opened
  }

  pay(price = {}) {
    const costs = Object.entries(price);
    if (costs.some(([name, cost]) => this.amounts[name] < cost)) return false;
    for (const [name, cost] of costs) this.amounts[name] -= cost;
    return true;
  }

  gain(gains = {}, sign = 1) {
    for (const [name, amount] of Object.entries(gains)) {
      const most = this.resources[name]?.cap ?? Infinity;
      this.amounts[name] = Math.min(most, (this.amounts[name] ?? 0) + sign * amount);
    }
  }
}

class Loading extends Phaser.Scene {
  preload() {
    this.load.setPath('dungeon');
    this.load.json('dungeon', 'dungeon.json');
    this.load.spritesheet('roomsmith', 'roomsmith-tiles.png', { frameWidth: 16 });
    this.load.on('filecomplete-json-dungeon', (_key, _type, dungeon) => {
      for (const name of dungeon.rooms.map(nameOf)) this.load.tilemapTiledJSON(name, `${name}.tmj`);
    });
  }

  create() {
    const dungeon = this.cache.json.get('dungeon');
    if (dungeon) this.scene.start('room', { adventure: new Adventure(dungeon), index: 0 });
  }
}

class Room extends Phaser.Scene {
  constructor() {
    super('room');
  }

  /** `arrival` is where the player comes in, in tiles from the dungeon's top left. */
  create({ adventure, index, arrival, news = '' }) {
    const { rooms, room_width: cellWidth, room_height: cellHeight } = adventure.dungeon;
    Object.assign(this, { adventure, index, place: rooms[index], secondsSafe: 0, news });
    this.corner = { x: this.place.x * cellWidth, y: this.place.y * cellHeight };
    this.map = this.make.tilemap({ key: nameOf(this.place) });
    this.scale.setGameSize(this.map.widthInPixels, this.map.heightInPixels);
    this.physics.world.setBounds(0, 0, this.map.widthInPixels, this.map.heightInPixels);
    this.terrain = this.map.createLayer('terrain', this.map.addTilesetImage('roomsmith'));
    this.terrain.setCollisionByProperty({ role: blockingRoles });
    this.terrain.forEachTile((tile) => this.isDone(tile) && this.clear(tile));

    this.player = this.physics.add.sprite(0, 0, 'roomsmith', this.frameOf('start'));
    this.player.setDepth(1).setCollideWorldBounds(true).setBodySize(10, 10);
    if (arrival) this.putPlayer(arrival.x - this.corner.x, arrival.y - this.corner.y);
    this.physics.add.collider(this.player, this.terrain, (_, tile) => this.tryToOpen(tile));
    this.enemies = this.physics.add.group();
    this.physics.add.collider(this.enemies, this.terrain);
    this.physics.add.overlap(this.player, this.enemies, () => this.hurt({ health: 1 }));
    for (const entity of this.place.room.entities) {
      if (entity.role !== 'start') this.addEntity(entity);
      else if (!arrival) this.putPlayer(entity.x, entity.y);
    }
    for (const door of this.map.getObjectLayer('doors').objects) this.addDoor(door);
    this.keys = this.input.keyboard.createCursorKeys();
  }

  keyOf = ({ x, y }) => `${this.index}:${x},${y}`;
  isDone = (cell) => this.adventure.done.has(this.keyOf(cell));
  effectsAt = ({ x, y }) => this.place.room.legend[[...this.place.room.rows[y]][x]].effects;

  frameOf(tileName) {
    const tiles = Object.entries(this.map.tilesets[0].tileData);
    return Number(tiles.find(([, tile]) => tile.type === tileName)[0]);
  }

  putPlayer(x, y) {
    this.player.body.reset((x + 0.5) * this.map.tileWidth, (y + 0.5) * this.map.tileHeight);
  }

  clear(tile) {
    if (!tile.collides) return;
    this.terrain.putTileAt(this.map.tilesets[0].firstgid + this.frameOf('floor'), tile.x, tile.y);
  }

  tryToOpen(tile) {
    const price = this.effectsAt(tile).open;
    if (!price || this.isDone(tile) || !this.adventure.pay(price)) return;
    this.adventure.done.add(this.keyOf(tile));
    this.clear(tile);
  }

  addEntity(entity) {
    if (this.isDone(entity)) return;
    const { x, y } = this.map.tileToWorldXY(entity.x + 0.5, entity.y + 0.5);
    const sprite = this.physics.add.sprite(x, y, 'roomsmith', this.frameOf(entity.name));
    sprite.setBodySize(10, 10).setData('entity', entity);
    if (entity.role === 'enemy') return void this.enemies.add(sprite);
    this.physics.add.overlap(this.player, sprite, () => {
      if (!this.adventure.pay(entity.price ?? {})) return;
      this.adventure.gain(this.effectsAt(entity).gain);
      this.remove(sprite);
    });
  }

  remove(sprite) {
    this.adventure.done.add(this.keyOf(sprite.getData('entity')));
    sprite.destroy();
  }

  addDoor(door) {
    const { side, leads_to: leadsTo } = propertiesOf(door);
    const { adventure, index } = this;
    const next = adventure.dungeon.rooms.findIndex((place) => nameOf(place) === leadsTo);
    const joinsThese = ({ from, to }) => [from, to].every((end) => end === index || end === next);
    const link = adventure.dungeon.links.find(joinsThese);
    if (!link) return;
    const isLocked = () => link.locked && !adventure.done.has(link);
    const { x, y, width, height } = door;
    const shade = this.add.rectangle(x, y, width, height, 0xe03030, isLocked() ? 0.5 : 0);
    this.physics.add.existing(shade.setOrigin(0), true);
    this.physics.add.overlap(this.player, shade, () => {
      if (isLocked() && !adventure.pay(link.price))
        return this.say(`This door needs a ${link.key}.`);
      adventure.done.add(link);
      // The next room's door lies right beyond this one, and the player arrives just inside it.
      const [east, south] = steps[side];
      const arrival = {
        x: this.corner.x + x / this.map.tileWidth + 2 * east,
        y: this.corner.y + y / this.map.tileHeight + 2 * south,
      };
      this.scene.restart({ adventure, index: next, arrival });
    });
  }

  say(news) {
    this.news = news;
  }

  hurt(damage) {
    if (!damage || this.secondsSafe > 0) return;
    this.secondsSafe = secondsSafeAfterAHit;
    this.adventure.gain(damage, -1);
    if (this.adventure.amounts.health > 0) return;
    const adventure = new Adventure(this.adventure.dungeon);
    this.scene.restart({ adventure, index: 0, news: 'You died, and begin again.' });
  }

  update(_time, milliseconds) {
    const { left, right, up, down, space } = this.keys;
    const way = new Phaser.Math.Vector2(right.isDown - left.isDown, down.isDown - up.isDown);
    this.player.body.velocity.copy(way.setLength(walkingSpeed));
    this.secondsSafe -= milliseconds / 1000;
    this.player.setAlpha(this.secondsSafe > 0 ? 0.5 : 1);
    this.hurt(this.effectsAt(this.map.worldToTileXY(this.player.x, this.player.y)).damage);

    const strikes = Phaser.Input.Keyboard.JustDown(space);
    for (const enemy of [...this.enemies.getChildren()]) {
      const isNear = Phaser.Math.Distance.BetweenPoints(enemy, this.player) < 28;
      if (strikes && isNear) this.remove(enemy);
      else this.physics.moveToObject(enemy, this.player, enemySpeed);
    }

    const amounts = Object.entries(this.adventure.amounts).map((pair) => pair.join(' '));
    const hasWon = this.place.kind === 'boss' && this.enemies.getLength() === 0;
    if (hasWon) this.say('You have won!');
    const words = [nameOf(this.place), ...amounts, this.news].filter(Boolean);
    document.getElementById('status').textContent = words.join(' · ');
  }
}

window.game = new Phaser.Game({
  parent: 'game',
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_HORIZONTALLY },
  physics: { default: 'arcade' },
  scene: [Loading, Room],
});
