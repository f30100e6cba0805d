- title: Gone Girl
  author: Gillian Flynn
  authorCountry: United States
  otherTitles:
    es: [Perdida]
    de: ["Gone Girl: Das perfekte Opfer"]
    fr: [Les Apparences]
    it: [L'amore bugiardo]
    pt: [Garota Exemplar, Em Parte Incerta]
  year: 2012
  pages: 419
  language: en
  reach: 5
  tags: [psychological-thriller, thriller, dark, twisty, marriage, fast-paced, adult]
  places: [Missouri, New York City]
  periods: [the present day]
  subjects: [domestic suspense, unreliable narrator, troubled marriage, missing persons, twist ending, the media, revenge]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, self-harm]
  readAlikes:
    - The Girl on the Train by Paula Hawkins
    - The Kind Worth Killing by Peter Swanson
    - The Silent Patient by Alex Michaelides
    - The Talented Mr. Ripley by Patricia Highsmith
  blurb: Amy Dunne disappears on her fifth wedding anniversary, leaving a wrecked living room and a husband who smiles at the wrong moments. His account of the search alternates with her diary, and they do not seem to describe the same marriage.

- title: Sharp Objects
  author: Gillian Flynn
  authorCountry: United States
  otherTitles:
    es: [Heridas abiertas]
    de: [Cry Baby]
    fr: [Sur ma peau]
    it: [Sulla pelle]
    pt: [Objetos Cortantes]
  year: 2006
  pages: 254
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, atmospheric, family, small-town, medium-paced, adult]
  places: [Missouri]
  periods: [the present day]
  subjects: [mothers and daughters, small town, journalists, Southern Gothic, homecoming, murder, twist ending]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, self-harm, addiction]
  readAlikes:
    - In the Woods by Tana French
    - The Dry by Jane Harper
    - A Flicker in the Dark by Stacy Willingham
    - The Push by Ashley Audrain
  blurb: Fresh from a psychiatric hospital, reporter Camille Preaker is sent to her Missouri home town to cover the killing of young girls. It means sleeping in her mother's immaculate house again, down the hall from a half-sister she barely knows.

- title: Dark Places
  author: Gillian Flynn
  authorCountry: United States
  otherTitles:
    fr: [Les Lieux sombres]
    pt: [Lugares Escuros]
    it: [Nei luoghi oscuri]
  year: 2009
  pages: 349
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, twisty, family, medium-paced, adult]
  places: [Kansas, Missouri]
  periods: [the 1980s, the present day]
  subjects: [cold case, family secrets, poverty, dual timeline, trauma, siblings]
  minAge: 18
  contentNotes: [child-abuse, violence, gore, death, child-death, animal-death]
  readAlikes:
    - In Cold Blood by Truman Capote
    - The Only One Left by Riley Sager
    - In the Woods by Tana French
    - Pretty Girls by Karin Slaughter
  blurb: At seven, Libby Day testified that her brother slaughtered their family on a Kansas farm. Now broke and unpleasant, she takes cash from a club of true-crime hobbyists to revisit that night, and finds her own story will not hold.

- title: The Girl on the Train
  author: Paula Hawkins
  authorCountry: England
  otherTitles:
    es: [La chica del tren]
    fr: [La Fille du train]
    it: [La ragazza del treno]
    pt: [A Garota no Trem, A Rapariga no Comboio]
  year: 2015
  pages: 336
  language: en
  reach: 5
  tags: [psychological-thriller, thriller, tense, twisty, marriage, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [unreliable narrator, alcoholism, domestic suspense, missing persons, gaslighting, infidelity, trains]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, child-death, addiction]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - The Woman in the Window by A.J. Finn
    - Before I Go to Sleep by S.J. Watson
    - The Woman in Cabin 10 by Ruth Ware
  blurb: Rachel drinks on her commute and invents a perfect life for the couple whose garden backs on to the line. Then the wife goes missing, on a night Rachel cannot remember and from which she came home bleeding.

- title: The Silent Patient
  author: Alex Michaelides
  authorCountry: Cyprus
  otherTitles:
    es: [La paciente silenciosa]
    de: [Die stumme Patientin]
    fr: [Dans son silence]
    it: [La paziente silenziosa]
    pt: [A Paciente Silenciosa]
  year: 2019
  pages: 336
  language: en
  reach: 5
  tags: [psychological-thriller, thriller, twisty, tense, mental-health, art, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [therapy, asylum, twist ending, unreliable narrator, painting, obsession, infidelity]
  minAge: 16
  contentNotes: [child-abuse, violence, death, suicide, self-harm]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - Shutter Island by Dennis Lehane
    - The Woman in the Window by A.J. Finn
    - Rock Paper Scissors by Alice Feeney
  blurb: Painter Alicia Berenson shot her husband five times in the face and has not said a word since. Six years on, a psychotherapist gets himself hired at her secure unit in London, certain that he alone can make her talk.

- title: The Maidens
  author: Alex Michaelides
  authorCountry: Cyprus
  year: 2021
  pages: 337
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, atmospheric, twisty, school, mythology, fast-paced, adult]
  places: [Cambridge]
  periods: [the present day]
  subjects: [dark academia, secret societies, Greek mythology, grief, murder, twist ending]
  minAge: 16
  contentNotes: [child-abuse, violence, death, animal-death, self-harm]
  readAlikes:
    - The Secret History by Donna Tartt
    - The It Girl by Ruth Ware
    - In My Dreams I Hold a Knife by Ashley Winstead
    - The Guest List by Lucy Foley
  blurb: A widowed group therapist hurries to Cambridge when her niece's friend is murdered. She fixes on a dazzling professor of Greek tragedy and his private circle of female students, undeterred by the fact that he has an alibi.

- title: The Housemaid
  author: Freida McFadden
  authorCountry: United States
  otherTitles:
    es: [La asistenta]
    de: [Wenn sie wüsste]
    fr: [La Femme de ménage]
    it: [Una di famiglia]
    pt: [A Empregada, A Criada]
  year: 2022
  pages: 329
  language: en
  series: The Housemaid
  position: 1
  reach: 5
  tags: [psychological-thriller, thriller, twisty, tense, class, marriage, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [domestic suspense, servants, gaslighting, twist ending, the very rich, revenge]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death, child-abuse]
  readAlikes:
    - The Last Mrs. Parrish by Liv Constantine
    - Behind Closed Doors by B.A. Paris
    - Verity by Colleen Hoover
    - The Wife Between Us by Greer Hendricks
  blurb: Just out of prison and sleeping in her car, Millie cannot be choosy about a live-in job with the wealthy Winchesters. The wife is erratic, the husband is lovely, and the door of her attic bedroom locks from the outside.

- title: The Housemaid's Secret
  author: Freida McFadden
  authorCountry: United States
  otherTitles:
    es: [El secreto de la asistenta]
    de: [Sie kann dich hören]
    fr: [Les Secrets de la femme de ménage]
    pt: [O Segredo da Empregada]
  year: 2023
  pages: 352
  language: en
  series: The Housemaid
  position: 2
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, marriage, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [domestic suspense, servants, twist ending, the very rich, abuse, vigilantes]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - The Last Mrs. Parrish by Liv Constantine
    - Behind Closed Doors by B.A. Paris
    - The Perfect Marriage by Jeneva Rose
    - The Wife Between Us by Greer Hendricks
  blurb: "Millie's new employer has a Manhattan penthouse and one rule: do not disturb his sick wife in the guest room. She hears crying through the door and finds blood in the laundry, and she has never been good at leaving things alone."

- title: The Housemaid Is Watching
  author: Freida McFadden
  authorCountry: United States
  otherTitles:
    es: [La asistenta te vigila]
    fr: [La femme de ménage voit tout]
  year: 2024
  pages: 364
  language: en
  series: The Housemaid
  position: 3
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, family, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [domestic suspense, neighbours, suburbia, motherhood, twist ending, murder]
  minAge: 16
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Couple Next Door by Shari Lapena
    - The Perfect Marriage by Jeneva Rose
    - Big Little Lies by Liane Moriarty
    - The Family Upstairs by Lisa Jewell
  blurb: Millie finally has a family and a house of her own, on a quiet Long Island cul-de-sac. But one neighbour is far too friendly with her husband, another never leaves the window, and something scrapes in the walls at night.

- title: Never Lie
  author: Freida McFadden
  authorCountry: United States
  year: 2022
  pages: 286
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, marriage, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [domestic suspense, therapy, winter, missing persons, unreliable narrator, twist ending]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Silent Patient by Alex Michaelides
    - Rock Paper Scissors by Alice Feeney
    - No Exit by Taylor Adams
    - Verity by Colleen Hoover
  blurb: House-hunting newlyweds are snowed in at the remote mansion of a psychiatrist who vanished years ago. Behind a bookcase, Tricia finds cassettes of the doctor's sessions and starts playing them, one after another, while her husband is out of the room.

- title: The Inmate
  author: Freida McFadden
  authorCountry: United States
  year: 2022
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, small-town, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [prison, doctors and nurses, hidden past, single parents, dual timeline, twist ending]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Silent Patient by Alex Michaelides
    - A Flicker in the Dark by Stacy Willingham
    - Behind Closed Doors by B.A. Paris
    - The Perfect Marriage by Jeneva Rose
  blurb: Nurse practitioner Brooke takes the only job going, at a maximum-security prison. She does not mention that one of the lifers was her high-school boyfriend, or that it was her testimony about one bloody night that put him there.

- title: The Teacher
  author: Freida McFadden
  authorCountry: United States
  year: 2024
  pages: 379
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, dark, school, marriage, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [high school, teachers, troubled marriage, revenge, domestic suspense, twist ending]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - My Lovely Wife by Samantha Downing
    - The Perfect Marriage by Jeneva Rose
    - The Kind Worth Killing by Peter Swanson
    - None of This Is True by Lisa Jewell
  blurb: Eve teaches maths at the same school as her handsome, distant husband. This year they both have Addie in class, the lonely sixteen-year-old blamed for ending another teacher's career. The book opens with somebody digging a grave.

- title: The Boyfriend
  author: Freida McFadden
  authorCountry: United States
  year: 2024
  pages: 368
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, serial-killer, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [dating, serial killers, dual timeline, twist ending, obsession]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, death]
  readAlikes:
    - You by Caroline Kepnes
    - My Lovely Wife by Samantha Downing
    - The Wife Between Us by Greer Hendricks
    - A Flicker in the Dark by Stacy Willingham
  blurb: After a run of dreadful app dates in New York, Sydney meets a charming doctor who seems to have nothing wrong with him. Meanwhile the police are hunting a man who dates young women before he kills them.

- title: The Tenant
  author: Freida McFadden
  authorCountry: United States
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, tense, marriage, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [domestic suspense, gaslighting, revenge, twist ending, hidden past]
  minAge: 16
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Couple Next Door by Shari Lapena
    - Lock Every Door by Riley Sager
    - The Last Mrs. Parrish by Liv Constantine
    - The Perfect Marriage by Jeneva Rose
  blurb: Sacked from his marketing job, Blake lets a room in his Manhattan brownstone to cover the mortgage. Whitney seems the ideal lodger, until the kitchen starts to smell of rot and his fiancée begins doubting his sanity.

- title: Verity
  author: Colleen Hoover
  authorCountry: United States
  otherTitles:
    es: ["Verity: La sombra de un engaño"]
  year: 2018
  pages: 336
  language: en
  reach: 5
  tags: [psychological-thriller, thriller, dark, twisty, steamy, books, marriage, fast-paced, adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [domestic suspense, writers, unreliable narrator, story within a story, obsession, twist ending]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, gore, death, child-death]
  readAlikes:
    - The Housemaid by Freida McFadden
    - Gone Girl by Gillian Flynn
    - Rebecca by Daphne du Maurier
    - Behind Her Eyes by Sarah Pinborough
  blurb: A struggling writer moves into the home of an incapacitated bestselling novelist to finish her series. In the study she finds an autobiography full of appalling admissions, and must decide whether to show it to the husband she is falling for.

- title: The Woman in the Window
  author: A.J. Finn
  realNames: [Daniel Mallory]
  authorCountry: United States
  otherTitles:
    es: [La mujer en la ventana]
    fr: [La Femme à la fenêtre]
    it: [La donna alla finestra]
    pt: [A Mulher na Janela]
  year: 2018
  pages: 427
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, tense, twisty, mental-health, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [unreliable narrator, neighbours, anxiety, alcoholism, domestic suspense, film and television]
  minAge: 16
  contentNotes: [violence, death, child-death, addiction]
  readAlikes:
    - The Girl on the Train by Paula Hawkins
    - The Woman in Cabin 10 by Ruth Ware
    - Before I Go to Sleep by S.J. Watson
    - The Silent Patient by Alex Michaelides
  blurb: Anna Fox has not left her Harlem house in ten months, getting by on merlot, pills and old films. When she sees something terrible through the new neighbours' window, she makes just about the least credible witness in New York.

- title: The Wife Between Us
  author: Greer Hendricks
  coAuthors: [Sarah Pekkanen]
  authorCountry: United States
  year: 2018
  pages: 346
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, marriage, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [domestic suspense, divorce, gaslighting, unreliable narrator, twist ending, troubled marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, addiction]
  readAlikes:
    - The Last Mrs. Parrish by Liv Constantine
    - The Girl on the Train by Paula Hawkins
    - Behind Closed Doors by B.A. Paris
    - The Housemaid by Freida McFadden
  blurb: Vanessa sells dresses to women she used to lunch with, and cannot stop watching the younger woman about to marry her rich ex-husband. It looks like a plain case of jealousy, and the book is counting on you to think so.

- title: The Last Mrs. Parrish
  author: Liv Constantine
  realNames: [Lynne Constantine, Valerie Constantine]
  authorCountry: United States
  year: 2017
  pages: 400
  language: en
  series: Mrs. Parrish
  position: 1
  reach: 4
  tags: [psychological-thriller, thriller, twisty, dark, class, marriage, fast-paced, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [domestic suspense, con artists, the very rich, toxic friendship, revenge, twist ending]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, serious-illness]
  readAlikes:
    - The Housemaid by Freida McFadden
    - The Wife Between Us by Greer Hendricks
    - The Talented Mr. Ripley by Patricia Highsmith
    - Behind Closed Doors by B.A. Paris
  blurb: "Amber has studied Daphne Parrish closely: the Connecticut mansion, the charity, the magnetic husband. Armed with an invented dead sister, she sets about becoming Daphne's best friend, as the first step towards becoming her replacement."

- title: Behind Closed Doors
  author: B.A. Paris
  authorCountry: England
  year: 2016
  pages: 293
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, tense, dark, marriage, fast-paced, adult]
  places: [England, Thailand]
  periods: [the present day]
  subjects: [domestic suspense, abuse, troubled marriage, sisters, escape, gaslighting]
  minAge: 16
  contentNotes: [domestic-abuse, torture, death, animal-death]
  readAlikes:
    - The Housemaid by Freida McFadden
    - The Last Mrs. Parrish by Liv Constantine
    - The Couple Next Door by Shari Lapena
    - Gone Girl by Gillian Flynn
  blurb: Jack is a lawyer who champions battered wives, and Grace gives flawless dinner parties. Their friends might wonder why she has no phone of her own, never comes to lunch alone, and lives behind such very solid shutters.

- title: The Couple Next Door
  author: Shari Lapena
  authorCountry: Canada
  year: 2016
  pages: 308
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, marriage, family, fast-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [kidnapping, domestic suspense, neighbours, troubled marriage, motherhood, twist ending]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Behind Closed Doors by B.A. Paris
    - The Girl on the Train by Paula Hawkins
    - Then She Was Gone by Lisa Jewell
    - I Let You Go by Clare Mackintosh
  blurb: The sitter cancels, so Anne and Marco take the baby monitor to dinner next door and check every half hour. They come home to an empty cot, and a detective who can tell that both of them are holding something back.

- title: Then She Was Gone
  author: Lisa Jewell
  authorCountry: England
  year: 2017
  pages: 359
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, emotional, family, grief, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [missing persons, mothers and daughters, grief, kidnapping, domestic suspense, obsession]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, child-death, pregnancy-loss]
  readAlikes:
    - The Couple Next Door by Shari Lapena
    - Local Woman Missing by Mary Kubica
    - I Let You Go by Clare Mackintosh
    - Pretty Girls by Karin Slaughter
  blurb: Ten years after fifteen-year-old Ellie vanished on her way to the library, her mother lets a charming man in a café talk her back into life. Then she meets his nine-year-old daughter, who looks uncannily like Ellie.

- title: The Family Upstairs
  author: Lisa Jewell
  authorCountry: England
  year: 2019
  pages: 340
  language: en
  series: The Family Upstairs
  position: 1
  reach: 4
  tags: [psychological-thriller, thriller, dark, twisty, family, fast-paced, adult]
  places: [London, France]
  periods: [the present day, the 1990s]
  subjects: [cults, family secrets, inheritance, dual timeline, unreliable narrator, domestic suspense]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, pregnancy-loss, animal-death, suicide]
  readAlikes:
    - The Only One Left by Riley Sager
    - The Death of Mrs. Westaway by Ruth Ware
    - Sharp Objects by Gillian Flynn
    - Home Before Dark by Riley Sager
  blurb: On turning twenty-five, Libby inherits a Chelsea mansion and learns she was found there as a baby, well cared for, with three corpses downstairs. The other children who lived in the house have never been traced.

- title: None of This Is True
  author: Lisa Jewell
  authorCountry: England
  year: 2023
  pages: 370
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, twisty, family, marriage, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [unreliable narrator, toxic friendship, obsession, the media, domestic suspense, family secrets]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, violence, death, addiction]
  readAlikes:
    - Listen for the Lie by Amy Tintera
    - Gone Girl by Gillian Flynn
    - The Push by Ashley Audrain
    - Strange Sally Diamond by Liz Nugent
  blurb: Two women celebrating their forty-fifth birthdays in the same pub discover they were born in the same hospital. Drab, watchful Josie offers her life story to Alix's podcast, and is soon sitting in her kitchen with no sign of leaving.

- title: The Night She Disappeared
  author: Lisa Jewell
  authorCountry: England
  year: 2021
  pages: 416
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, tense, family, class, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [missing persons, mothers and daughters, village life, dual timeline, social class, amateur sleuth]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Local Woman Missing by Mary Kubica
    - The It Girl by Ruth Ware
    - The God of the Woods by Liz Moore
    - The Dry by Jane Harper
  blurb: A teenage mother goes to a party at a Surrey mansion and never comes back for her baby. The next year, a crime novelist new to the village finds a cardboard sign by the woods telling her where to dig.

- title: The Guest List
  author: Lucy Foley
  authorCountry: England
  year: 2020
  pages: 330
  language: en
  reach: 4
  tags: [thriller, mystery, atmospheric, twisty, marriage, fast-paced, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [weddings, closed circle of suspects, island, whodunit, multiple viewpoints, revenge]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death, suicide, self-harm]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - One by One by Ruth Ware
    - Big Little Lies by Liane Moriarty
    - Daisy Darker by Alice Feeney
  blurb: A magazine publisher is marrying a television survivalist on a boggy island off the west of Ireland. The ushers are drunk, a storm cuts the power, and a waitress reports a body. You must wait to learn whose.

- title: The Hunting Party
  author: Lucy Foley
  authorCountry: England
  year: 2018
  pages: 406
  language: en
  reach: 3
  tags: [thriller, mystery, atmospheric, tense, friendship, fast-paced, adult]
  places: [the Scottish Highlands]
  periods: [the present day]
  subjects: [closed circle of suspects, toxic friendship, winter, whodunit, multiple viewpoints, infidelity]
  minAge: 16
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - One by One by Ruth Ware
    - And Then There Were None by Agatha Christie
    - In a Dark, Dark Wood by Ruth Ware
    - In My Dreams I Hold a Knife by Ashley Winstead
  blurb: Old Oxford friends rent a Highland lodge for New Year, bringing champagne and a decade of resentments. By the time snow has closed the only road, one of them is dead and the gamekeeper can see it was no accident.

- title: The Paris Apartment
  author: Lucy Foley
  authorCountry: England
  year: 2022
  pages: 360
  language: en
  reach: 4
  tags: [thriller, mystery, atmospheric, twisty, family, class, fast-paced, adult]
  places: [Paris]
  periods: [the present day]
  subjects: [missing persons, neighbours, family secrets, siblings, multiple viewpoints, the very rich]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, addiction]
  readAlikes:
    - Lock Every Door by Riley Sager
    - The Family Upstairs by Lisa Jewell
    - The Woman in Cabin 10 by Ruth Ware
    - The Maidens by Alex Michaelides
  blurb: Jess turns up broke at her half-brother's suspiciously grand Paris flat and finds his wallet, his keys and no sign of him. She starts knocking on doors, floor by floor, in a building where nobody wishes to help.

- title: The Woman in Cabin 10
  author: Ruth Ware
  authorCountry: England
  year: 2016
  pages: 341
  language: en
  series: Lo Blacklock
  position: 1
  reach: 4
  tags: [psychological-thriller, thriller, tense, twisty, mental-health, fast-paced, adult]
  places: [at sea, Norway]
  periods: [the present day]
  subjects: [sea voyage, closed circle of suspects, gaslighting, journalists, anxiety, unreliable narrator]
  minAge: 15
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Girl on the Train by Paula Hawkins
    - Death on the Nile by Agatha Christie
    - The Woman in the Window by A.J. Finn
    - The Guest List by Lucy Foley
  blurb: "On a press trip aboard a tiny luxury cruise ship, a jittery travel writer hears a body go over the side. The crew are soothing: every passenger is accounted for, and the cabin next door has always been empty."

- title: In a Dark, Dark Wood
  author: Ruth Ware
  authorCountry: England
  year: 2015
  pages: 310
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, atmospheric, friendship, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [closed circle of suspects, toxic friendship, amnesia, forest, hidden past, whodunit]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Hunting Party by Lucy Foley
    - The Guest List by Lucy Foley
    - The Girl on the Train by Paula Hawkins
    - Rock Paper Scissors by Alice Feeney
  blurb: Nora is invited to the hen weekend of a friend she has avoided for ten years, at a glass house in a Northumberland forest. She wakes in hospital with police at the door, trying to remember who died.

