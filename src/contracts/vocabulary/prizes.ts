/** The major prizes that one book can win. `outline.ts` has the format. */
export const PRIZE_OUTLINE = `
Booker Prize
International Booker Prize
Pulitzer Prize
National Book Award
National Book Critics Circle Award
Women's Prize
Costa Book Award
Dublin Literary Award
Giller Prize
Miles Franklin Award
Prix Goncourt
Akutagawa Prize
Walter Scott Prize
Baillie Gifford Prize
Royal Society Science Book Prize
Hugo Award
Nebula Award
Arthur C. Clarke Award
World Fantasy Award
Bram Stoker Award
Edgar Award
Gold Dagger
Newbery Medal
Caldecott Medal
Carnegie Medal
Printz Award
Eisner Award
`;
