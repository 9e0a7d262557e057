import { wordSet } from "../../text/collections";

/** Verbs for talking about research. No form of them is part of a term. */
export const REPORTING_VERBS = wordSet(`
  accompany accomplish accord achieve acknowledge address admit affect agree aim allow analyse analyze appear argue
  arise ascertain assess assume attain attempt become begin believe belong bring calculate carry characterise
  characterize choose cite claim clarify come compare comprise conclude confirm consider consist constitute contain
  continue contribute deal define delineate demonstrate denote depend depict describe deserve determine discover discuss
  elucidate emphasise emphasize employ enable encompass encourage ensure entail establish evaluate examine exceed
  exemplify exhibit exist expect explain explore facilitate find follow get give go happen help highlight hope
  hypothesise hypothesize identify illuminate illustrate imply improve include incorporate indicate intend introduce
  investigate involve know lack let leverage look mention necessitate need note obtain occur offer outline outperform
  overcome perform permit pertain pose possess prefer present propose prove provide publish put raise receive recommend
  reconsider refer regard relate rely remain represent require resemble rethink reveal revisit say see seek seem serve
  show showcase speculate submit suffer suggest summarise summarize suppose surpass take tell tend try uncover undergo
  underlie underpin underscore understand undertake unravel unveil use utilise utilize verify want warrant
`);

/** Verbs that are rarely nouns. Their participles can be part of a term: "supervised learning". */
export const PLAIN_VERBS = wordSet(`
  abolish abrogate absorb accelerate accept accommodate accumulate acquire act activate adapt add adjust administer
  adopt advocate align alleviate allocate alter ameliorate amplify annotate anticipate apply appreciate approve
  approximate arrange arrive articulate ask assemble assert assign assist associate attach attend attenuate attract
  augment automate avoid behave bind boost break broaden build calibrate capture catalyse catalyze categorize classify
  coincide collect combine communicate compensate compete compile complete complicate compose compress compromise
  compute conceive concentrate conceptualize conduct confer confine connect conserve consolidate constrain construct
  consume converge convert convey cooperate correct correlate correspond create cultivate decide decode decompose deduce
  defend degrade delete deliver deplete deploy derive destroy detect develop deviate devise devote diagnose dictate die
  differ differentiate diminish disappear disrupt dissolve distinguish distribute disturb divide dominate downregulate
  draw drive eat elevate elicit eliminate embed embrace emerge emit enact encode encounter endow enforce engage enhance
  enjoy enlarge enrich enrol enroll enter equip evoke evolve exacerbate excite exclude execute exert expand exploit
  expose express extend extract fabricate fail feed feel fill fix formalize formulate foster fulfil fulfill gather
  generalise generalize generate govern grow handle harness hear hide hinder hold ignore imagine impair impede implement
  implicate impose induce infect infer inform inherit inhibit initiate inject insert inspire integrate interact
  interfere interpret invent invite isolate join judge justify keep learn leave lie live localize locate lose maintain
  make manage manipulate maximise maximize mediate meet merge migrate mimic minimise minimize mitigate mix modify
  modulate motivate move multiply navigate negotiate normalize observe occupy open operate oppose optimise optimize
  orchestrate organise organize originate overlook participate pass pay perceive persist play precede predict prepare
  prescribe preserve prevail prevent proceed produce prolong promote propagate protect pursue quantify raise randomise
  randomize reach react read realise realize recapitulate recognise recognize reconstruct recover recruit reduce refine
  reflect regenerate regulate reinforce reject remember remove render repeat replace replicate repress reproduce rescue
  reside resist resolve respond restore restrict retain retrieve revise run satisfy save secrete select send separate
  settle simplify simulate situate solve speak specify spend stabilise stabilize stand start stay stimulate stop
  strengthen succeed supervise suppress surround survive sustain synthesise synthesize tackle tailor talk teach think
  threaten tolerate transform translate transmit treat trigger tune turn undermine unify upregulate validate vary
  visualise visualize weaken wear win write
`);

/** Irregular forms, which the rules for endings cannot trace to their verb. */
export const IRREGULAR_VERB_FORMS = wordSet(`
  arisen arose became began begun brought came chose chosen dealt drawn drew drove felt found gave given gone got grew
  grown held kept knew known lay led lost lying made meant met paid ran rose said saw seen sent shown sought spent stood
  taken taught told took undergone underlying understood undertaken undertook underwent went won wrote
`);
