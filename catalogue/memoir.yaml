- title: Educated
  author: Tara Westover
  authorCountry: United States
  otherTitles:
    es: [Una educación]
    de: [Befreit]
    fr: [Une éducation]
    it: [L'educazione]
    pt: [A Menina da Montanha, Uma Educação]
  year: 2018
  pages: 334
  language: en
  reach: 5
  tags: [memoir, non-fiction, emotional, inspiring, family, coming-of-age, medium-paced, adult]
  places: [Idaho, Utah, Cambridge]
  periods: [the 1990s, the present day]
  subjects: [education, religious extremism, dysfunctional family, abuse, coming of age, university]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, violence, gore, animal-death, racism]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Hillbilly Elegy by J.D. Vance
    - I'm Glad My Mom Died by Jennette McCurdy
    - Born a Crime by Trevor Noah
  blurb: Raised by survivalists on an Idaho mountain, Westover worked in her father's scrapyard and first entered a classroom at seventeen. She reached Cambridge, and found that each thing she learned made it harder to go home.

- title: Becoming
  author: Michelle Obama
  authorCountry: United States
  otherTitles:
    es: [Mi historia]
    de: ["Becoming: Meine Geschichte"]
    fr: [Devenir]
    it: ["Becoming: La mia storia"]
    pt: [Minha História]
  year: 2018
  pages: 426
  language: en
  reach: 5
  tags: [memoir, non-fiction, inspiring, reflective, family, race, marriage, medium-paced, adult]
  places: [Chicago, Washington DC]
  subjects: [Black lives, American presidents, marriage, motherhood, elections, careers]
  minAge: 14
  contentNotes: [death, pregnancy-loss, serious-illness, racism]
  readAlikes:
    - A Promised Land by Barack Obama
    - Finding Me by Viola Davis
    - Born a Crime by Trevor Noah
    - I Am Malala by Malala Yousafzai
  blurb: From a small upstairs flat on Chicago's South Side to a house where she could not open a window. The former First Lady is frank about box-ticking ambition, miscarriage, marriage counselling and how little she likes politics.

- title: A Promised Land
  author: Barack Obama
  authorCountry: United States
  otherTitles:
    es: [Una tierra prometida]
    de: [Ein verheißenes Land]
    fr: [Une terre promise]
    it: [Una terra promessa]
    pt: [Uma Terra Prometida]
  year: 2020
  pages: 768
  language: en
  reach: 4
  tags: [memoir, politics, non-fiction, reflective, informative, race, slow-paced, adult]
  places: [Washington DC, Chicago]
  periods: [the present day]
  subjects: [American presidents, elections, diplomacy, leadership, financial crises]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Becoming by Michelle Obama
    - Long Walk to Freedom by Nelson Mandela
    - Team of Rivals by Doris Kearns Goodwin
    - "King: A Life by Jonathan Eig"
  blurb: Obama takes his story from early campaigns to the bin Laden raid, by way of a collapsing economy and the fight over health care. He is unusually good on what it is like to decide things when every option is bad.

- title: Dreams from My Father
  author: Barack Obama
  authorCountry: United States
  otherTitles:
    es: [Los sueños de mi padre]
    de: [Ein amerikanischer Traum]
    fr: [Les Rêves de mon père]
    it: [I sogni di mio padre]
  year: 1995
  pages: 453
  language: en
  reach: 4
  tags: [memoir, non-fiction, reflective, inspiring, medium-paced, race, family, adult]
  places: [Hawaii, Chicago, Kenya]
  periods: [the 1970s, the 1980s]
  subjects: [fathers and sons, Black lives, self-discovery, activism, American presidents]
  minAge: 14
  contentNotes: [death, racism]
  readAlikes:
    - Becoming by Michelle Obama
    - The Color of Water by James McBride
    - Born a Crime by Trevor Noah
    - The Autobiography of Malcolm X by Malcolm X
  blurb: Written before he held any office, this follows a boy from Hawaii to Jakarta to the church basements of Chicago. He knew his father for one month, aged ten, and goes to Kenya to find out who the man was.

- title: Born a Crime
  author: Trevor Noah
  authorCountry: South Africa
  otherTitles:
    es: [Prohibido nacer]
    de: [Farbenblind]
    pt: [Nascido do Crime]
  year: 2016
  pages: 304
  language: en
  reach: 5
  tags: [memoir, non-fiction, funny, inspiring, race, family, coming-of-age, fast-paced, adult]
  places: [South Africa]
  periods: [the 1980s, the 1990s]
  subjects: [apartheid, mothers and sons, coming of age, racism, poverty, celebrity memoir]
  minAge: 14
  contentNotes: [child-abuse, domestic-abuse, violence, animal-death, racism]
  readAlikes:
    - Educated by Tara Westover
    - Long Walk to Freedom by Nelson Mandela
    - The Glass Castle by Jeannette Walls
    - Finding Me by Viola Davis
  blurb: With a Xhosa mother and a Swiss father, Noah was illegal under apartheid and often kept indoors. His tales of pirated CDs and three churches every Sunday add up to a portrait of the fearless woman who once threw him from a moving minibus.

- title: I'm Glad My Mom Died
  author: Jennette McCurdy
  authorCountry: United States
  otherTitles:
    es: [Me alegro de que mi madre haya muerto]
    pt: [Estou Feliz que Minha Mãe Morreu]
  year: 2022
  pages: 320
  language: en
  reach: 5
  tags: [memoir, non-fiction, dark, funny, emotional, family, mental-health, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [celebrity memoir, mothers and daughters, abuse, Hollywood, body image, dark comedy, therapy]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, serious-illness, eating-disorder, addiction]
  readAlikes:
    - Educated by Tara Westover
    - The Woman in Me by Britney Spears
    - The Glass Castle by Jeannette Walls
    - Crying in H Mart by Michelle Zauner
  blurb: McCurdy became a child star because her mother wanted it, and learned calorie restriction from her at eleven. She tells it in the voice of the eager girl she was, so the reader sees the abuse long before she can.

- title: Crying in H Mart
  author: Michelle Zauner
  authorCountry: United States
  otherTitles:
    es: [Lágrimas en H Mart]
    de: [Tränen im Asia-Markt]
    pt: [Aos Prantos no Mercado]
  year: 2021
  pages: 256
  language: en
  reach: 4
  tags: [memoir, food, non-fiction, sad, emotional, grief, family, migration, medium-paced, adult]
  places: [Oregon, Seoul]
  subjects: [grief, mothers and daughters, cooking, Asian diaspora, cancer, caring for a parent]
  minAge: 15
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - Stay True by Hua Hsu
    - Wild by Cheryl Strayed
    - When Breath Becomes Air by Paul Kalanithi
  blurb: The Japanese Breakfast singer was twenty-five when she went home to Oregon to nurse her exacting Korean mother. Afterwards, unsure whether she could still claim that half of herself, she learned to cook it, dish by dish.

- title: The Glass Castle
  author: Jeannette Walls
  authorCountry: United States
  otherTitles:
    es: [El castillo de cristal]
    de: [Schloss aus Glas]
    fr: [Le Château de verre]
    it: [Il castello di vetro]
    pt: [O Castelo de Vidro]
  year: 2005
  pages: 288
  language: en
  reach: 5
  tags: [memoir, non-fiction, emotional, inspiring, family, class, coming-of-age, fast-paced, adult]
  places: [Appalachia, the American West, New York City]
  periods: [the 1960s, the 1970s]
  subjects: [dysfunctional family, poverty, childhood, alcoholism, fathers and daughters, resilience]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, animal-death, addiction, racism]
  readAlikes:
    - Educated by Tara Westover
    - Angela's Ashes by Frank McCourt
    - Hillbilly Elegy by J.D. Vance
    - I'm Glad My Mom Died by Jennette McCurdy
  blurb: Walls's father gave his children stars for Christmas and drank the food money; her mother preferred painting to feeding them. She recalls desert flits and a freezing West Virginia shack with a startling lack of bitterness.

- title: When Breath Becomes Air
  author: Paul Kalanithi
  authorCountry: United States
  otherTitles:
    es: [Recuerda que vas a morir. Vive]
    de: [Bevor ich jetzt gehe]
    fr: [Quand le souffle rejoint le ciel]
    pt: [O Último Sopro de Vida]
  year: 2016
  pages: 228
  language: en
  reach: 5
  tags: [memoir, non-fiction, sad, reflective, medicine, grief, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [mortality, cancer, doctors and nurses, the meaning of life, death and dying, marriage]
  minAge: 15
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - Being Mortal by Atul Gawande
    - The Year of Magical Thinking by Joan Didion
    - Between Two Kingdoms by Suleika Jaouad
    - Tuesdays with Morrie by Mitch Albom
  blurb: At thirty-six, nearly through a decade of neurosurgical training, Kalanithi looked at a scan full of tumours and it was his own. He spent his remaining time operating, becoming a father and writing down what he thought made life worth it.

- title: Spare
  author: Prince Harry
  authorCountry: England
  otherTitles:
    es: ["Spare: En la sombra"]
    de: [Reserve]
    fr: [Le Suppléant]
    it: ["Spare: Il minore"]
    pt: [O que Sobra, Na Sombra]
  year: 2023
  pages: 416
  language: en
  reach: 5
  tags: [memoir, non-fiction, emotional, reflective, family, grief, mental-health, medium-paced, adult]
  places: [England, Afghanistan, Botswana]
  periods: [the present day, the 1990s]
  subjects: [monarchy, celebrity memoir, grief, the media, brothers, soldiers]
  minAge: 16
  contentNotes: [violence, death, pregnancy-loss, animal-death, suicide, racism]
  readAlikes:
    - Open by Andre Agassi
    - The Woman in Me by Britney Spears
    - Becoming by Michelle Obama
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
  blurb: The boy who walked behind his mother's coffin believed for years that she was only hiding. His account of Eton, Afghanistan, the tabloids and leaving the family firm is angry, oddly detailed and very indiscreet.

- title: The Woman in Me
  author: Britney Spears
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, sad, music, family, feminism, fast-paced, adult]
  places: [Louisiana, Los Angeles, Las Vegas]
  subjects: [celebrity memoir, rock and pop, fame, dysfunctional family, sexism, motherhood]
  minAge: 16
  contentNotes: [domestic-abuse, pregnancy-loss, addiction]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - From Here to the Great Unknown by Lisa Marie Presley
    - Spare by Prince Harry
    - Open Book by Jessica Simpson
  blurb: For thirteen years Spears was judged well enough to headline Las Vegas but not to choose her own dinner. In short, plain chapters she describes Louisiana, sudden fame, the paparazzi and life under her father's legal control.

- title: Friends, Lovers, and the Big Terrible Thing
  author: Matthew Perry
  authorCountry: Canada
  year: 2022
  pages: 250
  language: en
  reach: 4
  tags: [memoir, non-fiction, sad, funny, mental-health, fast-paced, adult]
  places: [Los Angeles]
  subjects: [celebrity memoir, alcoholism, Hollywood, fame, loneliness]
  minAge: 16
  contentNotes: [serious-illness, addiction]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - The Woman in Me by Britney Spears
    - Open by Andre Agassi
    - Spare by Prince Harry
  blurb: Perry prayed for fame, got the biggest sitcom in the world, and found it fixed nothing. He counts up the pills, the detoxes and the burst colon, explaining how you can track his addictions by Chandler's weight.

- title: Greenlights
  author: Matthew McConaughey
  authorCountry: United States
  year: 2020
  pages: 308
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, funny, inspiring, family, fast-paced, adult]
  places: [Texas, Los Angeles]
  subjects: [celebrity memoir, Hollywood, self-discovery, success, fathers and sons]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death]
  readAlikes:
    - The Storyteller by Dave Grohl
    - Shoe Dog by Phil Knight
    - Can't Hurt Me by David Goggins
    - Born a Crime by Trevor Noah
  blurb: The actor took thirty-five years of diaries into the desert and came back with this scrapbook of yarns and bumper-sticker wisdom. It covers brawling Texan parents, a strange year in Australia, naked bongos and walking away from romantic comedies.

- title: Finding Me
  author: Viola Davis
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, race, class, family, medium-paced, adult]
  places: [Rhode Island, New York City]
  subjects: [celebrity memoir, poverty, Black lives, theatre, trauma, Hollywood]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death, addiction, racism]
  readAlikes:
    - I Know Why the Caged Bird Sings by Maya Angelou
    - Becoming by Michelle Obama
    - The Glass Castle by Jeannette Walls
    - Born a Crime by Trevor Noah
  blurb: Davis grew up hungry in rat-infested Rhode Island flats, chased home from school by boys with bricks. She traces the road to Juilliard and an Oscar without tidying anything, least of all the shame she carried along it.

- title: The Storyteller
  author: Dave Grohl
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, inspiring, music, family, fast-paced, adult]
  places: [Virginia, Seattle, Los Angeles]
  subjects: [rock and pop, celebrity memoir, fatherhood, fame, mothers and sons]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Just Kids by Patti Smith
    - Greenlights by Matthew McConaughey
    - Me by Elton John
    - Kitchen Confidential by Anthony Bourdain
  blurb: Grohl learned to drum on pillows, left school to tour in a van and ended up in Nirvana. He remains a delighted fan throughout, whether meeting Paul McCartney or flying back from Australia for a father-daughter dance.

- title: Me
  author: Elton John
  authorCountry: England
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, emotional, music, lgbtq, fast-paced, adult]
  places: [England, United States]
  periods: [the 1970s, the 1980s]
  subjects: [celebrity memoir, rock and pop, addiction, LGBTQ lives, fame]
  minAge: 16
  contentNotes: [death, serious-illness, suicide, eating-disorder, addiction]
  readAlikes:
    - The Storyteller by Dave Grohl
    - Just Kids by Patti Smith
    - Greenlights by Matthew McConaughey
    - Open by Andre Agassi
  blurb: "Reg Dwight of Pinner recounts the costumes, the cocaine, the shopping and his impossible mother. Few stars have been so willing to look ridiculous: he once rang his office to ask if something could be done about the wind."

- title: Open Book
  author: Jessica Simpson
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, inspiring, music, marriage, fast-paced, adult]
  places: [Texas, Los Angeles]
  subjects: [celebrity memoir, rock and pop, alcoholism, body image, reality television, divorce]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, eating-disorder, addiction]
  readAlikes:
    - The Woman in Me by Britney Spears
    - I'm Glad My Mom Died by Jennette McCurdy
    - Spare by Prince Harry
    - From Here to the Great Unknown by Lisa Marie Presley
  blurb: A Texas minister's daughter became a pop singer, then a reality-television punchline, then head of a vast clothing business. Working from her journals, she talks about childhood abuse, famous exes and what was in the glittery cup she always carried.

- title: From Here to the Great Unknown
  author: Lisa Marie Presley
  coAuthors: [Riley Keough]
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [memoir, non-fiction, sad, emotional, grief, family, music, fast-paced, adult]
  places: [Tennessee, California]
  subjects: [celebrity memoir, grief, mothers and daughters, addiction, fame, fathers and daughters]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, child-death, suicide, addiction]
  readAlikes:
    - The Woman in Me by Britney Spears
    - Crying in H Mart by Michelle Zauner
    - I'm Glad My Mom Died by Jennette McCurdy
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
  blurb: Elvis's only child died leaving hours of tapes for an unfinished memoir. Her daughter Riley Keough completes it, their two voices trading off through Graceland, marriage to Michael Jackson, addiction and the loss of a son.

- title: Know My Name
  author: Chanel Miller
  authorCountry: United States
  year: 2019
  pages: 357
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, feminism, courtroom, medium-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [trauma, justice, courtroom drama, sexism, resilience, sisters]
  prizes: [National Book Critics Circle Award 2019]
  minAge: 16
  contentNotes: [sexual-violence, suicide]
  readAlikes:
    - She Said by Jodi Kantor
    - In the Dream House by Carmen Maria Machado
    - Educated by Tara Westover
    - Hunger by Roxane Gay
  blurb: She was known as Emily Doe, the unconscious woman in the Stanford sexual assault case. Miller describes what the hospital, the trial and the comment sections took from her, and turns out to be a funny, exact and formidable writer.

- title: In the Dream House
  author: Carmen Maria Machado
  authorCountry: United States
  year: 2019
  pages: 251
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, strange, lgbtq, feminism, medium-paced, adult]
  places: [Iowa, Indiana]
  periods: [the present day]
  subjects: [abuse, sapphic love, experimental form, gaslighting, second person, fragments]
  minAge: 18
  contentNotes: [domestic-abuse, homophobia]
  readAlikes:
    - Know My Name by Chanel Miller
    - Hunger by Roxane Gay
    - Heavy by Kiese Laymon
    - What My Bones Know by Stephanie Foo
  blurb: "Machado tells of her relationship with a charming, terrifying girlfriend in dozens of brief chapters, each in a different genre: haunted house, stoner comedy, choose your own adventure. She could find few accounts of abuse between women, so she built one."

- title: Maybe You Should Talk to Someone
  author: Lori Gottlieb
  authorCountry: United States
  year: 2019
  pages: 415
  language: en
  reach: 4
  tags: [memoir, psychology, non-fiction, funny, emotional, mental-health, grief, medium-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [therapy, case studies, grief, midlife, mortality, self-discovery]
  minAge: 16
  contentNotes: [death, child-death, pregnancy-loss, serious-illness, suicide, addiction]
  readAlikes:
    - What My Bones Know by Stephanie Foo
    - Tiny Beautiful Things by Cheryl Strayed
    - The Body Keeps the Score by Bessel van der Kolk
    - This Is Going to Hurt by Adam Kay
  blurb: A Los Angeles therapist is blindsided by a break-up and lands on a colleague's couch. Her sessions run alongside those of her patients, among them a dying newlywed and a television writer who thinks everyone is an idiot.

- title: Untamed
  author: Glennon Doyle
  authorCountry: United States
  year: 2020
  pages: 333
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, reflective, feminism, lgbtq, family, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [self-discovery, feminism, sapphic love, divorce, motherhood, personal essays]
  minAge: 16
  contentNotes: [eating-disorder, addiction]
  readAlikes:
    - Daring Greatly by Brené Brown
    - Eat, Pray, Love by Elizabeth Gilbert
    - Wild by Cheryl Strayed
    - Tiny Beautiful Things by Cheryl Strayed
  blurb: Doyle was promoting a book about saving her marriage when footballer Abby Wambach walked into the room. In brief, punchy pieces she describes leaving, remaking her family and unlearning the idea that a good mother is a martyr.

- title: This Is Going to Hurt
  author: Adam Kay
  authorCountry: England
  year: 2017
  pages: 285
  language: en
  reach: 4
  tags: [memoir, health, non-fiction, funny, sad, medicine, fast-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [doctors and nurses, hospital, diary, dark comedy, burnout, pregnancy]
  minAge: 16
  contentNotes: [gore, death, child-death, pregnancy-loss, serious-illness]
  readAlikes:
    - Do No Harm by Henry Marsh
    - Being Mortal by Atul Gawande
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Kitchen Confidential by Anthony Bourdain
  blurb: Diaries kept over six years as an NHS doctor, mostly on labour wards, record ninety-seven-hour weeks and the remarkable things people insert into themselves. It is filthy and very funny, right up to the entry that explains why he left.

- title: Do No Harm
  author: Henry Marsh
  authorCountry: England
  year: 2014
  pages: 278
  language: en
  reach: 3
  tags: [memoir, health, non-fiction, reflective, tense, medicine, medium-paced, adult]
  places: [London]
  subjects: [doctors and nurses, the brain, hospital, case studies, mortality]
  minAge: 16
  contentNotes: [gore, death, child-death, serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - This Is Going to Hurt by Adam Kay
    - Being Mortal by Atul Gawande
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
  blurb: A senior London brain surgeon describes what it is to cut through the stuff of thought, and to visit afterwards the patients he has wrecked. He is as candid about his vanity as he is rude about hospital management.

- title: Everything I Know About Love
  author: Dolly Alderton
  authorCountry: England
  otherTitles:
    es: [Todo lo que sé sobre el amor]
    de: ["Alles, was ich weiß über die Liebe"]
    it: [Tutto quello che so sull'amore]
    pt: [Tudo o que Eu Sei sobre o Amor]
  year: 2018
  pages: 368
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, emotional, friendship, coming-of-age, fast-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [female friendship, life in your twenties, dating, personal essays, self-discovery]
  minAge: 16
  contentNotes: [death, serious-illness, eating-disorder, addiction]
  readAlikes:
    - Tiny Beautiful Things by Cheryl Strayed
    - Bridget Jones's Diary by Helen Fielding
    - Untamed by Glennon Doyle
    - Trick Mirror by Jia Tolentino
  blurb: "MSN Messenger, damp Camden house-shares and a drunken taxi ride halfway up England: Alderton chronicles her twenties, with recipes. While she was busy chasing men, the great romance was going on with her female friends."

- title: Between Two Kingdoms
  author: Suleika Jaouad
  authorCountry: United States
  year: 2021
  pages: 348
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, inspiring, medicine, survival, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [cancer, life in your twenties, road trip, starting over, hospital]
  minAge: 16
  contentNotes: [death, serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Wild by Cheryl Strayed
    - Crying in H Mart by Michelle Zauner
    - I Am, I Am, I Am by Maggie O'Farrell
  blurb: It began with an itch, and at twenty-two it was leukaemia. After years of treatment Jaouad had no idea how to be well, so she learned to drive and crossed America visiting strangers who had written to her in hospital.

- title: I Am, I Am, I Am
  author: Maggie O'Farrell
  authorCountry: Northern Ireland
  year: 2017
  pages: 304
  language: en
  reach: 3
  tags: [memoir, non-fiction, tense, reflective, survival, family, medicine, medium-paced, adult]
  subjects: [mortality, personal essays, motherhood, illness, travel]
  minAge: 16
  contentNotes: [violence, pregnancy-loss, serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Between Two Kingdoms by Suleika Jaouad
    - The Year of Magical Thinking by Joan Didion
    - H Is for Hawk by Helen Macdonald
  blurb: The novelist tells her life through seventeen near misses with death, including childhood encephalitis, a mismanaged labour and a man waiting on a mountain path. The last chapter reveals whom she wrote it for.

- title: What My Bones Know
  author: Stephanie Foo
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [memoir, psychology, non-fiction, emotional, hopeful, mental-health, family, migration, medium-paced, adult]
  places: [California, New York City, Malaysia]
  subjects: [trauma, therapy, abuse, Asian diaspora, dysfunctional family]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, suicide]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - I'm Glad My Mom Died by Jennette McCurdy
    - Crying in H Mart by Michelle Zauner
  blurb: Beaten and then abandoned by both parents, Foo became a successful radio producer who cried at her desk. Diagnosed with complex PTSD, she investigates it like a story, testing therapies and revisiting the immigrant community where nobody spoke up.

- title: Stay True
  author: Hua Hsu
  authorCountry: United States
  year: 2022
  pages: 208
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, sad, friendship, grief, coming-of-age, medium-paced, adult]
  places: [California]
  periods: [the 1990s]
  subjects: [male friendship, grief, Asian diaspora, university, coming of age, rock and pop]
  prizes: [Pulitzer Prize 2023, National Book Critics Circle Award 2022]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Crying in H Mart by Michelle Zauner
    - Just Kids by Patti Smith
    - The Year of Magical Thinking by Joan Didion
    - Minor Feelings by Cathy Park Hong
  blurb: At Berkeley in the 1990s, zine-making snob Hsu disapproved of Ken, who wore Abercrombie and liked Dave Matthews. They became close over cigarettes and night drives. Then Ken was killed in a carjacking, and Hsu began writing things down.

- title: Hunger
  author: Roxane Gay
  authorCountry: United States
  year: 2017
  pages: 306
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, challenging, feminism, mental-health, medium-paced, adult]
  places: [United States]
  subjects: [body image, trauma, feminism, loneliness, bisexuality]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, eating-disorder]
  readAlikes:
    - Heavy by Kiese Laymon
    - Know My Name by Chanel Miller
    - In the Dream House by Carmen Maria Machado
    - Bad Feminist by Roxane Gay
  blurb: After being raped at twelve, Gay ate to make her body a place nobody could reach. She writes about living in that body now, among chairs with arms and strangers with advice, and declines to supply a triumphant ending.

- title: Heavy
  author: Kiese Laymon
  authorCountry: United States
  year: 2018
  pages: 241
  language: en
  reach: 2
  tags: [memoir, non-fiction, emotional, challenging, race, family, medium-paced, adult]
  places: [Mississippi]
  subjects: [mothers and sons, Black lives, body image, racism, addiction, second person]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, eating-disorder, addiction, racism]
  readAlikes:
    - Hunger by Roxane Gay
    - Between the World and Me by Ta-Nehisi Coates
    - The Fire Next Time by James Baldwin
    - Finding Me by Viola Davis
  blurb: "Laymon addresses his mother, a brilliant Mississippi academic who made him revise his sentences and beat him. He sets down what the two of them have always lied about: weight, sex, gambling and what America does to Black bodies."

- title: Maid
  author: Stephanie Land
  authorCountry: United States
  year: 2019
  pages: 270
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, inspiring, class, family, medium-paced, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [poverty, single parents, motherhood, working-class life, homelessness]
  minAge: 16
  contentNotes: [domestic-abuse]
  readAlikes:
    - Evicted by Matthew Desmond
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - Poverty, by America by Matthew Desmond
  blurb: Land's daughter learned to walk in a homeless shelter. Cleaning houses in Washington State for barely the minimum wage, she gets to know her clients by their bathrooms and documents the full-time job of proving that she is poor.

- title: Solito
  author: Javier Zamora
  authorCountry: El Salvador
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [memoir, non-fiction, tense, emotional, migration, survival, found-family, medium-paced, adult]
  places: [El Salvador, Guatemala, Mexico, Arizona]
  periods: [the 1990s]
  subjects: [immigration, journey, child narrator, found family, Latino lives, desert]
  minAge: 14
  contentNotes: [violence, racism]
  readAlikes:
    - Born a Crime by Trevor Noah
    - Educated by Tara Westover
    - How to Say Babylon by Safiya Sinclair
    - Angela's Ashes by Frank McCourt
  blurb: At nine, Zamora left El Salvador with a group of strangers to join his parents in California. The two-week trip took two months, by boat, bus and desert, and he tells it entirely as the child who could not yet tie his shoes.

- title: How to Say Babylon
  author: Safiya Sinclair
  authorCountry: Jamaica
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, atmospheric, family, feminism, coming-of-age, slow-paced, adult]
  places: [Jamaica]
  subjects: [fathers and daughters, religious extremism, poets, coming of age, lyrical prose, colonialism]
  prizes: [National Book Critics Circle Award 2023]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, suicide, racism]
  readAlikes:
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - I Know Why the Caged Bird Sings by Maya Angelou
    - Solito by Javier Zamora
  blurb: Sinclair's father, a Rastafari reggae musician, guarded his daughters' purity ever more violently as his own hopes failed. Her mother handed her poetry. This is how she wrote her way out of the house, and what she still loves about Jamaica.

- title: Knife
  author: Salman Rushdie
  authorCountry: India
  year: 2024
  pages: 209
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, tense, survival, marriage, books, medium-paced, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [trauma, writers, religious extremism, marriage, censorship, mortality]
  minAge: 16
  contentNotes: [violence, gore, serious-illness]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - I Am, I Am, I Am by Maggie O'Farrell
    - Patriot by Alexei Navalny
    - When Breath Becomes Air by Paul Kalanithi
  blurb: Thirty-three years after the fatwa, a man ran on to a stage in upstate New York and stabbed Rushdie for twenty-seven seconds. He recounts the attack, the loss of an eye and the marriage that pulled him through, and imagines questioning his assailant.

- title: Patriot
  author: Alexei Navalny
  authorCountry: Russia
  year: 2024
  pages: 496
  language: en
  reach: 3
  tags: [memoir, politics, non-fiction, inspiring, sad, funny, translated, medium-paced, adult]
  places: [Russia]
  periods: [the present day]
  subjects: [activism, dictatorship, corruption, prison, courage, diary]
  prizes: [National Book Critics Circle Award 2024]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - Red Notice by Bill Browder
    - Long Walk to Freedom by Nelson Mandela
    - Knife by Salman Rushdie
    - On Tyranny by Timothy Snyder
  blurb: Begun in Germany while he recovered from nerve-agent poisoning, Navalny's life story turns into a prison diary once he flies back to Moscow. The cells get smaller and colder, and he goes on making jokes.

- title: Careless People
  author: Sarah Wynn-Williams
  authorCountry: New Zealand
  year: 2025
  pages: 400
  language: en
  reach: 4
  tags: [memoir, technology, business, non-fiction, dark, informative, feminism, fast-paced, adult]
  places: [Silicon Valley]
  periods: [the present day]
  subjects: [social media, tech industry, office life, power, sexism, company histories]
  minAge: 16
  contentNotes: [sexual-violence, serious-illness]
  readAlikes:
    - Bad Blood by John Carreyrou
    - Empire of AI by Karen Hao
    - Going Infinite by Michael Lewis
    - The Anxious Generation by Jonathan Haidt
  blurb: A New Zealand diplomat talked her way into Facebook believing it would improve the world. Her account of the years that followed, which the company disputes, takes in private jets, the courting of China and what she saw as indifference over Myanmar.

- title: Be Ready When the Luck Happens
  author: Ina Garten
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [memoir, food, non-fiction, inspiring, cosy, marriage, fast-paced, adult]
  places: [New York State]
  subjects: [celebrity memoir, cooking, entrepreneurship, marriage, careers]
  minAge: 14
  contentNotes: [child-abuse]
  readAlikes:
    - Taste by Stanley Tucci
    - My Life in France by Julia Child
    - Shoe Dog by Phil Knight
    - Becoming by Michelle Obama
  blurb: Bored with nuclear policy at the White House, Garten bought a Hamptons food shop she had seen in a small ad. She tells of the frightening childhood before it, the business gambles after, and the time she asked Jeffrey for a separation.

- title: Taste
  author: Stanley Tucci
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [memoir, food, non-fiction, funny, cosy, family, medium-paced, adult]
  places: [New York State, Italy, London]
  subjects: [cooking, celebrity memoir, restaurants, childhood, cancer]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - My Life in France by Julia Child
    - Be Ready When the Luck Happens by Ina Garten
    - Crying in H Mart by Michelle Zauner
  blurb: "The actor remembers his life by its meals: Calabrian school lunches in suburban New York, the tyrannical Christmas timpano, film-set catering by nation. Then mouth cancer takes away eating, and he has to win it back. Recipes included."

