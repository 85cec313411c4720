// The evidence that only Chinese-Japanese subtitles give: wording, spelling, joints and voices.
import { clamp } from '../base/statistics';
import { lettersOf } from '../base/text';
import { Asset } from '../meaning/asset';
import type { Measures } from '../meaning/model';
import { CharacterModel } from './characters';
import type { Scene } from './context';
import { LONGEST_CALL, meaningfulWords, wordsOf } from './cries';
import { LONGEST_NAME, WordingModel } from './wording';

const characters = new Asset(
  new URL('./weights/characters.bin', import.meta.url),
  (bytes) => new CharacterModel(bytes),
);
const wording = new Asset(new URL('./weights/wording.bin', import.meta.url), (bytes) => new WordingModel(bytes));

export async function loadSpeechModels(): Promise<void> {
  await Promise.all([characters.load(), wording.load()]);
}

/** Numbers by name. One that is missing is 0. */
export type Evidence = Readonly<Record<string, number | boolean>>;

function meaningEvidence({ complete, cosine, unmatched }: Measures): Evidence {
  return {
    partial: clamp(-complete, -4, 4),
    unlike: 5 * (0.7 - cosine),
    zhUnmatched: Math.min(unmatched[0], 3),
    jaUnmatched: Math.min(unmatched[1], 3),
  };
}

const ANSWER = /[是好对不没有在请谢别了的吧吗么]/;
const ZH_TITLE = /^[小阿]|(?:同学|先生|小姐|大人|前辈|学[长姐]|老师|教练|殿下|[姐哥叔酱君])$/;

function nameEvidence(zh: string, ja: string, { mentions, isCalled }: Scene): Evidence {
  if (ja.length > LONGEST_CALL) return { sentence: 1 };
  const [zhLetters, jaLetters] = [zh, ja].map((text) => lettersOf(meaningfulWords(text).join('')));
  if (jaLetters.length > LONGEST_NAME) return { sentence: 1 };
  const isWord = !!zhLetters && !!jaLetters;
  return {
    jaCry: !jaLetters,
    name: isWord && clamp(wording.get().oddsOf('name', jaLetters, zhLetters), -8, 4) / 2,
    zhContent: Math.log(1 + zhLetters.length),
    zhUnseen: 4 * characters.get().surpriseOf(zhLetters, 'zh').unseen,
    called: isCalled,
    answers: ANSWER.test(zhLetters),
    zhTitled: ZH_TITLE.test(zhLetters),
    pronoun: /^[我你他她]+$/.test(zhLetters),
    mentions: Math.log(1 + Math.min(mentions, 8)),
  };
}

const ENDINGS = {
  particle: /(?:[^にでと]は|[^すだた]が|[をへ]|[^の]に|[^んい]で|[^こ]と)$/,
  stem: /\p{sc=Han}(?:[えきぎけげしせちびみめりれい]|[かがさたまらわ]れ|[かがさたなまらわ]?ず)$|(?:つつ|ながら|なく|であり)$/u,
  condition: /(?:[えけせてねれ]ば|[っしい]たら|なら|[てで]も|に(?:しろ|せよ)|[るくう]と)$/,
};
const ZH_SUBORDINATE =
  /^(?:如果|要是|虽然|尽管|哪怕|即使|就算|不论|无论|不管|只要|一边|随着|自从|为了|根据|既然|要么)(?!.*[就也都还但却才])|(?:的话|之后|以来|时候?|来说)$/;
const CLOSED = /[。？！?!][」』”]?$/;
const TRAILS_OFF = /(?:…|\.\.)[」』”]?$/;

function fragmentEvidence(zh: string, ja: string, { joints }: Scene): Evidence {
  const [zhLetters, jaLetters] = [zh, ja].map(lettersOf);
  const end = jaLetters.slice(-5);
  const open = wording.get().oddsOf('open', jaLetters);
  return {
    open: clamp(open, -4, 4) / 2,
    sequel: clamp(wording.get().oddsOf('sequel', jaLetters), -4, 4) / 2,
    goesOn: Math.max(joints.after, -5) / 2,
    wentOn: Math.max(joints.before, -5) / 2,
    endsOnParticle: ENDINGS.particle.test(end),
    endsOnStem: ENDINGS.stem.test(end),
    endsOnCondition: ENDINGS.condition.test(end),
    zhSubordinate: ZH_SUBORDINATE.test(zhLetters),
    closed: CLOSED.test(ja) || CLOSED.test(zh),
    trailsOff: TRAILS_OFF.test(ja) || TRAILS_OFF.test(zh),
    quoted: /^[「“『]/.test(ja),
    short: Math.max(0, Math.log(10 / (jaLetters.length + 1))),
  };
}

const REPLY =
  /^(?:うん|は[ー～]?い|ええ|ああ|そう(?:だ|です)?[ねなか]?|そっか|[わ分]かった|だな|いえ|いや|ううん|え[っッ]?|あっ?|ん|おう|へえ)$/;

function voiceEvidence(zh: string, ja: string, { joints, hasTurn, extraCues, unsure }: Scene): Evidence {
  const words = wordsOf(ja);
  const reply = words.findIndex((word, at) => at > 0 && REPLY.test(word) && words[at - 1].length > 2);
  return {
    joined: joints.inner !== undefined,
    weakJoint: joints.inner === undefined ? 0 : clamp(2 - joints.inner, 0, 3),
    turn: hasTurn,
    extraCues: Math.min(extraCues, 2),
    reply: reply > 0,
    endsOnReply: reply === words.length - 1 && reply > 0,
    breaksOff: /\p{L}{3}… ./u.test(ja) || /\p{L}{3}… ./u.test(zh),
    onePhrase: !zh.includes(' '),
    unsure: Math.sqrt(unsure),
  };
}

/** A capital begins a name or a term, which is no dirt. */
const ENGLISH = /(?<![A-Za-z-])[a-z]{2,}/;
const SYMBOL = /[←→▼▲○●=＝（(♪☆★_]/;

function dirtEvidence(zh: string, ja: string): Evidence {
  const { worst, unseen } = characters.get().surpriseOf(ja, 'ja');
  return {
    jaTypo: Math.max(0, worst - 2) / 2,
    jaUnseen: 4 * unseen,
    zhLatin: /[A-Za-z]{3}/.test(zh) && !/[A-Za-zＡ-ｚ]{2}/.test(ja),
    jaLatin: /[a-z]{3}/.test(ja),
    english: ENGLISH.test(zh) || ENGLISH.test(ja),
    noHan: !/\p{sc=Han}/u.test(zh),
    symbol: SYMBOL.test(zh) || SYMBOL.test(ja),
  };
}

/** A song that is known for one is scored as a translation, since a build has it only if asked. */
const songEvidence = (ja: string, { seconds, isSung }: Scene): Evidence =>
  isSung ? {} : { slowness: clamp(Math.log((6 * seconds) / (ja.length + 3)), 0, 2) };

export const speechEvidence = (zh: string, ja: string, scene: Scene, measures: Measures): Evidence =>
  Object.assign(
    meaningEvidence(measures),
    nameEvidence(zh, ja, scene),
    fragmentEvidence(zh, ja, scene),
    voiceEvidence(zh, ja, scene),
    dirtEvidence(zh, ja),
    songEvidence(ja, scene),
  );
