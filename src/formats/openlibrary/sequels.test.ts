import { expect, it } from 'vitest';
import { seemsSequel } from './sequels';

const work = (given: object) => ({ title: 'Low Tide', subject: [], series_name: [], ...given });

it.each([
  ['The long-awaited sequel to *Salt Road*.', true],
  ['The second book in Ida Venn’s best-selling Tides series.', true],
  ['Book Three of the Tides trilogy finds Ana at sea.', true],
  ['In this 12th installment, Ana goes home.', true],
  ['The stunning conclusion to the Tides saga.', true],
  ['The first book in the Tides series. A sequel followed in 2004.', false],
  ['Book 1 of the Tides trilogy.', false],
  ['Ida Venn’s second novel is set in the Fens.', false],
])('reads the description “%s”', (description, isSequel) => {
  expect(seemsSequel(work({ description }), [])).toBe(isSequel);
});

it('takes the earliest work of each series for its first', () => {
  const works = [
    work({ subject: ['series:The_Tides'], first_publish_year: 2004 }),
    work({ series_name: ['Tides'], first_publish_year: 2001 }),
    work({ subject: ['Series:Tides'] }),
    work({ subject: ['series:Moors'], first_publish_year: 2010 }),
    work({ subject: ['Tides'], first_publish_year: 2012 }),
  ];
  expect(works.map((one) => seemsSequel(one, works))).toEqual([true, false, true, false, false]);
});