- title: Kitchen Confidential
  author: Anthony Bourdain
  authorCountry: United States
  otherTitles:
    es: [Confesiones de un chef]
    de: [Geständnisse eines Küchenchefs]
    pt: [Cozinha Confidencial]
  year: 2000
  pages: 312
  language: en
  reach: 4
  tags: [memoir, food, non-fiction, funny, dark, found-family, fast-paced, adult]
  places: [New York City]
  periods: [the 1970s, the 1980s, the 1990s]
  subjects: [restaurants, cooking, addiction, dark comedy, careers]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - Taste by Stanley Tucci
    - My Life in France by Julia Child
    - This Is Going to Hurt by Adam Kay
    - The Storyteller by Dave Grohl
  blurb: Twenty-five years of burns, heroin and doomed restaurants, told by a New York chef who loved the pirate crews behind the swing door. You will learn why to be wary of brunch and which single knife you need.

- title: My Life in France
  author: Julia Child
  coAuthors: [Alex Prud'homme]
  authorCountry: United States
  year: 2006
  pages: 336
  language: en
  reach: 3
  tags: [memoir, food, travel, non-fiction, cosy, inspiring, marriage, medium-paced, adult]
  places: [Paris, Provence]
  periods: [the 1940s, the 1950s]
  subjects: [cooking, living abroad, marriage, publishing, restaurants]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Be Ready When the Luck Happens by Ina Garten
    - Taste by Stanley Tucci
    - Kitchen Confidential by Anthony Bourdain
    - Salt, Fat, Acid, Heat by Samin Nosrat
  blurb: She landed in 1948, six foot two, with no French and little idea of cooking, and was converted by a sole meunière. Child recalls Paris markets, the Cordon Bleu and the decade of testing that went into one cookbook.

- title: The Salt Path
  author: Raynor Winn
  authorCountry: England
  otherTitles:
    de: [Der Salzpfad]
  year: 2018
  pages: 288
  language: en
  reach: 4
  tags: [memoir, travel, nature, non-fiction, reflective, emotional, marriage, survival, medium-paced, adult]
  places: [Cornwall, Devon]
  periods: [the present day]
  subjects: [long walks, homelessness, marriage, nature writing, seaside, starting over]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - Wild by Cheryl Strayed
    - H Is for Hawk by Helen Macdonald
    - A Walk in the Woods by Bill Bryson
    - Wintering by Katherine May
  blurb: Winn tells of losing her Welsh home and walking the 630-mile South West Coast Path with her ailing husband, a thin tent and hardly any money. Reporting in 2025 challenged key parts of her account, which she defends.

- title: Wild
  author: Cheryl Strayed
  authorCountry: United States
  otherTitles:
    es: [Salvaje]
    de: [Der große Trip]
    pt: [Livre]
  year: 2012
  pages: 315
  language: en
  reach: 5
  tags: [memoir, travel, non-fiction, emotional, inspiring, grief, survival, medium-paced, adult]
  places: [California, Oregon]
  periods: [the 1990s]
  subjects: [long walks, grief, self-discovery, wilderness, mothers and daughters, starting over]
  minAge: 16
  contentNotes: [domestic-abuse, death, animal-death, serious-illness, addiction]
  readAlikes:
    - Into the Wild by Jon Krakauer
    - A Walk in the Woods by Bill Bryson
    - Eat, Pray, Love by Elizabeth Gilbert
    - H Is for Hawk by Helen Macdonald
  blurb: With her mother dead and her marriage wrecked, Strayed set off at twenty-six to hike eleven hundred miles of the Pacific Crest Trail. She had never backpacked, her boots were too small, and she could barely lift the pack.

- title: Eat, Pray, Love
  author: Elizabeth Gilbert
  authorCountry: United States
  otherTitles:
    es: ["Come, reza, ama", "Comer, rezar, amar"]
    fr: ["Mange, prie, aime"]
    it: ["Mangia, prega, ama"]
    pt: ["Comer, Rezar, Amar", "Comer, Orar, Amar"]
  year: 2006
  pages: 352
  language: en
  reach: 5
  tags: [memoir, travel, non-fiction, reflective, hopeful, marriage, medium-paced, adult]
  places: [Rome, India, Indonesia]
  periods: [the present day]
  subjects: [self-discovery, travel, divorce, spirituality, starting over, living abroad]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Wild by Cheryl Strayed
    - Untamed by Glennon Doyle
    - My Life in France by Julia Child
    - Everything I Know About Love by Dolly Alderton
  blurb: After a divorce that began on the bathroom floor, Gilbert gave herself a year. She spent four months on pasta in Rome, four scrubbing and meditating in an Indian ashram, and four in Bali with an elderly medicine man.

- title: The Year of Magical Thinking
  author: Joan Didion
  authorCountry: United States
  otherTitles:
    es: [El año del pensamiento mágico]
    de: [Das Jahr magischen Denkens]
    fr: [L'Année de la pensée magique]
    it: [L'anno del pensiero magico]
    pt: [O Ano do Pensamento Mágico]
  year: 2005
  pages: 227
  language: en
  reach: 4
  tags: [memoir, non-fiction, sad, reflective, grief, marriage, slow-paced, adult]
  places: [New York City, Los Angeles]
  periods: [the present day]
  subjects: [grief, marriage, memory, mothers and daughters, writers, spare prose]
  prizes: [National Book Award 2005]
  minAge: 16
  contentNotes: [death, serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Crying in H Mart by Michelle Zauner
    - H Is for Hawk by Helen Macdonald
    - Knife by Salman Rushdie
  blurb: Didion's husband died at the dinner table while their daughter lay in intensive care. She turns her cool reporter's eye on her own derangement, noting that she could not give away his shoes because he would need them.

- title: Just Kids
  author: Patti Smith
  authorCountry: United States
  otherTitles:
    es: [Éramos unos niños]
    de: [Just Kids]
    fr: [Just Kids]
    it: [Just Kids]
    pt: [Só Garotos]
  year: 2010
  pages: 304
  language: en
  reach: 4
  tags: [memoir, non-fiction, atmospheric, reflective, art, music, friendship, medium-paced, adult]
  places: [New York City]
  periods: [the 1960s, the 1970s]
  subjects: [lifelong friends, creativity, rock and pop, photography, counterculture, poets]
  prizes: [National Book Award 2010]
  minAge: 16
  contentNotes: [death, serious-illness, addiction]
  readAlikes:
    - Stay True by Hua Hsu
    - The Year of Magical Thinking by Joan Didion
    - The Storyteller by Dave Grohl
    - Slouching Towards Bethlehem by Joan Didion
  blurb: Smith and Robert Mapplethorpe met in New York in 1967, so poor that they took turns to go into museums. She remembers the Chelsea Hotel years, when neither knew what kind of artist to be and each was sure about the other.

- title: I Know Why the Caged Bird Sings
  author: Maya Angelou
  authorCountry: United States
  otherTitles:
    es: [Yo sé por qué canta el pájaro enjaulado]
    de: ["Ich weiß, warum der gefangene Vogel singt"]
    fr: [Je sais pourquoi chante l'oiseau en cage]
    pt: [Eu Sei Por que o Pássaro Canta na Gaiola]
  year: 1969
  pages: 289
  language: en
  series: Maya Angelou's Autobiography
  position: 1
  reach: 5
  tags: [memoir, classics, non-fiction, emotional, inspiring, race, coming-of-age, medium-paced, adult]
  places: [Arkansas, San Francisco, Missouri]
  periods: [the 1930s, the 1940s]
  subjects: [coming of age, racism, Black lives, childhood, trauma, grandparents]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, violence, racism]
  readAlikes:
    - Finding Me by Viola Davis
    - The Fire Next Time by James Baldwin
    - The Color Purple by Alice Walker
    - How to Say Babylon by Safiya Sinclair
  blurb: Sent by train to their grandmother's store in segregated Arkansas, Maya and her brother learn what the town permits. After a man assaults her at eight she all but stops speaking, until a neighbour shows her what poetry sounds like aloud.

- title: The Diary of a Young Girl
  author: Anne Frank
  authorCountry: Netherlands
  alsoKnownAs:
    - The Diary of Anne Frank by Anne Frank
  otherTitles:
    nl: [Het Achterhuis]
    es: [Diario de Ana Frank]
    de: [Das Tagebuch der Anne Frank]
    fr: [Le Journal d'Anne Frank]
    it: [Il diario di Anna Frank]
    pt: [O Diário de Anne Frank]
  year: 1947
  pages: 283
  language: en
  reach: 5
  tags: [memoir, history, non-fiction, sad, hopeful, war, coming-of-age, translated, medium-paced, adult]
  places: [Amsterdam]
  periods: [the Second World War]
  subjects: [the Holocaust, diary, coming of age, Jewish life, occupation, first love]
  minAge: 13
  contentNotes: [death, racism]
  readAlikes:
    - Night by Elie Wiesel
    - Man's Search for Meaning by Viktor E. Frankl
    - The Choice by Edith Eger
    - I Am Malala by Malala Yousafzai
  blurb: "For two years eight Jews hid behind a bookcase in Amsterdam, and the youngest wrote it all down: the quarrels over potatoes, the first kiss, the burglars below. She was revising it for publication when they were found."

- title: Night
  author: Elie Wiesel
  authorCountry: Romania
  otherTitles:
    fr: [La Nuit]
    es: [La noche]
    de: [Die Nacht]
    it: [La notte]
    pt: [A Noite]
  year: 1958
  pages: 120
  language: en
  series: The Night Trilogy
  position: 1
  reach: 5
  tags: [memoir, history, non-fiction, dark, sad, war, family, translated, fast-paced, adult]
  places: [Poland, Romania, Germany]
  periods: [the Second World War]
  subjects: [the Holocaust, fathers and sons, faith and doubt, survival, Jewish life, spare prose]
  minAge: 14
  contentNotes: [violence, torture, death, child-death, racism]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Diary of a Young Girl by Anne Frank
    - The Choice by Edith Eger
    - The Happiest Man on Earth by Eddie Jaku
  blurb: A devout fifteen-year-old is deported from Transylvania to Auschwitz and concentrates on not being parted from his father. In little more than a hundred bare pages, Wiesel records what the camps did to his faith and to that bond.

- title: Man's Search for Meaning
  author: Viktor E. Frankl
  authorCountry: Austria
  otherTitles:
    de: [Trotzdem Ja zum Leben sagen, Ein Psycholog erlebt das Konzentrationslager]
    es: [El hombre en busca de sentido]
    fr: [Découvrir un sens à sa vie]
    it: [Uno psicologo nei lager]
    pt: [Em Busca de Sentido, O Homem em Busca de um Sentido]
  year: 1946
  pages: 165
  language: en
  reach: 5
  tags: [memoir, psychology, philosophy, non-fiction, reflective, inspiring, survival, war, translated, medium-paced, adult]
  places: [Germany, Poland]
  periods: [the Second World War]
  subjects: [the meaning of life, the Holocaust, resilience, therapy, survival, existentialism]
  minAge: 14
  contentNotes: [violence, torture, death, suicide, racism]
  readAlikes:
    - The Choice by Edith Eger
    - Night by Elie Wiesel
    - Meditations by Marcus Aurelius
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A Viennese psychiatrist observes himself and his fellow prisoners through four Nazi camps, asking what keeps a person going. His answer, that we can bear a great deal if it is for something, became a school of therapy.

- title: The Choice
  author: Edith Eger
  authorCountry: United States
  otherTitles:
    es: [La bailarina de Auschwitz]
    pt: [A Bailarina de Auschwitz]
  year: 2017
  pages: 288
  language: en
  reach: 4
  tags: [memoir, psychology, non-fiction, emotional, inspiring, war, survival, mental-health, medium-paced, adult]
  places: [Poland, Austria, United States]
  periods: [the Second World War]
  subjects: [the Holocaust, trauma, therapy, forgiveness, resilience, sisters]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, child-death, suicide, eating-disorder, racism]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Happiest Man on Earth by Eddie Jaku
    - Night by Elie Wiesel
    - Maybe You Should Talk to Someone by Lori Gottlieb
  blurb: At sixteen Eger was made to dance for Mengele, and at liberation she was pulled from among the dead. Decades of silence later she became a psychologist in America, and realised that she had yet to do what she asked of her patients.

- title: The Happiest Man on Earth
  author: Eddie Jaku
  authorCountry: Australia
  year: 2020
  pages: 208
  language: en
  reach: 3
  tags: [memoir, history, non-fiction, inspiring, emotional, war, survival, friendship, fast-paced, adult]
  places: [Germany, Poland, Belgium]
  periods: [the Second World War]
  subjects: [the Holocaust, survival, kindness, happiness, male friendship]
  minAge: 14
  contentNotes: [violence, torture, death, animal-death, suicide, racism]
  readAlikes:
    - The Choice by Edith Eger
    - Man's Search for Meaning by Viktor E. Frankl
    - Night by Elie Wiesel
    - Tuesdays with Morrie by Mitch Albom
  blurb: Jaku thought of himself as German first until Kristallnacht. Writing at a hundred, from Sydney, he tells how engineering skill and one good friend got him through Buchenwald and Auschwitz, and why he resolved to smile every day.

- title: I Am Malala
  author: Malala Yousafzai
  coAuthors: [Christina Lamb]
  authorCountry: Pakistan
  otherTitles:
    es: [Yo soy Malala]
    de: [Ich bin Malala]
    fr: ["Moi, Malala"]
    it: [Io sono Malala]
    pt: [Eu Sou Malala]
  year: 2013
  pages: 327
  language: en
  reach: 5
  tags: [memoir, politics, non-fiction, inspiring, informative, feminism, school, family, medium-paced, adult]
  places: [Pakistan]
  periods: [the present day]
  subjects: [education, activism, religious extremism, fathers and daughters, courage, Muslim life]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Educated by Tara Westover
    - The Diary of a Young Girl by Anne Frank
    - Becoming by Michelle Obama
    - Long Walk to Freedom by Nelson Mandela
  blurb: A headmaster's daughter in Pakistan's Swat Valley watches the Taliban arrive, first on the radio and then in the streets. She keeps speaking up for girls' schooling, and at fifteen a gunman boards her bus and asks for her by name.

- title: Long Walk to Freedom
  author: Nelson Mandela
  authorCountry: South Africa
  otherTitles:
    es: [El largo camino hacia la libertad]
    de: [Der lange Weg zur Freiheit]
    fr: [Un long chemin vers la liberté]
    it: [Lungo cammino verso la libertà]
  year: 1994
  pages: 656
  language: en
  reach: 4
  tags: [memoir, history, politics, non-fiction, inspiring, informative, race, slow-paced, adult]
  places: [South Africa]
  periods: [the 20th century]
  subjects: [apartheid, prison, activism, leadership, a whole life]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - Born a Crime by Trevor Noah
    - The Autobiography of Malcolm X by Malcolm X
    - A Promised Land by Barack Obama
    - "King: A Life by Jonathan Eig"
  blurb: Begun in secret on Robben Island, this follows a herd boy into law, sabotage and twenty-seven years in prison. Mandela is precise about tactics, dryly funny about his jailers and honest about what his family paid.

- title: The Autobiography of Malcolm X
  author: Malcolm X
  coAuthors: [Alex Haley]
  authorCountry: United States
  year: 1965
  pages: 466
  language: en
  reach: 4
  tags: [memoir, history, non-fiction, challenging, inspiring, race, medium-paced, adult]
  places: [New York City, Boston, Michigan]
  periods: [the 1940s, the 1950s, the 1960s]
  subjects: [racism, civil rights, Islam, Black lives, prison, a whole life]
  minAge: 16
  contentNotes: [violence, death, addiction, racism]
  readAlikes:
    - The Fire Next Time by James Baldwin
    - "King: A Life by Jonathan Eig"
    - Long Walk to Freedom by Nelson Mandela
    - Between the World and Me by Ta-Nehisi Coates
  blurb: A Harlem hustler copies out the dictionary in prison and emerges as the most feared speaker in America. Told to Alex Haley while his views were still changing, it is the work of a man who did not expect to see it published.

- title: Angela's Ashes
  author: Frank McCourt
  authorCountry: United States
  otherTitles:
    es: [Las cenizas de Ángela]
    de: [Die Asche meiner Mutter]
    fr: [Les Cendres d'Angela]
    it: [Le ceneri di Angela]
    pt: [As Cinzas de Ângela]
  year: 1996
  pages: 368
  language: en
  series: Frank McCourt
  position: 1
  reach: 4
  tags: [memoir, non-fiction, sad, funny, family, class, coming-of-age, medium-paced, adult]
  places: [Ireland]
  periods: [the 1930s, the 1940s]
  subjects: [poverty, childhood, alcoholism, child narrator, Christianity, dark comedy]
  prizes: [Pulitzer Prize 1997, National Book Critics Circle Award 1996]
  minAge: 15
  contentNotes: [child-abuse, death, child-death, serious-illness, addiction]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Born a Crime by Trevor Noah
    - Educated by Tara Westover
    - Solito by Javier Zamora
  blurb: The McCourts go the wrong way, from Brooklyn back to Limerick, where the ground floor floods and the father drinks the dole. Frank relates hunger, typhoid and First Communion in a child's running voice that makes it improbably comic.

- title: Hillbilly Elegy
  author: J.D. Vance
  authorCountry: United States
  year: 2016
  pages: 264
  language: en
  reach: 4
  tags: [memoir, politics, non-fiction, reflective, emotional, class, family, medium-paced, adult]
  places: [Ohio, Kentucky, Appalachia]
  periods: [the 1990s, the present day]
  subjects: [working-class life, grandparents, addiction, the American dream, dysfunctional family, poverty]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, death, suicide, addiction]
  readAlikes:
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - Maid by Stephanie Land
    - Evicted by Matthew Desmond
  blurb: Written before he entered politics, Vance's account of an Ohio steel-town childhood centres on an addicted mother and the gun-toting Kentucky grandmother who saved him. His conclusions about poor white America have been argued over ever since.

- title: Tuesdays with Morrie
  author: Mitch Albom
  authorCountry: United States
  otherTitles:
    es: [Martes con mi viejo profesor]
    de: [Dienstags bei Morrie]
    it: [I miei martedì col professore]
    pt: [A Última Grande Lição]
  year: 1997
  pages: 192
  language: en
  reach: 5
  tags: [memoir, philosophy, non-fiction, emotional, inspiring, friendship, grief, fast-paced, adult]
  places: [Massachusetts]
  periods: [the 1990s]
  subjects: [mentors, mortality, the meaning of life, death and dying, teachers]
  minAge: 13
  contentNotes: [death, serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Being Mortal by Atul Gawande
    - Man's Search for Meaning by Viktor E. Frankl
    - The Happiest Man on Earth by Eddie Jaku
  blurb: An overworked sportswriter sees his old professor on television, dying of motor neurone disease, and gets on a plane. Over fourteen Tuesdays they hold one last class, on regret, money, forgiveness and how to let people look after you.

- title: Have a Little Faith
  author: Mitch Albom
  authorCountry: United States
  year: 2009
  pages: 254
  language: en
  reach: 3
  tags: [memoir, religion, non-fiction, hopeful, emotional, fast-paced, adult]
  places: [Michigan, New Jersey]
  periods: [the present day]
  subjects: [faith and doubt, Judaism, Christianity, clergy, old age, homelessness]
  minAge: 13
  contentNotes: [death, child-death, addiction]
  readAlikes:
    - Tuesdays with Morrie by Mitch Albom
    - Same Kind of Different as Me by Ron Hall
    - The Book of Joy by Dalai Lama XIV
    - The Last Lecture by Randy Pausch
  blurb: Albom's childhood rabbi asks him to give his eulogy, then lives another eight years. Meanwhile in Detroit he meets a former drug dealer who preaches to the homeless in a church with a hole in its roof.

- title: Open
  author: Andre Agassi
  authorCountry: United States
  year: 2009
  pages: 388
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, sport, family, fast-paced, adult]
  places: [Las Vegas, Florida]
  periods: [the 1980s, the 1990s]
  subjects: [tennis, fathers and sons, celebrity memoir, fame, self-discovery]
  minAge: 15
  contentNotes: [child-abuse, addiction]
  readAlikes:
    - Shoe Dog by Phil Knight
    - Spare by Prince Harry
    - Greenlights by Matthew McConaughey
    - The Boys in the Boat by Daniel James Brown
  blurb: Agassi won eight Grand Slams and says he always hated tennis. He describes the ball machine his father built, the hairpiece that nearly came off in a final, the crystal meth, and the slow discovery of a reason to play.

- title: Shoe Dog
  author: Phil Knight
  authorCountry: United States
  otherTitles:
    es: [Nunca te pares]
    fr: [L'Art de la victoire]
    it: [L'arte della vittoria]
    pt: [A Marca da Vitória]
  year: 2016
  pages: 400
  language: en
  reach: 4
  tags: [memoir, business, non-fiction, inspiring, funny, sport, friendship, fast-paced, adult]
  places: [Oregon, Japan]
  periods: [the 1960s, the 1970s]
  subjects: [entrepreneurship, company histories, running, underdog, leadership]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Steve Jobs by Walter Isaacson
    - Open by Andre Agassi
    - Greenlights by Matthew McConaughey
    - Zero to One by Peter Thiel
  blurb: A shy Oregon runner bluffs a Japanese factory into supplying a company that does not exist, and sells the shoes from his car. Nike's founder dwells on the long years when he was always about a week from going bust.

- title: Can't Hurt Me
  author: David Goggins
  authorCountry: United States
  otherTitles:
    es: [No me puedes lastimar]
    pt: [Nada Pode Me Ferir]
  year: 2018
  pages: 364
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, tense, sport, survival, fast-paced, adult]
  places: [United States]
  subjects: [resilience, running, soldiers, training, exercise]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, death, racism]
  readAlikes:
    - Grit by Angela Duckworth
    - Born to Run by Christopher McDougall
    - Atomic Habits by James Clear
    - Open by Andre Agassi
  blurb: Goggins was spraying for cockroaches and weighed nearly three hundred pounds when he decided to become a Navy SEAL. Three Hell Weeks and many ultramarathons later, he swears at you until you accept that you stop far short of your limit.

- title: Red Notice
  author: Bill Browder
  authorCountry: United Kingdom
  year: 2015
  pages: 396
  language: en
  reach: 4
  tags: [memoir, true-crime, politics, non-fiction, tense, informative, fast-paced, adult]
  places: [Moscow, London]
  periods: [the 1990s, the present day]
  subjects: [corruption, high finance, activism, justice, fraud]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - Patriot by Alexei Navalny
    - Bad Blood by John Carreyrou
    - The Spy and the Traitor by Ben Macintyre
    - The Big Short by Michael Lewis
  blurb: Browder made a fortune in post-Soviet Moscow until he crossed the wrong people. When his lawyer Sergei Magnitsky exposed a huge tax fraud and died in custody, the fund manager turned himself into one of the Kremlin's most persistent enemies.

- title: H Is for Hawk
  author: Helen Macdonald
  authorCountry: England
  otherTitles:
    es: [H de halcón]
    de: [H wie Habicht]
    fr: [M pour Mabel]
    it: [Io e Mabel]
  year: 2014
  pages: 300
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, atmospheric, grief, animals, slow-paced, adult]
  places: [Cambridge]
  periods: [the present day]
  subjects: [birds, grief, nature writing, fathers and daughters, writers, lyrical prose]
  prizes: [Baillie Gifford Prize 2014, Costa Book Award 2014]
  minAge: 15
  contentNotes: [death, animal-death]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - The Year of Magical Thinking by Joan Didion
    - Wild by Cheryl Strayed
    - Wintering by Katherine May
  blurb: Floored by a father's sudden death, Macdonald buys a goshawk on a Scottish quayside, unplugs the phone and starts to go feral alongside her. Running beneath is the story of T. H. White, who tried the same and did everything wrong.

- title: Raising Hare
  author: Chloe Dalton
  authorCountry: England
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, hopeful, cosy, animals, slow-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [animal behaviour, nature writing, rural life, attention, the environment]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - H Is for Hawk by Helen Macdonald
    - Wintering by Katherine May
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - All Creatures Great and Small by James Herriot
  blurb: A political adviser, grounded in the countryside by lockdown, finds a newborn leveret on a track and bottle-feeds it. She never names or cages it. The hare grows up, leaps the wall, and keeps choosing to come back indoors.

- title: All Creatures Great and Small
  author: James Herriot
  realNames: [James Alfred Wight]
  authorCountry: England
  otherTitles:
    de: [Der Doktor und das liebe Vieh]
  year: 1972
  pages: 437
  language: en
  series: All Creatures Great and Small
  position: 1
  reach: 4
  tags: [memoir, nature, non-fiction, cosy, funny, animals, small-town, medium-paced, adult]
  places: [Yorkshire]
  periods: [the 1930s]
  subjects: [farm animals, rural life, farming, dogs, village life, slice of life]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - A Walk in the Woods by Bill Bryson
    - My Life in France by Julia Child
    - This Is Going to Hurt by Adam Kay
  blurb: A newly qualified vet arrives in the Yorkshire Dales of the 1930s and spends much of his time stripped to the waist in freezing barns. His employer is maddening, the farmers know better, and one Pekingese sends him hampers.

- title: All Things Bright and Beautiful
  author: James Herriot
  realNames: [James Alfred Wight]
  authorCountry: England
  year: 1974
  pages: 378
  language: en
  series: All Creatures Great and Small
  position: 2
  reach: 3
  tags: [memoir, nature, non-fiction, cosy, funny, medium-paced, animals, small-town, adult]
  places: [Yorkshire]
  periods: [the 1930s]
  subjects: [farm animals, rural life, dogs, village life, marriage]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - My Family and Other Animals by Gerald Durrell
    - Raising Hare by Chloe Dalton
    - The Shepherd's Life by James Rebanks
    - Marley & Me by John Grogan
  blurb: Now married and living at the top of the surgery, the Dales vet at least has someone to warm his feet on after night calls. Lambing comes round, a hospitable colleague keeps drinking him under the table, and war draws near.

- title: Wintering
  author: Katherine May
  authorCountry: England
  year: 2020
  pages: 241
  language: en
  reach: 3
  tags: [memoir, self-help, nature, non-fiction, reflective, cosy, mental-health, slow-paced, adult]
  places: [England]
  periods: [the present day]
  subjects: [winter, burnout, resilience, nature writing, depression]
  minAge: 15
  contentNotes: [serious-illness]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - H Is for Hawk by Helen Macdonald
    - Four Thousand Weeks by Oliver Burkeman
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: "When illness and her son's unhappiness at school bring life to a halt, May looks at how others get through the cold: dormice, Finns, sea swimmers, druids at Stonehenge. She comes to regard fallow times as a season to prepare for."

- title: All the Beauty in the World
  author: Patrick Bringley
  authorCountry: United States
  year: 2023
  pages: 240
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, hopeful, art, grief, slow-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [painting, grief, brothers, attention, careers]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Art Thief by Michael Finkel
    - Stay True by Hua Hsu
    - H Is for Hawk by Helen Macdonald
    - Wintering by Katherine May
  blurb: After his brother died, Bringley left The New Yorker for the stillest job he could think of, as a guard at the Metropolitan Museum. He stayed ten years, getting to know the pictures, the visitors and his colleagues from all over the world.

- title: Bossypants
  author: Tina Fey
  authorCountry: United States
  year: 2011
  pages: 277
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, lighthearted, feminism, fast-paced, adult]
  places: [New York City, Chicago]
  subjects: [celebrity memoir, film and television, personal essays, sexism, motherhood]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Me Talk Pretty One Day by David Sedaris
    - Born a Crime by Trevor Noah
    - Everything I Know About Love by Dolly Alderton
    - Calypso by David Sedaris
  blurb: Fey goes from theatre-camp nerd to running 30 Rock, pausing for a honeymoon cruise that catches fire and six weeks as Sarah Palin. Along the way come the rules of improvisation and how to handle men who do not find women funny.

- title: Brain on Fire
  author: Susannah Cahalan
  authorCountry: United States
  year: 2012
  pages: 266
  language: en
  reach: 4
  tags: [memoir, health, non-fiction, tense, informative, medicine, mental-health, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [the brain, illness, madness, hospital, memory, journalists]
  minAge: 15
  contentNotes: [serious-illness]
  readAlikes:
    - Hidden Valley Road by Robert Kolker
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Between Two Kingdoms by Suleika Jaouad
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A healthy young New York reporter turns paranoid, has seizures and ends up strapped to a hospital bed. She remembers almost none of that month, so she reconstructs it from notes and video, up to the doctor who asked her to draw a clock.

- title: The House of My Mother
  author: Shari Franke
  authorCountry: United States
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, emotional, family, mental-health, fast-paced, adult]
  places: [Utah]
  periods: [the present day]
  subjects: [abuse, mothers and daughters, social media, religious extremism, dysfunctional family]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - What My Bones Know by Stephanie Foo
  blurb: Millions watched the Frankes' wholesome Utah family on YouTube. The eldest daughter describes growing up as content, the counsellor who took over the household, and her efforts to raise the alarm before her mother's arrest for child abuse.

- title: Mother Mary Comes to Me
  author: Arundhati Roy
  authorCountry: India
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, reflective, family, feminism, books, medium-paced, adult]
  places: [Kerala, Delhi]
  subjects: [mothers and daughters, writers, activism, grief, dysfunctional family]
  minAge: 16
  contentNotes: [child-abuse, death, animal-death, addiction]
  readAlikes:
    - How to Say Babylon by Safiya Sinclair
    - The God of Small Things by Arundhati Roy
    - Crying in H Mart by Michelle Zauner
    - The Glass Castle by Jeannette Walls
  blurb: Mary Roy founded a school in Kerala, changed inheritance law and terrorised her own children. Her daughter, who left at eighteen, tells how that upbringing made a novelist and dissenter of her, and why the death undid her so completely.

- title: Lab Girl
  author: Hope Jahren
  authorCountry: United States
  year: 2016
  pages: 290
  language: en
  reach: 3
  tags: [memoir, science, nature, non-fiction, reflective, funny, friendship, mental-health, medium-paced, adult]
  places: [United States]
  subjects: [scientists, trees and plants, lifelong friends, mental health, sexism]
  prizes: [National Book Critics Circle Award 2016]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Hidden Life of Trees by Peter Wohlleben
    - H Is for Hawk by Helen Macdonald
    - Why Fish Don't Exist by Lulu Miller
  blurb: A geobiologist builds three laboratories out of scrounged kit, with the help of Bill, her eccentric and utterly loyal colleague. Short chapters on seeds and roots alternate with road trips, grant panic and manic depression.

- title: Inheritance
  author: Dani Shapiro
  authorCountry: United States
  year: 2019
  pages: 252
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, emotional, family, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [family secrets, fathers and daughters, genetics, Jewish life, infertility]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Educated by Tara Westover
    - The Year of Magical Thinking by Joan Didion
    - The Gene by Siddhartha Mukherjee
    - Crying in H Mart by Michelle Zauner
  blurb: At fifty-four Shapiro took a DNA test on a whim and learned that her beloved Orthodox Jewish father was not her biological parent. Finding the other man takes a day and a half. Working out what her parents knew takes much longer.

- title: Steve Jobs
  author: Walter Isaacson
  authorCountry: United States
  otherTitles:
    es: [Steve Jobs]
    de: [Steve Jobs]
    fr: [Steve Jobs]
    it: [Steve Jobs]
    pt: [Steve Jobs]
  year: 2011
  pages: 656
  language: en
  reach: 5
  tags: [biography, business, technology, non-fiction, informative, inspiring, art, medium-paced, adult]
  places: [Silicon Valley]
  periods: [the 1980s, the 1990s, the present day]
  subjects: [tech industry, entrepreneurship, design, company histories, leadership, a whole life]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - Shoe Dog by Phil Knight
    - Bad Blood by John Carreyrou
    - Chip War by Chris Miller
    - American Prometheus by Kai Bird
  blurb: Drawn from more than forty interviews with a dying man who did not ask to read it. Isaacson shows the garage, the exile and the return to Apple, and a perfectionist who wept in meetings and could not choose a sofa.

- title: Elon Musk
  author: Walter Isaacson
  authorCountry: United States
  year: 2023
  pages: 688
  language: en
  reach: 4
  tags: [biography, business, technology, non-fiction, informative, tense, space, family, fast-paced, adult]
  places: [California, Texas, South Africa]
  periods: [the present day]
  subjects: [entrepreneurship, tech industry, space exploration, engineering, the very rich, social media]
  minAge: 15
  contentNotes: [child-abuse, child-death]
  readAlikes:
    - Empire of AI by Karen Hao
    - Careless People by Sarah Wynn-Williams
    - Going Infinite by Michael Lewis
    - Shoe Dog by Phil Knight
  blurb: Isaacson shadowed Musk for two years, through rocket launches, factory purges and the impulsive purchase of Twitter. He traces the appetite for crisis to a brutal South African childhood, and leaves you to judge whether the results excuse it.

- title: Leonardo da Vinci
  author: Walter Isaacson
  authorCountry: United States
  year: 2017
  pages: 600
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, inspiring, art, slow-paced, adult]
  places: [Florence]
  periods: [the Renaissance]
  subjects: [painting, genius, creativity, inventions, history of science, a whole life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Invention of Nature by Andrea Wulf
    - Range by David Epstein
    - The Creative Act by Rick Rubin
    - American Prometheus by Kai Bird
  blurb: Built from thousands of notebook pages, including a reminder to describe the woodpecker's tongue. This Leonardo is illegitimate, left-handed, dressed in pink and hopeless with deadlines, and his dissections lead straight to the Mona Lisa's smile.

- title: Einstein
  author: Walter Isaacson
  authorCountry: United States
  alsoKnownAs:
    - "Einstein: His Life and Universe by Walter Isaacson"
  year: 2007
  pages: 675
  language: en
  reach: 4
  tags: [biography, science, history, non-fiction, informative, inspiring, slow-paced, adult]
  places: [Switzerland, Germany, New Jersey]
  periods: [the 20th century]
  subjects: [physics, genius, scientists, history of science, a whole life]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - American Prometheus by Kai Bird
    - A Beautiful Mind by Sylvia Nasar
    - Leonardo da Vinci by Walter Isaacson
    - A Brief History of Time by Stephen Hawking
  blurb: Unable to get an academic job, a patent clerk in Bern overturned physics in his spare time. Isaacson credits impudence, explains the thought experiments, and reads the letters in which he promised his wife the Nobel money for a divorce.

- title: Benjamin Franklin
  author: Walter Isaacson
  authorCountry: United States
  alsoKnownAs:
    - "Benjamin Franklin: An American Life by Walter Isaacson"
  year: 2003
  pages: 586
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, medium-paced, adult]
  places: [Philadelphia, Paris, London]
  periods: [the American Revolution]
  subjects: [a whole life, diplomacy, inventions, rags to riches, democracy]
  minAge: 14
  contentNotes: []
  readAlikes:
    - John Adams by David McCullough
    - Alexander Hamilton by Ron Chernow
    - Einstein by Walter Isaacson
    - Team of Rivals by Doris Kearns Goodwin
  blurb: A runaway apprentice becomes printer, postmaster, tamer of lightning and the toast of Paris in a fur cap. He could find a compromise with almost anyone except his son, who stayed loyal to the King.

