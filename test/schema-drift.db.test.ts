import { expect, inject, it } from 'vitest';
import { readSchema, schemaDifference } from '../scripts/schema-difference';

it('finds no difference between the schema and the migrations', async () => {
  expect(await schemaDifference(inject('databaseUrl'), await readSchema())).toBe('');
});

it('would find a column that no migration adds', async () => {
  const edited = (await readSchema()).map((file) => ({
    ...file,
    content: file.content.replace('model Book {', 'model Book {\n  forgotten Int?'),
  }));
  expect(await schemaDifference(inject('databaseUrl'), edited)).toMatch(/ADD COLUMN\s+"forgotten"/);
});
