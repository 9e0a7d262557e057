import { GRADES, GRADE_WORDS, type Grade, comparable, filingOf, foldersOf } from "../../../core/papers/library/filing";
import {
  type Filed,
  addToFolder,
  folderFault,
  gradeWorks,
  removeFromFolder,
  tagWorks,
  untagWorks,
} from "../../../core/papers/library/operations";
import { setAside } from "../../../core/papers/reading/set-aside";
import { Refusal } from "../../../core/refusal";
import { groupBy } from "../../../core/text/collections";
import { capitalised, counted } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import type { Operation } from "../../../core/wiki/wiki-draft";
import type { LiveWiki } from "../../live-wiki";
import { askForText } from "../../ui/form";
import { pick } from "../../ui/pick";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { askWhyAside } from "../reading/actions";
import { NO_TERMS } from "../terms/actions";

/** The papers that an action is for. There is at least one. */
export interface Chosen {
  bench: Workbench;
  live: LiveWiki;
  sources: readonly Source[];
  /** The filter, when they are all that it lists. */
  filter?: string;
}

const FAILURES_SHOWN = 3;
/** A reading is dated today, or has no date. */
const CLAIMS: { grade: Grade; on?: null }[] = [
  ...GRADES.map((grade) => ({ grade })),
  ...(["skimmed", "parts", "full"] as const).map((grade) => ({ grade, on: null })),
];

export async function putAside(chosen: Chosen): Promise<void> {
  const reason = await askWhyAside(chosen.bench.app, named(chosen));
  if (reason !== null) await apply(chosen, "Set aside", setAside(keysOf(chosen), reason));
}

export async function grade(chosen: Chosen): Promise<void> {
  const { app } = chosen.bench;
  const byGrade = groupBy(chosen.sources, (source) => filingOf(source).grade);
  const picked = await pick(app, {
    placeholder: `How much of ${named(chosen)} have you read?`,
    items: CLAIMS,
    text: ({ grade, on }) => capitalised(GRADE_WORDS[grade]) + (on === null ? ", date unknown" : ""),
    flair: ({ grade, on }) => (on === null ? "" : share(chosen, byGrade.get(grade)?.length ?? 0)),
  });
  if (!picked) return;
  const [only, other] = chosen.sources;
  const question = { title: "Which parts?", about: "Such as §2–3, or the methods.", button: "Grade" };
  const asksWhich = picked.grade === "parts" && only !== undefined && other === undefined;
  const parts = asksWhich ? await askForText(app, { ...question, value: filingOf(only).readParts ?? "" }) : undefined;
  if (parts !== null) await apply(chosen, "Grade", gradeWorks(keysOf(chosen), picked.grade, { parts, on: picked.on }));
}

export async function tag(chosen: Chosen): Promise<void> {
  const wiki = await chosen.bench.read(chosen.live);
  if (wiki.vocabulary.terms.length === 0) throw new Refusal(NO_TERMS);
  const uses = groupBy(
    chosen.sources.flatMap((source) => wiki.termsOf(source)),
    (term) => term,
  );
  const addable = wiki.vocabulary.terms.filter((term) => uses.get(term)?.length !== chosen.sources.length);
  const picked = await pick(chosen.bench.app, {
    placeholder: `Tag ${named(chosen)} with…`,
    items: [
      ...addable.map((term) => ({ term, adds: true })),
      ...[...uses.keys()].map((term) => ({ term, adds: false })),
    ],
    text: ({ term: { canonical, aliases }, adds }) =>
      `${adds ? "" : "Remove "}${canonical}${aliases.length > 0 ? ` (${aliases.join(", ")})` : ""}`,
    flair: ({ term }) => term.axis,
  });
  if (!picked) return;
  const { term, adds } = picked;
  await apply(chosen, adds ? "Tag" : "Untag", (adds ? tagWorks : untagWorks)(keysOf(chosen), term.axis, term.slug));
}

export async function file(chosen: Chosen): Promise<void> {
  const { app } = chosen.bench;
  const folders = foldersOf((await chosen.bench.read(chosen.live)).everySource);
  const uses = groupBy(
    chosen.sources.flatMap((source) => filingOf(source).folders),
    comparable,
  );
  const addable = folders.filter(({ name }) => uses.get(comparable(name))?.length !== chosen.sources.length);
  const fresh = { text: "New folder…", name: "", adds: true };
  const items = [
    ...addable.map(({ name }) => ({ text: name, name, adds: true })),
    fresh,
    ...foldersOf(chosen.sources).map(({ name }) => ({ text: `Remove from ${name}`, name, adds: false })),
  ];
  const placeholder = `Add ${named(chosen)} to…`;
  const picked = items.length === 1 ? fresh : await pick(app, { placeholder, items, text: ({ text }) => text });
  const about = "A folder is a label, and no file moves. Use a slash for one inside another: Thesis/Chapter 2.";
  const question = { title: "New folder", about, button: "Add", faultOf: folderFault };
  const name = picked === fresh ? await askForText(app, question) : picked?.name;
  if (!picked || !name) return;
  await apply(
    chosen,
    picked.adds ? "File" : "Unfile",
    (picked.adds ? addToFolder : removeFromFolder)(keysOf(chosen), name),
  );
}

/** A change to one paper is made at once, and offers Undo. A change to several is previewed first. */
export async function apply(chosen: Chosen, verb: string, operation: Operation<Filed>): Promise<void> {
  const applied = await chosen.bench.perform(chosen.live, operation, {
    preview: chosen.sources.length > 1 ? { title: `${verb} ${named(chosen)}`, button: verb } : undefined,
  });
  const failures = applied?.result.failed.map(({ message }) => message) ?? [];
  if (failures.length > 0)
    announce([`${counted(failures.length, "paper")} could not be changed.`, ...failures.slice(0, FAILURES_SHOWN)]);
}

export function keysOf({ sources }: Chosen): string[] {
  return sources.map(({ key }) => key);
}

function named({ sources }: Chosen): string {
  return sources.length === 1 && sources[0] ? sources[0].label : counted(sources.length, "paper");
}

function share({ sources }: Chosen, count: number): string {
  return count === 0 ? "" : count === sources.length ? "now" : `${count} now`;
}
