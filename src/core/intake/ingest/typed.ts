import { writeGist } from "../../language/gist";
import { type TypedDetails, withTyped } from "../../papers/sources/details";
import { isKeyable } from "../../papers/sources/keys";
import { Refusal } from "../../refusal";
import type { Source } from "../../wiki/sources/source";
import { emptyWork } from "../../wiki/sources/work";
import type { Operation } from "../../wiki/wiki-draft";
import { Batch } from "./batch";

/** Makes a page for a work that no file or service describes, such as a talk or an old book. Nobody is asked. */
export function addTyped(typed: TypedDetails): Operation<Pick<Source, "key" | "path">> {
  return {
    name: "add",
    async run(draft) {
      const { work, names } = withTyped(emptyWork(), typed);
      if (work.title === null) throw new Refusal("Give the work a title.");
      const batch = await Batch.begin(draft);
      const twin = batch.known.sameWork(work);
      if (twin)
        throw new Refusal(
          `That work is ${twin.isTrashed ? "in the library's trash" : "in the wiki already"}, as ${twin.key}.`,
        );
      draft.warnings.push(...batch.resemblances(work));
      const key = batch.keys.issue(work);
      const { path } = await batch.createPage(batch.keys.pathFor(key), {
        ...{ key, work, gist: writeGist({ ...work, prose: "" }), notes: "", properties: {} },
        record: { metadata_from: "page", typed: names, provisional_key: !isKeyable(work) },
      });
      return { subject: key, result: { key, path } };
    },
  };
}
