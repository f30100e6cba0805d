import type { ComponentType } from 'react';
import { SyncStatus } from '@/components/libraries/SyncStatus';
import type { Connection, Role } from '@/contracts/connections';

export interface RoleSection {
  title: string;
  description: string;
  /** What goes when a connection is removed. */
  onRemoval: string;
  /** More to show on each connection's card. */
  Extras?: ComponentType<{ connection: Connection }>;
}

export const ROLE_SECTIONS: Record<Role, RoleSection> = {
  library: {
    title: 'Libraries',
    description: 'Their books join the catalogue, and a request becomes available when its book appears.',
    onRemoval:
      'Books that only this library brought are no longer dealt, and readers’ keys to it are forgotten. Shelves stay as they are.',
    Extras: SyncStatus,
  },

  notify: {
    title: 'Notifications',
    description: 'Hear about requests without opening BookDate.',
    onRemoval: 'Its deliveries go too, and those still waiting are not sent.',
  },
  forward: {
    title: 'Forwarding',
    description: 'Hand approved requests to a request manager. Reach any other through a webhook.',
    onRemoval: 'Its deliveries go too. Requests that were already forwarded stay there.',
  },

  llm: {
    title: 'Language model',
    description:
      'Optional. It turns a reader’s wish into more books to deal. Of several, the first that is on is used.',
    onRemoval: 'Wishes will go on working without it.',
  },
};
