import { titleKey } from '../identity';

export interface Term {
  /** As it reads in the middle of a sentence, and as books store it. */
  name: string;
  parent: Term | null;
  synonyms: string[];
}

/** Terms of one kind, read from an outline: a term a line, indented under its parent, with any synonyms after `=`. */
export class Vocabulary {
  readonly terms: Term[] = [];
  private readonly byName = new Map<string, Term>();
  private readonly byKey = new Map<string, Term>();

  constructor(outline: string) {
    const ancestors: Term[] = [];
    for (const line of outline.split('\n').filter(Boolean)) {
      const depth = line.search(/\S/) / 2;
      const [name = '', synonyms] = line.trim().split(' = ');
      const term = { name, parent: ancestors[depth - 1] ?? null, synonyms: synonyms?.split(', ') ?? [] };
      ancestors[depth] = term;
      this.terms.push(term);
      this.byName.set(name, term);
      for (const spelling of [name, ...term.synonyms]) this.byKey.set(titleKey(spelling), term);
    }
  }

  get names(): string[] {
    return this.terms.map(({ name }) => name);
  }

  /** The term that a name or a synonym means, whatever its capitals, accents, spaces or article. */
  find(text: string): Term | undefined {
    return this.byName.get(text) ?? this.byKey.get(titleKey(text));
  }

  /** The term and all that it is inside: Tokyo, Japan, East Asia, Asia. */
  lineage(name: string): string[] {
    const names: string[] = [];
    for (let term = this.find(name) ?? null; term; term = term.parent) names.push(term.name);
    return names;
  }

  /** Each term once, without those that another of them implies. */
  narrowest(names: readonly string[]): string[] {
    const implied = new Set(names.flatMap((name) => this.lineage(name).slice(1)));
    return [...new Set(names)].filter((name) => !implied.has(name));
  }
}
