// The readers of bibliographies, run without a pause.
import * as bibtex from "../../src/core/formats/bibtex";
import * as csl from "../../src/core/formats/csl";
import * as nbib from "../../src/core/formats/nbib";
import * as any from "../../src/core/formats/read-bibliography";
import * as ris from "../../src/core/formats/ris";
import { atOnce } from "../../src/core/task";

export const readBibtex = (text) => atOnce(bibtex.readBibtex(text));
export const readCsl = (...given) => atOnce(csl.readCsl(...given));
export const readNbib = (text) => atOnce(nbib.readNbib(text));
export const readRis = (text) => atOnce(ris.readRis(text));
export const readBibliography = (text) => atOnce(any.readBibliography(text));
