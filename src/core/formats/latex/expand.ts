import { folderOf, joinPath } from "../../text/paths";
import { Macros, UNEXPANDED, bodyOf } from "./macros";
import { OWN_BBL, type Parts, pathsFor } from "./parts";
import { Stream } from "./stream";
import { type Token, isWordCommand, sourceOf, tokenise } from "./tokens";

/** A file that the source names. */
interface Named {
  /** Where it may be, best first. */
  paths: string[];
  /** Whether the text depends on it, as on a part and not on a figure. */
  isRead: boolean;
}

export interface Expanded {
  tokens: Token[];
  files: Named[];
  /** The parts that could not be read, as the source names them. */
  missing: string[];
  /** Macros and parts that never stopped expanding. */
  runaways: string[];
  bibliographies: string[];
}

const DEEPEST = 60;
/** Tokens put in by macros and parts. A thesis of a thousand pages has a third of this. */
const BUDGET = 3_000_000;
const PICTURES = [".pdf", ".png", ".jpg", ".jpeg", ".eps", ".ps", ".svg", ""];
const SUPPORT = new Map(
  Object.entries({ "\\documentclass": ".cls", "\\documentstyle": ".sty", "\\bibliographystyle": ".bst" }),
);

/** The source with its parts and macros put in, and its definitions and false branches taken out. */
export function expand(main: string, parts: Parts): Expanded {
  const expander = new Expander(parts);
  const tokens = expander.run(new Stream(tokenise(main)));
  const { files, missing, runaways, bibliographies } = expander;
  return { tokens, files, missing: [...missing], runaways: [...runaways], bibliographies };
}

class Expander {
  readonly files: Named[] = [{ paths: [OWN_BBL], isRead: true }];
  readonly missing = new Set<string>();
  readonly runaways = new Set<string>();
  readonly bibliographies: string[] = [];
  private readonly macros = new Macros();
  private readonly switches = new Map(Object.entries({ "\\iffalse": false, "\\iftrue": true }));
  private readonly packages = new Set<string>();
  private pictureFolders = [""];
  private budget = BUDGET;
  private hasBegun = false;

  constructor(private readonly parts: Parts) {}

  run(stream: Stream): Token[] {
    const tokens: Token[] = [];
    for (let token = stream.next(); token !== undefined; token = stream.next()) {
      if (!isWordCommand(token)) tokens.push(token);
      else if (token === UNEXPANDED) tokens.push(stream.next() ?? "");
      else if (token === "\\begin" || token === "\\end") {
        const name = stream.name();
        if (this.call(`${token.slice(1)}:${name}`, stream)) continue;
        tokens.push(token, "{", name, "}");
        if (name === "document" && token === "\\end") break;
        this.hasBegun ||= name === "document";
      } else if (!this.obey(token, stream)) tokens.push(token);
    }
    return tokens;
  }

  private obey(command: Token, stream: Stream): boolean {
    return (
      this.macros.define(command, stream) ||
      this.call(command, stream) ||
      this.branch(command, stream) ||
      this.file(command, stream)
    );
  }

  private call(name: string, stream: Stream): boolean {
    const macro = this.macros.get(name);
    if (!macro) return false;
    // TeX drops the space after a name, which \xspace puts back. Keeping it never joins two words.
    if (!this.insert(bodyOf(macro, stream, this.budget / 2), name, stream)) this.macros.delete(name);
    return true;
  }

  private insert(tokens: Token[] | null, name: string, stream: Stream): boolean {
    this.budget -= (tokens?.length ?? 0) + 1;
    const isBounded = tokens !== null && this.budget > 0 && stream.within.length < DEEPEST;
    if (isBounded) stream.insert(tokens, name);
    else this.runaways.add(name.replace(/^\w+:/, ""));
    return isBounded;
  }

  /** A test that cannot be decided here takes its first branch. */
  private branch(command: Token, stream: Stream): boolean {
    const [, name, value] = /^\\(\w+)(true|false)$/.exec(command) ?? [];
    if (command === "\\newif") this.switches.set(stream.name(), false);
    else if (command === "\\else") this.skipBranch(stream, false);
    else if (this.isTest(command, stream)) {
      if (!this.decide(command, stream)) this.skipBranch(stream, true);
    } else if (this.switches.has(`\\if${name}`)) this.switches.set(`\\if${name}`, value === "true");
    else return command === "\\fi";
    return true;
  }

  private isTest(command: Token, stream: Stream): boolean {
    return this.switches.has(command) || (command.startsWith("\\if") && command !== "\\iff" && !stream.isAt("{"));
  }

