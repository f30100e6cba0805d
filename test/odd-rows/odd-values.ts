/** Every column of the database, and what a slip in Prisma Studio could leave in it. */
import type pg from 'pg';

export interface Column {
  table: string;
  name: string;
  type: string;
}

/** One value for a column, as Postgres would read it from text. */
export interface Edit {
  column: Column;
  value: string | null;
}

const TIMES = ['infinity', '-infinity', '290000-01-01', '10000-01-02', '0044-03-15 BC', '0001-01-01', '9999-12-31'];
const JSON_PARTS = [
  null,
  7,
  -1.5,
  1e300,
  'odd',
  '',
  true,
  [],
  [null],
  [7],
  [[]],
  [{}],
  ['odd'],
  {},
  { odd: 7 },
  { toString: 7 },
];

/** A type that is missing here fails the test, unless it is a boolean or an enum, whose every value has a meaning. */
const BY_TYPE: Record<string, (string | null)[]> = {
  text: ['', '\t', 'constructor', '%\\(<', 'long '.repeat(500)],
  _text: [
    null,
    '{NULL}',
    '{a,NULL}',
    '{{a,b},{c,d}}',
    '[0:1]={a,b}',
    '{"",constructor,constructor}',
    `{${Array(300).fill('a')}}`,
  ],
  int4: ['2147483647', '-2147483648', '0', '-1', '1000000000'],
  float8: ['NaN', 'Infinity', '-Infinity', '1e308', '-1', '0', '1e-300'],
  timestamptz: TIMES,
  date: TIMES,
  bytea: ['', 'odd'],
  jsonb: [],
};

/** Keys are left out: Postgres already guards them, and a changed one is simply another row. */
export async function listColumns(client: pg.Pool | pg.PoolClient): Promise<Column[]> {
  const { rows } = await client.query<Column>(`
    SELECT table_name AS table, column_name AS name, udt_name AS type FROM information_schema.columns
    WHERE table_schema = current_schema AND table_name <> '_prisma_migrations'
      AND data_type NOT IN ('boolean', 'USER-DEFINED')
      AND NOT EXISTS (
        SELECT FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
        WHERE indrelid = table_name::text::regclass AND indisunique AND attname = column_name AND udt_name = 'text')
      AND NOT EXISTS (
        SELECT FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
        WHERE conrelid = table_name::text::regclass AND contype = 'f' AND attname = column_name)
      AND EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema AND tablename = table_name)
    ORDER BY 1, 2`);
  return rows;
}

/** The value with one part, at any depth, made odd or taken out. Of a list, only the first item is. */
function variantsOf(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return JSON_PARTS;
  if (Array.isArray(value)) return [...JSON_PARTS, ...variantsOf(value[0]).map((item) => [item, ...value.slice(1)])];
  const changed = Object.entries(value).flatMap(([key, part]) =>
    [undefined, ...variantsOf(part)].map((variant) => ({ ...value, [key]: variant })),
  );
  return [...JSON_PARTS, { ...value, odd: 7 }, ...changed];
}

/** For JSON, they are made from the fullest value that the column holds. */
export async function oddEdits(client: pg.Pool | pg.PoolClient, column: Column): Promise<Edit[]> {
  const { table, name, type } = column;
  if (type !== 'jsonb') return BY_TYPE[type]!.map((value) => ({ column, value }));
  const { rows } = await client.query(
    `SELECT "${name}" AS value FROM ${table} ORDER BY length("${name}"::text) DESC NULLS LAST LIMIT 1`,
  );
  return [...new Set(variantsOf(rows[0]?.value).map((value) => JSON.stringify(value)))].map((value) => ({
    column,
    value,
  }));
}

export function applyEdit(client: pg.Pool | pg.PoolClient, { column, value }: Edit, where = 'true'): Promise<unknown> {
  return client.query(`UPDATE ${column.table} SET "${column.name}" = $1::text::${column.type} WHERE ${where}`, [value]);
}

/** Each round takes one edit from every list that has one left. A list that is longer than `most` is sampled evenly. */
export function inRounds(lists: Edit[][], most: number): Edit[][] {
  const length = Math.min(most, Math.max(...lists.map((list) => list.length)));
  return Array.from({ length }, (_, round) =>
    lists.flatMap((list) => list[Math.floor(round * Math.max(1, list.length / length))] ?? []),
  );
}
