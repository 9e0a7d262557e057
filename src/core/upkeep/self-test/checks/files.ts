import type { FileStore } from "../../../ports";
import { toBytes } from "../../../text/utf8";
import { fails, holds, same } from "../check";
import { BINARY, type Cases, WINDOWS_TEXT } from "./cases";

export const FILE_CASES: Cases = {
  async "a created file reads back, and the folders above it are made"({ files }) {
    await files.create("sources/tides/vale.md", toBytes("Silt"));
    await holds(files, "sources/tides/vale.md", "Silt");
    same(await files.kindOf("sources/tides/vale.md"), "file", "the kind of the file");
    same(await files.kindOf("sources/tides"), "folder", "the kind of its folder");
  },

  async "a byte-order mark, CRLF, binary bytes and an empty file are kept exactly"({ files }) {
    const contents = { "a.md": WINDOWS_TEXT, "b.pdf": BINARY, "c.md": BINARY, "d.md": "", "e.txt": "\r\n\n\r" };
    for (const [path, content] of Object.entries(contents)) {
      await files.create(path, toBytes(content));
      await holds(files, path, content);
    }
  },

  async "only the bytes of a view are written, not the buffer behind it"({ files }) {
    await files.create("part.pdf", BINARY.subarray(10, 20));
    await holds(files, "part.pdf", BINARY.slice(10, 20));
  },

  async "what is absent reads as null and lists as nothing"({ files }) {
    await createAll(files, "sources/vale.md");
    for (const path of ["none.md", "none/none.md", "sources/vale.md/none.md"]) {
      same(await files.read(path), null, `reading ${path}`);
      same(await files.kindOf(path), null, `the kind of ${path}`);
    }
    same(await files.read("sources"), null, "reading a folder");
    same(await listed(files, "none"), [], "listing an absent folder");
    same(await listed(files, "sources/vale.md"), [], "listing a file");
  },

  async "creating never overwrites"({ files }) {
    await createAll(files, "sources/vale.md");
    await fails(files.create("sources/vale.md", toBytes("other")), "creating over a file");
    await fails(files.create("sources", toBytes("other")), "creating over a folder");
    await holds(files, "sources/vale.md", "sources/vale.md");
  },

  async "a listing goes to any depth, with paths from the wiki and sizes in bytes"({ files }) {
    await createAll(files, "index.md", "raw/vale/images/é.png", "raw/a.unknown", "raw-notes/b.md");
    same(await listed(files, ""), ["index.md", "raw-notes/b.md", "raw/a.unknown", "raw/vale/images/é.png"], "the wiki");
    same(await listed(files, "raw"), ["raw/a.unknown", "raw/vale/images/é.png"], "one folder");
    same((await files.list("raw/vale"))[0]?.size, toBytes("raw/vale/images/é.png").length, "the size");
  },

  async "a listing leaves out the state folder"({ files, state }) {
    await createAll(files, "kept.md");
    await state.write("device/1.json", toBytes("{}"));
    same(await listed(files, ""), ["kept.md"], "the wiki");
  },

  async "a stamp holds while the file does, and changes with it"({ files }) {
    await files.create("a.md", toBytes("one"));
    const stamp = async (): Promise<string | undefined> => (await files.list(""))[0]?.stamp;
    const first = await stamp();
    await files.read("a.md");
    same(await stamp(), first, "the stamp after reading");
    await files.replace("a.md", "one", "one more");
    same((await stamp()) === first, false, "whether the stamp held after a change");
  },

  async "replacing writes only over the expected text"({ files }) {
    await files.create("a.md", toBytes("one"));
    same(await files.replace("a.md", "other", "two"), false, "replacing other text");
    await holds(files, "a.md", "one");
    same(await files.replace("a.md", "one", "$& two"), true, "replacing the expected text");
    await holds(files, "a.md", "$& two");
  },

  async "replacing an absent file says no and makes nothing"({ files }) {
    same(await files.replace("none.md", "", "text"), false, "replacing");
    same(await files.kindOf("none.md"), null, "the kind afterwards");
  },

  async "replacing keeps a byte-order mark and CRLF"({ files }) {
    await files.create("a.md", toBytes(WINDOWS_TEXT));
    same(await files.replace("a.md", WINDOWS_TEXT.replaceAll("\r", ""), "lost"), false, "expecting LF");
    same(await files.replace("a.md", WINDOWS_TEXT, `${WINDOWS_TEXT}More\r\n`), true, "expecting the exact text");
    await holds(files, "a.md", `${WINDOWS_TEXT}More\r\n`);
  },

  async "of many replacements of one text at once, exactly one is written"({ files }) {
    await files.create("a.md", toBytes("start"));
    const texts = ["one", "two", "three", "four", "five"];
    const written = await Promise.all(texts.map((text) => files.replace("a.md", "start", text)));
    same(written.filter(Boolean).length, 1, "the number written");
    await holds(files, "a.md", texts[written.indexOf(true)] ?? "");
  },

  async "a move keeps the bytes, and makes the folders above its destination"({ files }) {
    await files.create("inbox/clip.md", toBytes(WINDOWS_TEXT));
    await files.move("inbox/clip.md", "raw/vale/original.txt");
    await holds(files, "raw/vale/original.txt", WINDOWS_TEXT);
    same(await listed(files, ""), ["raw/vale/original.txt"], "the files");
  },

  async "a move never overwrites, and fails without a file to move"({ files }) {
    await createAll(files, "a.md", "b.md");
    await fails(files.move("a.md", "b.md"), "moving onto a file");
    await fails(files.move("none.md", "c.md"), "moving nothing");
    await holds(files, "a.md", "a.md");
    await holds(files, "b.md", "b.md");
  },

  async "a move leaves the links to the file as they are"({ files }) {
    await files.create("vale.md", toBytes("Silt"));
    await files.create("index.md", toBytes("[[vale]]"));
    await files.move("vale.md", "moor.md");
    await holds(files, "index.md", "[[vale]]");
  },

  async "a file can be renamed in case alone"({ files }) {
    await createAll(files, "sources/vale.md");
    await files.move("sources/vale.md", "sources/Vale.md");
    same(await listed(files, ""), ["sources/Vale.md"], "the files");
    await holds(files, "sources/Vale.md", "sources/vale.md");
  },

  async "a folder can be added twice, and is removed only when empty"({ files }) {
    await files.addFolder("inbox/new");
    await files.addFolder("inbox/new");
    await files.removeEmptyFolder("inbox");
    same(await files.kindOf("inbox/new"), "folder", "a folder in a folder");
    await createAll(files, "inbox/a.md");
    for (const path of ["inbox/new", "inbox", "inbox/a.md", "none"]) await files.removeEmptyFolder(path);
    same(await files.kindOf("inbox/new"), null, "the empty folder");
    await holds(files, "inbox/a.md", "inbox/a.md");
  },

  async "a folder that holds only hidden files is not removed"({ files, state }) {
    await state.write("lease", toBytes("held"));
    await files.removeEmptyFolder("");
    await holds(state, "lease", "held");
  },

  async "an inbox outside the wiki can be listed, read, emptied and filled again"({ files }) {
    await files.addFolder("../Clippings");
    await createAll(files, "../Clippings/a.md", "../Clippings/more/b.md");
    same(await listed(files, "../Clippings"), ["../Clippings/a.md", "../Clippings/more/b.md"], "the inbox");
    same(await listed(files, ""), [], "the wiki");
    await files.move("../Clippings/a.md", "raw/a.txt");
    await files.trash("../Clippings/more/b.md");
    await files.removeEmptyFolder("../Clippings/more");
    same(await files.kindOf("../Clippings/more"), null, "the emptied folder");
    await files.move("raw/a.txt", "../Clippings/a.md");
    await holds(files, "../Clippings/a.md", "../Clippings/a.md");
  },

  async "saving open notes changes nothing when none is open"({ files }) {
    await files.create("a.md", toBytes(WINDOWS_TEXT));
    await files.saveOpenNotes();
    await holds(files, "a.md", WINDOWS_TEXT);
  },
};

export const TRASH_CASES: Cases = {
  async "a trashed file frees its name, any number of times"({ files }) {
    for (const text of ["first", "second"]) {
      await files.create("sources/vale.md", toBytes(text));
      await files.trash("sources/vale.md");
      same(await files.kindOf("sources/vale.md"), null, "the kind after trashing");
    }
  },

  async "a listing leaves out the trash"({ files }) {
    await createAll(files, "kept.md", "gone.md");
    await files.trash("gone.md");
    same(await listed(files, ""), ["kept.md"], "the wiki");
  },
};

async function listed(files: FileStore, folder: string): Promise<string[]> {
  return (await files.list(folder)).map(({ path }) => path).sort();
}

async function createAll(files: FileStore, ...paths: string[]): Promise<void> {
  for (const path of paths) await files.create(path, toBytes(path));
}
