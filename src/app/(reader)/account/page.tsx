import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ApiTokens } from '@/components/account/ApiTokens';
import { ChangePassword } from '@/components/account/ChangePassword';
import { DeleteAccount } from '@/components/account/DeleteAccount';
import { LibraryLinks } from '@/components/libraries/LibraryLinks';
import { ExportChoices } from '@/components/shelves/ExportChoices';
import { ModelConsent } from '@/components/suggestions/ModelConsent';
import { PageHeader } from '@/components/ui/PageHeader';
import { Panel } from '@/components/ui/Panel';
import { listLinks } from '@/server/features/libraries/reader-links';
import { suggestionStatus } from '@/server/features/llm/wishes';
import { listApiTokens } from '@/server/platform/auth/api-tokens';
import { requirePageReader } from '@/server/platform/auth/pages';
import { hasPassword } from '@/server/platform/auth/passwords';

export const metadata: Metadata = { title: 'Account' };

export default async function AccountPage(): Promise<ReactNode> {
  const reader = await requirePageReader('/account');
  const signsIn = await hasPassword(reader.id);
  return (
    <div className="page max-w-3xl">
      <PageHeader title="Account" description={`Signed in as ${reader.name}${reader.isAdmin ? ', the admin' : ''}.`} />
      <div className="space-y-5">
        <LibraryLinks initial={{ libraries: await listLinks(reader.id) }} />
        <ModelConsent initial={await suggestionStatus(reader.id)} />
        {signsIn && <ChangePassword name={reader.name} />}
        <Panel title="Export">
          <ExportChoices />
        </Panel>
        <ApiTokens initial={{ tokens: await listApiTokens(reader.id) }} />
        <DeleteAccount reader={reader} hasPassword={signsIn} />
      </div>
    </div>
  );
}
