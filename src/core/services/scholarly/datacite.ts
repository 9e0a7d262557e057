import { parseIssued } from "../../formats/records/dates";
import { type JsonObject, isObject, lookUp, textOf } from "../../formats/records/json";
import { keywordsOf, organisation, pagesOf, personOf, withParticles } from "../../formats/records/values";
import { type Person, type Work, emptyWork } from "../../wiki/sources/work";
import { answerAll, doiKey, only } from "../asking/batches";
import { candidateOf, doiFrom, referenceOf, withSubtitle } from "../asking/candidates";
import { abstractFrom, lineFrom } from "../asking/markup";
import { at, isMissing, objectFrom, objectsOf, unreadable } from "../asking/replies";
import { contactOf, inPath, withQuery } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import type { Candidate, Service } from "../service";

const DOIS = "https://api.datacite.org/dois";
const CONTRACT: Contract = { title: "DataCite", pause: 1000 };

const TYPES: Record<string, string> = {
  JournalArticle: "article",
  DataPaper: "article",
  Book: "book",
  BookChapter: "incollection",
  ConferencePaper: "inproceedings",
  Dissertation: "phdthesis",
  Report: "techreport",
  Dataset: "dataset",
  Software: "software",
};

export const datacite: Service = {
  name: "datacite",
  title: CONTRACT.title,
  kinds: ["doi"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf: doiKey,
      ask: async ([doi]) => only(doi, await one(client, doi)),
    }),
};

async function one(client: ServiceClient, doi: string): Promise<Candidate | null> {
  const reply = await client.ask(CONTRACT, withQuery(`${DOIS}/${inPath(doi)}`, { mailto: contactOf(client) }));
  if (isMissing(reply, DOIS)) return null;
  const record = at(objectFrom(CONTRACT, reply), "data", "attributes");
  if (!isObject(record) || doiFrom(record.doi) === null) throw unreadable(CONTRACT);
  const related = (relation: RegExp): string[] =>
    objectsOf(record.relatedIdentifiers)
      .filter(({ relationType }) => relation.test(textOf(relationType) ?? ""))
      .flatMap(({ relatedIdentifier }) => doiFrom(relatedIdentifier) ?? []);
  const references = related(/^(?:References|Cites)$/).map((cited) => referenceOf(null, cited));
  // For anything but a preprint, these relations tie a release to its series.
  const isPreprint = at(record, "types", "resourceTypeGeneral") === "Preprint";
  const prefix = doi.slice(0, doi.indexOf("/") + 1);
  const published = related(/^(?:IsVersionOf|IsPreviousVersionOf|IsPublishedIn)$/);
  return candidateOf(
    "datacite",
    { ...workOf(record), references },
    {
      years: [issuedOf(record).year],
      publishedAs: (isPreprint && published.find((other) => !other.startsWith(prefix))) || null,
    },
  );
}

function workOf(record: JsonObject): Work {
  const { container, publisher } = record;
  const titles = objectsOf(record.titles);
  const main = titles.find(({ titleType }) => !titleType) ?? titles[0];
  const subtitle = titles.find((title) => title !== main && title.titleType === "Subtitle");
  const issued = issuedOf(record);
  const year = parseIssued(textOf(record.publicationYear) ?? "").year ?? issued.year;
  const abstract = objectsOf(record.descriptions).find(({ descriptionType }) => descriptionType === "Abstract");
  const editors = objectsOf(record.contributors).filter(({ contributorType }) => contributorType === "Editor");
  const subjects = objectsOf(record.subjects).flatMap(({ subject }) => lineFrom(subject) ?? []);
  const pages = [at(container, "firstPage"), at(container, "lastPage")].map(lineFrom).filter(Boolean);
  return {
    ...emptyWork(),
    entryType: lookUp(TYPES, textOf(at(record, "types", "resourceTypeGeneral"))) ?? "misc",
    title: withSubtitle(lineFrom(main?.title), lineFrom(subtitle?.title)),
    authors: objectsOf(record.creators).flatMap(personFrom),
    editors: editors.flatMap(personFrom),
    year,
    date: issued.year === year ? issued.date : null,
    venue: lineFrom(at(container, "title")),
    volume: lineFrom(at(container, "volume")),
    issue: lineFrom(at(container, "issue")),
    pages: pagesOf(pages.join("-")),
    publisher: lineFrom(at(publisher, "name") ?? publisher),
    doi: doiFrom(record.doi),
    url: textOf(record.url) ?? null,
    abstract: abstractFrom(abstract?.description),
    // DataCite itself adds the broad "FOS:" fields of science.
    keywords: keywordsOf(subjects.filter((subject) => !subject.startsWith("FOS:"))),
  };
}

function issuedOf({ dates }: JsonObject): Pick<Work, "year" | "date"> {
  return parseIssued(textOf(objectsOf(dates).find(({ dateType }) => dateType === "Issued")?.date) ?? "");
}

function personFrom(creator: JsonObject): Person[] {
  const [name, family, given] = [creator.name, creator.familyName, creator.givenName].map(lineFrom);
  if (family && given) return [withParticles(family, given)];
  const whole = name ?? family;
  if (!whole) return [];
  return [creator.nameType === "Organizational" ? organisation(whole) : personOf(whole)];
}
