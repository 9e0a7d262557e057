import type { Entry } from "../../../formats/bibliography";
import { addTo, groupBy } from "../../../text/collections";
import type { ImportRecord } from "../../../wiki/record";
import type { Source } from "../../../wiki/sources/source";
import type { Base } from "./base";

/** One import record, by its work's key and its place in that work's record. */
export interface Claim {
  key: string;
  index: number;
}

interface Candidate extends Claim {
  record: ImportRecord;
}

/**
 * Pairs the entries of a bibliography with the records that its last import left. An id alone proves nothing, since
 * files repeat keys, number their rows and are saved under one name, so the title or other details must agree too.
 */
export class EarlierImport {
  private readonly unclaimed = new Set<Candidate>();
  private readonly claims = new Map<Entry, Claim>();
  private readonly byWork = new Map<string, Candidate[]>();

  constructor(origin: string, sources: Iterable<Source>, bases: ReadonlyMap<Entry, Base>) {
    for (const { key, record } of sources) {
      for (const [index, imported] of record.imports.entries()) {
        if (imported.from === origin) this.unclaimed.add({ key, index, record: imported });
      }
    }
    for (const candidate of this.unclaimed) addTo(this.byWork, candidate.key, candidate);
    const byTitle = groupBy(this.unclaimed, ({ record }) => `${record.id ?? ""}\n${String(record.base.title)}`);
    const byId = groupBy(this.unclaimed, ({ record }) => record.id ?? "");
    const sameTitle = (entry: Entry, base: Base): Candidate[] =>
      byTitle.get(`${entry.id ?? ""}\n${String(base.title)}`) ?? [];
    const byTitleAlone = groupBy(this.unclaimed, ({ record }) => String(record.base.title));
    const sameId = (entry: Entry): Candidate[] => (/\D/.test(entry.id ?? "") ? (byId.get(entry.id ?? "") ?? []) : []);

    // Surest first, so that a doubtful entry cannot take the record of a sure one.
    this.claimEach(bases, sameTitle, isUnchanged);
    this.claimEach(bases, sameTitle, (a, b) => !differ(a, b, "doi") || agree(a, b, "authors"));
    this.claimEach(
      bases,
      sameId,
      (a, b) =>
        agree(a, b, "doi") ||
        (agree(a, b, "authors") && agree(a, b, "year") && !differ(a, b, "doi") && !differ(a, b, "volume")),
    );
    // An entry whose key alone was changed.
    this.claimEach(bases, (_, base) => (base.authors ? (byTitleAlone.get(String(base.title)) ?? []) : []), isUnchanged);
  }

  claimOf(entry: Entry): Claim | undefined {
    return this.claims.get(entry);
  }

  /** For an entry that was recognised in another way, such as one whose key was corrected. */
  claimIn(key: string): Claim | undefined {
    const candidate = this.byWork.get(key)?.find((each) => this.unclaimed.has(each));
    if (candidate) this.unclaimed.delete(candidate);
    return candidate;
  }

  /** The keys of works that the last import brought and this one lacks. */
  dropped(): string[] {
    return [...this.byWork]
      .filter(([, records]) => records.every((each) => this.unclaimed.has(each)))
      .map(([key]) => key);
  }

  private claimEach(
    bases: ReadonlyMap<Entry, Base>,
    candidatesFor: (entry: Entry, base: Base) => Candidate[],
    fits: (arrived: Base, recorded: Base) => boolean,
  ): void {
    for (const [entry, base] of bases) {
      if (this.claims.has(entry)) continue;
      const candidate = candidatesFor(entry, base).find(
        (each) => this.unclaimed.has(each) && fits(base, each.record.base),
      );
      if (!candidate) continue;
      this.unclaimed.delete(candidate);
      this.claims.set(entry, candidate);
    }
  }
}

/** Attachments are left out, since the base lists only those that could be kept. */
export function isUnchanged(arrived: Base, recorded: Base): boolean {
  const names = new Set([...Object.keys(arrived), ...Object.keys(recorded)]);
  const isSame = (name: string): boolean =>
    name === "highlights"
      ? (arrived[name] ?? []).every((id) => recorded[name]?.includes(id))
      : name === "files" || String(arrived[name]) === String(recorded[name]);
  return [...names].every(isSame);
}

function agree(a: Base, b: Base, name: string): boolean {
  return a[name] !== undefined && String(a[name]) === String(b[name]);
}

function differ(a: Base, b: Base, name: string): boolean {
  return a[name] !== undefined && b[name] !== undefined && !agree(a, b, name);
}
