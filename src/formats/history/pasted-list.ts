/** Lines of "Title by Author", as people keep them in a note. */
import { commonest } from '@/contracts/commonest';
import { splitSeries } from '@/contracts/identity';
import type { ImportOptions } from '@/contracts/imports';
import { MAX_ROW_NUMBER, MAX_ROWS, tooManyLines, tooManyRows } from '../table/limits';
import { cleanText, Table } from '../table/table';
import { oneLine } from './fields';
import type { Format } from './format';
import type { History, Naming } from './history';
import { readNames } from './names';
import { readRows } from './read-rows';
import { readStatus } from './statuses';

const MAX_LINE_LENGTH = 1000;
const SAMPLE_LINES = 500;
const BULLET = /^([-•–·+] ?|\*(?![^ *][^*]*\*|\*) ?|\d{1,5}[.)] )/;
const BOX = /^(?:(\[[x✓✔]\]|[☑☒✅✓✔]\ufe0f?)|\[ ?\]|[☐□⬜◻]\ufe0f?) ?/iu;
const RATING = /[ ,(–—-]+([★⭐](?:[★⭐☆½]|\ufe0f)*|\d\d?(?:[.,]\d+)? ?(?:\/ ?(?:5|10)|stars?))\)?$/iu;
const MARKED_HEADING = /^#+ |:$|^\*\*[^*]+\*\*$/;
const PLAIN_HEADING = /^((want )?to read|tbr|read|(currently )?reading|finished|dnf|did not finish)$/i;

/** The last `by` or dash splits a line, as in `Stand by Me by Ian Perl`. With the author first, the first dash does. */
const FORMS = {
  tab: { titleFirst: /^([^\t]+)\t([^\t]+)/, authorFirst: /^([^\t]+)\t([^\t]+)/ },
  by: { titleFirst: /^(.+),? by (.+)$/i, authorFirst: undefined },
  dash: { titleFirst: /^(.+)(?: (?:--?|[–—]) |(?<=\S)—(?=\S))(.+)$/, authorFirst: /^(.+?)(?: (?:--?|[–—]) |—)(.+)$/ },
  colon: { titleFirst: /^([^\p{Ll}].*): (.+)$/u, authorFirst: /^(.+?): (.+)$/ },
  brackets: { titleFirst: /^(.+) \((\p{Lu}[^()\d]+ [^()\d]+)\)$/u, authorFirst: undefined },
};
/** Titles have colons and brackets of their own, so these count only in a list with nothing else. */
const RARE_FORMS = ['colon', 'brackets'] as const;
type Form = keyof typeof FORMS;

const pastedList: Format = {
  id: 'list',
  name: 'List of books',
  signatures: [],
  title: ['Title'],
  authors: ['Author'],
  rating: ['Rating'],
  status: ['Status'],
  notes: ['Notes'],
  unstated: 'read',
};

interface Line {
  number: number;
  /** Without its bullet, box and rating. */
  text: string;
  rating: string;
  status: string;
}

