import { Option } from "commander";
import { sourceJson } from "../../../core/agents/json/source";
import { catalogueOf } from "../../../core/compile/catalogue";
import { cachedReading } from "../../../core/evidence/kept-text/copy-text";
import { addTyped } from "../../../core/intake/ingest/typed";
import { filingOf } from "../../../core/papers/library/filing";
import { documentOf } from "../../../core/papers/reading/internal";
import { DETAIL_FIELDS, type TypedDetails, editDetails } from "../../../core/papers/sources/details";
import { rekey } from "../../../core/papers/sources/rekey";
import type { Cache } from "../../../core/ports";
import { Refusal } from "../../../core/refusal";
import { openNotices } from "../../../core/upkeep/notices/standing";
import { describeNotice } from "../../../core/upkeep/notices/wording";
import { textReader } from "../../../core/wiki/loader";
import { plainText } from "../../../core/wiki/page";
import type { CopyRecord } from "../../../core/wiki/record";
import { RELATIONS, storedName } from "../../../core/wiki/sources/properties";
import { readReferences } from "../../../core/wiki/sources/references";
import type { Source } from "../../../core/wiki/sources/source";
import { citedInOf, setAsideRemark } from "../../../core/wiki/standing/evidence";
import type { Wiki } from "../../../core/wiki/wiki";
import type { CommandGroup } from "../command";

interface Section {
  heading: string;
  /** The PDF's page. Null for any other copy. */
  page: number | null;
}

export const sourceCommands: CommandGroup = (program, act) => {
  program
    .command("show")
    .description("show one work")
    .argument("<ref>", "a key, former key or identifier")
    .action(
      act(async (context, reference: string) => {
        const wiki = await context.wiki.load(context.task);
        const source = wiki.requireSource(reference);
        const references = readReferences((await textReader(context.wiki.host.files)(source.path)) ?? "");
        const keys = wiki
          .referenceMatches(source)
          .map((match) => (typeof match === "string" && match !== source.key ? match : null));
        return {
          json: {
            ...sourceJson(wiki, source),
            references: references.map((raw, at) => ({ raw, key: keys[at] ?? null })),
            sections: await sectionsOf(context.wiki.host.cache, source),
          },
          lines: sourceLines(wiki, source),
        };
      }),
    );

  const add = program.command("add").description("make a page from details that you type; no service is asked");
  const edit = program
    .command("edit")
    .description("correct a work's details, and mark them as typed")
    .argument("<ref>");
  for (const field of DETAIL_FIELDS) {
    const hint = field === "authors" || field === "keywords" ? "separated by semicolons" : "";
    for (const command of [add, edit])
      command.addOption(new Option(`--${field.replace("entryType", "entry-type")} <text>`, hint));
  }
  add.action(
    act(async (context, typed: TypedDetails) => {
      const planned = await context.perform(addTyped(typed));
      const { json, lines } = context.reportOn(planned);
      return { json: { ...json, ...planned.result }, lines: [`Key: ${planned.result.key}`, ...lines] };
    }),
  );
  edit.action(
    act(async (context, reference: string, typed: TypedDetails) => {
      if (Object.keys(typed).length === 0)
        throw new Refusal("Say what to change, such as --year 2021. An empty value clears a field.");
      const planned = await context.perform(editDetails(reference, typed));
      const { result } = planned;
      const report = context.reportOn(planned);
      const offer = result.hasBetterKey
        ? [`Its key was provisional. "litwiki rekey ${result.key}" gives it a proper one.`]
        : [];
      return { ...report, lines: [...report.lines, ...offer] };
    }),
  );

  program
    .command("rekey")
    .description("give a work another key, and rewrite the links to it")
    .argument("<ref>")
    .argument("[key]", "made from its details if left out")
    .action(
      act(async (context, reference: string, key: string | undefined) => {
        const planned = await context.perform(rekey(reference, key));
        const { result } = planned;
        const { json, lines } = context.reportOn(planned);
        return { json: { ...json, key: result }, lines: [`Key: ${result}`, ...lines] };
      }),
    );
};

/** The headings of the fullest copy that has been read on this device. Showing a work never reads a PDF. */
async function sectionsOf(cache: Cache, { record }: Source): Promise<Section[]> {
  const isFull = ({ holds }: CopyRecord): number => Number(holds === "full");
  for (const { sha256 } of record.copies.toSorted((a, b) => isFull(b) - isFull(a))) {
    const sections = ((await cachedReading(cache, sha256))?.text ?? []).flatMap(
      ({ page, label, paragraphs }): Section[] => {
        if (page === null) return label === null ? [] : [{ heading: label, page }];
        return paragraphs.filter(({ role }) => role === "heading").map(({ text }) => ({ heading: text, page }));
      },
    );
    if (sections.length > 0) return sections;
  }
  return [];
}

function sourceLines(wiki: Wiki, source: Source): string[] {
  const { title, authors, year, venue, doi, arxiv, url } = source.work;
  const keysOf = (works: readonly Source[]): string => works.map(({ key }) => key).join(", ");
  const { grade, readParts, readOn } = filingOf(source);
  const fields = {
    key: source.key,
    page: source.path,
    title,
    authors: authors.map(storedName).join("; "),
    ...{ year, venue, doi, arxiv, url },
    terms: wiki
      .termsOf(source)
      .map(({ canonical }) => canonical)
      .join("; "),
    cites: keysOf(wiki.cites(source)),
    "cited by": keysOf(catalogueOf(wiki).inbound.cites.get(source) ?? []),
    "cited in": citedInOf(source)
      .map(({ file, count }) => `${file} (${count})`)
      .join(", "),
    ...Object.fromEntries(RELATIONS.map((relation) => [relation, keysOf(wiki.related(source, relation))])),
    read: grade === "ungraded" ? null : [grade, grade === "parts" && readParts, readOn].filter(Boolean).join(", "),
    notices: openNotices(source).map(describeNotice).join(" "),
    aside: setAsideRemark(source),
    file: documentOf(source, wiki.links),
    from: source.record.metadataFrom,
    typed: source.record.typed.join(", "),
    gist: plainText(source.page.gist),
  };
  return Object.entries(fields).flatMap(([name, value]) => (value ? [`${name.padEnd(8)} ${value}`] : []));
}
