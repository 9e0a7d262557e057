import {
  cpSync,
  renameSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
  existsSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { diskHost } from "../../src/cli/host/disk-host";
import { ingest } from "../../src/core/intake/ingest/ingest";
import { OpenWiki } from "../../src/core/open-wiki";
import { setUp } from "../../src/core/workspace/setup/set-up";
import { decide } from "../../src/core/papers/terms/review";
import { targetsOf } from "../../src/core/wiki/page";

export const TODAY = "2031-05-06";

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A real folder with room for a wiki, its cache and files from outside. It is removed after the test file. */
export class Scratch {
  constructor() {
    this.base = mkdtempSync(join(tmpdir(), "litwiki-test-"));
    made.push(this.base);
    this.root = join(this.base, "wiki");
    this.environment = { LITWIKI_CACHE: join(this.base, "cache"), XDG_STATE_HOME: join(this.base, "state") };
    this.restart();
  }

  /** As a new process would open it. */
  restart(today = TODAY) {
    this.host = diskHost(this.root, this.environment, today);
    this.open = new OpenWiki(this.host);
  }

  /** The same files and history in another folder. */
  copy() {
    const copy = new Scratch();
    cpSync(this.root, copy.root, { recursive: true });
    return copy;
  }

  run(operation, task) {
    return this.open.run(operation, task);
  }

  load() {
    return this.open.load();
  }

  /** Puts notes in the inbox and ingests it. */
  async ingest(...notes) {
    notes.forEach((note, index) => this.write(`inbox/clip-${index + 1}.md`, note));
    return (await this.run(ingest([]))).result;
  }

  /** Adds terms to the vocabulary, on the axis "methods" unless they name another. */
  approve(...terms) {
    return this.run(decide(terms.map((term) => ({ kind: "approve", term: { axis: "methods", ...term } }))));
  }

  /** The slugs that a work is tagged with. */
  async tags(key) {
    const wiki = await this.load();
    return wiki.termsOf(wiki.requireSource(key)).map(({ slug }) => slug);
  }

  /** Each link that leads nowhere, as "page → target". */
  async deadLinks() {
    const wiki = await this.load();
    return [...wiki.pages.values()].flatMap((page) =>
      targetsOf(page)
        .filter((target) => !wiki.links.resolve(target, page.path))
        .map((target) => `${page.path} → ${target}`),
    );
  }

  /** Runs the command line in this process, from the wiki's parent folder. */
  async cli(...argv) {
    // Loaded on demand, since it brings in all of the core and most tests need little of that.
    const { run } = jest.requireActual("../../src/cli/run");
    const printed = { out: "", error: "" };
    const status = await run(argv, {
      environment: { ...this.environment, LITERATURE_WIKI_PATH: this.root },
      workingFolder: this.base,
      out: (text) => (printed.out += text),
      error: (text) => (printed.error += text),
      isInteractive: false,
      isInterrupted: () => false,
    });
    return { status, ...printed, json: argv.includes("--json") ? JSON.parse(printed.out) : undefined };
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

  edit(path, change) {
    this.write(path, change(this.read(path)));
  }

  move(from, to) {
    mkdirSync(dirname(join(this.root, to)), { recursive: true });
    renameSync(join(this.root, from), join(this.root, to));
  }

  remove(path) {
    rmSync(join(this.root, path), { recursive: true });
  }

  /** Every file's bytes and every folder, apart from the log and dot-folders. */
  snapshot() {
    const entries = readdirSync(this.root, { recursive: true, withFileTypes: true }).map((entry) => {
      const file = join(entry.parentPath ?? entry.path, entry.name);
      return [file.slice(this.root.length + 1), entry.isFile() ? readFileSync(file, "latin1") : null];
    });
    return Object.fromEntries(entries.filter(([path]) => !path.startsWith(".") && path !== "log.md"));
  }
}

export async function newWiki(axes = ["methods", "systems", "observables", "entities"]) {
  const scratch = new Scratch();
  await scratch.run(setUp({ axes }));
  return scratch;
}

/** A note as the Web Clipper saves it. Properties given as null are left out. */
export function clip({
  abstract = "We measured silt in an estuary. Flux fell by 1.5% per kilometre.",
  body = "",
  ...given
} = {}) {
  const properties = { title: "Tidal transport of fine silt", author: ["Ida Vale"], published: "2021-03-04", ...given };
  const header = Object.entries(properties)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  return `---\n${header.join("")}---\n${abstract === null ? "" : `## Abstract\n\n${abstract}\n\n`}${body}`;
}

export const VALE = { key: "vale2021tidal", page: "sources/vale2021tidal.md", clip: clip({ doi: "10.5555/silt.4" }) };
export const MOOR = {
  key: "moor2019sand",
  page: "sources/moor2019sand.md",
  clip: clip({
    title: "Sand waves under a rising sea",
    author: ["Björn Moor"],
    published: "2019-01-02",
    abstract: "We mapped sand waves with sonar in an estuary. They migrate four metres a year.",
  }),
};

/** Builds a wiki once for a test file, and gives each caller a copy. */
export function reusable(build) {
  let built;
  return async () => (await (built ??= build())).copy();
}

/** Two papers and the terms methods/sonar (Moor), systems/estuary (both) and entities/silt (Vale). */
export const stockedWiki = reusable(async () => {
  const scratch = await newWiki();
  await scratch.ingest(VALE.clip, MOOR.clip);
  await scratch.approve(
    { canonical: "Sonar" },
    { axis: "systems", canonical: "Estuary" },
    { axis: "entities", canonical: "Silt" },
  );
  return scratch;
});
