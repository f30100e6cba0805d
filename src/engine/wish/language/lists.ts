/**
 * Lists of phrases are written as text, parted by commas, so that they wrap. In the lists that become patterns, each
 * phrase is a regular expression over a wish's folded words, and `[,]` and `[.]` stand for its punctuation.
 */
export function listOf(text: string): string[] {
  return text
    .trim()
    .split(/,\s+/)
    .filter((phrase) => phrase !== '');
}

/** The source of a pattern, to build a larger one from. */
export function anyOf(list: string): string {
  return `(?:${listOf(list).join('|')})`;
}

export function exactly(list: string): RegExp {
  return new RegExp(`^${anyOf(list)}$`);
}

export function startingWith(list: string): RegExp {
  return new RegExp(`^${anyOf(list)}(?= |$)`);
}

export function endingIn(list: string): RegExp {
  return new RegExp(`(?:^| )${anyOf(list)}$`);
}

export function containing(list: string): RegExp {
  return new RegExp(`(?:^| )${anyOf(list)}(?= |$)`);
}
