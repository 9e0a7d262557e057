import { KeyIssuer, isKeyable } from "../../papers/sources/keys";
import { giveKey } from "../../papers/sources/rekey";
import { counted } from "../../text/wording";
import { relink } from "../../wiki/links/relink";
import type { Operation } from "../../wiki/wiki-draft";
import { formerKeysWarning } from "../../writing/citing/former-keys";

/** Replaces provisional keys by those that the completed details give, and rewrites the links once for all. */
export function properKeys(references: readonly string[]): Operation {
  return {
    name: "rekey",
    async run(draft) {
      const wiki = await draft.wiki();
      const sources = references
        .map((reference) => wiki.requireSource(reference))
        .filter(({ record, work }) => record.provisionalKey && isKeyable(work));
      const [issuer, moves, details] = [new KeyIssuer(draft, wiki), new Map<string, string>(), [] as string[]];
      for (const [index, source] of sources.entries()) {
        await draft.task.step("Changing keys", index, sources.length);
        const key = issuer.issue(source.work);
        const moved = await giveKey(draft, wiki, source, key);
        for (const [from, to] of moved) moves.set(from, to);
        const warning = await formerKeysWarning(draft, wiki, [source], key, moved);
        if (warning.isCited) draft.warnings.push(warning.text);
        details.push(`${source.key} to ${key}`);
      }
      await relink(draft, wiki, moves);
      const subject = details.length === 1 ? `changed ${details.join()}` : `changed ${counted(details.length, "key")}`;
      return { subject, details, result: null };
    },
  };
}
