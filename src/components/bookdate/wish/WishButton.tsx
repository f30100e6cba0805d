import { Sparkles, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/IconButton';

interface WishButtonProps {
  wish: string;
  onOpen: () => void;
  onClear: () => void;
}

export function WishButton({ wish, onOpen, onClear }: WishButtonProps): ReactNode {
  return (
    <div className="deck-wish" data-wished={wish !== '' || undefined}>
      <button type="button" aria-haspopup="dialog" onClick={onOpen}>
        <Sparkles aria-hidden />
        {wish && <span className="sr-only">Your wish: </span>}
        <span dir="auto">{wish || 'What are you in the mood for?'}</span>
      </button>
      {wish && (
        <IconButton size="sm" label="Clear the wish" onClick={onClear}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
