// What src/web/messages.rs sends, and what scripts/web and `shakki publish` write.

type Task =
  | { type: "think"; id: number; job: number[] | null }
  | { type: "speak"; id: number; lang: string; text: string; recording: string | null; volume: number }
  | { type: "hush" }
  | { type: "sound"; cue: string; volume: number }
  | { type: "fetch"; address: string }
  | { type: "download"; name: string; text: string }
  | { type: "pick-file" };

interface Outcome {
  tasks: Task[];
  pixels: number;
  damage: [number, number, number, number][];
  wake: number | null;
  hasUnsaved: boolean;
  depth: number;
  hasNews: boolean;
  page: string;
  fullScreen: string;
}

interface Shown {
  lang: string;
  title: string;
  texts: string[];
  items: { label: string; value?: string }[];
  focus: number | null;
  picker?: { cursor: string };
}

/** Gives the player an input, with its bytes if it has any. */
type Send = (input: { type: string; [field: string]: unknown }, bytes?: Uint8Array) => void;

declare var RELEASE: { version: string; program: string; bytes: number; files: string[] };
declare var DISC: { version: string; files: string[] };
declare var shakki: { screen(): Shown; startDrive(start: object, size: number[]): Shown; drive(line: string): Shown };
