import { expect, it } from 'vitest';
import { DoubleTaps, type Press } from './double-tap';

/** Which of these presses, each held for 80 ms, are stray. They follow one on the page, at the origin and time 0. */
function strays(...presses: Partial<Press>[]): boolean[] {
  const taps = new DoubleTaps();
  const verdicts = [{ layer: null }, ...presses].map((given) => {
    const press = { x: 0, y: 0, at: 0, layer: 'dialog', ...given };
    const isStray = taps.isStray(press);
    taps.release({ x: press.x, y: press.y, at: press.at + 80 });
    return isStray;
  });
  return verdicts.slice(1);
}

it('ignores a second and a third tap on a dialog that the first opened, and takes one after a pause', () => {
  expect(strays({ at: 450, x: 12, y: -15 }, { at: 700 }, { at: 1300 })).toEqual([true, true, false]);
});

it('takes a quick tap elsewhere in the dialog, and quick taps on one of its buttons', () => {
  expect(strays({ at: 150, x: 44 }, { at: 300, x: 44 })).toEqual([false, false]);
});

it('ignores a second tap that falls through a dialog that the first closed', () => {
  expect(strays({ at: 2000 }, { at: 2200, layer: null })).toEqual([false, true]);
});
