// The words of each workflow and question.
import type { Message } from '../../base/message';
import type { QuestionId, WorkflowId } from '../../review/round/round';

export const workflowWords: Record<WorkflowId, { name: Message; purpose: Message }> = {
  adequacy: {
    name: { en: 'Adequacy', zh: '充分性', ja: '内容の伝達レベル' },
    purpose: {
      en: 'Grade the corpus’s pairs, or translation systems’ outputs, from 1 to 5 on the Japan Patent Office’s scale.',
      zh: '按日本特许厅（JPO）的标准，为语料库句对或翻译系统的输出评 1 至 5 分。',
      ja: 'コーパスの対訳ペアや翻訳システムの出力を、特許庁（JPO）の基準で 5 段階評価します。',
    },
  },
  equivalence: {
    name: { en: 'Content equivalence', zh: '内容对等', ja: '内容の等価性' },
    purpose: {
      en: 'Mark what a translation omits or adds, and write one that does neither. Both versions are kept.',
      zh: '标出译文的漏译和增译，并写出不增不减的译文。两个版本都会保留。',
      ja: '訳抜けと付け足しに印を付け、過不足のない訳を書きます。両方の訳が残ります。',
    },
  },
  cleaning: {
    name: { en: 'Three-step cleaning', zh: '三步清洗', ja: '3 段階クリーニング' },
    purpose: {
      en: 'Judges find unnatural sentences, editors mend them, and others verify each edit before it is applied.',
      zh: '先判断句子是否自然，再修改不自然的句子，最后由他人核验后才应用。',
      ja: '不自然な文を見つけ、修正し、別の人が検証してから適用します。',
    },
  },
  dictionary: {
    name: { en: 'Dictionary grading', zh: '词典评分', ja: '辞書の評価' },
    purpose: {
      en: 'Grade a sample of entries Accurate, Unsure or Wrong. Start it from the Dictionary screen.',
      zh: '将抽样词条评为准确、不确定或错误。请从词典页面发起。',
      ja: '抽出した見出しを「正確」「どちらとも言えない」「誤り」で評価します。辞書の画面から始めます。',
    },
  },
};

interface QuestionWords {
  readonly name: Message;
  readonly ask: Message;
  /** The label of the number of answers needed. */
  readonly need: Message;
  /** In the order of the question's categories. */
  readonly categories: readonly Message[];
}

const alike = (text: string): Message => ({ en: text, zh: text, ja: text });
const REVIEWERS = { en: 'Reviewers per item', zh: '每项评审人数', ja: '1 件あたりの評価者数' };

export const questionWords: Record<QuestionId, QuestionWords> = {
  adequacy: {
    name: workflowWords.adequacy.name,
    ask: {
      en: 'How much of the important information does the translation convey correctly?',
      zh: '译文正确传达了多少重要信息？',
      ja: '訳文は重要な情報をどの程度正しく伝えていますか？',
    },
    need: REVIEWERS,
    categories: ['1', '2', '3', '4', '5'].map(alike),
  },
  equivalence: {
    name: workflowWords.equivalence.name,
    ask: {
      en: 'Does the translation omit or add anything?',
      zh: '译文有没有漏译或增译？',
      ja: '訳文に抜けや付け足しはありますか？',
    },
    need: REVIEWERS,
    categories: [
      { en: 'Equivalent', zh: '对等', ja: '等価' },
      { en: 'Omits', zh: '漏译', ja: '訳抜け' },
      { en: 'Adds', zh: '增译', ja: '付け足し' },
      { en: 'Omits and adds', zh: '漏译且增译', ja: '両方' },
    ],
  },
  fluency: {
    name: { en: 'Step 1: Fluency', zh: '第 1 步：流畅度', ja: 'ステップ 1：流暢さ' },
    ask: {
      en: 'Is this sentence natural and grammatical?',
      zh: '这句话是否自然且合乎语法？',
      ja: 'この文は自然で、文法的に正しいですか？',
    },
    need: { en: 'Judges', zh: '判断人数', ja: '判定者数' },
    categories: [
      { en: 'Natural', zh: '自然', ja: '自然' },
      { en: 'Unnatural', zh: '不自然', ja: '不自然' },
    ],
  },
  edit: {
    name: { en: 'Step 2: Editing', zh: '第 2 步：修改', ja: 'ステップ 2：修正' },
    ask: {
      en: 'Make the translation natural, and keep all that it says.',
      zh: '请把译文改得自然，同时保留全部内容。',
      ja: '内容を落とさずに、訳文を自然な文に直してください。',
    },
    need: { en: 'Editors', zh: '修改人数', ja: '修正者数' },
    categories: [
      { en: 'Unchanged', zh: '未改', ja: '修正なし' },
      { en: 'Edited', zh: '已改', ja: '修正あり' },
    ],
  },
  verify: {
    name: { en: 'Step 3: Verification', zh: '第 3 步：核验', ja: 'ステップ 3：検証' },
    ask: { en: 'Which translation is better?', zh: '哪个译文更好？', ja: 'どちらの訳文がよいですか？' },
    need: { en: 'Verifiers', zh: '核验人数', ja: '検証者数' },
    categories: [
      { en: 'Not better', zh: '没有更好', ja: '改善なし' },
      { en: 'Better', zh: '更好', ja: '改善' },
    ],
  },
  entry: {
    name: workflowWords.dictionary.name,
    ask: {
      en: 'Are these words translations of each other?',
      zh: '这两个词互为翻译吗？',
      ja: 'この 2 つの語は対訳になっていますか？',
    },
    need: REVIEWERS,
    categories: [
      { en: 'Wrong', zh: '错误', ja: '誤り' },
      { en: 'Unsure', zh: '不确定', ja: 'どちらとも言えない' },
      { en: 'Accurate', zh: '准确', ja: '正確' },
    ],
  },
};
