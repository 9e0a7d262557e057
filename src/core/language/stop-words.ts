import { wordSet } from "../text/collections";

/** English function words, in lower case. None of them says anything about a subject. */
export const STOP_WORDS: ReadonlySet<string> = wordSet(`
  a about above across after again against all almost along already also although am among amongst an and another any
  anyone anything are around as at be because been before behind being below beneath beside besides between beyond both
  but by can cannot could despite did do does doing done down during each either else etc even ever every few for from
  further furthermore had has have having he hence her here hereby herein hers herself him himself his how however i if
  in into is it its itself just least less many may me might more moreover most much must my myself neither nevertheless
  no nonetheless nor not of off often on once only onto or other others otherwise our ours ourselves out over own per
  quite rather same several shall she should since so some something such than that the their theirs them themselves
  then there thereby therefore therein these they this those though through throughout thus to too toward towards under
  unless unlike until up upon us versus very via was we were what whatever when whenever where whereas whereby wherein
  whether which while whilst who whom whose why will with within without would yet you your yours yourself
`);
