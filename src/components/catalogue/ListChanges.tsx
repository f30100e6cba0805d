import { Fragment, type ReactNode } from 'react';
import type { ListReport } from '@/contracts/catalogue';
import { countOf } from '@/contracts/wording';

/** Old beside new, for the books that are already here. */
export function ListChanges({ changes, changed }: Pick<ListReport, 'changes' | 'changed'>): ReactNode {
  if (changed === 0) return null;
  return (
    <section className="border-t pt-4">
      <h3 className="text-base">The list differs about {countOf(changed, 'book')}</h3>
      <ul className="divide-y">
        {changes.map(({ title, author, fields, unusedName }, place) => (
          <li key={place} className="py-2.5 wrap-anywhere">
            <p>
              <bdi className="font-serif text-base font-semibold">{title}</bdi>{' '}
              <bdi className="text-ink-faint">{author}</bdi>
            </p>
            <dl className="mt-1 grid grid-cols-[5.25rem_1fr] gap-x-3 gap-y-1">
              {unusedName && (
                <>
                  <dt className="text-ink-faint">Name</dt>
                  <dd>
                    Stays. The list has “<bdi>{unusedName}</bdi>”
                  </dd>
                </>
              )}
              {fields.map(({ field, from, to }) => (
                <Fragment key={field}>
                  <dt className="text-ink-faint">{field}</dt>
                  <dd>
                    <bdi className="text-ink-soft">{from ?? 'None'}</bdi>{' '}
                    <span role="img" aria-label="becomes">
                      →
                    </span>{' '}
                    <bdi className="font-medium">{to ?? 'None'}</bdi>
                  </dd>
                </Fragment>
              ))}
            </dl>
          </li>
        ))}
        {changed > changes.length && (
          <li className="py-2 text-ink-faint">and {(changed - changes.length).toLocaleString('en')} more</li>
        )}
      </ul>
    </section>
  );
}
