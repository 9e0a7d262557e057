function scatteredMatches(letters, text) {
  const matches = [];
  let from = 0;
  for (const letter of letters) {
    const at = text.indexOf(letter, from);
    if (at < 0) return null;
    from = at + letter.length;
    if (matches.at(-1)?.[1] === at) matches.at(-1)[1] = from;
    else matches.push([at, from]);
  }
  return matches;
}

/** Matches the query's letters in order. Fewer pieces, an earlier start and a shorter text score higher. */
export function prepareFuzzySearch(query) {
  const wanted = query.trim().toLowerCase();
  return (text) => {
    if (wanted === "") return { score: 0, matches: [] };
    const lower = text.toLowerCase();
    const at = lower.indexOf(wanted);
    const matches = at >= 0 ? [[at, at + wanted.length]] : scatteredMatches(wanted.replaceAll(" ", ""), lower);
    return matches && { score: 1 - matches.length - matches[0][0] / 1e3 - text.length / 1e4, matches };
  };
}

export function renderMatches(el, text, matches, offset = 0) {
  let done = 0;
  for (const match of matches ?? []) {
    const [from, to] = match.map((at) => Math.max(done, at + offset));
    if (from >= Math.min(to, text.length)) continue;
    el.appendText(text.slice(done, from));
    el.createSpan({ cls: "suggestion-highlight", text: text.slice(from, to) });
    done = to;
  }
  el.appendText(text.slice(done));
}

export function renderResults(el, text, result, offset) {
  renderMatches(el, text, result?.matches, offset);
}
