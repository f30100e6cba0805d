import { Sparkles, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/IconButton';

interface WishButtonProps {
  wish: string;
  label?: string;
  onOpen: () => void;
  onClear?: () => void;
}

export function WishButton({ wish, label = 'Your wish', onOpen, onClear }: WishButtonProps): ReactNode {
  return (
    <div className="deck-wish" data-wished={wish !== '' || undefined}>
      <button type="button" aria-haspopup={onClear && 'dialog'} onClick={onOpen}>
        <Sparkles aria-hidden />
        {wish && <span className="sr-only">{label}: </span>}
        <span dir="auto">{wish || 'What are you in the mood for?'}</span>
      </button>
      {wish && onClear && (
        <IconButton size="sm" label="Clear the wish" onClick={onClear}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
