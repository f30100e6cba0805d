/** Settings that keep a test away from the developer's own install and from every outside site. */
export const ISOLATED = {
  DATABASE_URL: '',
  BOOKDATE_URL: '',
  BOOKDATE_HOST: '',
  BOOKDATE_OPENLIBRARY_URL: 'off',
  BOOKDATE_GOODBOOKS_URL: 'off',
};
