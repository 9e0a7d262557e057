import { cannotWrite } from "../../changes/write-failure";
import { freeName } from "../../markdown/names";
import type { Host } from "../../ports";
import { Refusal } from "../../refusal";
import { compareText } from "../../text/fold";
import { GIT_DIR } from "./git-folder";
import { cleanLabel, labelFault, tagOf } from "./labels";
import { TAGS, refsIn, removeRef } from "./refs";
import { Repository } from "./repository";

export interface Snapshot {
  label: string;
  /** Milliseconds since 1970. Null when the tag is not an annotated one that can be read. */
  time: number | null;
  summary: string;
}

/** Newest first. */
export async function listSnapshots(host: Host): Promise<Snapshot[]> {
  const repository = new Repository(host);
  const snapshots: Snapshot[] = [];
  for (const [label, id] of await refsIn(repository.folder, TAGS)) {
    const tag = await repository.tag(id).catch(() => null);
    const summary = tag?.message.trim().split("\n").at(-1) ?? "Its description cannot be read.";
    snapshots.push({ label, time: tag && tag.tagger.timestamp * 1000, summary });
  }
  return snapshots.sort((a, b) => (b.time ?? 0) - (a.time ?? 0) || compareText(b.label, a.label));
}

export async function findSnapshot({ folder }: Repository, typed: string): Promise<{ label: string; id: string }> {
  for (const [label, id] of await refsIn(folder, TAGS))
    if (label.normalize("NFC") === cleanLabel(typed)) return { label, id };
  throw new Refusal(`There is no ${tagOf(cleanLabel(typed))} on this device. Choose one from the list of snapshots.`);
}

export async function freeLabel(host: Host, stem: string): Promise<string> {
  const taken = [...(await refsIn(new Repository(host).folder, TAGS)).keys()];
  return freeName(stem, (label) => labelFault(label, taken) !== null);
}

/** For the holder of the lease. Only the tag goes. Gives the label. */
export async function deleteSnapshot(host: Host, typed: string): Promise<string> {
  const repository = new Repository(host);
  const { label } = await findSnapshot(repository, typed);
  await removeRef(repository.folder, `${TAGS}/${label}`).catch(cannotWrite(GIT_DIR));
  return label;
}
