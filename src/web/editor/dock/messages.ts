/** `4–6`, or `4, 6` where there is a gap. */
function numbered(indexes: number[]): string {
  const numbers = indexes.map((index) => index + 1);
  const isRun = numbers.length > 1 && numbers.at(-1)! - numbers[0] < numbers.length;
  return isRun ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(', ');
}

export const messages = {
  alternatives: { en: 'Alternatives', zh: '其他方案', ja: '別の候補' },
  insteadOf: (indexes: number[]) => ({
    en: `Instead of ${indexes.length > 1 ? 'rows' : 'row'} ${numbered(indexes)}`,
    zh: `替换第 ${numbered(indexes)} 行`,
    ja: `${numbered(indexes)} 行目の代わりに`,
  }),
  asItIs: { en: 'As it is', zh: '保持现状', ja: '今のまま' },
  disagree: { en: 'People disagree here', zh: '此处存在分歧', ja: 'ここは判断が分かれています' },
  takeOf: (name: string) => ({
    en: `Take this version (${name})`,
    zh: `采用这种处理（${name}）`,
    ja: `こちらを採用（${name}）`,
  }),
  verdicts: {
    confirmed: { en: 'right', zh: '正确', ja: '正しい' },
    edited: { en: 'right', zh: '正确', ja: '正しい' },
    dropped: { en: 'dropped', zh: '弃用', ja: '除外' },
    wrong: { en: 'doubtful', zh: '存疑', ja: '要確認' },
  },
  origin: { en: 'The original cue', zh: '原始字幕', ja: '元の字幕' },
  noCue: { en: 'This cell is empty.', zh: '此格为空。', ja: 'このセルは空です。' },
  text: { en: 'Original', zh: '原文', ja: '原文' },
  file: { en: 'File', zh: '文件', ja: 'ファイル' },
  event: (number: number) => ({ en: `cue ${number}`, zh: `第 ${number} 条`, ja: `${number} 番目` }),
  line: (number: number) => ({ en: `line ${number}`, zh: `第 ${number} 行`, ja: `${number} 行目` }),
  times: { en: 'Times', zh: '时间', ja: '時刻' },
  style: { en: 'Style', zh: '样式', ja: 'スタイル' },
  corrected: { en: 'Corrected', zh: '修改者', ja: '修正' },
  typed: { en: 'Typed', zh: '输入者', ja: '入力' },
  decided: { en: 'Decided', zh: '判定者', ja: '判定' },
  timedBy: (language: string) => ({
    en: `Times of the ${language} file`,
    zh: `按${language}字幕的时间`,
    ja: `${language}字幕の時刻で再生`,
  }),
  detach: { en: 'Close the player', zh: '关闭播放器', ja: 'プレーヤーを閉じる' },
  pastTheEnd: {
    en: 'The attached file ends before this row.',
    zh: '关联的文件在本行之前就结束了。',
    ja: '開いているファイルは、この行より前で終わっています。',
  },
  unplayable: (name: string) => ({
    en: `This browser cannot play “${name}”. Try MP4 (H.264 with AAC) or WebM, or the sound alone as MP3.`,
    zh: `此浏览器无法播放“${name}”。请改用 MP4（H.264 + AAC）或 WebM，或只用 MP3 音频。`,
    ja: `このブラウザーでは「${name}」を再生できません。MP4（H.264 と AAC）か WebM、または音声のみの MP3 をお試しください。`,
  }),
};
