/** A bare sign or name may be any country's, so it is the start of the marks of those that say whose. */
const CURRENCIES = Object.entries({
  $US: "USD|US ?＄|(?:US|American) dollars?",
  $CA: "CAD|CA?＄|Canadian dollars?",
  $AU: "AUD|AU?＄|Australian dollars?",
  $: "＄|dollars?|美元",
  "€": "EUR|[Ee]uros?|欧元",
  "£": "GBP|pounds?(?: sterling)?|英镑",
  "¥JP": "JPY|yen|日元|円",
  "¥CN": "CNY|RMB|yuan|renminbi|元",
  "₹": "INR|Rs\\.?|rupees?",
  "₩": "KRW",
  "¢": "cents?",
  "₣": "CHF|(?:Swiss )?francs?",
}).map(([mark, names]) => ({ mark, names, pattern: new RegExp(`^(?:${names})$`) }));

const ANY = `${CURRENCIES.map(({ names }) => names).join("|")}|\\p{Sc}|SEK|NOK|DKK|NZD|HKD|SGD|BRL|MXN|ZAR|RUB|PLN|pesos?|kron[aeo]r?|r[ou]+bles?`;
const BEFORE = new RegExp(`(?:^|[^a-zA-Z])(${ANY}) ?$`, "u");
const AFTER = new RegExp(`^ ?(${ANY})(?![a-zA-Z]| ?\\d)`, "u");
const ANYWHERE = new RegExp(`(?:^|[^a-zA-Z])(${ANY})(?![a-zA-Z])`, "gu");

/** The currency that is named just after a number, or else just before it. Empty when there is none. */
export function currencyBetween(before: string, after: string): string {
  return markOf((AFTER.exec(after) ?? BEFORE.exec(before))?.[1]);
}

export function currenciesIn(plain: string): string[] {
  return [...plain.matchAll(ANYWHERE)].map(([, name]) => markOf(name));
}

export function mayBeOneCurrency(a: string, b: string): boolean {
  return a.startsWith(b) || b.startsWith(a);
}

function markOf(name = ""): string {
  return CURRENCIES.find(({ pattern }) => pattern.test(name))?.mark ?? name.replace(/s$/, "");
}
