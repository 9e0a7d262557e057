const WRITTEN = /(?:^|[^\d-])((?:97[89][ -]?)?(?:\d[ -]?){9}[\dx])(?![\dx])/gi;

/** The thirteen digits of a valid ISBN of either length, by which two can be compared. */
export function isbn13(written: string): string | null {
  const text = written.replace(/[ -]/g, "").toUpperCase();
  const sum = (digits: string, weight: (index: number) => number): number =>
    [...digits].reduce((total, digit, index) => total + (digit === "X" ? 10 : Number(digit)) * weight(index), 0);
  const alternating = (index: number): number => (index % 2 === 0 ? 1 : 3);
  if (/^97[89]\d{10}$/.test(text)) return sum(text, alternating) % 10 === 0 ? text : null;
  if (!/^\d{9}[\dX]$/.test(text) || sum(text, (index) => 10 - index) % 11 !== 0) return null;
  const stem = `978${text.slice(0, 9)}`;
  return `${stem}${(10 - (sum(stem, alternating) % 10)) % 10}`;
}

/** The valid ISBNs of a field, without their hyphens. Catalogues list every binding, with remarks such as "(pbk.)". */
export function isbnsIn(field: string | null): string[] {
  const text = (field ?? "").replace(/[\u2010-\u2013]/g, "-");
  return [...text.matchAll(WRITTEN)]
    .map(([, written = ""]) => written.replace(/[ -]/g, "").toUpperCase())
    .filter(isbn13);
}
