// TMX 1.4 and XCES.
import { escapeUTF8 } from 'entities/escape';
import { SIDES } from '../../model/pair';
import { lineWriter, joinWriters, type Format } from './writer';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** XML cannot hold most control characters or these two noncharacters, even escaped. */
export const xmlText = (text: string): string =>
  escapeUTF8(text).replace(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, '\ufffd');

export const tmx: Format = (open, languages) => {
  const codes = languages.map(xmlText);
  const header =
    '<header creationtool="Awase" creationtoolversion="1" segtype="sentence" o-tmf="Awase" adminlang="en" ' +
    `srclang="${codes[0]}" datatype="plaintext"/>`;
  const variant = (text: string, side: number) => `<tuv xml:lang="${codes[side]}"><seg>${xmlText(text)}</seg></tuv>`;
  return lineWriter(
    open('tmx'),
    ({ texts }) => `<tu>${variant(texts[0], 0)}${variant(texts[1], 1)}</tu>\n`,
    `${XML_DECLARATION}<tmx version="1.4">\n${header}\n<body>\n`,
    '</body>\n</tmx>\n',
  );
};

/** As OPUS has it: a document of sentences for each language, and a file of links between them. */
export const xces: Format = (open, languages, set) => {
  const [from, to] = languages.map((language) => xmlText(`${set}.${language}.xml`));
  const documents = SIDES.map((side) =>
    lineWriter(
      open(`${languages[side]}.xml`),
      ({ texts }, id) => `<s id="${id}">${xmlText(texts[side])}</s>\n`,
      `${XML_DECLARATION}<document>\n`,
      '</document>\n',
    ),
  );
  const links = lineWriter(
    open(`${languages.join('-')}.xml`),
    (_, id) => `<link id="SL${id}" xtargets="${id};${id}"/>\n`,
    `${XML_DECLARATION}<!DOCTYPE cesAlign PUBLIC "-//CES//DTD XML cesAlign//EN" "">\n<cesAlign version="1.0">\n` +
      `<linkGrp targType="s" fromDoc="${from}" toDoc="${to}">\n`,
    '</linkGrp>\n</cesAlign>\n',
  );
  return joinWriters([...documents, links]);
};
