import { findDefinitions } from "../../../../src/core/language/proposals/acronyms";
import { textOf, WordReader } from "../../../../src/core/language/proposals/words";

const defined = (text) =>
  findDefinitions(text, new WordReader()).map(({ acronym, long }) => `${acronym}=${textOf(long)}`);

test.each([
  ["We moored an acoustic current profiler (ACP) there.", "ACP=acoustic current profiler"],
  ["Several small tidal gauges (TGs; n = 4) failed.", "TG=tidal gauges"],
  ["The angle of repose [AOR] grew.", "AOR=angle of repose"],
  ["It uses **wave-induced mixing** (**WIM**).", "WIM=wave-induced mixing"],
  ["We measured photoluminescence (PL).", "PL=photoluminescence"],
  ["We ran SILT (sediment inflow line tracing) twice.", "SILT=sediment inflow line tracing"],
  ["We read the Coastal Cliff Collapse Catalogue (C4).", "C4=Coastal Cliff Collapse Catalogue"],
  ["We built SILT, which stands for sediment inflow line tracing and runs fast.", "SILT=sediment inflow line tracing"],
])("reads the definition in %j", (text, definition) => {
  expect(defined(text)).toEqual([definition]);
});

test.each([
  "The gauge was made in Boston (USA).",
  "It silted in the second phase (II).",
  "We reject hypothesis 3 (H3).",
  "A tidal, grey (TG) day.",
  "We used a profiler (see below).",
])("finds none in %j", (text) => {
  expect(defined(text)).toEqual([]);
});
