- title: The Wager
  author: David Grann
  authorCountry: United States
  otherTitles:
    es: [Los náufragos del Wager]
    fr: [Les Naufragés du Wager]
  year: 2023
  pages: 352
  language: en
  reach: 4
  tags: [history, non-fiction, tense, informative, survival, fast-paced, adult]
  places: [at sea, Chile]
  periods: [the 18th century]
  subjects: [shipwreck, survival, sea voyage, naval warfare, empire, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, death, animal-death, serious-illness]
  readAlikes:
    - Endurance by Alfred Lansing
    - Madhouse at the End of the Earth by Julian Sancton
    - Into Thin Air by Jon Krakauer
    - Dead Wake by Erik Larson
  blurb: In 1742 thirty skeletal British sailors washed up in Brazil and were hailed as heroes. Months later three more reached Chile and called them mutineers. Grann pieces together the shipwreck from rival journals, each written with the gallows in mind.

- title: Killers of the Flower Moon
  author: David Grann
  authorCountry: United States
  otherTitles:
    es: [Los asesinos de la luna]
    de: [Das Verbrechen]
    fr: [La Note américaine]
    it: [Gli assassini della terra rossa]
    pt: [Assassinos da Lua das Flores]
  year: 2017
  pages: 338
  language: en
  reach: 5
  tags: [true-crime, history, non-fiction, dark, informative, race, detective, medium-paced, adult]
  places: [Oklahoma]
  periods: [the 1920s]
  subjects: [murder, Indigenous peoples, FBI, conspiracy, racism, corruption, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - The Devil in the White City by Erik Larson
    - Say Nothing by Patrick Radden Keefe
    - In Cold Blood by Truman Capote
    - A Fever in the Heartland by Timothy Egan
  blurb: Oil made the Osage of Oklahoma enormously rich, and in the 1920s they began to be shot, poisoned and blown up. The young FBI claimed to have solved it. Grann goes back to the archives and finds how much it left out.

- title: The Lost City of Z
  author: David Grann
  authorCountry: United States
  year: 2009
  pages: 339
  language: en
  reach: 3
  tags: [history, travel, non-fiction, tense, atmospheric, survival, fast-paced, adult]
  places: [the Amazon]
  periods: [the 1920s, the 1910s]
  subjects: [exploration, jungle, obsession, missing persons, archaeology, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, death, animal-death, racism]
  readAlikes:
    - Endurance by Alfred Lansing
    - Into the Wild by Jon Krakauer
    - Madhouse at the End of the Earth by Julian Sancton
    - The Invention of Nature by Andrea Wulf
  blurb: Percy Fawcett walked into the Amazon in 1925 with his son, looking for a ruined civilisation, and never came out. Many died searching for him. Grann, who does not even camp, finds the explorer's private papers and follows.

- title: Say Nothing
  author: Patrick Radden Keefe
  authorCountry: United States
  year: 2018
  pages: 441
  language: en
  reach: 4
  tags: [history, true-crime, non-fiction, dark, tense, war, medium-paced, adult]
  places: [Belfast]
  periods: [the Troubles]
  subjects: [terrorism, murder, missing persons, memory, investigative journalism, narrative non-fiction]
  prizes: [National Book Critics Circle Award 2019]
  minAge: 16
  contentNotes: [child-abuse, violence, torture, death, eating-disorder, addiction]
  readAlikes:
    - Killers of the Flower Moon by David Grann
    - The Spy and the Traitor by Ben Macintyre
    - Nothing to Envy by Barbara Demick
    - Midnight in Chernobyl by Adam Higginbotham
  blurb: In 1972 a widowed mother of ten was taken from her Belfast flat and never returned. Keefe sets her disappearance against the lives of young IRA volunteers, above all Dolours Price, and what became of them when peace made their deeds pointless.

- title: Empire of Pain
  author: Patrick Radden Keefe
  authorCountry: United States
  year: 2021
  pages: 535
  language: en
  reach: 4
  tags: [true-crime, history, business, non-fiction, dark, informative, family, medicine, medium-paced, adult]
  places: [United States]
  periods: [the 20th century, the present day]
  subjects: [addiction, the very rich, family saga, company histories, corruption, investigative journalism]
  prizes: [Baillie Gifford Prize 2021]
  minAge: 16
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - Bad Blood by John Carreyrou
    - Hidden Valley Road by Robert Kolker
    - Demon Copperhead by Barbara Kingsolver
    - Catch and Kill by Ronan Farrow
  blurb: The Sackler name was on museums everywhere and kept well away from OxyContin, which paid for so much of it. Keefe follows three generations, from the brother who pioneered drug advertising to heirs who could not see what they had done wrong.

- title: Bad Blood
  author: John Carreyrou
  authorCountry: United States
  year: 2018
  pages: 339
  language: en
  reach: 4
  tags: [true-crime, business, technology, non-fiction, tense, informative, medicine, fast-paced, adult]
  places: [Silicon Valley]
  periods: [the present day]
  subjects: [fraud, tech industry, investigative journalism, entrepreneurship, medicine, company histories]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Empire of Pain by Patrick Radden Keefe
    - Careless People by Sarah Wynn-Williams
    - Going Infinite by Michael Lewis
    - The Big Short by Michael Lewis
  blurb: Theranos was valued at nine billion dollars for a blood-testing machine that did not work. The reporter who exposed it shows how Elizabeth Holmes charmed statesmen and terrorised staff, and how a few junior employees refused to keep quiet.

- title: I'll Be Gone in the Dark
  author: Michelle McNamara
  authorCountry: United States
  year: 2018
  pages: 328
  language: en
  reach: 4
  tags: [true-crime, memoir, non-fiction, dark, tense, serial-killer, medium-paced, adult]
  places: [California]
  periods: [the 1970s, the 1980s]
  subjects: [serial killers, cold case, obsession, forensics, investigative journalism]
  minAge: 18
  contentNotes: [sexual-violence, violence, scary, death]
  readAlikes:
    - The Stranger Beside Me by Ann Rule
    - In Cold Blood by Truman Capote
    - Mindhunter by John E. Douglas
    - Bright Young Women by Jessica Knoll
  blurb: McNamara spent her nights, in her daughter's playroom, hunting the masked man who terrorised California suburbs for a decade. She died with the book unfinished and him unnamed. Two months after it appeared, police made an arrest.

- title: In Cold Blood
  author: Truman Capote
  authorCountry: United States
  otherTitles:
    es: [A sangre fría]
    de: [Kaltblütig]
    fr: [De sang-froid]
    it: [A sangue freddo]
    pt: [A Sangue Frio]
  year: 1965
  pages: 343
  language: en
  reach: 5
  tags: [true-crime, classics, non-fiction, dark, atmospheric, small-town, medium-paced, adult]
  places: [Kansas]
  periods: [the 1950s, the 1960s]
  subjects: [murder, small town, narrative non-fiction, prison, justice, on the run]
  minAge: 16
  contentNotes: [child-abuse, violence, death, child-death]
  readAlikes:
    - Killers of the Flower Moon by David Grann
    - The Stranger Beside Me by Ann Rule
    - Midnight in the Garden of Good and Evil by John Berendt
    - I'll Be Gone in the Dark by Michelle McNamara
  blurb: Two ex-convicts drove across Kansas in 1959 to rob a safe that did not exist, and killed a family of four. Capote recreates the last day, the manhunt and the wait for the gallows, growing uncomfortably close to one killer.

- title: The Stranger Beside Me
  author: Ann Rule
  authorCountry: United States
  year: 1980
  pages: 548
  language: en
  reach: 4
  tags: [true-crime, memoir, non-fiction, dark, tense, serial-killer, medium-paced, adult]
  places: [Seattle, Florida, Utah]
  periods: [the 1970s]
  subjects: [serial killers, murder, courtroom drama, missing persons, betrayal]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death, child-death]
  readAlikes:
    - I'll Be Gone in the Dark by Michelle McNamara
    - Mindhunter by John E. Douglas
    - Bright Young Women by Jessica Knoll
    - In Cold Blood by Truman Capote
  blurb: Rule had a contract to write about the unsolved murders of young women around Seattle. She also had a kind, handsome friend from night shifts at a crisis line, who used to walk her to her car. His name was Ted Bundy.

- title: Mindhunter
  author: John E. Douglas
  coAuthors: [Mark Olshaker]
  authorCountry: United States
  year: 1995
  pages: 397
  language: en
  reach: 4
  tags: [true-crime, memoir, psychology, non-fiction, dark, informative, serial-killer, detective, medium-paced, adult]
  places: [United States]
  periods: [the 1970s, the 1980s]
  subjects: [serial killers, FBI, psychology, case studies, forensics]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, child-death]
  readAlikes:
    - The Stranger Beside Me by Ann Rule
    - I'll Be Gone in the Dark by Michelle McNamara
    - The Silence of the Lambs by Thomas Harris
    - Red Dragon by Thomas Harris
  blurb: An FBI agent had the idea of going into prisons and asking murderers why. Douglas recounts those interviews and the profiling method he built from them, with no false modesty and some honesty about what it did to his health.

- title: The Devil in the White City
  author: Erik Larson
  authorCountry: United States
  year: 2003
  pages: 447
  language: en
  reach: 5
  tags: [true-crime, history, non-fiction, dark, atmospheric, serial-killer, medium-paced, adult]
  places: [Chicago]
  periods: [the Gilded Age]
  subjects: [serial killers, architecture, narrative non-fiction, engineering, con artists]
  minAge: 16
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Killers of the Flower Moon by David Grann
    - Midnight in the Garden of Good and Evil by John Berendt
    - In Cold Blood by Truman Capote
    - The Five by Hallie Rubenhold
  blurb: An architect has barely two years to raise the 1893 World's Fair from a Chicago swamp. A few streets away a charming doctor is building a hotel for its young women visitors, with a kiln in the basement.

- title: The Splendid and the Vile
  author: Erik Larson
  authorCountry: United States
  year: 2020
  pages: 585
  language: en
  reach: 4
  tags: [history, biography, non-fiction, tense, inspiring, war, family, medium-paced, adult]
  places: [London]
  periods: [the Second World War]
  subjects: [the home front, air war, leadership, diplomacy, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - A Woman of No Importance by Sonia Purnell
    - The Spy and the Traitor by Ben Macintyre
    - Team of Rivals by Doris Kearns Goodwin
    - The Boys in the Boat by Daniel James Brown
  blurb: Churchill's first year as prime minister, day by day, from the diaries of those in the house. Bombs fall on London while he dictates from the bath, his daughter goes dancing and his son runs up gambling debts.

- title: Dead Wake
  author: Erik Larson
  authorCountry: United States
  year: 2015
  pages: 430
  language: en
  reach: 4
  tags: [history, non-fiction, tense, sad, war, survival, medium-paced, adult]
  places: [at sea]
  periods: [the First World War]
  subjects: [shipwreck, naval warfare, disasters, sea voyage, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Wager by David Grann
    - Endurance by Alfred Lansing
    - Midnight in Chernobyl by Adam Higginbotham
    - Unbroken by Laura Hillenbrand
  blurb: The Lusitania left New York in May 1915 despite a German warning in the morning papers. Larson cuts between her passengers, the U-boat captain and the British codebreakers who knew where he was, until you half hope she will miss him.

- title: The Demon of Unrest
  author: Erik Larson
  authorCountry: United States
  year: 2024
  pages: 592
  language: en
  reach: 3
  tags: [history, non-fiction, tense, informative, war, race, medium-paced, adult]
  places: [South Carolina, Washington DC]
  periods: [the American Civil War]
  subjects: [civil war, slavery, American presidents, sieges and battles, narrative non-fiction]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, suicide, racism]
  readAlikes:
    - Team of Rivals by Doris Kearns Goodwin
    - How the Word Is Passed by Clint Smith
    - The Wager by David Grann
    - A Fever in the Heartland by Timothy Egan
  blurb: Five months separated Lincoln's election from the first shot at Fort Sumter. Larson spends them with the major running out of food in Charleston harbour, and with the planters ashore, talking themselves into war over dinner.

- title: Midnight in the Garden of Good and Evil
  author: John Berendt
  authorCountry: United States
  year: 1994
  pages: 386
  language: en
  reach: 4
  tags: [true-crime, travel, non-fiction, atmospheric, funny, courtroom, lgbtq, slow-paced, adult]
  places: [Georgia (US)]
  periods: [the 1980s]
  subjects: [murder, Southern Gothic, high society, courtroom drama, LGBTQ lives, narrative non-fiction]
  minAge: 16
  contentNotes: [violence, death, racism, homophobia]
  readAlikes:
    - In Cold Blood by Truman Capote
    - The Devil in the White City by Erik Larson
    - The Art Thief by Michael Finkel
    - The Library Book by Susan Orlean
  blurb: A New York journalist drifts to Savannah and collects its eccentrics, including a drag queen and a voodoo priestess. Then the city's grandest antiques dealer shoots a young man, and society must decide whether to attend his Christmas party.

- title: Under the Banner of Heaven
  author: Jon Krakauer
  authorCountry: United States
  year: 2003
  pages: 400
  language: en
  reach: 4
  tags: [true-crime, religion, history, non-fiction, dark, informative, family, medium-paced, adult]
  places: [Utah]
  periods: [the 1980s, the 19th century]
  subjects: [religious extremism, murder, cults, faith and doubt, investigative journalism]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, death, child-death]
  readAlikes:
    - Educated by Tara Westover
    - Cultish by Amanda Montell
    - In Cold Blood by Truman Capote
    - Killers of the Flower Moon by David Grann
  blurb: In 1984 two Utah brothers killed their sister-in-law and her baby, saying that God had told them to. Krakauer interviews one in prison, and traces their fundamentalism back through the violent early history of Mormonism.

