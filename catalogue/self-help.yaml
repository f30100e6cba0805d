- title: Atomic Habits
  author: James Clear
  year: 2018
  pages: 320
  language: en
  reach: 5
  tags: [self-help, psychology, non-fiction, informative, inspiring, fast-paced, adult]
  readAlikes:
    - The Power of Habit by Charles Duhigg
    - Deep Work by Cal Newport
    - The Psychology of Money by Morgan Housel
    - Essentialism by Greg McKeown
  blurb: Stop relying on goals and willpower, says Clear, and arrange things so the right action is obvious, easy and satisfying. Start with a two-minute version, attach it to something you already do, and try never to miss twice.

- title: The Power of Habit
  author: Charles Duhigg
  year: 2012
  pages: 375
  language: en
  reach: 4
  tags: [psychology, self-help, business, non-fiction, informative, medium-paced, adult]
  readAlikes:
    - Atomic Habits by James Clear
    - Thinking, Fast and Slow by Daniel Kahneman
    - Grit by Angela Duckworth
    - Outliers by Malcolm Gladwell
  blurb: "Cue, routine, reward: a reporter finds the same loop behind toothpaste advertising, a gambler's ruin and the turnaround of an aluminium company. You cannot erase a habit, he learns, but you can swap out the middle."

- title: Supercommunicators
  author: Charles Duhigg
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, hopeful, fast-paced, adult]
  readAlikes:
    - Never Split the Difference by Chris Voss
    - Think Again by Adam Grant
    - How to Win Friends and Influence People by Dale Carnegie
    - Talking to Strangers by Malcolm Gladwell
  blurb: Conversations go wrong when one person wants a solution and the other wants sympathy. Duhigg visits a jury room, a CIA recruiter and NASA's astronaut interviews to show how to tell which kind you are in, and match it.

- title: The Subtle Art of Not Giving a F*ck
  author: Mark Manson
  year: 2016
  pages: 224
  language: en
  reach: 5
  tags: [self-help, non-fiction, funny, inspiring, fast-paced, adult]
  readAlikes:
    - The Let Them Theory by Mel Robbins
    - The Courage to Be Disliked by Ichiro Kishimi
    - Four Thousand Weeks by Oliver Burkeman
    - Atomic Habits by James Clear
  blurb: Chasing positivity only reminds you of what you lack. Manson's sweary alternative is to accept that you are fairly ordinary, that life is one problem after another, and that you get to choose which problems are worth having.

- title: The Let Them Theory
  author: Mel Robbins
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, informative, friendship, fast-paced, adult]
  readAlikes:
    - The Courage to Be Disliked by Ichiro Kishimi
    - The Subtle Art of Not Giving a F*ck by Mark Manson
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - The Mountain Is You by Brianna Wiest
  blurb: Friends went away without you? Let them. Robbins applies two words to in-laws, colleagues and people who will not change, then adds the harder second step of deciding what you will do with the energy you have saved.

- title: The Mountain Is You
  author: Brianna Wiest
  year: 2020
  pages: 248
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, reflective, inspiring, mental-health, medium-paced, adult]
  readAlikes:
    - The Let Them Theory by Mel Robbins
    - Atomic Habits by James Clear
    - The Courage to Be Disliked by Ichiro Kishimi
    - Daring Greatly by Brené Brown
  blurb: Self-sabotage, Wiest suggests, is a need being met in disguise. She goes through procrastination, perfectionism and staying too busy, asking what each protects you from, in short passages that seem made for underlining.

- title: The Courage to Be Disliked
  author: Ichiro Kishimi
  year: 2013
  pages: 288
  language: en
  reach: 4
  tags: [self-help, philosophy, psychology, non-fiction, reflective, challenging, translated, medium-paced, adult]
  readAlikes:
    - The Let Them Theory by Mel Robbins
    - Man's Search for Meaning by Viktor E. Frankl
    - Meditations by Marcus Aurelius
    - Four Thousand Weeks by Oliver Burkeman
  blurb: Over five nights an indignant young man argues with a philosopher about the ideas of Alfred Adler. He is told that his past does not determine him and that other people's opinions are their business, and raises all your objections for you.

