// The data that the writers in output/pages and output/taste put into the pages.

/** Cells are indices in reading order. What a turn leaves out is as it was before. */
interface Turn {
  at: number;
  /** From the middle of that cell, in sixteenths of a tile. */
  nudge?: number[];
  /** Each is a cell, a sprite, 1 while it winds up, and any nudge. */
  enemies?: [number, number, number, ...number[]][];
  shots?: number[];
  /** Each is a cell that the player's shot crossed in this turn alone, and its sprite. */
  playerShot?: [number, number][];
  pockets?: number[];
  /** Each is a cell, and the sprite that covers it from now on. */
  tiles?: [number, number][];
}

interface Replay {
  ending: 'finished' | 'dead' | 'playing' | 'cut';
  turns: Turn[];
}

interface Room {
  id: string;
  label: string;
  /** To its file, from the page; empty when it has none. */
  link: string;
  /** Empty if it has none. */
  kind: string;
  generator: string;
  width: number;
  height: number;
  picture: string;
  /** A sheet in reading order: the player, and then the enemies and the tiles that change. */
  sprites: string;
  /** In a game that is not played in turns. */
  stepsASecond?: number;
  engagement: number;
  error: number | null;
  cell: number;
  /** By variable. */
  values: number[];
  /** By term: the height of its curve at the room's value, which is a gate's factor. */
  responses: number[];
  /** By term: its part of what the room lacks of the best possible score. */
  costs: number[];
  /** The games that the values and the heat map are of. */
  episodes: number;
  heat: number[];
  /** By cell: how much difficulty comes from it, in thousandths. */
  failures: number[];
  resources: string[];
  /** By persona; none where the room cannot be entered. */
  replays: Replay[];
}

type Painted = Pick<Room, 'width' | 'picture' | 'sprites' | 'heat' | 'failures'>;
type Score = Pick<Room, 'engagement' | 'error' | 'values' | 'responses' | 'costs'>;
type Play = Pick<Room, 'sprites' | 'heat' | 'failures' | 'resources' | 'replays' | 'stepsASecond'>;

interface Scoring {
  variables: string[];
  /** Of the first variables, which are the measures. */
  meanings: string[];
  /** Of the last variables, which are the config's own. */
  customMeanings: string[];
  personas: string[];
  formula: string;
  formulaWords: string[];
  /** With every term at its best; null under a formula. */
  bestScore: number | null;
  terms: { name: string; variable: number; gate: boolean; best: string; reason: string }[];
}

type Tables = Record<string, Record<string, number>>;

interface Batch {
  batch: number;
  engagement: Record<'p25' | 'p50' | 'p75' | 'p90', number>;
  fresh_engagement: Record<'p50', number>;
  kept_engagement: number | null;
  rooms: number;
  mutants: number;
  tables: Tables;
}

/** A first and a last batch, from 0. */
type Stretch = [number, number];

interface Axis {
  name: string;
  least: number;
  most: number;
  bins: number;
}

interface Archive {
  axes: Axis[];
  /** `best` and `kept` are of the rooms on the page. */
  cells: Record<string, { best: number | null; kept: number; unshown: number; existing: number }>;
}

/** One kind's part of a report. Without kinds it is the whole report, and its name is empty. */
interface RunReport {
  name: string;
  about: string;
  quota: number;
  made: number;
  kept: number;
  batches: number;
  islands: number;
  hasFeedback: boolean;
  /** Whether a judge rejected some rooms, which `made` then leaves out. */
  hasRejected: boolean;
  scoring: Scoring;
  archive: Archive;
  tables: Tables;
  history: Batch[];
  rules: { when: string; set: string; to: string; fired: Stretch[]; cutOff: Stretch[] }[];
  /** Each level is one byte, from `least` to `most`, in base64. There are none if those are equal. */
  tried: {
    rooms: number;
    columns: Record<string, { least: number; most: number; levels: string }>;
  };
  rooms: Room[];
}

/** The ids of the left and the right room. */
type Pair = [string, string];
type Choice = 'left' | 'right' | 'neither';

interface Answer {
  chose: Choice;
  /** Orders the answers: a later one has a higher number. */
  turn: number;
  /** The answer that this one changed. */
  before: Answer | null;
}

interface Questions {
  /** What each saved answer begins with. */
  line: { format: string; version: number };
  pairs: Pair[];
  /** Of all the rooms that the page was made from. */
  ids: string[];
  rooms: Record<string, { picture: string; rows: string[] }>;
}
