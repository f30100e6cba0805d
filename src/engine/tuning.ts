/** Every number that was chosen by measurement. documentation/engine.md says on which readers. */
export const TUNING = {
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
    direct: 0.05,
    broad: 0.2,
  },
  /** A history book that the catalogue lacks. */
  standIn: { author: 0.6, series: 1.5, borrowed: 0.3 },
  score: { broad: 0.5, broadFade: 1, prior: 0.05, priorSharpness: 0.6, rating: 0.5 },
  variety: { sameTags: 0.5, sameTagsUnknownReader: 4, sameSource: 0.15, memory: 0.8, shuffle: 0.15, explore: 1 },
  group: { commonGround: 0.02 },
};