- title: Four Thousand Weeks
  author: Oliver Burkeman
  year: 2021
  pages: 288
  language: en
  reach: 4
  tags: [self-help, philosophy, non-fiction, reflective, funny, medium-paced, adult]
  readAlikes:
    - How to Do Nothing by Jenny Odell
    - Essentialism by Greg McKeown
    - Wintering by Katherine May
    - Meditations by Marcus Aurelius
  blurb: That is roughly how long you get. A recovered productivity addict explains that you will never clear the decks, that efficiency only attracts more email, and that choosing what to neglect comes as a great relief.

- title: Meditations for Mortals
  author: Oliver Burkeman
  year: 2024
  pages: 208
  language: en
  reach: 3
  tags: [self-help, philosophy, non-fiction, reflective, hopeful, fast-paced, adult]
  readAlikes:
    - Wintering by Katherine May
    - Essentialism by Greg McKeown
    - How to Do Nothing by Jenny Odell
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: Twenty-eight short chapters, meant for one a day, on getting on with things without first sorting your life out. Treat the reading pile as a river, do things most days, and have friends round while the house is a mess.

- title: How to Do Nothing
  author: Jenny Odell
  year: 2019
  pages: 232
  language: en
  reach: 3
  tags: [philosophy, technology, essays, non-fiction, reflective, challenging, art, slow-paced, adult]
  readAlikes:
    - Four Thousand Weeks by Oliver Burkeman
    - Stolen Focus by Johann Hari
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Trick Mirror by Jia Tolentino
  blurb: An Oakland artist sits in a rose garden and learns the birds. Her case against the attention economy wanders through Diogenes, failed communes and performance art, and ends in paying attention to the actual place where you live.

- title: Deep Work
  author: Cal Newport
  year: 2016
  pages: 296
  language: en
  reach: 4
  tags: [self-help, business, non-fiction, informative, inspiring, medium-paced, adult]
  readAlikes:
    - Atomic Habits by James Clear
    - Essentialism by Greg McKeown
    - Stolen Focus by Johann Hari
    - Four Thousand Weeks by Oliver Burkeman
  blurb: Long, undistracted concentration is getting rarer just as it becomes more valuable. A computer scientist who finishes work at half past five explains how to schedule it, practise being bored and become hard to reach.

- title: Digital Minimalism
  author: Cal Newport
  year: 2019
  pages: 284
  language: en
  reach: 3
  tags: [self-help, technology, non-fiction, informative, inspiring, medium-paced, adult]
  readAlikes:
    - Stolen Focus by Johann Hari
    - How to Do Nothing by Jenny Odell
    - The Anxious Generation by Jonathan Haidt
    - Essentialism by Greg McKeown
  blurb: Switching off notifications is not enough, says Newport. Drop every optional app for thirty days, rediscover walks, conversation and making things, and then readmit only what earns its place. The Amish come out of it rather well.

- title: Essentialism
  author: Greg McKeown
  year: 2014
  pages: 260
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, inspiring, informative, fast-paced, adult]
  readAlikes:
    - Deep Work by Cal Newport
    - Four Thousand Weeks by Oliver Burkeman
    - Atomic Habits by James Clear
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: McKeown left his wife and hours-old baby for a client meeting that achieved nothing. The method he drew from that shame is to do far fewer things, treat anything short of a clear yes as a no, and say so gracefully.

