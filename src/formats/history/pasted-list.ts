import { MAX_ROW_NUMBER, MAX_ROWS, tooManyLines, tooManyRows } from '../table/limits';
import { cleanText, Table } from '../table/table';
import type { Format } from './format';

const MAX_LINE_LENGTH = 1000;
const BULLET = /^([-*•–·] ?(\[[ x]\] )?|\d{1,5}[.)] )/i;
const RATING = /[ ,(–—-]+([★⭐](?:[★⭐☆½]|\ufe0f)*|\d(?:[.,]\d+)? ?(?:\/ ?(?:5|10)|stars?))\)?$/iu;
/** The last `by` splits the line, as in `Stand by Me by Ian Perl`. */
const PARTS = [/^([^\t]+)\t([^\t]+)/, /^(.+),? by (.+)$/i, /^(.+) [-–—] (.+)$/];

export const pastedList: Format = {
  id: 'list',
  name: 'List of books',
  signatures: [],
  title: ['Title'],
  authors: ['Author'],
  rating: ['Rating'],
  unstated: () => 'read',
};

function cellsOf(line: string): string[] {
  const text = cleanText(line.slice(0, MAX_LINE_LENGTH))
    .replace(/[^\S\t]+/g, ' ')
    .replace(BULLET, '')
    .trim();
  const rating = RATING.exec(text);
  const rest = text.slice(0, rating?.index);
  const [, title = '', author = ''] = PARTS.map((pattern) => pattern.exec(rest)).find(Boolean) ?? [];
  const bareTitle = title.replace(/,$/, '').replace(/^["“*_]+([^"“”]+?)["”*_]+$/, '$1');
  return [bareTitle, author.replace(/ \(\d{4}\)\.?$|(?<=\p{Ll}{3})[.,;]$/u, ''), rating?.[1] ?? ''];
}

/** Lines of "Title by Author" as a table, or null when most lines are something else. */
export function listAsTable(text: string): Table | null {
  const table = new Table(['Title', 'Author', 'Rating']);
  let understood = 0;
  let number = 0;
  for (const [line] of text.matchAll(/^.*$/gm)) {
    if (++number > MAX_ROW_NUMBER) throw tooManyLines(MAX_ROW_NUMBER);
    if (!/\S/.test(line)) continue;
    if (table.rows.length >= MAX_ROWS) throw tooManyRows();
    const cells = cellsOf(line);
    if (cells[0]) understood += 1;
    table.add(cells, number);
  }
  return understood * 2 >= table.rows.length ? table : null;
}
