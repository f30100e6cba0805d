import type { ComponentProps, ReactNode } from 'react';
import { Select } from '@/components/ui/Field';
import type { ShelfStatus } from '@/contracts/history';
import { SHELF_NAMES } from '@/contracts/shelf-names';

const STATUSES: ShelfStatus[] = ['want', 'reading', 'read', 'dnf', 'passed'];

interface ShelfSelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  value: ShelfStatus;
  onChange: (status: ShelfStatus) => void;
}

export function ShelfSelect({ onChange, ...rest }: ShelfSelectProps): ReactNode {
  return (
    <Select onChange={(event) => onChange(event.target.value as ShelfStatus)} {...rest}>
      {STATUSES.map((status) => (
        <option key={status} value={status}>
          {SHELF_NAMES[status]}
        </option>
      ))}
    </Select>
  );
}
