/** Booklore and its fork Grimmory keep to the standard, but do not link to a book's page. */
import { standard, type Dialect } from './standard';

export const booklore: Dialect = {
  name: 'Booklore',
  recognises: (root) => /^urn:(booklore|grimmory):/.test(root.id),
  async *list(session, root) {
    const home = root.url.origin + root.url.pathname.replace(/\/api\/v\d+\/opds.*/, '');
    for await (const items of standard.list(session, root)) {
      yield items.map((item) => {
        const id = /:book:(\d+)$/.exec(item.key)?.[1];
        return { ...item, link: id && `${home}/book/${id}` };
      });
    }
  },
};
