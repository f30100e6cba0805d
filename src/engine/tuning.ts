/**
 * Every number that was chosen by measurement. documentation/engine.md says on which readers.
 *
 * A link says what liking one book tells about another. Its direct weight is what it adds to the reader's other books,
 * and its broad weight is plain likeness. A book's prior is its score for a reader of whom nothing is known.
 */
export const TUNING = {
  /** Links learned from ratings. A change here makes each install train its model again. */
  training: {
    /** How many readers' ratings a book's public shelves are worth. Higher links books that are shelved alike. */
    shelves: 60,
    /** A shared author counts as this many shared readers. Higher links an author's books more strongly. */
    author: 8,
    /** A shared series counts as this many shared readers. Higher links its volumes more strongly. */
    series: 12,
    /** How the three above grow with a book's readership. Higher makes them count more for famous books. */
    contentFame: 0.15,
    /** For direct weights: higher boosts books that have fewer ratings than their readership suggests. 0 is off. */
    resample: 0.35,
    /** How many books may have a direct link to each book. Higher finds weaker links, and trains more slowly. */
    neighbours: 100,
    /** Shrinks direct weights towards zero. Higher needs more shared readers before a link is believed. */
    ridge: 90,
    /** More shrinking, in step with a book's ratings. Higher spreads weight from the best predictor over several. */
    dropout: 0.3,
    /** Higher strengthens learned links to books with an average rating above four, and weakens the others. */
    rating: 0.4,
    /** Direct weights nearer to zero than this are dropped. Higher makes a smaller, coarser model. */
    smallest: 0.002,
    /** How many broad links each book keeps. Higher lets one like reach more books. */
    broadNeighbours: 100,
    /** Shared fans are divided by the liked book's fans to this power. Higher weakens links from much-liked books. */
    broadSource: 0.9,
    /** As `resample`, for broad weights. */
    broadResample: 0.55,
    /** Shared fans are also divided by the other book's fans to this power. Higher suggests fewer bestsellers. */
    broadFame: 0.3,
    /** Added to both counts of fans. Higher trusts links between books with few fans less. */
    broadDoubt: 10,
    /** Higher makes liking a little-read book say more, and liking a book that everyone has read say less. */
    broadRarity: 0.2,
  },
  /** Links drawn from the catalogue alone, where ratings are lacking. Identical tags and year make a likeness of 1. */
  content: {
    /** How many books each book is linked to by its tags. Higher reaches looser matches. */
    neighbours: 60,
    /** The power that the overlap of tags is raised to. Higher leaves only near-identical tags counting. */
    tagSharpness: 3,
    /** At this gap in years, a link by tags has lost half of what it can lose. Higher makes dates matter less. */
    eraYears: 25,
    /** The share of a link by tags that survives any gap in years. At 1, dates do not matter. */
    eraFloor: 0.5,
    /** The likeness of a book with the same subjects, places and periods. Higher follows what books are about. */
    subjects: 2,
    /** How many books each book is linked to by those. Higher reaches looser matches. */
    subjectNeighbours: 40,
    /** Higher weakens links to little-read books. At 0, readership does not matter. */
    fame: 0.3,
    /** The likeness of a book that this one names as a read-alike. Higher deals those sooner. */
    readAlike: 1,
    /** The same, for a book that names this one. */
    readAlikeBack: 0.7,
    /** The same, at most, for a read-alike of a read-alike. */
    readAlikeTwoSteps: 0.25,
    /** The likeness of a book by the same author, halved if no tag is shared. Higher deals more of an author. */
    author: 0.5,
    /** The likeness of a book in the same series. Higher deals its next volume sooner. */
    series: 1.5,
    /** The share of these links that is kept between two books that both have ratings. */
    beside: 0.7,
    /** Turns a likeness into a direct weight. Higher favours books with few ratings, most in a long history. */
    direct: 0.06,
    /** Turns a likeness into a broad weight. Higher favours books with few ratings, most in a short history. */
    broad: 0.15,
  },
  /** Links from a book that is in the reader's history but not in the catalogue. */
  standIn: {
    /** The likeness of its author's best-known book; the others get less. Higher deals more of that author. */
    author: 0.6,
    /** The likeness of each book in its series. Higher deals the next volume sooner. */
    series: 1.5,
    /** The share it borrows of the links of its series' or author's best-known books. Higher reaches other authors. */
    borrowed: 0.3,
  },
  own: {
    /** The popularity that a reader's own book is ranked with. Higher deals those sooner in the want-to-read deck. */
    popularity: 0.7,
  },
  score: {
    /** The weight of broad links beside direct ones, before it fades. Higher follows the first few likes closely. */
    broad: 7.5,
    /** Broad links are averaged over the liked books, and halved again at this many. Higher keeps them for longer. */
    broadHalf: 6,
    /** The weight of the prior. Higher deals more well-known books, whatever the reader's taste. */
    prior: 0.08,
    /** The number of liked books at which the prior counts half. Higher keeps it for longer. */
    priorHalf: 30,
    /** The power of readership in the prior. Higher concentrates it on the few best-known books. */
    priorSharpness: 0.6,
    /** The weight of a book's average rating in the prior. Higher prefers the well rated to the widely read. */
    rating: 0.5,
  },
  /** Keeps a deck to the kinds of book that the reader likes. */
  affinity: {
    /** The reader's likes are mixed with this many average ones. Higher needs more likes to tell a taste. */
    doubt: 1,
    /** What a book loses for tags that the reader seldom likes. Higher deals fewer hits of other kinds. */
    unlikely: 0.5,
    /** That loss is halved at this many likes, as direct links take over. */
    half: 8,
    /** What a mood or a theme counts for in that, beside a genre. */
    minor: 0.5,
    /** What a book loses for lacking a genre that all the likes have. Higher leaves less room for any other. */
    lacking: 1.6,
    /** The power of the share of likes that have that genre. Higher takes fuller agreement. */
    agreement: 6,
    /** What a well-rated book loses, times the share of the reader's likes that are not. Higher deals newer books. */
    rated: 1,
  },
  momentum: {
    /** Multiplies the score of the next volume of a series that the reader likes. Higher deals it sooner. */
    nextVolume: 3,
    /** Multiplies the score of any other book by an author that the reader likes. Higher deals fewer new authors. */
    knownAuthor: 1.3,
  },
  variety: {
    /** What a book loses for sharing tags with the round's recent cards. Higher mixes genres more. */
    sameTags: 0.15,
    /** Added to `sameTags` for a new reader, and nearly gone after three likes. Higher varies the first cards more. */
    sameTagsUnknownReader: 3,
    /** What a book loses for each earlier card owed to the same liked book. Higher draws on more of the history. */
    sameSource: 0.2,
    /** The share of earlier cards' tags still counted after each new card. Higher spaces similar books out more. */
    memory: 0.8,
    /** Each score is raised at random by up to this share. Higher makes the order less predictable. */
    shuffle: 0.08,
  },
  /** The cards that go to a good match which fewer people know. */
  explore: {
    /** One card in this many. Higher explores less often. */
    every: 10,
    /** It is drawn from this many of the best matches. Higher allows a weaker match. */
    depth: 150,
    /** Each match's score is divided by its prior to this power. Higher picks less-known books. */
    obscurity: 1,
    /** Added to the prior before that division. Higher gives the very least-known books less of an edge. */
    floor: 0.01,
  },
  group: {
    /** The share of the prior added to each member's score. Higher favours well-known books, and softens a veto. */
    commonGround: 0.03,
  },
};
