import * as v from "valibot";
import { withoutIntactRows } from "../markdown/auto-blocks";
import { hash } from "../text/hash";
import { reversalOf, reversalSchema } from "./hunks";
import { type Change, type Content, isDeferred } from "./plan";

const [text, optionalText] = [v.string(), v.optional(v.string())];

export const stepSchema = v.variant("kind", [
  v.object({ kind: v.literal("trash"), path: text, blob: text }),
  v.object({ kind: v.literal("move"), from: text, path: text, belongsTo: optionalText }),
  v.object({ kind: v.literal("edit"), path: text, before: text, after: text, reversal: reversalSchema }),
  v.object({ kind: v.literal("create"), path: text, hash: text, ownHash: optionalText, belongsTo: optionalText }),
  v.object({ kind: v.picklist(["add-folder", "remove-empty-folder"]), path: text }),
]);

/** What the journal keeps of a change: enough to tell whether it happened, and to take it back. */
export type Step = v.InferOutput<typeof stepSchema>;

export function stepOf(change: Change): Step {
  switch (change.kind) {
    case "trash":
      return { kind: "trash", path: change.path, blob: fingerprint(change.content) };
    case "edit": {
      const { kind, path, before, after } = change;
      return {
        kind,
        path,
        before: fingerprint(before),
        after: fingerprint(after),
        // Other files are generated whole, and the prints of a bibliography would be most of the journal.
        reversal: reversalOf(before, after, path.endsWith(".md")),
      };
    }
    case "create": {
      const { kind, path, content, belongsTo } = change;
      const ownHash = typeof content === "string" ? ownFingerprint(content) : undefined;
      return { kind, path, hash: fingerprint(content), ownHash, belongsTo };
    }
    default:
      return change;
  }
}

export function fingerprint(content: Content): string {
  return (isDeferred(content) ? content.sha256 : hash(content)).slice(0, 20);
}

/** Stays the same while only intact AUTO blocks or line endings change, which shows that nobody has written in the page. */
export function ownFingerprint(text: string): string {
  return fingerprint(withoutIntactRows(text.replace(/\r\n/g, "\n")));
}
