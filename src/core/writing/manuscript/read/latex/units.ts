const UNITS = new Map(
  `gram g kilogram kg metre m meter m second s minute min hour h day d litre L liter L mole mol kelvin K ampere A volt V
  watt W joule J newton N pascal Pa hertz Hz ohm Ω tesla T bar bar hectare ha tonne t dalton Da electronvolt eV decibel dB
  angstrom Å percent \\% degree ° celsius °C degreeCelsius °C byte B femto f pico p nano n micro μ milli m centi c deci d
  hecto h kilo k mega M giga G tera T per / squared ² cubed ³`
    .split(/\s+/)
    .flatMap((word, index, all) => (index % 2 === 0 ? [[word, all[index + 1] ?? ""] as const] : [])),
);
const ARGUMENT = String.raw`\{((?:[^{}]|\{[^{}]{0,20}\}){0,100})\}`;
const OPTIONS = String.raw`(?:\[[^\]]{0,100}\])?`;
const QUANTITY = new RegExp(
  String.raw`\\(?:(?:SI|qty)${OPTIONS}${ARGUMENT}|(?:SI|qty)range${OPTIONS}${ARGUMENT}${ARGUMENT}|(?:si|unit)${OPTIONS})${ARGUMENT}`,
  "g",
);

/** The quantities of siunitx as they are printed. */
export function withUnits(tex: string): string {
  return tex.replace(QUANTITY, (_, ...[value, first, last, written = ""]: (string | undefined)[]) => {
    const unit = written
      .replace(/\\(square|cubic)\s*((?:\\[a-z]{1,5})?\\(?:metre|meter|second))/g, (_, power: string, base: string) =>
        power === "square" ? `${base}²` : `${base}³`,
      )
      .replace(/\\([a-zA-Z]+)\s*/g, (whole, name: string) => UNITS.get(name) ?? whole);
    const amount = (number: string): string => `${number}${/^(?:\\%|°$)/.test(unit) ? "" : " "}${unit}`;
    if (first !== undefined) return `${amount(first)} to ${amount(last ?? "")}`;
    return value === undefined ? unit : amount(value);
  });
}
