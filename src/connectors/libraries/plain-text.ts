import { compile } from 'html-to-text';

const MAX_DESCRIPTION_LENGTH = 20_000;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'img', format: 'skip' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote'].map((selector) => ({ selector, format: 'paragraph' })),
  ],
});

/** A library's description, which may or may not be HTML, as paragraphs of text. */
export function plainText(description: string): string {
  const start = description.slice(0, MAX_DESCRIPTION_LENGTH);
  return (/<\/?[a-z][^<>]*>|&#?\w+;/i.test(start) ? convert(start) : start)
    .split('\n')
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .join('\n\n');
}
