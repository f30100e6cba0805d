import type { Config } from 'tailwindcss';

const token = (name: string): string => `var(--${name})`;
const tokens = (name: string, ...shades: string[]): Record<string, string> => ({
  DEFAULT: token(name),
  ...Object.fromEntries(shades.map((shade) => [shade, token(`${name}-${shade}`)])),
});

export default {
  content: ['./src/{app,components}/**/*.{ts,tsx}'],
  theme: {
    // Replaces Tailwind's palette, so every colour is a token of theme.css and has a dark twin.
    colors: {
      transparent: 'transparent',
      current: 'currentColor',
      white: '#fff',
      black: '#000',
      paper: tokens('paper', 'raised', 'sunken'),
      ink: tokens('ink', 'soft', 'faint'),
      line: tokens('line', 'strong'),
      accent: tokens('accent', 'strong', 'wash'),
      'on-accent': token('on-accent'),
      caution: tokens('caution', 'wash'),
      gilt: token('gilt'),
      reject: tokens('reject', 'wash'),
      want: tokens('want', 'wash'),
      dismiss: tokens('dismiss', 'wash'),
      'on-swipe': token('on-swipe'),
    },
    extend: {
      fontFamily: { sans: token('sans'), serif: token('serif') },
      boxShadow: { panel: token('lift-panel'), book: token('lift-book'), card: token('lift-card') },
    },
  },
} satisfies Config;