- title: "King: A Life"
  author: Jonathan Eig
  authorCountry: United States
  year: 2023
  pages: 688
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, inspiring, race, medium-paced, adult]
  places: [Alabama, Georgia (US)]
  periods: [the 1950s, the 1960s]
  subjects: [civil rights, racism, activism, clergy, surveillance, a whole life]
  prizes: [Pulitzer Prize 2024]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Autobiography of Malcolm X by Malcolm X
    - The Warmth of Other Suns by Isabel Wilkerson
    - Long Walk to Freedom by Nelson Mandela
    - Team of Rivals by Doris Kearns Goodwin
  blurb: Using newly released FBI files and unheard tapes, Eig recovers the man behind the public holiday. His Martin Luther King is depressive, unfaithful, hounded by his own government, and much more radical and brave than the monument suggests.

- title: American Prometheus
  author: Kai Bird
  coAuthors: [Martin J. Sherwin]
  authorCountry: United States
  year: 2005
  pages: 721
  language: en
  reach: 4
  tags: [biography, history, science, non-fiction, informative, reflective, war, slow-paced, adult]
  places: [New Mexico, California]
  periods: [the Second World War, the Cold War]
  subjects: [nuclear weapons, scientists, physics, communism, surveillance, a whole life]
  prizes: [Pulitzer Prize 2006, National Book Critics Circle Award 2005]
  minAge: 16
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - Midnight in Chernobyl by Adam Higginbotham
    - Nuclear War by Annie Jacobsen
    - Steve Jobs by Walter Isaacson
    - "King: A Life by Jonathan Eig"
  blurb: Robert Oppenheimer read Sanskrit, befriended communists and led the building of the atomic bomb. Bird and Martin Sherwin follow him from Los Alamos to the rigged hearing at which Washington punished him for having second thoughts.

- title: Alexander Hamilton
  author: Ron Chernow
  authorCountry: United States
  year: 2004
  pages: 818
  language: en
  reach: 4
  tags: [biography, history, non-fiction, informative, inspiring, war, migration, slow-paced, adult]
  places: [New York City, Philadelphia, the Caribbean]
  periods: [the American Revolution]
  subjects: [revolution, a whole life, ambition, economics, scandal, American presidents]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - Team of Rivals by Doris Kearns Goodwin
    - "King: A Life by Jonathan Eig"
    - American Prometheus by Kai Bird
    - The Splendid and the Vile by Erik Larson
  blurb: An orphaned Caribbean clerk writes his way to New York, becomes Washington's right hand and invents American finance. He also cannot let any insult pass or any scandal go unexplained. This is the book behind the musical.

- title: Marley & Me
  author: John Grogan
  authorCountry: United States
  alsoKnownAs:
    - Marley and Me by John Grogan
  otherTitles:
    es: [Marley y yo]
    de: [Mein Hund Marley und ich]
    fr: [Marley et moi]
    it: [Io & Marley]
    pt: [Marley & Eu]
  year: 2005
  pages: 291
  language: en
  reach: 5
  tags: [memoir, non-fiction, funny, emotional, fast-paced, animals, family, adult]
  places: [Florida, Pennsylvania]
  periods: [the 1990s]
  subjects: [dogs, marriage, parenting, grief, mischief]
  minAge: 13
  contentNotes: [violence, pregnancy-loss, animal-death]
  readAlikes:
    - The Art of Racing in the Rain by Garth Stein
    - All Creatures Great and Small by James Herriot
    - Tuesdays with Morrie by Mitch Albom
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: Two newlywed journalists buy a Labrador puppy as practice for a baby. He grows to ninety-seven pounds, eats a gold necklace, digs through walls in thunderstorms and is expelled from obedience school.

- title: A Child Called "It"
  author: Dave Pelzer
  authorCountry: United States
  year: 1995
  pages: 184
  language: en
  series: Dave Pelzer
  position: 1
  reach: 5
  tags: [memoir, non-fiction, dark, sad, fast-paced, survival, family, adult]
  places: [California]
  periods: [the 1970s]
  subjects: [abuse, childhood, mothers and sons, alcoholism, resilience]
  minAge: 16
  contentNotes: [child-abuse, violence, torture, addiction]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - If You Tell by Gregg Olsen
    - The House of My Mother by Shari Franke
    - A Stolen Life by Jaycee Dugard
  blurb: Pelzer recalls being singled out from his brothers by an alcoholic mother, who starved him, kept him on a cot in the garage and stopped using his name. He stole food from lunchboxes until his teachers called the police.

- title: Running with Scissors
  author: Augusten Burroughs
  authorCountry: United States
  year: 2002
  pages: 304
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, dark, fast-paced, coming-of-age, lgbtq, adult]
  places: [Massachusetts]
  periods: [the 1970s]
  subjects: [dysfunctional family, dark comedy, madness, mothers and sons, LGBTQ lives, abuse]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, animal-death, suicide, addiction]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Me Talk Pretty One Day by David Sedaris
    - I'm Glad My Mom Died by Jennette McCurdy
    - The Liars' Club by Mary Karr
  blurb: A boy who likes things polished is given away by his mother to her psychiatrist. In the doctor's filthy house the Christmas tree never comes down, an electroshock machine serves as a toy and nobody protects him from anything.

- title: Three Cups of Tea
  author: Greg Mortenson
  coAuthors: [David Oliver Relin]
  authorCountry: United States
  year: 2006
  pages: 349
  language: en
  reach: 4
  tags: [memoir, travel, non-fiction, inspiring, medium-paced, school, adult]
  places: [Pakistan, Afghanistan]
  periods: [the 1990s, the present day]
  subjects: [education, mountains, activism, Muslim life, village life]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - I Am Malala by Malala Yousafzai
    - Mountains Beyond Mountains by Tracy Kidder
    - The Boy Who Harnessed the Wind by William Kamkwamba
    - The Kite Runner by Khaled Hosseini
  blurb: A climber turned back by K2 promises a Karakoram village a school, and finds he must build a bridge first. Reporters have since challenged key episodes, including how he arrived, so read it as his own version.

- title: Is Everyone Hanging Out Without Me?
  author: Mindy Kaling
  authorCountry: United States
  year: 2011
  pages: 222
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, friendship, adult]
  places: [New York City, Los Angeles]
  periods: [the present day]
  subjects: [celebrity memoir, film and television, personal essays, female friendship, body image]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Bossypants by Tina Fey
    - Yes Please by Amy Poehler
    - Everything I Know About Love by Dolly Alderton
    - Why Not Me? by Mindy Kaling
  blurb: The obedient child of immigrant professionals gets her break by playing Ben Affleck on stage, and ends up writing for The Office. With a charter of best friends' rights and strict instructions for her funeral.

- title: Why Not Me?
  author: Mindy Kaling
  authorCountry: United States
  year: 2015
  pages: 228
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [celebrity memoir, Hollywood, confidence, dating, personal essays]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Is Everyone Hanging Out Without Me? by Mindy Kaling
    - Yes Please by Amy Poehler
    - Bossypants by Tina Fey
    - Year of Yes by Shonda Rhimes
  blurb: Now running her own sitcom, Kaling discloses that all the hair on television is fake and that actors do enjoy sex scenes. She also dates a man who works for the President, and traces confidence to hard work.

- title: Yes Please
  author: Amy Poehler
  authorCountry: United States
  year: 2014
  pages: 329
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [New York City, Chicago]
  periods: [the 1990s, the present day]
  subjects: [celebrity memoir, film and television, careers, motherhood, personal essays]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Bossypants by Tina Fey
    - Is Everyone Hanging Out Without Me? by Mindy Kaling
    - Born Standing Up by Steve Martin
    - How to Be a Woman by Caitlin Moran
  blurb: Poehler goes from Chicago improv to Saturday Night Live and Parks and Recreation, complaining throughout about how hard it is to write a book. She advises treating your career like a bad boyfriend, and lets her parents have a few pages.

- title: Heaven Is for Real
  author: Todd Burpo
  coAuthors: [Lynn Vincent]
  authorCountry: United States
  year: 2010
  pages: 163
  language: en
  reach: 4
  tags: [memoir, religion, non-fiction, hopeful, inspiring, fast-paced, family, adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [life after death, Christianity, fathers and sons, illness, clergy]
  minAge: 13
  contentNotes: [pregnancy-loss, serious-illness]
  readAlikes:
    - 90 Minutes in Heaven by Don Piper
    - The Case for Christ by Lee Strobel
    - Have a Little Faith by Mitch Albom
    - The Hiding Place by Corrie ten Boom
  blurb: Months after surgery for a burst appendix, a Nebraska pastor's small son mentions that angels sang to him. His father records what else comes out, including a meeting with a sister the boy had never been told about.

- title: 90 Minutes in Heaven
  author: Don Piper
  coAuthors: [Cecil Murphey]
  authorCountry: United States
  year: 2004
  pages: 208
  language: en
  reach: 3
  tags: [memoir, religion, non-fiction, hopeful, emotional, fast-paced, adult]
  places: [Texas]
  periods: [the 1980s, the 1990s]
  subjects: [life after death, Christianity, clergy, resilience, disability]
  minAge: 13
  contentNotes: [gore, death, serious-illness]
  readAlikes:
    - Heaven Is for Real by Todd Burpo
    - The Purpose Driven Life by Rick Warren
    - The Case for Christ by Lee Strobel
    - Have a Little Faith by Mitch Albom
  blurb: A lorry crushed a Baptist minister's car on a Texas bridge, and paramedics covered him with a tarpaulin. He tells of the music he heard in the next hour and a half, and of the long, painful recovery he did not want.

- title: The Last Lecture
  author: Randy Pausch
  coAuthors: [Jeffrey Zaslow]
  authorCountry: United States
  otherTitles:
    es: [La última lección]
    pt: [A Lição Final]
  year: 2008
  pages: 206
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, emotional, fast-paced, family, adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [cancer, mortality, fatherhood, teachers, the meaning of life]
  minAge: 13
  contentNotes: [death, serious-illness]
  readAlikes:
    - Tuesdays with Morrie by Mitch Albom
    - When Breath Becomes Air by Paul Kalanithi
    - Man's Search for Meaning by Viktor E. Frankl
    - Being Mortal by Atul Gawande
  blurb: Given months to live, a computer science professor lectured on achieving childhood dreams, such as floating in zero gravity and working for Disney. The advice is really meant for three children too young to remember him.

- title: A Million Little Pieces
  author: James Frey
  authorCountry: United States
  year: 2003
  pages: 432
  language: en
  reach: 4
  tags: [memoir, literary, dark, emotional, fast-paced, mental-health, adult]
  places: [Minnesota]
  periods: [the 1990s]
  subjects: [addiction, alcoholism, autofiction, stream of consciousness, unlikely friendship]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death, suicide, self-harm, addiction]
  readAlikes:
    - Beautiful Boy by David Sheff
    - Running with Scissors by Augusten Burroughs
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
    - Girl, Interrupted by Susanna Kaysen
  blurb: A man of twenty-three wakes on a plane without his front teeth and is delivered to rehab, where he refuses the Twelve Steps and is befriended by a mobster. It was sold as memoir, and Frey later admitted inventing parts of it.

- title: A Heartbreaking Work of Staggering Genius
  author: Dave Eggers
  authorCountry: United States
  year: 2000
  pages: 437
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, sad, medium-paced, grief, family, adult]
  places: [San Francisco, Illinois]
  periods: [the 1990s]
  subjects: [brothers, orphans, grief, life in your twenties, metafiction]
  minAge: 16
  contentNotes: [death, serious-illness, suicide, addiction]
  readAlikes:
    - Stay True by Hua Hsu
    - Crying in H Mart by Michelle Zauner
    - Running with Scissors by Augusten Burroughs
    - Extremely Loud & Incredibly Close by Jonathan Safran Foer
  blurb: Both parents die of cancer within weeks, and a student of twenty-one inherits his little brother. They move to California and slide about in their socks, while the book heckles itself from the copyright page onwards.

- title: The Hiding Place
  author: Corrie ten Boom
  coAuthors: [John Sherrill, Elizabeth Sherrill]
  authorCountry: Netherlands
  otherTitles:
    es: [El refugio secreto]
    de: [Die Zuflucht]
    pt: [O Refúgio Secreto]
  year: 1971
  pages: 242
  language: en
  reach: 4
  tags: [memoir, religion, history, non-fiction, inspiring, emotional, medium-paced, war, adult]
  places: [Netherlands, Germany]
  periods: [the Second World War]
  subjects: [the Holocaust, Christianity, the Resistance, forgiveness, sisters]
  minAge: 13
  contentNotes: [violence, death, serious-illness, racism]
  readAlikes:
    - The Diary of a Young Girl by Anne Frank
    - Unbroken by Laura Hillenbrand
    - The Choice by Edith Eger
    - Man's Search for Meaning by Viktor E. Frankl
  blurb: A middle-aged watchmaker in Haarlem has a false wall built in her bedroom to hide Jews. It leads her to Ravensbrück, where her sister insists that they thank God for everything, including the fleas.

- title: Girl, Interrupted
  author: Susanna Kaysen
  authorCountry: United States
  otherTitles:
    it: [La ragazza interrotta]
    pt: ["Garota, Interrompida"]
  year: 1993
  pages: 169
  language: en
  reach: 4
  tags: [memoir, psychology, non-fiction, dark, reflective, fast-paced, mental-health, adult]
  places: [Massachusetts]
  periods: [the 1960s]
  subjects: [asylum, madness, mental health, female friendship, fragments]
  minAge: 16
  contentNotes: [suicide, self-harm, eating-disorder, addiction]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - An Unquiet Mind by Kay Redfield Jamison
    - Brain on Fire by Susannah Cahalan
    - One Flew Over the Cuckoo's Nest by Ken Kesey
  blurb: After one short talk with a doctor she had never met, Kaysen was put in a taxi to McLean Hospital and stayed nearly two years. She sets sketches of the girls on her ward beside pages of her own case file.

- title: Are You There, Vodka? It's Me, Chelsea
  author: Chelsea Handler
  authorCountry: United States
  year: 2008
  pages: 264
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [Los Angeles, New Jersey]
  subjects: [celebrity memoir, personal essays, dating, mischief, fathers and daughters]
  minAge: 18
  contentNotes: [addiction, racism]
  readAlikes:
    - My Horizontal Life by Chelsea Handler
    - Bossypants by Tina Fey
    - Let's Pretend This Never Happened by Jenny Lawson
    - Sh*t My Dad Says by Justin Halpern
  blurb: At nine, Handler told her school she was starring in a film with Goldie Hawn, and she has been digging ever since. Later episodes include a spell in a women's jail and a holiday in Costa Rica with her father.

- title: My Horizontal Life
  author: Chelsea Handler
  authorCountry: United States
  year: 2005
  pages: 213
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [Los Angeles, New Jersey]
  subjects: [sex and desire, dating, celebrity memoir, life in your twenties, personal essays]
  minAge: 18
  contentNotes: [racism]
  readAlikes:
    - Are You There, Vodka? It's Me, Chelsea by Chelsea Handler
    - Everything I Know About Love by Dolly Alderton
    - Not That Kind of Girl by Lena Dunham
    - Wow, No Thank You by Samantha Irby
  blurb: It begins with a small girl paid by her sister to photograph their parents in bed. From there the comedian works through her one-night stands, most involving vodka and several ending in a lie and a quick exit.

- title: Orange Is the New Black
  author: Piper Kerman
  authorCountry: United States
  year: 2010
  pages: 298
  language: en
  reach: 4
  tags: [memoir, non-fiction, reflective, informative, medium-paced, friendship, adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [prison, female friendship, women's lives, justice, drug trade]
  minAge: 16
  contentNotes: [addiction, racism]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - The Mars Room by Rachel Kushner
    - Maid by Stephanie Land
    - The New Jim Crow by Michelle Alexander
  blurb: A decade after carrying a suitcase of drug money for a girlfriend, a well-off New Yorker reports to federal prison. She learns wiring, microwave cheesecake and how much less the system has allowed the other women.

- title: Julie and Julia
  author: Julie Powell
  authorCountry: United States
  year: 2005
  pages: 310
  language: en
  reach: 4
  tags: [memoir, food, non-fiction, funny, lighthearted, medium-paced, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [cooking, marriage, self-discovery, the internet, office life]
  minAge: 16
  contentNotes: [animal-death]
  readAlikes:
    - My Life in France by Julia Child
    - Garlic and Sapphires by Ruth Reichl
    - Eat, Pray, Love by Elizabeth Gilbert
    - Taste by Stanley Tucci
  blurb: A secretary nearing thirty resolves to cook all 524 recipes of Julia Child's French manual in a year, in a wretched kitchen in Queens. There are aspics, lobster killings and a great deal of swearing.

- title: A Long Way Gone
  author: Ishmael Beah
  authorCountry: Sierra Leone
  year: 2007
  pages: 229
  language: en
  reach: 4
  tags: [memoir, non-fiction, dark, emotional, fast-paced, war, survival, adult]
  places: [Sierra Leone]
  periods: [the 1990s]
  subjects: [civil war, soldiers, childhood, trauma, redemption]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, child-death, addiction]
  readAlikes:
    - First They Killed My Father by Loung Ung
    - Night by Elie Wiesel
    - Solito by Javier Zamora
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
  blurb: Beah left home at twelve for a talent show, rap cassettes in his pocket, and rebels took his village while he was out. He tells how the army gave him a rifle and drugs, and how hard he fought the people who came to rescue him.

- title: Let's Pretend This Never Happened
  author: Jenny Lawson
  authorCountry: United States
  year: 2012
  pages: 318
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, strange, fast-paced, mental-health, adult]
  places: [Texas]
  subjects: [absurd humour, anxiety, marriage, childhood, personal essays]
  minAge: 16
  contentNotes: [pregnancy-loss, animal-death, eating-disorder]
  readAlikes:
    - Furiously Happy by Jenny Lawson
    - Me Talk Pretty One Day by David Sedaris
    - Wow, No Thank You by Samantha Irby
    - Bossypants by Tina Fey
  blurb: Lawson's father, a Texan taxidermist, once woke his daughters with a hand puppet made of a dead squirrel. She grew up anxious, married a patient man and settled an argument about towels by buying a five-foot metal chicken.

- title: Furiously Happy
  author: Jenny Lawson
  authorCountry: United States
  year: 2015
  pages: 329
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, hopeful, fast-paced, mental-health, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [depression, anxiety, absurd humour, chronic illness, personal essays]
  minAge: 16
  contentNotes: [suicide, self-harm]
  readAlikes:
    - Let's Pretend This Never Happened by Jenny Lawson
    - Reasons to Stay Alive by Matt Haig
    - Wishful Drinking by Carrie Fisher
    - Wow, No Thank You by Samantha Irby
  blurb: Since depression will take the bad days anyway, Lawson decides to enjoy the rest out of spite. This means an ecstatic stuffed raccoon, midnight cat rodeos and going to meet koalas dressed as one.

- title: Sh*t My Dad Says
  author: Justin Halpern
  authorCountry: United States
  year: 2010
  pages: 159
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, lighthearted, fast-paced, family, adult]
  places: [California]
  subjects: [fathers and sons, banter, childhood, parenting, personal essays]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Me Talk Pretty One Day by David Sedaris
    - Let's Pretend This Never Happened by Jenny Lawson
    - Bossypants by Tina Fey
    - Born a Crime by Trevor Noah
  blurb: Dumped at twenty-eight, Halpern moved back in with his father, a retired specialist in nuclear medicine, and began taking notes. The remarks are unprintable, and the childhood stories around them show how much care they contain.

- title: A Beautiful Mind
  author: Sylvia Nasar
  authorCountry: United States
  year: 1998
  pages: 461
  language: en
  reach: 4
  tags: [biography, science, non-fiction, informative, emotional, slow-paced, mental-health, adult]
  places: [New Jersey, Massachusetts]
  periods: [the 1950s, the Cold War]
  subjects: [mathematics, genius, madness, a whole life, university]
  prizes: [National Book Critics Circle Award 1998]
  minAge: 15
  contentNotes: [serious-illness, homophobia]
  readAlikes:
    - American Prometheus by Kai Bird
    - Hidden Valley Road by Robert Kolker
    - Einstein by Walter Isaacson
    - The Maniac by Benjamín Labatut
  blurb: John Nash reshaped game theory at twenty-one, and at thirty declined a professorship because he was to be Emperor of Antarctica. For decades he haunted Princeton, leaving messages on blackboards, while his former wife gave him a room.

- title: Reading Lolita in Tehran
  author: Azar Nafisi
  authorCountry: Iran
  otherTitles:
    es: [Leer Lolita en Teherán]
    de: [Lolita lesen in Teheran]
    fr: [Lire Lolita à Téhéran]
    it: [Leggere Lolita a Teheran]
  year: 2003
  pages: 356
  language: en
  reach: 4
  tags: [memoir, non-fiction, reflective, emotional, slow-paced, books, feminism, adult]
  places: [Iran]
  periods: [the 1980s, the 1990s]
  subjects: [books and reading, censorship, women's lives, teachers, revolution]
  minAge: 16
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death]
  readAlikes:
    - Persepolis by Marjane Satrapi
    - The Lion Women of Tehran by Marjan Kamali
    - Infidel by Ayaan Hirsi Ali
    - I Am Malala by Malala Yousafzai
  blurb: Every Thursday morning seven young women came to their former professor's flat, took off their veils and discussed Nabokov and Austen. She also recalls the early days of the revolution, when her class put Gatsby on trial.

- title: Not That Kind of Girl
  author: Lena Dunham
  authorCountry: United States
  year: 2014
  pages: 265
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, reflective, fast-paced, coming-of-age, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [celebrity memoir, life in your twenties, sex and desire, anxiety, body image]
  minAge: 18
  contentNotes: [sexual-violence, eating-disorder]
  readAlikes:
    - Everything I Know About Love by Dolly Alderton
    - How to Be a Woman by Caitlin Moran
    - Yes Please by Amy Poehler
    - Trick Mirror by Jia Tolentino
  blurb: The creator of Girls files dispatches on bad sex, childhood therapists and a job selling expensive baby clothes. She includes her food diary, on the grounds that it is the most humiliating document she owns.

- title: Surely You're Joking, Mr. Feynman!
  author: Richard P. Feynman
  coAuthors: [Ralph Leighton]
  authorCountry: United States
  alsoKnownAs:
    - Surely You're Joking, Mr. Feynman! by Richard Feynman
  otherTitles:
    es: ["¿Está usted de broma, Sr. Feynman?"]
    de: ["Sie belieben wohl zu scherzen, Mr. Feynman!"]
    fr: ["Vous voulez rire, monsieur Feynman !"]
    it: ["Sta scherzando, Mr. Feynman!"]
  year: 1985
  pages: 350
  language: en
  reach: 4
  tags: [memoir, science, non-fiction, funny, inspiring, fast-paced, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [physics, scientists, mischief, genius, nuclear weapons, learning]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - What If? by Randall Munroe
    - American Prometheus by Kai Bird
    - Einstein by Walter Isaacson
    - Lab Girl by Hope Jahren
  blurb: A physicist cracks the safes at Los Alamos for fun, joins a samba band in Rio and gets his best idea from a plate thrown in a cafeteria. His method throughout is to find out for himself and then tell everyone.

- title: American Sniper
  author: Chris Kyle
  coAuthors: [Scott McEwen, Jim DeFelice]
  authorCountry: United States
  year: 2012
  pages: 381
  language: en
  reach: 4
  tags: [memoir, non-fiction, tense, fast-paced, war, adult]
  places: [Iraq]
  periods: [the present day]
  subjects: [soldiers, military history, training, marriage, veterans]
  minAge: 16
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - Lone Survivor by Marcus Luttrell
    - Black Hawk Down by Mark Bowden
    - Can't Hurt Me by David Goggins
    - The Terminal List by Jack Carr
  blurb: A Texan rodeo rider turned Navy SEAL describes four tours of Iraq, much of them spent on rooftops in Fallujah and Ramadi. He offers no apologies. His wife breaks in now and then to say what it was like at home.

- title: Lone Survivor
  author: Marcus Luttrell
  coAuthors: [Patrick Robinson]
  authorCountry: United States
  year: 2007
  pages: 390
  language: en
  reach: 3
  tags: [memoir, non-fiction, tense, emotional, fast-paced, war, survival, adult]
  places: [Afghanistan]
  periods: [the present day]
  subjects: [soldiers, survival, training, mountains, male friendship]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - American Sniper by Chris Kyle
    - Black Hawk Down by Mark Bowden
    - Unbroken by Laura Hillenbrand
    - Can't Hurt Me by David Goggins
  blurb: Four Navy SEALs on an Afghan mountain are stumbled upon by goatherds and let them go. Luttrell gives his account of the fight that followed, and of the Pashtun village whose code of hospitality forbade handing him over.

- title: A Moveable Feast
  author: Ernest Hemingway
  authorCountry: United States
  otherTitles:
    es: [París era una fiesta]
    de: ["Paris, ein Fest fürs Leben"]
    fr: [Paris est une fête]
    it: [Festa mobile]
    pt: [Paris É uma Festa]
  year: 1964
  pages: 192
  language: en
  reach: 4
  tags: [memoir, classics, non-fiction, atmospheric, reflective, medium-paced, books, adult]
  places: [Paris]
  periods: [the 1920s]
  subjects: [writers, living abroad, cafés, writing craft, spare prose]
  minAge: 14
  contentNotes: [addiction, homophobia]
  readAlikes:
    - The Paris Wife by Paula McLain
    - Just Kids by Patti Smith
    - Down and Out in Paris and London by George Orwell
    - The Sun Also Rises by Ernest Hemingway
  blurb: Near the end of his life Hemingway remembers being young and hungry in Paris, writing in cafés and borrowing books from Sylvia Beach. He repays the kindness of Gertrude Stein and Scott Fitzgerald with considerable malice.

- title: The Color of Water
  author: James McBride
  authorCountry: United States
  year: 1995
  pages: 291
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, medium-paced, race, family, adult]
  places: [New York City, Virginia]
  periods: [the 20th century]
  subjects: [mothers and sons, Black lives, Jewish life, family secrets, racism]
  minAge: 14
  contentNotes: [sexual-violence, child-abuse, death, racism]
  readAlikes:
    - Born a Crime by Trevor Noah
    - Dreams from My Father by Barack Obama
    - The Glass Castle by Jeannette Walls
    - Deacon King Kong by James McBride
  blurb: Asked by her twelve Black children whether she was white, Ruth McBride said she was light-skinned and changed the subject. In alternate chapters with her son, she at last tells how a rabbi's daughter came to found a Baptist church.

