import { renderBlock } from "../../markdown/block-edits";
import { inertLine, visibleLine } from "../../markdown/inert";
import { slugify } from "../../markdown/names";
import { readHeader, renderHeader, setProperties } from "../../markdown/properties";
import { editableTexts } from "../../markdown/yaml/read";
import { KeyIssuer } from "../../papers/sources/keys";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { shortHash } from "../../text/hash";
import { isAbsolute } from "../../text/paths";
import { splitSentences } from "../../text/sentences";
import { shortened } from "../../text/wording";
import { plainText } from "../../wiki/page";
import { renderRecord } from "../../wiki/record";
import { noteLabel } from "../../wiki/sources/own-note";
import type { Source } from "../../wiki/sources/source";
import type { Operation, Outcome, WikiDraft } from "../../wiki/wiki-draft";
import { borrowedFrom } from "./borrowed";
import { closeCorrections, requireCorrection } from "./corrections";
import { type Origin, originLink } from "./origin";

export const LESSON_PARTS = { problem: "What went wrong", cause: "Cause", fix: "Fix", rule: "Rule" } as const;
export type Lesson = Partial<Record<keyof typeof LESSON_PARTS, string>>;

interface Placing {
  /** Else the first sentence. */
  title?: string;
  from?: Origin;
  /** `from` then only tells whose the words are. */
  isUnlinked?: boolean;
}

export interface Captured {
  key: string;
  path: string;
  /** False when the wiki had it already. */
  isNew: boolean;
}

interface Note extends Placing {
  kind: "selection" | "text" | "lesson" | "correction";
  /** Inert. */
  markdown: string;
  /** As plain text. It names the note, and finds a selection's place. */
  lead: string;
  /** A model's words, which are kept in a block so that they never pass for the user's. */
  proposed?: string[];
}

/** In characters. */
const LONGEST = 100_000;

