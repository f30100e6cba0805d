import type { Tone } from './tone';

/** `ink` reads on `ground`, and `cream` on `deep`. `glow` is the sun of a picture and `mid` its middle distance. */
export type Palette = Record<'ground' | 'ink' | 'glow' | 'mid' | 'deep' | 'cream', string>;
export type Colour = keyof Palette;

function palette(hexes: string): Palette {
  const [ground = '', ink = '', glow = '', mid = '', deep = ''] = hexes.split(' ').map((hex) => `#${hex}`);
  return { ground, ink, glow, mid, deep, cream: '#faf2df' };
}

/** Book-cloth colours, well away from the pure red, green and blue of the swipes. */
export const PALETTES = {
  sand: palette('efdcb6 2b2320 d9702f b98a55 4a2c2a'),
  blush: palette('f5cfc4 4a1c33 fff6e6 dc7c7e 6e2a4a'),
  mustard: palette('e9b53f 231c18 fdf3da c4702a 2d2622'),
  sage: palette('bcc7a2 1e2c26 fbf3da 74906f 2c4239'),
  mist: palette('c3d5d6 1b2b36 e58f3c 6f939c 24404f'),
  lilac: palette('d3c0e2 2f1c46 fff0bd 9a78b4 422a5e'),
  apricot: palette('f3b17c 3a1d1c fff3dc d3673f 5a2730'),
  bone: palette('f3ecdc 1c1a1a e86a33 3d8588 1f2426'),
  rose: palette('ec8b96 33102a ffe9cc bd4a6e 581b43'),
  aqua: palette('8fcbc0 112b2b fff3d2 3f8f8b 17474a'),
  midnight: palette('1b2745 f7ecd3 e9b850 465c8e 0d1324'),
  plum: palette('432248 f9ead8 f0ab6c 85497d 220f27'),
  forest: palette('1f3f37 f5ebcc dfb55c 4f7a66 0f211d'),
  oxblood: palette('5e2026 f9ead3 e8b160 9c443c 2f1014'),
  coal: palette('232226 f6f0e4 f2c230 5b5961 0b0a0c'),
  ember: palette('251a1c f6ebde e8682f 6b3130 0d090a'),
  petrol: palette('12424f f4eeda f39062 2f7d88 09232b'),
  clay: palette('a5482b fff5e2 f5c670 7a2d21 3a1815'),
  violet: palette('2a1f5a f5eeff f792ae 604cb0 140e30'),
  wine: palette('2c1220 f6e9e4 d9596b 6a2a44 150810'),
  dusk: palette('3d4560 f4eee2 dcb9a0 6c7596 1d2133'),
  ash: palette('2e2f31 eeeae1 c2ab80 696a6b 161718'),
  slate: palette('35434b eeeee6 bfc4bb 6b7d85 182126'),
  umber: palette('3b2f29 f1e8d8 c79f6b 756152 1d1613'),
  stone: palette('d6d1c4 22211f 96603f 928c7e 2b2a28'),
};

export type PaletteName = keyof typeof PALETTES;

/** A heavy book takes its colours from here, whatever its genre. */
export const SOBER_PALETTES: Partial<Record<Tone, PaletteName[]>> = {
  sad: ['mist', 'sage', 'sand', 'dusk', 'slate', 'stone', 'midnight', 'forest', 'petrol', 'plum'],
  dark: ['midnight', 'oxblood', 'coal', 'ember', 'forest', 'petrol', 'plum', 'wine'],
  grave: ['ash', 'slate', 'umber', 'stone'],
};

/** A light book never gets these. */
export const GRIM_PALETTES: PaletteName[] = ['coal', 'ember', 'oxblood', 'wine'];
