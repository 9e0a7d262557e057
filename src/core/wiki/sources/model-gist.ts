// A gist travels to lists and search results, so one that a model wrote says so in its own words.

const MARK = / ?\(Written by the model [^\n]{1,200}\.\)\s*$/;

export function markedAsModels(gist: string, model: string): string {
  return `${gist} (Written by the model ${model}.)`;
}

export function withoutModelsMark(gist: string): string {
  return gist.replace(MARK, "");
}
