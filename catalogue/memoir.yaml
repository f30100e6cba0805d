- title: Educated
  author: Tara Westover
  year: 2018
  pages: 334
  language: en
  reach: 5
  tags: [memoir, non-fiction, emotional, inspiring, family, coming-of-age, medium-paced, adult]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Hillbilly Elegy by J.D. Vance
    - I'm Glad My Mom Died by Jennette McCurdy
    - Born a Crime by Trevor Noah
  blurb: Raised by survivalists on an Idaho mountain, Westover worked in her father's scrapyard and first entered a classroom at seventeen. She reached Cambridge, and found that each thing she learned made it harder to go home.

- title: Becoming
  author: Michelle Obama
  year: 2018
  pages: 426
  language: en
  reach: 5
  tags: [memoir, non-fiction, inspiring, reflective, family, race, marriage, medium-paced, adult]
  readAlikes:
    - A Promised Land by Barack Obama
    - Finding Me by Viola Davis
    - Born a Crime by Trevor Noah
    - I Am Malala by Malala Yousafzai
  blurb: From a small upstairs flat on Chicago's South Side to a house where she could not open a window. The former First Lady is frank about box-ticking ambition, miscarriage, marriage counselling and how little she likes politics.

- title: A Promised Land
  author: Barack Obama
  year: 2020
  pages: 768
  language: en
  reach: 4
  tags: [memoir, politics, non-fiction, reflective, informative, race, slow-paced, adult]
  readAlikes:
    - Becoming by Michelle Obama
    - Long Walk to Freedom by Nelson Mandela
    - Team of Rivals by Doris Kearns Goodwin
    - "King: A Life by Jonathan Eig"
  blurb: Obama takes his story from early campaigns to the bin Laden raid, by way of a collapsing economy and the fight over health care. He is unusually good on what it is like to decide things when every option is bad.

- title: Born a Crime
  author: Trevor Noah
  year: 2016
  pages: 304
  language: en
  reach: 5
  tags: [memoir, non-fiction, funny, inspiring, race, family, coming-of-age, fast-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - Long Walk to Freedom by Nelson Mandela
    - The Glass Castle by Jeannette Walls
    - Finding Me by Viola Davis
  blurb: With a Xhosa mother and a Swiss father, Noah was illegal under apartheid and often kept indoors. His tales of pirated CDs and three churches every Sunday add up to a portrait of the fearless woman who once threw him from a moving minibus.

- title: I'm Glad My Mom Died
  author: Jennette McCurdy
  year: 2022
  pages: 320
  language: en
  reach: 5
  tags: [memoir, non-fiction, dark, funny, emotional, family, mental-health, fast-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - The Woman in Me by Britney Spears
    - The Glass Castle by Jeannette Walls
    - Crying in H Mart by Michelle Zauner
  blurb: McCurdy became a child star because her mother wanted it, and learned calorie restriction from her at eleven. She tells it in the voice of the eager girl she was, so the reader sees the abuse long before she can.

- title: Crying in H Mart
  author: Michelle Zauner
  year: 2021
  pages: 256
  language: en
  reach: 4
  tags: [memoir, food, non-fiction, sad, emotional, grief, family, migration, medium-paced, adult]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - Stay True by Hua Hsu
    - Wild by Cheryl Strayed
    - When Breath Becomes Air by Paul Kalanithi
  blurb: The Japanese Breakfast singer was twenty-five when she went home to Oregon to nurse her exacting Korean mother. Afterwards, unsure whether she could still claim that half of herself, she learned to cook it, dish by dish.

- title: The Glass Castle
  author: Jeannette Walls
  year: 2005
  pages: 288
  language: en
  reach: 5
  tags: [memoir, non-fiction, emotional, inspiring, family, class, coming-of-age, fast-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - Angela's Ashes by Frank McCourt
    - Hillbilly Elegy by J.D. Vance
    - I'm Glad My Mom Died by Jennette McCurdy
  blurb: Walls's father gave his children stars for Christmas and drank the food money; her mother preferred painting to feeding them. She recalls desert flits and a freezing West Virginia shack with a startling lack of bitterness.

- title: When Breath Becomes Air
  author: Paul Kalanithi
  year: 2016
  pages: 228
  language: en
  reach: 5
  tags: [memoir, non-fiction, sad, reflective, medicine, grief, medium-paced, adult]
  readAlikes:
    - Being Mortal by Atul Gawande
    - The Year of Magical Thinking by Joan Didion
    - Between Two Kingdoms by Suleika Jaouad
    - Tuesdays with Morrie by Mitch Albom
  blurb: At thirty-six, nearly through a decade of neurosurgical training, Kalanithi looked at a scan full of tumours and it was his own. He spent his remaining time operating, becoming a father and writing down what he thought made life worth it.

- title: Spare
  author: Prince Harry
  year: 2023
  pages: 416
  language: en
  reach: 5
  tags: [memoir, non-fiction, emotional, reflective, family, grief, mental-health, medium-paced, adult]
  readAlikes:
    - Open by Andre Agassi
    - The Woman in Me by Britney Spears
    - Becoming by Michelle Obama
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
  blurb: The boy who walked behind his mother's coffin believed for years that she was only hiding. His account of Eton, Afghanistan, the tabloids and leaving the family firm is angry, oddly detailed and very indiscreet.

- title: The Woman in Me
  author: Britney Spears
  year: 2023
  pages: 288
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, sad, music, family, feminism, fast-paced, adult]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - From Here to the Great Unknown by Lisa Marie Presley
    - Spare by Prince Harry
    - Open Book by Jessica Simpson
  blurb: For thirteen years Spears was judged well enough to headline Las Vegas but not to choose her own dinner. In short, plain chapters she describes Louisiana, sudden fame, the paparazzi and life under her father's legal control.

- title: Friends, Lovers, and the Big Terrible Thing
  author: Matthew Perry
  year: 2022
  pages: 250
  language: en
  reach: 4
  tags: [memoir, non-fiction, sad, funny, mental-health, fast-paced, adult]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - The Woman in Me by Britney Spears
    - Open by Andre Agassi
    - Spare by Prince Harry
  blurb: Perry prayed for fame, got the biggest sitcom in the world, and found it fixed nothing. He counts up the pills, the detoxes and the burst colon, explaining how you can track his addictions by Chandler's weight.

- title: Greenlights
  author: Matthew McConaughey
  year: 2020
  pages: 308
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, funny, inspiring, family, fast-paced, adult]
  readAlikes:
    - The Storyteller by Dave Grohl
    - Shoe Dog by Phil Knight
    - Can't Hurt Me by David Goggins
    - Born a Crime by Trevor Noah
  blurb: The actor took thirty-five years of diaries into the desert and came back with this scrapbook of yarns and bumper-sticker wisdom. It covers brawling Texan parents, a strange year in Australia, naked bongos and walking away from romantic comedies.

- title: Finding Me
  author: Viola Davis
  year: 2022
  pages: 304
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, race, class, family, medium-paced, adult]
  readAlikes:
    - I Know Why the Caged Bird Sings by Maya Angelou
    - Becoming by Michelle Obama
    - The Glass Castle by Jeannette Walls
    - Born a Crime by Trevor Noah
  blurb: Davis grew up hungry in rat-infested Rhode Island flats, chased home from school by boys with bricks. She traces the road to Juilliard and an Oscar without tidying anything, least of all the shame she carried along it.

