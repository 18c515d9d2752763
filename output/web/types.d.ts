// The data that output/report.cpp, replay_json.cpp and taste_files.cpp put into the pages.

/** Cells are indices in reading order. What a turn leaves out is as it was before. */
interface Turn {
  at: number;
  /** From the middle of that cell, in sixteenths of a tile. */
  nudge?: number[];
  /** Each is a cell, a sprite, 1 while it winds up, and any nudge. */
  enemies?: [number, number, number, ...number[]][];
  shots?: number[];
  pockets?: number[];
  /** Cells that are bare floor from now on. */
  cleared?: number[];
}

interface Replay {
  ending: 'finished' | 'dead' | 'playing' | 'cut';
  turns: Turn[];
}

interface Room {
  id: string;
  label: string;
  generator: string;
  width: number;
  height: number;
  picture: string;
  /** A strip: bare floor, the player, and then the enemies. */
  sprites: string;
  /** In a game that is not played in turns. */
  stepsASecond?: number;
  engagement: number;
  error: number | null;
  cell: number;
  /** By variable. */
  values: number[];
  /** By term: what it added to a half, or a gate's factor. */
  parts: number[];
  heat: number[];
  resources: string[];
  /** By persona; none where the room cannot be entered. */
  replays: Replay[];
}

interface Scoring {
  variables: string[];
  /** Of the first variables, which are the measures. */
  meanings: string[];
  personas: string[];
  formula: string;
  terms: { name: string; variable: number; gate: boolean; best: string; reason: string }[];
}

type Tables = Record<string, Record<string, number>>;

interface Batch {
  batch: number;
  engagement: Record<'p25' | 'p50' | 'p75' | 'p90', number>;
  kept_engagement: number;
  tables: Tables;
  rules: { rule: number; cut_off: boolean }[];
}

interface Axis {
  name: string;
  least: number;
  most: number;
  bins: number;
}

interface Archive {
  axes: Axis[];
  cells: Record<string, { best: number | null; kept: number; existing: number }>;
}

interface RunReport {
  made: number;
  kept: number;
  batches: number;
  scoring: Scoring;
  archive: Archive;
  tables: Tables;
  history: Batch[];
  rules: { when: string; set: string; to: string }[];
  rooms: Room[];
}

interface Questions {
  /** What each saved answer begins with. */
  line: { format: string; version: number };
  pairs: [string, string][];
  rooms: Record<string, { picture: string; rows: string[] }>;
}
