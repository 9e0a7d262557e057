import { wordSet } from "../../text/collections";

/** The sorts of thing that a term can name. Each wiki spreads them over its own axes. */
export type Kind =
  | "method"
  | "model"
  | "theory"
  | "task"
  | "dataset"
  | "tool"
  | "quantity"
  | "outcome"
  | "process"
  | "system"
  | "substance"
  | "molecule"
  | "bodyPart"
  | "organism"
  | "condition"
  | "treatment"
  | "drug"
  | "population"
  | "place"
  | "period"
  | "person"
  | "organisation"
  | "work"
  | "name"
  | "topic";

/** The nouns that, as the head of a phrase, tell its kind. The first list that holds a noun decides. */
export const HEAD_NOUNS: Partial<Record<Kind, ReadonlySet<string>>> = {
  method: wordSet(`
    algorithm analysis annealing approach approximation assay augmentation backpropagation blot bootstrap calculation
    calculus calibration carlo chromatography clustering coding computation computing cytometry decoding decomposition
    deposition descent design diffraction discretization distillation embedding encoding epitaxy estimation estimator
    ethnography experiment fabrication fieldwork filter filtering fitting formalism formulation framework grid imaging
    inference integration intelligence interpolation interview inversion learning mapping measurement mesh method
    methodology modeling modelling monitoring mri normalization optimisation optimization pcr pretraining procedure
    processing profiling programming prompting protocol pruning quantization questionnaire refinement regression regularization
    rendering review sampling scheme screening search sensing seq sequencing simulation solver sputtering staining study
    survey synthesis tagging technique test testing training transform trial tuning validation verification
  `),
  model: wordSet(`
    architecture autoencoder classifier decoder encoder machine model net network perceptron transformer
  `),
  theory: wordSet(`
    conjecture criticism doctrine equation hypothesis law logic mechanics paradigm philosophy principle relativity
    semantics theorem theory
  `),
  task: wordSet(`
    answering captioning classification detection forecasting generation identification navigation parsing planning
    prediction reasoning recognition reconstruction retrieval segmentation summarization task tracking understanding
  `),
  dataset: wordSet(`
    archive atlas benchmark biobank catalog catalogue census corpus data database dataset inventory reanalysis registry
  `),
  tool: wordSet(`
    accelerator chamber collider compiler detector facility instrument library microscope observatory package platform
    satellite scanner software spectrometer telescope tool toolkit tunnel
  `),
  outcome: wordSet(`
    admission complication death efficacy event hospitalization incidence morbidity mortality outcome prevalence
    prognosis recovery recurrence relapse remission response risk safety survival toxicity
  `),
  quantity: wordSet(`
    absorption abundance accuracy activity amplitude angle anisotropy area bandgap bandwidth biomass capacity charge
    coefficient concentration conductance connectivity constant content correlation cost current density depth diameter
    displacement distance distribution diversity drag efficiency emission energy enthalpy entropy error exponent factor
    field flux force fraction frequency friction function gap gradient height humidity index intensity latency length
    level lifetime lift likelihood load loss luminosity magnetization mass metric modulus moment momentum morphology
    number parameter performance polarization potential power precipitation precision pressure probability profile
    property radius rainfall rate ratio resistance resolution richness scale score section shift signal size spectrum
    speed spin stability stiffness stock strain strength stress structure temperature tension thickness threshold time
    topology torque transfer uncertainty value variance velocity voltage volume weight width yield
  `),
  condition: wordSet(`
    addiction allergy aneurysm anxiety asthma autism cancer covid defect deficiency dementia depression diabetes
    disability disease disorder dysfunction embolism epilepsy failure fever fibrillation fracture hemorrhage
    hypertension illness impairment infarction infection inflammation influenza injury lesion malaria malignancy
    malnutrition metastasis obesity occlusion pain pneumonia pregnancy schizophrenia sepsis stenosis stroke syndrome
    thromboembolism tumor tumour ulcer
  `),
  treatment: wordSet(`
    care catheter diet exercise implant intervention medication nutrition prophylaxis rehabilitation resection stent
    supplement supplementation surgery therapy transplant transplantation treatment vaccination
  `),
  drug: wordSet(`
    agonist analgesic antagonist antibiotic anticoagulant antidepressant aspirin biologic blocker corticosteroid drug
    inhibitor opioid probiotic statin steroid vaccine
  `),
  molecule: wordSet(`
    acid antibody antigen biomarker chemokine cholesterol chromatin chromosome cytokine dna enhancer enzyme exon gene
    genome glucose histone hormone intron isoform ligand lipid marker metabolite microrna mirna mrna nucleosome
    nucleotide peptide promoter protein receptor ribosome rna transcript transcriptome transporter
  `),
  bodyPart: wordSet(`
    artery axon blood bone brain breast cell cerebellum colon cortex dendrite embryo epithelium gland gut heart
    hippocampus intestine kidney liver lung macrophage marrow membrane microbiome microbiota mitochondrion muscle nerve
    neuron neutrophil organ pancreas platelet retina skin spleen stomach synapse thalamus tissue vein vessel
  `),
  organism: wordSet(`
    animal arabidopsis bacterium bird cerevisiae coli drosophila elegan fish fungus insect mammal microbe mouse parasite
    pathogen plant primate rat species tree vertebrate virus yeast zebrafish
  `),
  substance: wordSet(`
    aerosol alloy aluminum atom carbon catalyst ceramic composite compound copper crystal diamond electrolyte electron
    film fluid gas glass gold graphite hydrogen insulator ion iron liquid material metal mineral molecule monolayer
    nanoparticle nanoribbon nanostructure nanotube nanowire neutron nitrogen oxygen perovskite phonon photon plasma
    polymer proton quark salt sediment semiconductor silicon soil steel superconductor water
  `),
  system: wordSet(`
    aircraft atmosphere battery beam body boson cavity channel circuit cloud cluster cone cylinder device diode disk dot
    ecosystem engine flow fluid forest galaxy heterostructure hole interface jet junction lake laser lattice layer
    matter nozzle nucleus ocean particle planet plate reactor river robot sensor shell star state superlattice surface
    system transistor vehicle vortex wall wave well wing
  `),
  population: wordSet(`
    adolescent adult boy child citizen community consumer elderly employee family farmer girl household immigrant infant
    learner man migrant minority mother nurse parent patient people physician population reader refugee resident student
    survivor teacher user veteran voter woman worker youth
  `),
  place: wordSet(`
    basin city classroom coast country county district empire island mountain neighborhood neighbourhood peninsula
    plateau province school sea suburb town valley village
  `),
  period: wordSet(`
    age antiquity century dynasty enlightenment epoch era holocene modernity period pleistocene renaissance revolution
    war
  `),
  organisation: wordSet(`
    agency association collaboration commission committee consortium council foundation institute laboratory ministry
    organisation organization project society union university
  `),
  work: wordSet(`
    autobiography bible biography drama epic fiction literature manuscript memoir novel poem poetry tale
  `),
  topic: wordSet(`
    activism ageism asymmetry bibliography capitalism colonialism demography economics ergonomics extremism geography
    geometry ideology imperialism journalism nationalism oceanography populism racism sexism symmetry technology
    terrorism topography tourism
  `),
  process: wordSet(`
    apoptosis attention autophagy behavior behaviour collapse convection coupling cycle decay development
    differentiation diffusion dynamics effect evolution expression formation growth homeostasis immunity instability
    interaction mechanism memory metabolism methylation migration mutation oscillation pathway perception
    phosphorylation plasticity process proliferation propagation reaction regulation relaxation repair replication
    resonance scattering separation signaling signalling splicing transcription transition translation transport
    turbulence
  `),
};

