/** How libraries and lists mark a name: "Ken Liu - translator", "Quentin Blake (Illustrator)". */
const CONTRIBUTOR_ROLE =
  /[(,–-] ?(trans(l\w*)?|tr\.|illus\w*|narrat\w*|read by|introd\w*|foreword|afterword|edit(ors?|ed|eur|ing)|ed\.|contrib\w*)(?!\w)/i;
/** Whoever follows the author of these without a role is more likely a translator, an editor or an artist. */
const OFTEN_WITH_CONTRIBUTORS = ['translated', 'classics', 'children', 'graphic-novel', 'manga', 'poetry'];
const MAX_CO_AUTHORS = 5;

export function withoutContributors(names: string[]): string[] {
  return names.filter((name) => !CONTRIBUTOR_ROLE.test(name));
}

/** Of the names after the first, those that can be taken for authors where a source does not say who did what. */
export function likelyCoAuthors(names: string[], tags: string[]): string[] {
  return tags.some((tag) => OFTEN_WITH_CONTRIBUTORS.includes(tag))
    ? []
    : withoutContributors(names).slice(0, MAX_CO_AUTHORS);
}
