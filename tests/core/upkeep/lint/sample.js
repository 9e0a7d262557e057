import { cpSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../../src/core/upkeep/lint/operations";
import { buildSample, plantExample } from "../../../../src/core/upkeep/lint/sample";
import { exactText } from "../../../../src/core/text/utf8";
import { Scratch } from "../../../support/wiki";

let built;

/** The sample wiki on disk, with ways to check and fix it. */
export class Sample extends Scratch {
  static async make() {
    if (!built) await buildSample((built = new Scratch()).open);
    const sample = new Sample();
    cpSync(built.root, sample.root, { recursive: true, filter: (path) => !path.endsWith(".litwiki") });
    return sample;
  }

  async check() {
    return checkWiki(await this.open.scratch());
  }

  async findings(code) {
    return (await this.check()).findings.filter((finding) => code === undefined || finding.code === code);
  }

  async codes() {
    return (await this.findings()).map(({ code }) => code);
  }

  async coverage() {
    return (await this.check()).coverage.join("\n");
  }

  /** Applies one fix of each finding, or of each finding of one rule. */
  async fix(code, fix = 0) {
    return (await this.run(applyFixes((await this.findings(code)).map(({ id }) => ({ id, fix }))))).result;
  }

  /** Writes an example's defect as a person would, past the writer and its journal. */
  async plant(example) {
    const draft = await this.open.scratch();
    await plantExample(draft, example);
    for (const { kind, path, from, content, after } of draft.changes()) {
      if (kind === "trash") this.remove(path);
      if (kind === "move") this.move(from, path);
      if (kind === "create" || kind === "edit") this.write(path, after ?? content);
    }
  }

  /** Gives every Markdown file CRLF line endings and a byte-order mark. */
  saveAsWindows() {
    for (const path of Object.keys(this.snapshot()).filter((name) => name.endsWith(".md"))) {
      const text = exactText(readFileSync(join(this.root, path)));
      if (text !== null) this.write(path, `\ufeff${text.replace(/\n/g, "\r\n")}`);
    }
  }

  append(path, text) {
    this.edit(path, (before) => `${before}\n${text}\n`);
  }

  replace(path, before, after) {
    expect(this.read(path)).toMatch(before);
    this.edit(path, (text) => text.replace(before, after));
  }

  move(from, to) {
    mkdirSync(dirname(join(this.root, to)), { recursive: true });
    renameSync(join(this.root, from), join(this.root, to));
  }

  remove(path) {
    rmSync(join(this.root, path), { recursive: true });
  }

  /** Makes the folder above the wiki an Obsidian vault. */
  putInVault() {
    mkdirSync(join(this.base, ".obsidian"));
    this.restart();
  }

  lineAt({ path, line }) {
    return this.read(path).split(/\r?\n/)[line - 1];
  }
}