- title: The Storyteller
  author: Dave Grohl
  year: 2021
  pages: 384
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, inspiring, music, family, fast-paced, adult]
  readAlikes:
    - Just Kids by Patti Smith
    - Greenlights by Matthew McConaughey
    - Me by Elton John
    - Kitchen Confidential by Anthony Bourdain
  blurb: Grohl learned to drum on pillows, left school to tour in a van and ended up in Nirvana. He remains a delighted fan throughout, whether meeting Paul McCartney or flying back from Australia for a father-daughter dance.

- title: Me
  author: Elton John
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [memoir, non-fiction, funny, emotional, music, lgbtq, fast-paced, adult]
  readAlikes:
    - The Storyteller by Dave Grohl
    - Just Kids by Patti Smith
    - Greenlights by Matthew McConaughey
    - Open by Andre Agassi
  blurb: "Reg Dwight of Pinner recounts the costumes, the cocaine, the shopping and his impossible mother. Few stars have been so willing to look ridiculous: he once rang his office to ask if something could be done about the wind."

- title: Open Book
  author: Jessica Simpson
  year: 2020
  pages: 416
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, inspiring, music, marriage, fast-paced, adult]
  readAlikes:
    - The Woman in Me by Britney Spears
    - I'm Glad My Mom Died by Jennette McCurdy
    - Spare by Prince Harry
    - From Here to the Great Unknown by Lisa Marie Presley
  blurb: A Texas minister's daughter became a pop singer, then a reality-television punchline, then head of a vast clothing business. Working from her journals, she talks about childhood abuse, famous exes and what was in the glittery cup she always carried.

- title: From Here to the Great Unknown
  author: Lisa Marie Presley
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [memoir, non-fiction, sad, emotional, grief, family, music, fast-paced, adult]
  readAlikes:
    - The Woman in Me by Britney Spears
    - Crying in H Mart by Michelle Zauner
    - I'm Glad My Mom Died by Jennette McCurdy
    - Friends, Lovers, and the Big Terrible Thing by Matthew Perry
  blurb: Elvis's only child died leaving hours of tapes for an unfinished memoir. Her daughter Riley Keough completes it, their two voices trading off through Graceland, marriage to Michael Jackson, addiction and the loss of a son.

- title: Know My Name
  author: Chanel Miller
  year: 2019
  pages: 357
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, feminism, courtroom, medium-paced, adult]
  readAlikes:
    - She Said by Jodi Kantor
    - In the Dream House by Carmen Maria Machado
    - Educated by Tara Westover
    - Hunger by Roxane Gay
  blurb: She was known as Emily Doe, the unconscious woman in the Stanford sexual assault case. Miller describes what the hospital, the trial and the comment sections took from her, and turns out to be a funny, exact and formidable writer.

- title: In the Dream House
  author: Carmen Maria Machado
  year: 2019
  pages: 251
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, strange, lgbtq, feminism, medium-paced, adult]
  readAlikes:
    - Know My Name by Chanel Miller
    - Hunger by Roxane Gay
    - Heavy by Kiese Laymon
    - What My Bones Know by Stephanie Foo
  blurb: "Machado tells of her relationship with a charming, terrifying girlfriend in dozens of brief chapters, each in a different genre: haunted house, stoner comedy, choose your own adventure. She could find few accounts of abuse between women, so she built one."

- title: Maybe You Should Talk to Someone
  author: Lori Gottlieb
  year: 2019
  pages: 415
  language: en
  reach: 4
  tags: [memoir, psychology, non-fiction, funny, emotional, mental-health, grief, medium-paced, adult]
  readAlikes:
    - What My Bones Know by Stephanie Foo
    - Tiny Beautiful Things by Cheryl Strayed
    - The Body Keeps the Score by Bessel van der Kolk
    - This Is Going to Hurt by Adam Kay
  blurb: A Los Angeles therapist is blindsided by a break-up and lands on a colleague's couch. Her sessions run alongside those of her patients, among them a dying newlywed and a television writer who thinks everyone is an idiot.

