import { MIGRATION } from '../../repository/__testUtils__/sampleFiles';
import { check, withdraw } from '../__testUtils__/changes';

const removeLedger = {
  [MIGRATION]: text => text.replace(/ {2}ledger:.*\n/, ''),
  'overlays/test/teams/ledger/weights.yaml': null,
};

it('warns of a team that goes together with its apps, once for each environment', () => {
  expect(check({ ...withdraw, ...removeLedger })).toMatchObject({
    ok: true,
    problems: [
      {
        code: 'root-removed',
        message: expect.stringContaining('ledger in test'),
      },
      {
        code: 'root-removed',
        message: expect.stringContaining('ledger in prod'),
      },
    ],
  });
});

it('says nothing of a team that was emptied before', () => {
  expect(check(removeLedger, [withdraw]).problems).toEqual([]);
});
