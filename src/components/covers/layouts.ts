import { disc, type Shape } from './drawing';
import type { Colour } from './palettes';

/** Left, top, width and height on a board of 100 by 150. */
export type Box = [number, number, number, number];

/** The left, top and width of a picture. */
export type Place = [number, number, number];

export interface Layout {
  /** Where an emblem or ornament goes. A layout without one is covered by a pattern. */
  figureAt?: Place;
  /** Where a scene or field goes. A layout without one shows a scene as a medallion, in the figure's place. */
  sceneAt?: Place;
  /** Laid over the art: panels, mounts and rules. */
  furniture: Shape[];
  title: Box;
  titleColour: Colour;
  author: Box;
  authorColour: Colour;
  flushLeft?: boolean;
  /** Sizes each line of the title to fill the width. */
  stacked?: boolean;
}

const layouts = {
  landscape: {
    figureAt: [19.5, 65, 62],
    sceneAt: [0, 50, 100],
    furniture: [['deep', 'M-1 134q51-6 102 0v17H-1z']],
    title: [10, 9, 80, 54],
    titleColour: 'ink',
    author: [9, 135, 82, 11],
    authorColour: 'cream',
  },
  window: {
    figureAt: [23, 23, 54],
    sceneAt: [13, 17, 74],
    furniture: [
      ['deep', 'M-1-1h102v152H-1zM17 84h66V44a33 33 0 0 0-66 0z'],
      ['glow', 'M14.5 86.5h71V44a35.5 35.5 0 0 0-71 0z', 0.5],
    ],
    title: [10, 92, 80, 39],
    titleColour: 'cream',
    author: [10, 133, 80, 11],
    authorColour: 'cream',
  },
  roundel: {
    figureAt: [23.5, 65, 54],
    sceneAt: [15.5, 55, 70],
    furniture: [
      ['cream', `M-1-1h102v152H-1z${disc(50.5, 92, 33)}`],
      ['mid', disc(50.5, 92, 35.5), 0.5],
      ['mid', 'M-1-1h102v5H-1zm0 147h102v5H-1z'],
    ],
    title: [10, 10, 81, 42],
    titleColour: 'deep',
    author: [10, 131, 81, 11],
    authorColour: 'deep',
  },
  band: {
    figureAt: [16.5, 74, 68],
    sceneAt: [0, 58, 100],
    furniture: [
      ['cream', 'M-1-1h102v67H-1z'],
      ['deep', 'M10 18h81', 0.4],
    ],
    title: [10, 21, 81, 41],
    titleColour: 'deep',
    author: [10, 6, 81, 11],
    authorColour: 'deep',
    flushLeft: true,
  },
  label: {
    furniture: [
      ['cream', 'M12 30h76v74H12z'],
      ['deep', 'M15 33h70v68H15zM45 85h10', 0.4],
    ],
    title: [19, 37, 62, 45],
    titleColour: 'deep',
    author: [19, 87, 62, 12],
    authorColour: 'deep',
  },
  frame: {
    figureAt: [21.5, 66, 58],
    furniture: [
      ['glow', 'M6.5 5.5h88v139h-88z', 0.9],
      ['glow', 'M15 8h71q0 6 6 6v122q-6 0-6 6H15q0-6-6-6V14q6 0 6-6', 0.35],
    ],
    title: [15, 15, 71, 48],
    titleColour: 'ink',
    author: [16, 126, 69, 12],
    authorColour: 'ink',
  },
  figure: {
    figureAt: [15, 59, 72],
    furniture: [],
    title: [10, 8, 81, 47],
    titleColour: 'ink',
    author: [10, 134, 81, 11],
    authorColour: 'ink',
  },
  poster: {
    figureAt: [23, 75, 54],
    furniture: [['deep', 'M-1 133h102v18H-1z']],
    title: [10, 7, 81, 64],
    titleColour: 'ink',
    author: [9, 136, 82, 11],
    authorColour: 'cream',
    stacked: true,
  },
  quiet: {
    figureAt: [28.5, 84, 44],
    furniture: [['mid', 'M11 11h79M11 13h79', 0.35]],
    title: [11, 22, 79, 60],
    titleColour: 'ink',
    author: [10, 131, 81, 11],
    authorColour: 'ink',
  },
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof layouts;
export const LAYOUTS: Record<LayoutName, Layout> = layouts;