- title: Lucky
  author: Alice Sebold
  authorCountry: United States
  year: 1999
  pages: 243
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, emotional, medium-paced, courtroom, adult]
  places: [New York State]
  periods: [the 1980s]
  subjects: [trauma, university, courtroom drama, resilience]
  minAge: 18
  contentNotes: [sexual-violence, violence, addiction, racism]
  readAlikes:
    - Know My Name by Chanel Miller
    - Hunger by Roxane Gay
    - Girl, Interrupted by Susanna Kaysen
    - Speak by Laurie Halse Anderson
  blurb: Sebold was raped as a first-year student at Syracuse, and told by police that she was lucky. She describes the attack, its aftermath and the trial. The man convicted, Anthony Broadwater, was innocent and was exonerated in 2021.

- title: A Stolen Life
  author: Jaycee Dugard
  authorCountry: United States
  year: 2011
  pages: 273
  language: en
  reach: 3
  tags: [memoir, true-crime, non-fiction, dark, sad, fast-paced, survival, adult]
  places: [California]
  periods: [the 1990s, the present day]
  subjects: [kidnapping, abuse, trauma, motherhood, resilience]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, animal-death, addiction]
  readAlikes:
    - Room by Emma Donoghue
    - A Child Called "It" by Dave Pelzer
    - Know My Name by Chanel Miller
    - If You Tell by Gregg Olsen
  blurb: Taken on her way to the school bus at eleven, Dugard was kept for eighteen years in a back garden that parole officers never searched properly. She tells it in her own plain words, with pages from the journal she kept about her cat.

- title: How to Be a Woman
  author: Caitlin Moran
  authorCountry: England
  year: 2011
  pages: 312
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, fast-paced, feminism, coming-of-age, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [feminism, body image, working-class life, motherhood, personal essays]
  minAge: 16
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Bad Feminist by Roxane Gay
    - Everything I Know About Love by Dolly Alderton
    - Bossypants by Tina Fey
    - Shrill by Lindy West
  blurb: Starting from her thirteenth birthday in a crowded Wolverhampton council house, Moran takes on bras, waxing, weddings, childbirth and abortion. Her test for sexism is to ask whether the men are having to do it too.

- title: Life
  author: Keith Richards
  coAuthors: [James Fox]
  authorCountry: England
  year: 2010
  pages: 564
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, dark, medium-paced, music, adult]
  places: [England, France, United States]
  periods: [the 1960s, the 1970s]
  subjects: [rock and pop, celebrity memoir, addiction, fame, male friendship]
  minAge: 18
  contentNotes: [violence, death, child-death, addiction]
  readAlikes:
    - Me by Elton John
    - Born to Run by Bruce Springsteen
    - Just Kids by Patti Smith
    - The Storyteller by Dave Grohl
  blurb: A Dartford choirboy meets Mick Jagger on a railway platform and remembers a surprising amount of what followed. He is exact about five-string tuning, heroin, the failings of his singer and how to cook bangers and mash.

- title: Same Kind of Different as Me
  author: Ron Hall
  coAuthors: [Denver Moore, Lynn Vincent]
  authorCountry: United States
  year: 2006
  pages: 245
  language: en
  reach: 3
  tags: [memoir, religion, non-fiction, inspiring, emotional, medium-paced, friendship, race, adult]
  places: [Texas, Louisiana]
  subjects: [unlikely friendship, homelessness, Christianity, cancer, racism]
  minAge: 14
  contentNotes: [violence, death, serious-illness, racism]
  readAlikes:
    - Have a Little Faith by Mitch Albom
    - The Hiding Place by Corrie ten Boom
    - Just Mercy by Bryan Stevenson
    - Tuesdays with Morrie by Mitch Albom
  blurb: An art dealer is marched by his wife to serve meals at a Fort Worth mission, and told to befriend its most frightening regular. The man, once a Louisiana sharecropper, wants to know if this friendship will be catch and release.

- title: Wild Swans
  author: Jung Chang
  authorCountry: China
  otherTitles:
    es: [Cisnes salvajes]
    de: [Wilde Schwäne]
    fr: [Les Cygnes sauvages]
    it: [Cigni selvatici]
    pt: [Cisnes Selvagens]
  year: 1991
  pages: 562
  language: en
  reach: 4
  tags: [memoir, history, biography, non-fiction, emotional, informative, slow-paced, family, adult]
  places: [China]
  periods: [the 20th century]
  subjects: [the Cultural Revolution, communism, mothers and daughters, family saga, women's lives]
  minAge: 15
  contentNotes: [violence, torture, death, child-death, pregnancy-loss, suicide]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - Pachinko by Min Jin Lee
    - First They Killed My Father by Loung Ung
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: Her grandmother had bound feet and was given to a warlord; her mother joined the Communists; she herself was briefly a Red Guard. Three lives take in China's century, as the Party turns on the parents who gave it everything.

- title: Born Standing Up
  author: Steve Martin
  authorCountry: United States
  alsoKnownAs:
    - "Born Standing Up: A Comic's Life by Steve Martin"
  year: 2007
  pages: 207
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, reflective, fast-paced, adult]
  places: [California]
  periods: [the 1960s, the 1970s]
  subjects: [stand-up comedy, celebrity memoir, fame, fathers and sons, stage magic]
  minAge: 14
  contentNotes: [child-abuse, death]
  readAlikes:
    - Bossypants by Tina Fey
    - Yes Please by Amy Poehler
    - Born a Crime by Trevor Noah
    - On Writing by Stephen King
  blurb: Martin began by selling guidebooks at Disneyland at ten, and spent years in empty clubs working out comedy without punchlines. He explains how he came to fill arenas in a white suit, and why he then stopped for good.

- title: Twelve Years a Slave
  author: Solomon Northup
  authorCountry: United States
  alsoKnownAs:
    - 12 Years a Slave by Solomon Northup
  otherTitles:
    es: [Doce años de esclavitud]
    it: [12 anni schiavo]
    pt: [Doze Anos de Escravidão]
  year: 1853
  pages: 256
  language: en
  reach: 4
  tags: [memoir, classics, history, non-fiction, dark, emotional, medium-paced, race, adult]
  places: [Louisiana]
  periods: [the 19th century]
  subjects: [slavery, kidnapping, Black lives, racism, survival]
  minAge: 15
  contentNotes: [sexual-violence, violence, torture, death, racism]
  readAlikes:
    - Narrative of the Life of Frederick Douglass by Frederick Douglass
    - The Underground Railroad by Colson Whitehead
    - Kindred by Octavia E. Butler
    - James by Percival Everett
  blurb: A free Black violinist from New York accepts a job with a circus and wakes in chains within sight of the Capitol. He records names, places and the daily weighing of cotton, and the years it took to get one letter posted.

- title: Narrative of the Life of Frederick Douglass
  author: Frederick Douglass
  authorCountry: United States
  year: 1845
  pages: 158
  language: en
  reach: 4
  tags: [memoir, classics, history, non-fiction, inspiring, dark, medium-paced, race, adult]
  places: [Maryland]
  periods: [the 19th century]
  subjects: [slavery, Black lives, education, escape, racism]
  minAge: 14
  contentNotes: [child-abuse, violence, torture, death, racism]
  readAlikes:
    - Twelve Years a Slave by Solomon Northup
    - The Autobiography of Malcolm X by Malcolm X
    - The Fire Next Time by James Baldwin
    - James by Percival Everett
  blurb: Overhearing his master say that reading would spoil a slave, a boy in Baltimore starts trading bread for lessons. Seven years after escaping, he published this, naming his owners while they could still have reclaimed him.

- title: Infidel
  author: Ayaan Hirsi Ali
  authorCountry: Somalia
  year: 2006
  pages: 353
  language: en
  reach: 3
  tags: [memoir, religion, politics, non-fiction, challenging, emotional, medium-paced, feminism, migration, adult]
  places: [Somalia, Kenya, Netherlands]
  periods: [the 20th century]
  subjects: [Islam, faith and doubt, women's lives, refugees, religious extremism]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death]
  readAlikes:
    - Reading Lolita in Tehran by Azar Nafisi
    - Educated by Tara Westover
    - Knife by Salman Rushdie
    - I Am Malala by Malala Yousafzai
  blurb: A devout Somali girl, on her way to an arranged marriage in Canada, takes a train to the Netherlands instead. She goes from cleaner to member of parliament, renounces Islam and ends up living under armed guard.

- title: Catherine the Great
  author: Robert K. Massie
  authorCountry: United States
  year: 2011
  pages: 625
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, medium-paced, court-intrigue, adult]
  places: [St Petersburg]
  periods: [the 18th century]
  subjects: [kings and queens, court intrigue, a whole life, empire, power]
  minAge: 15
  contentNotes: [violence, death, pregnancy-loss]
  readAlikes:
    - Cleopatra by Stacy Schiff
    - The Romanovs by Simon Sebag Montefiore
    - Nicholas and Alexandra by Robert K. Massie
    - Marie Antoinette by Antonia Fraser
  blurb: A minor German princess is sent to Russia at fourteen to marry an heir who takes toy soldiers to bed. She learns the language, bides her time for eighteen years, then borrows a guardsman's uniform and takes his throne.

- title: Cleopatra
  author: Stacy Schiff
  authorCountry: United States
  alsoKnownAs:
    - "Cleopatra: A Life by Stacy Schiff"
  year: 2010
  pages: 368
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, slow-paced, court-intrigue, adult]
  places: [Egypt, Rome]
  periods: [Ancient Egypt, Ancient Rome]
  subjects: [kings and queens, power, a whole life, political intrigue, women's lives]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - SPQR by Mary Beard
    - Catherine the Great by Robert K. Massie
    - Rubicon by Tom Holland
    - The Rise and Fall of Ancient Egypt by Toby Wilkinson
  blurb: She was Greek, spoke nine languages and was the richest person in the Mediterranean, yet her story was written by Roman enemies who preferred a seductress. Schiff recovers the working monarch, and has doubts about the asp.

- title: John Adams
  author: David McCullough
  authorCountry: United States
  year: 2001
  pages: 751
  language: en
  reach: 4
  tags: [biography, history, politics, non-fiction, informative, inspiring, slow-paced, marriage, adult]
  places: [Massachusetts, Philadelphia, France]
  periods: [the American Revolution]
  subjects: [American presidents, a whole life, diplomacy, marriage, revolution]
  prizes: [Pulitzer Prize 2002]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - Alexander Hamilton by Ron Chernow
    - Team of Rivals by Doris Kearns Goodwin
    - 1776 by David McCullough
    - Benjamin Franklin by Walter Isaacson
  blurb: Stout, honest and unable to keep quiet, Adams defended British soldiers in court and then argued Congress into independence. His life is told through his letters to Abigail and to Jefferson, the friend and rival who died on the same day.

- title: What I Talk About When I Talk About Running
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [De qué hablo cuando hablo de correr]
    de: ["Wovon ich rede, wenn ich vom Laufen rede"]
    fr: [Autoportrait de l'auteur en coureur de fond]
    it: [L'arte di correre]
    ja: [走ることについて語るときに僕の語ること]
  year: 2007
  pages: 180
  language: en
  reach: 4
  tags: [memoir, non-fiction, reflective, inspiring, medium-paced, sport, translated, adult]
  places: [Japan, Hawaii, Massachusetts]
  periods: [the present day]
  subjects: [running, writers, habits, midlife, writing craft]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Born to Run by Christopher McDougall
    - On Writing by Stephen King
    - Barbarian Days by William Finnegan
    - Shoe Dog by Phil Knight
  blurb: Murakami sold his jazz bar to write, gave up sixty cigarettes a day and began running. Training for the New York marathon, he thinks about stamina, getting slower and the time he ran alone from Athens to Marathon in high summer.

- title: Mountains Beyond Mountains
  author: Tracy Kidder
  authorCountry: United States
  year: 2003
  pages: 333
  language: en
  reach: 3
  tags: [biography, health, non-fiction, inspiring, informative, medium-paced, medicine, adult]
  places: [Haiti, Peru, Boston]
  periods: [the 1990s]
  subjects: [doctors and nurses, poverty, epidemics, activism, inequality]
  minAge: 14
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - Everything Is Tuberculosis by John Green
    - Being Mortal by Atul Gawande
    - Just Mercy by Bryan Stevenson
    - The Spirit Catches You and You Fall Down by Anne Fadiman
  blurb: Paul Farmer commuted between Harvard and a clinic in Haiti, and would walk seven hours to see one patient. Kidder pants along behind, as the doctor takes on drug-resistant tuberculosis and everyone who calls treating it uneconomic.

- title: Under the Tuscan Sun
  author: Frances Mayes
  authorCountry: United States
  otherTitles:
    es: [Bajo el sol de Toscana]
    it: [Sotto il sole della Toscana]
    pt: [Sob o Sol da Toscana]
  year: 1996
  pages: 304
  language: en
  reach: 4
  tags: [travel, memoir, food, non-fiction, cosy, atmospheric, slow-paced, adult]
  places: [Tuscany]
  periods: [the 1990s]
  subjects: [living abroad, cooking, gardening, starting over, rural life]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Year in Provence by Peter Mayle
    - Eat, Pray, Love by Elizabeth Gilbert
    - My Life in France by Julia Child
    - Taste by Stanley Tucci
  blurb: A San Francisco professor sinks her savings into an abandoned villa outside Cortona, with scorpions and overgrown olive terraces. Summers go on wells, walls and long lunches, for which she supplies the recipes.

- title: Seriously... I'm Kidding
  author: Ellen DeGeneres
  authorCountry: United States
  year: 2011
  pages: 241
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [celebrity memoir, absurd humour, film and television, personal essays]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Bossypants by Tina Fey
    - Yes Please by Amy Poehler
    - Is Everyone Hanging Out Without Me? by Mindy Kaling
    - Born Standing Up by Steve Martin
  blurb: The talk-show host wanders through punctuality, meditation, gambling and her season on American Idol, seldom finishing the thought she started. Some chapters are a few lines long, and one is for colouring in.

- title: My Family and Other Animals
  author: Gerald Durrell
  authorCountry: England
  otherTitles:
    es: [Mi familia y otros animales]
    it: [La mia famiglia e altri animali]
  year: 1956
  pages: 273
  language: en
  series: The Corfu Trilogy
  position: 1
  reach: 4
  tags: [memoir, nature, classics, non-fiction, funny, cosy, medium-paced, family, animals, adult]
  places: [the Greek islands]
  periods: [the 1930s]
  subjects: [childhood, living abroad, nature writing, island, siblings, insects]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - All Creatures Great and Small by James Herriot
    - A Year in Provence by Peter Mayle
    - Raising Hare by Chloe Dalton
    - The Life and Times of the Thunderbolt Kid by Bill Bryson
    - Under the Tuscan Sun by Frances Mayes
  blurb: Fed up with the English weather, the Durrells move to Corfu, where ten-year-old Gerry's education is largely left to the wildlife. His mother copes vaguely with three older children, a run of villas and the scorpions he keeps in a matchbox.

- title: The Shepherd's Life
  author: James Rebanks
  authorCountry: England
  year: 2015
  pages: 293
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, atmospheric, medium-paced, family, animals, adult]
  places: [the Lake District]
  subjects: [farming, rural life, farm animals, fathers and sons, nature writing]
  minAge: 14
  contentNotes: [animal-death, death]
  readAlikes:
    - All Creatures Great and Small by James Herriot
    - H Is for Hawk by Helen Macdonald
    - Raising Hare by Chloe Dalton
    - The Salt Path by Raynor Winn
    - Animal, Vegetable, Miracle by Barbara Kingsolver
  blurb: Rebanks's family has kept sheep in the Lake District for six hundred years, and his teachers thought it a waste of a life. He goes through the seasons of clipping, sales, snow and lambing, with a detour to Oxford and a running fight with his father.

- title: The Liars' Club
  author: Mary Karr
  authorCountry: United States
  year: 1995
  pages: 320
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, funny, medium-paced, family, coming-of-age, adult]
  places: [Texas, Colorado]
  periods: [the 1960s]
  subjects: [dysfunctional family, childhood, alcoholism, mothers and daughters, family secrets]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, addiction, domestic-abuse, serious-illness, death]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Running with Scissors by Augusten Burroughs
    - Angela's Ashes by Frank McCourt
    - Educated by Tara Westover
    - Don't Let's Go to the Dogs Tonight by Alexandra Fuller
  blurb: In an East Texas refinery town, Karr's father tells tall stories at the Legion and her much-married mother paints, drinks and is what locals call Nervous. One night when Mary is seven the sheriff comes, and for years nobody will say why.

- title: The Boy Who Harnessed the Wind
  author: William Kamkwamba
  coAuthors: [Bryan Mealer]
  authorCountry: Malawi
  year: 2009
  pages: 273
  language: en
  reach: 3
  tags: [memoir, science, non-fiction, inspiring, hopeful, medium-paced, survival, family, adult]
  places: [Malawi]
  periods: [the present day]
  subjects: [inventions, poverty, education, energy, village life, engineering]
  minAge: 13
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - I Am Malala by Malala Yousafzai
    - Born a Crime by Trevor Noah
    - Long Walk to Freedom by Nelson Mandela
    - Mountains Beyond Mountains by Tracy Kidder
    - Educated by Tara Westover
  blurb: Famine leaves William's family with no money for school fees, so at fourteen he goes to the library instead. Working from the diagrams in an English textbook, he builds a windmill out of a tractor fan and a bicycle, while the village decides he is mad.

- title: Year of Yes
  author: Shonda Rhimes
  authorCountry: United States
  year: 2015
  pages: 311
  language: en
  reach: 3
  tags: [memoir, self-help, non-fiction, funny, inspiring, fast-paced, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [confidence, film and television, motherhood, celebrity memoir, Black lives]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Bossypants by Tina Fey
    - Why Not Me? by Mindy Kaling
    - Untamed by Glennon Doyle
    - Becoming by Michelle Obama
    - Yes Please by Amy Poehler
  blurb: "The creator of Grey's Anatomy ran Thursday night television and hid from everything else, until her sister muttered that she never agreed to anything. For a year she accepts whatever scares her: speeches, chat shows, compliments and playing with her children."

- title: Beautiful Boy
  author: David Sheff
  authorCountry: United States
  year: 2008
  pages: 326
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, sad, medium-paced, family, mental-health, adult]
  places: [California]
  periods: [the 1990s, the present day]
  subjects: [addiction, fathers and sons, drugs, parenting, guilt]
  minAge: 16
  contentNotes: [addiction, serious-illness]
  readAlikes:
    - A Million Little Pieces by James Frey
    - Dry by Augusten Burroughs
    - Hidden Valley Road by Robert Kolker
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
    - Empire of Pain by Patrick Radden Keefe
  blurb: Nic was a bright, funny boy who surfed and wrote; on methamphetamine he stole eight dollars from his little brother. His father, a journalist, records the rehabs, relapses and nights by the phone, and researches everything in the hope that it will help.

- title: An Unquiet Mind
  author: Kay Redfield Jamison
  authorCountry: United States
  year: 1995
  pages: 223
  language: en
  reach: 3
  tags: [memoir, psychology, non-fiction, emotional, informative, medium-paced, mental-health, medicine, adult]
  places: [Los Angeles]
  subjects: [mental health, madness, depression, therapy, scientists]
  minAge: 16
  contentNotes: [suicide, death]
  readAlikes:
    - Girl, Interrupted by Susanna Kaysen
    - Brain on Fire by Susannah Cahalan
    - Prozac Nation by Elizabeth Wurtzel
    - A Beautiful Mind by Sylvia Nasar
    - Reasons to Stay Alive by Matt Haig
  blurb: Within months of joining the psychiatry faculty at UCLA, Jamison was manic and buying up snakebite kits. An authority on bipolar disorder describes having it, including why she, of all people, kept giving up the lithium that kept her alive.

- title: Wow, No Thank You
  author: Samantha Irby
  authorCountry: United States
  year: 2020
  pages: 319
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, fast-paced, lgbtq, marriage, adult]
  places: [Michigan, Chicago]
  periods: [the present day]
  subjects: [personal essays, midlife, chronic illness, humour, LGBTQ lives, Black lives]
  minAge: 17
  contentNotes: [serious-illness]
  readAlikes:
    - Shrill by Lindy West
    - Let's Pretend This Never Happened by Jenny Lawson
    - Me Talk Pretty One Day by David Sedaris
    - Bad Feminist by Roxane Gay
    - Furiously Happy by Jenny Lawson
  blurb: Irby is turning forty, has left Chicago for a wife and a house in Michigan, and would rather not go out. She reports on making friends as an adult, bluffing through Hollywood meetings and, in full, the doings of her bowels.

- title: Garlic and Sapphires
  author: Ruth Reichl
  authorCountry: United States
  year: 2005
  pages: 334
  language: en
  reach: 3
  tags: [memoir, food, non-fiction, funny, lighthearted, medium-paced, adult]
  places: [New York City]
  periods: [the 1990s]
  subjects: [restaurants, disguise, journalists, cooking]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - My Life in France by Julia Child
    - Taste by Stanley Tucci
    - Julie and Julia by Julie Powell
    - Be Ready When the Luck Happens by Ina Garten
  blurb: Every kitchen in New York has the new Times critic's photograph pinned up, so she buys some wigs. As dowdy Molly, blonde Chloe and her own late mother, Reichl finds out how grand restaurants treat nobodies, and who she becomes in each disguise.

- title: First They Killed My Father
  author: Loung Ung
  authorCountry: Cambodia
  year: 2000
  pages: 238
  language: en
  reach: 3
  tags: [memoir, history, non-fiction, sad, dark, medium-paced, war, survival, family, adult]
  places: [Cambodia]
  periods: [the 1970s]
  subjects: [genocide, childhood, child narrator, communism, siblings, refugees]
  minAge: 16
  contentNotes: [violence, death, child-death, sexual-violence, gore, torture]
  readAlikes:
    - A Long Way Gone by Ishmael Beah
    - Wild Swans by Jung Chang
    - Night by Elie Wiesel
    - In Order to Live by Yeonmi Park
    - Nothing to Envy by Barbara Demick
  blurb: "Loung is five when the Khmer Rouge empty Phnom Penh, and must never let slip that her father worked for the government. She tells it as the child saw it: the labour camps, the hunger and her mother's decision that the children are safer apart."

- title: Reasons to Stay Alive
  author: Matt Haig
  authorCountry: England
  year: 2015
  pages: 266
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, hopeful, emotional, fast-paced, mental-health, adult]
  places: [England, Spain]
  subjects: [depression, anxiety, resilience, fragments, books and reading]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - Furiously Happy by Jenny Lawson
    - An Unquiet Mind by Kay Redfield Jamison
    - Wintering by Katherine May
    - Why Has Nobody Told Me This Before? by Julie Smith
    - Prozac Nation by Elizabeth Wurtzel
  blurb: At twenty-four Haig stood near a cliff edge in Ibiza, and afterwards could not get to the corner shop alone. In lists, short chapters and conversations with his younger self, he describes depression and panic and what slowly helped.

- title: Wishful Drinking
  author: Carrie Fisher
  authorCountry: United States
  year: 2008
  pages: 163
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, fast-paced, mental-health, family, adult]
  places: [Los Angeles]
  subjects: [celebrity memoir, Hollywood, addiction, mothers and daughters, dark comedy]
  minAge: 16
  contentNotes: [addiction, death]
  readAlikes:
    - Furiously Happy by Jenny Lawson
    - Bossypants by Tina Fey
    - Born Standing Up by Steve Martin
    - I'm Glad My Mom Died by Jennette McCurdy
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
  blurb: Electroconvulsive therapy having mislaid some of her memories, Fisher goes over what is left. Her father ran off with Elizabeth Taylor, George Lucas made her a shampoo bottle, and she is the illustration for bipolar disorder in a textbook.

- title: Down and Out in Paris and London
  author: George Orwell
  realNames: [Eric Arthur Blair]
  authorCountry: England
  otherTitles:
    es: [Sin blanca en París y Londres]
    de: [Erledigt in Paris und London]
    fr: [Dans la dèche à Paris et à Londres]
  year: 1933
  pages: 228
  language: en
  reach: 4
  tags: [memoir, classics, non-fiction, informative, funny, medium-paced, class, adult]
  places: [Paris, London]
  periods: [the 1920s]
  subjects: [poverty, homelessness, restaurants, working-class life, hotel]
  minAge: 16
  contentNotes: [racism, sexual-violence, homophobia]
  readAlikes:
    - Nickel and Dimed by Barbara Ehrenreich
    - A Moveable Feast by Ernest Hemingway
    - Kitchen Confidential by Anthony Bourdain
    - Angela's Ashes by Frank McCourt
    - Evicted by Matthew Desmond
  blurb: Robbed and out of work, Orwell pawns his clothes and washes dishes in the filthy cellars of a smart Paris hotel. Back in England he joins the tramps walking from one workhouse to the next, and finds poverty chiefly complicated and boring.

- title: Shrill
  author: Lindy West
  authorCountry: United States
  year: 2016
  pages: 260
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, inspiring, fast-paced, feminism, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [body image, feminism, the internet, stand-up comedy, personal essays]
  minAge: 16
  contentNotes: [sexual-violence, death, serious-illness]
  readAlikes:
    - Bad Feminist by Roxane Gay
    - How to Be a Woman by Caitlin Moran
    - Hunger by Roxane Gay
    - Wow, No Thank You by Samantha Irby
    - Men Explain Things to Me by Rebecca Solnit
  blurb: West spent her childhood trying to take up less room, and has since thought better of it. She writes about being fat on aeroplanes, arguing with comedians over rape jokes and talking to the troll who impersonated her dead father.

- title: Born to Run
  author: Bruce Springsteen
  authorCountry: United States
  year: 2016
  pages: 510
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, inspiring, medium-paced, music, family, class, adult]
  places: [New Jersey]
  subjects: [rock and pop, celebrity memoir, fathers and sons, depression, working-class life]
  minAge: 15
  contentNotes: [addiction, death]
  readAlikes:
    - Life by Keith Richards
    - Chronicles by Bob Dylan
    - The Storyteller by Dave Grohl
    - Just Kids by Patti Smith
    - Me by Elton John
  blurb: The bard of cars and factories admits that he could not drive until his twenties and never held a proper job. Springsteen covers the Jersey Shore bars and the E Street Band, a father silent in the dark kitchen, and the depression he inherited from him.

- title: Barbarian Days
  author: William Finnegan
  authorCountry: United States
  year: 2015
  pages: 447
  language: en
  reach: 3
  tags: [memoir, travel, non-fiction, reflective, atmospheric, slow-paced, sport, coming-of-age, adult]
  places: [Hawaii, California, the Pacific islands]
  subjects: [surfing, obsession, the ocean, male friendship, travel]
  prizes: [Pulitzer Prize 2016]
  minAge: 16
  contentNotes: [violence, racism]
  readAlikes:
    - What I Talk About When I Talk About Running by Haruki Murakami
    - Open by Andre Agassi
    - Into the Wild by Jon Krakauer
    - Touching the Void by Joe Simpson
    - Wild by Cheryl Strayed
  blurb: A New Yorker war reporter owns up to the other thing he has done with his life. From a Honolulu boyhood to an empty island in Fiji and the winter seas off San Francisco, he studies each wave like a text and wonders what the habit has cost.

- title: A Year in Provence
  author: Peter Mayle
  authorCountry: England
  otherTitles:
    de: [Mein Jahr in der Provence]
    fr: [Une année en Provence]
  year: 1989
  pages: 207
  language: en
  reach: 4
  tags: [travel, memoir, food, non-fiction, funny, cosy, medium-paced, adult]
  places: [Provence]
  periods: [the 1980s]
  subjects: [living abroad, village life, wine and drink, culture clash, starting over]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Under the Tuscan Sun by Frances Mayes
    - My Life in France by Julia Child
    - My Family and Other Animals by Gerald Durrell
    - Notes from a Small Island by Bill Bryson
    - Taste by Stanley Tucci
  blurb: An English advertising man and his wife buy a farmhouse in the Lubéron, and the builders promise to be finished shortly. Month by month come the mistral, truffle dealers, a goat race and self-invited guests, with everything stopping for lunch.

- title: Naked
  author: David Sedaris
  authorCountry: United States
  year: 1997
  pages: 291
  language: en
  reach: 4
  tags: [essays, memoir, non-fiction, funny, medium-paced, family, lgbtq, adult]
  places: [North Carolina]
  periods: [the 1960s, the 1970s]
  subjects: [personal essays, dysfunctional family, dark comedy, growing up, LGBTQ lives]
  minAge: 16
  contentNotes: [homophobia, racism, serious-illness, addiction]
  readAlikes:
    - Running with Scissors by Augusten Burroughs
    - Let's Pretend This Never Happened by Jenny Lawson
    - Wow, No Thank You by Samantha Irby
    - The Liars' Club by Mary Karr
    - Me Talk Pretty One Day by David Sedaris
  blurb: Young David licks light switches, and his mother does impressions of it for his teachers. He goes on to hitch-hike, pick apples and spend a week at a nudist trailer park, where the main thing to remember is a towel.

