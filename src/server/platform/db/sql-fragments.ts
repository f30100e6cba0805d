import { Prisma } from './generated/client';

const FRAGMENT = Symbol.for('bookdate.sqlFragment');

/**
 * The launcher and Next's bundles each hold a copy of Prisma, and share one client. That client knows a
 * `Prisma.sql` fragment by `instanceof`, and would send another copy's as a parameter. JSON cannot carry the mark.
 */
export function shareSqlFragments(): void {
  if (FRAGMENT in Prisma.Sql.prototype) return;
  Object.defineProperty(Prisma.Sql.prototype, FRAGMENT, { value: true });
  Object.defineProperty(Prisma.Sql, Symbol.hasInstance, {
    value: (value: unknown) => typeof value === 'object' && value !== null && FRAGMENT in value,
  });
}
