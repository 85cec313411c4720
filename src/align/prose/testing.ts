// A story written for these tests. Each line is one group, in Chinese, Japanese, English and German; `|` parts sentences.
const STORY = `
灯塔建在岛的最北端。=灯台は島の最北端に建っている。=The lighthouse stands at the northern tip of the island.=Der Leuchtturm steht an der Nordspitze der Insel.
它在1894年完工，高32米。=完成は1894年だ。|高さは32メートルある。=It was finished in 1894 and is 32 metres tall.=Er wurde 1894 fertig.|Er ist 32 Meter hoch.
我的祖父在那里当了四十年的看守，一天也没有休息过。=私の祖父はそこで四十年間、一日も休まずに番人を務めた。=My grandfather was its keeper for forty years, and never took a single day off.=Mein Großvater war dort vierzig Jahre lang Wärter und nahm nie einen einzigen Tag frei.
为什么？=なぜだろうか？=Why?=Warum?
因为他认为，只要灯灭一个晚上，就会有渔船回不了港口。=一晩でも灯が消えれば、港に帰れない漁船が出ると思っていたからだ。=Because he thought that if the lamp went out for just one night, some fishing boat would not get back to the harbour.=Weil er glaubte, ein Fischerboot fände nicht in den Hafen zurück, wenn die Lampe auch nur eine Nacht erlösche.
冬天的风非常大。=冬の風はとても強い。=The winter wind is very strong.=Der Winterwind ist sehr stark.
海浪有时会越过防波堤，把石头和海草一直冲到学校的门口。=波は時々防波堤を越え、石や海草を学校の門まで運んでくる。=Sometimes the waves come over the breakwater and carry stones and seaweed all the way to the school gate.=Manchmal kommen die Wellen über die Mole und tragen Steine und Seetang bis vor das Schultor.
孩子们都很高兴。|老师却很头疼。=子供たちはみんな喜ぶが、先生は頭が痛い。=The children are all happy.|But the teacher is not.=Die Kinder freuen sich alle, der Lehrer aber nicht.
1961年9月，一场台风摧毁了岛上17栋房屋和唯一的邮局。=1961年9月、台風が島の家屋17棟と唯一の郵便局を破壊した。=In September 1961 a typhoon destroyed 17 houses and the island's only post office.=Im September 1961 zerstörte ein Taifun 17 Häuser und das einzige Postamt der Insel.
电也停了。=電気も止まった。=The power failed too.=Auch der Strom fiel aus.
祖父提着石油灯爬上楼梯，用双手转动沉重的透镜，一直到第二天早晨。=祖父は石油ランプを提げて階段を上り、翌朝まで重いレンズを両手で回し続けた。=My grandfather climbed the stairs with an oil lamp and turned the heavy lens with both hands until the next morning.=Mein Großvater stieg mit einer Öllampe die Treppe hinauf und drehte die schwere Linse bis zum nächsten Morgen mit beiden Händen.
“你不害怕吗？”=「怖くなかったの？」="Weren't you afraid?"=„Hattest du keine Angst?“
我小时候曾经这样问过他。=子供の頃、私はそう聞いたことがある。=I asked him that when I was a child.=Das fragte ich ihn, als ich ein Kind war.
他只是笑了笑，然后继续修理那台从东京买来的旧收音机。=彼はただ笑って、東京で買った古いラジオの修理を続けた。=He only smiled, and then went on mending the old radio that he had bought in Tokyo.=Er lächelte nur und reparierte weiter das alte Radio, das er in Tokyo gekauft hatte.
现在一切都是自动的。=今はすべて自動だ。=Now everything is automatic.=Heute ist alles automatisch.
2003年换上了LED，船只也都依靠GPS航行，已经没有人抬头看灯塔了。=2003年にLEDに交換され、船もGPSで航行するので、もう誰も灯台を見上げない。=An LED was fitted in 2003, and the ships steer by GPS, so no one looks up at the lighthouse any more.=2003 wurde eine LED eingebaut, und die Schiffe fahren nach GPS, sodass niemand mehr zum Leuchtturm aufschaut.
看守的宿舍成了一座小小的博物馆。=番人の宿舎は小さな博物館になった。=The keeper's cottage has become a small museum.=Das Wärterhaus ist ein kleines Museum geworden.
门票是300日元。=入場料は300円。=A ticket costs 300 yen.=Der Eintritt kostet 300 Yen.
如果你去那里，请看一看窗边的日记，上面记录着每天的天气和风向。=もし行くことがあれば、毎日の天気と風向が記録された窓辺の日記を見てください。=If you go there, please look at the diary by the window, which records the weather and the wind of every day.=Wer dorthin fährt, sollte das Tagebuch am Fenster ansehen, das Wetter und Wind jedes Tages festhält.
最后一页只写着“晴”。=最後のページには「晴」とだけある。=The last page says only "fine".=Auf der letzten Seite steht nur „heiter“.
`;

const LANGUAGES = ['zh', 'ja', 'en', 'de'];

/** The story's sentences in one language, each with the number of its group. */
export const story = (language) =>
  STORY.trim()
    .split('\n')
    .flatMap((line, group) =>
      line
        .split('=')
        [LANGUAGES.indexOf(language)].split('|')
        .map((text) => ({ text, group })),
    );

/** Sentences from a recipe, which translate nothing in the story. */
export const recipe = (language) =>
  ({
    zh: '先把土豆和胡萝卜切成小块。|锅里放油，用中火炒洋葱。|加入鸡肉，炒到变色为止。|倒水煮开。|撇去浮沫以后盖上盖子，改用小火慢慢炖。|尝尝味道，放盐和胡椒。|盛在米饭旁边。|趁热吃。',
    ja: '新幹線の切符は窓口でも買えます。|指定席は早めに予約しましょう。|大きな荷物は棚に載せてください。|改札は二階です。|乗り換えの案内は車内放送で流れますので、ご注意ください。|弁当は売店にあります。',
  })[language]
    .split('|')
    .map((text) => ({ text }));

export const trackOf = (sentences) =>
  sentences.map((sentence, event) => ({ ...sentence, source: 0, event, line: event + 1, kind: 'dialogue' }));