- title: Untamed
  author: Glennon Doyle
  year: 2020
  pages: 333
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, reflective, feminism, lgbtq, family, fast-paced, adult]
  readAlikes:
    - Daring Greatly by Brené Brown
    - Eat, Pray, Love by Elizabeth Gilbert
    - Wild by Cheryl Strayed
    - Tiny Beautiful Things by Cheryl Strayed
  blurb: Doyle was promoting a book about saving her marriage when footballer Abby Wambach walked into the room. In brief, punchy pieces she describes leaving, remaking her family and unlearning the idea that a good mother is a martyr.

- title: This Is Going to Hurt
  author: Adam Kay
  year: 2017
  pages: 285
  language: en
  reach: 4
  tags: [memoir, health, non-fiction, funny, sad, medicine, fast-paced, adult]
  readAlikes:
    - Do No Harm by Henry Marsh
    - Being Mortal by Atul Gawande
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Kitchen Confidential by Anthony Bourdain
  blurb: Diaries kept over six years as an NHS doctor, mostly on labour wards, record ninety-seven-hour weeks and the remarkable things people insert into themselves. It is filthy and very funny, right up to the entry that explains why he left.

- title: Do No Harm
  author: Henry Marsh
  year: 2014
  pages: 278
  language: en
  reach: 3
  tags: [memoir, health, non-fiction, reflective, tense, medicine, medium-paced, adult]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - This Is Going to Hurt by Adam Kay
    - Being Mortal by Atul Gawande
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
  blurb: A senior London brain surgeon describes what it is to cut through the stuff of thought, and to visit afterwards the patients he has wrecked. He is as candid about his vanity as he is rude about hospital management.

- title: Everything I Know About Love
  author: Dolly Alderton
  year: 2018
  pages: 368
  language: en
  reach: 4
  tags: [memoir, non-fiction, funny, emotional, friendship, coming-of-age, fast-paced, adult]
  readAlikes:
    - Tiny Beautiful Things by Cheryl Strayed
    - Bridget Jones's Diary by Helen Fielding
    - Untamed by Glennon Doyle
    - Trick Mirror by Jia Tolentino
  blurb: "MSN Messenger, damp Camden house-shares and a drunken taxi ride halfway up England: Alderton chronicles her twenties, with recipes. While she was busy chasing men, the great romance was going on with her female friends."

- title: Between Two Kingdoms
  author: Suleika Jaouad
  year: 2021
  pages: 348
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, inspiring, medicine, survival, medium-paced, adult]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Wild by Cheryl Strayed
    - Crying in H Mart by Michelle Zauner
    - I Am, I Am, I Am by Maggie O'Farrell
  blurb: It began with an itch, and at twenty-two it was leukaemia. After years of treatment Jaouad had no idea how to be well, so she learned to drive and crossed America visiting strangers who had written to her in hospital.

- title: I Am, I Am, I Am
  author: Maggie O'Farrell
  year: 2017
  pages: 304
  language: en
  reach: 3
  tags: [memoir, non-fiction, tense, reflective, survival, family, medicine, medium-paced, adult]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Between Two Kingdoms by Suleika Jaouad
    - The Year of Magical Thinking by Joan Didion
    - H Is for Hawk by Helen Macdonald
  blurb: The novelist tells her life through seventeen near misses with death, including childhood encephalitis, a mismanaged labour and a man waiting on a mountain path. The last chapter reveals whom she wrote it for.

- title: What My Bones Know
  author: Stephanie Foo
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [memoir, psychology, non-fiction, emotional, hopeful, mental-health, family, migration, medium-paced, adult]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - I'm Glad My Mom Died by Jennette McCurdy
    - Crying in H Mart by Michelle Zauner
  blurb: Beaten and then abandoned by both parents, Foo became a successful radio producer who cried at her desk. Diagnosed with complex PTSD, she investigates it like a story, testing therapies and revisiting the immigrant community where nobody spoke up.

- title: Stay True
  author: Hua Hsu
  year: 2022
  pages: 208
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, sad, friendship, grief, coming-of-age, medium-paced, adult]
  readAlikes:
    - Crying in H Mart by Michelle Zauner
    - Just Kids by Patti Smith
    - The Year of Magical Thinking by Joan Didion
    - Minor Feelings by Cathy Park Hong
  blurb: At Berkeley in the 1990s, zine-making snob Hsu disapproved of Ken, who wore Abercrombie and liked Dave Matthews. They became close over cigarettes and night drives. Then Ken was killed in a carjacking, and Hsu began writing things down.

- title: Hunger
  author: Roxane Gay
  year: 2017
  pages: 306
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, challenging, feminism, mental-health, medium-paced, adult]
  readAlikes:
    - Heavy by Kiese Laymon
    - Know My Name by Chanel Miller
    - In the Dream House by Carmen Maria Machado
    - Bad Feminist by Roxane Gay
  blurb: After being raped at twelve, Gay ate to make her body a place nobody could reach. She writes about living in that body now, among chairs with arms and strangers with advice, and declines to supply a triumphant ending.

- title: Heavy
  author: Kiese Laymon
  year: 2018
  pages: 241
  language: en
  reach: 2
  tags: [memoir, non-fiction, emotional, challenging, race, family, medium-paced, adult]
  readAlikes:
    - Hunger by Roxane Gay
    - Between the World and Me by Ta-Nehisi Coates
    - The Fire Next Time by James Baldwin
    - Finding Me by Viola Davis
  blurb: "Laymon addresses his mother, a brilliant Mississippi academic who made him revise his sentences and beat him. He sets down what the two of them have always lied about: weight, sex, gambling and what America does to Black bodies."

