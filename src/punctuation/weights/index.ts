import { loadJointNetwork } from '../../sentences/network';
import type { PunctuationModel } from '../punctuator';
import classifiers from './classifiers.json' with { type: 'json' };
import jaAsks from './jaAsks.json' with { type: 'json' };
import jaEnds from './jaEnds.json' with { type: 'json' };
import jaPauses from './jaPauses.json' with { type: 'json' };
import zhAsks from './zhAsks.json' with { type: 'json' };
import zhEnds from './zhEnds.json' with { type: 'json' };

export const model: PunctuationModel = {
  wording: {
    jaAsks: loadJointNetwork(jaAsks),
    jaEnds: loadJointNetwork(jaEnds),
    jaPauses: loadJointNetwork(jaPauses),
    zhAsks: loadJointNetwork(zhAsks),
    zhEnds: loadJointNetwork(zhEnds),
  },
  classifiers: {
    zhInner: loadJointNetwork(classifiers.zhInner),
    zhEnd: loadJointNetwork(classifiers.zhEnd),
    jaInner: loadJointNetwork(classifiers.jaInner),
    jaEnd: loadJointNetwork(classifiers.jaEnd),
  },
};
