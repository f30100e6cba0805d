/** Keys under which two spellings of one author, series or work compare equal. */

/** Lower case, without accents or punctuation, words separated by one space. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|['’‘`]/g, '')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
}

function withoutArticle(folded: string): string {
  return folded.replace(/^(the|an|a) (?=.)/, '');
}

export function authorKey(author: string): string {
  return foldText(author).replaceAll(' ', '');
}

export function seriesKey(name: string): string {
  return withoutArticle(foldText(name))
    .replace(/ (series|trilogy|saga|duology|quartet)$/, '')
    .replaceAll(' ', '');
}

export function titleKey(title: string): string {
  return withoutArticle(foldText(title)).replaceAll(' ', '') || title.trim();
}

export function workKey(work: { title: string; author: string }): string {
  return `${titleKey(work.title)}/${authorKey(work.author)}`;
}
