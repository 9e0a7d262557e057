import { runInNewContext } from "node:vm";
import { withArrows } from "../../scripts/support/arrows.mjs";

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
