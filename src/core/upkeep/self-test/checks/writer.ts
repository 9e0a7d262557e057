import { ingest } from "../../../intake/ingest/ingest";
import { rekey } from "../../../papers/sources/rekey";
import type { FileStore } from "../../../ports";
import type { Task } from "../../../task";
import { exactText, toBytes } from "../../../text/utf8";
import { ESSAY, VALE, sampleClip } from "../../lint/sample";
import { type Check, fails, holds, same, sameBytes } from "../check";
import type { Opened } from "../rig";

const group = "writer";
const [KEY, NEW_KEY] = ["vale2021tidal", "vale2021silt"];
/** Undo adds to it, and never shortens it. */
const LOG = "log.md";
const CLIP = {
  title: "Clay on a sheltered shore",
  author: "Una Lind",
  published: "2022-09-01",
  source: "https://doi.org/10.5555/clay.9",
  abstract: "We set a sediment trap in an estuary. We found that clay settled only at night.",
};

type Snapshot = Map<string, Uint8Array>;

/** They change the sample, so they come after the checks that read it. */
export function writerChecks(sample: () => Opened, built: Check): Check[] {
  return [
    {
      group,
      name: "an operation that is stopped halfway is rolled back",
      needs: built,
      async run({ task }) {
        const before = await snapshotOf(sample().host.files);
        let hasStopped = false;
        const stopping: Task = {
          step(label, done, total) {
            if (label !== "Writing" || done < total / 2) return task.step(label, done, total);
            hasStopped = true;
            return Promise.reject(new Error("stopped"));
          },
        };
        await fails(sample().run(rekey(KEY, NEW_KEY), stopping), "the stopped operation");
        same(hasStopped, true, "whether it had begun to write");
        await isAsBefore(sample().host.files, before);
      },
    },
    {
      group,
      name: "a change of key moves files and rewrites links, and undo restores every byte",
      needs: built,
      async run({ task }) {
        const { files } = sample().host;
        const essay = exactText((await files.read(ESSAY)) ?? toBytes("")) ?? "";
        const asOnWindows = `\ufeff${essay.replace(/\n/g, "\r\n")}`;
        await files.replace(ESSAY, essay, asOnWindows);
        const before = await snapshotOf(files);
        await sample().run(rekey(KEY, NEW_KEY), task);
        same(
          [await files.kindOf(VALE), await files.kindOf(VALE.replace(KEY, NEW_KEY))],
          [null, "file"],
          "the old and the new page",
        );
        await holds(files, ESSAY, asOnWindows.replace(KEY, NEW_KEY));
        await sample().undo(undefined, task);
        await isAsBefore(files, before);
      },
    },
    {
      group,
      name: "undoing an ingest puts the clip back, and restores every byte",
      needs: built,
      async run({ task }) {
        const { files, clock } = sample().host;
        await files.create("inbox/clay.md", toBytes(sampleClip(CLIP, clock.today())));
        const before = await snapshotOf(files);
        const { result } = await sample().run(ingest([]), task);
        same(
          result.map(({ key, message }) => key ?? message),
          ["lind2022clay"],
          "the works ingested",
        );
        same(await files.list("inbox"), [], "the inbox");
        await sample().undo(undefined, task);
        await isAsBefore(files, before);
      },
    },
  ];
}

async function snapshotOf(files: FileStore): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  for (const { path } of await files.list("")) {
    const bytes = path === LOG ? null : await files.read(path);
    if (bytes) snapshot.set(path, bytes);
  }
  return snapshot;
}

async function isAsBefore(files: FileStore, before: Snapshot): Promise<void> {
  const after = await snapshotOf(files);
  same(
    [...after.keys()].filter((path) => !before.has(path)),
    [],
    "the files left over",
  );
  for (const [path, bytes] of before) sameBytes(after.get(path) ?? null, bytes, path);
}
