import { wordSet } from "../../text/collections";

/** Phrases that papers of any field use, and labels that catalogues and readers attach. A hyphen stands for a space. */
export const STOCK_PHRASES = wordSet(`
  acm adjusted-hazard-ratio adjusted-odds-ratio age-group aged ahr aor apa april arxiv august biological-process
  book-review building-block case-report case-study cell-type cinahl clinical-practice cochrane cochrane-library
  comparative-analysis comparative-study conceptual-framework confidence-interval control-group credible-interval
  data-analysis data-collection data-extraction data-source december doi downstream-task ebook electronic-book elsevier
  embase empirical-study exclusion-criteria experimental-data experimental-study favorite february follow-up
  follow-up-study future-direction general-framework general-population github google-scholar ground-truth hazard-ratio
  healthy-control healthy-individual high-level high-performance high-quality high-risk html http https ieee inc
  incidence-rate-ratio inclusion-criteria interquartile-range intervention-group iqr isbn issn january july june
  large-number large-scale long-term low-cost low-level low-risk ltd main-outcome march mean-age mean-difference
  median-age median-follow-up medline middle-aged misc molecular-basis molecular-mechanism no-source november
  numerical-study october odds-ratio open-source order-of-magnitude outcome-measure p-value pdf placebo-group
  point-of-view primary-endpoint primary-outcome proof-of-concept prospective-study psycinfo psycinfo-database-record
  pubmed rate-ratio reading-list real-world relative-risk retrospective-study risk-factor risk-ratio room-temperature
  sample-size scopus secondary-endpoint secondary-outcome september short-term small-number smd sota source-code
  special-case special-issue springer standard-deviation standard-error standardized-mean-difference starting-point
  state-of-the-art statistical-analysis supplementary-data supplementary-information supplementary-material
  theoretical-analysis theoretical-framework theoretical-study therapeutic-approach therapeutic-option
  therapeutic-strategy therapeutic-target time-factor to-read todo training-data treatment-group treatment-option
  treatment-outcome treatment-strategy unread untitled url web-of-science weighted-mean-difference wild-type wiley www
  young-adult
`);

/** Keywords that indexers give to nearly every paper, and that readers use for filing. They name no subject. */
export const CHECK_TAGS = wordSet(`
  adolescent adult age-factors aged aged-80-and-over animal animals article case-control-studies child child-preschool
  cohort-studies controlled-study cross-sectional-studies disease-models-animal double-blind-method english-abstract
  female human humans infant infant-newborn journal-article major-clinical-study male mice mice-inbred-balb-c
  mice-inbred-c57bl middle-aged nonhuman priority-journal rats rats-sprague-dawley rats-wistar
  reproducibility-of-results sensitivity-and-specificity severity-of-illness-index sex-factors
  surveys-and-questionnaires young-adult
  cited dissertation duplicate favourite imported inbox my-papers notion phd printed read-later skimmed starred thesis
  toread zotero
`);
