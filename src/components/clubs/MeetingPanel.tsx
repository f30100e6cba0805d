import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LocalTime, toFieldTime } from '@/components/dates/LocalTime';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { FormDialog } from '@/components/ui/FormDialog';
import { LinkButton } from '@/components/ui/LinkButton';
import { Panel } from '@/components/ui/Panel';
import type { ClubBookView, ClubView } from '@/contracts/clubs';
import { MEETING_HOURS } from '@/contracts/date-terms';
import { callClub } from './call-club';

interface MeetingProps {
  club: ClubView;
  chosen: ClubBookView;
}

/** A meeting that is under way is not yet past. */
export const isAhead = (at: string): boolean => Date.parse(at) + MEETING_HOURS * 60 * 60 * 1000 > Date.now();

export function MeetingPanel({ club, chosen }: MeetingProps): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const { meeting } = chosen;
  const { isHost } = club.me;
  const edit = isHost && (
    <Button size="sm" onClick={() => setIsEditing(true)}>
      {meeting ? 'Change' : 'Set the day'}
    </Button>
  );
  // A club may choose its next book before it has met about the last.
  const hasOthers = club.books.some((other) => other !== chosen && other.meeting && isAhead(other.meeting.at));
  const title = hasOthers || chosen !== club.books[0] ? `The meeting about ${chosen.book.title}` : 'The meeting';
  const advice = isHost
    ? 'Choose a day, and everyone can add it to their calendar.'
    : 'The host has not set a day yet.';
  return (
    <>
      <Panel title={title} description={!meeting && advice} actions={edit}>
        {meeting && (
          <>
            <p className="min-h-7 font-serif text-xl/snug text-accent">
              <LocalTime at={meeting.at} as="meeting" lead={isAhead(meeting.at) ? '' : 'Was on '} />
            </p>
            <p dir="auto" className="text-ink-soft">
              {meeting.place}
            </p>
            {isAhead(meeting.at) && (
              <LinkButton size="sm" className="mt-3" href={`/api/clubs/${club.code}/books/${chosen.id}/calendar`}>
                <CalendarPlus aria-hidden />
                Add to my calendar
              </LinkButton>
            )}
          </>
        )}
      </Panel>
      {isEditing && <MeetingDialog {...{ club, chosen }} onClose={() => setIsEditing(false)} />}
    </>
  );
}

function MeetingDialog({ club, chosen, onClose }: MeetingProps & { onClose: () => void }): ReactNode {
  const [time, setTime] = useState(toFieldTime(chosen.meeting?.at));
  // Most clubs meet where they met last.
  const [place, setPlace] = useState((chosen.meeting ?? club.books[1]?.meeting)?.place ?? '');
  const save = (at: string | null): Promise<void> =>
    callClub(club, 'PUT', `/books/${chosen.id}/meeting`, { at, place }).then(onClose);
  return (
    <FormDialog
      title="The meeting"
      submitLabel="Save"
      aside={chosen.meeting ? { label: 'Call it off', onPress: () => save(null) } : undefined}
      onSubmit={() => save(new Date(time).toISOString())}
      onClose={onClose}
    >
      <Field label="Day and time">
        <Input
          type="datetime-local"
          required
          max="9999-12-31T23:59"
          value={time}
          onChange={({ target }) => setTime(target.value)}
        />
      </Field>
      <Field label="Place" hint="Optional.">
        <Input maxLength={200} autoComplete="off" value={place} onChange={({ target }) => setPlace(target.value)} />
      </Field>
    </FormDialog>
  );
}
