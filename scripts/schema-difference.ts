import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as engineBindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';

export interface SchemaFile {
  path: string;
  content: string;
}

const TEXT = 25;
const TEXT_ARRAY = 1009;
const CHAR = 18;
/** Catalogue types that the adapter refuses: "char", name and their arrays. */
const READ_AS: Record<number, number> = { [CHAR]: TEXT, 19: TEXT, 1002: TEXT_ARRAY, 1003: TEXT_ARRAY };

export async function readSchema(): Promise<SchemaFile[]> {
  const files = (await readdir('prisma/schema')).map((name) => path.join('prisma/schema', name));
  return Promise.all(files.map(async (file) => ({ path: file, content: await readFile(file, 'utf8') })));
}

async function loadEngine() {
  const bindings = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const wasm = await readFile(bindings.replace(/\.js$/, '.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': engineBindings });
  engineBindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return engineBindings.SchemaEngine;
}

let engineClass: ReturnType<typeof loadEngine> | undefined;

/** The pg adapter, taught to read Postgres's own catalogue as the schema engine expects. */
function catalogueAdapter(pool: pg.Pool) {
  const factory = new PrismaPg(pool);
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = await connect();
    adapter.queryRaw = async (query) => {
      const characterColumns: number[] = [];
      const reader = Object.create(adapter, {
        performIO: {
          async value() {
            const result = await pool.query({
              text: query.sql,
              values: query.args,
              rowMode: 'array',
              types: { getTypeParser },
            });
            result.fields.forEach((field, index) => {
              if (field.dataTypeID === CHAR) characterColumns.push(index);
              field.dataTypeID = READ_AS[field.dataTypeID] ?? field.dataTypeID;
            });
            return result;
          },
        },
      });
      const result: Awaited<ReturnType<typeof adapter.queryRaw>> = await Object.getPrototypeOf(adapter).queryRaw.call(
        reader,
        query,
      );
      for (const index of characterColumns) result.columnTypes[index] = ColumnTypeEnum.Character;
      return result;
    };
    return adapter;
  };
  return bindMigrationAwareSqlAdapterFactory(factory);
}

function getTypeParser(type: number) {
  return pg.types.getTypeParser(READ_AS[type] ?? type);
}

/**
 * The SQL that would turn the database into the schema; empty when they agree.
 * It uses Prisma's engine as WebAssembly, because the native one is a download.
 */
export async function schemaDifference(url: string, files: SchemaFile[]): Promise<string> {
  const pool = new pg.Pool({ connectionString: url });
  try {
    const SchemaEngine = await (engineClass ??= loadEngine());
    const datamodels = files.map((file) => [file.path, file.content]);
    const engine = await SchemaEngine.new({ datamodels }, () => undefined, catalogueAdapter(pool));
    const { stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: null,
      filters: { externalTables: [], externalEnums: [] },
    });
    return /^[^-\s]/m.test(stdout) ? stdout : '';
  } finally {
    await pool.end();
  }
}
