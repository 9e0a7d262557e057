import { wordSet } from "../../text/collections";

/** Continents, countries and the larger regions, as keys without spaces. */
export const PLACES = wordSet(`
  afghanistan africa alaska algeria amazonia america andes antarctica arctic argentina asia atlantic australia austria
  bangladesh beijing belgium berlin bolivia brazil britain bulgaria california cambodia canada caribbean chicago chile
  china colombia congo croatia cuba denmark ecuador egypt england estonia ethiopia eu europe europeanunion finland
  france germany ghana greece greenland guatemala haiti himalaya hongkong hungary iceland india indonesia iran iraq
  ireland israel italy japan kenya korea latinamerica lebanon london malawi malaysia mediterranean mexico middleeast
  mongolia morocco nepal netherland newyork newzealand nigeria northamerica norway pacific pakistan palestine paris peru
  philippine poland portugal romania rome russia rwanda sahel saudiarabia scandinavia scotland senegal serbia siberia
  singapore southafrica southamerica southeastasia sovietunion spain srilanka subsaharanafrica sudan sweden switzerland
  syria taiwan tanzania texas thailand tibet tokyo turkey uganda uk ukraine unitedkingdom unitedstate us usa venezuela
  vietnam zambia zimbabwe
`);

/** Adjectives that take a capital. */
export const PROPER_ADJECTIVES = wordSet(`
  african american arab asian australian bayesian boolean brazilian british canadian cartesian catholic chinese
  christian danish darwinian dutch english euclidean eulerian european finnish french gaussian german greek indian irish
  islamic italian japanese jewish korean latin markovian marxist mexican muslim newtonian nordic norwegian polish
  riemannian roman russian scandinavian scottish soviet spanish swedish swiss turkish victorian
`);

/** Surnames inside well-known terms, for libraries whose titles are all in Title Case and so cannot show their capitals. */
export const EPONYMS = wordSet(`
  alzheimer banach bayes bloch boltzmann bose bragg brillouin carlo coulomb crohn dirac doppler einstein euler fermi
  feynman fourier galerkin gibb hamiltonian heisenberg higg hilbert hodgkin hubbard huntington ising josephson kalman
  lagrangian landau langevin laplace laplacian lorentz lyapunov mach markov maxwell monte nash navier newton parkinson
  petri planck poisson prandtl raman rayleigh reynold schrodinger stokes turing waal
`);
