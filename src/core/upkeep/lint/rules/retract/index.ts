import { scanBlocks } from "../../../../markdown/auto-blocks";
import { targetOf } from "../../../../markdown/links";
import { setProperties } from "../../../../markdown/properties";
import { covers } from "../../../../markdown/splice";
import { editableTexts } from "../../../../markdown/yaml/read";
import { groupBy } from "../../../../text/collections";
import { decodeText } from "../../../../text/decode";
import { lineFinder } from "../../../../text/lines";
import { RELATIONS } from "../../../../wiki/sources/properties";
import { removalOf, removalRemark } from "../../../../wiki/standing/removal";
import type { Wiki } from "../../../../wiki/wiki";
import { pagesWithRoomForMarks } from "../../../retract/dependants";
import { CAUSES, type Mark, marksIn, withoutMarks } from "../../../retract/marks";
import { retractSource } from "../../../retract/retract";
import { type Measure, measured } from "../../files";
import type { Fix, Flaw, Rule } from "../../rule";
import { MOOR, REED, VALE, plantProperties } from "../../sample";
import { lineOf, readableSources } from "../../scope";

type Found = Pick<Mark, "cause" | "key" | "print"> & { line: number; isWritten: boolean };

const MARKS: Measure<Found[]> = {
  name: "marks-1",
  label: "Looking for marks",
  of(bytes) {
    const text = decodeText(bytes) ?? "";
    const marks = marksIn(text);
    if (marks.length === 0) return [];
    const [lineAt, { blocks }] = [lineFinder(text), scanBlocks(text)];
    return marks.map(({ cause, key, print, at }) => {
      return { cause, key, print, line: lineAt(at), isWritten: covers(blocks, at) };
    });
  },
};

export const markedStatement: Rule = {
  code: "marked-statement",
  title: "Statements whose source you retracted or flagged",
  severity: "warning",
  about:
    "A statement is marked because you retracted its source from this wiki, or flagged a web source that changed or is gone. " +
    "It is listed until the mark is removed.",
  examples: [
    {
      story: "The paper that an essay rests on is retracted from the wiki.",
      plant: (draft) => retractSource(VALE, "The gauge was miscalibrated").run(draft),
    },
  ],
  async check(context) {
    const found = await measured(context, MARKS, pagesWithRoomForMarks(context.wiki));
    return [...found].flatMap(([path, marks]) =>
      [...groupBy(marks, ({ print }) => print).values()].map(([first]) => flawOf(context.wiki, path, first as Found)),
    );
  },
};

export const relationToRetracted: Rule = {
  code: "relation-to-retracted",
  title: "Relations to a work that you retracted",
  severity: "warning",
  about: "A relation of a paper names a work that you retracted from this wiki. A property has no room for a mark.",
  ignoresNotes: true,
  examples: [
    {
      story: "A paper extends one that is retracted from the wiki.",
      async plant(draft) {
        await plantProperties(REED, { extends: ["[[moor2019flux]]"] })(draft);
        await retractSource(MOOR, "The gauge was miscalibrated").run(draft);
      },
    },
  ],
  check: ({ wiki }) =>
    (wiki.everySource.some(removalOf) ? readableSources(wiki) : []).flatMap((source) =>
      RELATIONS.flatMap((relation) =>
        wiki
          .related(source, relation)
          .filter(removalOf)
          .map((other): Flaw => {
            const { path, page } = source;
            const stays = (value: string): boolean => wiki.sourceNamed(targetOf(value), path) !== other;
            const apply: Fix["apply"] = async ({ draft }) => {
              const values = editableTexts((await draft.page(path))?.properties ?? {}, relation);
              await draft.edit(path, (text) => setProperties(text, { [relation]: values.filter(stays) }));
            };
            return {
              ...{ path, line: lineOf(page, relation), subject: `${relation} ${other.key}` },
              message: `Its property ${relation} names ${other.label}. ${removalRemark(other)}`,
              fixes: [{ label: "Remove the relation", needsChoice: true, apply }],
            };
          }),
      ),
    ),
};

function flawOf(wiki: Wiki, path: string, { cause, key, print, line, isWritten }: Found): Flaw {
  const source = wiki.sourceKnownAs(key);
  const why = (cause === CAUSES[0] && source && removalRemark(source)) || `It was marked as ${cause}.`;
  const remedy = isWritten ? "Compile this text again, or remove the mark" : "Correct it, or remove the mark";
  const apply: Fix["apply"] = async ({ draft }) => {
    await draft.edit(path, (text) => withoutMarks(text, (mark) => mark.print === print));
  };
  return {
    ...{ path, line, subject: print, ...(isWritten && { isCompiled: true }) },
    message: `This rests on ${source?.label ?? key}. ${why} ${remedy} if it still holds.`,
    fixes: [{ label: "Remove the mark", needsChoice: true, apply }],
  };
}
