import { wordSet } from "../../text/collections";

/** Nouns for talking about research. A phrase that begins or ends with one is talk, not a term. */
export const EMPTY_NOUNS = wordSet(`
  ability absence abstract account achievement addition advance advancement advantage agenda agreement aim amount answer
  appendix applicability application article aspect assumption attempt author availability avenue background basis
  beginning benefit capability caveat cent challenge chapter characteristic clue combination comment commentary
  comparison concern conclusion conference consequence consideration context contribution copyright corrigendum course
  day decade decrease degree demonstration dependence description detail difference difficulty discussion drawback
  edition editorial effectiveness efficacy effort emphasis erratum essay evidence examination example exception
  existence explanation extent fact feasibility finding focus foundation future goal ground guide hallmark handbook hour
  idea illustration impact implication importance improvement increase influence insight instance introduction
  investigation involvement issue journal kind lack lecture lesson letter limitation literature lot majority manner
  means minute month need note notion objective occurrence opportunity order outlook overview paper part participant
  patient percent percentage perspective plethora portion possibility preface presence press proceeding progress proof
  proportion proposal prospect purpose question range rationale reason recommendation regard relationship relevance
  remark reply report research researcher respect respondent rest result role scenario scholar scope section
  significance situation step subject subset success suggestion summary symposium term thing topic total tutorial type
  understanding update usage use usefulness utility validity variety version view viewpoint volume way week work
  workshop year
`);

/** Heads that say only what sort of thing is meant. They make a term only after a word with a meaning of its own. */
export const LIGHT_NOUNS = wordSet(`
  activity analysis application approach assessment association behavior behaviour calculation case change
  characterization class component concept condition data design determination development effect estimate evaluation
  event experiment factor feature form formation framework group implementation information level line measure
  measurement mechanism method methodology model number observation outcome paradigm parameter pattern performance
  phenomenon principle problem procedure process profile program programme property protocol rate ratio regime relation
  response review sample scheme score setting simulation size solution strategy structure study survey system task
  technique technology test theory tool trial value variable
`);

/** Everyday nouns, too broad to be a concept alone. They are free to join others: "world model", "heat transfer". */
export const PLAIN_NOUNS = wordSet(`
  abnormality abundance acceptance access accumulation accuracy acquisition action activation actor adaptation
  adjustment administration admission adoption adult affinity age agency agent agonist aid air algorithm alignment
  allocation alteration alternative amplitude angle animal anomaly antagonist appearance approximation architecture area
  argument arm arrangement array arrival art assay assembly assignment assistance attitude attribute audience authority
  awareness axis back balance band bank bar barrier base baseline beam bed belief benchmark bias binding birth block
  blood board body bond book border bottom bound boundary box boy branch break bridge budget building bulk burden
  business call campaign candidate capacity card care career carrier category cause cell center centre century chain
  chance channel character charge chart check chemical child choice circle circuit circumstance city classification
  client cluster code coefficient cohort collaboration collection college color colour column communication community
  company comparator compartment competition complement complexity complication composition compound computation
  computer concentration conception confidence configuration conflict conjunction connection consensus consistency
  constant constituent constraint construction consumption contact content continuity contrast control controversy
  convention convergence conversation conversion coordinate copy core corner correction correlation correspondence cost
  count counterpart country couple coupling cover coverage creation crisis criterion critique cross cue curve cut cycle
  damage database dataset date death debate decision decline decomposition defect deficiency deficit definition
  degradation delay deletion delivery demand density department dependency depletion deployment depth derivation
  derivative destruction detection determinant deviation device diagnosis diagram dialogue diameter dilemma dimension
  direction discipline discovery discrepancy disease disorder display disruption distance distinction distribution
  disturbance diversity division document domain door dose drop drug duration dynamics dysfunction earth ease edge
  efficiency element elevation elimination emergence emission encounter end endpoint energy engagement engine
  engineering enhancement entity entry environment episode equation equipment era error essence establishment estimation
  evolution exchange execution exercise expansion expectation experience expert expertise exploration exposure
  expression extension extraction eye fabrication face facet facility failure fall family fashion fate father fault
  favor feedback field figure file film filter fit flexibility floor flow fluctuation fluid flux fold follow food foot
  force format formula formulation fraction fragment frame frequency friend front frontier function functionality gain
  game gap gas gene generalization generation geometry girl grade gradient graph growth guarantee guidance guideline
  half hand hazard head health heart height help heterogeneity hierarchy history hole home hope horizon hospital host
  house human hypothesis identification image impairment incidence inclusion incorporation index indication indicator
  individual induction industry inhibition inhibitor initiation initiative injection injury innovation input inquiry
  inspection inspiration institute institution instruction instrument integration integrity intensity intention
  interaction interest interface interplay interpretation intersection interval intervention interview intuition
  inventory isolation item job journey judgment knowledge label laboratory land landscape language law layer lead leader
  legacy length lens library life lifetime ligand light limit link liquid list load location loop loss machine machinery
  magnitude maintenance maker man management manifestation manipulation manual map mapping margin mark marker market
  mass match material matrix matter meaning media medication medicine medium meeting member message metric mind mission
  mixture modality mode modeling modelling modification modulation module molecule moment money mother motion mouse
  movement name nation nature necessity network news night node noise norm object obstacle odds office onset operation
  operator opinion optimization option organisation organism organization orientation origin output overlap pace package
  page pair panel parent participation particle partner party passage path pathway peak people period persistence person
  phase phenotype picture piece pipeline place placebo plan planning plant plate platform play player point policy pool
  population position post potential power practice practitioner precision precursor prediction predictor preference
  preparation presentation pressure prevalence prevention price primer priority probability probe processing product
  production profession professional progression project promise promotion protection protein provider provision
  publication quality quantification quantity quest questionnaire radius rank rat reaction reader reality realization
  realm receptor recognition reconstruction record recovery recruitment reduction reference refinement reflection region
  regulation regulator release reliability removal repertoire replacement representation request requirement resistance
  resolution resource responsibility restriction return reversal revolution right ring rise risk road roadmap robustness
  rodent room root round route routine row rule run safety scale scene schedule school science scientist screen search
  season sector segment selection sense sensitivity separation seq sequence series service session set setup severity
  sex shape share sheet shift side sign signal signature similarity simplicity site skill society software sort sound
  source space span specialist species specification specificity specimen spectrum speed sphere spot spread stability
  staff stage standard state statement station statistic status stimulation stimulus stock storage store story stream
  street strength student style subgroup subject substance substitution substrate subtype suite sum supplement supply
  support suppression surface susceptibility switch symptom synthesis table target team tendency tension territory
  testing text theme therapy thesis thickness thought threat threshold tie time timing tip tissue title toolbox toolkit
  town trace track trade tradeoff tradition training trait trajectory transfer transformation transition transmission
  transport treatment tree trend trouble truth turn uncertainty unit university uptake user utilization validation
  variability variance variant variation vector vehicle verification versus vicinity visit visualization voice volunteer
  wall warning water wave weakness weight width window woman word worker world yield zone
`);