- title: Maid
  author: Stephanie Land
  year: 2019
  pages: 270
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, inspiring, class, family, medium-paced, adult]
  readAlikes:
    - Evicted by Matthew Desmond
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - Poverty, by America by Matthew Desmond
  blurb: Land's daughter learned to walk in a homeless shelter. Cleaning houses in Washington State for barely the minimum wage, she gets to know her clients by their bathrooms and documents the full-time job of proving that she is poor.

- title: Solito
  author: Javier Zamora
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [memoir, non-fiction, tense, emotional, migration, survival, found-family, medium-paced, adult]
  readAlikes:
    - Born a Crime by Trevor Noah
    - Educated by Tara Westover
    - How to Say Babylon by Safiya Sinclair
    - Angela's Ashes by Frank McCourt
  blurb: At nine, Zamora left El Salvador with a group of strangers to join his parents in California. The two-week trip took two months, by boat, bus and desert, and he tells it entirely as the child who could not yet tie his shoes.

- title: How to Say Babylon
  author: Safiya Sinclair
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, atmospheric, family, feminism, coming-of-age, slow-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - I Know Why the Caged Bird Sings by Maya Angelou
    - Solito by Javier Zamora
  blurb: Sinclair's father, a Rastafari reggae musician, guarded his daughters' purity ever more violently as his own hopes failed. Her mother handed her poetry. This is how she wrote her way out of the house, and what she still loves about Jamaica.

- title: Knife
  author: Salman Rushdie
  year: 2024
  pages: 209
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, tense, survival, marriage, books, medium-paced, adult]
  readAlikes:
    - The Year of Magical Thinking by Joan Didion
    - I Am, I Am, I Am by Maggie O'Farrell
    - Patriot by Alexei Navalny
    - When Breath Becomes Air by Paul Kalanithi
  blurb: Thirty-three years after the fatwa, a man ran on to a stage in upstate New York and stabbed Rushdie for twenty-seven seconds. He recounts the attack, the loss of an eye and the marriage that pulled him through, and imagines questioning his assailant.

- title: Patriot
  author: Alexei Navalny
  year: 2024
  pages: 496
  language: en
  reach: 3
  tags: [memoir, politics, non-fiction, inspiring, sad, funny, translated, medium-paced, adult]
  readAlikes:
    - Red Notice by Bill Browder
    - Long Walk to Freedom by Nelson Mandela
    - Knife by Salman Rushdie
    - On Tyranny by Timothy Snyder
  blurb: Begun in Germany while he recovered from nerve-agent poisoning, Navalny's life story turns into a prison diary once he flies back to Moscow. The cells get smaller and colder, and he goes on making jokes.

- title: Careless People
  author: Sarah Wynn-Williams
  year: 2025
  pages: 400
  language: en
  reach: 4
  tags: [memoir, technology, business, non-fiction, dark, informative, feminism, fast-paced, adult]
  readAlikes:
    - Bad Blood by John Carreyrou
    - Empire of AI by Karen Hao
    - Going Infinite by Michael Lewis
    - The Anxious Generation by Jonathan Haidt
  blurb: A New Zealand diplomat talked her way into Facebook believing it would improve the world. Her account of the years that followed, which the company disputes, takes in private jets, the courting of China and what she saw as indifference over Myanmar.

- title: Be Ready When the Luck Happens
  author: Ina Garten
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [memoir, food, non-fiction, inspiring, cosy, marriage, fast-paced, adult]
  readAlikes:
    - Taste by Stanley Tucci
    - My Life in France by Julia Child
    - Shoe Dog by Phil Knight
    - Becoming by Michelle Obama
  blurb: Bored with nuclear policy at the White House, Garten bought a Hamptons food shop she had seen in a small ad. She tells of the frightening childhood before it, the business gambles after, and the time she asked Jeffrey for a separation.

- title: Taste
  author: Stanley Tucci
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [memoir, food, non-fiction, funny, cosy, family, medium-paced, adult]
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - My Life in France by Julia Child
    - Be Ready When the Luck Happens by Ina Garten
    - Crying in H Mart by Michelle Zauner
  blurb: "The actor remembers his life by its meals: Calabrian school lunches in suburban New York, the tyrannical Christmas timpano, film-set catering by nation. Then mouth cancer takes away eating, and he has to win it back. Recipes included."

- title: Kitchen Confidential
  author: Anthony Bourdain
  year: 2000
  pages: 312
  language: en
  reach: 4
  tags: [memoir, food, non-fiction, funny, dark, found-family, fast-paced, adult]
  readAlikes:
    - Taste by Stanley Tucci
    - My Life in France by Julia Child
    - This Is Going to Hurt by Adam Kay
    - The Storyteller by Dave Grohl
  blurb: Twenty-five years of burns, heroin and doomed restaurants, told by a New York chef who loved the pirate crews behind the swing door. You will learn why to be wary of brunch and which single knife you need.

- title: My Life in France
  author: Julia Child
  year: 2006
  pages: 336
  language: en
  reach: 3
  tags: [memoir, food, travel, non-fiction, cosy, inspiring, marriage, medium-paced, adult]
  readAlikes:
    - Be Ready When the Luck Happens by Ina Garten
    - Taste by Stanley Tucci
    - Kitchen Confidential by Anthony Bourdain
    - Salt, Fat, Acid, Heat by Samin Nosrat
  blurb: She landed in 1948, six foot two, with no French and little idea of cooking, and was converted by a sole meunière. Child recalls Paris markets, the Cordon Bleu and the decade of testing that went into one cookbook.