- title: Dress Your Family in Corduroy and Denim
  author: David Sedaris
  authorCountry: United States
  year: 2004
  pages: 257
  language: en
  reach: 4
  tags: [essays, memoir, non-fiction, funny, fast-paced, family, lgbtq, adult]
  places: [North Carolina, France]
  subjects: [personal essays, siblings, dysfunctional family, dark comedy, LGBTQ lives]
  minAge: 16
  contentNotes: [homophobia, animal-death]
  readAlikes:
    - Running with Scissors by Augusten Burroughs
    - Let's Pretend This Never Happened by Jenny Lawson
    - Wow, No Thank You by Samantha Irby
    - The Life and Times of the Thunderbolt Kid by Bill Bryson
    - Calypso by David Sedaris
  blurb: Locked out in the snow by their mother, the Sedaris children persuade the youngest to lie in the road. There is also a beach house that is never bought, a brother's wedding, and the growing reluctance of relatives to tell David anything.

- title: When You Are Engulfed in Flames
  author: David Sedaris
  authorCountry: United States
  year: 2008
  pages: 323
  language: en
  reach: 4
  tags: [essays, memoir, non-fiction, funny, medium-paced, lgbtq, adult]
  places: [France, Tokyo, New York City]
  subjects: [personal essays, living abroad, midlife, dark comedy, LGBTQ lives]
  minAge: 16
  contentNotes: [addiction, death]
  readAlikes:
    - Wow, No Thank You by Samantha Irby
    - Furiously Happy by Jenny Lawson
    - I'm a Stranger Here Myself by Bill Bryson
    - Running with Scissors by Augusten Burroughs
    - Calypso by David Sedaris
  blurb: Sedaris buys his boyfriend a human skeleton, fattens up the spiders in their Normandy house and sneezes a cough sweet on to a hostile fellow passenger. Finally he gives up smoking, by the simple method of moving to Tokyo.

- title: Let's Explore Diabetes with Owls
  author: David Sedaris
  authorCountry: United States
  year: 2013
  pages: 275
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, fast-paced, family, adult]
  places: [England, France, North Carolina]
  subjects: [personal essays, travel, fathers and sons, living abroad, dark comedy]
  minAge: 16
  contentNotes: [animal-death, homophobia, racism]
  readAlikes:
    - Let's Pretend This Never Happened by Jenny Lawson
    - Wow, No Thank You by Samantha Irby
    - Notes from a Small Island by Bill Bryson
    - Bossypants by Tina Fey
    - Calypso by David Sedaris
  blurb: In search of a stuffed owl for Valentine's Day, Sedaris meets a taxidermist who sees straight into his soul. Elsewhere he enjoys French dentistry and a colonoscopy, picks up litter in Sussex and fails again to impress his father.

- title: Holidays on Ice
  author: David Sedaris
  authorCountry: United States
  year: 1997
  pages: 176
  language: en
  reach: 3
  tags: [essays, short-stories, satire, funny, dark, fast-paced, adult]
  places: [New York City]
  subjects: [Christmas, dark comedy, personal essays, social satire, consumerism]
  minAge: 16
  contentNotes: [child-death, racism]
  readAlikes:
    - Me Talk Pretty One Day by David Sedaris
    - Let's Pretend This Never Happened by Jenny Lawson
    - Running with Scissors by Augusten Burroughs
    - Wow, No Thank You by Samantha Irby
    - Wishful Drinking by Carrie Fisher
  blurb: At thirty-three Sedaris took a job as Crumpet, an elf at Macy's, and kept a diary of the parents. It comes with some ill-natured seasonal fiction, including a family newsletter that turns sinister and a critic's merciless notices of school nativity plays.

- title: Happy-Go-Lucky
  author: David Sedaris
  authorCountry: United States
  year: 2022
  pages: 272
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, dark, medium-paced, family, grief, adult]
  places: [New York City, North Carolina]
  periods: [the present day]
  subjects: [personal essays, fathers and sons, old age, siblings, dark comedy]
  minAge: 16
  contentNotes: [death, suicide, child-abuse]
  readAlikes:
    - Wow, No Thank You by Samantha Irby
    - I'm Glad My Mom Died by Jennette McCurdy
    - Wishful Drinking by Carrie Fisher
    - Furiously Happy by Jenny Lawson
    - Calypso by David Sedaris
  blurb: Lockdown deprives Sedaris of audiences and shops, and a hurricane sees to the beach house. Meanwhile his father, at ninety-eight, has turned unaccountably pleasant, leaving David unsure what to do with a lifetime's grievances.

- title: The Story of My Life
  author: Helen Keller
  authorCountry: United States
  year: 1903
  pages: 240
  language: en
  reach: 4
  tags: [memoir, classics, non-fiction, inspiring, hopeful, slow-paced, coming-of-age, adult]
  places: [Alabama, Massachusetts]
  periods: [the 19th century]
  subjects: [deafness, blindness, education, teachers, language, disability]
  minAge: 13
  contentNotes: [serious-illness]
  readAlikes:
    - The Diary of a Young Girl by Anne Frank
    - The Diving Bell and the Butterfly by Jean-Dominique Bauby
    - I Am Malala by Malala Yousafzai
    - Narrative of the Life of Frederick Douglass by Frederick Douglass
    - The Boy Who Harnessed the Wind by William Kamkwamba
  blurb: Left deaf and blind at nineteen months, Keller was a furious child until Anne Sullivan held her hand under a pump and spelled out water. Writing as a Radcliffe student, she recalls getting hold of language, and then of every book she could.

- title: Dry
  author: Augusten Burroughs
  authorCountry: United States
  year: 2003
  pages: 293
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, dark, fast-paced, lgbtq, mental-health, adult]
  places: [New York City, Minnesota]
  periods: [the 1990s]
  subjects: [alcoholism, addiction, dark comedy, LGBTQ lives, the AIDS crisis]
  minAge: 17
  contentNotes: [addiction, death, serious-illness, sexual-violence, child-abuse]
  readAlikes:
    - A Million Little Pieces by James Frey
    - Wishful Drinking by Carrie Fisher
    - Beautiful Boy by David Sheff
    - Naked by David Sedaris
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
  blurb: Told by his advertising agency to dry out or leave, Burroughs picks a gay rehab in Minnesota, expecting good lighting. The hard part comes after thirty days, back in Manhattan with a flat full of empties, a dangerous crush and a best friend who is ill.

- title: The Life and Times of the Thunderbolt Kid
  author: Bill Bryson
  authorCountry: United States
  year: 2006
  pages: 270
  language: en
  reach: 3
  tags: [memoir, history, non-fiction, funny, lighthearted, medium-paced, coming-of-age, family, adult]
  places: [Iowa]
  periods: [the 1950s]
  subjects: [childhood, growing up, social history, mischief, humour]
  minAge: 14
  contentNotes: []
  readAlikes:
    - My Family and Other Animals by Gerald Durrell
    - Me Talk Pretty One Day by David Sedaris
    - Sh*t My Dad Says by Justin Halpern
    - Born Standing Up by Steve Martin
    - Dress Your Family in Corduroy and Denim by David Sedaris
  blurb: In 1950s Des Moines cigarettes are good for you, atom bombs are a spectator sport and Billy Bryson's mother burns every meal. Finding an old jersey with a thunderbolt on it, he concludes that he is from another planet and can vaporise teachers.

- title: Truman
  author: David McCullough
  authorCountry: United States
  year: 1992
  pages: 1120
  language: en
  reach: 3
  tags: [biography, history, politics, non-fiction, informative, inspiring, slow-paced, war, adult]
  places: [Missouri, Washington DC]
  periods: [the 1940s, the Cold War]
  subjects: [American presidents, a whole life, leadership, elections, nuclear weapons]
  prizes: [Pulitzer Prize 1993]
  minAge: 15
  contentNotes: [death, violence, racism]
  readAlikes:
    - Team of Rivals by Doris Kearns Goodwin
    - American Prometheus by Kai Bird
    - Alexander Hamilton by Ron Chernow
    - John Adams by David McCullough
    - A Promised Land by Barack Obama
  blurb: A Missouri farmer and failed haberdasher had been vice-president for under three months when Roosevelt died, and had not been told about the bomb. McCullough follows him through Potsdam, Korea and the 1948 election that everyone knew he would lose.

- title: Committed
  author: Elizabeth Gilbert
  authorCountry: United States
  year: 2010
  pages: 285
  language: en
  reach: 3
  tags: [memoir, travel, non-fiction, reflective, informative, medium-paced, marriage, adult]
  places: [Southeast Asia]
  periods: [the present day]
  subjects: [marriage, divorce, social history, immigration, women's lives]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Eat, Pray, Love by Elizabeth Gilbert
    - Untamed by Glennon Doyle
    - Mating in Captivity by Esther Perel
    - All About Love by bell hooks
    - Under the Tuscan Sun by Frances Mayes
  blurb: Gilbert and her Brazilian partner, both scarred by divorce, swore never to marry. Then he is stopped at Dallas airport and told that he cannot come back unless they do. She spends ten months in South-East Asia researching her way to the altar.

- title: All the Way to the River
  author: Elizabeth Gilbert
  authorCountry: United States
  year: 2025
  pages: 400
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, dark, medium-paced, grief, lgbtq, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [addiction, sapphic love, cancer, grief, spirituality]
  minAge: 17
  contentNotes: [addiction, death, serious-illness, suicide]
  readAlikes:
    - Untamed by Glennon Doyle
    - Beautiful Boy by David Sheff
    - The Year of Magical Thinking by Joan Didion
    - In the Dream House by Carmen Maria Machado
    - Dry by Augusten Burroughs
  blurb: When her best friend Rayya was given months to live, Gilbert left her marriage to be her lover. Rayya then went back to hard drugs, with Gilbert paying. She recounts how bad it got, and how she came to see herself as an addict too.

- title: Chelsea Chelsea Bang Bang
  author: Chelsea Handler
  authorCountry: United States
  year: 2010
  pages: 247
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, fast-paced, family, adult]
  places: [Los Angeles, New Jersey]
  subjects: [personal essays, celebrity memoir, humour, mischief, dysfunctional family]
  minAge: 18
  contentNotes: [racism]
  readAlikes:
    - The Girl with the Lower Back Tattoo by Amy Schumer
    - Bossypants by Tina Fey
    - Let's Pretend This Never Happened by Jenny Lawson
    - Sh*t My Dad Says by Justin Halpern
    - Is Everyone Hanging Out Without Me? by Mindy Kaling
  blurb: Handler recalls her childhood campaign for a Cabbage Patch doll and the continuing embarrassment of her father. Most of her adult energy goes into elaborate lies told to her boyfriend, a television executive who believes all of them.

- title: Frida
  author: Hayden Herrera
  authorCountry: United States
  year: 1983
  pages: 507
  language: en
  reach: 3
  tags: [biography, non-fiction, informative, emotional, slow-paced, art, marriage, adult]
  places: [Mexico City]
  periods: [the 1930s, the 1940s]
  subjects: [painting, a whole life, chronic illness, infidelity, communism]
  minAge: 16
  contentNotes: [serious-illness, pregnancy-loss, death, addiction, suicide, gore]
  readAlikes:
    - Leonardo da Vinci by Walter Isaacson
    - Just Kids by Patti Smith
    - The Story of Art by E.H. Gombrich
    - Ways of Seeing by John Berger
    - All the Beauty in the World by Patrick Bringley
  blurb: Impaled in a bus crash at eighteen, Frida Kahlo took up painting in bed, and later called Diego Rivera her other accident. Herrera reads the self-portraits alongside the letters, through two weddings, some thirty operations and an affair with Trotsky.

- title: Look Me in the Eye
  author: John Elder Robison
  authorCountry: United States
  year: 2007
  pages: 288
  language: en
  reach: 3
  tags: [memoir, psychology, non-fiction, funny, inspiring, medium-paced, family, adult]
  places: [Massachusetts]
  subjects: [autism, neurodiversity, engineering, dysfunctional family, outsider]
  minAge: 15
  contentNotes: [child-abuse, addiction, domestic-abuse]
  readAlikes:
    - Running with Scissors by Augusten Burroughs
    - Strong Female Character by Fern Brady
    - Unmasking Autism by Devon Price
    - The Glass Castle by Jeannette Walls
    - Surely You're Joking, Mr. Feynman! by Richard P. Feynman
  blurb: Robison got on better with machines than with people, and was told he would end up in prison. Instead he left school and built smoking guitars for KISS. He was forty before a friend handed him a description of Asperger's syndrome.

- title: Scar Tissue
  author: Anthony Kiedis
  coAuthors: [Larry Sloman]
  authorCountry: United States
  year: 2004
  pages: 465
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, medium-paced, music, friendship, adult]
  places: [Los Angeles]
  periods: [the 1980s, the 1990s]
  subjects: [rock and pop, addiction, celebrity memoir, drugs, fathers and sons]
  minAge: 18
  contentNotes: [addiction, death, child-abuse, sexual-violence]
  readAlikes:
    - Life by Keith Richards
    - The Storyteller by Dave Grohl
    - Me by Elton John
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
    - A Million Little Pieces by James Frey
  blurb: The Red Hot Chili Peppers' singer was introduced to drugs as a boy by his father, a Hollywood dealer. He recounts the band, the girlfriends and the loss of his friend Hillel Slovak, between relapses that he describes without much excuse.

- title: The Lost Boy
  author: Dave Pelzer
  authorCountry: United States
  year: 1997
  pages: 340
  language: en
  series: Dave Pelzer
  position: 2
  reach: 3
  tags: [memoir, non-fiction, emotional, sad, hopeful, fast-paced, family, coming-of-age, adult]
  places: [California]
  periods: [the 1970s]
  subjects: [foster care, abuse, resilience, fitting in, mothers and sons]
  minAge: 15
  contentNotes: [child-abuse, violence, addiction]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - A Stolen Life by Jaycee Dugard
    - Educated by Tara Westover
    - If You Tell by Gregg Olsen
  blurb: Taken from his abusive mother at twelve, Dave moves from one foster home to another with his belongings in a paper bag. He steals to make friends and lands in juvenile hall, while she goes on trying to prove that he was the problem.

- title: Papillon
  author: Henri Charrière
  authorCountry: France
  year: 1969
  pages: 560
  language: en
  reach: 4
  tags: [memoir, adventure, non-fiction, tense, fast-paced, survival, translated, adult]
  places: [South America, at sea]
  periods: [the 1930s, the 1940s]
  subjects: [prison, escape, survival, island, wrongful conviction]
  minAge: 17
  contentNotes: [violence, torture, death, racism, gore]
  readAlikes:
    - Unbroken by Laura Hillenbrand
    - The Count of Monte Cristo by Alexandre Dumas
    - Endurance by Alfred Lansing
    - Alive by Piers Paul Read
    - Escape from Camp 14 by Blaine Harden
  blurb: Sent to French Guiana for life for a murder he denies, a Paris safecracker begins planning his exit on the boat out. There follow open seas, a leper colony, years in solitary and a raft of coconuts. How much of it happened to him is disputed.

- title: Prozac Nation
  author: Elizabeth Wurtzel
  authorCountry: United States
  year: 1994
  pages: 368
  language: en
  reach: 3
  tags: [memoir, psychology, non-fiction, dark, sad, medium-paced, mental-health, coming-of-age, adult]
  places: [New York City, Massachusetts]
  periods: [the 1980s]
  subjects: [depression, university, therapy, divorce, life in your twenties]
  minAge: 17
  contentNotes: [suicide, self-harm, addiction, pregnancy-loss]
  readAlikes:
    - Girl, Interrupted by Susanna Kaysen
    - The Bell Jar by Sylvia Plath
    - An Unquiet Mind by Kay Redfield Jamison
    - Reasons to Stay Alive by Matt Haig
    - A Million Little Pieces by James Frey
  blurb: Wurtzel was depressed by twelve, and Harvard, boyfriends and a journalism prize made no difference. She sets out to show how exhausting the illness is for everyone nearby, up to becoming one of the first patients on a new drug.

- title: The Diving Bell and the Butterfly
  author: Jean-Dominique Bauby
  authorCountry: France
  otherTitles:
    fr: [Le Scaphandre et le Papillon]
    es: [La escafandra y la mariposa]
    de: [Schmetterling und Taucherglocke]
    it: [Lo scafandro e la farfalla]
  year: 1997
  pages: 132
  language: en
  reach: 4
  tags: [memoir, non-fiction, reflective, sad, inspiring, medium-paced, medicine, translated, adult]
  places: [France]
  periods: [the 1990s]
  subjects: [disability, illness, hospital, memory, inner life]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Tuesdays with Morrie by Mitch Albom
    - Brain on Fire by Susannah Cahalan
    - The Last Lecture by Randy Pausch
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
  blurb: A stroke left the editor of French Elle fully conscious and able to move little but his left eyelid. He blinked out this book letter by letter, describing the seaside hospital, his children's visits and the meals he cooks in his head.

- title: "'Tis"
  author: Frank McCourt
  authorCountry: United States
  year: 1999
  pages: 367
  language: en
  series: Frank McCourt
  position: 2
  reach: 3
  tags: [memoir, non-fiction, funny, sad, medium-paced, migration, class, family, adult]
  places: [New York City]
  periods: [the 1950s, the 1960s]
  subjects: [immigration, teachers, the American dream, alcoholism, education]
  minAge: 16
  contentNotes: [addiction, death, racism]
  readAlikes:
    - The Color of Water by James McBride
    - Brooklyn by Colm Tóibín
    - Down and Out in Paris and London by George Orwell
    - The Glass Castle by Jeannette Walls
    - Beautiful Country by Qian Julie Wang
  blurb: McCourt lands in New York at nineteen with sore eyes, bad teeth and an accent everyone wants to discuss. He empties hotel ashtrays, is drafted, talks his way into university without having been to high school and ends up facing a class of his own.

- title: Don't Let's Go to the Dogs Tonight
  author: Alexandra Fuller
  authorCountry: Zimbabwe
  year: 2001
  pages: 315
  language: en
  reach: 3
  tags: [memoir, non-fiction, atmospheric, funny, sad, medium-paced, family, war, adult]
  places: [Zimbabwe, Zambia, Malawi]
  periods: [the 1970s, the 1980s]
  subjects: [childhood, colonialism, civil war, farming, alcoholism, mothers and daughters]
  minAge: 16
  contentNotes: [racism, child-death, addiction, violence, sexual-violence, animal-death]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - The Liars' Club by Mary Karr
    - Born a Crime by Trevor Noah
    - Angela's Ashes by Frank McCourt
    - Educated by Tara Westover
  blurb: Bobo is told not to startle her parents at night, as they sleep with loaded guns. She grows up on failing farms on the losing white side of Rhodesia's war, and records the family's racism, drinking and lost children without pleading for them.

- title: Chronicles
  author: Bob Dylan
  authorCountry: United States
  alsoKnownAs:
    - "Chronicles: Volume One by Bob Dylan"
  year: 2004
  pages: 293
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, atmospheric, medium-paced, music, adult]
  places: [New York City, New Orleans]
  periods: [the 1960s, the 1980s]
  subjects: [rock and pop, creativity, fame, celebrity memoir, books and reading]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Just Kids by Patti Smith
    - Born to Run by Bruce Springsteen
    - Life by Keith Richards
    - A Moveable Feast by Ernest Hemingway
    - The Creative Act by Rick Rubin
  blurb: Dylan arrives in a frozen Greenwich Village in 1961, sleeps on sofas and reads his hosts' books. He then skips nearly everything he is famous for, in favour of hiding from his disciples in Woodstock and a difficult album in New Orleans.

- title: The Girl with the Lower Back Tattoo
  author: Amy Schumer
  authorCountry: United States
  year: 2016
  pages: 323
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, fast-paced, feminism, family, adult]
  places: [New York City]
  subjects: [celebrity memoir, stand-up comedy, personal essays, dating, body image]
  minAge: 17
  contentNotes: [sexual-violence, domestic-abuse, serious-illness, addiction, death]
  readAlikes:
    - Bossypants by Tina Fey
    - Yes Please by Amy Poehler
    - Not That Kind of Girl by Lena Dunham
    - Shrill by Lindy West
    - My Horizontal Life by Chelsea Handler
  blurb: The comedian reveals that she is an introvert with exactly one one-night stand to her name, and adds footnotes to her old diaries. Among the jokes are straight chapters on her father's multiple sclerosis and a boyfriend she thought might kill her.

- title: Touching the Void
  author: Joe Simpson
  authorCountry: England
  otherTitles:
    de: [Sturz ins Leere]
    fr: [La Mort suspendue]
    es: [Tocando el vacío]
  year: 1988
  pages: 218
  language: en
  reach: 4
  tags: [memoir, travel, non-fiction, tense, inspiring, fast-paced, survival, sport, adult]
  places: [Peru]
  periods: [the 1980s]
  subjects: [mountaineering, survival, mountains, male friendship, guilt]
  minAge: 14
  contentNotes: [gore]
  readAlikes:
    - Into Thin Air by Jon Krakauer
    - Alive by Piers Paul Read
    - Endurance by Alfred Lansing
    - Into the Wild by Jon Krakauer
    - Unbroken by Laura Hillenbrand
  blurb: Coming down a remote Andean peak in 1985, Simpson shattered his leg, and was being lowered through a storm when he went over an edge. His partner held on as long as he could, then cut the rope. Simpson woke in a crevasse, miles from camp.

- title: The Pianist
  author: Władysław Szpilman
  authorCountry: Poland
  otherTitles:
    pl: [Śmierć miasta]
    es: [El pianista del gueto de Varsovia]
    fr: [Le Pianiste]
  year: 1946
  pages: 222
  language: en
  reach: 4
  tags: [memoir, history, non-fiction, sad, tense, medium-paced, war, survival, music, translated, adult]
  places: [Poland]
  periods: [the Second World War]
  subjects: [the Holocaust, survival, occupation, classical music, Jewish life]
  minAge: 15
  contentNotes: [violence, death, child-death, racism, suicide]
  readAlikes:
    - Night by Elie Wiesel
    - If This Is a Man by Primo Levi
    - The Diary of a Young Girl by Anne Frank
    - The Hiding Place by Corrie ten Boom
    - The Choice by Edith Eger
  blurb: Szpilman was playing Chopin on Polish radio when German shells put it off the air. Writing just after the war, he tells calmly of the Warsaw ghetto, the hand that pulled him from the queue for the trains, and hiding alone in the ruins.

- title: If This Is a Man
  author: Primo Levi
  authorCountry: Italy
  alsoKnownAs:
    - Survival in Auschwitz by Primo Levi
  otherTitles:
    it: [Se questo è un uomo]
    es: [Si esto es un hombre]
    de: [Ist das ein Mensch?]
    fr: [Si c'est un homme]
    pt: [É Isto um Homem?, Se Isto É um Homem]
  year: 1947
  pages: 187
  language: en
  reach: 4
  tags: [memoir, history, classics, non-fiction, dark, reflective, medium-paced, war, survival, translated, adult]
  places: [Poland]
  periods: [the Second World War]
  subjects: [the Holocaust, survival, what makes us human, Jewish life, good and evil]
  minAge: 15
  contentNotes: [violence, death, child-death, racism, torture, serious-illness]
  readAlikes:
    - Night by Elie Wiesel
    - Man's Search for Meaning by Viktor E. Frankl
    - The Pianist by Władysław Szpilman
    - The Gulag Archipelago by Aleksandr Solzhenitsyn
    - The Choice by Edith Eger
  blurb: A young chemist from Turin was deported to Auschwitz in 1944 and observed it with a scientist's exactness. He explains the trade in bread and spoons, who sank and who lasted, and an hour spent trying to remember Dante for a friend.

- title: A Grief Observed
  author: C.S. Lewis
  authorCountry: Northern Ireland
  year: 1961
  pages: 76
  language: en
  reach: 4
  tags: [memoir, religion, classics, non-fiction, sad, reflective, medium-paced, grief, marriage, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [grief, faith and doubt, Christianity, diary, death and dying]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - When Breath Becomes Air by Paul Kalanithi
    - Memorial Days by Geraldine Brooks
    - H Is for Hawk by Helen Macdonald
    - Mere Christianity by C.S. Lewis
  blurb: "Lewis had written confidently about suffering before his wife died of cancer. In four notebooks found about the house he records what it is really like: the fear, the laziness, the embarrassed friends and a God who seems to have bolted the door."

- title: No Easy Day
  author: Mark Owen
  coAuthors: [Kevin Maurer]
  realNames: [Matt Bissonnette]
  authorCountry: United States
  year: 2012
  pages: 316
  language: en
  reach: 3
  tags: [memoir, history, non-fiction, tense, fast-paced, war, adult]
  places: [Pakistan, Afghanistan]
  periods: [the present day]
  subjects: [soldiers, terrorism, military history, training]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Lone Survivor by Marcus Luttrell
    - American Sniper by Chris Kyle
    - Black Hawk Down by Mark Bowden
    - The Looming Tower by Lawrence Wright
    - Can't Hurt Me by David Goggins
  blurb: A Navy SEAL from rural Alaska describes selection, years of night raids and the weeks spent rehearsing on a mock-up of a house in Abbottabad. The mission to kill Osama bin Laden began with his helicopter crashing in the yard.

- title: Nobody's Girl
  author: Virginia Roberts Giuffre
  authorCountry: United States
  year: 2025
  pages: 400
  language: en
  reach: 4
  tags: [memoir, true-crime, non-fiction, dark, sad, medium-paced, feminism, adult]
  places: [Florida, New York City, Australia]
  subjects: [abuse, trauma, justice, the very rich, activism]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, suicide, violence, pregnancy-loss]
  readAlikes:
    - Know My Name by Chanel Miller
    - Catch and Kill by Ronan Farrow
    - She Said by Jodi Kantor
    - A Stolen Life by Jaycee Dugard
    - Lucky by Alice Sebold
  blurb: Giuffre was sixteen and working at the Mar-a-Lago spa when Ghislaine Maxwell recruited her for Jeffrey Epstein. Finished before her death, this is her account of the childhood that came first, how she got away and the years spent trying to be believed.

- title: 107 Days
  author: Kamala Harris
  authorCountry: United States
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [memoir, politics, non-fiction, informative, reflective, fast-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [elections, American presidents, democracy, diary, leadership]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Becoming by Michelle Obama
    - A Promised Land by Barack Obama
    - The Audacity of Hope by Barack Obama
    - Abundance by Ezra Klein
    - The Light We Carry by Michelle Obama
  blurb: Harris was doing a jigsaw with her great-nieces in July 2024 when Joe Biden rang to say that he was dropping out. She counts down the campaign day by day, through choosing a running mate and debating Trump, with some sharp words for the White House.

- title: The Light We Carry
  author: Michelle Obama
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, hopeful, inspiring, medium-paced, family, friendship, adult]
  places: [United States]
  periods: [the present day]
  subjects: [resilience, confidence, parenting, marriage, Black lives]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - Becoming by Michelle Obama
    - Year of Yes by Shonda Rhimes
    - The Gifts of Imperfection by Brené Brown
    - Finding Me by Viola Davis
    - The Book of Joy by Dalai Lama XIV
  blurb: Low during the pandemic, the former First Lady ordered some knitting needles and found that small tasks helped with large fears. She passes on what else steadies her, including a table of old friends and her mother's rules for raising children.

- title: Paris
  author: Paris Hilton
  authorCountry: United States
  alsoKnownAs:
    - "Paris: The Memoir by Paris Hilton"
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, dark, fast-paced, adult]
  places: [Los Angeles, New York City, Utah]
  periods: [the 1990s, the present day]
  subjects: [celebrity memoir, fame, ADHD, abuse, trauma, the very rich]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, violence]
  readAlikes:
    - The Woman in Me by Britney Spears
    - I'm Glad My Mom Died by Jennette McCurdy
    - Open Book by Jessica Simpson
    - Down the Drain by Julia Fox
    - Spare by Prince Harry
  blurb: At sixteen Hilton was dragged from her bed by two men her parents had hired, and spent nearly two years in brutal schools for troubled teenagers. She describes the escapes, her ADHD and the baby-voiced character she built afterwards to hide in.

- title: Pageboy
  author: Elliot Page
  authorCountry: Canada
  year: 2023
  pages: 288
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, reflective, medium-paced, lgbtq, mental-health, adult]
  places: [Canada, Los Angeles]
  subjects: [transgender lives, coming out, celebrity memoir, Hollywood, identity]
  minAge: 17
  contentNotes: [homophobia, sexual-violence, eating-disorder, self-harm, child-abuse]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - In the Dream House by Carmen Maria Machado
    - Untamed by Glennon Doyle
    - Hunger by Roxane Gay
    - The Woman in Me by Britney Spears
  blurb: Juno made Page famous at twenty, and the studio expected a dress. Moving back and forth between a Nova Scotia childhood and Hollywood, he writes about secret relationships, the toll on his body and having to come out twice.

- title: Down the Drain
  author: Julia Fox
  authorCountry: United States
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, emotional, fast-paced, coming-of-age, friendship, adult]
  places: [New York City, Italy]
  periods: [the present day]
  subjects: [celebrity memoir, addiction, sex work, female friendship, abuse]
  minAge: 18
  contentNotes: [addiction, domestic-abuse, sexual-violence, child-abuse, death, suicide, violence]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - Paris by Paris Hilton
    - The Woman in Me by Britney Spears
    - Just Kids by Patti Smith
    - Scar Tissue by Anthony Kiedis
  blurb: Shuttled between Italy and New York and barely supervised in either, Fox has a violent dealer boyfriend in her teens and then a job as a dominatrix. She tells it in the present tense, through overdoses, lost friends and a brief spell dressed by a famous rapper.

- title: Sociopath
  author: Patric Gagne
  authorCountry: United States
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [memoir, psychology, non-fiction, dark, informative, medium-paced, mental-health, adult]
  places: [Los Angeles, Florida]
  subjects: [personality, psychology, emotions, outsider, therapy]
  minAge: 16
  contentNotes: [violence, animal-death]
  readAlikes:
    - The Psychopath Test by Jon Ronson
    - An Unquiet Mind by Kay Redfield Jamison
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - What My Bones Know by Stephanie Foo
    - Brain on Fire by Susannah Cahalan
  blurb: As a child Gagne felt no guilt and little fear, and relieved the pressure by stealing and letting herself into empty houses. Finding no treatment on offer, she studied psychology to devise her own, while trying to be honest with the man she loved.

- title: Memorial Days
  author: Geraldine Brooks
  authorCountry: Australia
  year: 2025
  pages: 224
  language: en
  reach: 3
  tags: [memoir, non-fiction, sad, reflective, medium-paced, grief, marriage, adult]
  places: [Australia, Massachusetts]
  periods: [the present day]
  subjects: [grief, marriage, writers, island, death and dying]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - A Grief Observed by C.S. Lewis
    - H Is for Hawk by Helen Macdonald
    - When Breath Becomes Air by Paul Kalanithi
    - Wintering by Katherine May
  blurb: In 2019 a hurried doctor rang to say that Brooks's husband, the writer Tony Horwitz, had dropped dead on a Washington pavement. The paperwork left no time to mourn. Three years later she goes alone to a shack on Flinders Island to do it properly.

