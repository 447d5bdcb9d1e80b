// How each game is presented. What is allowed, and what a guess scores, only the server knows.

/** @typedef {{ title: string, blurb: string, secret: string, sample: string }} Look */

/** @type {Record<string, Look>} */
export const GAMES = {
  mastermind: {
    title: "Mastermind",
    blurb: "Crack a code of colours",
    secret: "code",
    sample: "RYGB",
  },
  hangman: {
    title: "Hangman",
    blurb: "Find it before the table flips",
    secret: "word",
    sample: "f_ip",
  },
  word: { title: "Word", blurb: "Hear how many, never which", secret: "word", sample: "word" },
};

/** The pegs that the page can paint. @type {Record<string, string>} */
export const COLOURS = { R: "red", O: "orange", Y: "yellow", G: "green", B: "blue", V: "violet" };

/**
 * @param {string} game
 * @returns {Look}
 */
export function lookOf(game) {
  return GAMES[game] ?? { title: game, blurb: "", secret: "secret", sample: "" };
}