- title: The Salt Path
  author: Raynor Winn
  year: 2018
  pages: 288
  language: en
  reach: 4
  tags: [memoir, travel, nature, non-fiction, reflective, emotional, marriage, survival, medium-paced, adult]
  readAlikes:
    - Wild by Cheryl Strayed
    - H Is for Hawk by Helen Macdonald
    - A Walk in the Woods by Bill Bryson
    - Wintering by Katherine May
  blurb: Winn tells of losing her Welsh home and walking the 630-mile South West Coast Path with her ailing husband, a thin tent and hardly any money. Reporting in 2025 challenged key parts of her account, which she defends.

- title: Wild
  author: Cheryl Strayed
  year: 2012
  pages: 315
  language: en
  reach: 5
  tags: [memoir, travel, non-fiction, emotional, inspiring, grief, survival, medium-paced, adult]
  readAlikes:
    - Into the Wild by Jon Krakauer
    - A Walk in the Woods by Bill Bryson
    - Eat, Pray, Love by Elizabeth Gilbert
    - H Is for Hawk by Helen Macdonald
  blurb: With her mother dead and her marriage wrecked, Strayed set off at twenty-six to hike eleven hundred miles of the Pacific Crest Trail. She had never backpacked, her boots were too small, and she could barely lift the pack.

- title: Eat, Pray, Love
  author: Elizabeth Gilbert
  year: 2006
  pages: 352
  language: en
  reach: 5
  tags: [memoir, travel, non-fiction, reflective, hopeful, marriage, medium-paced, adult]
  readAlikes:
    - Wild by Cheryl Strayed
    - Untamed by Glennon Doyle
    - My Life in France by Julia Child
    - Everything I Know About Love by Dolly Alderton
  blurb: After a divorce that began on the bathroom floor, Gilbert gave herself a year. She spent four months on pasta in Rome, four scrubbing and meditating in an Indian ashram, and four in Bali with an elderly medicine man.

- title: The Year of Magical Thinking
  author: Joan Didion
  year: 2005
  pages: 227
  language: en
  reach: 4
  tags: [memoir, non-fiction, sad, reflective, grief, marriage, slow-paced, adult]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Crying in H Mart by Michelle Zauner
    - H Is for Hawk by Helen Macdonald
    - Knife by Salman Rushdie
  blurb: Didion's husband died at the dinner table while their daughter lay in intensive care. She turns her cool reporter's eye on her own derangement, noting that she could not give away his shoes because he would need them.

- title: Just Kids
  author: Patti Smith
  year: 2010
  pages: 304
  language: en
  reach: 4
  tags: [memoir, non-fiction, atmospheric, reflective, art, music, friendship, medium-paced, adult]
  readAlikes:
    - Stay True by Hua Hsu
    - The Year of Magical Thinking by Joan Didion
    - The Storyteller by Dave Grohl
    - Slouching Towards Bethlehem by Joan Didion
  blurb: Smith and Robert Mapplethorpe met in New York in 1967, so poor that they took turns to go into museums. She remembers the Chelsea Hotel years, when neither knew what kind of artist to be and each was sure about the other.

- title: I Know Why the Caged Bird Sings
  author: Maya Angelou
  year: 1969
  pages: 289
  language: en
  series: Maya Angelou's Autobiography
  position: 1
  reach: 5
  tags: [memoir, classics, non-fiction, emotional, inspiring, race, coming-of-age, medium-paced, adult]
  readAlikes:
    - Finding Me by Viola Davis
    - The Fire Next Time by James Baldwin
    - The Color Purple by Alice Walker
    - How to Say Babylon by Safiya Sinclair
  blurb: Sent by train to their grandmother's store in segregated Arkansas, Maya and her brother learn what the town permits. After a man assaults her at eight she all but stops speaking, until a neighbour shows her what poetry sounds like aloud.

- title: The Diary of a Young Girl
  author: Anne Frank
  year: 1947
  pages: 283
  language: en
  reach: 5
  tags: [memoir, history, non-fiction, sad, hopeful, war, coming-of-age, translated, medium-paced, adult]
  readAlikes:
    - Night by Elie Wiesel
    - Man's Search for Meaning by Viktor E. Frankl
    - The Choice by Edith Eger
    - I Am Malala by Malala Yousafzai
  blurb: "For two years eight Jews hid behind a bookcase in Amsterdam, and the youngest wrote it all down: the quarrels over potatoes, the first kiss, the burglars below. She was revising it for publication when they were found."

- title: Night
  author: Elie Wiesel
  year: 1958
  pages: 120
  language: en
  series: The Night Trilogy
  position: 1
  reach: 5
  tags: [memoir, history, non-fiction, dark, sad, war, family, translated, fast-paced, adult]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Diary of a Young Girl by Anne Frank
    - The Choice by Edith Eger
    - The Happiest Man on Earth by Eddie Jaku
  blurb: A devout fifteen-year-old is deported from Transylvania to Auschwitz and concentrates on not being parted from his father. In little more than a hundred bare pages, Wiesel records what the camps did to his faith and to that bond.

- title: Man's Search for Meaning
  author: Viktor E. Frankl
  year: 1946
  pages: 165
  language: en
  reach: 5
  tags: [memoir, psychology, philosophy, non-fiction, reflective, inspiring, survival, war, translated, medium-paced, adult]
  readAlikes:
    - The Choice by Edith Eger
    - Night by Elie Wiesel
    - Meditations by Marcus Aurelius
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A Viennese psychiatrist observes himself and his fellow prisoners through four Nazi camps, asking what keeps a person going. His answer, that we can bear a great deal if it is for something, became a school of therapy.

- title: The Choice
  author: Edith Eger
  year: 2017
  pages: 288
  language: en
  reach: 4
  tags: [memoir, psychology, non-fiction, emotional, inspiring, war, survival, mental-health, medium-paced, adult]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Happiest Man on Earth by Eddie Jaku
    - Night by Elie Wiesel
    - Maybe You Should Talk to Someone by Lori Gottlieb
  blurb: At sixteen Eger was made to dance for Mengele, and at liberation she was pulled from among the dead. Decades of silence later she became a psychologist in America, and realised that she had yet to do what she asked of her patients.

