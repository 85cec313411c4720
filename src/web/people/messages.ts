export const messages = {
  yourName: { en: 'Your name', zh: '你的名字', ja: 'あなたの名前' },
  carryOnAs: { en: 'Or carry on as', zh: '或以此人身份继续', ja: 'または次の人として続ける' },
  whyCarryOn: {
    en: 'Only if that is you, from another browser. Their work and answers then count as yours.',
    zh: '仅当此人就是在另一个浏览器中的你时才选择。其工作和回答将算作你的。',
    ja: '別のブラウザーで作業していた本人の場合にだけ選んでください。その作業と回答が自分のものになります。',
  },
  whyName: {
    en: 'Your decisions and answers carry it when you share them, those already made too.',
    zh: '共享时，你的每个决定和回答（包括之前做的）都会署上这个名字。',
    ja: '共有するとき、これまでの分も含めて判断と回答にこの名前が付きます。',
  },
};
