import { route } from '@/server/api/route';
import { signOut } from '@/server/platform/auth/sessions';

export const POST = route({ summary: 'Sign out', access: 'anyone' }, ({ request }) => signOut(request));