- title: The Happiest Man on Earth
  author: Eddie Jaku
  year: 2020
  pages: 208
  language: en
  reach: 3
  tags: [memoir, history, non-fiction, inspiring, emotional, war, survival, friendship, fast-paced, adult]
  readAlikes:
    - The Choice by Edith Eger
    - Man's Search for Meaning by Viktor E. Frankl
    - Night by Elie Wiesel
    - Tuesdays with Morrie by Mitch Albom
  blurb: Jaku thought of himself as German first until Kristallnacht. Writing at a hundred, from Sydney, he tells how engineering skill and one good friend got him through Buchenwald and Auschwitz, and why he resolved to smile every day.

- title: I Am Malala
  author: Malala Yousafzai
  year: 2013
  pages: 327
  language: en
  reach: 5
  tags: [memoir, politics, non-fiction, inspiring, informative, feminism, school, family, medium-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - The Diary of a Young Girl by Anne Frank
    - Becoming by Michelle Obama
    - Long Walk to Freedom by Nelson Mandela
  blurb: A headmaster's daughter in Pakistan's Swat Valley watches the Taliban arrive, first on the radio and then in the streets. She keeps speaking up for girls' schooling, and at fifteen a gunman boards her bus and asks for her by name.

- title: Long Walk to Freedom
  author: Nelson Mandela
  year: 1994
  pages: 656
  language: en
  reach: 4
  tags: [memoir, history, politics, non-fiction, inspiring, informative, race, slow-paced, adult]
  readAlikes:
    - Born a Crime by Trevor Noah
    - The Autobiography of Malcolm X by Malcolm X
    - A Promised Land by Barack Obama
    - "King: A Life by Jonathan Eig"
  blurb: Begun in secret on Robben Island, this follows a herd boy into law, sabotage and twenty-seven years in prison. Mandela is precise about tactics, dryly funny about his jailers and honest about what his family paid.

- title: The Autobiography of Malcolm X
  author: Malcolm X
  year: 1965
  pages: 466
  language: en
  reach: 4
  tags: [memoir, history, non-fiction, challenging, inspiring, race, medium-paced, adult]
  readAlikes:
    - The Fire Next Time by James Baldwin
    - "King: A Life by Jonathan Eig"
    - Long Walk to Freedom by Nelson Mandela
    - Between the World and Me by Ta-Nehisi Coates
  blurb: A Harlem hustler copies out the dictionary in prison and emerges as the most feared speaker in America. Told to Alex Haley while his views were still changing, it is the work of a man who did not expect to see it published.

- title: Angela's Ashes
  author: Frank McCourt
  year: 1996
  pages: 368
  language: en
  series: Frank McCourt
  position: 1
  reach: 4
  tags: [memoir, non-fiction, sad, funny, family, class, coming-of-age, medium-paced, adult]
  readAlikes:
    - The Glass Castle by Jeannette Walls
    - Born a Crime by Trevor Noah
    - Educated by Tara Westover
    - Solito by Javier Zamora
  blurb: The McCourts go the wrong way, from Brooklyn back to Limerick, where the ground floor floods and the father drinks the dole. Frank relates hunger, typhoid and First Communion in a child's running voice that makes it improbably comic.

- title: Hillbilly Elegy
  author: J.D. Vance
  year: 2016
  pages: 264
  language: en
  reach: 4
  tags: [memoir, politics, non-fiction, reflective, emotional, class, family, medium-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - Maid by Stephanie Land
    - Evicted by Matthew Desmond
  blurb: Written before he entered politics, Vance's account of an Ohio steel-town childhood centres on an addicted mother and the gun-toting Kentucky grandmother who saved him. His conclusions about poor white America have been argued over ever since.

- title: Tuesdays with Morrie
  author: Mitch Albom
  year: 1997
  pages: 192
  language: en
  reach: 5
  tags: [memoir, philosophy, non-fiction, emotional, inspiring, friendship, grief, fast-paced, adult]
  readAlikes:
    - When Breath Becomes Air by Paul Kalanithi
    - Being Mortal by Atul Gawande
    - Man's Search for Meaning by Viktor E. Frankl
    - The Happiest Man on Earth by Eddie Jaku
  blurb: An overworked sportswriter sees his old professor on television, dying of motor neurone disease, and gets on a plane. Over fourteen Tuesdays they hold one last class, on regret, money, forgiveness and how to let people look after you.

- title: Open
  author: Andre Agassi
  year: 2009
  pages: 388
  language: en
  reach: 4
  tags: [memoir, non-fiction, emotional, inspiring, sport, family, fast-paced, adult]
  readAlikes:
    - Shoe Dog by Phil Knight
    - Spare by Prince Harry
    - Greenlights by Matthew McConaughey
    - The Boys in the Boat by Daniel James Brown
  blurb: Agassi won eight Grand Slams and says he always hated tennis. He describes the ball machine his father built, the hairpiece that nearly came off in a final, the crystal meth, and the slow discovery of a reason to play.

- title: Shoe Dog
  author: Phil Knight
  year: 2016
  pages: 400
  language: en
  reach: 4
  tags: [memoir, business, non-fiction, inspiring, funny, sport, friendship, fast-paced, adult]
  readAlikes:
    - Steve Jobs by Walter Isaacson
    - Open by Andre Agassi
    - Greenlights by Matthew McConaughey
    - Zero to One by Peter Thiel
  blurb: A shy Oregon runner bluffs a Japanese factory into supplying a company that does not exist, and sells the shoes from his car. Nike's founder dwells on the long years when he was always about a week from going bust.

- title: Can't Hurt Me
  author: David Goggins
  year: 2018
  pages: 364
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, tense, sport, survival, fast-paced, adult]
  readAlikes:
    - Grit by Angela Duckworth
    - Born to Run by Christopher McDougall
    - Atomic Habits by James Clear
    - Open by Andre Agassi
  blurb: Goggins was spraying for cockroaches and weighed nearly three hundred pounds when he decided to become a Navy SEAL. Three Hell Weeks and many ultramarathons later, he swears at you until you accept that you stop far short of your limit.

- title: Red Notice
  author: Bill Browder
  year: 2015
  pages: 396
  language: en
  reach: 4
  tags: [memoir, true-crime, politics, non-fiction, tense, informative, fast-paced, adult]
  readAlikes:
    - Patriot by Alexei Navalny
    - Bad Blood by John Carreyrou
    - The Spy and the Traitor by Ben Macintyre
    - The Big Short by Michael Lewis
  blurb: Browder made a fortune in post-Soviet Moscow until he crossed the wrong people. When his lawyer Sergei Magnitsky exposed a huge tax fraud and died in custody, the fund manager turned himself into one of the Kremlin's most persistent enemies.

- title: H Is for Hawk
  author: Helen Macdonald
  year: 2014
  pages: 300
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, atmospheric, grief, animals, slow-paced, adult]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - The Year of Magical Thinking by Joan Didion
    - Wild by Cheryl Strayed
    - Wintering by Katherine May
  blurb: Floored by a father's sudden death, Macdonald buys a goshawk on a Scottish quayside, unplugs the phone and starts to go feral alongside her. Running beneath is the story of T. H. White, who tried the same and did everything wrong.