/** Endings that tell the kind of a noun which no list holds. */
export const HEAD_ENDINGS: [Kind, RegExp][] = [
  [
    "drug",
    /(?:mab|[tc]inib|cept|mycin|cillin|cycline|statin|pril|sartan|olol|azole|[aoi]vir|platin|taxel|[sl]one|formin|purine|trexate|parin)$/,
  ],
  ["treatment", /(?:ectomy|otomy|plasty|therapy|nutrition)$/],
  ["method", /(?:scopy|metry|graphy|omics)$/],
  ["process", /(?:genesis|lysis|cytosis|ylation|ptosis)$/],
  ["condition", /(?:itis|[^i]osis|iasis|[a-z]{3}oma|a?emia|[^m]pathy|plasia|penia|algia|trophy)$/],
  ["bodyPart", /(?:cyte|blast|phage|osome|thelium)$/],
  ["molecule", /(?:[a-z]{3}[^eh]ase|[a-z]{3}[^aeo]in|kine)$/],
  [
    "substance",
    /(?:[a-z]{2}[^cs]ene|[a-z]{2}[xrnfhdl]ide|[a-z]{2}[^r]ium|[a-z]{3}(?:nate|phate|fate)|[a-z]{3}[lnrtk]ite)$/,
  ],
  ["quantity", /(?:[^a]tivity|[^a]sivity|icity|osity|mobility|[a-z]{4}tance|escence)$/],
  ["theory", /ism$/],
  ["topic", /ology$/],
];

/** For each kind, the names of the axes that suit it, in the singular, best first. */
export const SUITABLE_AXES: Record<Kind, string> = {
  method: "method technique methodology approach algorithm design analysis tool model",
  model: "model architecture method technique algorithm approach theory framework system",
  theory: "theory framework approach concept idea model method mechanism",
  task: "task problem application method technique",
  dataset: "dataset data benchmark corpus resource entity tool method",
  tool: "tool instrument software code facility technology resource entity method technique",
  quantity: "observable metric measure measurement quantity property variable parameter outcome",
  outcome: "outcome endpoint observable measure variable metric",
  process: "mechanism process phenomenon effect pathway concept topic theme observable",
  system: "system object device material structure",
  substance: "material substance compound chemical molecule system mechanism",
  molecule: "molecule gene protein target compound chemical mechanism entity",
  bodyPart: "anatomy tissue organ cell structure system mechanism",
  organism: "organism species taxon system population",
  condition: "condition disease disorder diagnosis pathology topic system",
  treatment: "intervention treatment therapy drug exposure method",
  drug: "drug intervention treatment therapy compound chemical molecule exposure entity",
  population: "population group participant actor community topic theme system",
  place: "place region location country site setting geography entity population",
  period: "period era time event topic theme entity",
  person: "people person figure thinker actor entity",
  organisation: "organisation organization institution actor group entity people",
  work: "work text genre",
  name: "entity model tool topic theme mechanism",
  topic: "topic",
};

/** Axes that can take anything, for a kind that has no axis of its own. */
export const CATCH_ALL_AXES = "topic concept theme subject idea phenomenon mechanism system entity";
