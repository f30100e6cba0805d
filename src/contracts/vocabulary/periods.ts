/** When books are set, or what time they are about. `outline.ts` has the format. */
export const PERIOD_OUTLINE = `
prehistory = prehistoric, prehistoric peoples, Stone Age
the ancient world = antiquity, ancient history, ancient times
  Ancient Egypt = pharaohs
  Ancient Greece = classical Greece
  Ancient Rome = Roman Empire, Roman Republic, Roman history
  biblical times
  Ancient China
the Middle Ages = medieval, mediaeval, medieval history, Dark Ages
  the Viking Age
  the Crusades
  the Wars of the Roses
the early modern era
  the Renaissance
  the 16th century = sixteenth century, 1500s
    the Tudor era = Tudor, Tudors, Tudor England, Elizabethan
  the 17th century = seventeenth century, 1600s
  the Edo period
the 18th century = eighteenth century, 1700s
  the American Revolution = Revolutionary War, American War of Independence, Revolution 1775-1783
  the French Revolution = Revolution 1789-1799
the 19th century = nineteenth century, 1800s
  the Regency = Regency era, Regency England, Regency romance
  the Napoleonic Wars = Napoleonic, Napoleonic Wars 1800-1815
  the Victorian era = Victorian, Victorian England, Victorian age
  the American Civil War = US Civil War, Civil War 1861-1865
  the Old West = Wild West
  the Gilded Age
the 20th century = twentieth century
  the 1900s
  the 1910s
    the First World War = WWI, WW1, World War I, World War 1, World War One, Great War, World War 1914-1918
    the Russian Revolution = Revolution 1917-1921
  the 1920s = twenties, Jazz Age, Roaring Twenties
  the 1930s = thirties
    the Great Depression = Depression era
    the Spanish Civil War = Civil War 1936-1939
  the 1940s = forties
  the 1950s = fifties
    the Korean War = Korean War 1950-1953
  the 1960s = sixties
  the 1970s = seventies
  the 1980s = eighties
  the 1990s = nineties
  the Second World War = WWII, WW2, World War II, World War 2, World War Two, World War 1939-1945
  the Cold War
  the Vietnam War = Vietnam War 1961-1975
  the Troubles
the present day = 21st century, modern day
the future
  the near future
  the far future
`;