- title: Source Code
  author: Bill Gates
  authorCountry: United States
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [memoir, technology, business, non-fiction, reflective, informative, medium-paced, coming-of-age, adult]
  places: [Seattle, Massachusetts, New Mexico]
  periods: [the 1960s, the 1970s]
  subjects: [programming, computing, growing up, entrepreneurship, male friendship]
  minAge: 13
  contentNotes: [death, child-death]
  readAlikes:
    - Steve Jobs by Walter Isaacson
    - The Innovators by Walter Isaacson
    - Shoe Dog by Phil Knight
    - Elon Musk by Walter Isaacson
    - Surely You're Joking, Mr. Feynman! by Richard P. Feynman
  blurb: Young Gates loses at cards to his grandmother, wages war on his mother and climbs out of the window at night for free computer time. He covers school, the death of his best friend and Harvard, stopping just as Microsoft gets going.

- title: Beautiful Country
  author: Qian Julie Wang
  authorCountry: China
  year: 2021
  pages: 320
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, sad, medium-paced, migration, family, class, adult]
  places: [New York City]
  periods: [the 1990s]
  subjects: [immigration, Asian diaspora, poverty, childhood, mothers and daughters]
  minAge: 15
  contentNotes: [racism, serious-illness, domestic-abuse, child-abuse]
  readAlikes:
    - Solito by Javier Zamora
    - Crying in H Mart by Michelle Zauner
    - The Glass Castle by Jeannette Walls
    - Minor Feelings by Cathy Park Hong
    - Angela's Ashes by Frank McCourt
  blurb: In China her parents were professors; in Brooklyn they have no papers, and seven-year-old Qian snips threads beside her mother in a sweatshop. She learns English from library books and is told to say she was born here. Then her mother falls ill.

- title: Strong Female Character
  author: Fern Brady
  authorCountry: Scotland
  year: 2023
  pages: 288
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, dark, fast-paced, mental-health, class, feminism, adult]
  places: [Edinburgh]
  subjects: [autism, neurodiversity, stand-up comedy, working-class life, sex work]
  minAge: 17
  contentNotes: [self-harm, suicide, domestic-abuse, addiction, violence]
  readAlikes:
    - Unmasking Autism by Devon Price
    - I'm Glad My Mom Died by Jennette McCurdy
    - Look Me in the Eye by John Elder Robison
    - How to Be a Woman by Caitlin Moran
    - Shrill by Lindy West
  blurb: Brady told a doctor as a teenager that she was autistic, and was told she could not be, as she had boyfriends. The Bathgate comedian recounts the years until her diagnosis, by way of a psychiatric unit, strip clubs and a lot of broken furniture.

- title: Making It So
  author: Patrick Stewart
  authorCountry: England
  year: 2023
  pages: 480
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, inspiring, medium-paced, class, adult]
  places: [Yorkshire, London, Los Angeles]
  subjects: [celebrity memoir, theatre, Shakespeare, film and television, working-class life]
  minAge: 14
  contentNotes: [domestic-abuse, addiction]
  readAlikes:
    - Born Standing Up by Steve Martin
    - Taste by Stanley Tucci
    - Finding Me by Viola Davis
    - Me by Elton John
    - Greenlights by Matthew McConaughey
  blurb: Stewart grew up in a Yorkshire house with an outside lavatory and a violent father, until a teacher handed him Shakespeare. He recalls rep, the RSC and going bald by nineteen, and a science-fiction series he was assured would not last a year.

- title: In Order to Live
  author: Yeonmi Park
  coAuthors: [Maryanne Vollers]
  authorCountry: North Korea
  year: 2015
  pages: 273
  language: en
  reach: 4
  tags: [memoir, politics, non-fiction, dark, inspiring, fast-paced, survival, migration, adult]
  places: [North Korea, China, South Korea]
  periods: [the present day]
  subjects: [escape, dictatorship, refugees, mothers and daughters, propaganda]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, serious-illness]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - Escape from Camp 14 by Blaine Harden
    - I Am Malala by Malala Yousafzai
    - First They Killed My Father by Loung Ung
    - Wild Swans by Jung Chang
  blurb: Park grew up believing that the Dear Leader could read her mind. In her account, parts of which have been questioned, she crossed the frozen Yalu with her mother at thirteen, was sold by traffickers in China and walked into the Gobi to get out.

- title: Will
  author: Will Smith
  coAuthors: [Mark Manson]
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  reach: 3
  tags: [memoir, non-fiction, inspiring, funny, medium-paced, family, music, adult]
  places: [Philadelphia, Los Angeles]
  subjects: [celebrity memoir, Hollywood, ambition, fathers and sons, fame]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death, addiction]
  readAlikes:
    - Greenlights by Matthew McConaughey
    - Finding Me by Viola Davis
    - Born a Crime by Trevor Noah
    - Open by Andre Agassi
    - Can't Hurt Me by David Goggins
  blurb: At nine Smith watched his father hit his mother and did nothing, and he has been entertaining people ever since. He goes from rapper to tax debtor to the biggest film star alive, and is slow to notice that his family is not enjoying the project.

- title: The Third Gilmore Girl
  author: Kelly Bishop
  authorCountry: United States
  year: 2024
  pages: 256
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, inspiring, medium-paced, adult]
  places: [New York City]
  subjects: [celebrity memoir, theatre, dance, film and television, marriage]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Be Ready When the Luck Happens by Ina Garten
    - Making It So by Patrick Stewart
    - Finding Me by Viola Davis
    - Bossypants by Tina Fey
    - Being Henry by Henry Winkler
  blurb: Before she was Emily Gilmore or the mother in Dirty Dancing, Bishop was a ballet-trained chorus dancer whose own life went into A Chorus Line. At eighty she goes briskly through the parts, a bad first marriage and a very good second one.

- title: Beyond the Wand
  author: Tom Felton
  authorCountry: England
  year: 2022
  pages: 304
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, reflective, fast-paced, mental-health, adult]
  places: [England, Los Angeles]
  subjects: [celebrity memoir, film and television, fame, growing up, alcoholism, brothers]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
    - Making It So by Patrick Stewart
    - Greenlights by Matthew McConaughey
    - Pageboy by Elliot Page
  blurb: Felton was cast as Draco Malfoy without having read the books and spent his teens bleached blond among Britain's grandest actors. He recalls the sets, three deflating older brothers, and the Los Angeles bars and rehab that came afterwards.

- title: "Cher: The Memoir, Part One"
  author: Cher
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, funny, medium-paced, music, marriage, adult]
  places: [Los Angeles]
  periods: [the 1960s, the 1970s]
  subjects: [celebrity memoir, rock and pop, troubled marriage, fame, rags to riches, mothers and daughters]
  minAge: 16
  contentNotes: [domestic-abuse, addiction, pregnancy-loss, suicide]
  readAlikes:
    - Me by Elton John
    - The Woman in Me by Britney Spears
    - From Here to the Great Unknown by Lisa Marie Presley
    - Open Book by Jessica Simpson
    - Just Kids by Patti Smith
  blurb: After a childhood of stepfathers and sudden moves, Cher met Sonny Bono at sixteen and was famous at nineteen. This volume covers the hits, the television show and the discovery that she was an employee of a company he owned.

- title: Counting the Cost
  author: Jill Duggar
  coAuthors: [Derick Dillard, Craig Borlase]
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  reach: 3
  tags: [memoir, non-fiction, religion, emotional, fast-paced, family, adult]
  places: [Arkansas]
  subjects: [reality television, religious extremism, fathers and daughters, faith and doubt, celebrity memoir, abuse]
  minAge: 15
  contentNotes: [child-abuse, sexual-violence, pregnancy-loss]
  readAlikes:
    - The House of My Mother by Shari Franke
    - Educated by Tara Westover
    - I'm Glad My Mom Died by Jennette McCurdy
    - A Well-Trained Wife by Tia Levings
    - Jesus and John Wayne by Kristin Kobes Du Mez
  blurb: The fourth of nineteen children on a wholesome reality show, Jill was the obedient one, and signed what her father gave her on the eve of her wedding. Years later she and her husband asked to read it, and where the money had gone.

- title: A Well-Trained Wife
  author: Tia Levings
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [memoir, non-fiction, religion, dark, inspiring, medium-paced, marriage, feminism, adult]
  places: [Florida, Tennessee]
  subjects: [religious extremism, abuse, troubled marriage, escape, motherhood, trauma]
  minAge: 18
  contentNotes: [domestic-abuse, sexual-violence, child-death, animal-death]
  readAlikes:
    - Educated by Tara Westover
    - Counting the Cost by Jill Duggar
    - Jesus and John Wayne by Kristin Kobes Du Mez
    - The House of My Mother by Shari Franke
    - Under the Banner of Heaven by Jon Krakauer
  blurb: Married at nineteen out of a Florida megachurch, Levings was taught that a violent husband called for a more submissive wife. She traces their slide into ever stricter Christian patriarchy, and the night she drove away with the children.

- title: You Could Make This Place Beautiful
  author: Maggie Smith
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, emotional, medium-paced, marriage, feminism, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [divorce, motherhood, infidelity, poets, fragments, starting over]
  minAge: 15
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Untamed by Glennon Doyle
    - Dept. of Speculation by Jenny Offill
    - The Cost of Living by Deborah Levy
    - Wintering by Katherine May
    - In the Dream House by Carmen Maria Machado
  blurb: The Ohio poet found a postcard to another woman in her husband's work bag. In short, circling pieces she goes over the end of the marriage, including who had always packed the lunches and what changed when one of her poems went viral.

- title: Somebody's Daughter
  author: Ashley C. Ford
  authorCountry: United States
  year: 2021
  pages: 224
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, reflective, medium-paced, family, race, coming-of-age, adult]
  places: [Indiana]
  subjects: [fathers and daughters, mothers and daughters, Black lives, prison, trauma, growing up]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse]
  readAlikes:
    - Heavy by Kiese Laymon
    - I Know Why the Caged Bird Sings by Maya Angelou
    - Hunger by Roxane Gay
    - Finding Me by Viola Davis
    - How to Say Babylon by Safiya Sinclair
  blurb: Growing up poor in Indiana with a volatile mother, Ford relied on the loving letters of a father in prison. Nobody would say what he had done, and by the time she found out, she had a secret of her own that made it harder to bear.

- title: How We Fight for Our Lives
  author: Saeed Jones
  authorCountry: United States
  year: 2019
  pages: 208
  language: en
  reach: 2
  tags: [memoir, non-fiction, emotional, reflective, medium-paced, lgbtq, race, coming-of-age, adult]
  places: [Texas, Kentucky]
  subjects: [LGBTQ lives, Black lives, mothers and sons, coming of age, sex and desire, grief]
  minAge: 18
  contentNotes: [homophobia, racism, violence, death, sexual-violence]
  readAlikes:
    - Heavy by Kiese Laymon
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - In the Dream House by Carmen Maria Machado
    - Between the World and Me by Ta-Nehisi Coates
    - Real Life by Brandon Taylor
  blurb: A poet recalls growing up Black and gay in Texas, between a Buddhist single mother who would discuss anything but that and a grandmother who had him prayed over. At college he looks for himself in strangers, one of whom nearly kills him.

- title: Memorial Drive
  author: Natasha Trethewey
  authorCountry: United States
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [memoir, non-fiction, sad, reflective, medium-paced, grief, race, family, adult]
  places: [Georgia (US), Mississippi]
  periods: [the 1970s, the 1980s]
  subjects: [mothers and daughters, grief, abuse, murder, memory, Black lives]
  minAge: 16
  contentNotes: [domestic-abuse, death, violence, racism, child-abuse]
  readAlikes:
    - Somebody's Daughter by Ashley C. Ford
    - Heavy by Kiese Laymon
    - The Year of Magical Thinking by Joan Didion
    - Crying in H Mart by Michelle Zauner
    - In the Dream House by Carmen Maria Machado
  blurb: Trethewey was nineteen when her former stepfather shot her mother dead in Atlanta. Thirty years on, the poet goes back to her mixed-race childhood in Mississippi and to the case file, which holds her mother's own words.

- title: Wild Game
  author: Adrienne Brodeur
  authorCountry: United States
  year: 2019
  pages: 256
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, emotional, fast-paced, family, adult]
  places: [Massachusetts]
  subjects: [mothers and daughters, infidelity, family secrets, cooking, dysfunctional family]
  minAge: 16
  contentNotes: [child-abuse, death]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Inheritance by Dani Shapiro
    - The Paper Palace by Miranda Cowley Heller
    - I'm Glad My Mom Died by Jennette McCurdy
    - Educated by Tara Westover
  blurb: One night on Cape Cod, Brodeur's mother woke her to say that her husband's best friend had just kissed her. Aged fourteen, she became the affair's lookout and alibi, a post she held, through many splendid dinners, for over a decade.

- title: Inside Out
  author: Demi Moore
  authorCountry: United States
  year: 2019
  pages: 272
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, reflective, fast-paced, family, marriage, adult]
  places: [Los Angeles]
  subjects: [celebrity memoir, Hollywood, addiction, mothers and daughters, body image, divorce]
  minAge: 17
  contentNotes: [sexual-violence, addiction, eating-disorder, suicide, pregnancy-loss, child-abuse]
  readAlikes:
    - Open Book by Jessica Simpson
    - The Woman in Me by Britney Spears
    - Finding Me by Viola Davis
    - I'm Glad My Mom Died by Jennette McCurdy
    - Love, Pamela by Pamela Anderson
  blurb: Moore went from a childhood of moonlight flits and her mother's overdoses to being the best-paid actress in Hollywood. She covers three marriages, a long war with her body and the year when her daughters stopped speaking to her.

- title: Dear Girls
  author: Ali Wong
  authorCountry: United States
  year: 2019
  pages: 240
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, family, adult]
  places: [United States]
  subjects: [stand-up comedy, motherhood, Asian diaspora, celebrity memoir, dating, told in letters]
  minAge: 18
  contentNotes: [pregnancy-loss, death]
  readAlikes:
    - Bossypants by Tina Fey
    - Why Not Me? by Mindy Kaling
    - Yes Please by Amy Poehler
    - Wow, No Thank You by Samantha Irby
    - The Girl with the Lower Back Tattoo by Amy Schumer
  blurb: The comedian writes to her two small daughters, who are not to read it until they are twenty-one. Subjects include bad sex in New York, dying on stage, studying in Vietnam, how to judge an Asian restaurant and how she trapped their father.

- title: Yearbook
  author: Seth Rogen
  authorCountry: Canada
  year: 2021
  pages: 272
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [British Columbia, Los Angeles]
  subjects: [celebrity memoir, drugs, Hollywood, Jewish life, stand-up comedy, growing up]
  minAge: 17
  contentNotes: [addiction, racism]
  readAlikes:
    - A Very Punchable Face by Colin Jost
    - Bossypants by Tina Fey
    - Born Standing Up by Steve Martin
    - Greenlights by Matthew McConaughey
    - Me Talk Pretty One Day by David Sedaris
  blurb: Rogen tells stories about his grandparents, Jewish summer camp and doing stand-up as a Vancouver schoolboy, then about baffling meetings with the famous and annoying North Korea. Drugs are taken in most of them.

- title: A Very Punchable Face
  author: Colin Jost
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, lighthearted, fast-paced, adult]
  places: [New York City]
  subjects: [celebrity memoir, film and television, stand-up comedy, humour, growing up]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - Bossypants by Tina Fey
    - Yes Please by Amy Poehler
    - Yearbook by Seth Rogen
    - Born Standing Up by Steve Martin
    - Is Everyone Hanging Out Without Me? by Mindy Kaling
  blurb: The Saturday Night Live writer goes from Staten Island to Harvard to the Weekend Update desk, by way of numerous injuries and soiled trousers. One chapter, on his mother's work as a fire department doctor on September 11, is not a joke.

- title: My Body
  author: Emily Ratajkowski
  authorCountry: United States
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, reflective, medium-paced, feminism, adult]
  places: [Los Angeles, New York City]
  periods: [the present day]
  subjects: [body image, fashion, sexism, fame, personal essays, celebrity memoir]
  minAge: 17
  contentNotes: [sexual-violence, eating-disorder]
  readAlikes:
    - Trick Mirror by Jia Tolentino
    - Down the Drain by Julia Fox
    - Paris by Paris Hilton
    - Know My Name by Chanel Miller
    - Hunger by Roxane Gay
  blurb: The model once called it empowering to make money from her looks. These essays reconsider, taking in the video that made her famous, the men who paid for her company and the business of trying to buy back pictures of herself.

- title: Love, Pamela
  author: Pamela Anderson
  authorCountry: Canada
  year: 2023
  pages: 256
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, emotional, fast-paced, adult]
  places: [British Columbia, Los Angeles]
  subjects: [celebrity memoir, fame, Hollywood, activism, motherhood, abuse]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, domestic-abuse]
  readAlikes:
    - Paris by Paris Hilton
    - The Woman in Me by Britney Spears
    - Open Book by Jessica Simpson
    - My Body by Emily Ratajkowski
    - Down the Drain by Julia Fox
  blurb: Spotted on the big screen at a football game, a Vancouver Island girl became a Playboy cover and a red swimsuit. In prose that keeps breaking into verse, she gives her own account of Tommy Lee, the stolen tape and what she was reading at the time.

- title: Being Henry
  author: Henry Winkler
  authorCountry: United States
  year: 2023
  pages: 256
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, hopeful, medium-paced, adult]
  places: [Los Angeles, New York City]
  subjects: [celebrity memoir, film and television, neurodiversity, therapy, fame, marriage]
  minAge: 14
  contentNotes: [child-abuse, serious-illness]
  readAlikes:
    - Making It So by Patrick Stewart
    - The Third Gilmore Girl by Kelly Bishop
    - Born Standing Up by Steve Martin
    - Greenlights by Matthew McConaughey
    - The Storyteller by Dave Grohl
  blurb: The coolest man on 1970s television was an anxious, undiagnosed dyslexic whose parents called him a dumb dog. Winkler recounts life as the Fonz, the long typecast years and starting therapy in his seventies, with corrections from his wife.

- title: And Away...
  author: Bob Mortimer
  authorCountry: England
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, reflective, medium-paced, friendship, adult]
  places: [England]
  subjects: [celebrity memoir, humour, male friendship, film and television, mortality, growing up]
  minAge: 14
  contentNotes: [serious-illness, death]
  readAlikes:
    - This Is Going to Hurt by Adam Kay
    - Strong Female Character by Fern Brady
    - Born Standing Up by Steve Martin
    - Me by Elton John
    - Fever Pitch by Nick Hornby
  blurb: A triple heart bypass sets Mortimer looking back at a Middlesbrough boyhood, in which he burned the house down, and his years as a painfully shy solicitor. Then one night he wanders into a pub where Vic Reeves is performing.

- title: Politics on the Edge
  author: Rory Stewart
  authorCountry: Scotland
  alsoKnownAs:
    - How Not to Be a Politician by Rory Stewart
  year: 2023
  pages: 464
  language: en
  reach: 3
  tags: [memoir, politics, non-fiction, informative, funny, medium-paced, adult]
  places: [London]
  periods: [the present day]
  subjects: [politics, democracy, elections, power, prison, leadership]
  minAge: 15
  contentNotes: []
  readAlikes:
    - A Promised Land by Barack Obama
    - Careless People by Sarah Wynn-Williams
    - This Is Going to Hurt by Adam Kay
    - How Democracies Die by Steven Levitsky
    - 107 Days by Kamala Harris
  blurb: Stewart spent nine years as a Conservative MP, given one ministry after another and moved whenever he began to understand it. He describes the whips, the prisons, working for Liz Truss and losing the leadership to Boris Johnson.

- title: Twas the Nightshift Before Christmas
  author: Adam Kay
  authorCountry: England
  year: 2019
  pages: 160
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, emotional, fast-paced, medicine, adult]
  places: [England]
  periods: [the present day]
  subjects: [doctors and nurses, hospital, Christmas, diary, dark comedy]
  minAge: 16
  contentNotes: [pregnancy-loss, gore, death]
  readAlikes:
    - This Is Going to Hurt by Adam Kay
    - Do No Harm by Henry Marsh
    - Complications by Atul Gawande
    - Holidays on Ice by David Sedaris
    - Smoke Gets in Your Eyes by Caitlin Doughty
  blurb: As a junior doctor Kay drew the Christmas shift six years running. His diaries record the babies delivered, the family dinners missed and the seasonal objects retrieved from members of the public.

- title: Things in Nature Merely Grow
  author: Yiyun Li
  authorCountry: China
  year: 2025
  pages: 192
  language: en
  reach: 2
  tags: [memoir, non-fiction, sad, reflective, slow-paced, grief, family, mental-health, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [grief, mothers and sons, death and dying, writers, spare prose]
  minAge: 17
  contentNotes: [suicide, child-death, child-abuse]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - A Grief Observed by C.S. Lewis
    - Memorial Days by Geraldine Brooks
    - A Heart That Works by Rob Delaney
    - Stay True by Hua Hsu
  blurb: Both of Li's sons took their own lives, Vincent at sixteen and James at nineteen. This is the book for James, who lived by logic, so she keeps to facts and to thinking, and goes on gardening and writing without expecting to recover.

- title: A Different Kind of Power
  author: Jacinda Ardern
  authorCountry: New Zealand
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [memoir, politics, non-fiction, inspiring, reflective, medium-paced, feminism, adult]
  places: [New Zealand]
  subjects: [politics, leadership, motherhood, kindness, elections, infertility]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Becoming by Michelle Obama
    - A Promised Land by Barack Obama
    - 107 Days by Kamala Harris
    - The Light We Carry by Michelle Obama
    - Politics on the Edge by Rory Stewart
  blurb: A policeman's daughter, raised Mormon and sure she was too thin-skinned for politics, became prime minister of New Zealand at thirty-seven while secretly pregnant. She recounts Christchurch, the pandemic and deciding to stop.

- title: Question 7
  author: Richard Flanagan
  authorCountry: Australia
  year: 2023
  pages: 288
  language: en
  reach: 2
  tags: [memoir, history, non-fiction, reflective, challenging, medium-paced, war, family, adult]
  places: [Australia, Japan]
  periods: [the 20th century]
  subjects: [nuclear weapons, fathers and sons, memory, prisoners of war, colonialism, mortality]
  prizes: [Baillie Gifford Prize 2024]
  minAge: 16
  contentNotes: [death, violence, racism]
  readAlikes:
    - When We Cease to Understand the World by Benjamín Labatut
    - The Narrow Road to the Deep North by Richard Flanagan
    - Hiroshima by John Hersey
    - The Years by Annie Ernaux
    - Austerlitz by W.G. Sebald
  blurb: H.G. Wells kisses Rebecca West, flees, and writes a novel that leads to the bomb that saves a Tasmanian prisoner of war. That man's son follows the chain reaction down to himself, at twenty-one, trapped in a kayak and drowning.

- title: The Cost of Living
  author: Deborah Levy
  authorCountry: England
  year: 2018
  pages: 208
  language: en
  reach: 2
  tags: [memoir, essays, non-fiction, reflective, medium-paced, feminism, books, adult]
  places: [London]
  periods: [the present day]
  subjects: [divorce, writers, midlife, starting over, mothers and daughters, women's lives]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - Outline by Rachel Cusk
    - A Room of One's Own by Virginia Woolf
    - The Years by Annie Ernaux
    - You Could Make This Place Beautiful by Maggie Smith
    - The Year of Magical Thinking by Joan Didion
  blurb: At fifty Levy leaves her marriage for a flat in a crumbling north London block, buys an electric bicycle and rents a friend's shed to write in. There, while her mother is dying, she considers what a woman might be if not a minor character.

- title: Notes on Grief
  author: Chimamanda Ngozi Adichie
  authorCountry: Nigeria
  year: 2021
  pages: 80
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, sad, reflective, medium-paced, grief, family, adult]
  places: [Nigeria, United States]
  periods: [the present day]
  subjects: [grief, fathers and daughters, death and dying, fragments, family]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - A Grief Observed by C.S. Lewis
    - Crying in H Mart by Michelle Zauner
    - Memorial Days by Geraldine Brooks
    - When Breath Becomes Air by Paul Kalanithi
  blurb: Adichie's father, a professor of statistics, was on the family Zoom call one Sunday in June 2020 and dead days later, with Nigeria's airports shut. Thirty short sections record her rage, the uselessness of condolences and the man himself.

- title: The Sun Does Shine
  author: Anthony Ray Hinton
  coAuthors: [Lara Love Hardin]
  authorCountry: United States
  year: 2018
  pages: 272
  language: en
  reach: 3
  tags: [memoir, true-crime, non-fiction, inspiring, emotional, medium-paced, race, courtroom, adult]
  places: [Alabama]
  subjects: [wrongful conviction, prison, racism, forgiveness, justice, resilience]
  minAge: 15
  contentNotes: [racism, death, violence, suicide]
  readAlikes:
    - Just Mercy by Bryan Stevenson
    - The Innocent Man by John Grisham
    - The New Jim Crow by Michelle Alexander
    - The Nickel Boys by Colson Whitehead
    - Long Walk to Freedom by Nelson Mandela
  blurb: Hinton spent nearly thirty years on Alabama's death row for two murders he did not commit, in a cell near enough to smell the electric chair. After three years of silence he began to talk, and started a book club.

- title: These Precious Days
  author: Ann Patchett
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, reflective, hopeful, medium-paced, friendship, books, adult]
  places: [Tennessee]
  subjects: [personal essays, friendship, writers, mortality, fathers and daughters, cancer]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Anthropocene Reviewed by John Green
    - Bird by Bird by Anne Lamott
    - The Book of Delights by Ross Gay
    - Tom Lake by Ann Patchett
    - Wintering by Katherine May
  blurb: Patchett writes about her three fathers, a year without shopping, Snoopy and not wanting children. In the long title essay, Tom Hanks's assistant comes to Nashville for cancer treatment and, when lockdown falls, stays.

- title: How Far the Light Reaches
  author: Sabrina Imbler
  authorCountry: United States
  alsoKnownAs:
    - My Life in Sea Creatures by Sabrina Imbler
  year: 2022
  pages: 272
  language: en
  reach: 2
  tags: [memoir, essays, nature, non-fiction, reflective, informative, medium-paced, lgbtq, animals, race, adult]
  subjects: [sea creatures, LGBTQ lives, personal essays, identity, the ocean, body image]
  minAge: 16
  contentNotes: [sexual-violence, eating-disorder, racism, animal-death]
  readAlikes:
    - Why Fish Don't Exist by Lulu Miller
    - The Soul of an Octopus by Sy Montgomery
    - In the Dream House by Carmen Maria Machado
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Ten essays each pair a sea creature with a piece of a queer, mixed-race life. An octopus who starves while brooding her eggs leads to mothers and dieting; crabs heaped round a deep-sea vent lead to the dance floor.

- title: Hijab Butch Blues
  author: Lamya H
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 2
  tags: [memoir, religion, non-fiction, reflective, hopeful, medium-paced, lgbtq, migration, adult]
  places: [the Middle East, New York City]
  subjects: [Muslim life, LGBTQ lives, faith and doubt, Islam, gender, immigration]
  minAge: 15
  contentNotes: [racism, homophobia, suicide]
  readAlikes:
    - In the Dream House by Carmen Maria Machado
    - How Far the Light Reaches by Sabrina Imbler
    - How We Fight for Our Lives by Saeed Jones
    - Minor Feelings by Cathy Park Hong
    - Pageboy by Elliot Page
  blurb: At fourteen, in Quran class, Lamya hears that no man had touched Maryam and wonders whether Maryam was like her. Each chapter sets a story from the Quran beside a devout queer life, from a Gulf childhood to dating in New York.

- title: Free
  author: Lea Ypi
  authorCountry: Albania
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [memoir, history, politics, non-fiction, reflective, funny, medium-paced, coming-of-age, family, adult]
  places: [Albania]
  periods: [the 1980s, the 1990s]
  subjects: [communism, growing up, family secrets, political philosophy, dictatorship, capitalism]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Wild Swans by Jung Chang
    - Persepolis by Marjane Satrapi
    - Nothing to Envy by Barbara Demick
    - Born a Crime by Trevor Noah
    - The Eighth Life by Nino Haratischwili
  blurb: Ypi was a keen young Pioneer in Albania, puzzled only by how many relatives were away at university for years on end. In 1990 she learned what the word stood for. Then came freedom, pyramid schemes and something like civil war.

- title: In Love
  author: Amy Bloom
  authorCountry: United States
  year: 2022
  pages: 240
  language: en
  reach: 2
  tags: [memoir, non-fiction, sad, emotional, medium-paced, marriage, grief, medicine, adult]
  places: [Connecticut, Switzerland]
  periods: [the present day]
  subjects: [dementia, death and dying, marriage, grief, love in later life]
  minAge: 16
  contentNotes: [suicide, serious-illness, death]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - The Year of Magical Thinking by Joan Didion
    - Being Mortal by Atul Gawande
    - Still Alice by Lisa Genova
    - Memorial Days by Geraldine Brooks
  blurb: Diagnosed with Alzheimer's in his sixties, Bloom's husband Brian decided that he would die while still himself, and asked her to do the research. She describes the marriage, the paperwork and the flight to Zurich in January 2020.

- title: A Heart That Works
  author: Rob Delaney
  authorCountry: United States
  year: 2022
  pages: 192
  language: en
  reach: 3
  tags: [memoir, non-fiction, sad, funny, fast-paced, grief, family, adult]
  places: [London]
  periods: [the present day]
  subjects: [grief, fatherhood, cancer, hospital, death and dying]
  minAge: 16
  contentNotes: [child-death, serious-illness, suicide, addiction]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - A Grief Observed by C.S. Lewis
    - The Year of Magical Thinking by Joan Didion
    - Crying in H Mart by Michelle Zauner
    - Grief Is the Thing with Feathers by Max Porter
  blurb: The comedian's son Henry was found to have a brain tumour at one and died at two and a half. Delaney writes about the London hospitals, the carers and the boy himself, with fury, a lot of swearing and more jokes than you would think.

