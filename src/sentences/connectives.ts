// Words that tie two lines together or part them. The models of wording learn these badly, or see only half of them.
import type { Line } from './lines';

/** The lines on both sides of a joint, in one language. */
export interface Meeting {
  readonly before: Line;
  readonly after: Line;
}

const CONDITION = /(?:如果|虽然|因为|只要|既然|不管|无论|即使|即便|就算|要是|明明|与其|一旦|若)\S*$/;
const CONSEQUENCE = /^(?:所以|而是|也|都|还有|以及|不如)|^.{0,3}[就才却便]/;
const CONCESSION = { zh: /虽|尽管|明明|本来|原本/, ja: /(?:けど|けれど|けども|[すだたいる]が)$/ };
const CONTRAST = /^(?:但|不过|可|却|然而)/;
const SAYING = /[言思話聞誓]|約束/;
const QUOTATIVE = /(?:って|と)$/;
const QUOTES_BACK = /^[…\s]*(?:と[ 、]|とか|という[^かわこ]|など|だと|って[言いこ思]|なんて(?!いうか))/;
const OPENING_QUOTE = /^[「“]/;
/** A phrase that belongs before the verb, and is said after a sentence that was complete without it. */
const AFTERTHOUGHT = /(?:って|[をにへがは]|[^こ]と|[をがにと][なねさ]|なら|ても|まで|として|なくて|しか|ために?)$/;
/** How a turn begins. */
const REPLY =
  /^[…「“]*(?:うん|はい|ええ|ああ|そう(?:だ|です|そう)?[ねなかよ]?|い[やえ]|ううん|[えあ][っッ]?|ん|おう|へえ|確かに|なるほど|ごめんね?|すまない|って|おい|ねえ|ほら|よし|さあ|まあ|じゃあ?|では|あの|ちょっと)(?![ぁ-ヺー\u4e00-\u9fff])/;
/** In speech, a reason that ends so is most often the whole sentence. */
const ONE_REASON = /[だたるい]し$/;
const FINAL_PARTICLE = /[了吧呢吗啊呀哦嘛啦]$/;
const PRONOUN = /^[我你他她这那]/;

const endOf = (line?: Line): string => line?.letters.slice(-3) ?? '';

export const connectives = (zh?: Meeting): number =>
  zh ? Number(CONDITION.test(zh.before.text.slice(-30))) + Number(CONSEQUENCE.test(zh.after.text)) : 0;

export const contrasts = (zh?: Meeting, ja?: Meeting): boolean =>
  !!zh &&
  CONTRAST.test(zh.after.letters) &&
  (CONCESSION.zh.test(zh.before.letters) || CONCESSION.ja.test(endOf(ja?.before)));

export const quotes = (zh?: Meeting, ja?: Meeting): boolean =>
  (!!zh && OPENING_QUOTE.test(zh.after.text) && !OPENING_QUOTE.test(zh.before.text)) ||
  (!!ja && (QUOTES_BACK.test(ja.after.text) || (QUOTATIVE.test(endOf(ja.after)) && SAYING.test(ja.before.letters))));

export const isAfterthought = (ja?: Line): boolean => AFTERTHOUGHT.test(endOf(ja));
export const isReply = (ja?: Line): boolean => !!ja && REPLY.test(ja.text);
export const givesReason = (ja?: Line): boolean => ONE_REASON.test(endOf(ja));
export const hasFinalParticle = (zh?: Line): boolean => FINAL_PARTICLE.test(endOf(zh));
export const hasOwnSubject = (zh?: Line): boolean => !!zh && PRONOUN.test(zh.letters);
