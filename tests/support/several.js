import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../../src/cli/run";
import { MOOR, Scratch, TODAY, VALE, clip } from "./wiki";

const paper = (title, author, abstract) => clip({ title, author: [author], abstract });

export const CLIPS = {
  finch: paper("Song learning in young finches", "Ana Reed", "Young finches learn song syllables from a tutor."),
  wren: paper("Dawn song of wrens", "Li Holt", "Wrens repeat song syllables at dawn to hold a territory."),
  lark: paper("Syllables in the song of larks", "Jo Fenn", "Larks learn song syllables from a tutor at dawn."),
  mud: paper("Silt flux in a muddy estuary", "Al Crewe", "We measured silt flux and sand waves in an estuary."),
  tax: paper("Medieval taxation of wool", "Eve Marsh", "Customs rolls list duties levied upon merchants."),
};

/** An Obsidian vault on disk, used through the command line. */
export class DiskVault {
  constructor() {
    const { base, environment } = new Scratch();
    Object.assign(this, { root: join(base, "vault"), environment });
    mkdirSync(join(this.root, ".obsidian"), { recursive: true });
  }

  /** Adds `--json` unless the last argument is "--plain". */
  async cli(...argv) {
    const [printed, isPlain] = [{ out: "", error: "" }, argv.at(-1) === "--plain"];
    const status = await run([...(isPlain ? argv.slice(0, -1) : [...argv, "--json"]), "--today", TODAY], {
      environment: this.environment,
      workingFolder: this.root,
      out: (text) => (printed.out += text),
      error: (text) => (printed.error += text),
      isInteractive: false,
      isInterrupted: () => false,
    });
    return { status, out: printed.out, ...(isPlain ? {} : JSON.parse(printed.out)) };
  }

  async addWiki(folder, clips = [], ...options) {
    await this.cli("init", folder, ...options);
    const inbox = options[1] ?? `${folder}/inbox`;
    clips.forEach((text, index) => this.write(`${inbox}/${index}.md`, text));
    await this.cli("ingest", "--wiki", folder);
    return this;
  }

  async keys(folder) {
    return (await this.cli("list", "--wiki", folder)).sources.map(({ key }) => key).sort();
  }

  has(path) {
    return existsSync(join(this.root, path));
  }

  read(path) {
    return readFileSync(join(this.root, path), "utf8");
  }

  write(path, content) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), content);
  }

  /** The text of each file under a folder, by its path from the root, apart from dot-folders. */
  files(under = "", { logs = false } = {}) {
    const paths = readdirSync(join(this.root, under), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath ?? entry.path, entry.name).slice(this.root.length + 1))
      .filter((path) => !/(^|\/)\./.test(path) && (logs || !path.endsWith("log.md")));
    return Object.fromEntries(paths.map((path) => [path, this.read(path)]));
  }
}

let built;

/** "Coast" has Vale and Moor, and "Birds" has Reed and Holt. Both have "Clippings" as their inbox. */
export async function twoWikis() {
  built ??= new DiskVault()
    .addWiki("Coast", [VALE.clip, MOOR.clip], "--inbox", "Clippings")
    .then((vault) => vault.addWiki("Birds", [CLIPS.finch, CLIPS.wren], "--inbox", "Clippings"));
  const vault = new DiskVault();
  cpSync((await built).root, vault.root, { recursive: true });
  return vault;
}