- title: The Turn of the Key
  author: Ruth Ware
  authorCountry: England
  year: 2019
  pages: 337
  language: en
  reach: 3
  tags: [psychological-thriller, gothic, thriller, atmospheric, tense, family, fast-paced, adult]
  places: [the Scottish Highlands]
  periods: [the present day]
  subjects: [haunted house, told in letters, unreliable narrator, surveillance, servants, twist ending]
  minAge: 15
  contentNotes: [scary, death, child-death]
  readAlikes:
    - Home Before Dark by Riley Sager
    - The Housemaid by Freida McFadden
    - Lock Every Door by Riley Sager
  blurb: Writing from prison, a nanny explains how her dream job in the Highlands ended with a dead child. The house was run by an app, had cameras in the rooms, and came with a poison garden and footsteps overhead.

- title: The Death of Mrs. Westaway
  author: Ruth Ware
  authorCountry: England
  year: 2018
  pages: 368
  language: en
  reach: 3
  tags: [mystery, gothic, thriller, atmospheric, twisty, family, medium-paced, adult]
  places: [Cornwall]
  periods: [the present day]
  subjects: [inheritance, family secrets, country house mystery, con artists, orphans, diary]
  minAge: 15
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - The Family Upstairs by Lisa Jewell
    - The Only One Left by Riley Sager
    - Daisy Darker by Alice Feeney
  blurb: A tarot reader on Brighton pier, in debt to a loan shark, is told her grandmother has left her a bequest. She knows it is a mistake, but takes the train to Cornwall to cold-read the mourners anyway.

- title: One by One
  author: Ruth Ware
  authorCountry: England
  year: 2020
  pages: 372
  language: en
  reach: 3
  tags: [thriller, mystery, tense, atmospheric, survival, fast-paced, adult]
  places: [France]
  periods: [the present day]
  subjects: [closed circle of suspects, mountains, winter, tech industry, whodunit, survival]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The Hunting Party by Lucy Foley
    - No Exit by Taylor Adams
    - The Guest List by Lucy Foley
  blurb: The shareholders of a fashionable music app gather in an Alpine chalet to fight over a buyout. An avalanche cuts them off, and each death that follows changes the arithmetic of the vote.

- title: The It Girl
  author: Ruth Ware
  authorCountry: England
  year: 2022
  pages: 423
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, atmospheric, school, friendship, medium-paced, adult]
  places: [Oxford, Edinburgh]
  periods: [the present day]
  subjects: [dark academia, wrongful conviction, dual timeline, whodunit, female friendship, pregnancy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Maidens by Alex Michaelides
    - In My Dreams I Hold a Knife by Ashley Winstead
    - The Secret History by Donna Tartt
    - The Night She Disappeared by Lisa Jewell
  blurb: Hannah's evidence convicted a college porter of strangling her glamorous Oxford roommate. Ten years later he dies in prison still protesting, and Hannah, now pregnant, starts visiting their old friends to ask what she really saw.

- title: Rock Paper Scissors
  author: Alice Feeney
  authorCountry: England
  year: 2021
  pages: 294
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, atmospheric, marriage, fast-paced, adult]
  places: [the Scottish Highlands]
  periods: [the present day]
  subjects: [troubled marriage, domestic suspense, unreliable narrator, winter, writers, twist ending]
  minAge: 15
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - Never Lie by Freida McFadden
    - Behind Her Eyes by Sarah Pinborough
    - The Silent Patient by Alex Michaelides
  blurb: A screenwriter who cannot recognise faces and his unhappy wife win a weekend in a converted Scottish chapel. Snow falls, the power fails, and between chapters come ten years of anniversary letters he was never meant to read.

- title: Daisy Darker
  author: Alice Feeney
  authorCountry: England
  year: 2022
  pages: 338
  language: en
  reach: 3
  tags: [thriller, mystery, atmospheric, twisty, family, fast-paced, adult]
  places: [Cornwall]
  periods: [the present day]
  subjects: [closed circle of suspects, dysfunctional family, island, Halloween, family secrets, twist ending]
  minAge: 15
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The Guest List by Lucy Foley
    - The Death of Mrs. Westaway by Ruth Ware
    - The Only One Left by Riley Sager
  blurb: The Darkers assemble for Nana's eightieth birthday on her tidal island in Cornwall. At midnight there is a body in the kitchen and a nasty poem on the wall, and it will be hours before anyone can walk ashore.

- title: His & Hers
  author: Alice Feeney
  authorCountry: England
  year: 2020
  pages: 304
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, dark, small-town, marriage, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [serial killers, unreliable narrator, journalists, revenge, village life, twist ending]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, animal-death, addiction]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - Sharp Objects by Gillian Flynn
    - None of This Is True by Lisa Jewell
    - The Kind Worth Killing by Peter Swanson
  blurb: A BBC journalist is sent to cover a murder in the Surrey village she fled, where the detective in charge is her ex-husband. Both knew the victim better than they admit. A third narrator is the killer.

- title: Beautiful Ugly
  author: Alice Feeney
  authorCountry: England
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, atmospheric, marriage, books, fast-paced, adult]
  places: [the Scottish islands]
  periods: [the present day]
  subjects: [island, missing persons, writers, unreliable narrator, troubled marriage, twist ending]
  minAge: 16
  contentNotes: [violence, death, child-death, addiction]
  readAlikes:
    - The Plot by Jean Hanff Korelitz
    - Gone Girl by Gillian Flynn
    - Shutter Island by Dennis Lehane
    - The Guest List by Lucy Foley
  blurb: A year after his wife vanished in the middle of a phone call, a blocked novelist retreats to a Scottish island with a couple of dozen residents and no dependable ferry. Almost at once he thinks he sees her.

- title: Final Girls
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2017
  pages: 342
  language: en
  reach: 3
  tags: [thriller, psychological-thriller, tense, twisty, survival, serial-killer, fast-paced, adult]
  places: [New York City, Pennsylvania]
  periods: [the present day]
  subjects: [slasher, trauma, amnesia, toxic friendship, twist ending]
  minAge: 17
  contentNotes: [violence, gore, death, suicide, addiction]
  readAlikes:
    - Dark Places by Gillian Flynn
    - No Exit by Taylor Adams
    - A Flicker in the Dark by Stacy Willingham
    - In a Dark, Dark Wood by Ruth Ware
  blurb: Quincy walked out of a cabin massacre alone, and now runs a baking blog and remembers almost nothing. When one of her two fellow famous survivors is found dead, the other turns up on her doorstep, wanting to dig.

