import { tableCell } from "./links";

/** Groups of rows with a blank line between them. Empty groups are left out. */
export function paragraphs(...groups: (readonly string[])[]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index === 0 ? group : ["", ...group]));
}

export function titled(heading: string, rows: readonly string[]): string[] {
  return rows.length === 0 ? [] : [heading, "", ...rows];
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string => `| ${cells.map(tableCell).join(" | ")} |`;
  return rows.length === 0 ? [] : [line(head), line(head.map(() => "---")), ...rows.map(line)];
}
