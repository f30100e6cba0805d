/** When books are set, or what time they are about. `outline.ts` has the format. */
export const PERIOD_OUTLINE = `
prehistory
the ancient world
  Ancient Egypt
  Ancient Greece
  Ancient Rome
  biblical times
  Ancient China
the Middle Ages
  the Viking Age
  the Crusades
  the Wars of the Roses
the early modern era
  the Renaissance
  the 16th century
    the Tudor era
  the 17th century
  the Edo period
the 18th century
  the American Revolution
  the French Revolution
the 19th century
  the Regency
  the Napoleonic Wars
  the Victorian era
  the American Civil War
  the Old West
  the Gilded Age
the 20th century
  the 1900s
  the 1910s
    the First World War
    the Russian Revolution
  the 1920s
  the 1930s
    the Great Depression
    the Spanish Civil War
  the 1940s
  the 1950s
    the Korean War
  the 1960s
  the 1970s
  the 1980s
  the 1990s
  the Second World War
  the Cold War
  the Vietnam War
  the Troubles
the present day
the future
  the near future
  the far future
`;
