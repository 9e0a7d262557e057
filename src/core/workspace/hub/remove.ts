import { Lease } from "../../changes/lease";
import { Refusal } from "../../refusal";
import type { Task } from "../../task";
import { groupBy } from "../../text/collections";
import { compareText } from "../../text/fold";
import { isInside, relativePath } from "../../text/paths";
import { counted, fileSize } from "../../text/wording";
import { textReader } from "../../wiki/loader";
import { findHub, writeHub } from "./hub-page";
import { type Member, activeOf, includersOf, placeOf } from "./members";
import { type WikiVault, namesOf } from "./vault";

interface Removal {
  /** From the vault's root. */
  paths: string[];
  /** What will go, for people. The first line sums it up. */
  lines: string[];
}

/** Refuses when the folder holds anything that another wiki needs. */
export async function planRemoval(vault: WikiVault, { folder, name }: Member): Promise<Removal> {
  if (folder === "") throw new Refusal("This wiki is the whole vault, so it cannot be removed. Archive it instead.");
  const others = vault.members.filter((other) => other.folder !== folder);
  const isWithin = (path: string): boolean => path === folder || isInside(path, folder);
  const obstacles: [Member[], string, string][] = [
    [others.filter((other) => isWithin(other.folder)), "the wiki", "Move that out"],
    [others.filter((other) => isWithin(placeOf(other, "inbox"))), "the inbox of", "Bind that elsewhere"],
    [await includersOf(others, textReader(vault.files), isWithin), "a vocabulary used by", "Stop including it"],
  ];
  for (const [members, what, remedy] of obstacles) {
    if (members.length > 0)
      throw new Refusal(`${name} holds ${what} ${namesOf(members)}. ${remedy} first, or archive ${name} instead.`);
  }
  const files = (await vault.files.list(folder)).sort((a, b) => compareText(a.path, b.path));
  const size = fileSize(files.reduce((sum, file) => sum + file.size, 0));
  const parts = groupBy(files, ({ path }) => relativePath(folder, path).replace(/\/.*/s, "/"));
  return {
    paths: files.map(({ path }) => path),
    lines: [
      `The folder ${name} goes to the trash with all that it holds, your own notes included: ${counted(files.length, "file")}, ${size}.`,
      ...[...parts].map(([part, { length }]) => (part.endsWith("/") ? `${part} (${counted(length, "file")})` : part)),
    ],
  };
}

export function confirmationFault({ name }: Member, typed: string): string | null {
  return typed.trim().normalize() === name.normalize() ? null : `Type “${name}” exactly to remove it.`;
}

/** The folder goes in one piece, with its journal, so that it can be put back in one piece. Returns warnings. */
export async function removeWiki(vault: WikiVault, member: Member, typed: string, task: Task): Promise<string[]> {
  const fault = confirmationFault(member, typed);
  if (fault) throw new Refusal(fault);
  await planRemoval(vault, member);
  const lease = await Lease.take(vault.open(member.folder).host);
  try {
    await vault.files.saveOpenNotes();
    await vault.files.trash(member.folder);
  } finally {
    await lease.release();
  }
  const rest = { ...vault, members: vault.members.filter(({ folder }) => folder !== member.folder) };
  const [writer] = [...activeOf(rest.members), ...rest.members];
  try {
    if (writer && (await findHub(rest))) await vault.open(writer.folder).run(writeHub(rest, writer), task);
    return [];
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}
