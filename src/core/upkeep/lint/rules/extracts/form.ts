import { highestNumber } from "../../../../evidence/extracts/write";
import { asText, asTexts } from "../../../../markdown/yaml/read";
import { groupBy } from "../../../../text/collections";
import { isDate } from "../../../../text/dates";
import { counted, shortened } from "../../../../text/wording";
import { asChoice } from "../../gather";
import type { Flaw, Rule } from "../../rule";
import { VALE, plantProperties } from "../../sample";
import { lineOf } from "../../scope";
import { idRange, mending } from "./mend";
import { TRUE_WORDS, plantExtracts } from "./sample";
import { type Surveyed, nameOfExtract, surveyOf } from "./survey";

const CALLOUT = `> [!quote] Abstract\n> ${TRUE_WORDS}`;

export const extractForm: Rule = {
  code: "extract-form",
  title: "Extracts that are not in form",
  severity: "warning",
  about:
    "An extract has an id of its own, a quotation, restatement or comment, and no date but a real one that has come. " +
    "An id that is used twice is an error, since a link can lead to only one of them.",
  examples: [
    { story: "An extract is typed without an id.", plant: (draft) => plantExtracts(draft, CALLOUT) },
    {
      story: "An extract is copied with its id.",
      plant: (draft) => plantExtracts(draft, `${CALLOUT}\n\n^e1`, `${CALLOUT}\n\n^e1`),
    },
    { story: "An extract says nothing.", plant: (draft) => plantExtracts(draft, "> [!quote] Abstract\n\n^e1") },
    {
      story: "An extract is dated on a day that does not exist.",
      plant: (draft) => plantExtracts(draft, `${CALLOUT}\n>\n> **Checked:** 2021-02-30\n\n^e1`),
    },
  ],
  async check(context) {
    const seen = new Set<string>();
    return (await surveyOf(context)).flatMap((extract) => {
      const { source, line, range, id, print, index } = extract;
      // Obsidian ignores the case of a block id.
      const address = `${source.path}^${id?.toLowerCase()}`;
      const faults = faultsOf(extract, id !== null && seen.has(address), context.draft.today);
      const name = id !== null && !seen.has(address) ? id : `${print} ${index}`;
      seen.add(address);
      return faults.map((fault) => ({ ...fault, path: source.path, line, range, subject: `${fault.subject} ${name}` }));
    });
  },
};

export const extractOfUnread: Rule = {
  code: "extract-of-unread",
  title: "Extracts from works graded unread",
  severity: "warning",
  about:
    "Whoever took an extract has read that much, or knows it through another work. Imported highlights do not count.",
  examples: [
    {
      story: "A paper with an extract is graded unread.",
      async plant(draft) {
        await plantExtracts(draft, `${CALLOUT}\n\n^e1`);
        await plantProperties(VALE, { read: "unread" })(draft);
      },
    },
  ],
  async check(context) {
    const own = (await surveyOf(context)).filter(({ isImported }) => !isImported);
    return [...groupBy(own, ({ source }) => source)].flatMap(([{ path, page }, { length }]): Flaw[] => {
      if (asText(page.properties.read) !== "unread" || asTexts(page.properties.via).length > 0) return [];
      const message = `It is graded unread and has ${counted(length, "extract")}. Grade what you read, or name the work that you know it through under “via”.`;
      return [{ path, line: lineOf(page, "read"), message }];
    });
  },
};

function faultsOf(extract: Surveyed, isRepeat: boolean, today: string): Omit<Flaw, "path" | "line">[] {
  const { id, outcome, checked } = extract;
  const name = nameOfExtract(extract);
  const faults: Omit<Flaw, "path" | "line">[] = [];
  if (id === null) {
    const fix = mending("Give it an id", extract, (now, page) => {
      const to = now.from + page.slice(now.from, now.to).trimEnd().length;
      const isFollowed = /^\r?\n[^\r\n]/.test(page.slice(to, to + 3));
      return { from: to, to, insert: `\n\n^${freeId(page)}${isFollowed ? "\n" : ""}` };
    });
    faults.push({ subject: "no id", message: "This extract has no id, so it cannot be cited.", fixes: [fix] });
  }
  if (isRepeat) {
    const fix = mending("Give this one a new id", extract, (now, page) => {
      return { ...idRange(now, page), insert: `^${freeId(page)}` };
    });
    const message = `An earlier extract has the id ^${id} too, and a link can lead to only one of them.`;
    faults.push({ subject: "id twice", severity: "error", message, fixes: [asChoice(fix)] });
  }
  if (outcome === "empty")
    faults.push({
      subject: "empty",
      message: `${name} says nothing. Quote the work or restate it, or delete the extract.`,
    });
  const date = checked?.split(/[,;\s]|\.$/, 1)[0];
  if (date !== undefined && (!isDate(date) || date > today)) {
    const fault = isDate(date) ? "is in the future" : "is not a date";
    const message = `${name} was checked on “${shortened(checked ?? "", 40)}”, which ${fault}. Write the day as YYYY-MM-DD.`;
    faults.push({ subject: "date", message });
  }
  return faults;
}

function freeId(page: string): string {
  return `e${highestNumber(page) + 1}`;
}
