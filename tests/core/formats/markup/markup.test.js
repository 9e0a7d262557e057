import { readProposal } from "../../../../src/core/formats/markup/proposal";
import { fromRst } from "../../../../src/core/formats/markup/rst";
import { fromWikitext } from "../../../../src/core/formats/markup/wikitext";

test.each([
  ["{{Infobox\n| a = {{b}}\n}}\n'''Silt''' is ''fine''.{{citation needed}}", "**Silt** is *fine*."],
  ["A {{convert|5|km}} walk", "A {{convert|5|km}} walk"],
  ["[[File:a.png|thumb|A [[b]]]][[Tide]]s and [[a|b]]<ref name=x/>.<ref>c</ref>", "Tides and b."],
  ["== Uses ==\n* one\n*# two", "## Uses\n\n- one\n\t1. two"],
  ["<code>a*b</code> <nowiki>''x''</nowiki> <math>x^2</math> 2*3", "`a*b` ''x'' $x^2$ 2\\*3"],
  ['{| class="x"\n! A !! B\n|-\n| style="y" | 1 || 2\n|}', "| A | B |\n| --- | --- |\n| 1 | 2 |"],
])("wikitext %j", (source, markdown) => expect(fromWikitext(source).trim()).toBe(markdown));

test.each([
  ["====\nTop\n====\n\nPart\n----\n\nText", "# Top\n\n## Part\n\nText"],
  [":Author: Ida Vale\n:Date: 2021", "**Author:** Ida Vale\n\n**Date:** 2021"],
  ["Like so::\n\n    a *b*\n\nNext", "Like so:\n\n```\na *b*\n```\n\nNext"],
  ["See :pep:`8`, ``x`` and `it <https://silt.example>`_ [1]_.", "See PEP 8, `x` and [it](https://silt.example)."],
  [".. _target:\n\n.. note:: Mind\n   the gap.\n", "Mind\nthe gap."],
])("reStructuredText %j", (source, markdown) => expect(fromRst(source).trim()).toBe(markdown));

test("the header of an RFC and of an EIP is read, and a note's is not taken for one", () => {
  const rfc = `\nInternet Engineering Task Force (IETF)          I. Vale, Ed.
Request for Comments: 9999                          Silt Trust
Category: Standards Track                          August 2018\n\n\n      The Silt Protocol\n         Version 2\n\nAbstract`;
  expect(readProposal(rfc)).toMatchObject({
    title: "The Silt Protocol Version 2",
    authors: [{ family: "Vale" }],
    date: "2018-08",
    issue: "9999",
  });
  const eip =
    "---\neip: 20\ntitle: Silt tokens\nauthor: Ida Vale (@ida), Bo Kim <b@silt.example>\ncreated: 2015-11-19\n---\n";
  expect(readProposal(eip)).toMatchObject({
    venue: "EIP",
    authors: [{ family: "Vale" }, { family: "Kim" }],
    year: 2015,
  });
  expect(readProposal("---\ntitle: Mud\nzip: 12345\n---\n")).toBeNull();
});