- title: The Psychology of Money
  author: Morgan Housel
  year: 2020
  pages: 256
  language: en
  reach: 5
  tags: [business, economics, self-help, non-fiction, informative, reflective, fast-paced, adult]
  readAlikes:
    - Atomic Habits by James Clear
    - Thinking, Fast and Slow by Daniel Kahneman
    - Die with Zero by Bill Perkins
    - The Big Short by Michael Lewis
  blurb: "A janitor leaves eight million dollars while a Harvard-trained banker goes bankrupt. In a score of short chapters Housel argues that doing well with money is mostly behaviour: patience, room for error and knowing what counts as enough."

- title: Die with Zero
  author: Bill Perkins
  year: 2020
  pages: 240
  language: en
  reach: 3
  tags: [business, self-help, non-fiction, inspiring, informative, fast-paced, adult]
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - Four Thousand Weeks by Oliver Burkeman
    - Essentialism by Greg McKeown
    - Outlive by Peter Attia
  blurb: Money left at your death represents years you worked for nothing. An energy trader urges comfortable over-savers to spend on experiences while their knees still work, and to give the children their inheritance when it is of some use.

- title: Rich Dad Poor Dad
  author: Robert T. Kiyosaki
  year: 1997
  pages: 207
  language: en
  reach: 5
  tags: [business, self-help, non-fiction, inspiring, class, fast-paced, adult]
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - Die with Zero by Bill Perkins
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - How to Win Friends and Influence People by Dale Carnegie
  blurb: A parable of two Hawaiian father figures, one educated and always short, the other a dropout who owned things. Its lasting idea is to buy assets that pay you. Its specific advice has plenty of critics.

- title: How to Win Friends and Influence People
  author: Dale Carnegie
  year: 1936
  pages: 288
  language: en
  reach: 5
  tags: [self-help, business, non-fiction, informative, inspiring, friendship, fast-paced, adult]
  readAlikes:
    - Influence by Robert B. Cialdini
    - Supercommunicators by Charles Duhigg
    - Never Split the Difference by Chris Voss
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: Remember names, admit mistakes quickly, let the other person talk, and never tell anyone they are wrong. Carnegie's examples involve typewriter salesmen and Abraham Lincoln, but people have changed so little that it all still works.

- title: The 7 Habits of Highly Effective People
  author: Stephen R. Covey
  year: 1989
  pages: 372
  language: en
  reach: 5
  tags: [self-help, business, non-fiction, inspiring, reflective, medium-paced, adult]
  readAlikes:
    - Atomic Habits by James Clear
    - Essentialism by Greg McKeown
    - How to Win Friends and Influence People by Dale Carnegie
    - Mindset by Carol S. Dweck
  blurb: Covey asks you to picture your own funeral and work backwards. His programme puts character before technique, moving from self-command to cooperation, and gave the world the habit of separating the important from the merely urgent.

- title: Influence
  author: Robert B. Cialdini
  year: 1984
  pages: 320
  language: en
  reach: 4
  tags: [psychology, business, non-fiction, informative, medium-paced, adult]
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Never Split the Difference by Chris Voss
    - Cultish by Amanda Montell
    - How to Win Friends and Influence People by Dale Carnegie
  blurb: A psychologist, tired of being a pushover, trained undercover with car dealers and fundraisers. He came back with a handful of levers that make people say yes, from free samples to false scarcity, and advice on feeling them being pulled.

- title: Never Split the Difference
  author: Chris Voss
  year: 2016
  pages: 274
  language: en
  reach: 4
  tags: [business, self-help, psychology, non-fiction, informative, tense, fast-paced, adult]
  readAlikes:
    - Influence by Robert B. Cialdini
    - Supercommunicators by Charles Duhigg
    - How to Win Friends and Influence People by Dale Carnegie
    - Think Again by Adam Grant
  blurb: The FBI's former lead kidnapping negotiator could hardly offer to settle for half the hostages. Each chapter opens on a crisis and extracts a technique, such as repeating their last three words, that also works on landlords.

