import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from './decode-text';

const PLAIN_ROWS = 'The Name of the Wind and the Other Stories,Ian Perl\n'.repeat(20_000);
const WESTERN = {
  'only ASCII': 'Emma by Jane Austen',
  'one accent in a short English line': 'The Shadow of the Wind by Carlos Ruiz Zafón',
  'a letter that another code page also uses': 'Title,Author\nThe Snowman,Jo Nesbø\n',
  'curly quotes, a dash and a euro': 'Title,Author\n“Ian’s Tide” – €5,Zoé Voss\n',
  'one accent after a megabyte of ASCII': `${PLAIN_ROWS}Jane Eyre,Charlotte Brontë\n`,
};
const BEYOND_WESTERN = {
  'one emoji after a megabyte of ASCII': `${PLAIN_ROWS}Emma,Loved it 📚\n`,
  'several scripts': 'Title,Author\nSolaris,Stanisław Lem\n三体,刘慈欣\n',
};

describe.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
  ['utf-16be', false],
])('%s, with a BOM: %s', (encoding, addBOM) => {
  it.each(Object.entries({ ...WESTERN, ...BEYOND_WESTERN }))('reads %s', (_name, text) => {
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});

describe('code pages', () => {
  it.each(Object.entries(WESTERN))('reads Windows-1252 with %s', (_name, text) => {
    expect(decodeText(iconv.encode(text, 'windows-1252'))).toBe(text);
  });

  it.each([
    ['windows-1251', 'Мастер и Маргарита,Михаил Булгаков'],
    ['shift_jis', 'ノルウェイの森と海辺のカフカ,村上春樹'],
    ['gbk', '三体,刘慈欣\n活着,余华\n红楼梦,曹雪芹'],
    ['big5', '三體,劉慈欣\n活著,余華\n紅樓夢,曹雪芹'],
    ['cp949', '채식주의자,한강\n소년이 온다,한강'],
  ])('reads %s', (encoding, rows) => {
    expect(decodeText(iconv.encode(`Title,Author\n${rows}`, encoding))).toBe(`Title,Author\n${rows}`);
  });
});

it('follows a declared encoding, and replaces only the broken bytes', () => {
  const bytes = Buffer.concat([Buffer.from('Zoé, '), Buffer.from('Pers\xe2e', 'latin1')]);
  expect(decodeText(bytes, 'utf-8')).toBe('Zoé, Pers\ufffde');
});
