import { normaliseUrl, withoutTracking } from "../../text/identifiers";
import { isWebAddress } from "../../text/paths";
import { emptyWork } from "../../wiki/sources/work";
import type { Reading } from "../reading";
import { bibtexEntries, collectFacts } from "./facts";
import { chooseAbstract } from "./fields/abstract";
import { readAuthors } from "./fields/authors";
import { ownCitations } from "./fields/citation";
import { readArxiv, readDoi, readPmid } from "./fields/identity";
import { readKeywords } from "./fields/keywords";
import { readPublication } from "./fields/publication";
import { readReferences } from "./fields/references";
import { readTitle } from "./fields/title";
import { fullTextOf } from "./full-text";
import { type Fields, splitClip, valueOf, valuesOf } from "./header";
import { readOutline } from "./outline";
import { letters, type Page } from "./page";
import { completenessOf, proseOf } from "./prose";
import { hasLiveContent } from "./readable";
import { readSite } from "./sites";

/** Reads a Web Clipper note, or plain Markdown or text. What the file does not give is null. Never throws. */
export function readClip(text: string, fileName: string): Reading {
  const warnings = new Set<string>();
  const warn = (sentence: string): void => void warnings.add(sentence);
  const { properties, body, problem } = splitClip(text);
  if (problem) warn(`The properties are not valid YAML (line ${problem.line}), so they were read line by line.`);
  if (hasLiveContent(text))
    warn("The original holds a script, a Templater tag or a Dataview query; the readable copy does not run it.");

  const clippedFrom = addressIn(properties);
  const site = readSite(clippedFrom);
  const outline = readOutline(body, site);
  const printed = collectFacts(outline.front);
  const { title, venue } = readTitle({ properties, facts: printed, outline, site, warn }, fileName);
  const ownEntry = bibtexEntries(outline.blocks).find(
    (entry) => title !== null && letters(valueOf(entry, "title") ?? "") === letters(title),
  );
  const page: Page = { properties, facts: new Map([...printed, ...(ownEntry ?? [])]), outline, site, title, warn };
  if (site.retells) warn("The page is another site's account of the paper, not the paper's own text.");

  const url = clippedFrom ?? addressIn(printed);
  const citations = ownCitations(page);
  const doi = readDoi(page, citations) ?? readSite(url).doi;
  const arxiv = readArxiv(page, url, doi);
  const work = {
    ...emptyWork(),
    ...readPublication(page, citations, venue, arxiv?.id ?? null),
    title,
    authors: readAuthors(page),
    doi,
    arxiv: arxiv?.id ?? null,
    pmid: readPmid(page),
    url,
    abstract: chooseAbstract(page),
    keywords: readKeywords(page),
    references: readReferences(outline),
  };
  return {
    work,
    version: arxiv?.version ?? /^(?:bio|med)rxiv\.org\/.*\d(v\d+)/.exec(site.address)?.[1] ?? null,
    completeness: completenessOf(outline, site, site.isScholarly || doi !== null || arxiv !== null),
    prose: proseOf(outline, site),
    text: fullTextOf(outline, work.references),
    warnings: [...warnings],
  };
}

/** Whether a note has the header that the Web Clipper writes: a web address as `source`, among its usual properties. */
export function looksLikeClip(text: string): boolean {
  const { properties } = splitClip(text.slice(0, 100_000));
  const isFromWeb = isWebAddress(valueOf(properties, "source") ?? "");
  const isTagged = valuesOf(properties, "tags").includes("clippings");
  const isFiledElsewhere = properties.has("citekey");
  return (
    !isFiledElsewhere &&
    (isTagged ? addressIn(properties) !== null : isFromWeb && properties.has("title") && properties.has("created"))
  );
}

/** `source` may also be a path or a description, and an address may be written as a link or be followed by a remark. */
function addressIn(fields: Fields): string | null {
  const values = ["source", "url", "sourceurl", "link"].flatMap((name) => valuesOf(fields, name));
  const addresses = values.map(
    (value) => /^(?:\[[^\]]*\]\((\S+)\)$|<?((?:https?:\/\/|www\.)[^\s>]+))/i.exec(value)?.slice(1).find(Boolean) ?? "",
  );
  const address = addresses.find((candidate) => normaliseUrl(candidate) !== null);
  return address === undefined ? null : withoutTracking(address.replace(/^www\./i, "https://www."));
}
