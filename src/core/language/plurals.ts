import { wordSet } from "../text/collections";

const NOT_PLURAL = wordSet(`
  alias always atlas bayes bias canvas chaos cosmos diabetes ethos herpes lens measles news pancreas perhaps rabies
  series species stokes whereas
`);

const IRREGULAR = new Map(
  `algae:alga antennae:antenna automata:automaton axes:axis bacteria:bacterium children:child corpora:corpus
   cortices:cortex crises:crisis criteria:criterion diagnoses:diagnosis foci:focus formulae:formula fungi:fungus
   ganglia:ganglion gases:gas helices:helix indices:index larvae:larva lattices:lattice leaves:leaf loci:locus
   matrices:matrix maxima:maximum men:man metastases:metastasis mice:mouse minima:minimum mitochondria:mitochondrion
   nebulae:nebula nuclei:nucleus phenomena:phenomenon prognoses:prognosis psychoses:psychosis radii:radius
   spectra:spectrum stimuli:stimulus supernovae:supernova taxa:taxon teeth:tooth vertices:vertex viruses:virus
   vortices:vortex women:woman`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** "Genetics" is not several "genetic"s, but these words in -ic are things that can be counted. */
const COUNTED_IC =
  /^(?:topic|metric|\w*biotic|heuristic|clinic|biologic|logic|ceramic|\w*plastic|epidemic|pandemic|critic|harmonic|characteristic|fabric|diuretic|analgesic|antipsychotic|geodesic|dielectric|ferroelectric|multiferroic|comic)s$/;

/** The singular of a folded English word; any other word comes back unchanged. */
export function singular(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (word.length < 4 || !word.endsWith("s") || NOT_PLURAL.has(word) || /(?:ss|us|is)$/.test(word)) return word;
  if (word.endsWith("ics")) return COUNTED_IC.test(word) ? word.slice(0, -1) : word;
  if (/(?:ly|the)ses$/.test(word)) return `${word.slice(0, -2)}is`;
  if (/^(?:movie|calorie|cookie|prairie|tie|lie|die|pie|niche|cache|\w*ache|avalanche)s$/.test(word)) {
    return /(?:[oe]|tt|st)aches$/.test(word) ? word.slice(0, -2) : word.slice(0, -1);
  }
  if (word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  if (/(?:ss|x|[cs]h|zz|[^aeofmb]us|^bus|bias|alias|atlas|lens|ech?o|[at]ato|hero|quito|cano)es$/.test(word)) {
    return word.slice(0, -2);
  }
  return word.slice(0, -1);
}