- title: Think Again
  author: Adam Grant
  year: 2021
  pages: 307
  language: en
  reach: 4
  tags: [psychology, self-help, business, non-fiction, informative, inspiring, fast-paced, adult]
  readAlikes:
    - Range by David Epstein
    - Mindset by Carol S. Dweck
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Righteous Mind by Jonathan Haidt
  blurb: We defend our opinions like preachers and prosecutors when we might test them like scientists. Grant learns from forecasters, a champion debater and a musician who talks men out of the Klan how to enjoy discovering you were wrong.

- title: Range
  author: David Epstein
  year: 2019
  pages: 339
  language: en
  reach: 4
  tags: [psychology, business, non-fiction, informative, hopeful, sport, medium-paced, adult]
  readAlikes:
    - Outliers by Malcolm Gladwell
    - Think Again by Adam Grant
    - Grit by Angela Duckworth
    - Mindset by Carol S. Dweck
  blurb: Tiger Woods specialised as a toddler, while Roger Federer played everything. Epstein finds that Federer's path is the commoner one to the top, and that in messy fields the dabblers and late starters have the edge.

- title: Grit
  author: Angela Duckworth
  year: 2016
  pages: 333
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, inspiring, informative, school, medium-paced, adult]
  readAlikes:
    - Mindset by Carol S. Dweck
    - Range by David Epstein
    - Outliers by Malcolm Gladwell
    - Atomic Habits by James Clear
  blurb: Who survives the first summer at West Point, or wins the spelling bee? A psychologist whose father kept telling her she was no genius finds that sticking with one thing for years matters more than talent, and asks how it is learned.

- title: Mindset
  author: Carol S. Dweck
  year: 2006
  pages: 276
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, inspiring, informative, school, medium-paced, adult]
  readAlikes:
    - Grit by Angela Duckworth
    - Think Again by Adam Grant
    - Atomic Habits by James Clear
    - Daring Greatly by Brené Brown
  blurb: Children praised for being clever start avoiding hard puzzles. Dweck builds on such experiments to contrast believing ability is fixed with believing it grows, and follows the difference into sport, management and marriage.

- title: Daring Greatly
  author: Brené Brown
  year: 2012
  pages: 287
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, inspiring, reflective, mental-health, medium-paced, adult]
  readAlikes:
    - Untamed by Glennon Doyle
    - Quiet by Susan Cain
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Mindset by Carol S. Dweck
  blurb: A Texan shame researcher was dismayed when her own data showed that the happiest people let themselves be vulnerable. She describes the armour we wear instead, perfectionism and numbing among it, and how to take it off at home and at work.

- title: Atlas of the Heart
  author: Brené Brown
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, reflective, mental-health, medium-paced, adult]
  readAlikes:
    - Why Has Nobody Told Me This Before? by Julie Smith
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - Untamed by Glennon Doyle
  blurb: Most people can name three emotions as they feel them. Brown maps eighty-seven, separating envy from jealousy and stress from overwhelm, on the principle that it is hard to ask for help with something you have no word for.

- title: Why Has Nobody Told Me This Before?
  author: Julie Smith
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [self-help, psychology, health, non-fiction, informative, hopeful, mental-health, fast-paced, adult]
  readAlikes:
    - Atlas of the Heart by Brené Brown
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - The Mountain Is You by Brianna Wiest
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
  blurb: A clinical psychologist kept hearing the title from clients after teaching them some basic skill. Here are those skills, for low mood, anxiety, grief and self-doubt, arranged so that you can turn straight to the one you need today.

- title: Set Boundaries, Find Peace
  author: Nedra Glover Tawwab
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, hopeful, family, mental-health, fast-paced, adult]
  readAlikes:
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
    - The Let Them Theory by Mel Robbins
    - Attached by Amir Levine
    - Atlas of the Heart by Brené Brown
  blurb: If you are resentful and dodging calls, a therapist suggests, there is something you have not said. Tawwab supplies the actual sentences for parents, partners and bosses, and prepares you for the guilt that follows.

