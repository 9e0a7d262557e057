import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { withBlock } from "../../markdown/named-block";
import { table } from "../../markdown/rows";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { compareText } from "../../text/fold";
import { nameOf, relativePath } from "../../text/paths";
import { counted } from "../../text/wording";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { HUB_OPERATION, figuresOf } from "./figures";
import { type Member, activeOf, placeOf } from "./members";
import type { WikiVault } from "./vault";

const HUB_NAME = "Wiki hub.md";
const OPENING = "This page is yours. Only the block below is written again when you update the hub.\n";
const HEAD = ["Wiki", "Scope", "Papers", "Concepts", "Read", "Waiting", "Last activity"];

/** It is known by its name, so it can be moved to any folder. */
export async function findHub({ files }: WikiVault): Promise<string | null> {
  const paths = (await files.list("")).map(({ path }) => path).filter((path) => nameOf(path) === HUB_NAME);
  return paths.sort((a, b) => a.length - b.length || compareText(a, b))[0] ?? null;
}

/** To be run in `writer`, whose history then has it. It gives the page's path from the vault's root. */
export function writeHub(vault: WikiVault, writer: Member): Operation<string> {
  const outside: string[] = [];
  let [page, rows] = [HUB_NAME, [] as string[]];
  return {
    name: HUB_OPERATION,
    isFilingOnly: true,
    worksArchived: true,
    outside,
    async prepare({ task }) {
      page = (await findHub(vault)) ?? HUB_NAME;
      outside.push(relativePath(writer.folder, page));
      rows = await hubRows(vault, page, task);
    },
    async run(draft) {
      const path = relativePath(writer.folder, page);
      if (await draft.bytes(path)) await draft.edit(path, (text) => withBlock(text, "wikis", rows));
      else draft.create(path, withBlock(OPENING, "wikis", rows));
      return { subject: `brought ${page} up to date`, result: page };
    },
  };
}

/** An operation that leaves `changed` as it says, and with it the hub page if there is one. */
export function withHub(vault: WikiVault, changed: Member, operation: Operation): Operation {
  const members = vault.members.map((member) => (member.folder === changed.folder ? changed : member));
  const hub = writeHub({ ...vault, members }, changed);
  let hasHub = false;
  const update = (draft: WikiDraft): Promise<unknown> =>
    hub.run(draft).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      draft.warnings.push(error.message);
    });
  return {
    ...operation,
    outside: hub.outside,
    async prepare(draft) {
      hasHub = (await findHub(vault)) !== null;
      if (hasHub) await hub.prepare?.(draft);
    },
    async run(draft) {
      const outcome = await operation.run(draft);
      if (hasHub) await update(draft);
      return outcome;
    },
  };
}

async function hubRows(vault: WikiVault, page: string, task: Task): Promise<string[]> {
  const rows: string[][] = [];
  for (const member of activeOf(vault.members)) {
    const link = wikilink(page, placeOf(member, "index"), member.name);
    const found = await figuresOf(vault, member, task);
    const cells =
      typeof found === "string"
        ? [found, "", "", "", "", ""]
        : [member.scope, found.papers, found.concepts, found.read, found.waiting, found.lastActivity];
    rows.push([link, ...cells.map((cell) => inertLine(String(cell ?? "")))]);
  }
  const archived = vault.members.length - rows.length;
  return [...table(HEAD, rows), ...(archived > 0 ? ["", `Not shown: ${counted(archived, "archived wiki")}.`] : [])];
}
