- title: The Thursday Murder Club
  author: Richard Osman
  authorCountry: England
  otherTitles:
    es: [El Club del Crimen de los Jueves]
    de: [Der Donnerstagsmordclub]
    fr: [Le Murder Club du jeudi]
    it: [Il club dei delitti del giovedì]
    pt: [O Clube do Crime das Quintas-Feiras]
  year: 2020
  pages: 382
  language: en
  series: Thursday Murder Club
  position: 1
  reach: 5
  tags: [mystery, cosy, funny, friendship, detective, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, whodunit, old age, friendship, ensemble cast]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The Marlow Murder Club by Robert Thorogood
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - Magpie Murders by Anthony Horowitz
    - The Murder at the Vicarage by Agatha Christie
  blurb: In a Kent retirement village, a former spy, a nurse, a psychiatrist and a union firebrand book the Jigsaw Room weekly to go over cold cases. When a local builder is bludgeoned, they manage the police with cake and feigned confusion.

- title: The Man Who Died Twice
  author: Richard Osman
  authorCountry: England
  otherTitles:
    de: ["Der Mann, der zweimal starb"]
    es: [El jueves siguiente]
  year: 2021
  pages: 422
  language: en
  series: Thursday Murder Club
  position: 2
  reach: 4
  tags: [mystery, cosy, funny, friendship, heist, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, spies, organised crime, friendship]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Killers of a Certain Age by Deanna Raybourn
    - Slow Horses by Mick Herron
    - The Marlow Murder Club by Robert Thorogood
    - The Maid by Nita Prose
  blurb: Elizabeth gets a letter from a man she knows to be dead, and soon has an ex-husband, twenty million pounds of stolen diamonds and the mafia to deal with. A teenager who mugs Ibrahim has made a still graver mistake.

- title: The Bullet That Missed
  author: Richard Osman
  authorCountry: England
  year: 2022
  pages: 413
  language: en
  series: Thursday Murder Club
  position: 3
  reach: 4
  tags: [mystery, cosy, funny, friendship, detective, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, cold case, film and television, spies, friendship]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Killers of a Certain Age by Deanna Raybourn
    - The Marlow Murder Club by Robert Thorogood
    - The Word Is Murder by Anthony Horowitz
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
  blurb: The club looks into a television reporter whose car went over a cliff, largely so Joyce can meet the local newsreader. Elizabeth, meanwhile, is ordered by a very tall Swede to kill an old friend from the KGB.

- title: The Last Devil to Die
  author: Richard Osman
  authorCountry: England
  year: 2023
  pages: 432
  language: en
  series: Thursday Murder Club
  position: 4
  reach: 4
  tags: [mystery, cosy, emotional, friendship, grief, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, dementia, grief, drug trade, art crime]
  minAge: 14
  heat: none
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - The Marlow Murder Club by Robert Thorogood
    - Still Life by Louise Penny
    - How to Solve Your Own Murder by Kristen Perrin
  blurb: An antiques dealer is shot after Christmas and a box of heroin goes astray, so the pensioners invite the region's drug traffickers to lunch. At home, Elizabeth and Stephen face a problem no amount of cleverness will solve.

- title: The Impossible Fortune
  author: Richard Osman
  authorCountry: England
  year: 2025
  language: en
  series: Thursday Murder Club
  position: 5
  reach: 4
  tags: [mystery, cosy, funny, friendship, family, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, codes and puzzles, weddings, grief]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Marlow Murder Club by Robert Thorogood
    - Killers of a Certain Age by Deanna Raybourn
    - How to Solve Your Own Murder by Kristen Perrin
    - Magpie Murders by Anthony Horowitz
  blurb: At the wedding of Joyce's daughter, the best man tells Elizabeth that someone is trying to kill him, then disappears. The trail leads to a hoard of Bitcoin and a code that a lot of unpleasant people would like.

- title: We Solve Murders
  author: Richard Osman
  authorCountry: England
  year: 2024
  pages: 400
  language: en
  series: We Solve Murders
  position: 1
  reach: 4
  tags: [mystery, thriller, funny, lighthearted, family, detective, fast-paced, adult]
  places: [England, South Carolina, the Caribbean]
  periods: [the present day]
  subjects: [bodyguard, on the run, cosy mystery, assassins, writers, banter, travel]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Killers of a Certain Age by Deanna Raybourn
    - Finlay Donovan Is Killing It by Elle Cosimano
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Marlow Murder Club by Robert Thorogood
  blurb: Bodyguard Amy is being framed for a string of dead influencers. The only person she trusts is her widowed father-in-law, a retired policeman who would much rather stay in the New Forest with his cat and the pub quiz than board a private jet.

- title: The Maid
  author: Nita Prose
  authorCountry: Canada
  year: 2022
  pages: 304
  language: en
  series: Molly the Maid
  position: 1
  reach: 4
  tags: [mystery, cosy, hopeful, friendship, class, medium-paced, adult]
  periods: [the present day]
  subjects: [hotel, cosy mystery, neurodiversity, amateur sleuth, grandparents, outsider]
  minAge: 14
  heat: closed-door
  contentNotes: [domestic-abuse, death, serious-illness, suicide]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
  blurb: Molly loves restoring hotel rooms to perfection, but without her late gran she cannot tell when people are laughing at her or using her. When she finds a tycoon dead in his suite, her odd composure makes her the prime suspect.

- title: The Mystery Guest
  author: Nita Prose
  authorCountry: Canada
  year: 2023
  pages: 304
  language: en
  series: Molly the Maid
  position: 2
  reach: 3
  tags: [mystery, cosy, lighthearted, books, class, medium-paced, adult]
  periods: [the present day]
  subjects: [hotel, cosy mystery, neurodiversity, amateur sleuth, writers, dual timeline]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, death, addiction]
  readAlikes:
    - How to Solve Your Own Murder by Kristen Perrin
    - The Thursday Murder Club by Richard Osman
    - Magpie Murders by Anthony Horowitz
    - The Marlow Murder Club by Robert Thorogood
  blurb: A famous crime writer drops dead in the Regency Grand's tearoom just before making an announcement. Molly, now Head Maid, has not told the police that she knew him, from the childhood days she spent polishing silver in his mansion.