- title: Adult Children of Emotionally Immature Parents
  author: Lindsay C. Gibson
  year: 2015
  pages: 216
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, informative, reflective, family, mental-health, medium-paced, adult]
  readAlikes:
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - What My Bones Know by Stephanie Foo
    - The Body Keeps the Score by Bessel van der Kolk
    - Attached by Amir Levine
  blurb: Some people were fed, clothed and profoundly lonely as children. Gibson describes four kinds of parent who cannot do closeness, the roles their children take on, and how to deal with them once you stop hoping they will change.

- title: Attached
  author: Amir Levine
  year: 2010
  pages: 294
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, informative, marriage, fast-paced, adult]
  readAlikes:
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - All About Love by bell hooks
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
    - Daring Greatly by Brené Brown
  blurb: Anxious, avoidant or secure? Levine and Rachel Heller apply research on infants to dating, explaining why those who crave closeness keep choosing those who flee it, and why the calm person who texts back deserves a second look.

- title: All About Love
  author: bell hooks
  year: 1999
  pages: 240
  language: en
  reach: 4
  tags: [philosophy, essays, non-fiction, reflective, hopeful, feminism, family, medium-paced, adult]
  readAlikes:
    - Attached by Amir Levine
    - Daring Greatly by Brené Brown
    - The Fire Next Time by James Baldwin
    - Tiny Beautiful Things by Cheryl Strayed
  blurb: We would love better, hooks argues, if we treated it as something we do rather than something we feel. Thirteen chapters take that definition through childhood, honesty, greed and grief, with uncomfortable results for many families.

- title: Tiny Beautiful Things
  author: Cheryl Strayed
  year: 2012
  pages: 353
  language: en
  reach: 4
  tags: [essays, self-help, non-fiction, emotional, hopeful, grief, medium-paced, adult]
  readAlikes:
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - The Anthropocene Reviewed by John Green
    - Untamed by Glennon Doyle
    - Everything I Know About Love by Dolly Alderton
  blurb: As the anonymous agony aunt Sugar, Strayed answered letters about affairs, envy and dead children by telling the worst stories from her own life. The replies are profane, tender and unwise to read on public transport.

- title: The Creative Act
  author: Rick Rubin
  year: 2023
  pages: 432
  language: en
  reach: 4
  tags: [self-help, philosophy, non-fiction, reflective, inspiring, art, music, slow-paced, adult]
  readAlikes:
    - Big Magic by Elizabeth Gilbert
    - On Writing by Stephen King
    - The Power of Now by Eckhart Tolle
    - Four Thousand Weeks by Oliver Burkeman
  blurb: The record producer tells no stories about stars at all. Instead come seventy-eight brief, monkish reflections on noticing, experimenting and finishing, for anyone who makes things. It can be opened at any page.

- title: Big Magic
  author: Elizabeth Gilbert
  year: 2015
  pages: 276
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, lighthearted, art, books, fast-paced, adult]
  readAlikes:
    - The Creative Act by Rick Rubin
    - On Writing by Stephen King
    - Daring Greatly by Brené Brown
    - Untamed by Glennon Doyle
  blurb: Fear may come along on the trip but is not allowed to drive. Gilbert has no patience with the suffering artist, and recommends keeping the day job, following mild curiosity and treating ideas as visitors who will go elsewhere if ignored.

- title: On Writing
  author: Stephen King
  year: 2000
  pages: 288
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, funny, books, fast-paced, adult]
  readAlikes:
    - Big Magic by Elizabeth Gilbert
    - The Creative Act by Rick Rubin
    - The Storyteller by Dave Grohl
    - Just Kids by Patti Smith
  blurb: Half is how a boy with a spike full of rejection slips became Stephen King, addiction included. Half is blunt advice on adverbs, drafts and shutting the door. He finished it while recovering from being hit by a van.

