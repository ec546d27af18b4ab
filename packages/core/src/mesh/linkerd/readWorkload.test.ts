import { readWorkload } from './readWorkload';

it.each([
  [{ deployment: 'web' }, 'Deployment', 'web'],
  [{ statefulset: 'queue' }, 'StatefulSet', 'queue'],
  [{ cronjob: 'invoices', job_name: 'invoices-manual' }, 'CronJob', 'invoices'],
  [
    { batch_kubernetes_io_job_name: 'monthly-invoices-29453760' },
    'CronJob',
    'monthly-invoices',
  ],
  [{ k8s_job: 'import-2026' }, 'Job', 'import-2026'],
  [{ bare_pod: 'debug' }, 'Pod', 'debug'],
])('reads %j as the %s %s', (labels, kind, name) => {
  expect(readWorkload({ namespace: 'default', ...labels })).toEqual({
    namespace: 'default',
    kind,
    name,
  });
});

it('is not misled by a pod label named namespace', () => {
  expect(
    readWorkload({ namespace: 'mine', workload_ns: 'shop', deployment: 'web' })
      .namespace,
  ).toBe('shop');
});