- title: I Want to Die but I Want to Eat Tteokbokki
  author: Baek Sehee
  authorCountry: South Korea
  otherTitles:
    ko: [죽고 싶지만 떡볶이는 먹고 싶어]
  year: 2018
  pages: 208
  language: en
  reach: 4
  tags: [memoir, psychology, non-fiction, reflective, medium-paced, mental-health, translated, adult]
  places: [South Korea]
  periods: [the present day]
  subjects: [depression, therapy, anxiety, body image, life in your twenties]
  minAge: 15
  contentNotes: [suicide, domestic-abuse]
  readAlikes:
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Reasons to Stay Alive by Matt Haig
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - Girl, Interrupted by Susanna Kaysen
  blurb: A young woman with a good job in Korean publishing feels persistently low, though never too low for spicy rice cakes. She records twelve weeks of sessions with her psychiatrist and prints them, with her second thoughts.

- title: Quietly Hostile
  author: Samantha Irby
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 2
  tags: [essays, memoir, non-fiction, funny, lighthearted, fast-paced, lgbtq, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [personal essays, humour, midlife, chronic illness, pop culture, dogs]
  minAge: 18
  contentNotes: [serious-illness]
  readAlikes:
    - Wow, No Thank You by Samantha Irby
    - Furiously Happy by Jenny Lawson
    - Calypso by David Sedaris
    - Shrill by Lindy West
    - Dear Girls by Ali Wong
  blurb: Irby now writes for television and is no better at being a person. She reports on a horrible lockdown dog, a trip to hospital with anaphylaxis, her bladder, her love of Dave Matthews and how she would have improved Sex and the City.

- title: Broken (in the Best Possible Way)
  author: Jenny Lawson
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [memoir, essays, non-fiction, funny, emotional, fast-paced, mental-health, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [depression, anxiety, chronic illness, absurd humour, personal essays, marriage]
  minAge: 16
  contentNotes: [suicide, serious-illness]
  readAlikes:
    - Furiously Happy by Jenny Lawson
    - Wow, No Thank You by Samantha Irby
    - Reasons to Stay Alive by Matt Haig
    - Me Talk Pretty One Day by David Sedaris
    - Strong Female Character by Fern Brady
  blurb: Lawson has magnets applied to her head for depression, writes an open letter to her health insurer and keeps losing her shoes while wearing them. Her husband Victor continues to ask reasonable questions.

- title: Grant
  author: Ron Chernow
  authorCountry: United States
  year: 2017
  pages: 1104
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, slow-paced, war, adult]
  places: [United States]
  periods: [the American Civil War]
  subjects: [American presidents, military history, alcoholism, civil rights, a whole life]
  minAge: 15
  contentNotes: [violence, racism, addiction, serious-illness]
  readAlikes:
    - Team of Rivals by Doris Kearns Goodwin
    - Alexander Hamilton by Ron Chernow
    - Truman by David McCullough
    - Destiny of the Republic by Candice Millard
  blurb: In 1860 Ulysses Grant is a failure clerking in his father's leather shop, and nine years later he is president. Chernow follows his fights with the Confederacy, the Klan and the bottle, and his lifelong inability to spot a swindler.

- title: On the Move
  author: Oliver Sacks
  authorCountry: England
  year: 2015
  pages: 397
  language: en
  reach: 3
  tags: [memoir, science, non-fiction, reflective, inspiring, medium-paced, medicine, lgbtq, adult]
  places: [London, California, New York City]
  periods: [the 20th century]
  subjects: [doctors and nurses, the brain, LGBTQ lives, writers, a whole life]
  minAge: 16
  contentNotes: [addiction, homophobia, serious-illness]
  readAlikes:
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Do No Harm by Henry Marsh
    - Surely You're Joking, Mr. Feynman! by Richard P. Feynman
    - Lab Girl by Hope Jahren
  blurb: The gentle neurologist was once a leather-clad biker, a champion weightlifter and an amphetamine addict. He recalls his mother's curse on learning he was gay, the patients who made him a writer and falling in love in his seventies.

- title: We Are Never Meeting in Real Life
  author: Samantha Irby
  authorCountry: United States
  year: 2017
  pages: 288
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, funny, fast-paced, lgbtq, adult]
  places: [Chicago]
  subjects: [personal essays, dating, chronic illness, cats, humour]
  minAge: 17
  contentNotes: [death, addiction, animal-death, child-abuse]
  readAlikes:
    - Wow, No Thank You by Samantha Irby
    - Shrill by Lindy West
    - Let's Pretend This Never Happened by Jenny Lawson
    - Me Talk Pretty One Day by David Sedaris
  blurb: Irby applies to be on The Bachelorette, scatters her father's ashes into the wind and shares a flat with a hateful cat called Helen Keller. Her bowels are unreliable, her budget is a fiction and she would rather stay in.

- title: How to Write an Autobiographical Novel
  author: Alexander Chee
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  reach: 2
  tags: [essays, memoir, non-fiction, reflective, emotional, slow-paced, lgbtq, adult]
  places: [New York City, San Francisco]
  subjects: [writers, personal essays, LGBTQ lives, the AIDS crisis, Asian diaspora, writing craft]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, homophobia, death]
  readAlikes:
    - Minor Feelings by Cathy Park Hong
    - How We Fight for Our Lives by Saeed Jones
    - In the Dream House by Carmen Maria Machado
    - Stay True by Hua Hsu
  blurb: Chee reads tarot, goes out in drag, marches with ACT UP, waits at William F. Buckley's table and grows roses in Brooklyn. The essays close in on the childhood secret that he could put in a novel before he could tell it.

- title: Things I Don't Want to Know
  author: Deborah Levy
  authorCountry: England
  year: 2013
  pages: 176
  language: en
  reach: 2
  tags: [memoir, essays, non-fiction, reflective, medium-paced, feminism, adult]
  places: [South Africa, England, Spain]
  subjects: [writers, childhood, apartheid, exile, motherhood]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - The Cost of Living by Deborah Levy
    - A Room of One's Own by Virginia Woolf
    - Fierce Attachments by Vivian Gornick
    - Bluets by Maggie Nelson
  blurb: Finding that she cries on escalators, Levy goes to Majorca to answer Orwell on why one writes. She thinks back to Johannesburg, where her father was jailed and she almost stopped speaking, and to a teenage exile in Finchley.

- title: Real Estate
  author: Deborah Levy
  authorCountry: England
  year: 2021
  pages: 304
  language: en
  reach: 2
  tags: [memoir, essays, non-fiction, reflective, funny, medium-paced, feminism, adult]
  places: [London, Paris, the Greek islands]
  periods: [the present day]
  subjects: [writers, women's lives, midlife, starting over]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Cost of Living by Deborah Levy
    - A Room of One's Own by Virginia Woolf
    - These Precious Days by Ann Patchett
    - You Could Make This Place Beautiful by Maggie Smith
  blurb: Nearing sixty, with her younger daughter leaving home, Levy furnishes an imaginary house with a pomegranate tree. Meanwhile she has a crumbling London flat, a banana plant and a fellowship in Paris, and takes stock of what she owns.

- title: Priestdaddy
  author: Patricia Lockwood
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 3
  tags: [memoir, religion, non-fiction, funny, strange, medium-paced, family, adult]
  places: [the Midwest]
  subjects: [clergy, fathers and daughters, dysfunctional family, poets, Christianity]
  minAge: 17
  contentNotes: [sexual-violence, suicide]
  readAlikes:
    - Me Talk Pretty One Day by David Sedaris
    - The Liars' Club by Mary Karr
    - Let's Pretend This Never Happened by Jenny Lawson
    - Running with Scissors by Augusten Burroughs
  blurb: Lockwood's father found God watching The Exorcist on a submarine and became, by a loophole, a married Catholic priest. Broke at thirty, she moves back into the rectory, where he plays electric guitar in his underpants.

- title: Men We Reaped
  author: Jesmyn Ward
  authorCountry: United States
  year: 2013
  pages: 256
  language: en
  reach: 3
  tags: [memoir, non-fiction, sad, reflective, medium-paced, grief, race, family, adult]
  places: [Mississippi]
  subjects: [grief, Black lives, poverty, siblings, racism]
  minAge: 16
  contentNotes: [death, suicide, addiction, racism, violence]
  readAlikes:
    - Heavy by Kiese Laymon
    - Memorial Drive by Natasha Trethewey
    - Between the World and Me by Ta-Nehisi Coates
    - The Yellow House by Sarah M. Broom
  blurb: In four years five young Black men from Ward's corner of Mississippi die, by drugs, accident, murder and suicide. She tells their deaths backwards and her childhood forwards, so that the two meet at her brother.

- title: The Outrun
  author: Amy Liptrot
  authorCountry: Scotland
  year: 2016
  pages: 304
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, atmospheric, slow-paced, mental-health, adult]
  places: [the Scottish islands, London]
  periods: [the present day]
  subjects: [alcoholism, island, homecoming, nature writing, birds]
  minAge: 16
  contentNotes: [addiction, sexual-violence]
  readAlikes:
    - H Is for Hawk by Helen Macdonald
    - Wild by Cheryl Strayed
    - Wintering by Katherine May
    - The Salt Path by Raynor Winn
  blurb: After drinking away her twenties in London, Liptrot washes up sober on the Orkney sheep farm where she grew up. She mends walls, counts corncrakes by night, swims in the freezing sea and winters alone on tiny Papay.

- title: Fierce Attachments
  author: Vivian Gornick
  authorCountry: United States
  otherTitles:
    es: [Apegos feroces]
  year: 1987
  pages: 204
  language: en
  reach: 2
  tags: [memoir, non-fiction, reflective, emotional, medium-paced, family, feminism, adult]
  places: [New York City]
  periods: [the 20th century]
  subjects: [mothers and daughters, Jewish life, women's lives, neighbours, city life]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - The Cost of Living by Deborah Levy
    - Mother Mary Comes to Me by Arundhati Roy
    - The Liars' Club by Mary Karr
    - Things I Don't Want to Know by Deborah Levy
  blurb: "Gornick and her aged mother walk around Manhattan, quarrelling. Between walks she returns to a Bronx tenement and her two models of womanhood: a mother who made a career of being widowed, and the alluring Nettie next door."

- title: The Yellow House
  author: Sarah M. Broom
  authorCountry: United States
  year: 2019
  pages: 376
  language: en
  reach: 3
  tags: [memoir, history, non-fiction, reflective, sad, slow-paced, family, race, adult]
  places: [New Orleans]
  subjects: [family saga, cities and housing, Black lives, disasters, homecoming]
  prizes: [National Book Award 2019]
  minAge: 15
  contentNotes: [death, racism, addiction]
  readAlikes:
    - Men We Reaped by Jesmyn Ward
    - Zeitoun by Dave Eggers
    - The Warmth of Other Suns by Isabel Wilkerson
    - Memorial Drive by Natasha Trethewey
  blurb: In 1961 Ivory Mae buys a shotgun house in a part of New Orleans that tourists never see, and raises twelve children there. The youngest tells its story, through years of sagging and shame to Katrina and the empty lot her brother still mows.

- title: The Return
  author: Hisham Matar
  authorCountry: Libya
  year: 2016
  pages: 256
  language: en
  reach: 2
  tags: [memoir, politics, non-fiction, sad, reflective, slow-paced, family, grief, adult]
  places: [Libya]
  subjects: [fathers and sons, exile, dictatorship, missing persons, homecoming]
  prizes: [Pulitzer Prize 2017]
  minAge: 16
  contentNotes: [torture, violence, death]
  readAlikes:
    - Patriot by Alexei Navalny
    - East West Street by Philippe Sands
    - Free by Lea Ypi
    - Reading Lolita in Tehran by Azar Nafisi
  blurb: Matar was nineteen when his father was kidnapped in Cairo and delivered to Gaddafi's worst prison. Twenty-two years later the regime has fallen and the cells are open, and he goes back to Libya to ask who saw him last.

- title: The Best Minds
  author: Jonathan Rosen
  authorCountry: United States
  year: 2023
  pages: 576
  language: en
  reach: 2
  tags: [memoir, psychology, true-crime, non-fiction, sad, reflective, slow-paced, mental-health, friendship, adult]
  places: [New York State, Connecticut]
  periods: [the 20th century]
  subjects: [madness, male friendship, mental health, genius, tragedy]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Hidden Valley Road by Robert Kolker
    - A Beautiful Mind by Sylvia Nasar
    - Stay True by Hua Hsu
    - Strangers to Ourselves by Rachel Aviv
  blurb: Rosen's brilliant childhood friend Michael Laudor gets through Yale Law School with schizophrenia, and Hollywood buys the story. Rosen asks how so many well-meaning admirers failed to see how ill he was, until he killed someone.

- title: The Trading Game
  author: Gary Stevenson
  authorCountry: England
  year: 2024
  pages: 432
  language: en
  reach: 3
  tags: [memoir, business, economics, non-fiction, funny, dark, fast-paced, class, adult]
  places: [London, Tokyo]
  periods: [the present day]
  subjects: [high finance, inequality, rags to riches, burnout, financial crises]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Liar's Poker by Michael Lewis
    - The Big Short by Michael Lewis
    - Careless People by Sarah Wynn-Williams
    - Flash Boys by Michael Lewis
  blurb: A maths prodigy from Ilford wins a place at Citibank in a card game. He makes millions betting that ordinary people will never recover from 2008, stops buying furniture and discovers that the bank does not care to let him leave.

- title: Permanent Record
  author: Edward Snowden
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  reach: 3
  tags: [memoir, technology, politics, non-fiction, tense, informative, medium-paced, adult]
  places: [United States]
  subjects: [surveillance, spies, the internet, hackers, exile]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Age of Surveillance Capitalism by Shoshana Zuboff
    - This Is How They Tell Me the World Ends by Nicole Perlroth
    - The Cuckoo's Egg by Clifford Stoll
    - Sandworm by Andy Greenberg
  blurb: A boy who loved the early internet grows up to run computers for the CIA and NSA, and learns that they are recording everybody. He explains why he told, and how a Rubik's Cube helped to get the proof out of a bunker in Hawaii.

- title: Uncanny Valley
  author: Anna Wiener
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [memoir, technology, business, non-fiction, reflective, funny, medium-paced, adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [tech industry, office life, life in your twenties, sexism, surveillance]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Careless People by Sarah Wynn-Williams
    - Trick Mirror by Jia Tolentino
    - Super Pumped by Mike Isaac
    - Bad Blood by John Carreyrou
  blurb: At twenty-five Wiener leaves New York publishing for start-ups with free snacks and bosses younger than she is. She can see every customer's data, is asked whether she is Down for the Cause and for some time rather wants to be.

- title: The Ride of a Lifetime
  author: Robert Iger
  authorCountry: United States
  year: 2019
  pages: 272
  language: en
  reach: 3
  tags: [memoir, business, non-fiction, inspiring, informative, fast-paced, adult]
  places: [United States]
  subjects: [leadership, company histories, film and television, negotiation]
  minAge: 14
  contentNotes: [child-death]
  readAlikes:
    - Creativity, Inc. by Ed Catmull
    - Shoe Dog by Phil Knight
    - Steve Jobs by Walter Isaacson
    - No Rules Rules by Reed Hastings
  blurb: Iger starts as a studio dogsbody at ABC and ends up running Disney. He describes making peace with Steve Jobs and talking the owners of Pixar, Marvel and Star Wars into selling, with a short lesson drawn from each.

- title: Unfollow
  author: Megan Phelps-Roper
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 2
  tags: [memoir, religion, non-fiction, reflective, emotional, medium-paced, family, adult]
  places: [Kansas]
  subjects: [religious extremism, cults, faith and doubt, social media, starting over]
  minAge: 16
  contentNotes: [homophobia, child-abuse]
  readAlikes:
    - Educated by Tara Westover
    - A Well-Trained Wife by Tia Levings
    - Cultish by Amanda Montell
    - Counting the Cost by Jill Duggar
  blurb: She first held a Westboro Baptist Church placard at five, and grew up to picket funerals and run its Twitter account. Then some of the strangers there ask patient questions, and doubt means losing nearly everyone she loves.

- title: The Girl with Seven Names
  author: Hyeonseo Lee
  coAuthors: [David John]
  authorCountry: North Korea
  year: 2015
  pages: 320
  language: en
  reach: 3
  tags: [memoir, non-fiction, tense, inspiring, fast-paced, migration, family, adult]
  places: [North Korea, China, South Korea]
  subjects: [escape, dictatorship, refugees, secret identity, mothers and daughters]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - In Order to Live by Yeonmi Park
    - Nothing to Envy by Barbara Demick
    - Escape from Camp 14 by Blaine Harden
    - A River in Darkness by Masaji Ishikawa
  blurb: At seventeen Lee crosses the frozen river from North Korea for a quick look at China and finds that she cannot go back. After a decade under false names she reaches Seoul, then returns to the border for her mother and brother.

- title: A River in Darkness
  author: Masaji Ishikawa
  authorCountry: Japan
  year: 2000
  pages: 172
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, sad, fast-paced, survival, translated, adult]
  places: [North Korea, Japan]
  periods: [the 20th century]
  subjects: [dictatorship, poverty, escape, survival, communism]
  minAge: 16
  contentNotes: [death, child-death, domestic-abuse, violence, racism, suicide]
  readAlikes:
    - Nothing to Envy by Barbara Demick
    - Escape from Camp 14 by Blaine Harden
    - The Girl with Seven Names by Hyeonseo Lee
    - In Order to Live by Yeonmi Park
  blurb: In 1960 a thirteen-year-old is taken from Japan to North Korea, which his father has been told is paradise. The family lands in the lowest caste. Thirty-six years later, starving, he makes for the Yalu River.

- title: The Last Girl
  author: Nadia Murad
  coAuthors: [Jenna Krajeski]
  authorCountry: Iraq
  year: 2017
  pages: 320
  language: en
  reach: 3
  tags: [memoir, politics, non-fiction, dark, sad, medium-paced, war, survival, adult]
  places: [Iraq]
  periods: [the present day]
  subjects: [genocide, women in war, escape, religious extremism, slavery]
  minAge: 18
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - I Am Malala by Malala Yousafzai
    - First They Killed My Father by Loung Ung
    - Infidel by Ayaan Hirsi Ali
    - A Long Way Gone by Ishmael Beah
  blurb: In 2014 Islamic State surrounds the Yazidi village of Kocho, kills the men and sells the young women. Murad, who had hoped to open a beauty salon, describes her captivity in Mosul and the strangers' door on which she risked knocking.

- title: Freezing Order
  author: Bill Browder
  authorCountry: United Kingdom
  year: 2022
  pages: 336
  language: en
  reach: 3
  tags: [memoir, true-crime, politics, non-fiction, tense, fast-paced, adult]
  places: [Russia, United States]
  periods: [the present day]
  subjects: [corruption, fraud, justice, cat and mouse, activism]
  minAge: 15
  contentNotes: [violence, death, torture]
  readAlikes:
    - Red Notice by Bill Browder
    - Patriot by Alexei Navalny
    - Autocracy, Inc. by Anne Applebaum
    - Billion Dollar Whale by Tom Wright
  blurb: Browder follows the $230 million whose theft his lawyer died for exposing, through the banks of the West. Russia replies with arrest warrants and American lawyers, witnesses die, and Putin asks Trump for him by name.

- title: Run Towards the Danger
  author: Sarah Polley
  authorCountry: Canada
  year: 2022
  pages: 272
  language: en
  reach: 2
  tags: [essays, memoir, non-fiction, reflective, emotional, medium-paced, adult]
  places: [Canada]
  subjects: [trauma, memory, film and television, personal essays, childhood]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, serious-illness, death]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - I Am, I Am, I Am by Maggie O'Farrell
    - Know My Name by Chanel Miller
    - Pageboy by Elliot Page
  blurb: The director and former child actor revisits six things she has avoided, including stage fright, a dangerous Terry Gilliam set and an assault she did not report. The title is the advice that finally cured her concussion.

- title: Hello, Molly!
  author: Molly Shannon
  coAuthors: [Sean Wilsey]
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 2
  tags: [memoir, non-fiction, funny, emotional, fast-paced, family, grief, adult]
  places: [Ohio, New York City]
  subjects: [celebrity memoir, fathers and daughters, film and television, grief]
  minAge: 15
  contentNotes: [death, child-death, addiction]
  readAlikes:
    - Bossypants by Tina Fey
    - Yes Please by Amy Poehler
    - A Very Punchable Face by Colin Jost
    - Born Standing Up by Steve Martin
  blurb: Shannon was four when a crash, with her father driving, killed her mother and little sister. He raised her on dares, such as stowing away on a flight to New York, which proved good training for Saturday Night Live.

- title: Sonny Boy
  author: Al Pacino
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, funny, medium-paced, adult]
  places: [New York City, Los Angeles]
  subjects: [celebrity memoir, Hollywood, theatre, rags to riches, a whole life]
  minAge: 15
  contentNotes: [addiction, death, suicide]
  readAlikes:
    - Making It So by Patrick Stewart
    - Being Henry by Henry Winkler
    - Greenlights by Matthew McConaughey
    - Born Standing Up by Steve Martin
  blurb: Pacino runs wild on South Bronx rooftops with friends whom heroin will kill, and is saved by his mother and Chekhov. He recalls nearly being sacked from The Godfather, the drinking, and going broke without noticing.

- title: My Name Is Barbra
  author: Barbra Streisand
  authorCountry: United States
  year: 2023
  pages: 992
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, inspiring, slow-paced, music, adult]
  places: [New York City, Los Angeles]
  subjects: [celebrity memoir, Hollywood, music, sexism, a whole life]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - "Cher: The Memoir, Part One by Cher"
    - Me by Elton John
    - Making It So by Patrick Stewart
    - Finding Me by Viola Davis
  blurb: A fatherless Brooklyn girl with a hot-water bottle for a doll declines to fix her nose and conquers Broadway at twenty-one. Streisand goes through every film, the long fight to direct Yentl and what she was eating at the time.

- title: Ten Steps to Nanette
  author: Hannah Gadsby
  authorCountry: Australia
  year: 2022
  pages: 400
  language: en
  reach: 2
  tags: [memoir, non-fiction, funny, emotional, medium-paced, lgbtq, mental-health, adult]
  places: [Australia]
  subjects: [stand-up comedy, autism, LGBTQ lives, trauma, ADHD]
  minAge: 17
  contentNotes: [homophobia, sexual-violence, child-abuse, violence]
  readAlikes:
    - Strong Female Character by Fern Brady
    - Unmasking Autism by Devon Price
    - Pageboy by Elliot Page
    - Hunger by Roxane Gay
  blurb: Gadsby grows up in Tasmania while it debates whether homosexuality should stay a crime, and drifts into stand-up. Late diagnoses of autism and ADHD lead to a show designed to stop letting the audience off with a laugh.

- title: Grief Is for People
  author: Sloane Crosley
  authorCountry: United States
  year: 2024
  pages: 208
  language: en
  reach: 3
  tags: [memoir, non-fiction, sad, funny, medium-paced, grief, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [grief, friendship, publishing, mentors]
  minAge: 16
  contentNotes: [suicide, death]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - Stay True by Hua Hsu
    - Memorial Days by Geraldine Brooks
    - Notes on Grief by Chimamanda Ngozi Adichie
  blurb: A burglar takes Crosley's jewellery, and a month later her closest friend and former boss kills himself. She goes after the jewellery, with a feeling she knows to be mad that getting one back might return the other.

- title: All You Can Ever Know
  author: Nicole Chung
  authorCountry: United States
  year: 2018
  pages: 240
  language: en
  reach: 2
  tags: [memoir, non-fiction, reflective, emotional, medium-paced, family, race, adult]
  places: [Oregon]
  subjects: [adoption, Asian diaspora, identity, sisters, motherhood]
  minAge: 15
  contentNotes: [racism, child-abuse]
  readAlikes:
    - Inheritance by Dani Shapiro
    - Crying in H Mart by Michelle Zauner
    - Minor Feelings by Cathy Park Hong
    - Beautiful Country by Qian Julie Wang
  blurb: Raised by white parents in small-town Oregon, Chung was always told that her Korean birth family gave her up out of love. Pregnant with her first child, she goes looking, and finds a less tidy story and a sister.

- title: Everything Happens for a Reason
  author: Kate Bowler
  authorCountry: Canada
  year: 2018
  pages: 208
  language: en
  reach: 2
  tags: [memoir, religion, non-fiction, emotional, funny, fast-paced, adult]
  places: [North Carolina]
  subjects: [cancer, faith and doubt, Christianity, mortality]
  minAge: 15
  contentNotes: [serious-illness, pregnancy-loss]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Between Two Kingdoms by Suleika Jaouad
    - A Grief Observed by C.S. Lewis
    - Being Mortal by Atul Gawande
  blurb: A historian of the prosperity gospel, which holds that God rewards faith with health, gets stage four cancer at thirty-five. She finds that she half believed it herself, and supplies a list of things never to say to the ill.

- title: Save Me the Plums
  author: Ruth Reichl
  authorCountry: United States
  year: 2019
  pages: 288
  language: en
  reach: 3
  tags: [memoir, food, non-fiction, lighthearted, reflective, fast-paced, adult]
  places: [New York City]
  subjects: [the media, cooking, journalists, careers, publishing]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Garlic and Sapphires by Ruth Reichl
    - Be Ready When the Luck Happens by Ina Garten
    - Taste by Stanley Tucci
    - My Life in France by Julia Child
  blurb: A restaurant critic who has never managed anyone is handed Gourmet magazine, with a driver and a clothes allowance. She has ten lavish years at Condé Nast, and sends David Foster Wallace to a lobster festival, before the money stops.

- title: Liliana's Invincible Summer
  author: Cristina Rivera Garza
  authorCountry: Mexico
  otherTitles:
    es: [El invencible verano de Liliana]
  year: 2021
  pages: 320
  language: en
  reach: 2
  tags: [memoir, true-crime, non-fiction, sad, reflective, slow-paced, grief, feminism, adult]
  places: [Mexico City]
  subjects: [sisters, grief, murder, justice, told in documents]
  prizes: [Pulitzer Prize 2024]
  minAge: 17
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Memorial Drive by Natasha Trethewey
    - In the Dream House by Carmen Maria Machado
    - Know My Name by Chanel Miller
    - Men We Reaped by Jesmyn Ward
  blurb: In 1990 Liliana, a twenty-year-old architecture student, was murdered, and the ex-boyfriend accused was never caught. Three decades on her sister asks for the case file, then opens the boxes of letters and lets Liliana speak.

- title: The Elephant Whisperer
  author: Lawrence Anthony
  coAuthors: [Graham Spence]
  authorCountry: South Africa
  year: 2009
  pages: 384
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, inspiring, emotional, medium-paced, animals, adult]
  places: [South Africa]
  subjects: [animals, animal behaviour, the environment, wilderness]
  minAge: 13
  contentNotes: [animal-death, violence]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - My Family and Other Animals by Gerald Durrell
    - All Creatures Great and Small by James Herriot
    - Mama's Last Hug by Frans de Waal
  blurb: Anthony is offered a herd of delinquent elephants who will be shot if he says no. They break out of his Zululand reserve almost at once, so he camps beside their fence and talks to the matriarch until she decides to stay.

- title: A Walk in the Park
  author: Kevin Fedarko
  authorCountry: United States
  year: 2024
  pages: 512
  language: en
  reach: 2
  tags: [memoir, travel, nature, non-fiction, funny, reflective, medium-paced, adult]
  places: [Arizona]
  periods: [the present day]
  subjects: [long walks, wilderness, male friendship, desert, Indigenous peoples]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - A Walk in the Woods by Bill Bryson
    - Wild by Cheryl Strayed
    - The Emerald Mile by Kevin Fedarko
    - The Old Ways by Robert Macfarlane
  blurb: A writer and a photographer decide to walk the length of the Grand Canyon, some 750 miles with mostly no trail, and neglect to prepare. They last under a week. With expert help and more humility, they go back.

- title: Gratitude
  author: Oliver Sacks
  authorCountry: England
  year: 2015
  pages: 64
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, reflective, hopeful, fast-paced, adult]
  subjects: [mortality, old age, death and dying, personal essays, cancer]
  minAge: 14
  contentNotes: [serious-illness, death, homophobia]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Being Mortal by Atul Gawande
    - The Last Lecture by Randy Pausch
    - Tuesdays with Morrie by Mitch Albom
  blurb: Four short essays from the neurologist's last two years, three written knowing that his cancer had spread. He matches his birthdays to the chemical elements, remembers the Sabbaths of his childhood and finds that he is mostly thankful.

- title: Novelist as a Vocation
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [職業としての小説家]
    de: [Von Beruf Schriftsteller]
    es: [De qué hablo cuando hablo de escribir]
  year: 2015
  pages: 224
  language: en
  reach: 3
  tags: [essays, memoir, non-fiction, reflective, medium-paced, books, translated, adult]
  places: [Japan]
  subjects: [writing craft, writers, creativity, habits]
  minAge: 14
  contentNotes: []
  readAlikes:
    - What I Talk About When I Talk About Running by Haruki Murakami
    - On Writing by Stephen King
    - Bird by Bird by Anne Lamott
    - A Swim in a Pond in the Rain by George Saunders
  blurb: A jazz bar owner at a baseball game suddenly thinks that he could write a novel. Murakami explains how he found his style by drafting in English, why he stops at ten pages a day and how little he minds about prizes.

- title: The Wild Silence
  author: Raynor Winn
  authorCountry: England
  year: 2020
  pages: 288
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, hopeful, slow-paced, marriage, adult]
  places: [Cornwall, Iceland]
  periods: [the present day]
  subjects: [nature writing, marriage, farming, starting over, long walks]
  minAge: 14
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Salt Path by Raynor Winn
    - The Outrun by Amy Liptrot
    - Wilding by Isabella Tree
    - Wintering by Katherine May
  blurb: Winn's account of life after the coast path, when she finds it hard to sleep under a roof. She sits with her dying mother, writes the walk down for her husband Moth and is offered a neglected Cornish cider farm to bring back to life.

- title: Bitter Lemons
  author: Lawrence Durrell
  authorCountry: United Kingdom
  alsoKnownAs:
    - Bitter Lemons of Cyprus by Lawrence Durrell
  year: 1957
  pages: 256
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, atmospheric, reflective, slow-paced, adult]
  places: [Cyprus]
  periods: [the 1950s]
  subjects: [living abroad, travel, village life, colonialism]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - My Family and Other Animals by Gerald Durrell
    - The Island of Missing Trees by Elif Shafak
    - A Year in Provence by Peter Mayle
  blurb: Durrell buys a house below the abbey of Bellapaix and settles in among the village drinkers. The comedy sours as Cypriots rise against British rule and he goes to work for the government.

