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
  prizes: [Edgar Award 2018]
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
  prizes: [Edgar Award 1966]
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
  prizes: [Edgar Award 2004]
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