export function captureText(words: string, placing: Placing = {}): Operation<Captured> {
  return capturing(async (draft) => {
    requireShort(words);
    const lines = await plainLines(draft, words, placing.from);
    const parts = lines.map((line) => /^[\s>]*(?:#+ |([-+*] |\d{1,3}\. ))?(.*)/s.exec(line) ?? []);
    const markdown = parts.map(([, marker = "", text = ""]) => marker + inertLine(text)).join("\n");
    const lead = parts.map(([, , text]) => text).join(" ");
    return writeNote(draft, {
      ...placing,
      kind: placing.from && !placing.isUnlinked ? "selection" : "text",
      markdown,
      lead,
    });
  }, placing.from);
}

export function captureLesson(lesson: Lesson, placing: Placing = {}): Operation<Captured> {
  return capturing((draft) => {
    if (!lesson.problem?.trim()) throw new Refusal("A lesson needs what went wrong.");
    const parts = Object.entries(LESSON_PARTS).map(([part, label]) => [label, lesson[part as keyof Lesson]] as const);
    const markdown = labelled(parts);
    return writeNote(draft, { ...placing, kind: "lesson", markdown, lead: lesson.rule?.trim() || lesson.problem });
  }, placing.from);
}

export function captureCorrection(id: string, title?: string): Operation<Captured> {
  return capturing(async (draft) => {
    const wiki = await draft.wiki();
    const { did, about, page, proposed, made, why, model } = requireCorrection(wiki, id);
    const markdown = labelled([
      [`You ${did} a proposal on`, about],
      ["You made it", made],
      ["Why", why],
    ]);
    const outcome = await writeNote(draft, {
      ...{ kind: "correction", title, markdown, lead: why || made || `Correction on ${about}` },
      from: { file: wiki.pages.has(page) ? page : wiki.settings.paths.corrections },
      proposed: [`## Proposed${model && ` by the model ${inertLine(model)}`}`, "", `*${inertLine(proposed)}*`],
    });
    await closeCorrections(draft, [id], "captured");
    return outcome;
  });
}

/** The rule of a lesson, as it now stands on its page. */
export function ruleOf({ page }: Source): string {
  return /^Rule: (.+)/m.exec(page.abstract)?.[1]?.trim() ?? "";
}

/** Markup is taken only from what stands in the origin. What was typed exists nowhere else, and keeps every character. */
async function plainLines(draft: WikiDraft, words: string, from?: Origin): Promise<string[]> {
  const isNote = from?.file.endsWith(".md") && !isAbsolute(from.file);
  const bytes =
    from && isNote && (await draft.host.files.kindOf(from.file)) === "file" && (await draft.bytes(from.file));
  const [origin = "", given = ""] = [(bytes && decodeText(bytes)) || "", words].map((text) =>
    text.replace(/\r\n?/g, "\n"),
  );
  const plain = (text: string): string =>
    origin.includes(text.trim()) ? plainText(text.replace(/(^|\s)\^[\w-]+\s*$/gm, "")) : text;
  return origin.includes(given.trim()) ? plain(given).split("\n") : given.split("\n").map(plain);
}

function capturing(run: Operation<Captured>["run"], from?: Origin): Operation<Captured> {
  return {
    name: "capture",
    // A PDF is read here, and is then cached.
    prepare: async (draft) => void (from?.file.endsWith(".pdf") && (await borrowedFrom(draft, from.file, ""))),
    run: async (draft) => run(draft),
  };
}

function labelled(parts: readonly (readonly [label: string, text: string | undefined])[]): string {
  return parts.flatMap(([label, text]) => (text?.trim() ? `**${label}:** ${inertLine(text)}` : [])).join("\n\n");
}

function requireShort(text: string): void {
  if (text.length > LONGEST)
    throw new Refusal(`That is over ${LONGEST} characters. Capture a part, or register the file as an internal work.`);
}

async function writeNote(draft: WikiDraft, note: Note): Promise<Outcome<Captured>> {
  const { kind, from, proposed } = note;
  const [markdown, lead] = [note.markdown.replace(/\n{3,}/g, "\n\n").trim(), visibleLine(note.lead)];
  if (lead === "") throw new Refusal("There is nothing to capture. Select or type some words.");
  requireShort(markdown);
  const wiki = await draft.wiki();
  const captured = shortHash([markdown, proposed].join().normalize().replace(/\s/g, ""), 12);
  const linksFrom = async (path: string): Promise<string[]> =>
    from && !note.isUnlinked ? [await originLink(draft, path, from, kind === "selection" ? lead : "")] : [];

  const twin = wiki.everySource.find(({ page }) => page.record.captured === captured);
  if (twin) {
    const { key, path } = twin;
    const links = await linksFrom(path);
    await draft.edit(path, (text) => {
      const known = editableTexts(readHeader(text).values, "captured_from");
      const all = unique([...known, ...links]);
      return all.length === known.length ? text : setProperties(text, { captured_from: all });
    });
    if (twin.isTrashed) draft.warnings.push(`${key} is in the trash. Restore it to have it back.`);
    return { subject: `captured ${key} again`, result: { key, path, isNew: false } };
  }

  const title = visibleLine(note.title ?? "") || shortened(splitSentences(lead)[0] ?? lead, 90).replace(/\.$/, "");
  const keys = new KeyIssuer(draft, wiki);
  const key = keys.admit(slugify(`${kind === "lesson" ? kind : "note"} ${shortened(title, 36)}`));
  const path = keys.pathFor(key);
  const properties = { note_kind: kind, captured_from: await linksFrom(path), created: draft.today };
  const quoting = from && kind !== "correction" ? await borrowedFrom(draft, from.file, plainText(markdown)) : null;
  const record = { metadata_from: "internal", captured, ...(quoting && { quoting }) };
  if (quoting) draft.warnings.push(`It repeats a ${quoting}'s words, and is marked so.`);
  const parts = [
    renderHeader({ type: "source", citekey: key, entry_type: "misc", title, ...properties }).trimEnd(),
    `## ${noteLabel({ record })}`,
    markdown,
    // A heading ends the note, so that nothing below it is read as a part of it.
    "## Notes",
    proposed && renderBlock({ name: "proposed", rows: proposed }),
    renderBlock({ name: "", rows: [] }),
    renderRecord(record),
  ];
  draft.create(path, `${parts.filter(Boolean).join("\n\n")}\n`);
  return { subject: `captured ${key}`, result: { key, path, isNew: true } };
}
