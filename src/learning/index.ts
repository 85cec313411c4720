// Learns translations from pairs, in any two languages. docs/learning.md has the method.
export { Bitext } from './bitext';
export { OVERLAP, type Comparison } from './comparison';
export { learn, learnedFor, learnFrom, type Learned, type LearnedCounts, type Lessons, type Teacher } from './learn';
export { anchorsIn, linksIn, wordsOf, type Link } from './links';
export { Translator, type Match } from './translator';