- title: The Copenhagen Trilogy
  author: Tove Ditlevsen
  authorCountry: Denmark
  pages: 371
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, reflective, medium-paced, translated, adult]
  places: [Copenhagen]
  periods: [the 20th century]
  subjects: [writers, addiction, working-class life, childhood, marriage]
  minAge: 16
  contentNotes: [addiction, pregnancy-loss, domestic-abuse]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - The Years by Annie Ernaux
    - My Brilliant Friend by Elena Ferrante
  blurb: A girl in working-class Vesterbro knows that she is a poet. Three short memoirs take her through early fame and into marriage with a doctor who keeps her supplied with Demerol.

- title: The Year of Living Danishly
  author: Helen Russell
  authorCountry: England
  year: 2015
  pages: 354
  language: en
  reach: 3
  tags: [memoir, travel, non-fiction, funny, informative, fast-paced, adult]
  places: [Denmark]
  periods: [the present day]
  subjects: [living abroad, happiness, culture clash, starting over]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Bringing Up Bébé by Pamela Druckerman
    - The Happiness Project by Gretchen Rubin
    - A Year in Provence by Peter Mayle
  blurb: A London journalist moves to rural Jutland in January, when her husband gets a job at Lego. She gives herself twelve months to find out why Danes are said to be so happy.

- title: An African in Greenland
  author: Tété-Michel Kpomassie
  authorCountry: Africa
  year: 1981
  pages: 300
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, atmospheric, informative, medium-paced, translated, adult]
  places: [Greenland]
  periods: [the 1960s]
  subjects: [travel, Indigenous peoples, culture clash, living abroad]
  minAge: 16
  contentNotes: [animal-death, addiction]
  readAlikes:
    - Arctic Dreams by Barry Lopez
    - Miss Smilla's Feeling for Snow by Peter Høeg
    - In Patagonia by Bruce Chatwin
  blurb: A teenager in Togo finds a book about Greenland and runs away to get there. It takes him eight years, and he stays to hunt, drive dogs and live through the polar night.

- title: The Snow Leopard
  author: Peter Matthiessen
  authorCountry: United States
  year: 1978
  pages: 338
  language: en
  reach: 3
  tags: [travel, memoir, nature, non-fiction, reflective, atmospheric, slow-paced, grief, adult]
  places: [Nepal]
  periods: [the 1970s]
  subjects: [travel, Buddhism, long walks, grief, mountains]
  prizes: [National Book Award 1979]
  minAge: 14
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Living Mountain by Nan Shepherd
    - Seven Years in Tibet by Heinrich Harrer
    - Arctic Dreams by Barry Lopez
  blurb: After his wife's death, Matthiessen walks into remote Dolpo with a biologist who studies blue sheep. He hopes to see a snow leopard, and tries as a student of Zen not to hope.

- title: Seven Years in Tibet
  author: Heinrich Harrer
  authorCountry: Austria
  otherTitles:
    de: [Sieben Jahre in Tibet]
  year: 1952
  pages: 330
  language: en
  reach: 4
  tags: [travel, memoir, non-fiction, adventure, atmospheric, informative, medium-paced, translated, adult]
  places: [Tibet]
  periods: [the 1940s]
  subjects: [travel, escape, living abroad, Buddhism]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Snow Leopard by Peter Matthiessen
    - Eat the Buddha by Barbara Demick
    - Into Thin Air by Jon Krakauer
  blurb: An Austrian climber escapes a British internment camp in India and crosses the Himalayas on foot. He reaches forbidden Lhasa in rags and becomes a tutor to the young Dalai Lama.

- title: Life and Death in Shanghai
  author: Nien Cheng
  authorCountry: China
  year: 1986
  pages: 547
  language: en
  reach: 2
  tags: [memoir, history, non-fiction, inspiring, dark, medium-paced, adult]
  places: [Shanghai]
  periods: [the 1960s, the 1970s]
  subjects: [the Cultural Revolution, prison, courage, mothers and daughters]
  minAge: 15
  contentNotes: [torture, violence, death]
  readAlikes:
    - Wild Swans by Jung Chang
    - The Gulag Archipelago by Aleksandr Solzhenitsyn
    - Long Walk to Freedom by Nelson Mandela
  blurb: Red Guards wreck a Shanghai widow's house in 1966 and she is jailed as a British spy. For six and a half years in solitary she refuses to confess, quoting Mao back at her interrogators.

- title: The Caliph's House
  author: Tahir Shah
  authorCountry: England
  year: 2006
  pages: 349
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, funny, atmospheric, medium-paced, adult]
  places: [Morocco]
  periods: [the present day]
  subjects: [living abroad, culture clash, travel, djinn]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Year in Provence by Peter Mayle
    - Under the Tuscan Sun by Frances Mayes
    - Driving Over Lemons by Chris Stewart
  blurb: Shah moves his family from London to a ruined mansion beside a Casablanca shanty town. It comes with three guardians, who explain that the jinns must be dealt with before the plumbing.

- title: Out of Africa
  author: Isak Dinesen
  authorCountry: Denmark
  alsoKnownAs:
    - Out of Africa by Karen Blixen
  year: 1937
  pages: 399
  language: en
  reach: 4
  tags: [memoir, classics, travel, non-fiction, atmospheric, reflective, slow-paced, adult]
  places: [Kenya]
  periods: [the 1920s, the 1910s]
  subjects: [living abroad, farming, colonialism, lyrical prose]
  minAge: 14
  contentNotes: [racism, death, animal-death, child-death]
  readAlikes:
    - West with the Night by Beryl Markham
    - Circling the Sun by Paula McLain
    - Don't Let's Go to the Dogs Tonight by Alexandra Fuller
  blurb: A Danish baroness runs a coffee farm at the foot of the Ngong Hills, too high for coffee. She remembers its people, lions and visitors with a settler's assumptions and an exile's longing.

- title: West with the Night
  author: Beryl Markham
  authorCountry: England
  year: 1942
  pages: 294
  language: en
  reach: 3
  tags: [memoir, non-fiction, adventure, atmospheric, inspiring, medium-paced, adult]
  places: [Kenya]
  periods: [the 1930s, the 1920s]
  subjects: [aviation, horses, childhood, lyrical prose]
  minAge: 13
  contentNotes: [animal-death, racism, death]
  readAlikes:
    - Out of Africa by Isak Dinesen
    - Circling the Sun by Paula McLain
    - Great Circle by Maggie Shipstead
  blurb: Markham grows up hunting warthog in Kenya, trains racehorses and becomes a bush pilot. In 1936 she flies the Atlantic alone, the hard way, from east to west.

- title: The Shadow of the Sun
  author: Ryszard Kapuściński
  authorCountry: Poland
  otherTitles:
    pl: [Heban]
  year: 1998
  pages: 325
  language: en
  reach: 3
  tags: [travel, memoir, history, non-fiction, atmospheric, informative, medium-paced, translated, adult]
  places: [Africa]
  periods: [the 20th century]
  subjects: [travel, journalists, colonialism, personal essays]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Dark Star Safari by Paul Theroux
    - King Leopold's Ghost by Adam Hochschild
    - The Great Railway Bazaar by Paul Theroux
  blurb: Poland's one correspondent in Africa arrives in Ghana in 1957 and keeps returning for forty years. Too poor for the good hotels, he reports coups, malaria and long waits for the bus.

- title: Dark Star Safari
  author: Paul Theroux
  authorCountry: United States
  year: 2002
  pages: 485
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, reflective, informative, medium-paced, adult]
  places: [Africa]
  periods: [the present day]
  subjects: [travel, journey, poverty, colonialism]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - The Great Railway Bazaar by Paul Theroux
    - The Shadow of the Sun by Ryszard Kapuściński
    - In Patagonia by Bruce Chatwin
  blurb: Theroux goes from Cairo to Cape Town by bus, cattle truck, ferry and canoe. He revisits the school where he taught as a young man, and is rude about aid workers throughout.

- title: In Patagonia
  author: Bruce Chatwin
  authorCountry: England
  year: 1977
  pages: 204
  language: en
  reach: 4
  tags: [travel, memoir, non-fiction, atmospheric, strange, medium-paced, adult]
  places: [Argentina, Chile]
  periods: [the 1970s]
  subjects: [travel, exile, fragments, outlaws]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Songlines by Bruce Chatwin
    - The Rings of Saturn by W.G. Sebald
    - The Motorcycle Diaries by Ernesto Che Guevara
  blurb: A scrap of hairy skin in his grandmother's cabinet sends Chatwin to the end of South America. He finds Welsh tea rooms, anarchists and the cabin of Butch Cassidy, and improves on some of them.

- title: The Songlines
  author: Bruce Chatwin
  authorCountry: England
  year: 1987
  pages: 294
  language: en
  reach: 3
  tags: [travel, non-fiction, reflective, atmospheric, medium-paced, adult]
  places: [the Outback]
  periods: [the 1980s]
  subjects: [travel, Indigenous peoples, anthropology, desert]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - In Patagonia by Bruce Chatwin
    - Tracks by Robyn Davidson
    - In a Sunburned Country by Bill Bryson
  blurb: Chatwin goes to Alice Springs to learn about the paths that Aboriginal ancestors sang across the land. The trip, partly invented, opens into his notebooks on why people wander.

- title: Tracks
  author: Robyn Davidson
  authorCountry: Australia
  year: 1980
  pages: 256
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, adventure, inspiring, reflective, medium-paced, adult]
  places: [the Outback]
  periods: [the 1970s]
  subjects: [long walks, travel, desert, self-discovery]
  minAge: 14
  contentNotes: [animal-death, racism]
  readAlikes:
    - Wild by Cheryl Strayed
    - The Songlines by Bruce Chatwin
    - In a Sunburned Country by Bill Bryson
  blurb: Davidson spends two years learning to handle camels, then sets off with four of them and a dog. It is 1,700 miles to the Indian Ocean, and she resents the photographer who comes with the funding.

- title: The Motorcycle Diaries
  author: Ernesto Che Guevara
  authorCountry: Argentina
  otherTitles:
    es: [Diarios de motocicleta]
  pages: 175
  language: en
  reach: 4
  tags: [travel, memoir, non-fiction, reflective, lighthearted, fast-paced, translated, adult]
  places: [South America]
  periods: [the 1950s]
  subjects: [travel, road trip, diary, poverty]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - On the Road by Jack Kerouac
    - In Patagonia by Bruce Chatwin
    - Turn Right at Machu Picchu by Mark Adams
  blurb: A medical student and his friend leave Argentina on a motorbike that does not last. They cadge their way north through mines and a leper colony, and he comes home changed.

- title: Turn Right at Machu Picchu
  author: Mark Adams
  authorCountry: United States
  year: 2011
  pages: 333
  language: en
  reach: 2
  tags: [travel, history, non-fiction, funny, informative, medium-paced, adult]
  places: [Peru]
  periods: [the present day]
  subjects: [travel, archaeology, exploration, long walks]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Lost City of Z by David Grann
    - A Walk in the Woods by Bill Bryson
    - The Lost City of the Monkey God by Douglas Preston
  blurb: An adventure magazine editor who has hardly slept in a tent retraces Hiram Bingham's expedition of 1911. His guide is a flinty Australian, and his question is what the place was for.

- title: A Time of Gifts
  author: Patrick Leigh Fermor
  authorCountry: England
  year: 1977
  pages: 304
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, atmospheric, reflective, slow-paced, adult]
  places: [Europe, Germany, Austria, Slovakia]
  periods: [the 1930s]
  subjects: [long walks, travel, lyrical prose, coming of age]
  minAge: 14
  contentNotes: []
  readAlikes:
    - As I Walked Out One Midsummer Morning by Laurie Lee
    - The Old Ways by Robert Macfarlane
    - In Patagonia by Bruce Chatwin
  blurb: In December 1933 an eighteen-year-old sets out to walk from Holland to Constantinople. He sleeps in barns and castles along the Rhine and Danube, in a Europe about to vanish.

- title: As I Walked Out One Midsummer Morning
  author: Laurie Lee
  authorCountry: England
  year: 1969
  pages: 186
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, atmospheric, reflective, medium-paced, adult]
  places: [Spain]
  periods: [the 1930s]
  subjects: [long walks, travel, coming of age, lyrical prose]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - A Time of Gifts by Patrick Leigh Fermor
    - Homage to Catalonia by George Orwell
    - Down and Out in Paris and London by George Orwell
  blurb: Lee leaves his Cotswold village at nineteen with a violin. He busks his way on foot down the length of Spain, and is on the south coast when the war begins.

- title: Cider with Rosie
  author: Laurie Lee
  authorCountry: England
  year: 1959
  pages: 231
  language: en
  reach: 4
  tags: [memoir, non-fiction, classics, atmospheric, reflective, slow-paced, adult]
  places: [the Cotswolds]
  periods: [the 1920s]
  subjects: [childhood, village life, rural life, lyrical prose]
  minAge: 14
  contentNotes: [death, suicide, sexual-violence, violence, child-death]
  readAlikes:
    - My Family and Other Animals by Gerald Durrell
    - All Creatures Great and Small by James Herriot
    - A Month in the Country by J.L. Carr
  blurb: Lee is set down from a cart, aged three, in a valley that still moves at the speed of a horse. He recalls his scatty mother, the feuding grannies, the village's crimes and an afternoon under a hay wagon.

- title: Driving Over Lemons
  author: Chris Stewart
  authorCountry: England
  year: 1999
  pages: 247
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, funny, lighthearted, medium-paced, adult]
  places: [Spain]
  periods: [the 20th century]
  subjects: [living abroad, farming, rural life, starting over]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - A Year in Provence by Peter Mayle
    - Under the Tuscan Sun by Frances Mayes
    - The Caliph's House by Tahir Shah
  blurb: A sheep shearer, once the drummer in Genesis, buys a farm on the wrong side of an Andalusian river. It has no road, water or power, and the seller shows no sign of leaving.

- title: A Short Walk in the Hindu Kush
  author: Eric Newby
  authorCountry: England
  year: 1958
  pages: 255
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, adventure, funny, medium-paced, adult]
  places: [Afghanistan]
  periods: [the 1950s]
  subjects: [travel, mountaineering, long walks, exploration]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Walk in the Woods by Bill Bryson
    - The Places in Between by Rory Stewart
    - Three Men in a Boat by Jerome K. Jerome
  blurb: Newby quits the London fashion trade to climb a mountain in Nuristan with a diplomat friend. Their preparation is a few days in Wales.

- title: The Places in Between
  author: Rory Stewart
  authorCountry: Scotland
  year: 2004
  pages: 299
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, reflective, informative, medium-paced, adult]
  places: [Afghanistan]
  periods: [the present day]
  subjects: [long walks, travel, aftermath of war, dogs]
  minAge: 14
  contentNotes: [violence, animal-death]
  readAlikes:
    - A Short Walk in the Hindu Kush by Eric Newby
    - Politics on the Edge by Rory Stewart
    - The Road to Oxiana by Robert Byron
  blurb: Weeks after the Taliban's fall, Stewart walks from Herat to Kabul through the winter mountains. He relies on village hospitality and acquires a huge, toothless dog.

- title: The Road to Oxiana
  author: Robert Byron
  authorCountry: England
  year: 1937
  pages: 333
  language: en
  reach: 2
  tags: [travel, non-fiction, classics, funny, atmospheric, slow-paced, adult]
  places: [Iran, Afghanistan]
  periods: [the 1930s]
  subjects: [travel, architecture, diary, journey]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - In Patagonia by Bruce Chatwin
    - A Time of Gifts by Patrick Leigh Fermor
    - A Short Walk in the Hindu Kush by Eric Newby
  blurb: Byron crosses Persia and Afghanistan in search of the sources of Islamic architecture. His diary moves between broken-down lorries, comic officials and rapt accounts of towers and domes.

- title: Arabian Sands
  author: Wilfred Thesiger
  authorCountry: England
  year: 1959
  pages: 347
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, adventure, atmospheric, reflective, slow-paced, adult]
  places: [Oman, Saudi Arabia, Yemen]
  periods: [the 1940s]
  subjects: [desert, exploration, travel, anthropology]
  minAge: 14
  contentNotes: [violence, animal-death]
  readAlikes:
    - Tracks by Robyn Davidson
    - The Road to Oxiana by Robert Byron
    - Seven Years in Tibet by Heinrich Harrer
  blurb: Thesiger twice crosses the Empty Quarter by camel with Bedu companions, half starved and often unwelcome. He knows that oil is about to end the life he is describing.

- title: City of Djinns
  author: William Dalrymple
  authorCountry: Scotland
  year: 1993
  pages: 350
  language: en
  reach: 3
  tags: [travel, history, memoir, non-fiction, atmospheric, funny, medium-paced, adult]
  places: [Delhi]
  periods: [the 20th century]
  subjects: [travel, history, living abroad, the Partition of India]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Anarchy by William Dalrymple
    - Behind the Beautiful Forevers by Katherine Boo
    - The Great Railway Bazaar by Paul Theroux
  blurb: Dalrymple spends a year in Delhi under a landlady who rations the water. He digs back through Partition, the Raj and the Mughals, and finds people from each still living there.

- title: Shadow of the Silk Road
  author: Colin Thubron
  authorCountry: England
  year: 2006
  pages: 363
  language: en
  reach: 2
  tags: [travel, history, non-fiction, reflective, atmospheric, slow-paced, adult]
  places: [Central Asia, China, Iran]
  periods: [the present day]
  subjects: [travel, journey, history, trade]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Silk Roads by Peter Frankopan
    - The Road to Oxiana by Robert Byron
    - The Places in Between by Rory Stewart
  blurb: Thubron travels seven thousand miles from Xi'an to Antioch by bus, truck and cart. Among the tombs and ruins he listens to people whose loyalties ignore the borders.

- title: Sovietistan
  author: Erika Fatland
  authorCountry: Norway
  year: 2014
  pages: 476
  language: en
  reach: 2
  tags: [travel, history, non-fiction, informative, reflective, medium-paced, translated, adult]
  places: [Central Asia]
  periods: [the present day]
  subjects: [travel, the Soviet Union, dictatorship, geopolitics]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Shadow of the Silk Road by Colin Thubron
    - Prisoners of Geography by Tim Marshall
    - Secondhand Time by Svetlana Alexievich
  blurb: A Norwegian anthropologist tours the five republics left in Central Asia by the Soviet collapse. She visits a marble capital, a vanished sea and a nuclear test site, and talks to kidnapped brides.

- title: River Town
  author: Peter Hessler
  authorCountry: United States
  year: 2001
  pages: 402
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, reflective, informative, medium-paced, adult]
  places: [China]
  periods: [the 1990s]
  subjects: [living abroad, teachers, culture clash, travel]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Wild Swans by Jung Chang
    - The Great Railway Bazaar by Paul Theroux
    - Breakneck by Dan Wang
  blurb: Hessler teaches English literature for two years in Fuling, on the Yangtze, where foreigners draw crowds. His students recast Shakespeare, and a dam is about to raise the river.

- title: The Worst Journey in the World
  author: Apsley Cherry-Garrard
  authorCountry: England
  year: 1922
  pages: 607
  language: en
  reach: 3
  tags: [memoir, travel, history, non-fiction, adventure, sad, tense, slow-paced, adult]
  places: [Antarctica]
  periods: [the 1910s]
  subjects: [polar exploration, survival, male friendship, exploration]
  minAge: 14
  contentNotes: [death, animal-death]
  readAlikes:
    - Endurance by Alfred Lansing
    - Madhouse at the End of the Earth by Julian Sancton
    - The Birthday Boys by Beryl Bainbridge
  blurb: One of the youngest of Scott's men walks through the Antarctic winter to fetch three penguin eggs, in cold that shatters his teeth. Later he is in the party that finds Scott's tent.

- title: Kon-Tiki
  author: Thor Heyerdahl
  authorCountry: Norway
  alsoKnownAs:
    - The Kon-Tiki Expedition by Thor Heyerdahl
  year: 1948
  pages: 256
  language: en
  reach: 4
  tags: [travel, memoir, non-fiction, adventure, inspiring, fast-paced, translated, adult]
  places: [at sea, the Pacific islands]
  periods: [the 1940s]
  subjects: [sea voyage, exploration, the ocean, travel]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - Endurance by Alfred Lansing
    - A Marriage at Sea by Sophie Elmhirst
    - The Old Man and the Sea by Ernest Hemingway
  blurb: Told that nobody could have reached Polynesia from Peru on a balsa raft, Heyerdahl builds one. Six men and a parrot set off across four thousand miles of ocean.

- title: Blue Highways
  author: William Least Heat-Moon
  authorCountry: United States
  year: 1982
  pages: 421
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, reflective, atmospheric, slow-paced, adult]
  places: [United States]
  periods: [the 1970s]
  subjects: [road trip, travel, small town, starting over]
  minAge: 14
  contentNotes: [racism]
  readAlikes:
    - Travels with Charley by John Steinbeck
    - The Lost Continent by Bill Bryson
    - On the Road by Jack Kerouac
  blurb: Having lost his job and his wife, a teacher drives a van around America on the back roads. He rates cafés by the calendars on the wall and lets people talk.

- title: When I Was Puerto Rican
  author: Esmeralda Santiago
  authorCountry: Puerto Rico
  year: 1993
  pages: 274
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, atmospheric, medium-paced, coming-of-age, migration, adult]
  places: [Puerto Rico, New York City]
  periods: [the 1950s]
  subjects: [childhood, immigration, Latino lives, poverty]
  minAge: 14
  contentNotes: [child-abuse, domestic-abuse]
  readAlikes:
    - The House on Mango Street by Sandra Cisneros
    - Solito by Javier Zamora
    - The Glass Castle by Jeannette Walls
  blurb: Negi grows up in a tin house in the Puerto Rican countryside, with warring parents and ever more siblings. At thirteen she is taken to Brooklyn and has to become someone else.

- title: A Most Beautiful Thing
  author: Arshay Cooper
  authorCountry: United States
  pages: 240
  language: en
  reach: 2
  tags: [memoir, non-fiction, inspiring, hopeful, fast-paced, sport, race, adult]
  places: [Chicago]
  periods: [the 1990s]
  subjects: [rowing, Black lives, underdog, friendship]
  minAge: 13
  contentNotes: [violence, addiction, racism]
  readAlikes:
    - The Boys in the Boat by Daniel James Brown
    - Friday Night Lights by H.G. Bissinger
    - The Blind Side by Michael Lewis
  blurb: A boat appears in the lunchroom of a school on Chicago's West Side, with free pizza for anyone who signs up. Boys from rival gangs, some unable to swim, become a crew.

- title: How to Build a Car
  author: Adrian Newey
  authorCountry: England
  year: 2017
  pages: 390
  language: en
  reach: 3
  tags: [memoir, non-fiction, technology, informative, medium-paced, sport, adult]
  periods: [the 20th century, the present day]
  subjects: [motor racing, engineering, design, careers]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Shoe Dog by Phil Knight
    - Open by Andre Agassi
    - The Formula by Joshua Robinson
  blurb: Formula One's leading designer tells his life car by car, with sketches. He explains the hunt for loopholes and downforce, and goes back over the crash that killed Ayrton Senna.

- title: Eleven Rings
  author: Phil Jackson
  coAuthors: [Hugh Delehanty]
  authorCountry: United States
  year: 2013
  pages: 356
  language: en
  reach: 3
  tags: [memoir, non-fiction, informative, inspiring, medium-paced, sport, adult]
  places: [Chicago, Los Angeles]
  periods: [the 1990s, the present day]
  subjects: [basketball, leadership, mindfulness, success]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Open by Andre Agassi
    - Shoe Dog by Phil Knight
    - There's Always This Year by Hanif Abdurraqib
  blurb: The coach of Jordan's Bulls and Bryant's Lakers explains how he got great egos to pass. His tools include meditation, Lakota lore and the triangle offence.

- title: Autobiography of a Yogi
  author: Paramahansa Yogananda
  authorCountry: India
  year: 1946
  language: en
  reach: 4
  tags: [memoir, religion, non-fiction, inspiring, reflective, slow-paced, adult]
  places: [India]
  periods: [the 20th century]
  subjects: [Hinduism, spirituality, mentors, Eastern philosophy]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Bhagavad Gita by Vyasa
    - Siddhartha by Hermann Hesse
    - The Untethered Soul by Michael A. Singer
  blurb: A Bengali boy seeks out saints and wonder-workers until he finds his guru. He tells of the training, the miracles he says he saw and his mission to bring yoga to America.

- title: Black Lamb and Grey Falcon
  author: Rebecca West
  authorCountry: England
  year: 1941
  pages: 1181
  language: en
  reach: 2
  tags: [travel, history, non-fiction, reflective, challenging, slow-paced, adult]
  places: [the Balkans, Serbia, Croatia, Bosnia]
  periods: [the 1930s]
  subjects: [travel, history, empire, journey]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - A Time of Gifts by Patrick Leigh Fermor
    - The Bridge on the Drina by Ivo Andrić
    - The Sleepwalkers by Christopher Clark
  blurb: West tours Yugoslavia with her husband and a poet as the next war approaches. Every church and café sets off a history of what empires have done to the Balkans.

- title: Annapurna
  author: Maurice Herzog
  authorCountry: France
  year: 1951
  language: en
  reach: 3
  tags: [memoir, adventure, travel, non-fiction, tense, medium-paced, translated, adult]
  places: [Nepal]
  periods: [the 1950s]
  subjects: [mountaineering, exploration, survival, mountains]
  minAge: 13
  contentNotes: [gore]
  readAlikes:
    - Into Thin Air by Jon Krakauer
    - Touching the Void by Joe Simpson
    - Mountains of the Mind by Robert Macfarlane
  blurb: In 1950 a French team has to find its mountain before it can climb it. The leader tells of the first ascent of an 8,000-metre peak, and of a descent that cost him his fingers and toes.

- title: A Tale of Love and Darkness
  author: Amos Oz
  authorCountry: Israel
  year: 2002
  pages: 538
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, sad, slow-paced, family, translated, adult]
  places: [Israel]
  periods: [the 1940s, the 1950s]
  subjects: [childhood, mothers and sons, Jewish life, writers]
  minAge: 15
  contentNotes: [suicide, death, violence]
  readAlikes:
    - To the End of the Land by David Grossman
    - Apeirogon by Colum McCann
    - Angela's Ashes by Frank McCourt
  blurb: Oz grows up in a cramped, book-filled Jerusalem flat as the state of Israel is born. He circles through his family's European past towards his mother's suicide, when he was twelve.

- title: The Colossus of Maroussi
  author: Henry Miller
  authorCountry: United States
  year: 1941
  pages: 244
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, atmospheric, inspiring, medium-paced, adult]
  places: [Greece, Athens]
  periods: [the 1930s]
  subjects: [travel, male friendship, poets, self-discovery]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Zorba the Greek by Nikos Kazantzakis
    - Bitter Lemons by Lawrence Durrell
    - My Family and Other Animals by Gerald Durrell
  blurb: On the eve of war, Miller takes a holiday with Lawrence Durrell and is overwhelmed by the Greek light. His colossus is no monument but a great talker, Katsimbalis.

- title: Venice
  author: Jan Morris
  authorCountry: Wales
  year: 1960
  pages: 320
  language: en
  reach: 2
  tags: [travel, history, non-fiction, atmospheric, reflective, slow-paced, adult]
  places: [Venice]
  periods: [the 1950s]
  subjects: [travel, city life, history, architecture]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Invisible Cities by Italo Calvino
    - Death at La Fenice by Donna Leon
    - A Time of Gifts by Patrick Leigh Fermor
  blurb: Morris lived in Venice with a family and a boat, and describes its people, the city and the lagoon. She is as good on cats and rubbish barges as on doges.

- title: The Innocents Abroad
  author: Mark Twain
  authorCountry: United States
  year: 1869
  language: en
  reach: 3
  tags: [travel, non-fiction, classics, funny, slow-paced, adult]
  places: [Europe, the Middle East]
  periods: [the 19th century]
  subjects: [travel, sea voyage, social satire, culture clash]
  minAge: 13
  contentNotes: [racism]
  readAlikes:
    - Neither Here nor There by Bill Bryson
    - Three Men in a Boat by Jerome K. Jerome
    - The Adventures of Huckleberry Finn by Mark Twain
  blurb: Twain joins a shipload of pious Americans on a cruise to Europe and the Holy Land. He tires of Old Masters, counts the relics and torments the guides.

- title: Full Tilt
  author: Dervla Murphy
  authorCountry: Ireland
  year: 1965
  pages: 235
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, adventure, inspiring, funny, medium-paced, adult]
  places: [Afghanistan, Pakistan, Iran]
  periods: [the 1960s]
  subjects: [travel, journey, diary, mountains]
  minAge: 14
  contentNotes: [violence, sexual-violence, animal-death]
  readAlikes:
    - A Short Walk in the Hindu Kush by Eric Newby
    - Tracks by Robyn Davidson
    - The Places in Between by Rory Stewart
  blurb: Given a bicycle and an atlas at ten, Murphy decides to ride to India. She leaves twenty-one years later in a terrible winter, with a pistol that she has cause to use.

- title: The Old Patagonian Express
  author: Paul Theroux
  authorCountry: United States
  year: 1979
  pages: 404
  language: en
  reach: 3
  tags: [travel, memoir, non-fiction, funny, reflective, medium-paced, adult]
  places: [Latin America]
  periods: [the 1970s]
  subjects: [travel, trains, journey, books and reading]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Great Railway Bazaar by Paul Theroux
    - In Patagonia by Bruce Chatwin
    - The Motorcycle Diaries by Ernesto Che Guevara
  blurb: Theroux boards a Boston commuter train and keeps going south until the rails give out. On the way he suffers bores and altitude, and reads aloud to Borges.

- title: The Roads to Sata
  author: Alan Booth
  authorCountry: England
  year: 1985
  pages: 282
  language: en
  reach: 2
  tags: [travel, memoir, non-fiction, funny, reflective, medium-paced, adult]
  places: [Japan]
  periods: [the 1970s]
  subjects: [long walks, travel, culture clash, rural life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - A Walk in the Woods by Bill Bryson
    - River Town by Peter Hessler
    - The Old Ways by Robert Macfarlane
  blurb: Booth walks the two thousand miles from the top of Japan to the bottom, fuelled by beer. Innkeepers explain, in the Japanese he is speaking, that he cannot stay because he speaks none.
