import { findConflictCopies } from "../../../tidy/conflict-copies";
import type { Rule } from "../../rule";
import { ESSAY } from "../../sample";
import { isReadable } from "../../scope";
import { mergeFix } from "../papers/duplicate-key";

export const conflictCopy: Rule = {
  code: "conflict-copy",
  title: "Copies left by a sync conflict",
  severity: "warning",
  about:
    "A page that is named as a sync tool names its copy of another, when two devices had changed that one. " +
    "The fix merges them, and keeps every line of both.",
  examples: [
    {
      story: "Syncthing leaves a second version of an essay.",
      async plant(draft) {
        const path = ESSAY.replace(".md", ".sync-conflict-20310506-101500-ABCDEFG.md");
        draft.create(path, `${await draft.text(ESSAY)}\nSome of it stays on the marsh.\n`);
      },
    },
  ],
  async check({ wiki, draft }) {
    const groups = (await findConflictCopies(draft)).filter(({ shareIdentity }) => !shareIdentity);
    return groups.flatMap(({ original, copies }) => {
      return (isReadable(original, wiki) ? copies : []).map((copy) => ({
        path: copy.path,
        line: 1,
        message: `This looks like a sync tool's copy of ${original.path}. It may hold changes that the page lacks.`,
        fixes: copy.problem ? [] : [mergeFix(`Merge into ${original.path}`, wiki, [original, copy])],
      }));
    });
  },
};