- title: Raising Hare
  author: Chloe Dalton
  year: 2024
  pages: 304
  language: en
  reach: 3
  tags: [memoir, nature, non-fiction, reflective, hopeful, cosy, animals, slow-paced, adult]
  readAlikes:
    - H Is for Hawk by Helen Macdonald
    - Wintering by Katherine May
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - All Creatures Great and Small by James Herriot
  blurb: A political adviser, grounded in the countryside by lockdown, finds a newborn leveret on a track and bottle-feeds it. She never names or cages it. The hare grows up, leaps the wall, and keeps choosing to come back indoors.

- title: All Creatures Great and Small
  author: James Herriot
  year: 1972
  pages: 437
  language: en
  series: All Creatures Great and Small
  position: 1
  reach: 4
  tags: [memoir, nature, non-fiction, cosy, funny, animals, small-town, medium-paced, adult]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - A Walk in the Woods by Bill Bryson
    - My Life in France by Julia Child
    - This Is Going to Hurt by Adam Kay
  blurb: A newly qualified vet arrives in the Yorkshire Dales of the 1930s and spends much of his time stripped to the waist in freezing barns. His employer is maddening, the farmers know better, and one Pekingese sends him hampers.

- title: Wintering
  author: Katherine May
  year: 2020
  pages: 241
  language: en
  reach: 3
  tags: [memoir, self-help, nature, non-fiction, reflective, cosy, mental-health, slow-paced, adult]
  readAlikes:
    - Raising Hare by Chloe Dalton
    - H Is for Hawk by Helen Macdonald
    - Four Thousand Weeks by Oliver Burkeman
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: "When illness and her son's unhappiness at school bring life to a halt, May looks at how others get through the cold: dormice, Finns, sea swimmers, druids at Stonehenge. She comes to regard fallow times as a season to prepare for."

- title: All the Beauty in the World
  author: Patrick Bringley
  year: 2023
  pages: 240
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, hopeful, art, grief, slow-paced, adult]
  readAlikes:
    - The Art Thief by Michael Finkel
    - Stay True by Hua Hsu
    - H Is for Hawk by Helen Macdonald
    - Wintering by Katherine May
  blurb: After his brother died, Bringley left The New Yorker for the stillest job he could think of, as a guard at the Metropolitan Museum. He stayed ten years, getting to know the pictures, the visitors and his colleagues from all over the world.

- title: Bossypants
  author: Tina Fey
  year: 2011
  pages: 277
  language: en
  reach: 4
  tags: [memoir, essays, non-fiction, funny, lighthearted, feminism, fast-paced, adult]
  readAlikes:
    - Me Talk Pretty One Day by David Sedaris
    - Born a Crime by Trevor Noah
    - Everything I Know About Love by Dolly Alderton
    - Calypso by David Sedaris
  blurb: Fey goes from theatre-camp nerd to running 30 Rock, pausing for a honeymoon cruise that catches fire and six weeks as Sarah Palin. Along the way come the rules of improvisation and how to handle men who do not find women funny.

- title: Brain on Fire
  author: Susannah Cahalan
  year: 2012
  pages: 266
  language: en
  reach: 4
  tags: [memoir, health, non-fiction, tense, informative, medicine, mental-health, fast-paced, adult]
  readAlikes:
    - Hidden Valley Road by Robert Kolker
    - The Man Who Mistook His Wife for a Hat by Oliver Sacks
    - Between Two Kingdoms by Suleika Jaouad
    - When Breath Becomes Air by Paul Kalanithi
  blurb: A healthy young New York reporter turns paranoid, has seizures and ends up strapped to a hospital bed. She remembers almost none of that month, so she reconstructs it from notes and video, up to the doctor who asked her to draw a clock.

- title: The House of My Mother
  author: Shari Franke
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, emotional, family, mental-health, fast-paced, adult]
  readAlikes:
    - I'm Glad My Mom Died by Jennette McCurdy
    - Educated by Tara Westover
    - The Glass Castle by Jeannette Walls
    - What My Bones Know by Stephanie Foo
  blurb: Millions watched the Frankes' wholesome Utah family on YouTube. The eldest daughter describes growing up as content, the counsellor who took over the household, and her efforts to raise the alarm before her mother's arrest for child abuse.

