import { wordSet } from "../../text/collections";

/**
 * Nouns of daily speech that some field has also made a term. Most papers that use one are not about it, so unlike
 * "graphene" it proves nothing by recurring. Those that are too broad for any field are in `PLAIN_NOUNS`.
 */
export const EVERYDAY_WORDS = wordSet(`
  absorption anger appetite arousal aspiration attachment attack attention attraction autonomy baby ball bath battle
  beauty bone bottleneck brain breath bubble capital chaos childhood clarity climate cloud cognition coherence collapse
  collision comfort commitment compression confusion connectivity consciousness conservation cooperation coordination
  creativity credit crowd culture curiosity danger darkness defence defense desire diet differentiation dream dust duty
  economy education emotion employment escape excitement expense fatigue fear feeling finger fire fitness flight
  forest fortune freedom fruit fuel fusion garden gate gift grain gravity grid guilt habit happiness harm harmony heat
  honour humour hunger ice identity imagination imitation immersion impression impulse incentive income independence
  inference inheritance intelligence invasion investment island joy justice labor labour leaf liberty logic loyalty
  meal memory metal migration mirror mobility mood morphology motivation mountain mouth narrative navigation neck nerve
  nose nutrition ocean paint passion patch peace perception personality pleasure politics pride privacy profit pulse
  punishment rain reasoning recall recurrence rejection relaxation relief repair repetition reputation resilience
  retention retrieval reward rhythm river rock rotation salt satisfaction sea secret security seed
  sensation sentence shadow shame shell shock shoulder silence sky smoke snow soul speech spirit spring stone storm
  strain stress struggle sugar summer sun surprise survival taste temperature texture token tolerance tone
  tongue touch traffic transparency translation travel trust vision wealth weather wheel wind winter wire wisdom wood
`);
