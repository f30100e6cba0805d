/** Every number that was chosen by measurement. documentation/engine.md says on which readers. */
export const TUNING = {
  training: {
    shelves: 60,
    author: 8,
    series: 12,
    contentFame: 0.15,
    resample: 0.35,
    neighbours: 100,
    ridge: 90,
    dropout: 0.3,
    rating: 0.4,
    smallest: 0.002,
    broadNeighbours: 100,
    broadSource: 0.9,
    broadResample: 0.55,
    broadFame: 0.3,
    broadDoubt: 10,
    broadRarity: 0.2,
  },
  /** Links drawn from the catalogue alone. */
  content: {
    neighbours: 60,
    tagSharpness: 3,
    eraYears: 25,
    eraFloor: 0.5,
    fame: 0.15,
    readAlike: 0.7,
    readAlikeBack: 0.5,
    readAlikeTwoSteps: 0.1,
    author: 0.5,
    series: 1.5,
    /** These two put the links on the scale of learned ones. */
    direct: 0.08,
    broad: 0.15,
  },
  /** A history book that the catalogue lacks. */
  standIn: { author: 0.6, series: 1.5, borrowed: 0.3 },
  score: { broad: 7.5, broadHalf: 6, prior: 0.08, priorHalf: 10, priorSharpness: 0.6, rating: 0.5 },
  momentum: { nextVolume: 3, knownAuthor: 1.6 },
  variety: { sameTags: 0.15, sameTagsUnknownReader: 3, sameSource: 0.1, memory: 0.8, shuffle: 0.08 },
  explore: { every: 10, depth: 150, obscurity: 1, floor: 0.01 },
  group: { commonGround: 0.03 },
};