- title: Mother Mary Comes to Me
  author: Arundhati Roy
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [memoir, non-fiction, emotional, reflective, family, feminism, books, medium-paced, adult]
  readAlikes:
    - How to Say Babylon by Safiya Sinclair
    - The God of Small Things by Arundhati Roy
    - Crying in H Mart by Michelle Zauner
    - The Glass Castle by Jeannette Walls
  blurb: Mary Roy founded a school in Kerala, changed inheritance law and terrorised her own children. Her daughter, who left at eighteen, tells how that upbringing made a novelist and dissenter of her, and why the death undid her so completely.

- title: Lab Girl
  author: Hope Jahren
  year: 2016
  pages: 290
  language: en
  reach: 3
  tags: [memoir, science, nature, non-fiction, reflective, funny, friendship, mental-health, medium-paced, adult]
  readAlikes:
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - The Hidden Life of Trees by Peter Wohlleben
    - H Is for Hawk by Helen Macdonald
    - Why Fish Don't Exist by Lulu Miller
  blurb: A geobiologist builds three laboratories out of scrounged kit, with the help of Bill, her eccentric and utterly loyal colleague. Short chapters on seeds and roots alternate with road trips, grant panic and manic depression.

- title: Inheritance
  author: Dani Shapiro
  year: 2019
  pages: 252
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, emotional, family, medium-paced, adult]
  readAlikes:
    - Educated by Tara Westover
    - The Year of Magical Thinking by Joan Didion
    - The Gene by Siddhartha Mukherjee
    - Crying in H Mart by Michelle Zauner
  blurb: At fifty-four Shapiro took a DNA test on a whim and learned that her beloved Orthodox Jewish father was not her biological parent. Finding the other man takes a day and a half. Working out what her parents knew takes much longer.

- title: Steve Jobs
  author: Walter Isaacson
  year: 2011
  pages: 656
  language: en
  reach: 5
  tags: [biography, business, technology, non-fiction, informative, inspiring, art, medium-paced, adult]
  readAlikes:
    - Shoe Dog by Phil Knight
    - Bad Blood by John Carreyrou
    - Chip War by Chris Miller
    - American Prometheus by Kai Bird
  blurb: Drawn from more than forty interviews with a dying man who did not ask to read it. Isaacson shows the garage, the exile and the return to Apple, and a perfectionist who wept in meetings and could not choose a sofa.

- title: Elon Musk
  author: Walter Isaacson
  year: 2023
  pages: 688
  language: en
  reach: 4
  tags: [biography, business, technology, non-fiction, informative, tense, space, family, fast-paced, adult]
  readAlikes:
    - Empire of AI by Karen Hao
    - Careless People by Sarah Wynn-Williams
    - Going Infinite by Michael Lewis
    - Shoe Dog by Phil Knight
  blurb: Isaacson shadowed Musk for two years, through rocket launches, factory purges and the impulsive purchase of Twitter. He traces the appetite for crisis to a brutal South African childhood, and leaves you to judge whether the results excuse it.

- title: Leonardo da Vinci
  author: Walter Isaacson
  year: 2017
  pages: 600
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, inspiring, art, slow-paced, adult]
  readAlikes:
    - The Invention of Nature by Andrea Wulf
    - Range by David Epstein
    - The Creative Act by Rick Rubin
    - American Prometheus by Kai Bird
  blurb: Built from thousands of notebook pages, including a reminder to describe the woodpecker's tongue. This Leonardo is illegitimate, left-handed, dressed in pink and hopeless with deadlines, and his dissections lead straight to the Mona Lisa's smile.

- title: "King: A Life"
  author: Jonathan Eig
  year: 2023
  pages: 688
  language: en
  reach: 3
  tags: [biography, history, non-fiction, informative, inspiring, race, medium-paced, adult]
  readAlikes:
    - The Autobiography of Malcolm X by Malcolm X
    - The Warmth of Other Suns by Isabel Wilkerson
    - Long Walk to Freedom by Nelson Mandela
    - Team of Rivals by Doris Kearns Goodwin
  blurb: Using newly released FBI files and unheard tapes, Eig recovers the man behind the public holiday. His Martin Luther King is depressive, unfaithful, hounded by his own government, and much more radical and brave than the monument suggests.

- title: American Prometheus
  author: Kai Bird
  year: 2005
  pages: 721
  language: en
  reach: 4
  tags: [biography, history, science, non-fiction, informative, reflective, war, slow-paced, adult]
  readAlikes:
    - Midnight in Chernobyl by Adam Higginbotham
    - Nuclear War by Annie Jacobsen
    - Steve Jobs by Walter Isaacson
    - "King: A Life by Jonathan Eig"
  blurb: Robert Oppenheimer read Sanskrit, befriended communists and led the building of the atomic bomb. Bird and Martin Sherwin follow him from Los Alamos to the rigged hearing at which Washington punished him for having second thoughts.

- title: Alexander Hamilton
  author: Ron Chernow
  year: 2004
  pages: 818
  language: en
  reach: 4
  tags: [biography, history, non-fiction, informative, inspiring, war, migration, slow-paced, adult]
  readAlikes:
    - Team of Rivals by Doris Kearns Goodwin
    - "King: A Life by Jonathan Eig"
    - American Prometheus by Kai Bird
    - The Splendid and the Vile by Erik Larson
  blurb: An orphaned Caribbean clerk writes his way to New York, becomes Washington's right hand and invents American finance. He also cannot let any insult pass or any scandal go unexplained. This is the book behind the musical.
