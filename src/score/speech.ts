// The evidence that only Chinese-Japanese subtitles give: wording, spelling, joints and voices.
import { clamp } from '../base/statistics';
import { lettersOf } from '../base/text';
import { matchKey } from '../languages/pairs';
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

const kanjiIn = (text: string): string[] => text.match(/[\u4e00-\u9fff]/g) ?? [];

const ANSWER = /[是好对不没有在请谢别了的吧吗么]/;
const ZH_TITLE = /^[小阿]|(?:同学|先生|小姐|大人|前辈|学[长姐]|老师|教练|殿下|[姐哥叔酱君])$/;

function nameEvidence(zh: string, ja: string, { mentions, isCalled }: Scene): Evidence {
  const fullName = /[·・]/.test(zh + ja);
  if (ja.length > LONGEST_CALL) return { sentence: 1, fullName };
  const [zhLetters, jaLetters] = [zh, ja].map((text) => lettersOf(meaningfulWords(text).join('')));
  if (jaLetters.length > LONGEST_NAME) return { sentence: 1, fullName };
  const isWord = !!zhLetters && !!jaLetters;
  const { unseen } = characters.get().surpriseOf(jaLetters, 'ja');
  return {
    jaCry: !jaLetters,
    name: isWord && clamp(wording.get().oddsOf('name', jaLetters, zhLetters), -8, 4) / 2,
    zhContent: Math.log(1 + zhLetters.length),
    jaRare: 4 * unseen,
    // A name keeps its characters in Chinese, and a word is translated.
    ownKanji: Math.sqrt(kanjiIn(matchKey(jaLetters, 'ja')).filter((kanji) => !zh.includes(kanji)).length),
    asks: /[？?]/.test(zh + ja),
    fullName,
    called: isCalled,
    answers: ANSWER.test(zhLetters),
    zhTitled: ZH_TITLE.test(zhLetters),
    mentions: Math.log(1 + Math.min(mentions, 8)),
  };
}

const TOPIC = /(?:(?:は|って)(?:です)?[ねさな][あぁ]?|なんて|なぞ|など|たり|から[はに])$/;
const CONJUNCTION =
  /^(?:でも|だが|しかし|だから|それ(?:に|で|とも|から)|そして|ただし?|つまり|だ?けど|だって|そもそも|ですが|なら|だったら)[さねぁあ]*$/;
const OPENS_ON_PARTICLE = /^(?:[をにがの] |[をがに][^ぁ-ん]|…|と[ い言で]|って)/;
const ZH_PREDICATE = /[是了不很没要会吧吗]/;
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
    endsOnTopic: TOPIC.test(end),
    endsOnNoun: /[^ぁ-ん]$/.test(end),
    conjunction: CONJUNCTION.test(jaLetters),
    opensOnParticle: OPENS_ON_PARTICLE.test(ja),
    zhPredicate: ZH_PREDICATE.test(zh),
    zhSubordinate: ZH_SUBORDINATE.test(zhLetters),
    closed: CLOSED.test(ja) || CLOSED.test(zh),
    trailsOff: TRAILS_OFF.test(ja) || TRAILS_OFF.test(zh),
    quoted: /^[「“『]/.test(ja),
    short: Math.max(0, Math.log(10 / (jaLetters.length + 1))),
  };
}

const REPLY =
  /^(?:うん|は[ー～]?い|ええ|ああ|そう(?:だ|です)?[ねなか]?|そっか|[わ分]かった|だな|いえ|いや|ううん|え[っッ]?|あっ?|ん|おう|へえ)$/;
/** A later phrase that begins as a turn does, or is a whole answer. */
const ZH_TURN = / (?:是[啊吗的]|[好对嗯你那别这]|没[错有]|不[是行要]|怎么|什么|为什么|真的|知道|谢谢|也是)/;
const ZH_ANSWER = /.{3} (?:是[啊吗的]?|好的?|[对嗯]|没[错有]|不行)(?: |？|$)/;

function voiceEvidence(zh: string, ja: string, { joints, hasTurn, extraCues, unsure }: Scene): Evidence {
  const words = wordsOf(ja);
  const reply = words.findIndex((word, at) => at > 0 && REPLY.test(word) && words[at - 1].length > 2);
  return {
    weakJoint: joints.inner === undefined ? 0 : clamp(2 - joints.inner, 0, 3),
    turn: hasTurn,
    extraCues: Math.min(extraCues, 2),
    reply: reply > 0,
    endsOnReply: reply === words.length - 1 && reply > 0,
    breaksOff: /\p{L}{3}… ./u.test(ja) || /\p{L}{3}… ./u.test(zh),
    zhTurn: ZH_TURN.test(zh),
    zhAnswer: ZH_ANSWER.test(zh),
    asksInside: /[吗呢] .|？./.test(zh),
    length: Math.log((zh.length + 1) / 12),
    onePhrase: !zh.includes(' '),
    unsure: Math.sqrt(unsure),
  };
}

/** A capital begins a name or a term, which is no dirt. */
const ENGLISH = /(?<![A-Za-z-])[a-z]{2,}/;
const SYMBOL = /[←→▼▲○〇●=＝（(♪☆★_*]/;
const ZH_TYPO = /的的|在在|己经/;

function dirtEvidence(zh: string, ja: string): Evidence {
  const { worst, unseen, slip } = characters.get().surpriseOf(ja, 'ja');
  return {
    jaTypo: Math.max(0, worst - 2) / 2,
    jaSlip: clamp(slip / 14 - 1, 0, 2),
    zhTypo: ZH_TYPO.test(zh),
    latinShare: (zh.match(/[A-Za-z]/g)?.length ?? 0) / (zh.length + 1),
    jaUnseen: 4 * unseen,
    jaLatin: /[a-z]{3}/.test(ja),
    english: ENGLISH.test(zh) || ENGLISH.test(ja),
    noHan: !/\p{sc=Han}/u.test(zh),
    symbol: SYMBOL.test(zh) || SYMBOL.test(ja),
  };
}

/** A song that is known for one is scored as a translation, since a build has it only if asked. */
const songEvidence = (ja: string, { seconds, isSung }: Scene): Evidence =>
  isSung ? {} : { slowness: clamp(Math.log((6 * seconds) / (ja.length + 3)), 0, 2) };

export const speechEvidence = (zh: string, ja: string, scene: Scene, measures: Measures): Evidence[] => [
  meaningEvidence(measures),
  nameEvidence(zh, ja, scene),
  fragmentEvidence(zh, ja, scene),
  voiceEvidence(zh, ja, scene),
  dirtEvidence(zh, ja),
  songEvidence(ja, scene),
];
