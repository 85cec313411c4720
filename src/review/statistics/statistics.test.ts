import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Agreement } from './agreement';
import { metricsOf } from './metrics';
import { Ratio } from './ratio';

function agreementOf(observers, categories = 5) {
  const agreement = new Agreement(categories);
  for (const unit of [...observers[0]].keys()) {
    const values = observers.map((answers) => Number(answers[unit]));
    agreement.add(Array.from({ length: categories }, (_, at) => values.filter((value) => value === at + 1).length));
  }
  return agreement;
}

describe('alpha', () => {
  it('gives the figures of Krippendorff (2011) for four observers and twelve units, with answers missing', () => {
    const agreement = agreementOf(['123321412...', '1233224125.3', '.3332342251.', '12332441251.']);
    expect(agreement.alpha('nominal')).toBeCloseTo(0.743, 3);
    expect(agreement.alpha('ordinal')).toBeCloseTo(0.815, 3);
  });

  it('is 1 for full agreement, and undefined with one reviewer or one answer throughout', () => {
    expect(agreementOf(['1234', '1234']).alpha('ordinal')).toBe(1);
    expect(agreementOf(['1234']).alpha('ordinal')).toBeUndefined();
    expect(agreementOf(['22', '22']).alpha('nominal')).toBeUndefined();
  });
});

describe('a mean', () => {
  const estimateOf = (values, copies = 1) => {
    const ratio = new Ratio();
    for (const value of values) ratio.add(value * copies, copies);
    return ratio.estimate([1, 5]);
  };

  it('has Student’s interval', () => {
    // The standard error is 1/3, and t is 2.262 with nine degrees of freedom.
    const { value, interval } = estimateOf([2, 2, 2, 2, 2, 4, 4, 4, 4, 4]);
    expect(value).toBe(3);
    expect(interval[0]).toBeCloseTo(3 - 2.262 / 3, 3);
    expect(interval[1]).toBeCloseTo(3 + 2.262 / 3, 3);
  });

  it('grows no surer when more reviewers repeat the same grades', () => {
    const grades = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 50 }).map((values) => [1, 2, ...values]);
    fc.assert(
      fc.property(grades, (values) => {
        expect(estimateOf(values, 5).interval[0]).toBeCloseTo(estimateOf(values).interval[0], 5);
      }),
    );
  });

  it('stays on its scale, and has no interval from items that are all alike', () => {
    expect(estimateOf([1, 5]).interval).toEqual([1, 5]);
    expect(estimateOf([4])).toEqual({ value: 4 });
    expect(estimateOf([13 / 3, 13 / 3, 13 / 3], 3).interval).toBeUndefined();
  });
});

describe('BLEU and chrF', () => {
  const references = ['今天就到这里吧', '我听说车站前面新开的那家店面包很好吃', '那就去看看吧', '好'];

  // The figures are sacreBLEU 2.6.0's, with `-tok char`.
  it.each([
    [['今天到这里吧', '听说 车站前新开的面包店很好吃', '那么去看看', '好的好的'], 38.93875452802826, 31.57537145716478],
    [['吧里这到就天今', '很好', '', '好'], 1.915347742491566, 6.740990407052112],
    [references, 100, 100],
    [['', '', '', ''], 0, 0],
  ])('of %j', (outputs, bleu, chrf) => {
    expect(metricsOf(outputs, references)).toEqual({ bleu: expect.closeTo(bleu, 9), chrf: expect.closeTo(chrf, 9) });
  });
});