  private decide(test: Token, stream: Stream): boolean {
    if (test === "\\if" && stream.isAt("0")) return false;
    if (test === "\\ifdefined") return this.macros.has(stream.name());
    if (test === "\\ifx") {
      const names = [stream.name(), stream.name()];
      return !names.some((name) => this.macros.has(name)) || names[0] === names[1];
    }
    return this.switches.get(test) ?? true;
  }

  private skipBranch(stream: Stream, endsAtElse: boolean): void {
    let depth = 0;
    for (let token = stream.next(); token !== undefined; token = stream.next()) {
      // A test that was not known for one must not let its \else swallow the paper.
      if (token === "\\begin" && !endsAtElse && stream.peek(1) === "document") return stream.insert([token]);
      if (token === "\\newif") stream.next();
      else if (this.isTest(token, stream)) depth += 1;
      else if (token === "\\fi" ? depth-- === 0 : token === "\\else" && depth === 0 && endsAtElse) return;
    }
  }

  private file(command: Token, stream: Stream): boolean {
    const names = (): string[] => {
      stream.skipOptions();
      return this.expanded(stream.argument()).split(",");
    };
    if (/^\\(?:input|include|subfile)$/.test(command)) this.input(this.expanded(fileName(stream)), stream);
    else if (/^\\(?:sub)?import$/.test(command)) this.input(`${stream.name()}/${stream.name()}`, stream);
    else if (/^\\(?:usepackage|RequirePackage)$/.test(command)) for (const name of names()) this.package(name);
    else if (SUPPORT.has(command)) this.note(pathsFor(names().join(), [SUPPORT.get(command) ?? ""]), false);
    else if (command === "\\graphicspath") this.pictureFolders = ["", ...stream.name().split(/[{}]+/).slice(0, 20)];
    else if (/^\\(?:includegraphics|includepdf|includesvg|plotone|epsfbox|lstinputlisting)$/.test(command)) {
      const name = names().join().replace(/[{}]/g, "");
      this.note(
        this.pictureFolders.flatMap((folder) => pathsFor(folder === "" ? name : `${folder}/${name}`, PICTURES)),
        false,
      );
    } else if (command === "\\bibliography" || command === "\\addbibresource") {
      for (const name of names()) this.bibliographies.push(...this.note(pathsFor(name, [".bib"]), true));
      if (command === "\\bibliography") stream.insert(["\\printbibliography"]);
    } else return false;
    return true;
  }

  /** A file's name may be made of macros without arguments. */
  private expanded(name: Token[]): string {
    return sourceOf(name.flatMap((token) => this.macros.get(token)?.body ?? token)).trim();
  }

  private note(paths: string[], isRead: boolean): string[] {
    this.files.push({ paths, isRead });
    return paths;
  }

  private input(name: string, stream: Stream): void {
    const parent = stream.within.findLast((each) => each.startsWith("file:"))?.slice(5) ?? "";
    const direct = name === OWN_BBL ? [name] : pathsFor(name, [".tex", ""]);
    const paths = [
      ...direct,
      ...(folderOf(parent) === "" ? [] : direct.map((path) => joinPath(folderOf(parent), path))),
    ];
    const path = this.note(paths, true).find((each) => this.parts.has(each));
    if (path === undefined) {
      // Before the text begins, most such files are TeX's own.
      if (this.hasBegun) this.missing.add(name);
    } else if (stream.within.includes(`file:${path}`)) this.runaways.add(path);
    else {
      const text = this.parts.get(path) ?? "";
      const own = this.hasBegun ? (text.split(/^[ \t]*\\(?:begin|end)\{document\}/m)[1] ?? text) : text;
      // TeX ends a last line like any other.
      this.insert(tokenise((own.split(/^\\endinput\b/m, 1)[0] ?? "").replace(/\n?$/, "\n")), `file:${path}`, stream);
    }
  }

  /** Only the definitions of a package beside the source are wanted. Whatever goes wrong in it ends with it. */
  private package(name: string): void {
    const [path = ""] = this.note(pathsFor(name, [".sty"]), true);
    if (this.packages.has(path) || !this.parts.has(path)) return;
    this.packages.add(path);
    const stream = new Stream(tokenise(this.parts.get(path) ?? ""));
    for (let token = stream.next(); token !== undefined; token = stream.next()) {
      if (token === "{") stream.until("}");
      else if (token === "\\newif") this.branch(token, stream);
      else this.macros.define(token, stream);
    }
  }
}

/** Plain TeX names a file without braces. */
function fileName(stream: Stream): Token[] {
  if (stream.isAt("{")) return stream.argument();
  stream.accept(" ");
  return isWordCommand(stream.peek()) ? [] : [stream.next() ?? ""];
}
