import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Stars, StarsInput } from '@/components/ui/Stars';
import { toastError } from '@/components/ui/toast';
import type { ClubBookView, ClubView } from '@/contracts/clubs';
import { countOf } from '@/contracts/wording';
import { callClub } from './call-club';

/** One's own stars for a book, the club's mean, and each member's. */
export function Ratings({ club, chosen }: { club: ClubView; chosen: ClubBookView }): ReactNode {
  const { id, book, ratings, mean } = chosen;
  const rating = useMutation({
    mutationFn: (stars: number | null) => callClub(club, 'PUT', `/books/${id}/rating`, { stars }),
    onError: toastError,
    scope: { id },
  });
  const saved = ratings.find(({ memberId }) => memberId === club.me.id)?.stars ?? null;
  const mine = rating.isPending ? rating.variables : saved;
  return (
    <>
      <div className="-ml-1.5 flex flex-wrap items-center gap-x-2">
        <StarsInput label={`Your stars for ${book.title}`} value={mine} onChange={rating.mutate} />
        {mine !== null && (
          <Button
            size="sm"
            variant="ghost"
            aria-label={`Clear your stars for ${book.title}`}
            onClick={() => rating.mutate(null)}
          >
            Clear
          </Button>
        )}
      </div>
      {mean !== null && (
        <>
          <p className="mt-2 text-sm text-ink-soft">
            <span className="font-serif text-xl font-semibold text-ink">{mean.toFixed(1)}</span> is the club’s mean, of{' '}
            {countOf(ratings.length, 'rating')}
          </p>
          <ul aria-label={`Stars for ${book.title}`} className="mt-1.5 flex flex-wrap gap-x-5 gap-y-1 text-sm">
            {ratings.map(({ memberId, stars }) => (
              <li key={memberId} className="flex max-w-full items-center gap-1.5">
                <bdi className="truncate">{club.members.find((member) => member.id === memberId)?.name}</bdi>
                <Stars value={stars} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
