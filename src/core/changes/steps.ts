import * as v from "valibot";
import { withoutIntactRows } from "../markdown/auto-blocks";
import { type Gradual, atOnce } from "../task";
import { hashing } from "../text/hash";
import { reversalOf, reversalSchema } from "./hunks";
import { type Change, type Content, isDeferred } from "./plan";
import { wholeReversal } from "./whole-reversal";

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

export function* stepOf(change: Change): Gradual<Step> {
  switch (change.kind) {
    case "trash":
      return { kind: "trash", path: change.path, blob: yield* fingerprinting(change.content) };
    case "edit": {
      const { kind, path, before, after } = change;
      return {
        kind,
        path,
        before: yield* fingerprinting(before),
        after: yield* fingerprinting(after),
        // Other files are generated whole, and the prints of a bibliography would be most of the journal.
        reversal: path.endsWith(".md") ? reversalOf(before, after) : yield* wholeReversal(before, after),
      };
    }
    case "create": {
      const { kind, path, content, belongsTo } = change;
      const ownHash = typeof content === "string" ? yield* fingerprinting(ownText(content)) : undefined;
      return { kind, path, hash: yield* fingerprinting(content), ownHash, belongsTo };
    }
    default:
      return change;
  }
}

export function fingerprint(content: Content): string {
  return atOnce(fingerprinting(content));
}

function* fingerprinting(content: Content): Gradual<string> {
  return (isDeferred(content) ? content.sha256 : yield* hashing(content)).slice(0, 20);
}

/** Stays the same while only intact AUTO blocks or line endings change, which shows that nobody has written in the page. */
export function ownFingerprint(text: string): string {
  return fingerprint(ownText(text));
}

function ownText(text: string): string {
  const plain = text.replace(/\r\n/g, "\n");
  return plain.includes("AUTO:") ? withoutIntactRows(plain) : plain;
}
