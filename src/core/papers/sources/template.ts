import { inertLine } from "../../markdown/inert";
import { targetOf } from "../../markdown/links";
import { bodyStartOf } from "../../markdown/properties";
import { type Range, applySplices } from "../../markdown/splice";
import { outsideCode, structureOf, visibleText } from "../../markdown/structure";
import { Refusal, messageOf } from "../../refusal";
import { decodeText } from "../../text/decode";
import { joinPath } from "../../text/paths";
import { listed } from "../../text/wording";
import { RECORD_LANGUAGE } from "../../wiki/record";
import { type Work, namedPeople } from "../../wiki/sources/work";
import type { WikiDraft } from "../../wiki/wiki-draft";

/** It is copied into every new page, so a large one is surely the wrong file. */
const LARGEST_TEMPLATE = 50_000;
const TOP_LEVEL = 3;
/** Stands before the template while it is parsed, so that an opening rule is not taken for properties. */
const NOTES = "## Notes\n\n";

const PLACEHOLDER = /\{\{ *(title|citekey|authors|year|venue|doi|url|date) *\}\}/gi;
const UNDERLINED_HEADING = /(\n\n)([^\s#>|<*+-].*)\n(=+|-+) *(?=\n|$)/g;

/** What goes under the Notes heading of a new page. It is empty when the wiki has no template that can be used. */
export async function notesTemplate(draft: WikiDraft): Promise<(work: Work, key: string) => string> {
  const named = (await draft.wiki()).settings.notesTemplate;
  if (named === null) return () => "";
  try {
    const body = contained(await readTemplate(draft, named));
    return (work, key) => filled(body, work, key, draft.today);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const warning = `The notes template ${named} ${error.message}, so new pages have empty notes. Correct it, or choose another in the settings.`;
    if (!draft.warnings.includes(warning)) draft.warnings.push(warning);
    return () => "";
  }
}

async function readTemplate(draft: WikiDraft, named: string): Promise<string> {
  const target = targetOf(named);
  const path = (await draft.wiki()).links.resolve(target, "") ?? joinPath(target.replace(/(\.md)?$/i, ".md"));
  const bytes = await draft.bytes(path).catch((error: unknown) => {
    throw new Refusal(`cannot be read (${messageOf(error)})`);
  });
  if (!bytes) throw new Refusal("is not there");
  if (bytes.length > LARGEST_TEMPLATE) throw new Refusal(`is larger than ${LARGEST_TEMPLATE / 1000} kB`);
  const text = decodeText(bytes)?.replace(/\r\n?/g, "\n");
  if (text === undefined) throw new Refusal("is not text");
  return text.slice(bodyStartOf(text));
}

/** The body, changed so that nothing in it can end the Notes section or pass for another part of the page. */
function contained(body: string): string {
  const text = demoted(withHashHeadings(NOTES + disarmed(body)));
  const followed = `${text}\n\n## End`;
  const endsCleanly = structureOf(followed).headings.at(-1)?.to === followed.length;
  if (!endsCleanly || /%%|<!--/.test(visibleText(text)))
    throw new Refusal("has a code block or a comment that is never closed");
  return text
    .slice(NOTES.length)
    .replace(/^\s*\n/, "")
    .trimEnd();
}

function disarmed(body: string): string {
  return body
    .replace(/<!--[ \t]*AUTO[ \t]*:[^>\n]*-->/gi, "")
    .replace(new RegExp(`([\`~]{3}[ \\t]*)${RECORD_LANGUAGE}`, "gi"), "$1yaml")
    .replace(/\[!references\]/gi, "[!note]");
}

function withHashHeadings(text: string): string {
  const splices = [...outsideCode(text).matchAll(UNDERLINED_HEADING)].map(
    ({ 0: whole, 2: title = "", 3: line, index }) => {
      const from = index + 2;
      const insert = `${line?.startsWith("=") ? "#" : "##"} ${text.slice(from, from + title.length)}`;
      return { from, to: index + whole.length, insert };
    },
  );
  return applySplices(text, splices);
}

/** A template's own opening "Notes" heading would only repeat the page's, and is dropped. */
function demoted(text: string): string {
  const [, ...headings] = structureOf(text).headings;
  const isRepeat = ({ to }: Range): boolean => /^## Notes\s+#+ +notes\s*$/i.test(text.slice(0, to));
  const repeats = headings.slice(0, 1).filter(isRepeat);
  const kept = headings.slice(repeats.length);
  const shift = Math.max(0, TOP_LEVEL - Math.min(...kept.map(({ level }) => level)));
  return applySplices(text, [
    ...repeats.map(({ from, to }) => ({ from, to, insert: "" })),
    ...kept.map(({ from, to, level, text: title }) => {
      return { from, to, insert: `${"#".repeat(Math.min(6, level + shift))} ${title}` };
    }),
  ]);
}

function filled(body: string, work: Work, key: string, today: string): string {
  const valueOf = (name: string): string => {
    if (name === "authors") return listed(namedPeople(work).map(({ given, family }) => `${given} ${family}`.trim()));
    const { title, year, venue, doi, url } = work;
    return String({ title, year, venue, doi, url, citekey: key, date: today }[name] ?? "");
  };
  return (
    body
      .replace(PLACEHOLDER, (_, name: string) => inertLine(valueOf(name.toLowerCase())))
      // A section is found by the first heading of its name, and the page's own Extracts come after the notes.
      .replace(/^(#{3,6} )extracts$/gim, "$1My extracts")
  );
}
