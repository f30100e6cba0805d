import { Plus, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Chip } from '@/components/ui/Chip';
import { SearchInput } from '@/components/ui/SearchInput';
import { foldText } from '@/contracts/identity';

const MOST_SUGGESTIONS = 8;

interface ChoiceListProps<Option extends string> {
  searchLabel: string;
  options: readonly Option[];
  /** What to offer before anything is typed. */
  suggested: readonly Option[];
  labelOf: (option: Option) => string;
  chosen: Option[];
  onChange: (chosen: Option[]) => void;
}

/** Picks several from a list too long to show whole. */
export function ChoiceList<Option extends string>(props: ChoiceListProps<Option>): ReactNode {
  const { searchLabel, options, suggested, labelOf, chosen, onChange } = props;
  const [query, setQuery] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  // Chips keep their places as they are pressed.
  const pinned = useRef(chosen).current;
  // Shortest first, so that Enter takes "war" and not "civil war".
  const matches = options
    .filter((option) => foldText(labelOf(option)).includes(foldText(query)))
    .toSorted((a, b) => labelOf(a).length - labelOf(b).length);
  const offered = query
    ? matches.slice(0, MOST_SUGGESTIONS)
    : [...new Set([...pinned, ...suggested, ...(showsAll ? options : []), ...chosen])];
  const toggle = (option: Option): void =>
    onChange(chosen.includes(option) ? chosen.filter((other) => other !== option) : [...chosen, option]);

  return (
    <div className="flex flex-col gap-2.5">
      <SearchInput
        label={searchLabel}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (query && matches[0] && !chosen.includes(matches[0])) toggle(matches[0]);
          setQuery('');
        }}
      />
      <div className="flex flex-wrap items-center gap-1.5">
        {offered.map((option) => (
          <Chip key={option} selected={chosen.includes(option)} onClick={() => toggle(option)}>
            {labelOf(option)}
            {chosen.includes(option) ? <X aria-hidden /> : <Plus aria-hidden />}
          </Chip>
        ))}
        {query && offered.length === 0 && <p className="text-sm text-ink-faint">Nothing matches that.</p>}
        {!query && suggested.length < options.length && (
          <button type="button" className="link p-2 text-sm" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${options.length}`}
          </button>
        )}
      </div>
    </div>
  );
}
