import { describe, expect, it } from 'vitest';
import { termNamed, VOCABULARY } from '.';

describe.each(Object.entries(VOCABULARY))('the %s', (_kind, vocabulary) => {
  it('give no name or synonym two meanings', () => {
    const clashes = vocabulary.terms.flatMap((term) =>
      [term.name.toUpperCase(), ...term.synonyms].filter((word) => vocabulary.find(word) !== term),
    );
    expect(clashes).toEqual([]);
  });

  it('hold nothing that a list in a cell would split', () => {
    expect(vocabulary.names.filter((name) => /[,;|]/.test(name))).toEqual([]);
  });
});

it('merges near-twins', () => {
  const twins = ['WWII', 'ww2', 'world-war-ii', 'World War, 1939-1945', 'Second World War'];
  expect(new Set(twins.map((twin) => termNamed('periods', twin)))).toEqual(new Set(['the Second World War']));
});

it('puts each place inside a larger one', () => {
  expect(VOCABULARY.places.lineage('tokyo')).toEqual(['Tokyo', 'Japan', 'East Asia', 'Asia']);
  expect(VOCABULARY.places.narrowest(['Asia', 'Kyoto', 'Japan', 'France'])).toEqual(['Kyoto', 'France']);
});

it('keeps the year of a prize, however it is written', () => {
  for (const text of ['Booker, 2020', 'Man Booker Prize (2020)', 'booker 2020'])
    expect(termNamed('prizes', text)).toBe('Booker Prize 2020');
  expect(termNamed('prizes', 'Best in Show 2020')).toBeUndefined();
});
