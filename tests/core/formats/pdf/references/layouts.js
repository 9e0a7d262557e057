// Layouts made by hand, so that these tests do not depend on how lines are grouped into blocks.

/**
 * Lines from `y` down, as one block. Leading spaces indent a line, an empty one leaves half a line of room, and
 * "^12 " opens one with a raised number.
 */
export function block(texts, { x = 50, y = 80, size = 9, role = "body" } = {}) {
  let baseline = y;
  const lines = texts.flatMap((given) => {
    baseline += given === "" ? size * 0.6 : size * 1.2;
    if (given === "") return [];
    const left = x + (given.length - given.trimStart().length) * size * 0.5;
    const [, raised, words] = /^(?:\^(\d+) )?(.*)$/.exec(given.trim());
    const text = (raised ?? "") + words;
    const right = left + text.length * size * 0.45;
    const run = { font: "f", size, left, right };
    const runs = [
      ...(raised ? [{ ...run, text: raised, isRaised: true }] : []),
      { ...run, text: words, isRaised: false },
    ];
    return { text, runs, left, right, top: baseline - size, bottom: baseline, baseline, size, font: "f" };
  });
  return { role, lines, size, isTurned: false, left: x, right: x + 240, top: y, bottom: baseline };
}

export function layoutOf(...pages) {
  return {
    pages: pages.map((blocks, at) => ({ number: at + 1, label: null, width: 612, height: 792, blocks })),
    bodySize: 10,
    join: (lines) => lines.map(({ text }) => text).join(" "),
  };
}

export const heading = (text = "References", y = 55) => block([text], { y, size: 12, role: "heading" });

export const prose = (y = 80, lines = 12) =>
  block(Array(lines).fill("We found in 2019 that the silt, which is fine, was slow."), { y, size: 10 });

/** Each work as two printed lines. */
export const WORKS = [
  ["Vale, I. and Moor, B. (2021). Tidal transport of fine silt in", "estuaries. Estuar. Stud. 12, 101–118."],
  ["Okafor, C. (1998). A handbook of mud, sand and shingle for", "engineers. Harbour Press, Leeds."],
  ["van der Berg, A. (2004). Sonar on a small boat, and what it", "misses. J. Silt 3, 1–9."],
  ["Tanaka, K., Rossi, M., Dubois, L., Nguyen, T., Petrov, P.,", "Reed, T. (2010). Traps. J. Silt 9, 4."],
  ["Lindqvist, E. (2015). Spring tides and the settling of flocs", "at slack water. Mud 2, 33–40."],
];
export const ENTRIES = WORKS.map((lines) => lines.join(" "));

export const hanging = (works = WORKS) => works.flatMap(([first, second]) => [first, `   ${second}`]);

export const numbered = (label = (n) => `[${n}]`, works = WORKS, from = 1) =>
  works.flatMap(([first, second], at) => [`${label(at + from)} ${first}`, `    ${second}`]);
