import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

const HOT_AFTER_USES = 10;
const MOST_NAMES = 150;
const MOST_COUNTED = 2000;
const UNNAMED = '';

/**
 * Names the statements that run most, so that Postgres parses and plans each once for a connection.
 * Only so many, since a named statement is never freed and Prisma's SQL varies with the length of each list.
 */
export function statementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  const uses = new LRUCache<string, number>({ max: MOST_COUNTED });
  return ({ sql }) => {
    if (names.has(sql) || names.size >= MOST_NAMES) return names.get(sql) ?? UNNAMED;
    const count = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, count);
    // By its text, so that connections which share the embedded session agree on what a name means.
    if (count >= HOT_AFTER_USES) names.set(sql, createHash('sha256').update(sql).digest('base64url'));
    return names.get(sql) ?? UNNAMED;
  };
}
