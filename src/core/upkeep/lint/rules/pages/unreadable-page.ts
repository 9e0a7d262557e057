import { Refusal } from "../../../../refusal";
import { decodeText } from "../../../../text/decode";
import { exactText } from "../../../../text/utf8";
import { pagesWhere } from "../../../../wiki/apart-from-notes";
import { READ_ONLY } from "../../../../wiki/foreign/by-place";
import { LARGEST_PAGE, type Page } from "../../../../wiki/page";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { type Measure, measured, textOf } from "../../files";
import { firstOf } from "../../gather";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { ESSAY, VALE, plantText } from "../../sample";
import { scopeOf } from "../../scope";
import { explainYaml } from "../../yaml-fault";

const PARTS = { file: "The page", properties: "The properties", record: "The record at the foot of the page" };
const UNTIL_THEN = "Until it is corrected, nothing is written to this page.";

/** The line of the first byte that is not UTF-8, or null when every byte is. */
const FIRST_BAD_LINE: Measure<number | null> = {
  name: "lint-encodings-1",
  label: "Checking encodings",
  of(bytes) {
    if (exactText(bytes) !== null) return null;
    const [readable = ""] = new TextDecoder().decode(bytes).replaceAll("\0", "\ufffd").split("\ufffd", 1);
    return readable.split("\n").length;
  },
};

const withProblems = pagesWhere((page, wiki) => page.problem && scopeOf(page, wiki) === "own");

export const unreadablePage: Rule = {
  code: "unreadable-page",
  title: "Unreadable pages",
  severity: "error",
  about:
    "A page whose properties or record are not valid YAML, or that is not saved as UTF-8. " +
    "No operation writes to such a page, so its tags and links fall behind.",
  examples: [
    { story: "A list in the properties loses its closing bracket.", plant: plantText(VALE, "[adcp]", "[adcp") },
    {
      story: "A slip of the hand breaks the record at the foot of a source page.",
      plant: plantText(VALE, "metadata_from: clip", "metadata_from: [clip"),
    },
    {
      story: "Another editor saves a page in Windows-1252.",
      async plant(draft) {
        const text = `${await draft.text(ESSAY)}\nAsk Björn about this.\n`;
        await draft.trash(ESSAY);
        draft.create(
          ESSAY,
          Uint8Array.from(text, (character) => character.charCodeAt(0)),
        );
      },
    },
  ],
  async check(context) {
    const { wiki, draft } = context;
    const broken = withProblems(wiki).filter(({ problem }) => problem?.message !== READ_ONLY);
    const files = broken.filter(({ problem }) => problem?.part === "file").map(({ path }) => path);
    const small = files.filter((path) => (wiki.files.get(path)?.size ?? 0) <= LARGEST_PAGE);
    const badLines = await measured(context, FIRST_BAD_LINE, [...small, wiki.settings.paths.log]);
    const misencoded = [...badLines].flatMap(([path, line]) =>
      line === null ? [] : encodingFlaw(context, path, line),
    );
    const others = broken.filter(({ path }) => !badLines.get(path));
    const flaws: Flaw[] = [];
    for (const [index, { path, problem }] of others.entries()) {
      await draft.task.step("Reading broken pages", index, others.length);
      if (problem) flaws.push(await problemFlaw(draft, path, problem));
    }
    return [...misencoded, ...flaws, ...readOnlyFlaw(context)];
  },
};

function readOnlyFlaw({ wiki }: RuleContext): Flaw[] {
  const locked = withProblems(wiki).filter(({ problem }) => problem?.message === READ_ONLY);
  if (locked.length === 0) return [];
  const { path, line, also } = firstOf(locked.map((page) => ({ path: page.path, line: 1 })));
  const message = `This page is read-only, so it gets no tags or links. Make it writable, then adopt the folder again.${also}`;
  return [{ path, line, spansPages: true, subject: "read-only", severity: "warning", message }];
}

async function problemFlaw(draft: WikiDraft, path: string, problem: NonNullable<Page["problem"]>): Promise<Flaw> {
  const { part } = problem;
  const slip = part === "file" ? null : explainYaml((await textOf(draft, path)) ?? "", problem.line);
  const { line, message } = slip ?? problem;
  const cause = message.replace("duplicated mapping key", "the name on this line is given twice. Keep one");
  return { path, line, subject: part, message: `${PARTS[part]} cannot be read: ${cause}. ${UNTIL_THEN}` };
}

function encodingFlaw({ wiki }: RuleContext, path: string, line: number): Flaw {
  const effect = path === wiki.settings.paths.log ? "operations are no longer logged" : "nothing can be written to it";
  const message = `The page is not saved as UTF-8, so ${effect}, and Obsidian shows some of its letters wrongly.`;
  return { path, line, subject: "file", message, fixes: [convert(path)] };
}

function convert(path: string): Fix {
  return {
    label: "Save it as UTF-8",
    // The old encoding can only be guessed.
    needsChoice: true,
    async apply({ draft }) {
      const bytes = await draft.bytes(path);
      const text = bytes && decodeText(bytes);
      if (text === null) throw new Refusal(`${path} is not text, whatever its name says. Rename or delete it.`);
      await draft.trash(path);
      draft.create(path, text);
    },
  };
}
