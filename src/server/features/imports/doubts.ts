/** Where a row can be read in more than one way, the catalogue shows which is meant. */
import { authorKey, foldText } from '@/contracts/identity';
import type { Import, ImportOptions, RowToCheck } from '@/contracts/imports';
import { pacer } from '@/contracts/pacing';
import type { History, HistoryRecord, Naming } from '@/formats/history/history';
import type { CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { OWN_FORMATS } from './planned-entry';

const MOST_TO_CHECK = 200;

export type Doubts = Pick<Import, 'listOrder' | 'matchedByTitle' | 'toCheck'>;

/** Goes by the books that match one way round, and failing those by the side that names authors whom we know. */
async function listOrderOf(
  records: HistoryRecord[],
  { match, catalogue }: CatalogueMatcher,
  chosen: ImportOptions['listOrder'],
): Promise<Doubts['listOrder']> {
  const pace = pacer();
  const open: [Naming, Naming][] = [];
  let lead = 0;
  for (const record of records) {
    if (!record.line?.reversed) continue;
    const [isStraight, isReversed] = [match(record) !== null, match(record.line.reversed) !== null];
    lead += Number(isStraight) - Number(isReversed);
    if (!isStraight && !isReversed) open.push([record, record.line.reversed]);
    await pace();
  }
  if (open.length === 0) return null;
  if (chosen) return { order: chosen, isSure: true };
  if (lead === 0) {
    const authors = new Set<string>();
    for (const { author } of catalogue.books) {
      authors.add(authorKey(author));
      await pace();
    }
    const isKnown = ({ authors: [author] }: Naming) => Number(author !== undefined && authors.has(authorKey(author)));
    for (const [straight, reversed] of open) {
      lead += isKnown(straight) - isKnown(reversed);
      await pace();
    }
  }
  return { order: lead < 0 ? 'author-first' : 'title-first', isSure: lead !== 0 };
}

function namingOf(record: HistoryRecord, { match, matchTitle }: CatalogueMatcher, isAuthorFirst: boolean): Naming {
  if (!record.line) return record;
  const { reversed, whole } = record.line;
  const ways = !reversed ? [record] : isAuthorFirst ? [reversed, record] : [record, reversed];
  return ways.find(match) ?? (matchTitle(whole) ? whole : ways[0]!);
}

/** `Lloyd Webber, Andrew James` reads as two people, until the book turns out to be by Andrew Lloyd Webber. */
function withOneAuthor(record: HistoryRecord, { match }: CatalogueMatcher): HistoryRecord {
  const [surname, given, ...others] = record.authors;
  if (!surname || !given || others.length > 0) return record;
  const turned = { ...record, authors: [`${given} ${surname}`] };
  const author = foldText(match(turned)?.author ?? '');
  const isOne = author.endsWith(` ${foldText(surname)}`) && foldText(given).split(' ').includes(author.split(' ')[0]!);
  return isOne ? turned : record;
}

/** The history as it is meant, and what is left for the reader to look over. Only people's own files leave doubts. */
export async function settleDoubts(
  history: History,
  matcher: CatalogueMatcher,
  { corrections = {}, listOrder: chosenOrder, matchTitles = true }: ImportOptions,
): Promise<{ history: History; doubts: Doubts }> {
  const doubts: Doubts = { listOrder: null, matchedByTitle: 0, toCheck: [] };
  if (!OWN_FORMATS.includes(history.format)) return { history, doubts };

  const uncorrected = history.records.filter(({ row }) => !corrections[row]);
  doubts.listOrder = await listOrderOf(uncorrected, matcher, chosenOrder);
  const pace = pacer();
  const records: HistoryRecord[] = [];
  for (const written of history.records) {
    const { row, line } = written;
    const { title, authors, series, isCollection } = corrections[row]
      ? written
      : namingOf(written, matcher, doubts.listOrder?.order === 'author-first');
    const record = withOneAuthor({ ...written, title, authors, series, isCollection }, matcher);
    const byTitle = authors.length === 0 && !matcher.match(record) ? matcher.matchTitle(record) : null;
    if (byTitle) doubts.matchedByTitle += 1;
    if (byTitle && matchTitles) record.authors = [byTitle.author];
    records.push(record);

    const check = (why: RowToCheck['why']) =>
      doubts.toCheck.push({ row, title, author: record.authors.join(' & '), line: line?.text, why });
    if (corrections[row]) check('corrected');
    else if (doubts.toCheck.length < MOST_TO_CHECK) {
      if (byTitle && matchTitles) check('matchedByTitle');
      else if ((line || authors.length === 0) && !matcher.match(record)) check('unmatched');
    }
    await pace();
  }
  for (const { row, line } of history.skipped.slice(0, MOST_TO_CHECK))
    if (line) doubts.toCheck.push({ row, title: line, author: '', line, why: 'skipped' });
  doubts.toCheck.sort((one, other) => one.row - other.row);

  const unsure = 'Nothing shows which way round this list is, so the title is taken to come first.';
  const warnings = doubts.listOrder?.isSure === false ? [unsure, ...history.warnings] : history.warnings;
  return { history: { ...history, records, warnings }, doubts };
}
