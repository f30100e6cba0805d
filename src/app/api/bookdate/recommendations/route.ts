import { deckRoute } from '@/server/deck/routes';

export const GET = deckRoute;
