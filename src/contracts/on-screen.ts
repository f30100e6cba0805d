/** How many cards the stack shows. Neither the server nor the browser changes these under the reader. */
export const CARDS_ON_SCREEN = 3;