- title: Lock Every Door
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2019
  pages: 381
  language: en
  reach: 3
  tags: [thriller, gothic, tense, atmospheric, class, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [missing persons, conspiracy, the very rich, neighbours, inequality, twist ending]
  minAge: 16
  contentNotes: [violence, scary, death, suicide]
  readAlikes:
    - The Paris Apartment by Lucy Foley
    - The Turn of the Key by Ruth Ware
    - The Housemaid by Freida McFadden
  blurb: Jules is offered twelve thousand dollars to flat-sit in a gargoyled Manhattan landmark. No visitors, no nights away, no bothering the residents. It seems a fair deal until the sitter downstairs leaves in the night without a word.

- title: Home Before Dark
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [thriller, gothic, atmospheric, twisty, ghosts, family, fast-paced, adult]
  places: [Vermont]
  periods: [the present day, the 1990s]
  subjects: [haunted house, story within a story, family secrets, fathers and daughters, dual timeline, twist ending]
  minAge: 15
  contentNotes: [scary, death, child-death, suicide]
  readAlikes:
    - The Turn of the Key by Ruth Ware
    - The Haunting of Hill House by Shirley Jackson
    - The Family Upstairs by Lisa Jewell
    - The Death of Mrs. Westaway by Ruth Ware
  blurb: Maggie's father made a fortune from a book about the three weeks their family spent in a haunted Vermont mansion. She has always thought it a lie. Now she has inherited the house, and his chapters alternate with her nights there.

- title: The Only One Left
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2023
  pages: 383
  language: en
  reach: 4
  tags: [thriller, gothic, mystery, atmospheric, twisty, family, fast-paced, adult]
  places: [Maine]
  periods: [the 1980s, the 1920s]
  subjects: [cold case, family secrets, country house, doctors and nurses, dual timeline, twist ending]
  minAge: 16
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - Verity by Colleen Hoover
    - The Death of Mrs. Westaway by Ruth Ware
    - Daisy Darker by Alice Feeney
    - Rebecca by Daphne du Maurier
  blurb: Everyone in Maine believes Lenora Hope murdered her family in 1929. Now mute and paralysed in a mansion sliding off its cliff, she offers to tell her new carer everything, using one hand and an old typewriter.

- title: The Last Thing He Told Me
  author: Laura Dave
  authorCountry: United States
  year: 2021
  pages: 306
  language: en
  series: Hannah Hall
  position: 1
  reach: 4
  tags: [thriller, mystery, tense, emotional, family, marriage, fast-paced, adult]
  places: [California, Texas]
  periods: [the present day]
  subjects: [missing persons, hidden past, mothers and daughters, marriage, domestic suspense, fraud]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - First Lie Wins by Ashley Elston
    - Tell No One by Harlan Coben
    - Wrong Place Wrong Time by Gillian McAllister
    - Apples Never Fall by Liane Moriarty
  blurb: Hannah's husband disappears as federal agents raid his firm, leaving a bag of cash and a note asking her to protect his daughter. The sixteen-year-old can hardly stand her, but half remembers something that sends them both to Austin.

- title: First Lie Wins
  author: Ashley Elston
  authorCountry: United States
  year: 2024
  pages: 340
  language: en
  reach: 4
  tags: [thriller, twisty, tense, heist, fast-paced, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [con artists, secret identity, cat and mouse, morally grey hero, twist ending]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - Listen for the Lie by Amy Tintera
    - The Last Mrs. Parrish by Liv Constantine
    - The Kind Worth Killing by Peter Swanson
  blurb: "Evie Porter has a devoted Louisiana boyfriend and does not exist: he is her mark, assigned by a boss she has never met. The job is going well until a stranger at a party introduces herself using Evie's real name."

- title: Listen for the Lie
  author: Amy Tintera
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [thriller, mystery, funny, twisty, small-town, friendship, fast-paced, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [amnesia, cold case, dark comedy, small town, the media, female friendship]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - None of This Is True by Lisa Jewell
    - First Lie Wins by Ashley Elston
    - Sharp Objects by Gillian Flynn
    - Finlay Donovan Is Killing It by Elle Cosimano
  blurb: Lucy was found covered in her best friend's blood with no memory of the night, and all of her Texas town drew the obvious conclusion. Five years later a podcaster reopens the case, and her grandmother insists she come home for it.

- title: Wrong Place Wrong Time
  author: Gillian McAllister
  authorCountry: England
  year: 2022
  pages: 416
  language: en
  reach: 4
  tags: [thriller, mystery, twisty, emotional, time-travel, family, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [time travel, mothers and sons, family secrets, murder, organised crime, twist ending]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
    - Dark Matter by Blake Crouch
    - Defending Jacob by William Landay
    - The Last Thing He Told Me by Laura Dave
  blurb: Waiting up one night, Jen sees her teenage son stab a stranger. She wakes on the day before it happened, then the day before that, sliding backwards through her family's life in search of the cause.

- title: A Flicker in the Dark
  author: Stacy Willingham
  authorCountry: United States
  year: 2022
  pages: 357
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, twisty, serial-killer, family, fast-paced, adult]
  places: [Louisiana]
  periods: [the present day, the 1990s]
  subjects: [serial killers, fathers and daughters, family secrets, trauma, missing persons, twist ending]
  minAge: 16
  contentNotes: [violence, death, child-death, suicide, addiction]
  readAlikes:
    - Sharp Objects by Gillian Flynn
    - Final Girls by Riley Sager
    - Local Woman Missing by Mary Kubica
    - Pretty Girls by Karin Slaughter
  blurb: Chloe was twelve when her father confessed to killing six girls in their Louisiana town. Twenty years on she is a self-medicating psychologist planning her wedding, and teenagers connected to her have begun to disappear.

- title: Local Woman Missing
  author: Mary Kubica
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, twisty, family, fast-paced, adult]
  places: [Illinois]
  periods: [the present day]
  subjects: [missing persons, kidnapping, suburbia, multiple viewpoints, domestic suspense, twist ending]
  minAge: 16
  contentNotes: [child-abuse, violence, death, suicide]
  readAlikes:
    - Then She Was Gone by Lisa Jewell
    - The Couple Next Door by Shari Lapena
    - A Flicker in the Dark by Stacy Willingham
    - I Let You Go by Clare Mackintosh
  blurb: A new mother vanishes from a Chicago suburb, and soon afterwards so do a doula and her six-year-old daughter. Eleven years later a girl escapes from a basement, and the neighbours' old stories start coming apart.

- title: The Perfect Marriage
  author: Jeneva Rose
  authorCountry: United States
  year: 2020
  language: en
  series: Perfect
  position: 1
  reach: 4
  tags: [psychological-thriller, thriller, twisty, tense, marriage, courtroom, fast-paced, adult]
  places: [Virginia, Washington DC]
  periods: [the present day]
  subjects: [infidelity, lawyers, troubled marriage, murder, domestic suspense, twist ending]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - Presumed Innocent by Scott Turow
    - The Housemaid by Freida McFadden
    - My Lovely Wife by Samantha Downing
  blurb: Sarah Morgan is one of Washington's best defence lawyers. When her husband's mistress is found stabbed in the bed at their lake house, she learns of the affair and takes his case in the same week.

- title: My Lovely Wife
  author: Samantha Downing
  authorCountry: United States
  year: 2019
  pages: 374
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, marriage, serial-killer, fast-paced, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [serial killers, marriage, suburbia, villain's view, domestic suspense, dark comedy]
  minAge: 17
  contentNotes: [violence, torture, death]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - You by Caroline Kepnes
    - The Kind Worth Killing by Peter Swanson
    - How to Kill Your Family by Bella Mackie
  blurb: A tennis coach and an estate agent have two children, a house in a gated Florida community and a shared hobby that keeps the spark alive. He picks out the women. Lately his wife has been departing from the plan.

- title: The Kind Worth Killing
  author: Peter Swanson
  authorCountry: United States
  year: 2015
  pages: 312
  language: en
  series: Henry Kimball/Lily Kintner
  position: 1
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, marriage, fast-paced, adult]
  places: [Boston, Maine]
  periods: [the present day]
  subjects: [murder, cat and mouse, infidelity, antihero, multiple viewpoints, twist ending]
  minAge: 16
  contentNotes: [child-abuse, violence, death, animal-death]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - The Talented Mr. Ripley by Patricia Highsmith
    - My Lovely Wife by Samantha Downing
    - First Lie Wins by Ashley Elston
  blurb: Over martinis in a Heathrow lounge, Ted tells a stranger that he could kill his unfaithful wife. Lily considers this and says she thinks he should. By the time they land in Boston, she has offered to help.

- title: You
  author: Caroline Kepnes
  authorCountry: United States
  year: 2014
  pages: 422
  language: en
  series: You
  position: 1
  reach: 4
  tags: [psychological-thriller, thriller, dark, funny, books, serial-killer, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [stalking, obsession, villain's view, second person, bookshops, social media]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - Gone Girl by Gillian Flynn
    - My Lovely Wife by Samantha Downing
    - How to Kill Your Family by Bella Mackie
  blurb: An aspiring writer pays by card in Joe's New York bookshop, which is all he needs. He narrates their courtship straight to her, wittily and adoringly, while reading her emails and removing the people in his way.

- title: Behind Her Eyes
  author: Sarah Pinborough
  authorCountry: England
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, strange, marriage, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [love triangle, domestic suspense, dreams, twist ending, toxic friendship, unreliable narrator]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, animal-death, addiction]
  readAlikes:
    - Verity by Colleen Hoover
    - Rock Paper Scissors by Alice Feeney
    - The Wife Between Us by Greer Hendricks
    - Gone Girl by Gillian Flynn
  blurb: Single mother Louise kisses a man who turns out to be her new boss, then accidentally befriends his beautiful, frightened wife. Keeping each a secret from the other, she thinks she is beginning to understand their marriage. She is nowhere near.

- title: The Push
  author: Ashley Audrain
  authorCountry: Canada
  year: 2021
  pages: 307
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, dark, sad, family, grief, fast-paced, adult]
  periods: [the present day]
  subjects: [motherhood, mothers and daughters, unreliable narrator, troubled marriage, grief, second person]
  minAge: 17
  contentNotes: [child-abuse, death, child-death, suicide]
  readAlikes:
    - We Need to Talk About Kevin by Lionel Shriver
    - Sharp Objects by Gillian Flynn
    - None of This Is True by Lisa Jewell
    - Defending Jacob by William Landay
  blurb: Blythe comes from a line of damaging mothers and means to be different, but something about her daughter chills her from the start. Her husband says she is imagining it. This is her side of the story, written to him.

- title: The Plot
  author: Jean Hanff Korelitz
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  series: The Book Series
  position: 1
  reach: 3
  tags: [thriller, psychological-thriller, twisty, tense, books, medium-paced, adult]
  places: [New York City, Vermont]
  periods: [the present day]
  subjects: [writers, publishing, story within a story, blackmail, ambition, twist ending]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Yellowface by R.F. Kuang
    - The Talented Mr. Ripley by Patricia Highsmith
    - Magpie Murders by Anthony Horowitz
    - Beautiful Ugly by Alice Feeney
  blurb: A faded novelist learns that his most obnoxious student has died without writing his sure-fire story, so he writes it himself. He is touring the resulting bestseller when an anonymous email arrives to call him a thief.

- title: In My Dreams I Hold a Knife
  author: Ashley Winstead
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, dark, twisty, school, friendship, fast-paced, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [dark academia, toxic friendship, dual timeline, ambition, whodunit, cold case]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, death, eating-disorder, addiction]
  readAlikes:
    - The Secret History by Donna Tartt
    - The It Girl by Ruth Ware
    - The Hunting Party by Lucy Foley
    - The Maidens by Alex Michaelides
  blurb: "Jessica plans to dazzle everyone at her ten-year college reunion. The brother of her murdered roommate has other plans: he has gathered the old inseparable set and means to strip out their secrets one at a time."

- title: No Exit
  author: Taylor Adams
  authorCountry: United States
  year: 2017
  pages: 352
  language: en
  reach: 3
  tags: [thriller, tense, dark, survival, fast-paced, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [kidnapping, winter, survival, cat and mouse, closed circle of suspects, a single day]
  minAge: 17
  contentNotes: [child-abuse, violence, gore, torture, death, racism]
  readAlikes:
    - Final Girls by Riley Sager
    - One by One by Ruth Ware
    - The Chain by Adrian McKinty
    - Never Lie by Freida McFadden
  blurb: A blizzard strands a student at a Colorado rest stop with four strangers. Hunting for a phone signal in the car park, she sees a child caged in the back of a van, and has to walk back inside and act normally.

- title: The Chain
  author: Adrian McKinty
  authorCountry: Northern Ireland
  year: 2019
  pages: 357
  language: en
  reach: 3
  tags: [thriller, tense, dark, family, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [kidnapping, mothers and daughters, race against time, blackmail, single parents]
  minAge: 16
  contentNotes: [child-abuse, violence, death, serious-illness, addiction]
  readAlikes:
    - No Exit by Taylor Adams
    - Tell No One by Harlan Coben
    - The Couple Next Door by Shari Lapena
    - Falling by T.J. Newman
  blurb: "Rachel's daughter is snatched from a bus stop by another desperate mother. The terms are a ransom and a second kidnapping: her girl goes free only when Rachel has taken someone else's child and passed the instructions on."

- title: Falling
  author: T.J. Newman
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [thriller, tense, emotional, survival, family, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [aviation, hostages, terrorism, race against time, courage]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Chain by Adrian McKinty
    - No Exit by Taylor Adams
    - I Am Pilgrim by Terry Hayes
    - Tell No One by Harlan Coben
  blurb: Shortly after take-off from Los Angeles, a pilot learns that his family is being held hostage and will die unless he crashes the plane. Written by a former flight attendant, who gives the cabin crew the best of the action.

- title: Pretty Girls
  author: Karin Slaughter
  authorCountry: United States
  year: 2015
  pages: 397
  language: en
  reach: 4
  tags: [thriller, crime, dark, tense, family, serial-killer, fast-paced, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [sisters, missing persons, serial killers, family secrets, grief, conspiracy]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide, addiction]
  readAlikes:
    - Dark Places by Gillian Flynn
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - Then She Was Gone by Lisa Jewell
    - The Silence of the Lambs by Thomas Harris
  blurb: Two sisters have not spoken for years, their family wrecked by the disappearance of a third. Then Claire's husband is stabbed in an alley, and the videos on his computer send her to Lydia's door. Extremely violent, and tender about grief.

- title: The Good Daughter
  author: Karin Slaughter
  authorCountry: United States
  year: 2017
  pages: 528
  language: en
  series: The Good Daughter
  position: 1
  reach: 3
  tags: [thriller, crime, dark, emotional, family, small-town, courtroom, medium-paced, adult]
  places: [Georgia (US)]
  periods: [the present day, the 1980s]
  subjects: [sisters, lawyers, trauma, small town, family secrets, fathers and daughters]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, child-death, pregnancy-loss]
  readAlikes:
    - Defending Jacob by William Landay
    - Dark Places by Gillian Flynn
    - All the Colors of the Dark by Chris Whitaker
    - Mystic River by Dennis Lehane
  blurb: Twenty-eight years after gunmen marched her and her sister into the Georgia woods, lawyer Charlie Quinn witnesses a school shooting. Her father takes the defence, and the family's agreed version of their own worst day starts to give.

- title: I Let You Go
  author: Clare Mackintosh
  authorCountry: England
  year: 2014
  pages: 371
  language: en
  reach: 3
  tags: [psychological-thriller, crime, twisty, emotional, grief, medium-paced, adult]
  places: [Wales, England]
  periods: [the present day]
  subjects: [twist ending, guilt, police procedural, abuse, starting over, grief]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death, child-death, pregnancy-loss, animal-death]
  readAlikes:
    - The Girl on the Train by Paula Hawkins
    - Then She Was Gone by Lisa Jewell
    - Behind Closed Doors by B.A. Paris
    - Before I Go to Sleep by S.J. Watson
  blurb: A five-year-old is killed by a hit-and-run driver on a wet Bristol street. While two detectives refuse to let the case drop, Jenna flees to a cottage on the Welsh coast and tries to live with that evening.

- title: Before I Go to Sleep
  author: S.J. Watson
  authorCountry: England
  otherTitles:
    es: [No confíes en nadie]
    de: [Ich. Darf. Nicht. Schlafen.]
    fr: [Avant d'aller dormir]
    it: [Non ti addormentare]
  year: 2011
  pages: 359
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, tense, twisty, marriage, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [amnesia, domestic suspense, diary, gaslighting, memory, twist ending]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence]
  readAlikes:
    - The Girl on the Train by Paula Hawkins
    - The Silent Patient by Alex Michaelides
    - Shutter Island by Dennis Lehane
    - Behind Closed Doors by B.A. Paris
  blurb: Every morning Christine wakes with decades missing, and a patient man explains that he is her husband. A doctor rings to tell her where she hides her journal. On its first page she has warned herself not to trust him.

- title: Big Little Lies
  author: Liane Moriarty
  authorCountry: Australia
  otherTitles:
    fr: ["Petits secrets, grands mensonges"]
    de: [Tausend kleine Lügen]
    it: [Piccole grandi bugie]
    pt: [Pequenas Grandes Mentiras]
  year: 2014
  pages: 460
  language: en
  series: Big Little Lies
  position: 1
  reach: 5
  tags: [mystery, contemporary, funny, twisty, friendship, marriage, school, medium-paced, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [female friendship, motherhood, abuse, suburbia, bullying, social satire, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - Little Fires Everywhere by Celeste Ng
    - The Guest List by Lucy Foley
    - Gone Girl by Gillian Flynn
    - The Couple Next Door by Shari Lapena
  blurb: Someone dies at a Sydney primary school's fancy-dress trivia night. Wind back six months to a playground accusation, three mothers taking sides, and a chorus of gossiping parents who have missed what is going on in the nicest house.

- title: Apples Never Fall
  author: Liane Moriarty
  authorCountry: Australia
  year: 2021
  pages: 467
  language: en
  reach: 4
  tags: [mystery, contemporary, twisty, funny, family, marriage, sport, medium-paced, adult]
  places: [Sydney]
  periods: [the present day]
  subjects: [missing persons, tennis, siblings, marriage, family secrets, dysfunctional family]
  minAge: 15
  contentNotes: [child-abuse, domestic-abuse, eating-disorder]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - Little Fires Everywhere by Celeste Ng
    - Everyone in My Family Has Killed Someone by Benjamin Stevenson
    - The Night She Disappeared by Lisa Jewell
  blurb: Retired tennis coach Joy Delaney sends a garbled text and disappears, leaving her husband with a scratched face. Their four grown children split into doubles over his guilt, and recall the stranger who came to stay last year.

- title: Strange Sally Diamond
  author: Liz Nugent
  authorCountry: Ireland
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, crime, dark, emotional, family, mental-health, medium-paced, adult]
  places: [Ireland, New Zealand]
  periods: [the present day]
  subjects: [trauma, kidnapping, outsider, family secrets, dual timeline, village life]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide, racism]
  readAlikes:
    - Room by Emma Donoghue
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - None of This Is True by Lisa Jewell
    - The Push by Ashley Audrain
    - Sharp Objects by Gillian Flynn
  blurb: Sally's father always said to put him out with the bins when he died, so she does. The resulting fuss brings the press to her Irish village, along with news of the early childhood she cannot remember and a parcel from New Zealand.

- title: How to Kill Your Family
  author: Bella Mackie
  authorCountry: England
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [crime, satire, thriller, dark, funny, family, class, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [revenge, dark comedy, antihero, the very rich, serial killers, social satire]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - You by Caroline Kepnes
    - My Lovely Wife by Samantha Downing
    - The Talented Mr. Ripley by Patricia Highsmith
  blurb: Grace has murdered six of her millionaire father's relations and got clean away with it. It is galling, then, to be in prison for a killing she did not commit, and she passes the time by writing up the real ones.

- title: Shutter Island
  author: Dennis Lehane
  authorCountry: United States
  year: 2003
  pages: 369
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, mystery, atmospheric, twisty, mental-health, fast-paced, adult]
  places: [Massachusetts]
  periods: [the 1950s]
  subjects: [asylum, island, missing persons, madness, twist ending, grief, conspiracy]
  minAge: 16
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - The Silent Patient by Alex Michaelides
    - Before I Go to Sleep by S.J. Watson
    - The Silence of the Lambs by Thomas Harris
    - Gone Girl by Gillian Flynn
  blurb: In 1954 two US marshals take the ferry to a hospital for the criminally insane, where a barefoot patient has vanished from a locked room. A hurricane is coming, the doctors are stalling, and one marshal has private reasons for being there.

- title: The Talented Mr. Ripley
  author: Patricia Highsmith
  authorCountry: United States
  otherTitles:
    es: [El talento de Mr. Ripley, A pleno sol]
    de: [Der talentierte Mr. Ripley]
    fr: [Monsieur Ripley]
    it: [Il talento di Mr. Ripley]
    pt: [O Talentoso Ripley]
  year: 1955
  pages: 271
  language: en
  series: Ripley
  position: 1
  reach: 4
  tags: [psychological-thriller, crime, classics, dark, tense, class, medium-paced, adult]
  places: [Italy]
  periods: [the 1950s]
  subjects: [con artists, antihero, obsession, secret identity, murder, social class, living abroad]
  minAge: 15
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - The Kind Worth Killing by Peter Swanson
    - You by Caroline Kepnes
    - The Secret History by Donna Tartt
    - Gone Girl by Gillian Flynn
  blurb: Tom Ripley is paid to fetch a shipbuilder's son home from Italy and finds he likes Dickie's life far better than his own. Highsmith's trick is to have you sweating on Tom's behalf whenever a policeman knocks.

- title: The Silence of the Lambs
  author: Thomas Harris
  authorCountry: United States
  otherTitles:
    es: [El silencio de los corderos, El silencio de los inocentes]
    de: [Das Schweigen der Lämmer]
    fr: [Le Silence des agneaux]
    it: [Il silenzio degli innocenti]
    pt: [O Silêncio dos Inocentes]
  year: 1988
  pages: 367
  language: en
  series: Hannibal Lecter
  position: 2
  reach: 5
  tags: [thriller, crime, dark, tense, serial-killer, detective, fast-paced, adult]
  places: [Maryland]
  periods: [the 1980s]
  subjects: [serial killers, FBI, cat and mouse, strong heroine, psychological horror, race against time]
  prizes: [Bram Stoker Award 1988]
  minAge: 17
  contentNotes: [violence, gore, torture, scary, death, suicide, animal-death]
  readAlikes:
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - Mindhunter by John E. Douglas
    - Pretty Girls by Karin Slaughter
    - The Whisper Man by Alex North
  blurb: FBI trainee Clarice Starling is sent to interview a caged psychiatrist with exquisite manners and a history of eating people. He may know who is skinning young women, and his price is her worst memories.

- title: Red Dragon
  author: Thomas Harris
  authorCountry: United States
  otherTitles:
    es: [El dragón rojo]
    de: [Roter Drache]
    fr: [Dragon rouge]
    pt: [Dragão Vermelho]
  year: 1981
  pages: 454
  language: en
  series: Hannibal Lecter
  position: 1
  reach: 4
  tags: [thriller, crime, dark, tense, serial-killer, detective, fast-paced, adult]
  places: [United States]
  periods: [the 1970s]
  subjects: [serial killers, FBI, forensics, villain's view, cat and mouse, psychological horror]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, child-death, animal-death]
  readAlikes:
    - Mindhunter by John E. Douglas
    - The Whisper Man by Alex North
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Chestnut Man by Søren Sveistrup
  blurb: Will Graham can think like a killer, a gift that nearly finished him. With two families dead and the next full moon approaching, he comes out of retirement and goes to consult the last man he caught.

- title: The Girl with the Dragon Tattoo
  author: Stieg Larsson
  authorCountry: Sweden
  otherTitles:
    es: [Los hombres que no amaban a las mujeres]
    de: [Verblendung]
    fr: [Les Hommes qui n'aimaient pas les femmes]
    it: [Uomini che odiano le donne]
    pt: [Os Homens que Não Amavam as Mulheres, Os Homens que Odeiam as Mulheres]
    sv: [Män som hatar kvinnor]
  year: 2005
  pages: 465
  language: en
  series: Millennium
  position: 1
  reach: 5
  tags: [crime, thriller, mystery, dark, tense, family, feminism, translated, medium-paced, adult]
  places: [Stockholm]
  periods: [the present day]
  subjects: [Nordic noir, cold case, hackers, journalists, family secrets, serial killers, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, animal-death]
  readAlikes:
    - The Chestnut Man by Søren Sveistrup
    - The Silence of the Lambs by Thomas Harris
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - Sharp Objects by Gillian Flynn
  blurb: A disgraced journalist is hired to learn which of a Swedish industrial dynasty did away with a teenage girl in 1966. He gets nowhere much until he teams up with Lisbeth Salander, a hacker who repays every injury with interest.

- title: The Girl Who Played with Fire
  author: Stieg Larsson
  authorCountry: Sweden
  otherTitles:
    es: [La chica que soñaba con una cerilla y un bidón de gasolina]
    de: [Verdammnis]
    fr: [La Fille qui rêvait d'un bidon d'essence et d'une allumette]
    it: [La ragazza che giocava con il fuoco]
    pt: [A Menina que Brincava com Fogo]
    sv: [Flickan som lekte med elden]
  year: 2006
  pages: 503
  language: en
  series: Millennium
  position: 2
  reach: 4
  tags: [crime, thriller, dark, tense, feminism, translated, fast-paced, adult]
  places: [Stockholm]
  periods: [the present day]
  subjects: [Nordic noir, hackers, on the run, journalists, hidden past, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, homophobia]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - The Chestnut Man by Søren Sveistrup
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - Pretty Girls by Karin Slaughter
  blurb: Two people about to expose Sweden's sex trade are shot, and Lisbeth Salander's fingerprints are on the gun. As the tabloids hunt her, Blomkvist goes looking for the childhood event that someone has had sealed.

- title: The Girl Who Kicked the Hornet's Nest
  author: Stieg Larsson
  authorCountry: Sweden
  otherTitles:
    es: [La reina en el palacio de las corrientes de aire]
    de: [Vergebung]
    fr: [La Reine dans le palais des courants d'air]
    it: [La regina dei castelli di carta]
    pt: [A Rainha do Castelo de Ar]
    sv: [Luftslottet som sprängdes]
  year: 2007
  pages: 563
  language: en
  series: Millennium
  position: 3
  reach: 4
  tags: [crime, thriller, espionage, tense, dark, courtroom, translated, medium-paced, adult]
  places: [Stockholm]
  periods: [the present day]
  subjects: [Nordic noir, conspiracy, courtroom drama, hackers, journalists, spies]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Keeper of Lost Causes by Jussi Adler-Olsen
    - The Lincoln Lawyer by Michael Connelly
  blurb: Under guard and awaiting trial, Salander faces a clique of old Cold War spies who need her locked away for good. Her side has a small magazine, a stubborn lawyer and one smuggled handheld computer.

- title: Angels & Demons
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [Ángeles y demonios]
    de: [Illuminati]
    fr: [Anges et Démons]
    it: [Angeli e demoni]
    pt: [Anjos e Demônios, Anjos e Demónios]
  year: 2000
  pages: 569
  language: en
  series: Robert Langdon
  position: 1
  reach: 5
  tags: [thriller, mystery, adventure, tense, twisty, art, fast-paced, adult]
  places: [Rome]
  periods: [the present day]
  subjects: [secret societies, codes and puzzles, race against time, conspiracy, Christianity, physics]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - I Am Pilgrim by Terry Hayes
    - Conclave by Robert Harris
    - The Day of the Jackal by Frederick Forsyth
  blurb: A canister of antimatter is ticking somewhere under the Vatican as the cardinals meet to choose a pope. Harvard symbologist Robert Langdon has one evening to follow a trail of Bernini sculptures across Rome, a murder behind at every stop.

- title: The Da Vinci Code
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [El código Da Vinci]
    de: [Sakrileg]
    fr: [Da Vinci Code]
    it: [Il codice da Vinci]
    pt: [O Código Da Vinci]
  year: 2003
  pages: 489
  language: en
  series: Robert Langdon
  position: 2
  reach: 5
  tags: [thriller, mystery, adventure, twisty, tense, art, fast-paced, adult]
  places: [Paris, London]
  periods: [the present day]
  subjects: [codes and puzzles, secret societies, conspiracy, Christianity, painting, treasure hunt, on the run]
  minAge: 14
  heat: none
  contentNotes: [violence, death, self-harm, child-abuse]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - I Am Pilgrim by Terry Hayes
    - Conclave by Robert Harris
  blurb: A Louvre curator spends his dying minutes arranging his own body as a riddle. Chief suspect Robert Langdon goes on the run with a police cryptologist, through anagrams and old masters, towards a secret about the Holy Grail.

- title: Conclave
  author: Robert Harris
  authorCountry: England
  year: 2016
  pages: 288
  language: en
  reach: 3
  tags: [thriller, tense, twisty, court-intrigue, medium-paced, adult]
  places: [Rome]
  periods: [the present day]
  subjects: [clergy, elections, political intrigue, faith and doubt, ambition, Christianity, twist ending]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Angels & Demons by Dan Brown
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Day of the Jackal by Frederick Forsyth
  blurb: The pope is dead and the cardinals are locked in to vote. The dean who runs the election, struggling with his own faith, keeps learning things about the front-runners, and one elector has arrived whom nobody knew existed.

- title: I Am Pilgrim
  author: Terry Hayes
  authorCountry: Australia
  otherTitles:
    es: [Soy Pilgrim]
    fr: [Je suis Pilgrim]
    de: [Faceless]
  year: 2013
  pages: 612
  language: en
  series: Pilgrim
  position: 1
  reach: 4
  tags: [espionage, thriller, tense, dark, detective, fast-paced, adult]
  places: [Turkey, New York City]
  periods: [the present day]
  subjects: [spies, terrorism, race against time, cat and mouse, forensics, epidemics]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - The Bourne Identity by Robert Ludlum
    - Damascus Station by David McCloskey
    - Killing Floor by Lee Child
  blurb: "A retired American agent finds his own forensics manual has been used to commit a perfect murder. Then he is recalled for something worse: a lone man with no record, no network and a home-made strain of smallpox."

- title: The Day of the Jackal
  author: Frederick Forsyth
  authorCountry: England
  otherTitles:
    es: [Chacal]
    de: [Der Schakal]
    fr: [Chacal]
    it: [Il giorno dello sciacallo]
    pt: [O Dia do Chacal]
  year: 1971
  pages: 358
  language: en
  reach: 4
  tags: [thriller, espionage, tense, informative, detective, fast-paced, adult]
  places: [Paris, London]
  periods: [the 1960s]
  subjects: [assassins, cat and mouse, race against time, police procedural, real historical figures, disguise]
  prizes: [Edgar Award 1972]
  minAge: 15
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - The Spy Who Came In from the Cold by John le Carré
    - The Bourne Identity by Robert Ludlum
    - The Hunt for Red October by Tom Clancy
  blurb: In 1963 a nameless Englishman is hired to shoot Charles de Gaulle. You watch him acquire the passports and the rifle while a rumpled French detective closes in, and knowing how history went turns out to be no help to your nerves.

- title: Tell No One
  author: Harlan Coben
  authorCountry: United States
  otherTitles:
    es: [No se lo digas a nadie]
    de: [Kein Sterbenswort]
    fr: [Ne le dis à personne]
    it: [Non dirlo a nessuno]
    pt: [Não Conte a Ninguém]
  year: 2001
  pages: 370
  language: en
  reach: 4
  tags: [thriller, mystery, twisty, tense, marriage, grief, fast-paced, adult]
  places: [New York City, New Jersey]
  periods: [the present day]
  subjects: [on the run, missing persons, conspiracy, grief, family secrets, twist ending]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - The Chain by Adrian McKinty
    - Gone Girl by Gillian Flynn
    - Killing Floor by Lee Child
  blurb: Eight years after his wife was murdered, Dr David Beck gets an email with a link to a street camera. She walks into the frame and looks up. That same week, the police decide he killed her.

- title: The Lost Symbol
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [El símbolo perdido]
    de: [Das verlorene Symbol]
    fr: [Le Symbole perdu]
    it: [Il simbolo perduto]
    pt: [O Símbolo Perdido]
  year: 2009
  pages: 509
  language: en
  series: Robert Langdon
  position: 3
  reach: 4
  tags: [thriller, mystery, tense, twisty, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [secret societies, codes and puzzles, race against time, conspiracy, kidnapping, architecture]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - The Name of the Rose by Umberto Eco
    - Conclave by Robert Harris
  blurb: Robert Langdon arrives at the Capitol to give a lecture and finds his mentor's severed hand pointing at the ceiling. A tattooed kidnapper gives him one night to decode a Masonic pyramid, with the CIA close behind.

- title: Inferno
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [Inferno]
    de: [Inferno]
    fr: [Inferno]
    it: [Inferno]
    pt: [Inferno]
  year: 2013
  pages: 463
  language: en
  series: Robert Langdon
  position: 4
  reach: 4
  tags: [thriller, mystery, tense, twisty, fast-paced, art, adult]
  places: [Florence, Venice, Istanbul]
  periods: [the present day]
  subjects: [codes and puzzles, race against time, amnesia, epidemics, on the run, conspiracy]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - I Am Pilgrim by Terry Hayes
    - The Bourne Identity by Robert Ludlum
    - The Name of the Rose by Umberto Eco
  blurb: Langdon wakes in a Florence hospital with a head wound, two days missing and an assassin in the corridor. A geneticist with strong views on overpopulation has hidden something dreadful, and left directions in the style of Dante.

- title: Origin
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [Origen]
    de: [Origin]
    fr: [Origine]
    it: [Origin]
    pt: [Origem]
  year: 2017
  pages: 461
  language: en
  series: Robert Langdon
  position: 5
  reach: 4
  tags: [thriller, mystery, tense, fast-paced, artificial-intelligence, adult]
  places: [Barcelona]
  periods: [the present day]
  subjects: [codes and puzzles, artificial intelligence, faith and doubt, conspiracy, architecture, on the run]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Conclave by Robert Harris
    - Dark Matter by Blake Crouch
    - I Am Pilgrim by Terry Hayes
  blurb: A tech billionaire is silenced at the Bilbao Guggenheim just before announcing a discovery that he says will finish religion. Langdon runs for Barcelona with the future queen of Spain, a talking computer and a password to guess.

- title: The Secret of Secrets
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [El último secreto]
    fr: [Le Secret des secrets]
    it: [L'ultimo segreto]
  year: 2025
  pages: 688
  language: en
  series: Robert Langdon
  position: 6
  reach: 4
  tags: [thriller, mystery, tense, twisty, fast-paced, adult]
  places: [Prague]
  periods: [the present day]
  subjects: [consciousness, conspiracy, codes and puzzles, race against time, human experiments]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Recursion by Blake Crouch
    - I Am Pilgrim by Terry Hayes
    - Conclave by Robert Harris
  blurb: Langdon is in Prague with the scientist Katherine Solomon, who is about to publish a startling book on consciousness. Then she and the manuscript both disappear, and someone is crossing the city dressed as the Golem.

- title: Deception Point
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [La conspiración]
    de: [Meteor]
    it: [La verità del ghiaccio]
    pt: [Ponto de Impacto]
  year: 2001
  pages: 556
  language: en
  reach: 4
  tags: [thriller, tense, twisty, fast-paced, adult]
  places: [the Arctic, Washington DC]
  periods: [the present day]
  subjects: [techno-thriller, conspiracy, political intrigue, scientists, elections, on the run]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - The Hunt for Red October by Tom Clancy
    - Sahara by Clive Cussler
    - Map of Bones by James Rollins
  blurb: In the middle of an election, a struggling NASA finds a meteorite full of fossils in the Arctic ice. Intelligence analyst Rachel Sexton is sent to vouch for it, notices something wrong, and is soon being hunted across a glacier.

- title: Digital Fortress
  author: Dan Brown
  authorCountry: United States
  otherTitles:
    es: [La fortaleza digital]
    de: [Diabolus]
    fr: [Forteresse digitale]
    it: [Crypto]
    pt: [Fortaleza Digital]
  year: 1998
  pages: 510
  language: en
  reach: 4
  tags: [thriller, tense, fast-paced, adult]
  places: [Maryland, Spain]
  periods: [the 1990s]
  subjects: [techno-thriller, codes and puzzles, surveillance, hackers, race against time]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Hunt for Red October by Tom Clancy
    - The Bourne Identity by Robert Ludlum
    - I Am Pilgrim by Terry Hayes
  blurb: The NSA's secret codebreaking computer has met a code that it cannot break, and its author has dropped dead in Seville. Cryptographer Susan Fletcher works the weekend while her fiancé chases a ring across the city.

- title: The Pelican Brief
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [El informe Pelícano]
    de: [Die Akte]
    fr: [L'Affaire Pélican]
    it: [Il rapporto Pelican]
    pt: [O Dossiê Pelicano]
  year: 1992
  pages: 400
  language: en
  reach: 4
  tags: [thriller, tense, fast-paced, adult]
  places: [New Orleans, Washington DC]
  periods: [the 1990s]
  subjects: [conspiracy, on the run, lawyers, journalists, political intrigue, assassins]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Tell No One by Harlan Coben
    - The Day of the Jackal by Frederick Forsyth
    - The Lincoln Lawyer by Michael Connelly
  blurb: Two Supreme Court justices are murdered in one night, and law student Darby Shaw writes up a far-fetched theory about why. It gets passed around Washington. After the car bomb, she realises that it must be right.

- title: The Client
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [El cliente]
    de: [Der Klient]
    fr: [Le Client]
    it: [Il cliente]
    pt: [O Cliente]
  year: 1993
  pages: 483
  language: en
  reach: 4
  tags: [thriller, crime, tense, fast-paced, courtroom, adult]
  places: [Tennessee, New Orleans]
  periods: [the 1990s]
  subjects: [lawyers, organised crime, FBI, unlikely friendship, underdog]
  minAge: 14
  contentNotes: [suicide, violence, death, domestic-abuse]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Defending Jacob by William Landay
    - Thirteen by Steve Cavanagh
    - Presumed Innocent by Scott Turow
  blurb: Eleven-year-old Mark Sway is sneaking a cigarette when a suicidal Mafia lawyer tells him where a senator is buried. With the FBI wanting him to talk and the mob preferring not, he hires an attorney for one dollar.

- title: The Runaway Jury
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [El jurado]
    de: [Das Urteil]
    it: [La giuria]
  year: 1996
  pages: 464
  language: en
  reach: 4
  tags: [thriller, twisty, fast-paced, courtroom, adult]
  places: [Mississippi]
  periods: [the 1990s]
  subjects: [courtroom drama, lawyers, con artists, corruption, cat and mouse]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - Thirteen by Steve Cavanagh
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
  blurb: A widow is suing a tobacco company in Biloxi, and the industry's fixer has millions to spend on the verdict. Then a woman starts ringing him to predict exactly what the jurors will do next, and to hint that they are for sale.

- title: The Rainmaker
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [Legítima defensa]
    de: [Der Regenmacher]
    fr: [L'Idéaliste]
    it: [L'uomo della pioggia]
  year: 1995
  pages: 576
  language: en
  reach: 4
  tags: [thriller, funny, emotional, medium-paced, courtroom, adult]
  places: [Tennessee]
  periods: [the 1990s]
  subjects: [courtroom drama, lawyers, underdog, fraud, cancer, justice]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, serious-illness, death, violence]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
    - To Kill a Mockingbird by Harper Lee
  blurb: "Rudy Baylor leaves law school in Memphis bankrupt and jobless, with one case: an insurer has refused a dying young man his transplant. He has never tried anything, and his partner has failed the bar exam six times."

- title: The Chamber
  author: John Grisham
  authorCountry: United States
  otherTitles:
    de: [Die Kammer]
  year: 1994
  pages: 486
  language: en
  reach: 3
  tags: [thriller, crime, dark, reflective, slow-paced, courtroom, race, family, adult]
  places: [Mississippi]
  periods: [the 1990s]
  subjects: [prison, lawyers, racism, family secrets, grandparents, justice]
  minAge: 16
  contentNotes: [racism, child-death, death, violence, suicide, addiction]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - To Kill a Mockingbird by Harper Lee
    - Defending Jacob by William Landay
  blurb: A Klansman is a month from the Mississippi gas chamber for a 1967 bombing that killed two little boys. He has sacked all his lawyers, but a young one from Chicago volunteers, and turns out to be his grandson.

- title: The Partner
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [El socio]
    de: [Der Partner]
  year: 1997
  pages: 416
  language: en
  reach: 3
  tags: [thriller, crime, twisty, fast-paced, adult]
  places: [Mississippi, Brazil]
  periods: [the 1990s]
  subjects: [lawyers, fraud, on the run, secret identity, twist ending]
  minAge: 15
  heat: closed-door
  contentNotes: [torture, violence, death]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
    - First Lie Wins by Ashley Elston
  blurb: Patrick Lanigan watched his own funeral, then stole ninety million dollars from his law firm. Four years later he is caught in Brazil and brought home to face everybody, looking oddly like a man who has prepared for this.

- title: The Street Lawyer
  author: John Grisham
  authorCountry: United States
  otherTitles:
    de: [Der Verrat]
    it: [L'avvocato di strada]
  year: 1998
  pages: 384
  language: en
  reach: 3
  tags: [thriller, hopeful, fast-paced, class, adult]
  places: [Washington DC]
  periods: [the 1990s]
  subjects: [lawyers, homelessness, starting over, poverty, justice]
  minAge: 14
  contentNotes: [child-death, death, violence, addiction]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
    - Defending Jacob by William Landay
  blurb: A homeless man takes nine lawyers hostage at a grand Washington firm and asks what they give to charity. One of them, Michael Brock, afterwards looks into why, and walks out on his career with a stolen eviction file.

- title: The Testament
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [El testamento]
    de: [Das Testament]
    fr: [Le Testament]
    it: [Il testamento]
  year: 1999
  pages: 480
  language: en
  reach: 3
  tags: [thriller, adventure, reflective, medium-paced, adult]
  places: [Brazil, Virginia]
  periods: [the 1990s]
  subjects: [inheritance, lawyers, jungle, alcoholism, redemption, Christianity]
  minAge: 15
  contentNotes: [suicide, addiction, death, serious-illness]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Presumed Innocent by Scott Turow
    - The Fifth Witness by Michael Connelly
    - The Constant Gardener by John le Carré
  blurb: A billionaire cuts his dreadful children out of his will and jumps off a balcony. The heir is a missionary somewhere in the Brazilian wetlands, and the lawyer sent upriver to find her has come straight from rehab.

- title: Sycamore Row
  author: John Grisham
  authorCountry: United States
  otherTitles:
    de: [Die Erbin]
  year: 2013
  pages: 447
  language: en
  series: Jake Brigance
  position: 2
  reach: 4
  tags: [thriller, mystery, tense, medium-paced, courtroom, race, small-town, adult]
  places: [Mississippi]
  periods: [the 1980s]
  subjects: [courtroom drama, inheritance, racism, lawyers, small town, family secrets]
  minAge: 15
  contentNotes: [suicide, racism, violence, death, addiction]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - Presumed Innocent by Scott Turow
    - Bluebird, Bluebird by Attica Locke
    - The Lincoln Lawyer by Michael Connelly
  blurb: A dying timber magnate hangs himself from a sycamore, having posted Jake Brigance a handwritten will that leaves nearly everything to his Black housekeeper. The family hires lawyers by the carload, and all Ford County asks why.

- title: A Time for Mercy
  author: John Grisham
  authorCountry: United States
  year: 2020
  pages: 464
  language: en
  series: Jake Brigance
  position: 3
  reach: 3
  tags: [thriller, crime, tense, emotional, medium-paced, courtroom, small-town, adult]
  places: [Mississippi]
  periods: [the 1990s]
  subjects: [courtroom drama, lawyers, abuse, small town, justice]
  minAge: 16
  contentNotes: [domestic-abuse, sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Defending Jacob by William Landay
    - To Kill a Mockingbird by Harper Lee
    - Presumed Innocent by Scott Turow
    - We Begin at the End by Chris Whitaker
  blurb: A slight sixteen-year-old shoots the deputy who he thinks has just beaten his mother to death. Clanton wants the gas chamber, and Jake Brigance, deep in debt, is handed the defence that no one else will touch.

- title: The Brethren
  author: John Grisham
  authorCountry: United States
  otherTitles:
    es: [La hermandad]
    de: [Die Bruderschaft]
  year: 2000
  pages: 440
  language: en
  reach: 3
  tags: [thriller, crime, twisty, medium-paced, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [prison, blackmail, con artists, elections, conspiracy]
  minAge: 15
  contentNotes: [homophobia, death, violence]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Absolute Power by David Baldacci
    - The Camel Club by David Baldacci
    - If Tomorrow Comes by Sidney Sheldon
  blurb: Three disgraced judges in a Florida prison camp run a tidy business blackmailing closeted men through the small ads. One of their pen pals is the candidate whom the CIA has decided to make president.

- title: The Broker
  author: John Grisham
  authorCountry: United States
  year: 2005
  pages: 422
  language: en
  reach: 3
  tags: [thriller, espionage, tense, medium-paced, adult]
  places: [Italy]
  periods: [the present day]
  subjects: [on the run, spies, living abroad, secret identity, language]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Bourne Identity by Robert Ludlum
    - The Day of the Jackal by Frederick Forsyth
    - Agent Running in the Field by John le Carré
  blurb: A jailed Washington lobbyist gets a surprise pardon, a new name and Italian lessons in Bologna. The CIA's plan is to leak his address to several foreign governments and see which one kills him.

- title: The Last Juror
  author: John Grisham
  authorCountry: United States
  year: 2004
  pages: 416
  language: en
  reach: 3
  tags: [thriller, crime, atmospheric, medium-paced, small-town, courtroom, race, adult]
  places: [Mississippi]
  periods: [the 1970s]
  subjects: [journalists, small town, courtroom drama, unlikely friendship, revenge]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - To Kill a Mockingbird by Harper Lee
    - The Dry by Jane Harper
    - Bluebird, Bluebird by Attica Locke
    - Presumed Innocent by Scott Turow
  blurb: In 1970 a college dropout buys a bankrupt Mississippi weekly and builds its circulation on a murder trial, at which the accused threatens the jury. Nine years later the man is paroled, and jurors begin to die.

- title: The Racketeer
  author: John Grisham
  authorCountry: United States
  year: 2012
  pages: 340
  language: en
  reach: 3
  tags: [thriller, crime, twisty, fast-paced, adult]
  places: [Virginia, Florida]
  periods: [the present day]
  subjects: [con artists, revenge, FBI, prison, wrongful conviction, lawyers]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Thirteen by Steve Cavanagh
    - First Lie Wins by Ashley Elston
  blurb: A federal judge is found dead beside an empty safe, and the FBI has nothing. Malcolm Bannister, a lawyer halfway through ten years that he did not deserve, offers a name in return for freedom and a new face.

- title: Camino Island
  author: John Grisham
  authorCountry: United States
  year: 2017
  pages: 290
  language: en
  series: Camino Island
  position: 1
  reach: 3
  tags: [thriller, mystery, lighthearted, medium-paced, books, heist, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [bookshops, heist, writers, island, art crime]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Plot by Jean Hanff Korelitz
    - Magpie Murders by Anthony Horowitz
    - Eight Perfect Murders by Peter Swanson
    - The Woman in the Library by Sulari Gentill
  blurb: Thieves take F. Scott Fitzgerald's manuscripts from a vault at Princeton. The insurers suspect a charming Florida bookseller, and pay a blocked, indebted young novelist to spend the summer getting close to him.

- title: The Guardians
  author: John Grisham
  authorCountry: United States
  year: 2019
  pages: 375
  language: en
  reach: 3
  tags: [thriller, crime, tense, hopeful, medium-paced, courtroom, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [wrongful conviction, lawyers, corruption, prison, cold case]
  minAge: 15
  contentNotes: [violence, death, racism, torture]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - The Lincoln Lawyer by Michael Connelly
    - Bluebird, Bluebird by Attica Locke
  blurb: Cullen Post, lawyer and priest, drives the South freeing innocent prisoners on almost no money. Quincy Miller has done twenty-two years for shooting an attorney, and the people who framed him would happily shoot another.

- title: The Coworker
  author: Freida McFadden
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, twisty, fast-paced, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [office life, bullying, unreliable narrator, missing persons, revenge]
  minAge: 16
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Wife Between Us by Greer Hendricks
    - None of This Is True by Lisa Jewell
    - The Last Mrs. Parrish by Liv Constantine
    - Sometimes I Lie by Alice Feeney
  blurb: Dawn from accounts, who loves turtles and is never late, fails to appear at 8.45. Natalie, the popular saleswoman in the next cubicle, raises the alarm, then finds that Dawn's emails describe their friendship rather differently.

- title: One by One
  author: Freida McFadden
  authorCountry: United States
  year: 2020
  pages: 294
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, fast-paced, survival, adult]
  places: [United States]
  periods: [the present day]
  subjects: [forest, closed circle of suspects, infidelity, troubled marriage, survival]
  minAge: 16
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - The Hunting Party by Lucy Foley
    - An Unwanted Guest by Shari Lapena
    - No Exit by Taylor Adams
    - Force of Nature by Jane Harper
  blurb: Three couples are driving to a remote inn when the minivan dies on a dirt road with no signal. They set off on foot, with two failing marriages and an affair between them, and the party starts getting smaller.

- title: The Wife Upstairs
  author: Freida McFadden
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, tense, fast-paced, marriage, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [domestic suspense, diary, gaslighting, troubled marriage, twist ending]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Verity by Colleen Hoover
    - Behind Closed Doors by B.A. Paris
    - The Last Mrs. Parrish by Liv Constantine
    - The Turn of the Key by Ruth Ware
  blurb: Sylvia is hired as companion to Victoria, who since an accident cannot walk or properly speak and lives upstairs in her handsome husband's lonely house. Victoria badly wants her to read the diary in the drawer.

- title: The Perfect Son
  author: Freida McFadden
  authorCountry: United States
  year: 2019
  pages: 373
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, dark, fast-paced, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [mothers and sons, missing persons, domestic suspense, family secrets, high school]
  minAge: 16
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Defending Jacob by William Landay
    - The Push by Ashley Audrain
    - Then She Was Gone by Lisa Jewell
    - The Couple Next Door by Shari Lapena
  blurb: Erika's son Liam is handsome, clever and charming, and she has been quietly frightened of him since he was small. When a girl from his school vanishes, the police say that he was the last to see her.

- title: Do Not Disturb
  author: Freida McFadden
  authorCountry: United States
  year: 2021
  pages: 280
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, tense, fast-paced, adult]
  places: [New England]
  periods: [the present day]
  subjects: [on the run, hotel, sisters, winter, multiple viewpoints]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - No Exit by Taylor Adams
    - Rock Paper Scissors by Alice Feeney
    - An Unwanted Guest by Shari Lapena
    - The Last Flight by Julie Clark
  blurb: Quinn has left her husband dead on the kitchen floor and is making for the border when a snowstorm forces her into a run-down motel. The owner is kind, his wife watches from a window, and a past guest never checked out.

- title: The Crash
  author: Freida McFadden
  authorCountry: United States
  year: 2025
  pages: 384
  language: en
  reach: 4
  tags: [psychological-thriller, thriller, tense, twisty, fast-paced, survival, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [pregnancy, kidnapping, winter, infertility, domestic suspense]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Misery by Stephen King
    - No Exit by Taylor Adams
    - The Last Thing to Burn by Will Dean
    - What Lies Between Us by John Marrs
  blurb: Eight months pregnant, Tegan drives into a Maine blizzard and off the road. A couple carry her to their cabin and settle her in a hospital bed in the basement, just until the snow clears. The snow clears.

- title: I Found You
  author: Lisa Jewell
  authorCountry: England
  year: 2016
  pages: 344
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, tense, medium-paced, adult]
  places: [Yorkshire]
  periods: [the present day, the 1990s]
  subjects: [amnesia, missing persons, seaside, dual timeline, hidden past]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Before I Go to Sleep by S.J. Watson
    - I Let You Go by Clare Mackintosh
    - The Last Thing He Told Me by Laura Dave
    - Into the Water by Paula Hawkins
  blurb: A single mother finds a man sitting in the rain on a Yorkshire beach with no idea who he is, and lends him her shed. In Surrey, a bride of three weeks reports her husband missing and is told that he never existed.

- title: Invisible Girl
  author: Lisa Jewell
  authorCountry: England
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, dark, twisty, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [missing persons, neighbours, outsider, multiple viewpoints, therapy]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, self-harm]
  readAlikes:
    - The Girl on the Train by Paula Hawkins
    - The Couple Next Door by Shari Lapena
    - A Slow Fire Burning by Paula Hawkins
    - Local Woman Missing by Mary Kubica
  blurb: "Seventeen-year-old Saffyre has been secretly watching her former therapist's house in Hampstead, and on Valentine's night she disappears. The street agrees on the culprit: the odd, suspended lecturer who lives opposite."

- title: The Family Remains
  author: Lisa Jewell
  authorCountry: England
  year: 2022
  pages: 384
  language: en
  series: The Family Upstairs
  position: 2
  reach: 4
  tags: [psychological-thriller, mystery, dark, twisty, medium-paced, family, adult]
  places: [London, Chicago]
  periods: [the present day]
  subjects: [family secrets, cold case, obsession, multiple viewpoints, siblings]
  minAge: 17
  contentNotes: [domestic-abuse, sexual-violence, child-abuse, death]
  readAlikes:
    - The Death of Mrs. Westaway by Ruth Ware
    - The Paris Apartment by Lucy Foley
    - Darling Girls by Sally Hepworth
    - A Slow Fire Burning by Paula Hawkins
  blurb: A bag of bones on the Thames foreshore leads a detective to an old scandal at a Chelsea mansion. Meanwhile a jeweller hears that her husband is dead in France, and Henry Lamb goes to Chicago after a man who does not want finding.

- title: The Lying Game
  author: Ruth Ware
  authorCountry: England
  year: 2017
  pages: 370
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, atmospheric, slow-paced, friendship, school, adult]
  places: [England]
  periods: [the present day]
  subjects: [boarding school, female friendship, hidden past, seaside, motherhood]
  minAge: 16
  contentNotes: [death, addiction, suicide]
  readAlikes:
    - The Secret Place by Tana French
    - Into the Water by Paula Hawkins
    - In My Dreams I Hold a Knife by Ashley Winstead
    - The Hunting Party by Lucy Foley
  blurb: "A dog finds a human bone in the marsh at Salten, and three women get the same text: I need you. At boarding school the four friends scored points for lying, and one lie has been holding for seventeen years."

- title: Zero Days
  author: Ruth Ware
  authorCountry: England
  year: 2023
  pages: 368
  language: en
  reach: 3
  tags: [thriller, mystery, tense, fast-paced, grief, adult]
  places: [London]
  periods: [the present day]
  subjects: [on the run, hackers, grief, strong heroine, conspiracy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - Tell No One by Harlan Coben
    - The Last Flight by Julie Clark
    - The Last Thing He Told Me by Laura Dave
    - Famous Last Words by Gillian McAllister
  blurb: Jack and her husband break into companies to test their security. She comes home from a job to find him murdered and herself the suspect, so she walks out of the police station and puts her skills to use.

- title: One Perfect Couple
  author: Ruth Ware
  authorCountry: England
  year: 2024
  pages: 400
  language: en
  reach: 3
  tags: [thriller, psychological-thriller, tense, fast-paced, survival, adult]
  periods: [the present day]
  subjects: [reality television, island, survival, closed circle of suspects, abuse]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The Guest List by Lucy Foley
    - Lord of the Flies by William Golding
    - The Fury by Alex Michaelides
  blurb: A virologist agrees to join her actor boyfriend on a reality show on a tropical island. A storm takes away the boat and crew, leaving the contestants with very little water and one man who has appointed himself to share it out.

- title: The Woman in Suite 11
  author: Ruth Ware
  authorCountry: England
  year: 2025
  pages: 400
  language: en
  series: Lo Blacklock
  position: 2
  reach: 3
  tags: [thriller, mystery, tense, twisty, fast-paced, adult]
  places: [Switzerland, England]
  periods: [the present day]
  subjects: [hotel, journalists, the very rich, on the run, cat and mouse]
  minAge: 16
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - The Sanatorium by Sarah Pearse
    - The Last Flight by Julie Clark
    - The Paris Apartment by Lucy Foley
    - First Lie Wins by Ashley Elston
  blurb: Hoping to restart her career after children, Lo Blacklock attends the opening of a billionaire's hotel on Lake Geneva. A late summons to his suite produces a woman who says that she is his mistress and needs help to escape.

- title: Survive the Night
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2021
  pages: 324
  language: en
  reach: 3
  tags: [thriller, psychological-thriller, tense, twisty, fast-paced, serial-killer, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [road trip, serial killers, unreliable narrator, cat and mouse, film and television]
  minAge: 16
  contentNotes: [violence, death, torture]
  readAlikes:
    - No Exit by Taylor Adams
    - I'm Thinking of Ending Things by Iain Reid
    - A Flicker in the Dark by Stacy Willingham
    - The Woman in the Window by A.J. Finn
  blurb: In 1991, film student Charlie takes a night-time lift to Ohio with a stranger from the ride board. His story has holes, and he may be the man who killed her roommate, but she sometimes sees scenes that are not happening.

- title: Middle of the Night
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [thriller, mystery, atmospheric, twisty, medium-paced, ghosts, adult]
  places: [New Jersey]
  periods: [the present day, the 1990s]
  subjects: [cold case, suburbia, missing persons, dual timeline, guilt]
  minAge: 15
  contentNotes: [child-death, death, violence]
  readAlikes:
    - The Chalk Man by C.J. Tudor
    - The Whisper Man by Alex North
    - Hidden Pictures by Jason Rekulak
    - The God of the Woods by Liz Moore
  blurb: At ten, Ethan woke in a tent in his own back garden to find the side slit and his best friend gone. Thirty years on he is back in the cul-de-sac, not sleeping, and someone keeps leaving a baseball on the lawn.

- title: With a Vengeance
  author: Riley Sager
  realNames: [Todd Ritter]
  authorCountry: United States
  year: 2025
  pages: 400
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, tense, fast-paced, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [trains, revenge, closed circle of suspects, whodunit, race against time]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Murder on the Orient Express by Agatha Christie
    - Everyone on This Train Is a Suspect by Benjamin Stevenson
    - And Then There Were None by Agatha Christie
    - Daisy Darker by Alice Feeney
  blurb: In 1954 Anna Matheson lures the six people who destroyed her family on to a non-stop night train to Chicago, where the FBI will be waiting. When someone starts killing them, she has to keep her enemies alive.

- title: Good Bad Girl
  author: Alice Feeney
  authorCountry: England
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, medium-paced, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [mothers and daughters, kidnapping, multiple viewpoints, old age, family secrets]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - Then She Was Gone by Lisa Jewell
    - The Mother-in-Law by Sally Hepworth
    - A Slow Fire Burning by Paula Hawkins
    - Darling Girls by Sally Hepworth
  blurb: Twenty years after a baby was taken from a pushchair in a supermarket, there is a murder at a London care home. Eighty-year-old Edith picks that day to escape, helped by a young cleaner who is lying about nearly everything.

- title: I Know Who You Are
  author: Alice Feeney
  authorCountry: England
  year: 2019
  pages: 304
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, fast-paced, adult]
  places: [London]
  periods: [the present day, the 1980s]
  subjects: [missing persons, stalking, hidden past, dual timeline, unreliable narrator]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, violence, animal-death, death]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - Before I Go to Sleep by S.J. Watson
    - What Lies Between Us by John Marrs
    - Behind Her Eyes by Sarah Pinborough
  blurb: An actress comes home to find her husband gone, and the police have film of her emptying their account. She has no memory of it. She has also been playing a part since she was a little girl, and someone knows.

- title: The Good Girl
  author: Mary Kubica
  authorCountry: United States
  year: 2014
  pages: 352
  language: en
  reach: 4
  tags: [psychological-thriller, mystery, twisty, tense, medium-paced, family, adult]
  places: [Chicago, Minnesota]
  periods: [the present day]
  subjects: [kidnapping, amnesia, multiple viewpoints, twist ending, winter]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - Still Missing by Chevy Stevens
    - Then She Was Gone by Lisa Jewell
    - The Couple Next Door by Shari Lapena
  blurb: A Chicago judge's daughter leaves a bar with a man who has been paid to abduct her. Instead of handing her over he hides her in a Minnesota cabin. Months later she is home, answering to another name and remembering nothing.

- title: Luckiest Girl Alive
  author: Jessica Knoll
  authorCountry: United States
  year: 2015
  pages: 341
  language: en
  reach: 4
  tags: [psychological-thriller, dark, twisty, medium-paced, school, class, adult]
  places: [New York City, Pennsylvania]
  periods: [the present day]
  subjects: [hidden past, trauma, high school, dual timeline, female rage, social class]
  minAge: 18
  contentNotes: [sexual-violence, violence, child-death, eating-disorder, death]
  readAlikes:
    - Sharp Objects by Gillian Flynn
    - Gone Girl by Gillian Flynn
    - In My Dreams I Hold a Knife by Ashley Winstead
    - I Have Some Questions for You by Rebecca Makkai
  blurb: Ani has starved and schemed her way to a magazine job and an old-money fiancé. Weeks before the wedding she agrees to appear in a documentary about what happened at her private school, where she was called TifAni.

- title: Reconstructing Amelia
  author: Kimberly McCreight
  authorCountry: United States
  year: 2013
  pages: 382
  language: en
  reach: 3
  tags: [mystery, thriller, sad, twisty, fast-paced, school, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mothers and daughters, bullying, secret societies, high school, social media]
  minAge: 16
  contentNotes: [child-death, suicide, homophobia]
  readAlikes:
    - Defending Jacob by William Landay
    - Big Little Lies by Liane Moriarty
    - Everything I Never Told You by Celeste Ng
    - Then She Was Gone by Lisa Jewell
  blurb: By the time Kate reaches her daughter's Brooklyn private school, Amelia has fallen from the roof. It is ruled suicide. Then an anonymous text says that she didn't jump, and Kate starts reading her messages.

- title: The Silent Wife
  author: A.S.A. Harrison
  authorCountry: Canada
  year: 2013
  pages: 326
  language: en
  reach: 3
  tags: [psychological-thriller, dark, slow-paced, marriage, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [troubled marriage, infidelity, domestic suspense, revenge, therapy]
  minAge: 16
  contentNotes: [death, violence, child-abuse]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - The Kind Worth Killing by Peter Swanson
    - The Wife Between Us by Greer Hendricks
    - My Lovely Wife by Samantha Downing
  blurb: For twenty years Jodi has cooked beautiful dinners and ignored Todd's affairs. Now he is leaving, and as they never married she is entitled to nothing. They take turns narrating the months in which she becomes a killer.

- title: Before the Fall
  author: Noah Hawley
  authorCountry: United States
  year: 2016
  pages: 391
  language: en
  reach: 3
  tags: [thriller, mystery, reflective, tense, medium-paced, survival, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [disasters, the media, the very rich, multiple viewpoints, aviation, painting]
  prizes: [Edgar Award 2017]
  minAge: 16
  contentNotes: [death, child-death, addiction]
  readAlikes:
    - Falling by T.J. Newman
    - The Last Flight by Julie Clark
    - Gone Girl by Gillian Flynn
    - Defending Jacob by William Landay
  blurb: A private jet drops into the sea minutes out of Martha's Vineyard. A failed painter swims ashore with a media mogul's four-year-old son, and is a hero until cable news starts asking what he was doing on board.

- title: Still Missing
  author: Chevy Stevens
  authorCountry: Canada
  year: 2010
  pages: 342
  language: en
  reach: 3
  tags: [psychological-thriller, dark, tense, fast-paced, survival, adult]
  places: [British Columbia]
  periods: [the present day]
  subjects: [kidnapping, trauma, therapy, survival, twist ending]
  minAge: 18
  contentNotes: [sexual-violence, child-death, violence, torture, death]
  readAlikes:
    - The Last Thing to Burn by Will Dean
    - Room by Emma Donoghue
    - Pretty Girls by Karin Slaughter
    - The Butterfly Garden by Dot Hutchison
  blurb: An estate agent is abducted from an open house and kept for a year in a mountain cabin. She tells it to her therapist one session at a time, while the police work out why she in particular was chosen.

- title: The Butterfly Garden
  author: Dot Hutchison
  authorCountry: United States
  year: 2016
  pages: 286
  language: en
  series: The Collector
  position: 1
  reach: 4
  tags: [psychological-thriller, crime, dark, tense, medium-paced, serial-killer, adult]
  places: [United States]
  periods: [the present day]
  subjects: [kidnapping, serial killers, FBI, female friendship, trauma]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - Still Missing by Chevy Stevens
    - Pretty Girls by Karin Slaughter
    - The Silence of the Lambs by Thomas Harris
  blurb: The FBI has pulled a group of young women out of a rich man's glasshouse, each with wings tattooed on her back. The one they all look to sits in the interview room, explaining the Gardener's collection at her own pace.

- title: Into the Darkest Corner
  author: Elizabeth Haynes
  authorCountry: England
  year: 2011
  pages: 400
  language: en
  reach: 3
  tags: [psychological-thriller, dark, tense, fast-paced, mental-health, adult]
  places: [London]
  periods: [the present day]
  subjects: [abuse, stalking, trauma, dual timeline, gaslighting]
  minAge: 18
  heat: open-door
  contentNotes: [domestic-abuse, sexual-violence, violence, torture, death]
  readAlikes:
    - Behind Closed Doors by B.A. Paris
    - I Let You Go by Clare Mackintosh
    - Before I Go to Sleep by S.J. Watson
    - Still Missing by Chevy Stevens
  blurb: In 2003 Catherine meets a gorgeous man whom all her friends adore. Four years later she lives alone in London and checks her locks for hours every day. She is just beginning to improve when she hears that he is being released.

- title: The Grownup
  author: Gillian Flynn
  authorCountry: United States
  year: 2014
  pages: 64
  language: en
  reach: 3
  tags: [psychological-thriller, short-stories, horror, twisty, dark, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [con artists, haunted house, twist ending, novella, unreliable narrator]
  minAge: 18
  contentNotes: [scary]
  readAlikes:
    - The Turn of the Key by Ruth Ware
    - Home Before Dark by Riley Sager
    - Hidden Pictures by Jason Rekulak
    - The Haunting of Hill House by Shirley Jackson
  blurb: A sex worker with a bad wrist moves into fake aura reading, and offers to cleanse a rich client's Victorian house for a large fee. Then she meets the teenage stepson, and begins to wonder who is conning whom.

- title: Night Film
  author: Marisha Pessl
  authorCountry: United States
  year: 2013
  pages: 602
  language: en
  reach: 3
  tags: [thriller, mystery, horror, dark, atmospheric, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [film and television, journalists, obsession, the occult, told in documents]
  minAge: 17
  contentNotes: [suicide, scary, violence, death]
  readAlikes:
    - The Secret History by Donna Tartt
    - Shutter Island by Dennis Lehane
    - House of Leaves by Mark Z. Danielewski
    - The Girl with the Dragon Tattoo by Stieg Larsson
  blurb: The daughter of a reclusive horror director is found dead in a Manhattan warehouse. A journalist who has already ruined himself over her father tries again, through cuttings, fan sites and what begins to feel like one of the films.

- title: The Woods
  author: Harlan Coben
  authorCountry: United States
  otherTitles:
    es: [El bosque]
    fr: [Dans les bois]
  year: 2007
  pages: 404
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, fast-paced, courtroom, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [cold case, summer camp, family secrets, missing persons, lawyers]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Last Time I Lied by Riley Sager
    - The God of the Woods by Liz Moore
    - In the Woods by Tana French
  blurb: Twenty years ago four teenagers walked into the woods at summer camp, and only two bodies were found. Prosecutor Paul Copeland's sister was one of the missing. Now the other has turned up, middle-aged and freshly murdered.

- title: The Stranger
  author: Harlan Coben
  authorCountry: United States
  year: 2015
  pages: 386
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, fast-paced, marriage, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [blackmail, suburbia, missing persons, family secrets, the internet]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - The Couple Next Door by Shari Lapena
    - Gone Girl by Gillian Flynn
    - Watching You by Lisa Jewell
  blurb: At a youth lacrosse meeting, a man whom Adam has never seen tells him that his wife faked her pregnancy. Adam checks, then asks her. She requests a little time to explain, and disappears.

- title: Six Years
  author: Harlan Coben
  authorCountry: United States
  otherTitles:
    fr: [Six ans déjà]
  year: 2013
  pages: 351
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, fast-paced, adult]
  places: [Massachusetts, Vermont]
  periods: [the present day]
  subjects: [missing persons, secret identity, hidden past, conspiracy, university]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - The Last Flight by Julie Clark
    - First Lie Wins by Ashley Elston
    - I Found You by Lisa Jewell
  blurb: Jake watched the love of his life marry another man and promised to leave them alone. Six years later he sees the husband's obituary and goes to the funeral, where the widow is somebody else entirely.

- title: I Will Find You
  author: Harlan Coben
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [thriller, mystery, tense, twisty, fast-paced, family, adult]
  places: [Maine, Massachusetts]
  periods: [the present day]
  subjects: [wrongful conviction, fathers and sons, on the run, prison, escape]
  minAge: 16
  contentNotes: [child-death, violence, death]
  readAlikes:
    - The Chain by Adrian McKinty
    - Zero Days by Ruth Ware
    - Famous Last Words by Gillian McAllister
    - Wrong Place Wrong Time by Gillian McAllister
  blurb: David is five years into a life sentence for killing his small son when a visitor shows him a recent holiday snap. The boy in the background has Matthew's birthmark. The first thing to do is get out of prison.

- title: Fool Me Once
  author: Harlan Coben
  authorCountry: United States
  year: 2016
  pages: 390
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, fast-paced, family, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [veterans, family secrets, twist ending, the very rich, conspiracy]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - The Last Thing He Told Me by Laura Dave
    - Not a Happy Family by Shari Lapena
    - The Silent Patient by Alex Michaelides
  blurb: Days after burying her murdered husband, ex-army pilot Maya checks the nanny cam and sees him playing with their daughter. The nanny responds with pepper spray, and the rich in-laws suggest that Maya is unwell.

- title: Call for the Dead
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    es: [Llamada para el muerto]
    fr: [L'Appel du mort]
  year: 1961
  pages: 160
  language: en
  reach: 3
  tags: [espionage, mystery, atmospheric, medium-paced, adult]
  places: [London]
  periods: [the Cold War]
  subjects: [spies, murder, betrayal, whodunit, older protagonist]
  minAge: 14
  contentNotes: [suicide, violence, death]
  readAlikes:
    - Slow Horses by Mick Herron
    - Dead Lions by Mick Herron
    - The Secret Hours by Mick Herron
    - Our Man in Havana by Graham Greene
  blurb: "A Foreign Office man apparently shoots himself after a perfectly friendly security interview with George Smiley. While Smiley is visiting the widow the telephone rings: it is the alarm call that the dead man booked."

- title: The Honourable Schoolboy
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    es: [El honorable colegial]
    fr: [Comme un collégien]
    it: [L'onorevole scolaro]
  year: 1977
  pages: 608
  language: en
  series: The Karla Trilogy
  position: 2
  reach: 3
  tags: [espionage, thriller, atmospheric, challenging, slow-paced, adult]
  places: [Hong Kong, Southeast Asia, London]
  periods: [the 1970s, the Cold War]
  subjects: [spies, journalists, betrayal, empire, doomed love]
  prizes: [Gold Dagger 1977]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Damascus Station by David McCloskey
    - The Secret Hours by Mick Herron
    - The Sympathizer by Viet Thanh Nguyen
    - Slow Horses by Mick Herron
  blurb: Left in charge of a ruined service, Smiley finds Moscow money flowing to a Hong Kong tycoon. He sends out Jerry Westerby, a shambling journalist, who follows it through a collapsing Indochina and develops feelings.

- title: Smiley's People
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    es: [La gente de Smiley]
    fr: [Les Gens de Smiley]
    it: [Tutti gli uomini di Smiley]
  year: 1979
  pages: 416
  language: en
  series: The Karla Trilogy
  position: 3
  reach: 3
  tags: [espionage, thriller, atmospheric, reflective, slow-paced, adult]
  places: [London, Switzerland, Germany]
  periods: [the 1970s, the Cold War]
  subjects: [spies, cat and mouse, older protagonist, exile, blackmail]
  minAge: 15
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Secret Hours by Mick Herron
    - Spook Street by Mick Herron
    - Damascus Station by David McCloskey
    - Gorky Park by Martin Cruz Smith
  blurb: An old émigré general is shot on Hampstead Heath, and Smiley is fetched from retirement to tidy up. He finds instead that Karla has at last done something human, and must decide whether to use it.

- title: The Night Manager
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    de: [Der Nachtmanager]
  year: 1993
  pages: 480
  language: en
  reach: 3
  tags: [espionage, thriller, tense, slow-paced, adult]
  places: [the Caribbean, Switzerland, London]
  periods: [the 1990s]
  subjects: [spies, secret identity, revenge, corruption, the very rich]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Damascus Station by David McCloskey
    - I Am Pilgrim by Terry Hayes
    - The Day of the Jackal by Frederick Forsyth
    - Slow Horses by Mick Herron
  blurb: A Zurich hotel's night manager recognises a guest as the arms dealer whom he blames for a woman's death. British intelligence builds him a criminal past and slips him into the household. The greater danger is in Whitehall.

- title: The Constant Gardener
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  otherTitles:
    es: [El jardinero fiel]
    de: [Der ewige Gärtner]
    fr: [La Constance du jardinier]
    it: [Il giardiniere tenace]
    pt: [O Jardineiro Fiel]
  year: 2001
  pages: 560
  language: en
  reach: 3
  tags: [thriller, espionage, sad, tense, slow-paced, grief, marriage, adult]
  places: [Kenya]
  periods: [the present day]
  subjects: [conspiracy, corruption, grief, diplomacy, activism, medicine]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, sexual-violence, death, pregnancy-loss]
  readAlikes:
    - The Pelican Brief by John Grisham
    - The Secret Hours by Mick Herron
    - Damascus Station by David McCloskey
    - Gorky Park by Martin Cruz Smith
  blurb: A mild British diplomat's young wife is murdered in northern Kenya, and the High Commission hints at a lover. He leaves his flower beds to retrace her inquiries into a drug trial, and gets to know her rather late.

- title: Clown Town
  author: Mick Herron
  authorCountry: England
  year: 2025
  pages: 352
  language: en
  series: Slough House
  position: 9
  reach: 3
  tags: [espionage, thriller, funny, dark, medium-paced, adult]
  places: [London, Oxford]
  periods: [the present day]
  subjects: [spies, dark comedy, blackmail, political satire, ensemble cast]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - A Legacy of Spies by John le Carré
    - Agent Running in the Field by John le Carré
    - The Spy Coast by Tess Gerritsen
    - Tinker, Tailor, Soldier, Spy by John le Carré
  blurb: A book is missing from the library that River Cartwright's grandfather left to Oxford, and some pensioned-off spies are threatening to talk about Northern Ireland. Diana Taverner sees a use for them. Jackson Lamb's people get in the way.

- title: Our Man in Havana
  author: Graham Greene
  authorCountry: England
  otherTitles:
    es: [Nuestro hombre en La Habana]
    de: [Unser Mann in Havanna]
    fr: [Notre agent à La Havane]
  year: 1958
  pages: 228
  language: en
  reach: 3
  tags: [espionage, satire, classics, funny, medium-paced, adult]
  places: [Cuba]
  periods: [the 1950s, the Cold War]
  subjects: [spies, political satire, dark comedy, fathers and daughters, reluctant hero]
  minAge: 14
  heat: none
  contentNotes: [death, violence, racism, animal-death]
  readAlikes:
    - Slow Horses by Mick Herron
    - Call for the Dead by John le Carré
    - Dead Lions by Mick Herron
    - Catch-22 by Joseph Heller
  blurb: A vacuum cleaner salesman with an expensive daughter agrees to spy for Britain, invents his agents and sends London drawings of cleaner parts as secret weapons. It goes very well until the invented people start dying.

- title: Casino Royale
  author: Ian Fleming
  authorCountry: England
  year: 1953
  pages: 181
  language: en
  series: James Bond
  position: 1
  reach: 4
  tags: [espionage, thriller, classics, tense, fast-paced, adult]
  places: [France]
  periods: [the 1950s, the Cold War]
  subjects: [spies, games, betrayal, doomed love, cat and mouse]
  minAge: 16
  heat: closed-door
  contentNotes: [torture, violence, death, suicide]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - The Bourne Identity by Robert Ludlum
    - The Spy Who Came In from the Cold by John le Carré
    - The Thirty-Nine Steps by John Buchan
  blurb: A Soviet paymaster has lost his employers' money and means to win it back at baccarat. London sends its best gambler to bankrupt him. James Bond, on seventy cigarettes a day, resents being given a woman as assistant.

- title: The Thirty-Nine Steps
  author: John Buchan
  authorCountry: Scotland
  alsoKnownAs:
    - The 39 Steps by John Buchan
  otherTitles:
    es: [Los 39 escalones]
    fr: [Les Trente-neuf Marches]
  year: 1915
  pages: 133
  language: en
  series: Richard Hannay
  position: 1
  reach: 3
  tags: [espionage, thriller, classics, adventure, tense, fast-paced, adult]
  places: [Scotland, London]
  periods: [the 1910s]
  subjects: [on the run, spies, conspiracy, disguise, codes and puzzles]
  minAge: 13
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Secret Adversary by Agatha Christie
    - Eye of the Needle by Ken Follett
    - His Last Bow by Arthur Conan Doyle
    - Casino Royale by Ian Fleming
  blurb: Richard Hannay is bored with London until a neighbour who knows of a German plot is skewered to his floor. He leaves dressed as the milkman and is chased across the Scottish moors by police, spies and an aeroplane.

- title: Eye of the Needle
  author: Ken Follett
  authorCountry: Wales
  alsoKnownAs:
    - Storm Island by Ken Follett
  otherTitles:
    es: [La isla de las tormentas]
    de: [Die Nadel]
    fr: [L'Arme à l'œil]
    it: [La cruna dell'ago]
    pt: [O Buraco da Agulha]
  year: 1978
  pages: 368
  language: en
  reach: 4
  tags: [espionage, thriller, historical-fiction, tense, fast-paced, war, adult]
  places: [England, the Scottish islands]
  periods: [the Second World War]
  subjects: [spies, cat and mouse, island, race against time, strong heroine]
  prizes: [Edgar Award 1979]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - The Eagle Has Landed by Jack Higgins
    - The Odessa File by Frederick Forsyth
    - Fatherland by Robert Harris
  blurb: In 1944 Germany's best spy in Britain discovers that the army massing in East Anglia is made of plywood. He has only to reach a U-boat, but a storm wrecks him on a Scottish island, at the door of an unhappy young wife.

- title: The Eagle Has Landed
  author: Jack Higgins
  realNames: [Henry Patterson]
  authorCountry: England
  otherTitles:
    es: [Ha llegado el águila]
    de: [Der Adler ist gelandet]
  year: 1975
  pages: 390
  language: en
  series: Liam Devlin
  position: 1
  reach: 3
  tags: [thriller, historical-fiction, espionage, tense, fast-paced, war, adult]
  places: [England]
  periods: [the Second World War]
  subjects: [soldiers, spies, kidnapping, village life, Nazi Germany]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Eye of the Needle by Ken Follett
    - The Day of the Jackal by Frederick Forsyth
    - The Odessa File by Frederick Forsyth
    - Fatherland by Robert Harris
  blurb: In November 1943 German paratroopers dressed as Poles drop into Norfolk to kidnap Churchill, with an IRA man to smooth the way. The plan is sound until one of them does something decent in front of the village.

- title: The Odessa File
  author: Frederick Forsyth
  authorCountry: England
  otherTitles:
    de: [Die Akte Odessa]
    it: [Dossier Odessa]
  year: 1972
  pages: 334
  language: en
  reach: 3
  tags: [thriller, espionage, tense, medium-paced, adult]
  places: [Germany]
  periods: [the 1960s]
  subjects: [journalists, secret societies, the Holocaust, revenge, secret identity]
  minAge: 16
  contentNotes: [violence, death, suicide, torture, racism]
  readAlikes:
    - Eye of the Needle by Ken Follett
    - Fatherland by Robert Harris
    - The Eagle Has Landed by Jack Higgins
    - The Redbreast by Jo Nesbø
  blurb: In 1963 a Hamburg reporter reads the diary of a Holocaust survivor who has just gassed himself, and sets out to find the commandant of the Riga ghetto. To get close he must pass as a former SS man.

- title: Fatherland
  author: Robert Harris
  authorCountry: England
  otherTitles:
    es: [Patria]
    de: [Vaterland]
  year: 1992
  pages: 380
  language: en
  reach: 4
  tags: [thriller, mystery, dark, tense, medium-paced, detective, adult]
  places: [Berlin]
  periods: [the 1960s]
  subjects: [alternate history, Nazi Germany, conspiracy, the Holocaust, police procedural]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - Gorky Park by Martin Cruz Smith
    - Child 44 by Tom Rob Smith
    - The Odessa File by Frederick Forsyth
    - 1984 by George Orwell
  blurb: Berlin in 1964 is preparing for Hitler's seventy-fifth birthday when a retired official is pulled from a lake. Detective Xavier March finds that the men who attended one meeting in 1942 are nearly all dead.

- title: Patriot Games
  author: Tom Clancy
  authorCountry: United States
  otherTitles:
    es: [Juego de patriotas]
    de: [Die Stunde der Patrioten]
  year: 1987
  pages: 540
  language: en
  reach: 4
  tags: [thriller, espionage, tense, medium-paced, family, adult]
  places: [London, Maryland]
  periods: [the 1980s]
  subjects: [terrorism, revenge, spies, techno-thriller, monarchy]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - American Assassin by Vince Flynn
    - The Bourne Identity by Robert Ludlum
    - The Terminal List by Jack Carr
  blurb: On holiday in London, history teacher Jack Ryan runs towards an ambush and saves the Prince and Princess of Wales. The Irish splinter group responsible takes it personally, and follows his family home to Maryland.

- title: Clear and Present Danger
  author: Tom Clancy
  authorCountry: United States
  year: 1989
  pages: 688
  language: en
  reach: 3
  tags: [thriller, espionage, tense, medium-paced, war, adult]
  places: [Colombia, Washington DC]
  periods: [the 1980s]
  subjects: [drug trade, soldiers, political intrigue, techno-thriller, betrayal]
  minAge: 16
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Terminal List by Jack Carr
    - American Assassin by Vince Flynn
    - I Am Pilgrim by Terry Hayes
    - The Day of the Jackal by Frederick Forsyth
  blurb: In an election year the president quietly sends soldiers into Colombia to hurt the cartels. When the operation becomes embarrassing, Washington cuts them off, and Jack Ryan, who was never told, goes to get them out.

- title: Red Storm Rising
  author: Tom Clancy
  authorCountry: United States
  otherTitles:
    de: [Im Sturm]
    fr: [Tempête rouge]
  year: 1986
  pages: 725
  language: en
  reach: 3
  tags: [thriller, tense, medium-paced, war, adult]
  places: [Germany, Iceland, at sea]
  periods: [the 1980s, the Cold War]
  subjects: [techno-thriller, naval warfare, air war, soldiers, the Soviet Union, ensemble cast]
  minAge: 16
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Eagle Has Landed by Jack Higgins
    - The Terminal List by Jack Carr
    - Eye of the Needle by Ken Follett
    - Damascus Station by David McCloskey
  blurb: Saboteurs destroy a vital Soviet refinery, and the Politburo decides to take the Gulf's oil after first knocking out NATO. The war is followed from tanks, frigates and submarines, and by one weatherman stranded in Iceland.

- title: The Bourne Supremacy
  author: Robert Ludlum
  authorCountry: United States
  year: 1986
  pages: 646
  language: en
  series: Jason Bourne
  position: 2
  reach: 3
  tags: [espionage, thriller, tense, fast-paced, adult]
  places: [Hong Kong]
  periods: [the 1980s]
  subjects: [spies, assassins, kidnapping, conspiracy, identity]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - I Am Pilgrim by Terry Hayes
    - Orphan X by Gregg Hurwitz
    - American Assassin by Vince Flynn
  blurb: Someone is killing in Hong Kong under the name of Jason Bourne. To make David Webb go back to being the original, his own government arranges for his wife to be kidnapped. She proves hard to keep.

- title: The Bourne Ultimatum
  author: Robert Ludlum
  authorCountry: United States
  year: 1990
  pages: 662
  language: en
  series: Jason Bourne
  position: 3
  reach: 3
  tags: [espionage, thriller, tense, fast-paced, adult]
  places: [the Caribbean, Paris, Russia]
  subjects: [spies, assassins, cat and mouse, conspiracy, revenge]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Day of the Jackal by Frederick Forsyth
    - I Am Pilgrim by Terry Hayes
    - Orphan X by Gregg Hurwitz
    - American Assassin by Vince Flynn
  blurb: Carlos the Jackal is ageing and wants to kill Jason Bourne before he goes. David Webb, now fifty and a father, hides his family and sets a trap that runs from the Caribbean to a Soviet school for spies.

- title: American Assassin
  author: Vince Flynn
  authorCountry: United States
  year: 2010
  pages: 435
  language: en
  series: Mitch Rapp
  position: 1
  reach: 3
  tags: [thriller, espionage, tense, fast-paced, adult]
  places: [Lebanon, United States]
  subjects: [assassins, training, terrorism, revenge, spies]
  minAge: 17
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Terminal List by Jack Carr
    - Orphan X by Gregg Hurwitz
    - I Am Pilgrim by Terry Hayes
    - The Bourne Identity by Robert Ludlum
  blurb: A college lacrosse star loses his girlfriend over Lockerbie and is recruited to a CIA unit that does not exist. His trainer cannot stand him. Their first operations lead to Beirut, where the other side is waiting.

- title: Absolute Power
  author: David Baldacci
  authorCountry: United States
  otherTitles:
    es: [Poder absoluto]
  year: 1996
  pages: 469
  language: en
  reach: 3
  tags: [thriller, crime, tense, fast-paced, adult]
  places: [Washington DC, Virginia]
  periods: [the 1990s]
  subjects: [American presidents, conspiracy, thieves, corruption, lawyers]
  minAge: 17
  contentNotes: [violence, sexual-violence, death, suicide]
  readAlikes:
    - The Pelican Brief by John Grisham
    - The Firm by John Grisham
    - Without Fail by Lee Child
    - The Day of the Jackal by Frederick Forsyth
  blurb: An elderly burglar, trapped behind a two-way mirror, watches a drunken man attack a billionaire's wife and two bodyguards shoot her. The man is the president. The burglar leaves with the one thing that proves it.

- title: The Camel Club
  author: David Baldacci
  authorCountry: United States
  year: 2005
  pages: 448
  language: en
  series: Camel Club
  position: 1
  reach: 3
  tags: [thriller, espionage, tense, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [conspiracy, terrorism, hidden past, political intrigue, older protagonist]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Spy Coast by Tess Gerritsen
    - The Pelican Brief by John Grisham
    - Without Fail by Lee Child
    - I Am Pilgrim by Terry Hayes
  blurb: Four ageing misfits meet at night to swap conspiracy theories, led by a cemetery caretaker who calls himself Oliver Stone. Then they witness the murder of an intelligence analyst, and are for once on to something.

- title: Sahara
  author: Clive Cussler
  authorCountry: United States
  year: 1992
  pages: 568
  language: en
  reach: 3
  tags: [adventure, thriller, tense, fast-paced, adult]
  places: [Africa]
  periods: [the 1990s]
  subjects: [desert, treasure hunt, the environment, escape, race against time]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Deception Point by Dan Brown
    - Map of Bones by James Rollins
    - Jurassic Park by Michael Crichton
    - The Hunt for Red October by Tom Clancy
  blurb: Dirk Pitt takes an armed yacht up the Niger to find the source of a poison that could kill the oceans. He meets a dictator, a slave mine and a great deal of sand, some of it covering a Confederate ironclad.

- title: Map of Bones
  author: James Rollins
  realNames: [James Czajkowski]
  authorCountry: United States
  year: 2005
  pages: 523
  language: en
  reach: 3
  tags: [thriller, adventure, tense, fast-paced, adult]
  places: [Rome, Germany]
  periods: [the present day]
  subjects: [secret societies, treasure hunt, codes and puzzles, alchemy, race against time]
  minAge: 16
  contentNotes: [violence, death, torture]
  readAlikes:
    - Angels & Demons by Dan Brown
    - The Da Vinci Code by Dan Brown
    - Sahara by Clive Cussler
    - The Lost Symbol by Dan Brown
  blurb: Men dressed as monks massacre the congregation of Cologne Cathedral and steal the bones of the Magi. Sigma Force, who are scientists with guns, join a Vatican scholar in a race through the wonders of the ancient world.

- title: If Tomorrow Comes
  author: Sidney Sheldon
  authorCountry: United States
  otherTitles:
    es: [Si hubiera un mañana]
    pt: [Se Houver Amanhã]
  year: 1985
  pages: 384
  language: en
  reach: 4
  tags: [thriller, crime, twisty, fast-paced, heist, adult]
  places: [New Orleans, Europe]
  periods: [the 1980s]
  subjects: [con artists, revenge, heist, prison, strong heroine]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, suicide, violence, pregnancy-loss]
  readAlikes:
    - First Lie Wins by Ashley Elston
    - The Partner by John Grisham
    - The Last Mrs. Parrish by Liv Constantine
    - The Count of Monte Cristo by Alexandre Dumas
  blurb: Tracy Whitney is about to marry well when the New Orleans mob frames her and she gets fifteen years. She comes out early, ruins those responsible and, finding herself unemployable, takes up jewel theft across Europe.

- title: Coma
  author: Robin Cook
  authorCountry: United States
  year: 1977
  pages: 381
  language: en
  reach: 3
  tags: [thriller, mystery, tense, fast-paced, medicine, adult]
  places: [Boston]
  periods: [the 1970s]
  subjects: [hospital, conspiracy, doctors and nurses, sexism, amateur sleuth]
  minAge: 16
  contentNotes: [death, violence, serious-illness]
  readAlikes:
    - The Surgeon by Tess Gerritsen
    - The Firm by John Grisham
    - Jurassic Park by Michael Crichton
    - Postmortem by Patricia Cornwell
  blurb: Healthy patients at a Boston hospital go in for minor surgery and never wake up. A medical student notices how many were in the same operating theatre, and asks where they are sent afterwards.

- title: The Truth About the Harry Quebert Affair
  author: Joël Dicker
  authorCountry: Switzerland
  otherTitles:
    fr: [La Vérité sur l'affaire Harry Quebert]
    es: [La verdad sobre el caso Harry Quebert]
    de: [Die Wahrheit über den Fall Harry Quebert]
    it: [La verità sul caso Harry Quebert]
    pt: [A Verdade sobre o Caso Harry Quebert]
  year: 2012
  pages: 640
  language: en
  series: Marcus Goldman
  position: 1
  reach: 4
  tags: [mystery, thriller, twisty, fast-paced, books, small-town, translated, adult]
  places: [New Hampshire]
  periods: [the present day, the 1970s]
  subjects: [cold case, writers, mentors, small town, dual timeline, story within a story]
  minAge: 16
  contentNotes: [child-abuse, child-death, violence, death, sexual-violence]
  readAlikes:
    - The Plot by Jean Hanff Korelitz
    - Magpie Murders by Anthony Horowitz
    - I Have Some Questions for You by Rebecca Makkai
    - The Girl with the Dragon Tattoo by Stieg Larsson
  blurb: A girl of fifteen who vanished in 1975 is dug up in a great novelist's garden, along with the manuscript of his masterpiece. His blocked former pupil comes to New Hampshire to clear him, and to get a book out of it.

- title: Red Queen
  author: Juan Gómez-Jurado
  authorCountry: Spain
  otherTitles:
    es: [Reina roja]
    de: [Die rote Jägerin]
  year: 2018
  pages: 384
  language: en
  series: Antonia Scott
  position: 1
  reach: 3
  tags: [thriller, crime, tense, twisty, fast-paced, detective, translated, adult]
  places: [Madrid]
  periods: [the present day]
  subjects: [genius, kidnapping, the very rich, race against time, unlikely friendship]
  minAge: 16
  contentNotes: [violence, death, child-death, torture]
  readAlikes:
    - The Girl with the Dragon Tattoo by Stieg Larsson
    - The Bone Collector by Jeffery Deaver
    - The Puppet Show by M.W. Craven
    - The Chestnut Man by Søren Sveistrup
  blurb: A disgraced Bilbao policeman can save his career by getting Antonia Scott, who has an extraordinary mind, to leave her Madrid attic. Someone is taking the children of Spain's richest families, and does not want money.

- title: The Therapist
  author: B.A. Paris
  authorCountry: England
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, tense, twisty, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [neighbours, domestic suspense, obsession, murder, therapy]
  minAge: 15
  contentNotes: [death, violence, suicide]
  readAlikes:
    - The Couple Next Door by Shari Lapena
    - Watching You by Lisa Jewell
    - The Woman in the Window by A.J. Finn
    - An Anonymous Girl by Greer Hendricks
  blurb: "Alice moves into a gated London close and learns what her partner left out: the last owner was murdered in their bedroom. The neighbours do not care to discuss it, and she thinks that someone is in the house at night."

- title: The Breakdown
  author: B.A. Paris
  authorCountry: England
  year: 2017
  pages: 328
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, fast-paced, marriage, adult]
  places: [England]
  periods: [the present day]
  subjects: [guilt, memory, domestic suspense, unreliable narrator, murder]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - Before I Go to Sleep by S.J. Watson
    - The Woman in the Window by A.J. Finn
    - The Girl on the Train by Paula Hawkins
    - Sometimes I Lie by Alice Feeney
  blurb: Cass drives past a parked car on a forest road in a storm, and next day hears that the woman inside was murdered. Then come the silent phone calls, and lapses of memory very like her mother's early dementia.

- title: A Stranger in the House
  author: Shari Lapena
  authorCountry: Canada
  year: 2017
  pages: 305
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, fast-paced, marriage, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [amnesia, domestic suspense, hidden past, neighbours, suburbia]
  minAge: 15
  contentNotes: [death, violence, domestic-abuse]
  readAlikes:
    - The Wife Between Us by Greer Hendricks
    - Before I Go to Sleep by S.J. Watson
    - The Perfect Marriage by Jeneva Rose
    - Watching You by Lisa Jewell
  blurb: Karen runs out in the middle of making dinner and crashes her car in the worst part of town, near a man who has been shot. She says that she remembers nothing. Her best friend across the road sees most things.

- title: Everyone Here Is Lying
  author: Shari Lapena
  authorCountry: Canada
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, fast-paced, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [missing persons, neighbours, suburbia, infidelity, multiple viewpoints]
  minAge: 15
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Local Woman Missing by Mary Kubica
    - Big Little Lies by Liane Moriarty
    - Watching You by Lisa Jewell
    - The Push by Ashley Audrain
  blurb: Just dumped by his mistress, a doctor comes home to find his difficult nine-year-old there early, and loses his temper. By evening she is missing. He lies to the police, and so, for their own reasons, does most of the street.

- title: The Soulmate
  author: Sally Hepworth
  authorCountry: Australia
  year: 2022
  pages: 336
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, fast-paced, marriage, mental-health, adult]
  places: [Australia]
  periods: [the present day]
  subjects: [marriage, domestic suspense, infidelity, mental health, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, death]
  readAlikes:
    - Apples Never Fall by Liane Moriarty
    - Big Little Lies by Liane Moriarty
    - Rock Paper Scissors by Alice Feeney
    - The Last Thing He Told Me by Laura Dave
  blurb: Gabe and Pippa live beside a notorious cliff, and he has talked seven people back from the edge. The eighth goes over. Pippa, watching from the kitchen, saw his arms out, and he has not mentioned that he knew her.

- title: Only If You're Lucky
  author: Stacy Willingham
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, dark, twisty, medium-paced, friendship, adult]
  places: [South Carolina]
  periods: [the present day]
  subjects: [university, toxic friendship, obsession, missing persons, grief]
  minAge: 16
  contentNotes: [death, violence, sexual-violence]
  readAlikes:
    - In My Dreams I Hold a Knife by Ashley Winstead
    - The It Girl by Ruth Ware
    - The Lying Game by Ruth Ware
    - The Secret History by Donna Tartt
  blurb: Still mourning her best friend, quiet Margot is picked by the magnetic Lucy to share a house next to a fraternity. By the middle of the year one of the boys next door is dead and Lucy is nowhere to be found.

- title: The Wife Upstairs
  author: Rachel Hawkins
  authorCountry: United States
  year: 2021
  pages: 290
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, fast-paced, class, adult]
  places: [Alabama]
  periods: [the present day]
  subjects: [retelling, domestic suspense, the very rich, hidden past, suburbia]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Last Mrs. Parrish by Liv Constantine
    - The Housemaid by Freida McFadden
    - Verity by Colleen Hoover
    - Jane Eyre by Charlotte Brontë
  blurb: Jane walks dogs on a gated Alabama estate and pockets the odd earring. Then she lands Eddie Rochester, whose rich wife was lost in a boating accident. The body was never found, and the house makes noises.

- title: The Last Word
  author: Taylor Adams
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [thriller, horror, tense, twisty, fast-paced, books, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [stalking, writers, cat and mouse, grief, survival]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - Misery by Stephen King
    - Survive the Night by Riley Sager
    - The Plot by Jean Hanff Korelitz
    - Final Girls by Riley Sager
  blurb: House-sitting alone on the Washington coast with her dog, Emma gives a dreadful horror novel one star. The author asks her to take it down. She refuses, and that night the security lights start coming on.

- title: The Night Swim
  author: Megan Goldin
  authorCountry: Australia
  year: 2020
  pages: 344
  language: en
  series: Rachel Krall
  position: 1
  reach: 3
  tags: [mystery, thriller, dark, emotional, medium-paced, courtroom, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [courtroom drama, journalists, cold case, small town, sisters]
  minAge: 17
  contentNotes: [sexual-violence, death, child-death, violence]
  readAlikes:
    - Listen for the Lie by Amy Tintera
    - All Good People Here by Ashley Flowers
    - I Have Some Questions for You by Rebecca Makkai
    - Defending Jacob by William Landay
  blurb: A true crime podcaster comes to a coastal town to cover the rape trial of its champion swimmer. Letters begin appearing on her windscreen, about a girl who drowned there twenty-five years ago and swam too well for that.

- title: All the Missing Girls
  author: Megan Miranda
  authorCountry: United States
  year: 2016
  pages: 371
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, medium-paced, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [missing persons, homecoming, small town, experimental form, family secrets]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence, pregnancy-loss]
  readAlikes:
    - Sharp Objects by Gillian Flynn
    - All Good People Here by Ashley Flowers
    - A Flicker in the Dark by Stacy Willingham
    - The Dry by Jane Harper
  blurb: Ten years after her best friend vanished, Nic goes home to sell her father's house, and another young woman disappears. The next two weeks are told backwards, from day fifteen to day one.

- title: Something in the Water
  author: Catherine Steadman
  authorCountry: England
  year: 2018
  pages: 342
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, medium-paced, marriage, adult]
  places: [London, the Pacific islands]
  periods: [the present day]
  subjects: [domestic suspense, marriage, betrayal, money, organised crime]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Woman in Cabin 10 by Ruth Ware
    - Gone Girl by Gillian Flynn
    - The Last Flight by Julie Clark
    - Rock Paper Scissors by Alice Feeney
  blurb: Erin begins by explaining how long it takes to dig a grave. Three months earlier, on honeymoon in Bora Bora, she and her newly jobless husband found a bag floating in the sea and made a series of sensible-seeming decisions.

- title: Hidden Bodies
  author: Caroline Kepnes
  authorCountry: United States
  year: 2016
  pages: 439
  language: en
  series: You
  position: 2
  reach: 3
  tags: [psychological-thriller, dark, funny, medium-paced, serial-killer, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [villain's view, obsession, Hollywood, stalking, social satire]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - Darkly Dreaming Dexter by Jeff Lindsay
    - My Lovely Wife by Samantha Downing
    - How to Kill Your Family by Bella Mackie
  blurb: Robbed by a girlfriend, Joe Goldberg follows her to Los Angeles with murder in mind and despises everything about the place. Then he meets a grocery heiress called Love, and only a few people stand between him and happiness.

- title: Drowning
  author: T.J. Newman
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [thriller, tense, emotional, fast-paced, survival, family, adult]
  places: [Hawaii, at sea]
  periods: [the present day]
  subjects: [disasters, rescue, aviation, survival, race against time, fathers and daughters]
  minAge: 15
  contentNotes: [death, child-death]
  readAlikes:
    - Before the Fall by Noah Hawley
    - The Martian by Andy Weir
    - The Chain by Adrian McKinty
    - No Exit by Taylor Adams
  blurb: Six minutes out of Honolulu a plane ditches and sinks with twelve people sealed inside, among them an engineer and his daughter. His estranged wife, an industrial diver, has a few hours of their air in which to win an argument with the Navy.

- title: The Passengers
  author: John Marrs
  authorCountry: England
  year: 2019
  pages: 352
  language: en
  reach: 3
  tags: [thriller, science-fiction, tense, twisty, fast-paced, artificial-intelligence, adult]
  places: [England]
  periods: [the near future]
  subjects: [techno-thriller, hackers, deadly games, social media, ethics]
  minAge: 16
  contentNotes: [violence, death, suicide, child-abuse]
  readAlikes:
    - Falling by T.J. Newman
    - The Chain by Adrian McKinty
    - Dark Matter by Blake Crouch
    - Recursion by Blake Crouch
  blurb: Eight driverless cars lock their doors, and a voice tells the occupants that they will collide in two and a half hours. The public may vote to save one, on the basis of facts that the hacker has carefully selected.

- title: Keep It in the Family
  author: John Marrs
  authorCountry: England
  year: 2022
  pages: 380
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, fast-paced, serial-killer, family, adult]
  places: [England]
  periods: [the present day]
  subjects: [family secrets, serial killers, dysfunctional family, multiple viewpoints, domestic suspense]
  minAge: 18
  contentNotes: [child-death, child-abuse, violence, death]
  readAlikes:
    - My Lovely Wife by Samantha Downing
    - The Family Upstairs by Lisa Jewell
    - The Whisper Man by Alex North
    - The Locked Door by Freida McFadden
  blurb: Mia and Finn are doing up a derelict house when they find a message scratched on a skirting board, about saving them from the attic. In the attic are some suitcases. Mia, with a new baby, cannot leave the matter alone.

- title: The Perfect Divorce
  author: Jeneva Rose
  authorCountry: United States
  year: 2025
  pages: 288
  language: en
  series: Perfect
  position: 2
  reach: 3
  tags: [psychological-thriller, thriller, twisty, fast-paced, marriage, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [divorce, lawyers, domestic suspense, infidelity, cat and mouse]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - The Last Mrs. Parrish by Liv Constantine
    - My Lovely Wife by Samantha Downing
    - The Housemaid by Freida McFadden
  blurb: Eleven years after defending her first husband for murder, Sarah Morgan catches her second one cheating and files for divorce. Then the old case is reopened, and the woman he slept with goes missing.

- title: Home Is Where the Bodies Are
  author: Jeneva Rose
  authorCountry: United States
  year: 2024
  pages: 256
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, fast-paced, family, small-town, adult]
  places: [Wisconsin]
  periods: [the present day, the 1990s]
  subjects: [siblings, family secrets, cold case, homecoming, addiction]
  minAge: 16
  contentNotes: [death, child-death, addiction, violence]
  readAlikes:
    - Not a Happy Family by Shari Lapena
    - All Good People Here by Ashley Flowers
    - Darling Girls by Sally Hepworth
    - Dark Places by Gillian Flynn
  blurb: Three estranged siblings are clearing their dead mother's house in Wisconsin and put on a home video from 1999. It shows their father covered in blood, a body, and their parents agreeing to get rid of it.

- title: The Intruder
  author: Freida McFadden
  authorCountry: United States
  year: 2025
  pages: 288
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, tense, twisty, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [forest, hidden past, abuse, dual timeline, revenge]
  minAge: 16
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Last Word by Taylor Adams
    - Rock Paper Scissors by Alice Feeney
    - What Lies Between Us by John Marrs
    - Survive the Night by Riley Sager
  blurb: Casey is waiting out a storm in a remote cabin with a doubtful roof when she finds a girl hiding in the shed, covered in blood and holding a knife. She asks her in. The girl will not say whose blood it is.

- title: Want to Know a Secret?
  author: Freida McFadden
  authorCountry: United States
  year: 2021
  pages: 356
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [suburbia, neighbours, unreliable narrator, domestic suspense, baking]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Last Mrs. Parrish by Liv Constantine
    - My Lovely Wife by Samantha Downing
    - Big Little Lies by Liane Moriarty
    - The Couple Next Door by Shari Lapena
  blurb: April has a YouTube baking show, a lovely home and a place on the PTA. Soon after new neighbours move in, anonymous texts start arriving from someone who knows her secrets, including the one in the back garden.

- title: The Girls in the Garden
  author: Lisa Jewell
  authorCountry: England
  alsoKnownAs:
    - The Girls by Lisa Jewell
  year: 2015
  pages: 313
  language: en
  reach: 3
  tags: [mystery, psychological-thriller, atmospheric, medium-paced, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [neighbours, sisters, summer, jealousy, growing up]
  minAge: 16
  contentNotes: [violence, child-death]
  readAlikes:
    - Big Little Lies by Liane Moriarty
    - Everyone Here Is Lying by Shari Lapena
    - Little Fires Everywhere by Celeste Ng
    - The Therapist by B.A. Paris
  blurb: Clare and her two daughters move to a London square where the children run free in the shared garden. After the midsummer party, thirteen-year-old Grace is found unconscious there, close to where another girl once died.

- title: Just Another Missing Person
  author: Gillian McAllister
  authorCountry: England
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [thriller, crime, twisty, tense, medium-paced, detective, family, adult]
  places: [England]
  periods: [the present day]
  subjects: [missing persons, blackmail, mothers and daughters, police procedural, ethics]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Chain by Adrian McKinty
    - I Let You Go by Clare Mackintosh
    - The Night She Disappeared by Lisa Jewell
    - Defending Jacob by William Landay
  blurb: Olivia walks into a dead-end alley on CCTV and does not come out. On the first night of the inquiry, DCI Julia Day finds a masked man in her car, who knows what she did for her daughter and tells her whom to frame.

- title: The Blue Hour
  author: Paula Hawkins
  authorCountry: England
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, atmospheric, dark, slow-paced, art, adult]
  places: [the Scottish islands]
  periods: [the present day]
  subjects: [island, painting, obsession, toxic friendship, diary]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, serious-illness]
  readAlikes:
    - Daisy Darker by Alice Feeney
    - The Lying Game by Ruth Ware
    - Beautiful Ugly by Alice Feeney
    - Strange Sally Diamond by Liz Nugent
  blurb: A bone in a dead artist's sculpture turns out to be human, and her unfaithful husband has been missing for twenty years. A curator crosses the causeway to her tidal island to ask the devoted friend who guards her papers.

- title: Hostage
  author: Clare Mackintosh
  authorCountry: England
  year: 2021
  pages: 400
  language: en
  reach: 3
  tags: [thriller, tense, twisty, fast-paced, family, adult]
  places: [England]
  periods: [the present day]
  subjects: [aviation, hostages, terrorism, motherhood, race against time]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Falling by T.J. Newman
    - The Chain by Adrian McKinty
    - Famous Last Words by Gillian McAllister
    - Drowning by T.J. Newman
  blurb: Hours into the first non-stop flight from London to Sydney, a flight attendant is handed a note. She can let a hijacker on to the flight deck, or she can lose the five-year-old daughter whom she left at home.

- title: The Housemaid's Wedding
  author: Freida McFadden
  authorCountry: United States
  year: 2024
  pages: 76
  language: en
  series: The Housemaid
  position: 2.5
  reach: 3
  tags: [psychological-thriller, short-stories, tense, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [weddings, stalking, novella, domestic suspense]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - The Grownup by Gillian Flynn
    - The Guest List by Lucy Foley
    - The Wife Between Us by Greer Hendricks
    - Behind Closed Doors by B.A. Paris
  blurb: On the morning of her City Hall wedding, Millie is woken by a caller promising to cut her throat. She has a dress that will not do up and parents who may not come, and decides that the death threat will have to wait.

- title: The Sequel
  author: Jean Hanff Korelitz
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  series: The Book Series
  position: 2
  reach: 2
  tags: [thriller, psychological-thriller, twisty, funny, medium-paced, books, adult]
  places: [New York City, Vermont]
  periods: [the present day]
  subjects: [writers, publishing, antihero, hidden past, social satire]
  minAge: 16
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Yellowface by R.F. Kuang
    - The Talented Mr. Ripley by Patricia Highsmith
    - The Kind Worth Killing by Peter Swanson
    - Magpie Murders by Anthony Horowitz
  blurb: A bestselling novelist's widow writes a book of her own, since it cannot be that hard. On tour she starts receiving pages from a manuscript that she had gone to considerable trouble to destroy.

- title: The Kind Worth Saving
  author: Peter Swanson
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  series: Henry Kimball/Lily Kintner
  position: 2
  reach: 3
  tags: [psychological-thriller, crime, twisty, dark, fast-paced, detective, adult]
  places: [Massachusetts, Maine]
  periods: [the present day]
  subjects: [private detective, cat and mouse, infidelity, dual timeline, morally grey hero]
  minAge: 16
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Strangers on a Train by Patricia Highsmith
    - My Lovely Wife by Samantha Downing
    - The Talented Mr. Ripley by Patricia Highsmith
    - First Lie Wins by Ashley Elston
  blurb: A former pupil hires Henry Kimball to prove that her husband is cheating, and he ends up the convenient witness to two deaths. People have died near Joan before. He consults the one acquaintance who understands such women.

- title: Nine Lives
  author: Peter Swanson
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, fast-paced, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [whodunit, revenge, multiple viewpoints, FBI, serial killers]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - And Then There Were None by Agatha Christie
    - The A.B.C. Murders by Agatha Christie
    - Daisy Darker by Alice Feeney
    - The Decagon House Murders by Yukito Ayatsuji
  blurb: Nine strangers across America each get a list of nine names in the post, their own included. Most throw it away. Then an old man is drowned on a Maine beach, and an FBI agent takes an interest, being on the list herself.

- title: The Villa
  author: Rachel Hawkins
  authorCountry: United States
  year: 2023
  pages: 279
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, gothic, atmospheric, fast-paced, friendship, books, adult]
  places: [Italy]
  periods: [the present day, the 1970s]
  subjects: [toxic friendship, writers, dual timeline, rock and pop, summer]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - The Plot by Jean Hanff Korelitz
    - The Fury by Alex Michaelides
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - The Lying Game by Ruth Ware
  blurb: A struggling mystery writer joins her oldest friend, now a self-help star, at an Umbrian villa. In 1974 a rock musician's house party there produced a famous novel, a famous album and a murder. Both women see a book in it.

- title: The Heiress
  author: Rachel Hawkins
  authorCountry: United States
  year: 2024
  pages: 294
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, gothic, twisty, fast-paced, family, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [inheritance, family secrets, the very rich, told in letters, dysfunctional family]
  minAge: 16
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - The Only One Left by Riley Sager
    - The Death of Mrs. Westaway by Ruth Ware
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Not a Happy Family by Shari Lapena
  blurb: Ruby McTavish was kidnapped at three, widowed four times and died the richest woman in North Carolina. Ten years on, her adopted son brings his wife to the mansion that he never wanted, while Ruby's letters explain the husbands.

- title: The Last Party
  author: Clare Mackintosh
  authorCountry: England
  year: 2022
  pages: 432
  language: en
  series: DC Morgan
  position: 1
  reach: 3
  tags: [mystery, crime, twisty, medium-paced, detective, small-town, adult]
  places: [Wales]
  periods: [the present day]
  subjects: [whodunit, village life, police procedural, social class, multiple viewpoints]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, death, violence]
  readAlikes:
    - The Hunting Party by Lucy Foley
    - The Guest List by Lucy Foley
    - The Long Call by Ann Cleeves
    - The Midnight Feast by Lucy Foley
  blurb: The developer of some hated lakeside lodges on the Welsh border floats into the village's New Year's Day swim. DC Ffion Morgan knows every suspect, and has just slipped out of the bed of her English opposite number.

- title: Fifty Fifty
  author: Steve Cavanagh
  authorCountry: Northern Ireland
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [thriller, crime, twisty, fast-paced, courtroom, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [courtroom drama, sisters, lawyers, whodunit, inheritance]
  minAge: 17
  contentNotes: [violence, gore, death, self-harm]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - The Brass Verdict by Michael Connelly
    - Presumed Innocent by Scott Turow
    - The Perfect Marriage by Jeneva Rose
  blurb: Two sisters ring 911 from the same house, each saying that the other has just butchered their father. They are tried together. Eddie Flynn is sure that his client is the innocent one, and so is the lawyer at the next table.

- title: Kill for Me, Kill for You
  author: Steve Cavanagh
  authorCountry: Northern Ireland
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [thriller, psychological-thriller, twisty, dark, fast-paced, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [revenge, grief, vigilantes, twist ending, multiple viewpoints]
  minAge: 17
  contentNotes: [child-death, violence, death, suicide]
  readAlikes:
    - Strangers on a Train by Patricia Highsmith
    - The Kind Worth Killing by Peter Swanson
    - The Chain by Adrian McKinty
    - First Lie Wins by Ashley Elston
  blurb: Two women meet at a New York grief group, each knowing who killed her child and that he will never be charged. Over drinks they agree to swap murders. One of them has been less than honest about the arrangement.

- title: Look Closer
  author: David Ellis
  authorCountry: United States
  year: 2022
  pages: 464
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, fast-paced, marriage, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [domestic suspense, con artists, revenge, unreliable narrator, twist ending]
  minAge: 17
  contentNotes: [violence, death, suicide, addiction]
  readAlikes:
    - Gone Girl by Gillian Flynn
    - The Kind Worth Killing by Peter Swanson
    - My Lovely Wife by Samantha Downing
    - First Lie Wins by Ashley Elston
  blurb: On Halloween a socialite is found hanged in a Chicago suburb, and a mild law professor has just left the house. He has a diary, a wife and a trust fund of twenty million dollars, and everyone involved has a plan.

- title: The Quiet Tenant
  author: Clémence Michallon
  authorCountry: France
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, dark, tense, medium-paced, serial-killer, survival, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [kidnapping, serial killers, survival, second person, multiple viewpoints]
  minAge: 18
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Last Thing to Burn by Will Dean
    - Still Missing by Chevy Stevens
    - Bright Young Women by Jessica Knoll
    - Room by Emma Donoghue
  blurb: The town's favourite widower has killed eight women and kept another in his shed for five years. Forced to move house, he introduces her to his teenage daughter as a lodger, and counts on her being too frightened to say otherwise.

- title: Dear Child
  author: Romy Hausmann
  authorCountry: Germany
  otherTitles:
    de: [Liebes Kind]
  year: 2019
  pages: 352
  language: en
  reach: 3
  tags: [psychological-thriller, dark, twisty, fast-paced, family, translated, adult]
  places: [Germany]
  periods: [the present day]
  subjects: [kidnapping, trauma, multiple viewpoints, missing persons, identity]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - Room by Emma Donoghue
    - The Last Thing to Burn by Will Dean
    - Strange Sally Diamond by Liz Nugent
    - Then She Was Gone by Lisa Jewell
  blurb: A woman escapes a windowless cabin and is hit by a car, and the eerily composed child with her says that her name is Lena. The father of a Lena missing for over thirteen years rushes to the hospital. He has never seen her before.

- title: The Whispers
  author: Ashley Audrain
  authorCountry: Canada
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [psychological-thriller, dark, tense, medium-paced, family, marriage, adult]
  periods: [the present day]
  subjects: [motherhood, neighbours, infidelity, infertility, jealousy]
  minAge: 17
  contentNotes: [pregnancy-loss, child-abuse]
  readAlikes:
    - Big Little Lies by Liane Moriarty
    - Everyone Here Is Lying by Shari Lapena
    - Little Fires Everywhere by Celeste Ng
    - The Couple Next Door by Shari Lapena
  blurb: The whole garden party hears Whitney screaming at her ten-year-old. Months later he falls from his bedroom window in the night. While she sits mute by his hospital bed, three women on the street consider what they know.

- title: Moscow X
  author: David McCloskey
  authorCountry: United States
  year: 2023
  pages: 464
  language: en
  reach: 2
  tags: [espionage, thriller, tense, twisty, medium-paced, adult]
  places: [Russia, Mexico]
  periods: [the present day]
  subjects: [spies, high finance, betrayal, horses, political intrigue]
  minAge: 17
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Night Manager by John le Carré
    - Slow Horses by Mick Herron
    - I Am Pilgrim by Terry Hayes
    - Agent Running in the Field by John le Carré
  blurb: The CIA plans to make Putin believe that his own circle is plotting against him. A London lawyer and a Mexican horse breeder are sent to recruit his banker's wife, who is a Russian intelligence officer with her own scores to settle.

- title: The Year of the Locust
  author: Terry Hayes
  authorCountry: Australia
  year: 2023
  pages: 672
  language: en
  reach: 3
  tags: [espionage, thriller, science-fiction, tense, strange, medium-paced, adult]
  places: [Iran, Pakistan, Russia]
  subjects: [spies, terrorism, race against time, survival, techno-thriller]
  minAge: 17
  contentNotes: [violence, torture, gore, death]
  readAlikes:
    - Damascus Station by David McCloskey
    - Orphan X by Gregg Hurwitz
    - The Terminal List by Jack Carr
    - American Assassin by Vince Flynn
  blurb: Kane's job at the CIA is getting into places where nobody can go. Sent on foot into Iran to collect an informant, he makes an enemy of a terrorist with a locust tattooed on his back, and the pursuit goes much further than expected.

- title: The Summer Guests
  author: Tess Gerritsen
  authorCountry: United States
  year: 2025
  pages: 364
  language: en
  series: The Martini Club
  position: 2
  reach: 3
  tags: [thriller, mystery, twisty, medium-paced, small-town, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [older protagonist, spies, missing persons, small town, family secrets]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Thursday Murder Club by Richard Osman
    - Killers of a Certain Age by Deanna Raybourn
    - The God of the Woods by Liz Moore
    - We Solve Murders by Richard Osman
  blurb: A teenager vanishes from a rich family's summer house in Maine, and Maggie Bird's neighbour is suspected. Her book group of retired spies offers help that the police chief does not want. The pond yields the wrong body.

- title: The Gray Man
  author: Mark Greaney
  authorCountry: United States
  year: 2009
  pages: 456
  language: en
  series: Gray Man
  position: 1
  reach: 3
  tags: [thriller, espionage, tense, fast-paced, adult]
  places: [France]
  periods: [the present day]
  subjects: [assassins, on the run, rescue, hostages, race against time]
  minAge: 17
  contentNotes: [violence, torture, death]
  readAlikes:
    - Orphan X by Gregg Hurwitz
    - The Terminal List by Jack Carr
    - The Bourne Identity by Robert Ludlum
    - American Assassin by Vince Flynn
  blurb: A corporation needs freelance assassin Court Gentry dead to close a deal, so it seizes his handler's family and invites a dozen hit squads to compete. He crosses Europe towards the hostages, in steadily worse repair.

- title: The Burning Girls
  author: C.J. Tudor
  authorCountry: England
  year: 2021
  pages: 352
  language: en
  reach: 3
  tags: [thriller, mystery, horror, dark, twisty, fast-paced, small-town, adult]
  places: [England]
  periods: [the present day]
  subjects: [clergy, village life, folk horror, mothers and daughters, cold case]
  minAge: 16
  contentNotes: [violence, death, suicide, child-abuse, scary]
  readAlikes:
    - The Whisper Man by Alex North
    - Home Before Dark by Riley Sager
    - The Stranger Diaries by Elly Griffiths
    - The Midnight Feast by Lucy Foley
  blurb: Reverend Jack Brooks and her daughter are posted to a Sussex village that burned eight martyrs, mislaid two teenage girls and has just lost its vicar to suicide. The welcome gift is an exorcism kit.

- title: Run Away
  author: Harlan Coben
  authorCountry: United States
  year: 2019
  pages: 385
  language: en
  reach: 3
  tags: [thriller, mystery, twisty, tense, fast-paced, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [missing persons, fathers and daughters, addiction, cults, family secrets, twist ending]
  minAge: 16
  contentNotes: [violence, death, addiction, sexual-violence]
  readAlikes:
    - The Chain by Adrian McKinty
    - Long Bright River by Liz Moore
    - The Last Thing He Told Me by Laura Dave
    - Pretty Girls by Karin Slaughter
    - Defending Jacob by William Landay
  blurb: Simon Greene spots his addicted runaway daughter busking in Central Park, punches her boyfriend and goes viral. Three months later the boyfriend is murdered and she has vanished again, while two hired killers work through a list of strangers.

- title: The Boy from the Woods
  author: Harlan Coben
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: Wilde
  position: 1
  reach: 3
  tags: [thriller, mystery, twisty, fast-paced, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [missing persons, outsider, bullying, political intrigue, lawyers, kidnapping]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Memory Man by David Baldacci
    - Orphan X by Gregg Hurwitz
    - The Chain by Adrian McKinty
    - Killing Floor by Lee Child
    - Local Woman Missing by Mary Kubica
  blurb: Found living wild in the New Jersey woods as a boy, Wilde still prefers it there. He comes out to look for a bullied schoolgirl whom nobody else misses, and then a rich classmate vanishes too, with a ransom that could sink a presidential campaign.

- title: False Witness
  author: Karin Slaughter
  authorCountry: United States
  year: 2021
  pages: 448
  language: en
  reach: 3
  tags: [thriller, crime, dark, tense, medium-paced, family, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [sisters, lawyers, hidden past, addiction, trauma, blackmail]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, addiction, violence, gore, death]
  readAlikes:
    - Long Bright River by Liz Moore
    - Jar of Hearts by Jennifer Hillier
    - Sharp Objects by Gillian Flynn
    - The Night Swim by Megan Goldin
    - Dark Places by Gillian Flynn
  blurb: Atlanta defence lawyer Leigh Collier is handed a rich man's rape case days before trial, because he asked for her. She and her sister used to babysit him, and he seems to know what they did one night twenty-three years ago.

- title: Lying in Wait
  author: Liz Nugent
  authorCountry: Ireland
  year: 2016
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, crime, dark, twisty, medium-paced, family, adult]
  places: [Dublin]
  periods: [the 1980s]
  subjects: [mothers and sons, obsession, family secrets, social class, villain's view, multiple viewpoints]
  minAge: 17
  contentNotes: [violence, death, addiction, child-death, pregnancy-loss]
  readAlikes:
    - A Judgement in Stone by Ruth Rendell
    - The Push by Ashley Audrain
    - The Family Upstairs by Lisa Jewell
    - My Lovely Wife by Samantha Downing
    - What Lies Between Us by John Marrs
  blurb: Lydia Fitzsimons has a Dublin mansion, a judge for a husband, an adored son and a young woman buried in the garden. She sees no reason why this should change anything, but the son has begun to take an interest in the dead girl's family.

- title: Unravelling Oliver
  author: Liz Nugent
  authorCountry: Ireland
  alsoKnownAs:
    - Unraveling Oliver by Liz Nugent
  year: 2013
  pages: 240
  language: en
  reach: 2
  tags: [psychological-thriller, crime, dark, twisty, medium-paced, adult]
  places: [Ireland, France]
  subjects: [villain's view, hidden past, multiple viewpoints, writers, fathers and sons, abuse]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, child-death, suicide, racism]
  readAlikes:
    - The Talented Mr. Ripley by Patricia Highsmith
    - A Ladder to the Sky by John Boyne
    - A Judgement in Stone by Ruth Rendell
    - The Plot by Jean Hanff Korelitz
    - Behind Closed Doors by B.A. Paris
  blurb: Oliver Ryan, a charming Dublin children's author, beats his gentle wife into a coma after dinner one evening. Neighbours, old friends and Oliver himself take turns to explain, going back to a loveless boyhood and a summer in a French vineyard.

- title: Before She Knew Him
  author: Peter Swanson
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, dark, fast-paced, serial-killer, mental-health, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [neighbours, serial killers, cat and mouse, mental health, suburbia, twist ending]
  minAge: 16
  contentNotes: [violence, death, domestic-abuse, sexual-violence]
  readAlikes:
    - The Woman in the Window by A.J. Finn
    - My Lovely Wife by Samantha Downing
    - Strangers on a Train by Patricia Highsmith
    - The Silent Patient by Alex Michaelides
    - The Couple Next Door by Shari Lapena
  blurb: At dinner with the new neighbours, Hen recognises a fencing trophy that vanished from the scene of a murder. Her host sees her see it. Since she has accused someone falsely before, during a manic episode, he realises that she is safe to confide in.

- title: Munich
  author: Robert Harris
  authorCountry: England
  year: 2017
  pages: 342
  language: en
  reach: 3
  tags: [thriller, historical-fiction, espionage, tense, medium-paced, war, adult]
  places: [Munich, London]
  periods: [the 1930s]
  subjects: [diplomacy, Nazi Germany, real historical figures, political intrigue, spies, male friendship]
  minAge: 14
  contentNotes: [violence, racism]
  readAlikes:
    - Eye of the Needle by Ken Follett
    - The Eagle Has Landed by Jack Higgins
    - March Violets by Philip Kerr
    - In the Garden of Beasts by Erik Larson
    - The Day of the Jackal by Frederick Forsyth
  blurb: "September 1938: Chamberlain flies to meet Hitler with a junior secretary in his party. On Hitler's train is a German diplomat who knew that secretary at Oxford, carrying a stolen document that he hopes will stop the agreement being signed."

- title: The Ghost
  author: Robert Harris
  authorCountry: England
  alsoKnownAs:
    - The Ghost Writer by Robert Harris
  year: 2007
  pages: 320
  language: en
  reach: 3
  tags: [thriller, twisty, tense, fast-paced, books, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [writers, political intrigue, conspiracy, island, political satire, twist ending]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Constant Gardener by John le Carré
    - Absolute Power by David Baldacci
    - The Pelican Brief by John Grisham
    - The Plot by Jean Hanff Korelitz
    - Agent Running in the Field by John le Carré
  blurb: A ghostwriter goes to Martha's Vineyard in winter to finish the memoirs of a former prime minister, the last man on the job having washed up on a beach. As his client is accused of war crimes, he notices that the dates do not add up.

- title: The Defence
  author: Steve Cavanagh
  authorCountry: Northern Ireland
  alsoKnownAs:
    - The Defense by Steve Cavanagh
  year: 2015
  pages: 320
  language: en
  series: Eddie Flynn
  position: 1
  reach: 2
  tags: [thriller, crime, tense, twisty, fast-paced, courtroom, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [courtroom drama, lawyers, con artists, organised crime, kidnapping, race against time]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - The Firm by John Grisham
    - The Chain by Adrian McKinty
    - Killing Floor by Lee Child
    - The Runaway Jury by John Grisham
  blurb: Eddie Flynn, con man turned lawyer, has not been near a court in a year. The head of the Russian mob in New York straps a bomb to his back, takes his ten-year-old daughter and gives him two days to deal with a murder trial.

- title: The Seventh Floor
  author: David McCloskey
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [espionage, thriller, tense, twisty, medium-paced, friendship, adult]
  places: [United States]
  periods: [the present day]
  subjects: [spies, betrayal, lifelong friends, conspiracy, strong heroine]
  minAge: 17
  contentNotes: [violence, death, torture]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Secret Hours by Mick Herron
    - The Spy Coast by Tess Gerritsen
    - Slow Horses by Mick Herron
    - Berlin Game by Len Deighton
  blurb: Blamed for a blown operation and thrown out of the CIA, Artemis Procter is working with alligators in Florida when she learns that Moscow has a mole near the top. The suspects are her oldest friends.

- title: The Mask of Dimitrios
  author: Eric Ambler
  authorCountry: England
  alsoKnownAs:
    - A Coffin for Dimitrios by Eric Ambler
  year: 1939
  pages: 256
  language: en
  reach: 2
  tags: [thriller, espionage, classics, atmospheric, twisty, medium-paced, adult]
  places: [Istanbul, the Balkans, Paris]
  periods: [the 1930s]
  subjects: [writers, hidden past, spies, drug trade, obsession, blackmail]
  minAge: 14
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Our Man in Havana by Graham Greene
    - The Thirty-Nine Steps by John Buchan
    - The Maltese Falcon by Dashiell Hammett
    - The Spy Who Came In from the Cold by John le Carré
    - Rogue Male by Geoffrey Household
  blurb: In an Istanbul mortuary, an English detective novelist is shown the body of Dimitrios, murderer, spy and drug dealer. He decides to trace the man's career across Europe as an exercise, and finds that others are taking it more seriously.

- title: Berlin Game
  author: Len Deighton
  authorCountry: England
  year: 1983
  pages: 345
  language: en
  series: Bernard Samson
  position: 1
  reach: 2
  tags: [espionage, thriller, twisty, atmospheric, medium-paced, adult]
  places: [Berlin, London]
  periods: [the Cold War, the 1980s]
  subjects: [spies, betrayal, office life, marriage, social class]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Spy Who Came In from the Cold by John le Carré
    - Slow Horses by Mick Herron
    - Gorky Park by Martin Cruz Smith
    - Damascus Station by David McCloskey
  blurb: Britain's best source in East Germany wants out, and trusts only Bernard Samson, five years behind a desk and passed over for Oxford men. Before he crosses the Wall, Samson would like to know which of his colleagues is talking to the KGB.

- title: Rogue Male
  author: Geoffrey Household
  authorCountry: England
  year: 1939
  pages: 224
  language: en
  reach: 2
  tags: [thriller, classics, adventure, tense, fast-paced, survival, adult]
  places: [England]
  periods: [the 1930s]
  subjects: [on the run, cat and mouse, survival, assassins, hunting and fishing, underground]
  minAge: 14
  contentNotes: [violence, torture, animal-death, death]
  readAlikes:
    - The Thirty-Nine Steps by John Buchan
    - The Day of the Jackal by Frederick Forsyth
    - Eye of the Needle by Ken Follett
    - The Mask of Dimitrios by Eric Ambler
    - The Bourne Identity by Robert Ludlum
  blurb: An English sportsman is caught with a European dictator in his rifle sights, purely, he says, to see if it could be done. Tortured and left for dead, he gets home with agents behind him and goes to earth, literally, in a Dorset lane.

- title: Silverview
  author: John le Carré
  realNames: [David Cornwell]
  authorCountry: England
  year: 2021
  pages: 224
  language: en
  reach: 3
  tags: [espionage, thriller, reflective, medium-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [spies, bookshops, betrayal, seaside, marriage, hidden past]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Secret Hours by Mick Herron
    - Karla's Choice by Nick Harkaway
    - Spook Street by Mick Herron
    - Berlin Game by Len Deighton
    - Our Man in Havana by Graham Greene
  blurb: Julian has left the City to run a bookshop in an East Anglian seaside town, without knowing much about books. A courtly Polish émigré offers to help with the basement, while in London a spy-catcher receives a letter from a dying woman.

- title: Karla's Choice
  author: Nick Harkaway
  realNames: [Nicholas Cornwell]
  authorCountry: England
  year: 2024
  pages: 320
  language: en
  reach: 2
  tags: [espionage, thriller, atmospheric, reflective, medium-paced, adult]
  places: [London]
  periods: [the 1960s, the Cold War]
  subjects: [spies, hidden past, exile, cat and mouse, the Soviet Union]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Spy Who Came In from the Cold by John le Carré
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - Smiley's People by John le Carré
    - Berlin Game by Len Deighton
    - The Secret Hours by Mick Herron
  blurb: In 1963 George Smiley has left the Circus and is rumoured to be happy. Then a Soviet assassin turns up at a Hungarian émigré's London office, declines to kill him and finds him gone anyway, and Control asks for just two days of Smiley's time.

- title: American Spy
  author: Lauren Wilkinson
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 2
  tags: [espionage, literary, historical-fiction, reflective, tense, slow-paced, race, adult]
  places: [New York City, Africa]
  periods: [the 1980s, the Cold War]
  subjects: [spies, FBI, Black lives, sisters, real historical figures, motherhood]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Sympathizer by Viet Thanh Nguyen
    - The Spy Who Came In from the Cold by John le Carré
    - The Constant Gardener by John le Carré
    - Damascus Station by David McCloskey
    - The Secrets We Kept by Lara Prescott
  blurb: Marie Mitchell, a Black FBI agent left to do paperwork, is asked to get close to Thomas Sankara, revolutionary president of Burkina Faso, whom she rather admires. Years later she writes to tell her twin sons why a man came to kill her.

- title: Snap
  author: Belinda Bauer
  authorCountry: Wales
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [thriller, crime, tense, emotional, fast-paced, family, grief, adult]
  places: [Devon]
  subjects: [siblings, cold case, thieves, grief, murder, dark comedy]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - When Will There Be Good News? by Kate Atkinson
    - The Chalk Man by C.J. Tudor
    - We Begin at the End by Chris Whitaker
    - Missing, Presumed by Susie Steiner
    - I Let You Go by Clare Mackintosh
  blurb: Jack's mother left him and his sisters in a broken-down car while she went to phone for help, and never came back. At fourteen he is feeding the family by burglary, and in one of the houses he finds a knife that he thinks killed her.

- title: Conviction
  author: Denise Mina
  authorCountry: Scotland
  year: 2019
  pages: 384
  language: en
  series: Anna and Fin
  position: 1
  reach: 3
  tags: [thriller, mystery, twisty, funny, fast-paced, adult]
  places: [Scotland]
  periods: [the present day]
  subjects: [amateur sleuth, hidden past, road trip, on the run, storytelling, the very rich]
  minAge: 16
  contentNotes: [sexual-violence, eating-disorder, violence, death]
  readAlikes:
    - Listen for the Lie by Amy Tintera
    - The Night Swim by Megan Goldin
    - Big Sky by Kate Atkinson
    - True Crime Story by Joseph Knox
    - The Woman in Cabin 10 by Ruth Ware
  blurb: The morning her partner leaves with her best friend, Anna hides in a true-crime podcast about a sunken yacht and realises that she knew the dead man. She sets off to solve it with the friend's husband, a rock star, which is unwise for a woman living under a false name.

- title: The Nothing Man
  author: Catherine Ryan Howard
  authorCountry: Ireland
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [thriller, crime, dark, tense, fast-paced, serial-killer, books, adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [serial killers, story within a story, villain's view, cold case, cat and mouse, trauma]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, child-death, animal-death]
  readAlikes:
    - I'll Be Gone in the Dark by Michelle McNamara
    - Notes on an Execution by Danya Kukafka
    - Bright Young Women by Jessica Knoll
    - The Quiet Tenant by Clémence Michallon
    - Dark Places by Gillian Flynn
  blurb: Eve Black was twelve when a serial killer murdered her family in Cork, and she has written a memoir to find him. Jim Doyle, a supermarket security guard, is reading it with mounting rage, to learn how close she has got.

- title: 56 Days
  author: Catherine Ryan Howard
  authorCountry: Ireland
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, twisty, tense, medium-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [epidemics, hidden past, domestic suspense, forced proximity, dual timeline, twist ending]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence, child-death]
  readAlikes:
    - Rock Paper Scissors by Alice Feeney
    - Wrong Place Wrong Time by Gillian McAllister
    - None of This Is True by Lisa Jewell
    - The Kind Worth Killing by Peter Swanson
    - Lying in Wait by Liz Nugent
  blurb: Ciara and Oliver meet in a Dublin supermarket queue just as Covid arrives, and move in together rather than spend lockdown apart. Nobody knows that they have. Fifty-six days after they met, the police find a decomposing body in his flat.

- title: Girl A
  author: Abigail Dean
  authorCountry: England
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [psychological-thriller, literary, dark, sad, slow-paced, family, adult]
  places: [England]
  periods: [the present day]
  subjects: [trauma, siblings, abuse, religious extremism, inheritance, dual timeline]
  minAge: 17
  contentNotes: [child-abuse, child-death, violence, death, suicide, addiction]
  readAlikes:
    - Room by Emma Donoghue
    - Dear Child by Romy Hausmann
    - Strange Sally Diamond by Liz Nugent
    - Dark Places by Gillian Flynn
    - The Last Thing to Burn by Will Dean
  blurb: Lex is the one who escaped, at fifteen, from the house where her parents kept their children chained. Now a lawyer, she is left the place when her mother dies in prison, and must visit each of her siblings for a signature.

- title: All Her Fault
  author: Andrea Mara
  authorCountry: Ireland
  year: 2021
  pages: 400
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, tense, fast-paced, family, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [kidnapping, domestic suspense, motherhood, suburbia, family secrets, twist ending]
  minAge: 15
  contentNotes: [death, violence, child-death]
  readAlikes:
    - The Couple Next Door by Shari Lapena
    - Big Little Lies by Liane Moriarty
    - Little Secrets by Jennifer Hillier
    - Then She Was Gone by Lisa Jewell
    - Local Woman Missing by Mary Kubica
  blurb: Marissa arrives to collect her small son from his first playdate, and the woman who opens the door has never heard of him. As the search spreads through their Dublin suburb, the school gate decides which working mother to blame.

- title: Lady in the Lake
  author: Laura Lippman
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  reach: 3
  tags: [crime, mystery, historical-fiction, atmospheric, medium-paced, race, adult]
  places: [Maryland]
  periods: [the 1960s]
  subjects: [journalists, ambition, racism, multiple viewpoints, noir, Jewish life]
  minAge: 16
  heat: open-door
  contentNotes: [death, violence, racism, child-death]
  readAlikes:
    - Small Mercies by Dennis Lehane
    - Devil in a Blue Dress by Walter Mosley
    - Bright Young Women by Jessica Knoll
    - Your House Will Pay by Steph Cha
    - Harlem Shuffle by Colson Whitehead
  blurb: "Baltimore, 1966: Maddie Schwartz leaves her husband and talks her way on to a newspaper. She means to make her name with a young Black woman found in a park fountain, whose death nobody has covered. The dead woman wishes she would not."

- title: Sunburn
  author: Laura Lippman
  authorCountry: United States
  year: 2018
  pages: 304
  language: en
  reach: 2
  tags: [psychological-thriller, crime, twisty, atmospheric, medium-paced, small-town, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [noir, hidden past, private detective, morally grey hero, cat and mouse, summer]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Postman Always Rings Twice by James M. Cain
    - The Kind Worth Killing by Peter Swanson
    - Gone Girl by Gillian Flynn
    - First Lie Wins by Ashley Elston
    - In a Lonely Place by Dorothy B. Hughes
  blurb: Polly walks out on her husband and child during a beach holiday and takes a job in a Delaware bar. Adam, who says he is passing through, signs on as cook. Each is lying to the other, and they are in love by the time somebody dies.

- title: Jar of Hearts
  author: Jennifer Hillier
  authorCountry: Canada
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [psychological-thriller, crime, dark, twisty, fast-paced, serial-killer, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [serial killers, hidden past, prison, guilt, first love, dual timeline]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, child-death, domestic-abuse]
  readAlikes:
    - Pretty Girls by Karin Slaughter
    - A Flicker in the Dark by Stacy Willingham
    - Dark Places by Gillian Flynn
    - The Good Daughter by Karin Slaughter
    - Luckiest Girl Alive by Jessica Knoll
  blurb: Geo is a rising Seattle executive when her best friend's bones are found, fourteen years after Geo's first boyfriend killed her. She goes to prison for keeping quiet. As she comes out, he is at large and new bodies are being left near her home.

- title: Little Secrets
  author: Jennifer Hillier
  authorCountry: Canada
  year: 2020
  pages: 352
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, twisty, fast-paced, marriage, grief, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [kidnapping, infidelity, revenge, domestic suspense, motherhood, grief]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death, suicide, domestic-abuse]
  readAlikes:
    - All the Dangerous Things by Stacy Willingham
    - The Couple Next Door by Shari Lapena
    - Then She Was Gone by Lisa Jewell
    - The Last Mrs. Parrish by Liv Constantine
    - All Her Fault by Andrea Mara
  blurb: Marin let go of her son's hand in Pike Place Market and a man in a Santa suit led him away. More than a year later her private investigator has found no boy, but has found her husband's mistress, and that is a problem Marin can do something about.

- title: When No One Is Watching
  author: Alyssa Cole
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [thriller, psychological-thriller, tense, dark, medium-paced, race, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [cities and housing, racism, conspiracy, neighbours, Black lives, gaslighting]
  minAge: 17
  heat: open-door
  contentNotes: [racism, violence, death]
  readAlikes:
    - The Other Black Girl by Zakiya Dalila Harris
    - Lock Every Door by Riley Sager
    - Such a Fun Age by Kiley Reid
    - Your House Will Pay by Steph Cha
    - The Stepford Wives by Ira Levin
  blurb: Sydney's Brooklyn block is gentrifying so fast that old neighbours disappear overnight. Researching a Black history walking tour with an unwanted white volunteer, she begins to doubt that they moved to the suburbs at all.

- title: For Your Own Good
  author: Samantha Downing
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, dark, funny, fast-paced, school, adult]
  places: [United States]
  periods: [the present day]
  subjects: [teachers, villain's view, dark comedy, high school, murder, multiple viewpoints]
  minAge: 16
  contentNotes: [death, violence]
  readAlikes:
    - The Teacher by Freida McFadden
    - You by Caroline Kepnes
    - How to Kill Your Family by Bella Mackie
    - The Kind Worth Killing by Peter Swanson
    - Confessions by Kanae Minato
  blurb: Teddy Crutcher, Teacher of the Year at Belmont Academy, wants only the best for his entitled pupils, and corrects irritating colleagues by way of their coffee. When a parent dies and the wrong person is arrested, he feels obliged to help.

- title: The Judge's List
  author: John Grisham
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [thriller, crime, tense, fast-paced, serial-killer, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [serial killers, lawyers, cat and mouse, revenge, cold case]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Lincoln Lawyer by Michael Connelly
    - Thirteen by Steve Cavanagh
    - Fair Warning by Michael Connelly
    - The Nothing Man by Catherine Ryan Howard
    - Memory Man by David Baldacci
  blurb: Lacy Stoltz investigates Florida judges, usually for bribes. A frightened woman who has spent twenty years tracking her father's killer tells her that he sits on the bench, leaves no evidence and is working through everyone who ever slighted him.

- title: Before She Disappeared
  author: Lisa Gardner
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  series: Frankie Elkin
  position: 1
  reach: 3
  tags: [thriller, mystery, tense, medium-paced, detective, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [missing persons, amateur sleuth, alcoholism, immigration, outsider, cold case]
  minAge: 16
  contentNotes: [addiction, violence, death]
  readAlikes:
    - When the Stars Go Dark by Paula McLain
    - Long Bright River by Liz Moore
    - Gone, Baby, Gone by Dennis Lehane
    - The Late Show by Michael Connelly
    - Local Woman Missing by Mary Kubica
  blurb: Frankie Elkin, a recovering alcoholic with one bag and no licence, goes from town to town looking for people the police have given up on. In Boston's Mattapan she takes a bar job and starts asking about a Haitian girl who vanished after school.

- title: The River
  author: Peter Heller
  authorCountry: United States
  year: 2019
  pages: 272
  language: en
  reach: 3
  tags: [thriller, adventure, literary, tense, atmospheric, medium-paced, survival, friendship, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [wilderness, rivers, male friendship, survival, hunting and fishing, disasters]
  minAge: 16
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - Force of Nature by Jane Harper
    - The Great Alone by Kristin Hannah
    - The God of the Woods by Liz Moore
    - Rogue Male by Geoffrey Household
    - Into the Wild by Jon Krakauer
  blurb: Two college friends are canoeing towards Hudson Bay with no phone and a wildfire behind them. In the fog they hear a couple arguing on the bank, and the next day the man comes down the river alone.

- title: Ask for Andrea
  author: Noelle W. Ihli
  authorCountry: United States
  year: 2022
  pages: 300
  language: en
  reach: 3
  tags: [thriller, paranormal, dark, emotional, fast-paced, ghosts, serial-killer, adult]
  places: [the American West]
  periods: [the present day]
  subjects: [ghosts, serial killers, revenge, life after death, multiple viewpoints, dating]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Lovely Bones by Alice Sebold
    - Bright Young Women by Jessica Knoll
    - The Quiet Tenant by Clémence Michallon
    - Notes on an Execution by Danya Kukafka
    - Not Quite Dead Yet by Holly Jackson
  blurb: "Meghan, Brecia and Skye have one thing in common: the same pleasant, good-looking man murdered them. They have not gone anywhere, and although they can barely make a light flicker, they intend to stop him getting a fourth."

- title: What Lies in the Woods
  author: Kate Alice Marshall
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [psychological-thriller, mystery, dark, twisty, fast-paced, friendship, small-town, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [hidden past, female friendship, homecoming, forest, trauma, twist ending]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, sexual-violence, child-abuse, suicide]
  readAlikes:
    - A Flicker in the Dark by Stacy Willingham
    - Sharp Objects by Gillian Flynn
    - All the Missing Girls by Megan Miranda
    - The Last Time I Lied by Riley Sager
    - In the Woods by Tana French
  blurb: At eleven, Naomi was stabbed seventeen times in the woods, and she and her two friends gave the evidence that jailed a serial killer. They were lying. Now he has died in prison, and one of the three wants to tell what they had found out there.

- title: Two Nights in Lisbon
  author: Chris Pavone
  authorCountry: United States
  year: 2022
  pages: 436
  language: en
  reach: 2
  tags: [thriller, tense, twisty, fast-paced, adult]
  places: [Lisbon]
  periods: [the present day]
  subjects: [kidnapping, hidden past, missing persons, spies, twist ending]
  minAge: 17
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - The Last Thing He Told Me by Laura Dave
    - First Lie Wins by Ashley Elston
    - A Small Death in Lisbon by Robert Wilson
  blurb: Ariel wakes in a Lisbon hotel to find her new husband gone. The police and the embassy doubt her, and the only man who could pay the ransom is the last she would ever ask.

- title: Star of the North
  author: D.B. John
  authorCountry: Wales
  year: 2018
  pages: 402
  language: en
  reach: 2
  tags: [thriller, espionage, tense, fast-paced, adult]
  places: [North Korea, United States]
  periods: [the present day]
  subjects: [spies, dictatorship, twins, kidnapping]
  minAge: 16
  contentNotes: [torture, violence, death]
  readAlikes:
    - The Orphan Master's Son by Adam Johnson
    - I Am Pilgrim by Terry Hayes
    - The Girl with Seven Names by Hyeonseo Lee
  blurb: Jenna's twin vanished from a South Korean beach, and the CIA thinks that she may be alive in the North. There a market woman and a rising official are each about to run out of luck.

- title: The Girl Before
  author: J.P. Delaney
  authorCountry: England
  pages: 341
  language: en
  reach: 3
  tags: [psychological-thriller, thriller, twisty, tense, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [domestic suspense, architecture, gaslighting, dual timeline, obsession]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, death, pregnancy-loss, domestic-abuse, eating-disorder, animal-death]
  readAlikes:
    - Behind Closed Doors by B.A. Paris
    - The Girl on the Train by Paula Hawkins
    - The Wife Between Us by Greer Hendricks
  blurb: A minimalist London house is cheap to rent for anyone who accepts its architect's two hundred rules. Jane learns that the last tenant looked like her, slept with him too and died there.

- title: The Tailor of Panama
  author: John le Carré
  authorCountry: England
  year: 1996
  pages: 332
  language: en
  reach: 3
  tags: [espionage, thriller, satire, funny, dark, medium-paced, adult]
  places: [Panama]
  periods: [the 1990s]
  subjects: [spies, blackmail, political satire, con artists]
  minAge: 16
  contentNotes: [suicide, violence, death]
  readAlikes:
    - Our Man in Havana by Graham Greene
    - The Night Manager by John le Carré
    - The Constant Gardener by John le Carré
  blurb: Harry Pendel dresses everyone who matters in Panama, and learned his trade in prison. Pressed to spy for Britain, he runs up a conspiracy to fit the customer.
