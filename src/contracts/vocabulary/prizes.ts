/** The major prizes that one book can win. `outline.ts` has the format. */
export const PRIZE_OUTLINE = `
Booker Prize = Booker, Man Booker, Man Booker Prize
International Booker Prize = International Booker, Man Booker International Prize
Pulitzer Prize = Pulitzer
National Book Award = National Book
National Book Critics Circle Award = National Book Critics Circle
Women's Prize = Women's Prize for Fiction, Orange Prize, Orange, Baileys Prize
Costa Book Award = Costa, Costa Award, Whitbread, Whitbread Award
Dublin Literary Award = IMPAC
Giller Prize = Giller
Miles Franklin Award = Miles Franklin
Prix Goncourt = Goncourt
Akutagawa Prize = Akutagawa
Walter Scott Prize
Baillie Gifford Prize = Baillie Gifford, Samuel Johnson Prize
Royal Society Science Book Prize
Hugo Award = Hugo
Nebula Award = Nebula
Arthur C. Clarke Award = Clarke Award
World Fantasy Award = World Fantasy
Bram Stoker Award = Stoker Award
Edgar Award = Edgar
Gold Dagger = CWA Gold Dagger
Newbery Medal = Newbery, Newberry, Newbery Award
Caldecott Medal = Caldecott, Caldecott Award
Carnegie Medal = Carnegie
Printz Award = Printz, Michael L. Printz Award
Eisner Award = Eisner
`;
