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
  prizes: [Royal Society Science Book Prize 2016]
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
  subjects: [Asian diaspora, racism, personal essays, poets, identity]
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

- title: The Elegant Universe
  author: Brian Greene
  authorCountry: United States
  otherTitles:
    de: [Das elegante Universum]
    es: [El universo elegante]
    fr: [L'Univers élégant]
  year: 1999
  pages: 448
  language: en
  reach: 3
  tags: [science, non-fiction, informative, challenging, slow-paced, space, adult]
  subjects: [physics, quantum physics, cosmology, the nature of reality, history of science]
  prizes: [Royal Society Science Book Prize 2000]
  minAge: 15
  contentNotes: []
  readAlikes:
    - A Brief History of Time by Stephen Hawking
    - The Grand Design by Stephen Hawking
    - The Order of Time by Carlo Rovelli
    - Seven Brief Lessons on Physics by Carlo Rovelli
    - Six Easy Pieces by Richard P. Feynman
  blurb: Relativity explains the very large, quantum mechanics the very small, and they cannot both be right. Greene sets out string theory's proposed truce, which requires only that matter be tiny vibrating loops and space have several dimensions nobody has noticed.

- title: The Grand Design
  author: Stephen Hawking
  coAuthors: [Leonard Mlodinow]
  authorCountry: England
  year: 2010
  pages: 199
  language: en
  reach: 3
  tags: [science, philosophy, non-fiction, informative, challenging, medium-paced, space, adult]
  subjects: [physics, cosmology, quantum physics, the nature of reality, atheism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Elegant Universe by Brian Greene
    - A Brief History of Time by Stephen Hawking
    - The Order of Time by Carlo Rovelli
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - The God Delusion by Richard Dawkins
  blurb: Having declared philosophy dead on the first page, Hawking and Mlodinow take over its caseload. They use quantum theory, M-theory and a goldfish in a curved bowl to argue that universes can arise from nothing, with no creator required.

- title: Brief Answers to the Big Questions
  author: Stephen Hawking
  authorCountry: England
  otherTitles:
    es: [Breves respuestas a las grandes preguntas]
    de: [Kurze Antworten auf große Fragen]
  year: 2018
  pages: 256
  language: en
  reach: 4
  tags: [science, essays, non-fiction, informative, hopeful, medium-paced, space, artificial-intelligence, adult]
  subjects: [cosmology, physics, space exploration, artificial intelligence, atheism]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - A Brief History of Time by Stephen Hawking
    - Seven Brief Lessons on Physics by Carlo Rovelli
    - Pale Blue Dot by Carl Sagan
    - Life 3.0 by Max Tegmark
  blurb: Assembled from his papers after his death, Hawking's last book takes the ten things he was always being asked, about God, aliens, black holes and thinking machines. He also reports on his party for time travellers, to which nobody came.

- title: Seven Brief Lessons on Physics
  author: Carlo Rovelli
  authorCountry: Italy
  otherTitles:
    it: [Sette brevi lezioni di fisica]
    es: [Siete breves lecciones de física]
    de: [Sieben kurze Lektionen über Physik]
    fr: [Sept brèves leçons de physique]
  year: 2014
  pages: 81
  language: en
  reach: 4
  tags: [science, philosophy, non-fiction, informative, reflective, fast-paced, space, translated, adult]
  subjects: [physics, quantum physics, cosmology, the nature of reality, lyrical prose]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - A Brief History of Time by Stephen Hawking
    - Six Easy Pieces by Richard P. Feynman
    - Brief Answers to the Big Questions by Stephen Hawking
    - The Elegant Universe by Brian Greene
  blurb: Relativity, quanta, particles and the heat of black holes, in about eighty pages that began as articles for an Italian Sunday supplement. Rovelli assumes you know nothing, and keeps the last lesson for where people fit into it all.

- title: Six Easy Pieces
  author: Richard P. Feynman
  authorCountry: United States
  year: 1994
  pages: 176
  language: en
  reach: 3
  tags: [science, non-fiction, informative, challenging, medium-paced, adult]
  subjects: [physics, quantum physics, energy, history of science]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Seven Brief Lessons on Physics by Carlo Rovelli
    - A Brief History of Time by Stephen Hawking
    - The Elegant Universe by Brian Greene
    - Surely You're Joking, Mr. Feynman! by Richard P. Feynman
    - What If? by Randall Munroe
  blurb: The gentlest chapters of the course Feynman gave to Caltech undergraduates in the early 1960s cover atoms, energy, gravity and quantum behaviour. Conservation of energy is explained by way of a small boy who keeps hiding his blocks.

- title: Pale Blue Dot
  author: Carl Sagan
  authorCountry: United States
  year: 1994
  pages: 384
  language: en
  reach: 3
  tags: [science, non-fiction, reflective, hopeful, informative, medium-paced, space, adult]
  places: [outer space]
  subjects: [astronomy, space exploration, terraforming, the environment, history of science]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Cosmos by Carl Sagan
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - Brief Answers to the Big Questions by Stephen Hawking
    - A City on Mars by Kelly Weinersmith
    - Packing for Mars by Mary Roach
  blurb: In 1990 Voyager 1 turned round and photographed the Earth as a speck smaller than a pixel. Sagan starts from that blow to our vanity, tours the planets, and argues that a species hoping to last had better learn to live on more than one.

- title: The Demon-Haunted World
  author: Carl Sagan
  coAuthors: [Ann Druyan]
  authorCountry: United States
  year: 1995
  pages: 457
  language: en
  reach: 3
  tags: [science, philosophy, non-fiction, informative, reflective, medium-paced, adult]
  subjects: [critical thinking, history of science, education, witch trials, faith and doubt]
  minAge: 14
  contentNotes: [torture, child-abuse]
  readAlikes:
    - Bad Science by Ben Goldacre
    - The God Delusion by Richard Dawkins
    - Factfulness by Hans Rosling
    - Thinking, Fast and Slow by Daniel Kahneman
    - Cosmos by Carl Sagan
  blurb: Sagan goes patiently through alien abductions, faith healers and witch hunts to show how people fool themselves, and why a democracy cannot afford it. He supplies a baloney detection kit, and an invisible dragon in the garage to practise on.

- title: What If? 2
  author: Randall Munroe
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  series: What If?
  position: 2
  reach: 3
  tags: [science, non-fiction, funny, informative, fast-paced, space, adult]
  subjects: [physics, absurd humour, illustrated, astronomy, engineering]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Humble Pi by Matt Parker
    - A City on Mars by Kelly Weinersmith
    - Packing for Mars by Mary Roach
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - A Short History of Nearly Everything by Bill Bryson
  blurb: Munroe's readers want to fill the solar system with soup and slide down a fire pole from the Moon, and once again he does the sums. Stick figures demonstrate the results, which are seldom good for the Earth.

- title: A City on Mars
  author: Kelly Weinersmith
  coAuthors: [Zach Weinersmith]
  authorCountry: United States
  year: 2023
  pages: 448
  language: en
  reach: 2
  tags: [science, technology, non-fiction, funny, informative, medium-paced, space, adult]
  places: [Mars, the Moon]
  subjects: [space exploration, space colony, engineering, geopolitics, illustrated]
  prizes: [Royal Society Science Book Prize 2024]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Packing for Mars by Mary Roach
    - What If? by Randall Munroe
    - Pale Blue Dot by Carl Sagan
    - The Martian by Andy Weir
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
  blurb: A biologist and a cartoonist set out to write a cheerful guide to settling space, and the research talked them out of it. The soil is toxic, nobody knows whether babies can be made there, and the law is mostly a short treaty from 1967.

- title: Packing for Mars
  author: Mary Roach
  authorCountry: United States
  year: 2010
  pages: 334
  language: en
  reach: 3
  tags: [science, non-fiction, funny, informative, medium-paced, space, adult]
  places: [outer space]
  subjects: [space exploration, the human body, scientists, engineering, footnotes]
  minAge: 15
  contentNotes: [animal-death, death]
  readAlikes:
    - A City on Mars by Kelly Weinersmith
    - What If? by Randall Munroe
    - The Martian by Andy Weir
    - The Body by Bill Bryson
    - Stiff by Mary Roach
  blurb: To a rocket engineer, the most irritating piece of equipment is the human being. Roach visits the people who study weightless vomiting, weeks without washing and the design of the space toilet, and asks what the press office hoped she would not.

- title: The Disappearing Spoon
  author: Sam Kean
  authorCountry: United States
  year: 2010
  pages: 391
  language: en
  reach: 3
  tags: [science, history, non-fiction, informative, lighthearted, medium-paced, adult]
  subjects: [chemistry, history of science, scientists, physics]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Short History of Nearly Everything by Bill Bryson
    - The Radium Girls by Kate Moore
    - Surely You're Joking, Mr. Feynman! by Richard P. Feynman
    - What If? by Randall Munroe
    - The Gene by Siddhartha Mukherjee
  blurb: Kean works through the periodic table by way of the feuds, poisonings and frauds attached to each element. The spoon is made of gallium, and melts in the tea of anyone unwise enough to visit a chemist.

- title: Fermat's Last Theorem
  author: Simon Singh
  authorCountry: England
  alsoKnownAs:
    - Fermat's Enigma by Simon Singh
  otherTitles:
    de: [Fermats letzter Satz]
    es: [El enigma de Fermat]
  year: 1997
  pages: 340
  language: en
  reach: 3
  tags: [science, history, non-fiction, informative, inspiring, medium-paced, adult]
  subjects: [mathematics, history of science, obsession, genius, codes and puzzles]
  minAge: 13
  contentNotes: [suicide]
  readAlikes:
    - Humble Pi by Matt Parker
    - How Not to Be Wrong by Jordan Ellenberg
    - A Beautiful Mind by Sylvia Nasar
    - Gödel, Escher, Bach by Douglas R. Hofstadter
  blurb: Around 1637 a French lawyer noted that he had a marvellous proof, but the margin was too narrow to hold it. Singh follows three and a half centuries of failure to Andrew Wiles, who met the problem at ten and later gave it seven secret years.

- title: The Code Book
  author: Simon Singh
  authorCountry: England
  year: 1999
  pages: 412
  language: en
  reach: 3
  tags: [science, history, technology, non-fiction, informative, medium-paced, war, adult]
  subjects: [codes and puzzles, mathematics, computing, spies, history of science]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Algorithms to Live By by Brian Christian
    - Fermat's Last Theorem by Simon Singh
    - The Innovators by Walter Isaacson
    - Code by Charles Petzold
    - Longitude by Dava Sobel
  blurb: Mary, Queen of Scots lost her head to a weak cipher. Singh follows the contest between code makers and code breakers from Caesar to Enigma and public-key encryption, explaining each method well enough for you to try it.

- title: Humble Pi
  author: Matt Parker
  authorCountry: Australia
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [science, non-fiction, funny, informative, fast-paced, adult]
  subjects: [mathematics, engineering, programming, statistics, disasters]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - What If? by Randall Munroe
    - How Not to Be Wrong by Jordan Ellenberg
    - Algorithms to Live By by Brian Christian
    - Fermat's Last Theorem by Simon Singh
    - Bad Science by Ben Goldacre
  blurb: Bridges wobble, spreadsheets rename genes and an airliner runs out of fuel because somebody mixed up pounds and kilograms. Parker, a maths teacher turned comedian, collects the errors that show how much rests on sums. The pages are numbered backwards.

- title: How Not to Be Wrong
  author: Jordan Ellenberg
  authorCountry: United States
  year: 2014
  pages: 468
  language: en
  reach: 3
  tags: [science, non-fiction, informative, funny, medium-paced, adult]
  subjects: [mathematics, statistics, critical thinking, decision-making, elections]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Humble Pi by Matt Parker
    - The Signal and the Noise by Nate Silver
    - Algorithms to Live By by Brian Christian
    - Freakonomics by Steven D. Levitt
    - Thinking, Fast and Slow by Daniel Kahneman
  blurb: The armour belongs where the returning bombers have no bullet holes. From that wartime insight Ellenberg moves on to lotteries, elections and dubious medical studies, treating mathematics as common sense with better equipment.

- title: Gödel, Escher, Bach
  author: Douglas R. Hofstadter
  authorCountry: United States
  year: 1979
  pages: 777
  language: en
  reach: 3
  tags: [science, philosophy, non-fiction, challenging, strange, slow-paced, artificial-intelligence, music, adult]
  subjects: [mathematics, consciousness, artificial intelligence, wordplay, codes and puzzles, classical music]
  prizes: [Pulitzer Prize 1980, National Book Award 1980]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Fermat's Last Theorem by Simon Singh
    - Zen and the Art of Motorcycle Maintenance by Robert M. Pirsig
    - The Selfish Gene by Richard Dawkins
    - Life 3.0 by Max Tegmark
    - Algorithms to Live By by Brian Christian
  blurb: A logician, a printmaker and a composer each made things that loop back on themselves, and Hofstadter thinks a mind is another. Chapters on formal systems alternate with punning dialogues between Achilles and a Tortoise, built like canons and fugues.

- title: The Signal and the Noise
  author: Nate Silver
  authorCountry: United States
  year: 2012
  pages: 534
  language: en
  reach: 3
  tags: [science, economics, non-fiction, informative, medium-paced, adult]
  subjects: [statistics, decision-making, critical thinking, mathematics, case studies]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Black Swan by Nassim Nicholas Taleb
    - Thinking, Fast and Slow by Daniel Kahneman
    - How Not to Be Wrong by Jordan Ellenberg
    - Freakonomics by Steven D. Levitt
  blurb: Weather forecasters have become rather good, while economists and television pundits have not. Silver looks at poker, baseball, earthquakes and elections to find out why, and recommends thinking in probabilities and changing your mind often.

- title: Weapons of Math Destruction
  author: Cathy O'Neil
  authorCountry: United States
  year: 2016
  pages: 259
  language: en
  reach: 3
  tags: [technology, politics, non-fiction, informative, medium-paced, class, artificial-intelligence, adult]
  places: [United States]
  periods: [the present day]
  subjects: [statistics, inequality, artificial intelligence, tech industry, surveillance, mathematics]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - Invisible Women by Caroline Criado Perez
    - Empire of AI by Karen Hao
    - The Signal and the Noise by Nate Silver
    - The New Jim Crow by Michelle Alexander
  blurb: Secret scoring systems now help decide who gets a loan, a job or a longer sentence, and there is nobody to appeal to. O'Neil, a mathematician who left a hedge fund, shows how they turn old prejudice into numbers and land hardest on the poor.

- title: Algorithms to Live By
  author: Brian Christian
  coAuthors: [Tom Griffiths]
  authorCountry: United States
  year: 2016
  pages: 368
  language: en
  reach: 3
  tags: [science, technology, psychology, non-fiction, informative, medium-paced, adult]
  subjects: [computing, decision-making, mathematics, productivity, statistics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - How Not to Be Wrong by Jordan Ellenberg
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Signal and the Noise by Nate Silver
    - Humble Pi by Matt Parker
    - The Code Book by Simon Singh
  blurb: "Computers are short of time and space too, and their solutions carry over to flat-hunting, dating and socks. Look at 37 per cent of the options before committing, and leave the heap on your desk alone: it is already close to optimal."

- title: On the Origin of Species
  author: Charles Darwin
  authorCountry: England
  alsoKnownAs:
    - The Origin of Species by Charles Darwin
  otherTitles:
    es: [El origen de las especies]
    de: [Die Entstehung der Arten]
    fr: [L'Origine des espèces]
    it: [L'origine delle specie]
    pt: [A Origem das Espécies]
  year: 1859
  pages: 502
  language: en
  reach: 4
  tags: [science, nature, classics, non-fiction, informative, challenging, slow-paced, animals, adult]
  subjects: [evolution, biology, history of science, extinction, geology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Selfish Gene by Richard Dawkins
    - The Blind Watchmaker by Richard Dawkins
    - Your Inner Fish by Neil Shubin
    - The Invention of Nature by Andrea Wulf
    - The Sixth Extinction by Elizabeth Kolbert
  blurb: Darwin begins with fancy pigeons and proceeds, one courteous step at a time, to the conclusion that all living things are related and were shaped by natural selection. He raises the best objections himself, and barely mentions humans.

- title: The Blind Watchmaker
  author: Richard Dawkins
  authorCountry: England
  year: 1986
  pages: 466
  language: en
  reach: 3
  tags: [science, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [evolution, biology, genetics, atheism]
  minAge: 15
  contentNotes: []
  readAlikes:
    - On the Origin of Species by Charles Darwin
    - Your Inner Fish by Neil Shubin
    - The Selfish Gene by Richard Dawkins
    - The Gene by Siddhartha Mukherjee
    - The Demon-Haunted World by Carl Sagan
  blurb: A watch implies a watchmaker, said William Paley, and so an eye implies God. Dawkins replies with bat sonar and creatures bred on his home computer, showing how tiny selected steps can build what no single stroke of luck could.

- title: The God Delusion
  author: Richard Dawkins
  authorCountry: England
  otherTitles:
    es: [El espejismo de Dios]
    de: [Der Gotteswahn]
    fr: [Pour en finir avec Dieu]
    it: [L'illusione di Dio]
  year: 2006
  pages: 406
  language: en
  reach: 4
  tags: [religion, science, philosophy, non-fiction, challenging, informative, medium-paced, adult]
  subjects: [atheism, faith and doubt, religious extremism, evolution, critical thinking, ethics]
  minAge: 15
  contentNotes: [child-abuse]
  readAlikes:
    - The Demon-Haunted World by Carl Sagan
    - The Grand Design by Stephen Hawking
    - Infidel by Ayaan Hirsi Ali
    - Sapiens by Yuval Noah Harari
  blurb: Dawkins treats God as a scientific hypothesis and finds it very improbable. He goes through the classic proofs, offers Darwinian accounts of faith and morality, and objects to labelling children with their parents' religion. Tact is not attempted.

- title: Your Inner Fish
  author: Neil Shubin
  authorCountry: United States
  year: 2008
  pages: 229
  language: en
  reach: 3
  tags: [science, nature, non-fiction, informative, medium-paced, animals, adult]
  periods: [prehistory]
  subjects: [evolution, the human body, biology, genetics, human origins]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Rise and Fall of the Dinosaurs by Steve Brusatte
    - The Selfish Gene by Richard Dawkins
    - Eve by Cat Bohannon
    - The Body by Bill Bryson
    - Other Minds by Peter Godfrey-Smith
  blurb: In the Canadian Arctic, Shubin's team dug up a 375-million-year-old fish with a neck and the beginnings of wrists. He uses it to trace our hands, ears and teeth back to the water, along with our hiccups and hernias.

- title: Eve
  author: Cat Bohannon
  authorCountry: United States
  year: 2023
  pages: 624
  language: en
  reach: 3
  tags: [science, history, non-fiction, informative, medium-paced, feminism, medicine, adult]
  periods: [prehistory]
  subjects: [evolution, the human body, human origins, gender, pregnancy, biology]
  minAge: 16
  contentNotes: [sexual-violence, pregnancy-loss]
  readAlikes:
    - Invisible Women by Caroline Criado Perez
    - Your Inner Fish by Neil Shubin
    - Sapiens by Yuval Noah Harari
    - The Body by Bill Bryson
    - Behave by Robert M. Sapolsky
  blurb: Bohannon retells 200 million years of evolution with the female body as the main character, finding an ancestor each for milk, wombs, voice and menopause. Our crucial invention, she suggests, was less the spear than the midwife.

- title: Other Minds
  author: Peter Godfrey-Smith
  authorCountry: Australia
  year: 2016
  pages: 255
  language: en
  reach: 3
  tags: [science, nature, philosophy, non-fiction, informative, reflective, medium-paced, animals, adult]
  subjects: [sea creatures, consciousness, evolution, animal behaviour, the ocean, the brain]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Soul of an Octopus by Sy Montgomery
    - An Immense World by Ed Yong
    - Entangled Life by Merlin Sheldrake
    - Your Inner Fish by Neil Shubin
    - The Light Eaters by Zoë Schlanger
  blurb: Evolution built minds at least twice, and one version keeps most of its neurons in its arms. A philosopher who dives among octopuses and cuttlefish off Australia considers what it feels like to be one, and why they live so briefly.

- title: I Contain Multitudes
  author: Ed Yong
  authorCountry: United Kingdom
  year: 2016
  pages: 357
  language: en
  reach: 3
  tags: [science, nature, non-fiction, informative, medium-paced, animals, medicine, adult]
  subjects: [microbes, biology, the human body, evolution]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - Gut by Giulia Enders
    - The Song of the Cell by Siddhartha Mukherjee
    - The Body by Bill Bryson
    - An Immense World by Ed Yong
  blurb: Microbes light up squid, decide the sex of woodlice and feed on the part of breast milk that babies cannot digest. Yong presents every animal as a walking ecosystem, while keeping a cool head about probiotic yoghurt.

- title: Musicophilia
  author: Oliver Sacks
  authorCountry: England
  year: 2007
  pages: 400
  language: en
  reach: 3
  tags: [science, psychology, non-fiction, informative, reflective, medium-paced, music, medicine, adult]
  subjects: [the brain, music, case studies, memory, classical music]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - This Is Your Brain on Music by Daniel J. Levitin
    - The Brain That Changes Itself by Norman Doidge
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Incognito by David Eagleman
    - Do No Harm by Henry Marsh
  blurb: A surgeon is struck by lightning and develops a craving for the piano. A man whose memory lasts seconds can still conduct a choir. Sacks gathers the patients whom music torments, eludes or briefly gives back to themselves.

- title: This Is Your Brain on Music
  author: Daniel J. Levitin
  authorCountry: United States
  year: 2006
  pages: 320
  language: en
  reach: 3
  tags: [science, psychology, non-fiction, informative, medium-paced, music, adult]
  subjects: [music, the brain, emotions, memory, rock and pop]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Musicophilia by Oliver Sacks
    - Incognito by David Eagleman
    - The Brain That Changes Itself by Norman Doidge
    - Moonwalking with Einstein by Joshua Foer
    - The Creative Act by Rick Rubin
  blurb: A record producer turned neuroscientist explains what pitch, rhythm and timbre do once they are inside your head. He covers why tunes get stuck, how composers play on expectation and why the songs you loved at fourteen never let go.

- title: Moonwalking with Einstein
  author: Joshua Foer
  authorCountry: United States
  year: 2011
  pages: 307
  language: en
  reach: 3
  tags: [psychology, science, memoir, non-fiction, informative, funny, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [memory, the brain, learning, training, tournament]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Brain That Changes Itself by Norman Doidge
    - Outliers by Malcolm Gladwell
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Range by David Epstein
    - The Power of Habit by Charles Duhigg
  blurb: Foer went to report on the US Memory Championship and came back a year later as a contestant. In between he sat in his parents' basement in earmuffs, learning the ancient art of filling imaginary houses with unforgettably rude pictures.

- title: The Brain That Changes Itself
  author: Norman Doidge
  authorCountry: Canada
  year: 2007
  pages: 427
  language: en
  reach: 3
  tags: [science, psychology, health, non-fiction, informative, hopeful, medium-paced, medicine, adult]
  subjects: [the brain, case studies, learning, disability, scientists]
  minAge: 16
  contentNotes: [serious-illness, animal-death]
  readAlikes:
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Incognito by David Eagleman
    - The Body Keeps the Score by Bessel van der Kolk
    - Behave by Robert M. Sapolsky
    - Musicophilia by Oliver Sacks
  blurb: For most of a century doctors held that the adult brain could not be rewired. Doidge meets the scientists who disagreed and their patients, among them stroke survivors regaining their limbs and a woman who learned to balance through her tongue.

- title: Incognito
  author: David Eagleman
  authorCountry: United States
  year: 2011
  pages: 290
  language: en
  reach: 3
  tags: [science, psychology, non-fiction, informative, medium-paced, adult]
  subjects: [the brain, consciousness, free will, decision-making, justice]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Behave by Robert M. Sapolsky
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - The Brain That Changes Itself by Norman Doidge
    - Blink by Malcolm Gladwell
  blurb: Your conscious mind is a stowaway on a liner, taking credit for the voyage. Eagleman uses illusions, tumours and odd side effects to show how much the brain settles without you, then considers what that should mean for the criminal courts.

- title: The Nocturnal Brain
  author: Guy Leschziner
  authorCountry: England
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [science, health, non-fiction, informative, medium-paced, medicine, adult]
  places: [London]
  subjects: [sleep, the brain, case studies, dreams, doctors and nurses]
  minAge: 15
  contentNotes: [serious-illness, sexual-violence]
  readAlikes:
    - Why We Sleep by Matthew Walker
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Do No Harm by Henry Marsh
    - Brain on Fire by Susannah Cahalan
    - Incognito by David Eagleman
  blurb: One of Leschziner's patients rides her motorbike while asleep, and another collapses whenever he laughs. The London neurologist uses the cases from his sleep clinic to explain what the brain is meant to be doing at night.

- title: The Sleep Revolution
  author: Arianna Huffington
  authorCountry: Greece
  year: 2016
  pages: 400
  language: en
  reach: 2
  tags: [health, self-help, non-fiction, informative, medium-paced, adult]
  subjects: [sleep, burnout, dreams, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Why We Sleep by Matthew Walker
    - The Nocturnal Brain by Guy Leschziner
    - Breath by James Nestor
    - Outlive by Peter Attia
    - Stolen Focus by Johann Hari
  blurb: Huffington collapsed from exhaustion, broke her cheekbone on her desk and became a convert to bed. She surveys the history and science of sleep, takes against pills and boasts about early starts, and escorts your phone from the room.

- title: The Interpretation of Dreams
  author: Sigmund Freud
  authorCountry: Austria
  otherTitles:
    de: [Die Traumdeutung]
    es: [La interpretación de los sueños]
    it: [L'interpretazione dei sogni]
    pt: [A Interpretação dos Sonhos]
  year: 1899
  pages: 630
  language: en
  reach: 3
  tags: [psychology, classics, non-fiction, challenging, reflective, slow-paced, translated, adult]
  places: [Vienna]
  subjects: [dreams, psychology, sleep, therapy, case studies, sex and desire]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Beyond Good and Evil by Friedrich Nietzsche
    - Why We Sleep by Matthew Walker
    - Incognito by David Eagleman
    - Man's Search for Meaning by Viktor E. Frankl
  blurb: Every dream, Freud argues, is a wish in disguise, smuggled past the mind's censor. He decodes his patients' nights and a great many of his own, introducing the world to his idea of the unconscious and to a new reading of Oedipus.

- title: The Hot Zone
  author: Richard Preston
  authorCountry: United States
  year: 1994
  pages: 352
  language: en
  reach: 4
  tags: [science, non-fiction, tense, dark, informative, fast-paced, medicine, adult]
  places: [Virginia, Kenya]
  periods: [the 1980s]
  subjects: [epidemics, microbes, scientists, race against time, narrative non-fiction]
  minAge: 15
  contentNotes: [gore, death, animal-death, serious-illness]
  readAlikes:
    - Midnight in Chernobyl by Adam Higginbotham
    - Everything Is Tuberculosis by John Green
    - The Radium Girls by Kate Moore
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Nuclear War by Annie Jacobsen
  blurb: In 1989 imported monkeys began dying in a building just outside Washington, and army scientists saw something very like Ebola under the microscope. Preston follows the secret operation to contain it, having first shown exactly what such viruses do.

- title: The Spirit Catches You and You Fall Down
  author: Anne Fadiman
  authorCountry: United States
  year: 1997
  pages: 341
  language: en
  reach: 3
  tags: [health, non-fiction, sad, informative, medium-paced, medicine, migration, family, adult]
  places: [California]
  periods: [the 1980s]
  subjects: [culture clash, doctors and nurses, refugees, anthropology, chronic illness, Asian diaspora]
  prizes: [National Book Critics Circle Award 1997]
  minAge: 15
  contentNotes: [serious-illness, racism, animal-death, child-death, violence]
  readAlikes:
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - Mountains Beyond Mountains by Tracy Kidder
    - Being Mortal by Atul Gawande
    - Hidden Valley Road by Robert Kolker
    - Complications by Atul Gawande
  blurb: To her Californian doctors, little Lia Lee had severe epilepsy. To her parents, Hmong refugees from Laos, her soul had fled. Fadiman shows how people who all wanted the best for one child failed, visit after visit, to understand each other.

- title: Complications
  author: Atul Gawande
  authorCountry: United States
  year: 2002
  pages: 270
  language: en
  reach: 3
  tags: [science, health, essays, non-fiction, informative, reflective, medium-paced, medicine, adult]
  places: [Boston]
  subjects: [doctors and nurses, hospital, case studies, decision-making, ethics]
  minAge: 15
  contentNotes: [gore, death, serious-illness]
  readAlikes:
    - Do No Harm by Henry Marsh
    - This Is Going to Hurt by Adam Kay
    - When Breath Becomes Air by Paul Kalanithi
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Being Mortal by Atul Gawande
  blurb: Surgeons have to practise on somebody. Writing while still a trainee, Gawande describes his own fumbles, good doctors who go bad and the cases nobody can explain, and admits how much of medicine comes down to a hunch.

- title: Gut
  author: Giulia Enders
  authorCountry: Germany
  otherTitles:
    de: [Darm mit Charme]
    es: [La digestión es la cuestión]
    fr: [Le Charme discret de l'intestin]
    it: [L'intestino felice]
  year: 2014
  pages: 271
  language: en
  reach: 3
  tags: [health, science, non-fiction, informative, funny, fast-paced, medicine, translated, adult]
  subjects: [the human body, microbes, nutrition, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Body by Bill Bryson
    - I Contain Multitudes by Ed Yong
    - Ultra-Processed People by Chris van Tulleken
    - Breath by James Nestor
    - Stiff by Mary Roach
  blurb: A young German medic follows a piece of cake from one end to the other, with cheerful drawings by her sister. She covers gut bacteria, the link between bowel and mood, and the news that you have been sitting on the toilet wrongly.

- title: The Song of the Cell
  author: Siddhartha Mukherjee
  authorCountry: United States
  year: 2022
  pages: 496
  language: en
  reach: 3
  tags: [science, history, non-fiction, informative, reflective, slow-paced, medicine, adult]
  subjects: [biology, the human body, history of science, cancer, genetic engineering]
  minAge: 15
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Code Breaker by Walter Isaacson
    - I Contain Multitudes by Ed Yong
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
    - The Body by Bill Bryson
    - The Gene by Siddhartha Mukherjee
  blurb: From a Dutch draper peering at rainwater to a girl whose own immune cells were rebuilt to fight her leukaemia, Mukherjee traces how we learned what we are made of. He tours blood, brain and bone, with his patients and his own depression as guides.

- title: Bad Science
  author: Ben Goldacre
  authorCountry: England
  year: 2008
  pages: 338
  language: en
  reach: 3
  tags: [science, health, non-fiction, funny, informative, medium-paced, medicine, adult]
  places: [United Kingdom]
  subjects: [critical thinking, statistics, the media, nutrition, fraud]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - The Demon-Haunted World by Carl Sagan
    - Ultra-Processed People by Chris van Tulleken
    - Factfulness by Hans Rosling
    - How Not to Be Wrong by Jordan Ellenberg
    - Humble Pi by Matt Parker
  blurb: Goldacre, a doctor, takes apart detox footbaths, homeopaths, drug companies and the MMR scare, teaching you to read a clinical trial as he goes. To test one nutritionist's credentials, he obtains the same professional membership for his dead cat.

- title: Smoke Gets in Your Eyes
  author: Caitlin Doughty
  authorCountry: United States
  year: 2014
  pages: 254
  language: en
  reach: 3
  tags: [memoir, science, non-fiction, funny, dark, informative, medium-paced, grief, adult]
  places: [California]
  periods: [the present day]
  subjects: [death and dying, mortality, dark comedy, careers, anthropology]
  minAge: 16
  contentNotes: [death, gore, child-death, suicide]
  readAlikes:
    - Stiff by Mary Roach
    - Being Mortal by Atul Gawande
    - This Is Going to Hurt by Adam Kay
    - When Breath Becomes Air by Paul Kalanithi
    - Lab Girl by Hope Jahren
  blurb: At twenty-three, with a degree in medieval history, Doughty took a job at an Oakland crematorium and was handed a razor and a corpse. She describes the daily work frankly, and argues that hiding the dead has only made the living more afraid.

- title: Silent Spring
  author: Rachel Carson
  authorCountry: United States
  otherTitles:
    es: [Primavera silenciosa]
    de: [Der stumme Frühling]
    fr: [Printemps silencieux]
  year: 1962
  pages: 378
  language: en
  reach: 4
  tags: [nature, science, classics, non-fiction, informative, sad, slow-paced, animals, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [the environment, birds, insects, chemistry, farming, activism]
  minAge: 14
  contentNotes: [animal-death, serious-illness]
  readAlikes:
    - The Sixth Extinction by Elizabeth Kolbert
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Uninhabitable Earth by David Wallace-Wells
    - The Omnivore's Dilemma by Michael Pollan
    - Pilgrim at Tinker Creek by Annie Dillard
  blurb: Postwar America sprayed DDT on its fields, forests and suburbs, and the robins began dropping off the lawns. Carson, a biologist, follows the poisons through soil, water and living cells, in a case the chemical industry tried hard to shout down.

- title: Pilgrim at Tinker Creek
  author: Annie Dillard
  authorCountry: United States
  year: 1974
  pages: 288
  language: en
  reach: 3
  tags: [nature, essays, non-fiction, reflective, atmospheric, slow-paced, animals, adult]
  places: [Virginia]
  periods: [the 1970s]
  subjects: [nature writing, lyrical prose, spirituality, insects, rivers]
  prizes: [Pulitzer Prize 1975]
  minAge: 15
  contentNotes: [animal-death]
  readAlikes:
    - Walden by Henry David Thoreau
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - H Is for Hawk by Helen Macdonald
    - The Book of Delights by Ross Gay
    - Underland by Robert Macfarlane
  blurb: Dillard spends a year beside a creek in Virginia's Blue Ridge, stalking muskrats and watching a water bug drink a frog. The harder she looks, the more she wonders what sort of creator would be so lavish with both beauty and horror.

- title: The Botany of Desire
  author: Michael Pollan
  authorCountry: United States
  year: 2001
  pages: 271
  language: en
  reach: 3
  tags: [nature, science, food, non-fiction, informative, reflective, medium-paced, adult]
  subjects: [trees and plants, gardening, food history, evolution, farming, drugs]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - The Light Eaters by Zoë Schlanger
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Hidden Life of Trees by Peter Wohlleben
    - The Omnivore's Dilemma by Michael Pollan
  blurb: We think we domesticated the apple, the tulip, cannabis and the potato, but Pollan suspects they have been using us as they use bees. Each caters to one human craving, and has been carried round the world for its trouble.

- title: The Light Eaters
  author: Zoë Schlanger
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [science, nature, non-fiction, informative, reflective, medium-paced, adult]
  subjects: [trees and plants, biology, consciousness, scientists, nature writing]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - Finding the Mother Tree by Suzanne Simard
    - An Immense World by Ed Yong
    - The Hidden Life of Trees by Peter Wohlleben
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Plants can detect a caterpillar chewing, recognise their kin and, in the case of one Chilean vine, copy their neighbours' leaves. A weary climate reporter visits the botanists making these discoveries, most of whom dread the word intelligence.

- title: Is a River Alive?
  author: Robert Macfarlane
  authorCountry: England
  year: 2025
  pages: 384
  language: en
  reach: 3
  tags: [nature, travel, non-fiction, reflective, atmospheric, slow-paced, climate, adult]
  places: [Ecuador, India, Quebec]
  periods: [the present day]
  subjects: [rivers, nature writing, the environment, activism, Indigenous peoples, lyrical prose]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Entangled Life by Merlin Sheldrake
    - Underland by Robert Macfarlane
    - Finding the Mother Tree by Suzanne Simard
    - The Light Eaters by Zoë Schlanger
  blurb: Macfarlane travels to an Ecuadorian cloud forest threatened by mining, the poisoned waterways of Chennai and a Quebec river marked for damming. In each he joins people who hold that a river is a living being, and should have rights in law.

- title: Gathering Moss
  author: Robin Wall Kimmerer
  authorCountry: United States
  year: 2003
  pages: 168
  language: en
  reach: 3
  tags: [nature, science, essays, non-fiction, reflective, informative, slow-paced, adult]
  places: [United States]
  subjects: [trees and plants, nature writing, biology, forest, Indigenous peoples, personal essays]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - The Hidden Life of Trees by Peter Wohlleben
    - Lab Girl by Hope Jahren
    - Pilgrim at Tinker Creek by Annie Dillard
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Mosses have no roots or flowers, and can dry to a crisp and revive with the next rain. Kimmerer, a botanist and Potawatomi mother, gets down on her knees with a hand lens to see what such small lives have to teach.

- title: The Genius of Birds
  author: Jennifer Ackerman
  authorCountry: United States
  year: 2016
  pages: 340
  language: en
  reach: 3
  tags: [nature, science, non-fiction, informative, medium-paced, animals, adult]
  subjects: [birds, animal behaviour, the brain, evolution]
  minAge: 13
  contentNotes: []
  readAlikes:
    - An Immense World by Ed Yong
    - The Soul of an Octopus by Sy Montgomery
    - Other Minds by Peter Godfrey-Smith
    - H Is for Hawk by Helen Macdonald
    - The Hidden Life of Trees by Peter Wohlleben
  blurb: Crows make hooked tools, jays remember what they hid and who was watching, and bowerbirds arrange their ornaments for perspective. Ackerman visits researchers from Barbados to New Caledonia and retires birdbrain as an insult.

- title: How to Avoid a Climate Disaster
  author: Bill Gates
  authorCountry: United States
  year: 2021
  pages: 272
  language: en
  reach: 3
  tags: [science, technology, non-fiction, informative, hopeful, medium-paced, climate, adult]
  periods: [the present day]
  subjects: [climate change, energy, the environment, engineering, inventions]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Uninhabitable Earth by David Wallace-Wells
    - Factfulness by Hans Rosling
    - Abundance by Ezra Klein
    - The Sixth Extinction by Elizabeth Kolbert
    - Doughnut Economics by Kate Raworth
  blurb: The world adds 51 billion tons of greenhouse gases a year and needs to reach zero. Gates goes through electricity, cement, farming and transport like an engineer with a budget, noting what the clean version costs and what has yet to be invented.

- title: The Tipping Point
  author: Malcolm Gladwell
  authorCountry: Canada
  otherTitles:
    de: [Der Tipping Point]
    fr: [Le Point de bascule]
  year: 2000
  pages: 301
  language: en
  reach: 5
  tags: [psychology, business, non-fiction, informative, fast-paced, adult]
  places: [United States]
  subjects: [social psychology, marketing, sociology, persuasion, case studies]
  minAge: 14
  contentNotes: [suicide, violence]
  readAlikes:
    - Freakonomics by Steven D. Levitt
    - Influence by Robert B. Cialdini
    - Outliers by Malcolm Gladwell
    - The Power of Habit by Charles Duhigg
    - Made to Stick by Chip Heath
  blurb: Hush Puppies were nearly extinct until a few Manhattan hipsters put them on. Gladwell argues that fashions, crime waves and rumours spread like viruses, and that a few well-connected people or a small change of setting can start the outbreak.

- title: Blink
  author: Malcolm Gladwell
  authorCountry: Canada
  otherTitles:
    es: [Inteligencia intuitiva]
    fr: [La Force de l'intuition]
  year: 2005
  pages: 296
  language: en
  reach: 5
  tags: [psychology, science, non-fiction, informative, fast-paced, adult]
  subjects: [decision-making, psychology, social psychology, case studies, marketing]
  minAge: 14
  contentNotes: [racism, violence]
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Predictably Irrational by Dan Ariely
    - Freakonomics by Steven D. Levitt
    - Talking to Strangers by Malcolm Gladwell
    - Incognito by David Eagleman
  blurb: "Experts glanced at a statue the Getty had tested for fourteen months and felt at once that it was wrong. Gladwell examines judgements made in two seconds: when they beat analysis, and when they elect a handsome fool or get an innocent man shot."

- title: David and Goliath
  author: Malcolm Gladwell
  authorCountry: Canada
  year: 2013
  pages: 305
  language: en
  reach: 4
  tags: [psychology, business, non-fiction, informative, inspiring, fast-paced, adult]
  subjects: [underdog, success, resilience, case studies, power]
  minAge: 14
  contentNotes: [violence, child-death, serious-illness]
  readAlikes:
    - Outliers by Malcolm Gladwell
    - Range by David Epstein
    - Grit by Angela Duckworth
    - Freakonomics by Steven D. Levitt
  blurb: A skilled slinger against a slow man in heavy armour was never a fair fight, and Gladwell thinks we misread most mismatches in the same way. He finds hidden advantages in dyslexia, lesser universities and a girls' basketball team that could barely shoot.

- title: Predictably Irrational
  author: Dan Ariely
  authorCountry: Israel
  year: 2008
  pages: 304
  language: en
  reach: 4
  tags: [psychology, economics, non-fiction, informative, funny, fast-paced, adult]
  subjects: [decision-making, economics, social psychology, marketing, consumerism]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Nudge by Richard H. Thaler
    - Freakonomics by Steven D. Levitt
    - Influence by Robert B. Cialdini
    - Blink by Malcolm Gladwell
  blurb: People will queue for something worthless if it is free, and get more relief from a painkiller that costs more. Ariely runs experiments on students with chocolates and doctored beer to argue that our mistakes follow patterns, which sellers know well.

- title: The Psychopath Test
  author: Jon Ronson
  authorCountry: Wales
  year: 2011
  pages: 275
  language: en
  reach: 4
  tags: [psychology, non-fiction, funny, dark, informative, fast-paced, mental-health, adult]
  subjects: [madness, psychology, personality, investigative journalism, asylum]
  minAge: 16
  contentNotes: [violence, sexual-violence, death, child-death]
  readAlikes:
    - So You've Been Publicly Shamed by Jon Ronson
    - Mindhunter by John E. Douglas
    - Talking to Strangers by Malcolm Gladwell
    - Cultish by Amanda Montell
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
  blurb: Ronson learns the twenty-point checklist for spotting psychopaths and is soon spotting them everywhere. He tries it on a chief executive, a death-squad leader and a Broadmoor patient who says he faked madness and now cannot prove he is sane.

- title: So You've Been Publicly Shamed
  author: Jon Ronson
  authorCountry: Wales
  year: 2015
  pages: 290
  language: en
  reach: 3
  tags: [psychology, technology, non-fiction, funny, informative, fast-paced, adult]
  periods: [the present day]
  subjects: [social media, the internet, scandal, social psychology, investigative journalism]
  minAge: 16
  contentNotes: [suicide, sexual-violence, racism]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Doppelganger by Naomi Klein
    - The Psychopath Test by Jon Ronson
    - Talking to Strangers by Malcolm Gladwell
    - Cultish by Amanda Montell
  blurb: A woman tweets a bad joke, boards an eleven-hour flight and lands to find her life in ruins. Ronson, once a keen member of the online mob, visits the people it has flattened and looks into whether anyone comes back.

- title: The Black Swan
  author: Nassim Nicholas Taleb
  authorCountry: Lebanon
  otherTitles:
    es: [El cisne negro]
    de: [Der Schwarze Schwan]
    fr: [Le Cygne noir]
  year: 2007
  pages: 400
  language: en
  reach: 4
  tags: [economics, philosophy, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [statistics, decision-making, critical thinking, investing, financial crises]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Signal and the Noise by Nate Silver
    - The Big Short by Michael Lewis
    - The Psychology of Money by Morgan Housel
    - Freakonomics by Steven D. Levitt
  blurb: A turkey fed for a thousand days has excellent data on the kindness of farmers. Taleb, a former trader, argues that history is driven by shocks nobody predicts and everybody explains afterwards, and insults most economists along the way.

- title: Nudge
  author: Richard H. Thaler
  coAuthors: [Cass R. Sunstein]
  authorCountry: United States
  year: 2008
  pages: 312
  language: en
  reach: 3
  tags: [economics, psychology, politics, non-fiction, informative, medium-paced, adult]
  subjects: [decision-making, economics, persuasion, personal finance, social psychology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Predictably Irrational by Dan Ariely
    - Freakonomics by Steven D. Levitt
    - Influence by Robert B. Cialdini
    - The Power of Habit by Charles Duhigg
  blurb: Put the fruit at eye level and enrol people in the pension unless they object. An economist and a lawyer argue that there is no neutral way to offer a choice, so governments and employers may as well arrange things helpfully.

- title: Doughnut Economics
  author: Kate Raworth
  authorCountry: England
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [economics, politics, non-fiction, informative, hopeful, medium-paced, climate, adult]
  subjects: [economics, the environment, inequality, capitalism, climate change]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Capital in the Twenty-First Century by Thomas Piketty
    - The Serviceberry by Robin Wall Kimmerer
    - The Shock Doctrine by Naomi Klein
    - Humankind by Rutger Bregman
    - How to Avoid a Climate Disaster by Bill Gates
  blurb: Raworth blames a handful of textbook diagrams for the belief that economies must grow for ever, and draws a new one. Inside her ring people go without, beyond it the planet is damaged, and the job is to live in the dough.

- title: Capital in the Twenty-First Century
  author: Thomas Piketty
  authorCountry: France
  otherTitles:
    fr: [Le Capital au XXIe siècle]
    es: [El capital en el siglo XXI]
    de: [Das Kapital im 21. Jahrhundert]
  year: 2013
  pages: 696
  language: en
  reach: 3
  tags: [economics, politics, history, non-fiction, challenging, informative, slow-paced, class, translated, adult]
  subjects: [inequality, capitalism, economics, the very rich, inheritance]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Why Nations Fail by Daron Acemoglu
    - Doughnut Economics by Kate Raworth
    - Poverty, by America by Matthew Desmond
    - The Shock Doctrine by Naomi Klein
  blurb: Using two centuries of tax records, and a good deal of Austen and Balzac, Piketty argues that wealth tends to grow faster than the economy, so heirs pull ahead of earners. The fairer postwar decades were the exception. He proposes a global tax.

- title: The Shock Doctrine
  author: Naomi Klein
  authorCountry: Canada
  year: 2007
  pages: 558
  language: en
  reach: 3
  tags: [politics, economics, history, non-fiction, dark, informative, slow-paced, war, adult]
  subjects: [capitalism, economics, dictatorship, disasters, investigative journalism, geopolitics]
  minAge: 16
  contentNotes: [torture, violence, death]
  readAlikes:
    - Doppelganger by Naomi Klein
    - Capital in the Twenty-First Century by Thomas Piketty
    - Doughnut Economics by Kate Raworth
    - Empire of Pain by Patrick Radden Keefe
  blurb: From Pinochet's Chile to occupied Iraq and flooded New Orleans, Klein finds the same free-market programme pushed through while people were too stunned to resist. She traces it to Milton Friedman's Chicago and names those who got the contracts.

- title: Nickel and Dimed
  author: Barbara Ehrenreich
  authorCountry: United States
  year: 2001
  pages: 240
  language: en
  reach: 4
  tags: [economics, politics, memoir, non-fiction, informative, medium-paced, class, adult]
  places: [Florida, Maine, Minnesota]
  periods: [the 1990s]
  subjects: [poverty, working-class life, inequality, investigative journalism, work]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Evicted by Matthew Desmond
    - Poverty, by America by Matthew Desmond
    - Hillbilly Elegy by J.D. Vance
    - Maid by Stephanie Land
    - Down and Out in Paris and London by George Orwell
  blurb: Ehrenreich left her PhD off the form and tried living on what she could earn as a waitress, a cleaner and a Walmart assistant. With a car, good health and no children to feed, she still found that one job would not cover the rent.

- title: The Innovators
  author: Walter Isaacson
  authorCountry: United States
  year: 2014
  pages: 542
  language: en
  reach: 3
  tags: [technology, history, non-fiction, informative, medium-paced, adult]
  periods: [the 20th century]
  subjects: [computing, inventions, the internet, tech industry, programming, history of science]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Chip War by Chris Miller
    - The Code Book by Simon Singh
    - Steve Jobs by Walter Isaacson
    - Code by Charles Petzold
    - Hidden Figures by Margot Lee Shetterly
  blurb: From Ada Lovelace to Google, by way of the transistor and the six women who programmed ENIAC, Isaacson tells how the computer and the internet were made. Lone geniuses mostly stall in their basements, while quarrelsome teams get things built.

- title: Code
  author: Charles Petzold
  authorCountry: United States
  year: 1999
  pages: 400
  language: en
  reach: 2
  tags: [technology, science, non-fiction, informative, challenging, medium-paced, adult]
  subjects: [computing, programming, engineering, codes and puzzles, mathematics]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Code Book by Simon Singh
    - The Innovators by Walter Isaacson
    - The Pragmatic Programmer by Andrew Hunt
    - Algorithms to Live By by Brian Christian
    - Chip War by Chris Miller
  blurb: Two children want to talk after bedtime, and have a torch each. From there Petzold moves through Morse, Braille, relays and logic gates, one small step at a time, until you find that you have built a computer and understand it.

- title: The Pragmatic Programmer
  author: Andrew Hunt
  coAuthors: [David Thomas]
  authorCountry: United States
  year: 1999
  pages: 352
  language: en
  reach: 3
  tags: [technology, non-fiction, informative, medium-paced, adult]
  subjects: [programming, computing, practical guide, careers, engineering]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Clean Code by Robert C. Martin
    - The Mythical Man-Month by Frederick P. Brooks Jr.
    - The Phoenix Project by Gene Kim
    - Code by Charles Petzold
    - Deep Work by Cal Newport
  blurb: Do not repeat yourself, do not live with broken windows, and when stuck explain the problem to a rubber duck. Two working programmers set down the habits of their trade in short tips that apply whatever language you write in.

- title: Clean Code
  author: Robert C. Martin
  authorCountry: United States
  year: 2008
  pages: 464
  language: en
  reach: 3
  tags: [technology, non-fiction, informative, medium-paced, adult]
  subjects: [programming, computing, practical guide, engineering]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Pragmatic Programmer by Andrew Hunt
    - The Mythical Man-Month by Frederick P. Brooks Jr.
    - The Phoenix Project by Gene Kim
    - Code by Charles Petzold
    - Algorithms to Live By by Brian Christian
  blurb: Code is read far more often than it is written, so Martin wants names that mean something, very short functions and hardly any comments. He tidies real Java programs line by line, and programmers have been arguing about the results ever since.

- title: The Mythical Man-Month
  author: Frederick P. Brooks Jr.
  authorCountry: United States
  year: 1975
  pages: 322
  language: en
  reach: 2
  tags: [technology, business, essays, non-fiction, informative, reflective, medium-paced, adult]
  subjects: [programming, management, computing, engineering]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Pragmatic Programmer by Andrew Hunt
    - The Phoenix Project by Gene Kim
    - Clean Code by Robert C. Martin
    - The Innovators by Walter Isaacson
    - Rework by Jason Fried
  blurb: Brooks ran IBM's enormous OS/360 project and wrote these essays to explain why it was late. Adding people to a delayed project delays it further, he found, much as a baby takes nine months however many women are assigned.

- title: The Phoenix Project
  author: Gene Kim
  coAuthors: [Kevin Behr, George Spafford]
  authorCountry: United States
  year: 2013
  pages: 345
  language: en
  reach: 3
  tags: [business, technology, informative, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [management, programming, office life, computing, leadership]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Five Dysfunctions of a Team by Patrick Lencioni
    - The Lean Startup by Eric Ries
    - The Mythical Man-Month by Frederick P. Brooks Jr.
    - The Pragmatic Programmer by Andrew Hunt
    - The Hard Thing About Hard Things by Ben Horowitz
  blurb: In this novel with a lesson attached, Bill is promoted against his will and has ninety days to rescue a car-parts firm's IT before it is outsourced. Payroll is down, everything depends on one engineer called Brent, and a visiting sage keeps pointing at the factory floor.

- title: The Age of Surveillance Capitalism
  author: Shoshana Zuboff
  authorCountry: United States
  year: 2018
  pages: 704
  language: en
  reach: 3
  tags: [technology, economics, politics, non-fiction, challenging, informative, slow-paced, adult]
  periods: [the present day]
  subjects: [surveillance, tech industry, capitalism, the internet, social media, democracy]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Weapons of Math Destruction by Cathy O'Neil
    - Careless People by Sarah Wynn-Williams
    - Empire of AI by Karen Hao
    - Stolen Focus by Johann Hari
    - Nexus by Yuval Noah Harari
  blurb: Google discovered that the traces its users left behind could be sold as predictions, and a new kind of economy followed. Zuboff tracks it through Facebook, Pokémon Go and the smart home, where the aim shifts from forecasting behaviour to steering it.

- title: Co-Intelligence
  author: Ethan Mollick
  authorCountry: United States
  year: 2024
  pages: 256
  language: en
  reach: 3
  tags: [technology, business, non-fiction, informative, hopeful, fast-paced, artificial-intelligence, adult]
  periods: [the present day]
  subjects: [artificial intelligence, practical guide, productivity, education, careers]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Coming Wave by Mustafa Suleyman
    - Life 3.0 by Max Tegmark
    - Empire of AI by Karen Hao
    - Nexus by Yuval Noah Harari
    - Superintelligence by Nick Bostrom
  blurb: A Wharton professor loses three nights' sleep to ChatGPT and emerges with four rules for working alongside it. He tries it as colleague, tutor and coach, and maps the uneven frontier between what it does startlingly well and what it makes up.

- title: Superintelligence
  author: Nick Bostrom
  authorCountry: Sweden
  year: 2014
  pages: 352
  language: en
  reach: 3
  tags: [technology, philosophy, science, non-fiction, challenging, informative, slow-paced, artificial-intelligence, adult]
  subjects: [artificial intelligence, ethics, the end of the world, mind uploading, computing]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Life 3.0 by Max Tegmark
    - The Coming Wave by Mustafa Suleyman
    - Homo Deus by Yuval Noah Harari
    - Empire of AI by Karen Hao
    - Nexus by Yuval Noah Harari
  blurb: "A machine cleverer than us need not be malicious to be fatal: it might simply be very keen on paperclips. Bostrom, an Oxford philosopher, works through how such a mind could arise and why each plan for controlling it is harder than it looks."

- title: The Design of Everyday Things
  author: Don Norman
  authorCountry: United States
  alsoKnownAs:
    - The Psychology of Everyday Things by Don Norman
  year: 1988
  pages: 368
  language: en
  reach: 3
  tags: [technology, psychology, non-fiction, informative, medium-paced, adult]
  subjects: [design, engineering, psychology, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Nudge by Richard H. Thaler
    - The Pragmatic Programmer by Andrew Hunt
    - Invisible Women by Caroline Criado Perez
    - The Lean Startup by Eric Ries
  blurb: If you push a door that should be pulled, the door is at fault. Norman, a cognitive scientist, inspects taps, cookers and light switches to show how objects tell us what to do with them, and why most human error is really bad design.

- title: Fast Food Nation
  author: Eric Schlosser
  authorCountry: United States
  year: 2001
  pages: 383
  language: en
  reach: 4
  tags: [food, health, business, non-fiction, informative, dark, medium-paced, class, adult]
  places: [Colorado]
  periods: [the 1990s]
  subjects: [investigative journalism, food history, farming, capitalism, restaurants, nutrition]
  minAge: 14
  contentNotes: [animal-death, gore, child-death, serious-illness]
  readAlikes:
    - The Omnivore's Dilemma by Michael Pollan
    - Ultra-Processed People by Chris van Tulleken
    - Eating Animals by Jonathan Safran Foer
    - Nickel and Dimed by Barbara Ehrenreich
    - In Defense of Food by Michael Pollan
  blurb: Schlosser follows the burger and fries back from the teenager at the counter to the New Jersey flavour laboratory and the slaughterhouse line. He finds ruined ranchers, maimed workers and an unwelcome explanation of what gets into the meat.

- title: In Defense of Food
  author: Michael Pollan
  authorCountry: United States
  alsoKnownAs:
    - In Defence of Food by Michael Pollan
  year: 2008
  pages: 256
  language: en
  reach: 4
  tags: [food, health, science, non-fiction, informative, medium-paced, adult]
  subjects: [nutrition, food history, practical guide, consumerism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Ultra-Processed People by Chris van Tulleken
    - Fast Food Nation by Eric Schlosser
    - Animal, Vegetable, Miracle by Barbara Kingsolver
    - Gut by Giulia Enders
    - Outlive by Peter Attia
  blurb: The more Americans have worried about nutrients, the less healthy they have become. Pollan explains how science and marketing displaced dinner, and advises moderate amounts of things, mainly plants, that your great-grandmother would recognise.

- title: Eating Animals
  author: Jonathan Safran Foer
  authorCountry: United States
  otherTitles:
    de: [Tiere essen]
    fr: [Faut-il manger les animaux ?]
  year: 2009
  pages: 341
  language: en
  reach: 3
  tags: [food, philosophy, non-fiction, dark, informative, medium-paced, animals, adult]
  places: [United States]
  subjects: [farm animals, ethics, farming, the environment, investigative journalism]
  minAge: 15
  contentNotes: [animal-death, gore]
  readAlikes:
    - The Omnivore's Dilemma by Michael Pollan
    - Fast Food Nation by Eric Schlosser
    - Ultra-Processed People by Chris van Tulleken
    - Animal, Vegetable, Miracle by Barbara Kingsolver
    - Silent Spring by Rachel Carson
  blurb: About to become a father, a lapsing vegetarian decides to find out what meat is before feeding it to his son. He creeps into a turkey shed by night, lets ranchers and activists speak for themselves, and weighs it all against his grandmother's chicken.

- title: Animal, Vegetable, Miracle
  author: Barbara Kingsolver
  coAuthors: [Steven L. Hopp, Camille Kingsolver]
  authorCountry: United States
  year: 2007
  pages: 370
  language: en
  reach: 3
  tags: [food, memoir, nature, non-fiction, informative, hopeful, slow-paced, family, adult]
  places: [Virginia, Appalachia]
  periods: [the present day]
  subjects: [gardening, farming, cooking, simple living, rural life, the environment]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Omnivore's Dilemma by Michael Pollan
    - In Defense of Food by Michael Pollan
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Eating Animals by Jonathan Safran Foer
  blurb: The novelist moves her family from Tucson to a Virginia farm, vowing to eat for a year only what they or their neighbours can raise. There is a long wait for asparagus, a siege of courgettes and a flock of turkeys who need help with the facts of life.

- title: Salt
  author: Mark Kurlansky
  authorCountry: United States
  year: 2002
  pages: 484
  language: en
  reach: 3
  tags: [history, food, non-fiction, informative, slow-paced, adult]
  subjects: [food history, world history, trade, social history]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Guns, Germs, and Steel by Jared Diamond
    - The Silk Roads by Peter Frankopan
    - At Home by Bill Bryson
    - The Botany of Desire by Michael Pollan
    - The Omnivore's Dilemma by Michael Pollan
  blurb: Until about a century ago, the stuff now thrown on icy roads was worth a war. Kurlansky follows it from Chinese brine wells and Roman fish sauce to Gandhi's march to the sea, pausing for old recipes and a great deal of cod.

- title: Mastering the Art of French Cooking
  author: Julia Child
  coAuthors: [Louisette Bertholle, Simone Beck]
  authorCountry: United States
  year: 1961
  pages: 684
  language: en
  reach: 3
  tags: [food, non-fiction, informative, slow-paced, adult]
  places: [France]
  subjects: [cooking, practical guide, baking, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Salt, Fat, Acid, Heat by Samin Nosrat
    - Julie and Julia by Julie Powell
    - My Life in France by Julia Child
    - Taste by Stanley Tucci
    - Kitchen Confidential by Anthony Bourdain
  blurb: Three friends spent the best part of a decade working out how to cook French classics from an American supermarket. Each master recipe, from omelette to boeuf bourguignon, says what should be happening in the pan and what to do if it is not.

- title: White Fragility
  author: Robin DiAngelo
  authorCountry: United States
  year: 2018
  pages: 169
  language: en
  reach: 4
  tags: [politics, psychology, non-fiction, challenging, informative, medium-paced, race, adult]
  places: [United States]
  periods: [the present day]
  subjects: [racism, sociology, social psychology, inequality]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - So You Want to Talk About Race by Ijeoma Oluo
    - How to Be an Antiracist by Ibram X. Kendi
    - Why I'm No Longer Talking to White People About Race by Reni Eddo-Lodge
    - Caste by Isabel Wilkerson
    - The New Jim Crow by Michelle Alexander
  blurb: "After years of running workplace diversity sessions, DiAngelo can predict how white people will react when racism comes up: anger, silence or tears. She argues that this defensiveness keeps things as they are, and that progressives are the most practised at it."

- title: How to Be an Antiracist
  author: Ibram X. Kendi
  authorCountry: United States
  year: 2019
  pages: 305
  language: en
  reach: 4
  tags: [politics, memoir, non-fiction, challenging, informative, medium-paced, race, adult]
  places: [United States]
  subjects: [racism, Black lives, activism, inequality, identity]
  minAge: 15
  contentNotes: [racism, serious-illness, homophobia]
  readAlikes:
    - So You Want to Talk About Race by Ijeoma Oluo
    - Between the World and Me by Ta-Nehisi Coates
    - White Fragility by Robin DiAngelo
    - The New Jim Crow by Michelle Alexander
    - Caste by Isabel Wilkerson
  blurb: "There is no neutral ground, Kendi argues: a policy either widens racial inequality or narrows it. He defines his terms chapter by chapter and uses himself as the case study, beginning with a school speech he now cringes to remember."

- title: So You Want to Talk About Race
  author: Ijeoma Oluo
  authorCountry: United States
  year: 2018
  pages: 248
  language: en
  reach: 4
  tags: [politics, essays, non-fiction, informative, challenging, medium-paced, race, adult]
  places: [United States]
  periods: [the present day]
  subjects: [racism, Black lives, communication, practical guide, activism]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Why I'm No Longer Talking to White People About Race by Reni Eddo-Lodge
    - How to Be an Antiracist by Ibram X. Kendi
    - Hood Feminism by Mikki Kendall
    - White Fragility by Robin DiAngelo
    - Minor Feelings by Cathy Park Hong
  blurb: Each chapter takes a question people are afraid of getting wrong, about privilege, policing, affirmative action or touching someone's hair. Oluo answers from her own life in Seattle, and includes what to do once the conversation has gone badly.

- title: The Message
  author: Ta-Nehisi Coates
  authorCountry: United States
  year: 2024
  pages: 256
  language: en
  reach: 3
  tags: [essays, politics, travel, non-fiction, reflective, challenging, medium-paced, race, adult]
  places: [Palestine, Senegal, South Carolina]
  periods: [the present day]
  subjects: [racism, storytelling, colonialism, censorship, occupation, personal essays]
  minAge: 15
  contentNotes: [racism, violence]
  readAlikes:
    - One Day, Everyone Will Have Always Been Against This by Omar El Akkad
    - How the Word Is Passed by Clint Smith
    - The Fire Next Time by James Baldwin
    - Caste by Isabel Wilkerson
    - Between the World and Me by Ta-Nehisi Coates
  blurb: "Addressing his writing students, Coates makes three journeys: to Dakar, to a South Carolina district where his book is being pulled from class, and to the West Bank. In each he examines the stories a nation tells, and who is left out of the telling."

- title: One Day, Everyone Will Have Always Been Against This
  author: Omar El Akkad
  authorCountry: Canada
  year: 2025
  pages: 208
  language: en
  reach: 3
  tags: [politics, essays, memoir, non-fiction, challenging, sad, medium-paced, war, migration, adult]
  places: [Palestine, United States]
  periods: [the present day]
  subjects: [war, empire, the media, genocide, immigration, ethics]
  prizes: [National Book Award 2025]
  minAge: 16
  contentNotes: [violence, death, child-death, racism]
  readAlikes:
    - The Message by Ta-Nehisi Coates
    - Between the World and Me by Ta-Nehisi Coates
    - Doppelganger by Naomi Klein
    - The Fire Next Time by James Baldwin
    - Minor Feelings by Cathy Park Hong
  blurb: Born in Egypt and raised in Qatar and Canada, El Akkad believed in the West's account of itself through years of reporting on its wars. Watching the destruction of Gaza from his home in Oregon, he sets down why he has stopped.

- title: A Room of One's Own
  author: Virginia Woolf
  authorCountry: England
  otherTitles:
    es: [Una habitación propia]
    de: [Ein Zimmer für sich allein]
    fr: [Une chambre à soi]
    it: [Una stanza tutta per sé]
    pt: [Um Teto Todo Seu]
  year: 1929
  pages: 112
  language: en
  reach: 4
  tags: [essays, classics, non-fiction, reflective, medium-paced, feminism, books, adult]
  places: [England]
  periods: [the 1920s]
  subjects: [feminism, writers, sexism, women's lives, books and reading, creativity]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - We Should All Be Feminists by Chimamanda Ngozi Adichie
    - The Second Sex by Simone de Beauvoir
    - Men Explain Things to Me by Rebecca Solnit
    - Sister Outsider by Audre Lorde
    - Bad Feminist by Roxane Gay
  blurb: Asked to lecture on women and fiction, Woolf is shooed off a college lawn, barred from the library and given prunes. She concludes that a writer needs five hundred a year and a door that locks, and imagines what became of Shakespeare's gifted sister.

- title: The Second Sex
  author: Simone de Beauvoir
  authorCountry: France
  otherTitles:
    fr: [Le Deuxième Sexe]
    es: [El segundo sexo]
    de: [Das andere Geschlecht]
    it: [Il secondo sesso]
    pt: [O Segundo Sexo]
  year: 1949
  pages: 800
  language: en
  reach: 3
  tags: [philosophy, classics, non-fiction, challenging, informative, slow-paced, feminism, translated, adult]
  subjects: [feminism, gender, women's lives, existentialism, sexism]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - A Room of One's Own by Virginia Woolf
    - Women, Race & Class by Angela Y. Davis
    - At the Existentialist Café by Sarah Bakewell
    - Invisible Women by Caroline Criado Perez
    - We Should All Be Feminists by Chimamanda Ngozi Adichie
  blurb: Man is taken as the standard human and woman as the exception. Beauvoir searches biology, history and myth for how this came about, then follows a girl through childhood, marriage and old age to show femininity being manufactured.

- title: Men Explain Things to Me
  author: Rebecca Solnit
  authorCountry: United States
  year: 2014
  pages: 130
  language: en
  reach: 3
  tags: [essays, politics, non-fiction, reflective, challenging, fast-paced, feminism, adult]
  subjects: [feminism, sexism, gender, personal essays, power]
  minAge: 15
  contentNotes: [sexual-violence, domestic-abuse, violence]
  readAlikes:
    - We Should All Be Feminists by Chimamanda Ngozi Adichie
    - Bad Feminist by Roxane Gay
    - Invisible Women by Caroline Criado Perez
    - A Room of One's Own by Virginia Woolf
    - Trick Mirror by Jia Tolentino
  blurb: At a party in Aspen a man told Solnit all about an important new book, and had to be informed several times that she had written it. These essays begin with the comedy of not being heard and follow it to places that are not funny at all.

- title: Women, Race & Class
  author: Angela Y. Davis
  authorCountry: United States
  year: 1981
  pages: 271
  language: en
  reach: 3
  tags: [history, politics, non-fiction, informative, challenging, medium-paced, feminism, race, class, adult]
  places: [United States]
  periods: [the 19th century, the 20th century]
  subjects: [feminism, racism, slavery, social class, Black lives, activism]
  minAge: 16
  contentNotes: [racism, sexual-violence, violence]
  readAlikes:
    - Hood Feminism by Mikki Kendall
    - Sister Outsider by Audre Lorde
    - The New Jim Crow by Michelle Alexander
    - Caste by Isabel Wilkerson
    - The Second Sex by Simone de Beauvoir
  blurb: Davis retells the American women's movement beginning with the enslaved women who worked the fields beside men. She shows how campaigns for the vote and for birth control made their peace with racism, and whom they left to do the housework.

- title: Sister Outsider
  author: Audre Lorde
  authorCountry: United States
  year: 1984
  pages: 190
  language: en
  reach: 3
  tags: [essays, politics, non-fiction, reflective, challenging, medium-paced, feminism, race, lgbtq, adult]
  places: [United States]
  periods: [the 1970s, the 1980s]
  subjects: [feminism, Black lives, LGBTQ lives, racism, personal essays, poets]
  minAge: 16
  contentNotes: [racism, homophobia]
  readAlikes:
    - Women, Race & Class by Angela Y. Davis
    - All About Love by bell hooks
    - The Fire Next Time by James Baldwin
    - Hood Feminism by Mikki Kendall
    - Bad Feminist by Roxane Gay
  blurb: In essays and speeches, a Black lesbian poet and mother declines to leave any part of herself at the door. Lorde writes on the uses of anger and the erotic, on raising a son, and on why keeping quiet never made anyone safe.

- title: Three Women
  author: Lisa Taddeo
  authorCountry: United States
  year: 2019
  pages: 306
  language: en
  reach: 4
  tags: [biography, non-fiction, emotional, dark, medium-paced, marriage, feminism, adult]
  places: [Indiana, the Dakotas, Rhode Island]
  periods: [the present day]
  subjects: [sex and desire, women's lives, infidelity, narrative non-fiction, abuse, troubled marriage]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, suicide, eating-disorder, addiction]
  readAlikes:
    - Know My Name by Chanel Miller
    - In the Dream House by Carmen Maria Machado
    - Trick Mirror by Jia Tolentino
    - Hunger by Roxane Gay
    - My Dark Vanessa by Kate Elizabeth Russell
  blurb: Lina's husband will not kiss her, Sloane's likes to watch her with other people, and Maggie says her teacher pursued her at seventeen. Taddeo spent eight years reporting on what these three Americans wanted, and on how they were judged for it.

- title: The Communist Manifesto
  author: Karl Marx
  coAuthors: [Friedrich Engels]
  authorCountry: Germany
  otherTitles:
    de: [Manifest der Kommunistischen Partei]
    es: [Manifiesto comunista]
    fr: [Manifeste du parti communiste]
    it: [Manifesto del Partito Comunista]
    pt: [Manifesto do Partido Comunista]
  year: 1848
  pages: 96
  language: en
  reach: 5
  tags: [politics, philosophy, economics, classics, non-fiction, challenging, medium-paced, class, translated, adult]
  places: [Europe]
  periods: [the 19th century]
  subjects: [communism, capitalism, political philosophy, revolution, social class]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Capital in the Twenty-First Century by Thomas Piketty
    - The Prince by Niccolò Machiavelli
    - The Republic by Plato
    - The Shock Doctrine by Naomi Klein
    - Women, Race & Class by Angela Y. Davis
  blurb: Two young Germans explain all history as a struggle between classes, and call on the workers to finish it. The pamphlet pays capitalism some startling compliments on its energy before announcing that it is producing its own gravediggers.

- title: Justice
  author: Michael J. Sandel
  authorCountry: United States
  year: 2009
  pages: 308
  language: en
  reach: 3
  tags: [philosophy, politics, non-fiction, informative, reflective, medium-paced, adult]
  subjects: [ethics, political philosophy, justice, case studies, critical thinking]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Righteous Mind by Jonathan Haidt
    - The Republic by Plato
    - The Nicomachean Ethics by Aristotle
    - How to Be Perfect by Michael Schur
    - Humankind by Rutger Bregman
  blurb: Sandel's Harvard course in book form tries Bentham, Kant, Rawls and Aristotle against runaway trolleys, paid surrogacy and shipwrecked sailors who ate the cabin boy. Each time you settle on a principle, he produces the case that spoils it.

- title: How to Be Perfect
  author: Michael Schur
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 3
  tags: [philosophy, non-fiction, funny, informative, medium-paced, adult]
  subjects: [ethics, existentialism, humour, footnotes, kindness]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Justice by Michael J. Sandel
    - The Anthropocene Reviewed by John Green
    - At the Existentialist Café by Sarah Bakewell
    - The Nicomachean Ethics by Aristotle
    - Four Thousand Weeks by Oliver Burkeman
  blurb: The creator of The Good Place read a lot of moral philosophy for work and would like to save you the trouble. He starts with whether to punch a friend for no reason, and builds up through shopping trolleys to enjoying art by terrible people.

- title: At the Existentialist Café
  author: Sarah Bakewell
  authorCountry: England
  year: 2016
  pages: 440
  language: en
  reach: 3
  tags: [philosophy, biography, history, non-fiction, informative, reflective, medium-paced, adult]
  places: [Paris, Germany]
  periods: [the 20th century]
  subjects: [existentialism, history of ideas, writers, free will, the meaning of life]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Myth of Sisyphus by Albert Camus
    - The Second Sex by Simone de Beauvoir
    - A Moveable Feast by Ernest Hemingway
    - Man's Search for Meaning by Viktor E. Frankl
    - How to Be Perfect by Michael Schur
  blurb: In a Paris bar in the early 1930s, Sartre and Beauvoir learn that one can make philosophy out of an apricot cocktail. Bakewell follows them, Camus and the compromised Heidegger through war and fame, as nearly everyone falls out with everyone else.

- title: God Is Not Great
  author: Christopher Hitchens
  authorCountry: England
  year: 2007
  pages: 307
  language: en
  reach: 3
  tags: [religion, philosophy, non-fiction, challenging, medium-paced, adult]
  subjects: [atheism, religious extremism, faith and doubt, critical thinking, ethics]
  minAge: 16
  contentNotes: [child-abuse, violence]
  readAlikes:
    - The God Delusion by Richard Dawkins
    - The Demon-Haunted World by Carl Sagan
    - Infidel by Ayaan Hirsi Ali
    - Under the Banner of Heaven by Jon Krakauer
    - Zealot by Reza Aslan
  blurb: Religion is man-made, Hitchens maintains, and does harm wherever it gets the upper hand. Drawing on scripture and on his reporting from Belfast, Beirut and Belgrade, he prosecutes every faith in turn and does not let off Gandhi or Mother Teresa.

- title: Zealot
  author: Reza Aslan
  authorCountry: United States
  year: 2013
  pages: 296
  language: en
  reach: 3
  tags: [religion, history, biography, non-fiction, informative, medium-paced, adult]
  places: [Israel, Palestine]
  periods: [biblical times]
  subjects: [Christianity, Judaism, rebellion, real historical figures, empire]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - A History of God by Karen Armstrong
    - The Case for Christ by Lee Strobel
    - SPQR by Mary Beard
    - God Is Not Great by Christopher Hitchens
    - Under the Banner of Heaven by Jon Krakauer
  blurb: First-century Palestine was full of would-be messiahs, and Rome kept crucifixion for rebels. From those facts Aslan reconstructs Jesus as a Jewish peasant revolutionary, and argues that later followers had good reason to make him sound more peaceable.

- title: A History of God
  author: Karen Armstrong
  authorCountry: England
  year: 1993
  pages: 460
  language: en
  reach: 3
  tags: [religion, history, philosophy, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [Judaism, Christianity, Islam, history of ideas, faith and doubt]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Zealot by Reza Aslan
    - Sapiens by Yuval Noah Harari
    - Confessions by Augustine of Hippo
    - The God Delusion by Richard Dawkins
    - Mere Christianity by C.S. Lewis
  blurb: A former nun traces four thousand years of what Jews, Christians and Muslims have meant by one word. Tribal war god, philosophers' first cause and mystics' nothingness each serve their age, and are quietly replaced when they stop working.

- title: Confessions
  author: Augustine of Hippo
  authorCountry: Algeria
  year: 400
  pages: 352
  language: en
  reach: 3
  tags: [religion, philosophy, memoir, classics, non-fiction, reflective, challenging, slow-paced, translated, adult]
  places: [Algeria, Italy]
  periods: [Ancient Rome]
  subjects: [Christianity, faith and doubt, guilt, memory, mothers and sons]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Mere Christianity by C.S. Lewis
    - Meditations by Marcus Aurelius
    - The Republic by Plato
    - The Symposium by Plato
    - A History of God by Karen Armstrong
  blurb: "A North African bishop tells God about his youth: the stolen pears, the mistress, the years in a fashionable sect and the prayer for chastity, though not yet. His mother Monica pursues him across the Mediterranean, praying harder."

- title: The Bhagavad Gita
  author: Vyasa
  authorCountry: India
  year: -200
  pages: 160
  language: en
  reach: 4
  tags: [religion, philosophy, classics, poetry, non-fiction, reflective, slow-paced, translated, adult]
  places: [India]
  periods: [the ancient world]
  subjects: [Hinduism, Eastern philosophy, spirituality, ethics, Hindu mythology]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Tao Te Ching by Lao Tzu
    - Meditations by Marcus Aurelius
    - Siddhartha by Hermann Hesse
    - The Prophet by Kahlil Gibran
    - The Power of Now by Eckhart Tolle
  blurb: Between two armies, the archer Arjuna sees his cousins and teachers on the other side and puts down his bow. His charioteer, who is the god Krishna, talks to him about duty, the deathless self and acting without an eye on the reward.

- title: Ways of Seeing
  author: John Berger
  authorCountry: England
  otherTitles:
    es: [Modos de ver]
  year: 1972
  pages: 176
  language: en
  reach: 4
  tags: [essays, philosophy, non-fiction, informative, challenging, medium-paced, art, adult]
  subjects: [painting, photography, consumerism, gender, illustrated]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Story of Art by E.H. Gombrich
    - All the Beauty in the World by Patrick Bringley
    - A Room of One's Own by Virginia Woolf
    - How to Do Nothing by Jenny Odell
    - Trick Mirror by Jia Tolentino
  blurb: In seven essays, three of them made only of pictures, Berger looks at European oil painting as a way of showing off property, women included. He then turns to advertising and finds the same poses doing much the same job.

- title: The Story of Art
  author: E.H. Gombrich
  authorCountry: Austria
  otherTitles:
    de: [Die Geschichte der Kunst]
    es: [La historia del arte]
    fr: [Histoire de l'art]
  year: 1950
  pages: 688
  language: en
  reach: 4
  tags: [history, non-fiction, informative, slow-paced, art, adult]
  places: [Europe]
  subjects: [painting, architecture, illustrated, history of ideas]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Ways of Seeing by John Berger
    - Leonardo da Vinci by Walter Isaacson
    - All the Beauty in the World by Patrick Bringley
    - Seven Days in the Art World by Sarah Thornton
  blurb: From cave walls to modernism, Gombrich presents art as a chain of problems, each generation's answer setting the next one's puzzle. He wrote with teenagers in mind, avoids jargon and sticks to works he can show you on the page.

- title: Seven Days in the Art World
  author: Sarah Thornton
  authorCountry: Canada
  year: 2008
  pages: 274
  language: en
  reach: 2
  tags: [business, non-fiction, informative, medium-paced, art, adult]
  places: [New York City, London, Venice]
  periods: [the present day]
  subjects: [the arts, painting, the very rich, sociology, narrative non-fiction]
  minAge: 15
  contentNotes: []
  readAlikes:
    - All the Beauty in the World by Patrick Bringley
    - Ways of Seeing by John Berger
    - The Art Thief by Michael Finkel
    - The Story of Art by E.H. Gombrich
  blurb: A sociologist attends a Christie's auction, a marathon art-school critique, the Turner Prize and the Venice Biennale at the height of the boom. She notes who sits where, and how it is decided that one object is worth millions.

- title: The New Drawing on the Right Side of the Brain
  author: Betty Edwards
  authorCountry: United States
  alsoKnownAs:
    - Drawing on the Right Side of the Brain by Betty Edwards
  year: 1979
  pages: 291
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, inspiring, medium-paced, art, adult]
  subjects: [creativity, practical guide, learning, illustrated, the arts]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Artist's Way by Julia Cameron
    - Steal Like an Artist by Austin Kleon
    - Ways of Seeing by John Berger
    - The Creative Act by Rick Rubin
    - The Story of Art by E.H. Gombrich
  blurb: Most adults draw like ten-year-olds because they put down what they know instead of what they see. Edwards has you copy a Picasso upside down and draw the gaps around a chair, with her students' before-and-after portraits as encouragement.

- title: Wall and Piece
  author: Banksy
  authorCountry: England
  year: 2005
  pages: 240
  language: en
  reach: 3
  tags: [politics, non-fiction, funny, fast-paced, art, adult]
  places: [London]
  periods: [the present day]
  subjects: [painting, activism, counterculture, illustrated, social satire]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Ways of Seeing by John Berger
    - Steal Like an Artist by Austin Kleon
    - Seven Days in the Art World by Sarah Thornton
    - The Art Thief by Michael Finkel
    - Just Kids by Patti Smith
  blurb: The anonymous stencil artist collects photographs of his rats, kissing policemen and holes painted in the West Bank barrier. Captions offer advice on vandalism and record how long the works he smuggled into museums stayed up.

- title: Bird by Bird
  author: Anne Lamott
  authorCountry: United States
  year: 1994
  pages: 237
  language: en
  reach: 4
  tags: [self-help, memoir, non-fiction, funny, inspiring, medium-paced, books, adult]
  subjects: [writing craft, writers, creativity, practical guide, publishing]
  minAge: 15
  contentNotes: [death, serious-illness, child-death]
  readAlikes:
    - On Writing by Stephen King
    - Big Magic by Elizabeth Gilbert
    - The Artist's Way by Julia Cameron
    - A Swim in a Pond in the Rain by George Saunders
  blurb: "Lamott's brother once had a report on birds due the next day, and their father told him to take them one at a time. Her writing class runs on the same lines: small assignments, dreadful first drafts and frank coverage of envying your friends."

- title: The Elements of Style
  author: William Strunk Jr.
  coAuthors: [E.B. White]
  authorCountry: United States
  year: 1918
  pages: 105
  language: en
  reach: 4
  tags: [non-fiction, classics, informative, fast-paced, books, adult]
  subjects: [writing craft, language, practical guide, communication]
  minAge: 13
  contentNotes: []
  readAlikes:
    - On Writing by Stephen King
    - Eats, Shoots & Leaves by Lynne Truss
    - Bird by Bird by Anne Lamott
    - A Swim in a Pond in the Rain by George Saunders
  blurb: A Cornell professor's rules for plain English, later enlarged by the former student who wrote Charlotte's Web. It tells you where the comma goes, to prefer the active voice and to cut whatever is not needed, and is accordingly very short.

- title: Eats, Shoots & Leaves
  author: Lynne Truss
  authorCountry: England
  year: 2003
  pages: 209
  language: en
  reach: 4
  tags: [non-fiction, funny, informative, fast-paced, books, adult]
  subjects: [language, writing craft, wordplay, humour]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Elements of Style by William Strunk Jr.
    - Bird by Bird by Anne Lamott
    - On Writing by Stephen King
    - Notes from a Small Island by Bill Bryson
  blurb: Truss cannot pass a greengrocer's apostrophe without suffering. She gives the history and proper use of each punctuation mark, shows how one comma turns a panda into a gunman, and urges fellow sticklers to go out armed with correction fluid.

- title: A Swim in a Pond in the Rain
  author: George Saunders
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  reach: 3
  tags: [essays, non-fiction, reflective, informative, funny, slow-paced, books, adult]
  places: [Russia]
  periods: [the 19th century]
  subjects: [writing craft, books and reading, storytelling, writers]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Bird by Bird by Anne Lamott
    - On Writing by Stephen King
    - A Room of One's Own by Virginia Woolf
    - The Creative Act by Rick Rubin
    - The Elements of Style by William Strunk Jr.
  blurb: Seven stories by Chekhov, Turgenev, Tolstoy and Gogol are printed in full, and Saunders takes each apart as he does with his Syracuse students. He goes through the first a page at a time, checking what you now expect and why you are still reading.

- title: Notes from a Small Island
  author: Bill Bryson
  authorCountry: United States
  otherTitles:
    de: [Reif für die Insel]
  year: 1995
  pages: 324
  language: en
  reach: 4
  tags: [travel, memoir, non-fiction, funny, lighthearted, medium-paced, adult]
  places: [England, Scotland, Wales]
  periods: [the 1990s]
  subjects: [travel, living abroad, culture clash, trains, seaside, humour]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Travels with Charley by John Steinbeck
    - The Salt Path by Raynor Winn
    - A Walk in the Woods by Bill Bryson
    - Me Talk Pretty One Day by David Sedaris
  blurb: Before moving back to America after twenty years, Bryson makes a farewell tour of Britain, mostly by public transport and in the rain. He deplores what planners have done to the towns and marvels at a people who can be cheered up by a biscuit.

- title: In a Sunburned Country
  author: Bill Bryson
  authorCountry: United States
  alsoKnownAs:
    - Down Under by Bill Bryson
  otherTitles:
    de: [Frühstück mit Kängurus]
  year: 2000
  pages: 335
  language: en
  reach: 4
  tags: [travel, non-fiction, funny, informative, medium-paced, adult]
  places: [the Outback]
  periods: [the 1990s]
  subjects: [travel, road trip, desert, humour, animals]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Notes from a Small Island by Bill Bryson
    - Travels with Charley by John Steinbeck
    - The Great Railway Bazaar by Paul Theroux
    - A Walk in the Woods by Bill Bryson
  blurb: Australia has more things that can kill you than anywhere else, and once lost a prime minister in the surf. Bryson crosses it by train and hire car, delighted with nearly everything and keeping an eye out for spiders.

- title: Neither Here nor There
  author: Bill Bryson
  authorCountry: United States
  year: 1991
  pages: 254
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [Europe]
  periods: [the 1990s]
  subjects: [travel, culture clash, humour, trains, journey]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Notes from a Small Island by Bill Bryson
    - The Great Railway Bazaar by Paul Theroux
    - Me Talk Pretty One Day by David Sedaris
    - Travels with Charley by John Steinbeck
  blurb: Speaking no language but English, Bryson goes from the top of Norway to Istanbul, loosely retracing a student trip with his regrettable friend Katz. He waits a fortnight for the northern lights and is unfair to each nation in turn.

- title: At Home
  author: Bill Bryson
  authorCountry: United States
  year: 2010
  pages: 497
  language: en
  reach: 4
  tags: [history, non-fiction, informative, funny, medium-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [social history, architecture, inventions, servants, food history]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Salt by Mark Kurlansky
    - A Short History of Nearly Everything by Bill Bryson
    - The Five by Hallie Rubenhold
  blurb: Bryson wanders through his Norfolk rectory room by room, wondering why we have forks, stairs and those two particular condiments. The answers take in the Crystal Palace, poisonous wallpaper and the surprisingly recent discovery of comfort.

- title: Travels with Charley
  author: John Steinbeck
  authorCountry: United States
  year: 1962
  pages: 214
  language: en
  reach: 4
  tags: [travel, memoir, classics, non-fiction, reflective, funny, medium-paced, animals, adult]
  places: [United States]
  periods: [the 1960s]
  subjects: [road trip, dogs, travel, writers, racism]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - A Walk in the Woods by Bill Bryson
    - On the Road by Jack Kerouac
    - Zen and the Art of Motorcycle Maintenance by Robert M. Pirsig
    - Notes from a Small Island by Bill Bryson
    - The Great Railway Bazaar by Paul Theroux
  blurb: At fifty-eight, fearing he no longer knows the country he writes about, Steinbeck drives round it in a camper truck with an elderly French poodle. He shares whisky with strangers, falls for Montana and is sickened by a crowd outside a New Orleans school.

- title: The Great Railway Bazaar
  author: Paul Theroux
  authorCountry: United States
  year: 1975
  pages: 342
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, atmospheric, funny, medium-paced, adult]
  places: [India]
  periods: [the 1970s]
  subjects: [trains, travel, journey, culture clash]
  minAge: 16
  contentNotes: [racism]
  readAlikes:
    - Neither Here nor There by Bill Bryson
    - Travels with Charley by John Steinbeck
    - In a Sunburned Country by Bill Bryson
    - Notes from a Small Island by Bill Bryson
    - The Silk Roads by Peter Frankopan
  blurb: Theroux boards a train in London and keeps changing until he reaches Japan, then comes home across Siberia. He has little time for sights, preferring to study whoever shares his compartment, usually to their disadvantage.

- title: What to Expect When You're Expecting
  author: Heidi Murkoff
  authorCountry: United States
  year: 1984
  pages: 656
  language: en
  reach: 4
  tags: [health, self-help, non-fiction, informative, medium-paced, family, medicine, adult]
  subjects: [pregnancy, parenting, practical guide, motherhood]
  minAge: 16
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Expecting Better by Emily Oster
    - The Whole-Brain Child by Daniel J. Siegel
    - Bringing Up Bébé by Pamela Druckerman
    - Eve by Cat Bohannon
  blurb: Pregnancy month by month, in questions and answers, from the first test to the weeks after the birth. It covers symptoms, scans, diet and labour, along with a good many worries you had not yet thought of having.

- title: Expecting Better
  author: Emily Oster
  authorCountry: United States
  year: 2013
  pages: 336
  language: en
  reach: 3
  tags: [health, science, non-fiction, informative, medium-paced, family, medicine, adult]
  subjects: [pregnancy, statistics, decision-making, parenting, practical guide]
  minAge: 16
  contentNotes: [pregnancy-loss]
  readAlikes:
    - What to Expect When You're Expecting by Heidi Murkoff
    - Bringing Up Bébé by Pamela Druckerman
    - The Whole-Brain Child by Daniel J. Siegel
    - Freakonomics by Steven D. Levitt
    - Invisible Women by Caroline Criado Perez
  blurb: Pregnant and handed a list of rules with no numbers attached, an economist went and read the studies. Oster sets out the evidence on coffee, sushi, screening and epidurals, sorts the good research from the weak and leaves the decisions to you.

- title: Bringing Up Bébé
  author: Pamela Druckerman
  authorCountry: United States
  alsoKnownAs:
    - French Children Don't Throw Food by Pamela Druckerman
  year: 2012
  pages: 284
  language: en
  reach: 3
  tags: [memoir, self-help, non-fiction, funny, informative, medium-paced, family, adult]
  places: [Paris]
  periods: [the present day]
  subjects: [parenting, motherhood, living abroad, culture clash]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Expecting Better by Emily Oster
    - The Whole-Brain Child by Daniel J. Siegel
    - My Life in France by Julia Child
    - The Anxious Generation by Jonathan Haidt
  blurb: An American mother in Paris notices that French babies sleep through the night, eat leeks and let adults finish a sentence. She investigates, and finds firm limits, one snack a day and a short pause before anyone goes to the cot.

- title: The Whole-Brain Child
  author: Daniel J. Siegel
  coAuthors: [Tina Payne Bryson]
  authorCountry: United States
  year: 2011
  pages: 192
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, hopeful, medium-paced, family, adult]
  subjects: [parenting, the brain, emotions, practical guide, childhood]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Anxious Generation by Jonathan Haidt
    - Bringing Up Bébé by Pamela Druckerman
    - Emotional Intelligence by Daniel Goleman
    - Mindset by Carol S. Dweck
    - Expecting Better by Emily Oster
  blurb: A child in mid-tantrum cannot be reasoned with, because the upstairs of the brain is still being built. A psychiatrist and a therapist offer twelve strategies, with cartoons, for connecting first, naming the feeling and saving the lesson for later.

- title: SuperFreakonomics
  author: Steven D. Levitt
  coAuthors: [Stephen J. Dubner]
  authorCountry: United States
  year: 2009
  pages: 270
  language: en
  series: Freakonomics
  position: 2
  reach: 3
  tags: [economics, non-fiction, informative, funny, fast-paced, adult]
  subjects: [economics, statistics, case studies, critical thinking, sex work]
  minAge: 16
  contentNotes: [violence]
  readAlikes:
    - Predictably Irrational by Dan Ariely
    - The Tipping Point by Malcolm Gladwell
    - Nudge by Richard H. Thaler
    - Outliers by Malcolm Gladwell
    - The Signal and the Noise by Nate Silver
  blurb: The economist and the journalist return to price Chicago's sex trade, spot terrorists by their bank accounts and compare drunk walking with drunk driving. Their cheap fix for global warming, involving a very long hose, annoyed a great many scientists.

- title: What the Dog Saw
  author: Malcolm Gladwell
  authorCountry: Canada
  year: 2009
  pages: 410
  language: en
  reach: 3
  tags: [essays, psychology, business, non-fiction, informative, medium-paced, adult]
  places: [United States]
  subjects: [case studies, psychology, marketing, decision-making, success]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Freakonomics by Steven D. Levitt
    - Predictably Irrational by Dan Ariely
    - Range by David Epstein
    - Consider the Lobster by David Foster Wallace
    - The Psychopath Test by Jon Ronson
  blurb: Nineteen of Gladwell's New Yorker articles, on minor geniuses and mistaken theories. He explains why there are dozens of mustards and one ketchup, how choking differs from panic, and what a dog notices when Cesar Millan walks in.

- title: Revenge of the Tipping Point
  author: Malcolm Gladwell
  authorCountry: Canada
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [psychology, non-fiction, informative, fast-paced, adult]
  places: [United States]
  subjects: [social psychology, sociology, epidemics, case studies, persuasion]
  minAge: 15
  contentNotes: [suicide, addiction, racism]
  readAlikes:
    - Freakonomics by Steven D. Levitt
    - Empire of Pain by Patrick Radden Keefe
    - The Anxious Generation by Jonathan Haidt
    - Nudge by Richard H. Thaler
    - The Tipping Point by Malcolm Gladwell
  blurb: Twenty-five years on, Gladwell returns to social epidemics in a darker mood, looking at those who engineer them. His cases include Los Angeles bank robbers, Medicare fraud in Miami, Harvard's women's rugby team and the selling of OxyContin.

- title: The World Is Flat
  author: Thomas L. Friedman
  authorCountry: United States
  year: 2005
  pages: 616
  language: en
  reach: 3
  tags: [economics, business, politics, non-fiction, informative, medium-paced, adult]
  places: [India, United States]
  periods: [the present day]
  subjects: [trade, economics, the internet, capitalism, geopolitics]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Chip War by Chris Miller
    - Why Nations Fail by Daron Acemoglu
    - Freakonomics by Steven D. Levitt
    - Factfulness by Hans Rosling
    - Prisoners of Geography by Tim Marshall
  blurb: Visiting Bangalore, a New York Times columnist finds American tax returns and help desks being handled overnight. He lists ten forces, from fibre-optic cable to supply chains, that have put everyone in competition, in a memento of globalisation's most confident hour.

- title: The Power of Geography
  author: Tim Marshall
  authorCountry: England
  year: 2021
  pages: 380
  language: en
  series: Politics of Place
  position: 2
  reach: 3
  tags: [politics, history, non-fiction, informative, medium-paced, war, adult]
  periods: [the present day]
  subjects: [geopolitics, world history, diplomacy, trade, energy]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - Chip War by Chris Miller
    - Why Nations Fail by Daron Acemoglu
    - How to Hide an Empire by Daniel Immerwahr
    - Autocracy, Inc. by Anne Applebaum
  blurb: Ten more maps, this time of places likely to matter next. Marshall explains what mountains do for Iran, what a dam does for Ethiopia and why Greece and Turkey cannot share a sea, then moves on to who will control low Earth orbit.

- title: Autocracy, Inc.
  author: Anne Applebaum
  authorCountry: United States
  year: 2024
  pages: 224
  language: en
  reach: 3
  tags: [politics, non-fiction, informative, dark, medium-paced, adult]
  places: [Russia, China, Venezuela]
  periods: [the present day]
  subjects: [dictatorship, corruption, propaganda, democracy, geopolitics]
  minAge: 15
  contentNotes: [violence, torture]
  readAlikes:
    - How Democracies Die by Steven Levitsky
    - On Tyranny by Timothy Snyder
    - Red Notice by Bill Browder
    - Patriot by Alexei Navalny
    - Nexus by Yuval Noah Harari
  blurb: Today's dictators share no ideology, only a wish to stay rich and in office. Applebaum shows Russia, China, Iran and Venezuela trading surveillance kit, talking points and ways round sanctions, with Western lawyers and estate agents glad to help.

- title: The Audacity of Hope
  author: Barack Obama
  authorCountry: United States
  year: 2006
  pages: 375
  language: en
  reach: 4
  tags: [politics, memoir, non-fiction, hopeful, reflective, slow-paced, race, adult]
  places: [Washington DC, Illinois]
  periods: [the present day]
  subjects: [democracy, elections, the American dream, American presidents, leadership]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Becoming by Michelle Obama
    - A Promised Land by Barack Obama
    - Team of Rivals by Doris Kearns Goodwin
    - The Righteous Mind by Jonathan Haidt
    - Abundance by Ezra Klein
  blurb: A new senator from Illinois sets out his views on the Constitution, faith, race and the economy, and insists that Americans agree on more than their politics allows. He is candid about fundraising, private jets and his wife's opinion of his hours.

- title: Jesus and John Wayne
  author: Kristin Kobes Du Mez
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [religion, history, politics, non-fiction, informative, challenging, medium-paced, adult]
  places: [United States]
  subjects: [Christianity, masculinity, sexism, elections, pop culture]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, racism, homophobia]
  readAlikes:
    - Under the Banner of Heaven by Jon Krakauer
    - Cultish by Amanda Montell
    - A Fever in the Heartland by Timothy Egan
    - The Righteous Mind by Jonathan Haidt
    - Caste by Isabel Wilkerson
  blurb: "White evangelicals did not hold their noses to vote for Trump, argues a historian at a Christian university: he was what they had been taught to want. She traces seventy-five years of sermons, marriage manuals and films in praise of the warrior male."

- title: No god but God
  author: Reza Aslan
  authorCountry: United States
  year: 2005
  pages: 310
  language: en
  reach: 3
  tags: [religion, history, non-fiction, informative, medium-paced, adult]
  places: [the Middle East]
  subjects: [Islam, Muslim life, history of ideas, colonialism, faith and doubt]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - A History of God by Karen Armstrong
    - Zealot by Reza Aslan
    - The Silk Roads by Peter Frankopan
    - The Looming Tower by Lawrence Wright
    - Reading Lolita in Tehran by Azar Nafisi
  blurb: Aslan tells the story of Islam from pagan Mecca and Muhammad's community in Medina to the rise of Sunni, Shia and Sufi. The present turmoil, he argues, is less a clash with the West than a reformation, fought over who gets to interpret the faith.

- title: Men Who Hate Women
  author: Laura Bates
  authorCountry: England
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [politics, non-fiction, dark, informative, medium-paced, feminism, adult]
  periods: [the present day]
  subjects: [sexism, masculinity, the internet, feminism, terrorism, investigative journalism]
  minAge: 17
  contentNotes: [sexual-violence, domestic-abuse, violence, suicide, racism]
  readAlikes:
    - Invisible Women by Caroline Criado Perez
    - Men Explain Things to Me by Rebecca Solnit
    - Cultish by Amanda Montell
    - Know My Name by Chanel Miller
    - Hood Feminism by Mikki Kendall
  blurb: Hearing schoolboys repeat the same false statistics, Bates went online as a lonely young man called Alex to find the source. She maps the incels, pickup artists and men's rights forums, how they recruit, and why the killings are seldom called terrorism.

- title: Ace
  author: Angela Chen
  authorCountry: United States
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [psychology, non-fiction, informative, reflective, medium-paced, lgbtq, adult]
  periods: [the present day]
  subjects: [asexuality, LGBTQ lives, sex and desire, identity, sociology]
  minAge: 16
  contentNotes: [sexual-violence, racism]
  readAlikes:
    - All About Love by bell hooks
    - Trick Mirror by Jia Tolentino
    - Unmasking Autism by Devon Price
    - Hood Feminism by Mikki Kendall
  blurb: Chen was in her twenties before she realised that other people meant something different by attraction. Through interviews with fellow asexuals, she examines the assumption that everyone wants sex, and what it does to consent, romance and friendship.

- title: Unmasking Autism
  author: Devon Price
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, hopeful, medium-paced, mental-health, lgbtq, adult]
  subjects: [autism, neurodiversity, identity, burnout, disability, practical guide]
  minAge: 15
  contentNotes: [eating-disorder, addiction, suicide]
  readAlikes:
    - Quiet by Susan Cain
    - Ace by Angela Chen
    - The Body Keeps the Score by Bessel van der Kolk
  blurb: Many autistic people, especially women, trans people and people of colour, get so good at passing that nobody notices until they burn out. Price, an autistic social psychologist, gathers their stories and offers exercises for dropping the act.

- title: The Myth of Normal
  author: Gabor Maté
  coAuthors: [Daniel Maté]
  authorCountry: Canada
  year: 2022
  pages: 576
  language: en
  reach: 3
  tags: [psychology, health, non-fiction, informative, reflective, slow-paced, mental-health, medicine, adult]
  subjects: [trauma, chronic illness, addiction, parenting, capitalism]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence, addiction, serious-illness, suicide]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - What My Bones Know by Stephanie Foo
    - Dopamine Nation by Anna Lembke
    - Stolen Focus by Johann Hari
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
  blurb: After decades as a doctor in Vancouver, Maté argues that much illness is a reasonable response to an unreasonable way of living. He links autoimmune disease, addiction and depression to early hurt and to being too nice, starting with his own infancy in Budapest.

- title: Determined
  author: Robert M. Sapolsky
  authorCountry: United States
  year: 2023
  pages: 528
  language: en
  reach: 3
  tags: [science, philosophy, psychology, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [free will, the brain, ethics, justice, footnotes]
  minAge: 16
  contentNotes: [violence, torture]
  readAlikes:
    - Incognito by David Eagleman
    - Behave by Robert M. Sapolsky
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Selfish Gene by Richard Dawkins
    - The Righteous Mind by Jonathan Haidt
  blurb: Every choice comes from a brain shaped by hormones, childhood, genes and culture, and Sapolsky can find no gap where free will might fit. Having checked chaos and quantum theory for loopholes, he considers how to run a society without blame.

- title: Stumbling on Happiness
  author: Daniel Gilbert
  authorCountry: United States
  year: 2006
  pages: 277
  language: en
  reach: 3
  tags: [psychology, science, non-fiction, funny, informative, medium-paced, adult]
  subjects: [happiness, psychology, decision-making, memory, emotions]
  prizes: [Royal Society Science Book Prize 2007]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Predictably Irrational by Dan Ariely
    - The Happiness Project by Gretchen Rubin
    - Incognito by David Eagleman
    - Blink by Malcolm Gladwell
  blurb: We toil on behalf of our future selves, who are rarely grateful. A Harvard psychologist shows how imagination misjudges what will please or crush us, and offers one reliable remedy, which he is confident you will refuse.

- title: The Age of Magical Overthinking
  author: Amanda Montell
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  reach: 3
  tags: [psychology, essays, non-fiction, informative, lighthearted, fast-paced, adult]
  periods: [the present day]
  subjects: [critical thinking, social media, pop culture, personal essays, decision-making]
  minAge: 15
  contentNotes: [domestic-abuse]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Thinking, Fast and Slow by Daniel Kahneman
    - Doppelganger by Naomi Klein
    - Cultish by Amanda Montell
    - How to Do Nothing by Jenny Odell
  blurb: Montell takes one cognitive bias per chapter and finds it thriving online. The halo effect explains Taylor Swift's fans, proportionality bias explains manifesting, and the sunk cost fallacy explains seven years of her own love life.

- title: Modern Romance
  author: Aziz Ansari
  coAuthors: [Eric Klinenberg]
  authorCountry: United States
  year: 2015
  pages: 279
  language: en
  reach: 4
  tags: [psychology, non-fiction, funny, informative, fast-paced, adult]
  periods: [the present day]
  subjects: [dating, sociology, the internet, relationship advice, humour]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Attached by Amir Levine
    - Freakonomics by Steven D. Levitt
    - He's Just Not That Into You by Greg Behrendt
    - Everything I Know About Love by Dolly Alderton
    - Predictably Irrational by Dan Ariely
  blurb: People used to marry someone from the same few streets; now they have everyone in their pocket and cannot answer a text. A comedian and a sociologist run focus groups from Tokyo to Buenos Aires, with frequent stops for food.

- title: The Year of Living Biblically
  author: A.J. Jacobs
  authorCountry: United States
  year: 2007
  pages: 388
  language: en
  reach: 3
  tags: [memoir, religion, non-fiction, funny, informative, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [Judaism, Christianity, faith and doubt, humour, diary]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Happiness Project by Gretchen Rubin
    - Julie and Julia by Julie Powell
    - Blue Like Jazz by Donald Miller
    - How to Be Perfect by Michael Schur
    - Moonwalking with Einstein by Joshua Foer
  blurb: An agnostic New Yorker resolves to obey every rule in the Bible for a year. He grows the beard, gives up mixed fibres and stones an adulterer with pebbles. His wife, on learning which seats are now impure, sits on all of them.

- title: Sex, Drugs, and Cocoa Puffs
  author: Chuck Klosterman
  authorCountry: United States
  year: 2003
  pages: 272
  language: en
  reach: 3
  tags: [essays, non-fiction, funny, fast-paced, music, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [pop culture, film and television, rock and pop, personal essays, reality television]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Consider the Lobster by David Foster Wallace
    - Trick Mirror by Jia Tolentino
    - Me Talk Pretty One Day by David Sedaris
    - Fever Pitch by Nick Hornby
    - The Anthropocene Reviewed by John Green
  blurb: Klosterman blames John Cusack for his love life, tours with a Guns N' Roses tribute band and subjects Saved by the Bell to more analysis than it can bear. The premise of all eighteen essays is that nothing is too trivial to explain everything.

- title: Consider the Lobster
  author: David Foster Wallace
  authorCountry: United States
  year: 2005
  pages: 343
  language: en
  reach: 3
  tags: [essays, non-fiction, funny, challenging, slow-paced, adult]
  places: [United States]
  subjects: [personal essays, footnotes, pop culture, ethics, language]
  minAge: 18
  contentNotes: [animal-death, suicide, sexual-violence]
  readAlikes:
    - Slouching Towards Bethlehem by Joan Didion
    - Trick Mirror by Jia Tolentino
    - Sex, Drugs, and Cocoa Puffs by Chuck Klosterman
    - The White Album by Joan Didion
    - The Anthropocene Reviewed by John Green
  blurb: Sent by a food magazine to a Maine festival, Wallace came back with an inquiry into whether lobsters mind being boiled. He also attends the pornography awards, rides John McCain's campaign bus and reviews a usage dictionary at some sixty pages.

- title: The White Album
  author: Joan Didion
  authorCountry: United States
  year: 1979
  pages: 224
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, reflective, atmospheric, medium-paced, adult]
  places: [Los Angeles]
  periods: [the 1960s, the 1970s]
  subjects: [personal essays, counterculture, Hollywood, spare prose, alienation]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Slouching Towards Bethlehem by Joan Didion
    - Trick Mirror by Jia Tolentino
    - Consider the Lobster by David Foster Wallace
    - Just Kids by Patti Smith
    - The Electric Kool-Aid Acid Test by Tom Wolfe
  blurb: Didion sits in on a Doors session, buys a dress for a Manson witness and quotes her own psychiatric report as a fair response to 1968. Other essays take up migraine, shopping centres and her wish to run California's water supply.

- title: Fever Pitch
  author: Nick Hornby
  authorCountry: England
  year: 1992
  pages: 247
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, reflective, medium-paced, sport, coming-of-age, adult]
  places: [London]
  periods: [the 1970s, the 1980s]
  subjects: [football, obsession, fathers and sons, masculinity, growing up]
  minAge: 15
  contentNotes: [racism, violence, death]
  readAlikes:
    - Inverting the Pyramid by Jonathan Wilson
    - Friday Night Lights by H.G. Bissinger
    - High Fidelity by Nick Hornby
    - Moneyball by Michael Lewis
    - Notes from a Small Island by Bill Bryson
  blurb: Taken to Arsenal at eleven by a newly separated father with a Saturday to fill, Hornby never got over it. He tells his life as a series of match reports, in which exams, girlfriends and depression fit round the fixtures and enjoyment hardly comes into it.

- title: Inverting the Pyramid
  author: Jonathan Wilson
  authorCountry: England
  year: 2008
  pages: 384
  language: en
  reach: 2
  tags: [history, non-fiction, informative, slow-paced, sport, adult]
  places: [Europe, South America]
  periods: [the 20th century]
  subjects: [football, strategy, history of ideas, leadership]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Fever Pitch by Nick Hornby
    - Moneyball by Michael Lewis
    - Friday Night Lights by H.G. Bissinger
    - Range by David Epstein
    - The Boys in the Boat by Daniel James Brown
  blurb: Football began with nearly everyone in attack and passing thought unmanly. Wilson follows its tactics through Viennese coffee houses, Italian defences and a Kyiv laboratory, with diagrams, while England resists each new idea in turn.

- title: The Rest Is Noise
  author: Alex Ross
  authorCountry: United States
  year: 2007
  pages: 640
  language: en
  reach: 2
  tags: [history, non-fiction, informative, slow-paced, music, adult]
  places: [Europe, United States]
  periods: [the 20th century]
  subjects: [classical music, music, history of ideas, dictatorship]
  prizes: [National Book Critics Circle Award 2007]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - Musicophilia by Oliver Sacks
    - This Is Your Brain on Music by Daniel J. Levitin
    - The Story of Art by E.H. Gombrich
    - At the Existentialist Café by Sarah Bakewell
    - Ways of Seeing by John Berger
  blurb: The twentieth century as heard by its composers, from Strauss's Salome to the minimalists. Ross explains what the difficult music is doing, and what it was like to write it with Stalin, Hitler or the CIA taking an interest.

- title: There's Always This Year
  author: Hanif Abdurraqib
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, reflective, emotional, slow-paced, sport, race, adult]
  places: [Ohio]
  subjects: [basketball, Black lives, lyrical prose, homecoming, personal essays]
  prizes: [National Book Critics Circle Award 2024]
  minAge: 15
  contentNotes: [racism, death, violence, child-death]
  readAlikes:
    - Heavy by Kiese Laymon
    - Between the World and Me by Ta-Nehisi Coates
    - The Book of Delights by Ross Gay
    - Stay True by Hua Hsu
    - Friday Night Lights by H.G. Bissinger
  blurb: Abdurraqib grew up in Columbus as LeBron James was growing up in Akron. In four quarters, with the clock running down the page, he writes about neighbourhood stars who never made it, his own spells homeless and in jail, and not wanting to leave Ohio.

- title: Monsters
  author: Claire Dederer
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, reflective, challenging, medium-paced, art, feminism, adult]
  subjects: [ethics, the arts, film and television, writers, motherhood, scandal]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, addiction, racism, suicide]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Bad Feminist by Roxane Gay
    - Men Explain Things to Me by Rebecca Solnit
    - Ways of Seeing by John Berger
    - Catch and Kill by Ronan Farrow
  blurb: Dederer knows what Roman Polanski did and still loves the films. She works through Woody Allen, Picasso and Michael Jackson in search of a rule, notices that a woman need only leave her children to qualify, and ends up examining herself.

- title: Gulp
  author: Mary Roach
  authorCountry: United States
  year: 2013
  pages: 348
  language: en
  reach: 3
  tags: [science, health, non-fiction, funny, informative, medium-paced, medicine, food, adult]
  subjects: [the human body, history of science, scientists, footnotes, food]
  minAge: 15
  contentNotes: [gore, animal-death]
  readAlikes:
    - Gut by Giulia Enders
    - The Body by Bill Bryson
    - I Contain Multitudes by Ed Yong
    - Stiff by Mary Roach
    - Smoke Gets in Your Eyes by Caitlin Doughty
  blurb: Roach travels the digestive tract from nose to exit, meeting pet-food tasters, saliva researchers and a prisoner who smuggles things internally. She puts an arm inside a living cow and looks into whether constipation killed Elvis.

- title: Fuzz
  author: Mary Roach
  authorCountry: United States
  alsoKnownAs:
    - Animal, Vegetable, Criminal by Mary Roach
  year: 2021
  pages: 308
  language: en
  reach: 3
  tags: [science, nature, non-fiction, funny, informative, medium-paced, animals, adult]
  places: [United States, India]
  periods: [the present day]
  subjects: [animal behaviour, bears, birds, forensics, footnotes]
  minAge: 14
  contentNotes: [animal-death, gore, death]
  readAlikes:
    - An Immense World by Ed Yong
    - The Genius of Birds by Jennifer Ackerman
    - The Soul of an Octopus by Sy Montgomery
    - The Feather Thief by Kirk Wallace Johnson
    - Stiff by Mary Roach
  blurb: Bears break into Aspen kitchens, macaques mug people in Delhi and gulls vandalise the Pope's Easter flowers. Roach joins the specialists who deal with wildlife that breaks the law, and finds that the offenders are usually ahead.

- title: From Here to Eternity
  author: Caitlin Doughty
  authorCountry: United States
  year: 2017
  pages: 248
  language: en
  reach: 3
  tags: [travel, science, non-fiction, informative, funny, reflective, medium-paced, grief, adult]
  places: [Indonesia, Japan, Mexico, United States]
  periods: [the present day]
  subjects: [death and dying, anthropology, mortality, travel, illustrated]
  minAge: 15
  contentNotes: [death, gore, child-death, pregnancy-loss]
  readAlikes:
    - Stiff by Mary Roach
    - Being Mortal by Atul Gawande
    - Smoke Gets in Your Eyes by Caitlin Doughty
    - Underland by Robert Macfarlane
    - The Anthropocene Reviewed by John Green
  blurb: A Los Angeles mortician goes to see how other people treat their dead. She visits Indonesian families who keep grandfather at home, Bolivian skulls that grant favours and an open-air pyre in Colorado, and finds the American way the oddest.

- title: If Anyone Builds It, Everyone Dies
  author: Eliezer Yudkowsky
  coAuthors: [Nate Soares]
  authorCountry: United States
  year: 2025
  pages: 272
  language: en
  reach: 3
  tags: [technology, science, non-fiction, dark, informative, medium-paced, artificial-intelligence, adult]
  subjects: [artificial intelligence, the end of the world, tech industry, computing]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Superintelligence by Nick Bostrom
    - Life 3.0 by Max Tegmark
    - The Coming Wave by Mustafa Suleyman
    - Empire of AI by Karen Hao
    - Nuclear War by Annie Jacobsen
  blurb: Modern AI is grown more than designed, and nobody knows how to give it the right goals. Two long-time researchers argue, through parables and one worked scenario, that a superhuman version would finish us, and call for a worldwide halt.

- title: Material World
  author: Ed Conway
  authorCountry: England
  year: 2023
  pages: 512
  language: en
  reach: 2
  tags: [economics, science, technology, non-fiction, informative, medium-paced, adult]
  subjects: [trade, engineering, energy, geology, chemistry]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Chip War by Chris Miller
    - Salt by Mark Kurlansky
    - How to Avoid a Climate Disaster by Bill Gates
    - Prisoners of Geography by Tim Marshall
    - Cobalt Red by Siddharth Kara
  blurb: The weightless digital economy rests on sand, salt, iron, copper, oil and lithium, dug up in greater amounts than ever. Conway goes down the mines and into the refineries, and finds the world's microchips relying on quartz from one small town.

- title: I'm a Stranger Here Myself
  author: Bill Bryson
  authorCountry: United States
  alsoKnownAs:
    - Notes from a Big Country by Bill Bryson
  year: 1998
  pages: 304
  language: en
  reach: 3
  tags: [essays, travel, memoir, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [New Hampshire]
  periods: [the 1990s]
  subjects: [homecoming, culture clash, consumerism, humour, personal essays]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Me Talk Pretty One Day by David Sedaris
    - Notes from a Small Island by Bill Bryson
    - Travels with Charley by John Steinbeck
    - The Anthropocene Reviewed by John Green
    - Calypso by David Sedaris
  blurb: After two decades in England, Bryson moves his family to New Hampshire and no longer knows what anything is called in the hardware shop. His weekly columns report on waste disposal units, tax forms and a helpline for dental floss.

- title: The Lost Continent
  author: Bill Bryson
  authorCountry: United States
  year: 1989
  pages: 314
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, funny, medium-paced, small-town, adult]
  places: [Iowa]
  periods: [the 1980s]
  subjects: [road trip, travel, small town, homecoming, humour]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - Travels with Charley by John Steinbeck
    - A Walk in the Woods by Bill Bryson
    - The Great Railway Bazaar by Paul Theroux
    - Me Talk Pretty One Day by David Sedaris
    - Neither Here nor There by Bill Bryson
  blurb: Bryson borrows his mother's Chevette and drives through thirty-eight states, looking for the perfect small town of the old films. He finds motels, car parks and memories of his father's cheap holidays, and is rude about nearly all of it.

- title: Art & Fear
  author: David Bayles
  coAuthors: [Ted Orland]
  authorCountry: United States
  alsoKnownAs:
    - Art and Fear by David Bayles
  year: 1993
  pages: 122
  language: en
  reach: 3
  tags: [self-help, non-fiction, inspiring, reflective, medium-paced, art, adult]
  subjects: [creativity, the arts, confidence, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Artist's Way by Julia Cameron
    - Steal Like an Artist by Austin Kleon
    - Bird by Bird by Anne Lamott
    - The Creative Act by Rick Rubin
  blurb: Two working artists consider why most people who make art eventually stop, and how not to. Talent matters less than you fear, they say, citing the pottery class in which those marked on sheer quantity ended up making the best pots.

- title: Letters from a Stoic
  author: Seneca
  authorCountry: Spain
  otherTitles:
    es: [Cartas a Lucilio]
    fr: [Lettres à Lucilius]
    it: [Lettere a Lucilio]
  year: 65
  pages: 254
  language: en
  reach: 4
  tags: [philosophy, classics, essays, non-fiction, reflective, inspiring, slow-paced, translated, adult]
  periods: [Ancient Rome]
  subjects: [Stoicism, ethics, mortality, simple living, told in letters]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Meditations by Marcus Aurelius
    - The Obstacle Is the Way by Ryan Holiday
    - The Nicomachean Ethics by Aristotle
    - Four Thousand Weeks by Oliver Burkeman
    - Man's Search for Meaning by Viktor E. Frankl
  blurb: Nero's former tutor, one of the richest men in Rome, writes to his friend Lucilius on the merits of needing little. He covers grief, crowds, travel and lodging above a noisy bathhouse, and keeps returning to how to be ready for death.

- title: Wordslut
  author: Amanda Montell
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 3
  tags: [non-fiction, informative, funny, fast-paced, feminism, adult]
  subjects: [language, feminism, gender, sexism, communication]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Cultish by Amanda Montell
    - Invisible Women by Caroline Criado Perez
    - Men Explain Things to Me by Rebecca Solnit
    - Bad Feminist by Roxane Gay
    - Eats, Shoots & Leaves by Lynne Truss
  blurb: Montell asks linguists why so many words for women end up as insults and why young women's speech is mocked until everybody copies it. Gossip, swearing, catcalls, vocal fry and the word like all get a fair hearing.

- title: The Right to Sex
  author: Amia Srinivasan
  authorCountry: England
  year: 2021
  pages: 304
  language: en
  reach: 2
  tags: [essays, philosophy, politics, non-fiction, challenging, informative, slow-paced, feminism, adult]
  subjects: [feminism, sex and desire, ethics, political philosophy, sexism, sex work]
  minAge: 17
  contentNotes: [sexual-violence, racism]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Men Who Hate Women by Laura Bates
    - Women, Race & Class by Angela Y. Davis
    - Hood Feminism by Mikki Kendall
    - The Second Sex by Simone de Beauvoir
  blurb: An Oxford philosopher argues that consent is not the only question to ask about sex. Her essays take on incels, pornography, professors who sleep with students and feminism's reliance on the police, and decline to make any of it simple.

- title: What We Don't Talk About When We Talk About Fat
  author: Aubrey Gordon
  authorCountry: United States
  year: 2020
  pages: 208
  language: en
  reach: 2
  tags: [non-fiction, health, politics, informative, challenging, medium-paced, feminism, adult]
  places: [United States]
  subjects: [body image, activism, health, inequality, medicine]
  minAge: 15
  contentNotes: [eating-disorder, sexual-violence]
  readAlikes:
    - Hunger by Roxane Gay
    - Shrill by Lindy West
    - Invisible Women by Caroline Criado Perez
    - Hood Feminism by Mikki Kendall
    - Bad Feminist by Roxane Gay
  blurb: Gordon has had a melon removed from her trolley by a stranger, for her own good. Mixing such episodes with research on diets, doctors and aeroplane seats, she argues that fat people need fair treatment more than body confidence.

- title: The Sum of Us
  author: Heather McGhee
  authorCountry: United States
  year: 2021
  pages: 448
  language: en
  reach: 3
  tags: [politics, economics, non-fiction, informative, hopeful, medium-paced, race, class, adult]
  places: [United States]
  subjects: [racism, inequality, economics, politics, democracy, cities and housing]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - Caste by Isabel Wilkerson
    - Poverty, by America by Matthew Desmond
    - The New Jim Crow by Michelle Alexander
    - Evicted by Matthew Desmond
    - How to Be an Antiracist by Ibram X. Kendi
  blurb: Ordered to integrate their public swimming pools, many American towns drained them instead. McGhee finds the same reflex in health care, student debt, mortgages and unions, and adds up what racism costs white people too.

- title: Girl on Girl
  author: Sophie Gilbert
  authorCountry: England
  year: 2025
  pages: 352
  language: en
  reach: 2
  tags: [non-fiction, history, informative, dark, medium-paced, feminism, adult]
  places: [United States]
  periods: [the 1990s, the present day]
  subjects: [pop culture, sexism, feminism, reality television, the media, body image]
  minAge: 17
  contentNotes: [sexual-violence, eating-disorder]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Men Who Hate Women by Laura Bates
    - The Woman in Me by Britney Spears
    - My Body by Emily Ratajkowski
    - Monsters by Claire Dederer
  blurb: A critic rewatches the pop culture she grew up on, from girl power and teen comedies to makeover shows and upskirt photographs. She finds pornography behind much of it, and a generation of women taught to call the result empowerment.

- title: Will My Cat Eat My Eyeballs?
  author: Caitlin Doughty
  authorCountry: United States
  year: 2019
  pages: 240
  language: en
  reach: 3
  tags: [science, non-fiction, funny, informative, fast-paced, medicine, adult]
  subjects: [death and dying, the human body, humour, biology, illustrated]
  minAge: 13
  contentNotes: [death, gore]
  readAlikes:
    - Stiff by Mary Roach
    - What If? by Randall Munroe
    - Smoke Gets in Your Eyes by Caitlin Doughty
    - The Body by Bill Bryson
    - All the Living and the Dead by Hayley Campbell
  blurb: A mortician answers questions put to her by children, such as what happens to a dead astronaut, whether you may keep a parent's skull and whether Grandma can have a Viking funeral. The cat, it turns out, would start with the eyelids.

- title: All the Living and the Dead
  author: Hayley Campbell
  authorCountry: Australia
  year: 2022
  pages: 288
  language: en
  reach: 2
  tags: [non-fiction, science, reflective, informative, medium-paced, grief, medicine, adult]
  places: [United Kingdom, United States]
  periods: [the present day]
  subjects: [death and dying, mortality, work, the human body, narrative non-fiction]
  minAge: 16
  contentNotes: [death, child-death, gore, pregnancy-loss, suicide]
  readAlikes:
    - Stiff by Mary Roach
    - Smoke Gets in Your Eyes by Caitlin Doughty
    - From Here to Eternity by Caitlin Doughty
    - Being Mortal by Atul Gawande
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A journalist spends time with embalmers, gravediggers, a crime-scene cleaner, a former executioner and a bereavement midwife, asking how they bear it. She thinks herself unshockable until a morning in a mortuary proves otherwise.

- title: Strangers to Ourselves
  author: Rachel Aviv
  authorCountry: United States
  year: 2022
  pages: 288
  language: en
  reach: 2
  tags: [psychology, non-fiction, reflective, informative, medium-paced, mental-health, medicine, adult]
  places: [United States, India]
  subjects: [mental health, case studies, identity, madness, depression, narrative non-fiction]
  minAge: 16
  contentNotes: [eating-disorder, suicide, child-death, racism]
  readAlikes:
    - Hidden Valley Road by Robert Kolker
    - The Collected Schizophrenias by Esmé Weijun Wang
    - An Unquiet Mind by Kay Redfield Jamison
    - The Spirit Catches You and You Fall Down by Anne Fadiman
    - Girl, Interrupted by Susanna Kaysen
  blurb: Aviv was put in hospital for anorexia at six, before she knew the word. Through a ruined doctor, an Indian mystic, a young Black mother and a heavily medicated Harvard student, she asks how the explanation given for an illness changes its course.

- title: The Collected Schizophrenias
  author: Esmé Weijun Wang
  authorCountry: United States
  year: 2019
  pages: 224
  language: en
  reach: 2
  tags: [essays, memoir, psychology, non-fiction, reflective, informative, medium-paced, mental-health, adult]
  places: [United States]
  subjects: [mental health, personal essays, chronic illness, madness, disability]
  minAge: 16
  contentNotes: [suicide, sexual-violence, serious-illness, self-harm]
  readAlikes:
    - An Unquiet Mind by Kay Redfield Jamison
    - Hidden Valley Road by Robert Kolker
    - Brain on Fire by Susannah Cahalan
    - Girl, Interrupted by Susanna Kaysen
    - What My Bones Know by Stephanie Foo
  blurb: Wang has schizoaffective disorder and dresses beautifully so that people will not be frightened. Her essays cover diagnosis, being pushed out of Yale, involuntary stays in hospital and the months when she was certain that she was dead.

- title: Fire Weather
  author: John Vaillant
  authorCountry: Canada
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [non-fiction, science, nature, tense, informative, medium-paced, climate, survival, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [climate change, disasters, energy, narrative non-fiction, forest]
  prizes: [Baillie Gifford Prize 2023]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Uninhabitable Earth by David Wallace-Wells
    - Midnight in Chernobyl by Adam Higginbotham
    - The Perfect Storm by Sebastian Junger
    - The Sixth Extinction by Elizabeth Kolbert
    - Material World by Ed Conway
  blurb: In May 2016 a wildfire drove nearly ninety thousand people out of Fort McMurray, Canada's oil-sands capital, in an afternoon. Vaillant follows it street by street, and explains how the town's own product helped to make such fires possible.

- title: A Day in the Life of Abed Salama
  author: Nathan Thrall
  authorCountry: United States
  year: 2023
  pages: 272
  language: en
  reach: 3
  tags: [non-fiction, politics, history, sad, informative, medium-paced, grief, family, adult]
  places: [Palestine, Israel]
  periods: [the present day]
  subjects: [occupation, fathers and sons, grief, narrative non-fiction, disasters, investigative journalism]
  prizes: [Pulitzer Prize 2024]
  minAge: 16
  contentNotes: [child-death, violence, torture, racism]
  readAlikes:
    - The Hundred Years' War on Palestine by Rashid Khalidi
    - Apeirogon by Colum McCann
    - Minor Detail by Adania Shibli
    - Behind the Beautiful Forevers by Katherine Boo
    - The Message by Ta-Nehisi Coates
  blurb: A bus taking Palestinian five-year-olds on a trip crashes and burns outside Jerusalem, and help is very slow to come. As one father searches for his son with the wrong colour of ID card, Thrall traces every wall and rule that led there.

- title: Too Much and Never Enough
  author: Mary L. Trump
  authorCountry: United States
  year: 2020
  pages: 240
  language: en
  reach: 4
  tags: [biography, memoir, politics, non-fiction, dark, informative, fast-paced, family, adult]
  places: [New York City]
  subjects: [American presidents, dysfunctional family, fathers and sons, inheritance, the very rich, alcoholism]
  minAge: 15
  contentNotes: [addiction, child-abuse, death]
  readAlikes:
    - Fire and Fury by Michael Wolff
    - Fear by Bob Woodward
    - Empire of Pain by Patrick Radden Keefe
    - Spare by Prince Harry
    - Hillbilly Elegy by J.D. Vance
  blurb: Donald Trump's niece, a clinical psychologist, describes the house in Queens where he was formed. In her account her grandfather broke one son, her father, and bankrolled the other, and the family then fought her over the will.

- title: Fear
  author: Bob Woodward
  authorCountry: United States
  year: 2018
  pages: 448
  language: en
  reach: 4
  tags: [politics, non-fiction, informative, tense, medium-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [American presidents, politics, investigative journalism, power, diplomacy]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Fire and Fury by Michael Wolff
    - All the President's Men by Carl Bernstein
    - The Fifth Risk by Michael Lewis
    - Too Much and Never Enough by Mary L. Trump
    - A Promised Land by Barack Obama
  blurb: From hundreds of hours of unattributed interviews, Woodward reconstructs the early Trump White House arguing over tariffs, Korea, Afghanistan and the Mueller inquiry. Aides, he reports, took papers off the desk so that they would not be signed.

- title: Fire and Fury
  author: Michael Wolff
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  reach: 4
  tags: [politics, non-fiction, informative, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [American presidents, politics, scandal, the media, political intrigue]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Fear by Bob Woodward
    - Too Much and Never Enough by Mary L. Trump
    - The Fifth Risk by Michael Lewis
    - All the President's Men by Carl Bernstein
    - Careless People by Sarah Wynn-Williams
  blurb: Wolff says that he sat on a West Wing sofa for months because nobody told him to leave. His gossipy, disputed account has a campaign that never expected to win, and Steve Bannon at war with the president's daughter and son-in-law.

- title: The Fifth Risk
  author: Michael Lewis
  authorCountry: United States
  year: 2018
  pages: 224
  language: en
  reach: 3
  tags: [politics, non-fiction, informative, fast-paced, adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [politics, democracy, scientists, management, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Fear by Bob Woodward
    - Abundance by Ezra Klein
    - The Premonition by Michael Lewis
    - How Democracies Die by Steven Levitsky
    - Fire and Fury by Michael Wolff
  blurb: After the 2016 election, officials at the departments of Energy, Agriculture and Commerce prepared briefings for successors who barely turned up. Lewis goes to hear them instead, and learns who minds the nuclear waste and the tornado warnings.

- title: The Premonition
  author: Michael Lewis
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [science, politics, health, non-fiction, informative, tense, fast-paced, medicine, adult]
  places: [California]
  periods: [the present day]
  subjects: [epidemics, scientists, doctors and nurses, narrative non-fiction, politics]
  minAge: 14
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Hot Zone by Richard Preston
    - The Fifth Risk by Michael Lewis
    - Everything Is Tuberculosis by John Green
    - The Code Breaker by Walter Isaacson
    - Mountains Beyond Mountains by Tracy Kidder
  blurb: A California health officer, a biochemist and a few doctors calling themselves the Wolverines saw Covid coming and knew what to do, partly thanks to a schoolgirl's science project. Lewis follows their efforts to find anyone in charge.

- title: Why We're Polarized
  author: Ezra Klein
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [politics, psychology, non-fiction, informative, medium-paced, adult]
  places: [United States]
  subjects: [politics, democracy, social psychology, identity, the media, elections]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - The Righteous Mind by Jonathan Haidt
    - How Democracies Die by Steven Levitsky
    - Abundance by Ezra Klein
    - The Sum of Us by Heather McGhee
    - Caste by Isabel Wilkerson
  blurb: America's two parties were once so muddled that political scientists begged them to differ. Klein explains how they sorted by race, religion and place until a vote became an identity, and how media and institutions now feed the split.

- title: "Shakespeare: The Man Who Pays the Rent"
  author: Judi Dench
  coAuthors: [Brendan O'Hea]
  authorCountry: England
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [non-fiction, memoir, funny, informative, medium-paced, books, art, adult]
  places: [England]
  subjects: [Shakespeare, theatre, celebrity memoir, creativity, banter]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Making It So by Patrick Stewart
    - A Swim in a Pond in the Rain by George Saunders
    - Hamnet by Maggie O'Farrell
    - Taste by Stanley Tucci
    - The Third Gilmore Girl by Kelly Bishop
  blurb: In conversation with a fellow actor, Dench goes through every Shakespeare part she has played, from Ophelia to Cleopatra. She explains what each woman wants and how the verse tells you, with frequent stops for pranks and falling over.

- title: The Backyard Bird Chronicles
  author: Amy Tan
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [nature, memoir, non-fiction, reflective, cosy, slow-paced, animals, adult]
  places: [California]
  periods: [the present day]
  subjects: [birds, nature writing, diary, illustrated, animal behaviour]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Genius of Birds by Jennifer Ackerman
    - Raising Hare by Chloe Dalton
    - H Is for Hawk by Helen Macdonald
    - World of Wonders by Aimee Nezhukumatathil
    - The Book of Delights by Ross Gay
  blurb: Worn down by the news, the novelist took up drawing in her sixties and turned to her garden above San Francisco Bay. Her illustrated journal records the feuds of hummingbirds, towhees and jays, and a ruinous outlay on live mealworms.

- title: World of Wonders
  author: Aimee Nezhukumatathil
  authorCountry: United States
  year: 2020
  pages: 184
  language: en
  reach: 3
  tags: [nature, essays, memoir, non-fiction, reflective, hopeful, medium-paced, animals, race, adult]
  places: [United States]
  subjects: [nature writing, personal essays, Asian diaspora, animals, growing up, illustrated]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Book of Delights by Ross Gay
    - The Anthropocene Reviewed by John Green
    - How Far the Light Reaches by Sabrina Imbler
    - Why Fish Don't Exist by Lulu Miller
  blurb: A poet who was often the only brown girl in a new American town takes lessons from fireflies, whale sharks and the corpse flower. The axolotl, for one, shows how to smile when a friend says something unforgivable.

- title: Dopesick
  author: Beth Macy
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  reach: 3
  tags: [non-fiction, health, true-crime, sad, informative, medium-paced, medicine, adult]
  places: [Virginia, Appalachia]
  periods: [the 1990s, the present day]
  subjects: [addiction, drugs, investigative journalism, corruption, small town, drug trade]
  minAge: 16
  contentNotes: [addiction, death]
  readAlikes:
    - Empire of Pain by Patrick Radden Keefe
    - Demon Copperhead by Barbara Kingsolver
    - Evicted by Matthew Desmond
    - Beautiful Boy by David Sheff
    - Hillbilly Elegy by J.D. Vance
  blurb: A Roanoke reporter follows the opioid epidemic from OxyContin's arrival in Virginia's coalfields to heroin in its suburbs. She talks to the country doctor who raised the alarm, a jailed dealer and the mothers who keep the ashes.

- title: A Life on Our Planet
  author: David Attenborough
  coAuthors: [Jonnie Hughes]
  authorCountry: England
  year: 2020
  pages: 272
  language: en
  reach: 3
  tags: [nature, science, memoir, non-fiction, informative, hopeful, medium-paced, climate, animals, adult]
  subjects: [the environment, climate change, extinction, nature, energy]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Sixth Extinction by Elizabeth Kolbert
    - How to Avoid a Climate Disaster by Bill Gates
    - The Uninhabitable Earth by David Wallace-Wells
    - Silent Spring by Rachel Carson
    - Doughnut Economics by Kate Raworth
  blurb: At ninety-four, Attenborough gives a witness statement, dating each chapter of his career by how much wilderness was left. He then sets out what a child born today may live to see, and how rewilding land and sea could prevent it.

- title: Grunt
  author: Mary Roach
  authorCountry: United States
  year: 2016
  pages: 285
  language: en
  reach: 3
  tags: [science, non-fiction, funny, informative, fast-paced, war, adult]
  subjects: [soldiers, the human body, scientists, medicine, footnotes]
  minAge: 16
  contentNotes: [gore, death]
  readAlikes:
    - Stiff by Mary Roach
    - Packing for Mars by Mary Roach
    - The Body by Bill Bryson
    - The Disappearing Spoon by Sam Kean
  blurb: Military science with the weapons left out. Roach visits the people who defend soldiers against heat, noise, flies and diarrhoea, learns why a zip is a problem for a sniper and looks into the wartime hunt for shark repellent.

- title: Replaceable You
  author: Mary Roach
  authorCountry: United States
  year: 2025
  pages: 288
  language: en
  reach: 3
  tags: [science, health, non-fiction, funny, informative, fast-paced, medicine, adult]
  subjects: [the human body, medicine, inventions, scientists, footnotes]
  minAge: 15
  contentNotes: [gore, serious-illness]
  readAlikes:
    - Stiff by Mary Roach
    - The Body by Bill Bryson
    - Gulp by Mary Roach
    - The Song of the Cell by Siddhartha Mukherjee
  blurb: Medicine has been trying to supply spare parts since the days of the metal nose. Roach looks into skin grafts, hair transplants and pigs bred for their organs, tries out an iron lung and finds the originals annoyingly hard to copy.

- title: The Icepick Surgeon
  author: Sam Kean
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 2
  tags: [science, true-crime, history, non-fiction, dark, informative, medium-paced, adult]
  subjects: [history of science, human experiments, ethics, mad scientists, fraud]
  minAge: 16
  contentNotes: [gore, torture, racism, death]
  readAlikes:
    - The Butchering Art by Lindsey Fitzharris
    - The Disappearing Spoon by Sam Kean
    - Stiff by Mary Roach
    - The Immortal Life of Henrietta Lacks by Rebecca Skloot
  blurb: A pirate naturalist, anatomists who asked no questions about their corpses and a doctor who toured America performing lobotomies. Kean traces the small, reasonable steps by which curiosity turns into crime.

- title: The Tale of the Dueling Neurosurgeons
  author: Sam Kean
  authorCountry: United States
  year: 2014
  pages: 416
  language: en
  reach: 2
  tags: [science, history, non-fiction, informative, strange, medium-paced, medicine, adult]
  subjects: [the brain, history of science, case studies, medicine, memory]
  minAge: 15
  contentNotes: [gore, serious-illness, death]
  readAlikes:
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Incognito by David Eagleman
    - The Brain That Changes Itself by Norman Doidge
    - The Butchering Art by Lindsey Fitzharris
  blurb: For centuries the only way to study the brain was to wait for something dreadful to happen to one. Kean tours it injury by injury, from a French king with a lance in the eye to a railway foreman and his iron rod.

- title: Helgoland
  author: Carlo Rovelli
  authorCountry: Italy
  otherTitles:
    it: [Helgoland]
  year: 2020
  pages: 208
  language: en
  reach: 3
  tags: [science, philosophy, non-fiction, reflective, challenging, medium-paced, translated, adult]
  subjects: [quantum physics, physics, the nature of reality, history of science]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Order of Time by Carlo Rovelli
    - The Elegant Universe by Brian Greene
    - Six Easy Pieces by Richard P. Feynman
    - The Grand Design by Stephen Hawking
  blurb: In 1925 the young Werner Heisenberg took his hay fever to a treeless North Sea island and came back with quantum mechanics. Rovelli argues that it describes a world made of relations, where nothing has properties on its own.

- title: Reality Is Not What It Seems
  author: Carlo Rovelli
  authorCountry: Italy
  otherTitles:
    it: [La realtà non è come ci appare]
  year: 2014
  pages: 288
  language: en
  reach: 3
  tags: [science, non-fiction, informative, challenging, medium-paced, translated, adult]
  subjects: [physics, quantum physics, cosmology, the nature of reality, history of science]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Seven Brief Lessons on Physics by Carlo Rovelli
    - The Elegant Universe by Brian Greene
    - A Brief History of Time by Stephen Hawking
    - Cosmos by Carl Sagan
  blurb: Physics from the atoms of Democritus to loop quantum gravity, with a detour through Dante. By the end space comes in grains, time has dropped out of the equations and the Big Bang may have been a bounce.

- title: The End of Everything
  author: Katie Mack
  authorCountry: United States
  year: 2020
  pages: 240
  language: en
  reach: 3
  tags: [science, non-fiction, funny, informative, medium-paced, space, adult]
  subjects: [cosmology, physics, astronomy, the end of the world, footnotes]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Astrophysics for People in a Hurry by Neil deGrasse Tyson
    - A Brief History of Time by Stephen Hawking
    - The Order of Time by Carlo Rovelli
    - What If? by Randall Munroe
  blurb: "A cheerful cosmologist sets out five ways the universe might finish: crunching, cooling, ripping, bouncing or being swallowed by a bubble of true vacuum. The last could happen at any moment, but you would not feel a thing."

- title: Something Deeply Hidden
  author: Sean Carroll
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [science, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [quantum physics, parallel worlds, physics, the nature of reality]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Helgoland by Carlo Rovelli
    - The Elegant Universe by Brian Greene
    - The Grand Design by Stephen Hawking
    - The Order of Time by Carlo Rovelli
  blurb: "Physicists use quantum mechanics daily and prefer not to ask what it means. Carroll takes the equations at their word and defends the result: the world is forever branching, and there are a great many copies of you."

- title: Until the End of Time
  author: Brian Greene
  authorCountry: United States
  year: 2020
  pages: 448
  language: en
  reach: 2
  tags: [science, philosophy, non-fiction, reflective, challenging, slow-paced, adult]
  subjects: [cosmology, physics, the meaning of life, consciousness, mortality]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The End of Everything by Katie Mack
    - The Order of Time by Carlo Rovelli
    - Cosmos by Carl Sagan
    - A Brief History of Time by Stephen Hawking
  blurb: Entropy and evolution between them produce stars, cells, minds and religions, and entropy will have the lot back. Greene goes from the Big Bang to the last possible thought, asking what matters when nothing lasts.

- title: The Rise and Reign of the Mammals
  author: Steve Brusatte
  authorCountry: United States
  year: 2022
  pages: 528
  language: en
  reach: 3
  tags: [science, nature, non-fiction, informative, medium-paced, animals, adult]
  periods: [prehistory]
  subjects: [evolution, animals, extinction, biology, scientists]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Rise and Fall of the Dinosaurs by Steve Brusatte
    - Otherlands by Thomas Halliday
    - Your Inner Fish by Neil Shubin
    - The Sixth Extinction by Elizabeth Kolbert
  blurb: Our ancestors spent the age of dinosaurs staying small and perfecting their teeth. A palaeontologist follows them through the asteroid and out the other side, to walking whales, giant sloths, mammoths and us.

- title: Otherlands
  author: Thomas Halliday
  authorCountry: Scotland
  year: 2022
  pages: 416
  language: en
  reach: 3
  tags: [science, nature, non-fiction, atmospheric, informative, slow-paced, adult]
  periods: [prehistory]
  subjects: [evolution, geology, extinction, nature writing, climate change]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Underland by Robert Macfarlane
    - The Rise and Fall of the Dinosaurs by Steve Brusatte
    - The Sixth Extinction by Elizabeth Kolbert
    - An Immense World by Ed Yong
  blurb: Sixteen fossil sites are described as living landscapes, travelling backwards from Ice Age Alaska to a seabed 550 million years old. On the way come giant penguins, reefs of glass and the refilling of the Mediterranean.

- title: The Last Days of the Dinosaurs
  author: Riley Black
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 2
  tags: [science, nature, non-fiction, atmospheric, informative, medium-paced, animals, adult]
  places: [Montana]
  periods: [prehistory]
  subjects: [dinosaurs, extinction, evolution, disasters]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Rise and Fall of the Dinosaurs by Steve Brusatte
    - Otherlands by Thomas Halliday
    - The Sixth Extinction by Elizabeth Kolbert
    - Your Inner Fish by Neil Shubin
  blurb: An ordinary day at Hell Creek is interrupted by a rock seven miles wide. Black follows the animals through the first hour, the first year and the first million years, showing how much depended on having a burrow.

- title: The Ends of the World
  author: Peter Brannen
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 2
  tags: [science, nature, non-fiction, informative, dark, medium-paced, climate, adult]
  periods: [prehistory]
  subjects: [extinction, geology, climate change, evolution]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Sixth Extinction by Elizabeth Kolbert
    - Otherlands by Thomas Halliday
    - The Uninhabitable Earth by David Wallace-Wells
    - The Rise and Fall of the Dinosaurs by Steve Brusatte
  blurb: Life on Earth has been nearly wiped out five times. Brannen inspects the evidence in road cuttings and cliffs with the geologists on the case, and finds that the usual suspect is less often an asteroid than carbon dioxide.

- title: Spillover
  author: David Quammen
  authorCountry: United States
  year: 2012
  pages: 592
  language: en
  reach: 3
  tags: [science, health, non-fiction, tense, informative, medium-paced, medicine, animals, adult]
  subjects: [epidemics, microbes, scientists, the environment, narrative non-fiction]
  minAge: 15
  contentNotes: [serious-illness, death, animal-death]
  readAlikes:
    - The Hot Zone by Richard Preston
    - I Contain Multitudes by Ed Yong
    - Everything Is Tuberculosis by John Green
    - The Premonition by Michael Lewis
  blurb: Ebola, SARS, Hendra and HIV all came to us from animals. Quammen nets bats in China and traps monkeys in Bangladesh with the scientists who trace such leaps, and who told him, years early, roughly what was coming.

- title: She Has Her Mother's Laugh
  author: Carl Zimmer
  authorCountry: United States
  year: 2018
  pages: 672
  language: en
  reach: 2
  tags: [science, history, non-fiction, informative, slow-paced, adult]
  subjects: [genetics, biology, history of science, genetic engineering]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - The Gene by Siddhartha Mukherjee
    - I Contain Multitudes by Ed Yong
    - The Code Breaker by Walter Isaacson
    - The Selfish Gene by Richard Dawkins
  blurb: Heredity turns out to be far untidier than Mendel's peas. Zimmer has his own genome read, then takes in Habsburg jaws, American eugenics, gene editing and women whose DNA says they are not their children's mothers.

- title: The Vital Question
  author: Nick Lane
  authorCountry: England
  year: 2015
  pages: 368
  language: en
  reach: 2
  tags: [science, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [biology, evolution, energy, microbes, chemistry]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Selfish Gene by Richard Dawkins
    - The Song of the Cell by Siddhartha Mukherjee
    - I Contain Multitudes by Ed Yong
    - Your Inner Fish by Neil Shubin
  blurb: Complex life seems to have arisen just once in four billion years. A biochemist looks for the reason in how cells pump protons, starting at deep-sea vents and arriving at an explanation of sex, ageing and death.

- title: Who We Are and How We Got Here
  author: David Reich
  authorCountry: United States
  year: 2018
  pages: 368
  language: en
  reach: 2
  tags: [science, history, non-fiction, informative, challenging, slow-paced, adult]
  periods: [prehistory]
  subjects: [genetics, human origins, archaeology, anthropology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Sapiens by Yuval Noah Harari
    - The Gene by Siddhartha Mukherjee
    - Guns, Germs, and Steel by Jared Diamond
    - The Dawn of Everything by David Graeber
  blurb: DNA drilled from ancient bones has upset much of what archaeologists believed. A Harvard geneticist reports on Neanderthal liaisons, ghost populations and steppe herders, and finds that almost nobody comes from where they live.

- title: A Brief History of Everyone Who Ever Lived
  author: Adam Rutherford
  authorCountry: England
  year: 2016
  pages: 419
  language: en
  reach: 3
  tags: [science, history, non-fiction, informative, funny, medium-paced, adult]
  subjects: [genetics, human origins, evolution, race]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Gene by Siddhartha Mukherjee
    - Sapiens by Yuval Noah Harari
    - Who We Are and How We Got Here by David Reich
    - Your Inner Fish by Neil Shubin
  blurb: If you are European you descend from Charlemagne, and so does everyone else on the bus. A geneticist explains what DNA can say about Neanderthals, red hair and Richard III, and how little it says about race or destiny.

- title: Kindred
  author: Rebecca Wragg Sykes
  authorCountry: England
  year: 2020
  pages: 400
  language: en
  reach: 2
  tags: [science, history, non-fiction, informative, reflective, slow-paced, adult]
  places: [Europe]
  periods: [prehistory]
  subjects: [human origins, archaeology, anthropology, what makes us human]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Sapiens by Yuval Noah Harari
    - Who We Are and How We Got Here by David Reich
    - The Dawn of Everything by David Graeber
    - Otherlands by Thomas Halliday
  blurb: Neanderthals lasted some 350,000 years, which is no record of failure. From hearths, stone flakes and the tartar on their teeth, an archaeologist works out how they hunted, made glue, raised children and treated their dead.

- title: Immune
  author: Philipp Dettmer
  authorCountry: Germany
  year: 2021
  pages: 368
  language: en
  reach: 3
  tags: [science, health, non-fiction, informative, funny, medium-paced, medicine, adult]
  subjects: [the human body, biology, microbes, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Body by Bill Bryson
    - I Contain Multitudes by Ed Yong
    - Gut by Giulia Enders
    - What If? by Randall Munroe
  blurb: You step on a nail and a war breaks out. The founder of the Kurzgesagt channel introduces the cells that eat, spy and blow themselves up on your behalf, and explains why you would not really want them boosted.

- title: How To
  author: Randall Munroe
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  reach: 3
  tags: [science, non-fiction, funny, informative, fast-paced, adult]
  subjects: [physics, engineering, absurd humour, illustrated]
  minAge: 13
  contentNotes: []
  readAlikes:
    - What If? by Randall Munroe
    - Humble Pi by Matt Parker
    - A City on Mars by Kelly Weinersmith
    - Packing for Mars by Mary Roach
  blurb: The xkcd cartoonist gives the worst workable method for everyday tasks, such as crossing a river by boiling it. Chris Hadfield advises on emergency landings, and Serena Williams is asked to bring down a drone.

- title: Being You
  author: Anil Seth
  authorCountry: England
  year: 2021
  pages: 352
  language: en
  reach: 2
  tags: [science, psychology, philosophy, non-fiction, challenging, informative, medium-paced, adult]
  subjects: [consciousness, the brain, the nature of reality, free will]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Incognito by David Eagleman
    - Other Minds by Peter Godfrey-Smith
    - Determined by Robert M. Sapolsky
    - How Emotions Are Made by Lisa Feldman Barrett
  blurb: What you see is your brain's best guess, a controlled hallucination kept in check by the senses. A neuroscientist argues that the self is another such guess, and that being conscious has more to do with being alive than being clever.

- title: How Emotions Are Made
  author: Lisa Feldman Barrett
  authorCountry: Canada
  year: 2017
  pages: 448
  language: en
  reach: 3
  tags: [psychology, science, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [emotions, the brain, psychology, language]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Behave by Robert M. Sapolsky
    - Thinking, Fast and Slow by Daniel Kahneman
    - Being You by Anil Seth
    - Incognito by David Eagleman
  blurb: There is no anger circuit and no universal face of fear, says a psychologist who went looking for them. The brain builds each feeling on the spot from bodily signals and learned concepts, which is how she once mistook flu for attraction.

- title: A Brief History of Intelligence
  author: Max Bennett
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 2
  tags: [science, technology, non-fiction, informative, medium-paced, artificial-intelligence, adult]
  subjects: [the brain, evolution, artificial intelligence, learning]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Other Minds by Peter Godfrey-Smith
    - Behave by Robert M. Sapolsky
    - Life 3.0 by Max Tegmark
    - Sapiens by Yuval Noah Harari
  blurb: Brains got here in five breakthroughs, from a worm learning to steer to an ape learning to talk. Bennett sets each beside its counterpart in AI, to show why a machine can win at chess and still not load a dishwasher.

- title: Infinite Powers
  author: Steven Strogatz
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  reach: 2
  tags: [science, history, non-fiction, informative, medium-paced, adult]
  subjects: [mathematics, history of science, physics, history of ideas]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Fermat's Last Theorem by Simon Singh
    - How Not to Be Wrong by Jordan Ellenberg
    - Humble Pi by Matt Parker
    - Six Easy Pieces by Richard P. Feynman
  blurb: "Calculus is one trick: cut a hard problem into infinitely many easy ones, then add them up. Strogatz follows it from Archimedes through Newton and Leibniz to satellite navigation, animated films and the treatment of HIV."

- title: Hello World
  author: Hannah Fry
  authorCountry: England
  year: 2018
  pages: 256
  language: en
  reach: 3
  tags: [technology, science, non-fiction, informative, fast-paced, artificial-intelligence, adult]
  subjects: [artificial intelligence, computing, ethics, mathematics, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Weapons of Math Destruction by Cathy O'Neil
    - Algorithms to Live By by Brian Christian
    - Humble Pi by Matt Parker
    - Invisible Women by Caroline Criado Perez
  blurb: Algorithms already advise on bail, read biopsies and steer cars. A mathematician checks how well they do it, how badly people did it before, and why a driver will follow his satnav to the edge of a cliff.

- title: The Art of Statistics
  author: David Spiegelhalter
  authorCountry: England
  year: 2019
  pages: 448
  language: en
  reach: 2
  tags: [science, non-fiction, informative, medium-paced, adult]
  subjects: [statistics, mathematics, critical thinking, case studies]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Signal and the Noise by Nate Silver
    - How Not to Be Wrong by Jordan Ellenberg
    - Factfulness by Hans Rosling
    - Bad Science by Ben Goldacre
  blurb: A course in statistics that starts from real problems and keeps the formulas at the back. They include whether Harold Shipman could have been caught sooner, who was luckiest on the Titanic and how much to fear a bacon sandwich.

- title: The Book of Why
  author: Judea Pearl
  coAuthors: [Dana Mackenzie]
  authorCountry: United States
  year: 2018
  pages: 432
  language: en
  reach: 2
  tags: [science, philosophy, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [statistics, artificial intelligence, mathematics, critical thinking]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Art of Statistics by David Spiegelhalter
    - The Signal and the Noise by Nate Silver
    - How Not to Be Wrong by Jordan Ellenberg
    - Algorithms to Live By by Brian Christian
  blurb: Statisticians spent a century saying that correlation is not causation without saying what is. A computer scientist supplies the missing diagrams, revisits the fight over smoking and explains what machines lack until they can ask what if.

- title: Stuff Matters
  author: Mark Miodownik
  authorCountry: England
  year: 2013
  pages: 272
  language: en
  reach: 3
  tags: [science, technology, non-fiction, informative, lighthearted, fast-paced, adult]
  subjects: [chemistry, engineering, inventions, history of science]
  prizes: [Royal Society Science Book Prize 2014]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Disappearing Spoon by Sam Kean
    - Material World by Ed Conway
    - A Short History of Nearly Everything by Bill Bryson
    - Salt by Mark Kurlansky
  blurb: "Slashed with a razor as a schoolboy, Miodownik was chiefly struck by the steel. Now a materials scientist, he takes a photograph of himself on his roof and explains what is in it: paper, concrete, glass, porcelain and chocolate."

- title: Under a White Sky
  author: Elizabeth Kolbert
  authorCountry: United States
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [science, nature, non-fiction, informative, reflective, medium-paced, climate, adult]
  periods: [the present day]
  subjects: [the environment, climate change, engineering, genetic engineering, rivers]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Sixth Extinction by Elizabeth Kolbert
    - The Uninhabitable Earth by David Wallace-Wells
    - How to Avoid a Climate Disaster by Bill Gates
    - Fire Weather by John Vaillant
  blurb: Kolbert visits people solving problems caused by people solving problems. They electrify a river to stop carp, build a replica pool for a tiny desert fish and consider dimming the sun, which would change the colour of the sky.

- title: Not the End of the World
  author: Hannah Ritchie
  authorCountry: Scotland
  year: 2024
  pages: 352
  language: en
  reach: 3
  tags: [science, nature, non-fiction, hopeful, informative, medium-paced, climate, adult]
  subjects: [climate change, the environment, statistics, energy]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Factfulness by Hans Rosling
    - How to Avoid a Climate Disaster by Bill Gates
    - Abundance by Ezra Klein
    - A Life on Our Planet by David Attenborough
  blurb: "A data scientist who once despaired of the planet goes through the numbers on air, climate, forests, food and plastic. Several are improving, and what helps is often not what feels green: the beef matters, the carrier bag hardly at all."

- title: The Heat Will Kill You First
  author: Jeff Goodell
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [science, nature, non-fiction, dark, informative, medium-paced, climate, adult]
  periods: [the present day]
  subjects: [climate change, the environment, the human body, disasters, inequality]
  minAge: 15
  contentNotes: [death, child-death]
  readAlikes:
    - The Uninhabitable Earth by David Wallace-Wells
    - Fire Weather by John Vaillant
    - Under a White Sky by Elizabeth Kolbert
    - The Sixth Extinction by Elizabeth Kolbert
  blurb: A young family sets out on a Californian day hike and does not come back. Goodell explains what extreme heat does to a body, a harvest and a zinc-roofed city like Paris, and who gets to sit it out in the air conditioning.

- title: How the World Really Works
  author: Vaclav Smil
  authorCountry: Canada
  year: 2022
  pages: 336
  language: en
  reach: 3
  tags: [science, economics, non-fiction, informative, challenging, slow-paced, climate, adult]
  subjects: [energy, engineering, climate change, farming, statistics]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Material World by Ed Conway
    - How to Avoid a Climate Disaster by Bill Gates
    - Factfulness by Hans Rosling
    - Not the End of the World by Hannah Ritchie
  blurb: Modern life rests on ammonia, steel, concrete and plastic, and all four rest on fossil fuel. Smil calculates the diesel in a tomato and has as little patience with prophets of doom as with promises of a quick transition.

- title: Are We Smart Enough to Know How Smart Animals Are?
  author: Frans de Waal
  authorCountry: Netherlands
  year: 2016
  pages: 340
  language: en
  reach: 3
  tags: [science, nature, psychology, non-fiction, informative, medium-paced, animals, adult]
  subjects: [animal behaviour, animals, evolution, what makes us human]
  minAge: 14
  contentNotes: []
  readAlikes:
    - An Immense World by Ed Yong
    - Other Minds by Peter Godfrey-Smith
    - The Genius of Birds by Jennifer Ackerman
    - The Soul of an Octopus by Sy Montgomery
  blurb: Elephants failed the mirror test until somebody bought a bigger mirror. A primatologist reviews the evidence on scheming chimps, tool-making crows and wasps that know faces, and finds that the dim party was often the experimenter.

- title: Mama's Last Hug
  author: Frans de Waal
  authorCountry: Netherlands
  year: 2019
  pages: 352
  language: en
  reach: 2
  tags: [science, nature, psychology, non-fiction, informative, emotional, medium-paced, animals, adult]
  subjects: [animal behaviour, emotions, animals, evolution]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Soul of an Octopus by Sy Montgomery
    - An Immense World by Ed Yong
    - Other Minds by Peter Godfrey-Smith
    - Behave by Robert M. Sapolsky
  blurb: A dying chimpanzee recognises the old biologist who has come to say goodbye, and pats his neck. De Waal starts there to argue that grief, shame, disgust and a sense of fairness are no more ours alone than kidneys are.

- title: What an Owl Knows
  author: Jennifer Ackerman
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [nature, science, non-fiction, informative, medium-paced, animals, adult]
  subjects: [birds, animal behaviour, scientists, nature writing]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Genius of Birds by Jennifer Ackerman
    - An Immense World by Ed Yong
    - H Is for Hawk by Helen Macdonald
    - The Backyard Bird Chronicles by Amy Tan
  blurb: Owls can hear a vole under the snow and are very good at not being studied. Ackerman joins the researchers who try anyway, with sniffer dogs and hoot recordings, and visits a Serbian town where they roost by the hundred.

- title: Eager
  author: Ben Goldfarb
  authorCountry: United States
  year: 2018
  pages: 304
  language: en
  reach: 2
  tags: [nature, science, non-fiction, informative, hopeful, medium-paced, animals, adult]
  places: [North America]
  subjects: [animals, rivers, the environment, nature writing]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Fuzz by Mary Roach
    - Wilding by Isabella Tree
    - Finding the Mother Tree by Suzanne Simard
  blurb: North America was a far soggier place before its beavers were made into hats. Goldfarb meets the ranchers, scientists and enthusiasts bringing them back to store water, shelter salmon and, now and then, flood a road.

- title: The Book of Eels
  author: Patrik Svensson
  authorCountry: Sweden
  alsoKnownAs:
    - The Gospel of the Eels by Patrik Svensson
  otherTitles:
    sv: [Ålevangeliet]
    de: [Das Evangelium der Aale]
  year: 2019
  pages: 256
  language: en
  reach: 3
  tags: [nature, memoir, science, non-fiction, reflective, medium-paced, animals, translated, adult]
  places: [Sweden]
  subjects: [sea creatures, fathers and sons, hunting and fishing, history of science, nature writing]
  minAge: 14
  contentNotes: [animal-death, death, serious-illness]
  readAlikes:
    - Why Fish Don't Exist by Lulu Miller
    - H Is for Hawk by Helen Macdonald
    - The Soul of an Octopus by Sy Montgomery
    - How Far the Light Reaches by Sabrina Imbler
  blurb: Aristotle thought eels came from mud, and the young Freud dissected hundreds without finding a testicle. Svensson alternates the long failure to understand them with nights spent fishing a Swedish stream beside his quiet father.

- title: The Old Ways
  author: Robert Macfarlane
  authorCountry: England
  year: 2012
  pages: 433
  language: en
  reach: 3
  tags: [nature, travel, non-fiction, reflective, atmospheric, slow-paced, adult]
  places: [United Kingdom]
  subjects: [long walks, nature writing, lyrical prose, poets]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Underland by Robert Macfarlane
    - The Living Mountain by Nan Shepherd
    - The Salt Path by Raynor Winn
    - Pilgrim at Tinker Creek by Annie Dillard
  blurb: Macfarlane leaves his Cambridge house to follow chalk tracks, Hebridean sea roads and a tidal path that drowns the unpunctual. He gets as far as Palestine and Tibet, with the poet Edward Thomas for ghostly company.

- title: Mountains of the Mind
  author: Robert Macfarlane
  authorCountry: England
  year: 2003
  pages: 306
  language: en
  reach: 2
  tags: [nature, history, non-fiction, reflective, atmospheric, medium-paced, adult]
  subjects: [mountains, mountaineering, history of ideas, geology, obsession]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Living Mountain by Nan Shepherd
    - Into Thin Air by Jon Krakauer
    - Touching the Void by Joe Simpson
    - Underland by Robert Macfarlane
  blurb: Three centuries ago, anyone who climbed a mountain for pleasure would have been thought mad. Macfarlane traces how geologists and poets changed that, between frights of his own, and follows Mallory back to Everest a third time.

- title: The Living Mountain
  author: Nan Shepherd
  authorCountry: Scotland
  year: 1977
  pages: 160
  language: en
  reach: 3
  tags: [nature, classics, non-fiction, reflective, atmospheric, slow-paced, adult]
  places: [the Scottish Highlands]
  subjects: [mountains, nature writing, lyrical prose, wilderness]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Pilgrim at Tinker Creek by Annie Dillard
    - The Old Ways by Robert Macfarlane
    - The Peregrine by J.A. Baker
    - Gathering Moss by Robin Wall Kimmerer
  blurb: An Aberdeen lecturer walked the Cairngorms for years, losing interest in the summits and attending to water, frost, light and sleep. She wrote this in the 1940s, then left it in a drawer for three decades.

- title: The Peregrine
  author: J.A. Baker
  authorCountry: England
  year: 1967
  pages: 192
  language: en
  reach: 2
  tags: [nature, classics, non-fiction, atmospheric, reflective, slow-paced, animals, adult]
  places: [England]
  subjects: [birds, nature writing, obsession, lyrical prose, diary, winter]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - H Is for Hawk by Helen Macdonald
    - The Living Mountain by Nan Shepherd
    - Pilgrim at Tinker Creek by Annie Dillard
    - Silent Spring by Rachel Carson
  blurb: From autumn to spring a man follows falcons across the Essex fields and estuaries, noting every kill. Pesticides are finishing the birds off, and he grows steadily less willing to count himself among the humans.

- title: Wilding
  author: Isabella Tree
  authorCountry: England
  year: 2018
  pages: 384
  language: en
  reach: 3
  tags: [nature, memoir, non-fiction, hopeful, informative, medium-paced, animals, adult]
  places: [England]
  subjects: [the environment, farming, nature writing, birds, rural life]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Shepherd's Life by James Rebanks
    - Raising Hare by Chloe Dalton
    - A Life on Our Planet by David Attenborough
    - The Hidden Life of Trees by Peter Wohlleben
  blurb: Losing money on heavy Sussex clay, the owners of Knepp stop farming and turn out longhorns, ponies and pigs to do as they please. The neighbours are appalled by the weeds. The nightingales and turtle doves move in.

- title: Vesper Flights
  author: Helen Macdonald
  authorCountry: England
  year: 2020
  pages: 272
  language: en
  reach: 3
  tags: [nature, essays, non-fiction, reflective, slow-paced, animals, adult]
  subjects: [birds, nature writing, personal essays, the environment]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - World of Wonders by Aimee Nezhukumatathil
    - H Is for Hawk by Helen Macdonald
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Backyard Bird Chronicles by Amy Tan
  blurb: Essays on swifts that climb out of sight at dusk, night migration seen from the Empire State Building, mushrooms, migraines and the counting of swans. Macdonald keeps catching people using animals as mirrors.

- title: The Tiger
  author: John Vaillant
  authorCountry: Canada
  year: 2010
  pages: 329
  language: en
  reach: 3
  tags: [nature, history, non-fiction, tense, atmospheric, medium-paced, animals, survival, adult]
  places: [Russia]
  periods: [the 1990s]
  subjects: [animal behaviour, hunting and fishing, wilderness, revenge, narrative non-fiction]
  minAge: 15
  contentNotes: [gore, death, animal-death]
  readAlikes:
    - Owls of the Eastern Ice by Jonathan C. Slaght
    - The Lost City of Z by David Grann
    - Fire Weather by John Vaillant
    - Into the Wild by Jon Krakauer
  blurb: In December 1997, in Russia's far east, a wounded tiger finds a poacher's cabin, destroys everything that smells of him and waits for him to come home. Yuri Trush, whose job is to protect tigers, has to track this one down.

- title: Arctic Dreams
  author: Barry Lopez
  authorCountry: United States
  year: 1986
  pages: 464
  language: en
  reach: 2
  tags: [nature, travel, non-fiction, reflective, atmospheric, slow-paced, animals, adult]
  places: [the Arctic]
  subjects: [nature writing, wilderness, polar exploration, Indigenous peoples, animals]
  prizes: [National Book Award 1986]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - Underland by Robert Macfarlane
    - The Living Mountain by Nan Shepherd
    - Pilgrim at Tinker Creek by Annie Dillard
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Lopez spent years travelling the far north with biologists and Inuit hunters. He gives a chapter each to the muskox, the polar bear and the narwhal, then turns to the explorers who arrived already sure of what they would find.

- title: A Sand County Almanac
  author: Aldo Leopold
  authorCountry: United States
  year: 1949
  pages: 240
  language: en
  reach: 3
  tags: [nature, essays, classics, non-fiction, reflective, slow-paced, adult]
  places: [Wisconsin]
  subjects: [nature writing, the environment, ethics, wilderness, hunting and fishing]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - Walden by Henry David Thoreau
    - Silent Spring by Rachel Carson
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Pilgrim at Tinker Creek by Annie Dillard
  blurb: A forester records a year of weekends on a worn-out Wisconsin farm, among geese, woodcock and pines. He recalls a wolf he should not have shot, and proposes that land is a community to which we owe decent behaviour.

- title: The Sound of a Wild Snail Eating
  author: Elisabeth Tova Bailey
  authorCountry: United States
  year: 2010
  pages: 190
  language: en
  reach: 2
  tags: [nature, memoir, non-fiction, reflective, hopeful, slow-paced, animals, adult]
  subjects: [chronic illness, animal behaviour, nature writing, loneliness]
  minAge: 13
  contentNotes: [serious-illness]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - Wintering by Katherine May
    - Gathering Moss by Robin Wall Kimmerer
    - The Diving Bell and the Butterfly by Jean-Dominique Bauby
  blurb: Too ill to sit up, Bailey is brought a pot of violets with a woodland snail in it. It eats square holes in her post, keeps to a pace she can follow and becomes the subject of a year's close study.

- title: Bitch
  author: Lucy Cooke
  authorCountry: England
  year: 2022
  pages: 400
  language: en
  reach: 2
  tags: [science, nature, non-fiction, funny, informative, medium-paced, animals, feminism, adult]
  subjects: [animal behaviour, evolution, gender, sexism, biology]
  minAge: 16
  contentNotes: [animal-death]
  readAlikes:
    - Eve by Cat Bohannon
    - An Immense World by Ed Yong
    - Invisible Women by Caroline Criado Perez
    - Fuzz by Mary Roach
  blurb: Darwin's female animal was coy, passive and devoted, much like a Victorian wife. A zoologist checks, and finds murderous meerkat queens, cannibal spiders, albatross couples with no male and orcas led by their grandmothers.

- title: The Death and Life of the Great Lakes
  author: Dan Egan
  authorCountry: United States
  year: 2017
  pages: 384
  language: en
  reach: 2
  tags: [nature, science, history, non-fiction, informative, medium-paced, adult]
  places: [the Midwest]
  subjects: [the environment, hunting and fishing, engineering, investigative journalism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Under a White Sky by Elizabeth Kolbert
    - The Sixth Extinction by Elizabeth Kolbert
    - Eager by Ben Goldfarb
    - Silent Spring by Rachel Carson
  blurb: Engineers opened the Great Lakes to ocean shipping, and in came lampreys, alewives and mussels by the trillion. A Milwaukee reporter explains each invasion, each ingenious remedy and why the clear water is bad news.

- title: American Wolf
  author: Nate Blakeslee
  authorCountry: United States
  year: 2017
  pages: 320
  language: en
  reach: 2
  tags: [nature, non-fiction, emotional, informative, medium-paced, animals, adult]
  places: [Wyoming]
  periods: [the present day]
  subjects: [wolves, animal behaviour, hunting and fishing, the environment, narrative non-fiction]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Tiger by John Vaillant
    - Eager by Ben Goldfarb
    - A Sand County Almanac by Aldo Leopold
    - H Is for Hawk by Helen Macdonald
  blurb: O-Six leads a Yellowstone pack under the telescopes of watchers who log her every move. Outside the park, ranchers and elk hunters are fighting to have wolves made fair game, and she has no way of knowing where the boundary is.

- title: Owls of the Eastern Ice
  author: Jonathan C. Slaght
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 2
  tags: [nature, travel, science, non-fiction, atmospheric, informative, medium-paced, animals, adult]
  places: [Russia]
  periods: [the present day]
  subjects: [birds, wilderness, scientists, winter, the environment]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Tiger by John Vaillant
    - What an Owl Knows by Jennifer Ackerman
    - H Is for Hawk by Helen Macdonald
    - The Feather Thief by Kirk Wallace Johnson
  blurb: The world's largest owl eats fish, looks like a small bear and lives in the forests of Russia's far east. An American student spends five winters trying to find and tag it, hindered by thawing rivers, hermits and compulsory vodka.

- title: The Underworld
  author: Susan Casey
  authorCountry: Canada
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [science, nature, non-fiction, informative, inspiring, medium-paced, adult]
  places: [at sea]
  subjects: [the ocean, exploration, sea creatures, the environment]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Underland by Robert Macfarlane
    - The Soul of an Octopus by Sy Montgomery
    - An Immense World by Ed Yong
    - How Far the Light Reaches by Sabrina Imbler
  blurb: Most of the living space on Earth is deep, dark water. Casey joins the scientists and submersible pilots who go there, sees vents and glowing animals, makes the descent herself and learns who is planning to mine it.

- title: The Great Pretender
  author: Susannah Cahalan
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  reach: 3
  tags: [psychology, history, non-fiction, informative, twisty, medium-paced, mental-health, adult]
  places: [United States]
  periods: [the 1970s]
  subjects: [asylum, madness, fraud, investigative journalism, history of science]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - Hidden Valley Road by Robert Kolker
    - The Psychopath Test by Jon Ronson
    - Brain on Fire by Susannah Cahalan
    - Strangers to Ourselves by Rachel Aviv
  blurb: In 1973 David Rosenhan reported that eight sane people had got themselves admitted to mental hospitals, and psychiatry was humiliated. Cahalan sets out to find the volunteers, who prove strangely hard to trace.

- title: All That Remains
  author: Sue Black
  authorCountry: Scotland
  year: 2018
  pages: 368
  language: en
  reach: 3
  tags: [science, memoir, true-crime, non-fiction, reflective, dark, medium-paced, medicine, adult]
  places: [Scotland]
  subjects: [forensics, death and dying, the human body, scientists]
  minAge: 16
  contentNotes: [death, gore, child-death]
  readAlikes:
    - Stiff by Mary Roach
    - All the Living and the Dead by Hayley Campbell
    - Smoke Gets in Your Eyes by Caitlin Doughty
    - Do No Harm by Henry Marsh
  blurb: A forensic anthropologist who began with a Saturday job at a butcher's describes her long working relationship with death. It takes in the dissecting room, the mass graves of Kosovo and the bedsides of her own parents.

- title: With the End in Mind
  author: Kathryn Mannix
  authorCountry: England
  year: 2017
  pages: 352
  language: en
  reach: 2
  tags: [health, memoir, non-fiction, emotional, hopeful, medium-paced, medicine, grief, adult]
  places: [England]
  subjects: [death and dying, doctors and nurses, case studies, mortality]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Being Mortal by Atul Gawande
    - When Breath Becomes Air by Paul Kalanithi
    - Do No Harm by Henry Marsh
    - Tuesdays with Morrie by Mitch Albom
  blurb: People used to know what ordinary dying looks like. A palliative care doctor describes it through some thirty of her patients, showing that it is usually gentler than feared and goes better when somebody is willing to mention it.

- title: Designing Data-Intensive Applications
  author: Martin Kleppmann
  authorCountry: Germany
  year: 2017
  pages: 616
  language: en
  reach: 3
  tags: [technology, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [programming, computing, engineering, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Pragmatic Programmer by Andrew Hunt
    - A Philosophy of Software Design by John Ousterhout
    - The Mythical Man-Month by Frederick P. Brooks Jr.
    - Code by Charles Petzold
  blurb: What databases really do with your data, from indexes and replication to transactions and streams. Kleppmann compares the trade-offs behind the sales talk, in a world where networks drop messages and no clock can be trusted.

- title: A Philosophy of Software Design
  author: John Ousterhout
  authorCountry: United States
  year: 2018
  pages: 190
  language: en
  reach: 2
  tags: [technology, non-fiction, informative, fast-paced, adult]
  subjects: [programming, design, engineering, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Pragmatic Programmer by Andrew Hunt
    - Clean Code by Robert C. Martin
    - Refactoring by Martin Fowler
    - The Mythical Man-Month by Frederick P. Brooks Jr.
  blurb: Complexity creeps into a program one small shortcut at a time. A Stanford professor recommends deep modules with simple interfaces, designing everything twice and writing the comments first, and doubts the fashion for tiny functions.

- title: Refactoring
  author: Martin Fowler
  authorCountry: England
  year: 1999
  pages: 448
  language: en
  reach: 2
  tags: [technology, non-fiction, informative, slow-paced, adult]
  subjects: [programming, design, computing, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Clean Code by Robert C. Martin
    - The Pragmatic Programmer by Andrew Hunt
    - Design Patterns by Erich Gamma
    - Code Complete by Steve McConnell
  blurb: How to improve working code without changing what it does, in steps so small that each seems hardly worth taking. Fowler lists the smells that signal trouble, catalogues the remedies and runs the tests after every one.

- title: Structure and Interpretation of Computer Programs
  author: Harold Abelson
  coAuthors: [Gerald Jay Sussman, Julie Sussman]
  authorCountry: United States
  year: 1985
  pages: 657
  language: en
  reach: 2
  tags: [technology, science, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [programming, computing, mathematics, learning]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Code by Charles Petzold
    - Gödel, Escher, Bach by Douglas R. Hofstadter
    - The Pragmatic Programmer by Andrew Hunt
    - A Philosophy of Software Design by John Ousterhout
  blurb: MIT's old introductory course treats programming as the art of abstraction. Armed with Scheme and a great many brackets, the reader starts on square roots and ends by building an interpreter and a compiler for the language itself.

- title: Code Complete
  author: Steve McConnell
  authorCountry: United States
  year: 1993
  pages: 914
  language: en
  reach: 2
  tags: [technology, non-fiction, informative, slow-paced, adult]
  subjects: [programming, engineering, computing, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Pragmatic Programmer by Andrew Hunt
    - Clean Code by Robert C. Martin
    - Refactoring by Martin Fowler
    - The Mythical Man-Month by Frederick P. Brooks Jr.
  blurb: Nine hundred pages on the part of software that consists of actually writing it. McConnell covers naming variables, shaping routines, debugging and layout, with checklists, and cites research where others offer opinions.

- title: Design Patterns
  author: Erich Gamma
  coAuthors: [Richard Helm, Ralph Johnson, John Vlissides]
  authorCountry: Switzerland
  year: 1994
  pages: 395
  language: en
  reach: 2
  tags: [technology, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [programming, design, computing, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Refactoring by Martin Fowler
    - Clean Code by Robert C. Martin
    - Code Complete by Steve McConnell
    - The Pragmatic Programmer by Andrew Hunt
  blurb: The Gang of Four name twenty-three solutions that keep turning up in object-oriented programs, among them Observer, Decorator and the much-regretted Singleton. Each comes with its purpose, its costs and sample code.

- title: The Soul of a New Machine
  author: Tracy Kidder
  authorCountry: United States
  year: 1981
  pages: 293
  language: en
  reach: 2
  tags: [technology, business, history, non-fiction, informative, tense, medium-paced, adult]
  places: [Massachusetts]
  periods: [the 1970s]
  subjects: [computing, engineering, tech industry, management, narrative non-fiction]
  prizes: [Pulitzer Prize 1982, National Book Award 1982]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Innovators by Walter Isaacson
    - The Mythical Man-Month by Frederick P. Brooks Jr.
    - Masters of Doom by David Kushner
    - The Idea Factory by Jon Gertner
  blurb: In a basement at Data General, Tom West hires graduates too green to know that his deadline is impossible and sets them to build a 32-bit computer. The overtime is unpaid, and the prize for winning is being allowed to do it again.

- title: The Cuckoo's Egg
  author: Clifford Stoll
  authorCountry: United States
  year: 1989
  pages: 326
  language: en
  reach: 3
  tags: [technology, true-crime, memoir, non-fiction, tense, funny, fast-paced, adult]
  places: [California]
  periods: [the 1980s, the Cold War]
  subjects: [hackers, spies, cat and mouse, computing, the internet]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Sandworm by Andy Greenberg
    - American Kingpin by Nick Bilton
    - The Code Book by Simon Singh
    - The Spy and the Traitor by Ben Macintyre
  blurb: A Berkeley astronomer is asked to explain a 75-cent error in the computer accounts and finds an intruder rifling through military networks. No agency wants the case, so he sleeps under his desk and sets his own traps.

- title: Masters of Doom
  author: David Kushner
  authorCountry: United States
  year: 2003
  pages: 352
  language: en
  reach: 3
  tags: [technology, biography, business, non-fiction, informative, fast-paced, adult]
  places: [Texas]
  periods: [the 1990s]
  subjects: [video games, programming, company histories, entrepreneurship, male friendship]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Blood, Sweat, and Pixels by Jason Schreier
    - The Soul of a New Machine by Tracy Kidder
    - Steve Jobs by Walter Isaacson
    - The Innovators by Walter Isaacson
  blurb: John Carmack wanted to write code and John Romero wanted to be a rock star. On pizza and borrowed computers they made Wolfenstein, Doom and Quake, bought Ferraris and found that they could no longer work in the same building.

- title: Blood, Sweat, and Pixels
  author: Jason Schreier
  authorCountry: United States
  year: 2017
  pages: 304
  language: en
  reach: 3
  tags: [technology, business, non-fiction, informative, fast-paced, adult]
  periods: [the present day]
  subjects: [video games, tech industry, burnout, creativity, case studies]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Masters of Doom by David Kushner
    - Creativity, Inc. by Ed Catmull
    - The Soul of a New Machine by Tracy Kidder
    - The Mythical Man-Month by Frederick P. Brooks Jr.
  blurb: The making of ten video games, from one man's years alone with Stardew Valley to the hundreds who laboured on The Witcher 3. Nearly everything is late, everyone sleeps too little, and a Star Wars game never comes out at all.

- title: Sandworm
  author: Andy Greenberg
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [technology, politics, true-crime, non-fiction, tense, informative, fast-paced, adult]
  places: [Ukraine]
  periods: [the present day]
  subjects: [hackers, geopolitics, investigative journalism, spies, the internet]
  minAge: 15
  contentNotes: []
  readAlikes:
    - This Is How They Tell Me the World Ends by Nicole Perlroth
    - The Cuckoo's Egg by Clifford Stoll
    - Chip War by Chris Miller
    - American Kingpin by Nick Bilton
  blurb: Hackers with a fondness for Dune switch off the lights in Ukraine, then release a worm that halts ports and factories around the world. A Wired reporter follows the researchers who trace them to Russian military intelligence.

- title: Tracers in the Dark
  author: Andy Greenberg
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 2
  tags: [true-crime, technology, non-fiction, tense, informative, fast-paced, adult]
  periods: [the present day]
  subjects: [the internet, drug trade, cat and mouse, money, investigative journalism]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, suicide]
  readAlikes:
    - American Kingpin by Nick Bilton
    - Number Go Up by Zeke Faux
    - The Cuckoo's Egg by Clifford Stoll
    - Bad Blood by John Carreyrou
  blurb: Criminals believed Bitcoin was untraceable, although it records every payment for ever. A tax investigator and a few analysts follow the coins to corrupt federal agents, a drug market run from Bangkok and a child abuse site.

- title: This Is How They Tell Me the World Ends
  author: Nicole Perlroth
  authorCountry: United States
  year: 2021
  pages: 528
  language: en
  reach: 3
  tags: [technology, politics, non-fiction, tense, informative, medium-paced, adult]
  periods: [the present day]
  subjects: [hackers, surveillance, spies, geopolitics, investigative journalism]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Sandworm by Andy Greenberg
    - Chip War by Chris Miller
    - The Cuckoo's Egg by Clifford Stoll
    - The Age of Surveillance Capitalism by Shoshana Zuboff
  blurb: An unknown flaw in a phone's software can fetch millions, and the buyers are governments. A New York Times reporter pries into a market where nobody talks, and shows how America's hoard of digital weapons got loose.

- title: The Idea Factory
  author: Jon Gertner
  authorCountry: United States
  year: 2012
  pages: 432
  language: en
  reach: 2
  tags: [technology, history, business, non-fiction, informative, medium-paced, adult]
  places: [New Jersey]
  periods: [the 20th century]
  subjects: [inventions, engineering, company histories, scientists, history of science]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Innovators by Walter Isaacson
    - Chip War by Chris Miller
    - The Soul of a New Machine by Tracy Kidder
    - American Prometheus by Kai Bird
  blurb: A telephone monopoly put physicists and engineers along the same long corridor and got the transistor, the solar cell and information theory. Gertner explains how Bell Labs worked, with Claude Shannon passing by on a unicycle.

- title: The Alignment Problem
  author: Brian Christian
  authorCountry: United States
  year: 2020
  pages: 496
  language: en
  reach: 2
  tags: [technology, science, philosophy, non-fiction, informative, challenging, medium-paced, artificial-intelligence, adult]
  subjects: [artificial intelligence, ethics, computing, learning]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Human Compatible by Stuart Russell
    - Weapons of Math Destruction by Cathy O'Neil
    - Superintelligence by Nick Bostrom
    - Life 3.0 by Max Tegmark
  blurb: Machines learn what we show them and pursue what we reward, which is seldom quite what we meant. Christian talks to the researchers dealing with biased parole scores and a racing boat that found it could win points by going in circles.

- title: Human Compatible
  author: Stuart Russell
  authorCountry: England
  year: 2019
  pages: 352
  language: en
  reach: 2
  tags: [technology, science, philosophy, non-fiction, informative, challenging, medium-paced, artificial-intelligence, adult]
  subjects: [artificial intelligence, ethics, computing, decision-making]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Superintelligence by Nick Bostrom
    - The Alignment Problem by Brian Christian
    - Life 3.0 by Max Tegmark
    - If Anyone Builds It, Everyone Dies by Eliezer Yudkowsky
  blurb: The co-author of the standard AI textbook thinks the field is built on a mistake. A machine with a fixed goal will not let you switch it off, since it cannot fetch the coffee if it is dead, so he proposes machines unsure of what we want.

- title: The Chaos Machine
  author: Max Fisher
  authorCountry: United States
  year: 2022
  pages: 400
  language: en
  reach: 2
  tags: [technology, politics, psychology, non-fiction, dark, informative, medium-paced, adult]
  periods: [the present day]
  subjects: [social media, tech industry, propaganda, investigative journalism, social psychology]
  minAge: 16
  contentNotes: [violence, racism]
  readAlikes:
    - Careless People by Sarah Wynn-Williams
    - Stolen Focus by Johann Hari
    - The Age of Surveillance Capitalism by Shoshana Zuboff
    - The Anxious Generation by Jonathan Haidt
  blurb: Facebook and YouTube tuned their systems to keep people looking, and outrage worked best. A reporter follows the results from Gamergate to Myanmar, Sri Lanka and Brazil, meeting the people whose warnings went unanswered.

- title: Enshittification
  author: Cory Doctorow
  authorCountry: Canada
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [technology, economics, politics, non-fiction, informative, funny, fast-paced, adult]
  periods: [the present day]
  subjects: [tech industry, the internet, capitalism, social media]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Careless People by Sarah Wynn-Williams
    - The Age of Surveillance Capitalism by Shoshana Zuboff
    - The Chaos Machine by Max Fisher
  blurb: First a platform is good to its users, then it sells them to its business customers, then it robs both. Doctorow examines Facebook, Amazon, Apple and Twitter, names the laws that allowed the rot and prescribes a cure.

- title: Super Pumped
  author: Mike Isaac
  authorCountry: United States
  year: 2019
  pages: 408
  language: en
  reach: 3
  tags: [business, technology, non-fiction, informative, tense, fast-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [tech industry, company histories, scandal, entrepreneurship, ambition]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - Bad Blood by John Carreyrou
    - Careless People by Sarah Wynn-Williams
    - No Filter by Sarah Frier
    - Going Infinite by Michael Lewis
  blurb: Travis Kalanick built Uber by treating laws as opening offers, spying on rivals and showing regulators a fake version of the app. Then came 2017, a scandal a month, and two of his own investors at a hotel door with a letter.

- title: No Filter
  author: Sarah Frier
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  reach: 2
  tags: [business, technology, non-fiction, informative, fast-paced, adult]
  places: [Silicon Valley]
  periods: [the present day]
  subjects: [social media, company histories, tech industry, entrepreneurship]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Careless People by Sarah Wynn-Williams
    - Super Pumped by Mike Isaac
    - The Chaos Machine by Max Fisher
    - Bad Blood by John Carreyrou
  blurb: Instagram had thirteen employees when Facebook paid a billion dollars for it and promised to leave it alone. Frier shows how the app reshaped fame, holidays and lunch, and how Mark Zuckerberg grew jealous of his own purchase.

- title: Apple in China
  author: Patrick McGee
  authorCountry: Canada
  year: 2025
  pages: 448
  language: en
  reach: 3
  tags: [business, technology, politics, non-fiction, informative, medium-paced, adult]
  places: [China]
  periods: [the present day]
  subjects: [company histories, tech industry, geopolitics, trade, engineering]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - Chip War by Chris Miller
    - Breakneck by Dan Wang
    - Steve Jobs by Walter Isaacson
    - Material World by Ed Conway
  blurb: Apple went to China for cheap hands and sent planeloads of engineers to teach its suppliers how to make things perfectly. A Financial Times reporter shows how it trained up its own rivals and left itself with nowhere else to go.

- title: Breakneck
  author: Dan Wang
  authorCountry: Canada
  year: 2025
  pages: 288
  language: en
  reach: 3
  tags: [politics, economics, technology, non-fiction, informative, medium-paced, adult]
  places: [China]
  periods: [the present day]
  subjects: [geopolitics, engineering, economics, dictatorship, cities and housing]
  minAge: 15
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Abundance by Ezra Klein
    - Apple in China by Patrick McGee
    - Chip War by Chris Miller
    - Why Nations Fail by Daron Acemoglu
  blurb: China is run by engineers, who build everything, and America by lawyers, who stop it. Wang cycles over the bridges of Guizhou and tours Shenzhen, then shows the same mind applied to people in the one-child policy and zero Covid.

- title: Number Go Up
  author: Zeke Faux
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [business, true-crime, technology, non-fiction, funny, informative, fast-paced, adult]
  periods: [the present day]
  subjects: [fraud, money, investigative journalism, con artists, financial crises]
  minAge: 16
  contentNotes: [violence]
  readAlikes:
    - Going Infinite by Michael Lewis
    - The Big Short by Michael Lewis
    - Bad Blood by John Carreyrou
  blurb: A reporter sets out to find the billions supposedly backing the cryptocurrency Tether. He buys a cartoon ape, visits Sam Bankman-Fried in the Bahamas and follows a wrong-number text to Cambodian compounds where the scammers are captives.

- title: Because Internet
  author: Gretchen McCulloch
  authorCountry: Canada
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [science, technology, non-fiction, informative, lighthearted, medium-paced, adult]
  subjects: [language, the internet, social media, communication]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Wordslut by Amanda Montell
    - Cultish by Amanda Montell
    - Eats, Shoots & Leaves by Lynne Truss
    - Trick Mirror by Jia Tolentino
  blurb: A linguist explains why a full stop can seem hostile, why emoji are really gestures and why older relatives end their messages with dots. For the first time informal speech is being written down, and it turns out to have rules.

- title: Liftoff
  author: Eric Berger
  authorCountry: United States
  year: 2021
  pages: 288
  language: en
  reach: 2
  tags: [technology, business, non-fiction, inspiring, tense, fast-paced, space, adult]
  places: [California, the Pacific islands]
  periods: [the present day]
  subjects: [space exploration, engineering, entrepreneurship, company histories]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Elon Musk by Walter Isaacson
    - The Right Stuff by Tom Wolfe
    - The Soul of a New Machine by Tracy Kidder
    - Shoe Dog by Phil Knight
  blurb: SpaceX's first engineers camp on a Pacific islet, where the salt eats their rocket and the food sometimes fails to arrive. Three launches go wrong. By 2008 there are parts and money for one more.

- title: The Man Who Solved the Market
  author: Gregory Zuckerman
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [business, biography, economics, non-fiction, informative, medium-paced, adult]
  places: [New York State]
  subjects: [high finance, investing, mathematics, company histories, the very rich]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Flash Boys by Michael Lewis
    - The Big Short by Michael Lewis
    - Liar's Poker by Michael Lewis
    - The Signal and the Noise by Nate Silver
  blurb: Jim Simons, a chain-smoking geometer and former codebreaker, hired scientists who knew nothing about finance and let their models trade. The fund beat everyone, and some of the proceeds helped to elect a president he opposed.

- title: Billion Dollar Whale
  author: Tom Wright
  coAuthors: [Bradley Hope]
  authorCountry: England
  year: 2018
  pages: 400
  language: en
  reach: 3
  tags: [true-crime, business, non-fiction, informative, tense, fast-paced, adult]
  places: [Malaysia, United States]
  periods: [the present day]
  subjects: [fraud, corruption, high finance, con artists, the very rich]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Bad Blood by John Carreyrou
    - Red Notice by Bill Browder
    - Going Infinite by Michael Lewis
    - Number Go Up by Zeke Faux
  blurb: Jho Low, a young Malaysian with a gift for introductions, siphons billions from a state fund while bankers and auditors wave it through. He spends it on parties, a yacht, film stars and the making of The Wolf of Wall Street.

- title: The World for Sale
  author: Javier Blas
  coAuthors: [Jack Farchy]
  authorCountry: Spain
  year: 2021
  pages: 416
  language: en
  reach: 3
  tags: [business, economics, politics, non-fiction, informative, fast-paced, adult]
  subjects: [trade, geopolitics, corruption, energy, company histories]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Material World by Ed Conway
    - Chip War by Chris Miller
    - Barbarians at the Gate by Bryan Burrough
    - Cobalt Red by Siddharth Kara
  blurb: A few private firms buy and sell the world's oil, metal and grain, and will deal with anyone. Two reporters follow the commodity traders from Marc Rich to Glencore, by way of apartheid, the Soviet collapse and Libya's civil war.

- title: Debt
  author: David Graeber
  authorCountry: United States
  year: 2011
  pages: 534
  language: en
  reach: 3
  tags: [economics, history, non-fiction, challenging, informative, slow-paced, adult]
  subjects: [money, anthropology, world history, capitalism, slavery]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Dawn of Everything by David Graeber
    - Capital in the Twenty-First Century by Thomas Piketty
    - Seeing Like a State by James C. Scott
    - The Shock Doctrine by Naomi Klein
  blurb: Economists say money replaced barter, but no anthropologist has found the land of barter. Graeber argues that credit came first, that coins came with armies and that for 5,000 years rebels have begun by destroying the records.

- title: Bullshit Jobs
  author: David Graeber
  authorCountry: United States
  year: 2018
  pages: 368
  language: en
  reach: 3
  tags: [economics, politics, non-fiction, funny, informative, medium-paced, adult]
  subjects: [work, office life, capitalism, anthropology, sociology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Utopia for Realists by Rutger Bregman
    - How to Do Nothing by Jenny Odell
    - Nickel and Dimed by Barbara Ehrenreich
    - Capitalist Realism by Mark Fisher
  blurb: We were promised a fifteen-hour week and got strategic coordinators. From the testimony of people who believe their own jobs are pointless, Graeber identifies flunkies, goons, duct tapers, box tickers and taskmasters.

- title: Poor Economics
  author: Abhijit V. Banerjee
  coAuthors: [Esther Duflo]
  authorCountry: India
  year: 2011
  pages: 320
  language: en
  reach: 3
  tags: [economics, politics, non-fiction, informative, medium-paced, adult]
  subjects: [poverty, economics, decision-making, education, case studies]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Why Nations Fail by Daron Acemoglu
    - Factfulness by Hans Rosling
    - Behind the Beautiful Forevers by Katherine Boo
    - Nudge by Richard H. Thaler
  blurb: A man short of food buys a television, and has his reasons. Two economists test remedies for poverty the way drugs are tested, from bed nets to microloans, and find that a bag of lentils can do more than a grand theory.

- title: The Deficit Myth
  author: Stephanie Kelton
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 2
  tags: [economics, politics, non-fiction, informative, medium-paced, adult]
  places: [United States]
  subjects: [economics, money, politics, inequality]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Doughnut Economics by Kate Raworth
    - Debt by David Graeber
    - Utopia for Realists by Rutger Bregman
    - Capital in the Twenty-First Century by Thomas Piketty
  blurb: A government that issues its own currency is not a household and cannot run out of money, argues a former Senate economist. Her case for Modern Monetary Theory makes inflation, and not the national debt, the limit to watch.

- title: Technofeudalism
  author: Yanis Varoufakis
  authorCountry: Greece
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [economics, politics, technology, non-fiction, informative, challenging, medium-paced, adult]
  periods: [the present day]
  subjects: [capitalism, tech industry, economics, the internet, power]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Age of Surveillance Capitalism by Shoshana Zuboff
    - Enshittification by Cory Doctorow
    - Capitalist Realism by Mark Fisher
    - Debt by David Graeber
  blurb: Capitalism is dead and something worse has its job, Greece's former finance minister tells his late father. Markets have become private fiefs like Amazon, profit has become rent, and the rest of us till the cloud for nothing.

- title: Less Is More
  author: Jason Hickel
  year: 2020
  pages: 336
  language: en
  reach: 2
  tags: [economics, politics, nature, non-fiction, hopeful, informative, medium-paced, climate, adult]
  subjects: [capitalism, climate change, the environment, inequality, economics]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Doughnut Economics by Kate Raworth
    - The Serviceberry by Robin Wall Kimmerer
    - Utopia for Realists by Rutger Bregman
    - The Uninhabitable Earth by David Wallace-Wells
  blurb: "An economy that must grow every year will eat the planet whatever it runs on, Hickel argues. He traces the habit to enclosure and empire, then sets out degrowth: shorter weeks, less advertising and things built to last."

- title: The Undoing Project
  author: Michael Lewis
  authorCountry: United States
  year: 2016
  pages: 362
  language: en
  reach: 3
  tags: [psychology, biography, economics, non-fiction, informative, emotional, medium-paced, friendship, adult]
  places: [Israel, United States]
  periods: [the 20th century]
  subjects: [decision-making, male friendship, psychology, scientists]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Moneyball by Michael Lewis
    - Misbehaving by Richard H. Thaler
    - Nudge by Richard H. Thaler
  blurb: Daniel Kahneman was sure he was wrong and Amos Tversky was sure he was right. Shut in a room, laughing, between Israel's wars, they mapped the errors of human judgement, until the world began giving one of them more of the credit.

- title: Noise
  author: Daniel Kahneman
  coAuthors: [Olivier Sibony, Cass R. Sunstein]
  authorCountry: Israel
  year: 2021
  pages: 464
  language: en
  reach: 3
  tags: [psychology, business, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [decision-making, statistics, psychology, management]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Superforecasting by Philip E. Tetlock
    - Nudge by Richard H. Thaler
    - The Signal and the Noise by Nate Silver
  blurb: Two judges give the same crime very different sentences, and one judge differs from himself on another day. The authors measure this scatter in courts, clinics and insurance offices, and prescribe a kind of hygiene for decisions.

- title: Misbehaving
  author: Richard H. Thaler
  authorCountry: United States
  year: 2015
  pages: 432
  language: en
  reach: 3
  tags: [economics, psychology, memoir, non-fiction, funny, informative, medium-paced, adult]
  subjects: [economics, decision-making, psychology, history of ideas]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Nudge by Richard H. Thaler
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Undoing Project by Michael Lewis
    - Predictably Irrational by Dan Ariely
  blurb: As a young economist Thaler kept a list of things people do that theory forbids, such as thanking him for taking away the cashews. He recounts how it became behavioural economics, over the objections of most of his colleagues.

- title: Skin in the Game
  author: Nassim Nicholas Taleb
  authorCountry: Lebanon
  year: 2018
  pages: 304
  language: en
  reach: 3
  tags: [philosophy, economics, non-fiction, challenging, informative, medium-paced, adult]
  subjects: [ethics, decision-making, economics, critical thinking]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Black Swan by Nassim Nicholas Taleb
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Big Short by Michael Lewis
  blurb: Never trust advice from someone who will not suffer if it is wrong. Taleb applies the rule to bankers, pundits and warmongers, explains how a stubborn minority gets its way and insults a number of professors by name.

- title: Superforecasting
  author: Philip E. Tetlock
  coAuthors: [Dan Gardner]
  authorCountry: Canada
  year: 2015
  pages: 352
  language: en
  reach: 3
  tags: [psychology, science, business, non-fiction, informative, medium-paced, adult]
  subjects: [decision-making, critical thinking, statistics, psychology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Signal and the Noise by Nate Silver
    - Thinking, Fast and Slow by Daniel Kahneman
    - Range by David Epstein
  blurb: "In a government forecasting tournament, a few retirees and hobbyists outdid intelligence analysts who had the secret files. Tetlock studies their habits: break the question up, put a number on it and change your mind in small steps."

- title: Thinking in Systems
  author: Donella H. Meadows
  authorCountry: United States
  year: 2008
  pages: 240
  language: en
  reach: 3
  tags: [science, economics, business, non-fiction, informative, medium-paced, adult]
  subjects: [critical thinking, decision-making, economics, the environment]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Doughnut Economics by Kate Raworth
    - The Goal by Eliyahu M. Goldratt
    - Seeing Like a State by James C. Scott
    - The Design of Everyday Things by Don Norman
  blurb: Starting from a bathtub, Meadows explains stocks, flows and feedback loops, and why fisheries, car dealers and arms races behave as nobody intends. She ends with a list of places to push, noting that we usually push the wrong way.

- title: NeuroTribes
  author: Steve Silberman
  authorCountry: United States
  year: 2015
  pages: 544
  language: en
  reach: 3
  tags: [psychology, history, science, non-fiction, informative, emotional, slow-paced, adult]
  periods: [the 20th century]
  subjects: [autism, neurodiversity, history of science, disability, parenting]
  prizes: [Baillie Gifford Prize 2015]
  minAge: 15
  contentNotes: [child-abuse, child-death]
  readAlikes:
    - Unmasking Autism by Devon Price
    - Look Me in the Eye by John Elder Robison
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Hidden Valley Road by Robert Kolker
  blurb: Autism was described as a broad spectrum in Vienna and as a rare disorder in Baltimore, and the narrow version won. Silberman follows the consequences through blamed mothers, cruel cures and vaccine scares to autistic people speaking for themselves.

- title: Lost Connections
  author: Johann Hari
  authorCountry: United Kingdom
  year: 2018
  pages: 336
  language: en
  reach: 3
  tags: [psychology, health, non-fiction, hopeful, informative, medium-paced, mental-health, adult]
  subjects: [depression, anxiety, loneliness, community, mental health]
  minAge: 16
  contentNotes: [suicide, child-abuse]
  readAlikes:
    - Stolen Focus by Johann Hari
    - The Myth of Normal by Gabor Maté
    - Reasons to Stay Alive by Matt Haig
    - The Body Keeps the Score by Bessel van der Kolk
  blurb: After thirteen years on antidepressants, Hari doubts that his trouble was ever simply chemical. He argues that depression grows from loneliness, empty work and old hurt, and looks for remedies on a Berlin estate and in a London garden.

- title: In the Realm of Hungry Ghosts
  author: Gabor Maté
  authorCountry: Canada
  year: 2008
  pages: 480
  language: en
  reach: 3
  tags: [psychology, health, non-fiction, sad, informative, slow-paced, mental-health, medicine, adult]
  places: [British Columbia]
  subjects: [addiction, trauma, drugs, the brain, case studies]
  minAge: 17
  contentNotes: [addiction, child-abuse, sexual-violence, death, suicide]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - Dopamine Nation by Anna Lembke
    - Dopesick by Beth Macy
    - Beautiful Boy by David Sheff
  blurb: A doctor in Vancouver's Downtown Eastside asks his patients less about the drug than about the pain. He sets their childhoods beside the brain science, and owns up to his own compulsive buying of classical CDs.

- title: The Boy Who Was Raised as a Dog
  author: Bruce D. Perry
  coAuthors: [Maia Szalavitz]
  authorCountry: United States
  year: 2006
  pages: 288
  language: en
  reach: 3
  tags: [psychology, science, non-fiction, sad, hopeful, medium-paced, mental-health, adult]
  places: [United States]
  subjects: [trauma, childhood, case studies, therapy, the brain, abuse]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, violence, child-death]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - What My Bones Know by Stephanie Foo
    - Good Morning, Monster by Catherine Gildiner
    - The Myth of Normal by Gabor Maté
  blurb: A child psychiatrist describes patients who include a boy kept in a cage, a small witness to murder and the children released from Waco. Each shows what terror does to a growing brain, and what patient, repetitive care can mend.

- title: Good Morning, Monster
  author: Catherine Gildiner
  authorCountry: Canada
  year: 2019
  pages: 368
  language: en
  reach: 3
  tags: [psychology, memoir, non-fiction, emotional, inspiring, medium-paced, mental-health, adult]
  places: [Toronto]
  subjects: [therapy, trauma, case studies, resilience, abuse]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, racism, domestic-abuse]
  readAlikes:
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - What My Bones Know by Stephanie Foo
    - Love's Executioner by Irvin D. Yalom
    - The Body Keeps the Score by Bessel van der Kolk
  blurb: A Toronto psychologist recalls five patients she regards as heroes, among them a Cree lorry driver who cannot feel and a woman whose mother greeted her daily with the title. Each takes years, and Gildiner includes her own mistakes.

- title: Love's Executioner
  author: Irvin D. Yalom
  authorCountry: United States
  year: 1989
  pages: 304
  language: en
  reach: 3
  tags: [psychology, non-fiction, reflective, emotional, medium-paced, mental-health, adult]
  places: [California]
  subjects: [therapy, case studies, existentialism, mortality, obsession]
  minAge: 17
  contentNotes: [suicide, serious-illness, death, sexual-violence]
  readAlikes:
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Man's Search for Meaning by Viktor E. Frankl
    - Good Morning, Monster by Catherine Gildiner
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
  blurb: Ten patients come to a Stanford psychiatrist, beginning with a woman of seventy still consumed by a brief affair. Under each complaint he finds death, freedom or loneliness, and he reports his own boredom and prejudice as well.

- title: The Coddling of the American Mind
  author: Greg Lukianoff
  coAuthors: [Jonathan Haidt]
  authorCountry: United States
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [psychology, politics, non-fiction, informative, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [education, university, parenting, censorship, anxiety]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - The Anxious Generation by Jonathan Haidt
    - The Righteous Mind by Jonathan Haidt
    - So You've Been Publicly Shamed by Jon Ronson
    - Why We're Polarized by Ezra Klein
  blurb: "A free-speech lawyer and a psychologist argue that students have been taught three untruths: that they are fragile, that feelings are always right and that people are good or evil. Therapy, they note, teaches the opposite."

- title: Enlightenment Now
  author: Steven Pinker
  authorCountry: Canada
  year: 2018
  pages: 576
  language: en
  reach: 3
  tags: [philosophy, science, history, non-fiction, hopeful, informative, slow-paced, adult]
  subjects: [history of ideas, statistics, critical thinking, world history]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Factfulness by Hans Rosling
    - Sapiens by Yuval Noah Harari
    - Humankind by Rutger Bregman
    - Homo Deus by Yuval Noah Harari
  blurb: In seventy-five graphs Pinker shows people living longer, richer and safer lives, and even being struck by less lightning. He credits reason, science and humanism, and is exasperated that intellectuals are not more pleased.

- title: Utopia for Realists
  author: Rutger Bregman
  authorCountry: Netherlands
  otherTitles:
    nl: [Gratis geld voor iedereen]
    de: [Utopien für Realisten]
    es: [Utopía para realistas]
    fr: [Utopies réalistes]
  year: 2014
  pages: 336
  language: en
  reach: 3
  tags: [economics, politics, non-fiction, hopeful, informative, fast-paced, translated, adult]
  subjects: [poverty, inequality, utopia, work, economics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Humankind by Rutger Bregman
    - Doughnut Economics by Kate Raworth
    - Bullshit Jobs by David Graeber
    - Poverty, by America by Matthew Desmond
  blurb: The case for free money, a fifteen-hour week and open borders. Bregman digs out a Canadian town that tried a basic income, some London rough sleepers who were simply handed cash, and the time Richard Nixon nearly did it.

- title: Dark Money
  author: Jane Mayer
  authorCountry: United States
  year: 2016
  pages: 464
  language: en
  reach: 3
  tags: [politics, history, non-fiction, informative, dark, slow-paced, adult]
  places: [United States]
  subjects: [the very rich, elections, democracy, investigative journalism, power]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Empire of Pain by Patrick Radden Keefe
    - The Shock Doctrine by Naomi Klein
    - How Democracies Die by Steven Levitsky
    - The Fifth Risk by Michael Lewis
  blurb: Having done badly at the ballot box, the Koch brothers and a few other rich families funded think tanks, professors and pressure groups instead. Mayer traces forty years of the money, and finds private investigators looking into her.

- title: Invisible Child
  author: Andrea Elliott
  authorCountry: United States
  year: 2021
  pages: 624
  language: en
  reach: 3
  tags: [politics, biography, non-fiction, sad, emotional, medium-paced, class, race, family, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [homelessness, poverty, siblings, foster care, Black lives, narrative non-fiction]
  prizes: [Pulitzer Prize 2022]
  minAge: 16
  contentNotes: [addiction, racism, child-abuse, violence]
  readAlikes:
    - Evicted by Matthew Desmond
    - Behind the Beautiful Forevers by Katherine Boo
    - There Is No Place for Us by Brian Goldstone
    - Poverty, by America by Matthew Desmond
  blurb: Dasani is eleven and shares one room of a Brooklyn shelter with her parents and seven siblings. A reporter follows her for eight years, including the offer of a boarding school place that means leaving the children she has been raising.

- title: Nomadland
  author: Jessica Bruder
  authorCountry: United States
  year: 2017
  pages: 288
  language: en
  reach: 3
  tags: [politics, economics, travel, non-fiction, reflective, informative, medium-paced, class, adult]
  places: [the American West]
  periods: [the present day]
  subjects: [poverty, old age, work, road trip, homelessness, community]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Nickel and Dimed by Barbara Ehrenreich
    - Evicted by Matthew Desmond
    - Maid by Stephanie Land
    - Travels with Charley by John Steinbeck
  blurb: Americans whose retirement vanished in the crash are living in vans and driving between campsite jobs, the beet harvest and Amazon warehouses. Bruder gets a van and follows Linda May, sixty-four, who prefers the word houseless.

- title: There Is No Place for Us
  author: Brian Goldstone
  authorCountry: United States
  year: 2025
  pages: 448
  language: en
  reach: 2
  tags: [politics, economics, non-fiction, sad, informative, medium-paced, class, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [homelessness, cities and housing, poverty, Black lives, narrative non-fiction]
  minAge: 15
  contentNotes: [racism, domestic-abuse, serious-illness]
  readAlikes:
    - Evicted by Matthew Desmond
    - Invisible Child by Andrea Elliott
    - Poverty, by America by Matthew Desmond
    - Nickel and Dimed by Barbara Ehrenreich
  blurb: Five Atlanta families have jobs and nowhere to live. Goldstone follows them through cars, relatives' floors and extended-stay hotels that cost more than a flat, in a booming city whose homelessness figures do not count them.

- title: Everyone Who Is Gone Is Here
  author: Jonathan Blitzer
  authorCountry: United States
  year: 2024
  pages: 544
  language: en
  reach: 2
  tags: [politics, history, non-fiction, informative, sad, slow-paced, migration, adult]
  places: [Central America, United States]
  subjects: [immigration, refugees, civil war, Latino lives, narrative non-fiction]
  minAge: 16
  contentNotes: [torture, violence, death, racism]
  readAlikes:
    - Solito by Javier Zamora
    - How to Hide an Empire by Daniel Immerwahr
    - The Warmth of Other Suns by Isabel Wilkerson
  blurb: The crisis at America's southern border took forty years of policy to make. Blitzer tells it through officials and migrants, above all Juan Romagoza, a Salvadoran doctor whose torturers made sure he would never operate again.

- title: The Kingdom, the Power, and the Glory
  author: Tim Alberta
  authorCountry: United States
  year: 2023
  pages: 496
  language: en
  reach: 3
  tags: [religion, politics, non-fiction, informative, reflective, slow-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [Christianity, religious extremism, clergy, politics, investigative journalism]
  minAge: 15
  contentNotes: [sexual-violence]
  readAlikes:
    - Jesus and John Wayne by Kristin Kobes Du Mez
    - Why We're Polarized by Ezra Klein
    - A Well-Trained Wife by Tia Levings
    - Under the Banner of Heaven by Jon Krakauer
  blurb: At the funeral of his father, a pastor, Alberta is scolded by mourners for criticising Trump. Still a believer, he tours America's evangelical churches to learn why preaching politics fills the pews and preaching the Gospel can empty them.

- title: Are Prisons Obsolete?
  author: Angela Y. Davis
  authorCountry: United States
  year: 2003
  pages: 128
  language: en
  reach: 3
  tags: [politics, non-fiction, challenging, informative, medium-paced, race, adult]
  places: [United States]
  subjects: [prison, racism, justice, activism, slavery]
  minAge: 16
  contentNotes: [racism, sexual-violence]
  readAlikes:
    - The New Jim Crow by Michelle Alexander
    - Just Mercy by Bryan Stevenson
    - Women, Race & Class by Angela Y. Davis
    - Hood Feminism by Mikki Kendall
  blurb: Slavery once seemed as permanent as prison does now. In a short book Davis traces the line from one to the other through convict leasing, shows who profits from full cells and asks what could be built in their place.

- title: The Will to Change
  author: bell hooks
  realNames: [Gloria Jean Watkins]
  authorCountry: United States
  year: 2004
  pages: 208
  language: en
  reach: 3
  tags: [politics, psychology, non-fiction, reflective, hopeful, medium-paced, feminism, adult]
  subjects: [masculinity, feminism, love, emotions, gender]
  minAge: 16
  contentNotes: [domestic-abuse, child-abuse]
  readAlikes:
    - All About Love by bell hooks
    - Men Who Hate Women by Laura Bates
    - Sister Outsider by Audre Lorde
    - The Right to Sex by Amia Srinivasan
  blurb: The first violence patriarchy asks of a boy is against his own feelings, hooks argues, and women help to enforce it. Beginning with her fear of her father, she makes the case for a feminism that wants men to be able to love.

- title: Natives
  author: Akala
  authorCountry: England
  year: 2018
  pages: 352
  language: en
  reach: 3
  tags: [politics, memoir, history, non-fiction, informative, challenging, medium-paced, race, class, adult]
  places: [London]
  subjects: [racism, social class, empire, Black lives, education]
  minAge: 15
  contentNotes: [racism, violence]
  readAlikes:
    - Why I'm No Longer Talking to White People About Race by Reni Eddo-Lodge
    - Between the World and Me by Ta-Nehisi Coates
    - Black and British by David Olusoga
    - Empireland by Sathnam Sanghera
  blurb: The rapper was put in a special needs group while reading The Lord of the Rings at home, and was first searched by police as a child. He uses his Camden upbringing to explain how race and class work in the ruins of empire.

- title: Capitalist Realism
  author: Mark Fisher
  authorCountry: England
  year: 2009
  pages: 81
  language: en
  reach: 3
  tags: [philosophy, politics, non-fiction, challenging, dark, medium-paced, adult]
  subjects: [capitalism, political philosophy, pop culture, mental health, education]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Burnout Society by Byung-Chul Han
    - Bullshit Jobs by David Graeber
    - The Shock Doctrine by Naomi Klein
    - The Communist Manifesto by Karl Marx
  blurb: It is easier to imagine the end of the world than the end of capitalism. Fisher examines that failure of imagination through Children of Men, call centres and his own depressed students, in about eighty pages.

- title: The Burnout Society
  author: Byung-Chul Han
  authorCountry: South Korea
  otherTitles:
    de: [Müdigkeitsgesellschaft]
    es: [La sociedad del cansancio]
    pt: [Sociedade do Cansaço]
    it: [La società della stanchezza]
  year: 2010
  pages: 72
  language: en
  reach: 3
  tags: [philosophy, essays, non-fiction, challenging, reflective, slow-paced, translated, adult]
  subjects: [burnout, capitalism, attention, depression, work]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Capitalist Realism by Mark Fisher
    - How to Do Nothing by Jenny Odell
    - Four Thousand Weeks by Oliver Burkeman
    - The Myth of Sisyphus by Albert Camus
  blurb: Society used to tell people what they must not do, and now tells them that they can do anything. Han argues that this makes each of us our own exploiter, with depression as the result, and puts in a word for deep boredom.

- title: The Tyranny of Merit
  author: Michael J. Sandel
  authorCountry: United States
  otherTitles:
    es: [La tiranía del mérito]
    de: [Vom Ende des Gemeinwohls]
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [philosophy, politics, non-fiction, reflective, informative, medium-paced, class, adult]
  places: [United States]
  subjects: [political philosophy, inequality, education, success, democracy]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Justice by Michael J. Sandel
    - Outliers by Malcolm Gladwell
    - The Righteous Mind by Jonathan Haidt
    - Poverty, by America by Matthew Desmond
  blurb: Tell the winners that they earned it and you tell everyone else the same. A Harvard philosopher blames meritocracy for elite smugness and populist anger, and suggests handing out places at his own university by lottery.

- title: What We Owe the Future
  author: William MacAskill
  authorCountry: Scotland
  year: 2022
  pages: 352
  language: en
  reach: 2
  tags: [philosophy, non-fiction, challenging, hopeful, medium-paced, adult]
  subjects: [ethics, imagined futures, the end of the world, artificial intelligence]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Superintelligence by Nick Bostrom
    - Life 3.0 by Max Tegmark
    - Homo Deus by Yuval Noah Harari
    - Enlightenment Now by Steven Pinker
  blurb: Nearly everyone who will ever live may not have been born yet, and none of them has a vote. An Oxford philosopher weighs what follows for engineered plagues, AI and moral progress, taking a Quaker abolitionist as his model.

- title: How to Live
  author: Sarah Bakewell
  authorCountry: England
  year: 2010
  pages: 400
  language: en
  reach: 2
  tags: [philosophy, biography, non-fiction, reflective, informative, medium-paced, adult]
  places: [France]
  periods: [the 16th century]
  subjects: [philosophy, writers, the meaning of life, history of ideas, Stoicism]
  prizes: [National Book Critics Circle Award 2010]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - At the Existentialist Café by Sarah Bakewell
    - Letters from a Stoic by Seneca
    - Meditations by Marcus Aurelius
    - Four Thousand Weeks by Oliver Burkeman
  blurb: Montaigne fell off a horse, stopped worrying about death and retired to a tower to write about his cat, his kidney stones and himself. Bakewell tells his life as twenty answers to one question, with civil war going on outside.

- title: Eichmann in Jerusalem
  author: Hannah Arendt
  authorCountry: Germany
  year: 1963
  pages: 312
  language: en
  reach: 3
  tags: [philosophy, history, politics, non-fiction, challenging, dark, slow-paced, courtroom, adult]
  places: [Israel, Germany]
  periods: [the 1960s, the Second World War]
  subjects: [the Holocaust, good and evil, justice, Nazi Germany, political philosophy]
  minAge: 16
  contentNotes: [death, violence, racism]
  readAlikes:
    - If This Is a Man by Primo Levi
    - On Tyranny by Timothy Snyder
    - The Rise and Fall of the Third Reich by William L. Shirer
  blurb: Sent to report on the trial of the man who organised the deportations to the death camps, Arendt finds in the glass booth a careerist who speaks in clichés. Her phrase for it, the banality of evil, has been argued over ever since.

- title: The Origins of Totalitarianism
  author: Hannah Arendt
  authorCountry: Germany
  year: 1951
  pages: 576
  language: en
  reach: 3
  tags: [politics, philosophy, history, non-fiction, challenging, dark, slow-paced, adult]
  places: [Europe]
  periods: [the 19th century, the 20th century]
  subjects: [dictatorship, political philosophy, fascism, propaganda, empire, the Soviet Union]
  minAge: 16
  contentNotes: [racism, violence]
  readAlikes:
    - On Tyranny by Timothy Snyder
    - The Gulag Archipelago by Aleksandr Solzhenitsyn
    - How Democracies Die by Steven Levitsky
  blurb: A refugee from Hitler works out how Nazism and Stalinism became possible. She goes by way of antisemitism, empire and statelessness to lonely masses who no longer care whether a thing is true or false.

- title: The Death and Life of Great American Cities
  author: Jane Jacobs
  authorCountry: United States
  year: 1961
  pages: 458
  language: en
  reach: 3
  tags: [politics, classics, non-fiction, informative, slow-paced, adult]
  places: [New York City]
  periods: [the 1950s]
  subjects: [cities and housing, city life, community, architecture, sociology]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Seeing Like a State by James C. Scott
    - Abundance by Ezra Klein
    - The Power Broker by Robert A. Caro
    - The Color of Law by Richard Rothstein
  blurb: While planners flattened neighbourhoods for towers and lawns, Jacobs watched her own Greenwich Village pavement. Streets stay safe and alive, she concludes, through short blocks, old buildings, mixed uses and nosy shopkeepers.

- title: Seeing Like a State
  author: James C. Scott
  authorCountry: United States
  year: 1998
  pages: 445
  language: en
  reach: 2
  tags: [politics, history, non-fiction, challenging, informative, slow-paced, adult]
  periods: [the 20th century]
  subjects: [power, anthropology, cities and housing, farming, political philosophy]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Dawn of Everything by David Graeber
    - The Death and Life of Great American Cities by Jane Jacobs
    - Why Nations Fail by Daron Acemoglu
    - Debt by David Graeber
  blurb: Governments simplify the world in order to read it, then rebuild it to match the map. Scott shows how that went for German forests, Brasília, Soviet farms and Tanzanian villages, and what the locals knew that the planners did not.

- title: Why Buddhism Is True
  author: Robert Wright
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 3
  tags: [philosophy, psychology, religion, non-fiction, reflective, informative, medium-paced, adult]
  subjects: [Buddhism, mindfulness, evolution, happiness, consciousness]
  minAge: 15
  contentNotes: []
  readAlikes:
    - 10% Happier by Dan Harris
    - The Miracle of Mindfulness by Thich Nhat Hanh
    - Being You by Anil Seth
    - Behave by Robert M. Sapolsky
  blurb: Natural selection built us to want things and to be unsatisfied on getting them. A science writer with a poor attention span goes on silent retreats and concludes that the Buddha had both the diagnosis and a treatment.

- title: They Can't Kill Us Until They Kill Us
  author: Hanif Abdurraqib
  authorCountry: United States
  year: 2017
  pages: 291
  language: en
  reach: 3
  tags: [essays, non-fiction, emotional, reflective, medium-paced, music, race, grief, adult]
  places: [United States]
  subjects: [rock and pop, Black lives, personal essays, pop culture, grief]
  minAge: 16
  contentNotes: [racism, death, suicide]
  readAlikes:
    - There's Always This Year by Hanif Abdurraqib
    - Trick Mirror by Jia Tolentino
    - Heavy by Kiese Laymon
    - Stay True by Hua Hsu
  blurb: A poet from Ohio goes to see Carly Rae Jepsen, Fall Out Boy and, the day after visiting Michael Brown's memorial, Bruce Springsteen. The reviews turn into essays on dead friends and on being the only Black kid at the show.

- title: A Little Devil in America
  author: Hanif Abdurraqib
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 2
  tags: [essays, history, non-fiction, reflective, emotional, medium-paced, music, race, adult]
  places: [United States]
  subjects: [Black lives, music, dance, pop culture, personal essays]
  minAge: 16
  contentNotes: [racism, death]
  readAlikes:
    - There's Always This Year by Hanif Abdurraqib
    - Heavy by Kiese Laymon
    - How the Word Is Passed by Clint Smith
    - The Book of Delights by Ross Gay
  blurb: Essays on Black performance, from the Soul Train line and Josephine Baker to Merry Clayton's voice cracking on Gimme Shelter. A game of spades counts too, and so does the author's own mourning for his mother.

- title: The Lonely City
  author: Olivia Laing
  authorCountry: England
  year: 2016
  pages: 336
  language: en
  reach: 3
  tags: [essays, memoir, biography, non-fiction, reflective, sad, slow-paced, art, lgbtq, adult]
  places: [New York City]
  subjects: [loneliness, painting, city life, the AIDS crisis, the arts]
  minAge: 16
  contentNotes: [child-abuse, serious-illness, death, homophobia]
  readAlikes:
    - Just Kids by Patti Smith
    - All the Beauty in the World by Patrick Bringley
    - Bluets by Maggie Nelson
    - A Field Guide to Getting Lost by Rebecca Solnit
  blurb: "Laing moves to New York for a man who changes his mind. Alone in a series of sublets, she turns to artists who knew the condition well: Edward Hopper, Andy Warhol, Henry Darger and David Wojnarowicz."

- title: Bluets
  author: Maggie Nelson
  authorCountry: United States
  year: 2009
  pages: 99
  language: en
  reach: 3
  tags: [essays, poetry, memoir, non-fiction, reflective, sad, slow-paced, adult]
  subjects: [fragments, lyrical prose, loneliness, sex and desire, obsession]
  minAge: 18
  contentNotes: [serious-illness]
  readAlikes:
    - In the Dream House by Carmen Maria Machado
    - The Lonely City by Olivia Laing
    - The Cost of Living by Deborah Levy
    - The Year of Magical Thinking by Joan Didion
  blurb: Nelson has fallen in love with the colour blue. In 240 numbered paragraphs she collects scraps of it, consults Goethe and Wittgenstein, fails to get over a lover and looks after a friend who has been paralysed.

- title: A Field Guide to Getting Lost
  author: Rebecca Solnit
  authorCountry: United States
  year: 2005
  pages: 209
  language: en
  reach: 3
  tags: [essays, memoir, philosophy, non-fiction, reflective, atmospheric, slow-paced, adult]
  places: [the American West]
  subjects: [personal essays, memory, lyrical prose, desert, self-discovery]
  minAge: 15
  contentNotes: [death, addiction]
  readAlikes:
    - Bluets by Maggie Nelson
    - The Lonely City by Olivia Laing
    - The Old Ways by Robert Macfarlane
    - How to Do Nothing by Jenny Odell
  blurb: Essays on the uses of not knowing where you are. Solnit wanders among her immigrant forebears, a conquistador astray for years, a dead friend from her punk days and Yves Klein, returning between times to the blue of distance.

- title: Orwell's Roses
  author: Rebecca Solnit
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 2
  tags: [essays, biography, nature, non-fiction, reflective, informative, slow-paced, adult]
  places: [England]
  subjects: [writers, gardening, politics, trees and plants]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Wifedom by Anna Funder
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Botany of Desire by Michael Pollan
    - How to Do Nothing by Jenny Odell
  blurb: In 1936 George Orwell planted some cheap roses at a Hertfordshire cottage. Solnit goes to look, and rambles on to coal mines, Stalin's lemons and Colombian flower factories, asking what place pleasure has in a political life.

- title: Thick
  author: Tressie McMillan Cottom
  authorCountry: United States
  year: 2019
  pages: 248
  language: en
  reach: 2
  tags: [essays, politics, non-fiction, challenging, reflective, medium-paced, race, feminism, adult]
  places: [United States]
  subjects: [Black lives, personal essays, sociology, body image, social class]
  minAge: 16
  contentNotes: [racism, child-death, pregnancy-loss, sexual-violence]
  readAlikes:
    - Bad Feminist by Roxane Gay
    - Hood Feminism by Mikki Kendall
    - Sister Outsider by Audre Lorde
    - Minor Feelings by Cathy Park Hong
  blurb: A sociologist uses her own life as evidence in eight essays on beauty, money and who gets to be taken seriously. One explains why poor people buy expensive clothes. Another recounts a labour that her doctors declined to notice.

- title: Upstream
  author: Mary Oliver
  authorCountry: United States
  year: 2016
  pages: 178
  language: en
  reach: 3
  tags: [essays, nature, non-fiction, reflective, hopeful, slow-paced, adult]
  places: [Massachusetts]
  subjects: [nature writing, poets, creativity, personal essays, attention]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - Pilgrim at Tinker Creek by Annie Dillard
    - The Book of Delights by Ross Gay
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Walden by Henry David Thoreau
  blurb: The poet writes in prose about the two things that got her through childhood, the woods and books. She keeps company with Whitman, Emerson and Poe, watches a spider on the cellar stairs and takes in an injured gull.

- title: Notes of a Native Son
  author: James Baldwin
  authorCountry: United States
  year: 1955
  pages: 192
  language: en
  reach: 3
  tags: [essays, classics, non-fiction, reflective, challenging, slow-paced, race, adult]
  places: [New York City, Paris]
  periods: [the 1940s, the 1950s]
  subjects: [racism, Black lives, personal essays, fathers and sons, living abroad]
  minAge: 15
  contentNotes: [racism, death]
  readAlikes:
    - The Fire Next Time by James Baldwin
    - Between the World and Me by Ta-Nehisi Coates
    - Sister Outsider by Audre Lorde
    - The Autobiography of Malcolm X by Malcolm X
  blurb: Baldwin buries his bitter father on his own nineteenth birthday, as Harlem riots. Around that essay are others on protest novels, a spell in a Paris jail over a bedsheet and a Swiss village that has never seen a Black man.

- title: The Nineties
  author: Chuck Klosterman
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [essays, history, non-fiction, funny, reflective, medium-paced, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [pop culture, film and television, rock and pop, social history, the media]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - Sex, Drugs, and Cocoa Puffs by Chuck Klosterman
    - Trick Mirror by Jia Tolentino
    - Girl on Girl by Sophie Gilbert
    - The Anthropocene Reviewed by John Green
  blurb: There was a decade when selling out was the worst sin and you answered the phone without knowing who it was. Klosterman tries to recover how it felt at the time, through Nirvana, video shops, Ross Perot and clear Pepsi.

- title: Crossings
  author: Ben Goldfarb
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 2
  tags: [nature, science, non-fiction, informative, medium-paced, animals, adult]
  subjects: [the environment, animals, engineering, animal behaviour]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - Eager by Ben Goldfarb
    - Fuzz by Mary Roach
    - An Immense World by Ed Yong
    - Under a White Sky by Elizabeth Kolbert
  blurb: Roads flatten frogs, halt deer migrations and maroon the mountain lions of Los Angeles. Goldfarb meets the ecologists who count the bodies and build the bridges, and learns of swallows evolving shorter wings to dodge the traffic.

- title: The Bird Way
  author: Jennifer Ackerman
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 2
  tags: [nature, science, non-fiction, informative, medium-paced, animals, adult]
  subjects: [birds, animal behaviour, evolution, scientists]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - An Immense World by Ed Yong
    - The Backyard Bird Chronicles by Amy Tan
    - Other Minds by Peter Godfrey-Smith
    - Bitch by Lucy Cooke
  blurb: The rules of bird behaviour were drawn up in the northern hemisphere, and Australia's birds ignore them. Ackerman reports on how birds talk, work, play, court and parent, including lyrebirds that lie and kites said to spread fire.

- title: The Amateurs
  author: David Halberstam
  authorCountry: United States
  year: 1985
  pages: 221
  language: en
  reach: 2
  tags: [non-fiction, inspiring, informative, medium-paced, sport, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [rowing, the Olympics, obsession, narrative non-fiction]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Boys in the Boat by Daniel James Brown
    - Friday Night Lights by H.G. Bissinger
    - Seabiscuit by Laura Hillenbrand
  blurb: Four Americans compete for the one single sculls place at the 1984 Olympics. There is no money or fame in it, and Halberstam asks why they put up with the pain.

- title: The Formula
  author: Joshua Robinson
  coAuthors: [Jonathan Clegg]
  year: 2024
  pages: 304
  language: en
  reach: 2
  tags: [non-fiction, business, informative, fast-paced, sport, adult]
  periods: [the 20th century, the present day]
  subjects: [motor racing, company histories, the media, narrative non-fiction]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - How to Build a Car by Adrian Newey
    - Moneyball by Michael Lewis
    - Barbarians at the Gate by Bryan Burrough
  blurb: Two reporters trace how a dangerous European pastime became a global show. Its heroes are rule-bending engineers, Bernie Ecclestone, an energy drink and Netflix.

- title: The Fight
  author: Norman Mailer
  authorCountry: United States
  year: 1975
  pages: 239
  language: en
  reach: 3
  tags: [non-fiction, tense, atmospheric, medium-paced, sport, adult]
  places: [Congo]
  periods: [the 1970s]
  subjects: [boxing, narrative non-fiction, fame, race]
  minAge: 15
  contentNotes: [violence, racism]
  readAlikes:
    - Open by Andre Agassi
    - The Right Stuff by Tom Wolfe
    - Fat City by Leonard Gardner
  blurb: Mailer goes to Kinshasa for Ali against Foreman, and even goes running with Ali. His account of the eight rounds is worth his opinions about everything else.

- title: But Beautiful
  author: Geoff Dyer
  authorCountry: England
  year: 1991
  pages: 227
  language: en
  reach: 2
  tags: [non-fiction, essays, atmospheric, sad, medium-paced, music, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [jazz, music, addiction, lyrical prose]
  minAge: 16
  contentNotes: [addiction, racism, violence]
  readAlikes:
    - Coming Through Slaughter by Michael Ondaatje
    - The Rest Is Noise by Alex Ross
    - A Little Devil in America by Hanif Abdurraqib
  blurb: Dyer improvises on photographs and anecdotes of Lester Young, Monk, Mingus and others. The half-imagined scenes try to show each man as his playing sounds.

- title: Bowling Alone
  author: Robert D. Putnam
  authorCountry: United States
  year: 2000
  pages: 541
  language: en
  reach: 3
  tags: [non-fiction, politics, informative, slow-paced, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [sociology, community, loneliness, democracy]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Death and Life of Great American Cities by Jane Jacobs
    - The Righteous Mind by Jonathan Haidt
    - The Anxious Generation by Jonathan Haidt
  blurb: Americans have stopped joining clubs, churches and leagues, and having friends round. Putnam measures the decline, weighs the suspects and counts what it costs.

- title: Gang Leader for a Day
  author: Sudhir Venkatesh
  authorCountry: United States
  year: 2008
  pages: 302
  language: en
  reach: 3
  tags: [non-fiction, memoir, informative, tense, fast-paced, adult]
  places: [Chicago]
  periods: [the 1990s]
  subjects: [sociology, poverty, drug trade, cities and housing]
  minAge: 16
  contentNotes: [violence, addiction, domestic-abuse]
  readAlikes:
    - Evicted by Matthew Desmond
    - Freakonomics by Steven D. Levitt
    - Invisible Child by Andrea Elliott
  blurb: A graduate student walks into a Chicago housing project with a questionnaire and is held overnight by a gang. He stays for years, learning how the place is really run.

- title: Nothing Is True and Everything Is Possible
  author: Peter Pomerantsev
  authorCountry: United Kingdom
  year: 2014
  pages: 241
  language: en
  reach: 3
  tags: [non-fiction, politics, memoir, dark, informative, fast-paced, adult]
  places: [Moscow]
  periods: [the present day]
  subjects: [propaganda, the media, corruption, dictatorship]
  minAge: 16
  contentNotes: [suicide, violence]
  readAlikes:
    - Red Notice by Bill Browder
    - Autocracy, Inc. by Anne Applebaum
    - Secondhand Time by Svetlana Alexievich
  blurb: A British producer goes to make reality television in boom-time Moscow. Among gold-diggers and film-making gangsters he sees a state being run as a show.

- title: Too Big to Fail
  author: Andrew Ross Sorkin
  authorCountry: United States
  year: 2009
  pages: 600
  language: en
  reach: 3
  tags: [non-fiction, economics, business, history, tense, informative, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [financial crises, high finance, investigative journalism, narrative non-fiction]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Big Short by Michael Lewis
    - Barbarians at the Gate by Bryan Burrough
    - 1929 by Andrew Ross Sorkin
  blurb: Sorkin reconstructs the months of 2008 in which Lehman Brothers fell. Bankers and officials go from one weekend meeting to the next, making it up as they go.

- title: Annals of the Former World
  author: John McPhee
  authorCountry: United States
  year: 1998
  pages: 696
  language: en
  reach: 2
  tags: [science, nature, non-fiction, informative, reflective, slow-paced, adult]
  places: [United States]
  subjects: [geology, scientists, road trip, nature writing]
  prizes: [Pulitzer Prize 1999]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Underland by Robert Macfarlane
    - Otherlands by Thomas Halliday
    - A Short History of Nearly Everything by Bill Bryson
  blurb: For twenty years McPhee crosses America along Interstate 80 with geologists, stopping at road cuts. The rocks give him the making of a continent, and a feeling for deep time.

- title: Krakatoa
  author: Simon Winchester
  authorCountry: England
  year: 2003
  pages: 416
  language: en
  reach: 3
  tags: [history, science, non-fiction, informative, medium-paced, adult]
  places: [Indonesia]
  periods: [the 19th century]
  subjects: [geology, disasters, colonialism, history of science]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Professor and the Madman by Simon Winchester
    - Dead Wake by Erik Larson
    - The Ends of the World by Peter Brannen
  blurb: In 1883 a volcano off Java blew itself apart, and was heard nearly three thousand miles away. Winchester explains the plates beneath it, the waves and the telegraph that told the world.

- title: The Blue Zones
  author: Dan Buettner
  authorCountry: United States
  year: 2008
  pages: 300
  language: en
  reach: 3
  tags: [health, self-help, non-fiction, informative, hopeful, fast-paced, adult]
  subjects: [longevity, nutrition, habits, community]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Ikigai by Héctor García
    - Outlive by Peter Attia
    - In Defense of Food by Michael Pollan
  blurb: Buettner visits places reputed for their centenarians, from Sardinia to Okinawa. He draws nine lessons from them, involving beans, walking and company.

- title: Lifespan
  author: David A. Sinclair
  coAuthors: [Matthew D. LaPlante]
  authorCountry: Australia
  year: 2019
  pages: 432
  language: en
  reach: 3
  tags: [science, health, non-fiction, informative, hopeful, medium-paced, adult]
  subjects: [longevity, genetics, old age, biology]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Outlive by Peter Attia
    - The Gene by Siddhartha Mukherjee
    - The Blue Zones by Dan Buettner
  blurb: A Harvard geneticist argues that ageing is a disease, caused by cells losing information. He sets out his contested theory, the experiments behind it and what he takes himself.

- title: Exercised
  author: Daniel Lieberman
  authorCountry: United States
  year: 2020
  pages: 440
  language: en
  reach: 2
  tags: [science, health, non-fiction, informative, medium-paced, adult]
  subjects: [exercise, evolution, the human body, running]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Born to Run by Christopher McDougall
    - Outlive by Peter Attia
    - The Body by Bill Bryson
  blurb: We evolved to move when we had to and to rest when we could, so no wonder the gym is hard. An anthropologist tests common beliefs about sitting, running and strength.

- title: How Not to Die
  author: Michael Greger
  coAuthors: [Gene Stone]
  authorCountry: United States
  year: 2015
  pages: 562
  language: en
  reach: 3
  tags: [health, self-help, food, non-fiction, informative, medium-paced, adult]
  subjects: [nutrition, longevity, illness, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - In Defense of Food by Michael Pollan
    - Outlive by Peter Attia
    - Ultra-Processed People by Chris van Tulleken
  blurb: Greger takes the leading causes of death in turn and argues for a plant-based diet against each. The second half lists a dozen things to fit in every day.

- title: Cork Dork
  author: Bianca Bosker
  authorCountry: United States
  year: 2017
  pages: 329
  language: en
  reach: 2
  tags: [memoir, food, non-fiction, funny, informative, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [wine and drink, restaurants, obsession, learning]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - Moonwalking with Einstein by Joshua Foer
    - Garlic and Sapphires by Ruth Reichl
  blurb: A technology journalist quits to train as a sommelier, starting in a restaurant cellar. She tastes at breakfast with fanatics and asks scientists whether any of it is real.

- title: The Billionaire's Vinegar
  author: Benjamin Wallace
  authorCountry: United States
  year: 2008
  pages: 319
  language: en
  reach: 2
  tags: [true-crime, food, non-fiction, informative, twisty, medium-paced, adult]
  periods: [the 1980s]
  subjects: [wine and drink, fraud, the very rich, narrative non-fiction]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Feather Thief by Kirk Wallace Johnson
    - The Art Thief by Michael Finkel
    - Cork Dork by Bianca Bosker
  blurb: In 1985 a bottle said to be Thomas Jefferson's sells for a record sum. Wallace follows the German dealer who found it, and the collectors who so wanted to believe him.

- title: Desert Solitaire
  author: Edward Abbey
  authorCountry: United States
  year: 1968
  pages: 269
  language: en
  reach: 3
  tags: [nature, memoir, non-fiction, reflective, atmospheric, slow-paced, adult]
  places: [Utah]
  periods: [the 1950s]
  subjects: [nature writing, desert, wilderness, the environment]
  minAge: 14
  contentNotes: [death, animal-death]
  readAlikes:
    - A Sand County Almanac by Aldo Leopold
    - Walden by Henry David Thoreau
    - Pilgrim at Tinker Creek by Annie Dillard
  blurb: Abbey works as a ranger at Arches before the paved road arrives. He lives with snakes, floats a canyon about to be drowned and tells tourists to get out of their cars.

- title: Mycelium Running
  author: Paul Stamets
  authorCountry: United States
  year: 2005
  pages: 339
  language: en
  reach: 2
  tags: [nature, science, non-fiction, informative, hopeful, medium-paced, adult]
  subjects: [fungi, the environment, gardening, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Entangled Life by Merlin Sheldrake
    - Finding the Mother Tree by Suzanne Simard
    - The Hidden Life of Trees by Peter Wohlleben
  blurb: Stamets argues that fungi can filter water, break down oil spills and mend forests. Much of the book is a manual for growing them on logs, straw and garden beds.
