import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeRelease, ORIGIN, resistDownward, springPath, velocityOf } from './gesture';

describe('judgeRelease', () => {
  it.each([
    ['a long slow drag left', [-120, 10], [0, 0], 'left'],
    ['a long slow drag right', [120, -40], [0, 0], 'right'],
    ['a long slow drag up', [30, -120], [0, 0], 'up'],
    ['a short fast flick', [-40, 0], [-0.8, 0], 'left'],
    ['a short fast flick up', [0, -40], [0, -0.8], 'up'],
    ['a short slow drag', [-60, 0], [-0.1, 0], null],
    ['a twitch', [12, 0], [2, 0], null],
    ['a flick against the drag', [-60, 0], [0.8, 0], null],
    ['a long drag thrown back', [140, 0], [-1, 0], null],
    ['a pull down', [100, 300], [0.5, 2], null],
  ] as const)('reads %s', (_name, [x, y], [speedX, speedY], action) => {
    expect(judgeRelease({ x, y }, { x: speedX, y: speedY })).toBe(action);
  });
});

describe('velocityOf', () => {
  const along = (...points: [at: number, x: number][]) => points.map(([at, x]) => ({ at, x, y: 0 }));

  it('is not weakened by a pause before the flick', () => {
    expect(velocityOf(along([0, 0], [2000, 10], [2020, 30], [2040, 50])).x).toBe(1);
  });

  it('is nothing after a pause before the release', () => {
    expect(velocityOf(along([0, 0], [20, 60], [400, 60])).x).toBe(0);
  });

  it('is nothing when no time has passed', () => {
    expect(velocityOf(along([5, 0], [5, 60]))).toEqual(ORIGIN);
  });
});

describe('springPath', () => {
  it('carries on with the release velocity, then overshoots home', () => {
    const path = springPath({ x: 50, y: 0 }, { x: 1, y: 0 }).map(({ x }) => x);
    expect(path[1]).toBeGreaterThan(50);
    expect(Math.min(...path)).toBeLessThan(-2);
    expect(springPath({ x: 50, y: 0 }, ORIGIN)[1]?.x).toBeLessThan(50);
  });

  it('starts at the release and rests within a second, without a last jump', () => {
    const vector = (most: number) =>
      fc.record({ x: fc.integer({ min: -most, max: most }), y: fc.integer({ min: -most, max: most }) });
    fc.assert(
      fc.property(vector(900), vector(50), (offset, velocity) => {
        const path = springPath(offset, velocity);
        expect(path[0]?.x).toBeCloseTo(offset.x);
        expect(path.length).toBeLessThan(60);
        expect(Math.hypot(path.at(-2)!.x, path.at(-2)!.y)).toBeLessThan(0.5);
        expect(path.at(-1)).toEqual(ORIGIN);
      }),
      { seed: 1 },
    );
  });
});

it('lets a card follow the finger in every direction but down', () => {
  expect(resistDownward({ x: -200, y: -200 })).toEqual({ x: -200, y: -200 });
  expect(resistDownward({ x: 0, y: 5000 }).y).toBeLessThan(72);
});
