- title: Sapiens
  author: Yuval Noah Harari
  authorCountry: Israel
  alsoKnownAs:
    - "Sapiens: A Brief History of Humankind by Yuval Noah Harari"
  otherTitles:
    he: [קיצור תולדות האנושות]
    es: ["Sapiens: De animales a dioses", De animales a dioses]
    de: [Eine kurze Geschichte der Menschheit]
    fr: ["Sapiens: Une brève histoire de l'humanité"]
    it: ["Sapiens: Da animali a dèi"]
    pt: ["Sapiens: Uma Breve História da Humanidade"]
  year: 2011
  pages: 443
  language: en
  reach: 5
  tags: [history, science, non-fiction, informative, reflective, translated, medium-paced, adult]
  periods: [prehistory]
  subjects: [world history, human origins, anthropology, what makes us human, history of ideas, capitalism, empire]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Guns, Germs, and Steel by Jared Diamond
    - The Dawn of Everything by David Graeber
    - A Short History of Nearly Everything by Bill Bryson
    - Humankind by Rutger Bregman
  blurb: How did a middling ape come to run the planet? Harari's answer is our knack for believing in things that are not there, such as gods, money and companies. He also suspects that farming was a terrible mistake.

- title: Homo Deus
  author: Yuval Noah Harari
  authorCountry: Israel
  otherTitles:
    he: [ההיסטוריה של המחר]
    es: ["Homo Deus: Breve historia del mañana"]
    de: ["Homo Deus: Eine Geschichte von Morgen"]
    fr: ["Homo deus: Une brève histoire de l'avenir"]
    it: ["Homo Deus: Breve storia del futuro"]
    pt: [Homo Deus]
  year: 2015
  pages: 450
  language: en
  reach: 4
  tags: [history, technology, philosophy, non-fiction, informative, challenging, artificial-intelligence, translated, medium-paced, adult]
  periods: [the future]
  subjects: [artificial intelligence, posthumans, history of ideas, free will, consciousness, longevity]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Coming Wave by Mustafa Suleyman
    - Life 3.0 by Max Tegmark
    - Factfulness by Hans Rosling
    - The Gene by Siddhartha Mukherjee
  blurb: With famine, plague and war in retreat, Harari expects humanity to go after immortality and bliss next. The catch is that algorithms may come to know us better than we do, leaving little for the idea of free choice to stand on.

- title: 21 Lessons for the 21st Century
  author: Yuval Noah Harari
  authorCountry: Israel
  otherTitles:
    es: [21 lecciones para el siglo XXI]
    de: [21 Lektionen für das 21. Jahrhundert]
    fr: [21 leçons pour le XXIe siècle]
    it: [21 lezioni per il XXI secolo]
    pt: [21 Lições para o Século 21, 21 Lições para o Século XXI]
  year: 2018
  pages: 372
  language: en
  reach: 4
  tags: [philosophy, politics, non-fiction, informative, reflective, artificial-intelligence, medium-paced, adult]
  periods: [the present day]
  subjects: [artificial intelligence, democracy, geopolitics, the meaning of life, propaganda, religion]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Factfulness by Hans Rosling
    - Humankind by Rutger Bregman
    - The Coming Wave by Mustafa Suleyman
    - On Tyranny by Timothy Snyder
  blurb: "Having done the past and the future, Harari takes on the news: automation, nationalism, terrorism, lies, and what to teach children for jobs nobody can foresee. His own way of coping turns out to be two hours of meditation a day."

- title: Nexus
  author: Yuval Noah Harari
  authorCountry: Israel
  otherTitles:
    es: [Nexus]
    de: [Nexus]
    fr: [Nexus]
    it: [Nexus]
    pt: [Nexus]
  year: 2024
  pages: 528
  language: en
  reach: 4
  tags: [history, technology, non-fiction, informative, challenging, artificial-intelligence, medium-paced, adult]
  subjects: [artificial intelligence, world history, democracy, surveillance, propaganda, social media]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Coming Wave by Mustafa Suleyman
    - Empire of AI by Karen Hao
    - Life 3.0 by Max Tegmark
    - Guns, Germs, and Steel by Jared Diamond
  blurb: "More information does not mean more truth: the printing press spread witch-hunting manuals faster than Copernicus. Harari runs through scripture, bureaucracy and secret police to ask what happens once the network includes members that are not human."

