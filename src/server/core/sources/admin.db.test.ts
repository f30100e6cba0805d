import { beforeEach, expect, it } from 'vitest';
import { POST as revert } from '@/app/api/admin/catalogue/books/[id]/revert/route';
import { PATCH as edit } from '@/app/api/admin/catalogue/books/[id]/route';
import { GET as findAll } from '@/app/api/admin/catalogue/books/route';
import { POST as upload } from '@/app/api/admin/catalogue/lists/route';
import { GET as find } from '@/app/api/books/route';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addReader } from '@test/database/rows';

const LIST = 'title,author,year,isbn\nSalt Road,Ida Venn,2019,0306406152\nLow Tide,Ian Perl,,\nWinter Ledger,,,';

let token: string;
beforeEach(async () => void ({ token } = await addReader({ isAdmin: true })));

const search = async (q: string) => (await callRoute(find, { token, query: { q } })).body.books;
const change = (id: string, body: object) => callRoute(edit, { token, method: 'PATCH', params: { id }, body });

it('previews a list exactly as it then adds it', async () => {
  await addBook({ title: 'Low Tide', author: 'Ian Perl' });
  const preview = await callRoute(upload, { token, body: LIST, query: { dryRun: '1' } });
  expect(preview.body).toMatchObject({ rows: 3, added: 1, known: 1, rejected: [{ row: 4, why: 'It has no author.' }] });
  expect(await db().book.count()).toBe(1);
  expect((await callRoute(upload, { token, body: LIST })).body).toEqual(preview.body);
  expect(await search('0-306-40615-2')).toMatchObject([{ title: 'Salt Road' }]);
});

it('finds a book typed straight into the database, at once', async () => {
  expect(await search('quilwort')).toEqual([]);
  await db().$executeRaw`INSERT INTO books (title, author) VALUES ('Quillwort', 'Ida Venn')`;
  expect(await search('quilwort')).toMatchObject([{ title: 'Quillwort', tags: [], coverUrl: null }]);
});

it('keeps an edit through a reload, until it is undone', async () => {
  await callRoute(upload, { token, body: LIST });
  const [{ id }] = await search('salt road');
  expect((await change(id, { title: 'Pepper Lane' })).body).toMatchObject({ title: 'Pepper Lane', canRevert: true });
  await callRoute(upload, { token, body: LIST.replace('2019', '2020') });
  expect(await search('salt road')).toMatchObject([{ id, title: 'Pepper Lane', year: 2020 }]);
  expect((await callRoute(revert, { token, method: 'POST', params: { id } })).body).toMatchObject({
    title: 'Salt Road',
    canRevert: false,
  });
});

it('hides a book from readers but not from the admin', async () => {
  const { id } = await addBook({ title: 'Salt Road' });
  await change(id, { hidden: true });
  expect([await search('salt'), await search('')]).toEqual([[], []]);
  expect((await callRoute(findAll, { token, query: { show: 'hidden' } })).body.books).toMatchObject([{ id }]);
});

it('refuses a bad edit', async () => {
  const { id } = await addBook();
  for (const body of [{ title: ' ' }, { pages: 0 }, { year: 1e12 }, { tags: ['salty'] }, { source: 'x' }]) {
    expect((await change(id, body)).status).toBe(400);
  }
  expect((await change('gone', { year: 1999 })).status).toBe(404);
});

it('understands a language by its name, in an edit and in the database', async () => {
  const { id } = await addBook({ title: 'Salt Road', language: 'English' });
  expect(await search('salt road')).toMatchObject([{ language: 'en' }]);
  for (const [language, code] of Object.entries({ Spanish: 'es', Deutsch: 'de', 'pt-BR': 'pt', FRE: 'fr', qya: 'qya' }))
    expect((await change(id, { language })).body.language).toBe(code);
  expect((await change(id, { language: 'Elvish' })).body.error).toContain('"Elvish" is not a language');
});

it('lets a list keep what was typed in the database, but gain only what BookDate knows', async () => {
  const typed = { tags: ['salty'], places: ['Saltmarsh'], subjects: ['salt panning'], prizes: ['Golden Shaker'] };
  const { id } = await addBook(typed);
  const edit = { ...typed, tags: ['salty', 'fantasy'], places: ['Saltmarsh', 'japan'] };
  expect((await change(id, edit)).body).toMatchObject({ ...edit, places: ['Saltmarsh', 'Japan'] });
  expect((await change(id, { places: ['Peppermarsh'] })).body.error).toContain('"Peppermarsh" is not among');
  expect((await change(id, { authorCountry: 'Saltmarsh' })).status).toBe(400);
});
