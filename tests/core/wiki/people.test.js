import { parsePerson, splitNames } from "../../../src/core/wiki/sources/people";

test.each([
  ["Ida Vale", "Vale", "Ida"],
  ["Ida J. Vale", "Vale", "Ida J."],
  ["I. J. Vale", "Vale", "I. J."],
  ["Ida ter Moor", "ter Moor", "Ida"],
  ["ter Moor, Ida", "ter Moor", "Ida"],
  ["Piet Van der Silt", "Van der Silt", "Piet"],
  ["Bin Moor", "Moor", "Bin"],
  ["Ida Le", "Le", "Ida"],
  ["Ida Vale y Moor", "Vale y Moor", "Ida"],
  ["Vale IJ", "Vale", "I. J."],
  ["ter Moor B-J", "ter Moor", "B.-J."],
  ["Vale, M.D.", "Vale", "M.D."],
  ["IDA LEE", "LEE", "IDA"],
  ["Tom Vale Jr.", "Vale", "Tom, Jr."],
  ["Vale, Jr., Tom", "Vale", "Tom, Jr."],
  ["Tom Vale, III", "Vale", "Tom, III"],
  ["Prof Ida Vale, PhD", "Vale", "Ida"],
  ["Ida Vale MD", "Vale", "Ida"],
  ["王小潮", "王", "小潮"],
  ["欧阳潮", "欧阳", "潮"],
  ["潮田 花子", "潮田", "花子"],
  ["潮田花子", "潮田花子", ""],
  ["Siltwright", "Siltwright", ""],
  ["", "", ""],
])("%s", (name, family, given) => {
  expect(parsePerson(name)).toEqual({ family, given });
});

test.each([
  ["{Silt, Tide and Sand Trust}", "Silt, Tide and Sand Trust"],
  ["The Estuary Consortium", "The Estuary Consortium"],
])("%s is an organisation", (name, family) => {
  expect(parsePerson(name)).toEqual({ family, given: "", organisation: true });
});

test.each([
  ["Ida Vale, Björn ter Moor, and Tom Reed", ["Ida Vale", "Björn ter Moor", "Tom Reed"]],
  ["Ida Vale & Tom Reed", ["Ida Vale", "Tom Reed"]],
  ["Vale, Ida", ["Vale, Ida"]],
  ["Vale, Ida and ter Moor, Björn", ["Vale, Ida", "ter Moor, Björn"]],
  ["Vale, Ida; ter Moor, Björn", ["Vale, Ida", "ter Moor, Björn"]],
  ["Vale, I. J., ter Moor, B., & Reed, T.", ["Vale, I. J.", "ter Moor, B.", "Reed, T."]],
  ["Vale IJ, Reed T", ["Vale IJ", "Reed T"]],
  ["Vale, Moor, Reed", ["Vale", "Moor", "Reed"]],
  ["Ida Vale, PhD, Tom Reed, Jr., MD", ["Ida Vale", "Tom Reed, Jr."]],
  ["Ida Vale et al. (Silt Institute)", ["Ida Vale"]],
  ["Ida Vale and {Silt, Tide and Sand Trust}", ["Ida Vale", "{Silt, Tide and Sand Trust}"]],
  ["Centre for Silt and Sand", ["Centre for Silt and Sand"]],
  ["王小潮，李沙", ["王小潮", "李沙"]],
  ["", []],
])("splits %s", (list, names) => {
  expect(splitNames(list)).toEqual(names);
});
