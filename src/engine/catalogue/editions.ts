/** Editions that the large sources list as if they were books to choose. */
import type { CatalogueBook } from '@/contracts/book';

const DOWNLOADS = ['goodbooks', 'openlibrary'];
const STUDY_AID =
  /\b(study guide|spark ?notes|cliff'?s ?notes|york notes|(penguin|macmillan|pearson|heinemann|guided|graded|easy) readers?|oxford bookworms|bookworms library|summary (and|&) analysis|teacher'?s guide|literature guide|shmoop|bookrags)\b|^summary( of|:) /i;

/** A study guide, or a book retold for learners. One that the admin added or a library holds is meant to be there. */
export function isStudyAid({ title, series, author, source }: CatalogueBook): boolean {
  return DOWNLOADS.includes(source) && STUDY_AID.test(`${title} ${series?.name ?? ''} ${author}`);
}

/** The downloads are of English books, and any other among them is there by chance. */
export function isForeignEdition({ language, source, libraryCopy }: CatalogueBook): boolean {
  return DOWNLOADS.includes(source) && libraryCopy === null && language !== null && language !== 'en';
}
