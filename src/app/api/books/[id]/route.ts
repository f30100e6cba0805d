import { Refusal } from '@/contracts/errors';
import { bookPageSchema } from '@/contracts/taste';
import { route } from '@/server/api/route';
import { loadBookPage } from '@/server/features/taste/book-page';

export const GET = route(
  { summary: 'One book, with why it fits you, its series and more like it', access: 'reader', reply: bookPageSchema },
  async ({ reader, param }) => {
    const page = await loadBookPage(reader.id, param('id'));
    if (!page) throw new Refusal(404, 'unknown_book', 'The catalogue has no such book.');
    return page;
  },
);
