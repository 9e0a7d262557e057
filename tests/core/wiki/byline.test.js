import { namesInByline } from "../../../src/core/wiki/foreign/byline";
import { authorsFrom, storedAuthors } from "../../../src/core/wiki/sources/properties";

test.each([
  ["Inside Wet Sand; Drifting Reed; commentary from Ida Vale & Nell Hale", ["{Inside Wet Sand}", "{Drifting Reed}"]],
  ["Drifting Reed / Ida J. Vale; quotes via Nell Hale", ["{Drifting Reed}", "Vale, Ida J."]],
  ["The Silt Times; Tide Weekly; Drifting Reed", ["{The Silt Times}", "{Tide Weekly}", "{Drifting Reed}"]],
  ["Siltpedia editors", ["{Siltpedia editors}"]],
  ["Ebb University; Ida Vale", ["{Ebb University}", "Vale, Ida"]],
  ["By Ida Vale with Björn ter Moor", ["Vale, Ida", "ter Moor, Björn"]],
  ["Ida Vale, translated by Nell Hale", ["Vale, Ida"]],
  ["Ida Vale / Nell Hale and colleagues", ["Vale, Ida", "Hale, Nell", "et al."]],
  ["Vale, I.; Hale, N., et al.", ["Vale, I.", "Hale, N.", "et al."]],
  ["ida vale", ["vale, ida"]],
])("the byline %j names %j", (byline, names) => {
  expect(storedAuthors(authorsFrom(namesInByline(byline)))).toEqual(names);
});
