import { moveRequests } from './write';

const LEFT_THE_LIBRARY = 'The library no longer has this book.';

/** Brings requests into line with what the libraries hold. One that the admin marked available stays so. */
export async function updateAvailability(): Promise<void> {
  await moveRequests('arrive', { book: { holdings: { some: {} } } });
  await moveRequests('leave', { byLibrary: true, book: { holdings: { none: {} } } }, { note: LEFT_THE_LIBRARY });
}