- title: Guns, Germs, and Steel
  author: Jared Diamond
  authorCountry: United States
  otherTitles:
    es: ["Armas, gérmenes y acero"]
    de: [Arm und Reich]
    fr: [De l'inégalité parmi les sociétés]
    it: ["Armi, acciaio e malattie"]
    pt: ["Armas, Germes e Aço"]
  year: 1997
  pages: 498
  language: en
  reach: 4
  tags: [history, science, non-fiction, informative, challenging, slow-paced, adult]
  periods: [prehistory]
  subjects: [world history, anthropology, farming, epidemics, colonialism, archaeology]
  prizes: [Pulitzer Prize 1998, Royal Society Science Book Prize 1998]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Sapiens by Yuval Noah Harari
    - The Dawn of Everything by David Graeber
    - Why Nations Fail by Daron Acemoglu
    - Prisoners of Geography by Tim Marshall
  blurb: A New Guinean friend asked why Europeans had so much cargo. Diamond's long reply leaves racial talent out of it and looks at which continents happened to have wheat, horses and an east-west axis. Historians still argue with it.

- title: The Dawn of Everything
  author: David Graeber
  coAuthors: [David Wengrow]
  authorCountry: United States
  otherTitles:
    es: [El amanecer de todo]
    de: [Anfänge]
    fr: [Au commencement était]
    it: [L'alba di tutto]
    pt: [O Despertar de Tudo]
  year: 2021
  pages: 692
  language: en
  reach: 3
  tags: [history, politics, non-fiction, challenging, informative, slow-paced, adult]
  periods: [prehistory]
  subjects: [anthropology, archaeology, world history, inequality, Indigenous peoples, political philosophy]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Sapiens by Yuval Noah Harari
    - Humankind by Rutger Bregman
    - Guns, Germs, and Steel by Jared Diamond
    - The Silk Roads by Peter Frankopan
  blurb: An anthropologist and the archaeologist David Wengrow attack the tale that farming and cities made inequality inevitable. They find towns without kings and peoples who changed their politics with the seasons, and ask how we got stuck.

- title: Humankind
  author: Rutger Bregman
  authorCountry: Netherlands
  otherTitles:
    nl: [De meeste mensen deugen]
    es: [Dignos de ser humanos]
    de: [Im Grunde gut]
    fr: ["Humanité: Une histoire optimiste"]
  year: 2019
  pages: 462
  language: en
  reach: 4
  tags: [history, psychology, non-fiction, hopeful, informative, translated, medium-paced, adult]
  subjects: [kindness, social psychology, what makes us human, anthropology, good and evil, history of ideas]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Factfulness by Hans Rosling
    - Sapiens by Yuval Noah Harari
    - The Dawn of Everything by David Graeber
    - The Righteous Mind by Jonathan Haidt
  blurb: When six real schoolboys were shipwrecked, they kept a fire going for over a year and set a broken leg. Bregman reopens the famous experiments said to prove our nastiness, and argues that expecting decency is the realistic position.

- title: Factfulness
  author: Hans Rosling
  coAuthors: [Ola Rosling, Anna Rosling Rönnlund]
  authorCountry: Sweden
  otherTitles:
    es: [Factfulness]
    de: [Factfulness]
    fr: [Factfulness]
    it: [Factfulness]
  year: 2018
  pages: 342
  language: en
  reach: 4
  tags: [science, economics, non-fiction, hopeful, informative, fast-paced, adult]
  periods: [the present day]
  subjects: [statistics, critical thinking, poverty, decision-making, economics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Humankind by Rutger Bregman
    - Thinking, Fast and Slow by Daniel Kahneman
    - Freakonomics by Steven D. Levitt
    - Invisible Women by Caroline Criado Perez
  blurb: Asked simple questions about world poverty and health, professors score worse than chimpanzees would. A Swedish doctor and sword-swallower names ten instincts that mislead us, and shows how things can be both bad and getting better.

- title: A Short History of Nearly Everything
  author: Bill Bryson
  authorCountry: United States
  otherTitles:
    es: [Una breve historia de casi todo]
    de: [Eine kurze Geschichte von fast allem]
    fr: ["Une histoire de tout, ou presque"]
    it: [Breve storia di (quasi) tutto]
    pt: [Breve História de Quase Tudo]
  year: 2003
  pages: 544
  language: en
  reach: 5
  tags: [science, history, non-fiction, funny, informative, space, medium-paced, adult]
  subjects: [history of science, cosmology, geology, evolution, chemistry, physics, scientists]
  prizes: [Royal Society Science Book Prize 2004]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Sapiens by Yuval Noah Harari
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - Cosmos by Carl Sagan
    - What If? by Randall Munroe
  blurb: Realising he did not know what a proton was, Bryson spent three years asking. He gets from the Big Bang to us, with particular relish for how anybody found it out and the cranks, feuds and self-poisonings involved.

- title: The Body
  author: Bill Bryson
  authorCountry: United States
  year: 2019
  pages: 450
  language: en
  reach: 4
  tags: [science, health, non-fiction, funny, informative, medicine, medium-paced, adult]
  subjects: [the human body, medicine, history of science, the brain, microbes, nutrition]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - Stiff by Mary Roach
    - Why We Sleep by Matthew Walker
    - The Emperor of All Maladies by Siddhartha Mukherjee
    - Breath by James Nestor
  blurb: A tour of the thing you live in, from skin to gut, by a guide astonished that it works at all. Bryson collects heroic and horrifying medical history, and notes how much remains unexplained, including why we have chins.

- title: A Walk in the Woods
  author: Bill Bryson
  authorCountry: United States
  otherTitles:
    de: [Picknick mit Bären]
  year: 1997
  pages: 276
  language: en
  reach: 4
  tags: [travel, memoir, nature, non-fiction, funny, lighthearted, friendship, medium-paced, adult]
  places: [Appalachia, New England]
  periods: [the 1990s]
  subjects: [long walks, male friendship, wilderness, forest, travel, the environment]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Wild by Cheryl Strayed
    - Into the Wild by Jon Krakauer
    - Born to Run by Christopher McDougall
    - Me Talk Pretty One Day by David Sedaris
  blurb: Bryson sets out on the Appalachian Trail with a fear of bears and his old friend Katz, who is enormously unfit and throws the food off a cliff on the first day. Between quarrels comes a history of America's forests.

- title: A Brief History of Time
  author: Stephen Hawking
  authorCountry: England
  otherTitles:
    es: [Historia del tiempo, Breve historia del tiempo]
    de: [Eine kurze Geschichte der Zeit]
    fr: [Une brève histoire du temps]
    it: [Dal big bang ai buchi neri]
    pt: [Uma Breve História do Tempo]
  year: 1988
  pages: 212
  language: en
  reach: 5
  tags: [science, non-fiction, challenging, informative, space, medium-paced, adult]
  subjects: [cosmology, quantum physics, the nature of reality, history of science]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Cosmos by Carl Sagan
    - The Order of Time by Carlo Rovelli
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - A Short History of Nearly Everything by Bill Bryson
  blurb: Did the universe begin, must it end, and why do we remember the past and not the future? Hawking explains curved space and leaking black holes with dry jokes and just one equation, having been told each would halve his sales.

- title: Cosmos
  author: Carl Sagan
  authorCountry: United States
  otherTitles:
    es: [Cosmos]
    de: [Unser Kosmos]
    fr: [Cosmos]
    pt: [Cosmos]
  year: 1980
  pages: 365
  language: en
  reach: 4
  tags: [science, non-fiction, inspiring, informative, space, medium-paced, adult]
  places: [outer space]
  subjects: [cosmology, history of science, space exploration, evolution, aliens]
  prizes: [Hugo Award 1981]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Brief History of Time by Stephen Hawking
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - A Short History of Nearly Everything by Bill Bryson
    - The Order of Time by Carlo Rovelli
  blurb: Sagan moves from the library of Alexandria to the surface of Mars, treating science as the great human adventure. Some figures have been overtaken since, but nobody has better conveyed what it means that we are made from stars.

- title: Astrophysics for People in a Hurry
  author: Neil deGrasse Tyson
  authorCountry: United States
  otherTitles:
    es: [Astrofísica para gente con prisa, Astrofísica para gente con prisas]
    de: [Das Universum für Eilige]
    pt: [Astrofísica para Apressados]
  year: 2017
  pages: 222
  language: en
  reach: 4
  tags: [science, non-fiction, informative, lighthearted, space, fast-paced, adult]
  places: [outer space]
  subjects: [cosmology, physics, history of science, chemistry]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Brief History of Time by Stephen Hawking
    - Cosmos by Carl Sagan
    - The Order of Time by Carlo Rovelli
    - What If? by Randall Munroe
  blurb: Twelve chapters, each about the length of a commute, cover the first second of the universe, dark matter, and why so many things are round. Tyson is breezy throughout, and cheerful about how much nobody knows.

- title: The Order of Time
  author: Carlo Rovelli
  authorCountry: Italy
  otherTitles:
    it: [L'ordine del tempo]
    es: [El orden del tiempo]
    de: [Die Ordnung der Zeit]
    fr: [L'Ordre du temps]
    pt: [A Ordem do Tempo]
  year: 2017
  pages: 224
  language: en
  reach: 3
  tags: [science, philosophy, non-fiction, reflective, challenging, translated, medium-paced, adult]
  subjects: [quantum physics, the nature of reality, history of science, memory, lyrical prose]
  minAge: 14
  contentNotes: []
  readAlikes:
    - A Brief History of Time by Stephen Hawking
    - Cosmos by Carl Sagan
    - Four Thousand Weeks by Oliver Burkeman
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
  blurb: Time runs faster on a mountain than by the sea, and there is no single now across the universe. An Italian physicist removes its familiar features one by one, quoting Horace, then asks why we feel it flow at all.

- title: What If?
  author: Randall Munroe
  authorCountry: United States
  alsoKnownAs:
    - "What If?: Serious Scientific Answers to Absurd Hypothetical Questions by Randall Munroe"
  year: 2014
  pages: 303
  language: en
  series: What If?
  position: 1
  reach: 4
  tags: [science, non-fiction, funny, informative, space, fast-paced, adult]
  subjects: [physics, absurd humour, illustrated, mathematics, engineering, astronomy]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Short History of Nearly Everything by Bill Bryson
    - Stiff by Mary Roach
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - Freakonomics by Steven D. Levitt
  blurb: The xkcd cartoonist gives rigorous answers to absurd questions, such as what would happen if you pitched a baseball at nearly the speed of light. There are stick figures, real calculations and very few survivors.

- title: The Immortal Life of Henrietta Lacks
  author: Rebecca Skloot
  authorCountry: United States
  otherTitles:
    es: [La vida inmortal de Henrietta Lacks]
    de: [Die Unsterblichkeit der Henrietta Lacks]
    pt: [A Vida Imortal de Henrietta Lacks]
  year: 2010
  pages: 370
  language: en
  reach: 4
  tags: [science, biography, non-fiction, emotional, informative, medicine, race, family, medium-paced, adult]
  places: [Maryland, Virginia]
  periods: [the 1950s, the 1990s]
  subjects: [medicine, cancer, racism, ethics, history of science, Black lives, forgotten women, narrative non-fiction]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, serious-illness, racism]
  readAlikes:
    - The Emperor of All Maladies by Siddhartha Mukherjee
    - Hidden Valley Road by Robert Kolker
    - The Radium Girls by Kate Moore
    - Everything Is Tuberculosis by John Green
  blurb: Cells taken without permission from a dying Black woman in 1951 have been multiplying in laboratories ever since, while her children could not afford doctors. Skloot tells the science alongside her own stormy friendship with Henrietta's daughter.

- title: The Emperor of All Maladies
  author: Siddhartha Mukherjee
  authorCountry: United States
  otherTitles:
    es: [El emperador de todos los males]
    de: [Der König aller Krankheiten]
    pt: [O Imperador de Todos os Males]
  year: 2010
  pages: 571
  language: en
  reach: 4
  tags: [science, history, health, non-fiction, informative, emotional, medicine, slow-paced, adult]
  periods: [the 20th century]
  subjects: [cancer, medicine, history of science, doctors and nurses, genetics]
  prizes: [Pulitzer Prize 2011]
  minAge: 16
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Being Mortal by Atul Gawande
    - When Breath Becomes Air by Paul Kalanithi
    - Everything Is Tuberculosis by John Green
  blurb: An oncologist writes the life story of cancer, from an Egyptian papyrus through radical surgery and the first children given chemotherapy. It is a history of brilliant, overconfident people, interleaved with his own patients waiting for results.

- title: The Gene
  author: Siddhartha Mukherjee
  authorCountry: United States
  year: 2016
  pages: 592
  language: en
  reach: 3
  tags: [science, history, non-fiction, informative, reflective, medicine, family, slow-paced, adult]
  periods: [the 20th century]
  subjects: [genetics, history of science, genetic engineering, ethics, medicine, mental health]
  minAge: 16
  contentNotes: [serious-illness, racism]
  readAlikes:
    - The Code Breaker by Walter Isaacson
    - The Selfish Gene by Richard Dawkins
    - Hidden Valley Road by Robert Kolker
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
  blurb: From Mendel's peas, through the horrors of eugenics, to the tools that now let us edit ourselves. Mukherjee has a stake in the story, since mental illness runs through his father's family and he has daughters of his own.

- title: The Code Breaker
  author: Walter Isaacson
  authorCountry: United States
  year: 2021
  pages: 536
  language: en
  reach: 3
  tags: [biography, science, non-fiction, informative, inspiring, medicine, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [genetic engineering, genetics, scientists, ethics, inventions, epidemics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Gene by Siddhartha Mukherjee
    - Lab Girl by Hope Jahren
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - The Coming Wave by Mustafa Suleyman
  blurb: Told at school that girls do not do science, Jennifer Doudna went on to help turn a bacterial defence into a way of editing DNA. Isaacson covers the race, the patent war and the question of what we should let parents order.

- title: The Selfish Gene
  author: Richard Dawkins
  authorCountry: England
  otherTitles:
    es: [El gen egoísta]
    de: [Das egoistische Gen]
    fr: [Le Gène égoïste]
    it: [Il gene egoista]
    pt: [O Gene Egoísta]
  year: 1976
  pages: 360
  language: en
  reach: 4
  tags: [science, non-fiction, challenging, informative, animals, medium-paced, adult]
  subjects: [evolution, genetics, animal behaviour, what makes us human]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Gene by Siddhartha Mukherjee
    - Behave by Robert M. Sapolsky
    - Sapiens by Yuval Noah Harari
    - A Short History of Nearly Everything by Bill Bryson
  blurb: Look at evolution from the gene's point of view, and bodies become vehicles built to carry it onward. Dawkins uses the idea to explain kindness, family quarrels and the battle of the sexes, and coins the word meme in passing.

- title: Everything Is Tuberculosis
  author: John Green
  authorCountry: United States
  year: 2025
  pages: 208
  language: en
  reach: 4
  tags: [science, history, health, non-fiction, informative, emotional, medicine, fast-paced, adult]
  places: [Sierra Leone]
  periods: [the present day, the 19th century]
  subjects: [epidemics, medicine, inequality, social history, microbes, poverty]
  minAge: 14
  contentNotes: [death, child-death, serious-illness, racism]
  readAlikes:
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - The Emperor of All Maladies by Siddhartha Mukherjee
    - Poverty, by America by Matthew Desmond
    - Factfulness by Hans Rosling
  blurb: Green met a boy named Henry at a hospital in Sierra Leone and became obsessed with his disease. He shows how it shaped beauty standards and cowboy hats, and asks why something curable since the 1950s still kills over a million a year.

- title: The Anthropocene Reviewed
  author: John Green
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 4
  tags: [essays, memoir, non-fiction, reflective, hopeful, funny, mental-health, medium-paced, adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [personal essays, what makes us human, pop culture, anxiety, the meaning of life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Book of Delights by Ross Gay
    - Wintering by Katherine May
    - Why Fish Don't Exist by Lulu Miller
    - Tiny Beautiful Things by Cheryl Strayed
  blurb: Canada geese, Diet Dr Pepper, sunsets and plague are each assessed on a five-star scale. The reviews keep turning into a memoir of anxiety and despair, and of making the effort to love the world anyway.

- title: The Book of Delights
  author: Ross Gay
  authorCountry: United States
  year: 2019
  pages: 274
  language: en
  reach: 2
  tags: [essays, non-fiction, hopeful, reflective, race, slow-paced, adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [personal essays, happiness, gardening, Black lives, diary, lyrical prose]
  minAge: 16
  contentNotes: [racism]
  readAlikes:
    - The Anthropocene Reviewed by John Green
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Wintering by Katherine May
    - Raising Hare by Chloe Dalton
  blurb: "For a year a poet wrote by hand, most days, about something that delighted him: carrying a tomato seedling through an airport, a stranger's high five. Grief and racism come into it too, and the habit of noticing proves catching."

- title: Being Mortal
  author: Atul Gawande
  authorCountry: United States
  otherTitles:
    es: [Ser mortal]
    de: [Sterblich sein]
    it: [Essere mortale]
  year: 2014
  pages: 282
  language: en
  reach: 4
  tags: [health, science, non-fiction, reflective, emotional, medicine, grief, medium-paced, adult]
  places: [United States]
  subjects: [death and dying, old age, medicine, caring for a parent, mortality, doctors and nurses]
  minAge: 16
  contentNotes: [death, serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Do No Harm by Henry Marsh
    - The Emperor of All Maladies by Siddhartha Mukherjee
    - Tuesdays with Morrie by Mitch Albom
  blurb: Doctors are trained to fix things, and so make a mess of ageing and dying. A surgeon visits nursing homes and hospices, learns to ask patients what a good day looks like, and then has to ask his own father.

- title: Stiff
  author: Mary Roach
  authorCountry: United States
  year: 2003
  pages: 303
  language: en
  reach: 4
  tags: [science, non-fiction, funny, strange, medicine, medium-paced, adult]
  subjects: [the human body, death and dying, forensics, medicine, history of science, dark comedy]
  minAge: 16
  contentNotes: [gore, death, animal-death]
  readAlikes:
    - The Body by Bill Bryson
    - What If? by Randall Munroe
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - This Is Going to Hurt by Adam Kay
  blurb: Dead people have tested car safety, trained plastic surgeons and lain in a Tennessee field for the benefit of detectives. Roach goes to watch them work, asking the questions you would be too polite to, and stays respectful while being hilarious.

- title: The Man Who Mistook His Wife for a Hat
  author: Oliver Sacks
  authorCountry: England
  alsoKnownAs:
    - The Man Who Mistook His Wife for a Hat and Other Clinical Tales by Oliver Sacks
  otherTitles:
    es: [El hombre que confundió a su mujer con un sombrero]
    de: ["Der Mann, der seine Frau mit einem Hut verwechselte"]
    fr: [L'homme qui prenait sa femme pour un chapeau]
    it: [L'uomo che scambiò sua moglie per un cappello]
    pt: [O Homem que Confundiu sua Mulher com um Chapéu]
  year: 1985
  pages: 243
  language: en
  reach: 4
  tags: [psychology, science, non-fiction, strange, reflective, medicine, medium-paced, adult]
  subjects: [the brain, case studies, medicine, memory, consciousness, neurodiversity]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - Brain on Fire by Susannah Cahalan
    - Do No Harm by Henry Marsh
    - Hidden Valley Road by Robert Kolker
    - Behave by Robert M. Sapolsky
  blurb: A musician cannot recognise faces, a sailor believes it is still 1945, a woman loses all sense of her own body. The neurologist tells their cases as stories, interested above all in how each goes on being someone.

- title: Hidden Valley Road
  author: Robert Kolker
  authorCountry: United States
  year: 2020
  pages: 377
  language: en
  reach: 4
  tags: [psychology, biography, non-fiction, sad, informative, mental-health, family, medium-paced, adult]
  places: [Colorado]
  periods: [the 1960s, the 1970s]
  subjects: [madness, siblings, dysfunctional family, genetics, history of science, narrative non-fiction]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, animal-death, serious-illness, suicide]
  readAlikes:
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Brain on Fire by Susannah Cahalan
    - Empire of Pain by Patrick Radden Keefe
    - The Gene by Siddhartha Mukherjee
  blurb: The Galvins of Colorado had twelve children, and six of the boys developed schizophrenia. Kolker reconstructs life in that house, especially for the two youngest, both girls, alongside the researchers who saw in the family a chance of an answer.

- title: Why We Sleep
  author: Matthew Walker
  authorCountry: England
  otherTitles:
    es: [Por qué dormimos]
    de: [Das große Buch vom Schlaf]
    fr: [Pourquoi nous dormons]
    it: [Perché dormiamo]
    pt: [Por que Nós Dormimos]
  year: 2017
  pages: 368
  language: en
  reach: 4
  tags: [science, health, non-fiction, informative, medicine, medium-paced, adult]
  subjects: [sleep, the brain, dreams, memory, the human body]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Breath by James Nestor
    - Outlive by Peter Attia
    - The Body by Bill Bryson
    - Dopamine Nation by Anna Lembke
  blurb: A sleep scientist explains what the night does for memory, mood and immunity, and what caffeine, alcohol and early school starts do to the night. Critics say he overstates some dangers, but few readers finish it without going to bed earlier.

- title: Breath
  author: James Nestor
  authorCountry: United States
  year: 2020
  pages: 280
  language: en
  reach: 4
  tags: [health, science, non-fiction, informative, strange, medicine, fast-paced, adult]
  subjects: [the human body, sleep, exercise, mindfulness, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Why We Sleep by Matthew Walker
    - Born to Run by Christopher McDougall
    - Outlive by Peter Attia
    - The Body by Bill Bryson
  blurb: Nestor has his nose plugged for ten days in a Stanford experiment and falls apart impressively. He goes on to ancient skulls, freedivers and forgotten eccentrics, gathering a case for breathing slowly, less, and with your mouth shut.

- title: Outlive
  author: Peter Attia
  authorCountry: Canada
  year: 2023
  pages: 496
  language: en
  reach: 4
  tags: [health, science, self-help, non-fiction, informative, medicine, medium-paced, adult]
  subjects: [longevity, exercise, nutrition, medicine, sleep, practical guide]
  minAge: 16
  contentNotes: [serious-illness]
  readAlikes:
    - Why We Sleep by Matthew Walker
    - Ultra-Processed People by Chris van Tulleken
    - Breath by James Nestor
    - Being Mortal by Atul Gawande
  blurb: Medicine waits for heart disease, cancer, dementia and diabetes to arrive, and Attia wants you to start on them decades sooner. Decide what you hope to lift at ninety, he says, and train backwards from there.

- title: Ultra-Processed People
  author: Chris van Tulleken
  authorCountry: England
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [health, food, science, non-fiction, informative, medicine, medium-paced, adult]
  periods: [the present day]
  subjects: [nutrition, food history, capitalism, the human body, investigative journalism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Omnivore's Dilemma by Michael Pollan
    - Outlive by Peter Attia
    - Why We Sleep by Matthew Walker
    - Dopamine Nation by Anna Lembke
  blurb: Why does his daughter's ice cream not melt? A doctor lives for a month on industrial food, scans his brain, and talks to the people who design it. He invites you to keep eating the stuff as you read, and see how long you can.

- title: The Omnivore's Dilemma
  author: Michael Pollan
  authorCountry: United States
  year: 2006
  pages: 450
  language: en
  reach: 4
  tags: [food, nature, non-fiction, informative, reflective, animals, medium-paced, adult]
  places: [United States]
  subjects: [farming, nutrition, the environment, ethics, hunting and fishing, cooking, investigative journalism]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - Ultra-Processed People by Chris van Tulleken
    - Salt, Fat, Acid, Heat by Samin Nosrat
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Entangled Life by Merlin Sheldrake
  blurb: Pollan traces four meals to their sources, from a McDonald's lunch that is mostly Iowa corn to a dinner he has shot and foraged himself. In between he buys a steer and learns to kill chickens.

- title: How to Change Your Mind
  author: Michael Pollan
  authorCountry: United States
  year: 2018
  pages: 465
  language: en
  reach: 4
  tags: [science, psychology, non-fiction, informative, strange, mental-health, medicine, medium-paced, adult]
  places: [United States]
  subjects: [drugs, consciousness, the brain, therapy, counterculture, spirituality]
  minAge: 16
  contentNotes: [serious-illness, addiction]
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - The Body Keeps the Score by Bessel van der Kolk
    - Dopamine Nation by Anna Lembke
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
  blurb: Psychedelics were promising medicine before they were a moral panic, and are now being tried again for depression and the fear of death. Pollan, sixtyish and cautious, reports the history, consults his cardiologist and takes them.

- title: Salt, Fat, Acid, Heat
  author: Samin Nosrat
  authorCountry: United States
  year: 2017
  pages: 480
  language: en
  reach: 4
  tags: [food, non-fiction, informative, inspiring, cosy, medium-paced, adult]
  subjects: [cooking, practical guide, illustrated, chemistry]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - My Life in France by Julia Child
    - Taste by Stanley Tucci
    - The Omnivore's Dilemma by Michael Pollan
  blurb: Four things decide whether food tastes good, and once you understand them you can mostly do without recipes. Nosrat teaches by way of her own blunders at Chez Panisse, with Wendy MacNaughton's watercolour charts in place of photographs.

- title: Braiding Sweetgrass
  author: Robin Wall Kimmerer
  authorCountry: United States
  otherTitles:
    es: [Una trenza de hierba sagrada]
    de: [Geflochtenes Süßgras]
  year: 2013
  pages: 391
  language: en
  reach: 4
  tags: [nature, essays, science, non-fiction, reflective, hopeful, climate, slow-paced, adult]
  places: [New York State]
  subjects: [Indigenous peoples, trees and plants, nature writing, the environment, motherhood, spirituality, personal essays]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - The Hidden Life of Trees by Peter Wohlleben
    - Finding the Mother Tree by Suzanne Simard
    - Lab Girl by Hope Jahren
  blurb: A botanist and member of the Potawatomi Nation brings both kinds of knowledge to strawberries, pecans and a weed-choked pond. Her essays ask how we would behave if we took the living world as a gift that puts us under obligation.

- title: The Serviceberry
  author: Robin Wall Kimmerer
  authorCountry: United States
  year: 2024
  pages: 128
  language: en
  reach: 3
  tags: [nature, economics, essays, non-fiction, reflective, hopeful, climate, medium-paced, adult]
  subjects: [economics, Indigenous peoples, trees and plants, community, the environment, consumerism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Book of Delights by Ross Gay
    - Raising Hare by Chloe Dalton
    - How to Do Nothing by Jenny Odell
    - Finding the Mother Tree by Suzanne Simard
  blurb: Picking berries alongside the birds, Kimmerer wonders why economics starts from scarcity when the tree gives everything away. A very short book about gift economies, from Indigenous practice to little free libraries and surplus courgettes.

- title: Entangled Life
  author: Merlin Sheldrake
  authorCountry: England
  otherTitles:
    es: [La red oculta de la vida]
    de: [Verwobenes Leben]
    it: [L'ordine nascosto]
    pt: [A Trama da Vida]
  year: 2020
  pages: 352
  language: en
  reach: 4
  tags: [nature, science, non-fiction, strange, informative, medium-paced, adult]
  subjects: [fungi, biology, trees and plants, the environment, drugs, nature writing]
  prizes: [Royal Society Science Book Prize 2021]
  minAge: 14
  contentNotes: []
  readAlikes:
    - An Immense World by Ed Yong
    - The Hidden Life of Trees by Peter Wohlleben
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - How to Change Your Mind by Michael Pollan
  blurb: Fungi solve mazes, steer ants to their deaths, trade with trees and eat rock. Sheldrake hunts truffles and lies in a fermentation bath, finding that the closer he looks, the harder it is to say where one organism stops.

- title: An Immense World
  author: Ed Yong
  authorCountry: United Kingdom
  year: 2022
  pages: 464
  language: en
  reach: 4
  tags: [nature, science, non-fiction, informative, inspiring, animals, medium-paced, adult]
  subjects: [animal behaviour, evolution, sea creatures, birds, insects, consciousness]
  prizes: [Royal Society Science Book Prize 2023]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - The Soul of an Octopus by Sy Montgomery
    - Why Fish Don't Exist by Lulu Miller
    - The Sixth Extinction by Elizabeth Kolbert
  blurb: Scallops have dozens of eyes, catfish taste with their skin, and treehoppers sing through plant stems. Yong goes sense by sense into what other animals perceive, and you come back to find your own street much stranger.

- title: The Hidden Life of Trees
  author: Peter Wohlleben
  authorCountry: Germany
  otherTitles:
    de: [Das geheime Leben der Bäume]
    es: [La vida secreta de los árboles]
    fr: [La Vie secrète des arbres]
    it: [La vita segreta degli alberi]
    pt: [A Vida Secreta das Árvores]
  year: 2015
  pages: 272
  language: en
  reach: 4
  tags: [nature, science, non-fiction, informative, cosy, translated, slow-paced, adult]
  places: [Germany]
  subjects: [trees and plants, forest, the environment, fungi, nature writing]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Finding the Mother Tree by Suzanne Simard
    - Entangled Life by Merlin Sheldrake
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Lab Girl by Hope Jahren
  blurb: A German forester noticed that an ancient stump was being kept alive by its neighbours. He describes beeches that nurse their young and warn of attack, in frankly human terms that annoy some scientists and change how you walk through a wood.

- title: Finding the Mother Tree
  author: Suzanne Simard
  authorCountry: Canada
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [nature, science, memoir, non-fiction, informative, inspiring, family, slow-paced, adult]
  places: [British Columbia]
  subjects: [trees and plants, forest, fungi, scientists, the environment, sexism]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Hidden Life of Trees by Peter Wohlleben
    - Lab Girl by Hope Jahren
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Entangled Life by Merlin Sheldrake
  blurb: Born to a logging family in British Columbia, Simard wondered why tidily weeded plantations were dying. Her experiments suggested that birch and fir share food underground, a finding that set her against the whole forestry establishment.

- title: The Soul of an Octopus
  author: Sy Montgomery
  authorCountry: United States
  year: 2015
  pages: 261
  language: en
  reach: 3
  tags: [nature, science, memoir, non-fiction, emotional, informative, animals, friendship, medium-paced, adult]
  places: [Boston]
  periods: [the present day]
  subjects: [sea creatures, animal behaviour, consciousness, the ocean, nature writing]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - An Immense World by Ed Yong
    - Raising Hare by Chloe Dalton
    - H Is for Hawk by Helen Macdonald
    - Remarkably Bright Creatures by Shelby Van Pelt
  blurb: Behind the scenes at a Boston aquarium, Montgomery plunges her arms into cold water and is tasted by Athena. She comes to know four octopuses, each with a distinct character, and to dread how briefly they live.

- title: Why Fish Don't Exist
  author: Lulu Miller
  authorCountry: United States
  year: 2020
  pages: 225
  language: en
  reach: 3
  tags: [science, biography, memoir, non-fiction, strange, reflective, twisty, mental-health, fast-paced, adult]
  places: [United States]
  subjects: [history of science, the meaning of life, obsession, scientists, depression, bisexuality]
  minAge: 16
  contentNotes: [death, child-death, suicide, racism]
  readAlikes:
    - The Anthropocene Reviewed by John Green
    - Lab Girl by Hope Jahren
    - An Immense World by Ed Yong
    - The Feather Thief by Kirk Wallace Johnson
  blurb: When an earthquake smashed his life's collection, a taxonomist began sewing the labels straight on to the fish. Miller, her own life in pieces, studies him for the secret of persistence and finds something much darker.

- title: The Sixth Extinction
  author: Elizabeth Kolbert
  authorCountry: United States
  year: 2014
  pages: 319
  language: en
  reach: 4
  tags: [science, nature, non-fiction, informative, sad, climate, animals, medium-paced, adult]
  subjects: [extinction, climate change, the environment, evolution, history of science, the ocean]
  prizes: [Pulitzer Prize 2015]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Uninhabitable Earth by David Wallace-Wells
    - An Immense World by Ed Yong
    - The Rise and Fall of the Dinosaurs by Steve Brusatte
    - Underland by Robert Macfarlane
  blurb: Life has collapsed five times before, and this time the asteroid is us. Kolbert reports calmly from Panamanian frog refuges, bat caves and the Great Barrier Reef, one vanishing species to each chapter.

- title: The Uninhabitable Earth
  author: David Wallace-Wells
  authorCountry: United States
  year: 2019
  pages: 310
  language: en
  reach: 3
  tags: [science, politics, non-fiction, dark, informative, climate, medium-paced, adult]
  periods: [the near future]
  subjects: [climate change, disasters, the environment, capitalism]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Sixth Extinction by Elizabeth Kolbert
    - Nuclear War by Annie Jacobsen
    - Underland by Robert Macfarlane
    - Doppelganger by Naomi Klein
  blurb: Heat, hunger, fire, flood and war each get a chapter in this survey of what several degrees of warming would mean. Wallace-Wells deliberately dwells on the bad end of the forecasts, believing alarm to be both accurate and useful.

- title: Underland
  author: Robert Macfarlane
  authorCountry: England
  year: 2019
  pages: 496
  language: en
  reach: 3
  tags: [nature, travel, non-fiction, atmospheric, reflective, climate, slow-paced, adult]
  places: [England, Greenland, Paris, Scandinavia]
  subjects: [underground, nature writing, geology, travel, climate change, lyrical prose]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - The Sixth Extinction by Elizabeth Kolbert
    - H Is for Hawk by Helen Macdonald
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Macfarlane squeezes through the Paris catacombs, descends into Greenland ice and visits a Finnish tomb for nuclear waste. He is asking what we bury and why, and whether we are being good ancestors. Claustrophobes should take it in stages.

- title: The Rise and Fall of the Dinosaurs
  author: Steve Brusatte
  authorCountry: United States
  year: 2018
  pages: 404
  language: en
  reach: 3
  tags: [science, nature, history, non-fiction, informative, lighthearted, animals, fast-paced, adult]
  periods: [prehistory]
  subjects: [dinosaurs, evolution, extinction, geology, scientists]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Sixth Extinction by Elizabeth Kolbert
    - A Short History of Nearly Everything by Bill Bryson
    - An Immense World by Ed Yong
    - The Selfish Gene by Richard Dawkins
  blurb: Dinosaurs began as cat-sized also-rans and got lucky. An exuberant young palaeontologist follows them to world domination and one very bad afternoon, introducing the fossil hunters who worked out how T. rex bit and grew.

- title: The Invention of Nature
  author: Andrea Wulf
  authorCountry: Germany
  year: 2015
  pages: 473
  language: en
  reach: 3
  tags: [biography, science, nature, non-fiction, informative, inspiring, climate, medium-paced, adult]
  places: [South America, Germany]
  periods: [the 18th century, the 19th century]
  subjects: [history of science, exploration, scientists, the environment, a whole life]
  prizes: [Costa Book Award 2015, Royal Society Science Book Prize 2016]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Leonardo da Vinci by Walter Isaacson
    - The Lost City of Z by David Grann
    - The Sixth Extinction by Elizabeth Kolbert
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Alexander von Humboldt climbed volcanoes in thin shoes, handled electric eels, and warned in 1800 that people could alter the climate. Wulf restores the once world-famous Prussian who taught Darwin and Thoreau to see nature as a web.

- title: Thinking, Fast and Slow
  author: Daniel Kahneman
  authorCountry: Israel
  otherTitles:
    es: ["Pensar rápido, pensar despacio"]
    de: ["Schnelles Denken, langsames Denken"]
    fr: [Système 1 / Système 2]
    it: [Pensieri lenti e veloci]
    pt: [Rápido e Devagar, "Pensar, Depressa e Devagar"]
  year: 2011
  pages: 499
  language: en
  reach: 5
  tags: [psychology, economics, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [decision-making, critical thinking, economics, statistics, happiness]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Factfulness by Hans Rosling
    - Freakonomics by Steven D. Levitt
    - Influence by Robert B. Cialdini
    - Behave by Robert M. Sapolsky
  blurb: One part of your mind answers instantly, and the other is too lazy to check. The Nobel laureate sums up a lifetime of experiments on anchoring, overconfidence and fear of loss, with puzzles that catch you out even after the warning.

- title: Behave
  author: Robert M. Sapolsky
  authorCountry: United States
  year: 2017
  pages: 790
  language: en
  reach: 3
  tags: [science, psychology, non-fiction, challenging, informative, funny, slow-paced, adult]
  subjects: [the brain, social psychology, evolution, free will, genetics, good and evil]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Selfish Gene by Richard Dawkins
    - The Righteous Mind by Jonathan Haidt
    - Humankind by Rutger Bregman
  blurb: Someone pulls a trigger, or touches an arm in comfort. Sapolsky asks what caused it a second before, then hours, years and millennia before, working through neurons, hormones, childhood and culture with unstoppable jokey footnotes.

- title: The Body Keeps the Score
  author: Bessel van der Kolk
  authorCountry: Netherlands
  otherTitles:
    es: [El cuerpo lleva la cuenta]
    de: [Verkörperter Schrecken]
    fr: [Le corps n'oublie rien]
    it: [Il corpo accusa il colpo]
    pt: [O Corpo Guarda as Marcas]
  year: 2014
  pages: 464
  language: en
  reach: 5
  tags: [psychology, health, non-fiction, informative, challenging, mental-health, medicine, slow-paced, adult]
  subjects: [trauma, therapy, the brain, abuse, case studies, veterans]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, suicide, self-harm, addiction]
  readAlikes:
    - What My Bones Know by Stephanie Foo
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - How to Change Your Mind by Michael Pollan
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
  blurb: A psychiatrist who began with Vietnam veterans argues that trauma lodges in the nervous system, where talk alone may not reach it. The case histories are harrowing, and the treatments he explores run from eye movements to yoga and theatre.

- title: Quiet
  author: Susan Cain
  authorCountry: United States
  otherTitles:
    es: [El poder de los introvertidos]
    de: [Still]
    fr: [La Force des discrets]
    pt: [O Poder dos Quietos]
  year: 2012
  pages: 333
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, informative, inspiring, medium-paced, adult]
  subjects: [personality, office life, confidence, leadership, parenting]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Deep Work by Cal Newport
    - Daring Greatly by Brené Brown
    - Thinking, Fast and Slow by Daniel Kahneman
    - Wintering by Katherine May
  blurb: Open-plan offices, group brainstorms and classroom pods all assume the loudest person is right. Cain traces how that ideal took hold, braves a Tony Robbins seminar, and sets out what introverts do better when left in peace.

- title: Outliers
  author: Malcolm Gladwell
  authorCountry: Canada
  otherTitles:
    es: [Fuera de serie, Fueras de serie]
    de: [Überflieger]
    it: [Fuoriclasse]
    pt: [Fora de Série]
  year: 2008
  pages: 309
  language: en
  reach: 5
  tags: [psychology, business, non-fiction, informative, class, fast-paced, adult]
  subjects: [success, social psychology, sociology, education, case studies, genius]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Range by David Epstein
    - Freakonomics by Steven D. Levitt
    - Grit by Angela Duckworth
    - Mindset by Carol S. Dweck
  blurb: Why are so many top hockey players born in January? Gladwell looks past talent to birthdays, ancestry and lucky access to practice, taking in the Beatles in Hamburg, Bill Gates's school computer and the causes of plane crashes.

- title: Talking to Strangers
  author: Malcolm Gladwell
  authorCountry: Canada
  year: 2019
  pages: 388
  language: en
  reach: 4
  tags: [psychology, non-fiction, informative, dark, race, fast-paced, adult]
  subjects: [social psychology, communication, policing, case studies, spies, decision-making]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, torture, death, suicide, racism]
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Think Again by Adam Grant
    - The Spy and the Traitor by Ben Macintyre
    - Supercommunicators by Charles Duhigg
  blurb: Chamberlain trusted Hitler, investors trusted Madoff, and nobody believed Amanda Knox. Gladwell examines why we read unfamiliar people so badly, circling back to a Texas traffic stop that ended with Sandra Bland dead in a cell.

- title: Freakonomics
  author: Steven D. Levitt
  coAuthors: [Stephen J. Dubner]
  authorCountry: United States
  year: 2005
  pages: 320
  language: en
  series: Freakonomics
  position: 1
  reach: 5
  tags: [economics, non-fiction, informative, funny, fast-paced, adult]
  places: [United States]
  subjects: [economics, statistics, critical thinking, sociology, case studies, parenting]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - Outliers by Malcolm Gladwell
    - Factfulness by Hans Rosling
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Big Short by Michael Lewis
  blurb: An economist and the journalist Stephen Dubner go through data looking for incentives. They catch teachers and sumo wrestlers cheating, explain why crack dealers live with their mothers, and offer a notorious theory about falling crime.

- title: The Righteous Mind
  author: Jonathan Haidt
  authorCountry: United States
  year: 2012
  pages: 419
  language: en
  reach: 3
  tags: [psychology, politics, philosophy, non-fiction, informative, challenging, medium-paced, adult]
  subjects: [social psychology, ethics, political philosophy, religion, evolution]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Think Again by Adam Grant
    - Behave by Robert M. Sapolsky
    - Humankind by Rutger Bregman
  blurb: Moral judgements come from the gut, says Haidt, and reason is hired afterwards as press secretary. He maps the different intuitions that left and right draw on, in the hope that each might find the other less baffling.

- title: The Anxious Generation
  author: Jonathan Haidt
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 4
  tags: [psychology, technology, non-fiction, informative, mental-health, family, medium-paced, adult]
  periods: [the present day]
  subjects: [social media, parenting, anxiety, childhood, depression, attention]
  minAge: 16
  contentNotes: [suicide, self-harm]
  readAlikes:
    - Stolen Focus by Johann Hari
    - Dopamine Nation by Anna Lembke
    - Digital Minimalism by Cal Newport
    - Careless People by Sarah Wynn-Williams
  blurb: "Teenage mental health fell sharply around 2012, and Haidt blames a childhood overprotected outdoors and unguarded online. Researchers dispute how much the data proves. His remedies are concrete: later smartphones, phone-free schools and far more unsupervised play."

- title: Stolen Focus
  author: Johann Hari
  authorCountry: United Kingdom
  year: 2022
  pages: 357
  language: en
  reach: 3
  tags: [psychology, technology, non-fiction, informative, mental-health, fast-paced, adult]
  periods: [the present day]
  subjects: [attention, social media, tech industry, sleep, ADHD]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Anxious Generation by Jonathan Haidt
    - Digital Minimalism by Cal Newport
    - How to Do Nothing by Jenny Odell
    - Deep Work by Cal Newport
  blurb: Hari spends three months on Cape Cod without the internet, feels wonderful, and relapses on his return. Interviewing scientists and repentant app designers, he concludes that attention is being taken from us and willpower will not get it back.

- title: Dopamine Nation
  author: Anna Lembke
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [psychology, health, non-fiction, informative, mental-health, fast-paced, adult]
  subjects: [addiction, the brain, case studies, habits, therapy]
  minAge: 18
  contentNotes: [addiction]
  readAlikes:
    - Stolen Focus by Johann Hari
    - The Anxious Generation by Jonathan Haidt
    - Atomic Habits by James Clear
    - Why We Sleep by Matthew Walker
  blurb: Pleasure and pain sit on one see-saw, a Stanford addiction psychiatrist explains, and constant treats tip it the wrong way. Her patients' stories are startling, and she adds her own, which concerns vampire romances.

- title: Invisible Women
  author: Caroline Criado Perez
  authorCountry: United Kingdom
  otherTitles:
    es: [La mujer invisible]
    de: [Unsichtbare Frauen]
    fr: [Femmes invisibles]
    it: [Invisibili]
  year: 2019
  pages: 411
  language: en
  reach: 4
  tags: [politics, science, non-fiction, informative, feminism, medicine, medium-paced, adult]
  periods: [the present day]
  subjects: [sexism, feminism, statistics, design, medicine, inequality]
  prizes: [Royal Society Science Book Prize 2019]
  minAge: 15
  contentNotes: [sexual-violence]
  readAlikes:
    - Factfulness by Hans Rosling
    - We Should All Be Feminists by Chimamanda Ngozi Adichie
    - The Five by Hallie Rubenhold
    - Hood Feminism by Mikki Kendall
  blurb: Crash-test dummies, drug trials, phone sizes and even snow-clearing rotas take a man as the standard human. Criado Perez piles up the evidence of what that costs women, in time, money and sometimes their lives.

- title: Caste
  author: Isabel Wilkerson
  authorCountry: United States
  year: 2020
  pages: 496
  language: en
  reach: 4
  tags: [history, politics, non-fiction, challenging, informative, race, class, medium-paced, adult]
  places: [United States, India, Germany]
  subjects: [caste, racism, slavery, inequality, sociology, Nazi Germany]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death, racism]
  readAlikes:
    - The New Jim Crow by Michelle Alexander
    - How the Word Is Passed by Clint Smith
    - Between the World and Me by Ta-Nehisi Coates
    - Just Mercy by Bryan Stevenson
  blurb: Wilkerson argues that race in America is the visible part of a caste system, and sets it beside India's and Nazi Germany's. The history, including Nazi lawyers studying Jim Crow, is threaded with slights from her own working life.

- title: The Warmth of Other Suns
  author: Isabel Wilkerson
  authorCountry: United States
  year: 2010
  pages: 622
  language: en
  reach: 4
  tags: [history, non-fiction, emotional, informative, race, migration, slow-paced, adult]
  places: [the American South, Chicago, New York City, Los Angeles]
  periods: [the 20th century]
  subjects: [Black lives, racism, social history, starting over, oral history, narrative non-fiction]
  prizes: [National Book Critics Circle Award 2010]
  minAge: 16
  contentNotes: [violence, torture, death, racism]
  readAlikes:
    - How the Word Is Passed by Clint Smith
    - "King: A Life by Jonathan Eig"
    - Evicted by Matthew Desmond
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
  blurb: "Six million Black Americans left the South between 1915 and 1970. Wilkerson follows three of them for a lifetime: a sharecropper's wife to Chicago, a fruit picker to Harlem, and a surgeon who drove to California unable to rent a bed."

- title: Between the World and Me
  author: Ta-Nehisi Coates
  authorCountry: United States
  year: 2015
  pages: 152
  language: en
  reach: 4
  tags: [memoir, politics, essays, non-fiction, challenging, emotional, race, family, medium-paced, adult]
  places: [Maryland, Washington DC]
  subjects: [racism, Black lives, fathers and sons, told in letters, policing, the American dream]
  prizes: [National Book Award 2015]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Fire Next Time by James Baldwin
    - Heavy by Kiese Laymon
    - Caste by Isabel Wilkerson
    - Just Mercy by Bryan Stevenson
  blurb: "In a letter to his fifteen-year-old son, Coates describes living in a Black body in America: fear in Baltimore, discovery at Howard University, a friend killed by police. He will not tell the boy it is going to be all right."

- title: The Fire Next Time
  author: James Baldwin
  authorCountry: United States
  year: 1963
  pages: 106
  language: en
  reach: 4
  tags: [essays, politics, classics, non-fiction, challenging, reflective, race, medium-paced, adult]
  places: [New York City]
  periods: [the 1960s]
  subjects: [racism, civil rights, Black lives, Christianity, personal essays]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Between the World and Me by Ta-Nehisi Coates
    - The Autobiography of Malcolm X by Malcolm X
    - I Know Why the Caged Bird Sings by Maya Angelou
    - Caste by Isabel Wilkerson
  blurb: A short letter to his nephew, and a long essay on being a boy preacher in Harlem and dining with Elijah Muhammad. Baldwin tells white America what its innocence costs, in sentences that still have the pulpit in them.

- title: Just Mercy
  author: Bryan Stevenson
  authorCountry: United States
  year: 2014
  pages: 336
  language: en
  reach: 4
  tags: [memoir, true-crime, politics, non-fiction, emotional, inspiring, race, courtroom, medium-paced, adult]
  places: [Alabama]
  periods: [the 1980s, the 1990s]
  subjects: [wrongful conviction, justice, racism, prison, lawyers, courtroom drama]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, racism]
  readAlikes:
    - The New Jim Crow by Michelle Alexander
    - Caste by Isabel Wilkerson
    - Evicted by Matthew Desmond
    - A Time to Kill by John Grisham
  blurb: A young lawyer in Alabama takes on Walter McMillian, sentenced to death for a murder committed while dozens of people saw him at a fish fry. Around that case Stevenson gathers others, many of them children sent to die in prison.

- title: The New Jim Crow
  author: Michelle Alexander
  authorCountry: United States
  year: 2010
  pages: 312
  language: en
  reach: 4
  tags: [politics, history, non-fiction, challenging, informative, race, slow-paced, adult]
  places: [United States]
  subjects: [racism, prison, justice, policing, civil rights, drugs]
  minAge: 16
  contentNotes: [racism]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - Caste by Isabel Wilkerson
    - Between the World and Me by Ta-Nehisi Coates
    - Evicted by Matthew Desmond
  blurb: Label someone a felon and it becomes legal to deny them a job, a home and a vote. A civil rights lawyer shows, step by step from street search to plea bargain, how the drug war rebuilt a racial order in colour-blind language.

- title: How the Word Is Passed
  author: Clint Smith
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [history, travel, non-fiction, reflective, informative, race, medium-paced, adult]
  places: [the American South, New York City, Senegal]
  subjects: [slavery, racism, memory, Black lives, travel]
  prizes: [National Book Critics Circle Award 2021]
  minAge: 15
  contentNotes: [sexual-violence, violence, racism]
  readAlikes:
    - Caste by Isabel Wilkerson
    - The Warmth of Other Suns by Isabel Wilkerson
    - Between the World and Me by Ta-Nehisi Coates
    - The Fire Next Time by James Baldwin
  blurb: A poet takes the tour at Monticello, Angola prison, a Confederate cemetery and Wall Street, listening to what each says about slavery. He talks patiently to guides and visitors, and finally to his own grandparents.

- title: Why I'm No Longer Talking to White People About Race
  author: Reni Eddo-Lodge
  authorCountry: England
  year: 2017
  pages: 249
  language: en
  reach: 4
  tags: [politics, history, non-fiction, challenging, informative, race, feminism, medium-paced, adult]
  places: [United Kingdom]
  subjects: [racism, Black lives, feminism, social class, social history]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Hood Feminism by Mikki Kendall
    - Caste by Isabel Wilkerson
    - Between the World and Me by Ta-Nehisi Coates
    - Minor Feelings by Cathy Park Hong
  blurb: It began as an exhausted blog post. Eddo-Lodge expands it into the Black British history that schools skip, and a clear account of how racism works through institutions, class and feminism without anyone needing to feel like a racist.

- title: Hood Feminism
  author: Mikki Kendall
  authorCountry: United States
  year: 2020
  pages: 267
  language: en
  reach: 3
  tags: [essays, politics, non-fiction, challenging, informative, feminism, race, class, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [feminism, racism, poverty, Black lives, personal essays]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, eating-disorder, racism]
  readAlikes:
    - Bad Feminist by Roxane Gay
    - Invisible Women by Caroline Criado Perez
    - Why I'm No Longer Talking to White People About Race by Reni Eddo-Lodge
    - Poverty, by America by Matthew Desmond
  blurb: Hunger, housing, schools and gun violence are women's issues, Kendall insists, though a movement busy with boardrooms rarely says so. She argues from her own Chicago upbringing and from having been poor with a child to feed.

- title: Minor Feelings
  author: Cathy Park Hong
  authorCountry: United States
  year: 2020
  pages: 206
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, challenging, reflective, race, migration, art, medium-paced, adult]
  places: [United States]
  subjects: [Asian diaspora, racism, personal essays, poets, female friendship]
  prizes: [National Book Critics Circle Award 2020]
  minAge: 16
  contentNotes: [sexual-violence, death, racism]
  readAlikes:
    - Stay True by Hua Hsu
    - Crying in H Mart by Michelle Zauner
    - Trick Mirror by Jia Tolentino
    - Between the World and Me by Ta-Nehisi Coates
  blurb: A poet and daughter of Korean immigrants names the shame and irritation of being told your experience is not happening. Her essays take in Richard Pryor, bad English, ferocious college friendships and an artist's overlooked murder.

- title: Trick Mirror
  author: Jia Tolentino
  authorCountry: United States
  year: 2019
  pages: 303
  language: en
  reach: 3
  tags: [essays, non-fiction, reflective, funny, feminism, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [personal essays, the internet, feminism, pop culture, capitalism, social media]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - Bad Feminist by Roxane Gay
    - Slouching Towards Bethlehem by Joan Didion
    - How to Do Nothing by Jenny Odell
    - Minor Feelings by Cathy Park Hong
  blurb: Nine essays on fooling yourself, covering the internet, barre classes, weddings, scams and the author's teenage stint on reality television. Tolentino sees exactly how each racket works and admits to enjoying most of them.

- title: Bad Feminist
  author: Roxane Gay
  authorCountry: United States
  year: 2014
  pages: 320
  language: en
  reach: 4
  tags: [essays, non-fiction, funny, reflective, feminism, race, medium-paced, adult]
  places: [United States]
  subjects: [feminism, personal essays, pop culture, racism, books and reading]
  minAge: 16
  contentNotes: [sexual-violence, racism]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Hood Feminism by Mikki Kendall
    - We Should All Be Feminists by Chimamanda Ngozi Adichie
    - Minor Feelings by Cathy Park Hong
  blurb: Gay likes pink and sings along to appalling lyrics, and would sooner be a flawed feminist than none. She writes on competitive Scrabble, Sweet Valley High, The Help, and the careless way we talk about sexual violence.

- title: We Should All Be Feminists
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  otherTitles:
    es: [Todos deberíamos ser feministas]
    fr: [Nous sommes tous des féministes]
    it: [Dovremmo essere tutti femministi]
    pt: [Sejamos Todos Feministas]
  year: 2014
  pages: 52
  language: en
  reach: 4
  tags: [essays, politics, non-fiction, inspiring, informative, feminism, fast-paced, adult]
  places: [Nigeria]
  subjects: [feminism, sexism, masculinity, personal essays]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Bad Feminist by Roxane Gay
    - Invisible Women by Caroline Criado Perez
    - Hood Feminism by Mikki Kendall
    - I Am Malala by Malala Yousafzai
  blurb: Adichie tips a Lagos parking attendant, who thanks the man she is with. From such small moments she builds a warm, half-hour argument for raising both daughters and sons differently. Easy to press on a doubtful relative.

- title: Evicted
  author: Matthew Desmond
  authorCountry: United States
  year: 2016
  pages: 418
  language: en
  reach: 4
  tags: [politics, economics, non-fiction, sad, informative, class, race, medium-paced, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [cities and housing, poverty, homelessness, sociology, racism, narrative non-fiction]
  prizes: [Pulitzer Prize 2017, National Book Critics Circle Award 2016]
  minAge: 16
  contentNotes: [domestic-abuse, child-death, addiction, racism]
  readAlikes:
    - Maid by Stephanie Land
    - Just Mercy by Bryan Stevenson
    - The Warmth of Other Suns by Isabel Wilkerson
    - Behind the Beautiful Forevers by Katherine Boo
  blurb: A sociologist lived in a Milwaukee trailer park and rooming house, following eight families and two landlords. It reads like a novel, and shows that losing your home causes poverty, and that there is good money in it.

- title: Poverty, by America
  author: Matthew Desmond
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [politics, economics, non-fiction, challenging, informative, class, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [poverty, inequality, capitalism, cities and housing, sociology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Maid by Stephanie Land
    - Caste by Isabel Wilkerson
    - Abundance by Ezra Klein
    - The New Jim Crow by Michelle Alexander
  blurb: Why does the richest country have so many poor people? Because the comfortable benefit, Desmond answers, through cheap labour, tax breaks and walled-off suburbs. A short polemic that works out the price of ending it and hands the reader the bill.

- title: Behind the Beautiful Forevers
  author: Katherine Boo
  authorCountry: United States
  year: 2012
  pages: 256
  language: en
  reach: 3
  tags: [politics, non-fiction, sad, informative, class, family, medium-paced, adult]
  places: [Mumbai]
  periods: [the present day]
  subjects: [poverty, corruption, inequality, neighbours, narrative non-fiction]
  prizes: [National Book Award 2012]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, child-death, suicide]
  readAlikes:
    - Evicted by Matthew Desmond
    - Nothing to Envy by Barbara Demick
    - Solito by Javier Zamora
    - The Warmth of Other Suns by Isabel Wilkerson
  blurb: In a slum beside Mumbai airport, a teenage rubbish sorter has nearly lifted his family clear when a neighbour sets herself alight and blames them. Boo spent over three years there, and every name is real.

- title: Nothing to Envy
  author: Barbara Demick
  authorCountry: United States
  year: 2009
  pages: 316
  language: en
  reach: 4
  tags: [history, politics, non-fiction, sad, informative, survival, medium-paced, adult]
  places: [North Korea]
  periods: [the 1990s]
  subjects: [dictatorship, communism, propaganda, escape, refugees, narrative non-fiction]
  prizes: [Baillie Gifford Prize 2010]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Behind the Beautiful Forevers by Katherine Boo
    - Patriot by Alexei Navalny
    - Say Nothing by Patrick Radden Keefe
    - Midnight in Chernobyl by Adam Higginbotham
  blurb: Six people from one North Korean city, among them a loyal housewife and two sweethearts who courted in the power cuts. Demick follows them through the famine of the 1990s to the moment each stopped believing.

- title: Abundance
  author: Ezra Klein
  coAuthors: [Derek Thompson]
  authorCountry: United States
  year: 2025
  pages: 304
  language: en
  reach: 3
  tags: [politics, economics, non-fiction, informative, hopeful, climate, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [cities and housing, economics, energy, inventions, democracy]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Poverty, by America by Matthew Desmond
    - Why Nations Fail by Daron Acemoglu
    - Factfulness by Hans Rosling
    - Chip War by Chris Miller
  blurb: Why can the most progressive American states not build homes, railways or clean power? Klein and Derek Thompson blame well-meant rules piled up by their own side, and ask for a politics judged by what it actually gets made.

- title: On Tyranny
  author: Timothy Snyder
  authorCountry: United States
  year: 2017
  pages: 128
  language: en
  reach: 4
  tags: [politics, history, non-fiction, informative, challenging, fast-paced, adult]
  places: [United States, Europe]
  periods: [the 20th century, the present day]
  subjects: [dictatorship, democracy, fascism, activism, propaganda, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - How Democracies Die by Steven Levitsky
    - Patriot by Alexei Navalny
    - 1984 by George Orwell
    - Doppelganger by Naomi Klein
  blurb: A historian of Hitler and Stalin boils the twentieth century down to twenty instructions for citizens, starting with not obeying in advance. It fits in a pocket and takes an hour, and some advice is as small as making eye contact.

- title: How Democracies Die
  author: Steven Levitsky
  coAuthors: [Daniel Ziblatt]
  authorCountry: United States
  otherTitles:
    es: [Cómo mueren las democracias]
    de: [Wie Demokratien sterben]
    fr: [La Mort des démocraties]
    pt: [Como as Democracias Morrem]
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [politics, history, non-fiction, informative, challenging, medium-paced, adult]
  places: [United States]
  subjects: [democracy, dictatorship, elections, American presidents]
  minAge: 14
  contentNotes: []
  readAlikes:
    - On Tyranny by Timothy Snyder
    - Why Nations Fail by Daron Acemoglu
    - The Righteous Mind by Jonathan Haidt
    - Caste by Isabel Wilkerson
  blurb: "These days it is seldom tanks: elected leaders capture the referees and rewrite the rules, all legally. Levitsky and Daniel Ziblatt draw warning signs from Europe and Latin America and hold them up against the United States."

- title: Doppelganger
  author: Naomi Klein
  authorCountry: Canada
  year: 2023
  pages: 416
  language: en
  reach: 3
  tags: [politics, memoir, non-fiction, strange, reflective, challenging, medium-paced, adult]
  places: [North America]
  periods: [the present day]
  subjects: [conspiracy, social media, capitalism, fascism, epidemics, Jewish life]
  prizes: [Women's Prize 2024]
  minAge: 16
  contentNotes: [racism]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Cultish by Amanda Montell
    - On Tyranny by Timothy Snyder
    - How to Do Nothing by Jenny Odell
  blurb: Forever being confused with Naomi Wolf was a joke until the other Naomi became a star of pandemic conspiracy shows. Klein follows her double into that mirror world, and finds real grievances there, attached to the wrong facts.

- title: Cultish
  author: Amanda Montell
  authorCountry: United States
  year: 2021
  pages: 309
  language: en
  reach: 3
  tags: [psychology, non-fiction, informative, lighthearted, fast-paced, adult]
  places: [United States]
  subjects: [cults, language, persuasion, social psychology, social media]
  minAge: 16
  contentNotes: [death, suicide]
  readAlikes:
    - Under the Banner of Heaven by Jon Krakauer
    - Doppelganger by Naomi Klein
    - Trick Mirror by Jia Tolentino
    - Influence by Robert B. Cialdini
  blurb: "Forget brainwashing, says Montell: it is done with words. She listens to the jargon and thought-stopping slogans of Jonestown and Scientology, then hears milder versions in pyramid selling, spin classes and your Instagram feed."

- title: Why Nations Fail
  author: Daron Acemoglu
  coAuthors: [James A. Robinson]
  authorCountry: Turkey
  otherTitles:
    es: [Por qué fracasan los países]
    de: [Warum Nationen scheitern]
    it: [Perché le nazioni falliscono]
    pt: [Por que as Nações Fracassam]
  year: 2012
  pages: 529
  language: en
  reach: 4
  tags: [economics, history, politics, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [economics, world history, inequality, democracy, colonialism, power]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Guns, Germs, and Steel by Jared Diamond
    - Prisoners of Geography by Tim Marshall
    - How Democracies Die by Steven Levitsky
    - Abundance by Ezra Klein
  blurb: Nogales is one town cut by a fence, and three times richer on the northern side. Acemoglu and James Robinson range from Venice to Botswana to argue that prosperity depends on whether institutions share power or let a few extract.

- title: Prisoners of Geography
  author: Tim Marshall
  authorCountry: England
  otherTitles:
    es: [Prisioneros de la geografía]
    de: [Die Macht der Geographie]
    fr: [Prisonniers de la géographie]
    it: [Le 10 mappe che spiegano il mondo]
    pt: [Prisioneiros da Geografia]
  year: 2015
  pages: 256
  language: en
  series: Politics of Place
  position: 1
  reach: 4
  tags: [politics, history, non-fiction, informative, war, fast-paced, adult]
  periods: [the present day]
  subjects: [geopolitics, world history, trade, diplomacy]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - Guns, Germs, and Steel by Jared Diamond
    - Chip War by Chris Miller
    - Why Nations Fail by Daron Acemoglu
  blurb: Why does Russia fret about flat land to its west, and why will China never let go of Tibet? A foreign correspondent uses ten maps to show how mountains, rivers and ports narrow the choices of whoever is in charge.
