// The requests of app/studio/requests, and their answers. Cells are indices in reading order.

type Mark = 'liked' | 'rejected' | 'none';

interface RunProgress {
  isRunning: boolean;
  isStopping: boolean;
  folder: string;
  done: number;
  total: number;
  notes: string[];
  summary: string;
  problem: string;
  canResume: boolean;
}

interface FolderState {
  /** Changes whenever the list of rooms does. */
  revision: string;
  /** Files that are not in that list yet. */
  unread: number;
  /** Changes whenever the config is loaded again. */
  config: number;
  configProblem: string;
  marksProblem: string;
  /** Liked rooms whose files are gone. */
  lostLikes: number;
  /** Rooms that `undelete` would bring back. */
  deleted: number;
  /** Changes with the file of the room that was asked about; empty if it is gone or unreadable. */
  openVersion: string;
  run: RunProgress;
}

interface Game {
  kinds: { name: string; about: string; quota: number; size: number[] }[];
  size: number[];
  variables: string[];
  meanings: Record<string, string>;
  hasDungeons: boolean;
  formats: string[];
  /** What each is for. It is empty if the command line gave a config. */
  presets: Record<string, string>;
  configs: string[];
  /** Whether the folder has a studio.json, and whether that is of another config than the given. */
  hasOverlay: boolean;
  isOverlayPassedOver: boolean;
  warnings: string[];
}

interface ListedRoom {
  /** Until then, its score is the one that its file has. */
  awaitsPlaytest: boolean;
  file: string;
  /** Empty if it is unreadable. */
  id: string;
  kind: string;
  /** When its file last changed. It only orders rooms. */
  time: number;
  tags: string[];
  mark: Mark;
  error: string;
  isFaulty: boolean;
  /** Of the measures that were asked for; null until the room is playtested. */
  values: (number | null)[];
}

/** A JSON room, of which the page changes only the rows. */
interface RoomDocument {
  rows: string[];
  kind?: string;
}

interface PaletteTile {
  about: string;
  name: string;
  glyph: string;
  role: string;
  sprite: number;
  /** The glyphs of its mirror images. */
  flippedAcross: string;
  flippedDown: string;
}

interface Palette {
  tiles: PaletteTile[];
  sprites: string;
  floor: string;
  wall: string;
}

interface OpenedRoom {
  file: string;
  version: string;
  room: RoomDocument;
  palette: Palette;
  /** Playtests are slow, so the page waits to be asked. */
  isLarge: boolean;
}

/** A drawing that is to be saved, with the rows of the versions that it came from. */
interface Draft {
  file: string;
  room: RoomDocument;
  seen: string[][];
}

interface Picture {
  width: number;
  height: number;
  rows: string[];
  picture: string;
}

interface Change extends Picture {
  changed: number[];
}

interface Verdict {
  verdict: 'proved' | 'faulty' | 'unproved';
  faults: { code: string; message: string; x: number; y: number; trail: number[] }[];
  doubt: string;
  solution: Play | null;
}

type Playtest = Score & Play & { scoring: Scoring };

interface PlayedTurn extends Play {
  /** All so far, in the letters of a recording. */
  actions: string;
  turn: number;
  entrances: number;
  /** The resources that the player dies without. */
  vital: string[];
  hints: string[];
  help: string;
  /** Empty while the game goes on. */
  ending: string;
  /** Where the game was saved, if this turn ended it. */
  recording: string;
}

interface Controls {
  tables: Tables;
  targets: Record<string, number[]>;
  run: Record<'keep' | 'batches' | 'batch_size', number>;
}

interface ControlChange {
  section: 'tables' | 'targets' | 'run' | 'quota';
  name: string;
  kind?: string;
  table?: string;
  value: number | number[] | null;
}

type OfDrawing = { room: RoomDocument; file?: string };
type Nothing = Record<string, never>;

/** Each is what the page sends, and what it gets. */
interface Requests {
  state: [{ open: string }, FolderState];
  game: [Nothing, Game];
  rooms: [{ measures: string[] }, { rooms: ListedRoom[]; unmeasured: number; isFull: boolean }];
  measure: [Nothing, Nothing];
  mark: [{ files: string[]; mark: Mark }, Nothing];
  tag: [{ files: string[]; tag: string; isAdded: boolean }, Nothing];
  delete: [{ files: string[] }, Nothing];
  undelete: [Nothing, Nothing];
  lost: [{ restores: boolean }, Nothing];
  open: [{ file: string }, OpenedRoom];
  create: [OfDrawing | { kind: string; width: number; height: number }, { file: string }];
  save: [Draft, { file: string; version: string; note: string }];
  rename: [{ file: string; name: string }, { file: string }];
  picture: [OfDrawing, Picture];
  /** A piece's ways are rows of glyphs, with ? where it draws nothing. */
  pieces: [OfDrawing, { pieces: { name: string; ways: string[][] }[] }];
  prove: [OfDrawing, Verdict];
  score: [OfDrawing, Playtest];
  repair: [OfDrawing, { repair: Change | null }];
  suggest: [
    OfDrawing & { locked: number[]; aim: string; distance: string; seed: number },
    { suggestions: (Change & { engagement: number; difficulty: number })[] },
  ];
  /** Without keys, no turn is taken. */
  play: [OfDrawing & { entrance: number; actions: string; keys?: string[] }, PlayedTurn];
  controls: [{ kind: string }, Controls];
  set: [ControlChange, Nothing];
  preset: [{ name: string }, Nothing];
  reset: [Nothing, Nothing];
  samples: [
    { kind: string; seed: number },
    {
      rooms: (Picture & { kind: string; engagement: number; isOnTarget: boolean })[];
      tried: number;
      onTarget: number;
      problem: string;
    },
  ];
  run: [{ kind: string }, Nothing];
  resume: [Nothing, Nothing];
  stop: [Nothing, Nothing];
  fit: [Nothing, { summary: string }];
  unfit: [Nothing, Nothing];
  export: [
    { files: string[]; formats: string[]; dungeonRooms?: number; spareFiles?: string[] },
    { folder: string; summary: string; picture: string; notes: string[] },
  ];
}
