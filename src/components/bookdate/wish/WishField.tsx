import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { Textarea } from '@/components/ui/Field';
import type { WishPreview } from '@/contracts/wish';
import { MAX_WISH_LENGTH } from '@/contracts/wish-wording';
import { WishParts } from './WishParts';

interface WishFieldProps {
  label: string;
  value: string;
  onChange: (typed: string) => void;
  /** What to say of a wish once some of it is understood. */
  verdictOn?: (preview: WishPreview) => string;
}

/** A wish, with how it is read as it is typed. Enter sends its form. */
export function WishField({ label, value, onChange, verdictOn }: WishFieldProps): ReactNode {
  const wish = value.trim();
  const { data: preview, isPlaceholderData } = useQuery({ ...queries.wishPreview(wish), enabled: wish !== '' });
  return (
    <>
      <Textarea
        data-autofocus
        aria-label={label}
        rows={2}
        enterKeyHint="go"
        maxLength={MAX_WISH_LENGTH}
        placeholder="A short mystery set in Japan, nothing gory"
        className="field-sizing-content max-h-40 min-h-17 shrink-0 resize-none"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      {wish && preview && (
        // An earlier reading's buttons would undo what has been typed since.
        <fieldset disabled={isPlaceholderData} className="flex min-w-0 flex-col gap-4">
          <WishParts parts={preview.understood.parts} onChange={onChange} />
          <p role="status" className="text-sm text-ink-soft">
            {preview.understood.wanted.length + preview.understood.unwanted.length === 0
              ? 'Try a genre, a mood, a place, a subject, an author or a book that you liked, in English.'
              : verdictOn?.(preview)}
          </p>
        </fieldset>
      )}
    </>
  );
}