/** A ticked box means read and an empty one wanted. A heading such as `To read:` speaks for the lines under it. */
function linesOf(file: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  let section = '';
  for (const [written] of file.matchAll(/^.*$/gm)) {
    if (++number > MAX_ROW_NUMBER) throw tooManyLines(MAX_ROW_NUMBER);
    if (!/\S/.test(written)) continue;
    if (lines.length >= MAX_ROWS) throw tooManyRows();
    const clean = cleanText(written.slice(0, MAX_LINE_LENGTH)).replace(/[^\S\t]+/g, ' ');
    if ((MARKED_HEADING.test(clean) && !formOf(clean)) || PLAIN_HEADING.test(clean)) {
      section = readStatus(clean.replace(/\(\d+\)/, '').replace(/\bbooks( i( have|['’]ve)?)? /i, '')) ?? '';
      continue;
    }
    const item = clean.replace(BULLET, '').trim();
    const box = BOX.exec(item);
    const rest = item.slice(box?.[0].length).replace(/\[([^[\]]+)\]\(http[^()]*\)|~~/g, '$1');
    const rating = RATING.exec(rest);
    const unticked = section === 'reading' || section === 'dnf' ? section : 'want';
    const status = box ? (box[1] ? 'read' : unticked) : section;
    lines.push({ number, text: rest.slice(0, rating?.index), rating: rating?.[1] ?? '', status });
  }
  return lines;
}

/** `Stand by Me - Ian Perl` could be either, and is what most lines are. */
function formOf(text: string, usual?: Form): Form | undefined {
  const fitting = (['tab', 'by', 'dash'] as const).filter((form) => FORMS[form].titleFirst.test(text));
  if (fitting.length < 2 || fitting[0] === 'tab') return fitting[0];
  // A remark starts small: `Emma by Jane Austen - loved it`.
  return usual ?? (/^\p{Lu}\S* \p{Lu}/u.test(FORMS.dash.titleFirst.exec(text)?.[2] ?? '') ? 'dash' : 'by');
}

const bare = (text: string) =>
  text
    .trim()
    .replace(/,$/, '')
    .replace(/^["“«„*_]+([^"“”]+?)["”»“*_]+$/, '$1');
const bareAuthor = (text: string) => bare(text.replace(/ \(\d{4}\)\.?$|(?<=\p{Ll}{3})[.,;]$/u, ''));

function namingOf(title: string, author: string): Naming {
  return { ...splitSeries(oneLine(bare(title))), authors: readNames(bareAuthor(author)) };
}

/** Null when most lines are something else. */
export function readList(file: string, options: ImportOptions): { history: History; isTabbed: boolean } | null {
  const lines = linesOf(file);
  const plain = lines.slice(0, SAMPLE_LINES).filter(({ text }) => formOf(text, 'by') === formOf(text, 'dash'));
  const [usual] = commonest(plain.flatMap(({ text }) => formOf(text) ?? []));
  // The header of a table in a language that we do not know, whose cells happen to hold dashes.
  if (lines[0] && !formOf(lines[0].text) && /\S[,;|][^\s\d]/.test(lines[0].text)) return null;

  const table = new Table(['Title', 'Author', 'Rating', 'Status', 'Notes']);
  const rare = RARE_FORMS.find((form) => lines.every(({ text }) => FORMS[form].titleFirst.test(text) && !formOf(text)));
  const forms = lines.map(({ text }) => rare ?? formOf(text, usual === 'tab' ? undefined : usual));
  if (lines.length === 0 || forms.filter(Boolean).length * 2 < lines.length) return null;
  for (const [at, { number, text, rating, status }] of lines.entries()) {
    const form = forms[at];
    const [, title = '', credit = ''] = (form && FORMS[form].titleFirst.exec(text)) ?? [];
    const [, author = credit, remark = ''] =
      /^(.+?) [-–—] (?!translat|narrat|illustrat|editor)(.+)$/i.exec(credit) ?? [];
    const remarked = remark.length < 20 ? readStatus(remark) : null;
    table.add([bare(title), bareAuthor(author), rating, remarked ?? status, remarked ? '' : remark], number);
  }

  const history = readRows(table, pastedList, options);
  const byNumber = new Map(lines.map(({ number, text }, at) => [number, { text, form: forms[at] }]));
  for (const skipped of history.skipped) skipped.line = oneLine(byNumber.get(skipped.row)!.text);
  for (const record of history.records) {
    const { text, form } = byNumber.get(record.row)!;
    const [, author, title] = (form && FORMS[form].authorFirst?.exec(text)) ?? [];
    const reversed = author && title ? namingOf(title.replace(/ \(\d{4}\)\.?$/, ''), author) : undefined;
    record.line = { text: oneLine(text), whole: namingOf(text, ''), reversed };
  }
  return { history, isTabbed: usual === 'tab' };
}
