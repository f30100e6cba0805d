/** Open Library seldom gives a work's place in its series, so a later volume has to be told by other signs. */
import { foldText, seriesKey } from '@/contracts/identity';
import type { SearchDocument } from './records';

type Work = Pick<SearchDocument, 'title' | 'description' | 'subject' | 'series_name' | 'first_publish_year'>;

const LATER_NUMBER = '(?!1\\b)(\\d+|two|three|four|five|six|seven|eight|nine|ten|ii|iii|iv)';
const LATER_PLACE = '(second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\\d+(nd|rd|th)|final|concluding)';
const IN_A_SERIES = '(in|of|to) (\\w+ ){0,8}(series|trilogy|duology|quartet|saga|cycle|sequence|chronicles)';

const IN_TITLE = new RegExp(`\\b(vol|volume|book|part|tome|band) ${LATER_NUMBER}\\b`);
const IN_DESCRIPTION = new RegExp(
  `\\b(sequel to|${LATER_PLACE} install?ment|(${LATER_PLACE} (book|novel|volume)|(book|volume) ${LATER_NUMBER}|conclusion) ${IN_A_SERIES})\\b`,
);

/** Librarians also name a series in a heading, as in `series:Harry_Potter`. */
function seriesOf({ series_name, subject }: Work): string[] {
  return [...series_name, ...subject.flatMap((heading) => /^series?:(.+)/i.exec(heading)?.[1] ?? [])].map(seriesKey);
}

/** Whether its title or description says so, or another of its author's `works` came out earlier in its series. */
export function seemsSequel(work: Work, works: Work[]): boolean {
  if (IN_TITLE.test(foldText(work.title)) || IN_DESCRIPTION.test(foldText(work.description ?? ''))) return true;
  const series = seriesOf(work);
  const yearOf = ({ first_publish_year }: Work): number => first_publish_year ?? Infinity;
  return works.some((other) => yearOf(other) < yearOf(work) && seriesOf(other).some((name) => series.includes(name)));
}
