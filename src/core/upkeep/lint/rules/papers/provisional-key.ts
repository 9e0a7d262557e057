import { KeyIssuer, isKeyable, keyFor } from "../../../../papers/sources/keys";
import { changeKey, giveKey } from "../../../../papers/sources/rekey";
import { Refusal } from "../../../../refusal";
import { setRecord } from "../../../../wiki/record";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import type { Fix, Repair, Rule } from "../../rule";
import { lineOf, readableSources } from "../../scope";

export const provisionalKey: Rule = {
  code: "provisional-key",
  title: "Keys that can be bettered",
  severity: "info",
  ignoresNotes: true,
  about:
    "A key made without an author or a year is provisional. Once both are known, the fix gives the proper key, " +
    "renames the page and its copies, and rewrites the links. The former key keeps resolving.",
  examples: [
    {
      story: "A paper came with no author or year, and you have since added them.",
      async plant(draft) {
        const key = await changeKey(draft, "reed2024settling", "settlingmud");
        await draft.edit(`sources/${key}.md`, (text) => setRecord(text, { provisional_key: true, former_keys: [] }));
      },
    },
  ],
  check({ wiki }) {
    return readableSources(wiki).flatMap((source) => {
      const { key, page, work, record } = source;
      const better = record.provisionalKey && isKeyable(work) ? keyFor(work, wiki.settings.keyStyle) : key;
      if (better === key) return [];
      const message = `The key "${key}" was made before the author or the year was known. It can now have one like "${better}".`;
      const fixes = [rekey(wiki, source), keep(source)];
      return [{ path: source.path, line: lineOf(page, "citekey"), message, fixes }];
    });
  },
};

/** One for each operation, so that two works are never given one key. */
const issuers = new WeakMap<Repair, KeyIssuer>();

function rekey(wiki: Wiki, source: Source): Fix {
  return {
    label: "Change the key",
    // A manuscript outside the wiki may cite it.
    needsChoice: true,
    movesFiles: true,
    async apply(repair) {
      const { draft, moves } = repair;
      if (moves.has(source.path)) throw new Refusal(`${source.path} has just been moved. Fix its key next.`);
      const issuer = issuers.get(repair) ?? new KeyIssuer(draft, wiki);
      issuers.set(repair, issuer);
      for (const [from, to] of await giveKey(draft, wiki, source, issuer.issue(source.work))) moves.set(from, to);
    },
  };
}

function keep({ path }: Source): Fix {
  return {
    label: "Keep this key",
    needsChoice: true,
    apply: async ({ draft }) => void (await draft.edit(path, (text) => setRecord(text, { provisional_key: false }))),
  };
}
