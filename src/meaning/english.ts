// English words as stems, by which a dictionary's glosses are matched with a text.

/** Words that say nothing of what a sentence is about, and those in which a dictionary speaks of its entries. */
const STOP_WORDS = new Set(
  `a an the of to in on at by for with from as and or is are was were be been being am it its this that s t d m ll re ve
  do does did done have has had having will would shall should into onto up out off so such some any sb sth etc oneself
  e g esp lit fig used also get got`.split(/\s+/),
);

/** Each verb or noun, then its irregular forms. */
const IRREGULAR = `say said|go went gone|come came|see saw seen|take took taken|give gave given|know knew known|think thought|
tell told|make made|find found|feel felt|leave left|keep kept|hold held|bring brought|stand stood|sit sat|hear heard|
run ran|speak spoke spoken|write wrote written|eat ate eaten|drink drank drunk|sleep slept|fall fell fallen|buy bought|
sell sold|meet met|lose lost|begin began begun|become became|grow grew grown|throw threw thrown|catch caught|
teach taught|fight fought|wear wore worn|break broke broken|draw drew drawn|drive drove driven|ride rode ridden|
rise rose risen|fly flew flown|sing sang sung|shake shook shaken|strike struck|hang hung|hide hid hidden|lie lay lying|
die died dying dead|send sent|spend spent|build built|pay paid|lead led|mean meant|forget forgot forgotten|
understand understood|wake woke woken|choose chose chosen|steal stole stolen|bite bit bitten|blow blew blown|
weep wept|kneel knelt|shoot shot|tear tore torn|win won|seek sought|flee fled|bend bent|feed fed|dig dug|swim swam|
man men|woman women|child children|foot feet|tooth teeth|wife wives|knife knives|life lives|good better best|
bad worse worst|i me my myself|he him his himself|she her herself|we us our ourselves|they them their themselves|
you your yourself|not never didn don doesn isn wasn couldn wouldn hadn cannot|can could`;

const BASE_FORMS = new Map(
  IRREGULAR.split(/\|\s*/).flatMap((line) => {
    const [base, ...forms] = line.split(' ');
    return forms.map((form) => [form, base] as const);
  }),
);

const STEM_LETTERS = 6;

function stem(word: string): string {
  return (BASE_FORMS.get(word) ?? word)
    .replace(/(?<=...)(?:ing|ed|ly|es|(?<!s)s)$/, '')
    .replace(/(?<=..)y$/, 'i')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)(.)\1$/, '$1')
    .slice(0, STEM_LETTERS);
}

export const englishStems = (text: string): string[] =>
  (text.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !STOP_WORDS.has(word)).map(stem);
