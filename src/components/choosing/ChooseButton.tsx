import { Scale } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';

export function ChooseButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button {...props}>
      <Scale aria-hidden />
      Help me choose
    </Button>
  );
}
