import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Panel } from '@/components/ui/Panel';
import type { Facet } from '@/contracts/taste';
import { FacetRow } from './FacetRow';

const SHOWN_AT_FIRST = 6;

interface FacetChartProps {
  title: string;
  facets: Facet[];
  /** Names keep their own capitals. */
  isNames?: boolean;
}

export function FacetChart({ title, facets, isNames = false }: FacetChartProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (facets.length === 0) return null;
  const longest = Math.max(1, ...facets.map(({ drawnTo, putOff }) => drawnTo + putOff));
  const shown = facets.filter(({ leaning }, rank) => showsAll || rank < SHOWN_AT_FIRST || leaning);

  return (
    <Panel title={title}>
      <ul className="space-y-2">
        {shown.map((facet) => (
          <FacetRow key={facet.facet} facet={facet} longest={longest} isName={isNames} />
        ))}
      </ul>
      {facets.length > SHOWN_AT_FIRST && (
        <Button
          variant="ghost"
          size="sm"
          className="mt-3 -mb-2 -ml-3.5"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${facets.length}`}
          <span className="sr-only"> {title.toLowerCase()}</span>
        </Button>
      )}
    </Panel>
  );
}
