import type { DateOrder } from "../../formats/table/dates";
import { Refusal } from "../../refusal";
import { extensionOf } from "../../text/paths";
import { literalPattern } from "../../text/patterns";

export const ADAPTERS = {
  folder: "A folder or git checkout",
  rows: "Rows of CSV, TSV or JSON",
  "mediawiki-dump": "A MediaWiki dump",
  "mediawiki-api": "A MediaWiki site",
  wayback: "Wayback captures",
};
export type AdapterName = keyof typeof ADAPTERS;

/** What a collection is read from, and how. Its manifest stores this. */
export interface Recipe {
  adapter: AdapterName;
  /** An address, or a path from the wiki's folder. Of what came from a picker, only its name. */
  location: string;
  isPicked?: boolean;
  include?: string[];
  exclude?: string[];
  limit?: number;
  /** MediaWiki's numbers. */
  namespaces?: string[];
  redirects?: boolean;
  /** The column for each role. An empty name gives the role none. */
  columns?: Record<string, string>;
  dates?: DateOrder;
  /** The first and last year, month or day of captures. */
  from?: string;
  to?: string;
}

export function isRemote(adapter: AdapterName | undefined): boolean {
  return adapter === "wayback" || adapter === "mediawiki-api";
}

/** Each capture is a request, at the archive's pace. */
export function limitOf({ limit, adapter }: Pick<Recipe, "limit" | "adapter">): number {
  return limit ?? (adapter === "wayback" ? 100 : 1000);
}

export function adapterFor(location: string, isFolder: boolean): AdapterName {
  if (/^https?:\/\/.*\/api\.php\b/i.test(location)) return "mediawiki-api";
  if (/^(https?:\/\/|git@)/i.test(location))
    throw new Refusal(
      "Sites are never crawled. Give a MediaWiki's api.php or a folder that you have cloned, " +
        "or ask for the Wayback captures of this address with --as wayback.",
    );
  return isFolder ? "folder" : /^(xml|gz|bz2|7z)$/.test(extensionOf(location)) ? "mediawiki-dump" : "rows";
}

/** In a pattern, * stands for anything and ? for one character. A folder's name takes in what lies under it. */
export function filterOf({ include = [], exclude = [] }: Recipe): (name: string) => boolean {
  const matcher = (patterns: string[]): RegExp => {
    const sources = patterns.map((pattern) =>
      pattern.replace(/\/$/, "").replace(/(?:\*+\/?)*\*+|\*|[^]/g, (part) => {
        return part.startsWith("*") ? ".*" : part === "?" ? "." : literalPattern(part);
      }),
    );
    return new RegExp(`^(?:${sources.join("|")})(?:/|$)`, "is");
  };
  const [wanted, unwanted] = [matcher(include), matcher(exclude)];
  return (name) => (include.length === 0 || wanted.test(name)) && !(exclude.length > 0 && unwanted.test(name));
}

/** From "title=Name". */
export function columnsFrom(pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [role = "", ...name] = pair.split("=");
      return [role.trim().toLowerCase(), name.join("=").trim()];
    }),
  );
}
