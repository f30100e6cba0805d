/** Kavita lists libraries, then series, then files. A file's title starts with its series, and it may lack authors. */
import type { LibraryItem } from '../library';
import type { Entry, Feed } from './feed';
import type { OpdsSession } from './session';
import { isBook, toItem, type Dialect } from './standard';

const ROOT = /^(.*)\/api\/opds\/[^/]+/i;
const FORMAT_SUFFIX = / \((epub|pdf|archive|image|unknown)\)$/i;
/** What starts the summary of a file, and of a series. */
const FILE_DETAILS = /^(File Type: )?[\w+.-]+ - [\d.,]+ ?\w?i?B\s*(Summary:\s*)?/;
const SERIES_DETAILS = /^Format: \w+\s*(Summary:\s*)?/;
const CHAPTER = /(^| - )(Chapter|Issue) #?[\d.-]+.*$/;
const VOLUME = /^(?:(?:Volume|Book) )?(\d{1,3}(?:\.\d+)?)(?:$| - (.+))/;

export const kavita: Dialect = {
  name: 'Kavita',
  recognises: (root) => ROOT.test(root.url.pathname),
  async *list(session, root) {
    const [home, prefix] = ROOT.exec(root.url.pathname)!;
    const { origin } = root.url;
    for await (const library of sections(session, new URL(`${origin}${home}/libraries`))) {
      for await (const series of sections(session, library.navigation!)) {
        const link = `${origin}${prefix}/library/${library.id}/series/${series.id}`;
        for await (const { entries } of session.pages(series.navigation!)) {
          yield entries.filter(isBook).map((file) => ({ ...toBook(file, series), link }));
        }
      }
    }
  },
};

async function* sections(session: OpdsSession, start: URL | Feed): AsyncGenerator<Entry> {
  for await (const { entries } of session.pages(start)) yield* entries.filter(({ navigation }) => navigation);
}

function toBook(file: Entry, series: Entry): LibraryItem {
  const name = series.title.replace(FORMAT_SUFFIX, '');
  const start = file.title.indexOf(name);
  const ownPart = start < 0 ? file.title : file.title.slice(start + name.length).replace(/^ - /, '');
  // The chapters of a comic are one book, or one to a volume.
  const rest = ownPart.replace(CHAPTER, '');
  const [, position, volumeTitle] = (rest !== name && VOLUME.exec(rest)) || [];
  const title = position ? (volumeTitle ?? `${name}, Volume ${position}`) : rest || name;
  return {
    ...toItem(file),
    // The ids of series and of files can collide, and a chapter's is not its book's.
    key: `${series.id}/${title}`,
    title,
    authors: file.authors.length > 0 ? file.authors : series.authors,
    subjects: series.categories,
    description:
      file.description.replace(FILE_DETAILS, '') ||
      (title === name ? series.description.replace(SERIES_DETAILS, '') : ''),
    series: position || title !== name ? { name, position: position ? Number(position) : null } : undefined,
  };
}
