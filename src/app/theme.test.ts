import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contrast } from '@test/contrast';

const [light = '', dark = ''] = readFileSync(new URL('theme.css', import.meta.url), 'utf8').split(
  'prefers-color-scheme',
);
const coloursOf = (css: string) =>
  new Map([...css.matchAll(/--([\w-]+): (#\w{6});/g)].map(([, name, hex]) => [name, hex!]));

const PAPERS = ['paper', 'paper-raised', 'paper-sunken'];
const WITH_WASH = ['accent', 'caution', 'reject', 'want', 'dismiss'];
const TEXT_ON: [string, string[]][] = [
  ...['ink', 'ink-soft', 'ink-faint'].map((ink): [string, string[]] => [
    ink,
    [...PAPERS, 'accent-wash', 'caution-wash'],
  ]),
  ...WITH_WASH.map((name): [string, string[]] => [name, [...PAPERS, `${name}-wash`]]),
  ['on-accent', ['accent', 'accent-strong']],
  ['on-swipe', ['reject', 'want', 'dismiss']],
];

describe.each([
  ['light', coloursOf(light)],
  ['dark', coloursOf(dark)],
])('the %s theme', (_theme, colours) => {
  const least = (name: string, grounds: string[]) =>
    Math.min(...grounds.map((ground) => contrast(colours.get(name)!, colours.get(ground)!)));

  test.each(TEXT_ON)('has AA contrast for %s text', (name, grounds) => {
    expect(least(name, grounds)).toBeGreaterThanOrEqual(4.5);
  });

  test.each(['line-strong', 'gilt'])('has AA contrast for %s shapes', (name) => {
    expect(least(name, PAPERS)).toBeGreaterThanOrEqual(3);
  });
});
