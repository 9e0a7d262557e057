import { wordSet } from "../../text/collections";

/** Words that praise, hedge, count or place in time. They are no part of a term: "novel", "several", "three". */
export const EMPTY_MODIFIERS = wordSet(`
  able abundant acceptable accessible accurate actual additional adequate aforementioned ago ahead al alike alone always
  amenable analogous apart apparent applicable appreciable appropriate arbitrary attractive attributable available aware
  away bad based best better bigger billion brief broad broader capable careful certain challenging clear closer
  comparable compatible compelling competitive comprehensive considerable consistent convenient conventional
  corresponding costly crucial cumbersome current dependent desirable detailed different difficult distinct distinctive
  diverse dramatic due earlier earliest easier easy eds effective efficient eg eight eighth eleven eligible elusive
  emerging enormous enough entire eq especial essential et evident excellent excessive exciting exclusive existing
  expensive extensive far faster favorable favourable feasible fewer fifteen fifth fifty fig final first five following
  former forty four fourth frequent fundamental good great greater greatest half helpful higher highest huge hundred
  identical ie ii iii immediate important impossible impressive inadequate inconsistent increasing indeed indicative
  indispensable inherent initial innovative instead insufficient intensive interesting intriguing iv key larger largest
  last later latest latter leading like likely limited little longer lower lowest main major marked meaningful million
  modest namely near necessary never new newer next nine notable noteworthy novel now numerous obvious one ongoing
  opposite original outstanding overall paramount particular perhaps pivotal plausible poor poorer popular possible
  powerful pp practical precise predominant preliminary present prevalent previous principal probable profound prominent
  promising pronounced proper rapid reasonable recent relevant reliable remaining remarkable representative respective
  responsible resultant resulting rigorous satisfactory second serious seven shorter significant similar simple simpler
  six sixth sixty slight smaller smallest sometimes somewhat soon sophisticated specific still straightforward striking
  stronger strongest subsequent substantial subtle successful sufficient suitable superior sure surprising susceptible
  ten third thirty thorough thousand three today together traditional tremendous twelve twenty twice two typical
  ubiquitous unable uncertain unchanged unclear underlying unexpected unexplored unique unknown unlikely unprecedented
  unusual upcoming useful usual valid valuable various vast versatile vi viable vii vital vol vs well whole wide wider
  widespread worse worst worth
`);

/** Adjectives that no ending gives away. They can begin a term ("deep learning") but not end one. */
export const PLAIN_ADJECTIVES = wordSet(`
  ab aberrant absent absolute acute adjacent adverse alternate ambient ancient anterior appropriate asleep average bare
  basic big binary black blind blue blunt bright broadband brown busy cardiac cheap civil clean close coarse coherent
  cold common compact complete complex concomitant concrete concurrent congruent constant contemporary convex cool
  correct daily dark dead deep deficient dense diffuse direct discrete distant divergent domestic dominant double dry
  dual dynamic early east eastern elderly empty endocrine equal equivalent everyday ex exact explicit extra extreme fair
  false fast female fine finite firm flat foreign fresh full gray green grey gross hard healthy heavy hidden high hoc
  hot human hybrid ideal immune implicit inactive inborn incomplete independent indirect infinite innate inner instant
  intact intelligent intense interior intermediate inverse joint large late latent lean left lightweight live long loose
  low macro male malignant mature maximum mean median micro middle mild minimum minor moderate modern monthly multi
  multiple mutant naive nano narrow native negative net non normal north northern novo odd offline old older online open
  optimum outer oval past permanent persistent plain plane positive post posterior potential pre prior priori private
  proximate public pure quantum quasi quick quiet random rare raw ready real recombinant recurrent red remote resistant
  resonant reverse rich right rigid robust rough round rural safe secure self semi senior severe shallow sharp short
  silent silico single situ slender slow small smart smooth soft solid south southern sparse stable standard steady
  stiff straight strange strict strong subject super swift tall thick thin tight tiny top total transient transparent
  transverse triple true turbulent ultra ultrafast ultrathin uniform united upper urban vitro vivo warm weak weekly west
  western wet white wild wireless written wrong yearly yellow young younger zero
`);

/** Nouns that end as adjectives or adverbs do. */
export const NOUNS_IN_DISGUISE = wordSet(`
  alternative animal anniversary anomaly antibiotic appraisal archive arithmetic arousal arrival assembly bed
  beneficiary biologic biomaterial boundary breed butterfly cable canal capillary capital cardinal category ceramic
  chemical clinic collar commentary coral critic crystal denial derivative dictionary directive dispersal disposal
  documentary drive dual epidemic estuary fabric factory family feed festival fly fractal fruitfly functional geodesic
  glossary goal grammar harmonic heuristic history hospital incentive individual initiative integral interval inventory
  italy journal laboratory library lidar logic magic mammal manual material memory metal metamaterial metric mineral
  monopoly mosaic music nanocrystal nanomaterial narrative objective orbital ovary pandemic perspective pillar plastic
  polynomial portal potential principal professional proposal pulsar quasar quasicrystal radar radical referral removal
  renewal repository republic retrieval reversal revival rhetoric ritual salary scholar seed seminar signal sonar speed
  steroid story sugar summary supply survival table terminal territory theory topic traffic trajectory trial tutorial
  variable vegetable vocabulary watershed withdrawal
`);

/** Function words of other languages that are common in bibliographies. */
export const FOREIGN_FUNCTION_WORDS = wordSet(`
  af als att au auf aus aux av avec bei che come con da dans das de dei del della dem den der des det di die du een ein
  eine einer el em en entre er est ett fra fur het hos il im ist la las le les los med mellem mit nach nicht och og om
  op ou pa par para por pour que se sich sobre som sur til till uber um un una und une van ved vom von voor zu zum zur
`);
