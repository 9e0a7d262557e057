import { withoutPrivatePaths } from "../../../../src/core/upkeep/self-test/private-paths";

test.each([
  ["open '/Users/Ida Vale/Ida's vault/SCRATCH/a.md'", "open '…/SCRATCH/a.md'"],
  [
    "rename 'C:\\Users\\Ida\\SCRATCH\\a.md' -> 'C:\\Users\\Ida\\SCRATCH\\b.md'",
    "rename '…/SCRATCH\\a.md' -> '…/SCRATCH\\b.md'",
  ],
  ["\\\\server\\ida\\SCRATCH is busy", "…/SCRATCH is busy"],
  ["File Thesis/SCRATCH/a.md does not exist", "File …/SCRATCH/a.md does not exist"],
  ["EACCES: mkdir '/home/ida.vale'", "EACCES: mkdir '…"],
  ["Cannot load file:///home/ida/lib/pdf.worker.mjs from /home/ida", "Cannot load …/pdf.worker.mjs"],
  [
    "For sources/vale.md, expected ../Clippings/a.md in SCRATCH/1",
    "For sources/vale.md, expected ../Clippings/a.md in SCRATCH/1",
  ],
])("%s is reported as %s", (message, reported) => {
  expect(withoutPrivatePaths(message, "SCRATCH")).toBe(reported);
});