- title: Vera Wong's Unsolicited Advice for Murderers
  author: Jesse Q. Sutanto
  authorCountry: Indonesia
  year: 2023
  pages: 352
  language: en
  series: Vera Wong
  position: 1
  reach: 4
  tags: [mystery, cosy, funny, found-family, detective, medium-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, found family, Asian diaspora, cooking, loneliness]
  minAge: 13
  heat: none
  contentNotes: [domestic-abuse, death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Maid by Nita Prose
    - Finlay Donovan Is Killing It by Elle Cosimano
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
  blurb: The owner of a failing San Francisco tea shop finds a corpse on her floor, outlines it helpfully in marker pen and pockets a clue. She soon has four young suspects, and cannot stop feeding them and sorting out their lives.

- title: Dial A for Aunties
  author: Jesse Q. Sutanto
  authorCountry: Indonesia
  year: 2021
  pages: 320
  language: en
  series: Aunties
  position: 1
  reach: 3
  tags: [mystery, romance, funny, lighthearted, family, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [dark comedy, weddings, Asian diaspora, mothers and daughters, second-chance romance, slapstick]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Finlay Donovan Is Killing It by Elle Cosimano
    - Arsenic and Adobo by Mia P. Manansala
    - One for the Money by Janet Evanovich
  blurb: Meddy accidentally kills her blind date and turns to her mother and three aunts. The body is then accidentally shipped, in a cake cooler, to the billionaire wedding they are all working, at a hotel run by her great lost love.

- title: Finlay Donovan Is Killing It
  author: Elle Cosimano
  authorCountry: United States
  year: 2021
  pages: 355
  language: en
  series: Finlay Donovan
  position: 1
  reach: 3
  tags: [mystery, crime, funny, lighthearted, books, friendship, fast-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [amateur sleuth, single parents, writers, assassins, dark comedy, female friendship, divorce]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Dial A for Aunties by Jesse Q. Sutanto
    - One for the Money by Janet Evanovich
    - Listen for the Lie by Amy Tintera
    - Killers of a Certain Age by Deanna Raybourn
  blurb: A broke, divorced novelist is overheard discussing her plot in a sandwich shop and mistaken for a contract killer. She has no intention of accepting the fifty thousand dollars, but the target ends up dead in her minivan regardless.

- title: Killers of a Certain Age
  author: Deanna Raybourn
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  series: Killers of a Certain Age
  position: 1
  reach: 3
  tags: [thriller, espionage, funny, lighthearted, friendship, feminism, fast-paced, adult]
  places: [New Orleans, Paris, England]
  periods: [the present day]
  subjects: [assassins, older protagonist, female friendship, on the run, revenge, dual timeline]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - We Solve Murders by Richard Osman
    - Slow Horses by Mick Herron
    - Finlay Donovan Is Killing It by Elle Cosimano
  blurb: After forty years as assassins, four women are given a retirement cruise, where they recognise one of the crew as a colleague. Their employer wants them dead. They have hot flushes, bad knees and the great advantage that nobody looks at them.

- title: Arsenic and Adobo
  author: Mia P. Manansala
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  series: Tita Rosie's Kitchen Mystery
  position: 1
  reach: 2
  tags: [mystery, cosy, lighthearted, family, small-town, fast-paced, adult]
  places: [Illinois]
  periods: [the present day]
  subjects: [cosy mystery, restaurants, Asian diaspora, amateur sleuth, small town, cooking]
  minAge: 14
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - Dial A for Aunties by Jesse Q. Sutanto
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - The Maid by Nita Prose
    - One for the Money by Janet Evanovich
  blurb: Lila is home in Illinois helping to save her aunt's Filipino restaurant when its nastiest reviewer, her ex, dies face down in dessert. She investigates with a dachshund and a network of gossiping godmothers. Recipes at the back.

- title: The Marlow Murder Club
  author: Robert Thorogood
  authorCountry: England
  year: 2021
  pages: 340
  language: en
  series: The Marlow Murder Club
  position: 1
  reach: 3
  tags: [mystery, cosy, lighthearted, friendship, small-town, detective, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, female friendship, whodunit, small town]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Murder at the Vicarage by Agatha Christie
    - How to Solve Your Own Murder by Kristen Perrin
    - The Appeal by Janice Hallett
  blurb: Judith Potts, seventy-seven, crossword setter, is swimming naked in the Thames when she hears her neighbour shot. The police are unimpressed, so she recruits a dog walker and the vicar's wife, whom she finds hiding in a cupboard.

- title: How to Solve Your Own Murder
  author: Kristen Perrin
  authorCountry: United States
  year: 2024
  pages: 368
  language: en
  series: Castle Knoll Files
  position: 1
  reach: 3
  tags: [mystery, cosy, twisty, small-town, family, medium-paced, adult]
  places: [England]
  periods: [the present day, the 1960s]
  subjects: [cosy mystery, inheritance, country house mystery, amateur sleuth, dual timeline, diary]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
    - Magpie Murders by Anthony Horowitz
    - The Maid by Nita Prose
  blurb: Told by a fortune-teller in 1965 that she would be murdered, Frances spent sixty years compiling files on everyone in her Dorset village. She was right. Her will leaves the estate to whichever relative can name the killer in a week.

- title: Everyone in My Family Has Killed Someone
  author: Benjamin Stevenson
  authorCountry: Australia
  year: 2022
  pages: 384
  language: en
  series: Ernest Cunningham
  position: 1
  reach: 4
  tags: [mystery, funny, twisty, family, books, fast-paced, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [whodunit, metafiction, dysfunctional family, closed circle of suspects, winter, dark comedy]
  minAge: 15
  contentNotes: [violence, torture, death, child-death, addiction]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Thursday Murder Club by Richard Osman
    - Eight Perfect Murders by Peter Swanson
    - The Murder of Roger Ackroyd by Agatha Christie
  blurb: Ernest writes guides to writing whodunnits and promises to play fair, even listing the pages on which people die. The occasion is a reunion at an Australian ski lodge, to welcome home the brother he helped send to prison.

- title: Everyone on This Train Is a Suspect
  author: Benjamin Stevenson
  authorCountry: Australia
  year: 2023
  pages: 336
  language: en
  series: Ernest Cunningham
  position: 2
  reach: 3
  tags: [mystery, funny, twisty, books, fast-paced, adult]
  places: [the Outback]
  periods: [the present day]
  subjects: [whodunit, metafiction, trains, writers, closed circle of suspects, dark comedy]
  minAge: 15
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Murder on the Orient Express by Agatha Christie
    - The Word Is Murder by Anthony Horowitz
    - Magpie Murders by Anthony Horowitz
    - The Appeal by Janice Hallett
  blurb: Stuck for a second book, Ernest joins a crime writers' festival aboard the Ghan, crossing the desert from Darwin to Adelaide. A death on board solves his problem, except that every suspect knows professionally how to get away with it.

- title: Magpie Murders
  author: Anthony Horowitz
  authorCountry: England
  year: 2016
  pages: 496
  language: en
  series: Susan Ryeland
  position: 1
  reach: 4
  tags: [mystery, twisty, cosy, books, detective, medium-paced, adult]
  places: [London]
  periods: [the present day, the 1950s]
  subjects: [whodunit, story within a story, publishing, village life, metafiction, amateur sleuth]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-death, animal-death, serious-illness, suicide]
  readAlikes:
    - The Murder of Roger Ackroyd by Agatha Christie
    - The Appeal by Janice Hallett
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - Eight Perfect Murders by Peter Swanson
  blurb: An editor settles down with her star author's new 1950s village whodunnit, and so do you. The last chapter is missing and the author has just fallen off a tower, leaving her two mysteries, one hidden inside the other.

- title: Moonflower Murders
  author: Anthony Horowitz
  authorCountry: England
  year: 2020
  pages: 608
  language: en
  series: Susan Ryeland
  position: 2
  reach: 3
  tags: [mystery, twisty, cosy, books, detective, medium-paced, adult]
  places: [England]
  periods: [the present day, the 1950s]
  subjects: [whodunit, story within a story, hotel, missing persons, publishing, amateur sleuth]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Appeal by Janice Hallett
    - The Murder of Roger Ackroyd by Agatha Christie
    - Eight Perfect Murders by Peter Swanson
    - The Cuckoo's Calling by Robert Galbraith
  blurb: A hotelier's daughter reads an Atticus Pünd novel, announces that it proves the wrong man was jailed for a real murder, and vanishes. Susan Ryeland edited that book and saw nothing. You get the full text, to see if you do better.

- title: The Word Is Murder
  author: Anthony Horowitz
  authorCountry: England
  year: 2017
  pages: 390
  language: en
  series: Hawthorne & Horowitz
  position: 1
  reach: 3
  tags: [mystery, funny, twisty, books, detective, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [whodunit, metafiction, private detective, writers, theatre, banter]
  minAge: 14
  contentNotes: [violence, death, child-death, homophobia]
  readAlikes:
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Cuckoo's Calling by Robert Galbraith
    - A Study in Scarlet by Arthur Conan Doyle
    - The Thursday Murder Club by Richard Osman
  blurb: A woman arranges her own funeral and is strangled six hours later. A disagreeable ex-detective wants the case written up for half the profits, and picks as his Watson one Anthony Horowitz, who keeps getting everything wrong.

- title: The Sentence Is Death
  author: Anthony Horowitz
  authorCountry: England
  year: 2018
  pages: 384
  language: en
  series: Hawthorne & Horowitz
  position: 2
  reach: 3
  tags: [mystery, funny, twisty, books, detective, fast-paced, adult]
  places: [London, Yorkshire]
  periods: [the present day]
  subjects: [whodunit, metafiction, private detective, writers, hidden past, banter]
  minAge: 14
  contentNotes: [violence, death, suicide, homophobia]
  readAlikes:
    - The Silkworm by Robert Galbraith
    - Everyone on This Train Is a Suspect by Benjamin Stevenson
    - The Appeal by Janice Hallett
    - The Hound of the Baskervilles by Arthur Conan Doyle
  blurb: A teetotal divorce lawyer is killed in Hampstead with a very expensive bottle of wine, and a number is painted on his wall. Horowitz trails after Hawthorne again, determined this time to solve it first.

- title: The Appeal
  author: Janice Hallett
  authorCountry: England
  year: 2021
  pages: 432
  language: en
  series: The Appeal
  position: 1
  reach: 3
  tags: [mystery, twisty, funny, small-town, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [told in documents, whodunit, theatre, fraud, small town, social satire]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Thursday Murder Club by Richard Osman
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Murder of Roger Ackroyd by Agatha Christie
  blurb: Two law students are handed the emails of an amateur dramatic society that is raising money for a sick child. Somewhere among the rehearsal notices and passive aggression lies a murderer, and you have exactly the same bundle they do.

- title: The Mysterious Case of the Alperton Angels
  author: Janice Hallett
  authorCountry: England
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [mystery, twisty, dark, books, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [told in documents, cults, cold case, writers, conspiracy, twist ending]
  minAge: 15
  contentNotes: [child-abuse, violence, death, suicide]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - None of This Is True by Lisa Jewell
    - Listen for the Lie by Amy Tintera
    - Strange Pictures by Uketsu
  blurb: Two rival true-crime authors race to find the baby rescued from a London cult, who is about to turn eighteen. The story comes as messages and interview transcripts, with increasingly worried asides from the typist.

- title: Eight Perfect Murders
  author: Peter Swanson
  authorCountry: United States
  alsoKnownAs:
    - Rules for Perfect Murders by Peter Swanson
  year: 2020
  pages: 270
  language: en
  series: Malcolm Kershaw
  position: 1
  reach: 3
  tags: [mystery, thriller, twisty, dark, books, fast-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [bookshops, books and reading, unreliable narrator, serial killers, whodunit, winter]
  minAge: 15
  contentNotes: [child-abuse, violence, death, addiction]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Murder of Roger Ackroyd by Agatha Christie
    - The Plot by Jean Hanff Korelitz
    - And Then There Were None by Agatha Christie
  blurb: A Boston bookseller once blogged a list of fiction's most unsolvable killings, and an FBI agent thinks somebody is working through it. He is keen to help, up to a point. Be warned that it gives away all eight classics.

- title: The 7½ Deaths of Evelyn Hardcastle
  author: Stuart Turton
  authorCountry: England
  alsoKnownAs:
    - The Seven Deaths of Evelyn Hardcastle by Stuart Turton
  otherTitles:
    es: [Las siete muertes de Evelyn Hardcastle]
    de: [Die sieben Tode der Evelyn Hardcastle]
    it: [Le sette morti di Evelyn Hardcastle]
    fr: [Les Sept Morts d'Evelyn Hardcastle]
  year: 2018
  pages: 512
  language: en
  reach: 4
  tags: [mystery, thriller, twisty, strange, time-travel, medium-paced, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [time loop, country house mystery, whodunit, amnesia, codes and puzzles, twist ending]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, child-death, suicide]
  readAlikes:
    - Wrong Place Wrong Time by Gillian McAllister
    - Magpie Murders by Anthony Horowitz
    - And Then There Were None by Agatha Christie
    - Daisy Darker by Alice Feeney
  blurb: Evelyn will die at eleven tonight, at a party in a rotting country house, as she does every night. Aiden has eight goes at the day to name her killer, waking each time in the body of a different guest.

- title: The Devil and the Dark Water
  author: Stuart Turton
  authorCountry: England
  year: 2020
  pages: 463
  language: en
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, twisty, detective, medium-paced, adult]
  places: [at sea]
  periods: [the 17th century]
  subjects: [sea voyage, whodunit, closed circle of suspects, the occult, detectives, locked-room mystery]
  minAge: 15
  contentNotes: [domestic-abuse, violence, death, animal-death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - The Wager by David Grann
    - The Hound of the Baskervilles by Arthur Conan Doyle
    - The Frozen River by Ariel Lawhon
  blurb: In 1634 a Dutch merchant ship leaves Batavia with the world's greatest detective chained in the hold. When a dead leper stalks the decks and a demon whispers bargains at night, his bodyguard and the governor's wife must do the thinking.

- title: The Last Murder at the End of the World
  author: Stuart Turton
  authorCountry: England
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [mystery, post-apocalyptic, twisty, strange, artificial-intelligence, survival, fast-paced, adult]
  places: [the Greek islands]
  periods: [the far future]
  subjects: [life after collapse, whodunit, island, race against time, artificial intelligence, amnesia]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Wrong Place Wrong Time by Gillian McAllister
    - And Then There Were None by Agatha Christie
    - Dark Matter by Blake Crouch
    - Daisy Darker by Alice Feeney
  blurb: One Greek island has escaped the fog that killed the planet. Then one of its three scientists is murdered, the barrier switches off, and the villagers have a few days to find the culprit, with everyone's memory of the night erased.

- title: The Cuckoo's Calling
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  otherTitles:
    es: [El canto del cuco]
    de: [Der Ruf des Kuckucks]
    fr: [L'Appel du coucou]
    it: [Il richiamo del cuculo]
    pt: [O Chamado do Cuco]
  year: 2013
  pages: 455
  language: en
  series: Cormoran Strike
  position: 1
  reach: 4
  tags: [mystery, crime, atmospheric, twisty, detective, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, whodunit, fame, fashion, veterans, disability]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, suicide, addiction, racism]
  readAlikes:
    - Case Histories by Kate Atkinson
    - In the Woods by Tana French
    - The Word Is Murder by Anthony Horowitz
    - The Dry by Jane Harper
  blurb: Cormoran Strike lost a leg in Afghanistan and is sleeping in his Soho office when he is hired to prove that a supermodel did not jump. The same morning brings Robin, a temp he cannot afford, who has always wanted to be a detective.

- title: The Silkworm
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  otherTitles:
    es: [El gusano de seda]
    de: [Der Seidenspinner]
    fr: [Le Ver à soie]
    it: [Il baco da seta]
    pt: [O Bicho-da-Seda]
  year: 2014
  pages: 455
  language: en
  series: Cormoran Strike
  position: 2
  reach: 4
  tags: [mystery, crime, dark, twisty, detective, books, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, whodunit, publishing, writers, murder, winter]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - Case Histories by Kate Atkinson
    - The Sentence Is Death by Anthony Horowitz
    - In the Woods by Tana French
  blurb: A minor novelist goes missing after circulating a manuscript that libels everyone he knows in grotesque allegory. Strike limps through snowy literary London, lunching with suspects, while Robin waits to be taken seriously.

- title: Career of Evil
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  otherTitles:
    es: [El oficio del mal]
    de: [Die Ernte des Bösen]
    fr: [La Carrière du mal]
    it: [La via del male]
  year: 2015
  pages: 492
  language: en
  series: Cormoran Strike
  position: 3
  reach: 4
  tags: [mystery, crime, dark, tense, detective, serial-killer, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, serial killers, stalking, hidden past, slow burn, villain's view]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, death]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - The Puppet Show by M.W. Craven
    - In the Woods by Tana French
    - The Snowman by Jo Nesbø
  blurb: Robin signs for a parcel expecting wedding supplies and gets a woman's leg. Strike can think of four men from his past who might have sent it, and as clients flee, the pair set off round Britain to eliminate them.

- title: Lethal White
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  year: 2018
  pages: 656
  language: en
  series: Cormoran Strike
  position: 4
  reach: 4
  tags: [mystery, crime, twisty, atmospheric, detective, class, slow-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, blackmail, political intrigue, aristocracy, slow burn, troubled marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, animal-death, suicide]
  readAlikes:
    - Case Histories by Kate Atkinson
    - The Likeness by Tana French
    - Magpie Murders by Anthony Horowitz
    - The Long Call by Ann Cleeves
  blurb: A disturbed young man tells Strike he saw a child strangled years ago, then bolts. Soon afterwards a government minister reports being blackmailed but will not say what for, and Robin goes undercover in Parliament during the Olympic summer.

- title: Troubled Blood
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  year: 2020
  pages: 944
  language: en
  series: Cormoran Strike
  position: 5
  reach: 4
  tags: [mystery, crime, dark, twisty, detective, serial-killer, slow-paced, adult]
  places: [London, Cornwall]
  periods: [the present day]
  subjects: [private detective, cold case, missing persons, serial killers, slow burn, the occult]
  minAge: 17
  heat: none
  contentNotes: [sexual-violence, violence, torture, death, serious-illness]
  readAlikes:
    - In the Woods by Tana French
    - Case Histories by Kate Atkinson
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Girl with the Dragon Tattoo by Stieg Larsson
  blurb: A doctor left her Clerkenwell surgery one evening in 1974 and was never seen again. Strike and Robin have a year, a set of ageing witnesses, and the notes of a detective who tried to solve it by astrology.

- title: The Ink Black Heart
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  year: 2022
  pages: 1024
  language: en
  series: Cormoran Strike
  position: 6
  reach: 3
  tags: [mystery, crime, dark, twisty, detective, art, slow-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, social media, the internet, whodunit, stalking, slow burn]
  minAge: 16
  heat: none
  contentNotes: [child-abuse, violence, death, suicide, racism]
  readAlikes:
    - The Appeal by Janice Hallett
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Likeness by Tana French
    - Case Histories by Kate Atkinson
  blurb: The creator of a cult cartoon begs for help with an anonymous online tormentor, and is later found stabbed in Highgate Cemetery. To unmask Anomie, the agency must infiltrate a fan game where everyone has an alias.

- title: The Running Grave
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  year: 2023
  pages: 960
  language: en
  series: Cormoran Strike
  position: 7
  reach: 4
  tags: [mystery, crime, tense, dark, detective, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, cults, secret identity, abuse, cold case, slow burn]
  minAge: 17
  heat: none
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, child-death, suicide]
  readAlikes:
    - The Mysterious Case of the Alperton Angels by Janice Hallett
    - The Likeness by Tana French
    - Under the Banner of Heaven by Jon Krakauer
    - Case Histories by Kate Atkinson
  blurb: To extract a client's son from a fashionable church, Robin joins it. Months on its Norfolk farm, hungry and watched, wear down her sense of what is real, while Strike looks into the drowned child the members worship.

- title: Still Life
  author: Louise Penny
  authorCountry: Canada
  year: 2005
  pages: 312
  language: en
  series: Chief Inspector Armand Gamache
  position: 1
  reach: 4
  tags: [mystery, cosy, atmospheric, detective, small-town, art, medium-paced, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [village life, whodunit, detectives, painting, community, cosy mystery]
  minAge: 14
  contentNotes: [death, homophobia]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Maisie Dobbs by Jacqueline Winspear
    - The Crossing Places by Elly Griffiths
    - The Murder at the Vicarage by Agatha Christie
  blurb: A retired teacher is found in the Quebec woods, killed by an arrow, just after she finally let her neighbours see one of her paintings. Chief Inspector Gamache takes a table in the Three Pines bistro and listens.

- title: A Fatal Grace
  author: Louise Penny
  authorCountry: Canada
  alsoKnownAs:
    - Dead Cold by Louise Penny
  year: 2006
  pages: 311
  language: en
  series: Chief Inspector Armand Gamache
  position: 2
  reach: 3
  tags: [mystery, cosy, atmospheric, detective, small-town, medium-paced, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [village life, whodunit, detectives, Christmas, winter, cosy mystery]
  minAge: 14
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - Magpie Murders by Anthony Horowitz
    - Maisie Dobbs by Jacqueline Winspear
    - The Marlow Murder Club by Robert Thorogood
  blurb: A poisonous lifestyle guru is electrocuted on a frozen lake during the Boxing Day curling match, in front of the whole village. Nobody saw anything and nobody is sorry. Gamache returns to Three Pines in the deep cold.

- title: In the Woods
  author: Tana French
  authorCountry: Ireland
  otherTitles:
    es: [El silencio del bosque]
    de: [Grabesgrün]
    it: [Nel bosco]
  year: 2007
  pages: 429
  language: en
  series: Dublin Murder Squad
  position: 1
  reach: 4
  tags: [mystery, crime, dark, atmospheric, detective, friendship, slow-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [police procedural, cold case, unreliable narrator, memory, friendship, murder, trauma]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death]
  readAlikes:
    - Sharp Objects by Gillian Flynn
    - Case Histories by Kate Atkinson
    - The Dry by Jane Harper
    - Mystic River by Dennis Lehane
  blurb: In 1984 three children went into a wood near Dublin and one was found, with blood in his shoes and no memory. He is now a detective under another name, and does not tell his superiors when a girl's body turns up there.

- title: The Likeness
  author: Tana French
  authorCountry: Ireland
  year: 2008
  pages: 466
  language: en
  series: Dublin Murder Squad
  position: 2
  reach: 3
  tags: [mystery, crime, atmospheric, tense, detective, found-family, slow-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [secret identity, dark academia, police procedural, country house, found family, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Secret History by Donna Tartt
    - The It Girl by Ruth Ware
    - Case Histories by Kate Atkinson
    - The God of the Woods by Liz Moore
  blurb: A murdered student has Cassie Maddox's face and is using her old undercover alias. The police announce that she survived and send Cassie home to her four housemates, where she is dangerously happy.

- title: The Searcher
  author: Tana French
  authorCountry: Ireland
  year: 2020
  pages: 451
  language: en
  series: Cal Hooper
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, reflective, small-town, found-family, slow-paced, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [rural life, missing persons, unlikely friendship, outsider, starting over, village life]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, death, animal-death]
  readAlikes:
    - The Dry by Jane Harper
    - Bluebird, Bluebird by Attica Locke
    - We Begin at the End by Chris Whitaker
    - The Long Call by Ann Cleeves
  blurb: A retired Chicago policeman buys a wreck in the west of Ireland, wanting only to strip wallpaper. A half-wild thirteen-year-old badgers him to find a missing brother, and the friendly men in the pub begin, very gently, to warn him off.

- title: The Hunter
  author: Tana French
  authorCountry: Ireland
  year: 2024
  pages: 480
  language: en
  series: Cal Hooper
  position: 2
  reach: 3
  tags: [mystery, crime, atmospheric, tense, small-town, family, slow-paced, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [rural life, con artists, revenge, fathers and daughters, found family, village life]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Lost Man by Jane Harper
    - We Begin at the End by Chris Whitaker
    - Small Mercies by Dennis Lehane
    - The God of the Woods by Liz Moore
  blurb: In a freak heatwave, Trey's feckless father comes home to Ardnakelty with an Englishman and a story about gold in the mountain. Cal wants to keep the teenager clear of the swindle. Trey sees a chance for revenge.

- title: The Witch Elm
  author: Tana French
  authorCountry: Ireland
  alsoKnownAs:
    - The Wych Elm by Tana French
  year: 2018
  pages: 509
  language: en
  reach: 3
  tags: [mystery, psychological-thriller, dark, reflective, family, class, slow-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [unreliable narrator, family secrets, memory, cold case, trauma, social class]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, serious-illness, suicide, homophobia]
  readAlikes:
    - The Secret History by Donna Tartt
    - The Family Upstairs by Lisa Jewell
    - The God of the Woods by Liz Moore
    - Sharp Objects by Gillian Flynn
  blurb: Toby has always been lucky, until burglars beat him half to death. Convalescing at his uncle's house, with holes in his memory, he is there when a skull is found in the garden tree, and cannot be sure what sort of person he was.

- title: The Dry
  author: Jane Harper
  authorCountry: Australia
  year: 2016
  pages: 336
  language: en
  series: Aaron Falk
  position: 1
  reach: 4
  tags: [mystery, crime, atmospheric, tense, small-town, detective, medium-paced, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [small town, homecoming, murder, farming, cold case, detectives]
  prizes: [Gold Dagger 2017]
  minAge: 16
  contentNotes: [child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - In the Woods by Tana French
    - The Searcher by Tana French
    - Bluebird, Bluebird by Attica Locke
    - Sharp Objects by Gillian Flynn
  blurb: In the second year of drought, a farmer apparently shoots his family and himself. His boyhood friend, now a federal agent, returns for the funeral to the town that ran him out, summoned by a note about an alibi they once shared.

- title: Force of Nature
  author: Jane Harper
  authorCountry: Australia
  year: 2017
  pages: 326
  language: en
  series: Aaron Falk
  position: 2
  reach: 3
  tags: [mystery, crime, tense, atmospheric, survival, detective, medium-paced, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [wilderness, missing persons, survival, detectives, office life, closed circle of suspects]
  minAge: 15
  contentNotes: [violence, death, eating-disorder, addiction]
  readAlikes:
    - The Hunting Party by Lucy Foley
    - One by One by Ruth Ware
    - The God of the Woods by Liz Moore
    - The Searcher by Tana French
  blurb: Five colleagues walk into the Australian bush on a team-building weekend and four come out, each with a slightly different story. The missing woman was Aaron Falk's informant, and she tried to ring him in the night.

- title: Exiles
  author: Jane Harper
  authorCountry: Australia
  year: 2022
  pages: 368
  language: en
  series: Aaron Falk
  position: 3
  reach: 3
  tags: [mystery, crime, atmospheric, reflective, small-town, family, medium-paced, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [missing persons, small town, wine and drink, detectives, cold case, community]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, death]
  readAlikes:
    - The Searcher by Tana French
    - The Long Call by Ann Cleeves
    - The Night She Disappeared by Lisa Jewell
    - Still Life by Louise Penny
  blurb: A year ago a mother left her baby in a pram at a South Australian wine festival and vanished. In town for a christening, Falk is welcomed into her warm circle of friends, and starts to wonder what they all failed to see.

- title: The Lost Man
  author: Jane Harper
  authorCountry: Australia
  year: 2018
  pages: 340
  language: en
  reach: 3
  tags: [mystery, crime, atmospheric, tense, family, medium-paced, adult]
  places: [the Outback]
  periods: [the present day]
  subjects: [brothers, family secrets, farming, loneliness, desert, abuse]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, animal-death, suicide]
  readAlikes:
    - The Searcher by Tana French
    - We Begin at the End by Chris Whitaker
    - The Hunter by Tana French
    - The God of the Woods by Liz Moore
  blurb: A Queensland cattleman dies of thirst beside a lonely grave, miles from a working car stocked with water. He knew the outback too well for that. His outcast brother, the nearest neighbour at three hours' drive, comes home for Christmas.

- title: The God of the Woods
  author: Liz Moore
  authorCountry: United States
  year: 2024
  pages: 490
  language: en
  reach: 4
  tags: [mystery, literary, atmospheric, twisty, family, class, medium-paced, adult]
  places: [New York State]
  periods: [the 1970s, the 1960s]
  subjects: [summer camp, missing persons, family secrets, social class, multiple viewpoints, forest]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, child-death, addiction]
  readAlikes:
    - All the Colors of the Dark by Chris Whitaker
    - In the Woods by Tana French
    - The Lost Man by Jane Harper
    - Bright Young Women by Jessica Knoll
  blurb: "August 1975: a bunk is empty at an Adirondack summer camp. The missing girl's family owns the place, and her brother vanished in the same forest fourteen years before. A young woman investigator starts asking the staff instead of the guests."

- title: Long Bright River
  author: Liz Moore
  authorCountry: United States
  year: 2020
  pages: 482
  language: en
  reach: 3
  tags: [mystery, crime, sad, atmospheric, family, detective, medium-paced, adult]
  places: [Philadelphia]
  periods: [the present day]
  subjects: [sisters, addiction, policing, missing persons, serial killers, single parents]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, addiction]
  readAlikes:
    - Mystic River by Dennis Lehane
    - We Begin at the End by Chris Whitaker
    - Small Mercies by Dennis Lehane
    - In the Woods by Tana French
  blurb: Mickey patrols the Philadelphia streets where her sister sells sex for heroin, and dreads every call about a body. They have not spoken in years. Then someone starts strangling women in the neighbourhood, and Kacey is not on her corner.

- title: All the Colors of the Dark
  author: Chris Whitaker
  authorCountry: England
  year: 2024
  pages: 608
  language: en
  reach: 4
  tags: [mystery, crime, literary, emotional, dark, friendship, serial-killer, medium-paced, adult]
  places: [Missouri]
  periods: [the 1970s, the 1980s, the 1990s]
  subjects: [missing persons, lifelong friends, obsession, serial killers, kidnapping, painting, small town]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death]
  readAlikes:
    - The God of the Woods by Liz Moore
    - Notes on an Execution by Danya Kukafka
    - Mystic River by Dennis Lehane
    - Demon Copperhead by Barbara Kingsolver
  blurb: In 1975 a one-eyed Missouri boy saves a girl from abduction and is taken instead. In total darkness he is kept alive by another captive, whom no one afterwards believes existed. He searches for decades, and his best friend never stops searching for him.

- title: We Begin at the End
  author: Chris Whitaker
  authorCountry: England
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [crime, mystery, emotional, sad, family, small-town, medium-paced, adult]
  places: [California, Montana]
  periods: [the present day]
  subjects: [siblings, small town, murder, redemption, grandparents, coming of age]
  prizes: [Gold Dagger 2021]
  minAge: 16
  contentNotes: [violence, death, child-death, serious-illness, suicide, addiction]
  readAlikes:
    - The Searcher by Tana French
    - Long Bright River by Liz Moore
    - Mystic River by Dennis Lehane
    - The Lost Man by Jane Harper
  blurb: Duchess Day Radley, thirteen and a self-declared outlaw, looks after her little brother because their mother cannot. When the man who killed her aunt comes home after thirty years, her attempt to defend the family brings disaster on it.

- title: Bright Young Women
  author: Jessica Knoll
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [crime, thriller, dark, emotional, serial-killer, feminism, medium-paced, adult]
  places: [Florida, Washington State]
  periods: [the 1970s, the present day]
  subjects: [serial killers, based on a true story, sexism, female friendship, justice, sapphic love]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, homophobia]
  readAlikes:
    - Notes on an Execution by Danya Kukafka
    - The Stranger Beside Me by Ann Rule
    - The Five by Hallie Rubenhold
    - The God of the Woods by Liz Moore
  blurb: A Florida sorority president sees a man leave the house on the night in 1978 when her friends are killed. The press will call him brilliant. This novel, drawn from a real case, finds him mediocre and never prints his name.

- title: Razorblade Tears
  author: S.A. Cosby
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 4
  tags: [crime, thriller, dark, emotional, race, lgbtq, grief, fast-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [revenge, fathers and sons, grief, racism, unlikely friendship, LGBTQ lives, noir]
  minAge: 17
  contentNotes: [violence, gore, torture, death, racism, homophobia]
  readAlikes:
    - Bluebird, Bluebird by Attica Locke
    - Small Mercies by Dennis Lehane
    - Mystic River by Dennis Lehane
    - We Begin at the End by Chris Whitaker
  blurb: Ike is Black, Buddy Lee is white, both have done time, and neither could accept that their sons married each other. When the couple are shot dead and the police lose interest, the fathers turn to what they used to be good at.

- title: Blacktop Wasteland
  author: S.A. Cosby
  authorCountry: United States
  year: 2020
  pages: 285
  language: en
  reach: 3
  tags: [crime, thriller, tense, dark, heist, race, family, fast-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [heist, noir, poverty, fathers and sons, Black lives, antihero]
  minAge: 17
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - Bluebird, Bluebird by Attica Locke
    - No Country for Old Men by Cormac McCarthy
    - Small Mercies by Dennis Lehane
    - Devil in a Blue Dress by Walter Mosley
  blurb: Beauregard Montage was the best getaway driver in Virginia and is now an honest mechanic, going under. A jewellery shop job with unreliable partners would clear the bills. The car chases are superb, and the diamonds belong to the wrong man.

- title: All the Sinners Bleed
  author: S.A. Cosby
  authorCountry: United States
  year: 2023
  pages: 338
  language: en
  reach: 3
  tags: [crime, thriller, dark, tense, race, serial-killer, small-town, fast-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [serial killers, racism, policing, small town, faith and doubt, Southern Gothic]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, child-death, racism]
  readAlikes:
    - Bluebird, Bluebird by Attica Locke
    - The Silence of the Lambs by Thomas Harris
    - Small Mercies by Dennis Lehane
    - The Dry by Jane Harper
  blurb: The first Black sheriff of a Virginia county answers a school shooting in which the only victim is a beloved teacher. What is on the teacher's phone leads to graves under a willow, and a masked accomplice who is still in town.

- title: King of Ashes
  author: S.A. Cosby
  authorCountry: United States
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [crime, thriller, dark, tense, family, fast-paced, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [organised crime, siblings, family secrets, antihero, homecoming, noir]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death, addiction]
  readAlikes:
    - The Godfather by Mario Puzo
    - Small Mercies by Dennis Lehane
    - No Country for Old Men by Cormac McCarthy
    - Mystic River by Dennis Lehane
  blurb: An Atlanta money manager comes home to find his father in a coma and his brother in debt to a vicious gang. He offers the gang his financial skills, meaning to ruin them from within. The family business, conveniently, is a crematorium.

- title: Bluebird, Bluebird
  author: Attica Locke
  authorCountry: United States
  year: 2017
  pages: 320
  language: en
  series: Highway 59
  position: 1
  reach: 3
  tags: [crime, mystery, atmospheric, tense, race, small-town, detective, medium-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [racism, small town, murder, detectives, Black lives, noir]
  prizes: [Edgar Award 2018]
  minAge: 16
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - All the Sinners Bleed by S.A. Cosby
    - Devil in a Blue Dress by Walter Mosley
    - The Dry by Jane Harper
    - The Searcher by Tana French
  blurb: Two bodies come out of an East Texas bayou, a Black lawyer from Chicago and then a local white waitress. Darren Mathews, a Black Texas Ranger under suspension, notices that this is not the usual order of such things.

- title: Small Mercies
  author: Dennis Lehane
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [crime, thriller, dark, tense, race, class, family, fast-paced, adult]
  places: [Boston]
  periods: [the 1970s]
  subjects: [racism, revenge, mothers and daughters, organised crime, working-class life, missing persons]
  minAge: 17
  contentNotes: [violence, torture, death, child-death, addiction, racism]
  readAlikes:
    - Razorblade Tears by S.A. Cosby
    - Long Bright River by Liz Moore
    - All the Sinners Bleed by S.A. Cosby
    - Say Nothing by Patrick Radden Keefe
  blurb: South Boston, 1974, days before the schools are desegregated. Mary Pat's daughter fails to come home on the night a young Black man dies at the station, and the local mob tells her to stop asking. They have misjudged her badly.

- title: Mystic River
  author: Dennis Lehane
  authorCountry: United States
  year: 2001
  pages: 416
  language: en
  reach: 4
  tags: [crime, mystery, dark, sad, friendship, grief, medium-paced, adult]
  places: [Boston]
  periods: [the present day, the 1970s]
  subjects: [murder, trauma, lifelong friends, revenge, working-class life, tragedy]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - In the Woods by Tana French
    - Long Bright River by Liz Moore
    - We Begin at the End by Chris Whitaker
    - Razorblade Tears by S.A. Cosby
  blurb: Three boys were playing in a Boston street when a car took one of them away. Twenty-five years on, the first has a murdered daughter, the second is the detective, and the third came home that night covered in blood.

- title: The Long Call
  author: Ann Cleeves
  authorCountry: England
  year: 2019
  pages: 384
  language: en
  series: Two Rivers
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, reflective, detective, lgbtq, medium-paced, adult]
  places: [Devon]
  periods: [the present day]
  subjects: [police procedural, seaside, LGBTQ lives, disability, religious extremism, whodunit]
  minAge: 15
  contentNotes: [sexual-violence, violence, death, homophobia]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - Still Life by Louise Penny
    - Exiles by Jane Harper
    - The Searcher by Tana French
  blurb: Matthew Venn is standing outside his father's funeral, unwelcome among the evangelicals who raised him, when a body is found on a North Devon beach. The case leads both to that congregation and to the arts centre his husband runs.

- title: Raven Black
  author: Ann Cleeves
  authorCountry: England
  year: 2006
  pages: 376
  language: en
  series: Shetland
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, dark, detective, small-town, medium-paced, adult]
  places: [the Scottish islands]
  periods: [the present day]
  subjects: [police procedural, island, winter, whodunit, outsider, community]
  prizes: [Gold Dagger 2006]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - The Dry by Jane Harper
    - Knots and Crosses by Ian Rankin
    - Still Life by Louise Penny
  blurb: A teenage girl lies strangled in the Shetland snow, and everyone looks to the simple old man she visited at New Year. Inspector Jimmy Perez is less sure, on islands where neighbours know everything and have learned not to say.

- title: The Crossing Places
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2009
  pages: 303
  language: en
  series: Ruth Galloway
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, tense, detective, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [archaeology, forensics, missing persons, seaside, amateur sleuth, cold case]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, death, child-death, animal-death]
  readAlikes:
    - Raven Black by Ann Cleeves
    - Still Life by Louise Penny
    - The Long Call by Ann Cleeves
    - Case Histories by Kate Atkinson
  blurb: Archaeologist Ruth Galloway lives with her cats on the edge of a Norfolk saltmarsh. The child's bones the police show her prove to be Iron Age, but the inspector has a missing girl and some taunting letters that only she can interpret.

- title: The Stranger Diaries
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2018
  pages: 352
  language: en
  series: Harbinder Kaur
  position: 1
  reach: 3
  tags: [mystery, gothic, atmospheric, twisty, books, school, detective, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [teachers, story within a story, whodunit, diary, multiple viewpoints, ghosts]
  prizes: [Edgar Award 2020]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Death of Mrs. Westaway by Ruth Ware
    - The Word Is Murder by Anthony Horowitz
    - The Maidens by Alex Michaelides
  blurb: An English teacher's colleague is killed, and a line from the Victorian ghost story she teaches is left by the body. Turning to her diary for comfort, she finds that somebody else has been writing in it.

- title: The Puppet Show
  author: M.W. Craven
  authorCountry: England
  year: 2018
  pages: 352
  language: en
  series: Washington Poe
  position: 1
  reach: 3
  tags: [crime, thriller, dark, twisty, serial-killer, detective, friendship, fast-paced, adult]
  places: [the Lake District]
  periods: [the present day]
  subjects: [serial killers, police procedural, unlikely friendship, revenge, neurodiversity, conspiracy]
  prizes: [Gold Dagger 2019]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death]
  readAlikes:
    - Career of Evil by Robert Galbraith
    - The Chestnut Man by Søren Sveistrup
    - The Whisper Man by Alex North
    - Knots and Crosses by Ian Rankin
  blurb: Someone is burning elderly men alive in Cumbria's stone circles, and has carved a suspended detective's name into one of them. Washington Poe returns to work with Tilly Bradshaw, a mathematical genius who has barely been let out of the office.

- title: The Whisper Man
  author: Alex North
  realNames: [Steve Mosby]
  authorCountry: England
  year: 2019
  pages: 355
  language: en
  reach: 3
  tags: [thriller, crime, dark, atmospheric, serial-killer, family, grief, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [serial killers, fathers and sons, grief, kidnapping, small town, police procedural]
  minAge: 16
  contentNotes: [child-abuse, violence, scary, death, child-death, addiction]
  readAlikes:
    - The Chestnut Man by Søren Sveistrup
    - Red Dragon by Thomas Harris
    - Home Before Dark by Riley Sager
    - The Puppet Show by M.W. Craven
  blurb: A widower moves with his small son to a village where a child killer once lured boys by murmuring at their windows. That man has been in prison for twenty years. Now another boy is missing, and Jake says he hears whispering.

- title: The Chestnut Man
  author: Søren Sveistrup
  authorCountry: Denmark
  otherTitles:
    de: [Der Kastanienmann]
    fr: [Octobre]
    it: [L'uomo delle castagne]
    da: [Kastanjemanden]
  year: 2018
  pages: 528
  language: en
  reach: 3
  tags: [crime, thriller, dark, tense, serial-killer, detective, translated, fast-paced, adult]
  places: [Copenhagen]
  periods: [the present day]
  subjects: [Nordic noir, serial killers, police procedural, missing persons, foster care, political intrigue]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death]
  readAlikes:
    - The Snowman by Jo Nesbø
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Whisper Man by Alex North
  blurb: Beside a murdered mother in Copenhagen hangs a doll made of chestnuts and matchsticks. It bears the fingerprint of a government minister's daughter, who was supposedly killed a year ago by a man who has already confessed.

- title: The Keeper of Lost Causes
  author: Jussi Adler-Olsen
  authorCountry: Denmark
  alsoKnownAs:
    - Mercy by Jussi Adler-Olsen
  otherTitles:
    de: [Erbarmen]
    fr: [Miséricorde]
    es: [La mujer que arañaba las paredes]
    it: [La donna in gabbia]
    da: [Kvinden i buret]
  year: 2007
  pages: 396
  language: en
  series: Department Q
  position: 1
  reach: 3
  tags: [crime, mystery, dark, funny, detective, translated, fast-paced, adult]
  places: [Copenhagen]
  periods: [the present day]
  subjects: [Nordic noir, cold case, kidnapping, police procedural, revenge, unlikely friendship]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Chestnut Man by Søren Sveistrup
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - Slow Horses by Mick Herron
    - The Snowman by Jo Nesbø
  blurb: Impossible to work with since a shooting, Carl Mørck is given a basement, some cold cases and a Syrian cleaner with surprising skills. He plans to nap. But the politician who vanished from a ferry five years ago is not dead yet.

- title: The Snowman
  author: Jo Nesbø
  authorCountry: Norway
  otherTitles:
    es: [El muñeco de nieve]
    de: [Schneemann]
    fr: [Le Bonhomme de neige]
    it: [L'uomo di neve]
    pt: [Boneco de Neve]
    no: [Snømannen]
  year: 2007
  pages: 383
  language: en
  reach: 4
  tags: [crime, thriller, dark, tense, serial-killer, detective, translated, fast-paced, adult]
  places: [Oslo]
  periods: [the present day]
  subjects: [Nordic noir, serial killers, police procedural, winter, alcoholism, infidelity]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, scary, death, addiction]
  readAlikes:
    - The Chestnut Man by Søren Sveistrup
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - Red Dragon by Thomas Harris
    - The Keeper of Lost Causes by Jussi Adler-Olsen
  blurb: On the day of Oslo's first snow a mother disappears, and her scarf is found on a snowman that faces the house. Inspector Harry Hole, barely sober, finds other winters and other women. It reads well without his earlier cases.

- title: The Devotion of Suspect X
  author: Keigo Higashino
  authorCountry: Japan
  otherTitles:
    es: [La devoción del sospechoso X]
    de: [Verdächtige Geliebte]
    fr: [Le Dévouement du suspect X]
    it: [Il sospettato X]
    ja: [容疑者Xの献身]
  year: 2005
  pages: 298
  language: en
  reach: 4
  tags: [mystery, crime, twisty, sad, detective, translated, medium-paced, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [cat and mouse, mathematics, genius, unrequited love, murder, twist ending]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, death, suicide]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - Strange Pictures by Uketsu
    - The Kind Worth Killing by Peter Swanson
    - The Murder of Roger Ackroyd by Agatha Christie
  blurb: A Tokyo single mother kills her violent ex-husband, and the lonely maths teacher next door offers to take care of everything. His cover-up is flawless. Unluckily, the police consult the one old friend who knows how he thinks.

- title: The Decagon House Murders
  author: Yukito Ayatsuji
  authorCountry: Japan
  otherTitles:
    ja: [十角館の殺人]
  year: 1987
  pages: 228
  language: en
  series: House Murders
  position: 1
  reach: 3
  tags: [mystery, twisty, atmospheric, books, translated, fast-paced, adult]
  places: [Japan]
  periods: [the 1980s]
  subjects: [closed circle of suspects, island, whodunit, revenge, twist ending, books and reading]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The Devotion of Suspect X by Keigo Higashino
    - Strange Pictures by Uketsu
    - Eight Perfect Murders by Peter Swanson
  blurb: Seven members of a university mystery club, nicknamed after great crime writers, spend a week in a ten-sided house on an island. They know exactly what happens in such stories, and it does not help. One line turns the whole book over.

- title: Strange Pictures
  author: Uketsu
  authorCountry: Japan
  otherTitles:
    ja: [変な絵]
  year: 2022
  pages: 240
  language: en
  reach: 3
  tags: [mystery, horror, strange, twisty, art, translated, fast-paced, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [codes and puzzles, illustrated, linked stories, murder, motherhood, psychological horror]
  minAge: 16
  contentNotes: [child-abuse, violence, gore, death]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - The Devotion of Suspect X by Keigo Higashino
    - The Mysterious Case of the Alperton Angels by Janice Hallett
    - The Appeal by Janice Hallett
  blurb: Sketches on a pregnant woman's blog, a child's smudged picture of home, a view drawn by a dying man. Each is printed for you to study, each hides something dreadful, and gradually they prove to be one story.

- title: The Widows of Malabar Hill
  author: Sujata Massey
  authorCountry: United States
  year: 2018
  pages: 400
  language: en
  series: Perveen Mistry
  position: 1
  reach: 2
  tags: [mystery, historical-fiction, atmospheric, informative, feminism, detective, medium-paced, adult]
  places: [Mumbai, Kolkata]
  periods: [the 1920s, the 1910s]
  subjects: [lawyers, women's lives, amateur sleuth, inheritance, dual timeline, sexism]
  minAge: 15
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Maisie Dobbs by Jacqueline Winspear
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
    - A Curious Beginning by Deanna Raybourn
    - Still Life by Louise Penny
  blurb: Bombay's only woman solicitor notices in 1921 that three widows have all signed away their inheritance. They live in purdah, so she alone can go behind the screen to ask why, and her visit is followed by a murder.

- title: A Curious Beginning
  author: Deanna Raybourn
  authorCountry: United States
  year: 2015
  pages: 339
  language: en
  series: Veronica Speedwell
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, adventure, funny, lighthearted, detective, feminism, fast-paced, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [amateur sleuth, strong heroine, banter, slow burn, on the run, family secrets]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Maisie Dobbs by Jacqueline Winspear
    - The Widows of Malabar Hill by Sujata Massey
    - A Study in Scarlet by Arthur Conan Doyle
    - The Sweetness at the Bottom of the Pie by Alan Bradley
  blurb: In 1887 a butterfly hunter with advanced views on lovers buries her last aunt and is nearly abducted. She ends up on the run with a bad-tempered taxidermist, hiding in a travelling show and wondering who her parents were.

- title: Maisie Dobbs
  author: Jacqueline Winspear
  authorCountry: England
  year: 2003
  pages: 292
  language: en
  series: Maisie Dobbs
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, reflective, emotional, war, detective, medium-paced, adult]
  places: [London, France]
  periods: [the 1920s, the First World War]
  subjects: [private detective, veterans, women in war, aftermath of war, social class, doctors and nurses]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Widows of Malabar Hill by Sujata Massey
    - Still Life by Louise Penny
    - A Curious Beginning by Deanna Raybourn
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
  blurb: Once a housemaid caught reading in the library, later a battlefield nurse, Maisie sets up as an investigator in 1929. A routine question of infidelity leads to a farm for disfigured soldiers, and to her own unvisited memories of France.

- title: The No. 1 Ladies' Detective Agency
  author: Alexander McCall Smith
  authorCountry: Scotland
  year: 1998
  pages: 235
  language: en
  series: No. 1 Ladies' Detective Agency
  position: 1
  reach: 4
  tags: [mystery, cosy, hopeful, detective, friendship, slow-paced, adult]
  places: [Botswana]
  periods: [the 1990s]
  subjects: [private detective, cosy mystery, kindness, strong heroine, slice of life, community]
  minAge: 13
  heat: none
  contentNotes: [sexual-violence, domestic-abuse, death, child-death]
  readAlikes:
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - Still Life by Louise Penny
    - The Thursday Murder Club by Richard Osman
    - Maisie Dobbs by Jacqueline Winspear
  blurb: Precious Ramotswe sells her father's cattle and opens Botswana's only detective agency run by a woman. With a tiny white van and plenty of bush tea, she sees to straying husbands, a bogus father and one missing child.

- title: The Sweetness at the Bottom of the Pie
  author: Alan Bradley
  authorCountry: Canada
  year: 2009
  pages: 374
  language: en
  series: Flavia de Luce
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, cosy, funny, detective, family, medium-paced, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [young detectives, chemistry, cosy mystery, child narrator, country house mystery, sisters]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Murder at the Vicarage by Agatha Christie
    - A Curious Beginning by Deanna Raybourn
    - How to Solve Your Own Murder by Kristen Perrin
  blurb: Flavia de Luce, eleven, has a Victorian laboratory and a passion for poisons. Finding a man dying in the cucumber patch is the best thing that has happened to her, until her stamp-collecting father is arrested for it.

- title: One for the Money
  author: Janet Evanovich
  authorCountry: United States
  year: 1994
  pages: 320
  language: en
  series: Stephanie Plum
  position: 1
  reach: 4
  tags: [mystery, crime, funny, lighthearted, detective, family, fast-paced, adult]
  places: [New Jersey]
  periods: [the 1990s]
  subjects: [amateur sleuth, slapstick, banter, working-class life, strong heroine, starting over]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Finlay Donovan Is Killing It by Elle Cosimano
    - Dial A for Aunties by Jesse Q. Sutanto
    - Listen for the Lie by Amy Tintera
    - Arsenic and Adobo by Mia P. Manansala
  blurb: A redundant lingerie buyer in Trenton blackmails her cousin into hiring her as a bounty hunter. Her first quarry is a policeman wanted for murder, who once seduced her behind a bakery counter and whom she later hit with a Buick.

- title: Case Histories
  author: Kate Atkinson
  authorCountry: England
  year: 2004
  pages: 389
  language: en
  series: Jackson Brodie
  position: 1
  reach: 3
  tags: [mystery, literary, funny, sad, detective, family, medium-paced, adult]
  places: [Cambridge]
  periods: [the present day]
  subjects: [private detective, cold case, missing persons, family secrets, grief, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - In the Woods by Tana French
    - The Cuckoo's Calling by Robert Galbraith
    - The God of the Woods by Liz Moore
    - The Crossing Places by Elly Griffiths
  blurb: A toddler gone from a garden tent, a daughter killed in her father's office, a young mother with an axe. Three old griefs land on Cambridge private eye Jackson Brodie, who is soft about lost girls and has terrible toothache.

- title: And Then There Were None
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Y no quedó ninguno, Diez negritos]
    de: [Und dann gabs keines mehr]
    fr: [Ils étaient dix]
    it: [Dieci piccoli indiani]
    pt: [E Não Sobrou Nenhum]
  year: 1939
  pages: 264
  language: en
  reach: 5
  tags: [mystery, classics, tense, twisty, survival, fast-paced, adult]
  places: [Devon]
  periods: [the 1930s]
  subjects: [closed circle of suspects, golden age mystery, island, whodunit, guilt, twist ending]
  minAge: 13
  contentNotes: [violence, death, child-death, suicide, racism]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - The Guest List by Lucy Foley
    - One by One by Ruth Ware
    - Daisy Darker by Alice Feeney
  blurb: Ten strangers are invited to an island off Devon, where a gramophone record accuses each of murder. They begin dying in the order of a nursery rhyme, and a thorough search confirms that nobody else is there.

- title: Murder on the Orient Express
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - Murder in the Calais Coach by Agatha Christie
  otherTitles:
    es: [Asesinato en el Orient Express]
    de: [Mord im Orientexpress]
    fr: [Le Crime de l'Orient-Express]
    it: [Assassinio sull'Orient Express]
    pt: [Assassinato no Expresso do Oriente]
  year: 1934
  pages: 274
  language: en
  reach: 5
  tags: [mystery, classics, twisty, cosy, detective, fast-paced, adult]
  places: [the Balkans, Istanbul]
  periods: [the 1930s]
  subjects: [golden age mystery, closed circle of suspects, trains, whodunit, private detective, winter, twist ending]
  minAge: 13
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - Everyone on This Train Is a Suspect by Benjamin Stevenson
    - Magpie Murders by Anthony Horowitz
    - The Hound of the Baskervilles by Arthur Conan Doyle
    - The Decagon House Murders by Yukito Ayatsuji
  blurb: A snowdrift stops the train in Yugoslavia, and an American is found stabbed a dozen times in his bolted compartment. Hercule Poirot has far too many clues, and a carriage full of strangers who all have alibis.

- title: The Murder of Roger Ackroyd
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [El asesinato de Roger Ackroyd]
    de: [Alibi]
    fr: [Le Meurtre de Roger Ackroyd]
    it: [L'assassinio di Roger Ackroyd]
    pt: [O Assassinato de Roger Ackroyd]
  year: 1926
  pages: 288
  language: en
  reach: 4
  tags: [mystery, classics, twisty, cosy, detective, small-town, medium-paced, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [golden age mystery, whodunit, village life, private detective, blackmail, twist ending]
  minAge: 13
  contentNotes: [death, suicide]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Devotion of Suspect X by Keigo Higashino
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Decagon House Murders by Yukito Ayatsuji
  blurb: Poirot has retired to grow marrows when the richest man in the village is stabbed in his study, just as he was to learn a blackmailer's name. The local doctor takes notes. Read it before somebody tells you.

- title: Death on the Nile
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Muerte en el Nilo]
    de: [Der Tod auf dem Nil]
    fr: [Mort sur le Nil]
    it: [Poirot sul Nilo, Assassinio sul Nilo]
    pt: [Morte no Nilo]
  year: 1937
  pages: 333
  language: en
  reach: 4
  tags: [mystery, classics, twisty, atmospheric, detective, marriage, medium-paced, adult]
  places: [Egypt]
  periods: [the 1930s]
  subjects: [golden age mystery, closed circle of suspects, whodunit, love triangle, private detective, jealousy]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Woman in Cabin 10 by Ruth Ware
    - The Guest List by Lucy Foley
    - Magpie Murders by Anthony Horowitz
    - The Devil and the Dark Water by Stuart Turton
  blurb: An heiress steals her best friend's fiancé, and the friend follows them on every stage of their Egyptian honeymoon with a little pistol. When the shot comes, Poirot finds that the obvious suspect is the one passenger who could not have fired it.

- title: The Mysterious Affair at Styles
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [El misterioso caso de Styles]
    de: [Das fehlende Glied in der Kette]
    fr: [La Mystérieuse Affaire de Styles]
    it: [Poirot a Styles Court]
    pt: [O Misterioso Caso de Styles]
  year: 1920
  pages: 224
  language: en
  series: Hercule Poirot
  position: 1
  reach: 4
  tags: [mystery, classics, cosy, twisty, detective, family, medium-paced, adult]
  places: [England]
  periods: [the First World War]
  subjects: [golden age mystery, country house mystery, whodunit, private detective, inheritance]
  minAge: 13
  contentNotes: [death, racism]
  readAlikes:
    - A Study in Scarlet by Arthur Conan Doyle
    - Magpie Murders by Anthony Horowitz
    - Maisie Dobbs by Jacqueline Winspear
    - The Word Is Murder by Anthony Horowitz
  blurb: The mistress of an Essex country house dies of strychnine behind bolted doors, and her family would love it to be the new husband. Among the Belgian refugees in the village is a small retired policeman who straightens ornaments.

- title: The Murder at the Vicarage
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Muerte en la vicaría]
    de: [Mord im Pfarrhaus]
    fr: [L'Affaire Protheroe]
    it: [La morte nel villaggio]
  year: 1930
  pages: 288
  language: en
  series: Miss Marple
  position: 1
  reach: 4
  tags: [mystery, classics, cosy, funny, detective, small-town, medium-paced, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [golden age mystery, village life, amateur sleuth, whodunit, clergy, older protagonist]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
    - Still Life by Louise Penny
    - The Sweetness at the Bottom of the Pie by Alan Bradley
  blurb: The vicar remarks that killing Colonel Protheroe would be a public service, and then finds him shot in his own study. Two people promptly confess. Miss Marple, who was gardening next door, can think of seven suspects.

- title: A Study in Scarlet
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [Estudio en escarlata]
    de: [Eine Studie in Scharlachrot]
    fr: [Une étude en rouge]
    it: [Uno studio in rosso]
    pt: [Um Estudo em Vermelho]
  year: 1887
  pages: 123
  language: en
  series: Sherlock Holmes
  position: 1
  reach: 4
  tags: [mystery, classics, atmospheric, twisty, detective, friendship, fast-paced, adult]
  places: [London, Utah]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, revenge, murder, male friendship, genius]
  minAge: 13
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Mysterious Affair at Styles by Agatha Christie
    - The Word Is Murder by Anthony Horowitz
    - A Curious Beginning by Deanna Raybourn
    - The Big Sleep by Raymond Chandler
  blurb: An invalided army doctor needs someone to share the rent and is introduced to a man who beats corpses with a stick. Their first case begins with an unmarked body in Brixton and a word written in blood, and leads to Utah.

- title: The Hound of the Baskervilles
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [El sabueso de los Baskerville, El perro de los Baskerville]
    de: [Der Hund von Baskerville]
    fr: [Le Chien des Baskerville]
    it: [Il mastino dei Baskerville]
    pt: [O Cão dos Baskervilles]
  year: 1902
  pages: 256
  language: en
  reach: 5
  tags: [mystery, classics, gothic, atmospheric, tense, detective, medium-paced, adult]
  places: [Devon, London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, curses, country house mystery, private detective, inheritance, whodunit]
  minAge: 13
  contentNotes: [domestic-abuse, death, animal-death]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The Devil and the Dark Water by Stuart Turton
    - The Name of the Rose by Umberto Eco
    - The Word Is Murder by Anthony Horowitz
  blurb: Sir Charles Baskerville dies of fright at his Dartmoor gate, with enormous paw prints nearby. Holmes sends Watson to guard the heir, amid fog, bottomless mire, an escaped convict and something that howls at night.

- title: The Big Sleep
  author: Raymond Chandler
  authorCountry: United States
  otherTitles:
    es: [El sueño eterno]
    de: [Der große Schlaf]
    fr: [Le Grand Sommeil]
    it: [Il grande sonno]
  year: 1939
  pages: 231
  language: en
  series: Philip Marlowe
  position: 1
  reach: 4
  tags: [crime, mystery, classics, atmospheric, dark, detective, medium-paced, adult]
  places: [Los Angeles]
  periods: [the 1930s]
  subjects: [noir, private detective, blackmail, the very rich, corruption, banter]
  minAge: 15
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - Devil in a Blue Dress by Walter Mosley
    - The Maltese Falcon by Dashiell Hammett
    - The Black Echo by Michael Connelly
    - The Talented Mr. Ripley by Patricia Highsmith
  blurb: A dying general, sitting among his orchids, hires Philip Marlowe to deal with a blackmailer who has something on one of his wild daughters. Even Chandler lost track of the corpses. You come for rainy Los Angeles and the similes.

- title: The Maltese Falcon
  author: Dashiell Hammett
  authorCountry: United States
  otherTitles:
    es: [El halcón maltés]
    de: [Der Malteser Falke]
    fr: [Le Faucon maltais]
    it: [Il falcone maltese]
  year: 1930
  pages: 217
  language: en
  reach: 4
  tags: [crime, mystery, classics, tense, atmospheric, detective, fast-paced, adult]
  places: [San Francisco]
  periods: [the 1920s]
  subjects: [noir, private detective, treasure hunt, betrayal, morally grey hero, spare prose]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - The Big Sleep by Raymond Chandler
    - Devil in a Blue Dress by Walter Mosley
    - The Black Echo by Michael Connelly
    - Killing Floor by Lee Child
  blurb: Sam Spade's partner is shot on a job for a client who has not yet told the truth once. She, a fat man and a perfumed crook are all after a black statuette, and Spade lets each of them believe he is for sale.

- title: Devil in a Blue Dress
  author: Walter Mosley
  authorCountry: United States
  year: 1990
  pages: 263
  language: en
  series: Easy Rawlins
  position: 1
  reach: 3
  tags: [crime, mystery, atmospheric, tense, detective, race, fast-paced, adult]
  places: [Los Angeles]
  periods: [the 1940s]
  subjects: [noir, private detective, racism, Black lives, missing persons, veterans]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death, racism]
  readAlikes:
    - The Big Sleep by Raymond Chandler
    - Bluebird, Bluebird by Attica Locke
    - Blacktop Wasteland by S.A. Cosby
    - The Maltese Falcon by Dashiell Hammett
  blurb: Los Angeles, 1948. Easy Rawlins has lost his factory job and will do a lot to keep his little house, so he takes a white man's hundred dollars to look for a blonde who likes Black jazz clubs.

- title: The Sign of Four
  author: Arthur Conan Doyle
  authorCountry: Scotland
  alsoKnownAs:
    - The Sign of the Four by Arthur Conan Doyle
  otherTitles:
    es: [El signo de los cuatro]
    de: [Das Zeichen der Vier]
    fr: [Le Signe des quatre]
    it: [Il segno dei quattro]
    pt: [O Signo dos Quatro]
  year: 1890
  pages: 129
  language: en
  series: Sherlock Holmes
  position: 2
  reach: 4
  tags: [mystery, classics, atmospheric, fast-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, treasure hunt, locked-room mystery, revenge, empire]
  minAge: 13
  heat: none
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - The Moonstone by Wilkie Collins
    - The Mysterious Affair at Styles by Agatha Christie
    - The House of Silk by Anthony Horowitz
    - A Rising Man by Abir Mukherjee
    - A Curious Beginning by Deanna Raybourn
  blurb: Every year a governess whose father vanished receives a pearl in the post, and now the sender wants to meet. Holmes puts down his syringe for a case involving Indian treasure, a wooden leg and a steam launch chase down the Thames.

- title: The Adventures of Sherlock Holmes
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [Las aventuras de Sherlock Holmes]
    de: [Die Abenteuer des Sherlock Holmes]
    fr: [Les Aventures de Sherlock Holmes]
    it: [Le avventure di Sherlock Holmes]
    pt: [As Aventuras de Sherlock Holmes]
  year: 1892
  pages: 339
  language: en
  series: Sherlock Holmes
  position: 3
  reach: 5
  tags: [mystery, classics, short-stories, atmospheric, twisty, medium-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, genius, male friendship, linked stories, codes and puzzles]
  minAge: 13
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The House of Silk by Anthony Horowitz
    - The Moonstone by Wilkie Collins
    - The Mysterious Affair at Styles by Agatha Christie
    - The Beekeeper's Apprentice by Laurie R. King
    - The Word Is Murder by Anthony Horowitz
  blurb: Twelve clients climb the stairs at Baker Street, among them a masked king, a pawnbroker paid to copy out the encyclopaedia and a woman whose sister died talking of a speckled band. Holmes reads their sleeves and Watson takes notes.

- title: The Memoirs of Sherlock Holmes
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [Las memorias de Sherlock Holmes]
    de: [Die Memoiren des Sherlock Holmes]
    fr: [Les Mémoires de Sherlock Holmes]
    it: [Le memorie di Sherlock Holmes]
  year: 1893
  pages: 279
  language: en
  series: Sherlock Holmes
  position: 4
  reach: 4
  tags: [mystery, classics, short-stories, atmospheric, medium-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, genius, male friendship, linked stories]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The House of Silk by Anthony Horowitz
    - The Moonstone by Wilkie Collins
    - The Beekeeper's Apprentice by Laurie R. King
    - The Murder of Roger Ackroyd by Agatha Christie
    - The A.B.C. Murders by Agatha Christie
  blurb: A racehorse vanishes while a dog does nothing in the night-time, and Watson learns that Holmes has a cleverer, lazier brother. The last case introduces a professor of mathematics and a walking holiday in Switzerland.

- title: The Return of Sherlock Holmes
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [El regreso de Sherlock Holmes]
    de: [Die Rückkehr des Sherlock Holmes]
    fr: [Le Retour de Sherlock Holmes]
    it: [Il ritorno di Sherlock Holmes]
  year: 1905
  pages: 336
  language: en
  reach: 3
  tags: [mystery, classics, short-stories, atmospheric, medium-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, codes and puzzles, blackmail, male friendship, linked stories]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The House of Silk by Anthony Horowitz
    - The Beekeeper's Apprentice by Laurie R. King
    - The Moonstone by Wilkie Collins
    - The A.B.C. Murders by Agatha Christie
    - Magpie Murders by Anthony Horowitz
  blurb: An old bookseller calls on Dr Watson, who faints for the first time in his life. Thirteen cases follow, featuring a cipher of dancing men, six smashed busts of Napoleon and a blackmailer so vile that Holmes takes up burglary.

- title: The Valley of Fear
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [El valle del terror]
    de: [Das Tal der Angst]
    fr: [La Vallée de la peur]
    it: [La valle della paura]
  year: 1915
  pages: 208
  language: en
  reach: 3
  tags: [mystery, classics, twisty, medium-paced, detective, adult]
  places: [England, United States]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, secret societies, country house mystery, hidden past, private detective, codes and puzzles]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Moonstone by Wilkie Collins
    - The House of Silk by Anthony Horowitz
    - The Mysterious Affair at Styles by Agatha Christie
    - The Maltese Falcon by Dashiell Hammett
  blurb: "A coded warning reaches Baker Street too late: a man lies shot in a moated Sussex manor. Holmes is chiefly interested in a missing dumb-bell, and the explanation lies in an American mining valley ruled by a murderous lodge."

- title: His Last Bow
  author: Arthur Conan Doyle
  authorCountry: Scotland
  otherTitles:
    es: [Su última reverencia]
    fr: [Son dernier coup d'archet]
  year: 1917
  pages: 242
  language: en
  reach: 3
  tags: [mystery, classics, short-stories, atmospheric, medium-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, spies, male friendship, linked stories]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Beekeeper's Apprentice by Laurie R. King
    - The House of Silk by Anthony Horowitz
    - The Moonstone by Wilkie Collins
    - The Secret Adversary by Agatha Christie
  blurb: Submarine plans turn up on a corpse beside the Underground, a Cornish card party is found mad or dead, and Holmes takes to his bed with a tropical fever. Finally, in August 1914, he leaves his bees to deal with a German spy.

- title: The Case-Book of Sherlock Holmes
  author: Arthur Conan Doyle
  authorCountry: Scotland
  alsoKnownAs:
    - The Casebook of Sherlock Holmes by Arthur Conan Doyle
  otherTitles:
    es: [El archivo de Sherlock Holmes]
    fr: [Les Archives de Sherlock Holmes]
    it: [Il taccuino di Sherlock Holmes]
  year: 1927
  pages: 303
  language: en
  reach: 3
  tags: [mystery, classics, short-stories, atmospheric, strange, medium-paced, detective, adult]
  places: [London]
  periods: [the 1900s, the Victorian era]
  subjects: [Sherlock Holmes, private detective, male friendship, genius, linked stories]
  minAge: 13
  contentNotes: [violence, death, suicide, racism]
  readAlikes:
    - The House of Silk by Anthony Horowitz
    - The Beekeeper's Apprentice by Laurie R. King
    - The Moonstone by Wilkie Collins
    - The Murder of Roger Ackroyd by Agatha Christie
    - The Word Is Murder by Anthony Horowitz
  blurb: The last twelve cases include a suspected vampire in Sussex, a professor who has taken to creeping on all fours and a shooting at Thor Bridge. Holmes narrates two himself and finds it harder than Watson made it look.

- title: The Complete Sherlock Holmes
  author: Arthur Conan Doyle
  authorCountry: Scotland
  contains: [A Study in Scarlet, The Sign of Four, The Adventures of Sherlock Holmes, The Memoirs of Sherlock Holmes, The Hound of the Baskervilles, The Return of Sherlock Holmes, The Valley of Fear, His Last Bow, The Case-Book of Sherlock Holmes]
  year: 1930
  pages: 1122
  language: en
  reach: 4
  tags: [mystery, classics, short-stories, atmospheric, medium-paced, detective, friendship, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, genius, male friendship, whodunit, codes and puzzles]
  minAge: 13
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - The House of Silk by Anthony Horowitz
    - The Moonstone by Wilkie Collins
    - The Beekeeper's Apprentice by Laurie R. King
    - The Murder of Roger Ackroyd by Agatha Christie
    - The Woman in White by Wilkie Collins
  blurb: All four novels and fifty-six stories, from a first handshake in a hospital laboratory to retirement among the Sussex bees. In between come fog, hansom cabs, Professor Moriarty and decades of Watson being astonished.

- title: The House of Silk
  author: Anthony Horowitz
  authorCountry: England
  year: 2011
  pages: 294
  language: en
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, dark, medium-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, private detective, conspiracy, secret societies, corruption, murder]
  minAge: 15
  contentNotes: [child-abuse, sexual-violence, child-death, violence, death]
  readAlikes:
    - The Adventures of Sherlock Holmes by Arthur Conan Doyle
    - The Alienist by Caleb Carr
    - The Beekeeper's Apprentice by Laurie R. King
    - The Hound of the Baskervilles by Arthur Conan Doyle
    - Dissolution by C.J. Sansom
  blurb: An elderly Watson sets down a case too shocking to print in his lifetime. It starts with an art dealer followed by a man in a flat cap, costs the life of a Baker Street Irregular, and leads where even Mycroft warns his brother not to go.

- title: Close to Death
  author: Anthony Horowitz
  authorCountry: England
  year: 2024
  pages: 419
  language: en
  series: Hawthorne & Horowitz
  position: 5
  reach: 3
  tags: [mystery, crime, twisty, funny, medium-paced, detective, adult]
  places: [London]
  periods: [the present day]
  subjects: [whodunit, neighbours, closed circle of suspects, metafiction, locked-room mystery, private detective]
  minAge: 14
  contentNotes: [violence, death, suicide, animal-death]
  readAlikes:
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Appeal by Janice Hallett
    - The Thursday Murder Club by Richard Osman
    - The Murder of Roger Ackroyd by Agatha Christie
    - Eight Perfect Murders by Peter Swanson
  blurb: The noisy newcomer in a gated Richmond close is shot with a crossbow, and every neighbour has the same motive. Short of a fresh murder, Horowitz writes up this old case of Hawthorne's, though he is only given the notes in instalments.

- title: The A.B.C. Murders
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - The ABC Murders by Agatha Christie
  otherTitles:
    es: [El misterio de la guía de ferrocarriles]
    de: [Die Morde des Herrn ABC]
    fr: [A.B.C. contre Poirot]
    it: [La serie infernale]
    pt: [Os Crimes ABC]
  year: 1936
  pages: 256
  language: en
  reach: 4
  tags: [mystery, classics, twisty, fast-paced, detective, serial-killer, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [golden age mystery, whodunit, serial killers, private detective, cat and mouse, twist ending]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Eight Perfect Murders by Peter Swanson
    - Magpie Murders by Anthony Horowitz
    - The Decagon House Murders by Yukito Ayatsuji
    - The Adventures of Sherlock Holmes by Arthur Conan Doyle
    - The Devotion of Suspect X by Keigo Higashino
  blurb: Alice Ascher is killed in Andover, then Betty Barnard in Bexhill, each with a railway guide left by the body. The murderer writes to Poirot beforehand with the date and town, and has twenty-four letters to go.

- title: The Murder on the Links
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Asesinato en el campo de golf]
    de: [Mord auf dem Golfplatz]
    fr: [Le Crime du golf]
  year: 1923
  pages: 272
  language: en
  series: Hercule Poirot
  position: 2
  reach: 3
  tags: [mystery, classics, twisty, medium-paced, detective, adult]
  places: [France]
  periods: [the 1920s]
  subjects: [golden age mystery, whodunit, private detective, hidden past, blackmail]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Whose Body? by Dorothy L. Sayers
    - A Study in Scarlet by Arthur Conan Doyle
    - Magpie Murders by Anthony Horowitz
    - The Honjin Murders by Seishi Yokomizo
    - The Word Is Murder by Anthony Horowitz
  blurb: A millionaire begs Poirot to come to France, and is lying stabbed in an open grave on a golf course by the time he arrives. A Sûreté man crawls about after clues while Hastings loses his head over an acrobat.

- title: Poirot Investigates
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Poirot investiga]
    fr: [Les Enquêtes d'Hercule Poirot]
  year: 1924
  pages: 256
  language: en
  series: Hercule Poirot
  position: 3
  reach: 3
  tags: [mystery, classics, short-stories, lighthearted, fast-paced, detective, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [golden age mystery, private detective, whodunit, linked stories, thieves]
  minAge: 13
  contentNotes: [death, suicide, racism]
  readAlikes:
    - The Adventures of Sherlock Holmes by Arthur Conan Doyle
    - The Memoirs of Sherlock Holmes by Arthur Conan Doyle
    - Whose Body? by Dorothy L. Sayers
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
  blurb: Poirot's first short cases take in a film star's diamond, a suspiciously cheap flat, a cursed Egyptian tomb and a kidnapped prime minister. Hastings records each one and is confidently wrong throughout.

- title: The Body in the Library
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Un cadáver en la biblioteca]
    de: [Die Tote in der Bibliothek]
    fr: [Un cadavre dans la bibliothèque]
    it: [C'è un cadavere in biblioteca]
    pt: [Um Corpo na Biblioteca]
  year: 1942
  pages: 224
  language: en
  series: Miss Marple
  position: 2
  reach: 4
  tags: [mystery, classics, cosy, twisty, medium-paced, detective, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [golden age mystery, amateur sleuth, whodunit, older protagonist, hotel, village life]
  minAge: 13
  contentNotes: [death, child-death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
    - Magpie Murders by Anthony Horowitz
    - Whose Body? by Dorothy L. Sayers
    - Still Life by Louise Penny
  blurb: Colonel and Mrs Bantry wake to find a dead blonde in evening dress on the library hearthrug. Before the village can convict the colonel, his wife takes Miss Marple to the seaside hotel where a dancer has gone missing.

- title: The Moving Finger
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [El caso de los anónimos]
    de: [Die Schattenhand]
    fr: [La Plume empoisonnée]
  year: 1942
  pages: 240
  language: en
  series: Miss Marple
  position: 3
  reach: 3
  tags: [mystery, classics, cosy, medium-paced, small-town, detective, adult]
  places: [England]
  subjects: [golden age mystery, village life, whodunit, amateur sleuth, scandal, siblings]
  minAge: 13
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - The Appeal by Janice Hallett
    - The Marlow Murder Club by Robert Thorogood
    - Still Life by Louise Penny
    - The Sweetness at the Bottom of the Pie by Alan Bradley
    - Magpie Murders by Anthony Horowitz
  blurb: An injured airman is prescribed a quiet spell in Lymstock, where he and his sister promptly get an obscene anonymous letter. Everyone has had one. When a recipient dies, the vicar's wife sends for an expert in wickedness.

- title: A Murder Is Announced
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Se anuncia un asesinato]
    de: [Ein Mord wird angekündigt]
    fr: [Un meurtre sera commis le...]
    it: [Un delitto avrà luogo]
    pt: [Convite para um Homicídio]
  year: 1950
  pages: 288
  language: en
  series: Miss Marple
  position: 4
  reach: 4
  tags: [mystery, classics, cosy, twisty, medium-paced, detective, small-town, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [golden age mystery, village life, whodunit, amateur sleuth, inheritance, closed circle of suspects]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - How to Solve Your Own Murder by Kristen Perrin
    - Magpie Murders by Anthony Horowitz
    - The Thursday Murder Club by Richard Osman
    - The Sweetness at the Bottom of the Pie by Alan Bradley
    - The Appeal by Janice Hallett
  blurb: The Chipping Cleghorn Gazette advertises a murder for 6.30 on Friday at Little Paddocks, which is news to the owner. The neighbours drop in expecting a game and sherry. Then the lights go out, and Miss Marple has work to do.

- title: 4.50 from Paddington
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - What Mrs. McGillicuddy Saw! by Agatha Christie
    - 4:50 from Paddington by Agatha Christie
  otherTitles:
    es: [El tren de las 4:50]
    de: [16 Uhr 50 ab Paddington]
    fr: [Le Train de 16 h 50]
    it: [Istantanea di un delitto]
  year: 1957
  pages: 288
  language: en
  reach: 3
  tags: [mystery, classics, cosy, medium-paced, detective, family, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [golden age mystery, trains, country house mystery, amateur sleuth, inheritance, whodunit]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Marlow Murder Club by Robert Thorogood
    - The Thursday Murder Club by Richard Osman
    - How to Solve Your Own Murder by Kristen Perrin
    - Magpie Murders by Anthony Horowitz
    - The Girl on the Train by Paula Hawkins
  blurb: Mrs McGillicuddy sees a woman strangled in a passing train, but no body is found and only Miss Marple believes her. They work out where it must have fallen, and plant a formidably efficient housekeeper in the nearest mansion.

- title: The Mirror Crack'd from Side to Side
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - The Mirror Crack'd by Agatha Christie
  otherTitles:
    de: [Mord im Spiegel]
    fr: [Le miroir se brisa]
    it: [Assassinio allo specchio]
  year: 1962
  pages: 288
  language: en
  reach: 3
  tags: [mystery, classics, cosy, sad, medium-paced, detective, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [whodunit, amateur sleuth, village life, film and television, old age, fame]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Moonflower Murders by Anthony Horowitz
    - The Marlow Murder Club by Robert Thorogood
    - Still Life by Louise Penny
  blurb: A film star buys the big house at St Mary Mead and holds a fête, where a gushing local drinks a poisoned cocktail apparently meant for her hostess. Miss Marple, housebound and fussed over, wonders about a look on the star's face.

- title: Evil Under the Sun
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Maldad bajo el sol]
    de: [Das Böse unter der Sonne]
    fr: [Les Vacances d'Hercule Poirot]
    it: [Corpi al sole]
    pt: [Morte na Praia]
  year: 1941
  pages: 272
  language: en
  reach: 4
  tags: [mystery, classics, twisty, medium-paced, detective, adult]
  places: [Devon]
  subjects: [golden age mystery, closed circle of suspects, whodunit, seaside, hotel, infidelity]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - A Line to Kill by Anthony Horowitz
    - The Guest List by Lucy Foley
    - Moonflower Murders by Anthony Horowitz
    - The Decagon House Murders by Yukito Ayatsuji
    - Daisy Darker by Alice Feeney
  blurb: At an island hotel off Devon, an actress flirts with another woman's husband in full view of the deckchairs and is found strangled in a cove. Everyone has an alibi. Poirot asks who ran a bath at midday.

- title: Five Little Pigs
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - Murder in Retrospect by Agatha Christie
  otherTitles:
    es: [Cinco cerditos]
    de: [Das unvollendete Bildnis]
    fr: [Cinq petits cochons]
    it: [Il ritratto di Elsa Greer]
    pt: [Os Cinco Porquinhos]
  year: 1942
  pages: 288
  language: en
  reach: 4
  tags: [mystery, classics, twisty, reflective, medium-paced, detective, art, adult]
  places: [Devon]
  subjects: [golden age mystery, cold case, whodunit, multiple viewpoints, love triangle, painting]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Daughter of Time by Josephine Tey
    - Moonflower Murders by Anthony Horowitz
    - Troubled Blood by Robert Galbraith
    - The Appeal by Janice Hallett
    - Malice by Keigo Higashino
  blurb: Sixteen years after Caroline Crale was convicted of poisoning her painter husband, their daughter asks Poirot to clear her. He has the five other people who were there write down what they remember, and compares.

- title: Crooked House
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [La casa torcida]
    de: [Das krumme Haus]
    fr: [La Maison biscornue]
    it: [È un problema]
    pt: [A Casa Torta]
  year: 1949
  pages: 276
  language: en
  reach: 4
  tags: [mystery, classics, twisty, dark, medium-paced, family, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [golden age mystery, country house mystery, dysfunctional family, inheritance, twist ending, whodunit]
  minAge: 13
  heat: none
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - Not a Happy Family by Shari Lapena
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - Daisy Darker by Alice Feeney
    - We Have Always Lived in the Castle by Shirley Jackson
    - The Death of Mrs. Westaway by Ruth Ware
  blurb: Three generations of the Leonides family live off one rich old man, until somebody swaps his insulin for his eye drops. They all hope it was the young widow. Charles cannot marry the granddaughter until he finds out.

- title: Peril at End House
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Peligro inminente]
    de: [Das Haus an der Düne]
    fr: [La Maison du péril]
    it: [Il pericolo senza nome]
  year: 1932
  pages: 256
  language: en
  reach: 3
  tags: [mystery, classics, twisty, fast-paced, detective, adult]
  places: [Cornwall]
  periods: [the 1930s]
  subjects: [golden age mystery, whodunit, seaside, private detective, inheritance, twist ending]
  minAge: 13
  contentNotes: [death, addiction, suicide]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Death of Mrs. Westaway by Ruth Ware
    - Whose Body? by Dorothy L. Sayers
    - A Line to Kill by Anthony Horowitz
    - The Honjin Murders by Seishi Yokomizo
  blurb: On holiday in Cornwall, Poirot meets a young woman who has had three narrow escapes in three days and mistakes a bullet for a wasp. She owns nothing but a mortgaged house, so he cannot see who would want her dead.

- title: Hercule Poirot's Christmas
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - Murder for Christmas by Agatha Christie
    - A Holiday for Murder by Agatha Christie
  otherTitles:
    es: [Navidades trágicas]
    de: [Hercule Poirots Weihnachten]
    fr: [Le Noël d'Hercule Poirot]
    it: [Il Natale di Poirot]
    pt: [O Natal de Poirot]
  year: 1938
  pages: 288
  language: en
  reach: 4
  tags: [mystery, classics, twisty, medium-paced, detective, family, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [Christmas, locked-room mystery, country house mystery, golden age mystery, dysfunctional family, whodunit]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Honjin Murders by Seishi Yokomizo
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Hunting Party by Lucy Foley
    - Not a Happy Family by Shari Lapena
    - An Unwanted Guest by Shari Lapena
  blurb: Simeon Lee gathers his sons for Christmas in order to insult them and mention his will. On Christmas Eve there is a crash and a scream, and he is found behind a locked door in rather more blood than seems necessary.

- title: Hallowe'en Party
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - A Haunting in Venice by Agatha Christie
  otherTitles:
    es: [Las manzanas]
    it: [Poirot e la strage degli innocenti]
  year: 1969
  pages: 272
  language: en
  reach: 3
  tags: [mystery, classics, atmospheric, medium-paced, detective, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [Halloween, whodunit, private detective, village life, cold case]
  minAge: 13
  contentNotes: [child-death, death, violence]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - Still Life by Louise Penny
    - The Sweetness at the Bottom of the Pie by Alan Bradley
    - The Stranger Diaries by Elly Griffiths
  blurb: A thirteen-year-old known for fibbing boasts that she once saw a murder, and by the end of the party has been drowned in the apple-bobbing bucket. The novelist Ariadne Oliver, quite put off apples, fetches Poirot.

- title: Cards on the Table
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Cartas sobre la mesa]
    fr: [Cartes sur table]
    it: [Carte in tavola]
    pt: [Cartas na Mesa]
  year: 1936
  pages: 272
  language: en
  reach: 3
  tags: [mystery, classics, twisty, medium-paced, detective, adult]
  places: [London]
  periods: [the 1930s]
  subjects: [golden age mystery, closed circle of suspects, whodunit, games, hidden past, private detective]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Eight Perfect Murders by Peter Swanson
    - The Decagon House Murders by Yukito Ayatsuji
    - The Twist of a Knife by Anthony Horowitz
  blurb: Mr Shaitana invites four sleuths to dinner with four people who he believes have got away with murder. During the bridge he is stabbed in his chair. Poirot begins by collecting the score sheets.

- title: Curtain
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - "Curtain: Poirot's Last Case by Agatha Christie"
  otherTitles:
    es: [Telón]
    de: [Vorhang]
    fr: [Hercule Poirot quitte la scène]
    it: [Sipario]
    pt: [Cai o Pano]
  year: 1975
  pages: 240
  language: en
  reach: 3
  tags: [mystery, classics, sad, twisty, medium-paced, detective, friendship, adult]
  places: [England]
  subjects: [golden age mystery, country house mystery, old age, male friendship, twist ending, whodunit]
  minAge: 13
  contentNotes: [death, suicide, serious-illness]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Last Devil to Die by Richard Osman
    - The Devotion of Suspect X by Keigo Higashino
    - The Memoirs of Sherlock Holmes by Arthur Conan Doyle
  blurb: Poirot, now in a wheelchair, summons Hastings back to Styles, which has become a shabby guest house. One of the residents is linked to five murders, he says, and will soon arrange a sixth. He declines to say which.

- title: Endless Night
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Noche eterna]
    fr: [La nuit qui ne finit pas]
  year: 1967
  pages: 256
  language: en
  reach: 3
  tags: [mystery, psychological-thriller, gothic, dark, twisty, slow-paced, marriage, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [curses, twist ending, social class, marriage, architecture, obsession]
  minAge: 14
  heat: none
  contentNotes: [death, violence, racism]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - The Talented Mr. Ripley by Patricia Highsmith
    - The Kind Worth Killing by Peter Swanson
    - Rock Paper Scissors by Alice Feeney
  blurb: A drifting chauffeur marries an American heiress and builds the house of his dreams on Gipsy's Acre. The locals say that the land is cursed, and an old woman keeps turning up to tell the bride to leave.

- title: The Man in the Brown Suit
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [El hombre del traje marrón]
    de: [Der Mann im braunen Anzug]
    fr: [L'Homme au complet marron]
  year: 1924
  pages: 304
  language: en
  reach: 3
  tags: [mystery, adventure, classics, lighthearted, fast-paced, adult]
  places: [South Africa, at sea]
  periods: [the 1920s]
  subjects: [amateur sleuth, sea voyage, strong heroine, golden age mystery, thieves, diary]
  minAge: 13
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - A Curious Beginning by Deanna Raybourn
    - Maisie Dobbs by Jacqueline Winspear
    - The Beekeeper's Apprentice by Laurie R. King
  blurb: Anne Beddingfeld sees a man fall on to the Underground rails, and a bogus doctor drop a note smelling of mothballs. She spends all she has on a passage to Cape Town, in pursuit of stolen diamonds and a criminal called the Colonel.

- title: The Secret Adversary
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [El misterioso señor Brown]
  year: 1922
  pages: 288
  language: en
  series: Tommy and Tuppence
  position: 1
  reach: 3
  tags: [mystery, espionage, classics, lighthearted, fast-paced, adult]
  places: [London]
  periods: [the 1910s]
  subjects: [amateur sleuth, spies, conspiracy, banter, missing persons, golden age mystery]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - A Curious Beginning by Deanna Raybourn
    - Maisie Dobbs by Jacqueline Winspear
    - Whose Body? by Dorothy L. Sayers
  blurb: Demobbed and broke, Tommy and Tuppence set up as adventurers willing to do anything. They are soon hunting a girl who left the sinking Lusitania with a secret treaty, just behind a mastermind known as Mr Brown.

- title: Appointment with Death
  author: Agatha Christie
  authorCountry: England
  otherTitles:
    es: [Cita con la muerte]
    de: [Der Tod wartet]
    fr: [Rendez-vous avec la mort]
  year: 1938
  pages: 256
  language: en
  reach: 3
  tags: [mystery, classics, twisty, medium-paced, detective, family, adult]
  places: [Jordan]
  periods: [the 1930s]
  subjects: [golden age mystery, dysfunctional family, whodunit, closed circle of suspects, desert]
  minAge: 13
  contentNotes: [death, domestic-abuse, suicide]
  readAlikes:
    - Not a Happy Family by Shari Lapena
    - The Fury by Alex Michaelides
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Widows of Malabar Hill by Sujata Massey
  blurb: Through a Jerusalem hotel window Poirot hears someone say that she has got to be killed. Days later Mrs Boynton, a former prison wardress who runs her family on the same lines, is found dead in her chair at Petra.

- title: The Moonstone
  author: Wilkie Collins
  authorCountry: England
  otherTitles:
    es: [La piedra lunar]
    de: [Der Monddiamant]
    fr: [Pierre de lune]
    it: [La pietra di luna]
  year: 1868
  pages: 528
  language: en
  reach: 4
  tags: [mystery, classics, twisty, atmospheric, slow-paced, detective, adult]
  places: [Yorkshire, London]
  periods: [the Victorian era]
  subjects: [country house mystery, whodunit, multiple viewpoints, told in documents, empire, servants]
  minAge: 13
  heat: none
  contentNotes: [suicide, addiction, death, racism]
  readAlikes:
    - The Sign of Four by Arthur Conan Doyle
    - The Hound of the Baskervilles by Arthur Conan Doyle
    - The Mysterious Affair at Styles by Agatha Christie
    - Rebecca by Daphne du Maurier
    - The Appeal by Janice Hallett
  blurb: A diamond looted from India is given to Rachel Verinder on her eighteenth birthday and is gone by morning. The witnesses take turns to explain, starting with a steward who consults Robinson Crusoe on all matters.

- title: Whose Body?
  author: Dorothy L. Sayers
  authorCountry: England
  year: 1923
  pages: 212
  language: en
  series: Lord Peter Wimsey
  position: 1
  reach: 3
  tags: [mystery, classics, funny, medium-paced, detective, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [golden age mystery, amateur sleuth, aristocracy, whodunit, banter, veterans]
  minAge: 13
  contentNotes: [death, racism]
  readAlikes:
    - The Mysterious Affair at Styles by Agatha Christie
    - Maisie Dobbs by Jacqueline Winspear
    - The Murder on the Links by Agatha Christie
    - The Daughter of Time by Josephine Tey
  blurb: A Battersea architect finds a stranger dead in his bath, wearing only pince-nez, on the morning that a financier vanishes. Lord Peter Wimsey investigates, hiding a good brain and bad shell shock behind a stream of piffle.

- title: The Daughter of Time
  author: Josephine Tey
  realNames: [Elizabeth MacKintosh]
  authorCountry: Scotland
  year: 1951
  pages: 206
  language: en
  reach: 3
  tags: [mystery, classics, informative, reflective, medium-paced, detective, adult]
  places: [London]
  periods: [the 1950s, the Wars of the Roses]
  subjects: [cold case, kings and queens, real historical figures, golden age mystery, hospital, propaganda]
  minAge: 13
  contentNotes: [child-death]
  readAlikes:
    - Five Little Pigs by Agatha Christie
    - Dissolution by C.J. Sansom
    - Whose Body? by Dorothy L. Sayers
    - The Name of the Rose by Umberto Eco
  blurb: Flat on his back in hospital, Inspector Grant studies a portrait of Richard III and cannot see a murderer in it. With a young American to do the legwork, he reopens the case of the Princes in the Tower.

- title: The Beekeeper's Apprentice
  author: Laurie R. King
  authorCountry: United States
  year: 1994
  pages: 384
  language: en
  series: Mary Russell and Sherlock Holmes
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, medium-paced, detective, coming-of-age, adult]
  places: [Oxford]
  periods: [the 1910s]
  subjects: [Sherlock Holmes, mentors, strong heroine, genius, kidnapping, disguise]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Maisie Dobbs by Jacqueline Winspear
    - The House of Silk by Anthony Horowitz
    - A Curious Beginning by Deanna Raybourn
    - The Sweetness at the Bottom of the Pie by Alan Bradley
    - His Last Bow by Arthur Conan Doyle
  blurb: In 1915, fifteen-year-old Mary Russell is reading as she walks the Sussex Downs and nearly treads on a retired detective. Holmes recognises a mind like his own and trains it, in good time for an enemy who is after them both.

- title: Death Comes to Pemberley
  author: P.D. James
  authorCountry: England
  year: 2011
  pages: 291
  language: en
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, slow-paced, courtroom, marriage, adult]
  places: [England]
  periods: [the 19th century]
  subjects: [country house mystery, retelling, courtroom drama, scandal, family secrets]
  minAge: 14
  contentNotes: [death, suicide, violence]
  readAlikes:
    - Pride and Prejudice by Jane Austen
    - The Moonstone by Wilkie Collins
    - The Woman in White by Wilkie Collins
    - A Curious Beginning by Deanna Raybourn
  blurb: Six years into the Darcys' marriage, on the eve of their autumn ball, a chaise races up the drive with Lydia inside screaming murder. In the woods they find Wickham, drunk and bloody, kneeling over a corpse.

- title: The Cruelest Month
  author: Louise Penny
  authorCountry: Canada
  alsoKnownAs:
    - The Cruellest Month by Louise Penny
  year: 2007
  pages: 311
  language: en
  series: Chief Inspector Armand Gamache
  position: 3
  reach: 3
  tags: [mystery, crime, cosy, atmospheric, medium-paced, detective, small-town, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [village life, whodunit, police procedural, jealousy, betrayal, community]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - Raven Black by Ann Cleeves
    - Magpie Murders by Anthony Horowitz
    - A Murder Is Announced by Agatha Christie
  blurb: The villagers of Three Pines hold an Easter séance in the old Hadley house, and one of them appears to die of fright. Gamache looks for a more earthly cause while someone in the Sûreté feeds the press lies about his family.

- title: A Rule Against Murder
  author: Louise Penny
  authorCountry: Canada
  alsoKnownAs:
    - The Murder Stone by Louise Penny
  year: 2008
  pages: 322
  language: en
  series: Chief Inspector Armand Gamache
  position: 4
  reach: 3
  tags: [mystery, crime, atmospheric, cosy, medium-paced, detective, family, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [whodunit, hotel, dysfunctional family, closed circle of suspects, fathers and sons, summer]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Crooked House by Agatha Christie
    - Moonflower Murders by Anthony Horowitz
    - Evil Under the Sun by Agatha Christie
    - The Crossing Places by Elly Griffiths
  blurb: The Gamaches are spending their anniversary at a lakeside lodge, alongside a rich and poisonous family reunion. After a storm one guest is found crushed by a statue of her father, which nobody could possibly have moved.

- title: The Brutal Telling
  author: Louise Penny
  authorCountry: Canada
  year: 2009
  pages: 372
  language: en
  series: Chief Inspector Armand Gamache
  position: 5
  reach: 3
  tags: [mystery, crime, atmospheric, reflective, medium-paced, detective, small-town, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [village life, whodunit, police procedural, hidden past, forest, storytelling]
  minAge: 14
  contentNotes: [death, homophobia]
  readAlikes:
    - Raven Black by Ann Cleeves
    - The Long Call by Ann Cleeves
    - The Searcher by Tana French
    - Magpie Murders by Anthony Horowitz
  blurb: A stranger lies dead on the floor of the Three Pines bistro, and its well-loved owner is plainly lying about him. The trail takes Gamache to a hidden cabin in the woods, furnished with priceless antiques.

- title: Bury Your Dead
  author: Louise Penny
  authorCountry: Canada
  year: 2010
  pages: 371
  language: en
  series: Chief Inspector Armand Gamache
  position: 6
  reach: 3
  tags: [mystery, crime, emotional, atmospheric, medium-paced, detective, grief, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [whodunit, guilt, winter, libraries, trauma, archaeology]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - The Daughter of Time by Josephine Tey
    - Case Histories by Kate Atkinson
    - Raven Black by Ann Cleeves
  blurb: Recovering in wintry Quebec City from an operation that went terribly wrong, Gamache hides in an English library. Then a man obsessed with finding Champlain's grave is discovered in its cellar.

- title: A Trick of the Light
  author: Louise Penny
  authorCountry: Canada
  year: 2011
  pages: 339
  language: en
  series: Chief Inspector Armand Gamache
  position: 7
  reach: 3
  tags: [mystery, crime, reflective, medium-paced, detective, art, small-town, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [whodunit, painting, alcoholism, forgiveness, jealousy, village life]
  minAge: 14
  contentNotes: [death, addiction, suicide]
  readAlikes:
    - Five Little Pigs by Agatha Christie
    - The Long Call by Ann Cleeves
    - The Silkworm by Robert Galbraith
    - Exiles by Jane Harper
  blurb: The morning after Clara Morrow's first solo show, a former friend and savage art critic is found in her flower bed with a broken neck. Gamache questions dealers and recovering alcoholics about whether people ever change.

- title: The Beautiful Mystery
  author: Louise Penny
  authorCountry: Canada
  year: 2012
  pages: 373
  language: en
  series: Chief Inspector Armand Gamache
  position: 8
  reach: 3
  tags: [mystery, crime, atmospheric, reflective, slow-paced, detective, music, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [convent or monastery, closed circle of suspects, music, whodunit, addiction]
  minAge: 14
  contentNotes: [death, addiction, violence]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Dissolution by C.J. Sansom
    - Conclave by Robert Harris
    - Raven Black by Ann Cleeves
  blurb: Two dozen cloistered monks in the Quebec wilderness have had a surprise hit with their Gregorian chant, and now the choirmaster is dead in the abbot's garden. Gamache and Beauvoir are let in, and the door is locked behind them.

- title: How the Light Gets In
  author: Louise Penny
  authorCountry: Canada
  year: 2013
  pages: 405
  language: en
  series: Chief Inspector Armand Gamache
  position: 9
  reach: 3
  tags: [mystery, crime, tense, emotional, medium-paced, detective, friendship, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [corruption, conspiracy, village life, winter, whodunit, fame]
  minAge: 14
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Troubled Blood by Robert Galbraith
    - The Crossing Places by Elly Griffiths
    - Raven Black by Ann Cleeves
    - The Man Who Died Twice by Richard Osman
  blurb: A guest expected in Three Pines for Christmas never arrives, and turns out to have been the last of a famous set of quintuplets. His department gutted by his enemies, Gamache finds a use for a village with no phone signal.

- title: The Hallmarked Man
  author: Robert Galbraith
  realNames: [J.K. Rowling]
  authorCountry: England
  year: 2025
  pages: 912
  language: en
  series: Cormoran Strike
  position: 8
  reach: 4
  tags: [mystery, crime, dark, twisty, slow-paced, detective, adult]
  places: [London]
  periods: [the present day]
  subjects: [private detective, whodunit, missing persons, secret societies, slow burn]
  minAge: 17
  heat: none
  contentNotes: [violence, gore, death, sexual-violence, pregnancy-loss]
  readAlikes:
    - Case Histories by Kate Atkinson
    - In the Woods by Tana French
    - Marble Hall Murders by Anthony Horowitz
    - The Puppet Show by M.W. Craven
  blurb: A mutilated body is found in the vault of a silver shop beside Freemasons' Hall, and a client insists that it is her baby's father. Strike and Robin find several missing men who would fit, and go on not saying what they mean.

- title: Faithful Place
  author: Tana French
  authorCountry: Ireland
  year: 2010
  pages: 400
  language: en
  series: Dublin Murder Squad
  position: 3
  reach: 3
  tags: [mystery, crime, dark, emotional, medium-paced, family, detective, adult]
  places: [Dublin]
  periods: [the present day, the 1980s]
  subjects: [cold case, dysfunctional family, first love, homecoming, working-class life, alcoholism]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, addiction]
  readAlikes:
    - Mystic River by Dennis Lehane
    - The Dry by Jane Harper
    - Long Bright River by Liz Moore
    - Case Histories by Kate Atkinson
  blurb: At nineteen Frank Mackey waited all night to elope with Rosie Daly, concluded that she had gone without him, and never went home. Twenty-two years later her suitcase is found up a chimney on his family's street.

- title: Broken Harbour
  author: Tana French
  authorCountry: Ireland
  alsoKnownAs:
    - Broken Harbor by Tana French
  year: 2012
  pages: 450
  language: en
  series: Dublin Murder Squad
  position: 4
  reach: 3
  tags: [mystery, crime, dark, atmospheric, slow-paced, detective, mental-health, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [police procedural, financial crises, madness, murder, obsession, siblings]
  minAge: 17
  contentNotes: [child-death, violence, death, suicide]
  readAlikes:
    - The Dry by Jane Harper
    - Sharp Objects by Gillian Flynn
    - Mystic River by Dennis Lehane
    - The Chestnut Man by Søren Sveistrup
  blurb: On a half-built estate abandoned in the crash, a father and two children are dead and the mother barely alive. Scorcher Kennedy expects a quick solve, but cannot explain the holes in the walls or the baby monitors aimed at them.

- title: The Secret Place
  author: Tana French
  authorCountry: Ireland
  year: 2014
  pages: 452
  language: en
  series: Dublin Murder Squad
  position: 5
  reach: 3
  tags: [mystery, crime, atmospheric, slow-paced, detective, school, friendship, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [boarding school, female friendship, police procedural, dual timeline, whodunit]
  minAge: 16
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - I Have Some Questions for You by Rebecca Makkai
    - The Secret History by Donna Tartt
    - The It Girl by Ruth Ware
    - The Stranger Diaries by Elly Griffiths
  blurb: A year after a boy was killed in the grounds of a Dublin girls' school, a card on the noticeboard says I know who killed him. Two detectives have one day with eight teenagers, all better liars than they are used to.

- title: The Trespasser
  author: Tana French
  authorCountry: Ireland
  year: 2016
  pages: 449
  language: en
  series: Dublin Murder Squad
  position: 6
  reach: 3
  tags: [mystery, crime, tense, dark, medium-paced, detective, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [police procedural, sexism, corruption, strong heroine, whodunit, outsider]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Late Show by Michael Connelly
    - Long Bright River by Liz Moore
    - The Cuckoo's Calling by Robert Galbraith
    - Case Histories by Kate Atkinson
  blurb: A young woman lies dead beside a table laid for two, and the squad wants the boyfriend charged by teatime. Antoinette Conway, harassed to the brink of resigning, cannot tell whether she is being steered or going paranoid.

- title: Malice
  author: Keigo Higashino
  authorCountry: Japan
  otherTitles:
    ja: [悪意]
  year: 1996
  pages: 276
  language: en
  reach: 3
  tags: [mystery, crime, twisty, medium-paced, detective, books, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [writers, unreliable narrator, cat and mouse, bullying, jealousy, told in documents]
  minAge: 15
  contentNotes: [death, violence, sexual-violence, animal-death, serious-illness]
  readAlikes:
    - The Murder of Roger Ackroyd by Agatha Christie
    - The Plot by Jean Hanff Korelitz
    - Magpie Murders by Anthony Horowitz
  blurb: A bestselling novelist is killed in his locked house just before he is due to emigrate, and an old school friend helpfully writes an account of the day. Detective Kaga soon knows who did it. The reason takes the rest of the book.

- title: Salvation of a Saint
  author: Keigo Higashino
  authorCountry: Japan
  otherTitles:
    ja: [聖女の救済]
  year: 2008
  pages: 330
  language: en
  reach: 3
  tags: [mystery, crime, twisty, medium-paced, detective, marriage, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [murder, troubled marriage, police procedural, scientists, infertility, genius]
  minAge: 14
  contentNotes: [death, suicide]
  readAlikes:
    - The Honjin Murders by Seishi Yokomizo
    - The Kind Worth Killing by Peter Swanson
    - Five Little Pigs by Agatha Christie
    - The Decagon House Murders by Yukito Ayatsuji
  blurb: A man who has just told his wife that the marriage is over dies of arsenic in his coffee, while she is hundreds of miles away in Sapporo. The lead detective is smitten with her, so his junior consults the physicist Yukawa.

- title: Journey Under the Midnight Sun
  author: Keigo Higashino
  authorCountry: Japan
  alsoKnownAs:
    - Under the Midnight Sun by Keigo Higashino
  otherTitles:
    ja: [白夜行]
  year: 1999
  pages: 539
  language: en
  reach: 3
  tags: [mystery, crime, dark, twisty, slow-paced, detective, translated, adult]
  places: [Osaka, Tokyo]
  periods: [the 1970s, the 1980s]
  subjects: [cold case, obsession, multiple viewpoints, hidden past, trauma, antihero]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - Mystic River by Dennis Lehane
    - Out by Natsuo Kirino
    - Confessions by Kanae Minato
  blurb: In 1973 an Osaka pawnbroker is stabbed in an abandoned building. For nearly twenty years one detective keeps an eye on the victim's son and a suspect's daughter, who never seem to meet, and around whom people come to harm.

- title: Newcomer
  author: Keigo Higashino
  authorCountry: Japan
  otherTitles:
    ja: [新参者]
  year: 2009
  pages: 342
  language: en
  reach: 2
  tags: [mystery, crime, reflective, cosy, medium-paced, detective, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [police procedural, linked stories, community, whodunit, family secrets, kindness]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Still Life by Louise Penny
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
    - The Honjin Murders by Seishi Yokomizo
    - Case Histories by Kate Atkinson
  blurb: A woman is strangled soon after moving to Tokyo's old Nihonbashi district. Detective Kaga, new there himself, ambles from cracker shop to clock shop, clearing up each family's small fibs until only one lie is left.

- title: The Honjin Murders
  author: Seishi Yokomizo
  authorCountry: Japan
  otherTitles:
    ja: [本陣殺人事件]
  year: 1946
  pages: 192
  language: en
  series: Kosuke Kindaichi
  position: 1
  reach: 3
  tags: [mystery, classics, atmospheric, twisty, medium-paced, detective, translated, adult]
  places: [Japan]
  periods: [the 1930s]
  subjects: [locked-room mystery, golden age mystery, weddings, private detective, country house mystery]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - Hercule Poirot's Christmas by Agatha Christie
    - The Devotion of Suspect X by Keigo Higashino
    - The Murder of Roger Ackroyd by Agatha Christie
  blurb: On their wedding night in 1937, a couple die in a sealed annexe to the sound of a koto. A bloody sword stands outside in unmarked snow. The bride's uncle sends for a scruffy, stammering young detective.

- title: Strange Houses
  author: Uketsu
  authorCountry: Japan
  otherTitles:
    ja: [変な家]
  year: 2021
  pages: 208
  language: en
  reach: 3
  tags: [mystery, horror, strange, dark, fast-paced, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [architecture, codes and puzzles, family secrets, illustrated, amateur sleuth]
  minAge: 15
  contentNotes: [child-abuse, child-death, death, violence]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - The Honjin Murders by Seishi Yokomizo
    - The Mysterious Case of the Alperton Angels by Janice Hallett
    - Hidden Pictures by Jason Rekulak
  blurb: A writer shows an architect the floor plan of a Tokyo house that an acquaintance might buy. It has a sealed gap between two walls and a windowless child's room, and the architect has an appalling theory. Then a second plan turns up.

- title: The Long Way Home
  author: Louise Penny
  authorCountry: Canada
  year: 2014
  pages: 373
  language: en
  series: Chief Inspector Armand Gamache
  position: 10
  reach: 3
  tags: [mystery, reflective, atmospheric, slow-paced, detective, art, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [missing persons, painting, journey, jealousy, marriage]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Searcher by Tana French
    - Case Histories by Kate Atkinson
    - The Crossing Places by Elly Griffiths
    - Five Little Pigs by Agatha Christie
  blurb: Gamache has retired to Three Pines when Clara admits that her husband, due back after a year's separation, never came. They follow a trail of startlingly bad paintings down the St Lawrence.

- title: The Nature of the Beast
  author: Louise Penny
  authorCountry: Canada
  year: 2015
  pages: 376
  language: en
  series: Chief Inspector Armand Gamache
  position: 11
  reach: 3
  tags: [mystery, crime, atmospheric, tense, medium-paced, detective, small-town, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [village life, whodunit, forest, conspiracy, theatre]
  minAge: 14
  contentNotes: [child-death, death]
  readAlikes:
    - The Spy Coast by Tess Gerritsen
    - Raven Black by Ann Cleeves
    - The Crossing Places by Elly Griffiths
    - Hallowe'en Party by Agatha Christie
  blurb: A nine-year-old who is always reporting aliens and walking trees announces that there is a giant gun in the woods. Nobody listens, Gamache included, and the next day the boy goes missing.

- title: A Great Reckoning
  author: Louise Penny
  authorCountry: Canada
  year: 2016
  pages: 389
  language: en
  series: Chief Inspector Armand Gamache
  position: 12
  reach: 3
  tags: [mystery, crime, reflective, emotional, medium-paced, detective, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [whodunit, mentors, corruption, policing, village life, kindness]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Secret Place by Tana French
    - The Long Call by Ann Cleeves
    - Maisie Dobbs by Jacqueline Winspear
    - The Crossing Places by Elly Griffiths
  blurb: Gamache takes over the rotten Sûreté academy and sets four cadets to study an old map found in the bistro wall. When a sadistic professor is shot, a copy is at the bedside, and the new commander is among the suspects.

- title: Glass Houses
  author: Louise Penny
  authorCountry: Canada
  year: 2017
  pages: 391
  language: en
  series: Chief Inspector Armand Gamache
  position: 13
  reach: 3
  tags: [mystery, crime, tense, atmospheric, medium-paced, detective, courtroom, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [village life, drug trade, courtroom drama, guilt, whodunit]
  minAge: 15
  contentNotes: [death, violence, addiction]
  readAlikes:
    - The Hunter by Tana French
    - The Long Call by Ann Cleeves
    - Raven Black by Ann Cleeves
    - Exiles by Jane Harper
  blurb: A masked figure in black stands on the green at Three Pines for days, doing nothing illegal, and then there is a body. At the trial the next summer, Gamache and the prosecutor behave as if they were on opposite sides.

- title: Kingdom of the Blind
  author: Louise Penny
  authorCountry: Canada
  year: 2018
  pages: 389
  language: en
  series: Chief Inspector Armand Gamache
  position: 14
  reach: 3
  tags: [mystery, crime, atmospheric, medium-paced, detective, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [inheritance, winter, drug trade, fraud, whodunit]
  minAge: 15
  contentNotes: [death, addiction, violence]
  readAlikes:
    - Long Bright River by Liz Moore
    - The Crossing Places by Elly Griffiths
    - The Last Devil to Die by Richard Osman
    - Raven Black by Ann Cleeves
  blurb: Suspended from duty, Gamache is called through a blizzard to a collapsing farmhouse and made executor to a cleaning woman who has left millions she cannot have had. In Montreal, the opioids that he let slip are about to be sold.

- title: A Better Man
  author: Louise Penny
  authorCountry: Canada
  year: 2019
  pages: 437
  language: en
  series: Chief Inspector Armand Gamache
  position: 15
  reach: 3
  tags: [mystery, crime, emotional, tense, medium-paced, detective, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [missing persons, fathers and daughters, police procedural, social media, rivers]
  minAge: 15
  contentNotes: [domestic-abuse, death, violence]
  readAlikes:
    - The Long Call by Ann Cleeves
    - Exiles by Jane Harper
    - The Crossing Places by Elly Griffiths
    - Raven Black by Ann Cleeves
  blurb: Gamache returns to homicide, demoted and abused online, as spring floods threaten the province. A pregnant woman with a violent husband is missing, and he keeps asking himself what he would do if she were his daughter.

- title: All the Devils Are Here
  author: Louise Penny
  authorCountry: Canada
  year: 2020
  pages: 439
  language: en
  series: Chief Inspector Armand Gamache
  position: 16
  reach: 3
  tags: [mystery, crime, tense, emotional, medium-paced, detective, family, adult]
  places: [Paris]
  periods: [the present day]
  subjects: [fathers and sons, conspiracy, corruption, family secrets, high finance]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Paris Apartment by Lucy Foley
    - Lethal White by Robert Galbraith
    - The Man Who Died Twice by Richard Osman
    - The Spy Coast by Tess Gerritsen
  blurb: After a family dinner in Paris, Gamache sees his billionaire godfather run down by a van, and knows that it was meant. There is a corpse in the old man's flat, and neither the Prefect of Police nor Gamache's own son is being frank.

- title: The Maid's Secret
  author: Nita Prose
  authorCountry: Canada
  year: 2025
  pages: 336
  language: en
  series: Molly the Maid
  position: 3
  reach: 3
  tags: [mystery, cosy, emotional, medium-paced, family, heist, adult]
  periods: [the present day]
  subjects: [cosy mystery, hotel, grandparents, diary, family secrets, art crime]
  minAge: 13
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - How to Solve Your Own Murder by Kristen Perrin
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
  blurb: Molly brings a box of her gran's trinkets to a television antiques show and learns that one is worth millions. It vanishes at the auction. The explanation is in a diary, in which Gran turns out not to have been born a maid.

- title: Vera Wong's Guide to Snooping (on a Dead Man)
  author: Jesse Q. Sutanto
  authorCountry: Indonesia
  year: 2025
  pages: 336
  language: en
  series: Vera Wong
  position: 2
  reach: 3
  tags: [mystery, cosy, funny, medium-paced, found-family, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [cosy mystery, amateur sleuth, older protagonist, found family, social media, cooking]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Arsenic and Adobo by Mia P. Manansala
    - Finlay Donovan Is Killing It by Elle Cosimano
    - The Maid by Nita Prose
  blurb: Vera is happy, and a little bored without a murder. While cat-sitting for a police officer she happens to open a briefcase, and finds a dead influencer whom nobody admits to knowing. She starts cooking for the suspects.

- title: Finlay Donovan Jumps the Gun
  author: Elle Cosimano
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  series: Finlay Donovan
  position: 3
  reach: 3
  tags: [mystery, crime, funny, lighthearted, fast-paced, friendship, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [amateur sleuth, organised crime, writers, female friendship, single parents]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - One for the Money by Janet Evanovich
    - Dial A for Aunties by Jesse Q. Sutanto
    - Killers of a Certain Age by Deanna Raybourn
    - Arsenic and Adobo by Mia P. Manansala
  blurb: The Russian mob wants Finlay to identify a contract killer who may be a policeman. She and Vero enrol in a citizens' police academy, supposedly to research a novel, under the eye of the detective she is trying not to date.

- title: Everyone This Christmas Has a Secret
  author: Benjamin Stevenson
  authorCountry: Australia
  year: 2024
  pages: 192
  language: en
  series: Ernest Cunningham
  position: 3
  reach: 3
  tags: [mystery, funny, twisty, fast-paced, detective, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [Christmas, whodunit, metafiction, stage magic, amateur sleuth, novella]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - Hercule Poirot's Christmas by Agatha Christie
    - The Twist of a Knife by Anthony Horowitz
    - The Appeal by Janice Hallett
    - Magpie Murders by Anthony Horowitz
  blurb: Ernest's ex-wife wakes covered in blood with her partner dead downstairs. The other suspects work on a magic show and deceive people for a living. There are twenty-four chapters, with a clue behind each door.

- title: The Twyford Code
  author: Janice Hallett
  authorCountry: England
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [mystery, twisty, emotional, medium-paced, books, adult]
  places: [London]
  periods: [the present day]
  subjects: [codes and puzzles, told in documents, unreliable narrator, missing persons, fathers and sons]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - The Woman in the Library by Sulari Gentill
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
    - Strange Pictures by Uketsu
  blurb: Just out of prison, Steve wants to know what became of the teacher who vanished on a school trip after spotting a code in an old children's book. He records his search on a phone, and we get the faulty automatic transcript.

- title: The Examiner
  author: Janice Hallett
  authorCountry: England
  year: 2024
  pages: 480
  language: en
  reach: 3
  tags: [mystery, twisty, funny, medium-paced, art, adult]
  places: [London]
  periods: [the present day]
  subjects: [told in documents, university, closed circle of suspects, secret identity, whodunit]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Woman in the Library by Sulari Gentill
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - Magpie Murders by Anthony Horowitz
    - Strange Pictures by Uketsu
  blurb: An external examiner is sent the coursework and group chats of six students on a multimedia art MA. Somewhere among the passive aggression he comes to suspect that one of them is dead and the rest are covering it up.

- title: Death Comes to Marlow
  author: Robert Thorogood
  authorCountry: England
  year: 2023
  pages: 352
  language: en
  series: The Marlow Murder Club
  position: 2
  reach: 2
  tags: [mystery, cosy, funny, medium-paced, friendship, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, locked-room mystery, amateur sleuth, older protagonist, inheritance]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Body in the Library by Agatha Christie
    - How to Solve Your Own Murder by Kristen Perrin
    - Hercule Poirot's Christmas by Agatha Christie
  blurb: On the eve of his wedding to his nurse, Sir Peter Bailey is crushed by a cabinet in his locked study. The police call it an accident. Judith, Suzie and Becks, who were on the lawn with the champagne, do not.

- title: The Survivors
  author: Jane Harper
  authorCountry: Australia
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [mystery, crime, atmospheric, slow-paced, small-town, grief, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [guilt, seaside, homecoming, small town, cold case, dementia]
  minAge: 15
  contentNotes: [death, child-death]
  readAlikes:
    - Scrublands by Chris Hammer
    - We Begin at the End by Chris Whitaker
    - Raven Black by Ann Cleeves
    - Into the Water by Paula Hawkins
  blurb: Kieran brings his baby home to the Tasmanian town where, twelve years ago, two men drowned trying to rescue him in a storm. Then a young woman is found dead on the beach, and people recall the girl who vanished that same day.

- title: Death at the Sign of the Rook
  author: Kate Atkinson
  authorCountry: England
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [mystery, funny, lighthearted, medium-paced, detective, art, adult]
  places: [Yorkshire]
  periods: [the present day]
  subjects: [country house mystery, art crime, private detective, parody, aristocracy, winter]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Magpie Murders by Anthony Horowitz
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Body in the Library by Agatha Christie
  blurb: Jackson Brodie is tracing a stolen portrait when snow strands him at a decaying stately home during a murder mystery weekend. Also present are some bad actors, a vicar who has lost his faith and an escaped prisoner.

- title: One Good Turn
  author: Kate Atkinson
  authorCountry: England
  year: 2006
  pages: 418
  language: en
  series: Jackson Brodie
  position: 2
  reach: 3
  tags: [mystery, crime, funny, twisty, medium-paced, detective, adult]
  places: [Edinburgh]
  periods: [the present day]
  subjects: [multiple viewpoints, dark comedy, writers, private detective, fraud]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Cuckoo's Calling by Robert Galbraith
    - Knots and Crosses by Ian Rankin
    - The Word Is Murder by Anthony Horowitz
    - Slow Horses by Mick Herron
  blurb: A festival queue in Edinburgh watches a road rage attack, which a timid crime writer ends by throwing his laptop. Every witness comes to regret being there, including Jackson Brodie, who next finds a body and loses it to the tide.

- title: When Will There Be Good News?
  author: Kate Atkinson
  authorCountry: England
  year: 2008
  pages: 388
  language: en
  series: Jackson Brodie
  position: 3
  reach: 3
  tags: [mystery, crime, dark, funny, medium-paced, detective, adult]
  places: [Edinburgh]
  periods: [the present day]
  subjects: [missing persons, multiple viewpoints, trauma, orphans, private detective]
  minAge: 16
  contentNotes: [child-death, violence, death]
  readAlikes:
    - The Cuckoo's Calling by Robert Galbraith
    - Dark Places by Gillian Flynn
    - We Begin at the End by Chris Whitaker
    - In the Woods by Tana French
  blurb: At six, Joanna survived the attack that killed her family. Thirty years later the killer is released and she disappears with her baby. Only her teenage nanny is worried, and recruits Jackson Brodie by saving him from a train crash.

- title: The Curator
  author: M.W. Craven
  authorCountry: England
  year: 2020
  pages: 384
  language: en
  series: Washington Poe
  position: 3
  reach: 2
  tags: [crime, thriller, dark, twisty, fast-paced, detective, serial-killer, adult]
  places: [the Lake District]
  periods: [the present day]
  subjects: [police procedural, serial killers, unlikely friendship, winter, cat and mouse]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Chestnut Man by Søren Sveistrup
    - Career of Evil by Robert Galbraith
    - The Bone Collector by Jeffery Deaver
    - Thirteen by Steve Cavanagh
  blurb: Pairs of severed fingers turn up across Cumbria at Christmas, one in a Secret Santa mug, each with the same hashtag. Poe and Tilly are getting nowhere until an FBI agent rings about a man who arranges such things for a fee.

- title: The Janus Stone
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2010
  pages: 327
  language: en
  series: Ruth Galloway
  position: 2
  reach: 3
  tags: [mystery, crime, atmospheric, medium-paced, detective, adult]
  places: [England]
  periods: [the present day]
  subjects: [archaeology, forensics, cold case, pregnancy, whodunit]
  minAge: 15
  heat: closed-door
  contentNotes: [child-death, death, violence]
  readAlikes:
    - Raven Black by Ann Cleeves
    - Still Life by Louise Penny
    - Déjà Dead by Kathy Reichs
    - Case Histories by Kate Atkinson
  blurb: Builders in Norwich find a child's headless skeleton under the doorway of a former children's home. Ruth Galloway is asked whether it is Roman ritual or recent murder, and is finding her pregnancy harder to keep from DCI Nelson.

- title: White Nights
  author: Ann Cleeves
  authorCountry: England
  year: 2008
  pages: 392
  language: en
  series: Shetland
  position: 2
  reach: 3
  tags: [mystery, crime, atmospheric, slow-paced, detective, adult]
  places: [the Scottish islands]
  periods: [the present day]
  subjects: [island, police procedural, whodunit, summer, painting]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - Still Life by Louise Penny
    - The Blackhouse by Peter May
    - Jar City by Arnaldur Indriðason
  blurb: At a midsummer exhibition on Shetland, an English stranger bursts into tears and says that he does not know who he is. Next morning he is hanging in a fishing hut in a clown mask. Jimmy Perez finds that nobody has been sleeping.

- title: The Blackhouse
  author: Peter May
  authorCountry: Scotland
  otherTitles:
    fr: [L'Île des chasseurs d'oiseaux]
  year: 2009
  pages: 400
  language: en
  series: Lewis Trilogy
  position: 1
  reach: 3
  tags: [mystery, crime, dark, atmospheric, medium-paced, detective, coming-of-age, adult]
  places: [the Scottish islands]
  subjects: [island, homecoming, childhood, hidden past, dual timeline]
  minAge: 17
  heat: closed-door
  contentNotes: [child-abuse, child-death, sexual-violence, violence, animal-death]
  readAlikes:
    - Raven Black by Ann Cleeves
    - Faithful Place by Tana French
    - In the Woods by Tana French
    - The Dry by Jane Harper
  blurb: Weeks after losing his son, an Edinburgh detective is sent back to Lewis, where the bully of his schooldays has been murdered. The case leads to the islanders' yearly gannet hunt on a bare rock, and the one time that he went.

- title: Dark Fire
  author: C.J. Sansom
  authorCountry: England
  year: 2004
  pages: 501
  language: en
  series: Matthew Shardlake
  position: 2
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, tense, medium-paced, detective, adult]
  places: [London]
  periods: [the Tudor era]
  subjects: [lawyers, political intrigue, alchemy, race against time, real historical figures]
  minAge: 15
  contentNotes: [violence, torture, child-death, death, animal-death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Wolf Hall by Hilary Mantel
    - The Hangman's Daughter by Oliver Pötzsch
    - The Devil and the Dark Water by Stuart Turton
  blurb: In the hot summer of 1540, Shardlake is defending a girl who will not speak and faces being pressed to death. Cromwell grants her twelve days, provided that Shardlake uses them to find the lost formula for Greek Fire.

- title: Sovereign
  author: C.J. Sansom
  authorCountry: England
  year: 2006
  pages: 583
  language: en
  series: Matthew Shardlake
  position: 3
  reach: 3
  tags: [mystery, historical-fiction, atmospheric, tense, medium-paced, detective, court-intrigue, adult]
  places: [Yorkshire]
  periods: [the Tudor era]
  subjects: [conspiracy, lawyers, kings and queens, political intrigue, real historical figures]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Wolf Hall by Hilary Mantel
    - The Name of the Rose by Umberto Eco
    - The Daughter of Time by Josephine Tey
    - The Hangman's Daughter by Oliver Pötzsch
  blurb: Shardlake joins Henry VIII's progress to sullen York, with orders to keep a prisoner alive for the torturers in London. A dying glazier leads him to a box of papers about the royal family, which it is fatal to have seen.

- title: The Hangman's Daughter
  author: Oliver Pötzsch
  authorCountry: Germany
  otherTitles:
    de: [Die Henkerstochter]
  year: 2008
  pages: 448
  language: en
  series: The Hangman's Daughter
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, dark, atmospheric, medium-paced, small-town, translated, adult]
  places: [Germany]
  periods: [the 17th century]
  subjects: [witch trials, amateur sleuth, race against time, small town, orphans]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, torture, violence, death]
  readAlikes:
    - Dissolution by C.J. Sansom
    - The Name of the Rose by Umberto Eco
    - The Devil and the Dark Water by Stuart Turton
    - Dark Fire by C.J. Sansom
  blurb: In Bavaria in 1659, a dying boy is pulled from the river with a witch's mark on him, and the town blames the midwife. The hangman who must torture her thinks her innocent, and has a few days to prove it with his daughter's help.

- title: A Perilous Undertaking
  author: Deanna Raybourn
  authorCountry: United States
  year: 2017
  pages: 338
  language: en
  series: Veronica Speedwell
  position: 2
  reach: 2
  tags: [mystery, historical-fiction, funny, lighthearted, medium-paced, art, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [amateur sleuth, banter, slow burn, strong heroine, scandal]
  minAge: 15
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - The Beekeeper's Apprentice by Laurie R. King
    - Maisie Dobbs by Jacqueline Winspear
    - The Man in the Brown Suit by Agatha Christie
    - The Widows of Malabar Hill by Sujata Massey
  blurb: A veiled and very grand lady asks Veronica to save an art patron due to hang in a week for killing his mistress. She and Stoker put aside their butterflies and taxidermy to visit an artists' commune and a most improper grotto.

- title: The Marriage Lie
  author: Kimberly Belle
  authorCountry: United States
  year: 2016
  pages: 334
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, fast-paced, marriage, adult]
  places: [Georgia (US), Seattle]
  periods: [the present day]
  subjects: [domestic suspense, hidden past, grief, marriage, fraud]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - The Last Flight by Julie Clark
    - Six Years by Harlan Coben
    - Fool Me Once by Harlan Coben
  blurb: Iris's husband leaves for a conference in Orlando, and hours later is listed among the dead on a flight to Seattle. She goes to find out what he wanted there, and discovers that it is where he grew up.

- title: The Frozen People
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2025
  pages: 352
  language: en
  series: Ali Dawson
  position: 1
  reach: 2
  tags: [mystery, crime, atmospheric, medium-paced, time-travel, detective, adult]
  places: [London]
  periods: [the Victorian era, the present day]
  subjects: [time travel, cold case, police procedural, mothers and sons, whodunit]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - Wrong Place Wrong Time by Gillian McAllister
    - The Ministry of Time by Kaliane Bradley
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
    - A Curious Beginning by Deanna Raybourn
  blurb: Ali Dawson's police unit works cases so cold that it has to travel in time. Sent to 1850 to clear a minister's ancestor, she finds a dead woman and no way back, while in the present her son is accused of murder.

- title: The Postscript Murders
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2020
  pages: 352
  language: en
  series: Harbinder Kaur
  position: 2
  reach: 2
  tags: [mystery, cosy, funny, medium-paced, books, detective, adult]
  places: [England, Scotland]
  periods: [the present day]
  subjects: [writers, amateur sleuth, whodunit, road trip, seaside]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Magpie Murders by Anthony Horowitz
    - A Line to Kill by Anthony Horowitz
    - The Marlow Murder Club by Robert Thorogood
  blurb: A ninety-year-old dies in her chair at Shoreham, leaving business cards that say murder consultant and shelves of crime novels that thank her. Her carer, an ex-monk and an elderly neighbour set off to question the authors.

- title: Heaven, My Home
  author: Attica Locke
  authorCountry: United States
  year: 2019
  pages: 295
  language: en
  series: Highway 59
  position: 2
  reach: 2
  tags: [mystery, crime, atmospheric, tense, medium-paced, race, detective, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [racism, missing persons, small town, Black lives, noir]
  minAge: 16
  contentNotes: [racism, violence, death, addiction]
  readAlikes:
    - All the Sinners Bleed by S.A. Cosby
    - Devil in a Blue Dress by Walter Mosley
    - Razorblade Tears by S.A. Cosby
    - Small Mercies by Dennis Lehane
  blurb: The nine-year-old son of a jailed white supremacist fails to come home across Caddo Lake. Darren Mathews, a Black Texas Ranger being blackmailed by his own mother, is sent to use the search against the Brotherhood.

- title: A Necessary Evil
  author: Abir Mukherjee
  authorCountry: United Kingdom
  year: 2017
  pages: 384
  language: en
  series: Wyndham & Banerjee
  position: 2
  reach: 2
  tags: [mystery, historical-fiction, atmospheric, medium-paced, detective, court-intrigue, adult]
  places: [India]
  periods: [the 1920s]
  subjects: [colonialism, succession struggle, whodunit, police procedural, addiction]
  minAge: 15
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - The Widows of Malabar Hill by Sujata Massey
    - Five Decembers by James Kestrel
    - Maisie Dobbs by Jacqueline Winspear
    - The Sign of Four by Arthur Conan Doyle
  blurb: In 1920 the heir to a diamond-rich kingdom is shot in Calcutta while sharing a car with Wyndham and Banerjee. They attend the funeral in Sambalpore, where they have no authority and the people who know most are in the zenana.

- title: The Inugami Curse
  author: Seishi Yokomizo
  authorCountry: Japan
  alsoKnownAs:
    - The Inugami Clan by Seishi Yokomizo
  otherTitles:
    ja: [犬神家の一族]
  year: 1951
  pages: 320
  language: en
  reach: 2
  tags: [mystery, classics, atmospheric, twisty, medium-paced, detective, family, translated, adult]
  places: [Japan]
  periods: [the 1940s]
  subjects: [inheritance, golden age mystery, dysfunctional family, private detective, whodunit]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Crooked House by Agatha Christie
    - The Decagon House Murders by Yukito Ayatsuji
    - Hercule Poirot's Christmas by Agatha Christie
    - Strange Houses by Uketsu
  blurb: A silk magnate leaves a will that seems designed to make his three daughters' families kill one another. One grandson is back from the war in a rubber mask. Kosuke Kindaichi arrives in time for the first body.

- title: The Mill House Murders
  author: Yukito Ayatsuji
  authorCountry: Japan
  otherTitles:
    ja: [水車館の殺人]
  year: 1988
  pages: 288
  language: en
  series: House Murders
  position: 2
  reach: 2
  tags: [mystery, gothic, atmospheric, twisty, medium-paced, translated, adult]
  places: [Japan]
  periods: [the 1980s]
  subjects: [locked-room mystery, closed circle of suspects, country house mystery, dual timeline, painting]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Honjin Murders by Seishi Yokomizo
    - And Then There Were None by Agatha Christie
    - Strange Houses by Uketsu
    - The Inugami Curse by Seishi Yokomizo
  blurb: Once a year a masked recluse lets a few guests into his remote house to see his father's paintings. Last time there were deaths, a theft and an impossible disappearance. This year an uninvited visitor wants to go over it all.

- title: The Shape of Water
  author: Andrea Camilleri
  authorCountry: Italy
  otherTitles:
    it: [La forma dell'acqua]
    es: [La forma del agua]
    de: [Die Form des Wassers]
    fr: [La Forme de l'eau]
  year: 1994
  pages: 224
  language: en
  series: Inspector Montalbano
  position: 1
  reach: 3
  tags: [mystery, crime, funny, atmospheric, medium-paced, detective, translated, adult]
  places: [Sicily]
  periods: [the 1990s]
  subjects: [police procedural, corruption, food, scandal, small town]
  minAge: 16
  contentNotes: [death, violence]
  readAlikes:
    - Death at La Fenice by Donna Leon
    - Faceless Killers by Henning Mankell
    - Still Life by Louise Penny
    - A Rising Man by Abir Mukherjee
  blurb: A Sicilian political boss is found dead in his car, trousers down, on waste ground used by prostitutes. The cause is natural and everybody from the bishop down wants the file closed, so Montalbano keeps it open and has lunch.

- title: Death at La Fenice
  author: Donna Leon
  authorCountry: United States
  otherTitles:
    de: [Venezianisches Finale]
    es: [Muerte en La Fenice]
    fr: [Mort à La Fenice]
  year: 1992
  pages: 270
  language: en
  series: Commissario Brunetti
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, medium-paced, detective, music, adult]
  places: [Venice]
  periods: [the 1990s]
  subjects: [police procedural, classical music, whodunit, hidden past, city life]
  minAge: 15
  contentNotes: [death, suicide, child-abuse, homophobia]
  readAlikes:
    - The Shape of Water by Andrea Camilleri
    - Still Life by Louise Penny
    - Faceless Killers by Henning Mankell
    - Newcomer by Keigo Higashino
  blurb: A celebrated German conductor drinks cyanide in his coffee during an interval of La Traviata. Commissario Brunetti walks about Venice collecting reasons to hate the man, and gets home for meals where possible.

- title: Agatha Raisin and the Quiche of Death
  author: M.C. Beaton
  realNames: [Marion Chesney]
  authorCountry: Scotland
  alsoKnownAs:
    - The Quiche of Death by M.C. Beaton
  otherTitles:
    fr: [La Quiche fatale]
  year: 1992
  pages: 246
  language: en
  series: Agatha Raisin
  position: 1
  reach: 3
  tags: [mystery, cosy, funny, fast-paced, small-town, adult]
  places: [the Cotswolds]
  periods: [the 1990s]
  subjects: [cosy mystery, village life, amateur sleuth, starting over, midlife]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Marlow Murder Club by Robert Thorogood
    - The Thursday Murder Club by Richard Osman
    - The Murder at the Vicarage by Agatha Christie
    - Arsenic and Adobo by Mia P. Manansala
  blurb: A bullying London PR woman retires to the Cotswolds and tries to make friends by winning the quiche competition. When her entry kills the judge, she can only clear herself by admitting that she bought it.

- title: Tears of the Giraffe
  author: Alexander McCall Smith
  authorCountry: Scotland
  year: 2000
  pages: 227
  language: en
  series: No. 1 Ladies' Detective Agency
  position: 2
  reach: 3
  tags: [mystery, cosy, hopeful, slow-paced, detective, adult]
  places: [Botswana]
  subjects: [private detective, cosy mystery, kindness, missing persons, orphans]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - Maisie Dobbs by Jacqueline Winspear
    - Newcomer by Keigo Higashino
    - Still Life by Louise Penny
  blurb: An American mother asks Mma Ramotswe what became of her son on the edge of the Kalahari ten years ago. Meanwhile her fiancé goes to mend the orphan farm's pump, and comes back with two children he has not mentioned.

- title: A Morbid Taste for Bones
  author: Ellis Peters
  realNames: [Edith Pargeter]
  authorCountry: England
  year: 1977
  pages: 197
  language: en
  series: Brother Cadfael
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, cosy, atmospheric, medium-paced, adult]
  places: [Wales]
  periods: [the Middle Ages]
  subjects: [convent or monastery, amateur sleuth, clergy, whodunit, village life]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Dissolution by C.J. Sansom
    - The Beautiful Mystery by Louise Penny
    - The Hangman's Daughter by Oliver Pötzsch
  blurb: In 1137 Shrewsbury Abbey wants a saint, and sends monks to dig one up from a Welsh village that is fond of her. The chief objector is found with an arrow in him. Brother Cadfael, herbalist and ex-crusader, has seen wounds before.

- title: Strong Poison
  author: Dorothy L. Sayers
  authorCountry: England
  year: 1930
  pages: 261
  language: en
  reach: 3
  tags: [mystery, classics, funny, medium-paced, detective, courtroom, adult]
  places: [London]
  subjects: [golden age mystery, amateur sleuth, writers, banter, courtship, inheritance]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Five Little Pigs by Agatha Christie
    - The Mysterious Affair at Styles by Agatha Christie
    - Maisie Dobbs by Jacqueline Winspear
    - The Daughter of Time by Josephine Tey
  blurb: Detective novelist Harriet Vane is on trial for giving her former lover arsenic, which she had been buying for research. A hung jury gives Lord Peter Wimsey a month to clear her. He begins by proposing, and is refused.

- title: The Thin Man
  author: Dashiell Hammett
  authorCountry: United States
  year: 1934
  pages: 201
  language: en
  reach: 3
  tags: [mystery, crime, classics, funny, fast-paced, detective, marriage, adult]
  places: [New York City]
  periods: [the 1930s]
  subjects: [banter, private detective, whodunit, noir, Christmas]
  minAge: 14
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Big Sleep by Raymond Chandler
    - The Long Goodbye by Raymond Chandler
    - Whose Body? by Dorothy L. Sayers
    - The Secret Adversary by Agatha Christie
  blurb: Nick Charles gave up detecting when he married money, and plans to spend Christmas in New York drinking with his wife. An inventor's secretary is shot, the inventor's awful family keeps calling, and Nora thinks it sounds fun.

- title: What Happened to Nina?
  author: Dervla McTiernan
  authorCountry: Ireland
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [thriller, crime, tense, emotional, fast-paced, family, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [missing persons, social media, parenting, multiple viewpoints, social class]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Defending Jacob by William Landay
    - Everyone Here Is Lying by Shari Lapena
    - Then She Was Gone by Lisa Jewell
    - The Night She Disappeared by Lisa Jewell
  blurb: Nina and Simon go to his family's Vermont house for a break, and only Simon comes back. Her parents want a search. His, who are much richer, hire a firm to turn the internet against them.

- title: The Ruin
  author: Dervla McTiernan
  authorCountry: Ireland
  year: 2018
  pages: 380
  language: en
  series: Cormac Reilly
  position: 1
  reach: 3
  tags: [mystery, crime, dark, atmospheric, medium-paced, detective, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [cold case, police procedural, siblings, corruption, foster care]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence, addiction, death, suicide]
  readAlikes:
    - In the Woods by Tana French
    - Faithful Place by Tana French
    - The Long Call by Ann Cleeves
    - The Dry by Jane Harper
  blurb: As a young guard, Cormac Reilly found two neglected children in a rotting house with their mother dead upstairs. Twenty years later the boy is pulled from the river in Galway, and his sister will not accept that he jumped.

- title: When the Stars Go Dark
  author: Paula McLain
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [mystery, crime, atmospheric, sad, medium-paced, detective, grief, adult]
  places: [California]
  periods: [the 1990s]
  subjects: [missing persons, trauma, foster care, homecoming, forest]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, child-death, death]
  readAlikes:
    - The God of the Woods by Liz Moore
    - Long Bright River by Liz Moore
    - We Begin at the End by Chris Whitaker
    - All the Colors of the Dark by Chris Whitaker
  blurb: In 1993 a San Francisco missing persons detective flees a private tragedy for Mendocino, where she was fostered. The first thing that she sees is a poster for a vanished girl, and she is unable to leave it to anyone else.

- title: Miracle Creek
  author: Angie Kim
  authorCountry: United States
  year: 2019
  pages: 355
  language: en
  reach: 3
  tags: [mystery, literary, emotional, twisty, medium-paced, courtroom, migration, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [courtroom drama, immigration, motherhood, autism, multiple viewpoints]
  minAge: 16
  contentNotes: [child-death, sexual-violence, suicide, death, racism]
  readAlikes:
    - Defending Jacob by William Landay
    - Everything I Never Told You by Celeste Ng
    - Big Little Lies by Liane Moriarty
    - Presumed Innocent by Scott Turow
  blurb: A Korean family's oxygen therapy chamber explodes in rural Virginia, killing a woman and an autistic boy. His mother, who sat that session out, goes on trial. Each witness has one small lie that seemed not to matter.

- title: Happiness Falls
  author: Angie Kim
  authorCountry: United States
  year: 2023
  pages: 387
  language: en
  reach: 3
  tags: [mystery, literary, reflective, emotional, medium-paced, family, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [missing persons, disability, siblings, language, happiness, footnotes]
  minAge: 15
  contentNotes: [death, racism]
  readAlikes:
    - Everything I Never Told You by Celeste Ng
    - Apples Never Fall by Liane Moriarty
    - Defending Jacob by William Landay
    - The Last Thing He Told Me by Laura Dave
  blurb: During lockdown a father takes his son to the park, and the boy runs home alone with blood under his nails. Eugene cannot speak. His over-analytical sister recounts the search, and how much the family had assumed about both.

- title: Iron Lake
  author: William Kent Krueger
  authorCountry: United States
  year: 1998
  pages: 330
  language: en
  series: Cork O'Connor
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, tense, medium-paced, small-town, adult]
  places: [Minnesota]
  periods: [the 1990s]
  subjects: [winter, Indigenous peoples, small town, corruption, troubled marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Bluebird, Bluebird by Attica Locke
    - The Searcher by Tana French
    - The Life We Bury by Allen Eskens
    - The Dry by Jane Harper
  blurb: Cork O'Connor, part Irish and part Ojibwe, has lost his job as sheriff and is losing his marriage. In a Minnesota blizzard a judge is found shot and a paperboy vanishes, and an old man tells him that the Windigo is about.

- title: Smoke and Ashes
  author: Abir Mukherjee
  authorCountry: United Kingdom
  year: 2018
  pages: 352
  language: en
  series: Wyndham & Banerjee
  position: 3
  reach: 2
  tags: [mystery, historical-fiction, crime, atmospheric, tense, medium-paced, detective, adult]
  places: [Kolkata]
  periods: [the 1920s]
  subjects: [colonialism, addiction, police procedural, murder, activism, human experiments]
  minAge: 16
  contentNotes: [violence, death, addiction, racism, gore]
  readAlikes:
    - The Widows of Malabar Hill by Sujata Massey
    - Midnight at Malabar House by Vaseem Khan
    - March Violets by Philip Kerr
    - Maisie Dobbs by Jacqueline Winspear
    - Dissolution by C.J. Sansom
  blurb: Fleeing a raid on an opium den, Captain Wyndham stumbles on a mutilated corpse that he cannot report without ending his career. Then a second turns up, as Calcutta fills with Gandhi's protesters and awaits the Prince of Wales.

- title: Death in the East
  author: Abir Mukherjee
  authorCountry: United Kingdom
  year: 2019
  pages: 414
  language: en
  series: Wyndham & Banerjee
  position: 4
  reach: 2
  tags: [mystery, historical-fiction, crime, atmospheric, medium-paced, detective, race, adult]
  places: [India, London]
  periods: [the 1920s, the 1900s]
  subjects: [locked-room mystery, dual timeline, addiction, colonialism, racism, Jewish life]
  minAge: 16
  contentNotes: [violence, death, addiction, racism, domestic-abuse]
  readAlikes:
    - The Widows of Malabar Hill by Sujata Massey
    - Midnight at Malabar House by Vaseem Khan
    - Maisie Dobbs by Jacqueline Winspear
    - The Honjin Murders by Seishi Yokomizo
    - The Alienist by Caleb Carr
  blurb: On his way to an ashram in Assam to be cured of opium, Sam Wyndham glimpses a man he believed dead. It takes him back to Whitechapel in 1905, a woman attacked in a locked room, and the mistakes he made as a young constable.

- title: The Hollow
  author: Agatha Christie
  authorCountry: England
  year: 1946
  pages: 308
  language: en
  reach: 3
  tags: [mystery, classics, twisty, reflective, medium-paced, detective, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [country house mystery, golden age mystery, whodunit, infidelity, closed circle of suspects]
  minAge: 13
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - Strong Poison by Dorothy L. Sayers
    - The Tiger in the Smoke by Margery Allingham
    - Magpie Murders by Anthony Horowitz
    - Brat Farrar by Josephine Tey
    - Five Little Pigs by Agatha Christie
  blurb: Arriving for lunch with the Angkatells, Poirot finds a doctor dying by the swimming pool and the wife standing over him with a revolver. He takes it for a tableau laid on to amuse him, and even when the blood proves real it still looks staged.

- title: Towards Zero
  author: Agatha Christie
  authorCountry: England
  year: 1944
  pages: 256
  language: en
  reach: 3
  tags: [mystery, classics, twisty, tense, medium-paced, detective, adult]
  places: [England]
  subjects: [golden age mystery, whodunit, country house mystery, love triangle, seaside, twist ending]
  minAge: 13
  heat: none
  contentNotes: [death, violence, suicide]
  readAlikes:
    - Evil Under the Sun by Agatha Christie
    - Green for Danger by Christianna Brand
    - Magpie Murders by Anthony Horowitz
    - The Guest List by Lucy Foley
    - Strong Poison by Dorothy L. Sayers
  blurb: A tennis star thinks it a civilised idea to bring his new wife to old Lady Tressilian's clifftop house while his first wife is staying. Superintendent Battle comes to see the murder that follows as one step in a plan laid months before.

- title: The Pale Horse
  author: Agatha Christie
  authorCountry: England
  year: 1961
  pages: 288
  language: en
  reach: 3
  tags: [mystery, classics, atmospheric, twisty, medium-paced, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [whodunit, the occult, amateur sleuth, village life, conspiracy]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - Endless Night by Agatha Christie
    - The Hollow Man by John Dickson Carr
    - The Stranger Diaries by Elly Griffiths
    - The Hound of the Baskervilles by Arthur Conan Doyle
    - Magpie Murders by Anthony Horowitz
  blurb: A priest is killed in the fog with a list of names in his shoe, and the people on it have been dying of natural causes. Historian Mark Easterbrook follows it to a former village inn, where three women claim that they can kill by willpower.

- title: Ordeal by Innocence
  author: Agatha Christie
  authorCountry: England
  year: 1958
  pages: 288
  language: en
  reach: 3
  tags: [mystery, classics, tense, twisty, medium-paced, family, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [whodunit, wrongful conviction, adoption, dysfunctional family, closed circle of suspects]
  minAge: 13
  contentNotes: [death, violence]
  readAlikes:
    - Crooked House by Agatha Christie
    - Brat Farrar by Josephine Tey
    - The Franchise Affair by Josephine Tey
    - Not a Happy Family by Shari Lapena
    - Daisy Darker by Alice Feeney
  blurb: Back from the Antarctic, Arthur Calgary learns that he was the missing alibi of a man who has died in prison for killing his adoptive mother. He hurries to give the family the good news. They see at once that it must have been one of them.

- title: Why Didn't They Ask Evans?
  author: Agatha Christie
  authorCountry: England
  alsoKnownAs:
    - The Boomerang Clue by Agatha Christie
  year: 1934
  pages: 288
  language: en
  reach: 3
  tags: [mystery, classics, adventure, lighthearted, twisty, fast-paced, adult]
  places: [England, Wales]
  periods: [the 1930s]
  subjects: [amateur sleuth, golden age mystery, whodunit, banter, disguise, friends to lovers]
  minAge: 13
  heat: none
  contentNotes: [death, addiction]
  readAlikes:
    - The Secret Adversary by Agatha Christie
    - The Moving Toyshop by Edmund Crispin
    - The Thin Man by Dashiell Hammett
    - Whose Body? by Dorothy L. Sayers
    - The Thirty-Nine Steps by John Buchan
  blurb: Looking for a golf ball, vicar's son Bobby Jones finds a man dying at the foot of a Welsh cliff, with breath for one baffling question. When someone poisons Bobby's beer, his friend Lady Frances is delighted and stages a car crash to investigate.

- title: The Crow Trap
  author: Ann Cleeves
  authorCountry: England
  year: 1999
  pages: 552
  language: en
  series: Vera Stanhope
  position: 1
  reach: 3
  tags: [mystery, crime, atmospheric, slow-paced, detective, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [police procedural, whodunit, rural life, the environment, multiple viewpoints]
  minAge: 15
  contentNotes: [death, suicide, violence]
  readAlikes:
    - The Crossing Places by Elly Griffiths
    - The Blackhouse by Peter May
    - Still Life by Louise Penny
    - Case Histories by Kate Atkinson
    - Missing, Presumed by Susie Steiner
  blurb: Three women share a remote Pennine cottage to survey the site of a proposed quarry, and the first to arrive finds her friend hanged. A second death brings in Inspector Vera Stanhope, who could be taken for a bag lady and misses nothing.

- title: Red Bones
  author: Ann Cleeves
  authorCountry: England
  year: 2009
  pages: 392
  language: en
  series: Shetland
  position: 3
  reach: 2
  tags: [mystery, crime, atmospheric, slow-paced, detective, adult]
  places: [the Scottish islands]
  periods: [the present day]
  subjects: [police procedural, island, archaeology, family secrets, whodunit]
  minAge: 15
  contentNotes: [death, violence, suicide]
  readAlikes:
    - The Blackhouse by Peter May
    - The Crossing Places by Elly Griffiths
    - Jar City by Arnaldur Indriðason
    - Still Life by Louise Penny
    - The Survivors by Jane Harper
  blurb: Archaeologists dig up human bones on a Whalsay croft, and soon afterwards its elderly owner is shot in the fog, apparently in mistake for a rabbit. Jimmy Perez has to question two old island families, one of them his own colleague's.

- title: Blue Lightning
  author: Ann Cleeves
  authorCountry: England
  year: 2010
  pages: 357
  language: en
  series: Shetland
  position: 4
  reach: 2
  tags: [mystery, crime, atmospheric, sad, medium-paced, detective, adult]
  places: [the Scottish islands]
  periods: [the present day]
  subjects: [closed circle of suspects, island, birds, police procedural, homecoming]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - The Blackhouse by Peter May
    - The Hunting Party by Lucy Foley
    - The Crossing Places by Elly Griffiths
    - The Darkness by Ragnar Jónasson
    - And Then There Were None by Agatha Christie
  blurb: Jimmy Perez takes his fiancée home to Fair Isle to meet his parents, and autumn gales cut the island off. When the bird observatory's celebrity scientist is found stabbed, with feathers in her hair, he must manage with no team at all.

- title: The Nine Tailors
  author: Dorothy L. Sayers
  authorCountry: England
  year: 1934
  pages: 397
  language: en
  reach: 3
  tags: [mystery, classics, atmospheric, slow-paced, detective, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [golden age mystery, amateur sleuth, village life, codes and puzzles, clergy, whodunit]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Murder at the Vicarage by Agatha Christie
    - The Moving Toyshop by Edmund Crispin
    - The Moonstone by Wilkie Collins
    - The Daughter of Time by Josephine Tey
    - A Morbid Taste for Bones by Ellis Peters
  blurb: "Stranded in a Fenland village on New Year's Eve, Lord Peter Wimsey helps to ring a nine-hour peal. Months later the rector calls him back: a grave has been opened and found to hold an extra body, with no hands and no evident cause of death."

- title: The House at Sea's End
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2011
  pages: 352
  language: en
  series: Ruth Galloway
  position: 3
  reach: 2
  tags: [mystery, crime, atmospheric, medium-paced, detective, adult]
  places: [England]
  periods: [the present day]
  subjects: [archaeology, forensics, cold case, single parents, seaside, the home front]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - Raven Black by Ann Cleeves
    - The Crow Trap by Ann Cleeves
    - Déjà Dead by Kathy Reichs
    - The Blackhouse by Peter May
    - Case Histories by Kate Atkinson
  blurb: A crumbling Norfolk cliff gives up six skeletons with their hands tied. Ruth Galloway, just back from maternity leave, dates them to the war, and the last old men of the local Home Guard begin dying before they can be asked about it.

- title: Bleeding Heart Yard
  author: Elly Griffiths
  realNames: [Domenica de Rosa]
  authorCountry: England
  year: 2022
  pages: 352
  language: en
  series: Harbinder Kaur
  position: 3
  reach: 2
  tags: [mystery, crime, twisty, medium-paced, detective, lgbtq, adult]
  places: [London]
  periods: [the present day]
  subjects: [whodunit, police procedural, hidden past, multiple viewpoints, memory]
  minAge: 15
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - The It Girl by Ruth Ware
    - In My Dreams I Hold a Knife by Ashley Winstead
    - The Word Is Murder by Anthony Horowitz
    - Missing, Presumed by Susie Steiner
    - The Secret Place by Tana French
  blurb: Newly promoted to the Met, Harbinder Kaur is called to a school reunion at which an MP has been found dead. His old set includes an actress, a pop star and one of her own sergeants, who has spent twenty-one years trying to forget a killing.

- title: A Treacherous Curse
  author: Deanna Raybourn
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  series: Veronica Speedwell
  position: 3
  reach: 2
  tags: [mystery, historical-fiction, funny, medium-paced, detective, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [amateur sleuth, archaeology, banter, slow burn, strong heroine, curses]
  minAge: 15
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - A Study in Scarlet Women by Sherry Thomas
    - The Beekeeper's Apprentice by Laurie R. King
    - The Moonstone by Wilkie Collins
    - Maisie Dobbs by Jacqueline Winspear
  blurb: A man vanishes from an Egyptian dig along with a princess's diadem, and Anubis is reported walking about London. As the missing man once ran off with Stoker's wife, Veronica had better find him before the newspapers settle on a culprit.

- title: A Dangerous Collaboration
  author: Deanna Raybourn
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  series: Veronica Speedwell
  position: 4
  reach: 2
  tags: [mystery, historical-fiction, gothic, atmospheric, funny, medium-paced, adult]
  places: [Cornwall]
  periods: [the Victorian era]
  subjects: [amateur sleuth, island, missing persons, slow burn, banter, country house mystery]
  minAge: 15
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - A Study in Scarlet Women by Sherry Thomas
    - The Beekeeper's Apprentice by Laurie R. King
    - Rebecca by Daphne du Maurier
    - The Death of Mrs. Westaway by Ruth Ware
    - Maisie Dobbs by Jacqueline Winspear
  blurb: "Lured by rare butterflies, Veronica goes to a Cornish island castle posing as the fiancée of Stoker's brother. Their host has another purpose for the party: his bride vanished on their wedding day three years ago, and he wants to know how."

- title: The Christmas Appeal
  author: Janice Hallett
  authorCountry: England
  year: 2023
  pages: 208
  language: en
  series: The Appeal
  position: 1.5
  reach: 3
  tags: [mystery, cosy, funny, fast-paced, small-town, adult]
  places: [England]
  periods: [the present day]
  subjects: [Christmas, told in documents, theatre, cosy mystery, novella, whodunit]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Everyone This Christmas Has a Secret by Benjamin Stevenson
    - Hercule Poirot's Christmas by Agatha Christie
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
    - Murder Before Evensong by Richard Coles
  blurb: The Fairway Players are staging Jack and the Beanstalk in aid of the church roof, amid a bitter struggle for the chair. Two young lawyers read through the emails to work out how a dead Santa came to make an entrance on the night.

- title: Brat Farrar
  author: Josephine Tey
  realNames: [Elizabeth MacKintosh]
  authorCountry: Scotland
  year: 1949
  pages: 288
  language: en
  reach: 2
  tags: [mystery, classics, tense, atmospheric, medium-paced, family, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [secret identity, inheritance, horses, twins, golden age mystery, orphans]
  minAge: 13
  heat: none
  contentNotes: [death, suicide, child-death]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - The Likeness by Tana French
    - My Cousin Rachel by Daphne du Maurier
    - Crooked House by Agatha Christie
    - The Death of Mrs. Westaway by Ruth Ware
  blurb: A foundling is coached to pass as Patrick Ashby, heir to a stud farm, who is thought to have drowned himself at thirteen. The family takes him in with painful kindness, all but Patrick's twin, who seems oddly certain that he is a fraud.

- title: The Franchise Affair
  author: Josephine Tey
  realNames: [Elizabeth MacKintosh]
  authorCountry: Scotland
  year: 1948
  pages: 304
  language: en
  reach: 2
  tags: [mystery, classics, tense, medium-paced, small-town, courtroom, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [golden age mystery, lawyers, scandal, kidnapping, the media, amateur sleuth]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Strong Poison by Dorothy L. Sayers
    - Ordeal by Innocence by Agatha Christie
    - The Moving Finger by Agatha Christie
    - The Moonstone by Wilkie Collins
    - The Nine Tailors by Dorothy L. Sayers
  blurb: A demure schoolgirl says that two women kept her in their attic for a month and beat her, and she can describe the room. They say that they have never seen her. A country solicitor, used to wills and biscuits, sets out to prove her a liar.

- title: Big Sky
  author: Kate Atkinson
  authorCountry: England
  year: 2019
  pages: 386
  language: en
  reach: 3
  tags: [mystery, crime, literary, dark, funny, medium-paced, detective, adult]
  places: [Yorkshire]
  periods: [the present day]
  subjects: [private detective, seaside, abuse, multiple viewpoints, dark comedy, organised crime]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Missing, Presumed by Susie Steiner
    - Troubled Blood by Robert Galbraith
    - The Crow Trap by Ann Cleeves
  blurb: Jackson Brodie has settled on the Yorkshire coast with a sullen son, an old Labrador and some routine adultery work. Meeting a desperate man on a cliff leads him to three golfing friends, and to what some of them import.

- title: The Madness of Crowds
  author: Louise Penny
  authorCountry: Canada
  year: 2021
  pages: 436
  language: en
  series: Chief Inspector Armand Gamache
  position: 17
  reach: 3
  tags: [mystery, crime, reflective, tense, medium-paced, detective, small-town, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [whodunit, ethics, village life, winter, disability, epidemics]
  minAge: 15
  contentNotes: [death, violence, torture]
  readAlikes:
    - The Long Call by Ann Cleeves
    - Raven Black by Ann Cleeves
    - Iron Lake by William Kent Krueger
    - The Searcher by Tana French
    - Magpie Murders by Anthony Horowitz
  blurb: "Gamache is asked to police a holiday lecture by a statistician, which seems a waste of him until he learns her thesis: that after the pandemic the old and disabled cost too much to keep. He must protect her, and then solve a New Year's Eve murder."

- title: A World of Curiosities
  author: Louise Penny
  authorCountry: Canada
  year: 2022
  pages: 390
  language: en
  series: Chief Inspector Armand Gamache
  position: 18
  reach: 3
  tags: [mystery, crime, dark, tense, medium-paced, detective, small-town, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [painting, codes and puzzles, revenge, village life, serial killers, police procedural]
  minAge: 16
  contentNotes: [death, violence, child-abuse, sexual-violence]
  readAlikes:
    - The Long Call by Ann Cleeves
    - The Stranger Diaries by Elly Griffiths
    - Troubled Blood by Robert Galbraith
    - Iron Lake by William Kent Krueger
    - Raven Black by Ann Cleeves
  blurb: A bricked-up attic in Three Pines is opened to reveal a copy of a seventeenth-century painting, with modern objects worked into it. They look like messages for Gamache, just as a brother and sister from an early case come to the village.

- title: The Grey Wolf
  author: Louise Penny
  authorCountry: Canada
  year: 2024
  pages: 421
  language: en
  series: Chief Inspector Armand Gamache
  position: 19
  reach: 3
  tags: [mystery, thriller, tense, medium-paced, detective, adult]
  places: [Quebec]
  periods: [the present day]
  subjects: [conspiracy, terrorism, convent or monastery, race against time, corruption, police procedural]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - Iron Lake by William Kent Krueger
    - The Long Call by Ann Cleeves
    - Conclave by Robert Harris
    - The Spy Coast by Tess Gerritsen
    - Death at La Fenice by Donna Leon
  blurb: A call that Gamache refuses to take, a stolen coat and a note in its pocket lead to a killing in front of his eyes. The clues point to a plot against Montreal's drinking water, and to a remote monastery that he has had cause to visit before.

- title: The Village of Eight Graves
  author: Seishi Yokomizo
  authorCountry: Japan
  year: 1951
  pages: 352
  language: en
  reach: 2
  tags: [mystery, classics, gothic, atmospheric, twisty, medium-paced, detective, translated, adult]
  places: [Japan]
  periods: [the 1940s]
  subjects: [whodunit, village life, curses, inheritance, underground, treasure hunt]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, domestic-abuse, sexual-violence]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - The Tokyo Zodiac Murders by Soji Shimada
    - The Hound of the Baskervilles by Arthur Conan Doyle
    - Crooked House by Agatha Christie
    - The Mill House Murders by Yukito Ayatsuji
  blurb: Tatsuya learns that he is heir to a rich family in a mountain village, cursed since it murdered eight samurai for their gold. Poisonings begin as soon as he is found, and the villagers, who remember his father, know whom to blame.

- title: Death on Gokumon Island
  author: Seishi Yokomizo
  authorCountry: Japan
  year: 1948
  pages: 320
  language: en
  reach: 2
  tags: [mystery, classics, atmospheric, twisty, medium-paced, detective, translated, adult]
  places: [Japan]
  periods: [the 1940s]
  subjects: [whodunit, island, golden age mystery, inheritance, aftermath of war, private detective]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The Decagon House Murders by Yukito Ayatsuji
    - The Tokyo Zodiac Murders by Soji Shimada
    - The A.B.C. Murders by Agatha Christie
    - The Hollow Man by John Dickson Carr
  blurb: "Kosuke Kindaichi brings news of a comrade's death to an island of pirates' descendants, along with the man's last words: that his three sisters will now be killed. The murders duly begin, each arranged with grotesque artistry."

- title: The Tokyo Zodiac Murders
  author: Soji Shimada
  authorCountry: Japan
  year: 1981
  pages: 320
  language: en
  reach: 2
  tags: [mystery, crime, twisty, dark, medium-paced, detective, translated, adult]
  places: [Japan]
  periods: [the 1970s, the 1930s]
  subjects: [locked-room mystery, cold case, whodunit, amateur sleuth, codes and puzzles, twist ending]
  minAge: 16
  contentNotes: [gore, violence, death, sexual-violence]
  readAlikes:
    - The Decagon House Murders by Yukito Ayatsuji
    - The Honjin Murders by Seishi Yokomizo
    - The Hollow Man by John Dickson Carr
    - Strange Pictures by Uketsu
    - The Devotion of Suspect X by Keigo Higashino
  blurb: In 1936 an artist is killed in his locked studio, leaving a plan to build the perfect woman from parts of his daughters and nieces. Somebody then carries it out. Forty years on, an astrologer takes up the case, and the reader is challenged to beat him.

- title: Tokyo Express
  author: Seicho Matsumoto
  authorCountry: Japan
  alsoKnownAs:
    - Points and Lines by Seicho Matsumoto
  year: 1958
  pages: 160
  language: en
  reach: 2
  tags: [mystery, crime, classics, twisty, medium-paced, detective, translated, adult]
  places: [Japan]
  periods: [the 1950s]
  subjects: [trains, police procedural, corruption, detectives, spare prose]
  minAge: 14
  contentNotes: [death, suicide]
  readAlikes:
    - The Devotion of Suspect X by Keigo Higashino
    - Newcomer by Keigo Higashino
    - The Honjin Murders by Seishi Yokomizo
    - Roseanna by Maj Sjöwall
    - 4.50 from Paddington by Agatha Christie
  blurb: A ministry official and a waitress lie dead on a Kyushu beach, in what looks like a lovers' suicide. Two detectives are bothered by a dining-car receipt for one, and go to work on a perfect alibi armed with the railway timetable.

- title: Inspector Imanishi Investigates
  author: Seicho Matsumoto
  authorCountry: Japan
  year: 1961
  pages: 320
  language: en
  reach: 2
  tags: [mystery, crime, classics, atmospheric, slow-paced, detective, translated, adult]
  places: [Japan]
  subjects: [police procedural, hidden past, trains, murder, ambition, detectives]
  minAge: 14
  contentNotes: [death, violence, pregnancy-loss]
  readAlikes:
    - Newcomer by Keigo Higashino
    - Six Four by Hideo Yokoyama
    - Roseanna by Maj Sjöwall
    - Journey Under the Midnight Sun by Keigo Higashino
    - The Inugami Curse by Seishi Yokomizo
  blurb: A body is found under a Tokyo train, and the only clues are a country accent and one overheard word. Imanishi, who writes haiku, follows them across Japan for months, and keeps running into a circle of fashionable young artists.

- title: A Midsummer's Equation
  author: Keigo Higashino
  authorCountry: Japan
  year: 2011
  pages: 368
  language: en
  reach: 2
  tags: [mystery, crime, twisty, reflective, medium-paced, detective, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [whodunit, seaside, physics, family secrets, unlikely friendship, hidden past]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - Tokyo Express by Seicho Matsumoto
    - Inspector Imanishi Investigates by Seicho Matsumoto
    - The Honjin Murders by Seishi Yokomizo
    - The Survivors by Jane Harper
    - Six Four by Hideo Yokoyama
  blurb: The physicist Yukawa is at a fading seaside resort for a hearing on undersea mining when a fellow guest, a retired policeman, is found dead on the rocks. He looks into it between science lessons for the innkeeper's young nephew.

- title: The Hollow Man
  author: John Dickson Carr
  authorCountry: United States
  alsoKnownAs:
    - The Three Coffins by John Dickson Carr
  year: 1935
  pages: 224
  language: en
  reach: 2
  tags: [mystery, classics, twisty, atmospheric, medium-paced, detective, adult]
  places: [London]
  periods: [the 1930s]
  subjects: [locked-room mystery, golden age mystery, whodunit, stage magic, winter]
  minAge: 13
  contentNotes: [death, violence]
  readAlikes:
    - The Honjin Murders by Seishi Yokomizo
    - The Tokyo Zodiac Murders by Soji Shimada
    - Death and the Conjuror by Tom Mead
    - Hercule Poirot's Christmas by Agatha Christie
    - The Poisoned Chocolates Case by Anthony Berkeley
  blurb: A masked visitor enters Professor Grimaud's study, shoots him and vanishes, leaving the snow outside unmarked. A second man is shot at close range in an empty street. Dr Fell pauses to lecture on every way that such things can be done.

- title: The Poisoned Chocolates Case
  author: Anthony Berkeley
  realNames: [Anthony Berkeley Cox]
  authorCountry: England
  year: 1929
  pages: 256
  language: en
  reach: 2
  tags: [mystery, classics, twisty, funny, medium-paced, detective, adult]
  places: [London]
  periods: [the 1920s]
  subjects: [golden age mystery, whodunit, amateur sleuth, parody, twist ending]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Murder of Roger Ackroyd by Agatha Christie
    - Eight Detectives by Alex Pavesi
    - Strong Poison by Dorothy L. Sayers
    - The Appeal by Janice Hallett
    - Cards on the Table by Agatha Christie
  blurb: A box of chocolates sent to a baronet at his club is passed to another member, whose wife eats them and dies. The six amateurs of the Crimes Circle each present a watertight solution on successive evenings, and no two agree.

- title: The Moving Toyshop
  author: Edmund Crispin
  realNames: [Bruce Montgomery]
  authorCountry: England
  year: 1946
  pages: 224
  language: en
  reach: 2
  tags: [mystery, classics, funny, lighthearted, fast-paced, detective, adult]
  places: [Oxford]
  periods: [the 1930s]
  subjects: [golden age mystery, amateur sleuth, university, slapstick, inheritance, poets]
  minAge: 13
  contentNotes: [death, violence, animal-death]
  readAlikes:
    - Whose Body? by Dorothy L. Sayers
    - The Poisoned Chocolates Case by Anthony Berkeley
    - Why Didn't They Ask Evans? by Agatha Christie
    - The Eyre Affair by Jasper Fforde
    - The Thursday Murder Club by Richard Osman
  blurb: A poet arriving in Oxford at night finds a strangled woman above a toyshop and is knocked out. By morning the body has gone and the shop is a grocer's. He turns to Gervase Fen, professor of English and a danger to other road users.

- title: Green for Danger
  author: Christianna Brand
  authorCountry: England
  year: 1944
  pages: 256
  language: en
  reach: 2
  tags: [mystery, classics, twisty, atmospheric, medium-paced, detective, medicine, adult]
  places: [England]
  periods: [the Second World War]
  subjects: [golden age mystery, closed circle of suspects, hospital, whodunit, the home front, doctors and nurses]
  minAge: 13
  contentNotes: [death, violence, suicide]
  readAlikes:
    - Cards on the Table by Agatha Christie
    - The Poisoned Chocolates Case by Anthony Berkeley
    - The Hollow Man by John Dickson Carr
    - Five Little Pigs by Agatha Christie
    - The Nine Tailors by Dorothy L. Sayers
  blurb: A postman hurt in an air raid dies on the operating table of a Kent military hospital, for no reason that anyone can find. The sister who says she knows why is stabbed, leaving Inspector Cockrill six suspects who are all fond of each other.

- title: The Tiger in the Smoke
  author: Margery Allingham
  authorCountry: England
  year: 1952
  pages: 288
  language: en
  reach: 2
  tags: [mystery, thriller, classics, atmospheric, tense, medium-paced, detective, adult]
  places: [London]
  subjects: [good and evil, aftermath of war, cat and mouse, clergy, veterans, treasure hunt]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Nine Tailors by Dorothy L. Sayers
    - The Franchise Affair by Josephine Tey
    - Green for Danger by Christianna Brand
    - The Sign of Four by Arthur Conan Doyle
  blurb: A war widow about to remarry is sent recent photographs of her dead husband. As Albert Campion looks into it, fog closes over London, and somewhere in it are a band of ex-army buskers and an escaped knifeman called Jack Havoc.

- title: Missing, Presumed
  author: Susie Steiner
  authorCountry: England
  year: 2016
  pages: 368
  language: en
  series: Manon Bradshaw
  position: 1
  reach: 3
  tags: [mystery, crime, emotional, medium-paced, detective, adult]
  places: [England]
  periods: [the present day]
  subjects: [police procedural, missing persons, loneliness, dating, family secrets, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [death, suicide, child-death]
  readAlikes:
    - Case Histories by Kate Atkinson
    - The Trespasser by Tana French
    - The Long Call by Ann Cleeves
    - The Stranger Diaries by Elly Griffiths
    - The Ruin by Dervla McTiernan
  blurb: Manon Bradshaw, thirty-nine, endures internet dates and falls asleep to the police radio. Over it comes word that a Cambridge postgraduate has gone, leaving her door open and blood in the kitchen, and her father is surgeon to the royal family.

- title: A Study in Scarlet Women
  author: Sherry Thomas
  authorCountry: United States
  year: 2016
  pages: 323
  language: en
  series: Lady Sherlock
  position: 1
  reach: 3
  tags: [mystery, historical-fiction, twisty, medium-paced, detective, feminism, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [Sherlock Holmes, retelling, secret identity, genius, scandal, slow burn]
  minAge: 15
  heat: none
  contentNotes: [death, child-abuse, sexual-violence, suicide]
  readAlikes:
    - A Curious Beginning by Deanna Raybourn
    - The Beekeeper's Apprentice by Laurie R. King
    - A Study in Scarlet by Arthur Conan Doyle
    - Maisie Dobbs by Jacqueline Winspear
    - The Widows of Malabar Hill by Sujata Massey
  blurb: Charlotte Holmes arranges her own ruin to escape the marriage market, and it goes more publicly than planned. When three society deaths cast suspicion on her sister and father, she begins advising the police as an invalid named Sherlock.

- title: Murder Before Evensong
  author: Richard Coles
  authorCountry: England
  year: 2022
  pages: 368
  language: en
  series: Canon Clement
  position: 1
  reach: 3
  tags: [mystery, cosy, funny, slow-paced, small-town, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [cosy mystery, clergy, village life, amateur sleuth, whodunit, dogs]
  minAge: 13
  contentNotes: [death, violence]
  readAlikes:
    - The Murder at the Vicarage by Agatha Christie
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
    - Agatha Raisin and the Quiche of Death by M.C. Beaton
    - The Nine Tailors by Dorothy L. Sayers
  blurb: Canon Daniel Clement, who shares his rectory with his mother and two dachshunds, splits the parish by proposing a lavatory in the church. Then the squire's cousin is found among the pews, stabbed in the neck with secateurs.

- title: The Windsor Knot
  author: S.J. Bennett
  authorCountry: England
  year: 2020
  pages: 288
  language: en
  series: Her Majesty the Queen Investigates
  position: 1
  reach: 2
  tags: [mystery, cosy, lighthearted, medium-paced, detective, adult]
  places: [England]
  periods: [the present day]
  subjects: [cosy mystery, monarchy, amateur sleuth, older protagonist, real historical figures, whodunit]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - The Marlow Murder Club by Robert Thorogood
    - Murder Before Evensong by Richard Coles
    - The Maid by Nita Prose
  blurb: A Russian pianist is found dead in a wardrobe after a party at Windsor Castle, and MI5 starts hunting for moles among the servants. The Queen, nearly ninety, solves it herself, taking care that the men in charge believe they did.

- title: Mother-Daughter Murder Night
  author: Nina Simon
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [mystery, cosy, lighthearted, medium-paced, family, adult]
  places: [California]
  periods: [the present day]
  subjects: [amateur sleuth, mothers and daughters, grandparents, cancer, cosy mystery, the environment]
  minAge: 14
  contentNotes: [death, violence, serious-illness]
  readAlikes:
    - Vera Wong's Unsolicited Advice for Murderers by Jesse Q. Sutanto
    - The Thursday Murder Club by Richard Osman
    - How to Solve Your Own Murder by Kristen Perrin
    - Finlay Donovan Is Killing It by Elle Cosimano
    - The Maid by Nita Prose
  blurb: Cancer has reduced Lana Rubicon, Los Angeles property shark, to watching otters from her daughter's spare room. When her granddaughter's kayak tour finds a body and the police suspect the girl, Lana puts on a wig and takes charge.

- title: Eight Detectives
  author: Alex Pavesi
  authorCountry: England
  alsoKnownAs:
    - The Eighth Detective by Alex Pavesi
  year: 2020
  pages: 352
  language: en
  reach: 2
  tags: [mystery, twisty, dark, medium-paced, books, detective, adult]
  subjects: [story within a story, whodunit, mathematics, metafiction, writers, twist ending]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - Magpie Murders by Anthony Horowitz
    - Eight Perfect Murders by Peter Swanson
    - The Poisoned Chocolates Case by Anthony Berkeley
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
    - The Woman in the Library by Sulari Gentill
  blurb: A mathematician once worked out the rules of the murder mystery and wrote seven stories to prove them. Decades later an editor comes to his Mediterranean island to read them back to him, and keeps finding mistakes that look deliberate.

- title: Death and the Conjuror
  author: Tom Mead
  authorCountry: England
  year: 2022
  pages: 288
  language: en
  series: Joseph Spector
  position: 1
  reach: 2
  tags: [mystery, historical-fiction, twisty, medium-paced, detective, adult]
  places: [London]
  periods: [the 1930s]
  subjects: [locked-room mystery, stage magic, whodunit, amateur sleuth, art crime]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - The Hollow Man by John Dickson Carr
    - The Honjin Murders by Seishi Yokomizo
    - The Tokyo Zodiac Murders by Soji Shimada
    - The Murder of Roger Ackroyd by Agatha Christie
    - Magpie Murders by Anthony Horowitz
  blurb: "London, 1936: a Viennese psychiatrist is found with his throat cut in a study that nobody could have left. Scotland Yard consults Joseph Spector, a retired music-hall magician, who begins with the doctor's three patients."

- title: Lavender House
  author: Lev AC Rosen
  authorCountry: United States
  year: 2022
  pages: 288
  language: en
  series: Evander Mills
  position: 1
  reach: 2
  tags: [mystery, historical-fiction, atmospheric, medium-paced, lgbtq, detective, found-family, adult]
  places: [California]
  periods: [the 1950s]
  subjects: [LGBTQ lives, country house mystery, private detective, found family, noir, whodunit]
  minAge: 16
  contentNotes: [homophobia, violence, death, suicide]
  readAlikes:
    - Fortune Favors the Dead by Stephen Spotswood
    - Crooked House by Agatha Christie
    - Devil in a Blue Dress by Walter Mosley
    - Last Night at the Telegraph Club by Malinda Lo
  blurb: Sacked from the San Francisco police in 1952 after a raid on a gay bar, Andy Mills is hired to look into a soap magnate's fatal fall. On her estate, family and staff are nearly all queer and live openly, so nobody wants the law called.

- title: Fortune Favors the Dead
  author: Stephen Spotswood
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  series: Pentecost and Parker
  position: 1
  reach: 2
  tags: [mystery, historical-fiction, funny, fast-paced, detective, lgbtq, adult]
  places: [New York City]
  periods: [the 1940s]
  subjects: [private detective, locked-room mystery, chronic illness, bisexuality, mentors, noir]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, homophobia, domestic-abuse, suicide]
  readAlikes:
    - Lavender House by Lev AC Rosen
    - The Thin Man by Dashiell Hammett
    - A Study in Scarlet Women by Sherry Thomas
    - Death and the Conjuror by Tom Mead
    - Maisie Dobbs by Jacqueline Winspear
  blurb: Will Parker left the circus to do the legwork for Lillian Pentecost, a New York detective with multiple sclerosis. Their new case is a rich widow bludgeoned in a locked room after a séance, and gossip blames her dead husband.

- title: Claire DeWitt and the City of the Dead
  author: Sara Gran
  authorCountry: United States
  alsoKnownAs:
    - City of the Dead by Sara Gran
  year: 2011
  pages: 288
  language: en
  series: Claire DeWitt
  position: 1
  reach: 2
  tags: [mystery, crime, strange, dark, medium-paced, detective, adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [private detective, noir, missing persons, disasters, drugs, dreams]
  minAge: 17
  contentNotes: [violence, death, addiction, child-abuse]
  readAlikes:
    - The Last Good Kiss by James Crumley
    - The Long Goodbye by Raymond Chandler
    - IQ by Joe Ide
    - Case Histories by Kate Atkinson
    - Night Film by Marisha Pessl
  blurb: Claire DeWitt, by her own account the world's greatest detective, works from dreams, drugs and a cryptic French manual. She returns to New Orleans to learn what became of a prosecutor last seen around the time of Hurricane Katrina.

- title: In the Blink of an Eye
  author: Jo Callaghan
  authorCountry: England
  year: 2023
  pages: 416
  language: en
  series: Kat and Lock
  position: 1
  reach: 3
  tags: [mystery, crime, emotional, tense, fast-paced, detective, artificial-intelligence, grief, adult]
  places: [England]
  subjects: [artificial intelligence, police procedural, missing persons, grief, single parents, cold case]
  minAge: 15
  contentNotes: [death, serious-illness, violence]
  readAlikes:
    - The Puppet Show by M.W. Craven
    - Missing, Presumed by Susie Steiner
    - The Passengers by John Marrs
    - The Frozen People by Elly Griffiths
    - The Long Call by Ann Cleeves
  blurb: Back at work after her husband's death, Warwickshire detective Kat Frank is made to pilot an AI partner, a hologram with all the statistics and no tact. They review two cold cases of missing young men, which turn out not to be cold.

- title: True Crime Story
  author: Joseph Knox
  authorCountry: England
  year: 2021
  pages: 400
  language: en
  reach: 2
  tags: [mystery, crime, dark, twisty, medium-paced, adult]
  places: [Manchester]
  periods: [the present day]
  subjects: [oral history, missing persons, metafiction, university, twins, unreliable narrator]
  minAge: 17
  contentNotes: [violence, death, addiction, sexual-violence]
  readAlikes:
    - The Mysterious Case of the Alperton Angels by Janice Hallett
    - The Appeal by Janice Hallett
    - Night Film by Marisha Pessl
    - Listen for the Lie by Amy Tintera
    - I Have Some Questions for You by Rebecca Makkai
  blurb: In 2011 a Manchester student walked out of a party in her tower block and was never seen again. Her twin, friends and parents contradict each other in interviews, edited by a novelist called Joseph Knox who has some explaining of his own to do.

- title: Midnight at Malabar House
  author: Vaseem Khan
  authorCountry: England
  year: 2020
  pages: 336
  language: en
  series: Malabar House
  position: 1
  reach: 2
  tags: [mystery, historical-fiction, crime, atmospheric, medium-paced, detective, adult]
  places: [Mumbai]
  periods: [the 1950s]
  subjects: [police procedural, the Partition of India, sexism, whodunit, colonialism, strong heroine]
  minAge: 15
  heat: none
  contentNotes: [death, violence, racism]
  readAlikes:
    - A Rising Man by Abir Mukherjee
    - The Widows of Malabar Hill by Sujata Massey
    - Maisie Dobbs by Jacqueline Winspear
    - Smoke and Ashes by Abir Mukherjee
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
  blurb: Persis Wadia, India's first woman police detective, has been parked in Bombay's unit for misfits. On the last night of 1949 she takes the call when an English diplomat is found murdered at his own party, without his trousers.

- title: Three Bags Full
  author: Leonie Swann
  authorCountry: Germany
  otherTitles:
    de: [Glennkill]
    fr: [Qui a tué Glenn ?]
  year: 2005
  pages: 352
  language: en
  reach: 3
  tags: [mystery, cosy, funny, strange, medium-paced, animals, translated, adult]
  places: [Ireland]
  subjects: [farm animals, cosy mystery, amateur sleuth, village life, whodunit]
  minAge: 13
  contentNotes: [death, suicide]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Remarkably Bright Creatures by Shelby Van Pelt
    - The Sweetness at the Bottom of the Pie by Alan Bradley
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
  blurb: An Irish shepherd is found in his meadow with a spade through him. He used to read aloud to his flock, including part of a detective story, so the sheep investigate, hampered by a shaky grasp of religion and the need to graze.

- title: The River We Remember
  author: William Kent Krueger
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [mystery, historical-fiction, reflective, atmospheric, slow-paced, small-town, race, adult]
  places: [Minnesota]
  periods: [the 1950s]
  subjects: [small town, veterans, racism, Indigenous peoples, murder, trauma]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism, sexual-violence, child-abuse, domestic-abuse]
  readAlikes:
    - Snow Falling on Cedars by David Guterson
    - We Begin at the End by Chris Whitaker
    - All the Colors of the Dark by Chris Whitaker
    - To Kill a Mockingbird by Harper Lee
    - The Dry by Jane Harper
  blurb: On Memorial Day 1958 the most hated landowner in a Minnesota county is found shot in the river. The town settles at once on a Dakota veteran with a Japanese wife, and the sheriff, who has his own war to forget, is not sure he wants the truth.

- title: Shutter
  author: Ramona Emerson
  authorCountry: United States
  year: 2022
  pages: 312
  language: en
  series: Rita Todacheene
  position: 1
  reach: 2
  tags: [mystery, crime, paranormal, dark, medium-paced, ghosts, adult]
  places: [New Mexico]
  periods: [the present day]
  subjects: [ghosts, forensics, photography, Indigenous peoples, grandparents, corruption]
  minAge: 17
  contentNotes: [gore, violence, death, child-death]
  readAlikes:
    - Winter Counts by David Heska Wanbli Weiden
    - The Only Good Indians by Stephen Graham Jones
    - Postmortem by Patricia Cornwell
    - Firekeeper's Daughter by Angeline Boulley
    - Déjà Dead by Kathy Reichs
  blurb: Rita Todacheene photographs crime scenes for the Albuquerque police and has seen the dead since her Navajo childhood. A woman who supposedly jumped from a flyover says that she was thrown, and will give Rita no rest until somebody pays.

- title: Finding Nouf
  author: Zoë Ferraris
  authorCountry: United States
  alsoKnownAs:
    - The Night of the Mi'raj by Zoë Ferraris
  year: 2008
  pages: 305
  language: en
  reach: 2
  tags: [mystery, crime, atmospheric, medium-paced, detective, adult]
  places: [Saudi Arabia]
  periods: [the present day]
  subjects: [murder, desert, Muslim life, women's lives]
  minAge: 15
  contentNotes: [death, child-death, violence]
  readAlikes:
    - The Widows of Malabar Hill by Sujata Massey
    - Girls of Riyadh by Rajaa Alsanea
    - The Dry by Jane Harper
  blurb: A rich Jeddah family's daughter is found drowned in the desert. A pious guide looks into it, and has to work with a woman from the coroner's laboratory whom he can hardly bring himself to look at.

- title: Wife of the Gods
  author: Kwei Quartey
  authorCountry: Ghana
  year: 2009
  pages: 319
  language: en
  series: Darko Dawson
  position: 1
  reach: 2
  tags: [mystery, crime, atmospheric, medium-paced, detective, adult]
  places: [Ghana]
  periods: [the present day]
  subjects: [murder, police procedural, village life, family secrets]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, child-abuse]
  readAlikes:
    - The No. 1 Ladies' Detective Agency by Alexander McCall Smith
    - Finding Nouf by Zoë Ferraris
    - The Dry by Jane Harper
  blurb: Inspector Darko Dawson is sent from Accra to look into a medical student's death in the forest. It is the town where his mother vanished, and where girls are still given to the fetish priest.

- title: Death Comes as the End
  author: Agatha Christie
  authorCountry: England
  year: 1944
  language: en
  reach: 3
  tags: [mystery, historical-fiction, twisty, tense, fast-paced, adult]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [whodunit, closed circle of suspects, dysfunctional family, murder]
  minAge: 13
  contentNotes: [death, violence, child-death]
  readAlikes:
    - Crooked House by Agatha Christie
    - Death on the Nile by Agatha Christie
    - Nefertiti by Michelle Moran
  blurb: "Thebes, 2000 BC: a mortuary priest brings home a young concubine, who sets his family at odds and falls from a cliff. The deaths go on, and his widowed daughter doubts that a ghost is to blame."
