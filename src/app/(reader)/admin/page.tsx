import { redirect } from 'next/navigation';
import { requirePageAdmin } from '@/server/platform/auth/pages';

export default async function AdminPage(): Promise<never> {
  await requirePageAdmin('/admin');
  redirect('/admin/requests');
}
