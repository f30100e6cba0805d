import { signOut } from '@/server/auth/sessions';
import { route } from '@/server/http/route';

export const POST = route({ summary: 'Sign out', access: 'anyone' }, ({ request }) => signOut(request));
