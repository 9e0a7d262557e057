import { withApplied, withTags } from "../../compile/tagging";
import { setProperties } from "../../markdown/properties";
import { editableTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { isDate } from "../../text/dates";
import { oneLine } from "../../text/lines";
import { counted } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import { removalRemark } from "../../wiki/standing/removal";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { requireTerm } from "../terms/entries";
import { GRADE_WORDS, type Grade, comparable, filingOf, folderName, foldersOf, liesIn } from "./filing";

export interface Filed {
  /** The keys of the works whose pages changed. */
  changed: string[];
  /** Works whose pages could not be edited. The others were still done. */
  failed: { key: string; message: string }[];
}

interface Filer {
  /** `works` is a key, or words such as "3 papers". */
  subject(works: string): string;
  /** What the user should know once a work has been changed. */
  warning?(source: Source): string | null;
  /** The edit to a work's page, or null when it is already as asked. */
  edit(source: Source): ((text: string) => string) | null;
}

const LONGEST_FOLDER = 300;

// `references` are keys, former keys, identifiers or paths.

export function starWorks(references: readonly string[], isStarred: boolean): Operation<Filed> {
  return filing(isStarred ? "star" : "unstar", references, () => ({
    subject: (works) => `${isStarred ? "starred" : "unstarred"} ${works}`,
    edit: (source) =>
      filingOf(source).isStarred === isStarred ? null : (text) => setProperties(text, { starred: isStarred || null }),
  }));
}

/** The trash is a property. The page, its copies and the links to it all stay. */
export function trashWorks(references: readonly string[], isTrashed: boolean): Operation<Filed> {
  return filing(isTrashed ? "trash" : "restore", references, (_, today) => ({
    subject: (works) => (isTrashed ? `moved ${works} to the library's trash` : `restored ${works}`),
    edit(source) {
      const remark = !isTrashed && removalRemark(source);
      if (remark)
        throw new Refusal(
          `${source.key} stays in the trash. ${remark} Use “More… → Take back into this wiki…” on its page, or "litwiki unretract".`,
        );
      return source.isTrashed === isTrashed
        ? null
        : (text) => setProperties(text, { trashed: isTrashed ? today : null });
    },
  }));
}

export function addToFolder(references: readonly string[], typed: string): Operation<Filed> {
  return filing("folder", references, (wiki) => {
    const wanted = comparable(requireFolder(typed));
    const folder =
      foldersOf(wiki.everySource).find(({ name }) => comparable(name) === wanted)?.name ?? folderName(typed);
    return {
      subject: (works) => `added ${works} to ${folder}`,
      edit: (source) =>
        filingOf(source).folders.map(comparable).includes(wanted)
          ? null
          : (text) => setProperties(text, { folders: [...editableTexts(source.page.properties, "folders"), folder] }),
    };
  });
}

/** Also out of the folders inside it, so that the folder no longer lists the work. */
export function removeFromFolder(references: readonly string[], typed: string): Operation<Filed> {
  return filing("folder", references, () => {
    const folder = requireFolder(typed);
    const stays = (other: string): boolean => !liesIn(comparable(folderName(other)), comparable(folder));
    return {
      subject: (works) => `removed ${works} from ${folder}`,
      edit: (source) =>
        filingOf(source).folders.every(stays)
          ? null
          : (text) => setProperties(text, { folders: editableTexts(source.page.properties, "folders").filter(stays) }),
    };
  });
}

/** `name` is a slug, a canonical name or an alias. No tag is ever invented. */
export function tagWorks(references: readonly string[], axis: string, name: string): Operation<Filed> {
  return filing("tag", references, (wiki) => {
    const term = requireTerm(wiki, axis, name);
    return {
      subject: (works) => `tagged ${works} with ${term.canonical}`,
      edit: (source) => (wiki.termsOf(source).includes(term) ? null : (text) => withTags(text, wiki, source, [term])),
    };
  });
}

/** The tag stays removed, however often a paper names the term. */
export function untagWorks(references: readonly string[], axis: string, name: string): Operation<Filed> {
  return filing("untag", references, (wiki) => {
    const term = requireTerm(wiki, axis, name);
    const without = (source: Source, text: string): string => {
      const values = editableTexts(source.page.properties, axis);
      const kept = values.filter((value) => wiki.vocabulary.find(axis, value) !== term);
      return withApplied(setProperties(text, { [axis]: kept }), source, [term]);
    };
    return {
      subject: (works) => `removed ${term.canonical} from ${works}`,
      edit: (source) => (wiki.termsOf(source).includes(term) ? (text) => without(source, text) : null),
    };
  });
}

/**
 * The date is today unless one is given, or is null for a reading whose day is not known. It moves only when the
 * claim does. Typed parts outlive their grade.
 */
export function gradeWorks(
  references: readonly string[],
  grade: Grade,
  { parts, on }: { parts?: string; on?: string | null } = {},
): Operation<Filed> {
  return filing("grade", references, (_, today) => {
    const wasRead = grade !== "unread" && grade !== "ungraded";
    if (parts !== undefined && grade !== "parts") throw new Refusal('Only the grade "parts" can say which parts.');
    if (on !== undefined && !wasRead) throw new Refusal(`A paper that is ${grade} has no date of reading.`);
    if (typeof on === "string" && !isDate(on)) throw new Refusal(`"${on}" is not a date. Give one such as 2026-03-31.`);
    if (on && on > today) throw new Refusal(`${on} is yet to come. Give the day on which you read it.`);
    const named = parts === undefined ? undefined : oneLine(parts) || null;
    return {
      subject: (works) => `marked ${works} as ${GRADE_WORDS[grade]}`,
      warning: (source) =>
        grade === "parts" && (named === undefined ? filingOf(source).readParts : named) === null
          ? "Which parts is not said, so the check will ask for them. Grade it again to name them."
          : null,
      edit(source) {
        const was = filingOf(source);
        const keepsParts = named === undefined || named === was.readParts;
        if (was.grade === grade && keepsParts && (on === undefined || on === was.readOn)) return null;
        return (text) =>
          setProperties(text, {
            read: grade === "ungraded" ? null : grade,
            ...(keepsParts ? {} : { read_parts: named }),
            read_on: wasRead && on !== null ? (on ?? today) : null,
          });
      },
    };
  });
}

/** Why a folder cannot have this name, or null. */
export function folderFault(typed: string): string | null {
  if (folderName(comparable(typed)) === "") return "Give the folder a name, such as Thesis/Chapter 2.";
  if (typed.length > LONGEST_FOLDER) return `A folder's name can have at most ${LONGEST_FOLDER} characters.`;
  return null;
}

function requireFolder(typed: string): string {
  const fault = folderFault(typed);
  if (fault) throw new Refusal(fault);
  return folderName(typed);
}

/** One edit to the pages of many works. A page that cannot be edited does not stop the others. */
export function filing(
  name: string,
  references: readonly string[],
  prepare: (wiki: Wiki, today: string) => Filer,
): Operation<Filed> {
  return {
    name,
    isFilingOnly: ["star", "unstar", "folder", "grade"].includes(name),
    async run(draft) {
      const wiki = await draft.wiki();
      const filer = prepare(wiki, draft.today);
      const sources = unique(references.map((reference) => wiki.requireSource(reference)));
      const { changed, failed }: Filed = { changed: [], failed: [] };
      for (const [index, source] of sources.entries()) {
        await draft.task.step("Filing", index, sources.length);
        try {
          const edit = filer.edit(source);
          if (!edit || !(await draft.edit(source.path, edit))) continue;
          changed.push(source.key);
          const warning = filer.warning?.(source);
          if (warning && !draft.warnings.includes(warning)) draft.warnings.push(warning);
        } catch (error) {
          if (!(error instanceof Refusal) || sources.length === 1) throw error;
          failed.push({ key: source.key, message: error.message });
          draft.warnings.push(error.message);
        }
      }
      const works = changed.length === 1 ? changed.join() : counted(changed.length, "paper");
      return { subject: filer.subject(works), result: { changed, failed } };
    },
  };
}
