import type { Bibliography } from "../bibliography";
import { fileEntry } from "../records/values";
import type { LightkoneDocument } from "./document";
import { entryOfPaper } from "./entry";

export * from "./document";
export { entryOfPaper } from "./entry";
export { foldersOf } from "./folders";

export function readLightkone({ papers }: LightkoneDocument): Bibliography {
  const bibliography: Bibliography = { entries: [], lost: [] };
  for (const paper of papers) fileEntry(bibliography, entryOfPaper(paper));
  return bibliography;
}
