import { catalogueOf } from "../../compile/catalogue";
import { filingOf } from "../../papers/library/filing";
import { documentOf } from "../../papers/reading/internal";
import { plainText } from "../../wiki/page";
import { RELATIONS } from "../../wiki/sources/properties";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import { citedInOf, setAsideOf } from "../../wiki/standing/evidence";
import { noticesOf, retractionOf } from "../../wiki/standing/notices";
import type { Wiki } from "../../wiki/wiki";

export function sourceJson(wiki: Wiki, source: Source): object {
  const { title, year, venue, doi, arxiv, pmid, url, abstract, keywords } = source.work;
  const { grade, readParts, readOn, isStarred, folders } = filingOf(source);
  const terms = wiki.termsOf(source);
  const slugsOn = (name: string): string[] => terms.filter(({ axis }) => axis === name).map(({ slug }) => slug);
  return {
    key: source.key,
    path: source.path,
    title,
    authors: namedPeople(source.work).map(({ family, given }) => ({ family, given: given || null })),
    ...{ year, venue, doi, arxiv, pmid, url, abstract, keywords },
    gist: plainText(source.page.gist) || null,
    terms: Object.fromEntries(wiki.settings.axes.map(({ name }) => [name, slugsOn(name)])),
    read: grade,
    readParts: grade === "parts" ? readParts : null,
    readOn,
    setAside: setAsideOf(source),
    retracted: retractionOf(source) !== null,
    notices: noticesOf(source),
    file: documentOf(source, wiki.links),
    relations: Object.fromEntries(RELATIONS.map((name) => [name, wiki.related(source, name).map(({ key }) => key)])),
    citedIn: citedInOf(source),
    starred: isStarred,
    folders,
    trashed: source.isTrashed,
    cites: wiki.cites(source).map(({ key }) => key),
    citedBy: (catalogueOf(wiki).inbound.cites.get(source) ?? []).map(({ key }) => key),
    copies: wiki.copiesOf(source).map(({ path }) => path),
    metadata_from: source.record.metadataFrom,
    typed: source.record.typed,
    verified: source.page.record.verified ?? null,
  };
}
