/** How libraries and lists mark a name: "Ken Liu - translator", "Quentin Blake (Illustrator)". */
const HELPER =
  /[(,–-] ?(trans(l\w*)?|tr\.|illus\w*|narrat\w*|read by|introd\w*|foreword|afterword|edit(ors?|ed|eur|ing)|ed\.|contrib\w*)(?!\w)/i;
/** Whoever follows the author of these without a role is more likely a translator, an editor or an artist. */
const OFTEN_HELPED = ['translated', 'classics', 'children', 'graphic-novel', 'manga', 'poetry'];
const MAX_CO_AUTHORS = 5;

export function withoutHelpers(names: string[]): string[] {
  return names.filter((name) => !HELPER.test(name));
}

/** Of the names after the first, those that can be taken for authors where a source does not say who did what. */
export function likelyCoAuthors(names: string[], tags: string[]): string[] {
  return tags.some((tag) => OFTEN_HELPED.includes(tag)) ? [] : withoutHelpers(names).slice(0, MAX_CO_AUTHORS);
}
