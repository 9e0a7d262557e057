const START = /^[\d([<]{0,3}(https?:|ftp:|www\.|doi:|doi\.org|dx\.doi)|^[([]?10\.(\d{4,9}\/|$)/i;
/** No address ends so. */
const OPEN_END = /([-_=&?#%~:]|\/\/|www\.|doi\.|doi\.org\/|\b10\.|\b10\.\d{4,9}\/)$/;
const HOST_ALONE = /(\/\/|www\.)[\w.-]*$/;
const DOMAIN = /\w\.(com|org|net|edu|gov|int|info|[a-z]{2})\.?$/i;
/** A reference's number, a year, a remark in brackets or another identifier. */
const SOMETHING_ELSE = /^(\[|\(\d{4}[a-z]?\)|\(\p{L}|\d{1,3}\.$|PMC?ID)/u;

/** Whether a word opens a URL or a DOI. */
export function isAddress(word: string): boolean {
  return START.test(word);
}

/** Whether the first word of a line is more of the address that ends the line above. `isAlone`: it is the whole line. */
export function continuesAddress(address: string, next: string, isAlone: boolean): boolean {
  if (/doi:$/i.test(address)) return true;
  if (/^[\d([<]{0,3}(https?:|www\.|doi:)/i.test(next)) return next.startsWith("www") && address.endsWith("//");
  if (OPEN_END.test(address)) return !/\d\.10\.$/.test(address) || /^\d/.test(next);
  if (/[,;>\]"”]$/.test(address)) return false;
  if (HOST_ALONE.test(address) && !DOMAIN.test(address) && /^[a-z\d.-]/.test(next)) return true;
  if (isAlone && /^[a-z\d]/.test(next) && !/\)\.?$/.test(address)) return true;
  if (SOMETHING_ELSE.test(next)) return false;
  const core = next.replace(/[.,;:)]+$/, "");
  if (/[/_=&%#]|\w\.\w/.test(core)) return !/^((\p{Lu}\.)+\p{Lu}?|e\.g|i\.e|and\/or)$/u.test(core);
  if (/[/.]$/.test(address))
    return /^(\p{Ll}*|\p{Lu}+)\d|^(html?|pdf|php|org|com|net|edu|gov|x)$|^\w+-\w+-/u.test(core);
  return (
    /^[./-]\w/.test(next) || (/10\.\d{4}/.test(address) && /^\d[\d-]{2,}$/.test(core) && !/^(19|20)\d\d$/.test(core))
  );
}
