interface Queryable {
  query(sql: string): Promise<{ rows: unknown[] }>;
}

const SPARE_FILES = `
  SELECT FROM pg_ls_waldir() WHERE name >= pg_walfile_name(pg_current_wal_insert_lsn())
  OFFSET pg_size_bytes(current_setting('max_wal_size')) / pg_size_bytes(current_setting('wal_segment_size'))`;

/** Writes the tables out, and cuts the write-ahead log down to `max_wal_size`. */
export async function checkpoint(postgres: Queryable): Promise<void> {
  await postgres.query('CHECKPOINT');
  // A file that was set aside under a larger limit goes only once it has been used, so this uses them up.
  for (let spare = (await postgres.query(SPARE_FILES)).rows.length; spare > 0; spare--) {
    await postgres.query('SELECT pg_switch_wal()');
    await postgres.query('CHECKPOINT');
  }
}
