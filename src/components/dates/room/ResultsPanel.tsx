import { Heart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Confirmed } from '@/components/ui/Confirmed';
import { Panel } from '@/components/ui/Panel';
import type { LiveDate, MatchVotes, Standing } from '@/contracts/dates';
import { nameList, OBJECTION_WORDS, VERDICT_LABELS } from '../wording';
import { BookRow } from './BookRow';
import type { SeatProps } from './seat';

const SHOWN_AT_FIRST = 4;
const MOST_DROPPED = 3;

/** The ranked result, live. The host picks the winner from it. */
export function ResultsPanel(seat: SeatProps): ReactNode {
  const { ranking, dropped, date } = seat.live;
  const [showsAll, setShowsAll] = useState(false);
  const leaders = ranking.filter(({ isMatch }, place) => isMatch || place < SHOWN_AT_FIRST);
  const missed = dropped
    .filter(({ cardId, yes }) => yes > 0 && !ranking.some((standing) => standing.cardId === cardId))
    .sort((a, b) => b.yes - a.yes)
    .slice(0, MOST_DROPPED);
  const advice = date.isClosed
    ? `No book ${missed.length > 0 ? 'in the running ' : ''}got a yes${seat.live.lateYeses.length > 0 ? ' in time' : ''}.`
    : 'Books appear here as people swipe right, the best liked first.';
  return (
    <Panel title="Results" description={ranking.every(({ yes }) => yes === 0) && advice}>
      {ranking.length > 0 && (
        <ol className="divide-y">
          {(showsAll ? ranking : leaders).map((standing, place) => (
            <Result key={standing.cardId} {...seat} standing={standing} isFirst={place === 0} />
          ))}
        </ol>
      )}
      {leaders.length < ranking.length && (
        <Button size="sm" variant="ghost" className="mt-3 w-full" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show ${ranking.length - leaders.length} more`}
        </Button>
      )}
      {missed.length > 0 && !date.winnerCardId && (
        <section className="mt-4 border-t pt-4">
          <h3 className="eyebrow mb-3 font-sans">Out of the running</h3>
          <ul className="divide-y">
            {missed.map(({ cardId, yes }) => (
              <Result key={cardId} {...seat} standing={{ cardId, yes, isMatch: false }} isFirst={false} />
            ))}
          </ul>
        </section>
      )}
    </Panel>
  );
}

function Result({
  live,
  me,
  store,
  standing,
  isFirst,
}: SeatProps & { standing: Standing; isFirst: boolean }): ReactNode {
  const { cardId, yes, isMatch } = standing;
  const card = live.deck.find(({ id }) => id === cardId);
  const match = live.matchVotes.find((votes) => votes.cardId === cardId);
  const why = live.dropped.find((one) => one.cardId === cardId)?.why;
  const lateYes = live.lateYeses.find((one) => one.cardId === cardId)?.yes;
  if (!card) return null;

  const pick = me.isHost && !live.date.winnerCardId && why !== 'won' && why !== 'gone' && (
    <Confirmed
      title={`Make “${card.title}” the winner?`}
      confirmLabel="Pick the winner"
      action={() => store.call('/winner', { body: { cardId } })}
      trigger={(ask) => (
        <Button
          size="sm"
          variant={isFirst && (isMatch || live.date.isClosed) ? 'primary' : 'secondary'}
          aria-label={`Pick ${card.title}`}
          onClick={ask}
        >
          Pick
        </Button>
      )}
    >
      This closes the date for good, and puts the book on each reader’s want-to-read shelf, unless they have read or
      begun it.
    </Confirmed>
  );
  return (
    <BookRow book={card} details={{ card, isGuest: me.isGuest }} action={pick}>
      <p className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-ink-soft">
        {isMatch && (
          <Badge tone="accent">
            <Heart aria-hidden className="fill-current" />
            Match
          </Badge>
        )}
        {yes === 0 && !lateYes ? 'On the shortlist' : `${yes} of ${live.members.length} would read it`}
        {me.isHost && lateYes && <Badge>+{lateYes} late</Badge>}
      </p>
      {why && <p className="mt-1 text-xs text-caution">{OBJECTION_WORDS[why]}</p>}
      {match && <p className="mt-1 text-xs text-ink-faint wrap-anywhere">{describeVotes(live, match)}</p>}
    </BookRow>
  );
}

/** "Ana and Ben: yes · Cy (joined later): no". */
function describeVotes({ members }: LiveDate, { votes }: MatchVotes): string {
  const groups = new Map<string, string[]>();
  for (const { memberId, verdict, joinedLater } of votes) {
    const said = `${joinedLater ? ' (joined later)' : ''}: ${verdict ? VERDICT_LABELS[verdict] : 'no vote'}`;
    groups.set(said, [...(groups.get(said) ?? []), members.find(({ id }) => id === memberId)?.name ?? '']);
  }
  return [...groups].map(([said, names]) => nameList(names, 6) + said).join(' · ');
}
