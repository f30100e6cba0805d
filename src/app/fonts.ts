import localFont from 'next/font/local';

// Preloaded and `optional`: a font is there for the first paint or not used at all, so text never moves.
// The loader reads these calls at build time and accepts only literals. Other alphabets are in theme.css.
const fraunces = localFont({
  src: [
    {
      path: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-opsz-normal.woff2',
      weight: '100 900',
    },
    {
      path: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-italic.woff2',
      weight: '100 900',
      style: 'italic',
    },
  ],
  display: 'optional',
  adjustFontFallback: false,
  variable: '--font-fraunces',
});

const inter = localFont({
  src: '../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
  display: 'optional',
  adjustFontFallback: false,
  variable: '--font-inter',
});

export const fontVariables = `${fraunces.variable} ${inter.variable}`;
