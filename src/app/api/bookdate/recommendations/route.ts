import { deckRoute } from '@/server/api/routes';

export const GET = deckRoute;