- title: Into Thin Air
  author: Jon Krakauer
  authorCountry: United States
  otherTitles:
    es: [Mal de altura]
    de: [In eisige Höhen]
    fr: [Tragédie à l'Everest]
    it: [Aria sottile]
    pt: [No Ar Rarefeito]
  year: 1997
  pages: 332
  language: en
  reach: 5
  tags: [memoir, travel, non-fiction, tense, sad, survival, sport, fast-paced, adult]
  places: [Nepal]
  periods: [the 1990s]
  subjects: [mountaineering, disasters, survival, mountains, guilt, narrative non-fiction]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Endurance by Alfred Lansing
    - The Wager by David Grann
    - Wild by Cheryl Strayed
    - Unbroken by Laura Hillenbrand
  blurb: Sent to write about guided climbs on Everest, Krakauer reached the top in May 1996 and noticed some clouds. Eight people died in the storm. He goes over every small decision, his own included, while the guilt is still raw.

- title: Into the Wild
  author: Jon Krakauer
  authorCountry: United States
  otherTitles:
    es: [Hacia rutas salvajes]
    de: [In die Wildnis]
    fr: [Voyage au bout de la solitude]
    it: [Nelle terre estreme]
    pt: [Na Natureza Selvagem]
  year: 1996
  pages: 207
  language: en
  reach: 5
  tags: [biography, travel, nature, non-fiction, reflective, sad, survival, medium-paced, adult]
  places: [Alaska, the American West]
  periods: [the 1990s]
  subjects: [wilderness, survival, self-discovery, outsider, journey, fathers and sons]
  minAge: 14
  contentNotes: [death, animal-death]
  readAlikes:
    - Wild by Cheryl Strayed
    - The Stranger in the Woods by Michael Finkel
    - A Walk in the Woods by Bill Bryson
    - The Lost City of Z by David Grann
  blurb: Chris McCandless gave away his savings, burned his cash and, two years later, starved in an abandoned bus in Alaska. Krakauer retraces his wanderings through the people who gave him lifts, and recognises his own younger self.

- title: Endurance
  author: Alfred Lansing
  authorCountry: United States
  year: 1959
  pages: 282
  language: en
  reach: 4
  tags: [history, travel, non-fiction, tense, inspiring, survival, fast-paced, adult]
  places: [Antarctica, at sea]
  periods: [the 1910s]
  subjects: [polar exploration, survival, shipwreck, leadership, sea voyage, narrative non-fiction]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Wager by David Grann
    - Madhouse at the End of the Earth by Julian Sancton
    - Into Thin Air by Jon Krakauer
    - Unbroken by Laura Hillenbrand
  blurb: Antarctic ice crushed Shackleton's ship in 1915, leaving twenty-eight men on a floe with three small boats and nobody looking for them. Lansing had their diaries and talked to survivors. Each time it cannot get worse, it does.

- title: Madhouse at the End of the Earth
  author: Julian Sancton
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [history, travel, non-fiction, tense, atmospheric, survival, mental-health, medium-paced, adult]
  places: [Antarctica, at sea]
  periods: [the 19th century]
  subjects: [polar exploration, survival, madness, sea voyage, narrative non-fiction]
  minAge: 15
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - Endurance by Alfred Lansing
    - The Wager by David Grann
    - The Lost City of Z by David Grann
    - Into Thin Air by Jon Krakauer
  blurb: In 1898 a Belgian captain steered deliberately into the Antarctic pack ice, and his crew faced months without sun. As scurvy and insanity spread, their hopes lay with a young Roald Amundsen and a future fraudster who prescribed raw penguin.

- title: The Wide Wide Sea
  author: Hampton Sides
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  reach: 3
  tags: [history, travel, non-fiction, informative, tense, survival, medium-paced, adult]
  places: [at sea, Hawaii, the Pacific islands, Alaska]
  periods: [the 18th century]
  subjects: [exploration, sea voyage, colonialism, Indigenous peoples, culture clash, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Wager by David Grann
    - Endurance by Alfred Lansing
    - Madhouse at the End of the Earth by Julian Sancton
    - The Lost City of Z by David Grann
  blurb: Captain Cook sailed in 1776 to take a young Polynesian home and find the Northwest Passage. His officers noticed that he had changed, growing cruel and careless. Sides follows him to a Hawaiian beach, with an eye on the view from shore.

- title: Unbroken
  author: Laura Hillenbrand
  authorCountry: United States
  year: 2010
  pages: 473
  language: en
  reach: 5
  tags: [biography, history, non-fiction, inspiring, tense, war, survival, sport, fast-paced, adult]
  places: [Japan, at sea, California]
  periods: [the Second World War]
  subjects: [prisoners of war, survival, resilience, air war, running, forgiveness]
  minAge: 15
  contentNotes: [violence, torture, death, animal-death, addiction]
  readAlikes:
    - The Boys in the Boat by Daniel James Brown
    - Endurance by Alfred Lansing
    - Dead Wake by Erik Larson
    - A Woman of No Importance by Sonia Purnell
  blurb: Louis Zamperini, delinquent turned Olympic runner, crashed into the Pacific in 1943 and drifted for forty-seven days among sharks. Then he was picked up by the Japanese, and a prison guard made a project of him.

- title: The Boys in the Boat
  author: Daniel James Brown
  authorCountry: United States
  year: 2013
  pages: 404
  language: en
  reach: 4
  tags: [history, biography, non-fiction, inspiring, emotional, sport, class, friendship, medium-paced, adult]
  places: [Seattle, Berlin]
  periods: [the Great Depression]
  subjects: [rowing, the Olympics, underdog, male friendship, Nazi Germany, narrative non-fiction]
  minAge: 13
  contentNotes: [child-abuse]
  readAlikes:
    - Unbroken by Laura Hillenbrand
    - Shoe Dog by Phil Knight
    - Born to Run by Christopher McDougall
    - Endurance by Alfred Lansing
  blurb: Abandoned by his family at fifteen, Joe Rantz tried out for rowing as a way to stay in college. He and eight other sons of the Depression had to learn to trust one another all the way to Hitler's Olympics.

- title: Born to Run
  author: Christopher McDougall
  authorCountry: United States
  otherTitles:
    es: [Nacidos para correr]
    pt: [Nascido para Correr]
  year: 2009
  pages: 287
  language: en
  reach: 4
  tags: [travel, health, non-fiction, inspiring, funny, sport, fast-paced, adult]
  places: [Mexico]
  subjects: [running, Indigenous peoples, exercise, human origins, travel]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Breath by James Nestor
    - Can't Hurt Me by David Goggins
    - The Boys in the Boat by Daniel James Brown
    - A Walk in the Woods by Bill Bryson
  blurb: Wanting to know why his foot hurts, a journalist seeks out the Tarahumara of Mexico, who run for days in sandals. It ends in a fifty-mile canyon race against America's oddest ultrarunners, organised by a hermit called White Horse.

- title: The Spy and the Traitor
  author: Ben Macintyre
  authorCountry: England
  year: 2018
  pages: 368
  language: en
  reach: 4
  tags: [history, biography, espionage, non-fiction, tense, informative, fast-paced, adult]
  places: [Moscow, London, Copenhagen]
  periods: [the Cold War]
  subjects: [spies, the Soviet Union, escape, betrayal, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - A Woman of No Importance by Sonia Purnell
    - Red Notice by Bill Browder
    - Say Nothing by Patrick Radden Keefe
  blurb: Oleg Gordievsky rose through the KGB while reporting to MI6, until he was abruptly called home in 1985. His escape plan involved a Safeway bag, a Mars bar and the boot of a diplomat's car, and nobody thought it would work.

- title: Agent Sonya
  author: Ben Macintyre
  authorCountry: England
  year: 2020
  pages: 400
  language: en
  reach: 3
  tags: [history, biography, espionage, non-fiction, tense, informative, war, medium-paced, adult]
  places: [China, England, Germany, Switzerland]
  periods: [the 1930s, the Second World War, the Cold War]
  subjects: [spies, women in war, communism, nuclear weapons, motherhood]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Woman of No Importance by Sonia Purnell
    - American Prometheus by Kai Bird
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Splendid and the Vile by Erik Larson
  blurb: Her Cotswold neighbours knew Mrs Burton for her scones. She was a Red Army colonel, a veteran of Shanghai and Switzerland, who bicycled off to collect atomic secrets while MI5 failed to believe it of a mother of three.

- title: A Woman of No Importance
  author: Sonia Purnell
  authorCountry: England
  year: 2019
  pages: 352
  language: en
  reach: 4
  tags: [biography, history, espionage, non-fiction, inspiring, tense, war, feminism, medium-paced, adult]
  places: [France]
  periods: [the Second World War]
  subjects: [spies, the Resistance, women in war, forgotten women, disability, occupation]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - Agent Sonya by Ben Macintyre
    - The Spy and the Traitor by Ben Macintyre
    - The Nightingale by Kristin Hannah
    - Unbroken by Laura Hillenbrand
  blurb: Virginia Hall of Baltimore had a wooden leg named Cuthbert and had been turned down as a diplomat. In occupied France she built resistance networks, organised jailbreaks and crossed the Pyrenees on foot, with the Gestapo hunting a limping lady.

- title: Midnight in Chernobyl
  author: Adam Higginbotham
  authorCountry: England
  year: 2019
  pages: 538
  language: en
  reach: 4
  tags: [history, science, non-fiction, tense, dark, informative, survival, medium-paced, adult]
  places: [Ukraine]
  periods: [the 1980s]
  subjects: [disasters, the Soviet Union, energy, engineering, narrative non-fiction]
  minAge: 16
  contentNotes: [gore, death, animal-death, serious-illness, suicide]
  readAlikes:
    - Nuclear War by Annie Jacobsen
    - The Radium Girls by Kate Moore
    - American Prometheus by Kai Bird
    - Nothing to Envy by Barbara Demick
  blurb: Minute by minute through the night Reactor Four exploded, and the months when men shovelled its core off the roof. Higginbotham makes the physics clear, and shows a state so used to lying that it could not tell itself what had happened.

- title: Challenger
  author: Adam Higginbotham
  authorCountry: England
  year: 2024
  pages: 576
  language: en
  reach: 3
  tags: [history, science, non-fiction, tense, sad, space, medium-paced, adult]
  places: [Florida, Texas]
  periods: [the 1980s, the 1970s]
  subjects: [space exploration, disasters, engineering, decision-making, narrative non-fiction]
  prizes: [National Book Critics Circle Award 2024]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Dead Wake by Erik Larson
    - Hidden Figures by Margot Lee Shetterly
    - American Prometheus by Kai Bird
    - Into Thin Air by Jon Krakauer
  blurb: You get to know all seven, including the schoolteacher, long before the cold morning in 1986. You also meet the engineers who knew about the rubber seals, and sit through the conference call in which they were overruled.

- title: Nuclear War
  author: Annie Jacobsen
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 4
  tags: [politics, science, non-fiction, dark, tense, war, fast-paced, adult]
  places: [United States]
  subjects: [nuclear weapons, the end of the world, geopolitics, race against time, investigative journalism]
  minAge: 16
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - Midnight in Chernobyl by Adam Higginbotham
    - American Prometheus by Kai Bird
    - The Uninhabitable Earth by David Wallace-Wells
    - Chip War by Chris Miller
  blurb: One missile is launched at Washington. Drawing on interviews with the people who wrote the plans, Jacobsen counts off what would follow, second by second. The president has six minutes to decide, and the whole thing takes just over an hour.

- title: The Radium Girls
  author: Kate Moore
  authorCountry: England
  year: 2016
  pages: 479
  language: en
  reach: 4
  tags: [history, science, non-fiction, sad, inspiring, feminism, medicine, courtroom, medium-paced, adult]
  places: [New Jersey, Illinois]
  periods: [the 1920s, the 1930s]
  subjects: [forgotten women, illness, justice, working-class life, courtroom drama, narrative non-fiction]
  minAge: 14
  contentNotes: [gore, death, pregnancy-loss, serious-illness]
  readAlikes:
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Hidden Figures by Margot Lee Shetterly
    - The Five by Hallie Rubenhold
    - Midnight in Chernobyl by Adam Higginbotham
  blurb: The young women who painted luminous watch dials were taught to point the brush with their lips, and went dancing aglow. When their jaws began to crumble, the companies denied everything. Some gave evidence from their deathbeds.

- title: Hidden Figures
  author: Margot Lee Shetterly
  authorCountry: United States
  year: 2016
  pages: 349
  language: en
  reach: 4
  tags: [history, biography, science, non-fiction, inspiring, informative, race, feminism, space, medium-paced, adult]
  places: [Virginia]
  periods: [the 1940s, the 1950s, the 1960s]
  subjects: [forgotten women, space exploration, mathematics, racism, civil rights, Black lives]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - The Radium Girls by Kate Moore
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Challenger by Adam Higginbotham
    - The Warmth of Other Suns by Isabel Wilkerson
  blurb: Before computers were machines they were women, and at a segregated Virginia laboratory many were Black former maths teachers. Shetterly, who grew up among them, follows four careers from wartime aircraft to the calculations that brought John Glenn home.

- title: The Five
  author: Hallie Rubenhold
  authorCountry: United Kingdom
  year: 2019
  pages: 333
  language: en
  reach: 3
  tags: [history, true-crime, biography, non-fiction, sad, informative, feminism, class, medium-paced, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [forgotten women, poverty, social history, homelessness, alcoholism, sexism]
  prizes: [Baillie Gifford Prize 2019]
  minAge: 16
  contentNotes: [domestic-abuse, death, child-death, addiction]
  readAlikes:
    - The Radium Girls by Kate Moore
    - Bright Young Women by Jessica Knoll
    - The Devil in the White City by Erik Larson
    - Invisible Women by Caroline Criado Perez
  blurb: Polly, Annie, Elizabeth, Catherine and Mary Jane sold ballads, kept a coffee house, raised children. Rubenhold traces how each slid into Whitechapel, and stops every story before Jack the Ripper arrives, having no interest in him at all.

- title: A Fever in the Heartland
  author: Timothy Egan
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [history, true-crime, non-fiction, dark, informative, race, courtroom, fast-paced, adult]
  places: [Indiana]
  periods: [the 1920s]
  subjects: [racism, corruption, murder, courtroom drama, narrative non-fiction]
  minAge: 18
  contentNotes: [sexual-violence, violence, death, suicide, racism]
  readAlikes:
    - Killers of the Flower Moon by David Grann
    - Caste by Isabel Wilkerson
    - The Devil in the White City by Erik Larson
    - The Demon of Unrest by Erik Larson
  blurb: In the 1920s the Klan's stronghold was Indiana, where a travelling con man owned the governor and the police and had his eye on the White House. He was stopped by the dying statement of a woman he had abducted.

- title: The Art Thief
  author: Michael Finkel
  authorCountry: United States
  year: 2023
  pages: 240
  language: en
  reach: 4
  tags: [true-crime, biography, non-fiction, strange, informative, art, heist, fast-paced, adult]
  places: [France, Switzerland]
  periods: [the 1990s]
  subjects: [art crime, thieves, obsession, painting, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Feather Thief by Kirk Wallace Johnson
    - All the Beauty in the World by Patrick Bringley
    - The Library Book by Susan Orlean
    - Midnight in the Garden of Good and Evil by John Berendt
  blurb: With a Swiss Army knife and his girlfriend as lookout, Stéphane Breitwieser robbed some two hundred museums and churches, mostly in daylight. He sold nothing. It all went into his mother's attic, so he could see it from bed.

- title: The Stranger in the Woods
  author: Michael Finkel
  authorCountry: United States
  year: 2017
  pages: 203
  language: en
  reach: 3
  tags: [biography, nature, non-fiction, strange, reflective, survival, fast-paced, adult]
  places: [Maine]
  subjects: [outsider, loneliness, forest, survival, thieves, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Into the Wild by Jon Krakauer
    - The Feather Thief by Kirk Wallace Johnson
    - Quiet by Susan Cain
    - Wintering by Katherine May
  blurb: At twenty, Christopher Knight parked his car and walked into the Maine forest, where he stayed for twenty-seven years without lighting a fire. He lived by burgling holiday cabins. After his arrest he reluctantly tried to explain.

- title: The Feather Thief
  author: Kirk Wallace Johnson
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [true-crime, nature, history, non-fiction, strange, informative, heist, animals, fast-paced, adult]
  places: [England]
  periods: [the present day, the Victorian era]
  subjects: [heist, birds, obsession, hunting and fishing, history of science, investigative journalism]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Art Thief by Michael Finkel
    - Why Fish Don't Exist by Lulu Miller
    - The Library Book by Susan Orlean
    - The Lost City of Z by David Grann
  blurb: A gifted American flute student broke into an English museum and left with 299 priceless dead birds in a suitcase. The reason lies in the obsessive world of Victorian salmon-fly tying, whose members mostly do not fish.

- title: The Library Book
  author: Susan Orlean
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  reach: 3
  tags: [history, true-crime, non-fiction, informative, reflective, books, medium-paced, adult]
  places: [Los Angeles]
  periods: [the 1980s]
  subjects: [libraries, books and reading, disasters, social history, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Feather Thief by Kirk Wallace Johnson
    - The Art Thief by Michael Finkel
    - All the Beauty in the World by Patrick Bringley
    - Midnight in the Garden of Good and Evil by John Berendt
  blurb: Los Angeles Central Library burned for seven hours in 1986, and the only suspect was a would-be actor who could not stick to one alibi. Orlean investigates, and wanders happily into every department of a great public library.

- title: Catch and Kill
  author: Ronan Farrow
  authorCountry: United States
  year: 2019
  pages: 448
  language: en
  reach: 4
  tags: [true-crime, memoir, non-fiction, tense, informative, feminism, fast-paced, adult]
  places: [New York City, Los Angeles]
  periods: [the present day]
  subjects: [investigative journalism, abuse, Hollywood, the media, surveillance, scandal]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - She Said by Jodi Kantor
    - Bad Blood by John Carreyrou
    - Know My Name by Chanel Miller
    - Empire of Pain by Patrick Radden Keefe
  blurb: While Farrow gathered women's accounts of Harvey Weinstein, his own network kept finding reasons not to air them, and two men sat outside his flat in a car. A reporting memoir with real spies in it.

- title: She Said
  author: Jodi Kantor
  coAuthors: [Megan Twohey]
  authorCountry: United States
  year: 2019
  pages: 310
  language: en
  reach: 3
  tags: [true-crime, politics, non-fiction, tense, informative, feminism, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [investigative journalism, abuse, journalists, Hollywood, sexism]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - Catch and Kill by Ronan Farrow
    - Know My Name by Chanel Miller
    - Bad Blood by John Carreyrou
    - Invisible Women by Caroline Criado Perez
  blurb: "Kantor and Megan Twohey explain how they broke the Weinstein story when nearly every witness had been paid to keep silent. It is a close study of the craft: the doorsteps, the documents, and the wait for one woman to go on record."

- title: American Kingpin
  author: Nick Bilton
  authorCountry: United States
  year: 2017
  pages: 328
  language: en
  reach: 3
  tags: [true-crime, technology, non-fiction, tense, informative, detective, fast-paced, adult]
  places: [San Francisco, Texas]
  periods: [the present day]
  subjects: [drug trade, the internet, cat and mouse, FBI, hackers, narrative non-fiction]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - Bad Blood by John Carreyrou
    - Going Infinite by Michael Lewis
    - Red Notice by Bill Browder
    - The Art Thief by Michael Finkel
  blurb: A mild young libertarian built the Silk Road, an online bazaar for drugs, and ran it from cafés while his housemates suspected nothing. Bilton cuts between his hardening conscience and the squabbling agents, two of them crooked, who chased him.

- title: If You Tell
  author: Gregg Olsen
  authorCountry: United States
  year: 2019
  language: en
  reach: 3
  tags: [true-crime, non-fiction, dark, sad, family, survival, fast-paced, adult]
  places: [Washington State]
  periods: [the 1990s]
  subjects: [abuse, sisters, murder, mothers and daughters, dysfunctional family]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, torture, death]
  readAlikes:
    - The House of My Mother by Shari Franke
    - The Stranger Beside Me by Ann Rule
    - I'll Be Gone in the Dark by Michelle McNamara
    - The Glass Castle by Jeannette Walls
  blurb: Three sisters grew up in a Washington farmhouse under a mother who invented punishments for fun, and who took in vulnerable lodgers. Olsen tells, with their help, what they saw and how they finally went to the police. Very hard going.

- title: SPQR
  author: Mary Beard
  authorCountry: England
  year: 2015
  pages: 606
  language: en
  reach: 4
  tags: [history, non-fiction, informative, reflective, slow-paced, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [empire, social history, power, archaeology, slavery]
  minAge: 14
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - Meditations by Marcus Aurelius
    - The Dawn of Everything by David Graeber
    - Sapiens by Yuval Noah Harari
  blurb: How did a dull village on the Tiber end up with an empire? Beard covers a thousand years, distrusting every good story the Romans told about themselves and looking for the slaves, bakers and bar-room graffiti behind the marble.

- title: The Silk Roads
  author: Peter Frankopan
  authorCountry: England
  year: 2015
  pages: 636
  language: en
  reach: 4
  tags: [history, non-fiction, informative, challenging, war, slow-paced, adult]
  places: [Central Asia, the Middle East]
  subjects: [world history, trade, empire, geopolitics, religion]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Prisoners of Geography by Tim Marshall
    - The Anarchy by William Dalrymple
    - SPQR by Mary Beard
    - Guns, Germs, and Steel by Jared Diamond
  blurb: Move the centre of the map to Persia and Central Asia, and Europe becomes a late-arriving backwater. Frankopan retells world history along the routes that carried faiths, furs, slaves, plague and finally oil.

- title: The Anarchy
  author: William Dalrymple
  authorCountry: Scotland
  year: 2019
  pages: 544
  language: en
  reach: 3
  tags: [history, business, non-fiction, informative, dark, war, slow-paced, adult]
  places: [India]
  periods: [the 18th century]
  subjects: [colonialism, empire, company histories, trade, military history]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture]
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - Empire of Pain by Patrick Radden Keefe
    - Why Nations Fail by Daron Acemoglu
    - The Wide Wide Sea by Hampton Sides
  blurb: India was conquered by a company, run from a London office five windows wide and answerable to its shareholders. Using Mughal sources, Dalrymple shows how it acquired an army, looted Bengal and became too big to fail.

- title: Team of Rivals
  author: Doris Kearns Goodwin
  authorCountry: United States
  year: 2005
  pages: 916
  language: en
  reach: 4
  tags: [biography, history, politics, non-fiction, inspiring, informative, war, slow-paced, adult]
  places: [Washington DC, Illinois]
  periods: [the American Civil War]
  subjects: [American presidents, leadership, civil war, slavery, elections]
  minAge: 14
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - Alexander Hamilton by Ron Chernow
    - The Demon of Unrest by Erik Larson
    - A Promised Land by Barack Obama
    - The Splendid and the Vile by Erik Larson
  blurb: Three eminent men lost the 1860 nomination to a prairie lawyer they thought a nobody, and he put them all in his cabinet. Goodwin shows Lincoln managing their egos through a civil war, chiefly by declining to bear grudges.

- title: The Big Short
  author: Michael Lewis
  authorCountry: United States
  year: 2010
  pages: 266
  language: en
  reach: 4
  tags: [economics, business, non-fiction, funny, informative, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [financial crises, high finance, investing, outsider, narrative non-fiction]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Bad Blood by John Carreyrou
    - Freakonomics by Steven D. Levitt
    - Red Notice by Bill Browder
    - Empire of Pain by Patrick Radden Keefe
  blurb: A handful of misfits, including a one-eyed doctor who actually read the mortgage documents, saw that American housing would collapse and bet on it. Lewis makes credit default swaps comprehensible, then comic, then enraging.

- title: Going Infinite
  author: Michael Lewis
  authorCountry: United States
  year: 2023
  pages: 272
  language: en
  reach: 3
  tags: [business, biography, true-crime, non-fiction, strange, informative, fast-paced, adult]
  places: [the Caribbean, Hong Kong]
  periods: [the present day]
  subjects: [fraud, high finance, tech industry, the very rich, company histories]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Bad Blood by John Carreyrou
    - American Kingpin by Nick Bilton
    - Careless People by Sarah Wynn-Williams
    - Elon Musk by Walter Isaacson
  blurb: Lewis was already following Sam Bankman-Fried around the Bahamas when his cryptocurrency empire vanished in a week. The portrait, of a man who played video games through television interviews, is remarkably close, and many found it too forgiving.

- title: Chip War
  author: Chris Miller
  authorCountry: United States
  year: 2022
  pages: 464
  language: en
  reach: 3
  tags: [technology, history, economics, non-fiction, informative, tense, medium-paced, adult]
  places: [Silicon Valley, Taiwan, China]
  periods: [the Cold War, the present day]
  subjects: [geopolitics, computing, tech industry, trade, company histories, engineering]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Prisoners of Geography by Tim Marshall
    - The Coming Wave by Mustafa Suleyman
    - Steve Jobs by Walter Isaacson
    - Empire of AI by Karen Hao
  blurb: Nearly all the most advanced chips come from one company, on an island that China claims. Miller explains how that happened, through Silicon Valley feuds, Soviet copying and a Dutch machine that may be the most complex ever built.

- title: Empire of AI
  author: Karen Hao
  authorCountry: United States
  year: 2025
  pages: 496
  language: en
  reach: 3
  tags: [technology, business, non-fiction, informative, challenging, artificial-intelligence, medium-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [artificial intelligence, tech industry, company histories, investigative journalism, power]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Careless People by Sarah Wynn-Williams
    - The Coming Wave by Mustafa Suleyman
    - Bad Blood by John Carreyrou
    - Chip War by Chris Miller
  blurb: Hao has covered OpenAI since it was an idealistic laboratory. She reconstructs its rise and the weekend Sam Altman was fired, then visits Kenyan data workers and Chilean water campaigners to argue that the industry behaves like a colonial power.

- title: The Coming Wave
  author: Mustafa Suleyman
  authorCountry: England
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [technology, politics, non-fiction, informative, challenging, artificial-intelligence, medium-paced, adult]
  periods: [the near future]
  subjects: [artificial intelligence, genetic engineering, geopolitics, inventions, tech industry]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Nexus by Yuval Noah Harari
    - Life 3.0 by Max Tegmark
    - Chip War by Chris Miller
    - Empire of AI by Karen Hao
  blurb: A founder of DeepMind warns that artificial intelligence and synthetic biology will put enormous power in almost anyone's hands. History offers hardly any case of a useful technology being contained, and he sets out ten steps for trying.

- title: Life 3.0
  author: Max Tegmark
  authorCountry: Sweden
  year: 2017
  pages: 364
  language: en
  reach: 3
  tags: [technology, science, philosophy, non-fiction, challenging, informative, artificial-intelligence, medium-paced, adult]
  periods: [the future]
  subjects: [artificial intelligence, consciousness, posthumans, cosmology, ethics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Coming Wave by Mustafa Suleyman
    - Homo Deus by Yuval Noah Harari
    - Nexus by Yuval Noah Harari
    - A Brief History of Time by Stephen Hawking
  blurb: Opening with a fable about a team whose machine quietly takes over the world, an MIT physicist lays out a dozen futures with superintelligence, from utopia to zoo. He wants you to decide which you would prefer while there is time.

- title: Me Talk Pretty One Day
  author: David Sedaris
  authorCountry: United States
  year: 2000
  pages: 272
  language: en
  reach: 4
  tags: [essays, memoir, non-fiction, funny, lighthearted, family, lgbtq, fast-paced, adult]
  places: [North Carolina, France, New York City]
  subjects: [personal essays, living abroad, language, dysfunctional family, LGBTQ lives]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - Bossypants by Tina Fey
    - A Walk in the Woods by Bill Bryson
    - Born a Crime by Trevor Noah
    - The Anthropocene Reviewed by John Green
  blurb: Sedaris evades a school speech therapist by avoiding the letter s, fails as a performance artist, and moves to France. There a sadistic teacher presides while his class tries to explain Easter with a vocabulary of about fifty words.

- title: Calypso
  author: David Sedaris
  authorCountry: United States
  year: 2018
  pages: 272
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, dark, family, grief, fast-paced, adult]
  places: [North Carolina, England]
  periods: [the present day]
  subjects: [personal essays, siblings, midlife, dark comedy, grief, fathers and sons]
  minAge: 16
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - Bossypants by Tina Fey
    - The Anthropocene Reviewed by John Green
    - I'm Glad My Mom Died by Jennette McCurdy
    - Taste by Stanley Tucci
  blurb: Sedaris buys a beach house, names it the Sea Section and gathers his ageing family there. Between Fitbit mania and a plan to feed his tumour to a turtle, he gets round to his sister's suicide and his mother's drinking.

- title: Slouching Towards Bethlehem
  author: Joan Didion
  authorCountry: United States
  year: 1968
  pages: 238
  language: en
  reach: 3
  tags: [essays, classics, non-fiction, atmospheric, reflective, medium-paced, adult]
  places: [California]
  periods: [the 1960s]
  subjects: [personal essays, counterculture, the American dream, narrative non-fiction, spare prose]
  minAge: 16
  contentNotes: [child-abuse, death, addiction]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Just Kids by Patti Smith
    - The Fire Next Time by James Baldwin
    - In Cold Blood by Truman Capote
  blurb: "Didion reports on 1960s California coming loose: a murder in San Bernardino, Las Vegas weddings, a five-year-old on acid in Haight-Ashbury. Here too are the much-copied pieces on notebooks, self-respect and leaving New York."

- title: "1776"
  author: David McCullough
  authorCountry: United States
  year: 2005
  pages: 386
  language: en
  reach: 4
  tags: [history, non-fiction, informative, tense, medium-paced, war, adult]
  places: [Boston, New York City, New Jersey]
  periods: [the American Revolution]
  subjects: [military history, revolution, sieges and battles, leadership, soldiers]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Alexander Hamilton by Ron Chernow
    - Team of Rivals by Doris Kearns Goodwin
    - John Adams by David McCullough
    - Benjamin Franklin by Walter Isaacson
    - The Demon of Unrest by Erik Larson
  blurb: George Washington has never led an army, and this one is sick, short of powder and inclined to go home. McCullough follows it through one year, from success at Boston and disaster in New York to a Christmas night on the Delaware.

- title: A People's History of the United States
  author: Howard Zinn
  authorCountry: United States
  year: 1980
  pages: 729
  language: en
  reach: 4
  tags: [history, politics, non-fiction, informative, challenging, slow-paced, class, race, adult]
  places: [United States]
  subjects: [social history, working-class life, activism, slavery, Indigenous peoples, inequality]
  minAge: 15
  contentNotes: [racism, violence, death]
  readAlikes:
    - Lies My Teacher Told Me by James W. Loewen
    - Bury My Heart at Wounded Knee by Dee Brown
    - The New Jim Crow by Michelle Alexander
    - How the Word Is Passed by Clint Smith
    - The Shock Doctrine by Naomi Klein
  blurb: Zinn starts with Columbus as the Arawaks saw him, and carries on in that spirit for five centuries. Slaves, mill girls, strikers and deserters get the speaking parts, and he makes no pretence of being neutral.

- title: Lies My Teacher Told Me
  author: James W. Loewen
  authorCountry: United States
  year: 1995
  pages: 444
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, medium-paced, race, school, adult]
  places: [United States]
  subjects: [education, racism, propaganda, Indigenous peoples, critical thinking]
  minAge: 14
  contentNotes: [racism, violence]
  readAlikes:
    - A People's History of the United States by Howard Zinn
    - How the Word Is Passed by Clint Smith
    - 1491 by Charles C. Mann
    - Bury My Heart at Wounded Knee by Dee Brown
    - Caste by Isabel Wilkerson
  blurb: A sociologist reads twelve American school history textbooks and finds them both wrong and dull. He puts back Helen Keller's socialism, Woodrow Wilson's racism and the plague that preceded the Pilgrims, and explains why publishers took them out.

- title: Bury My Heart at Wounded Knee
  author: Dee Brown
  authorCountry: United States
  otherTitles:
    de: [Begrabt mein Herz an der Biegung des Flusses]
  year: 1970
  pages: 487
  language: en
  reach: 4
  tags: [history, non-fiction, sad, informative, slow-paced, war, race, adult]
  places: [the American West]
  periods: [the Old West]
  subjects: [Indigenous peoples, genocide, colonialism, betrayal, military history]
  minAge: 15
  contentNotes: [violence, gore, death, child-death, racism]
  readAlikes:
    - Empire of the Summer Moon by S.C. Gwynne
    - Killers of the Flower Moon by David Grann
    - 1491 by Charles C. Mann
    - A People's History of the United States by Howard Zinn
    - Lies My Teacher Told Me by James W. Loewen
  blurb: The winning of the West, told by those who lost it. Using council records and the words of Red Cloud, Sitting Bull and others, Brown goes nation by nation through thirty years of treaties made and broken, ending in the snow in 1890.

- title: Empire of the Summer Moon
  author: S.C. Gwynne
  authorCountry: United States
  year: 2010
  pages: 371
  language: en
  reach: 3
  tags: [history, biography, non-fiction, dark, informative, medium-paced, war, adult]
  places: [Texas, Oklahoma]
  periods: [the Old West]
  subjects: [Indigenous peoples, frontier life, military history, kidnapping, horses]
  minAge: 16
  contentNotes: [violence, gore, torture, sexual-violence, child-death, racism, animal-death]
  readAlikes:
    - Bury My Heart at Wounded Knee by Dee Brown
    - Killers of the Flower Moon by David Grann
    - 1491 by Charles C. Mann
    - Lonesome Dove by Larry McMurtry
    - Genghis Khan and the Making of the Modern World by Jack Weatherford
  blurb: Comanche horsemen halted the Spanish and held up American settlement for forty years. Gwynne tells of that war through Cynthia Ann Parker, captured at nine and unwilling to be rescued, and her son Quanah, the last great chief to surrender.

- title: "1491"
  author: Charles C. Mann
  authorCountry: United States
  year: 2005
  pages: 541
  language: en
  reach: 3
  tags: [history, science, non-fiction, informative, slow-paced, adult]
  places: [North America, South America, Mexico]
  subjects: [Indigenous peoples, archaeology, anthropology, epidemics, world history, the environment]
  minAge: 15
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Guns, Germs, and Steel by Jared Diamond
    - The Dawn of Everything by David Graeber
    - Bury My Heart at Wounded Knee by Dee Brown
    - The Lost City of Z by David Grann
    - Collapse by Jared Diamond
  blurb: Before Columbus the Americas had cities larger than Paris, and much of the supposed wilderness was somebody's orchard. Mann reports on the archaeologists, seldom on speaking terms, who are working out how many lived there before the germs arrived.

- title: Collapse
  author: Jared Diamond
  authorCountry: United States
  year: 2005
  pages: 575
  language: en
  reach: 3
  tags: [history, science, non-fiction, informative, slow-paced, climate, adult]
  places: [Greenland, the Pacific islands, Montana]
  subjects: [the environment, world history, archaeology, anthropology, case studies]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - 1491 by Charles C. Mann
    - Why Nations Fail by Daron Acemoglu
    - The Sixth Extinction by Elizabeth Kolbert
    - Sapiens by Yuval Noah Harari
    - The Uninhabitable Earth by David Wallace-Wells
  blurb: Easter Islanders felled their last tree, and the Greenland Norse starved beside a sea full of fish. Diamond compares societies that used up their surroundings with those that changed course in time, then looks at modern Montana, China and Australia.

- title: Rubicon
  author: Tom Holland
  authorCountry: England
  year: 2003
  pages: 430
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, tense, medium-paced, war, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [political intrigue, civil war, ambition, empire, real historical figures]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - SPQR by Mary Beard
    - Cleopatra by Stacy Schiff
    - The Twelve Caesars by Suetonius
    - Emperor of Rome by Mary Beard
  blurb: The Roman Republic raised its sons to compete for glory, and in its last century they became too good at it. Holland follows Sulla, Pompey, Cicero and Caesar through bribery, street gangs and fish ponds to the crossing of one small river.

- title: Emperor of Rome
  author: Mary Beard
  authorCountry: England
  year: 2023
  pages: 512
  language: en
  reach: 3
  tags: [history, non-fiction, informative, medium-paced, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [power, empire, court intrigue, social history, succession struggle]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Rubicon by Tom Holland
    - The Twelve Caesars by Suetonius
    - Cleopatra by Stacy Schiff
    - SPQR by Mary Beard
  blurb: "Instead of one monster after another, Beard describes the job: what emperors ate, who shaved them and how much of the day went on answering letters. The lurid stories, she suggests, mostly tell us what Romans feared about one-man rule."

- title: The Twelve Caesars
  author: Suetonius
  authorCountry: Italy
  year: 121
  pages: 400
  language: en
  reach: 3
  tags: [history, biography, classics, non-fiction, informative, dark, medium-paced, translated, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [power, scandal, court intrigue, empire, real historical figures]
  minAge: 16
  contentNotes: [violence, torture, sexual-violence, child-abuse, suicide, death]
  readAlikes:
    - SPQR by Mary Beard
    - Rubicon by Tom Holland
    - Emperor of Rome by Mary Beard
    - Cleopatra by Stacy Schiff
  blurb: Hadrian's secretary had the run of the imperial archives and an ear for gossip. His lives of Rome's rulers, from Julius Caesar to Domitian, record their laws, omens, baldness and vices in the same level tone, Caligula's horse included.

- title: The Rise and Fall of Ancient Egypt
  author: Toby Wilkinson
  authorCountry: England
  year: 2010
  pages: 646
  language: en
  reach: 2
  tags: [history, non-fiction, informative, slow-paced, adult]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [kings and queens, archaeology, empire, power, propaganda]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Cleopatra by Stacy Schiff
    - SPQR by Mary Beard
    - Rubicon by Tom Holland
    - The Silk Roads by Peter Frankopan
    - Emperor of Rome by Mary Beard
  blurb: Three thousand years of pharaohs, from the joining of the two lands to Cleopatra. Wilkinson looks behind the gold masks at a state run on forced labour, propaganda and fear, and admits to liking it less the longer he studies it.

- title: Genghis Khan and the Making of the Modern World
  author: Jack Weatherford
  authorCountry: United States
  year: 2004
  pages: 312
  language: en
  reach: 3
  tags: [history, biography, non-fiction, informative, medium-paced, war, adult]
  places: [Mongolia, Central Asia, China]
  periods: [the Middle Ages]
  subjects: [empire, world history, military history, trade, leadership]
  minAge: 15
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - Guns, Germs, and Steel by Jared Diamond
    - Empire of the Summer Moon by S.C. Gwynne
    - SPQR by Mary Beard
    - 1491 by Charles C. Mann
  blurb: A boy left to starve on the steppe grew up to found the largest land empire in history. Weatherford makes the case for the defence, crediting the Mongols with religious tolerance, promotion on merit and a postal service, once the sieges were over.

- title: The Plantagenets
  author: Dan Jones
  authorCountry: England
  year: 2012
  pages: 560
  language: en
  reach: 3
  tags: [history, non-fiction, informative, medium-paced, war, court-intrigue, adult]
  places: [England, France]
  periods: [the Middle Ages]
  subjects: [kings and queens, succession struggle, monarchy, sieges and battles, civil war]
  minAge: 15
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Six Wives of Henry VIII by Alison Weir
    - The Romanovs by Simon Sebag Montefiore
    - Rubicon by Tom Holland
    - The Pillars of the Earth by Ken Follett
    - Catherine the Great by Robert K. Massie
  blurb: In 1120 the heir to England drowns in a shipful of drunks, and out of the chaos comes a dynasty said to descend from the devil. Jones runs through eight kings, from Henry II to Richard II, taking in Becket, Magna Carta and much fighting with relatives.

- title: The Six Wives of Henry VIII
  author: Alison Weir
  authorCountry: England
  year: 1991
  pages: 643
  language: en
  reach: 3
  tags: [history, biography, non-fiction, informative, slow-paced, marriage, court-intrigue, adult]
  places: [England]
  periods: [the Tudor era]
  subjects: [kings and queens, court intrigue, women's lives, monarchy, divorce]
  minAge: 15
  contentNotes: [death, pregnancy-loss, child-death, violence]
  readAlikes:
    - The Plantagenets by Dan Jones
    - Marie Antoinette by Antonia Fraser
    - Catherine the Great by Robert K. Massie
    - Wolf Hall by Hilary Mantel
    - The Other Boleyn Girl by Philippa Gregory
  blurb: Weir draws on letters, household accounts and ambassadors' gossip to give each of Henry's queens more than her word in the rhyme. Katherine of Aragon refuses to go quietly, Anne Boleyn overplays her hand and Anne of Cleves does rather well out of it.

- title: Marie Antoinette
  author: Antonia Fraser
  authorCountry: England
  year: 2001
  pages: 512
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, sad, slow-paced, court-intrigue, adult]
  places: [France, Vienna]
  periods: [the French Revolution]
  subjects: [kings and queens, revolution, arranged marriage, scandal, a whole life]
  minAge: 15
  contentNotes: [death, violence, child-death, child-abuse]
  readAlikes:
    - Catherine the Great by Robert K. Massie
    - The Six Wives of Henry VIII by Alison Weir
    - Nicholas and Alexandra by Robert K. Massie
    - Cleopatra by Stacy Schiff
    - The Romanovs by Simon Sebag Montefiore
  blurb: Sent from Vienna at fourteen to marry a stranger who preferred hunting, she was dressed in public and blamed for everything. Fraser follows a kind, badly educated woman from Versailles to the scaffold, and clears her of the remark about cake.

- title: The Romanovs
  author: Simon Sebag Montefiore
  authorCountry: England
  year: 2016
  pages: 784
  language: en
  reach: 3
  tags: [history, biography, non-fiction, dark, informative, slow-paced, court-intrigue, adult]
  places: [Russia]
  subjects: [kings and queens, court intrigue, empire, succession struggle, power]
  minAge: 17
  contentNotes: [violence, torture, gore, child-death, sexual-violence, racism]
  readAlikes:
    - Nicholas and Alexandra by Robert K. Massie
    - Catherine the Great by Robert K. Massie
    - The Plantagenets by Dan Jones
    - Marie Antoinette by Antonia Fraser
    - The Twelve Caesars by Suetonius
  blurb: Twenty monarchs ruled Russia over three centuries, in a family where fathers tortured sons and wives deposed husbands. Montefiore goes from a frightened teenager crowned in 1613 to the cellar in 1918, quoting freely from the love letters.

- title: Nicholas and Alexandra
  author: Robert K. Massie
  authorCountry: United States
  year: 1967
  pages: 640
  language: en
  reach: 3
  tags: [biography, history, non-fiction, sad, informative, slow-paced, family, marriage, adult]
  places: [St Petersburg]
  periods: [the 1900s, the Russian Revolution]
  subjects: [kings and queens, revolution, chronic illness, monarchy, marriage]
  minAge: 14
  contentNotes: [death, child-death, violence, serious-illness]
  readAlikes:
    - The Romanovs by Simon Sebag Montefiore
    - Marie Antoinette by Antonia Fraser
    - The Guns of August by Barbara W. Tuchman
    - Catherine the Great by Robert K. Massie
    - The Six Wives of Henry VIII by Alison Weir
  blurb: The last tsar was a devoted husband and a hopeless autocrat, and his only son had haemophilia. Massie, whose own son had the disease, shows how a mother's desperation let Rasputin into the palace and helped to bring down an empire.

- title: The Guns of August
  author: Barbara W. Tuchman
  authorCountry: United States
  year: 1962
  pages: 566
  language: en
  reach: 4
  tags: [history, non-fiction, informative, tense, slow-paced, war, adult]
  places: [France, Belgium, Germany]
  periods: [the First World War]
  subjects: [military history, diplomacy, sieges and battles, geopolitics]
  prizes: [Pulitzer Prize 1963]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Sleepwalkers by Christopher Clark
    - A World Undone by G.J. Meyer
    - Dead Wake by Erik Larson
    - Nicholas and Alexandra by Robert K. Massie
    - All Quiet on the Western Front by Erich Maria Remarque
  blurb: Every general staff in Europe had a plan to win by autumn, and railway timetables that could not be altered. Tuchman follows the first month of the war in 1914, through Belgium to the Marne, with a cool eye for vanity in high places.

- title: The Sleepwalkers
  author: Christopher Clark
  authorCountry: Australia
  otherTitles:
    de: [Die Schlafwandler]
  year: 2012
  pages: 697
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, challenging, slow-paced, war, adult]
  places: [Serbia]
  periods: [the First World War, the 1900s]
  subjects: [diplomacy, geopolitics, empire, terrorism]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Guns of August by Barbara W. Tuchman
    - A World Undone by G.J. Meyer
    - Nicholas and Alexandra by Robert K. Massie
    - The Rise and Fall of the Third Reich by William L. Shirer
    - Dead Wake by Erik Larson
  blurb: Clark begins with a royal murder in Belgrade in 1903 and works through each capital's fears and muddles to the summer of 1914. He is after how the war came about more than whom to blame, and finds a smoking gun in every hand.

- title: A World Undone
  author: G.J. Meyer
  authorCountry: United States
  year: 2006
  pages: 704
  language: en
  reach: 2
  tags: [history, non-fiction, informative, sad, slow-paced, war, adult]
  places: [Europe]
  periods: [the First World War]
  subjects: [military history, sieges and battles, soldiers, diplomacy, empire]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Guns of August by Barbara W. Tuchman
    - The Sleepwalkers by Christopher Clark
    - The Second World War by Antony Beevor
    - All Quiet on the Western Front by Erich Maria Remarque
    - Dead Wake by Erik Larson
  blurb: The whole of the First World War in one volume, for readers starting from nothing. Meyer goes from Sarajevo through Verdun and the Somme to the armistice, stopping between chapters to explain Habsburgs, Junkers and life in a trench.

- title: The Rise and Fall of the Third Reich
  author: William L. Shirer
  authorCountry: United States
  year: 1960
  pages: 1249
  language: en
  reach: 4
  tags: [history, politics, non-fiction, informative, dark, slow-paced, war, adult]
  places: [Germany]
  periods: [the 1930s, the Second World War]
  subjects: [Nazi Germany, fascism, dictatorship, military history, diplomacy, the Holocaust]
  prizes: [National Book Award 1961]
  minAge: 16
  contentNotes: [violence, death, torture, racism, homophobia, suicide, child-death]
  readAlikes:
    - In the Garden of Beasts by Erik Larson
    - The Second World War by Antony Beevor
    - The Splendid and the Vile by Erik Larson
    - Stalingrad by Antony Beevor
    - The Guns of August by Barbara W. Tuchman
  blurb: Shirer reported from Berlin while Hitler tightened his grip, and afterwards went through the regime's captured files. He follows it from Vienna dosshouse to bunker, noting each moment when somebody might have stopped it and chose to wait.

- title: In the Garden of Beasts
  author: Erik Larson
  authorCountry: United States
  year: 2011
  pages: 448
  language: en
  reach: 4
  tags: [history, non-fiction, tense, informative, medium-paced, family, adult]
  places: [Berlin]
  periods: [the 1930s]
  subjects: [Nazi Germany, diplomacy, fascism, living abroad, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, racism, death, torture]
  readAlikes:
    - The Rise and Fall of the Third Reich by William L. Shirer
    - A Woman of No Importance by Sonia Purnell
    - The Boys in the Boat by Daniel James Brown
    - Agent Sonya by Ben Macintyre
    - The Splendid and the Vile by Erik Larson
  blurb: In 1933 a frugal history professor becomes America's ambassador to Berlin, several others having declined. His daughter Martha finds the Nazis thrilling and takes up with the head of the Gestapo. Over a year, both come to see where they are.

- title: Band of Brothers
  author: Stephen E. Ambrose
  authorCountry: United States
  year: 1992
  pages: 333
  language: en
  reach: 4
  tags: [history, non-fiction, inspiring, tense, medium-paced, war, friendship, adult]
  places: [Normandy, Belgium, Netherlands]
  periods: [the Second World War]
  subjects: [soldiers, military history, male friendship, leadership, sieges and battles]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Unbroken by Laura Hillenbrand
    - Black Hawk Down by Mark Bowden
    - Stalingrad by Antony Beevor
    - The Boys in the Boat by Daniel James Brown
    - Lone Survivor by Marcus Luttrell
  blurb: The paratroopers of Easy Company are united first by hatred of their training officer, then by Normandy, Holland and a frozen wood outside Bastogne. Ambrose follows them to Hitler's mountain retreat, using the survivors' own recollections.

- title: Stalingrad
  author: Antony Beevor
  authorCountry: England
  year: 1998
  pages: 494
  language: en
  reach: 3
  tags: [history, non-fiction, dark, informative, medium-paced, war, adult]
  places: [Russia]
  periods: [the Second World War]
  subjects: [sieges and battles, military history, soldiers, the Soviet Union, Nazi Germany, winter]
  prizes: [Baillie Gifford Prize 1999]
  minAge: 16
  contentNotes: [violence, gore, death, child-death, torture]
  readAlikes:
    - The Rise and Fall of the Third Reich by William L. Shirer
    - Band of Brothers by Stephen E. Ambrose
    - The Unwomanly Face of War by Svetlana Alexievich
    - The Guns of August by Barbara W. Tuchman
    - The Second World War by Antony Beevor
  blurb: In 1942 two dictators each decided that a city on the Volga must be held at any cost to other people. Using Soviet archives and soldiers' letters, Beevor follows the battle cellar by cellar until the besiegers are themselves surrounded in the snow.

- title: The Second World War
  author: Antony Beevor
  authorCountry: England
  year: 2012
  pages: 863
  language: en
  reach: 3
  tags: [history, non-fiction, dark, informative, slow-paced, war, adult]
  places: [Europe, East Asia]
  periods: [the Second World War]
  subjects: [military history, world history, sieges and battles, Nazi Germany, the Holocaust]
  minAge: 16
  contentNotes: [violence, gore, death, sexual-violence, torture, child-death, racism]
  readAlikes:
    - The Rise and Fall of the Third Reich by William L. Shirer
    - A World Undone by G.J. Meyer
    - Band of Brothers by Stephen E. Ambrose
    - The Splendid and the Vile by Erik Larson
    - Stalingrad by Antony Beevor
  blurb: The entire war in one volume, beginning on the Mongolian border and giving China and the Eastern Front their full share. Beevor moves between the conference table and the diaries of the conscripts and civilians who bore the results.

- title: The Unwomanly Face of War
  author: Svetlana Alexievich
  authorCountry: Belarus
  otherTitles:
    es: [La guerra no tiene rostro de mujer]
    de: [Der Krieg hat kein weibliches Gesicht]
    fr: [La guerre n'a pas un visage de femme]
  year: 1985
  pages: 372
  language: en
  reach: 3
  tags: [history, non-fiction, sad, emotional, slow-paced, war, translated, adult]
  places: [Russia, Belarus]
  periods: [the Second World War]
  subjects: [women in war, oral history, the Soviet Union, soldiers, forgotten women, trauma]
  minAge: 16
  contentNotes: [violence, gore, death, child-death, torture, sexual-violence]
  readAlikes:
    - Voices from Chernobyl by Svetlana Alexievich
    - Stalingrad by Antony Beevor
    - A Woman of No Importance by Sonia Purnell
    - Hiroshima by John Hersey
    - Nothing to Envy by Barbara Demick
  blurb: About a million Soviet women went to war as snipers, pilots, sappers and nurses, and were afterwards expected to keep quiet. Alexievich sat in their kitchens with a tape recorder until the official version ran out and their own began.

- title: Voices from Chernobyl
  author: Svetlana Alexievich
  authorCountry: Belarus
  alsoKnownAs:
    - Chernobyl Prayer by Svetlana Alexievich
  otherTitles:
    es: [Voces de Chernóbil]
    fr: [La Supplication]
    it: [Preghiera per Černobyl']
  year: 1997
  pages: 240
  language: en
  reach: 3
  tags: [history, non-fiction, sad, dark, slow-paced, grief, translated, adult]
  places: [Belarus, Ukraine]
  periods: [the 1980s, the 1990s]
  subjects: [oral history, disasters, the Soviet Union, grief, illness]
  prizes: [National Book Critics Circle Award 2005]
  minAge: 16
  contentNotes: [death, child-death, serious-illness, animal-death, gore, pregnancy-loss]
  readAlikes:
    - Midnight in Chernobyl by Adam Higginbotham
    - Hiroshima by John Hersey
    - The Radium Girls by Kate Moore
    - The Unwomanly Face of War by Svetlana Alexievich
    - Nothing to Envy by Barbara Demick
  blurb: A fireman's wife is told that her husband is now a radioactive object. Hunters are sent to shoot the pets, and old women creep home to their poisoned gardens. Ten years after the reactor burned, Alexievich lets each of them talk.

- title: Hiroshima
  author: John Hersey
  authorCountry: United States
  year: 1946
  pages: 152
  language: en
  reach: 3
  tags: [history, classics, non-fiction, sad, dark, medium-paced, war, survival, adult]
  places: [Japan]
  periods: [the Second World War]
  subjects: [nuclear weapons, aftermath of war, survival, narrative non-fiction, spare prose]
  minAge: 14
  contentNotes: [death, gore, child-death, serious-illness, violence]
  readAlikes:
    - Voices from Chernobyl by Svetlana Alexievich
    - American Prometheus by Kai Bird
    - Nuclear War by Annie Jacobsen
    - Night by Elie Wiesel
    - Midnight in Chernobyl by Adam Higginbotham
  blurb: At a quarter past eight on 6 August 1945, a clerk was turning to speak to the girl at the next desk. Hersey follows her and five other survivors through that day and the months after, without once raising his voice.

- title: Operation Mincemeat
  author: Ben Macintyre
  authorCountry: England
  year: 2010
  pages: 400
  language: en
  reach: 3
  tags: [history, espionage, non-fiction, informative, twisty, fast-paced, war, adult]
  places: [London, Spain]
  periods: [the Second World War]
  subjects: [spies, military history, secret identity, narrative non-fiction]
  minAge: 14
  contentNotes: [death, suicide]
  readAlikes:
    - A Woman of No Importance by Sonia Purnell
    - The Splendid and the Vile by Erik Larson
    - Agent Sonya by Ben Macintyre
    - The Spy and the Traitor by Ben Macintyre
    - The Code Book by Simon Singh
  blurb: In 1943 two British intelligence officers dressed a dead Welsh vagrant as a Royal Marine, gave him a fiancée and an overdraft, and floated him towards Spain with false invasion plans. All they needed was for the Germans to steal them.

- title: A Spy Among Friends
  author: Ben Macintyre
  authorCountry: England
  year: 2014
  pages: 368
  language: en
  reach: 3
  tags: [history, espionage, biography, non-fiction, tense, informative, medium-paced, friendship, class, adult]
  places: [London, Lebanon, Washington DC]
  periods: [the Cold War, the Second World War]
  subjects: [spies, betrayal, male friendship, the Soviet Union, narrative non-fiction]
  minAge: 15
  contentNotes: [death, addiction, violence]
  readAlikes:
    - The Spy and the Traitor by Ben Macintyre
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - Agent Sonya by Ben Macintyre
    - A Woman of No Importance by Sonia Purnell
    - Say Nothing by Patrick Radden Keefe
  blurb: Kim Philby was the most charming man in MI6, and everything his best friend Nicholas Elliott told him over drinks went to Moscow. Macintyre shows how the right school and club protected him for decades, until the two sat down to tea in Beirut.

- title: Black Hawk Down
  author: Mark Bowden
  authorCountry: United States
  year: 1999
  pages: 386
  language: en
  reach: 4
  tags: [history, non-fiction, tense, dark, fast-paced, war, survival, adult]
  places: [Somalia]
  periods: [the 1990s]
  subjects: [soldiers, military history, sieges and battles, rescue, narrative non-fiction]
  minAge: 16
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Lone Survivor by Marcus Luttrell
    - Band of Brothers by Stephen E. Ambrose
    - American Sniper by Chris Kyle
    - The Looming Tower by Lawrence Wright
    - Into Thin Air by Jon Krakauer
  blurb: The raid in Mogadishu in October 1993 was meant to take an hour. Then two helicopters were shot down, and about a hundred American soldiers spent the night pinned in a city up in arms. Bowden rebuilds it minute by minute, from both sides.

- title: The Looming Tower
  author: Lawrence Wright
  authorCountry: United States
  year: 2006
  pages: 470
  language: en
  reach: 3
  tags: [history, politics, non-fiction, tense, informative, medium-paced, adult]
  places: [Saudi Arabia, Afghanistan, Egypt, United States]
  periods: [the 1980s, the 1990s]
  subjects: [September 11, terrorism, religious extremism, FBI, investigative journalism]
  prizes: [Pulitzer Prize 2007]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Only Plane in the Sky by Garrett M. Graff
    - Say Nothing by Patrick Radden Keefe
    - Black Hawk Down by Mark Bowden
    - Under the Banner of Heaven by Jon Krakauer
    - The Spy and the Traitor by Ben Macintyre
  blurb: Wright traces al-Qaeda from an Egyptian scholar's unhappy stay in Colorado to bin Laden's camps. Opposite them he sets John O'Neill, an FBI man with a chaotic private life who saw the danger coming while the CIA sat on what it knew.

- title: The Only Plane in the Sky
  author: Garrett M. Graff
  authorCountry: United States
  year: 2019
  pages: 512
  language: en
  reach: 3
  tags: [history, non-fiction, emotional, sad, fast-paced, grief, survival, adult]
  places: [New York City, Washington DC, Pennsylvania]
  periods: [the present day]
  subjects: [September 11, oral history, terrorism, disasters, courage, a single day]
  minAge: 15
  contentNotes: [death, violence, gore, suicide]
  readAlikes:
    - The Looming Tower by Lawrence Wright
    - Voices from Chernobyl by Svetlana Alexievich
    - Hiroshima by John Hersey
    - Challenger by Adam Higginbotham
  blurb: September 11 hour by hour, in the words of some five hundred people who were there. Ticket agents, firefighters, office workers on the stairs and the staff aboard Air Force One each supply a few lines, beginning with how blue the sky was.

- title: King Leopold's Ghost
  author: Adam Hochschild
  authorCountry: United States
  year: 1998
  pages: 376
  language: en
  reach: 3
  tags: [history, non-fiction, dark, informative, medium-paced, race, adult]
  places: [Congo, Belgium]
  periods: [the 19th century, the 1900s]
  subjects: [colonialism, slavery, empire, activism, genocide]
  minAge: 16
  contentNotes: [violence, torture, racism, death, child-death, sexual-violence]
  readAlikes:
    - The Anarchy by William Dalrymple
    - Heart of Darkness by Joseph Conrad
    - Bury My Heart at Wounded Knee by Dee Brown
    - Killers of the Flower Moon by David Grann
    - The Lost City of Z by David Grann
  blurb: Posing as a philanthropist, the King of the Belgians acquired the Congo as personal property and worked millions to death for rubber. Then a shipping clerk noticed that the boats came in full and went back carrying little but guns.

- title: The Hundred Years' War on Palestine
  author: Rashid Khalidi
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, challenging, slow-paced, war, adult]
  places: [Palestine, Israel, Lebanon]
  periods: [the 20th century]
  subjects: [colonialism, occupation, geopolitics, diplomacy, refugees]
  minAge: 16
  contentNotes: [violence, death, racism, child-death]
  readAlikes:
    - One Day, Everyone Will Have Always Been Against This by Omar El Akkad
    - The Message by Ta-Nehisi Coates
    - Say Nothing by Patrick Radden Keefe
    - The Anarchy by William Dalrymple
    - King Leopold's Ghost by Adam Hochschild
  blurb: A Palestinian American historian presents the century after the Balfour Declaration as a colonial war in six stages, backed by Britain and then America. He draws on family papers and his own time in besieged Beirut, and is hard on Palestinian leaders too.

- title: Killing Lincoln
  author: Bill O'Reilly
  coAuthors: [Martin Dugard]
  authorCountry: United States
  year: 2011
  pages: 324
  language: en
  reach: 3
  tags: [history, true-crime, non-fiction, tense, fast-paced, war, adult]
  places: [Washington DC, Virginia]
  periods: [the American Civil War]
  subjects: [American presidents, assassins, conspiracy, on the run, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - Team of Rivals by Doris Kearns Goodwin
    - Destiny of the Republic by Candice Millard
    - The Demon of Unrest by Erik Larson
    - 1776 by David McCullough
    - The Devil in the White City by Erik Larson
  blurb: In April 1865 Lee's starving army is running out of road, and a well-known actor is turning a kidnap plot into something worse. The authors count down Lincoln's last fortnight in the present tense, then follow the hunt for Booth.

- title: Destiny of the Republic
  author: Candice Millard
  authorCountry: United States
  year: 2011
  pages: 339
  language: en
  reach: 3
  tags: [history, biography, non-fiction, informative, sad, medium-paced, medicine, adult]
  places: [Washington DC]
  periods: [the Gilded Age]
  subjects: [American presidents, assassins, medicine, inventions, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, death, serious-illness, gore]
  readAlikes:
    - The Devil in the White City by Erik Larson
    - Team of Rivals by Doris Kearns Goodwin
    - The River of Doubt by Candice Millard
    - Killing Lincoln by Bill O'Reilly
    - The Demon of Unrest by Erik Larson
  blurb: James Garfield never asked to be president, and four months in he was shot by a deluded office-seeker. The wound was survivable, but his doctors did not believe in germs. Alexander Graham Bell, meanwhile, raced to invent a way of finding the bullet.

- title: The River of Doubt
  author: Candice Millard
  authorCountry: United States
  year: 2005
  pages: 416
  language: en
  reach: 3
  tags: [history, biography, travel, non-fiction, tense, informative, medium-paced, survival, adult]
  places: [the Amazon, Brazil]
  periods: [the 1910s]
  subjects: [exploration, jungle, rivers, American presidents, survival, fathers and sons]
  minAge: 14
  contentNotes: [death, violence, serious-illness, animal-death]
  readAlikes:
    - The Lost City of Z by David Grann
    - Endurance by Alfred Lansing
    - The Wager by David Grann
    - Madhouse at the End of the Earth by Julian Sancton
    - Destiny of the Republic by Candice Millard
  blurb: Theodore Roosevelt got over losing the 1912 election by descending an unmapped Amazon tributary with his son. The expedition had the wrong boats and plenty of mustard, and was soon facing rapids, fever, hunger and a murderer in its ranks.

- title: In the Heart of the Sea
  author: Nathaniel Philbrick
  authorCountry: United States
  year: 2000
  pages: 302
  language: en
  reach: 4
  tags: [history, non-fiction, tense, dark, medium-paced, survival, adult]
  places: [at sea, Nantucket]
  periods: [the 19th century]
  subjects: [shipwreck, survival, sea voyage, sea creatures, narrative non-fiction]
  prizes: [National Book Award 2000]
  minAge: 15
  contentNotes: [death, animal-death, gore]
  readAlikes:
    - The Wager by David Grann
    - Endurance by Alfred Lansing
    - The Perfect Storm by Sebastian Junger
    - Alive by Piers Paul Read
    - Moby-Dick by Herman Melville
  blurb: In 1820 a sperm whale rammed and sank the Nantucket ship Essex, giving Melville his ending. Twenty men in three small boats avoided the nearest islands for fear of cannibals and made for South America, a decision that turned out to be ironic.

- title: The Perfect Storm
  author: Sebastian Junger
  authorCountry: United States
  year: 1997
  pages: 248
  language: en
  reach: 4
  tags: [history, nature, non-fiction, tense, sad, fast-paced, survival, adult]
  places: [at sea, Massachusetts]
  periods: [the 1990s]
  subjects: [disasters, shipwreck, hunting and fishing, the ocean, rescue, narrative non-fiction]
  minAge: 14
  contentNotes: [death, animal-death]
  readAlikes:
    - Into Thin Air by Jon Krakauer
    - In the Heart of the Sea by Nathaniel Philbrick
    - The Wager by David Grann
    - Dead Wake by Erik Larson
    - Endurance by Alfred Lansing
  blurb: In October 1991 the swordfishing boat Andrea Gail turned for home with six men aboard, just as three weather systems met. Junger pieces together what they must have faced, and follows the rescue crews who jumped into the same seas.

- title: Alive
  author: Piers Paul Read
  authorCountry: England
  otherTitles:
    es: [¡Viven!]
  year: 1974
  pages: 398
  language: en
  reach: 4
  tags: [history, non-fiction, tense, dark, inspiring, medium-paced, survival, adult]
  places: [Argentina, Chile, Uruguay]
  periods: [the 1970s]
  subjects: [survival, disasters, mountains, rescue, faith and doubt]
  minAge: 16
  contentNotes: [death, gore]
  readAlikes:
    - Into Thin Air by Jon Krakauer
    - Endurance by Alfred Lansing
    - In the Heart of the Sea by Nathaniel Philbrick
    - Unbroken by Laura Hillenbrand
  blurb: In 1972 a plane carrying a Uruguayan rugby team crashed high in the Andes, and the survivors heard on a radio that the search had been called off. Read records how they organised themselves for ten weeks, and what they agreed to eat.

- title: The Indifferent Stars Above
  author: Daniel James Brown
  authorCountry: United States
  year: 2009
  pages: 352
  language: en
  reach: 3
  tags: [history, non-fiction, dark, sad, medium-paced, survival, adult]
  places: [California]
  periods: [the Old West]
  subjects: [survival, frontier life, winter, disasters, mountains, narrative non-fiction]
  minAge: 16
  contentNotes: [death, child-death, gore, animal-death, violence, racism]
  readAlikes:
    - Alive by Piers Paul Read
    - In the Heart of the Sea by Nathaniel Philbrick
    - Madhouse at the End of the Earth by Julian Sancton
    - The Wager by David Grann
    - Endurance by Alfred Lansing
  blurb: Sarah Graves, twenty-one and newly married, left Illinois for California in 1846 and fell in with the Donner Party and its shortcut. Brown follows her into the Sierra snow and out on home-made snowshoes, explaining what cold and hunger do to a body.

- title: A Marriage at Sea
  author: Sophie Elmhirst
  authorCountry: England
  alsoKnownAs:
    - Maurice and Maralyn by Sophie Elmhirst
  year: 2024
  pages: 256
  language: en
  reach: 3
  tags: [biography, travel, non-fiction, tense, reflective, fast-paced, survival, marriage, adult]
  places: [at sea, England]
  periods: [the 1970s]
  subjects: [shipwreck, survival, marriage, sea voyage, narrative non-fiction]
  minAge: 14
  contentNotes: [animal-death, death, serious-illness]
  readAlikes:
    - The Wager by David Grann
    - The Salt Path by Raynor Winn
    - Endurance by Alfred Lansing
    - Unbroken by Laura Hillenbrand
    - In the Heart of the Sea by Nathaniel Philbrick
  blurb: Maurice and Maralyn Bailey sold their Derby bungalow to sail to New Zealand, without a radio transmitter. In 1973 a whale sank the boat, leaving them on a Pacific life raft for four months. He despaired, and she planned dinner parties.

- title: Longitude
  author: Dava Sobel
  authorCountry: United States
  year: 1995
  pages: 184
  language: en
  reach: 3
  tags: [history, science, biography, non-fiction, informative, fast-paced, adult]
  places: [England, at sea]
  periods: [the 18th century]
  subjects: [inventions, history of science, underdog, astronomy, engineering]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Professor and the Madman by Simon Winchester
    - Fermat's Last Theorem by Simon Singh
    - The Invention of Nature by Andrea Wulf
    - The Wide Wide Sea by Hampton Sides
    - The Disappearing Spoon by Sam Kean
  blurb: Ships kept hitting things because nobody could tell how far east or west they were, so in 1714 Parliament offered £20,000. A self-taught Yorkshire carpenter solved it with a clock, then spent decades trying to get the astronomers to pay up.

- title: The Professor and the Madman
  author: Simon Winchester
  authorCountry: England
  alsoKnownAs:
    - The Surgeon of Crowthorne by Simon Winchester
  year: 1998
  pages: 242
  language: en
  reach: 4
  tags: [history, biography, non-fiction, informative, medium-paced, books, mental-health, adult]
  places: [Oxford]
  periods: [the Victorian era]
  subjects: [language, madness, asylum, unlikely friendship, books and reading]
  minAge: 16
  contentNotes: [violence, self-harm, death, gore]
  readAlikes:
    - Longitude by Dava Sobel
    - The Library Book by Susan Orlean
    - The Devil in the White City by Erik Larson
    - The Dictionary of Lost Words by Pip Williams
    - The Feather Thief by Kirk Wallace Johnson
  blurb: One of the most useful volunteers on the Oxford English Dictionary sent in thousands of quotations but never came to visit. Dr Minor, an American army surgeon, had shot a stranger in Lambeth and was writing from a book-lined cell in Broadmoor.

- title: Helter Skelter
  author: Vincent Bugliosi
  coAuthors: [Curt Gentry]
  authorCountry: United States
  year: 1974
  pages: 689
  language: en
  reach: 4
  tags: [true-crime, history, non-fiction, dark, tense, medium-paced, courtroom, adult]
  places: [Los Angeles]
  periods: [the 1960s, the 1970s]
  subjects: [murder, cults, courtroom drama, lawyers, counterculture]
  minAge: 18
  contentNotes: [violence, gore, death, sexual-violence, racism, pregnancy-loss]
  readAlikes:
    - In Cold Blood by Truman Capote
    - The Stranger Beside Me by Ann Rule
    - Mindhunter by John E. Douglas
    - I'll Be Gone in the Dark by Michelle McNamara
    - Under the Banner of Heaven by Jon Krakauer
  blurb: Over two nights in August 1969, seven people were murdered in their Los Angeles homes, and the police took months to connect the cases. The prosecutor explains how he set about convicting Charles Manson, who had sent others to do the killing.

- title: Columbine
  author: Dave Cullen
  authorCountry: United States
  year: 2009
  pages: 417
  language: en
  reach: 4
  tags: [true-crime, history, psychology, non-fiction, dark, sad, medium-paced, school, grief, adult]
  places: [Colorado]
  periods: [the 1990s]
  subjects: [murder, high school, the media, investigative journalism, trauma]
  minAge: 17
  contentNotes: [violence, gore, child-death, suicide, death]
  readAlikes:
    - In Cold Blood by Truman Capote
    - The Only Plane in the Sky by Garrett M. Graff
    - Helter Skelter by Vincent Bugliosi
    - Mindhunter by John E. Douglas
    - Under the Banner of Heaven by Jon Krakauer
  blurb: Most of what was reported about the 1999 school shooting was wrong, as Cullen, who was one of the reporters, admits. He spent ten years with the killers' journals, the police files and the survivors to establish what happened and who had been warned.

- title: The Innocent Man
  author: John Grisham
  authorCountry: United States
  year: 2006
  pages: 360
  language: en
  reach: 4
  tags: [true-crime, non-fiction, sad, informative, medium-paced, courtroom, small-town, mental-health, adult]
  places: [Oklahoma]
  periods: [the 1980s, the 1990s]
  subjects: [wrongful conviction, murder, prison, justice, policing]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, addiction, serious-illness]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - In Cold Blood by Truman Capote
    - Killers of the Flower Moon by David Grann
    - Furious Hours by Casey Cep
    - Midnight in the Garden of Good and Evil by John Berendt
  blurb: Ron Williamson left Ada, Oklahoma, to be a baseball star and came back drinking and mentally ill. When a waitress was murdered, that was enough for the police. Grisham shows how informers, bad hair analysis and a dream put him on death row.

- title: Furious Hours
  author: Casey Cep
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [true-crime, biography, non-fiction, informative, atmospheric, medium-paced, courtroom, books, adult]
  places: [Alabama]
  periods: [the 1970s]
  subjects: [murder, writers, courtroom drama, fraud, lawyers]
  minAge: 15
  contentNotes: [death, violence, child-death, racism, addiction]
  readAlikes:
    - In Cold Blood by Truman Capote
    - Midnight in the Garden of Good and Evil by John Berendt
    - Killers of the Flower Moon by David Grann
    - Just Mercy by Bryan Stevenson
    - The Library Book by Susan Orlean
  blurb: An Alabama preacher's relatives kept dying, well insured, until he was shot at a funeral and his own lawyer defended the gunman. In the courtroom sat Harper Lee, taking notes for a second book. Cep tells the story, and looks into why Lee never did.

- title: American Predator
  author: Maureen Callahan
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 3
  tags: [true-crime, non-fiction, dark, tense, fast-paced, serial-killer, adult]
  places: [Alaska]
  periods: [the present day]
  subjects: [serial killers, FBI, kidnapping, murder, investigative journalism]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide, animal-death]
  readAlikes:
    - I'll Be Gone in the Dark by Michelle McNamara
    - The Stranger Beside Me by Ann Rule
    - Mindhunter by John E. Douglas
    - If You Tell by Gregg Olsen
    - Helter Skelter by Vincent Bugliosi
  blurb: In 2012 a teenage barista vanished from a coffee kiosk in Anchorage. The builder arrested weeks later in Texas turned out to have buried murder kits across the country. Callahan follows the FBI's interviews with Israel Keyes, who set his own terms.

- title: Going Clear
  author: Lawrence Wright
  authorCountry: United States
  year: 2013
  pages: 430
  language: en
  reach: 3
  tags: [religion, history, non-fiction, dark, informative, medium-paced, adult]
  places: [Los Angeles, Florida]
  subjects: [cults, Hollywood, investigative journalism, abuse, faith and doubt]
  minAge: 16
  contentNotes: [violence, child-abuse, domestic-abuse, suicide, homophobia]
  readAlikes:
    - Under the Banner of Heaven by Jon Krakauer
    - Cultish by Amanda Montell
    - Catch and Kill by Ronan Farrow
    - Bad Blood by John Carreyrou
    - Helter Skelter by Vincent Bugliosi
  blurb: A pulp science-fiction writer founded a religion, took it to sea and set about collecting film stars. From some two hundred interviews, Wright describes Scientology's billion-year contracts and punishments, and tries to understand why people stay.

- title: Rogues
  author: Patrick Radden Keefe
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [true-crime, essays, non-fiction, informative, tense, medium-paced, adult]
  periods: [the present day]
  subjects: [investigative journalism, con artists, fraud, organised crime, drug trade]
  minAge: 16
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Art Thief by Michael Finkel
    - American Kingpin by Nick Bilton
    - Bad Blood by John Carreyrou
    - The Feather Thief by Kirk Wallace Johnson
    - Catch and Kill by Ronan Farrow
  blurb: Twelve New Yorker pieces on people who mostly preferred not to be interviewed. Keefe looks into Thomas Jefferson's suspiciously plentiful wine, the hunt for El Chapo and an Amsterdam lawyer who secretly taped her gangster brother.

- title: The Woman They Could Not Silence
  author: Kate Moore
  authorCountry: England
  year: 2021
  pages: 560
  language: en
  reach: 3
  tags: [history, biography, non-fiction, inspiring, informative, medium-paced, feminism, mental-health, adult]
  places: [Illinois]
  periods: [the 19th century]
  subjects: [asylum, forgotten women, sexism, activism, narrative non-fiction]
  minAge: 16
  contentNotes: [domestic-abuse, violence, torture, suicide]
  readAlikes:
    - The Radium Girls by Kate Moore
    - The Five by Hallie Rubenhold
    - A Woman of No Importance by Sonia Purnell
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Hidden Valley Road by Robert Kolker
  blurb: In 1860 Elizabeth Packard disagreed with her husband about theology, so he had her committed, as Illinois law allowed. Finding the asylum full of similarly inconvenient wives, she began taking notes and hiding them in her bonnet.

- title: The Butchering Art
  author: Lindsey Fitzharris
  authorCountry: United States
  year: 2017
  pages: 304
  language: en
  reach: 3
  tags: [history, science, biography, non-fiction, informative, dark, medium-paced, medicine, adult]
  places: [London, Edinburgh, Glasgow]
  periods: [the Victorian era]
  subjects: [doctors and nurses, history of science, microbes, hospital]
  minAge: 15
  contentNotes: [gore, death, serious-illness, animal-death]
  readAlikes:
    - Stiff by Mary Roach
    - Destiny of the Republic by Candice Millard
    - The Radium Girls by Kate Moore
    - Everything Is Tuberculosis by John Green
    - The Five by Hallie Rubenhold
  blurb: Victorian surgeons could have a leg off in thirty seconds, wore their stiffened aprons with pride and wondered why the patients died. Joseph Lister, a quiet Quaker with a microscope, tried carbolic acid, then faced the harder job of convincing them.

- title: Master Slave Husband Wife
  author: Ilyon Woo
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  reach: 3
  tags: [history, biography, non-fiction, tense, inspiring, medium-paced, race, marriage, adult]
  places: [Georgia (US), Boston, England]
  periods: [the 19th century]
  subjects: [slavery, escape, disguise, on the run, activism, narrative non-fiction]
  prizes: [Pulitzer Prize 2024]
  minAge: 14
  contentNotes: [racism, violence, sexual-violence]
  readAlikes:
    - Twelve Years a Slave by Solomon Northup
    - Narrative of the Life of Frederick Douglass by Frederick Douglass
    - The Warmth of Other Suns by Isabel Wilkerson
    - How the Word Is Passed by Clint Smith
    - The Demon of Unrest by Erik Larson
  blurb: In 1848 Ellen Craft put on green spectacles and a top hat and left Georgia as an invalid white gentleman, with her husband William posing as her slave. They fled by train and steamer in plain view, and reaching the North was not the end of it.

- title: The Small and the Mighty
  author: Sharon McMahon
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [history, biography, non-fiction, inspiring, hopeful, medium-paced, race, adult]
  places: [United States]
  subjects: [forgotten women, civil rights, teachers, activism, democracy]
  minAge: 13
  contentNotes: [racism, violence, death]
  readAlikes:
    - Hidden Figures by Margot Lee Shetterly
    - The Woman They Could Not Silence by Kate Moore
    - Lies My Teacher Told Me by James W. Loewen
    - The Boys in the Boat by Daniel James Brown
    - Master Slave Husband Wife by Ilyon Woo
  blurb: A former government teacher introduces twelve Americans who seldom make the textbooks, among them schoolmistresses, a suffragist on a white horse and a boy interned for his Japanese parentage. She tells it as she would to a class, asides included.

- title: The Escape Artist
  author: Jonathan Freedland
  authorCountry: England
  year: 2022
  pages: 400
  language: en
  reach: 3
  tags: [history, biography, non-fiction, tense, dark, medium-paced, war, survival, adult]
  places: [Poland, Slovakia]
  periods: [the Second World War]
  subjects: [the Holocaust, escape, Jewish life, courage, narrative non-fiction]
  minAge: 16
  contentNotes: [violence, torture, death, child-death, racism, suicide]
  readAlikes:
    - Night by Elie Wiesel
    - Man's Search for Meaning by Viktor E. Frankl
    - The Happiest Man on Earth by Eddie Jaku
    - A Woman of No Importance by Sonia Purnell
    - The Choice by Edith Eger
  blurb: In April 1944 nineteen-year-old Rudolf Vrba hid in a woodpile with a friend and broke out of Auschwitz, having memorised the transports. He believed that once the world knew, the trains would stop. Freedland follows the report from desk to desk.

- title: How to Hide an Empire
  author: Daniel Immerwahr
  authorCountry: United States
  year: 2019
  pages: 516
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, medium-paced, race, war, adult]
  places: [United States, Philippines, Puerto Rico]
  periods: [the 20th century]
  subjects: [empire, colonialism, geopolitics, racism, world history]
  minAge: 15
  contentNotes: [violence, racism, death, torture]
  readAlikes:
    - A People's History of the United States by Howard Zinn
    - Prisoners of Geography by Tim Marshall
    - King Leopold's Ghost by Adam Hochschild
    - Lies My Teacher Told Me by James W. Loewen
    - The Anarchy by William Dalrymple
  blurb: The familiar map of the United States leaves out places where millions lived under its flag. Immerwahr tells their history, from guano islands to the Philippines, and shows how plastics, screw threads and air bases made colonies unnecessary.

- title: Cobalt Red
  author: Siddharth Kara
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  reach: 3
  tags: [politics, technology, non-fiction, dark, sad, informative, medium-paced, adult]
  places: [Congo]
  periods: [the present day]
  subjects: [investigative journalism, poverty, colonialism, tech industry, capitalism]
  minAge: 16
  contentNotes: [child-abuse, child-death, death, violence, sexual-violence]
  readAlikes:
    - King Leopold's Ghost by Adam Hochschild
    - Behind the Beautiful Forevers by Katherine Boo
    - Empire of AI by Karen Hao
    - The Radium Girls by Kate Moore
    - The Shock Doctrine by Naomi Klein
  blurb: Most of the cobalt in rechargeable batteries comes from southern Congo, a good deal of it dug by hand for a dollar or two a day. Kara talks his way past the guards to interview miners and their children, and traces the sacks up the supply chain.

- title: "1929"
  author: Andrew Ross Sorkin
  authorCountry: United States
  year: 2025
  pages: 592
  language: en
  reach: 3
  tags: [history, economics, business, non-fiction, informative, tense, medium-paced, adult]
  places: [New York City, Washington DC]
  periods: [the 1920s, the Great Depression]
  subjects: [financial crises, high finance, investing, the very rich, narrative non-fiction]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - The Big Short by Michael Lewis
    - Barbarians at the Gate by Bryan Burrough
    - Liar's Poker by Michael Lewis
    - Going Infinite by Michael Lewis
    - Empire of Pain by Patrick Radden Keefe
  blurb: America has discovered buying shares on credit, and the banker known as Sunshine Charlie sees no cloud anywhere. Sorkin uses letters, diaries and board minutes to follow Wall Street's leading men through the crash and into the hearings afterwards.

- title: Barbarians at the Gate
  author: Bryan Burrough
  coAuthors: [John Helyar]
  authorCountry: United States
  year: 1989
  pages: 592
  language: en
  reach: 3
  tags: [business, economics, history, non-fiction, informative, tense, medium-paced, adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [high finance, company histories, the very rich, negotiation, narrative non-fiction]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Liar's Poker by Michael Lewis
    - The Big Short by Michael Lewis
    - Bad Blood by John Carreyrou
    - 1929 by Andrew Ross Sorkin
    - Empire of Pain by Patrick Radden Keefe
  blurb: In 1988 the boss of RJR Nabisco, a man with a fleet of corporate jets, decided to buy the company himself. All Wall Street promptly joined the bidding, and six weeks of wounded pride drove the price of biscuits and cigarettes to 25 billion dollars.

- title: Liar's Poker
  author: Michael Lewis
  authorCountry: United States
  year: 1989
  pages: 310
  language: en
  reach: 4
  tags: [business, economics, memoir, non-fiction, funny, informative, fast-paced, adult]
  places: [New York City, London]
  periods: [the 1980s]
  subjects: [high finance, office life, investing, company histories, ambition]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Barbarians at the Gate by Bryan Burrough
    - The Big Short by Michael Lewis
    - 1929 by Andrew Ross Sorkin
    - Bad Blood by John Carreyrou
    - The Black Swan by Nassim Nicholas Taleb
  blurb: With a degree in art history, Lewis was hired by Salomon Brothers and soon advising people on millions. He reports on the trading floor's gluttony and phone-throwing, and the birth of the mortgage bond. He meant it as a warning; students took it for a manual.

- title: Flash Boys
  author: Michael Lewis
  authorCountry: United States
  year: 2014
  pages: 274
  language: en
  reach: 3
  tags: [business, economics, technology, non-fiction, informative, fast-paced, adult]
  places: [New York City, New Jersey]
  periods: [the present day]
  subjects: [high finance, investing, underdog, computing, narrative non-fiction]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Bad Blood by John Carreyrou
    - Barbarians at the Gate by Bryan Burrough
    - American Kingpin by Nick Bilton
    - The Big Short by Michael Lewis
    - Weapons of Math Destruction by Cathy O'Neil
  blurb: Whenever Brad Katsuyama tried to buy shares, the offers vanished from his screen. The mild Canadian banker worked out that high-frequency traders were beating him by milliseconds, and gathered some misfits to build an exchange where they could not.

- title: Moneyball
  author: Michael Lewis
  authorCountry: United States
  year: 2003
  pages: 320
  language: en
  reach: 4
  tags: [business, non-fiction, informative, funny, fast-paced, sport, adult]
  places: [California]
  periods: [the present day]
  subjects: [baseball, statistics, underdog, management, decision-making, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Signal and the Noise by Nate Silver
    - Freakonomics by Steven D. Levitt
    - Friday Night Lights by H.G. Bissinger
    - Outliers by Malcolm Gladwell
    - The Boys in the Boat by Daniel James Brown
  blurb: The Oakland A's have a third of the Yankees' money, so Billy Beane stops listening to his scouts and hires a Harvard graduate with a laptop. They assemble a team of the fat, the injured and the overlooked, whose one talent is getting on base.

- title: The Blind Side
  author: Michael Lewis
  authorCountry: United States
  year: 2006
  pages: 339
  language: en
  reach: 4
  tags: [biography, non-fiction, inspiring, informative, medium-paced, sport, race, class, adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [American football, poverty, high school, social class, narrative non-fiction]
  minAge: 14
  contentNotes: [racism, addiction, child-abuse]
  readAlikes:
    - Friday Night Lights by H.G. Bissinger
    - The Boys in the Boat by Daniel James Brown
    - Moneyball by Michael Lewis
    - Same Kind of Different as Me by Ron Hall
    - Outliers by Malcolm Gladwell
  blurb: Lewis explains how the left tackle became one of the best-paid jobs in American football, then follows Michael Oher, a homeless Memphis teenager built for it, who is taken in by a rich white family. Oher has since disputed the story.

- title: Friday Night Lights
  author: H.G. Bissinger
  authorCountry: United States
  year: 1990
  pages: 357
  language: en
  reach: 3
  tags: [history, non-fiction, emotional, informative, medium-paced, sport, small-town, race, school, adult]
  places: [Texas]
  periods: [the 1980s]
  subjects: [American football, high school, community, racism, narrative non-fiction]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - The Blind Side by Michael Lewis
    - The Boys in the Boat by Daniel James Brown
    - Moneyball by Michael Lewis
    - Beartown by Fredrik Backman
  blurb: In Odessa, Texas, the oil money has gone and twenty thousand people turn out to watch schoolboys play football. Bissinger moved there for the 1988 season, and recorded what the town asks of its seventeen-year-olds and how it treats an injured one.

- title: Seabiscuit
  author: Laura Hillenbrand
  authorCountry: United States
  year: 2001
  pages: 457
  language: en
  reach: 4
  tags: [history, biography, non-fiction, inspiring, emotional, medium-paced, sport, animals, adult]
  places: [California]
  periods: [the Great Depression]
  subjects: [horses, underdog, sport, narrative non-fiction, resilience]
  minAge: 13
  contentNotes: [death, animal-death, addiction, eating-disorder]
  readAlikes:
    - The Boys in the Boat by Daniel James Brown
    - Unbroken by Laura Hillenbrand
    - Moneyball by Michael Lewis
    - Friday Night Lights by H.G. Bissinger
    - The Blind Side by Michael Lewis
  blurb: He was small, crooked in the knees and fond of sleeping. Bought by a car dealer, trained by a near-silent plainsman and ridden by a half-blind jockey, Seabiscuit became the idol of Depression America and went looking for a match with War Admiral.

- title: The Right Stuff
  author: Tom Wolfe
  authorCountry: United States
  year: 1979
  pages: 368
  language: en
  reach: 3
  tags: [history, non-fiction, funny, informative, medium-paced, space, adult]
  places: [California, Florida]
  periods: [the 1950s, the 1960s, the Cold War]
  subjects: [space exploration, aviation, courage, masculinity, fame, narrative non-fiction]
  prizes: [National Book Award 1980]
  minAge: 15
  contentNotes: [death, gore]
  readAlikes:
    - Hidden Figures by Margot Lee Shetterly
    - Challenger by Adam Higginbotham
    - Packing for Mars by Mary Roach
    - American Prometheus by Kai Bird
    - The Electric Kool-Aid Acid Test by Tom Wolfe
  blurb: Test pilots like Chuck Yeager risked their necks daily in the desert, and nobody had heard of them. Then seven men were picked to sit in a capsule, a job first done by a chimpanzee, and became national heroes before they had left the ground.

- title: The Electric Kool-Aid Acid Test
  author: Tom Wolfe
  authorCountry: United States
  year: 1968
  pages: 416
  language: en
  reach: 3
  tags: [history, classics, non-fiction, strange, funny, medium-paced, adult]
  places: [San Francisco]
  periods: [the 1960s]
  subjects: [counterculture, drugs, road trip, writers, narrative non-fiction]
  minAge: 17
  contentNotes: [addiction, sexual-violence, racism]
  readAlikes:
    - Slouching Towards Bethlehem by Joan Didion
    - On the Road by Jack Kerouac
    - How to Change Your Mind by Michael Pollan
    - The Right Stuff by Tom Wolfe
    - Just Kids by Patti Smith
  blurb: Ken Kesey and his Merry Pranksters paint a school bus, lace the orange juice with LSD and set off across America with Neal Cassady at the wheel. Wolfe, who kept his suit on, tells it in prose that appears to have had some.

- title: Escape from Camp 14
  author: Blaine Harden
  authorCountry: United States
  year: 2012
  pages: 205
  language: en
  reach: 3
  tags: [biography, politics, non-fiction, dark, sad, fast-paced, survival, adult]
  places: [North Korea, China]
  periods: [the 1990s, the present day]
  subjects: [prison, escape, dictatorship, refugees, guilt]
  minAge: 16
  contentNotes: [torture, violence, child-abuse, child-death, death, sexual-violence]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - A Long Way Gone by Ishmael Beah
    - Night by Elie Wiesel
    - The Escape Artist by Jonathan Freedland
    - Unbroken by Laura Hillenbrand
  blurb: Shin Dong-hyuk told Harden of being born in a North Korean prison camp, raised to inform on his family and driven through the electric fence by talk of grilled meat. He later changed important parts of his account, as newer editions explain.

- title: Zeitoun
  author: Dave Eggers
  authorCountry: United States
  year: 2009
  pages: 342
  language: en
  reach: 3
  tags: [biography, history, non-fiction, tense, sad, medium-paced, family, migration, adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [disasters, Muslim life, prison, justice, narrative non-fiction]
  minAge: 15
  contentNotes: [racism, violence, animal-death, death]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - Behind the Beautiful Forevers by Katherine Boo
    - The Shock Doctrine by Naomi Klein
    - The Perfect Storm by Sebastian Junger
    - The Innocent Man by John Grisham
  blurb: A Syrian-born house painter stays in New Orleans through Hurricane Katrina and paddles the flooded streets in a canoe, helping neighbours and feeding dogs. Then armed men come to the door, and his daily calls to his wife stop.

- title: Black Like Me
  author: John Howard Griffin
  authorCountry: United States
  year: 1961
  pages: 200
  language: en
  reach: 3
  tags: [memoir, history, classics, non-fiction, informative, sad, medium-paced, race, adult]
  places: [New Orleans, Mississippi, Alabama]
  periods: [the 1950s]
  subjects: [racism, civil rights, disguise, investigative journalism, diary]
  minAge: 14
  contentNotes: [racism, violence]
  readAlikes:
    - The Autobiography of Malcolm X by Malcolm X
    - The Fire Next Time by James Baldwin
    - The Warmth of Other Suns by Isabel Wilkerson
    - Nickel and Dimed by Barbara Ehrenreich
    - Caste by Isabel Wilkerson
  blurb: In 1959 a white Texan writer darkened his skin with drugs and a sunlamp and spent six weeks travelling the segregated South. His journal records the search for a job, a glass of water or a lavatory, and what white drivers said to him after dark.

- title: Sybil
  author: Flora Rheta Schreiber
  authorCountry: United States
  year: 1973
  pages: 481
  language: en
  reach: 3
  tags: [psychology, biography, non-fiction, dark, sad, medium-paced, mental-health, adult]
  places: [New York City, the Midwest]
  periods: [the 1950s]
  subjects: [therapy, trauma, abuse, amnesia, mothers and daughters]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, torture, suicide]
  readAlikes:
    - Girl, Interrupted by Susanna Kaysen
    - Hidden Valley Road by Robert Kolker
    - A Child Called "It" by Dave Pelzer
    - Brain on Fire by Susannah Cahalan
    - A Beautiful Mind by Sylvia Nasar
  blurb: A shy art student keeps losing days at a time, and her psychoanalyst reports meeting sixteen separate selves, which she traces to a monstrous mother. The book made multiple personality famous. Later researchers have cast serious doubt on it.

- title: All the President's Men
  author: Carl Bernstein
  coAuthors: [Bob Woodward]
  authorCountry: United States
  year: 1974
  pages: 349
  language: en
  reach: 3
  tags: [politics, history, true-crime, non-fiction, tense, informative, medium-paced, adult]
  places: [Washington DC]
  periods: [the 1970s]
  subjects: [investigative journalism, journalists, American presidents, conspiracy, corruption, scandal]
  minAge: 14
  contentNotes: []
  readAlikes:
    - She Said by Jodi Kantor
    - Catch and Kill by Ronan Farrow
    - Bad Blood by John Carreyrou
    - The Looming Tower by Lawrence Wright
    - How Democracies Die by Steven Levitsky
  blurb: Five men in suits and surgical gloves are caught in the Democrats' Watergate offices, and the story goes to two junior reporters who do not much like each other. They knock on doors, meet a source in a car park and trace the cash towards the White House.

- title: The Gulag Archipelago
  author: Aleksandr Solzhenitsyn
  authorCountry: Russia
  otherTitles:
    es: [Archipiélago Gulag]
    de: [Der Archipel Gulag]
    fr: [L'Archipel du Goulag]
    it: [Arcipelago Gulag]
  year: 1973
  pages: 528
  language: en
  reach: 3
  tags: [history, politics, classics, non-fiction, dark, challenging, slow-paced, survival, translated, adult]
  places: [Siberia]
  periods: [the 20th century]
  subjects: [the Soviet Union, prison, communism, dictatorship, good and evil]
  minAge: 16
  contentNotes: [torture, violence, death, sexual-violence, child-death]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - Patriot by Alexei Navalny
    - Voices from Chernobyl by Svetlana Alexievich
    - Nothing to Envy by Barbara Demick
    - The Rise and Fall of the Third Reich by William L. Shirer
  blurb: Solzhenitsyn got eight years for being rude about Stalin in a letter. From his own sentence and the testimony of over two hundred others he secretly mapped the Soviet camps, from arrest to interrogation to cattle truck, with unflagging sarcasm.

- title: The 1619 Project
  author: Nikole Hannah-Jones
  authorCountry: United States
  year: 2021
  pages: 624
  language: en
  reach: 3
  tags: [history, essays, politics, non-fiction, informative, challenging, slow-paced, race, adult]
  places: [United States]
  subjects: [slavery, racism, Black lives, democracy, civil rights, social history]
  minAge: 15
  contentNotes: [racism, violence, sexual-violence, torture]
  readAlikes:
    - Caste by Isabel Wilkerson
    - How the Word Is Passed by Clint Smith
    - The Warmth of Other Suns by Isabel Wilkerson
    - The New Jim Crow by Michelle Alexander
    - A People's History of the United States by Howard Zinn
  blurb: This anthology starts the American story with the ship that brought enslaved Africans to Virginia in 1619. Essays, set between poems and short fiction, trace slavery's mark on democracy, capitalism, medicine, music and even traffic.

- title: The Bomber Mafia
  author: Malcolm Gladwell
  authorCountry: Canada
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [history, non-fiction, informative, reflective, fast-paced, war, adult]
  places: [United States, Japan]
  periods: [the Second World War]
  subjects: [air war, military history, ethics, inventions, obsession]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Hiroshima by John Hersey
    - The Splendid and the Vile by Erik Larson
    - American Prometheus by Kai Bird
    - The Right Stuff by Tom Wolfe
    - Unbroken by Laura Hillenbrand
  blurb: A group of American airmen believed that a clever bombsight could make war precise and almost humane. Gladwell tells how their general was replaced by Curtis LeMay, who had napalm, and what happened to Tokyo one night in March 1945.

- title: Wifedom
  author: Anna Funder
  authorCountry: Australia
  year: 2023
  pages: 464
  language: en
  reach: 3
  tags: [biography, history, non-fiction, reflective, informative, medium-paced, feminism, marriage, books, adult]
  places: [England, Spain]
  periods: [the 1930s, the 1940s]
  subjects: [forgotten women, writers, marriage, sexism, real historical figures]
  minAge: 16
  contentNotes: [sexual-violence, serious-illness, death]
  readAlikes:
    - Monsters by Claire Dederer
    - The Five by Hallie Rubenhold
    - A Room of One's Own by Virginia Woolf
    - The Paris Wife by Paula McLain
    - Invisible Women by Caroline Criado Perez
  blurb: Eileen O'Shaughnessy typed, edited, earned, cleared the cesspit and got George Orwell out of Spain alive, and he barely mentions her. Working from her letters to a friend, Funder shows how he and his biographers made her disappear.

- title: The Facemaker
  author: Lindsey Fitzharris
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [history, biography, science, non-fiction, informative, emotional, medium-paced, war, medicine, adult]
  places: [England]
  periods: [the First World War]
  subjects: [medicine, doctors and nurses, soldiers, history of science]
  minAge: 16
  contentNotes: [gore, violence, death]
  readAlikes:
    - The Butchering Art by Lindsey Fitzharris
    - The Radium Girls by Kate Moore
    - Stiff by Mary Roach
    - A World Undone by G.J. Meyer
  blurb: Men who lost a leg in the trenches came home heroes, and men who lost a face were hidden. At a Sidcup hospital without mirrors, Harold Gillies and his dentists and artists work out plastic surgery one patient at a time.

- title: The Color of Law
  author: Richard Rothstein
  authorCountry: United States
  year: 2017
  pages: 368
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, challenging, slow-paced, race, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [racism, cities and housing, civil rights, inequality]
  minAge: 15
  contentNotes: [racism, violence]
  readAlikes:
    - The New Jim Crow by Michelle Alexander
    - The Warmth of Other Suns by Isabel Wilkerson
    - Evicted by Matthew Desmond
    - The Sum of Us by Heather McGhee
  blurb: American cities are supposed to have segregated themselves by private choice. Rothstein produces the zoning rules, mortgage manuals and housing contracts showing that government did it on purpose, and argues that it owes a remedy.

- title: The Power Broker
  author: Robert A. Caro
  authorCountry: United States
  year: 1974
  pages: 1336
  language: en
  reach: 3
  tags: [biography, history, politics, non-fiction, informative, challenging, slow-paced, adult]
  places: [New York City]
  periods: [the 20th century]
  subjects: [power, cities and housing, politics, corruption, a whole life]
  prizes: [Pulitzer Prize 1975]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - The Death and Life of Great American Cities by Jane Jacobs
    - Team of Rivals by Doris Kearns Goodwin
    - American Prometheus by Kai Bird
    - Alexander Hamilton by Ron Chernow
  blurb: Robert Moses never won an election, and for forty-four years mayors and governors did as he said. Caro shows how a young idealist came to build New York's parks, bridges and expressways, and counts the people who were in the way.

- title: The Jakarta Method
  author: Vincent Bevins
  authorCountry: United States
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [history, politics, non-fiction, dark, informative, medium-paced, adult]
  places: [Indonesia, Latin America]
  periods: [the Cold War]
  subjects: [communism, geopolitics, genocide, dictatorship, empire]
  minAge: 16
  contentNotes: [violence, torture, death, sexual-violence]
  readAlikes:
    - The Shock Doctrine by Naomi Klein
    - How to Hide an Empire by Daniel Immerwahr
    - King Leopold's Ghost by Adam Hochschild
    - The Hundred Years' War on Palestine by Rashid Khalidi
  blurb: In 1965 the Indonesian army, with Washington's help, began killing up to a million suspected leftists. Bevins talks to survivors and follows the example to Brazil and Chile, where the word Jakarta appeared on walls as a threat.

- title: Agent Zigzag
  author: Ben Macintyre
  authorCountry: England
  year: 2007
  pages: 384
  language: en
  reach: 3
  tags: [history, biography, espionage, non-fiction, funny, tense, fast-paced, war, adult]
  places: [England, France]
  periods: [the Second World War]
  subjects: [spies, rogue, con artists, narrative non-fiction]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Operation Mincemeat by Ben Macintyre
    - A Woman of No Importance by Sonia Purnell
    - A Spy Among Friends by Ben Macintyre
    - The Splendid and the Vile by Erik Larson
  blurb: Eddie Chapman, safe-breaker, is trained by the Germans, dropped into Cambridgeshire and at once offers himself to MI5. He gets a faked act of sabotage, an Iron Cross and a girlfriend on each side, and nobody is ever quite sure of him.

- title: Rogue Heroes
  author: Ben Macintyre
  authorCountry: England
  alsoKnownAs:
    - "SAS: Rogue Heroes by Ben Macintyre"
  year: 2016
  pages: 400
  language: en
  reach: 3
  tags: [history, non-fiction, tense, informative, fast-paced, war, adult]
  places: [Libya, Egypt, France]
  periods: [the Second World War]
  subjects: [soldiers, military history, desert, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Band of Brothers by Stephen E. Ambrose
    - Agent Zigzag by Ben Macintyre
    - Operation Mincemeat by Ben Macintyre
    - A Woman of No Importance by Sonia Purnell
  blurb: In 1941 David Stirling, an idle officer in a Cairo hospital bed, thinks of sending a few misfits across the desert to blow up aircraft. The first raid of the SAS is a disaster, and its war grows darker as it moves into Europe.

- title: Prisoners of the Castle
  author: Ben Macintyre
  authorCountry: England
  alsoKnownAs:
    - Colditz by Ben Macintyre
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [history, non-fiction, informative, tense, medium-paced, war, adult]
  places: [Germany]
  periods: [the Second World War]
  subjects: [prisoners of war, escape, social class, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, racism, death]
  readAlikes:
    - Operation Mincemeat by Ben Macintyre
    - The Escape Artist by Jonathan Freedland
    - Rogue Heroes by Ben Macintyre
    - Unbroken by Laura Hillenbrand
  blurb: The Germans put their most persistent escapers in one castle, with predictable results. Macintyre gives the tunnels and the glider in the attic their due, along with the snobbery, the boredom and the orderlies who were not allowed to escape.

- title: The Siege
  author: Ben Macintyre
  authorCountry: England
  year: 2024
  pages: 400
  language: en
  reach: 3
  tags: [history, non-fiction, tense, informative, fast-paced, adult]
  places: [London]
  periods: [the 1980s]
  subjects: [hostages, terrorism, soldiers, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Rogue Heroes by Ben Macintyre
    - Say Nothing by Patrick Radden Keefe
    - The Spy and the Traitor by Ben Macintyre
    - Black Hawk Down by Mark Bowden
  blurb: In April 1980 six gunmen seize the Iranian embassy in London and twenty-six hostages, one a constable with a revolver under his tunic. For six days the police keep them talking while the SAS waits next door.

- title: Hero of the Empire
  author: Candice Millard
  authorCountry: United States
  year: 2016
  pages: 400
  language: en
  reach: 3
  tags: [history, biography, non-fiction, tense, informative, fast-paced, war, adult]
  places: [South Africa]
  periods: [the Victorian era]
  subjects: [escape, prisoners of war, empire, ambition, narrative non-fiction]
  minAge: 14
  contentNotes: [violence, racism, death]
  readAlikes:
    - The River of Doubt by Candice Millard
    - The Splendid and the Vile by Erik Larson
    - Destiny of the Republic by Candice Millard
    - The Lost City of Z by David Grann
  blurb: Winston Churchill, twenty-four and in need of fame, goes to report the Boer War with a valet and plenty of whisky. Captured from an armoured train, he climbs the prison fence and faces 300 miles with no map and some chocolate.

- title: River of the Gods
  author: Candice Millard
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  reach: 2
  tags: [history, biography, adventure, non-fiction, informative, medium-paced, adult]
  places: [Tanzania, England]
  periods: [the Victorian era]
  subjects: [exploration, rivers, betrayal, colonialism, narrative non-fiction]
  minAge: 15
  contentNotes: [violence, racism, serious-illness, death]
  readAlikes:
    - The River of Doubt by Candice Millard
    - The Lost City of Z by David Grann
    - King Leopold's Ghost by Adam Hochschild
    - The Wide Wide Sea by Hampton Sides
  blurb: Richard Burton and John Speke go looking for the source of the Nile and come back half dead and hating each other. Millard adds the man who got them there, Sidi Mubarak Bombay, once sold as a slave for a length of cloth.

- title: Powers and Thrones
  author: Dan Jones
  authorCountry: England
  year: 2021
  pages: 720
  language: en
  reach: 3
  tags: [history, non-fiction, informative, medium-paced, adult]
  places: [Europe]
  periods: [the Middle Ages]
  subjects: [world history, kings and queens, knights, Christianity, empire]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Plantagenets by Dan Jones
    - The Silk Roads by Peter Frankopan
    - SPQR by Mary Beard
    - Genghis Khan and the Making of the Modern World by Jack Weatherford
  blurb: The Middle Ages in one volume, from the sack of Rome in 410 to the sack of Rome in 1527. Barbarians, Arabs, monks, knights, Mongols and merchants each get their turn, pushed along by climate, migration and plague.

- title: The Templars
  author: Dan Jones
  authorCountry: England
  year: 2017
  pages: 448
  language: en
  reach: 3
  tags: [history, religion, non-fiction, informative, medium-paced, war, adult]
  places: [the Middle East, France]
  periods: [the Crusades]
  subjects: [knights, military history, Christianity, sieges and battles]
  minAge: 15
  contentNotes: [violence, torture]
  readAlikes:
    - The Plantagenets by Dan Jones
    - Powers and Thrones by Dan Jones
    - The Silk Roads by Peter Frankopan
    - Genghis Khan and the Making of the Modern World by Jack Weatherford
  blurb: A handful of knights guarding pilgrims on the Jerusalem road grow into an elite army and the bankers of Christendom. Two centuries later a French king who is short of money has them arrested on a single Friday.

- title: Dominion
  author: Tom Holland
  authorCountry: England
  year: 2019
  pages: 624
  language: en
  reach: 3
  tags: [history, religion, non-fiction, informative, challenging, slow-paced, adult]
  places: [Europe]
  subjects: [Christianity, history of ideas, world history, ethics]
  minAge: 15
  contentNotes: [violence, torture]
  readAlikes:
    - A History of God by Karen Armstrong
    - Rubicon by Tom Holland
    - Zealot by Reza Aslan
    - Sapiens by Yuval Noah Harari
  blurb: To a Roman, worshipping a crucified man was grotesque. Holland follows the idea that the weak matter from St Paul to the Beatles, and argues that Western atheists, liberals and revolutionaries are more Christian than they know.

- title: Persian Fire
  author: Tom Holland
  authorCountry: England
  year: 2005
  pages: 418
  language: en
  reach: 2
  tags: [history, non-fiction, informative, tense, medium-paced, war, adult]
  places: [Greece, Iran]
  periods: [Ancient Greece]
  subjects: [empire, military history, sieges and battles, democracy]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Rubicon by Tom Holland
    - SPQR by Mary Beard
    - The Silk Roads by Peter Frankopan
    - The Rise and Fall of Ancient Egypt by Toby Wilkinson
  blurb: The greatest empire yet seen sets out to deal with two troublesome little states on its western edge. Holland gives Persia's side as well as those of Athens and Sparta, on the way to Marathon, Thermopylae and Salamis.

- title: Women & Power
  author: Mary Beard
  authorCountry: England
  year: 2017
  pages: 128
  language: en
  reach: 3
  tags: [essays, history, politics, non-fiction, informative, fast-paced, feminism, adult]
  subjects: [feminism, sexism, power, Greek mythology]
  minAge: 14
  contentNotes: [sexual-violence]
  readAlikes:
    - We Should All Be Feminists by Chimamanda Ngozi Adichie
    - Men Explain Things to Me by Rebecca Solnit
    - A Room of One's Own by Virginia Woolf
    - Pandora's Jar by Natalie Haynes
  blurb: Near the start of Western literature, Telemachus tells his mother to be quiet and go upstairs. In two lectures a classicist follows the habit to Medusa cartoons of female politicians and to her own Twitter replies.

- title: The Storm Before the Storm
  author: Mike Duncan
  authorCountry: United States
  year: 2017
  pages: 352
  language: en
  reach: 2
  tags: [history, politics, non-fiction, informative, fast-paced, adult]
  places: [Rome]
  periods: [Ancient Rome]
  subjects: [political intrigue, civil war, inequality, power]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - Rubicon by Tom Holland
    - SPQR by Mary Beard
    - How Democracies Die by Steven Levitsky
    - The Twelve Caesars by Suetonius
  blurb: Before Caesar could finish off the Roman Republic, someone had to loosen it. Duncan covers the Gracchi, Marius and Sulla, as one unwritten rule after another is broken and senators take to settling votes with bench legs.

- title: 1177 B.C.
  author: Eric H. Cline
  authorCountry: United States
  year: 2014
  pages: 264
  language: en
  reach: 2
  tags: [history, non-fiction, informative, slow-paced, adult]
  places: [the Middle East, Egypt, Greece]
  periods: [the ancient world]
  subjects: [archaeology, trade, empire, disasters]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Collapse by Jared Diamond
    - The Rise and Fall of Ancient Egypt by Toby Wilkinson
    - The Silk Roads by Peter Frankopan
    - SPQR by Mary Beard
  blurb: "Egyptians, Hittites and Mycenaeans traded tin, gold and princesses for centuries, and then within decades their world fell apart. An archaeologist questions the suspects: drought, earthquake, revolt and the obscure Sea Peoples."

- title: Children of Ash and Elm
  author: Neil Price
  authorCountry: England
  year: 2020
  pages: 624
  language: en
  reach: 2
  tags: [history, non-fiction, informative, atmospheric, slow-paced, adult]
  places: [Scandinavia]
  periods: [the Viking Age]
  subjects: [Vikings, archaeology, Norse mythology, social history, slavery]
  minAge: 16
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - The Anglo-Saxons by Marc Morris
    - Powers and Thrones by Dan Jones
    - The Silk Roads by Peter Frankopan
    - SPQR by Mary Beard
  blurb: The Vikings as they saw themselves, each with a soul in four parts and a world full of invisible neighbours. An archaeologist covers their funerals, sorcery and voyages, and the slavery that kept the ships in sails.

- title: The Anglo-Saxons
  author: Marc Morris
  authorCountry: England
  year: 2021
  pages: 528
  language: en
  reach: 2
  tags: [history, non-fiction, informative, medium-paced, adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [kings and queens, Vikings, Christianity, archaeology]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Plantagenets by Dan Jones
    - Children of Ash and Elm by Neil Price
    - Powers and Thrones by Dan Jones
    - SPQR by Mary Beard
  blurb: Six centuries take Britain from abandoned Roman towns to a kingdom worth conquering in 1066. Morris tells them through warlords, bishops and kings such as Offa and Alfred, and says plainly when nobody knows what happened.

- title: The Golden Road
  author: William Dalrymple
  authorCountry: Scotland
  year: 2024
  pages: 496
  language: en
  reach: 3
  tags: [history, religion, non-fiction, informative, medium-paced, adult]
  places: [India]
  periods: [the ancient world, the Middle Ages]
  subjects: [trade, Buddhism, history of ideas, Hinduism, mathematics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - The Anarchy by William Dalrymple
    - Genghis Khan and the Making of the Modern World by Jack Weatherford
    - SPQR by Mary Beard
  blurb: For over a thousand years India's exports rode the monsoon winds. Dalrymple follows pepper to Rome, Buddhism to China, Hindu gods to Angkor and the zero to Baghdad and Pisa, and thinks the Silk Road has had too much credit.

- title: Red Famine
  author: Anne Applebaum
  authorCountry: United States
  year: 2017
  pages: 496
  language: en
  reach: 2
  tags: [history, politics, non-fiction, dark, sad, slow-paced, adult]
  places: [Ukraine]
  periods: [the 1930s]
  subjects: [the Soviet Union, genocide, dictatorship, farming, propaganda]
  minAge: 16
  contentNotes: [death, child-death, violence, torture]
  readAlikes:
    - Bloodlands by Timothy Snyder
    - The Gates of Europe by Serhii Plokhy
    - The Gulag Archipelago by Aleksandr Solzhenitsyn
    - Secondhand Time by Svetlana Alexievich
  blurb: Nearly four million Ukrainians starved in 1932 and 1933, while brigades searched their houses for food and the borders were closed. Applebaum sets out the evidence that Stalin meant it, and how it was hushed up.

- title: Gulag
  author: Anne Applebaum
  authorCountry: United States
  year: 2003
  pages: 677
  language: en
  reach: 2
  tags: [history, politics, non-fiction, dark, informative, slow-paced, adult]
  places: [Russia]
  periods: [the 20th century]
  subjects: [the Soviet Union, prison, dictatorship, communism, survival]
  prizes: [Pulitzer Prize 2004]
  minAge: 16
  contentNotes: [torture, violence, death, sexual-violence, child-death]
  readAlikes:
    - The Gulag Archipelago by Aleksandr Solzhenitsyn
    - Bloodlands by Timothy Snyder
    - Secondhand Time by Svetlana Alexievich
    - Nothing to Envy by Barbara Demick
  blurb: "Some eighteen million people passed through the Soviet labour camps. From archives and memoirs, Applebaum explains how the system grew and follows a prisoner through it: arrest, cattle truck, work norm and bread ration."

- title: Twilight of Democracy
  author: Anne Applebaum
  authorCountry: United States
  year: 2020
  pages: 224
  language: en
  reach: 3
  tags: [politics, history, memoir, non-fiction, reflective, informative, medium-paced, adult]
  places: [Europe, United States]
  periods: [the present day]
  subjects: [democracy, propaganda, dictatorship, politics]
  minAge: 15
  contentNotes: []
  readAlikes:
    - How Democracies Die by Steven Levitsky
    - On Tyranny by Timothy Snyder
    - Autocracy, Inc. by Anne Applebaum
    - Doppelganger by Naomi Klein
  blurb: Half the guests at Applebaum's millennium party in Poland would now cross the street to avoid the other half. She asks why educated conservative friends there, and in Hungary, Britain and America, went to work for the populists.

- title: Bloodlands
  author: Timothy Snyder
  authorCountry: United States
  year: 2010
  pages: 524
  language: en
  reach: 3
  tags: [history, non-fiction, dark, challenging, slow-paced, war, adult]
  places: [Poland, Ukraine, Belarus]
  periods: [the 1930s, the Second World War]
  subjects: [genocide, the Holocaust, the Soviet Union, Nazi Germany, occupation]
  minAge: 17
  contentNotes: [violence, death, child-death, racism, torture]
  readAlikes:
    - Red Famine by Anne Applebaum
    - Stalingrad by Antony Beevor
    - East West Street by Philippe Sands
    - The Unwomanly Face of War by Svetlana Alexievich
  blurb: Between 1933 and 1945, Stalin and Hitler murdered fourteen million civilians and prisoners in the lands that lay between them. Snyder tells famine, terror and Holocaust as one history, and tries to turn the numbers back into people.

- title: The Gates of Europe
  author: Serhii Plokhy
  authorCountry: Ukraine
  year: 2015
  pages: 432
  language: en
  reach: 2
  tags: [history, politics, non-fiction, informative, slow-paced, adult]
  places: [Ukraine]
  subjects: [empire, geopolitics, the Soviet Union, identity]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Red Famine by Anne Applebaum
    - Bloodlands by Timothy Snyder
    - Midnight in Chernobyl by Adam Higginbotham
    - The Romanovs by Simon Sebag Montefiore
  blurb: Ukraine from Herodotus to the war in the Donbas, by way of Viking Kyiv, the Cossacks and a succession of empires. A Harvard historian shows how a frontier became a nation, and where Russia's claims on its past come from.

- title: Secondhand Time
  author: Svetlana Alexievich
  authorCountry: Belarus
  otherTitles:
    ru: [Время секонд хэнд]
    fr: [La Fin de l'homme rouge]
    de: [Secondhand-Zeit]
  year: 2013
  pages: 496
  language: en
  reach: 3
  tags: [history, politics, non-fiction, sad, dark, slow-paced, translated, adult]
  places: [Russia]
  periods: [the 1990s, the present day]
  subjects: [oral history, the Soviet Union, communism, memory]
  minAge: 17
  contentNotes: [suicide, violence, torture, death, domestic-abuse, addiction]
  readAlikes:
    - Voices from Chernobyl by Svetlana Alexievich
    - The Unwomanly Face of War by Svetlana Alexievich
    - Stasiland by Anna Funder
    - Free by Lea Ypi
  blurb: For twenty years Alexievich sat in kitchens listening to people whose country had vanished. Party officials, camp survivors and bereaved mothers describe waiting for freedom and getting salami, and some of them miss Stalin.

- title: Stasiland
  author: Anna Funder
  authorCountry: Australia
  year: 2002
  pages: 288
  language: en
  reach: 3
  tags: [history, politics, non-fiction, sad, reflective, medium-paced, adult]
  places: [Berlin]
  periods: [the Cold War, the 1990s]
  subjects: [surveillance, communism, dictatorship, memory, narrative non-fiction]
  prizes: [Baillie Gifford Prize 2004]
  minAge: 16
  contentNotes: [torture, death, sexual-violence]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - Secondhand Time by Svetlana Alexievich
    - Beyond the Wall by Katja Hoyer
    - Free by Lea Ypi
  blurb: A few years after the Wall falls, an Australian in Berlin meets Miriam, who nearly got over it at sixteen. She also puts an advertisement in the paper for former secret policemen, and the telephone starts ringing.

- title: Beyond the Wall
  author: Katja Hoyer
  authorCountry: Germany
  otherTitles:
    de: [Diesseits der Mauer]
  year: 2023
  pages: 496
  language: en
  reach: 2
  tags: [history, politics, non-fiction, informative, medium-paced, adult]
  places: [Germany]
  periods: [the Cold War]
  subjects: [communism, social history, dictatorship, surveillance]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Stasiland by Anna Funder
    - Free by Lea Ypi
    - Secondhand Time by Svetlana Alexievich
    - Agent Sonya by Ben Macintyre
  blurb: East Germany had the Stasi and the Wall, and also crèches, holidays, imported jeans and a coffee crisis. A historian born there tells its forty-one years through leaders and ordinary citizens who did not all feel they were in prison.

- title: East West Street
  author: Philippe Sands
  authorCountry: England
  year: 2016
  pages: 464
  language: en
  reach: 3
  tags: [history, memoir, biography, non-fiction, sad, informative, medium-paced, war, courtroom, adult]
  places: [Ukraine, Germany]
  periods: [the Second World War]
  subjects: [the Holocaust, genocide, lawyers, justice, family secrets]
  prizes: [Baillie Gifford Prize 2016]
  minAge: 15
  contentNotes: [death, violence, racism]
  readAlikes:
    - The Escape Artist by Jonathan Freedland
    - Eichmann in Jerusalem by Hannah Arendt
    - Bloodlands by Timothy Snyder
    - If This Is a Man by Primo Levi
  blurb: The men who gave the law genocide and crimes against humanity both studied in Lviv, where Sands's silent grandfather was born. He traces all three, and the Nazi governor who destroyed their families, as far as Nuremberg.

- title: Blitzed
  author: Norman Ohler
  authorCountry: Germany
  otherTitles:
    de: [Der totale Rausch]
  year: 2015
  pages: 304
  language: en
  reach: 3
  tags: [history, non-fiction, dark, informative, fast-paced, war, translated, adult]
  places: [Germany]
  periods: [the Second World War]
  subjects: [Nazi Germany, drugs, addiction, military history]
  minAge: 16
  contentNotes: [addiction, violence, torture]
  readAlikes:
    - The Rise and Fall of the Third Reich by William L. Shirer
    - In the Garden of Beasts by Erik Larson
    - Empire of Pain by Patrick Radden Keefe
    - Stalingrad by Antony Beevor
  blurb: The Nazis preached purity and invaded France on millions of methamphetamine tablets. From the notes of Hitler's doctor, Ohler argues that the teetotal Führer ran the war on daily injections of hormones and opiates.

- title: Command and Control
  author: Eric Schlosser
  authorCountry: United States
  year: 2013
  pages: 632
  language: en
  reach: 2
  tags: [history, technology, non-fiction, tense, informative, medium-paced, adult]
  places: [Arkansas]
  periods: [the Cold War]
  subjects: [nuclear weapons, disasters, engineering, military history, investigative journalism]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Nuclear War by Annie Jacobsen
    - Midnight in Chernobyl by Adam Higginbotham
    - American Prometheus by Kai Bird
    - Challenger by Adam Higginbotham
  blurb: In 1980 a mechanic in an Arkansas silo drops a socket, which punctures a missile carrying America's largest warhead. Schlosser cuts between that night and the long record of bombs burnt, lost and dropped by accident.

- title: Eat the Buddha
  author: Barbara Demick
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  reach: 2
  tags: [history, politics, non-fiction, sad, informative, medium-paced, adult]
  places: [Tibet, China]
  periods: [the 20th century, the present day]
  subjects: [Buddhism, occupation, communism, exile, narrative non-fiction]
  minAge: 16
  contentNotes: [suicide, violence, torture, death]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - Wild Swans by Jung Chang
    - Behind the Beautiful Forevers by Katherine Boo
    - Stasiland by Anna Funder
  blurb: Ngaba is a Tibetan town that foreigners are not meant to see, known for monks who set themselves on fire. Demick tells its decades under Chinese rule through a princess, a novice, a market trader and their neighbours.

- title: Stamped from the Beginning
  author: Ibram X. Kendi
  authorCountry: United States
  year: 2016
  pages: 592
  language: en
  reach: 3
  tags: [history, politics, non-fiction, challenging, informative, slow-paced, race, adult]
  places: [United States]
  subjects: [racism, history of ideas, slavery, civil rights, Black lives]
  prizes: [National Book Award 2016]
  minAge: 16
  contentNotes: [racism, violence, sexual-violence]
  readAlikes:
    - Caste by Isabel Wilkerson
    - The New Jim Crow by Michelle Alexander
    - The 1619 Project by Nikole Hannah-Jones
    - How the Word Is Passed by Clint Smith
  blurb: Racist policies come first, Kendi argues, and racist ideas are made to justify them. He follows those ideas through five lives, from Cotton Mather and Jefferson to Du Bois and Angela Davis, and does not spare the reformers.

- title: An Indigenous Peoples' History of the United States
  author: Roxanne Dunbar-Ortiz
  authorCountry: United States
  year: 2014
  pages: 296
  language: en
  reach: 3
  tags: [history, politics, non-fiction, challenging, dark, slow-paced, race, adult]
  places: [United States]
  subjects: [Indigenous peoples, colonialism, genocide, empire]
  minAge: 15
  contentNotes: [racism, violence, death]
  readAlikes:
    - Bury My Heart at Wounded Knee by Dee Brown
    - A People's History of the United States by Howard Zinn
    - 1491 by Charles C. Mann
    - How to Hide an Empire by Daniel Immerwahr
  blurb: The continent already had farms, roads and governments. Dunbar-Ortiz retells the national story as four centuries of taking their land, from scalp bounties to boarding schools, and of resistance by peoples who are still there.

- title: These Truths
  author: Jill Lepore
  authorCountry: United States
  year: 2018
  pages: 960
  language: en
  reach: 2
  tags: [history, politics, non-fiction, informative, reflective, slow-paced, adult]
  places: [United States]
  subjects: [democracy, slavery, politics, the media, civil rights]
  minAge: 15
  contentNotes: [racism, violence]
  readAlikes:
    - A People's History of the United States by Howard Zinn
    - The 1619 Project by Nikole Hannah-Jones
    - Team of Rivals by Doris Kearns Goodwin
    - Why We're Polarized by Ezra Klein
  blurb: The United States was founded on equality, natural rights and the consent of the people. Lepore checks those claims against the record from Columbus to Trump, with an eye on the newspapers, pollsters and computers that shaped the argument.

- title: Black and British
  author: David Olusoga
  authorCountry: England
  year: 2016
  pages: 624
  language: en
  reach: 2
  tags: [history, non-fiction, informative, challenging, slow-paced, race, adult]
  places: [United Kingdom]
  subjects: [Black lives, slavery, empire, racism, social history]
  minAge: 15
  contentNotes: [racism, violence]
  readAlikes:
    - Natives by Akala
    - Empireland by Sathnam Sanghera
    - Why I'm No Longer Talking to White People About Race by Reni Eddo-Lodge
    - King Leopold's Ghost by Adam Hochschild
  blurb: There were Africans on Hadrian's Wall and a Black trumpeter at the Tudor court. Olusoga, whose family was driven from its home by racists, follows the connection through slavery, abolition, two world wars and the Windrush.

- title: Empireland
  author: Sathnam Sanghera
  authorCountry: England
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, reflective, medium-paced, race, adult]
  places: [United Kingdom]
  subjects: [empire, colonialism, racism, immigration, identity]
  minAge: 15
  contentNotes: [racism, violence]
  readAlikes:
    - The Anarchy by William Dalrymple
    - Natives by Akala
    - Black and British by David Olusoga
    - Why I'm No Longer Talking to White People About Race by Reni Eddo-Lodge
  blurb: A Sikh from Wolverhampton gets through a good education with hardly a word about the British Empire. Reading up, he finds it in the museums, the language, the country houses and the politics, and wonders at the effort of forgetting.

- title: We Don't Know Ourselves
  author: Fintan O'Toole
  authorCountry: Ireland
  year: 2021
  pages: 624
  language: en
  reach: 2
  tags: [history, memoir, politics, non-fiction, reflective, informative, slow-paced, adult]
  places: [Ireland]
  periods: [the 20th century, the present day]
  subjects: [social history, clergy, corruption, politics]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence, violence]
  readAlikes:
    - Say Nothing by Patrick Radden Keefe
    - Angela's Ashes by Frank McCourt
    - Free by Lea Ypi
    - Small Things Like These by Claire Keegan
  blurb: Ireland since 1958, the year O'Toole was born, as it goes from emigration and bishops to tech firms and equal marriage. His theme is a national gift for knowing things, about priests and politicians, while not knowing them.

- title: Black Wave
  author: Kim Ghattas
  authorCountry: Lebanon
  year: 2020
  pages: 400
  language: en
  reach: 2
  tags: [history, politics, religion, non-fiction, informative, sad, medium-paced, adult]
  places: [Iran, Saudi Arabia]
  periods: [the 20th century, the present day]
  subjects: [geopolitics, religious extremism, Islam, revolution]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Looming Tower by Lawrence Wright
    - No god but God by Reza Aslan
    - Reading Lolita in Tehran by Azar Nafisi
    - The Hundred Years' War on Palestine by Rashid Khalidi
  blurb: In 1979 came a revolution in Iran, a siege in Mecca and the invasion of Afghanistan. Ghattas shows how Saudi and Iranian rivalry then darkened life from Cairo to Pakistan, through the writers and broadcasters who held out.

- title: The Lost City of the Monkey God
  author: Douglas Preston
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 3
  tags: [history, travel, adventure, non-fiction, tense, informative, fast-paced, adult]
  places: [Central America]
  periods: [the present day]
  subjects: [archaeology, jungle, exploration, epidemics]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - The Lost City of Z by David Grann
    - The River of Doubt by Candice Millard
    - 1491 by Charles C. Mann
    - The Hot Zone by Richard Preston
  blurb: A laser survey shows ruins in a Honduran valley where legend put a cursed city. Preston goes in with the archaeologists, among mud and venomous snakes, and the team comes home with a discovery and a flesh-eating parasite.

- title: Chaos
  author: Tom O'Neill
  coAuthors: [Dan Piepenbring]
  authorCountry: United States
  year: 2019
  pages: 528
  language: en
  reach: 3
  tags: [true-crime, history, non-fiction, dark, twisty, medium-paced, adult]
  places: [California]
  periods: [the 1960s]
  subjects: [conspiracy, cults, investigative journalism, human experiments, obsession]
  minAge: 17
  contentNotes: [violence, gore, sexual-violence, addiction, death]
  readAlikes:
    - Helter Skelter by Vincent Bugliosi
    - I'll Be Gone in the Dark by Michelle McNamara
    - The Road to Jonestown by Jeff Guinn
    - The White Album by Joan Didion
  blurb: A magazine piece on the Manson murders runs twenty years past its deadline. O'Neill finds holes in the prosecutor's story, an oddly lenient parole officer and CIA drug researchers close by, and admits what he cannot prove.

- title: The Road to Jonestown
  author: Jeff Guinn
  authorCountry: United States
  year: 2017
  pages: 544
  language: en
  reach: 3
  tags: [true-crime, biography, history, non-fiction, dark, informative, medium-paced, adult]
  places: [Indiana, California, South America]
  periods: [the 20th century]
  subjects: [cults, religious extremism, clergy, power]
  minAge: 17
  contentNotes: [suicide, child-death, sexual-violence, addiction, violence]
  readAlikes:
    - Helter Skelter by Vincent Bugliosi
    - Going Clear by Lawrence Wright
    - Under the Banner of Heaven by Jon Krakauer
    - Cultish by Amanda Montell
  blurb: Jim Jones helped to integrate Indianapolis and fed the poor, while faking cancer cures with chicken offal. Guinn follows him to California and Guyana, showing why decent people stayed, until more than 900 of them were dead.

- title: Ghosts of the Tsunami
  author: Richard Lloyd Parry
  authorCountry: England
  year: 2017
  pages: 295
  language: en
  reach: 2
  tags: [history, non-fiction, sad, atmospheric, medium-paced, grief, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [disasters, grief, community, investigative journalism, ghosts]
  minAge: 16
  contentNotes: [child-death, death]
  readAlikes:
    - Hiroshima by John Hersey
    - Voices from Chernobyl by Svetlana Alexievich
    - Midnight in Chernobyl by Adam Higginbotham
    - The Only Plane in the Sky by Garrett M. Graff
  blurb: In March 2011, seventy-four children from one Japanese primary school died, though there was a hill just behind it. Parry spends years with the parents who dig and demand answers, and with a priest called out to the possessed.

- title: People Who Eat Darkness
  author: Richard Lloyd Parry
  authorCountry: England
  year: 2011
  pages: 454
  language: en
  reach: 3
  tags: [true-crime, non-fiction, dark, tense, medium-paced, adult]
  places: [Tokyo]
  subjects: [missing persons, murder, investigative journalism, culture clash, grief]
  minAge: 18
  contentNotes: [sexual-violence, violence, death, gore]
  readAlikes:
    - In Cold Blood by Truman Capote
    - I'll Be Gone in the Dark by Michelle McNamara
    - American Predator by Maureen Callahan
    - The Stranger Beside Me by Ann Rule
  blurb: Lucie Blackman, a 21-year-old from Kent working as a Tokyo bar hostess, goes to the seaside with a customer in 2000 and vanishes. Parry follows her divided family, a slow police force and a trial that lasts for years.

- title: Pale Rider
  author: Laura Spinney
  authorCountry: England
  year: 2017
  pages: 352
  language: en
  reach: 2
  tags: [history, science, non-fiction, informative, dark, medium-paced, medicine, adult]
  periods: [the 1910s]
  subjects: [epidemics, world history, medicine, microbes]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Spillover by David Quammen
    - Everything Is Tuberculosis by John Green
    - The Premonition by Michael Lewis
    - The Hot Zone by Richard Preston
  blurb: The flu of 1918 killed at least fifty million people and got almost no monuments. Spinney follows it to Rio, Odessa, Persia and Alaska, explains why Spain was blamed and traces what it did to medicine and politics.

- title: Pandora's Jar
  author: Natalie Haynes
  authorCountry: England
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [history, essays, non-fiction, funny, informative, medium-paced, mythology, feminism, adult]
  places: [Greece]
  periods: [Ancient Greece]
  subjects: [Greek mythology, feminism, women's lives, storytelling]
  minAge: 15
  contentNotes: [sexual-violence, violence, suicide, child-death]
  readAlikes:
    - Women & Power by Mary Beard
    - A Thousand Ships by Natalie Haynes
    - Circe by Madeline Miller
    - The Silence of the Girls by Pat Barker
  blurb: Pandora never had a box until Erasmus mistranslated her. Haynes goes back to the plays and pots for ten women of Greek myth, Medusa, Helen and Medea among them, and often finds the ancients fairer than their retellers.

- title: Papyrus
  author: Irene Vallejo
  authorCountry: Spain
  otherTitles:
    es: [El infinito en un junco]
  year: 2019
  pages: 464
  language: en
  reach: 3
  tags: [history, essays, non-fiction, reflective, informative, slow-paced, books, translated, adult]
  places: [Egypt, Greece, Rome]
  periods: [Ancient Greece, Ancient Rome]
  subjects: [books and reading, libraries, history of ideas, language]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Library Book by Susan Orlean
    - SPQR by Mary Beard
    - Pandora's Jar by Natalie Haynes
    - The Professor and the Madman by Simon Winchester
  blurb: Riders cross Greece hunting scrolls for the library of Alexandria. From there a Spanish classicist tells how the book was invented, copied, burnt and saved, with digressions on films, Oxford and the playground bullies who made her a reader.

- title: The Day the World Came to Town
  author: Jim DeFede
  authorCountry: United States
  year: 2002
  pages: 256
  language: en
  reach: 3
  tags: [history, non-fiction, hopeful, emotional, fast-paced, small-town, adult]
  places: [Newfoundland]
  periods: [the present day]
  subjects: [September 11, kindness, community, aviation]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Only Plane in the Sky by Garrett M. Graff
    - Humankind by Rutger Bregman
    - The Boys in the Boat by Daniel James Brown
    - The Looming Tower by Lawrence Wright
  blurb: When American airspace closes on 11 September 2001, thirty-eight airliners land at Gander, population ten thousand. Striking bus drivers go back to work, and the town finds beds, meals and showers for nearly seven thousand strangers.

- title: The Emerald Mile
  author: Kevin Fedarko
  authorCountry: United States
  year: 2013
  pages: 432
  language: en
  reach: 2
  tags: [history, adventure, nature, non-fiction, tense, informative, medium-paced, adult]
  places: [Arizona]
  periods: [the 1980s]
  subjects: [rivers, engineering, wilderness, race against time, narrative non-fiction]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The River of Doubt by Candice Millard
    - The Boys in the Boat by Daniel James Brown
    - Into Thin Air by Jon Krakauer
    - The Perfect Storm by Sebastian Junger
  blurb: In 1983 a huge snowmelt has engineers defending Glen Canyon Dam with plywood. Downstream, three river guides see their chance, and launch a wooden dory by night to try the fastest run ever made through the Grand Canyon.

- title: Homage to Catalonia
  author: George Orwell
  authorCountry: England
  year: 1938
  pages: 232
  language: en
  reach: 4
  tags: [memoir, history, non-fiction, reflective, informative, medium-paced, war, adult]
  places: [Barcelona, Spain]
  periods: [the Spanish Civil War]
  subjects: [civil war, soldiers, revolution, propaganda, communism]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - For Whom the Bell Tolls by Ernest Hemingway
    - Down and Out in Paris and London by George Orwell
    - Soldiers of Salamis by Javier Cercas
  blurb: Orwell joins a militia in revolutionary Barcelona and finds the front mostly cold and lice. He is shot through the throat, then hunted by people on his own side.

- title: Naples '44
  author: Norman Lewis
  authorCountry: England
  year: 1978
  pages: 192
  language: en
  reach: 2
  tags: [memoir, history, travel, non-fiction, atmospheric, dark, medium-paced, war, adult]
  places: [Naples]
  periods: [the Second World War]
  subjects: [occupation, diary, poverty, organised crime]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, child-abuse]
  readAlikes:
    - Homage to Catalonia by George Orwell
    - Catch-22 by Joseph Heller
    - My Brilliant Friend by Elena Ferrante
  blurb: A British intelligence officer keeps a diary in a starving, newly liberated city. He records the black market, the vendettas and an eruption of Vesuvius, and comes to wish he had been born Italian.

- title: We Wish to Inform You That Tomorrow We Will Be Killed with Our Families
  author: Philip Gourevitch
  authorCountry: United States
  year: 1998
  pages: 356
  language: en
  reach: 3
  tags: [history, politics, non-fiction, dark, informative, medium-paced, war, adult]
  places: [Rwanda]
  periods: [the 1990s]
  subjects: [genocide, investigative journalism, aftermath of war, narrative non-fiction]
  prizes: [National Book Critics Circle Award 1998]
  minAge: 16
  contentNotes: [violence, death, gore, sexual-violence, child-death]
  readAlikes:
    - King Leopold's Ghost by Adam Hochschild
    - Eichmann in Jerusalem by Hannah Arendt
    - Say Nothing by Patrick Radden Keefe
  blurb: In a hundred days of 1994, some 800,000 Rwandans were killed, many by their neighbours. Gourevitch talks to survivors and killers, and asks why the world protected the wrong people.

- title: The Crusades Through Arab Eyes
  author: Amin Maalouf
  authorCountry: Lebanon
  otherTitles:
    fr: [Les Croisades vues par les Arabes]
  year: 1983
  pages: 293
  language: en
  reach: 3
  tags: [history, non-fiction, informative, medium-paced, war, translated, adult]
  places: [the Middle East]
  periods: [the Crusades]
  subjects: [military history, Islam, sieges and battles, culture clash]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Templars by Dan Jones
    - The Silk Roads by Peter Frankopan
    - No god but God by Reza Aslan
  blurb: To the Arab chroniclers, the crusaders were barbarians who arrived from nowhere. Maalouf retells two centuries from their pages, from the sack of Jerusalem to the fall of Acre.

- title: And the Band Played On
  author: Randy Shilts
  authorCountry: United States
  year: 1987
  pages: 630
  language: en
  reach: 3
  tags: [history, health, politics, non-fiction, sad, informative, medium-paced, lgbtq, medicine, adult]
  places: [San Francisco, New York City]
  periods: [the 1980s]
  subjects: [the AIDS crisis, epidemics, investigative journalism, activism]
  minAge: 16
  contentNotes: [serious-illness, death, homophobia]
  readAlikes:
    - The Great Believers by Rebecca Makkai
    - How to Survive a Plague by David France
    - The Emperor of All Maladies by Siddhartha Mukherjee
  blurb: A San Francisco reporter follows the first years of AIDS almost day by day. Doctors raise the alarm while government, blood banks and the press look away, though his Patient Zero story has since been disproved.

- title: How to Survive a Plague
  author: David France
  authorCountry: United States
  year: 2016
  pages: 624
  language: en
  reach: 2
  tags: [history, health, non-fiction, inspiring, sad, medium-paced, lgbtq, medicine, adult]
  places: [New York City]
  periods: [the 1980s, the 1990s]
  subjects: [the AIDS crisis, activism, medicine, LGBTQ lives]
  prizes: [Baillie Gifford Prize 2017]
  minAge: 16
  contentNotes: [serious-illness, death, homophobia]
  readAlikes:
    - And the Band Played On by Randy Shilts
    - The Great Believers by Rebecca Makkai
    - Everything Is Tuberculosis by John Green
  blurb: Dying men and their friends teach themselves virology and force their way into the drug trials. France, who was there, follows ACT UP to the treatments of 1996.

- title: Lords of Finance
  author: Liaquat Ahamed
  year: 2009
  pages: 564
  language: en
  reach: 2
  tags: [history, economics, non-fiction, informative, medium-paced, adult]
  places: [United States, Europe]
  periods: [the 1920s, the Great Depression]
  subjects: [financial crises, economics, high finance, aftermath of war]
  prizes: [Pulitzer Prize 2010]
  minAge: 15
  contentNotes: []
  readAlikes:
    - 1929 by Andrew Ross Sorkin
    - Too Big to Fail by Andrew Ross Sorkin
    - The Big Short by Michael Lewis
  blurb: Four central bankers set out to restore the world's money after the First World War. Their faith in gold helps to bring on the Depression.

- title: The Prize
  author: Daniel Yergin
  authorCountry: United States
  pages: 877
  language: en
  reach: 3
  tags: [history, economics, non-fiction, informative, slow-paced, adult]
  periods: [the 20th century]
  subjects: [energy, geopolitics, company histories, world history]
  prizes: [Pulitzer Prize 1992]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The World for Sale by Javier Blas
    - Chip War by Chris Miller
    - Material World by Ed Conway
  blurb: The history of oil runs from a Pennsylvania well to the invasion of Kuwait. Yergin tells it through wildcatters, monopolists and kings, and the wars that turned on fuel.

- title: The Longest Day
  author: Cornelius Ryan
  authorCountry: Ireland
  year: 1959
  pages: 350
  language: en
  reach: 3
  tags: [history, non-fiction, tense, informative, fast-paced, war, adult]
  places: [Normandy]
  periods: [the Second World War]
  subjects: [military history, soldiers, sieges and battles, a single day]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Band of Brothers by Stephen E. Ambrose
    - Stalingrad by Antony Beevor
    - Operation Mincemeat by Ben Macintyre
  blurb: Ryan tells 6 June 1944 from the accounts of hundreds who were there, on both sides. It runs from the paratroopers' scattered night drop to evening on the beaches, with Rommel away for his wife's birthday.
