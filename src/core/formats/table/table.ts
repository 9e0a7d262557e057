export interface Row {
  /** Where it starts in the file, from 1. In a JSON list, its place there. */
  line: number;
  /** One for each column, trimmed. */
  cells: string[];
  /** Why its cells cannot be trusted, as a sentence. */
  fault?: string;
}

export interface Table {
  /** Each is filled, and no two are the same. */
  columns: string[];
  rows: Row[];
}
