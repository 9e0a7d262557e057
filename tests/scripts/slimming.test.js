import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withArrows } from "../../scripts/support/arrows.mjs";
import { withShortMethods } from "../../scripts/support/methods.mjs";
import { shortenPrivateMembers, withoutMarks } from "../../scripts/support/private-members.mjs";

const resultOf = (code) => runInNewContext(`var result; ${code}; result`);

describe("arrows", () => {
  test("a function can still be called before it is declared", () => {
    const code = withArrows('"use strict";result=twice(2);function twice(n){return 2*n}async function later(){}');
    expect(code).toMatch(/^"use strict";/);
    expect(code).not.toContain("function");
    expect(resultOf(code)).toBe(4);
  });

  test.each([
    "function f(){return()=>this}",
    "function f(){return arguments.length}",
    "function f(){return new.target}",
    "function*f(){}",
    "function f(){}new f",
    "function f(){}f.prototype.a=1",
    "function f(){}class g extends f{}",
    "function f(){}1 instanceof f",
  ])("%s is left as it is", (code) => {
    expect(withArrows(code)).toBe(code);
  });
});

describe("methods", () => {
  const SHELF = "class Shelf{countBooks(){return 3}neverUsed(){return 4}}const shelf=new Shelf;";
  const slimmed = (code, outside = []) => withShortMethods(SHELF + code, new Set(outside));

  test("one that is only called is shortened, and one that nothing names is dropped", () => {
    const code = slimmed("result=shelf.countBooks()+shelf?.countBooks?.()+{AA:1}.AA");
    expect(code).not.toMatch(/countBooks|neverUsed|AA\(/);
    expect(resultOf(code)).toBe(7);
  });

  test.each([
    "result=JSON.parse('{}').countBooks",
    "result={countBooks:1}",
    "const{countBooks:n}={}",
    "shelf.countBooks=1",
    "[shelf.countBooks]=[1]",
    "class Row{countBooks=1}",
    'for(const name of["countBooks"])shelf[name]()',
    "const name=`countBooks`",
  ])("%s keeps the name", (use) => {
    expect(slimmed(`shelf.countBooks();${use}`)).toContain("{countBooks(){");
  });

  test("a name that is known outside is kept, called or not", () => {
    expect(slimmed("shelf.countBooks()", ["countBooks", "neverUsed"])).toContain(SHELF);
  });

  test("a name that is put together fails the build", () => {
    expect(() => slimmed("shelf[`count${what}`]()")).toThrow("a name cannot be put together");
  });
});

describe("private members", () => {
  async function built(source) {
    const folder = mkdtempSync(join(tmpdir(), "litwiki-private-"));
    const entry = join(folder, "entry.ts");
    writeFileSync(entry, source);
    try {
      const options = { entryPoints: [entry], minify: true, write: false, logLevel: "silent" };
      return withoutMarks((await build({ ...options, plugins: [shortenPrivateMembers] })).outputFiles[0].text);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  test("they are shortened, and the same name elsewhere is not", async () => {
    const code = await built(`
      class Shelf {
        private readonly label: string;
        constructor(private readonly books: number) { this.label = JSON.stringify({ books }); }
        private doubled() { const { books } = this; return 2 * books; }
        show() { const { label: text } = this; return text + (() => this.doubled())(); }
      }
      result = new Shelf(3).show() + { books: 1 }.books;`);
    expect(code).not.toMatch(/label|doubled|this\.books/);
    expect(resultOf(code)).toBe('{"books":3}61');
  });

  test.each([
    ["of another instance", "return new Shelf().books"],
    ["by a pattern", "return (({ books }: Shelf) => books)(this)"],
    ["by an assignment", "let books; ({ books } = this); return books"],
    ["by a computed name", "return this[NAME]"],
    ["by a copy", "return Object.values({ ...this })[0]"],
    ["by reflection", "return Object.keys(this)[0] === NAME && 3"],
    ["under another this", "return function (this: Shelf) { return this.books; }.call(this)"],
  ])("one that is reached %s keeps its name", async (_, body) => {
    const code = await built(`
      const NAME = "books";
      class Shelf { private books = 3; count() { ${body}; } }
      result = new Shelf().count();`);
    expect(code).toContain("books=3");
    expect(resultOf(code)).toBe(3);
  });

  test("reaching one from outside with brackets fails the build", async () => {
    const source = 'class Shelf { private books = 3; } const shelf = new Shelf(); result = shelf["books"];';
    await expect(built(source)).rejects.toThrow("may name a private member");
  });
});
