import { ArrowLeftRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Chip } from '@/components/ui/Chip';
import type { WishPart } from '@/contracts/wish';
import { refused, STANCE_LEADS } from '@/contracts/wish-wording';

interface WishPartsProps {
  parts: WishPart[];
  onChange: (wish: string) => void;
}

const TONES: Partial<Record<WishPart['stance'], string>> = {
  wanted: 'border-transparent bg-accent-wash text-accent',
  unwanted: 'border-transparent bg-caution-wash text-caution',
};

/** How each part of a wish was read. A tap turns one round or drops it. */
export function WishParts({ parts, onChange }: WishPartsProps): ReactNode {
  return Object.entries(STANCE_LEADS).map(([stance, lead]) => {
    const some = parts.filter((part) => part.stance === stance);
    return (
      some.length > 0 && (
        <section key={stance}>
          <h3 className="eyebrow mb-1.5 font-sans">{lead}</h3>
          <ul aria-label={lead} className="flex flex-wrap gap-1.5">
            {some.map((part) =>
              stance === 'unsure' ? (
                <Question key={part.label} {...{ part, onChange }} />
              ) : (
                <Reading key={part.label} {...{ part, onChange }} />
              ),
            )}
          </ul>
        </section>
      )
    );
  });
}

type PartProps = Pick<WishPartsProps, 'onChange'> & { part: WishPart };

function Reading({ part: { label, stance, without, asWanted, asUnwanted }, onChange }: PartProps): ReactNode {
  const turned = asWanted ?? asUnwanted;
  return (
    <li
      className={`flex min-h-10 max-w-full items-stretch rounded-full border text-sm font-medium [&_svg]:size-3.5 [&_svg]:shrink-0 ${TONES[stance] ?? 'border-dashed border-line-strong text-ink-soft'}`}
    >
      {turned === null ? (
        <span className="self-center truncate pl-3.5">{label}</span>
      ) : (
        <button
          type="button"
          aria-label={`${label}: ${asWanted ? 'look for it' : 'leave it out'} instead`}
          className="flex min-w-0 items-center gap-2 rounded-l-full pl-3.5"
          onClick={() => onChange(turned)}
        >
          <span className="truncate">{label}</span>
          <ArrowLeftRight aria-hidden className="opacity-70" />
        </button>
      )}
      <button
        type="button"
        aria-label={`Drop “${label}”`}
        className="rounded-r-full px-3"
        onClick={() => onChange(without)}
      >
        <X aria-hidden />
      </button>
    </li>
  );
}

function Question({ part: { label, without, asWanted, asUnwanted }, onChange }: PartProps): ReactNode {
  return (
    <li className="flex w-full flex-wrap gap-1.5">
      {asWanted && <Chip onClick={() => onChange(asWanted)}>Yes, {label}</Chip>}
      {asUnwanted && <Chip onClick={() => onChange(asUnwanted)}>{refused(label).replace('n', 'N')}</Chip>}
      <Chip onClick={() => onChange(without)}>Either</Chip>
    </li>
  );
}
