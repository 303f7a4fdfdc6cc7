/** One topic of the report. */
export interface Section {
  /** Its name for `--only`, and its anchor in the report. */
  readonly id: string;
  readonly title: string;
  run(context: Context): Block[] | Promise<Block[]>;
}

/** What a section is told about the run. */
export interface Context {
  readonly full: boolean;
  /** The first value in a quick run, the second in a full one. */
  size<T>(quick: T, full: T): T;
  /** Says what is being measured now. */
  progress(text: string): void;
}

/** A finding, as data that both the terminal and the HTML report can show. */
export type Block = Text | Table | Target | Bars | Plot;

/** A paragraph of plain text. */
export interface Text {
  readonly kind: 'text';
  readonly text: string;
}

/** The first column names the rows; the others are set flush right. */
export interface Table {
  readonly kind: 'table';
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** A goal, and whether this run met it. */
export interface Target {
  readonly kind: 'target';
  readonly name: string;
  readonly goal: string;
  readonly measured: string;
  readonly met: boolean;
}

/** Grouped bars: each series has one value for each category. */
export interface Bars {
  readonly kind: 'bars';
  readonly title: string;
  readonly unit: string;
  readonly categories: readonly string[];
  readonly series: readonly { readonly name: string; readonly values: readonly number[] }[];
  readonly log?: boolean;
}

/** Lines or dots on two axes. */
export interface Plot {
  readonly kind: 'plot';
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
}

export interface Axis {
  readonly label: string;
  readonly log?: boolean;
}

export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Default `line`. */
  readonly style?: 'line' | 'dots' | 'dashed';
}