- title: Meditations
  author: Marcus Aurelius
  year: 180
  pages: 254
  language: en
  reach: 5
  tags: [philosophy, classics, non-fiction, reflective, inspiring, translated, slow-paced, adult]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Obstacle Is the Way by Ryan Holiday
    - Four Thousand Weeks by Oliver Burkeman
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: The most powerful man in the world wrote these notes to himself on campaign, never meaning them to be read. He reminds himself to get out of bed, to be patient with irritating people, and that he will soon be forgotten.

- title: The Obstacle Is the Way
  author: Ryan Holiday
  year: 2014
  pages: 201
  language: en
  reach: 4
  tags: [philosophy, self-help, non-fiction, inspiring, fast-paced, adult]
  readAlikes:
    - Meditations by Marcus Aurelius
    - Can't Hurt Me by David Goggins
    - Grit by Angela Duckworth
    - Man's Search for Meaning by Viktor E. Frankl
  blurb: "Stoicism as a locker-room talk: see the setback clearly, act on what you control, and bear the rest. Holiday illustrates each short chapter with someone who did, from Demosthenes to Edison watching his factory burn."

- title: The Power of Now
  author: Eckhart Tolle
  year: 1997
  pages: 236
  language: en
  reach: 4
  tags: [religion, self-help, philosophy, non-fiction, reflective, inspiring, mental-health, slow-paced, adult]
  readAlikes:
    - The Book of Joy by Dalai Lama XIV
    - Meditations by Marcus Aurelius
    - The Creative Act by Rick Rubin
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: After a night of suicidal despair, Tolle woke at peace and spent two years on park benches. In question-and-answer form he teaches that you are not the voice in your head, and that this moment is usually bearable.

- title: The Book of Joy
  author: Dalai Lama XIV
  year: 2016
  pages: 354
  language: en
  reach: 4
  tags: [religion, self-help, philosophy, non-fiction, hopeful, inspiring, friendship, medium-paced, adult]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Power of Now by Eckhart Tolle
    - Tuesdays with Morrie by Mitch Albom
    - The Happiest Man on Earth by Eddie Jaku
  blurb: Desmond Tutu flew to Dharamsala for his friend's eightieth birthday, and they spent five days discussing how to be joyful after exile and apartheid. The two old men tease each other constantly, which makes the case as well as anything they say.

- title: Mere Christianity
  author: C.S. Lewis
  year: 1952
  pages: 227
  language: en
  reach: 4
  tags: [religion, philosophy, classics, non-fiction, reflective, challenging, medium-paced, adult]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Book of Joy by Dalai Lama XIV
    - Meditations by Marcus Aurelius
    - Tuesdays with Morrie by Mitch Albom
  blurb: Adapted from wartime radio talks, this starts with two people quarrelling over what is fair and reasons its way to God. Lewis, a former atheist, sticks to what most Christians share and has a homely analogy for everything.

- title: Zero to One
  author: Peter Thiel
  year: 2014
  pages: 210
  language: en
  reach: 4
  tags: [business, technology, non-fiction, challenging, informative, fast-paced, adult]
  readAlikes:
    - Shoe Dog by Phil Knight
    - Steve Jobs by Walter Isaacson
    - Chip War by Chris Miller
    - The Psychology of Money by Morgan Housel
  blurb: "Competition destroys profit, says the PayPal founder, so build something nobody else can and own a small market outright. These contrarian lecture notes turn on one question: what do you believe that almost everyone thinks is wrong?"

- title: Unreasonable Hospitality
  author: Will Guidara
  year: 2022
  pages: 288
  language: en
  reach: 3
  tags: [business, memoir, food, non-fiction, inspiring, informative, fast-paced, adult]
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - Shoe Dog by Phil Knight
    - Be Ready When the Luck Happens by Ina Garten
    - How to Win Friends and Influence People by Dale Carnegie
  blurb: Overhearing tourists regret that they had missed a New York hot dog, Guidara ran out and served them one in his four-star restaurant. He explains how such gestures became a system, and took Eleven Madison Park to the top of the world rankings.
