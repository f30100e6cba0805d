import { expect, it } from 'vitest';
import { isSpinOff } from './spin-offs';

it.each([
  'Summary & Analysis of Salt Road',
  'Salt Road (SparkNotes Literature Guide)',
  'A Teacher’s Guide to Salt Road',
  'Salt Road (Penguin Readers, Level 3)',
  'Novels (Salt Road / Low Tide)',
  'Salt Road / Low Tide',
  'Ida Venn 3 Books Collection Set',
  'The Tides Trilogy',
  'Tides, Books 1-3',
  'The Complete Works of Ida Venn',
  'Salt Road (Movie Tie-In)',
  'Salt Road: The Graphic Novel',
  'Salt Road 2021 Calendar',
  'The Official Salt Road Cookbook',
])('leaves out %s', (title) => {
  expect(isSpinOff({ title, subject: [] })).toBe(true);
});

it.each([
  'The Notebook',
  'Notes from Underground',
  'The Reader',
  'The Shepherd’s Calendar',
  '11/22/63',
  'The Set-Up',
  'Reef (Tides Trilogy)',
  'Reef (African Writers Series)',
])('keeps %s', (title) => {
  expect(isSpinOff({ title, subject: [] })).toBe(false);
});

it('tells a study guide by its headings from a classic that has been studied', () => {
  expect(isSpinOff({ title: 'Salt Road', subject: ['Examinations', 'Study guides', 'Fiction'] })).toBe(true);
  expect(isSpinOff({ title: 'Salt Road', subject: ['Study guides', 'Fiction', 'Salt', 'Roads'] })).toBe(false);
});
