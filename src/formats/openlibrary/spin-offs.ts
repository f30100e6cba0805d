/** What an author's list at Open Library holds beside their books. */
import { foldText } from '@/contracts/identity';
import type { SearchDocument } from './records';

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(${patterns.join('|')})\\b`);

const IN_TITLE = anyOf(
  // Study aids, and books retold for learners.
  '(study|teachers?|teaching|literature|readers?|reading|discussion|revision) (guide|notes)|^a guide for using',
  'spark ?notes|cliffs? ?notes|(york|monarch|max|book) notes|shmoop|bookrags|workbook|lesson plans?|litplan|novel units',
  '^summary|summary (and|of)|summary$|^analysis of|conversation starters|trivia|quiz book|critical (essays|interpretations)',
  '(penguin|macmillan|pearson|heinemann|guided|graded|easy) readers?|bookworms|abridged|adaptation|young readers edition',
  // Several books in one.
  'box(ed)? ?set|omnibus|bundle|(books?|volumes?|vols?|copy) (set|collection)|(books|volumes|vols) \\d+ (to |and )?\\d+',
  '(trilogy|quartet|duology|series|saga|ebook) (set|collection|complete)',
  '(complete|collected|selected) (works|novels|series|collection|trilogy)|^(the )?(works|novels)( of .*)?$|\\d+ (books|novels)',
  '(two|three|four|five|six) (complete |great |classic )?novels|\\d+ in (1|one)|\\d+ copy|dumpbin|prepack|counter display',
  // Tie-ins and merchandise.
  'tie in|screenplay|script book|(movie|film|official|illustrated|visual) companion|official .*(guide|cookbook)',
  'colou?ring|(activity|sticker|puzzle|poster|postcard|pop up) book|(wall|desk|\\d{4}) calendar|calendar \\d{4}',
  '(guided|ruled|blank|lined) (journal|notebook)|graphic novel|sampler|sneak peek|free preview|^untitled',
);
/** Librarians name an omnibus by its parts, as in `Novels (Emma / Persuasion)`, or by its series. */
const LIST_OF_TITLES = / (trilogy|duology|tetralogy)$|\S \/ \S|^(works|novels|plays|short stories|prose works) ?[([]/i;
const IN_SUBJECT =
  /study (guides?|aids)|examinations|outlines, syllabi|colou?ring books|calendars|tie-in|readers \(|readers for/i;
/** One school edition puts "Study guides" among the many headings of any classic. */
const LEAST_SHARE_OF_HEADINGS = 1 / 3;

/** A study guide, a summary, a box set or a tie-in. */
export function isSpinOff({ title, subject }: Pick<SearchDocument, 'title' | 'subject'>): boolean {
  const telling = subject.filter((heading) => IN_SUBJECT.test(heading)).length;
  return (
    IN_TITLE.test(foldText(title)) ||
    LIST_OF_TITLES.test(title) ||
    (telling > 0 && telling >= LEAST_SHARE_OF_HEADINGS * subject.length)
  );
}
